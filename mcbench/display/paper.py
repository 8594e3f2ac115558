"""The paper's table of several models: accuracy by category and label, the average, and pair accuracy."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mcbench.display.comparison import probe_score_tables
from mcbench.display.names import format_heading
from mcbench.display.tables import format_unperceived, list_caveats, rate_cell
from mcbench.errors import InputError
from mcbench.runs.compare import ComparedRun, Comparison, compare_probes, compare_runs, compares_probes
from mcbench.runs.store import Run
from mcbench.table import Cell, Number, Table
from mcbench.taxonomy import LABELS, category_order
from mcbench.wording import join_words, pluralise


def paper_tables(
    runs: Sequence[tuple[Path, Run]], setting: str | None, intervals: bool, label: str
) -> list[Table]:
    """Make the main table and, unless `setting` chooses one, a table of the runs' other settings."""
    if not re.fullmatch(r"[\w:.-]+", label, re.ASCII):
        raise InputError(f"the label {label!r} may hold only letters, digits and the signs : . _ -")
    if compares_probes(runs, setting):
        scores, *by_skill = probe_score_tables(compare_probes(runs))
        return [replace(scores, label=label), *(replace(each, label=f"{label}-skills") for each in by_skill)]
    main = compare_runs(runs, setting)
    tables = [_make_table("Accuracy", {"": main}, intervals, label)]
    others: dict[str, list[tuple[Path, Run]]] = {}
    for folder, run in [] if setting else runs:
        for name in run.spec.verdict_settings:
            if name != run.main_setting and run.predictions(name):
                others.setdefault(name, []).append((folder, run))
    if others:
        ablations = {name: compare_runs(own, name) for name, own in others.items()}
        tables.append(_make_table("Ablations", ablations, intervals, f"{label}-ablations"))
    return tables


def _make_table(subject: str, by_setting: Mapping[str, Comparison], intervals: bool, label: str) -> Table:
    """Each comparison is a section, within which the best of each column is marked."""
    runs = [run for comparison in by_setting.values() for run in comparison["runs"]]
    categories = sorted(
        {name for run in runs for name in run["on_common"]["by_category"]}, key=category_order
    )
    sections = []
    for comparison in by_setting.values():
        numbers = _mark_best([_list_numbers(run, categories, intervals) for run in comparison["runs"]])
        rows: list[list[Cell]] = [
            [_name_row(run), *own] for run, own in zip(comparison["runs"], numbers, strict=True)
        ]
        sections.append(rows)
    editions = dict.fromkeys(_name_edition(run) for run in runs)
    interval = ", with 95% intervals" if intervals else ""
    return Table(
        title=f"{subject} on {join_words(list(editions))}",
        header=["Model", *[name.capitalize() for name in LABELS] * len(categories), "Average", "Pairs"],
        spans=["", *(format_heading(name) for name in categories for _ in LABELS), "", ""],
        sections=sections,
        notes=[
            f"In percent{interval}. The average is the mean of the columns before it, and a pair needs both "
            "twins right. Guessing gets 50, and 25 on pairs.",
            *dict.fromkeys(
                f"*{run['whole_run']['model']} cannot perceive {lacking}."
                for run in runs
                if (lacking := format_unperceived(run["whole_run"]))
            ),
            *(note for name, comparison in by_setting.items() for note in _list_notes(name, comparison)),
        ],
        label=label,
    )


def _list_numbers(run: ComparedRun, categories: Sequence[str], intervals: bool) -> list[Number]:
    scores = run["on_common"]
    by_category = scores["by_category"]
    numbers = [
        rate_cell(by_category[name], f"{label}_accuracy") if name in by_category else Number(None)
        for name in categories
        for label in LABELS
    ]
    numbers += [rate_cell(scores, "macro_accuracy"), rate_cell(scores, "pair_accuracy")]
    return numbers if intervals else [Number(each.value) for each in numbers]


def _mark_best(rows: list[list[Number]]) -> list[list[Number]]:
    """Values that print alike are equally the best. A row on its own has nothing to be better than."""
    if len(rows) < 2:
        return rows
    best = [max(column, key=lambda each: each.value or 0).value_text for column in zip(*rows, strict=True)]
    return [
        [
            replace(each, is_best=each.value is not None and each.value_text == top)
            for each, top in zip(row, best, strict=True)
        ]
        for row in rows
    ]


def _name_row(run: ComparedRun) -> str:
    """A star sends the reader to the caption, since a longer name would shrink the whole table."""
    name = run["whole_run"]["model"] + ("*" if format_unperceived(run["whole_run"]) else "")
    return name if run["setting"] == "full" else f"{name}, {run['setting'].replace('_', ' ')}"


def _name_edition(run: ComparedRun) -> str:
    summary = run["whole_run"]
    return (
        f"mcbench {version}" if (version := summary["edition_version"]) else f"edition {summary['edition']}"
    )


def _list_notes(setting: str, comparison: Comparison) -> list[str]:
    """The caveats of the runs stand once, under the main table."""
    size = pluralise(comparison["runs"][0]["on_common"]["n"], "instance")
    if setting:
        return [f"{format_heading(setting)}: {size}."]
    notes = [f"Scored on the {size} that every model answered."]
    notes += [f"The runs differ in {join_words(comparison['unlike'])}."] if comparison["unlike"] else []
    for run in comparison["runs"]:
        if caveats := " ".join(list_caveats(run["whole_run"])):
            notes.append(f"{run['whole_run']['model']}: {caveats}")
    return notes
