"""What the local back ends share: the device, and loading by name without running a repository's code."""

import hashlib
import textwrap
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import torch
from huggingface_hub.errors import HfHubHTTPError, LocalEntryNotFoundError
from transformers import dynamic_module_utils
from transformers.utils import logging
from transformers.utils.hub import cached_file

from mcbench.errors import InputError, ModelError
from mcbench.files import digest
from mcbench.wording import pluralise, printable

MAX_CAUSE_LENGTH = 800
# The parts of Qwen's omni models that speak, which are left out.
_SPEAKING_PARTS = ("talker.", "token2wav.", "code2wav.")
# The files that decide a model's replies. A trainer keeps its logs and its optimiser's state beside them.
_MODEL_FILES = ("*.safetensors", "pytorch_model*.bin", "*config.json", "chat_template.*", "tokenizer.*")


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


@contextmanager
def quietly() -> Iterator[None]:
    """Hold back the advice that transformers prints for each call, which would bury the progress bar."""
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)


@contextmanager
def loading(name: str, advice: str) -> Iterator[None]:
    """Wrap a `from_pretrained` call, so that it runs no remote code and fails with a clear error.

    `advice` says what to do about a model that needs its own code.
    """
    try:
        # With no time to answer, transformers refuses a repository's code instead of asking on standard
        # input. `trust_remote_code=False` would not reach the parts that a diffusers pipeline loads.
        with quietly(), patch.object(dynamic_module_utils, "TIME_OUT_REMOTE_CODE", 0):
            yield
    except ModelError:
        raise
    except ImportError as error:
        causes = " ".join(str(each) for each in (error, error.__cause__) if each)
        raise ModelError(f"{name} needs another package: {printable(' '.join(causes.split()))}") from error
    except Exception as error:  # Each reader of weights and configs fails in its own ways.
        if "trust_remote_code" in str(error):
            raise own_code_error(name, advice) from error
        cause = printable(textwrap.shorten(str(_find_hub_error(error) or error), MAX_CAUSE_LENGTH))
        raise ModelError(f"cannot load {name}, as a Hub name or as a folder: {cause}") from error


def _find_hub_error(error: BaseException | None) -> BaseException | None:
    """Return the first cause that came from the Hub's client, which diffusers reports as a missing file."""
    if error is None:
        return None
    is_from_hub = isinstance(error, HfHubHTTPError | LocalEntryNotFoundError)
    return _find_hub_error(error.__cause__ or error.__context__) or (error if is_from_hub else None)


def own_code_error(name: str, advice: str) -> ModelError:
    return ModelError(f"{name} needs code from its own repository, which mcbench never runs; {advice}")


def load_weights(model_class: Any, name: str, **arguments: object) -> Any:
    """Load a model. Missing or unused weights are an error, where transformers would only warn."""
    # A config can name a Hub repository as its attention kernel, which would be fetched and run.
    model, report = model_class.from_pretrained(
        name, attn_implementation=None, output_loading_info=True, **arguments
    )
    if missing := sorted(report["missing_keys"]):
        raise ModelError(
            f"{name} lacks {pluralise(len(missing), 'weight')}, such as {missing[0]}; "
            "its output would be noise"
        )
    if unused := sorted(key for key in report["unexpected_keys"] if not key.startswith(_SPEAKING_PARTS)):
        raise ModelError(
            f"{name} has {pluralise(len(unused), 'weight')} that transformers would leave out, such as "
            f"{printable(unused[0])}; without its quantisation scales or adapters it is another model"
        )
    return model


def split_revision(name: str) -> tuple[str, str | None]:
    """Split `REPO@REVISION`. A folder may have an @ in its name, and cannot have a revision."""
    repo, at, revision = name.partition("@")
    if not at or Path(name).is_dir():
        return name, None
    if Path(repo).is_dir() or not revision:
        raise InputError(f"{name}: @ must stand between a Hub repository and its branch, tag or commit")
    return repo, revision


def identify_weights(name: str, revision: str | None = None) -> str:
    """Return the Hub commit of a model that has been loaded, or a hash of the model files in a folder."""
    if not Path(name).is_dir():
        snapshot = Path(
            str(cached_file(name, "config.json", revision=revision, local_files_only=True))
        ).parent
        return f"{name}@{snapshot.name[:12]}"
    files = sorted({file for pattern in _MODEL_FILES for file in Path(name).glob(pattern) if file.is_file()})
    with ThreadPoolExecutor() as pool:
        return f"checkpoint {digest(list(pool.map(_hash_file, files)))[:12]}"


def _hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
