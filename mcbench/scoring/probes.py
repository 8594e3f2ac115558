"""Scores the probes, and uses them to split the wrong verdicts by their cause."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypedDict, cast

import numpy as np

from mcbench.grouping import group_by
from mcbench.scoring.intervals import Mean
from mcbench.scoring.metrics import score_overall
from mcbench.scoring.predictions import Prediction, Reference
from mcbench.scoring.scores import Interval, get_estimate, to_entries
from mcbench.scoring.tally import number_keys
from mcbench.taxonomy import MODALITIES, SKILLS, Letter, Modality, opposite

# `unprobed`: the pair has no probes, or one of them has no reply yet.
Cause = Literal["not_perceived", "misjudged", "unprobed"]

# A coin gets both twins' probes right this often, and the pair's errors then count as misjudged.
MISJUDGED_BY_GUESSING = 0.25


class ProbeAnswer(NamedTuple):
    """The reply to one instance's probe. `choice` is None if it could not be read; `shown` is its hash."""

    reference: Reference
    modality: Modality
    shown: str
    repeat: int
    choice: Letter | None
    answer: Letter

    @property
    def is_right(self) -> bool:
        return self.choice == self.answer


class WrongVerdict(NamedTuple):
    """`probes` are the replies to its pair's probes, in the same repeat."""

    reference: Reference
    repeat: int
    probes: list[ProbeAnswer]

    @property
    def cause(self) -> Cause:
        """The cue counts as perceived only if both twins' probes are right."""
        if len(self.probes) < 2:
            return "unprobed"
        return "misjudged" if all(each.is_right for each in self.probes) else "not_perceived"


class ErrorSplit(TypedDict):
    """The two shares are of the `n_errors` wrong verdicts whose pair was probed, and add up to 1.

    Two counts say how many of `n_not_perceived` are in doubt. In `n_unanswered` no probe has a wrong choice,
    but one has no choice at all. In `n_in_writing` the verdict was given the deciding words as text.
    """

    not_perceived: float | None
    not_perceived_ci: Interval | None
    misjudged: float | None
    misjudged_ci: Interval | None
    misjudged_by_guessing: float
    n_errors: int
    n_not_perceived: int
    n_misjudged: int
    n_unprobed: int
    n_unanswered: int
    n_in_writing: int


class GroupProbeScores(TypedDict):
    """`n` counts instances and `n_probes` distinct probes. `errors` is None without the full setting."""

    accuracy: float
    accuracy_ci: Interval
    pair_accuracy: float | None
    pair_accuracy_ci: Interval | None
    n: int
    n_pairs: int
    n_probes: int
    n_replies: int
    n_no_answer: int
    errors: ErrorSplit | None


class ProbeScores(GroupProbeScores):
    """`n_left_out` counts the run's instances that have no probe."""

    by_modality: dict[str, GroupProbeScores]
    by_skill: dict[str, GroupProbeScores]
    n_left_out: int


def score_probes(
    answers: Sequence[ProbeAnswer],
    verdicts: Sequence[Prediction],
    left_out: int,
    speech_is_text: bool = False,
) -> ProbeScores:
    """Score all probes and each group. `verdicts` are those of the full setting, if the run has any."""
    errors = explain_errors(answers, verdicts) if verdicts else None

    def score_part(own: Sequence[ProbeAnswer]) -> GroupProbeScores:
        pairs = {each.reference.pair_id for each in own}
        own_errors = errors and [each for each in errors if each.reference.pair_id in pairs]
        return _score_group(own, own_errors, speech_is_text)

    by_modality = group_by(answers, lambda each: each.modality)
    by_skill = group_by(answers, lambda each: each.reference.skill)
    skills = dict.fromkeys([*SKILLS, *sorted(by_skill)])
    return {
        **_score_group(answers, errors, speech_is_text),
        "by_modality": {name: score_part(by_modality[name]) for name in MODALITIES if name in by_modality},
        "by_skill": {name: score_part(by_skill[name]) for name in skills if name and name in by_skill},
        "n_left_out": left_out,
    }


