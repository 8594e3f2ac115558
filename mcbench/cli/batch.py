"""The commands that run a model through files: `batch write` and `batch read`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from mcbench.cli import options as shared
from mcbench.wording import pluralise, printable

if TYPE_CHECKING:
    from mcbench.models.base import ModelOptions

# These concern the connection to a server, which is the business of whoever answers the files.
_CONNECTION_OPTIONS = ("base_url", "api_key_env", "stream", "timeout", "retries", "concurrency", "batch_size")

batch_app = typer.Typer(no_args_is_help=True, help="Run a model through files in OpenAI's batch format.")

RunFolder = Annotated[Path, Argument(metavar="RUN", help="The run's folder.")]


@batch_app.command()
@shared.add_model_options(without=_CONNECTION_OPTIONS)
@shared.add_run_options
def write(
    run: RunFolder,
    model: Annotated[str, Option(metavar="NAME", help="The model's name, as whoever answers will know it.")],
    *,
    asked: shared.Arguments,
    options: "ModelOptions",
) -> None:
    """Start or continue a run, and write the requests that have no reply yet to RUN/requests-*.jsonl."""
    from mcbench.running.arguments import read_arguments
    from mcbench.running.batch import write_requests

    spec = f"openai:{model.removeprefix('openai:')}"
    arguments = read_arguments(spec, options.model_dump(exclude_unset=True), out=run, **asked)
    files = write_requests(run.expanduser(), arguments)
    for path, count in files.items():
        print(f"Wrote {pluralise(count, 'request')} to {printable(str(path))}")
    if not files:
        print("Every request has a reply, so there is nothing to write.")


@batch_app.command()
def read(
    run: RunFolder,
    outputs: Annotated[
        list[Path], Argument(metavar="OUTPUT...", help="Output and error files, in any order.")
    ],
) -> None:
    """Add the replies in batch output files to a run, and print its scores."""
    from mcbench.running.batch import read_replies
    from mcbench.running.usage import report_usage

    result = read_replies(run.expanduser(), outputs)
    result.show()
    report_usage(result.scores)
    if not result.complete:
        typer.echo(
            "Some replies are missing. Read more files, or repeat the batch write command for only those.",
            err=True,
        )
        raise typer.Exit(1)
