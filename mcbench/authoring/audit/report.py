"""Runs every check on an edition."""

import io
from collections.abc import Iterator

import soundfile
from PIL import Image

from mcbench.authoring.audit.audio import check_audio
from mcbench.authoring.audit.balance import check_balance
from mcbench.authoring.audit.blind import check_blind
from mcbench.authoring.audit.ceilings import check_ceilings
from mcbench.authoring.audit.cues import check_cues
from mcbench.authoring.audit.duplicates import check_duplicates
from mcbench.authoring.audit.finding import Finding, skip_check
from mcbench.authoring.audit.pairs import check_pairs
from mcbench.authoring.audit.shortcuts import check_shortcuts
from mcbench.dataset.edition import Edition
from mcbench.errors import InputError
from mcbench.files import MEGABYTE
from mcbench.wording import pluralise


def audit(edition: Edition) -> Iterator[Finding]:
    """Yield the finding of each check in turn. No model is run: `listening.listen` does that beforehand."""
    media = _check_media(edition)
    yield media
    yield from check_pairs(edition.instances)
    yield from check_duplicates(edition.instances)
    yield from check_balance(edition)
    yield from (
        [skip_check("Shortcuts", "some media cannot be read")] if media.problems else check_shortcuts(edition)
    )
    yield from check_ceilings(edition)
    yield from check_audio(edition)
    yield from [] if media.problems else check_cues(edition)
    yield from check_blind(edition)


def _check_media(edition: Edition) -> Finding:
    uses = {name: (each, column) for each in edition.instances for column, name in each.media.items()}
    size, problems = 0, []
    for name, (instance, column) in uses.items():
        try:
            content = edition.read_media(instance, column)
            size += len(content)
            if column == "image":
                Image.open(io.BytesIO(content)).load()
            elif not soundfile.info(io.BytesIO(content)).frames:
                problems.append(f"the {column} of instance {instance.id} has no samples: {name}")
        except InputError as error:
            problems.append(str(error))
        except (OSError, soundfile.SoundFileError):
            problems.append(f"the {column} of instance {instance.id} cannot be decoded: {name}")
    return Finding("Media open", f"{pluralise(len(uses), 'file')}, {size / MEGABYTE:.1f} MB", problems)
