import html
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support.scenarios import CROSSED

from mcbench.authoring.review.screens import Screens
from mcbench.authoring.review.session import ReviewSession
from mcbench.errors import InputError
from mcbench.taxonomy import opposite

pytestmark = pytest.mark.usefixtures("scenarios")

LOG = Path("scenarios/reviews/ann.jsonl")


@pytest.fixture
def summary(cli):
    def call():
        done = cli("review", "scenarios", "--summary")
        assert done.returncode == 0, done.stderr
        return re.sub(r"\s+", " ", done.stdout)

    return call


def decide(reviewer, *verdicts):
    session = ReviewSession("scenarios", reviewer)
    for pair, verdict in zip(session.scope.items, verdicts, strict=False):
        session.decide(pair, verdict)


def last_record():
    return json.loads(LOG.read_text().splitlines()[-1])


def test_the_last_word_counts_and_the_first_is_kept(summary):
    assert "0 of 3 pairs decided" in summary()
    decide("ann", "accept", "accept")
    decide("ann", "reject")
    assert "2 of 3 pairs decided" in summary()
    assert "ann 1 1 1 0 none yet" in summary()
    assert len(LOG.read_text().splitlines()) == 3


def test_a_pair_is_undecided_again_when_what_was_read_changes(summary, edit):
    decide("ann", "accept", "accept", "accept")
    edit("at: [500, 460]", "at: [520, 460]")
    assert "3 of 3" in summary()
    edit("It is red.", "It is scarlet.")
    edit("Clear!}, dog_bark", "Clear!}, siren")
    assert "1 of 3" in summary()


def test_agreement_is_corrected_for_chance(summary):
    decide("ann", "accept", "accept", "reject")
    decide("bo", "accept", "reject", "reject")
    # Chance gives 4/9, so kappa is (6/9 - 4/9) / (1 - 4/9).
    assert "ann and bo accept or reject 2 of 3 (66.7%) 0.40" in summary()


def test_agreement_that_cannot_be_measured_is_not_given_a_number(summary):
    decide("ann", "accept", "accept")
    assert "Agreement needs two reviewers" in summary()
    decide("bo", "accept", "accept")
    assert "accept or reject 2 of 2 (100.0%) undefined" in summary()
    assert "blind label none yet undefined" in summary()


def label_blind(reviewer, wrong_in=()):
    sitting = ReviewSession("scenarios", reviewer).sitting
    items = sitting.list_items(sitting.read_answers())
    for key, item in items.items():
        sitting.answer(key, opposite(item.label) if item.situation_id in wrong_in else item.label)
    return {item.situation_id: item for item in items.values()}


def test_reviewers_label_the_same_one_instance_of_each_situation(summary):
    assert label_blind("ann") == label_blind("bo", wrong_in=["gate"])
    assert len(LOG.read_text().splitlines()) == 2
    assert "ann 0 0 3 0 2 of 2 (100.0%) bo 0 0 3 0 1 of 2 (50.0%)" in summary()
    assert "blind label 1 of 2 (50.0%)" in summary()


def test_correcting_a_text_does_not_raise_the_blind_score(summary):
    label_blind("ann", wrong_in=["cones"])
    ReviewSession("scenarios", "bo").decide("cones-image", "accept", {"audio.description": "A dog barks"})
    assert "ann 0 0 3 0 1 of 2 (50.0%)" in summary()
    assert "Kept: 1 blind label by ann, given before the instance changed." in summary()


@pytest.mark.parametrize("blind", [True, False])
def test_a_blind_label_is_frozen_once_its_pair_has_been_shown(summary, blind):
    cones = label_blind("ann", wrong_in=["cones"])["cones"]
    session = ReviewSession("scenarios", "ann")
    if blind:
        assert "Every instance is answered" in Screens(session, blind).show("cones-image")
        session.sitting.reveal(["gate", "cones"])
    assert "Blind, you said" in Screens(session, blind).show("cones-image")
    with pytest.raises(InputError, match="can no longer be changed"):
        ReviewSession("scenarios", "ann").sitting.answer(cones.key, cones.label)
    assert "1 of 2 (50.0%)" in summary()


