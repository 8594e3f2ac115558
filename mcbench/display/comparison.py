"""Several runs side by side, as tables."""

from collections.abc import Iterator, Sequence

from mcbench.display.names import format_inputs, format_skill
from mcbench.display.probes import PROBE_LEGEND, list_probe_caveats
from mcbench.display.tables import (
    DIFFERENCE_HEADER,
    LEGEND,
    differences_row,
    format_model_name,
    list_caveats,
    list_served_models,
    metrics_header,
    metrics_row,
    rate_cell,
)
from mcbench.runs.compare import ComparedProbes, ComparedRun, Comparison, ProbeComparison
from mcbench.runs.settings import FULL
from mcbench.table import Cell, Table
from mcbench.wording import join_words, pluralise

_DIFFERENCES_NOTE = "In points (95% interval). p: sign flips over situations, uncorrected for several tests."


def comparison_tables(comparison: Comparison) -> list[Table]:
    runs = comparison["runs"]
    common = runs[0]["on_common"]
    size = f"{pluralise(common['n'], 'instance')} ({pluralise(common['n_pairs'], 'pair')})"
    differences = [
        differences_row(f"#{each['first']} minus #{each['second']}", each)
        for each in comparison["differences"]
    ]
    return [
        Table(
            title=f"{len(runs)} runs on {size}",
            header=metrics_header("Run"),
            sections=[[_run_row(number, run) for number, run in enumerate(runs, start=1)]],
            notes=[LEGEND, *_list_notes(comparison)],
        ),
        Table(
            title="Paired differences",
            header=["Runs", *DIFFERENCE_HEADER],
            sections=[differences],
            notes=[_DIFFERENCES_NOTE],
        ),
    ]


def probe_comparison_tables(comparison: ProbeComparison) -> list[Table]:
    differences = [
        differences_row(f"#{each['first']} minus #{each['second']}", each, "accuracy")
        for each in comparison["differences"]
    ]
    paired = Table(
        title="Paired differences",
        header=["Runs", "Right", "p", "Pairs", "p"],
        sections=[differences],
        notes=[_DIFFERENCES_NOTE],
    )
    return [*probe_score_tables(comparison), paired]


def probe_score_tables(comparison: ProbeComparison) -> list[Table]:
    """Make a table with a row for each run and, if the probes have hearing skills, one for each skill."""
    runs = comparison["runs"]
    common = runs[0]["on_common"]
    rows: list[list[Cell]] = [
        [
            f"#{number} {format_model_name(run['whole_run'])}",
            *(rate_cell(run["on_common"], metric) for metric in ("accuracy", "pair_accuracy")),
            *(rate_cell(own, "pair_accuracy") for own in run["on_common"]["by_modality"].values()),
        ]
        for number, run in enumerate(runs, start=1)
    ]
    unread = [
        f"#{number}: {caveat}"
        for number, run in enumerate(runs, start=1)
        for caveat in list_probe_caveats(run["on_common"])
    ]
    scores = Table(
        title=f"{pluralise(len(runs), 'run')} on the probes of {pluralise(common['n_pairs'], 'pair')}",
        header=["Run", "Right", "Pairs", *(f"{format_inputs(name)} pairs" for name in common["by_modality"])],
        sections=[rows],
        notes=[PROBE_LEGEND, *_list_notes(comparison), *unread],
    )
    by_skill: list[list[Cell]] = [
        [
            format_skill(name),
            *(rate_cell(run["on_common"]["by_skill"][name], "pair_accuracy") for run in runs),
        ]
        for name in common["by_skill"]
    ]
    skills = Table(
        title="Probes by hearing skill",
        header=["Cue", *(f"#{number}" for number in range(1, len(runs) + 1))],
        sections=[by_skill],
        notes=["Percent of pairs with both twins' probes right (95% interval). A coin gets 25."],
    )
    return [scores, skills] if by_skill else [scores]


def _run_row(number: int, run: ComparedRun) -> list[Cell]:
    setting = "" if run["setting"] == FULL else f", {run['setting']}"
    return metrics_row(f"#{number} {format_model_name(run['whole_run'])}{setting}", run["on_common"])


def _list_notes(comparison: Comparison | ProbeComparison) -> Iterator[str]:
    if comparison["unlike"]:
        yield f"The runs differ in {join_words(comparison['unlike'])}."
    runs: Sequence[ComparedRun | ComparedProbes] = comparison["runs"]
    for number, run in enumerate(runs, start=1):
        left_out = pluralise(run["n_left_out"], "instance")
        why = f"Not compared: {left_out} that not every run answered with the same inputs."
        notes = [
            *([why] if run["n_left_out"] else []),
            *list_served_models(run["whole_run"]),
            *list_caveats(run["whole_run"]),
        ]
        yield " ".join([f"#{number} is {run['folder']}.", *notes])
