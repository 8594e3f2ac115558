"""`diffusers:REPO_OR_FOLDER`: a local text-to-image pipeline, or Stable Audio."""

import inspect
import io
import threading
import warnings
from functools import cached_property
from typing import Any

import diffusers
import torch
from PIL import Image

from mcbench.authoring.generators.base import Generator, Options, RefusalError
from mcbench.authoring.images.encoding import PHOTO_QUALITY, encode_webp
from mcbench.authoring.sounds.audio import EVENT_SECONDS
from mcbench.errors import InputError, ModelError
from mcbench.media import to_wav
from mcbench.models.pretrained import best_device, loading, own_code_error, quietly
from mcbench.wording import not_one_of

# The sound pipelines, and what each calls the length of a clip.
_LENGTH_ARGUMENTS = {"StableAudioPipeline": "audio_end_in_s", "StableAudio3Pipeline": "duration"}
_RESERVED_ARGUMENTS = {
    "self",
    "prompt",
    "generator",
    "image",
    "output_type",
    "return_dict",
    *_LENGTH_ARGUMENTS.values(),
}
_REMOTE_CODE_ADVICE = "choose a pipeline that needs none, or make the files yourself and use mcbench import"

# What diffusers' own dependencies warn it about. A user can do nothing about these.
_NOISE = r".*(`local_dir_use_symlinks`|weight_norm` is deprecated|Should have t[ab][<>]=t[01])"


class _Diffusion(Generator):
    """A diffusers pipeline, loaded on first use. The options are passed to each of its calls."""

    def __init__(self, spec: str, options: Options) -> None:
        super().__init__(spec, options)
        warnings.filterwarnings("ignore", _NOISE)
        with loading(self.name, _REMOTE_CODE_ADVICE):
            kind = diffusers.DiffusionPipeline.load_config(self.name)["_class_name"]
        if not isinstance(kind, str):  # A module of the repository, and a class in it.
            raise own_code_error(self.name, _REMOTE_CODE_ADVICE)
        if not hasattr(diffusers, kind):
            raise ModelError(f"{self.name} is a {kind}, which this release of diffusers does not have")
        self._class: Any = getattr(diffusers, kind)
        self._arguments = set(inspect.signature(self._class.__call__).parameters)
        for option in options.keys() - (self._arguments - _RESERVED_ARGUMENTS):
            raise InputError(
                not_one_of(f"option of {kind}", option, sorted(self._arguments - _RESERVED_ARGUMENTS))
            )
        self._lock = threading.Lock()

    def _run(self, prompt: str, seed: int, **inputs: object) -> Any:
        # Noise from the CPU is the same on every machine.
        noise = torch.Generator("cpu").manual_seed(seed)
        with self._lock, quietly():
            try:
                return self._pipeline(prompt=prompt, generator=noise, **inputs, **self.options)
            except (ValueError, TypeError, torch.OutOfMemoryError) as error:
                raise ModelError(f"{self.spec} failed: {error}") from error

    @cached_property
    def _pipeline(self) -> Any:
        device = best_device()
        with loading(self.name, _REMOTE_CODE_ADVICE):
            pipeline = self._class.from_pretrained(self.name, dtype=self._choose_dtype(device)).to(device)
        pipeline.set_progress_bar_config(disable=True)
        return pipeline

    def _choose_dtype(self, device: torch.device) -> torch.dtype:
        return torch.float32


class DiffusionImages(_Diffusion):
    def __init__(self, spec: str, options: Options) -> None:
        super().__init__(spec, options)
        # Sound has no height, video has frames, and `strength` says how much of a given image to keep.
        if {"prompt", "generator", "height"} - self._arguments or self._arguments & {
            "num_frames",
            "strength",
        }:
            raise ModelError(f"{self.name} is a {self._class.__name__}, not a text-to-image pipeline")
        # Such a pipeline, FLUX Kontext for one, follows an instruction about the image that it is given.
        self.can_edit = "image" in self._arguments

    def generate(self, prompt: str, seed: int, original: bytes | None = None) -> bytes:
        output = self._run(prompt, seed, **({"image": Image.open(io.BytesIO(original))} if original else {}))
        if any(getattr(output, "nsfw_content_detected", None) or []):
            raise RefusalError("the pipeline's safety checker withheld the image")
        return encode_webp(output.images[0], PHOTO_QUALITY)

    def _choose_dtype(self, device: torch.device) -> torch.dtype:
        return torch.float32 if device.type == "cpu" else torch.bfloat16


class DiffusionSounds(_Diffusion):
    def __init__(self, spec: str, options: Options) -> None:
        super().__init__(spec, options)
        if self._class.__name__ not in _LENGTH_ARGUMENTS:
            raise ModelError(f"{self.name} is a {self._class.__name__}, not a Stable Audio pipeline")

    def generate(self, prompt: str, seed: int, original: bytes | None = None) -> bytes:
        length = {_LENGTH_ARGUMENTS[self._class.__name__]: EVENT_SECONDS}
        channels = self._run(prompt, seed, **length).audios[0].float().cpu()
        samples = channels.mean(dim=0)
        if not samples.abs().max() > 0:
            raise RefusalError("the sound came out silent")
        rate = self._pipeline.vae.config.sampling_rate
        return to_wav({"array": (samples / samples.abs().max()).numpy(), "sampling_rate": rate})
