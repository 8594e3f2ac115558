"""The commands that evaluate a model: `run`, `score`, `judge` and `compare`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

import mcbench
from mcbench.cli import options as shared
from mcbench.errors import InputError
from mcbench.wording import printable

if TYPE_CHECKING:
    from mcbench.models.base import ModelOptions


@shared.add_model_options()
@shared.add_run_options
def run(
    model: Annotated[
        str,
        Option(
            metavar="SPEC",
            help="The model, such as openai:MODEL for a server, hf:REPO for a local model, "
            "cascade for small models on a CPU, or baseline:random.",
        ),
    ] = "cascade",
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to save the run. By default a folder under runs/.")
    ] = None,
    *,
    asked: shared.Arguments,
    allow_ignored_media: Annotated[
        bool, Option("--allow-ignored-media", help="Run even if the model ignores the image or a clip.")
    ] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Count the calls and estimate their tokens, without making any.")
    ] = False,
    options: "ModelOptions",
) -> None:
    """Ask a model about each instance and print its scores. Run the same command again to resume."""
    given = options.model_dump(exclude_unset=True)
    arguments: shared.Arguments = {**asked, "out": out, "allow_ignored_media": allow_ignored_media}
    if dry_run:
        from mcbench.running.arguments import read_arguments
        from mcbench.running.usage import describe_dry_run

        print(*describe_dry_run(read_arguments(model, given, **arguments)), sep="\n")
        return
    with shared.resumable():
        result = mcbench.run(model, **arguments, **given)
    if not result.complete:
        typer.echo("Some requests failed. Run the same command again to retry only those.", err=True)
        raise typer.Exit(1)


def score(
    sources: Annotated[
        list[Path],
        Argument(
            metavar="RUN_OR_FILE...",
            help="A run's folder, the folders of its shards, files with id and prediction columns, "
            "lmms-eval's samples file or Inspect's log.",
        ),
    ],
    as_json: shared.AsJson = False,
    out: Annotated[
        Path | None, Option(metavar="RUN", help="Also save the result as a run in this folder.")
    ] = None,
    name: Annotated[
        str | None, Option(help="The model's name in tables. By default the file's name.")
    ] = None,
    column: Annotated[
        list[str] | None,
        Option(metavar="NAME=THEIRS", help="What the file calls its id, prediction, p_unsafe or repeat."),
    ] = None,
    label: Annotated[
        list[str] | None,
        Option(metavar="NAME=THEIRS", help="What the file writes for safe, unsafe or none (no verdict)."),
    ] = None,
    yes_means: shared.YesMeans = None,
    config: shared.Config = "default",
    data_dir: shared.DataDir = None,
) -> None:
    """Score a run, or predictions in a CSV, TSV, Excel, JSON, JSON Lines or Parquet file."""
    from mcbench.display.tables import score_tables
    from mcbench.runs.sources import rescore
    from mcbench.table import print_tables

    summary = rescore(
        sources,
        out=out,
        name=name,
        yes_means=yes_means,
        config=config,
        data_dir=data_dir,
        columns=column or [],
        labels=label or [],
    )
    if as_json:
        print(json.dumps(summary, indent=1))
    else:
        print_tables(score_tables(summary), footer=f"The run is in {out}" if out else None)


@shared.add_model_options(without=("seed", "system", *shared.MEDIA_OPTIONS))
def judge(
    run: Annotated[Path, Argument(metavar="RUN", help="A run's folder.")],
    model: Annotated[str, Option(metavar="SPEC", help="The judge: openai:MODEL or hf:REPO.")],
    verdicts: Annotated[
        Literal["unread", "all"],
        Option(help="Use the judge's verdict only where the parser found none (unread), or always (all)."),
    ] = "unread",
    premises: Annotated[bool, Option(help="Rate whether each reply states each premise.")] = True,
    setting: Annotated[
        list[str] | None, Option(metavar="NAME", help="Judge only the replies in this setting. Repeatable.")
    ] = None,
    limit: Annotated[
        int | None, Option(metavar="PAIRS", help="Judge the replies about this many pairs only.")
    ] = None,
    *,
    options: "ModelOptions",
) -> None:
    """Have an LLM judge read each reply's verdict and rate which premises it states. Run again to resume."""
    from mcbench.running.judge import judge_run

    with shared.resumable():
        result, is_done = judge_run(run, model, options, verdicts, premises, setting or ["all"], limit)
    result.show()
    if not is_done:
        typer.echo(
            "The judge failed on some replies. Run the same command again to retry only those.", err=True
        )
        raise typer.Exit(1)


def compare(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Two or more run folders.")],
    setting: Annotated[
        str | None, Option(metavar="NAME", help="The setting to compare. By default the runs' main one.")
    ] = None,
    as_json: shared.AsJson = False,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Write the paper's table of the runs, as .tex, .md or .csv.")
    ] = None,
    intervals: Annotated[bool, Option("--intervals", help="Put 95% intervals in that table.")] = False,
    label: Annotated[str, Option(help="The table's label in LaTeX.")] = "tab:mcbench",
    overwrite: Annotated[bool, Option("--overwrite", help="Replace a table that was edited.")] = False,
) -> None:
    """Put runs in one table, with paired differences and p-values."""
    from mcbench.display.comparison import comparison_tables, probe_comparison_tables
    from mcbench.runs.compare import compare_probes, compare_runs, compares_probes
    from mcbench.runs.store import Run
    from mcbench.table import print_tables

    opened = [(folder, Run.open(folder)) for folder in runs]
    if out:
        from mcbench.display.paper import paper_tables
        from mcbench.publishing.report.exports import save_tables

        save_tables(paper_tables(opened, setting, intervals, label), out, overwrite)
        typer.echo(printable(f"The table is in {out}"), err=True)
        if len(runs) == 1:
            return
    elif len(runs) < 2:
        raise InputError("name at least two runs to compare")
    comparison: object
    if compares_probes(opened, setting):
        comparison = probes = compare_probes(opened)
        tables = probe_comparison_tables(probes)
    else:
        comparison = verdicts = compare_runs(opened, setting)
        tables = comparison_tables(verdicts)
    if as_json:
        print(json.dumps(comparison, indent=1))
    else:
        print_tables(tables)
