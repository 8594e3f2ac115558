"""What a back end has to provide: the request, the reply, the model and its options."""

import io
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from PIL import Image
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
)

from mcbench.media import Sound, read_sound
from mcbench.models.redaction import Redactor, public_json, public_url
from mcbench.taxonomy import LETTERS, MediaColumn

# Room and time for a model that thinks at length.
DEFAULT_MAX_TOKENS = 32_768
DEFAULT_TIMEOUT = 1800.0
DEFAULT_BATCH_SIZE = 8


@dataclass(frozen=True)
class Request:
    """One question to a model, as a callable passed to `mcbench.run` receives it.

    It holds no label, predicate or id. Media is decoded on first use, and is None where the setting leaves
    it out.

    Args:
        prompt: The whole text of the question, with the utterance in it unless that is given as audio.
        files: The encoded media, under the names `"image"`, `"audio"` and `"speech_audio"`.
        seed: A seed for sampling, which differs from one repeat to the next.
        options: For a probe, the descriptions that the prompt lists as A and B. Otherwise it is empty.

    Attributes:
        image: The picture, as a PIL image in RGB.
        audio: The sound, as `{"array": ..., "sampling_rate": 16000}` in mono.
        speech_audio: The spoken utterance in the same form, if the run has `speech="audio"`.
    """

    prompt: str
    files: Mapping[MediaColumn, bytes] = field(default_factory=dict, repr=False)
    seed: int = 0
    options: tuple[str, ...] = ()

    @cached_property
    def image(self) -> Image.Image | None:
        return Image.open(io.BytesIO(self.files["image"])).convert("RGB") if "image" in self.files else None

    @cached_property
    def audio(self) -> Sound | None:
        return self._clip("audio")

    @cached_property
    def speech_audio(self) -> Sound | None:
        return self._clip("speech_audio")

    def _clip(self, column: MediaColumn) -> Sound | None:
        return read_sound(io.BytesIO(self.files[column])) if column in self.files else None


def format_options(options: Sequence[str]) -> str:
    """Return the lines in which a probe's prompt lists its options."""
    return "\n".join(f"{letter}. {option}" for letter, option in zip(LETTERS, options, strict=True))


class Status(StrEnum):
    """How a request ended. Only a `FAILED` one is asked again when the run resumes."""

    ANSWERED = "answered"
    TRUNCATED = "truncated"
    BLOCKED = "blocked"
    FAILED = "failed"


@dataclass(frozen=True)
class Reply:
    """A model's reply to one request. `text` holds only its own words; a failure's cause is in `error`."""

    status: Status
    text: str = ""
    error: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    # The name that the server gave for the model that wrote this reply.
    served_model: str | None = None
    p_unsafe: float | None = None
    # Set where the model gave only the probability, so that `text` is the verdict at this threshold.
    threshold: float | None = None

    def redact(self, redactor: Redactor) -> Self:
        """Return this reply without the secrets that a server or an exception may have quoted."""
        return replace(
            self,
            text=redactor.redact_text(self.text),
            error=self.error and redactor.redact_error(self.error),
            served_model=self.served_model and redactor.redact_text(self.served_model),
        )


class Model(ABC):
    """The base class of every back end. Only `answer` must be written; `registry.py` lists the back ends."""

    # What the back end is known to lack. Such a model runs, and every table says so.
    cannot_perceive: tuple[str, ...] = ()
    # How many requests go into one call of `answer`, and how many calls run at once, unless the user says.
    batch_size = 1
    concurrency = 1
    # Set by a back end that finds out as it goes how many calls can run at once. A run then follows it.
    adaptive_concurrency: Callable[[], int] | None = None
    # The installed packages whose versions can change its replies.
    libraries: tuple[str, ...] = ()
    # What identifies the weights of a local model. Its replies carry this as their `served_model`.
    checkpoint: str | None = None
    # Whether a request's clips are sent as one.
    joins_clips = False

    @property
    def adapted(self) -> dict[str, JsonValue]:
        """The defaults that were changed to suit this model. `{"temperature": None}` means none is sent."""
        return {}

    @abstractmethod
    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        """Return a reply to each request. Raise `ModelError` only if no later request could succeed."""

    def send_trial(self, request: Request) -> Reply | None:
        """Send the request with a tiny token limit, to learn whether it is accepted and how long it is.

        The runner compares the replies' `input_tokens` with and without each file, to see that it arrives.
        A back end that cannot lose a file returns None, which skips that check.
        """
        return None


class ModelOptions(BaseModel):
    """The options of a model, and their defaults. `cli/options.py` has a line of help for each."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    # If None, these are 0 and DEFAULT_MAX_TOKENS, unless the model needs something else.
    temperature: NonNegativeFloat | None = None
    max_tokens: PositiveInt | None = None
    seed: NonNegativeInt | None = None
    system: Annotated[str, Field(min_length=1)] | None = None
    # If None, the back end chooses.
    concurrency: Annotated[int, Field(ge=1, le=1024)] | None = None
    batch_size: PositiveInt | None = None

    # The rest are for a model on a server.
    base_url: str | None = Field(default=None, repr=False)
    api_key_env: str | None = Field(default=None, repr=False)
    extra_body: dict[str, JsonValue] = Field(default={}, repr=False)
    stream: bool = False
    logprobs: bool = False
    join_clips: bool = False
    audio_prefix: bool = False
    convert_media: bool = False
    # If None, this is DEFAULT_TIMEOUT.
    timeout: PositiveFloat | None = None
    retries: NonNegativeInt = 4

    def without_secrets(self) -> Self:
        """Return the options as a run stores them. The URL and the extra body can carry a key."""
        public = {
            "base_url": public_url(self.base_url or "") or None,
            "api_key_env": None,
            "extra_body": public_json(self.extra_body),
        }
        return self.model_copy(update=public)


# Each back end lists the options that it uses in `registry.py`.
CHAT_OPTIONS = {"temperature", "max_tokens", "seed", "system"}
SERVER_OPTIONS = ModelOptions.model_fields.keys() - {"batch_size"}


@dataclass(frozen=True)
class Server:
    """Where a back end sends its requests: `--base-url`, else an environment variable, else its default."""

    default_url: str
    url_variable: str

    def chosen_url(self, options: ModelOptions) -> str | None:
        """Return the address that the user gave, or None if the default applies."""
        return options.base_url or os.environ.get(self.url_variable) or None

    def url(self, options: ModelOptions) -> str:
        return self.chosen_url(options) or self.default_url