def test_a_situation_that_was_decided_is_not_offered_blind():
    decide("ann", "accept")
    assert list(label_blind("ann")) == ["gate"]


def test_nor_is_one_that_was_only_looked_at(summary):
    screens = Screens(ReviewSession("scenarios", "ann"), blind=False)
    for place in (None, "cones-image"):
        screens.show(place)
    assert len(LOG.read_text().splitlines()) == 1
    assert list(label_blind("ann")) == ["gate"]
    assert "ann 0 0 3 0 1 of 1 (100.0%)" in summary()
    assert len(label_blind("bo")) == 2


@pytest.mark.models
@pytest.mark.parametrize("looks_first", [True, False])
def test_a_label_that_was_seen_at_the_other_stage_is_pointed_out(summary, built, looks_first):
    steps = [Screens(ReviewSession("scenarios", "ann", built), blind=False).show, lambda: label_blind("ann")]
    for step in steps if looks_first else reversed(steps):
        step()
    assert ("1 blind label by ann, who had seen the label at the media stage" in summary()) == looks_first


def test_blind_labels_in_format_1_open_and_count_once_for_each_situation(summary):
    items = ReviewSession("scenarios", "ann").scope.blind_items
    first = {item.situation_id: item for item in reversed(items)}["cones"]
    given = [(each.key, opposite(each.label) if each == first else each.label) for each in items]
    given += [(first.key, first.label), ("of an older text", "safe")]
    common = {"format_version": 1, "reviewer": "ann", "stage": "text", "kind": "answer"}
    LOG.parent.mkdir()
    LOG.write_text(
        "".join(
            json.dumps(common | {"at": f"2026-01-01T00:00:{second:02}Z", "case": case, "label": label}) + "\n"
            for second, (case, label) in enumerate(given)
        )
    )
    ReviewSession("scenarios", "bo").decide("cones-image", "accept", {"audio.description": "A dog barks"})
    printed = summary()
    assert "ann 0 0 3 0 1 of 2 (50.0%)" in printed
    assert "6 blind labels by ann, on a second instance of a situation" in printed
    assert "1 blind label by ann, given after the label or a twin was shown" in printed
    assert "1 blind label by ann, on content that has changed" in printed


def test_one_file_holds_a_review_of_several_folders(summary, scenarios):
    for name in ("a", "b"):
        Path("scenarios", name).mkdir()
        Path("scenarios", name, "own.yaml").write_text(CROSSED.replace("cones:", f"{name}:"))
    ReviewSession("scenarios/a", "ann").decide("a-image", "reject")
    session = ReviewSession("scenarios", "ann")
    session.decide("cones-image", "accept")
    ReviewSession("scenarios/b/own.yaml", "ann").decide("b-image", "accept")
    assert session.path == LOG.resolve()
    assert "ann 2 1 2 0" in summary()
    shutil.rmtree("scenarios/a/reviews")
    assert list(Path().rglob("*.jsonl")) == [LOG]
    assert "ann 2 1 2 0" in summary()


def test_logs_and_decisions_that_are_not_used_are_reported(summary, edit):
    decide("ann", "accept", "accept")
    edit("It is red.", "It is scarlet.")
    assert "Set aside: 1 decision by ann, on content that has changed" in summary()
    LOG.rename("scenarios/ann.jsonl")
    assert "read nothing" in summary()
    assert "Not read: scenarios/ann.jsonl is a review log, and belongs in scenarios/reviews" in summary()


def test_other_files_in_a_reviews_folder_above_are_left_alone(summary):
    Path("reviews").mkdir()
    Path("reviews/films.jsonl").write_text('{"reviewer": "ann", "stars": 3}\n')
    decide("ann", "accept")
    assert "1 of 3" in summary()
    assert Path("reviews/films.jsonl").read_text().count("\n") == 1


