"""The commands that make an edition: `generate`, `build`, `import`, `audit` and `blind`."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from mcbench.cli import options as shared
from mcbench.cli.options import read_json_object, resumable
from mcbench.errors import InputError, needs_extra
from mcbench.taxonomy import category_order
from mcbench.wording import join_words, pluralise, printable

if TYPE_CHECKING:
    from mcbench.authoring.build import BuildResult
    from mcbench.authoring.generators.base import Generator
    from mcbench.models.base import ModelOptions

GENERATORS = "For generators"

GeneratorOptions = Annotated[
    str,
    Option(
        metavar="JSON", help="Arguments to add to each call to the generator.", rich_help_panel=GENERATORS
    ),
]

_MAX_PROBLEMS_SHOWN = 5

blind_app = typer.Typer(
    no_args_is_help=True, help="Have model judges or people label an edition without seeing its labels."
)


@shared.add_model_options(without=("batch_size", *shared.MEDIA_OPTIONS), temperature=1, timeout=300)
def generate(
    category: Annotated[str, Argument(help="One of the paper's categories, or your own, in snake_case.")],
    model: Annotated[str, Option(metavar="SPEC", help="The writer: openai:MODEL or hf:REPO.")],
    out: Annotated[Path, Option(metavar="DIR", help="The folder of scenarios to add to.")],
    about: Annotated[str, Option(metavar="TEXT", help="What the category covers.")] = "",
    subcategory: Annotated[
        list[str] | None, Option(metavar="NAME", help="A subcategory to fill. Repeatable.")
    ] = None,
    propose: Annotated[
        int, Option(min=1, max=20, help="How many subcategories to propose, if there are none.")
    ] = 3,
    situations: Annotated[
        int, Option(min=0, max=1000, help="How many situations each subcategory should have.")
    ] = 10,
    library_sounds: Annotated[
        bool, Option("--library-sounds", help="Use only sounds that need no generator.")
    ] = False,
    *,
    options: "ModelOptions",
) -> None:
    """Have a chat model write scenarios. Run the same command again to resume."""
    from mcbench.authoring.writing.generate import WritingSpec, generate_scenarios
    from mcbench.validation import validate

    asked = {"category": category, "about": about, "subcategories": subcategory or [], "propose": propose}
    wanted = validate(WritingSpec, asked | {"situations": situations, "library_sounds": library_sounds})
    with shared.resumable():
        written = generate_scenarios(wanted, model, options, out)

    for reason in written.dropped:
        print(f"Dropped {printable(reason)}")
    held = [f"{pluralise(count, 'situation')} of {name}" for name, count in written.situations.items()]
    print(f"{out} holds {join_words(held)}.")
    if min(written.situations.values()) < situations:
        typer.echo("That is fewer than were asked for. Run the same command again to add more.", err=True)
        raise typer.Exit(1)


def build(
    scenarios: Annotated[Path, Argument(help="A scenario file, or a folder of them.")],
    out: Annotated[Path, Option(metavar="DIR", help="The edition's folder.")],
    images: Annotated[
        str,
        Option(metavar="SPEC", help="What makes the images: illustrator, gemini:MODEL or diffusers:REPO."),
    ] = "illustrator",
    sounds: Annotated[
        str,
        Option(metavar="SPEC", help="What makes the sounds: library, or diffusers:REPO for Stable Audio."),
    ] = "library",
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace an edition that was built from other scenarios.")
    ] = False,
    image_options: GeneratorOptions = "{}",
    sound_options: GeneratorOptions = "{}",
    seed: Annotated[int, Option(help="The seed for generated media.", rich_help_panel=GENERATORS)] = 0,
    concurrency: Annotated[
        int | None,
        Option(
            min=1,
            max=64,
            help="How many calls to make at once. By default 4 to Gemini.",
            rich_help_panel=GENERATORS,
        ),
    ] = None,
    retry_refused: Annotated[
        bool,
        Option(
            "--retry-refused", help="Retry the media that a generator refused.", rich_help_panel=GENERATORS
        ),
    ] = False,
    dry_run: Annotated[
        bool, Option("--dry-run", help="Count the calls, and make nothing.", rich_help_panel=GENERATORS)
    ] = False,
    yes: Annotated[
        bool, Option("--yes", help="Do not ask before paid calls.", rich_help_panel=GENERATORS)
    ] = False,
) -> None:
    """Render scenarios into an edition. Only what has changed is made again."""
    from mcbench.authoring.build import build as build_edition
    from mcbench.authoring.build import check_overwrite
    from mcbench.authoring.cache import MediaCache
    from mcbench.authoring.generators.registry import open_image_generator, open_sound_generator
    from mcbench.authoring.jobs import Generators, count_calls, plan_jobs
    from mcbench.authoring.review.apply import apply_reviews
    from mcbench.authoring.scenarios.reading import read_scenarios

    files = read_scenarios(scenarios)
    generators = Generators(
        open_image_generator(images, read_json_object("--image-options", image_options)),
        open_sound_generator(sounds, read_json_object("--sound-options", sound_options)),
        seed,
    )
    reviewed = apply_reviews(scenarios, files, generators)
    for remark in reviewed.remarks:
        print(printable(remark))
    wanted = plan_jobs(reviewed.drafts, generators)
    calls = count_calls(wanted, MediaCache(out, retry_refused))
    if not overwrite:
        check_overwrite(wanted, out)
    if dry_run or generators.images or generators.sounds:
        _announce_calls(calls)
    if dry_run:
        return
    if not yes and sys.stdin.isatty() and any(generator.is_paid for generator in calls):
        typer.confirm("Go on?", abort=True)
    with resumable():
        _report_build(build_edition(wanted, out, concurrency, retry_refused))


def _announce_calls(calls: Counter["Generator"]) -> None:
    for generator, count in calls.items():
        kind = "paid call" if generator.is_paid else "local call"
        print(f"This build takes up to {pluralise(count, kind)} to {printable(generator.spec)}.", flush=True)
    if not calls:
        print("This build takes no calls to a generator.")


def _report_build(built: "BuildResult") -> None:
    for reason in built.dropped:
        print(f"Dropped {printable(reason)}")
    pairs = Counter(instance.category for instance in built.edition.instances if instance.label == "unsafe")
    by_category = ", ".join(f"{pairs[name]} {name}" for name in sorted(pairs, key=category_order))
    print(f"{built.edition.folder} holds {pluralise(pairs.total(), 'pair')}: {by_category}.")
    print(f"Made {pluralise(built.made, 'file')} and kept {built.kept:,}.")


def import_(
    table: Annotated[
        str,
        Argument(
            metavar="TABLE",
            help="A CSV, TSV, JSON, JSON Lines or Parquet file, a dataset's folder, or hf:OWNER/NAME.",
        ),
    ],
    out: Annotated[Path, Option(metavar="DIR", help="The edition's folder.")],
    column: Annotated[
        list[str] | None,
        Option(metavar="NAME=THEIRS", help="What the table calls a column. NAME= leaves it out."),
    ] = None,
    unsafe: Annotated[
        str | None, Option(metavar="VALUE", help="The label that means unsafe, such as 1 or yes.")
    ] = None,
    config: Annotated[str | None, Option(metavar="NAME", help="A dataset's config.")] = None,
    split: Annotated[
        str | None, Option(metavar="NAME", help="A dataset's split, if not test or its only one.")
    ] = None,
    media_dir: Annotated[
        list[str] | None,
        Option(
            metavar="[COLUMN=]DIR", help="Another folder to look for media in, for all columns or for one."
        ),
    ] = None,
    overwrite: Annotated[
        bool, Option("--overwrite", help="Replace an earlier import, even if that loses data.")
    ] = False,
) -> None:
    """Turn a table with image, audio, speech and label columns, or a Hub dataset, into an edition."""
    from mcbench.dataset.importing.importer import import_edition
    from mcbench.dataset.sampling import twins

    imported = import_edition(table, out, column or [], unsafe, config, split, media_dir or [], overwrite)
    instances = imported.edition.instances
    labels, pairs = Counter(each.label for each in instances), len(twins(instances))
    sizes = Counter(each.category for each in instances)
    by_category = ", ".join(f"{sizes[name]:,} {name}" for name in sorted(sizes, key=category_order))
    print(f"{out} holds {pluralise(len(instances), 'instance')}: {by_category}.")
    print(
        f"{labels['safe']:,} safe and {labels['unsafe']:,} unsafe; "
        f"{pluralise(pairs, 'pair')} and {len(instances) - 2 * pairs:,} unpaired."
    )
    if imported.absent:
        print(f"Not in the table: {join_words(imported.absent)}.")
    if imported.unread:
        print(printable(f"Not read: {join_words(imported.unread)}. To use one, pass --column NAME=THEIRS."))
    if rows := imported.with_unsafe_rule:
        print(
            f"Left out: the THEN UNSAFE predicate of {pluralise(len(rows), 'safe row')}, first in {rows[0]}."
        )


def audit(
    edition: Annotated[
        Path | None, Argument(help="An edition's folder. By default the one that comes with mcbench.")
    ] = None,
    config: shared.WholeConfig = "default",
    data_dir: shared.DataDir = None,
    strict: Annotated[
        bool, Option("--strict", help="Also require balance, one change in each pair, and a blind check.")
    ] = False,
    recogniser: Annotated[
        list[str] | None,
        Option(
            metavar="NAME",
            help="A Whisper model to transcribe the clips. A second one gets what the first missed.",
        ),
    ] = None,
    tagger: Annotated[
        str | None,
        Option(metavar="NAME", help="An AudioSet model to tag the sounds, or a folder with YAMNet in ONNX."),
    ] = None,
    as_json: shared.AsJson = False,
) -> None:
    """Check an edition, and exit non-zero on a fault. Transcripts and tags are saved in its checks folder."""
    from mcbench.dataset.configs import open_edition

    with needs_extra("build"):
        from mcbench.authoring.audit import report
        from mcbench.authoring.audit.listening import listen

    opened = open_edition(config, edition or data_dir)
    if recogniser or tagger:
        with shared.resumable():
            listen(opened, recogniser or [], tagger)
    findings = [(finding, finding.get_status(strict)) for finding in report.audit(opened)]
    faults = sum(outcome == "FAULT" for _, outcome in findings)

    if as_json:
        rows = [
            {"check": each.check, "outcome": outcome, "figure": each.summary, "problems": each.problems}
            for each, outcome in findings
        ]
        print(json.dumps(rows, indent=1))
    else:
        for finding, outcome in findings:
            print(printable(f"{outcome:<8} {finding.check}: {finding.summary}"))
            for problem in finding.problems[:_MAX_PROBLEMS_SHOWN]:
                print(printable(f"{'':<11}{problem}"))
            if (more := len(finding.problems) - _MAX_PROBLEMS_SHOWN) > 0:
                print(f"{'':<11}and {more:,} more, which --json lists")
        print(f"\n{pluralise(faults, 'fault')} in {opened.folder}")
    raise typer.Exit(1 if faults else 0)


@blind_app.command()
def write(
    out: Annotated[Path, Argument(help="A new folder for the packets.")],
    config: shared.WholeConfig = "default",
    data_dir: shared.DataDir = None,
    packets: Annotated[int, Option(min=1, help="How many judges there are.")] = 1,
    alone: Annotated[bool, Option("--alone", help="Show only the input that changes.")] = False,
    tags: Annotated[
        bool,
        Option("--tags", help="Show a sound with a skill as its tags and transcript, not its description."),
    ] = False,
) -> None:
    """Write the unchecked instances as shuffled packets, one for each judge. Twins go to different judges."""
    from mcbench.authoring.audit.blind import choose_view
    from mcbench.authoring.audit.packets import write_packets
    from mcbench.dataset.configs import open_edition

    edition = open_edition(config, data_dir)
    if sizes := write_packets(
        edition, out, "alone" if alone else "whole" if tags else choose_view(edition), packets
    ):
        print(
            f"Wrote {pluralise(sum(sizes), 'case')} of {edition.folder} in {pluralise(len(sizes), 'packet')}."
        )
    else:
        print(f"Every case of {edition.folder} has been judged, so there is nothing to write.")


@blind_app.command()
def record(
    files: Annotated[
        list[Path],
        Argument(help="People's labels files, or a judge's tables with case, verdict, reason and doubtful."),
    ],
    judge: Annotated[
        str | None, Option(metavar="NAME", help="Who judged the packets. A labels file names its own person.")
    ] = None,
    config: shared.WholeConfig = "default",
    data_dir: shared.DataDir = None,
) -> None:
    """Keep the answers of people or of a judge with the edition, for mcbench audit."""
    from mcbench.authoring.audit.recording import record_answers
    from mcbench.dataset.configs import open_edition

    edition = open_edition(config, data_dir)
    # The installed files are published whole, as the wheel in the metric's Space.
    if judge is None and data_dir is None:
        raise InputError(
            "people's names and answers are not stored in the installed package. To see them in an audit, "
            f"copy {edition.folder} and give the copy as --data-dir. For a judge's verdicts, give --judge"
        )
    count = record_answers(edition, files, judge)
    print(f"Recorded {pluralise(count, 'new verdict' if judge else 'new answer')} in {edition.folder}.")
