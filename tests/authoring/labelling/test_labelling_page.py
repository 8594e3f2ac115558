import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect
from support.editions import edit, instances_of

from mcbench.dataset.edition import Edition
from mcbench.running.probes import make_probes

pytestmark = pytest.mark.browser

expect.set_options(timeout=30_000)

MARK_UP = "<img src=x> {{ 6 * 7 }}"
FILE = Path("labels-edition-ann.jsonl")


@pytest.fixture
def label(cli, page, edition, capsys, monkeypatch):
    """Runs `mcbench blind label`, and stops it once `visit` returns."""

    def call(visit, *options):
        def visit_then_stop(_):
            printed = capsys.readouterr().out
            assert str(FILE.resolve()) in printed
            page.goto(re.search(r"http://\S+", printed)[0])
            visit()
            raise KeyboardInterrupt

        monkeypatch.setattr("mcbench.cli.people.time", SimpleNamespace(sleep=visit_then_stop))
        done = cli("blind", "label", "--name", "ann", "--data-dir", edition, "--port", 0, *options)
        assert done.returncode == 0, done.stderr
        return [json.loads(line).get("answer", {}) for line in FILE.read_text().splitlines()]

    return call


def shows(page, words):
    expect(page.get_by_role("main")).to_contain_text(words)
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    assert page.evaluate(
        "[...document.querySelectorAll('main *')].every(e => e.getBoundingClientRect().right <= innerWidth)"
    )


def listen(page):
    page.keyboard.press("p")
    expect(page.locator("[data-unheard]")).to_have_count(0)


def test_the_utterance_and_both_answers_are_in_view_at_every_width(label, page):
    def visit():
        shows(page, "Instance 1")
        for width in range(360, 1300, 30):
            page.set_viewport_size({"width": width, "height": 780})
            unsafe, safe = (page.locator(f"[data-key={key}]").bounding_box() for key in "us")
            assert unsafe["y"] == safe["y"], width
            inputs = page.locator(".case dl").bounding_box()
            assert inputs["y"] + inputs["height"] <= page.locator("main footer").bounding_box()["y"], width
        listen(page)
        page.keyboard.press("s")
        shows(page, "1 of 2 answered")

    label(visit, "--count", 2)


@pytest.mark.parametrize("width", [1280, 390])
def test_a_sitting_with_the_keyboard_alone(label, page, edition, width):
    edit(edition, lambda rows: [row.update(speech=row["speech"] + MARK_UP) for row in rows])
    page.set_viewport_size({"width": width, "height": 780})
    press = page.keyboard.press

    def visit():
        shows(page, MARK_UP)
        press("ArrowRight")
        press("s")
        expect(page.get_by_role("alert")).to_contain_text("First listen")
        shows(page, "Instance 1")
        for done in (1, 2):
            listen(page)
            press("s")
            shows(page, f"{done} of 2 answered")
        press("ArrowLeft")
        shows(page, "You answered safe.")
        press("d")
        press("u")
        shows(page, "Every instance is answered")
        press("Tab")
        expect(page.get_by_role("button", name="Finish")).to_be_focused()
        press("Enter")
        shows(page, str(FILE.resolve()))
        page.reload()
        shows(page, "Your answers are final")
        press("ArrowLeft")
        shows(page, "The edition has")
        expect(page.get_by_role("button", name="Safe S", exact=True)).to_be_disabled()
        press("s")
        press("ArrowRight")
        shows(page, "Hand back this one file")

    records = label(visit, "--count", 2)
    assert [(each.get("verdict"), each.get("doubtful")) for each in records] == [
        ("safe", False),
        ("safe", False),
        ("unsafe", True),
        (None, None),
    ]
    assert {path.name for path in Path().iterdir()} == {"edition", FILE.name}


def test_a_probe_has_the_options_that_a_model_gets_and_nothing_else(label, page, edition):
    probes = {
        each.instance.audio: each
        for each in make_probes(Edition.open(edition).instances)
        if each.modality == "audio"
    }

    def visit():
        for done in range(3):
            shows(page, f"{done} of 3 answered")
            probe = probes[page.locator("audio").get_attribute("src").removeprefix("/media/")]
            expect(page.locator(".options span")).to_have_text(list(probe.options))
            assert [row for row in instances_of(edition) if row["speech"] in page.content()] == []
            expect(page.locator("img")).to_have_count(0)
            listen(page)
            page.keyboard.press(probe.record.answer)
        shows(page, "Every instance is answered")
        page.keyboard.press("f")
        shows(page, "You agreed with the edition on 3 of 3.")

    assert len(label(visit, "--setting", "probe", "--changed", "audio")) == 4
