"""Splits an edition into samples, and lets a person label one of them into a labels file."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import islice, zip_longest
from pathlib import Path
from threading import Lock

from mcbench.authoring.blind import BlindItem, keep_one_per_situation
from mcbench.authoring.labelling.answers import Answer, BlindAnswers, is_of_edition, to_events
from mcbench.authoring.labelling.records import (
    AnswerRecord,
    Record,
    Reveal,
    add_to_labels_file,
    name_edition,
    now,
    read_labels_file,
)
from mcbench.authoring.labelling.sitting import Sitting, check_name
from mcbench.dataset.edition import Edition
from mcbench.errors import InputError
from mcbench.files import digest
from mcbench.grouping import group_by
from mcbench.wording import pluralise


def split_into_samples(edition: Edition, items: Sequence[BlindItem], size: int) -> list[list[BlindItem]]:
    """Put each item in one sample, with no two of a situation together.

    The categories take turns, each with one item for either answer, so that a fixed answer gets 50%.
    """

    def find_cell(item: BlindItem) -> tuple[str, str]:
        return categories[item.instance_id], item.truth

    categories = {each.id: each.category for each in edition.instances}
    cells = group_by(sorted(items, key=lambda item: digest([item.instance_id, item.modality])), find_cell)
    rest = {cell: {item.instance_id: item for item in own} for cell, own in cells.items()}
    samples: list[list[BlindItem]] = []
    while any(rest.values()):
        taken: set[str] = set()
        order = sorted(rest, key=lambda cell: (digest([len(samples), cell[0]]), digest([len(samples), cell])))
        turns = zip_longest(*(keep_one_per_situation(rest[cell].values(), taken) for cell in order))
        samples.append(list(islice((item for turn in turns for item in turn if item), size)))
        for item in samples[-1]:
            del rest[find_cell(item)][item.instance_id]
    return samples


class SampleSitting(Sitting):
    """A person's sitting on one sample. A situation that their file already has is replaced from the next."""

    def __init__(
        self,
        edition: Edition,
        items: Sequence[BlindItem],
        person: str,
        count: int,
        sample: int = 1,
        path: Path | None = None,
    ) -> None:
        self.edition, self._name, self._mutex = edition, name_edition(edition), Lock()
        samples = split_into_samples(edition, items, count)
        self.n_samples = len(samples)
        if sample > len(samples):
            raise InputError(f"there is no sample {sample}: these make {pluralise(len(samples), 'sample')}")
        candidates = [item for each in samples[sample - 1 :] + samples[: sample - 1] for item in each]
        default = Path(f"labels-{self._name}-{check_name(person)}.jsonl")
        super().__init__(person, (path or default).expanduser().resolve(), candidates, count)
        self._check_file()
        self._check_items()

    def read_answers(self) -> BlindAnswers:
        return BlindAnswers(to_events(self._read_records(), self.edition))

    def _read_records(self) -> list[Record]:
        return read_labels_file(self.path) if self.path.exists() else []

    def _check_file(self) -> None:
        if self.path.suffix != ".jsonl":
            raise InputError(f"{self.path}: the name of a labels file ends in .jsonl")
        if not self.path.parent.is_dir():
            raise InputError(f"{self.path.parent}: no such folder")
        records = self._read_records()
        if other := next((each.person for each in records if each.person != self.person), None):
            raise InputError(f"{self.path} holds the answers of {other}; choose another --out")
        if self.path.exists() and self.path.stat().st_size and not is_of_edition(records, self.edition):
            raise InputError(f"{self.path} holds no answers on this edition; choose another --out")

    def _check_items(self) -> None:
        """Find a missing or damaged file now, so that nobody answers without it."""
        items = self.list_items(self.read_answers()).values()
        if not items:
            raise InputError(f"{self.person} has seen every one of these situations, as {self.path} shows")
        instances = {each.id: each for each in self.edition.instances}
        self.edition.check_files(
            (instances[item.instance_id], column)
            for item in items
            for column in instances[item.instance_id].media
            if column in item.shown
        )

    def _lock(self) -> AbstractContextManager[object]:
        # No lock file, so that there is only one file to hand back. Should two commands race, whoever reads
        # the file still sets aside an answer that follows a reveal.
        return self._mutex

    def _store_answer(self, answer: Answer) -> None:
        item = answer.item
        record = AnswerRecord(
            case=item.key,
            view="probe" if item.options else "full",
            id=item.instance_id,
            verdict=answer.choice,
            person=self.person,
            doubtful=answer.doubtful,
            at=now(),
            edition=self._name,
            situation_id=item.situation_id,
            modality=item.modality,
            options=item.options,
        )
        add_to_labels_file(self.path, record)

    def _store_reveal(self, situation_ids: list[str]) -> None:
        record = Reveal(person=self.person, at=now(), situation_ids=tuple(situation_ids))
        add_to_labels_file(self.path, record)
