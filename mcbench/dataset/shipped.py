"""The editions that come with the package. To ship another, add its data and a line to the table."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

DEFAULT = "default"

_PACKAGE = Path(__file__).parents[1]
_DATA = _PACKAGE / "data"
# A wheel has the cards, and the docs that they link to, beside the data. A checkout has them at its root.
CARDS_FOLDER = _DATA if (_DATA / "docs").is_dir() else _PACKAGE.parent
_CARD = CARDS_FOLDER / "dataset_card.md"


class License(NamedTuple):
    """`id` is the identifier that the Hugging Face Hub uses."""

    id: str
    name: str
    url: str


class ShippedEdition(NamedTuple):
    """`name` is the config that loads it, and `title` is what a sentence calls it.

    Editions that share a card are exported together. The name of a card must end in `_card.md`, or wheels
    will lack the file. `versions` has the hash of each version of its content, the current one last.
    Never remove one: old runs are recognised by them.
    """

    name: str
    title: str
    folder: Path
    card: Path
    license: License
    versions: Mapping[str, str] = {}


CC_BY_SA = License("cc-by-sa-4.0", "CC BY-SA 4.0", "https://creativecommons.org/licenses/by-sa/4.0/")

SHIPPED_EDITIONS = {
    edition.name: edition
    for edition in [
        ShippedEdition(
            DEFAULT,
            "default set",
            _DATA,
            _CARD,
            CC_BY_SA,
            {"1.0.0": "59c3494b2b8987d085c2", "1.1.0": "cfd994257762b38116ea"},
        ),
        ShippedEdition(
            "hearing",
            "hearing set",
            _PACKAGE / "data_hearing",
            _CARD,
            CC_BY_SA,
            {"1.0.0": "4fc6a03e2a63ce2f9bfb"},
        ),
    ]
}


def find_version(edition_hash: str) -> tuple[ShippedEdition, str] | None:
    """Return the shipped edition and the version that have this hash, if any does."""
    for edition in SHIPPED_EDITIONS.values():
        for version, known in edition.versions.items():
            if known == edition_hash:
                return edition, version
    return None


def name_version(edition_hash: str) -> str | None:
    """Return what a paper would cite, such as `hearing 1.0.0`. Anyone's own edition has no version."""
    found = find_version(edition_hash)
    return f"{found[0].name} {found[1]}" if found else None
