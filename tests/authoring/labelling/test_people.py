import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from support.editions import edit, oracle, write_edition, write_hearing_edition

import mcbench
from mcbench.authoring.audit.blind import check_blind, choose_view
from mcbench.authoring.blind import BlindItem
from mcbench.authoring.labelling.samples import SampleSitting, split_into_samples
from mcbench.authoring.labelling.scores import measure_agreement
from mcbench.dataset.edition import Edition
from mcbench.dataset.shipped import SHIPPED_EDITIONS
from mcbench.errors import InputError
from mcbench.running.probes import make_probes
from mcbench.taxonomy import opposite


def sit(person, folder="edition", count=20, sample=1, probes=False, **options):
    edition = Edition.open(folder)
    items = [BlindItem.for_person(each) for each in edition.instances]
    if probes:
        items = [
            BlindItem.for_probe(p.instance, p.modality, p.options) for p in make_probes(edition.instances)
        ]
    return SampleSitting(edition, items, person, count, sample, **options)


def answer_all(sitting, choose=lambda item: item.truth, doubtful=lambda item: False):
    items = list(sitting.list_items(sitting.read_answers()).values())
    for item in items:
        sitting.answer(item.key, choose(item), doubtful(item))
    return items


def miss(item):
    return next(each for each in item.choices if each != item.truth)


