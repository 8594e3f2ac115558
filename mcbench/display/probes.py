"""The tables of a run's probes: what the model perceives, and the causes of its wrong verdicts."""

from collections.abc import Iterator

from mcbench.display.names import format_inputs, format_skill
from mcbench.scoring.probes import ErrorSplit, GroupProbeScores, ProbeScores
from mcbench.scoring.scores import get_estimate
from mcbench.table import Cell, Number, Table
from mcbench.wording import pluralise

PROBE_LEGEND = (
    "Percent right (95% interval). A probe counts for each instance that has it, and a pair needs both "
    "twins' probes right. A coin gets 50, and 25 on pairs; always giving one letter gets 50, and 0 on pairs."
)


def probe_tables(model: str, scores: ProbeScores, notes: list[str]) -> dict[str, Table]:
    """`notes` go under the first table."""
    sections = _list_groups(scores)
    tables = {
        "probes": Table(
            title=f"{model}: probes, {pluralise(scores['n_pairs'], 'pair')}",
            header=["Cue", "Right", "Pairs", "Probes"],
            sections=[[_probe_row(name, own) for name, own in section.items()] for section in sections],
            notes=[PROBE_LEGEND, *list_probe_caveats(scores), *notes],
        )
    }
    if scores["errors"]:
        tables["causes"] = Table(
            title=f"{model}: causes of the wrong verdicts",
            header=["Cue", "Not perceived", "Misjudged", "Errors"],
            sections=[
                *(
                    [_cause_row(name, own["errors"]) for name, own in section.items() if own["errors"]]
                    for section in sections
                ),
                [_guessing_row(scores["errors"])],
            ],
            notes=list(_list_cause_notes(scores["errors"])),
        )
    return tables


def _list_groups(scores: ProbeScores) -> list[dict[str, GroupProbeScores]]:
    by_modality = {format_inputs(name): own for name, own in scores["by_modality"].items()}
    by_skill = {format_skill(name): own for name, own in scores["by_skill"].items()}
    sections: list[dict[str, GroupProbeScores]] = [by_modality, {"All": scores}, by_skill]
    return [section for section in sections if section]


def _probe_row(name: str, scores: GroupProbeScores) -> list[Cell]:
    return [name, *_rates(scores, "accuracy", "pair_accuracy"), Number(scores["n_probes"], kind="count")]


def _cause_row(name: str, errors: ErrorSplit) -> list[Cell]:
    return [name, *_rates(errors, "not_perceived", "misjudged"), Number(errors["n_errors"], kind="count")]


def _guessing_row(errors: ErrorSplit) -> list[Cell]:
    chance = errors["misjudged_by_guessing"]
    return ["Guessing", Number(1 - chance), Number(chance), Number(None)]


def _rates(scores: GroupProbeScores | ErrorSplit, *metrics: str) -> list[Number]:
    return [Number(*found) if (found := get_estimate(scores, each)) else Number(None) for each in metrics]


def list_probe_caveats(scores: ProbeScores) -> Iterator[str]:
    if scores["n_no_answer"]:
        replies = pluralise(scores["n_replies"], "reply", "replies")
        yield f"No A or B in {scores['n_no_answer']:,} of {replies} to probes; these count as wrong."
    if scores["n_left_out"]:
        instances = pluralise(scores["n_left_out"], "instance")
        yield f"Not probed: {instances} with no twin, or whose changed utterance has no recording."


def _list_cause_notes(errors: ErrorSplit) -> Iterator[str]:
    yield (
        "Percent of the wrong verdicts in the full setting (95% interval). Misjudged: both twins' probes "
        "were right. The inputs that the twins share are not probed. Guessing is the split of a model "
        "that tosses a coin on every probe."
    )
    if errors["n_unanswered"]:
        yield (
            f"Counted as not perceived: {pluralise(errors['n_unanswered'], 'error')} with no wrong choice, "
            "only a probe whose reply has no A or B."
        )
    if errors["n_in_writing"]:
        yield (
            f"Counted as not perceived: {pluralise(errors['n_in_writing'], 'error')} whose deciding words "
            "were written for the verdict, but spoken for the probe. --speech audio has them spoken for both."
        )
    if errors["n_unprobed"]:
        yield f"Left out: {pluralise(errors['n_unprobed'], 'wrong verdict')} without both twins' probes."
