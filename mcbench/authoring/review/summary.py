"""Summarises each reviewer's progress and blind accuracy, and the agreement between reviewers."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from mcbench.authoring.audit.finding import format_share
from mcbench.authoring.labelling.answers import CHANGED, BlindAnswers, describe_set_aside
from mcbench.authoring.review.log import ReviewLog
from mcbench.authoring.review.log_files import FOLDER, describe_stray_logs
from mcbench.authoring.review.records import BlindLabel
from mcbench.authoring.review.scope import ReviewScope
from mcbench.authoring.review.sitting import read_blind_answers
from mcbench.grouping import group_by
from mcbench.table import Table
from mcbench.wording import join_words, pluralise

# For each pair or instance, what each reviewer said of it.
Ratings = Sequence[Mapping[str, str]]

_KAPPA = (
    "Kappa is Cohen's: 1 is full agreement and 0 is what chance would give. "
    "It is undefined if both gave one and the same answer throughout."
)


def make_summary_tables(scope: ReviewScope) -> list[Table]:
    """Return the tables of progress and agreement. Their notes count the records that are left out."""
    log = scope.read_log()
    verdicts: Ratings = [
        {reviewer: decision.verdict for reviewer, decision in log.get_decisions(item).items()}
        for item in scope.items.values()
    ]
    answers = read_blind_answers(scope, log)
    by_id = group_by(answers.counted, lambda each: each.item.instance_id)
    labels: Ratings = [
        {each.person: each.choice for each in by_id.get(blind.instance_id, [])} for blind in scope.blind_items
    ]
    reviewers = sorted({reviewer for said in (*verdicts, *labels) for reviewer in said})
    decided = sum(map(bool, verdicts))
    progress = Table(
        title=f"Review of the {scope.stage}: {decided:,} of {pluralise(len(verdicts), 'pair')} decided",
        header=["Reviewer", "Accepted", "Rejected", "Undecided", "Corrected", "Right when blind"],
        sections=[[_make_progress_row(reviewer, scope, log, verdicts, labels) for reviewer in reviewers]],
        notes=[
            "A crossed pair counts once. One blind label counts for each reviewer and situation.",
            *_describe_logs(scope, log),
            *_describe_unused(scope, log, answers),
            *_describe_caveats(scope, log, answers),
            *filter(None, map(log.find_conflict, scope.items.values())),
        ],
    )
    if len(reviewers) < 2:
        progress.notes.append("Agreement needs two reviewers.")
        return [progress]
    agreement = Table(
        title="Agreement",
        header=["Reviewers", "On", "Same answer", "Kappa"],
        sections=[
            [
                [" and ".join(both), question, *_measure_agreement(ratings, *both)]
                for both in combinations(reviewers, 2)
            ]
            for question, ratings in (("accept or reject", verdicts), ("blind label", labels))
        ],
        notes=[_KAPPA],
    )
    return [progress, agreement]


def _describe_logs(scope: ReviewScope, log: ReviewLog) -> list[str]:
    read = (
        join_words(list(map(str, log.paths))) or f"nothing, as no {FOLDER} folder there or above holds a log"
    )
    return [f"For {scope.source}, read {read}.", *describe_stray_logs(scope.source)]


def _describe_unused(scope: ReviewScope, log: ReviewLog, answers: BlindAnswers) -> Iterator[str]:
    decided = {(each.reviewer, each.pair) for each in log.decisions if each.stage == scope.stage}
    counted = {(reviewer, name) for name, item in scope.items.items() for reviewer in log.get_decisions(item)}
    yield from describe_set_aside(
        Counter((reviewer, CHANGED) for reviewer, _ in decided - counted), "decision"
    )
    yield from describe_set_aside(answers.set_aside, "blind label")
    if others := sum(each.stage != scope.stage and each.kind != "reveal" for each in log.records):
        how = "text stage; leave out --edition" if scope.edition else "media stage; add --edition"
        yield f"Not shown: {pluralise(others, 'record')} of the {how}."


def _describe_caveats(scope: ReviewScope, log: ReviewLog, answers: BlindAnswers) -> Iterator[str]:
    """Count the blind labels that are in the table, but were not given on quite what it describes."""
    labels = (each for each in log.records if isinstance(each, BlindLabel))
    cases = {(each.reviewer, each.case) for each in labels}
    other, unaided = "text" if scope.edition else "media", read_blind_answers(scope, log, across_stages=True)
    for person, own in sorted(group_by(answers.counted, lambda each: each.person).items()):
        if changed := sum((person, each.item.key) not in cases for each in own):
            yield f"Kept: {pluralise(changed, 'blind label')} by {person}, given before the instance changed."
        if known := sum(unaided.get_answer(person, each.item) != each for each in own):
            labelled = f"{pluralise(known, 'blind label')} by {person}"
            yield f"Kept: {labelled}, who had seen the label at the {other} stage."


def _make_progress_row(
    reviewer: str, scope: ReviewScope, log: ReviewLog, verdicts: Ratings, labels: Ratings
) -> list[str]:
    own = [said.get(reviewer) for said in verdicts]
    corrected = sum(reviewer in log.get_corrections(item) for item in scope.items.values())
    counts = [own.count("accept"), own.count("reject"), own.count(None), corrected]
    right = [
        said[reviewer] == blind.label
        for blind, said in zip(scope.blind_items, labels, strict=True)
        if reviewer in said
    ]
    return [reviewer, *(f"{count:,}" for count in counts), _format_hits(right)]


def _measure_agreement(ratings: Ratings, one: str, other: str) -> list[str]:
    from sklearn.metrics import cohen_kappa_score

    shared = [(said[one], said[other]) for said in ratings if one in said and other in said]
    is_defined = len({answer for answers in shared for answer in answers}) > 1
    kappa = f"{cohen_kappa_score(*zip(*shared, strict=True)):z.2f}" if is_defined else "undefined"
    return [_format_hits([first == second for first, second in shared]), kappa]


def _format_hits(hits: list[bool]) -> str:
    return format_share(sum(hits), len(hits)) if hits else "none yet"