def explain_errors(answers: Sequence[ProbeAnswer], verdicts: Sequence[Prediction]) -> list[WrongVerdict]:
    """Match each wrong verdict with its probes. A reply with no verdict has no cause, and is left out."""
    by_pair = group_by(answers, lambda each: (each.reference.pair_id, each.repeat))
    wrong = sorted(
        (each.reference, each.repeat) for each in verdicts if each.verdict == opposite(each.reference.label)
    )
    return [WrongVerdict(each, repeat, by_pair.get((each.pair_id, repeat), [])) for each, repeat in wrong]


def as_predictions(answers: Sequence[ProbeAnswer]) -> list[Prediction]:
    """Turn each choice into the label of the twin that it describes, so that the usual metrics apply."""
    clusters, predictions = _find_clusters(answers), []
    for each in answers:
        label = each.reference.label
        chosen = each.choice and (label if each.is_right else opposite(label))
        reference = each.reference._replace(situation_id=clusters[each.reference.situation_id])
        predictions.append(Prediction(reference, chosen, each.repeat))
    return predictions


def _find_clusters(answers: Sequence[ProbeAnswer]) -> dict[str, str]:
    """Map each situation to the first of those that it is linked to by shared probes.

    One reply that is credited to many situations is still one observation, and must not narrow an interval.
    """
    links = {each.reference.situation_id: each.reference.situation_id for each in answers}

    def follow(situation: str) -> str:
        while links[situation] != situation:
            situation = links[situation]
        return situation

    for sharing in group_by(answers, lambda each: each.shown).values():
        linked = {follow(each.reference.situation_id) for each in sharing}
        links |= dict.fromkeys(linked, min(linked))
    return {situation: follow(situation) for situation in links}


def _score_group(
    answers: Sequence[ProbeAnswer], errors: Sequence[WrongVerdict] | None, speech_is_text: bool
) -> GroupProbeScores:
    predictions = as_predictions(answers)
    scores = score_overall(predictions)
    choices = {(each.shown, each.repeat): each.choice for each in answers}
    counts = {
        "n": scores["n"],
        "n_pairs": scores["n_pairs"],
        "n_probes": len({each.shown for each in answers}),
        "n_replies": len(choices),
        "n_no_answer": list(choices.values()).count(None),
    }
    rates = to_entries({metric: get_estimate(scores, metric) for metric in ("accuracy", "pair_accuracy")})
    split = None if errors is None else _split(errors, predictions, speech_is_text)
    return cast(GroupProbeScores, rates | counts | {"errors": split})


def _split(errors: Sequence[WrongVerdict], probes: Sequence[Prediction], speech_is_text: bool) -> ErrorSplit:
    clusters = {each.reference.pair_id: each.reference.situation_id for each in probes}
    probed = [each for each in errors if each.cause != "unprobed"]
    # Twins and repeats share their probes, so a pair is one observation, weighted by its errors.
    pairs = list(group_by(probed, lambda each: each.reference.pair_id).values())
    codes = number_keys([clusters[own[0].reference.pair_id] for own in pairs])
    weights = np.array([len(own) for own in pairs], dtype=float)
    entries: dict[str, object] = {}
    for cause in ("not_perceived", "misjudged"):
        counts = np.array([sum(each.cause == cause for each in own) for own in pairs], dtype=float)
        entries |= to_entries({cause: Mean(counts / weights, codes, weights).estimate()})
        entries[f"n_{cause}"] = int(counts.sum())
    missed = [each.probes for each in probed if each.cause == "not_perceived"]
    totals = {
        "n_errors": len(probed),
        "n_unprobed": len(errors) - len(probed),
        "n_unanswered": sum(all(each.is_right or not each.choice for each in own) for own in missed),
        "n_in_writing": sum(speech_is_text and own[0].modality == "speech" for own in missed),
    }
    return cast(ErrorSplit, entries | totals | {"misjudged_by_guessing": MISJUDGED_BY_GUESSING})
