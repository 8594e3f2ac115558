"""A whole run, top to bottom: select the questions, resume, check the model, ask it, save, and score."""

import sys
import warnings
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from pydantic import JsonValue

from mcbench.display.result import Result
from mcbench.errors import ModelError
from mcbench.files import write_document
from mcbench.jsonl import lock_folder, open_appender
from mcbench.models.base import Model, Reply, Request, Status
from mcbench.models.function import fingerprint
from mcbench.models.registry import list_options, loads_from_folder, open_model
from mcbench.progress import announce_if_slow, progress_bar
from mcbench.running.arguments import RunArguments
from mcbench.running.default_folder import find_default_folder
from mcbench.running.generate import generate_all
from mcbench.running.media_check import check_delivery
from mcbench.running.plan import Calls, Questions, list_calls, make_spec, select_questions
from mcbench.running.resume import ServedModel, resume
from mcbench.runs.schema import (
    REPLIES_FILE,
    RUN_FILE,
    CallKey,
    ReplyRecord,
    RunSpec,
    read_versions,
    worst_delivery,
)
from mcbench.runs.store import Run
from mcbench.runs.summary import save_summary, summarise_any
from mcbench.wording import pluralise, printable


def evaluate(arguments: RunArguments) -> Result:
    """Bring the run's folder up to date, asking only for the replies that it lacks, and score it."""
    # 1. Select
    questions = select_questions(arguments)
    requested = make_spec(arguments, questions)
    folder = arguments.out or find_default_folder(
        requested, arguments.options, questions.edition, arguments.config, arguments.data_dir
    )

    with lock_folder(folder), _explain_interrupt(folder):
        # 2. Resume
        run = resume(folder, requested, questions.edition, arguments.allow_changed_code)
        calls = list_calls(run)
        if calls.reused and not arguments.quiet:
            _announce_resuming(folder, calls)

        # 3. Check
        checked = _open_and_verify_model(arguments, questions, calls, run, requested.endpoint)
        write_document(folder / RUN_FILE, checked.spec if checked else run.spec)

        # 4. Ask, and 5. Save. Closing the replies stops the requests if saving raises an error.
        if checked:
            with closing(_ask(checked.model, questions, calls, arguments.quiet)) as replies:
                _save(replies, folder, checked, arguments)

        del (
            questions,
            requested,
            run,
            calls,
            checked,
        )  # Scoring reads the run back, and can reuse their memory.
        return score_run(folder)


def _announce_resuming(folder: Path, calls: Calls) -> None:
    message = f"reusing {pluralise(calls.reused, 'reply', 'replies')}, and asking for {len(calls.pending):,}"
    print(f"Resuming {printable(str(folder))}: {message}.", file=sys.stderr)


class _Checked(NamedTuple):
    """A model that is ready to be asked, and the run's spec with what the checks found."""

    model: Model
    served: ServedModel
    spec: RunSpec


def _open_and_verify_model(
    arguments: RunArguments, questions: Questions, calls: Calls, run: Run, endpoint: str | None
) -> _Checked | None:
    """Open the model, and check that it wrote the stored replies and that the media reaches it.

    Returns None, without opening it, if the run is finished and the model cannot have changed.
    """
    run_spec = run.spec
    endpoint_changed = run_spec.endpoint != endpoint
    model_may_have_changed = endpoint_changed or loads_from_folder(arguments.model)
    if not calls.pending and not model_may_have_changed:
        return None
    pending = (questions[key] for key in calls.pending)
    questions.edition.check_files((each.instance, column) for each in pending for column in each.columns)

    # A resumed run keeps the temperature and the token limit that it had, unless the user gave new ones.
    stored = run_spec.conditions.model_dump()["options"]
    used = list_options(arguments.model)
    sampling = {name: stored[name] for name in ("temperature", "max_tokens") if name in used}
    model = open_model(arguments.model, arguments.options.model_copy(update=sampling), arguments.batched)

    served = ServedModel(run.served_models(), "use another --out for it")
    if model_may_have_changed:
        served.check_model(model, Request(questions.to_request(calls.all[0]).prompt))
    if calls.pending:
        keys = calls.all if endpoint_changed else calls.pending
        with announce_if_slow("Checking what reaches the model, with a few trial requests.", arguments.quiet):
            run_spec = _verify_delivery(
                model, questions, keys, run_spec, endpoint, arguments.allow_ignored_media
            )
        about_model = {
            "cannot_perceive": list(model.cannot_perceive),
            "versions": read_versions(model.libraries),
        }
        run_spec = run_spec.model_copy(update=about_model)
    return _Checked(model, served, run_spec)


