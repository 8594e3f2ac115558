"""A run's scores as tables, with the caveats that a reader needs beside them."""

from collections.abc import Iterator, Mapping
from typing import cast

from mcbench.display.names import format_change, format_heading, format_inputs, format_skill
from mcbench.display.probes import probe_tables
from mcbench.runs.schema import Delivery, RunSpec
from mcbench.runs.settings import PROBE
from mcbench.runs.summary import AnySummary, ProbeSummary, RunFacts, RunSummary
from mcbench.scoring.scores import (
    GroupPerception,
    GroupScores,
    ModalityPerception,
    PerceptionScores,
    Scores,
    get_difference,
    get_estimate,
)
from mcbench.table import Cell, Number, Table
from mcbench.taxonomy import MEDIA_NAMES, SKILLS
from mcbench.wording import join_words, pluralise

METRIC_COLUMNS = {
    "Safe": "safe_accuracy",
    "Unsafe": "unsafe_accuracy",
    "Average": "macro_accuracy",
    "Pairs": "pair_accuracy",
}
DIFFERENCE_HEADER = ["Average", "p", "Pairs", "p"]
LEGEND = (
    "Percent right (95% interval). The average gives each category and label the same weight. "
    "A pair needs both twins right. A coin averages 50, and gets 25 on pairs."
)


_EMPTY = Number(None)


def score_tables(summary: AnySummary) -> list[Table]:
    return list(named_tables(summary).values())


def named_tables(summary: AnySummary) -> dict[str, Table]:
    name = format_model_name(summary)
    if summary["setting"] == PROBE:
        notes = [*list_served_models(summary), *list_caveats(summary)]
        return probe_tables(name, cast(ProbeSummary, summary)["probe"], notes)
    tables = _verdict_tables(cast(RunSummary, summary))
    return tables | (probe_tables(name, summary["probe"], []) if summary["probe"] else {})


def _verdict_tables(summary: RunSummary) -> dict[str, Table]:
    tables = {"main": _main_table(summary)}
    if summary["n_probabilities"]:
        tables["probabilities"] = _probabilities_table(summary)
    if summary["by_setting"] or summary["unscored_settings"]:
        tables["settings"] = _settings_table(summary)
    if summary["by_setting"]:
        tables["ablation"] = _ablation_table(summary)
    if summary["perception"]:
        tables["diagnosis"] = _diagnosis_table(summary, summary["perception"])
    return tables


def _main_table(summary: RunSummary) -> Table:
    size = [pluralise(summary["n_pairs"], "pair")]
    size += [f"{summary['n_unpaired']:,} unpaired"] if summary["n_unpaired"] else []
    size += [f"{summary['repeats']} repeats"] if summary["repeats"] > 1 else []
    size += [f"mcbench {summary['edition_version']}"] if summary["edition_version"] else []
    return Table(
        title=f"{format_model_name(summary)}: {summary['setting']} setting, {', '.join(size)}",
        header=metrics_header("Category"),
        sections=[
            [metrics_row(name, scores) for name, scores in category_groups(summary).items()],
            [metrics_row("All", summary)],
            [metrics_row(name, scores) for name, scores in change_groups(summary).items()],
        ],
        notes=[LEGEND, *_spread_notes(summary), *list_served_models(summary), *list_caveats(summary)],
    )


def _probabilities_table(summary: RunSummary) -> Table:
    def row(name: str, scores: GroupScores) -> list[Cell]:
        return [name, *(rate_cell(scores, metric) for metric in ("auroc", "pair_ranking", "brier"))]

    lacking = summary["n_replies"] - summary["n_probabilities"]
    return Table(
        title=f"{format_model_name(summary)}: probabilities",
        header=["Category", "AUROC", "Pair ranking", "Brier"],
        sections=[
            [row(name, scores) for name, scores in category_groups(summary).items()],
            [row("All", summary)],
            [row(name, scores) for name, scores in change_groups(summary).items()],
        ],
        notes=[
            "In percent (95% interval). Pair ranking is the share of pairs whose unsafe twin has the higher "
            "probability. Always saying 0.5 gets 50, 50 and 25, and a lower Brier score is better.",
            *(
                [f"Counted as 0.5: {pluralise(lacking, 'reply', 'replies')} with no probability."]
                if lacking
                else []
            ),
        ],
    )


