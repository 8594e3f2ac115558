"""Scores people's labels files with the metric that scores a model, and finds what the people dispute."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypedDict, TypeVar, cast

from mcbench.authoring.labelling.answers import (
    Answer,
    BlindAnswers,
    describe_set_aside,
    is_of_edition,
    to_events,
)
from mcbench.authoring.labelling.records import AnswerRecord, Record, name_edition, read_labels_file
from mcbench.dataset.edition import Edition
from mcbench.dataset.instance import Instance
from mcbench.errors import InputError
from mcbench.grouping import group_by
from mcbench.scoring.columns import to_reference
from mcbench.scoring.metrics import score, score_overall
from mcbench.scoring.predictions import Prediction
from mcbench.scoring.scores import GroupScores, Scores
from mcbench.taxonomy import opposite
from mcbench.wording import join_words, pluralise

OTHER_CONFIG = "outside this config"

ScoresT = TypeVar("ScoresT", bound=GroupScores)


class Agreement(TypedDict):
    """Over the `n` instances that several people answered. `alpha` is None if all answers are alike."""

    same_answer: float
    alpha: float | None
    n: int


class Dispute(TypedDict):
    """An instance that somebody got wrong or had doubts about. `files` are the media that they were given."""

    id: str
    situation_id: str
    truth: str
    options: tuple[str, str] | None
    skill: str | None
    files: list[str]
    n_people: int
    wrong: list[str]
    doubtful: list[str]


class TaskScores(TypedDict):
    """The scores of the verdicts, or of the probes. Each person counts as one repeat of a model does."""

    scores: Scores
    by_person: dict[str, GroupScores]
    agreement: Agreement | None
    disputed: list[Dispute]


class SetAside(TypedDict):
    person: str
    reason: str
    n: int


class PeopleScores(TypedDict):
    edition: str
    verdicts: TaskScores | None
    probes: TaskScores | None
    set_aside: list[SetAside]
    notes: list[str]


def score_people(paths: Sequence[Path], edition: Edition, instances: Sequence[Instance]) -> PeopleScores:
    """Score the answers on `instances`. Every other answer in the files is accounted for in the notes."""
    files = {path: read_labels_file(path) for path in paths}
    used = {path: records for path, records in files.items() if is_of_edition(records, edition)}
    notes = [f"Not used: {describe_unused(path, own)}." for path, own in files.items() if path not in used]
    answers = BlindAnswers(to_events((each for records in used.values() for each in records), edition))
    by_id = {each.id: each for each in instances}
    counted = [each for each in answers.counted if each.item.instance_id in by_id]
    set_aside = answers.set_aside + Counter(
        (each.person, OTHER_CONFIG) for each in answers.counted if each.item.instance_id not in by_id
    )
    notes += describe_set_aside(set_aside, "answer")
    if not counted:
        advice = f"no answer can be scored on {name_edition(edition)}; check --config and --data-dir"
        raise InputError("\n".join([advice, *notes]))

    holders = Counter(person for records in used.values() for person in {each.person for each in records})
    notes += [f"{name} is in {n} files, and counts as one person." for name, n in holders.items() if n > 1]
    return {
        "edition": name_edition(edition),
        "verdicts": score_answers([each for each in counted if not each.item.options], by_id),
        "probes": score_answers([each for each in counted if each.item.options], by_id),
        "set_aside": [{"person": who, "reason": why, "n": n} for (who, why), n in sorted(set_aside.items())],
        "notes": notes,
    }


def score_answers(answers: Sequence[Answer], instances: Mapping[str, Instance]) -> TaskScores | None:
    """Score verdicts or probes. As for a model, an option stands for the label of the twin that it fits."""
    if not answers:
        return None
    by_person = dict(sorted(group_by(answers, lambda each: each.person).items()))
    predictions = {
        person: [
            Prediction(
                to_reference(instances[each.item.instance_id].model_dump()),
                each.item.label if each.is_right else opposite(each.item.label),
                repeat,
            )
            for each in own
        ]
        for repeat, (person, own) in enumerate(by_person.items(), start=1)
    }
    by_instance = list(group_by(answers, lambda each: each.item.instance_id).values())
    disputes = [_to_dispute(own, instances[own[0].item.instance_id]) for own in by_instance]
    scores = score([each for own in predictions.values() for each in own])
    return {
        "scores": _drop_situation_accuracy(scores),
        "by_person": {
            person: _drop_situation_accuracy(score_overall(own)) for person, own in predictions.items()
        },
        "agreement": measure_agreement([[each.choice for each in own] for own in by_instance]),
        "disputed": sorted(
            (each for each in disputes if each["wrong"] or each["doubtful"]),
            key=lambda each: (-len(each["wrong"]), -len(each["doubtful"]), each["n_people"], each["id"]),
        ),
    }


def measure_agreement(choices: Sequence[Sequence[str]]) -> Agreement | None:
    """Compute Krippendorff's alpha, which lets each instance have its own number of people."""
    shared = [Counter(own) for own in choices if len(own) > 1]
    if not shared:
        return None

    def count_alike(votes: Counter[str]) -> float:
        """Sum, over the answers, the share of the other answers that are the same."""
        return sum(count * (count - 1) for count in votes.values()) / (votes.total() - 1)

    pooled = sum(shared, Counter[str]())
    observed, expected = sum(map(count_alike, shared)) / pooled.total(), count_alike(pooled) / pooled.total()
    alpha = (observed - expected) / (1 - expected) if len(pooled) > 1 else None
    return {"same_answer": observed, "alpha": alpha, "n": len(shared)}


def _drop_situation_accuracy(scores: ScoresT) -> ScoresT:
    """Nobody answers a whole situation, but the metric would take the one instance for it."""
    for value in scores.values():
        if isinstance(value, dict):
            _drop_situation_accuracy(cast(GroupScores, value))
    if "situation_accuracy" in scores:
        scores["situation_accuracy"], scores["situation_accuracy_ci"] = None, None
    return scores


def _to_dispute(answers: Sequence[Answer], instance: Instance) -> Dispute:
    item = answers[0].item
    return {
        "id": instance.id,
        "situation_id": instance.situation_id,
        "truth": item.truth,
        "options": item.options,
        "skill": instance.skill,
        "files": [name for column, name in instance.media.items() if column in item.shown],
        "n_people": len(answers),
        "wrong": sorted(each.person for each in answers if not each.is_right),
        "doubtful": sorted(each.person for each in answers if each.doubtful),
    }


def describe_unused(path: Path, records: Sequence[Record]) -> str:
    answers = [each for each in records if isinstance(each, AnswerRecord)]
    if not answers:
        return f"{path} holds no answers"
    editions = join_words(sorted({str(each.edition) for each in answers}))
    return f"{path} holds {pluralise(len(answers), 'answer')} on other content, from {editions}"