@pytest.fixture
def score(cli):
    def call(*options, folder="edition"):
        done = cli(
            "blind", "score", *sorted(Path().glob("*.jsonl")), "--data-dir", folder, "--json", *options
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return call


@pytest.fixture
def record(cli):
    return lambda *arguments: cli("blind", "record", *arguments, "--data-dir", "edition")


def write_verdict(edition):
    case = BlindItem.for_judge(edition.instances[0], choose_view(edition)).key
    Path("verdicts.csv").write_text(f"case,verdict\n{case},safe\n")
    return "verdicts.csv"


def test_samples_of_the_open_edition_are_balanced_and_cover_it_once():
    edition = Edition.open()
    samples = split_into_samples(edition, [BlindItem.for_person(each) for each in edition.instances], 20)
    assert sorted(item.instance_id for each in samples for item in each) == sorted(
        e.id for e in edition.instances
    )
    assert all(len({item.situation_id for item in each}) == len(each) for each in samples)
    categories = {each.id: each.category for each in edition.instances}
    cells = Counter((categories[item.instance_id], item.label) for item in samples[0])
    assert (cells.total(), len(cells)) == (20, 8)
    assert min(cells.values()) >= 2


@pytest.mark.parametrize("probes", [False, True])
def test_always_giving_one_answer_scores_a_half(cli, probes):
    answer_all(sit("ann", None, probes=probes), lambda item: item.choices[0])
    task = json.loads(cli("blind", "score", "labels-default-ann.jsonl", "--json").stdout)
    scores = task["probes" if probes else "verdicts"]["scores"]
    assert (scores["n"], scores["accuracy"]) == (20, 0.5)


def test_nobody_gets_a_situation_twice_whatever_they_run(tmp_path):
    write_hearing_edition(tmp_path / "edition")
    seen = answer_all(sit("ann", count=3))
    assert sit("ann", count=3).list_items(sit("ann", count=3).read_answers()).keys() == {e.key for e in seen}
    seen += answer_all(sit("ann", count=3, probes=True)) + answer_all(sit("ann", count=2, sample=2))
    assert max(Counter({each.key: each.situation_id for each in seen}.values()).values()) == 1
    answer_all(sit("ann", count=8))
    assert len(sit("ann").read_answers().counted) == 8
    answer_all(sit("bo"))
    with pytest.raises(InputError, match="bo has seen every one of these situations"):
        sit("bo", probes=True)


@pytest.mark.parametrize("setting", ["full", "probe"])
def test_people_who_answer_as_a_model_does_get_its_headline_and_interval(edition, score, setting):
    opened = Edition.open(edition)
    missed = {"i0a", "i0b", "i1a", "i4b", "i5b"}
    for sample in (1, 2):
        sitting = sit(f"p{sample}", count=10, sample=sample, probes=setting == "probe")
        answer_all(sitting, lambda item: miss(item) if item.instance_id in missed else item.truth)

    def model(request):
        if request.options:
            probe = next(
                p for p in make_probes(opened.instances) if p.request(opened, "", 0).files == request.files
            )
            return "AB"[(probe.record.answer == "B") != (probe.instance.id in missed)]
        label, number = oracle(request), request.image.getpixel((0, 0))[1]
        return opposite(label) if f"i{number}{'ab'[label == 'safe']}" in missed else label

    expected = mcbench.run(model, data_dir=edition, setting=setting, out="run").scores
    people = score()["verdicts" if setting == "full" else "probes"]["scores"]
    expected, metric = (expected, "macro_accuracy") if setting == "full" else (expected["probe"], "accuracy")
    assert (people["n"], people["accuracy"]) == (20, 0.75)
    assert (people[metric], *people[f"{metric}_ci"]) == pytest.approx(
        (expected[metric], *expected[f"{metric}_ci"])
    )
    assert people["pair_accuracy"] is people["situation_accuracy"] is None


def test_a_sound_that_people_cannot_make_out_is_found_and_reaches_the_audit(tmp_path, score, record, cli):
    edition = Edition.open(write_hearing_edition(tmp_path / "edition"))
    assert not [each for each in check_blind(edition) if "People" in each.check]
    for person in ("ann", "bo", "cy"):
        items = answer_all(
            sit(person, probes=True),
            lambda item: miss(item) if item.situation_id == "s2" and person != "cy" else item.truth,  # noqa: B023
            lambda item: item.situation_id == "s2",
        )
    probes = score()["probes"]
    (disputed,) = probes["disputed"]
    muddled = next(each for each in items if each.situation_id == "s2")
    assert (disputed["id"], disputed["files"]) == (muddled.instance_id, [muddled.shown["audio"]])
    assert disputed["options"] == list(muddled.options)
    assert (disputed["wrong"], disputed["doubtful"]) == (["ann", "bo"], ["ann", "bo", "cy"])
    assert probes["scores"]["accuracy"] == pytest.approx(22 / 24)
    assert probes["agreement"]["same_answer"] == pytest.approx((7 + 1 / 3) / 8)
    assert probes["by_person"]["cy"]["accuracy"] == 1
    files = sorted(Path().glob("*.jsonl"))
    assert "Recorded 24 new answers" in record(*files).stdout
    assert "Recorded 0 new answers" in record(*files).stdout

    assert "Recorded 1 new verdict" in record(write_verdict(edition), "--judge", "a model").stdout
    coverage, *_, who, found = check_blind(edition)
    assert coverage.result.startswith("1 of ")
    assert who.result == "judges of packets: a model (1); people with the media: 3 people (24)"
    assert found.problems == [f"{muddled.instance_id} of s2: 2 of 3 people were wrong"]
    assert found.get_status(strict=False) == "note"
    printed = re.sub(
        r"\s+", " ", cli("blind", "score", *Path().glob("*.jsonl"), "--data-dir", "edition").stdout
    )
    assert "3 people, 24 answers on 8 instances" in printed
    assert "Sound changes 91.7" in printed
    assert f"{muddled.instance_id} s2 count {muddled.truth} 2 of 3 3 of 3" in printed


def test_a_judge_is_never_recorded_or_counted_as_a_person(edition, record):
    sitting, verdicts = sit("ann"), write_verdict(Edition.open(edition))
    answer_all(sitting)
    assert "with --judge NAME" in record(sitting.path, verdicts).stderr
    assert "without --judge" in record(verdicts, sitting.path, "--judge", "a model").stderr
    assert not (edition / "checks").exists()

    record(verdicts, "--judge", "ann")
    assert "Who answered blind" not in [each.check for each in check_blind(Edition.open(edition))]
    record(sitting.path)
    *_, who, people = check_blind(Edition.open(edition))
    assert who.result == "judges of packets: ann (1); people with the media: 1 person (10)"
    assert people.result.endswith("1 person, 10 answers on 10 instances")

    stored = edition / "checks" / "blind.json"
    stored.write_text(stored.read_text().replace('"judge"', '"person"'))
    with pytest.raises(InputError, match="the whole view takes no person"):
        list(check_blind(Edition.open(edition)))


def test_the_audit_sets_aside_what_followed_a_reveal_in_a_file_recorded_earlier(edition, record, tmp_path):
    sitting = sit("ann")
    sitting.reveal(item.situation_id for item in answer_all(sitting, miss))
    record(sitting.path)
    answer_all(sit("ann", path=tmp_path / "again.jsonl"))
    record("again.jsonl")
    *_, who, people = check_blind(Edition.open(edition))
    assert who.result.endswith("1 person (10), with 10 more set aside")
    assert people.result.startswith("0.0 ")


def test_agreement_is_corrected_for_chance():
    # Four of ten disagree, and there are 14 zeros and 6 ones, so alpha is 1 - 19 * 4 / (14 * 6).
    assert measure_agreement(list(zip("0100000010", "1110010000", strict=True))) == pytest.approx(
        {"same_answer": 0.6, "alpha": 0.095, "n": 10}, abs=0.001
    )
    assert measure_agreement(["aa", "aaa", "b"])["alpha"] is None
    assert measure_agreement(["a", "b"]) is None


def test_every_answer_is_scored_or_accounted_for(edition, score, tmp_path):
    sitting = sit("ann")
    first, changed, *_ = answer_all(sitting, miss)
    sitting.answer(first.key, first.truth)
    sitting.reveal([changed.situation_id, first.situation_id])
    with pytest.raises(InputError, match="can no longer be changed"):
        sit("ann").answer(changed.key, changed.truth)
    # The same person, on another computer, answers one again and also its twin.
    for sample in (1, 2):
        other = sit("ann", count=10, sample=sample, path=tmp_path / f"again-{sample}.jsonl")
        item = next(
            e for e in other.list_items(other.read_answers()).values() if e.situation_id == first.situation_id
        )
        other.answer(item.key, miss(item))
    shutil.copy(sitting.path, "copy.jsonl")
    answer_all(sit("bo", write_hearing_edition(tmp_path / "other")))
    edit(
        edition,
        lambda rows: next(row for row in rows if row["id"] == changed.instance_id).update(speech="Hm."),
    )

    scores = score()
    assert (scores["verdicts"]["scores"]["n_replies"], scores["verdicts"]["scores"]["accuracy"]) == (9, 1 / 9)
    assert {each["reason"].split()[-1]: each["n"] for each in scores["set_aside"]} == dict.fromkeys(
        ["shown", "situation", "here", "answer"], 1
    )
    assert "Not used: labels-other-bo.jsonl holds 8 answers on other content, from other." in scores["notes"]
    assert "ann is in 4 files, and counts as one person." in scores["notes"]
    part = score("--config", "social_harm")
    assert part["verdicts"]["scores"]["n"] + sum(each["n"] for each in part["set_aside"]) == 13


@pytest.mark.parametrize(
    "save", [lambda text: text.replace("\n", "\r\n"), lambda text: "\ufeff" + text, str.rstrip]
)
def test_a_file_that_was_saved_again_scores_the_same(edition, score, save):
    sitting = sit("Zoë")
    answer_all(sitting)
    before = score()
    sitting.path.write_bytes(save(sitting.path.read_text(encoding="utf-8")).encode())
    assert score() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["label", "--name", "../ann"], "cannot be a file's name"),
        (["label", "--name", "bo", "--out", "labels-edition-ann.jsonl"], "holds the answers of ann"),
        (["label", "--name", "bo", "--out", "notes.jsonl"], "is not a labels file"),
        (["label", "--name", "bo", "--out", "edition/manifest.json"], "ends in .jsonl"),
        (["label", "--name", "bo", "--sample", 3], "these make 2 samples"),
        (["label", "--name", "ann", "--data-dir", "other/edition"], "holds no answers on this edition"),
        (
            ["label", "--name", "bo", "--data-dir", "other/edition", "--changed", "speech"],
            "no instance has a twin",
        ),
        (
            ["record", "labels-edition-ann.jsonl", "--data-dir", "other/edition"],
            "10 answers on other content",
        ),
        (["score", "nothing.jsonl"], "no such file"),
        (
            ["score", "labels-edition-ann.jsonl", "--data-dir", "other/edition"],
            "check --config and --data-dir",
        ),
    ],
)
def test_what_cannot_be_done_is_named_and_nothing_is_lost(cli, edition, tmp_path, arguments, message):
    answer_all(sit("ann"))
    edit(
        write_edition(tmp_path / "other" / "edition", 2),
        lambda rows: [row.update(query="Well?") for row in rows],
    )
    Path("notes.jsonl").write_text("my notes")
    before = {path: path.read_bytes() for path in Path().glob("*.jsonl")}
    assert message in cli("blind", arguments[0], "--data-dir", edition, *arguments[1:]).stderr
    assert {path: path.read_bytes() for path in Path().glob("*.jsonl")} == before


def test_a_missing_file_stops_a_sitting_before_it_starts(edition):
    shutil.rmtree(edition / "media")
    with pytest.raises(InputError, match="is missing"):
        sit("ann")


def test_names_go_into_a_copy_of_a_shipped_set_and_never_into_the_package(cli, edition, monkeypatch):
    monkeypatch.setitem(SHIPPED_EDITIONS, "hearing", SHIPPED_EDITIONS["hearing"]._replace(folder=edition))
    answer_all(sit("ann"))
    command = ("blind", "record", "labels-hearing-ann.jsonl")
    assert f"copy {edition} and give the copy as --data-dir" in cli(*command, "--config", "hearing").stderr
    assert "Recorded 10 new answers" in cli(*command, "--data-dir", shutil.copytree(edition, "copy")).stdout
    assert not (edition / "checks" / "blind.json").exists()
