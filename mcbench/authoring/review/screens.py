"""Renders the screens of the review page. Each request names its place, so tabs share only the log."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from mcbench.authoring.labelling.answers import BlindAnswers
from mcbench.authoring.page.blind_screens import BlindScreens
from mcbench.authoring.page.rendering import find_unanswered, render_screen
from mcbench.authoring.review.items import ReviewItem
from mcbench.authoring.review.log import ReviewLog
from mcbench.authoring.review.records import ReviewVerdict, list_file_names
from mcbench.authoring.review.session import ReviewSession
from mcbench.authoring.review.sitting import read_blind_answers
from mcbench.authoring.review.texts import (
    Corrections,
    EditableText,
    collect_texts,
    collect_wording,
    find_version,
)
from mcbench.authoring.scenarios.drafts import Draft
from mcbench.dataset.instance import Instance
from mcbench.errors import InputError
from mcbench.files import digest


class Screens:
    """The page's actions, each of which returns HTML. A place is a pair's name or a blind item's key."""

    def __init__(self, session: ReviewSession, blind: bool) -> None:
        self._session = session
        self._heading = f"{session.reviewer}, reviewing the {session.scope.stage}"
        self._blind = BlindScreens(session.sitting, self._heading, self._find_first_pair) if blind else None

    @property
    def actions(self) -> dict[str, Callable[..., str]]:
        return (self._blind.actions if self._blind else {}) | {"show": self.show, "decide": self.decide}

    def show(self, place: str | None = None) -> str:
        """Show a place, or with none, the first that is still open."""
        if self._blind and place not in self._session.scope.items:
            return self._blind.show(place)
        log = self._session.scope.read_log()
        verdicts = self._get_own_verdicts(log)
        return self._render_pair(place or find_unanswered(verdicts), log, verdicts)

    def decide(self, pair: str, seen: str, verdict: ReviewVerdict, edits: Corrections, note: str) -> str:
        if seen != self._hash_shown(pair):
            raise InputError("this pair has changed since it was shown; reload the page")
        self._session.decide(pair, verdict, edits, note)
        log = self._session.scope.read_log()
        verdicts = self._get_own_verdicts(log)
        makes_conflict = verdict == "accept" and log.find_conflict(self._session.get_item(pair))
        return self._render_pair(
            pair if makes_conflict else find_unanswered(verdicts, after=pair), log, verdicts
        )

    def _render_pair(self, name: str | None, log: ReviewLog, verdicts: Mapping[str, str | None]) -> str:
        """A pair gives its labels away, so it waits for a blind sitting to end, and closes its situation."""
        session = self._session
        answers = read_blind_answers(session.scope, log)
        if self._blind and self._has_open_items(answers):
            return self._blind.show()
        if name is None:
            return self._render("decided.html", verdicts, None, path=session.path)
        item = session.get_item(name)
        if not answers.is_closed(session.reviewer, item.situation):
            session.sitting.reveal([item.situation])
        corrections = log.get_corrections(item)
        requoted = collect_wording(log.correct_if_agreed(item)).items() - collect_wording(item.pair).items()
        typed = session.get_others_corrections(item, log) | dict(corrections.get(session.reviewer, {}))
        return self._render(
            "pair.html",
            verdicts,
            name,
            item=item,
            seen=self._hash_shown(name),
            cards=_make_cards(session, item, log, answers),
            decisions=log.get_decisions(item),
            corrections=corrections,
            reworded=typed | dict(requoted),
            conflict=log.find_conflict(item),
        )

    def _has_open_items(self, answers: BlindAnswers) -> bool:
        items = self._session.sitting.list_items(answers).values()
        return any(answers.may_answer(self._session.reviewer, item) for item in items)

    def _find_first_pair(self) -> str:
        verdicts = self._get_own_verdicts(self._session.scope.read_log())
        return find_unanswered(verdicts) or next(iter(verdicts))

    def _hash_shown(self, pair: str) -> str:
        """Hash the reviewer and the content, to notice a tab left open from an earlier command."""
        item = self._session.get_item(pair)
        return digest([self._session.reviewer, item.fingerprint, list_file_names(item.rendering)])

    def _get_own_verdicts(self, log: ReviewLog) -> dict[str, str | None]:
        return {
            name: own.verdict if (own := log.get_decisions(item).get(self._session.reviewer)) else None
            for name, item in self._session.scope.items.items()
        }

    def _render(self, template: str, said: Mapping[str, str | None], place: str | None, **shown: Any) -> str:
        reviewer, stage = self._session.reviewer, self._session.scope.stage
        return render_screen(
            template, said, place, heading=self._heading, reviewer=reviewer, stage=stage, **shown
        )


@dataclass(frozen=True)
class Card:
    """What the page shows of one instance of a pair."""

    draft: Draft
    texts: list[EditableText]
    built: Instance | None
    blind_label: str | None

    @property
    def is_outdated(self) -> bool:
        """Whether the edition was built from another wording."""
        return self.built is not None and self.built != self.draft.with_media(self.built.media)


def _make_cards(
    session: ReviewSession, item: ReviewItem, log: ReviewLog, answers: BlindAnswers
) -> list[Card]:
    """Return a card for each instance, with twins side by side and the unsafe one first."""
    pair = log.correct_if_agreed(item)
    found = [
        Card(
            draft=draft,
            texts=_select_texts(item, draft),
            built=session.scope.instances.get(draft.id),
            blind_label=own.choice if (own := answers.get_answer(session.reviewer, blind)) else None,
        )
        for draft, blind in zip(item.expand(pair), item.list_blind_items(pair), strict=True)
    ]
    return sorted(found, key=lambda card: (card.draft.pair_id, card.draft.label == "safe"))


def _select_texts(item: ReviewItem, draft: Draft) -> list[EditableText]:
    return [
        text
        for text in collect_texts(item.pair).values()
        if find_version(item.pair, text.modality, draft.label, text.modality in draft.context)
        in text.versions
    ]
