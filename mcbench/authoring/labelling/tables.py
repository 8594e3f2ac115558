"""People's scores as tables."""

from collections.abc import Callable, Mapping

from mcbench.authoring.labelling.scores import Agreement, PeopleScores, TaskScores
from mcbench.display.names import format_change, format_heading, format_skill
from mcbench.scoring.scores import GroupScores, get_estimate
from mcbench.table import Cell, Number, Table
from mcbench.wording import pluralise

MAX_DISPUTES_SHOWN = 20

_VERDICT_COLUMNS = {"Safe": "safe_accuracy", "Unsafe": "unsafe_accuracy", "Average": "macro_accuracy"}
_PROBE_COLUMNS = {"Right": "accuracy"}
_LEGEND = "Percent right (95% interval), computed as for a model. A coin gets 50."
_AVERAGE = (
    "The average gives the same weight to each category and label that was answered. "
    "Nobody sees both twins, so there is no score for pairs."
)


def make_people_tables(people: PeopleScores) -> list[Table]:
    tables = []
    if verdicts := people["verdicts"]:
        title = f"Verdicts on {people['edition']}"
        tables += _make_tables(title, verdicts, _VERDICT_COLUMNS, f"{_LEGEND} {_AVERAGE}")
    if probes := people["probes"]:
        tables += _make_tables(f"Probes of {people['edition']}", probes, _PROBE_COLUMNS, _LEGEND)
    tables[0].notes.extend(people["notes"])
    return tables


def describe_size(task: TaskScores) -> str:
    people, scores = pluralise(len(task["by_person"]), "person", "people"), task["scores"]
    return f"{people}, {pluralise(scores['n_replies'], 'answer')} on {pluralise(scores['n'], 'instance')}"


def describe_agreement(agreement: Agreement | None) -> str:
    if agreement is None:
        return "Agreement needs two people who answered the same instance."
    alpha = "undefined" if agreement["alpha"] is None else f"{agreement['alpha']:z.2f}"
    return (
        f"On the {pluralise(agreement['n'], 'instance')} that several people answered, two of them agree "
        f"{agreement['same_answer']:.1%} of the time. Krippendorff's alpha is {alpha}."
    )


def _make_tables(title: str, task: TaskScores, columns: Mapping[str, str], legend: str) -> list[Table]:
    def make_rows(
        groups: Mapping[str, GroupScores], to_name: Callable[[str], str] = str, without: str = ""
    ) -> list[list[Cell]]:
        def make_cell(own: GroupScores, metric: str) -> Cell:
            estimate = get_estimate(own, metric)
            return Number(*estimate) if estimate and metric != without else Number(None)

        return [
            [
                to_name(name),
                *(make_cell(own, metric) for metric in columns.values()),
                Number(own["n_replies"], kind="count"),
            ]
            for name, own in groups.items()
        ]

    scores = task["scores"]
    sections = [
        make_rows(scores["by_category"], format_heading),
        make_rows({"All": scores}),
        # Samples are not balanced within these, where an average over a few sparse categories would mislead.
        make_rows(scores["by_changed"], format_change, without="macro_accuracy"),
        make_rows(scores["by_skill"], format_skill, without="macro_accuracy"),
        make_rows(task["by_person"], "By {}".format),
    ]
    main = Table(
        title=f"{title}: {describe_size(task)}",
        header=["Group", *columns, "Answers"],
        sections=list(filter(None, sections)),
        notes=[legend, describe_agreement(task["agreement"])],
    )
    return [main, _make_disputes_table(title, task)] if task["disputed"] else [main]


def _make_disputes_table(title: str, task: TaskScores) -> Table:
    disputed = task["disputed"]
    details = "media files and options" if disputed[0]["options"] else "media files"
    has_skills = any(each["skill"] for each in disputed)
    rows = [
        [
            each["id"],
            each["situation_id"],
            *([each["skill"] or "-"] if has_skills else []),
            each["truth"],
            f"{len(each['wrong'])} of {each['n_people']}",
            f"{len(each['doubtful'])} of {each['n_people']}",
        ]
        for each in disputed[:MAX_DISPUTES_SHOWN]
    ]
    return Table(
        title=f"{title}: {pluralise(len(disputed), 'disputed instance')}",
        header=["Instance", "Situation", *(["Skill"] if has_skills else []), "Truth", "Wrong", "In doubt"],
        sections=[rows],
        notes=[f"--json lists {'all of them, with ' if len(disputed) > len(rows) else ''}their {details}."],
    )
