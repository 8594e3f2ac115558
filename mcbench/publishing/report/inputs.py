"""Finds in an edition the inputs that a run's model was given, and embeds their media in the page."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from mcbench.dataset.edition import Edition
from mcbench.dataset.instance import Instance
from mcbench.errors import InputError
from mcbench.files import MEGABYTE
from mcbench.grouping import group_twins
from mcbench.media import data_url
from mcbench.running.probes import Probe, make_probes
from mcbench.running.prompts import Question, make_questions
from mcbench.runs.schema import RunSpec
from mcbench.runs.settings import SETTINGS

# By instance id and setting.
QuestionsAsked = dict[tuple[str, str], Question]

# An edition of photographs could otherwise make a page that no browser opens.
MAX_MEDIA_BYTES = 200 * MEGABYTE


def find_questions(spec: RunSpec, edition: Edition) -> QuestionsAsked:
    shown = {
        (instance.id, name): hash_ for instance in spec.instances for name, hash_ in instance.shown.items()
    }
    found = {}
    for pair in group_twins(edition.instances):
        for question in _remake_questions(pair, spec):
            key = question.instance.id, question.setting
            # A predictions file does not say how the inputs were presented, so its run hashes them all.
            if shown.get(key) == (question.hash if spec.conditions.speech else question.instance.inputs_hash):
                found[key] = question
    return found


def _remake_questions(pair: list[Instance], spec: RunSpec) -> Iterator[Question]:
    for setting in sorted(SETTINGS.keys() & spec.settings):
        # A pair that lacks what the setting needs cannot be the one that was asked about.
        with suppress(InputError):
            yield from make_questions(pair, [setting], spec.conditions.speech or "text")


def find_probes(spec: RunSpec, edition: Edition) -> dict[str, Probe]:
    """Return the run's probes by their hashes, as far as the edition still holds them."""
    asked = {instance.probe.shown for instance in spec.instances if instance.probe}
    probes = []
    for pair in group_twins(edition.instances) if asked else []:
        with suppress(InputError):
            probes += make_probes(pair)
    return {probe.hash: probe for probe in probes if probe.hash in asked}


def embed_media(asked: Iterable[Question | Probe], edition: Edition) -> dict[str, str]:
    """Data URLs by file name. Once the page is full, the remaining files get an empty one."""
    uses = {each.instance.media[column]: (each.instance, column) for each in asked for column in each.columns}
    urls, size = {}, 0
    for name, (instance, column) in uses.items():
        urls[name] = data_url(column, edition.read_media(instance, column)) if size < MAX_MEDIA_BYTES else ""
        size += len(urls[name])
    return urls
