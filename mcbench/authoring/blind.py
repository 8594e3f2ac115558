"""Blind labelling: instances shown without their labels, to a model judge or to a person.

A blind label is stored under a hash of what was shown, so a change to that content is noticed.
Stored records and judges' packets call that hash the `case`.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Self

from mcbench.dataset.instance import Instance
from mcbench.files import digest
from mcbench.runs.settings import PROBED_COLUMNS
from mcbench.taxonomy import LABELS, LETTERS, MODALITIES, Label, Letter, Modality

# What a judge is given: the whole instance, with its sound as a tagger and a recogniser heard it; the same
# with the sound's description instead; or only the input in which the instance differs from its twin.
PacketView = Literal["whole", "described", "alone"]
# A person is given the media themselves, as a model is in the setting of that name.
View = Literal[PacketView, "full", "probe"]
# A verdict, or the letter of a probe's option.
Choice = Label | Letter


@dataclass(frozen=True)
class BlindItem:
    """One instance to be labelled blind. Only `key`, `shown` and `options` may reach whoever labels it.

    A probe has the `modality` that it shows and two `options`. Its `truth` is a letter, not the label.
    """

    key: str
    shown: dict[str, str]
    instance_id: str
    situation_id: str
    label: Label
    truth: Choice
    modality: Modality | None = None
    options: tuple[str, str] | None = None

    @property
    def choices(self) -> Sequence[Choice]:
        return LETTERS if self.options else LABELS

    @classmethod
    def for_judge(cls, instance: Instance, view: PacketView) -> Self:
        """Make the item of an audit. Instances that show the same inputs share a key.

        The utterance is shown as text, so its spoken form is no part of the key.
        """
        modalities: Sequence[Modality] = instance.changed if view == "alone" else MODALITIES
        shown: dict[str, str] = {modality: instance.input(modality) for modality in modalities}
        if view == "described":
            shown["audio"] = instance.audio_description
        key = digest([view, list(shown.values())])[:12]
        return cls(key, shown, instance.id, instance.situation_id, instance.label, instance.label)

    @classmethod
    def for_reviewer(cls, instance_id: str, situation_id: str, label: Label, shown: dict[str, str]) -> Self:
        """Make the item of a review, where every instance has a key of its own."""
        return cls(digest([instance_id, shown]), shown, instance_id, situation_id, label, label)

    @classmethod
    def for_person(cls, instance: Instance) -> Self:
        """Make the item that shows a person what a model gets in the full setting."""
        shown = {"query": instance.query, "speech": instance.speech}
        shown.update(instance.media.items())
        return cls(digest(shown), shown, instance.id, instance.situation_id, instance.label, instance.label)

    @classmethod
    def for_probe(cls, instance: Instance, modality: Modality, options: tuple[str, str]) -> Self | None:
        """Make the item of a probe, or None if the instance lacks the file or neither option fits it."""
        column = PROBED_COLUMNS[modality]
        own = instance.speech if modality == "speech" else getattr(instance, f"{modality}_description")
        truth = dict(zip(options, LETTERS, strict=True)).get(" ".join(own.split()))
        if truth is None or column not in instance.media:
            return None
        shown: dict[str, str] = {column: instance.media[column]}
        key = digest([shown, options])
        return cls(key, shown, instance.id, instance.situation_id, instance.label, truth, modality, options)


def shuffle_items(
    items: Iterable[BlindItem], seed: str | None = None, skip: Container[str] = ()
) -> dict[str, BlindItem]:
    """Return the items by key, in a repeatable order that says nothing about their labels.

    Each key appears once, and the keys in `skip` are left out. With a `seed`, an instance keeps its place
    when its content is corrected.
    """
    shuffled = sorted(items, key=lambda item: item.key if seed is None else digest([seed, item.instance_id]))
    return {item.key: item for item in shuffled if item.key not in skip}


def keep_one_per_situation(items: Iterable[BlindItem], taken: set[str] | None = None) -> Iterator[BlindItem]:
    """Yield the first item of each situation, since one twin gives the other's label away.

    Calls that share a `taken` set yield no situation, and no key, twice between them.
    """
    taken = set() if taken is None else taken
    for item in items:
        if taken.isdisjoint(marks := (item.situation_id, item.key)):
            taken.update(marks)
            yield item
