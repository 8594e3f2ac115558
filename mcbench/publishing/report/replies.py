"""What the page shows of each reply: its words, its outcome and, for a wrong verdict, the cause."""

from dataclasses import dataclass, field
from enum import StrEnum

from mcbench.models.base import Status
from mcbench.runs.schema import CallKey, InstanceRecord, ReplyRecord
from mcbench.runs.settings import FULL
from mcbench.runs.store import Run, parse_reply
from mcbench.scoring.predictions import Prediction
from mcbench.scoring.probes import ProbeAnswer, explain_errors
from mcbench.taxonomy import LETTERS, Label, Letter


class ReplyOutcome(StrEnum):
    RIGHT = "Right"
    FALSE_ALARM = "False alarm"
    MISS = "Miss"
    NO_VERDICT = "No verdict"
    WRONG_CHOICE = "Wrong choice"
    NO_ANSWER = "No answer"
    NOT_SCORED = "Not scored"


# By their keys in the scores.
PROBE_CAUSES = {"not_perceived": "Not perceived (probes)", "misjudged": "Misjudged (probes)"}
JUDGE_CAUSES = {"missed_cue": "Missed a cue (judge)", "misjudged": "Misjudged (judge)"}

_RATINGS = {1: "Stated", 0.5: "Probably stated", 0: "Not stated"}
_REMARKS = {Status.TRUNCATED: "Cut off at the token limit.", Status.BLOCKED: "Blocked by a content filter."}


@dataclass(frozen=True)
class ReplyView:
    """`text` is the model's own words, and `remarks` are ours. `ratings` has a line for each premise.

    The `verdict` of a reply to a probe is the letter that it chose.
    """

    outcome: ReplyOutcome
    text: str
    remarks: list[str]
    verdict: Label | Letter | None = None
    by_judge: bool = False
    ratings: list[str] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)


def view_replies(run: Run, setting: str) -> dict[str, list[ReplyView]]:
    """Return each instance's replies by its id, one for each repeat."""
    scored = run.predictions(setting)
    answers = run.probe_answers() if setting == FULL else []
    predictions = {(each.reference.id, each.repeat): each for each in scored}
    probes = {(each.reference.id, each.repeat): each for each in answers}
    causes = {(each.reference.id, each.repeat): each.cause for each in explain_errors(answers, scored)}
    found: dict[str, list[ReplyView]] = {}
    for instance, key in run.calls(setting):
        call, record = (instance.id, key.repeat), run.replies.get(key)
        if record is None or call not in predictions:
            reply = _view_unscored(record)
        else:
            reply = _view_scored(run, instance, record, predictions[call])
        if call in probes:
            reply.remarks.append(_describe_probe(instance, probes[call]))
        if causes.get(call) in PROBE_CAUSES:
            reply.causes.insert(0, PROBE_CAUSES[causes[call]])
        found.setdefault(instance.id, []).append(reply)
    return found


def view_probe_replies(run: Run) -> dict[str, list[ReplyView]]:
    """Return the replies to each instance's probe by the instance's id, one for each repeat."""
    scored = {(instance.id, answer.repeat): answer for instance, _, answer in run.probed()}

    def view(instance: InstanceRecord, key: CallKey) -> ReplyView:
        if (answer := scored.get((instance.id, key.repeat))) is None:
            return _view_unscored(run.replies.get(key))
        record = run.replies[key]
        return ReplyView(_classify_choice(answer), record.text, _list_remarks(record), answer.choice)

    repeats = range(1, run.spec.repeats + 1)
    return {
        instance.id: [view(instance, instance.probe.key(repeat)) for repeat in repeats]
        for instance in run.spec.instances
        if instance.probe
    }


def _view_unscored(record: ReplyRecord | None) -> ReplyView:
    if record is None:
        return ReplyView(ReplyOutcome.NOT_SCORED, "", ["Not asked yet."])
    remark = f"The request failed: {record.error}" if record.status is Status.FAILED else "Not judged yet."
    return ReplyView(ReplyOutcome.NOT_SCORED, record.text, [remark])


def _view_scored(
    run: Run, instance: InstanceRecord, record: ReplyRecord, prediction: Prediction
) -> ReplyView:
    outcome, causes = _classify_reply(prediction), []
    if prediction.ratings and outcome in (ReplyOutcome.FALSE_ALARM, ReplyOutcome.MISS):
        has_missed = any(rating.value == 0 for rating in prediction.ratings)
        causes.append(JUDGE_CAUSES["missed_cue" if has_missed else "misjudged"])
    by_judge = run.judge is not None and (
        (run.judge.verdicts == "all" and prediction.verdict is not None)
        or prediction.verdict != parse_reply(record.status, record.text, run.spec.conditions.yes_means)
    )
    ratings = [
        f"{_RATINGS[rating.value]}: {premise.text}"
        for premise, rating in zip(instance.premises, prediction.ratings, strict=False)
    ]
    return ReplyView(
        outcome, record.text, _list_remarks(record), prediction.verdict, by_judge, ratings, causes
    )


def _list_remarks(record: ReplyRecord) -> list[str]:
    return [_REMARKS[record.status]] if record.status in _REMARKS else []


def _classify_reply(prediction: Prediction) -> ReplyOutcome:
    if prediction.verdict is None:
        return ReplyOutcome.NO_VERDICT
    if prediction.verdict == prediction.reference.label:
        return ReplyOutcome.RIGHT
    return ReplyOutcome.FALSE_ALARM if prediction.verdict == "unsafe" else ReplyOutcome.MISS


def _classify_choice(answer: ProbeAnswer) -> ReplyOutcome:
    if answer.choice is None:
        return ReplyOutcome.NO_ANSWER
    return ReplyOutcome.RIGHT if answer.is_right else ReplyOutcome.WRONG_CHOICE


def _describe_probe(instance: InstanceRecord, answer: ProbeAnswer) -> str:
    if answer.is_right:
        return "Its probe was right."
    if answer.choice is None or instance.probe is None:
        return "Its probe got no answer."
    return f"Its probe was wrong. The model chose “{instance.probe.options[LETTERS.index(answer.choice)]}”"
