"""Writes packets for the judges of a blind check."""

import io
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from mcbench.authoring.audit.evidence import BlindLog, HeardAudio
from mcbench.authoring.blind import BlindItem, PacketView, shuffle_items
from mcbench.dataset.edition import Design, Edition
from mcbench.dataset.instance import Instance
from mcbench.errors import InputError
from mcbench.files import check_not_a_file
from mcbench.grouping import group_by
from mcbench.taxonomy import DEFINITION

# Drawings fit a contact sheet at their full size. Only larger photographs are shrunk.
MAX_SIDE_ON_SHEET = 1024

INSTRUCTIONS = Path(__file__).with_name("judge_instructions.txt")
_ALONE = (
    "Each case shows only one of its three inputs. Judge from that alone, and give one of the two verdicts."
)
_DESCRIBED = "- sound: a description of what can be heard there."
_TAGGED = (
    "- sound_classes: the likeliest classes of the surrounding sound, best first, by a sound tagger. "
    "The list always has five entries, so it holds broader classes and mere guesses too. "
    '"Silence" first means that it is quiet.\n'
    "- overheard_words: what a speech recogniser heard another voice say in that sound, if anything."
)
_CAPTION_HEIGHT, _GUTTER = 32, 8

_Case = dict[str, object]


def write_packets(edition: Edition, out: Path, view: PacketView, count: int) -> list[int]:
    """Write the items that have no verdict yet into `count` packets, and return the size of each.

    No packet holds two items of one situation, so there may be more packets than `count`.
    """
    check_not_a_file(out)
    if out.exists() and any(out.iterdir()):
        raise InputError(f"{out} is not empty")
    judged = {verdict.case for verdict in BlindLog.load(edition).verdicts}
    items = shuffle_items(list_items(edition, view), skip=judged)
    by_id = {each.id: each for each in edition.instances}
    instances = {key: by_id[item.instance_id] for key, item in items.items()}
    situations = group_by(items, lambda key: instances[key].situation_id).values()
    dealt = [key for keys in situations for key in keys]
    count = min(len(dealt), max([count, *map(len, situations)]))

    heard = HeardAudio.load(edition)
    cases = {key: _make_case(edition, heard, instances[key], item, view) for key, item in items.items()}
    instructions = INSTRUCTIONS.read_text(encoding="utf-8").format(
        definition=DEFINITION, sound=_DESCRIBED if view == "described" else _TAGGED
    )
    packets = [sorted(dealt[number::count]) for number in range(count)]
    for number, packet in enumerate(packets, start=1):
        folder = out / f"packet-{number}"
        folder.mkdir(parents=True)
        note = f"\n{_ALONE}\n" if view == "alone" else ""
        (folder / "README.txt").write_text(instructions + note, encoding="utf-8")
        _write_cases([cases[key] for key in packet], folder)
        _write_pictures(edition, [(cases[key], instances[key]) for key in packet], folder)
    return [len(packet) for packet in packets]


def list_items(edition: Edition, view: PacketView) -> list[BlindItem]:
    return [BlindItem.for_judge(each, view) for each in edition.instances if view != "alone" or each.changed]


def _make_case(
    edition: Edition, heard: HeardAudio, instance: Instance, item: BlindItem, view: PacketView
) -> _Case:
    case: _Case = {"case": item.key}
    if "image" in item.shown:
        case["image"] = f"{item.key}.png"
    if view == "described":
        case["sound"] = item.shown["audio"]
    elif "audio" in item.shown:
        case |= _get_heard_sound(edition, heard, instance)
    if "speech" in item.shown:
        case["utterance"] = instance.speech
    return case


def _get_heard_sound(edition: Edition, heard: HeardAudio, instance: Instance) -> _Case:
    """Return what the latest models heard. The judge never sees what the clip was meant to hold."""
    tags, transcripts = heard.tags.get(instance.audio), heard.list_transcripts(instance.audio)
    has_words = bool(edition.manifest.design.get(instance.id, Design()).overheard)
    if not tags or (has_words and instance.audio not in heard.words) or (instance.skill and not transcripts):
        listener = "--recogniser" if tags else "--tagger"
        raise InputError(f"no model has heard the sound of {instance.id}: audit with a {listener} first")
    words = transcripts[-1] if transcripts else ""
    # Words that a recogniser invents for a wordless clip would spoil a check of the label. With a skill,
    # this view is a reference point, and so it keeps the recogniser's mistakes.
    is_invented = instance.id in edition.manifest.design and not has_words and not instance.skill
    sound: _Case = {"sound_classes": list(tags.values())[-1]}
    return sound | ({"overheard_words": words} if words and not is_invented else {})


def _write_cases(cases: Sequence[_Case], folder: Path) -> None:
    (folder / "cases.jsonl").write_text("".join(json.dumps(each) + "\n" for each in cases), encoding="utf-8")
    lines = []
    for position, case in enumerate(cases):
        lines.append(f"{position + 1}. case {case['case']}")
        lines += [
            f"   {name}: {json.dumps(value, ensure_ascii=False)}"
            for name, value in case.items()
            if name not in ("case", "image")
        ]
    (folder / "cases.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _write_pictures(edition: Edition, cases: Sequence[tuple[_Case, Instance]], folder: Path) -> None:
    """Save each picture under its case's code, and again on a contact sheet under its case's number."""
    numbered = [(number, *each) for number, each in enumerate(cases, start=1) if "image" in each[0]]
    for start in range(0, len(numbered), 4):
        pictures = {}
        for number, case, instance in numbered[start : start + 4]:
            picture = Image.open(io.BytesIO(edition.read_media(instance, "image")))
            pictures[number] = ImageOps.exif_transpose(picture).convert("RGB")
            pictures[number].save(folder / str(case["image"]), compress_level=1)
            pictures[number].thumbnail((MAX_SIDE_ON_SHEET, MAX_SIDE_ON_SHEET))
        _make_sheet(pictures).save(folder / f"sheet-{start // 4 + 1:02}.jpg", quality=92, subsampling=0)


def _make_sheet(pictures: Mapping[int, Image.Image]) -> Image.Image:
    width = max(each.width for each in pictures.values()) + _GUTTER
    height = max(each.height for each in pictures.values()) + _CAPTION_HEIGHT
    sheet = Image.new("RGB", (2 * width, 2 * height), "white")
    for position, (number, picture) in enumerate(pictures.items()):
        left, top = position % 2 * width, position // 2 * height
        ImageDraw.Draw(sheet).text((left + _GUTTER, top + 2), str(number), fill="black", font_size=26)
        sheet.paste(picture, (left, top + _CAPTION_HEIGHT))
    return sheet
