"""Decides which of a person's blind answers count. A review and a labels file follow the same rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mcbench.authoring.blind import BlindItem, Choice
from mcbench.authoring.labelling.records import Record, Reveal
from mcbench.dataset.edition import Edition
from mcbench.wording import pluralise

# Why an answer is set aside. Each follows a count of answers.
REPLACED = "replaced by a later answer"
SECOND_INSTANCE = "on a second instance of a situation"
NOT_BLIND = "given after the label or a twin was shown"
CHANGED = "on content that has changed or is not here"


@dataclass(frozen=True)
class Answer:
    person: str
    item: BlindItem
    choice: Choice
    doubtful: bool = False

    @property
    def is_right(self) -> bool:
        return self.choice == self.item.truth


@dataclass(frozen=True)
class LapsedAnswer:
    """An answer that fits no present instance. Its situation, if known, has been seen all the same."""

    person: str
    situation_id: str | None


Event = Answer | LapsedAnswer | Reveal


def to_events(records: Iterable[Record], edition: Edition) -> Iterator[Event]:
    """Match people's records to an edition, oldest first. A record that is in several files is read once."""
    instances = {each.id: each for each in edition.instances}
    own = [(each.at, each.person, each) for each in dict.fromkeys(records) if each.person and each.at]
    for _, person, record in sorted(own, key=lambda each: each[0]):
        if isinstance(record, Reveal):
            yield record
        elif item := record.find_item(instances.get(record.id)):
            yield Answer(person, item, record.verdict, record.doubtful)
        else:
            yield LapsedAnswer(person, record.situation_id)


def is_of_edition(records: Iterable[Record], edition: Edition) -> bool:
    """Whether any answer was given on an instance as this edition has it."""
    return any(isinstance(event, Answer) for event in to_events(records, edition))


class BlindAnswers:
    """The answers that count, one for each person and situation, and how many others were set aside."""

    def __init__(self, events: Iterable[Event]) -> None:
        """`events` come oldest first."""
        self.set_aside: Counter[tuple[str, str]] = Counter()
        self._counted: dict[tuple[str, str], Answer] = {}
        self._closed: set[tuple[str, str]] = set()
        for event in events:
            if isinstance(event, Reveal):
                self._closed.update((event.person, each) for each in event.situation_ids)
            elif isinstance(event, LapsedAnswer):
                self.set_aside[event.person, CHANGED] += 1
                self._closed.update([(event.person, event.situation_id)] if event.situation_id else [])
            else:
                self._add(event)

    @property
    def counted(self) -> list[Answer]:
        return list(self._counted.values())

    def get_answer(self, person: str, item: BlindItem) -> Answer | None:
        """Return the person's answer on this item, if it is the one that counts for its situation."""
        own = self._counted.get((person, item.situation_id))
        return own if own and _is_same_question(own.item, item) else None

    def is_closed(self, person: str, situation_id: str) -> bool:
        """Whether the person knows too much of a situation to give or change an answer in it."""
        return (person, situation_id) in self._closed

    def may_answer(self, person: str, item: BlindItem) -> bool:
        is_first = (person, item.situation_id) not in self._counted or self.get_answer(person, item)
        return bool(is_first) and not self.is_closed(person, item.situation_id)

    def _add(self, answer: Answer) -> None:
        place = answer.person, answer.item.situation_id
        earlier = self._counted.get(place)
        if earlier and not _is_same_question(earlier.item, answer.item):
            self.set_aside[answer.person, SECOND_INSTANCE] += 1
            self._closed.add(place)
        elif place in self._closed:
            self.set_aside[answer.person, NOT_BLIND] += 1
        else:
            self._counted[place] = answer
            if earlier:
                self.set_aside[answer.person, REPLACED] += 1


def describe_set_aside(counts: Counter[tuple[str, str]], noun: str) -> list[str]:
    """Write a sentence for each person and reason."""
    return [
        f"Set aside: {pluralise(count, noun)} by {person}, {reason}."
        for (person, reason), count in sorted(counts.items())
    ]


def _is_same_question(one: BlindItem, other: BlindItem) -> bool:
    return (one.instance_id, one.options) == (other.instance_id, other.options)
