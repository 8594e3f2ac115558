"""Writes a run's report, in the format that the file's name asks for."""

import json
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from mcbench.dataset.configs import open_edition_of
from mcbench.dataset.edition import Edition
from mcbench.display.tables import format_temperature, named_tables
from mcbench.errors import InputError
from mcbench.files import MEGABYTE
from mcbench.publishing.pages.rendering import render_page
from mcbench.publishing.pages.saving import save
from mcbench.publishing.report.exports import FORMATS, save_tables
from mcbench.publishing.report.inputs import (
    MAX_MEDIA_BYTES,
    QuestionsAsked,
    embed_media,
    find_probes,
    find_questions,
)
from mcbench.publishing.report.pairs import list_outcomes, view_pairs, view_probed_pairs
from mcbench.publishing.report.replies import JUDGE_CAUSES, PROBE_CAUSES
from mcbench.publishing.report.tables import report_tables, score_baselines
from mcbench.running.probes import Probe
from mcbench.runs.schema import RunSpec
from mcbench.runs.store import Run
from mcbench.runs.summary import AnySummary, summarise, summarise_any
from mcbench.scoring.scores import Scores
from mcbench.table import Table
from mcbench.wording import join_words, pluralise

PAGE = ".html"
_SHOWN_OPTIONS = {"extra_body", "logprobs", "join_clips", "audio_prefix", "convert_media"}


def write_report(folder: Path, out: Path, data_dir: Path | None, overwrite: bool = False) -> None:
    suffix = out.suffix.lower()
    if suffix not in (PAGE, *FORMATS):
        raise InputError(f"{out}: the name must end in {join_words([PAGE, *FORMATS], 'or')}")
    run = Run.open(folder)
    if suffix == PAGE:
        save({out: _render_report(run, open_edition_of(run.spec.edition.hash, data_dir))}, overwrite)
    else:
        save_tables(list(_score(run).tables.values()), out, overwrite)


class _Figures(NamedTuple):
    summary: AnySummary
    baselines: dict[str, Scores]
    tables: dict[str, Table]


def _score(run: Run) -> _Figures:
    if not run.spec.verdict_settings:
        probes_alone = summarise_any(run)
        return _Figures(probes_alone, {}, named_tables(probes_alone))
    summary, baselines = summarise(run), score_baselines(run)
    return _Figures(summary, baselines, report_tables(summary, baselines))


def _render_report(run: Run, edition: Edition) -> str:
    summary, baselines, tables = _score(run)
    questions, probes = find_questions(run.spec, edition), find_probes(run.spec, edition)
    media = embed_media([*questions.values(), *probes.values()], edition)
    gaps = list(_describe_gaps(run.spec, edition, _count_lost(run.spec, questions, probes), media))
    for gap in gaps:
        warnings.warn(gap, stacklevel=1)
    origins = [origin for name, origin in edition.manifest.media.items() if media.get(name)]
    return render_page(
        "report",
        spec=run.spec,
        summary=summary,
        baselines=baselines,
        tables=tables,
        formats=FORMATS,
        gaps=gaps,
        pairs=[*view_pairs(run, questions), *view_probed_pairs(run, probes)],
        outcomes=list_outcomes(run.spec),
        probe_prompt=next((probe.prompt() for probe in probes.values()), None),
        probe_causes=PROBE_CAUSES,
        judge_causes=JUDGE_CAUSES,
        options=_list_options(run.spec),
        media=media,
        shipped=edition.shipped,
        credits=sorted({credit for origin in origins for credit in origin.credits}),
    )


def _list_options(spec: RunSpec) -> dict[str, str]:
    """List the options that shape a reply, under the names that `mcbench.run` has for them."""
    options = spec.conditions.options
    if options is None:
        return {}
    chosen = options.model_dump(include=_SHOWN_OPTIONS, exclude_defaults=True)
    # A callable, a baseline and the cascade have no token limit.
    has_limit = spec.conditions.spec and spec.conditions.spec.partition(":")[0] not in ("baseline", "cascade")
    limit = spec.sent.get("max_completion_tokens") or spec.sent.get("max_tokens") if has_limit else None
    return {
        "temperature": format_temperature(spec),
        "max_tokens": str(limit or "not set"),
        "seed": "not set" if options.seed is None else str(options.seed),
    } | {name: json.dumps(value, ensure_ascii=False) for name, value in chosen.items()}


def _count_lost(spec: RunSpec, questions: QuestionsAsked, probes: dict[str, Probe]) -> int:
    return sum(
        any((each.id, setting) not in questions for setting in each.shown)
        or (each.probe is not None and each.probe.shown not in probes)
        for each in spec.instances
    )


def _describe_gaps(spec: RunSpec, edition: Edition, lost: int, media: dict[str, str]) -> Iterator[str]:
    """Say which inputs the page cannot show, or that the edition has changed. The scores are unaffected."""
    if lost:
        yield (
            f"The inputs of {pluralise(lost, 'instance')} are not shown, because edition {edition.hash} "
            f"does not hold what the model was given. The run was on edition {spec.edition.hash}; "
            "name its folder with --data-dir."
        )
    elif edition.hash != spec.edition.hash:
        yield "The edition has changed since the run. The inputs are the same, and the labels are the run's."
    if left_out := sum(not url for url in media.values()):
        files = pluralise(left_out, "media file")
        yield f"Left out: {files}, past the limit of {MAX_MEDIA_BYTES / MEGABYTE:g} MB."
