"""Blind labelling within a review, where the answers go into the reviewer's log."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import cast

from mcbench.authoring.blind import shuffle_items
from mcbench.authoring.labelling.answers import Answer, BlindAnswers, Event, LapsedAnswer
from mcbench.authoring.labelling.records import Reveal
from mcbench.authoring.labelling.sitting import Sitting
from mcbench.authoring.review.log import ReviewLog
from mcbench.authoring.review.log_files import add_records, lock_log
from mcbench.authoring.review.records import BlindLabel, LabelsShown, Record
from mcbench.authoring.review.scope import ReviewScope
from mcbench.taxonomy import Label


class ReviewSitting(Sitting):
    """One instance of every situation. All reviewers get the same ones, so that they can be compared."""

    def __init__(self, scope: ReviewScope, reviewer: str, path: Path) -> None:
        available = [each for each in scope.blind_items if scope.is_available(each.instance_id)]
        super().__init__(reviewer, path, list(shuffle_items(available, seed="").values()))
        self._scope = scope

    def read_answers(self) -> BlindAnswers:
        return read_blind_answers(self._scope, self._scope.read_log())

    def _lock(self) -> AbstractContextManager[object]:
        return lock_log(self.path)

    def _store_answer(self, answer: Answer) -> None:
        record = BlindLabel(
            reviewer=self.person,
            stage=self._scope.stage,
            case=answer.item.key,
            label=cast(Label, answer.choice),
            id=answer.item.instance_id,
            situation=answer.item.situation_id,
            doubtful=answer.doubtful,
        )
        add_records(self.path, [record])

    def _store_reveal(self, situation_ids: list[str]) -> None:
        record = LabelsShown(reviewer=self.person, stage=self._scope.stage, situations=situation_ids)
        add_records(self.path, [record])


def read_blind_answers(scope: ReviewScope, log: ReviewLog, across_stages: bool = False) -> BlindAnswers:
    """With `across_stages`, labels that were shown at the other stage close a situation too."""
    records = (
        each for each in log.records if each.stage == scope.stage or (across_stages and each.kind != "answer")
    )
    return BlindAnswers(_iter_events(scope, records))


def _iter_events(scope: ReviewScope, records: Iterable[Record]) -> Iterator[Event]:
    """A label outlasts a change to its instance, or else correcting what was missed would raise the score.

    Labels in format 1 do not name their instance, so those are known only by what was shown.
    """
    by_id = {each.instance_id: each for each in scope.blind_items}
    for record in records:
        if not isinstance(record, BlindLabel):
            yield Reveal(person=record.reviewer, at=record.at, situation_ids=tuple(record.situations))
        elif item := by_id.get(record.id or scope.ids_by_key.get(record.case, "")):
            yield Answer(record.reviewer, item, record.label, record.doubtful)
        else:
            yield LapsedAnswer(record.reviewer, record.situation)
