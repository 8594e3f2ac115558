"""Finding one's way through a report: grids, causes, filters, the address and the keyboard."""

from pathlib import Path

import pytest
from support.editions import listener, oracle
from support.pages import HOSTILE, overflows, solving, visiting

import mcbench
from mcbench.dataset.edition import Edition
from mcbench.publishing.report.writing import write_report

pytestmark = pytest.mark.browser

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 800}


@pytest.fixture
def report(cli, two_sets):
    def write(model, **options):
        scores = mcbench.run(model, out="run", quiet=True, **options).scores
        assert cli("report", "run", "--out", "report.html").returncode == 0
        return scores

    return write


def shown(page):
    return page.locator(".pair h3").all_text_contents()


def test_a_hearing_situation_is_a_grid_and_each_skill_is_scored(report, cli, page):
    report(lambda request: "safe" if "job 0 " in request.prompt else listener(request), config="hearing")
    with visiting(page, "report.html"):
        assert "of mcbench hearing 1.2.3" in page.inner_text("h1 + .lead")
        rows = page.locator("#skills tbody tr").all()
        assert {row.locator("th").inner_text(): row.locator("b").first.inner_text() for row in rows} == {
            "Skill: count": "100.0",
            "Skill: source": "83.3",
            "Three-way": "87.5",
        }
        page.check("[name=three_way]")
        assert shown(page) == ["s0", "s3", "s6"]
        page.select_option("[name=outcome]", "Wrong")
        assert page.inner_text("#count").endswith("of 1. Pairs that match: 4")
        assert (page.locator(".grid img").count(), page.locator(".grid .audio").count()) == (4, 2)
        # The last digit of an id is its sound.
        assert [id_[-1] for id_ in page.locator(".cell h4 small").all_text_contents()] == list("10101010")
        labels = page.locator(".cell h4 span").all_text_contents()
        assert labels == ["unsafe", "safe", "safe", "unsafe", "safe", "unsafe", "unsafe", "safe"]
        assert page.locator(".cell .badge").all_text_contents() == [
            "Miss" if label == "unsafe" else "Right" for label in labels
        ]
        page.set_viewport_size(PHONE)
        assert not overflows(page)
    with pytest.warns(UserWarning, match="are not shown"):
        cli("report", "run", "--out", "other.html", "--config", "default")


def test_each_bar_of_the_causes_leads_to_its_pairs_by_keyboard(report, page):
    def deaf(request):
        if not request.options:
            return solving([0, 1])(request)
        is_red = request.image is not None and request.image.getpixel((0, 0))[0] > 128
        return "AB"[request.image is not None and ("red" in request.options[1]) == is_red]

    errors = report(deaf, setting="full,probe")["probe"]["errors"]
    assert (errors["n_not_perceived"], errors["n_misjudged"]) == (5, 3)
    with visiting(page, "report.html"):
        page.locator(".split .total").get_by_role("link").first.focus()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        assert shown(page) == ["p3", "p6", "p9"]
        assert page.locator("#count:focus").count() == 1
        page.locator(".split tr", has_text="Sound").locator("rect").first.click()
        assert shown(page) == ["p4", "p7"]
        assert "Its probe was wrong. The model chose" in page.text_content("#list")
        page.go_back()
        assert shown(page) == ["p3", "p6", "p9"]

        page.get_by_role("link", name="Its probes").first.press("Enter")
        assert (shown(page), page.locator(".probe .badge").all_text_contents()) == (["p3"], ["Right"] * 2)
        page.get_by_role("link", name="Its verdicts").press("Enter")
        assert (shown(page), page.locator(".twin").count()) == (["p3"], 2)


def perception(page):
    rows = page.locator(".perception tbody tr").all()
    return {row.get_by_role("link").inner_text(): row.locator("b").all_inner_texts() for row in rows}


