"""What models and people made of an edition, kept in its `checks` folder and keyed to what they got."""

from pathlib import Path
from typing import ClassVar, Self

from mcbench.authoring.labelling.records import AnswerRecord, Reveal
from mcbench.authoring.sounds.soundscape import SPEECH_TAG
from mcbench.dataset.edition import Edition
from mcbench.files import read_document, write_document
from mcbench.validation import StrictModel

FORMAT_VERSION = 1


class _Evidence(StrictModel):
    FILE: ClassVar[str]

    format_version: int = FORMAT_VERSION

    @classmethod
    def load(cls, edition: Edition) -> Self:
        path = cls._path(edition)
        return read_document(path, cls, FORMAT_VERSION) if path.exists() else cls()

    def save(self, edition: Edition) -> None:
        self._path(edition).parent.mkdir(exist_ok=True)
        write_document(self._path(edition), self)

    @classmethod
    def _path(cls, edition: Edition) -> Path:
        return edition.folder / "checks" / cls.FILE


class HeardAudio(_Evidence):
    """The transcripts and sound tags of each media file, by the model that gave them.

    `part_tags` holds the tags of each part of a clip in turn, where a source or an order decides the label.
    """

    FILE = "heard.json"

    words: dict[str, dict[str, str]] = {}
    tags: dict[str, dict[str, list[str]]] = {}
    part_tags: dict[str, dict[str, list[list[str]]]] = {}

    def list_transcripts(self, file: str) -> list[str]:
        """Return a sound's transcripts, oldest first. One in which taggers heard no speech is wordless."""
        if transcripts := self.words.get(file):
            return list(transcripts.values())
        tags = [tag for top in self.tags.get(file, {}).values() for tag in top]
        return [""] if tags and SPEECH_TAG not in tags else []


class BlindLog(_Evidence):
    """Every judge's and person's answers, in the order recorded, and when people were shown labels.

    Answers on content that has changed stay, for the first-pass rate.
    """

    FILE = "blind.json"

    verdicts: list[AnswerRecord] = []
    reveals: list[Reveal] = []
