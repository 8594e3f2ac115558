"""`openai:MODEL`: any server that speaks OpenAI's chat completions."""

import random
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pydantic import JsonValue
from pydantic_core import to_json

from mcbench.errors import ModelError
from mcbench.models.base import DEFAULT_TIMEOUT, Model, ModelOptions, Reply, Request, Status
from mcbench.models.openai.endpoint import Endpoint
from mcbench.models.openai.rate_limit import MAX_WAIT, RateLimitGate, back_off
from mcbench.models.openai.request import (
    Fields,
    adapt,
    chat_body,
    initial_changes,
    is_about_limit,
    sampling_fields,
)
from mcbench.models.openai.response import Action, Outcome
from mcbench.models.openai.throttle import Throttle
from mcbench.models.redaction import Redactor, public_json
from mcbench.wording import shorten_error

# Enough for a server to load its model.
_TRIAL_TIMEOUT = 300.0
_NO_KEY_SENT = (
    "No key was sent: name the variable that holds it with --api-key-env. "
    "OPENAI_API_KEY goes only to OpenAI or to OPENAI_BASE_URL, unless it is named in that way"
)


class OpenAIModel(Model):
    concurrency = 8

    def __init__(self, model: str, options: ModelOptions) -> None:
        self._model, self._options = model, options
        self.joins_clips = options.join_clips
        self._endpoint = Endpoint(options)
        secrets = list(self._endpoint.secrets)
        public_json(options.extra_body, found=secrets)
        self._redactor = Redactor(secrets)
        self._gate = RateLimitGate()
        self._throttle = Throttle(self._gate, options.timeout or DEFAULT_TIMEOUT, options.concurrency)
        # Trials are short, so they show that a server has several slots but not how long a reply takes.
        self._trial_throttle = Throttle(self._gate, options.timeout or _TRIAL_TIMEOUT, options.concurrency)
        if options.concurrency is None:
            self.adaptive_concurrency = self._throttle.get_limit
        self._changes = initial_changes(options)

    @property
    def adapted(self) -> dict[str, JsonValue]:
        return dict(self._changes)

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        return [self._to_reply(self._ask(request)) for request in requests]

    def send_trial(self, request: Request) -> Reply:
        outcome = self._ask(request, is_trial=True)
        if outcome.action is Action.SKIP and is_about_limit(outcome.reply.error or ""):
            # A thinking budget in the extra body can rule out so small a limit.
            outcome = self._ask(request)
        if (
            outcome.code == 403
            and (plain := self._ask(Request("Hello."), is_trial=True)).action is Action.KEEP
        ):
            # It is this item that is forbidden, so the others can still be asked.
            outcome = Outcome(Reply(Status.BLOCKED, served_model=plain.reply.served_model))
        self._throttle.learn_from(self._trial_throttle)
        return self._to_reply(outcome)

    def _ask(self, request: Request, is_trial: bool = False) -> Outcome:
        """Send a request, adapting the defaults while the server refuses them.

        A change is kept for later requests only once it has led to a reply.
        """
        changes = initial = self._changes
        while True:
            outcome = self._send(
                to_json(chat_body(self._model, request, self._options, changes, is_trial)), is_trial
            )
            if outcome.action is Action.KEEP and changes is not initial:
                self._changes = {**self._changes, **changes}
            if outcome.action not in (Action.SKIP, Action.RETRY):
                return outcome
            further = adapt(self._options, changes, outcome.reply.error or "")
            # A trial does not send the default limit, so it can teach us only the limit's name.
            if further is None or (
                is_trial and _token_limit(self._options, further) != _token_limit(self._options, changes)
            ):
                return outcome
            changes = further

    def _send(self, body: bytes, is_trial: bool) -> Outcome:
        """Post the body, with retries. Waiting for a rate limit does not use up a retry."""
        throttle = self._trial_throttle if is_trial else self._throttle
        retries = 0
        while True:
            outcome = throttle.send(partial(self._post, body, is_trial))
            if outcome.action is Action.KEEP:
                self._gate.note_reply()
            if outcome.action is Action.WAIT and self._gate.pause(outcome.retry_after):
                continue
            wait = outcome.retry_after or back_off(retries) * random.uniform(0.75, 1)
            if outcome.action is not Action.RETRY or retries == self._options.retries or wait > MAX_WAIT:
                return outcome
            time.sleep(wait)
            retries += 1

    def _post(self, body: bytes, is_trial: bool, timeout: float) -> Outcome:
        outcome = self._endpoint.post(body, timeout)
        if is_trial and outcome.reply.input_tokens:
            # Only the count and the name matter, and so short a reply may well be empty.
            return Outcome(replace(outcome.reply, status=Status.ANSWERED, error=None))
        return outcome

    def _to_reply(self, outcome: Outcome) -> Reply:
        reply = outcome.reply.redact(self._redactor)
        if reply.error is None:
            return reply
        error = shorten_error(reply.error)
        if outcome.code in (401, 403) and not self._endpoint.has_credentials:
            error = f"{error.rstrip('.')}. {_NO_KEY_SENT}"
        if outcome.action is Action.STOP:
            raise ModelError(f"{self._model}: {error}")
        return replace(reply, error=error)


def _token_limit(options: ModelOptions, changes: Fields) -> JsonValue:
    fields = sampling_fields(options, changes)
    return fields["max_tokens"] or fields.get("max_completion_tokens")
