"""The commands for people: `review`, `blind label` and `blind score`."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

from mcbench.cli import options as shared
from mcbench.errors import InputError, needs_extra
from mcbench.taxonomy import Modality
from mcbench.wording import pluralise, printable

if TYPE_CHECKING:
    from mcbench.authoring.blind import BlindItem
    from mcbench.authoring.page.server import Actions
    from mcbench.dataset.edition import Edition
    from mcbench.dataset.instance import Instance

Port = Annotated[
    int | None,
    Option(
        min=0,
        max=65535,
        envvar="GRADIO_SERVER_PORT",
        show_envvar=False,
        help="The page's port. By default the first free one from 7860.",
    ),
]


def review(
    scenarios: Annotated[Path, Argument(help="A scenario file, or a folder of them.")],
    reviewer: Annotated[
        str | None, Option(metavar="NAME", help="Your name, which is saved with your decisions.")
    ] = None,
    edition: Annotated[
        Path | None,
        Option(metavar="DIR", help="Review the pictures and sounds of this build, not only the text."),
    ] = None,
    blind: Annotated[
        bool, Option("--blind", help="Label one instance of each situation before you see the pairs.")
    ] = False,
    summary: Annotated[
        bool, Option("--summary", help="Print progress, blind accuracy and agreement, and open no page.")
    ] = False,
    port: Port = None,
) -> None:
    """Accept, reject or correct pairs on a local page. The next build applies your decisions."""
    from mcbench.table import print_tables

    with needs_extra("review"):
        from mcbench.authoring.review.scope import ReviewScope
        from mcbench.authoring.review.screens import Screens
        from mcbench.authoring.review.session import ReviewSession
        from mcbench.authoring.review.summary import make_summary_tables

        if summary:
            print_tables(make_summary_tables(ReviewScope(scenarios, edition)))
            return
    if reviewer is None:
        raise InputError("say who is reviewing with --reviewer NAME, or ask for --summary")
    session = ReviewSession(scenarios, reviewer, edition)
    _serve_until_stopped(Screens(session, blind).actions, session.scope.edition, port, session.path)


def label(
    name: Annotated[
        str, Option("--name", metavar="NAME", help="Your name, which is saved with your answers.")
    ],
    config: shared.Config = "default",
    data_dir: shared.DataDir = None,
    setting: Annotated[
        Literal["full", "probe"], Option(help="Give verdicts on whole instances, or answer their probes.")
    ] = "full",
    changed: Annotated[
        Modality | None, Option(help="Take only instances that differ from their twin in this input.")
    ] = None,
    count: Annotated[int, Option(min=1, help="How many instances to answer.")] = 20,
    sample: Annotated[
        int, Option(min=1, help="Which sample to take. People with the same one get the same instances.")
    ] = 1,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="The file for your answers. By default labels-SET-NAME.jsonl."),
    ] = None,
    port: Port = None,
) -> None:
    """Label instances yourself on a local page, or answer their probes. Run it again to resume."""
    from mcbench.authoring.labelling.samples import SampleSitting
    from mcbench.authoring.page.blind_screens import BlindScreens
    from mcbench.dataset.configs import open_config

    edition, instances = open_config(config, data_dir)
    items = _list_items([each for each in instances if not changed or each.changed == [changed]], setting)
    if not items:
        what = "a probe" if setting == "probe" else "a twin"
        raise InputError(
            f"no instance has {what}{f' that differs in the {changed} alone' if changed else ''}"
        )
    sitting = SampleSitting(edition, items, name, count, sample, out)
    size = len(sitting.list_items(sitting.read_answers()))
    fewer = ", since you get only one of each situation" if size < count else ""
    print(f"Sample {sample} of {sitting.n_samples} has {pluralise(size, 'instance')} for you{fewer}.")
    heading = f"{name}, {'answering probes' if setting == 'probe' else 'labelling'}"
    _serve_until_stopped(BlindScreens(sitting, heading).actions, edition, port, sitting.path)


def score(
    files: Annotated[list[Path], Argument(help="The files that mcbench blind label wrote.")],
    config: shared.Config = "default",
    data_dir: shared.DataDir = None,
    as_json: shared.AsJson = False,
) -> None:
    """Score people's answers as a model's are scored, with their agreement and what they dispute."""
    from mcbench.authoring.labelling.scores import score_people
    from mcbench.authoring.labelling.tables import make_people_tables
    from mcbench.dataset.configs import open_config
    from mcbench.table import print_tables

    edition, instances = open_config(config, data_dir)
    scores = score_people(files, edition, instances)
    if as_json:
        print(json.dumps(scores, indent=1))
    else:
        print_tables(make_people_tables(scores))


def _list_items(instances: list["Instance"], setting: str) -> list["BlindItem"]:
    from mcbench.authoring.blind import BlindItem
    from mcbench.running.probes import make_probes

    if setting == "full":
        return [BlindItem.for_person(each) for each in instances]
    probes = (
        BlindItem.for_probe(each.instance, each.modality, each.options) for each in make_probes(instances)
    )
    return [each for each in probes if each]


def _serve_until_stopped(actions: "Actions", edition: "Edition | None", port: int | None, path: Path) -> None:
    from mcbench.authoring.page.server import serve

    with serve(actions, edition, port) as address, suppress(KeyboardInterrupt):
        print(f"Open {address} in a browser. Ctrl-C stops.")
        print(printable(f"Your work is saved as you go, in this one file: {path}"), flush=True)
        while True:
            time.sleep(1)