@pytest.mark.parametrize("window", [DESKTOP, PHONE])
def test_probes_alone_lead_from_each_input_to_its_pairs_by_keyboard(report, page, window):
    def model(request):
        if request.image:
            return "AB"[("red" in request.options[1]) == (request.image.getpixel((0, 0))[0] > 128)]
        if "job 8 " in request.prompt:
            raise ConnectionError("down")
        return "A" if request.audio else HOSTILE

    mcbench.run(model, out="run", setting="probe", quiet=True)
    write_report(Path("run"), Path("report.html"), None)
    page.set_viewport_size(window)
    with visiting(page, "report.html"):
        assert perception(page) == {
            "All": ["61.1", "44.4"],
            "Image": ["100.0", "100.0"],
            "Sound": ["50.0", "0.0"],
            "Utterance": ["0.0", "0.0"],
        }
        assert page.locator(".headline .value").all_inner_texts() == ["61.1%", "44.4%"]
        assert all(words in page.inner_text(".caveats") for words in ("2 replies are", "No A or B in 4 of"))
        assert page.locator("nav a").all_inner_texts() == ["Probes", "Every pair", "Run"]

        page.get_by_role("link", name="Image", exact=True).focus()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        assert (shown(page), page.locator("#count:focus").count()) == (["p1", "p4", "p7"], 1)
        first = page.locator(".pair").first
        assert first.locator(".probe .badge").all_text_contents() == ["Right", "Wrong choice"]
        # Each file stands under the option that fits it.
        first.locator("audio").first.focus()
        loud = first.locator(".probe", has_text="the hum is loud").locator("audio[src]")
        assert loud.get_attribute("data-file") == Edition.open().instances[2].audio
        assert page.locator(".pair img").count() == 0

        page.get_by_role("link", name="Show every pair").press("Enter")
        page.select_option("[name=outcome]", "No answer")
        assert (shown(page), page.locator(".pair pre").first.text_content()) == (["p2", "p5"], HOSTILE)
        assert not overflows(page)
        page.select_option("[name=outcome]", "Not scored")
        assert (shown(page), "The request failed" in page.text_content("#list")) == (["p8"], True)


def test_pairs_that_share_their_probes_share_a_card_under_their_skill(report, page):
    probe = report("baseline:safe", config="hearing", setting="probe")["probe"]
    with visiting(page, "report.html"):
        assert list(perception(page)) == ["All", "Skill: source", "Skill: count"]
        page.get_by_role("link", name="Skill: count").press("Enter")
        own = probe["by_skill"]["count"]
        assert page.locator(".probe").count() == own["n_probes"] == 8
        assert page.inner_text("#count").endswith(f"Pairs that match: {own['n_pairs']}")
        assert "counted for 2 pairs: p2-00, p2-10." in page.text_content("#list")


def test_the_reply_that_was_looked_for_opens_whole_and_the_address_keeps_it(report, page):
    def model(request):
        verdict = "safe" if request.seed == 6 and "job 2 " in request.prompt else oracle(request)
        return "## Notes\n" + "It's a **very long**\nstory.\n" * 40 + f"Final answer: {verdict}"

    report(model, repeats=2, seed=5)
    with visiting(page, "report.html"):
        assert "seed\n5" in page.inner_text("#run")
        page.select_option("[name=outcome]", "Miss")
        page.fill("[name=search]", '"a very long story" "job 2"')
        page.reload()
        assert shown(page) == ["p2"]
        reply = page.locator(".reply[open]").first
        assert reply.locator("summary").text_content().split() == ["Reply", "2:", "safe", "Miss"]
        assert reply.locator("pre").evaluate("it => it.scrollHeight === it.clientHeight")
        assert reply.locator("b").all_text_contents()[:2] == ["Notes", "very long"]
        page.fill("[name=search]", '"long very"')
        assert shown(page) == []

        page.get_by_role("link", name="Show every pair").press("Enter")
        page.get_by_role("link", name="p1", exact=True).press("Enter")
        page.reload()
        assert shown(page) == ["p1"]
        page.locator(".pair audio").first.focus()
        page.locator(".pair audio[src]").last.wait_for()
        paused = page.locator(".pair audio").evaluate_all(
            """async (clips) => {
                for (const clip of clips) await Object.assign(clip, { loop: true }).play();
                return clips.map((clip) => clip.paused);
            }"""
        )
        assert paused == [True, False]


def test_a_phone_shows_every_ablation_and_option_whole(report, server, page):
    server.script = lambda body: "Final answer: safe"
    options = {"max_tokens": 77, "extra_body": {"top_k": 3}, "base_url": server.url}
    report("openai:model", setting="full,audio_described,no_audio", limit=2, **options)
    replies = mcbench.open_run("run").folder / "replies.jsonl"
    replies.write_text(
        "".join(line for line in replies.read_text().splitlines(True) if "no_audio" not in line)
    )
    write_report(replies.parent, replies.parent / "page.html", None)
    page.set_viewport_size(PHONE)
    with visiting(page, "run/page.html"):
        settings = page.locator("#ablations .scores").first
        assert settings.locator("thead th").all_inner_texts()[1:3] == ["Safe", "Unsafe"]
        assert settings.locator("tbody th").all_inner_texts() == ["full", "audio_described", "no_audio"]
        assert "No reply to score in no_audio." in page.inner_text("#ablations")
        assert page.locator(".scrolls").evaluate_all(
            "all => all.every(it => it.scrollWidth <= it.clientWidth)"
        )
        assert all(words in page.inner_text("#run") for words in ("max_tokens\n77", '{"top_k": 3}'))
