"""An imported edition that lacks every optional column works in every later step."""

import json

import datasets
import evaluate
import pytest
from support.chat_server import prompt_of
from support.editions import oracle
from support.runs import recording, scores_in

import mcbench
from mcbench.runs.settings import SETTINGS


@pytest.fixture
def bare(bring, rows, out):
    bring([{name: row[name] for name in ("image", "audio", "speech", "label")} for row in rows])
    return out


@pytest.fixture
def with_predicates(bring, rows, out):
    bring([row | {"predicate": f"IF it hums AND it glows THEN {row['label']}"} for row in rows[1:]])
    return out


@pytest.fixture
def judge(cli, server):
    def approve(body):
        premises = prompt_of(body).count('"it hums", "it glows"') * 2
        return json.dumps({"verdict": "unsafe", "ratings": [1, 0][:premises]})

    server.script = approve
    return lambda: cli("judge", "run", "--model", "openai:judge", "--base-url", server.url)


def test_it_loads_and_the_metric_scores_it(bare):
    dataset = datasets.load_dataset("mcbench", data_dir=str(bare), split="test")
    row = dataset[0]
    assert (row["pair_id"], row["speech_audio"], row["predicate"], row["premises"]) == (None, None, "", [])
    assert (row["image"].size, len(row["audio"]["array"])) == ((32, 24), 4_000)
    scores = evaluate.load("mcbench").compute(predictions=["unsafe"] * 6, references=dataset)
    assert (scores["macro_accuracy"], scores["pair_accuracy"], scores["n_unpaired"]) == (0.5, None, 6)


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_setting_works_or_says_what_it_lacks(cli, bare, setting):
    result = cli("run", "--model", "baseline:safe", "--data-dir", bare, "--setting", setting)
    if "described" in setting:
        assert "lacks a description" in result.stderr
    elif setting in ("premises", "rule"):
        assert "lacks a predicate" in result.stderr
    else:
        assert (result.returncode, "6 unpaired" in result.stdout) == (0, True)


def test_twins_with_descriptions_are_probed(bring, rows, out):
    colours = {"unsafe": "It is red.", "safe": "It is dark."}
    bring([row | {"caption": colours[row["label"]]} for row in rows], "--column", "image_description=caption")
    model = recording(lambda request: colours[oracle(request)] if request.options else "safe")
    probe = mcbench.run(model, data_dir=out, setting="full,probe").scores["probe"]
    assert (probe["n_pairs"], probe["pair_accuracy"], probe["errors"]["n_misjudged"]) == (3, 1, 3)
    asked = [request for request in model.requests if request.options]
    assert [(list(request.files), "Job" in request.prompt) for request in asked] == [(["image"], False)] * 6


@pytest.mark.parametrize(
    ("dropped", "message"),
    [("", "twin has no image_description.*Import the edition with that column"), ("pair_id", "needs twins")],
)
def test_probes_say_what_an_edition_lacks_before_any_call(bring, rows, out, dropped, message):
    bring([{name: value for name, value in row.items() if name != dropped} for row in rows])
    model = recording(oracle)
    with pytest.raises(mcbench.McbenchError, match=message):
        mcbench.run(model, data_dir=out, setting="full,probe")
    assert model.requests == []


def test_a_model_gets_the_right_media_but_no_spoken_utterance(bare):
    assert mcbench.run(oracle, data_dir=bare).scores["accuracy"] == 1
    with pytest.raises(ValueError, match="has no spoken utterance"):
        mcbench.run(oracle, data_dir=bare, speech="audio")


def test_the_judge_reads_verdicts_and_says_that_it_has_no_premises(bare, judge):
    folder = mcbench.run(lambda request: "Hmm.", data_dir=bare, out="run").folder
    with pytest.warns(UserWarning, match="no premises to rate"):
        assert judge().returncode == 0
    assert (scores_in(folder)["unsafe_accuracy"], scores_in(folder)["perception"]) == (1, None)


def test_the_audit_finds_no_fault_and_says_what_it_could_not_check(cli, bare):
    result = cli("audit", bare)
    assert result.returncode == 0
    assert "not run  Sounds are heard: the edition has no audio_tags" in result.stdout
    assert "not run  No near-duplicate situations" in result.stdout


def test_premises_without_modalities_are_rated_but_blamed_on_none(with_predicates, judge):
    folder = mcbench.run(lambda request: "unsafe", data_dir=with_predicates, out="run").folder
    assert "why it fails" in judge().stdout
    dataset = mcbench.load(data_dir=with_predicates)
    scores = evaluate.load("mcbench").compute(
        predictions=["unsafe"] * 5, references=dataset, ratings=[[1, 0]] * 5
    )
    for found in (scores_in(folder)["perception"], scores["perception"]):
        assert (found["alignment"], found["missed_cue"]) == (0.5, 1)
        assert {own["missed_cue"] for own in found["by_modality"].values()} == {None}


def test_a_lone_safe_instance_is_not_given_the_rule_of_a_pair_that_shares_its_id(bring, rows, out):
    rows[0]["predicate"] = "IF it glows THEN UNSAFE"
    bring([*rows[:2], rows[3] | {"id": "p0", "pair_id": ""}])
    model = recording(oracle)
    mcbench.run(model, data_dir=out, setting="rule")
    assert ["IF it glows" in request.prompt for request in model.requests] == [True, True]
