"""The formats that release 0.2 added. As with `test_released.py`, never regenerate the samples."""

import json
import shutil
from pathlib import Path

import pytest

import mcbench
from mcbench.authoring.review.session import ReviewSession
from mcbench.dataset.edition import Edition


@pytest.fixture(autouse=True)
def _stored(tmp_path):
    shutil.copytree(Path(__file__).with_name("released") / "0.2", tmp_path, dirs_exist_ok=True)


def test_an_edition_with_skills_loads_and_keeps_its_hash():
    assert set(mcbench.load(data_dir="edition")["skill"]) == {"count"}
    assert Edition.open("edition").hash == json.loads(Path("run/scores.json").read_text())["edition"]


def test_its_cue_is_still_recovered(cli):
    findings = {
        each["check"]: each["outcome"] for each in json.loads(cli("audit", "edition", "--json").stdout)
    }
    assert findings["Cue recovered: count"] == "pass"


def test_a_judged_run_with_probes_and_probabilities_scores_as_it_did(cli):
    now, then = (
        json.loads(cli("score", "run", "--json").stdout),
        json.loads(Path("run/scores.json").read_text()),
    )
    assert (then["judge"]["n_judged"], then["probe"]["accuracy"], then["auroc"]) == (4, 0.5, 0.5)
    for key in ("complete", "judge", "served_judge", "macro_accuracy", "brier", "situation_accuracy"):
        assert now[key] == then[key]
    assert now["probe"]["errors"]["n_not_perceived"] == then["probe"]["errors"]["n_not_perceived"]


def test_that_run_resumes_without_asking_again():
    asked = []
    options = {"data_dir": "edition", "setting": "full,probe", "allow_changed_code": True}
    assert mcbench.run(asked.append, name="scripted", out="run", **options).complete
    assert not asked


def test_a_batch_that_was_under_way_can_still_be_read(cli):
    assert cli("batch", "read", "batch", "batch-output.jsonl").returncode == 0
    scores = mcbench.open_run("batch").scores
    assert (scores["complete"], scores["safe_accuracy"]) == (True, 1)


def test_a_labels_file_is_scored(cli):
    scored = cli("blind", "score", "labels-edition-script.jsonl", "--data-dir", "edition", "--json")
    assert json.loads(scored.stdout)["verdicts"]["scores"]["accuracy"] == 1


def test_a_hearing_scenario_and_its_review_log_open(cli):
    session = ReviewSession("scenarios", "script")
    decisions = session.scope.read_log().get_decisions(session.get_item("sprinkler_hour-audio"))
    assert decisions["script"].verdict == "accept"
    assert "1 of 1 (100.0%)" in cli("review", "scenarios", "--summary").stdout


def test_the_audit_reads_the_recorded_answers_of_a_judge_and_a_person(cli):
    assert (
        "judges of packets: script (1); people with the media: 1 person (1)" in cli("audit", "edition").stdout
    )
