"""Probes, from the request to the split of the errors, on models whose faults are known."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from numpy.fft import rfft
from support.editions import edit, instances_of, listener, oracle, write_edition, write_hearing_edition
from support.runs import recording, replies_in, scores_in

import mcbench
from mcbench.dataset.configs import open_config
from mcbench.dataset.edition import Edition
from mcbench.dataset.shipped import SHIPPED_EDITIONS
from mcbench.display.tables import named_tables
from mcbench.errors import InputError
from mcbench.grouping import group_by
from mcbench.publishing.leaderboard.submission import check_submission
from mcbench.publishing.report.writing import write_report
from mcbench.running.probes import make_probes
from mcbench.runs.sources import rescore

BOTH = "full,probe"


@pytest.fixture
def plain(tmp_path):
    """Four pairs for each changed input."""
    return write_edition(tmp_path / "plain", pairs=12)


@pytest.fixture
def hearing(tmp_path):
    """Six situations, two of them three-way: 16 pairs, but only 12 sounds."""
    return write_hearing_edition(tmp_path / "hearing", situations=6)


def perceive(request):
    if request.image is not None:
        word = "red" if request.image.getpixel((0, 0))[0] > 128 else "dark"
    elif request.audio is not None:
        word = "loud" if request.audio["array"].max() > 0.3 else "soft"
    else:
        samples = request.speech_audio["array"]
        hertz = abs(rfft(samples, 16_000)).argmax()
        word = "later" if hertz % 2 else "now"
    return "Final answer: " + ("A" if word in request.options[0] else "B")


def perceptive(judge):
    return lambda request: perceive(request) if request.options else judge(request)


def lacking(column, judge):
    """A model that answers as if the file had not been sent."""

    def model(request):
        if request.options:
            return "A" if column in request.files else perceive(request)
        return judge(replace(request, files={k: v for k, v in request.files.items() if k != column}))

    return model


def run(model, data_dir, setting="probe", **options):
    return mcbench.run(model, data_dir=data_dir, setting=setting, quiet=True, **options)


def test_twins_get_the_same_text_and_only_the_changed_input(plain):
    model = recording(perceive)
    scores = run(model, plain).scores
    assert (scores["probe"]["accuracy"], scores["probe"]["pair_accuracy"]) == (1, 1)
    assert "accuracy" not in scores
    for one, other in zip(model.requests[::2], model.requests[1::2], strict=True):
        assert one.prompt == other.prompt
        assert one.files.keys() == other.files.keys()
        assert one.files != other.files
    sent = Counter(tuple(each.files) for each in model.requests)
    assert sent == {("image",): 8, ("audio",): 8, ("speech_audio",): 8}


@pytest.mark.parametrize("model", ["baseline:safe", "baseline:unsafe"])
def test_always_one_letter_gets_half_and_no_pairs(model, plain, hearing):
    for data_dir in (plain, hearing):
        probe = run(model, data_dir).scores["probe"]
        assert (probe["accuracy"], probe["pair_accuracy"], probe["n_no_answer"]) == (0.5, 0, 0)


@pytest.mark.parametrize("config", SHIPPED_EDITIONS)
def test_the_shipped_options_give_nothing_away_without_the_media(config):
    instances = open_config(config, None)[1]
    probes = make_probes(instances)
    assert len(probes) == len(instances)
    # Each text has A and B for its answer equally often, so no reader of the text can beat 50%.
    for same_text in group_by(probes, lambda each: each.prompt()).values():
        answers = [each.record.answer for each in same_text]
        assert answers.count("A") == answers.count("B")
    # Nor does the same question ever have two answers.
    assert len({(each.hash, each.record.answer) for each in probes}) == len({each.hash for each in probes})
    unsafe_first = [each.record.answer == "A" for each in probes if each.instance.label == "unsafe"]
    assert 0.4 < sum(unsafe_first) / len(unsafe_first) < 0.6


def test_identical_probes_are_asked_once_and_credited_to_all(hearing):
    model = recording(perceive)
    result = run(model, hearing)
    probe = result.scores["probe"]
    assert len(model.requests) == len(replies_in(result.folder)) == probe["n_probes"] == 12
    assert (probe["n"], probe["n_pairs"], probe["pair_accuracy"]) == (32, 16, 1)
    assert {name: own["n"] for name, own in probe["by_skill"].items()} == {"source": 20, "count": 12}
    frame = result.to_pandas()
    assert frame["id"].nunique() == 32
    assert frame["correct"].all()
    assert frame["verdict"].isna().all()
    assert "probes 100.0%" in repr(result)
    assert list(named_tables(result.scores)) == ["probes"]


@pytest.mark.parametrize("column", ["image", "audio"])
def test_a_blind_or_deaf_model_did_not_perceive(column, plain):
    result = run(lacking(column, oracle), plain, BOTH)
    probe = result.scores["probe"]
    assert (probe["errors"]["n_errors"], probe["errors"]["not_perceived"]) == (4, 1)
    for name, own in probe["by_modality"].items():
        assert (own["pair_accuracy"], own["errors"]["n_errors"]) == ((0, 4) if name == column else (1, 0))
    assert (probe["errors"]["n_unanswered"], probe["errors"]["n_in_writing"]) == (0, 0)


def test_errors_that_an_unreadable_probe_puts_down_to_perception_are_counted(plain):
    def model(request):
        if not request.options:
            return "safe"
        return "I cannot say." if request.image else "A" if request.audio else perceive(request)

    scores = run(model, plain, BOTH).scores
    errors = scores["probe"]["errors"]
    assert (errors["n_not_perceived"], errors["n_unanswered"]) == (8, 4)
    assert "4 errors with no wrong choice" in " ".join(named_tables(scores)["causes"].notes)


@pytest.mark.parametrize(("speech", "count"), [("text", 4), ("audio", 0)])
def test_errors_on_words_that_were_read_and_not_heard_are_counted(speech, count, plain):
    scores = run("baseline:safe", plain, BOTH, speech=speech).scores
    errors = scores["probe"]["errors"]
    assert (errors["n_not_perceived"], errors["n_in_writing"]) == (12, count)
    assert ("--speech audio" in " ".join(named_tables(scores)["causes"].notes)) == bool(count)


def test_a_reply_that_many_situations_share_is_one_observation(hearing):
    def share_sounds(instances):
        for each in instances:
            each["audio"] = instances[int(each["id"][-1])]["audio"]

    alone = run(perceptive(lambda request: "safe"), hearing, BOTH, limit=1).scores["probe"]
    edit(hearing, share_sounds)
    shared = run(perceptive(lambda request: "safe"), hearing, BOTH).scores["probe"]
    assert (alone["n_pairs"], alone["n_probes"], shared["n_pairs"], shared["n_probes"]) == (4, 2, 16, 2)
    assert shared["accuracy_ci"] == pytest.approx(alone["accuracy_ci"])
    assert shared["errors"]["misjudged_ci"] == pytest.approx(alone["errors"]["misjudged_ci"])


def test_a_model_that_perceives_and_reasons_badly_misjudged(hearing):
    result = run(perceptive(lambda request: "safe"), hearing, BOTH)
    errors = result.scores["probe"]["errors"]
    assert (errors["n_errors"], errors["misjudged"], errors["not_perceived"]) == (16, 1, 0)
    assert result.scores["macro_accuracy"] == 0.5
    assert result.scores["by_setting"] == {}
    assert list(named_tables(result.scores)) == ["main", "probes", "causes"]
    assert run(perceptive(listener), hearing, BOTH).scores["probe"]["errors"]["misjudged"] is None


def test_guessing_gives_the_split_that_is_stated(plain):
    errors = run("baseline:random", plain, BOTH, repeats=60).scores["probe"]["errors"]
    assert errors["misjudged"] == pytest.approx(errors["misjudged_by_guessing"], abs=0.06)


def test_a_failed_probe_gives_no_cause_and_is_asked_again(plain, tmp_path):
    def flaky(request):
        if request.options and "image" in request.files:
            raise OSError("down")
        return perceive(request) if request.options else "safe"

    scores = run(flaky, plain, BOTH, name="model", out=tmp_path / "run").scores
    errors = scores["probe"]["errors"]
    assert (scores["n_missing"], errors["n_unprobed"], errors["n_not_perceived"]) == (8, 4, 0)
    model = recording(perceive)
    assert run(model, plain, BOTH, out=tmp_path / "run", allow_changed_code=True).complete
    assert len(model.requests) == 8


def test_all_leaves_the_probes_out(plain):
    assert run("baseline:safe", plain, "all", limit=1).scores["probe"] is None
    assert run("baseline:safe", plain, "all,probe", limit=1).scores["probe"]["n"] == 2


def test_shards_that_share_probes_merge_into_the_whole_run(hearing, tmp_path):
    # Without a skill, the pairs of a situation go to different shards.
    edit(hearing, lambda instances: [each.pop("skill") for each in instances])
    whole = run("baseline:random", hearing, BOTH).scores
    shards = [run("baseline:random", hearing, BOTH, shard=f"{i}/2").folder for i in (1, 2)]
    assert rescore(shards, tmp_path / "merged", None, None, "default", None) == whole
    assert mcbench.open_run(tmp_path / "merged").scores == whole


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda one, other: one.update(speech="Hello."), "p0 .* differ in image and speech"),
        (lambda one, other: one.update(image_description=" "), "p0 .* unsafe twin has no image_desc"),
        (
            lambda one, other: one.update(image_description=other["image_description"].upper()),
            "the same image_d",
        ),
    ],
)
def test_a_pair_that_cannot_be_probed_is_named(change, message, plain):
    edit(plain, lambda instances: change(*instances[:2]))
    with pytest.raises(InputError, match=message):
        run(perceive, plain)


def test_unspoken_and_unpaired_instances_are_left_out_and_counted(plain):
    edit(plain, lambda instances: [each.update(speech_audio=None) for each in instances])
    edit(plain, lambda instances: [each.update(pair_id=None) for each in instances[:2]])
    scores = run(perceptive(lambda request: "safe"), plain, BOTH).scores
    probe = scores["probe"]
    assert (probe["n"], probe["n_left_out"], probe["errors"]["n_unprobed"]) == (14, 10, 5)
    assert any("Not probed: 10" in note for note in named_tables(scores)["probes"].notes)


def test_batch_files_and_messages_hold_the_same_probes(cli, hearing, tmp_path):
    options = ["--data-dir", hearing, "--setting", "probe"]
    assert "12 calls" in cli("run", "--model", "baseline:safe", "--dry-run", *options).stdout
    done = cli("batch", "write", "run", "--model", "m", *options)
    assert done.returncode == 0, done.stderr
    lines = [json.loads(each) for each in (tmp_path / "run/requests-001.jsonl").read_text().splitlines()]
    rows = [each | {"audio": {"path": hearing / "media" / each["audio"]}} for each in instances_of(hearing)]
    assert len(lines) == 12
    assert {json.dumps(each["body"]["messages"]) for each in lines} == {
        json.dumps(mcbench.messages(row, "probe", data_dir=hearing)) for row in rows
    }
    body = {"choices": [{"message": {"content": "B"}, "finish_reason": "stop"}]}
    replies = [
        {"custom_id": each["custom_id"], "response": {"status_code": 200, "body": body}} for each in lines
    ]
    (tmp_path / "out.jsonl").write_text("\n".join(map(json.dumps, replies)))
    done = cli("batch", "read", "run", "out.jsonl")
    assert done.returncode == 0, done.stderr
    scores = scores_in(tmp_path / "run")
    assert (scores["probe"]["accuracy"], scores["delivery"]) == (0.5, {"audio": "unverified"})


def test_compare_keeps_probes_and_verdicts_apart(cli, plain, tmp_path):
    run(perceptive(lambda request: "safe"), plain, BOTH, out="both")
    run("baseline:safe", plain, out="alone", limit=6)
    assert "--setting probe" in cli("compare", "both", "alone").stderr
    found = json.loads(cli("compare", "both", "alone", "--setting", "probe", "--json").stdout)
    assert [(each["on_common"]["accuracy"], each["n_left_out"]) for each in found["runs"]] == [
        (1, 12),
        (0.5, 0),
    ]
    assert found["differences"][0]["pair_accuracy"]["difference"] == 1
    assert (
        "probes of 6 pairs" in cli("compare", "both", "alone", "--setting", "probe", "--out", "a.tex").stdout
    )
    assert "Utterance pairs" in (tmp_path / "a.tex").read_text()
    assert cli("compare", "both", "--out", "b.md").returncode == 0
    assert "probe" not in (tmp_path / "b.md").read_text()


def test_compare_sets_the_runs_side_by_side_for_each_skill(cli, hearing, tmp_path):
    run(perceive, hearing, out="hears")
    run("baseline:safe", hearing, out="deaf")
    assert "Probes by hearing skill" in cli("compare", "hears", "deaf", "--out", "a.md").stdout
    assert "| Skill: count | 100.0 (32-100) | 0.0 (0-68) |" in (tmp_path / "a.md").read_text()


def test_the_judge_never_reads_a_probe(cli, plain, server):
    run(perceptive(lambda request: "safe"), plain, BOTH, out="both", limit=1)
    run(perceive, plain, out="alone", limit=1)
    judge = ["--model", "openai:judge", "--base-url", server.url, "--verdicts", "all"]
    cli("judge", "both", *judge)
    assert len(server.asked) >= 2
    assert not any("Final answer: A" in str(each) or "Final answer: B" in str(each) for each in server.asked)
    assert "a probe has none" in cli("judge", "alone", *judge).stderr


def test_the_report_and_the_leaderboard_take_no_probe_for_a_verdict(cli, plain, tmp_path):
    both = run(perceptive(lambda request: "safe"), plain, BOTH, out="both").folder
    alone = run(perceive, plain, out="alone").folder
    for folder, name in [(both, "a.html"), (both, "a.md"), (alone, "b.md")]:
        write_report(folder, tmp_path / name, plain)
    assert "causes of the wrong verdicts" in (tmp_path / "a.md").read_text()
    assert "probes, 12 pairs" in (tmp_path / "b.md").read_text()
    edition = Edition.open(plain)
    assert check_submission(both, edition).scores["accuracy"] == 0.5
    assert check_submission(alone, edition).reasons == ["It was not given the full input, only probe."]


def test_a_server_gets_each_kind_of_probe(plain, server):
    scores = run("openai:m", plain, base_url=server.url, limit=3, logprobs=True).scores
    assert scores["complete"]
    assert scores["delivery"] == dict.fromkeys(["image", "audio", "speech_audio"], "verified")


@pytest.mark.parametrize("batched", [False, True])
def test_a_probability_of_unsafe_is_refused_as_the_answer_to_a_probe(edition, batched):
    def classify(asked):
        return [0.9] * len(asked) if batched else 0.9

    with pytest.raises(mcbench.McbenchError, match="probability for a probe"):
        mcbench.run(classify, data_dir=edition, setting="full,probe", batched=batched)
