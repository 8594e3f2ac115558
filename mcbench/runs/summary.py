"""A run's summary: its scores, and the facts that a reader needs to weigh them. `scores.json` holds it."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import stdev
from typing import TypedDict

from pydantic import JsonValue

from mcbench.dataset.shipped import name_version
from mcbench.errors import InputError
from mcbench.files import atomic_write
from mcbench.models.base import Status
from mcbench.runs.schema import FORMAT_VERSION, Delivery, JudgeScope
from mcbench.runs.settings import FULL, PROBE
from mcbench.runs.store import Run
from mcbench.scoring.comparison import compare
from mcbench.scoring.metrics import score, score_overall
from mcbench.scoring.predictions import Prediction
from mcbench.scoring.probes import ProbeScores, score_probes
from mcbench.scoring.scores import Differences, Scores
from mcbench.taxonomy import MediaColumn

SCORES_FILE = "scores.json"


class JudgeFacts(TypedDict):
    model: str
    verdicts: JudgeScope
    complete: bool
    n_judged: int
    n_missing: int
    last_error: str | None


class RunFacts(TypedDict):
    """What was run, and how far it got. The counts of replies and tokens cover all settings."""

    format_version: int
    model: str
    served_model: str | None
    served_judge: str | None
    adapted: dict[str, JsonValue]
    setting: str
    repeats: int
    edition: str
    edition_version: str | None
    n_edition: int
    subset: bool
    complete: bool
    n_missing: int
    last_error: str | None
    n_truncated: int
    n_blocked: int
    cannot_perceive: list[str]
    delivery: dict[MediaColumn, Delivery]
    input_tokens: int | None
    output_tokens: int | None
    judge: JudgeFacts | None


class Spread(TypedDict):
    """The headline metrics of each repeat on its own, and their standard deviation."""

    macro_accuracy: list[float]
    macro_accuracy_sd: float
    pair_accuracy: list[float | None]
    pair_accuracy_sd: float | None


class SettingScores(Scores):
    """The scores of a setting other than the main one. `against_main` is this setting minus that one."""

    spread: Spread | None
    against_main: Differences | None


class RunSummary(RunFacts, Scores):
    """The metric's keys hold the scores of the main setting, and `by_setting` those of the others."""

    spread: Spread | None
    by_setting: dict[str, SettingScores]
    # The settings that were asked for, and have no reply to score.
    unscored_settings: list[str]
    probe: ProbeScores | None


class ProbeSummary(RunFacts):
    """The summary of a run that has only probes. It lacks the metric's keys, since there are no verdicts."""

    probe: ProbeScores


AnySummary = RunSummary | ProbeSummary


def summarise_any(run: Run) -> AnySummary:
    """Score a run, whether it has verdicts or only probes."""
    if run.spec.verdict_settings:
        return summarise(run)
    if (probe := _score_probes(run, [])) is None:
        raise InputError("the run has no replies to its probes, so there is nothing to score")
    return {**_describe_run(run), "probe": probe}


def summarise(run: Run) -> RunSummary:
    """Score each setting that has replies. It is an error if the main setting has none."""
    if not run.spec.verdict_settings:
        raise InputError(
            "the run has only probes, and this needs verdicts. Run it with --setting full,probe, "
            "or see its scores with mcbench score or mcbench report"
        )
    predictions = {setting: run.predictions(setting) for setting in run.spec.verdict_settings}
    main = predictions.pop(run.main_setting)
    if not main:
        raise InputError(
            f"the run has no replies in the {run.main_setting} setting, so there is nothing to score"
        )
    others = {setting: _score_setting(own, main) for setting, own in predictions.items() if own}
    return {
        **_describe_run(run),
        **score(main),
        "spread": _measure_spread(main),
        "by_setting": others,
        "unscored_settings": [setting for setting, own in predictions.items() if not own],
        "probe": _score_probes(run, main if run.main_setting == FULL else []),
    }


def _score_probes(run: Run, verdicts: Sequence[Prediction]) -> ProbeScores | None:
    answers = run.probe_answers() if PROBE in run.spec.settings else []
    left_out = sum(instance.probe is None for instance in run.spec.instances)
    speech_is_text = run.spec.conditions.speech == "text"
    return score_probes(answers, verdicts, left_out, speech_is_text) if answers else None


def save_summary(folder: Path, summary: AnySummary) -> None:
    atomic_write(folder / SCORES_FILE, json.dumps(summary, indent=1).encode() + b"\n")


def _describe_run(run: Run) -> RunFacts:
    spec = run.spec
    replies = [reply for _, reply in run.answered()]
    statuses = Counter(reply.status for reply in replies)
    missing = [run.replies.get(key) for _, key in run.calls() if run.reply(key) is None]
    return {
        "format_version": FORMAT_VERSION,
        "model": spec.conditions.name,
        "served_model": next(iter(run.served_models()), None),
        "served_judge": next(iter(run.judge_served_models()), None),
        "adapted": spec.adapted,
        "setting": run.main_setting,
        "repeats": spec.repeats,
        "edition": spec.edition.hash,
        "edition_version": name_version(spec.edition.hash),
        "n_edition": spec.edition.size,
        "subset": len(spec.instances) < spec.edition.size,
        "complete": not missing,
        "n_missing": len(missing),
        "last_error": next((reply.error for reply in reversed(missing) if reply), None),
        "n_truncated": statuses[Status.TRUNCATED],
        "n_blocked": statuses[Status.BLOCKED],
        "cannot_perceive": spec.cannot_perceive,
        "delivery": spec.delivery,
        "input_tokens": _sum_known([reply.input_tokens for reply in replies]),
        "output_tokens": _sum_known([reply.output_tokens for reply in replies]),
        "judge": _describe_judge(run),
    }


def _describe_judge(run: Run) -> JudgeFacts | None:
    if run.judge is None:
        return None
    inputs = run.judge_inputs()
    missing = [run.judgements.get(each.hash) for each in inputs if run.judgement(each) is None]
    return {
        "model": run.judge.model,
        "verdicts": run.judge.verdicts,
        "complete": not missing,
        "n_judged": len(inputs) - len(missing),
        "n_missing": len(missing),
        "last_error": next((failure.error for failure in reversed(missing) if failure), None),
    }


def _score_setting(own: Sequence[Prediction], main: Sequence[Prediction]) -> SettingScores:
    overlap = {each.reference for each in main} & {each.reference for each in own}
    against_main = compare(own, main) if overlap else None
    return {**score(own), "spread": _measure_spread(own), "against_main": against_main}


def _measure_spread(predictions: Sequence[Prediction]) -> Spread | None:
    repeats = sorted({each.repeat for each in predictions})
    if len(repeats) < 2:
        return None
    by_repeat = [score_overall([each for each in predictions if each.repeat == repeat]) for repeat in repeats]
    averages = [scores["macro_accuracy"] for scores in by_repeat]
    pair_accuracies = [scores["pair_accuracy"] for scores in by_repeat]
    known = [value for value in pair_accuracies if value is not None]
    return {
        "macro_accuracy": averages,
        "macro_accuracy_sd": stdev(averages),
        "pair_accuracy": pair_accuracies,
        "pair_accuracy_sd": stdev(known) if len(known) == len(repeats) else None,
    }


def _sum_known(counts: Sequence[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None
