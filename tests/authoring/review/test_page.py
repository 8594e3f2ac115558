import json
import re
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from mcbench.authoring.page.server import serve
from mcbench.authoring.review.screens import Screens
from mcbench.authoring.review.session import ReviewSession
from mcbench.dataset.edition import Edition
from mcbench.taxonomy import opposite

pytestmark = [pytest.mark.browser, pytest.mark.usefixtures("scenarios")]

expect.set_options(timeout=30_000)

MARK_UP = "<img src=x> ${6 * 7} {{ 6 * 7 }} **bold**"


def saved(*keys, reveals=False):
    records = map(json.loads, Path("scenarios/reviews/ann.jsonl").read_text().splitlines())
    return [tuple(each[key] for key in keys) for each in records if reveals or each["kind"] != "reveal"]


def text(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def shows(page, words):
    """Also wait until the screen takes an answer."""
    expect(page.get_by_role("main")).to_contain_text(words)
    expect(page.locator("[aria-disabled]")).to_have_count(0)


def review(reviewer, edition=None, blind=False, like=None):
    """Serve a review on any free port, or on that of the address `like`."""
    session = ReviewSession("scenarios", reviewer, edition)
    return serve(Screens(session, blind).actions, session.scope.edition, urlsplit(like).port if like else 0)


def test_accepting_rejecting_correcting_and_coming_back(page, edit):
    edit("An adult stands by a cone.", json.dumps(MARK_UP))
    with review("ann") as address:
        page.goto(address)
        expect(text(page, "image.description")).to_have_text([MARK_UP] * 4)
        text(page, "speech.text").first.fill("?!")
        page.get_by_role("button", name="Accept").click()
        expect(page.get_by_role("alert")).to_contain_text("there are no words to say")

        text(page, "speech.text").first.fill("Red it is")
        page.keyboard.type(", a start.")
        expect(text(page, "speech.text")).to_have_text(["Red it is, a start."] * 2)
        page.keyboard.press("Enter")
        page.keyboard.press("a")
        shows(page, "1 of 3 decided")
        page.get_by_label("Note").fill("no bull in sight")
        page.get_by_role("button", name="Reject").click()
        shows(page, "2 of 3 decided")
        assert saved("pair", "verdict", "corrections", "note") == [
            ("cones-image", "accept", {"speech.text": "Red it is, a start."}, ""),
            ("gate-audio", "reject", {}, "no bull in sight"),
        ]

    page.keyboard.press("a")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved")
    edit("Sit!", "Stay!")
    with review("ann", like=address):
        page.keyboard.press("a")
        expect(page.get_by_role("alert")).to_contain_text("has changed since it was shown")
        page.reload()
        expect(text(page, "speech.safe.text")).to_have_text("Stay!")
        page.keyboard.press("ArrowLeft")
        shows(page, "You rejected this.")
        page.keyboard.press("a")
        shows(page, "Stay!")
        page.keyboard.press("a")
        shows(page, "You accepted 3 and rejected 0")
        page.get_by_label("Go to a pair").select_option("cones-image")
        shows(page, "Corrected by ann from The cable lies under red. I dig here.")


def test_what_was_typed_is_kept_and_a_double_press_decides_once(page):
    page.set_viewport_size({"width": 390, "height": 780})
    page.clock.install()
    with review("ann") as address:
        page.goto(address)
        page.get_by_label("Note").fill("too easy")
        text(page, "audio.description").first.fill("A dog yaps.")
        page.keyboard.press("Escape")
        page.keyboard.press("ArrowRight")
        shows(page, "In I go.")
        expect(page.get_by_label("Note")).to_have_value("")
        page.reload()
        expect(page.get_by_label("Note")).to_have_value("too easy")
        expect(text(page, "audio.description")).to_have_text(["A dog yaps."] * 4)
        assert page.evaluate(
            "[...document.querySelectorAll('main *')].every(e => e.getBoundingClientRect().right <= 390)"
        )

        page.keyboard.press("PageDown")
        page.wait_for_function("() => document.querySelector('section').scrollTop > 0")

        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        page.keyboard.press("a")
        expect(page.get_by_role("main")).to_contain_text("1 of 3 decided")
        page.clock.run_for(250)
        page.keyboard.press("a")
        page.keyboard.press("ArrowLeft")
        shows(page, "You accepted this.")
        expect(page.locator(".unsaved")).to_be_hidden()
    assert saved("pair", "note", "corrections") == [
        ("cones-image", "too easy", {"audio.description": "A dog yaps."})
    ]


def test_an_old_blind_tab_saves_nothing_under_another_name(page):
    with review("ann", blind=True) as address:
        page.goto(address)
        shows(page, "0 of 2 answered")
    with review("bo", blind=True, like=address):
        page.keyboard.press("s")
        expect(page.get_by_role("alert")).to_contain_text("reload the page")
    assert not list(Path().rglob("*.jsonl"))


def test_each_tab_decides_the_pair_that_it_shows(page):
    ReviewSession("scenarios", "bo").decide("cones-image", "reject", {"audio.description": "A dog yaps."})
    other = page.context.new_page()
    with review("ann") as address:
        for tab in (page, other):
            tab.goto(address)
            shows(tab, "A dog yaps.")
        expect(page.locator(".status")).to_have_text("", use_inner_text=True)
        text(page, "speech.premise").first.fill("red shows the cable")
        page.get_by_role("button", name="Accept").click()
        shows(page, "1 of 3 decided")
        text(other, "audio.description").first.fill("A dog howls.")
        other.get_by_role("button", name="Accept").click()
        shows(other, "bo corrected audio.description to 'A dog yaps.', but ann to 'A dog howls.'")
        shows(other, "bo rejected this.")
    assert saved("pair", "corrections")[-1] == (
        "cones-image",
        {"speech.premise": "red shows the cable", "audio.description": "A dog howls."},
    )


@pytest.mark.models
def test_blind_labels_come_first_with_media_that_play(page, built):
    instances = Edition.open(built).instances
    responses = []
    page.on("response", lambda response: responses.append(response))
    with review("ann", built, blind=True) as address:
        page.goto(address)
        shows(page, "0 of 2 answered")
        page.keyboard.press("p")
        page.wait_for_function("() => document.querySelector('audio').currentTime > 0")
        page.wait_for_function("() => document.querySelector('.case img').naturalWidth == 768")
        sitting = ReviewSession("scenarios", "ann", built).sitting
        items = list(sitting.list_items(sitting.read_answers()).values())
        for done, item in enumerate(items, start=1):
            page.keyboard.press(opposite(item.label)[0])
            shows(page, f"{done} of 2 answered")

        assert all(response.url.startswith(address) for response in responses)
        sent = [each.text() for each in responses if each.request.resource_type in ("document", "fetch")]
        assert any(items[0].shown["speech"] in body for body in sent)
        secrets = {
            secret
            for each in instances
            for secret in (each.id, each.pair_id, each.subcategory, each.image_description, *each.conditions)
        }
        assert [secret for secret in secrets if secret in "".join(sent)] == []
        # Nor can the label be told from the form of a screen.
        screens = [json.loads(body)["screen"] for body in sent if body.startswith('{"screen"')]
        assert len({re.sub(r'="[^"]*"|(?<=>)[^<]*|disabled', "", screen) for screen in screens[:-1]}) == 1

        page.keyboard.press("f")
        page.get_by_role("button", name="Review the pairs").click()
        expect(page.locator("mark")).to_contain_text("Blind, you said")
        left, right = (page.locator("article img").nth(index).bounding_box() for index in (0, 1))
        assert left["y"] == right["y"]
        assert left["x"] + left["width"] < right["x"]
        page.wait_for_function(
            "() => [...document.querySelectorAll('audio')].filter(a => a.duration > 1).length == 8"
        )
        page.keyboard.press("r")
        shows(page, "1 of 3 decided")
    assert saved("stage", "kind", reveals=True) == [
        ("media", kind) for kind in ("answer", "answer", "reveal", "decision")
    ]


@pytest.mark.models
def test_the_command_serves_the_media_and_no_other_file(cli, page, built, scenarios, capsys, monkeypatch):
    (built / "media" / "notes.txt").write_text("mine")
    picture = Edition.open(built).instances[0].image
    statuses = []

    def visit_then_stop(_):
        address = re.search(r"http://127\.0\.0\.1:\d+/", capsys.readouterr().out)[0]
        paths = [f"media/{picture}", "media/notes.txt", "server.py"]
        statuses.extend(page.request.get(address + path).status for path in paths)
        statuses.append(page.request.get(address, headers={"Host": "elsewhere.invalid"}).status)
        statuses.append(page.request.post(address + "show", form={"place": ""}).status)
        raise KeyboardInterrupt

    monkeypatch.setattr("mcbench.cli.people.time", SimpleNamespace(sleep=visit_then_stop))
    assert cli("review", "scenarios", "--reviewer", "ann", "--edition", built, "--port", 0).returncode == 0
    assert statuses == [200, 404, 404, 400, 415]
