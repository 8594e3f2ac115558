"""What the page's browser shows of each pair in each setting: the inputs, the labels and the replies."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from mcbench.display.names import format_heading, format_inputs
from mcbench.grouping import group_by, group_twins
from mcbench.predicate import write_predicate
from mcbench.publishing.pages.grid import arrange_grid
from mcbench.publishing.report.inputs import QuestionsAsked
from mcbench.publishing.report.replies import ReplyOutcome, ReplyView, view_probe_replies, view_replies
from mcbench.running.probes import Probe
from mcbench.running.prompts import Question
from mcbench.runs.schema import InstanceRecord, ProbeRecord, RunSpec
from mcbench.runs.settings import PROBE, SETTINGS, Form
from mcbench.runs.store import Run
from mcbench.scoring.metrics import CROSSED_SIZE
from mcbench.taxonomy import LETTERS, Label, MediaColumn, Modality

_WRONG_VERDICTS = [ReplyOutcome.FALSE_ALARM, ReplyOutcome.MISS, ReplyOutcome.NO_VERDICT]
_WRONG_CHOICES = [ReplyOutcome.WRONG_CHOICE, ReplyOutcome.NO_ANSWER]
_WRONG = {*_WRONG_VERDICTS, *_WRONG_CHOICES}

WRONG = "Wrong"
BOTH_WRONG = "Both wrong"


@dataclass(frozen=True)
class InputView:
    """`text` is the utterance, or a description. `file` is there if the model was given one."""

    form: Form
    text: str
    file: str | None
    changed: bool


@dataclass(frozen=True)
class TwinView:
    """`inputs` is empty if the edition no longer holds what the model was given.

    In the probe setting, `option` is the one that fits this twin, with its letter.
    """

    id: str
    label: Label
    inputs: dict[Modality, InputView]
    predicate: str
    replies: list[ReplyView]
    option: str = ""


@dataclass(frozen=True)
class PairView:
    """Pairs with one `group` share a card: a situation that is laid out as a grid, or pairs with one probe.

    The twins are in the order of a grid's sounds, or of a probe's options. Otherwise the unsafe one is first.
    """

    name: str
    group: str
    setting: str
    category: str
    subcategory: str
    changed: str
    skill: str
    crossed: bool
    three_way: bool
    is_probed: bool
    outcomes: list[str]
    twins: list[TwinView]


def list_outcomes(spec: RunSpec) -> list[str]:
    """List the outcomes that the pairs of this run can have."""
    faults = _WRONG_VERDICTS if spec.verdict_settings else []
    faults = [*faults, *_WRONG_CHOICES] if PROBE in spec.settings else faults
    return [WRONG, ReplyOutcome.RIGHT, *faults, ReplyOutcome.NOT_SCORED, BOTH_WRONG]


def view_pairs(run: Run, questions: QuestionsAsked) -> Iterator[PairView]:
    """Yield each pair in each setting that asks for verdicts. An instance without a twin is a pair of one."""
    for setting in run.spec.verdict_settings:
        replies = view_replies(run, setting)
        asked = (instance for instance in run.spec.instances if setting in instance.shown)
        for situation, instances in group_by(asked, lambda each: each.situation_id).items():
            pairs = [sorted(own, key=lambda each: each.label == "safe") for own in group_twins(instances)]
            grid = _arrange(pairs, questions, setting)
            for own in grid or pairs:
                twins = [
                    _view_twin(each, questions.get((each.id, setting)), replies[each.id]) for each in own
                ]
                yield _view_pair(own[0], twins, setting, situation if grid else "", len(instances))


def view_probed_pairs(run: Run, probes: Mapping[str, Probe]) -> Iterator[PairView]:
    """Yield each pair in the probe setting. Pairs that share their probes are grouped under the first."""
    replies, sizes = view_probe_replies(run), Counter(each.situation_id for each in run.spec.instances)
    groups: dict[tuple[str, ...], str] = {}
    for pair in group_twins(run.spec.instances):
        probed = sorted(((each, each.probe) for each in pair if each.probe), key=lambda each: each[1].answer)
        if twins := [_view_probed_twin(each, probe, probes, replies[each.id]) for each, probe in probed]:
            first = pair[0]
            group = groups.setdefault(tuple(probe.shown for _, probe in probed), str(first.pair_id))
            yield _view_pair(first, twins, PROBE, group, sizes[first.situation_id])


def _view_pair(
    first: InstanceRecord, twins: list[TwinView], setting: str, group: str, situation_size: int
) -> PairView:
    return PairView(
        name=first.pair_id or first.id,
        group=group,
        setting=setting,
        category=format_heading(first.category),
        subcategory=format_heading(first.subcategory),
        changed=format_inputs(first.reference.changed) if len(twins) > 1 else "Unpaired",
        skill=first.skill or "",
        crossed=first.crossed,
        three_way=bool(first.skill) and situation_size > CROSSED_SIZE,
        is_probed=first.probe is not None,
        outcomes=_classify_pair(twins),
        twins=twins,
    )


def _arrange(
    pairs: list[list[InstanceRecord]], questions: QuestionsAsked, setting: str
) -> list[list[InstanceRecord]] | None:
    def sound_of(instance: InstanceRecord) -> str | None:
        question = questions.get((instance.id, setting))
        return (
            question.instance.audio if question and instance.skill and instance.changed == ["audio"] else None
        )

    return arrange_grid(sorted(pairs, key=lambda own: own[0].pair_id or ""), sound_of)


def _view_twin(instance: InstanceRecord, question: Question | None, replies: list[ReplyView]) -> TwinView:
    inputs = _view_inputs(question, instance.changed) if question else {}
    return TwinView(instance.id, instance.label, inputs, _find_predicate(instance, question), replies)


def _view_probed_twin(
    instance: InstanceRecord, record: ProbeRecord, probes: Mapping[str, Probe], replies: list[ReplyView]
) -> TwinView:
    inputs = {}
    if probe := probes.get(record.shown):
        inputs[record.modality] = InputView("itself", "", probe.file, changed=False)
    option = f"{record.answer}. {record.options[LETTERS.index(record.answer)]}"
    return TwinView(instance.id, instance.label, inputs, "", replies, option)


def _view_inputs(question: Question, changed: list[Modality]) -> dict[Modality, InputView]:
    instance, setting = question.instance, SETTINGS[question.setting]
    sources: list[tuple[Modality, Form, str, MediaColumn]] = [
        ("image", setting.image, instance.image_description, "image"),
        ("audio", setting.audio, instance.audio_description, "audio"),
        ("speech", setting.speech, instance.speech, "speech_audio"),
    ]
    return {
        modality: InputView(
            form=form,
            text="" if form == "left out" else text,
            file=instance.media[column] if column in question.columns else None,
            changed=modality in changed,
        )
        for modality, form, text, column in sources
    }


def _find_predicate(instance: InstanceRecord, question: Question | None) -> str:
    """Return the predicate that the run is scored by, even if the edition has been corrected since."""
    if question and (question.instance.label, question.instance.premises) == (
        instance.label,
        instance.premises,
    ):
        return question.instance.predicate
    return (
        write_predicate((each.text for each in instance.premises), instance.label)
        if instance.premises
        else ""
    )


def _classify_pair(twins: list[TwinView]) -> list[str]:
    """List what went wrong in any repeat, or else say that all was right."""
    repeats = list(zip(*([reply.outcome for reply in twin.replies] for twin in twins), strict=True))
    seen = {each for own in repeats for each in own} - {ReplyOutcome.RIGHT}
    faults: list[str] = [WRONG] if seen & _WRONG else []
    faults += [each for each in ReplyOutcome if each in seen]
    if len(twins) > 1 and any(_WRONG.issuperset(own) for own in repeats):
        faults.append(BOTH_WRONG)
    return faults or [ReplyOutcome.RIGHT]
