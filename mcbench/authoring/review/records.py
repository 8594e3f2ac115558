"""The stored review records, one to a line of a reviewer's log."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, RootModel, model_validator

from mcbench.authoring.labelling.records import Timestamp, now
from mcbench.files import check_format_version
from mcbench.jsonl import read_jsonl
from mcbench.taxonomy import Label, MediaColumn
from mcbench.validation import StrictModel

# Version 2 adds to the records of blind labelling. Decisions are still written as version 1.
FIRST_VERSION, FORMAT_VERSION = 1, 2

Stage = Literal["text", "media"]
ReviewVerdict = Literal["accept", "reject"]
UserText = Annotated[str, Field(max_length=5_000)]


class RenderedFile(StrictModel):
    """A file that a reviewer saw. Its recipes let a build recognise it after it has been cleared."""

    name: str
    recipes: list[str]


# The files of a pair, by instance id and column. At the text stage there are none.
Rendering = dict[str, dict[MediaColumn, RenderedFile]]


class _Record(StrictModel):
    format_version: int = FORMAT_VERSION
    at: Timestamp = Field(default_factory=now)
    reviewer: str
    stage: Stage


class Decision(_Record):
    """A reviewer's verdict on a pair, with all their corrections to the text with this `fingerprint`."""

    format_version: int = FIRST_VERSION
    kind: Literal["decision"] = "decision"
    file: str
    pair: str
    verdict: ReviewVerdict
    note: UserText = ""
    corrections: dict[str, UserText] = {}
    fingerprint: str
    rendering: Rendering = {}

    @property
    def files(self) -> tuple[str, ...]:
        return list_file_names(self.rendering)

    @property
    def situations(self) -> list[str]:
        return [self.pair.rpartition("-")[0]]


class BlindLabel(_Record):
    """The label that a reviewer gave to the blind item whose key is `case`."""

    kind: Literal["answer"] = "answer"
    case: str
    label: Label
    id: str | None = None
    situation: str | None = None
    doubtful: bool = False


class LabelsShown(_Record):
    """From here on, the reviewer's answers in these situations would not be blind."""

    kind: Literal["reveal"] = "reveal"
    situations: list[str]


Record = Decision | BlindLabel | LabelsShown


class _Line(RootModel[Record]):
    root: Record = Field(discriminator="kind")

    @model_validator(mode="before")
    @classmethod
    def _has_a_known_version(cls, line: object) -> object:
        if isinstance(line, dict) and line.keys() & {"answer", "reveal"}:
            raise ValueError("this is a labels file, which mcbench blind score reads; keep it elsewhere")
        check_format_version(Path("this record"), line, FORMAT_VERSION)
        return line


def list_file_names(rendering: Rendering) -> tuple[str, ...]:
    return tuple(file.name for _, files in sorted(rendering.items()) for _, file in sorted(files.items()))


def read_records(logs: Iterable[Path]) -> list[Record]:
    """Return the records, oldest first. One that is in several logs is returned once."""
    records = (line.root for log in logs for line in read_jsonl(log, _Line))
    return sorted({each.model_dump_json(): each for each in records}.values(), key=lambda each: each.at)
