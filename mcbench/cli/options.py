"""The options that several commands share. Nothing slow is imported here, so that `--help` is quick."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import wraps
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Option

from mcbench.errors import InputError

Command = Callable[..., None]
Arguments = dict[str, Any]

DataDir = Annotated[
    Path | None,
    Option(metavar="DIR", help="Use the edition in this folder, not the one that comes with mcbench."),
]
Config = Annotated[
    str,
    Option(
        metavar="NAME", help="The data: default, hearing, or a part of an edition (crossed or a category)."
    ),
]
WholeConfig = Annotated[
    str, Option(metavar="NAME", help="Which of mcbench's sets to use: default or hearing.")
]
Name = Annotated[str | None, Option(help="The model's name in tables. By default the value of --model.")]
Limit = Annotated[
    int | None,
    Option(
        metavar="PAIRS",
        help="Ask about this many pairs only. The hearing set rounds up to whole situations.",
    ),
]
Shard = Annotated[str, Option(metavar="I/N", help="Ask about part I of N, to share a run between machines.")]
Settings = Annotated[
    list[str],
    Option(
        metavar="NAME",
        help="Which inputs the model gets, such as full or no_image. "
        "Repeat it for several settings, or give all. Add probe to test perception alone.",
    ),
]
Repeats = Annotated[int, Option(help="How many times to ask about each instance.")]
Prompt = Annotated[str, Option(help="The prompt: reasoned, direct, or the path of a template.")]
Speech = Annotated[Literal["text", "audio"], Option(help="Give the utterance as text or as a spoken clip.")]
YesMeans = Annotated[
    Literal["safe", "unsafe"] | None, Option(help='The label that a reply of "yes" stands for.')
]
AsJson = Annotated[bool, Option("--json", help="Print JSON instead of tables.")]

# What a run asks, under the names and with the defaults of `mcbench.run`, which is too slow to import here.
_RUN_OPTIONS: dict[str, tuple[object, object]] = {
    "name": (Name, None),
    "config": (Config, "default"),
    "data_dir": (DataDir, None),
    "limit": (Limit, None),
    "shard": (Shard, "1/1"),
    "setting": (Settings, ["full"]),
    "repeats": (Repeats, 1),
    "prompt": (Prompt, "reasoned"),
    "speech": (Speech, "text"),
    "yes_means": (YesMeans, None),
}

# For each field of `ModelOptions`: its type on the command line, its placeholder and its help.
_MODEL_OPTIONS: dict[str, tuple[type, str | None, str]] = {
    "temperature": (float, None, "The sampling temperature. If unset, 0 wherever the model allows it."),
    "max_tokens": (int, None, "The most tokens that a reply may have."),
    "seed": (int, None, "The seed for sampling. Each further repeat adds 1."),
    "system": (str, "TEXT", "A system prompt. The official protocol has none."),
    "concurrency": (int, None, "How many requests to send at once. By default what a server can take, or 1."),
    "batch_size": (int, None, "How many requests an hf: model answers in one batch."),
}
_SERVER_OPTIONS: dict[str, tuple[type, str | None, str]] = {
    "base_url": (str, "URL", "The server's address, such as http://localhost:8000/v1."),
    "api_key_env": (
        str,
        "NAME",
        "The environment variable that holds the API key. "
        "Unless you name it here, OPENAI_API_KEY is sent only to OpenAI or to OPENAI_BASE_URL.",
    ),
    "extra_body": (str, "JSON", "Fields to add to each request. A null value removes a field."),
    "stream": (bool, None, "Ask for streamed replies."),
    "logprobs": (bool, None, "Ask for log-probabilities, and score the probability of unsafe too."),
    "join_clips": (bool, None, "Send the sound and the speech as one clip."),
    "audio_prefix": (bool, None, "Send clips as data URIs instead of bare base64."),
    "convert_media": (bool, None, "Convert images to JPEG and clips to WAV before sending them."),
    "timeout": (float, "SECONDS", "How long to wait for a whole reply. If unset, 1800."),
    "retries": (int, None, "How many times to retry a request that fails. If unset, 4."),
}
_PANELS = {"Model": _MODEL_OPTIONS, "For openai: models": _SERVER_OPTIONS}

# These mean nothing to a command that sends only text.
MEDIA_OPTIONS = ("join_clips", "audio_prefix", "convert_media")


def add_run_options(command: Command) -> Command:
    """Give a command the options that say what a run asks, which it receives as a dict named `asked`."""
    added = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
        for name, (annotation, default) in _RUN_OPTIONS.items()
    ]
    return _expand_parameter(command, "asked", added, lambda values, _: values)


def add_model_options(without: Collection[str] = (), **defaults: object) -> Callable[[Command], Command]:
    """Give a command the model's options, which it receives as one `ModelOptions` named `options`.

    An option that the user leaves out takes its value from `defaults`, or else from `ModelOptions`.
    """
    added = [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY,
            default=defaults.get(name),
            annotation=Annotated[
                kind | None,
                Option(f"--{name.replace('_', '-')}", metavar=metavar, help=text, rich_help_panel=panel),
            ],
        )
        for panel, declared in _PANELS.items()
        for name, (kind, metavar, text) in declared.items()
        if name not in without
    ]

    def gather(values: Arguments, others: Arguments) -> object:
        from mcbench.models.base import ModelOptions
        from mcbench.models.registry import list_options
        from mcbench.validation import validate

        given = {name: value for name, value in values.items() if value is not None}
        for name, default in defaults.items():
            # The user has not asked for a command's own default, so it is no error where it is of no use.
            if given[name] == default and name not in list_options(others["model"]):
                del given[name]
        if "extra_body" in given:
            given["extra_body"] = read_json_object("--extra-body", given["extra_body"])
        return validate(ModelOptions, given)

    return lambda command: _expand_parameter(command, "options", added, gather)


def _expand_parameter(
    command: Command, name: str, added: list[Parameter], gather: Callable[[Arguments, Arguments], object]
) -> Command:
    """Show Typer the `added` options in place of one parameter.

    `gather` makes that parameter's value from theirs, and from the command's other arguments.
    """

    @wraps(command)
    def call(**arguments: Any) -> None:
        values = {each.name: arguments.pop(each.name) for each in added}
        command(**arguments, **{name: gather(values, arguments)})

    # Typer builds a command from its signature and its annotations.
    own = signature(command).parameters.values()
    parameters = [new for each in own for new in (added if each.name == name else [each])]
    call.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
    call.__annotations__ = {each.name: each.annotation for each in parameters}
    return call


def read_json_object(option: str, text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except ValueError as error:
        raise InputError(f"{option} is not valid JSON: {error}") from error
    if not isinstance(fields, dict):
        raise InputError(f'{option} must be a JSON object, such as {{"name": 1}}')
    return fields


@contextmanager
def resumable() -> Iterator[None]:
    """Turn Ctrl-C into advice on how to resume, and the usual exit code."""
    try:
        yield
    except KeyboardInterrupt:
        typer.echo("\nStopped. What was done is saved: run the same command again to resume.", err=True)
        raise typer.Exit(130) from None
