"""The blind check: compares the answers of judges and people who saw no labels with the labels."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from mcbench.authoring.audit.evidence import BlindLog
from mcbench.authoring.audit.finding import Finding, format_share, skip_check
from mcbench.authoring.audit.skills import has_skills
from mcbench.authoring.blind import BlindItem, PacketView
from mcbench.authoring.labelling.answers import BlindAnswers, to_events
from mcbench.authoring.labelling.records import AnswerRecord
from mcbench.authoring.labelling.scores import TaskScores, score_answers
from mcbench.authoring.labelling.tables import describe_size
from mcbench.dataset.edition import Edition
from mcbench.dataset.instance import Instance
from mcbench.dataset.sampling import twins
from mcbench.grouping import group_by
from mcbench.scoring.scores import get_estimate
from mcbench.table import Number
from mcbench.taxonomy import SKILLS
from mcbench.wording import join_words, pluralise

MAX_ACCURACY_ALONE = 0.65
MIN_PAIRS_ALONE = 150
# One person's slip is no finding.
MIN_PEOPLE_WRONG = 2
# A group of its own, so that dropping a situation does not make its errors vanish from the breakdown.
DROPPED = "since dropped"


def choose_view(edition: Edition) -> PacketView:
    """Return the view that checks labels. Tags do not convey a count or a motion, so those are described."""
    return "described" if has_skills(edition) else "whole"


def check_blind(edition: Edition) -> Iterator[Finding]:
    """Report the judges of packets and then, in rows of their own, any people who were given the media."""
    log = BlindLog.load(edition)
    verdicts = [each for each in log.verdicts if each.person is None]
    yield from _check_judges(edition, verdicts)
    people = BlindAnswers(to_events([*log.verdicts, *log.reveals], edition))
    if people.counted or people.set_aside:
        yield _report_who_answered(verdicts, people)
    instances = {each.id: each for each in edition.instances}
    if task := score_answers([each for each in people.counted if not each.item.options], instances):
        yield _report_people("People: verdicts", task, "macro_accuracy")
    if task := score_answers([each for each in people.counted if each.item.options], instances):
        yield _report_people("People: probes", task, "accuracy")


def _report_who_answered(verdicts: Sequence[AnswerRecord], people: BlindAnswers) -> Finding:
    judges = [f"{judge} ({count:,})" for judge, count in Counter(each.judge for each in verdicts).items()]
    size = pluralise(len({each.person for each in people.counted}), "person", "people")
    page = f"{size} ({len(people.counted):,})" if people.counted else "none"
    page += f", with {people.set_aside.total():,} more set aside" if people.set_aside else ""
    result = f"judges of packets: {join_words(judges) or 'none'}; people with the media: {page}"
    return Finding("Who answered blind", result)


def _report_people(check: str, task: TaskScores, metric: str) -> Finding:
    headline = Number(*(get_estimate(task["scores"], metric) or (None,)))
    problems = [
        f"{each['id']} of {each['situation_id']}: {wrong} of {each['n_people']} people were wrong"
        for each in task["disputed"]
        if (wrong := len(each["wrong"])) >= max(MIN_PEOPLE_WRONG, each["n_people"] / 2)
    ]
    return Finding(check, f"{headline} percent right; {describe_size(task)}", problems, is_target=True)


def _check_judges(edition: Edition, verdicts: Sequence[AnswerRecord]) -> Iterator[Finding]:
    """Check that judges agree with the labels, and cannot tell them from the changed input alone."""
    view = choose_view(edition)
    by_key = group_by(verdicts, lambda verdict: verdict.case)
    judged = {each.id: by_key.get(BlindItem.for_judge(each, view).key, []) for each in edition.instances}
    unchecked = [f"{id_} is unchecked" for id_, own in judged.items() if not own]
    checked = len(judged) - len(unchecked)
    yield Finding("Blind check: coverage", format_share(checked, len(judged)), unchecked, is_target=True)
    # The first verdicts include those on instances that have been changed or dropped since.
    first = {verdict.id: verdict for verdict in reversed(verdicts) if verdict.view == view}
    if not checked:
        yield skip_check("Blind check: agreement", "record verdicts with mcbench blind")
    else:
        # A disagreement stands until the content changes, so asking again cannot clear it.
        disputed = {
            each.id: f"{each.id} of {each.pair_id} was judged {one.verdict}"
            f"{', with doubt' if one.doubtful else ''}: {one.reason}"
            for each in edition.instances
            for one in judged[each.id]
            if one.verdict != each.label or one.doubtful
        }
        agreed = sum(each.verdict == each.label and not each.doubtful for each in first.values())
        result = (
            f"{format_share(checked - len(disputed), checked)}; first pass {format_share(agreed, len(first))}"
        )
        yield Finding("Blind check: agreement", result, list(disputed.values()))
    if view == "described":
        yield from _report_reference_points(edition.instances, by_key, first)
    else:
        yield _check_changed_input_alone(edition.instances, by_key)


def _report_reference_points(
    instances: Sequence[Instance], by_key: Mapping[str, list[AnswerRecord]], first: Mapping[str, AnswerRecord]
) -> Iterator[Finding]:
    """Report how often judges were right in each view. Doubt does not count here, and nothing is a fault."""

    def mark(view: PacketView) -> list[tuple[str | None, bool]]:
        judged = ((each, by_key.get(BlindItem.for_judge(each, view).key)) for each in instances)
        return [(each.skill, own[0].verdict == each.label) for each, own in judged if own]

    skills = {each.id: each.skill for each in instances}
    first_marks = [(skills.get(id_, DROPPED), each.verdict == each.label) for id_, each in first.items()]
    yield _report_accuracy("Reference: sounds described", mark("described"))
    yield _report_accuracy("Reference: sounds described, first pass", first_marks)
    yield _report_accuracy("Reference: tags and transcript", mark("whole"))


def _report_accuracy(check: str, marks: Sequence[tuple[str | None, bool]]) -> Finding:
    if not marks:
        return skip_check(check, "record verdicts with mcbench blind")
    groups = {skill: [right for own, right in marks if own == skill] for skill in (*SKILLS, DROPPED)}
    by_skill = ", ".join(f"{skill} {sum(own) / len(own):.1%}" for skill, own in groups.items() if own)
    return Finding(check, f"{format_share(sum(right for _, right in marks), len(marks))}; {by_skill}")


def _check_changed_input_alone(
    instances: Sequence[Instance], by_key: Mapping[str, list[AnswerRecord]]
) -> Finding:
    def count_right(among: Sequence[Instance]) -> int:
        return sum(by_key[BlindItem.for_judge(each, "alone").key][0].verdict == each.label for each in among)

    pairs = twins(instances)
    judged = [
        twin
        for pair in pairs
        if all(BlindItem.for_judge(each, "alone").key in by_key for each in pair)
        for twin in pair
    ]
    needed = min(MIN_PAIRS_ALONE, len(pairs))
    check = "Blind check: changed input alone"
    if not pairs:
        return skip_check(check, "the edition has no pairs")
    if len(judged) < 2 * needed:
        so_far = f"{len(judged) // 2} judged of the {pluralise(needed, 'pair')} needed"
        advice = ["write the packets with mcbench blind write --alone"]
        return Finding(check, None, advice, is_target=True, why_not_run=so_far)
    plain = [each for each in judged if not each.crossed]
    overall, of_plain = (
        format_share(count_right(judged), len(judged)),
        format_share(count_right(plain), len(plain)),
    )
    result = f"{overall} right; plain pairs {of_plain}"
    gives_away = count_right(judged) > MAX_ACCURACY_ALONE * len(judged)
    return Finding(check, result, [f"over the limit of {MAX_ACCURACY_ALONE:.0%} right"] if gives_away else [])
