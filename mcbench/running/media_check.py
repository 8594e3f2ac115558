"""Checks that the image and each clip reach the model. Some servers silently drop what it cannot take."""

from dataclasses import replace
from secrets import randbelow

from mcbench.errors import ModelError
from mcbench.models.base import Model, Reply, Request, Status
from mcbench.runs.schema import Delivery
from mcbench.taxonomy import MEDIA_NAMES, MediaColumn
from mcbench.threads import map_in_threads

Columns = tuple[MediaColumn, ...]


def check_delivery(model: Model, request: Request, allow_ignored: bool) -> dict[MediaColumn, Delivery]:
    """Report for each file whether it reached the model, which it did if the request is shorter without it.

    Some servers leave cached tokens out of their counts, which shows when a new request is sent twice.
    With those, every file is reported as unverified.
    """
    # A random first line makes the request new to the server's cache.
    request = replace(request, prompt=f"{randbelow(10**9):09}\n{request.prompt}")
    columns = tuple(request.files)
    without = {column: _leave_out(column, columns, model.joins_clips) for column in columns}
    whole = model.send_trial(request)
    if whole is None:
        return {}
    if whole.status is Status.FAILED:
        raise ModelError(_explain_refusal(model, request, whole))
    again = model.send_trial(request) if whole.input_tokens and columns else None
    if again is None or again.input_tokens != whole.input_tokens:
        return dict.fromkeys(columns, "unverified")

    trials = _send_trials(model, request, list(dict.fromkeys(without.values())))
    delivery = {column: _compare_lengths(whole, trials[rest]) for column, rest in without.items()}
    ignored = [MEDIA_NAMES[column] for column, state in delivery.items() if state == "ignored"]
    if ignored and not allow_ignored:
        advice = (
            "It could only guess on those probes; pass --allow-ignored-media to ask them all the same"
            if request.options
            else f"Choose a --setting that does without it, such as {_suggest_setting(delivery)}, "
            "or pass --allow-ignored-media"
        )
        raise ModelError(
            f"the model ignores {' and '.join(ignored)}: leaving that out does not lower the count of input "
            f"tokens. {advice}"
        )
    return delivery


def _leave_out(column: MediaColumn, columns: Columns, joins_clips: bool) -> Columns:
    """Joined clips are left out together, because some models give a clip of any length the same tokens."""
    if joins_clips and column != "image":
        return tuple(other for other in columns if other == "image")
    return tuple(other for other in columns if other != column)


def _suggest_setting(delivery: dict[MediaColumn, Delivery]) -> str:
    image, sound = (delivery.get(column) == "ignored" for column in ("image", "audio"))
    if image and sound:
        return "both_described"
    return "image_described" if image else "audio_described" if sound else "no_speech"


def _send_trials(model: Model, request: Request, subsets: list[Columns]) -> dict[Columns, Reply]:
    def send(columns: Columns) -> tuple[Columns, Reply | None]:
        return columns, model.send_trial(
            replace(request, files={name: request.files[name] for name in columns})
        )

    return {columns: reply for columns, reply in map_in_threads(send, subsets, model.concurrency) if reply}


def _compare_lengths(with_it: Reply, without_it: Reply) -> Delivery:
    if (
        not with_it.input_tokens
        or not without_it.input_tokens
        or with_it.input_tokens < without_it.input_tokens
    ):
        return "unverified"
    return "verified" if with_it.input_tokens > without_it.input_tokens else "ignored"


def _explain_refusal(model: Model, request: Request, failure: Reply) -> str:
    trials = _send_trials(model, request, [(), *((column,) for column in request.files)])
    failed = [columns for columns, reply in trials.items() if reply.status is Status.FAILED]
    if () in failed:
        return f"the model cannot be reached or refuses every request: {failure.error}"
    if not failed:
        together = " and ".join(MEDIA_NAMES[column] for column in request.files)
        return f"the model does not take {together} in one request: {failure.error}"
    refused = " or ".join(MEDIA_NAMES[column] for column in request.files if (column,) in failed)
    other = "leave out the probes, which need it" if request.options else "a --setting that does without it"
    return f"the model does not take {refused}; try --convert-media, or {other}: {failure.error}"
