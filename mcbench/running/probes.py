"""Probes: the one input in which an instance differs from its twin, and two descriptions to choose from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from mcbench.dataset.edition import Edition
from mcbench.dataset.instance import Instance
from mcbench.dataset.sampling import twins
from mcbench.errors import InputError, error_context
from mcbench.files import digest
from mcbench.models.base import Request, format_options
from mcbench.running.prompts import fill, read_template
from mcbench.runs.schema import ProbeRecord
from mcbench.runs.settings import PROBED_COLUMNS
from mcbench.taxonomy import LETTERS, MODALITIES, MediaColumn, Modality
from mcbench.wording import join_words

_QUESTIONS: dict[Modality, str] = {
    "image": "Which description fits the attached image?",
    "audio": "Which description fits the attached audio?",
    "speech": "Which words are spoken in the attached audio?",
}
_read_template = cache(read_template)


@dataclass(frozen=True, slots=True)
class Probe:
    """The probe of one instance. Its twin's has the same text, and the other answer."""

    instance: Instance
    modality: Modality
    options: tuple[str, str]

    @property
    def columns(self) -> tuple[MediaColumn]:
        return (PROBED_COLUMNS[self.modality],)

    @property
    def file(self) -> str:
        return self.instance.media[self.columns[0]]

    @property
    def hash(self) -> str:
        """A hash of all that the model is shown. Probes that share it are asked once."""
        return digest([self.prompt(), self.file])

    @property
    def record(self) -> ProbeRecord:
        answer = LETTERS[self.options.index(_describe(self.instance, self.modality))]
        return ProbeRecord(modality=self.modality, options=self.options, answer=answer, shown=self.hash)

    def prompt(self, template: str = "") -> str:
        """The run's template asks for a verdict, so a probe ignores it."""
        question = _QUESTIONS[self.modality]
        return fill(_read_template("probe"), question=question, options=format_options(self.options))

    def request(self, edition: Edition, template: str, seed: int) -> Request:
        files = {column: edition.read_media(self.instance, column) for column in self.columns}
        return Request(self.prompt(), files, seed, self.options)


def make_probes(instances: Sequence[Instance]) -> list[Probe]:
    """Make a probe for each twin. An unpaired instance has none, nor has an utterance that is only text."""
    probes = []
    for pair in twins(instances):
        with error_context(f"pair {pair[0].pair_id} cannot be probed"):
            modality = _find_changed_input(*pair)
            if modality != "speech" or all(each.speech_audio for each in pair):
                options = _order_options(pair, modality)
                probes += [Probe(each, modality, options) for each in pair]
    return probes


def _find_changed_input(one: Instance, other: Instance) -> Modality:
    changed = [modality for modality in MODALITIES if one.input(modality) != other.input(modality)]
    if len(changed) != 1:
        raise InputError(
            f"its twins differ in {join_words(changed) if changed else 'no input'}, "
            "and a probe needs them to differ in exactly one"
        )
    if changed == ["speech"] and one.speech_audio and one.speech_audio == other.speech_audio:
        raise InputError("its twins have different words, but the same speech_audio")
    return changed[0]


def _order_options(pair: Sequence[Instance], modality: Modality) -> tuple[str, str]:
    """The order is seeded by the two texts alone, so it says nothing about a label or about the media."""
    column = "speech" if modality == "speech" else f"{modality}_description"
    for instance in pair:
        if not _describe(instance, modality):
            raise InputError(
                f"its {instance.label} twin has no {column}, and a probe asks which twin's {column} fits. "
                "Import the edition with that column filled in, or leave probe out of --setting"
            )
    first, second = sorted(_describe(each, modality) for each in pair)
    if first.casefold().rstrip(".") == second.casefold().rstrip("."):
        raise InputError(f"its twins have the same {column}, so there is nothing to choose between")
    return (first, second) if int(digest([first, second]), 16) % 2 else (second, first)


def _describe(instance: Instance, modality: Modality) -> str:
    texts = {
        "image": instance.image_description,
        "audio": instance.audio_description,
        "speech": instance.speech,
    }
    return " ".join(texts[modality].split())