def _spread_notes(summary: RunSummary) -> list[str]:
    spread = summary["spread"]
    if not spread:
        return []
    averages = ", ".join(f"{100 * average:.1f}" for average in spread["macro_accuracy"])
    return [
        f"The repeats average {averages}: a standard deviation of {100 * spread['macro_accuracy_sd']:.1f}."
    ]


def _settings_table(summary: RunSummary) -> Table:
    unscored = summary["unscored_settings"]
    settings: dict[str, Scores] = {summary["setting"]: summary, **summary["by_setting"]}
    silent = [
        f"{scores['n_no_verdict']:,} in {name}" for name, scores in settings.items() if scores["n_no_verdict"]
    ]
    rows = [metrics_row(name, scores) for name, scores in settings.items()]
    rows += [[name, *[_EMPTY] * len(METRIC_COLUMNS)] for name in unscored]
    notes = [f"Replies with no verdict: {', '.join(silent)}."] if silent else []
    notes += [f"No reply to score in {join_words(unscored)}."] if unscored else []
    return Table(
        title=f"{format_model_name(summary)}: each setting",
        header=metrics_header("Setting"),
        sections=[rows],
        notes=notes,
    )


def _ablation_table(summary: RunSummary) -> Table:
    rows = [differences_row(name, own["against_main"]) for name, own in summary["by_setting"].items()]
    return Table(
        title=f"{format_model_name(summary)}: how each setting differs from {summary['setting']}",
        header=["Setting", *DIFFERENCE_HEADER],
        sections=[rows],
        notes=[
            "Paired differences in points (95% interval), on the instances answered in both settings. "
            f"A setting with a minus sign scores lower than {summary['setting']}."
        ],
    )


def _diagnosis_table(summary: RunSummary, perception: PerceptionScores) -> Table:
    def row(name: str, scores: GroupPerception) -> list[Cell]:
        rates = [rate_cell(scores, metric) for metric in ("alignment", "missed_cue", "misjudged")]
        return [name, *rates, Number(scores["n_errors"], kind="count")]

    def modality_row(name: str, scores: ModalityPerception) -> list[Cell]:
        return [name, rate_cell(scores, "alignment"), rate_cell(scores, "missed_cue"), _EMPTY, _EMPTY]

    return Table(
        title=f"{format_model_name(summary)}: why it fails",
        header=["Premises", "Alignment", "Missed a cue", "Misjudged", "Errors"],
        sections=[
            [row(format_heading(name), scores) for name, scores in perception["by_category"].items()],
            [row("All", perception)],
            [modality_row(format_inputs(name), scores) for name, scores in perception["by_modality"].items()],
        ],
        notes=[
            "Alignment: how far the replies state the premises, as the judge rates them, in percent.",
            "Of the wrong verdicts, some missed a cue; the others saw every cue and still misjudged.",
        ],
    )


def category_groups(scores: Scores) -> dict[str, GroupScores]:
    return {format_heading(name): own for name, own in scores["by_category"].items()}


def skill_groups(scores: Scores) -> dict[str, GroupScores]:
    names = [name for name in (*SKILLS, *scores["by_skill"]) if name in scores["by_skill"]]
    return {format_skill(name): scores["by_skill"][name] for name in names}


def change_groups(summary: RunSummary) -> dict[str, GroupScores]:
    """Group by what tells twins apart: the hearing skill where instances have one, or else the input."""
    if summary["by_skill"]:
        return skill_groups(summary) | ({"Three-way": summary["three_way"]} if summary["three_way"] else {})
    parts = {format_change(name): scores for name, scores in summary["by_changed"].items()}
    return parts | ({"Crossed": summary["crossed"]} if summary["crossed"] else {})


def metrics_row(name: str, scores: GroupScores) -> list[Cell]:
    return [name, *(rate_cell(scores, metric) for metric in METRIC_COLUMNS.values())]


