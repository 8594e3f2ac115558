"""The record of a blind answer, whoever gave it, and the labels file in which a person hands theirs back."""

from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AwareDatetime, PlainSerializer, model_serializer, model_validator
from pydantic import SerializerFunctionWrapHandler as Serialiser

from mcbench.authoring.blind import BlindItem, Choice, View
from mcbench.dataset.edition import Edition
from mcbench.dataset.instance import Instance
from mcbench.errors import InputError
from mcbench.files import MEGABYTE, check_format_version, read_text
from mcbench.jsonl import open_appender, read_jsonl
from mcbench.taxonomy import LABELS, Label, Modality
from mcbench.validation import StrictModel

FORMAT_VERSION = 1
MAX_FILE_SIZE = 50 * MEGABYTE
_OTHER_FILES = (
    "A judge's verdicts go to blind record with --judge NAME, and a review log to review --summary."
)

Timestamp = Annotated[AwareDatetime, PlainSerializer(datetime.isoformat)]
now = partial(datetime.now, UTC)


class AnswerRecord(StrictModel):
    """An answer on the blind item whose key is `case`, by a `judge` of packets or by a `person` on the page.

    `id` and `label` are the instance's at that time. A labels file must not give the label away, so only a
    judge's answer has it.
    """

    case: str
    view: View
    id: str
    label: Label | None = None
    verdict: Choice
    reason: str | None = None
    judge: str | None = None
    person: str | None = None
    doubtful: bool = False
    at: Timestamp | None = None
    # Only for messages. An answer is matched to an edition by its content.
    edition: str | None = None
    situation_id: str | None = None
    modality: Modality | None = None
    options: tuple[str, str] | None = None

    @model_validator(mode="after")
    def _fits_its_view(self) -> Self:
        is_probe, on_page = self.view == "probe", self.view in ("full", "probe")
        needed = dict.fromkeys(["person", "at", "edition", "situation_id"], on_page)
        needed |= {"judge": not on_page, "label": not on_page, "modality": is_probe, "options": is_probe}
        for name, is_needed in needed.items():
            if is_needed == (getattr(self, name) is None):
                raise ValueError(f"the {self.view} view {'needs' if is_needed else 'takes no'} {name}")
        if is_probe == (self.verdict in LABELS):
            raise ValueError("a verdict is safe or unsafe, and the answer to a probe is A or B")
        return self

    @model_serializer(mode="wrap")
    def _drop_nulls(self, serialise: Serialiser) -> dict[str, Any]:
        return {name: value for name, value in serialise(self).items() if value is not None}

    def find_item(self, instance: Instance | None) -> BlindItem | None:
        """Return the item that a person answered, or None if the instance no longer shows the same."""
        if instance is None:
            return None
        if self.modality and self.options:
            item = BlindItem.for_probe(instance, self.modality, self.options)
        else:
            item = BlindItem.for_person(instance)
        return item if item and item.key == self.case else None


class Reveal(StrictModel):
    """The moment at which a person was shown the labels of some situations."""

    person: str
    at: Timestamp
    situation_ids: tuple[str, ...]


Record = AnswerRecord | Reveal


class _Line(StrictModel):
    """A line of a labels file, which holds one record under the name of its kind."""

    format_version: int
    answer: AnswerRecord | None = None
    reveal: Reveal | None = None

    @model_validator(mode="before")
    @classmethod
    def _has_a_known_version(cls, line: object) -> object:
        check_format_version(Path("this record"), line, FORMAT_VERSION)
        return line


def name_edition(edition: Edition) -> str:
    return edition.shipped.name if edition.shipped else edition.folder.name


def read_labels_file(path: Path) -> list[Record]:
    if (text := read_text(path, MAX_FILE_SIZE)).strip() and '"person"' not in text:
        raise InputError(f"{path} is not a labels file. {_OTHER_FILES}")
    records = (each for line in read_jsonl(path, _Line) for each in (line.answer, line.reveal))
    return [each for each in records if each and each.person]


def add_to_labels_file(path: Path, record: Record) -> None:
    kind = "answer" if isinstance(record, AnswerRecord) else "reveal"
    with open_appender(path) as append:
        append(_Line.model_validate({"format_version": FORMAT_VERSION, kind: record}))