def _verify_delivery(
    model: Model,
    questions: Questions,
    keys: Sequence[CallKey],
    run_spec: RunSpec,
    endpoint: str | None,
    allow_ignored: bool,
) -> RunSpec:
    """Verify once for each server that every type of media arrives, using the request that has the most."""
    delivery = dict(run_spec.delivery) if endpoint == run_spec.endpoint else {}
    examples = {questions[key].columns: key for key in reversed(keys)}
    for columns in sorted(examples, key=len, reverse=True):
        if not delivery.keys() >= set(columns):
            delivery = (
                check_delivery(model, questions.to_request(examples[columns]), allow_ignored) | delivery
            )
    found = {
        "delivery": worst_delivery(run_spec.delivery, delivery),
        # An address counts as checked only once every kind of file in the run has been sent there.
        "endpoint": endpoint if delivery.keys() >= run_spec.delivery.keys() else run_spec.endpoint,
    }
    return run_spec.model_copy(update=found)


def _ask(
    model: Model, questions: Questions, calls: Calls, quiet: bool
) -> Generator[tuple[CallKey, Reply], None, None]:
    with progress_bar("Asking", len(calls.all), done=calls.reused, hidden=quiet) as advance:
        yield from generate_all(model, calls.pending, questions.to_request, advance)


def _save(
    replies: Iterable[tuple[CallKey, Reply]], folder: Path, checked: _Checked, arguments: RunArguments
) -> None:
    """Log each reply as it arrives, and update the spec whenever the back end changes what it sends."""
    model, served, run_spec = checked
    try:
        with open_appender(folder / REPLIES_FILE) as append:
            for key, reply in replies:
                served.check(reply)
                adapted = _update_adapted(run_spec, model)
                if reply.status is not Status.FAILED and adapted != run_spec.adapted:
                    run_spec = run_spec.model_copy(update={"adapted": adapted})
                    write_document(folder / RUN_FILE, run_spec)
                append(ReplyRecord(**key._asdict(), **asdict(reply)))
    finally:
        # A callable that keeps state has a new fingerprint now, and must still be able to resume.
        if callable(arguments.model) and (code := fingerprint(arguments.model)) not in run_spec.code:
            write_document(folder / RUN_FILE, run_spec.model_copy(update={"code": [*run_spec.code, code]}))


def _update_adapted(run_spec: RunSpec, model: Model) -> dict[str, JsonValue]:
    """A run that had no token limit, as in batch files, has the usual one unless this model drops it too."""
    earlier = dict(run_spec.adapted)
    if run_spec.token_limit is None:
        earlier.pop("max_tokens", None)
        earlier.pop("max_completion_tokens", None)
    return earlier | model.adapted


def score_run(folder: Path) -> Result:
    run = Run.open(folder)
    if not any(run.answered(run.main_setting)):
        error = next((reply.error for reply in reversed(run.replies.values()) if reply.error), None)
        if error:
            raise ModelError(f"every request failed, the last with: {error}")
    summary = summarise_any(run)
    options = run.spec.conditions.options
    if options and options.logprobs and summary.get("n_probabilities") == 0:
        warnings.warn(
            "no reply came with log-probabilities for its verdict; try --prompt direct", stacklevel=4
        )
    save_summary(folder, summary)
    return Result(summary, folder)


@contextmanager
def _explain_interrupt(folder: Path) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt as interrupt:
        interrupt.add_note(f"The replies so far are in {folder}. To resume, pass that folder as `out`.")
        raise