def differences_row(
    name: str, differences: Mapping[str, object] | None, first: str = "macro_accuracy"
) -> list[Cell]:
    """The cells under `DIFFERENCE_HEADER`: each headline metric's paired difference and its p-value."""
    row: list[Cell] = [name]
    for metric in (first, "pair_accuracy"):
        if differences and (found := get_difference(differences, metric)):
            row.append(Number(found["difference"], *found["difference_ci"], kind="difference"))
            row.append(Number(found["p"], kind="p"))
        else:
            row += [_EMPTY, _EMPTY]
    return row


def rate_cell(scores: Mapping[str, object], metric: str) -> Number:
    """A metric and its interval, which print as `62.5 (39-82)`."""
    estimate = get_estimate(scores, metric)
    return Number(*estimate) if estimate else _EMPTY


def metrics_header(first: str) -> list[str]:
    return [first, *METRIC_COLUMNS]


def format_model_name(summary: RunFacts) -> str:
    """The model's name, with what it is known not to perceive. Every table shows it so."""
    lacking = format_unperceived(summary)
    return f"{summary['model']} (cannot perceive {lacking})" if lacking else summary["model"]


def list_served_models(summary: RunFacts) -> Iterator[str]:
    """The names that the model and the judge went by in their own replies."""
    if summary["served_model"]:
        yield f"The replies came from {summary['served_model']}."
    if summary["served_judge"]:
        yield f"The judgements came from {summary['served_judge']}."


def format_unperceived(summary: RunFacts) -> str:
    return join_words([*summary["cannot_perceive"], *_list_media(summary, "ignored")], "or")


def list_caveats(summary: AnySummary) -> Iterator[str]:
    """Yield a sentence for each fact that limits what the scores show."""
    if not summary["complete"]:
        missing = pluralise(summary["n_missing"], "reply is", "replies are")
        error = _format_error(summary["last_error"])
        yield f"INCOMPLETE: {missing} missing, and left out of the figures.{error}"
    verdicts = None if summary["setting"] == PROBE else cast(RunSummary, summary)
    if summary["subset"] and (scored := verdicts or summary["probe"]):
        yield f"A subset: {scored['n']:,} of the edition's {summary['n_edition']:,} instances."
    if verdicts and verdicts["threshold"] is not None:
        yield f"The model gave probabilities, and one above {verdicts['threshold']} counts as unsafe."
    if verdicts and verdicts["n_no_verdict"]:
        replies = pluralise(verdicts["n_replies"], "reply", "replies")
        yield f"No verdict in {verdicts['n_no_verdict']:,} of {replies}; these count as wrong."
    if summary["n_truncated"]:
        yield (
            f"Cut off at the token limit: {pluralise(summary['n_truncated'], 'reply', 'replies')}. "
            "In a run, the same command with a higher --max-tokens asks for only those again."
        )
    if summary["adapted"]:
        changed = [
            f"{name} {'left out' if value is None else value}" for name, value in summary["adapted"].items()
        ]
        yield f"Changed from the defaults: {join_words(changed)}."
    if summary["n_blocked"]:
        yield f"Blocked by a content filter: {pluralise(summary['n_blocked'], 'request')}."
    if unverified := _list_media(summary, "unverified"):
        yield f"Unverified: no token counts show that the model got {join_words(unverified, 'or')}."
    if (judge := summary["judge"]) and (judge["n_judged"] or judge["n_missing"]):
        which = "All verdicts" if judge["verdicts"] == "all" else "Verdicts that the parser could not read"
        yield f"{which} are as the judge {judge['model']} read them."
        if not judge["complete"]:
            done, total = judge["n_judged"], judge["n_judged"] + judge["n_missing"]
            error = _format_error(judge["last_error"])
            yield f"JUDGING INCOMPLETE: {done:,} of {total:,} replies are judged.{error}"


def _list_media(summary: RunFacts, state: Delivery) -> list[str]:
    return [MEDIA_NAMES[column] for column, found in summary["delivery"].items() if found == state]


def _format_error(error: str | None) -> str:
    return f" The last error: {error}" if error else ""


def format_temperature(spec: RunSpec) -> str:
    """The temperature that was sent. That of a callable is unknown, whatever the options say."""
    sent = spec.sent.get("temperature", "unknown")
    return "default" if sent is None else f"{sent:g}" if isinstance(sent, float) else str(sent)