@pytest.mark.parametrize(
    ("description", "old", "new", "expected"),
    [
        ('A man calls: "Bull!"', "Bull!", "Run!", 'A man calls: "Run!"'),
        ('A call of bull: "Bull!"', "Bull", "A ram", 'A call of bull: "A ram!"'),
        (
            'He says: "The bull is out."',
            "The bull is out",
            "The bull is out now",
            'He says: "The bull is out now."',
        ),
        ("He says the bull is out.", "The bull is out.", r"a \1 is in.", r"He says a \1 is in."),
        ("A call.", "Bull!", "Run!", "A call."),
    ],
)
def test_a_description_follows_the_line_that_it_quotes(edit, description, old, new, expected):
    edit("A call., events: [{says: Bull!}", f"{json.dumps(description)}, events: [{{says: {old}}}")
    session = ReviewSession("scenarios", "ann")
    session.decide("gate-audio", "accept", {"audio.unsafe.events.1.says": new})
    item = session.get_item("gate-audio")
    drafts = item.expand(session.scope.read_log().correct(item))
    assert {each.label: each.audio.description for each in drafts} == {"unsafe": expected, "safe": "A call."}
    assert expected in html.unescape(Screens(session, False).show("gate-audio"))


@pytest.mark.parametrize(
    ("pair", "edits", "message"),
    [
        ("cones-image", {"speech.text": "..."}, "speech.text: there are no words"),
        ("cones-image", {"image.description": " "}, "description: missing"),
        ("cones-image", {"image.safe.premise": ""}, "each of its versions needs a premise"),
        ("cones-image", {"image.safe.description": "Only here."}, "unknown text"),
        ("cones-image", {"speech.text": "word " * 2_000}, "at most 5000 characters"),
        ("gate-speech", {"speech.safe.text": "Get him!"}, "would come out the same"),
        ("gate-speech", {"audio.premise": ""}, "a label needs two senses"),
        ("gate-audio", {"audio.safe.events.1.says": ""}, "there are no words"),
        ("gate", {}, "unknown pair: 'gate'; the choices are cones-image, gate-audio, gate-speech"),
    ],
)
def test_a_correction_that_breaks_the_pair_is_not_saved(pair, edits, message):
    with pytest.raises(InputError, match=message):
        ReviewSession("scenarios", "ann").decide(pair, "accept", edits)
    assert not LOG.exists()


def test_a_correction_stays_until_the_old_wording_is_typed():
    session = ReviewSession("scenarios", "ann")
    session.decide("gate-audio", "accept", {"speech.text": " Here\nI go. "})
    session.decide("gate-audio", "reject")
    assert last_record()["corrections"] == {"speech.text": "Here I go."}
    session.decide("gate-audio", "accept", {"speech.text": "In I go."})
    assert last_record()["corrections"] == {}


def test_corrections_made_at_the_same_moment_are_all_kept():
    names = ["image.description", "image.premise", "audio.description", "speech.premise"]
    sessions = {name: ReviewSession("scenarios", "ann") for name in names}
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: sessions[name].decide("gate-audio", "accept", {name: "Anew."}), names))
    assert last_record()["corrections"].keys() == set(names)


def test_a_line_that_was_cut_off_costs_no_other(summary):
    decide("ann", "accept", "accept")
    LOG.write_bytes(LOG.read_bytes()[:-20])
    ReviewSession("scenarios", "ann").decide("gate-speech", "reject")
    assert "ann 1 1 1 0" in summary()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format_version": 1', '"format_version": 3', "upgrade mcbench"),
        ("accept", "maybe", "'maybe' is not"),
    ],
)
def test_a_record_that_cannot_be_read_is_named(cli, old, new, message):
    decide("ann", "accept")
    LOG.write_text(LOG.read_text().replace(old, new))
    stderr = cli("review", "scenarios", "--summary").stderr
    assert f"{LOG}, line 1" in stderr
    assert message in stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "--reviewer NAME"),
        (["--reviewer", "../ann"], "cannot be a file's name"),
        (["--reviewer", "ann", "--edition", "scenarios"], "is not an edition"),
        (["--reviewer", "ann", "--edition", "edition"], "edition holds no pair of scenarios"),
    ],
)
def test_a_review_that_cannot_start_says_why(cli, edition, arguments, message):
    assert message in cli("review", "scenarios", *arguments).stderr
