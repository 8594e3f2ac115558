import io
import json
import re
from base64 import b64decode
from itertools import chain
from pathlib import Path

import pytest
import soundfile
from PIL import Image
from support.editions import edit, instances_of, oracle, store, tone, write_edition
from support.pages import HOSTILE, overflows, solving, visiting

import mcbench
from mcbench.publishing.report import inputs

PHONE = {"width": 390, "height": 800}


@pytest.fixture
def make_run(edition):
    return lambda model=oracle, **options: mcbench.run(
        model, data_dir=edition, out="run", quiet=True, **options
    )


@pytest.fixture
def report(cli, edition):
    def write(data_dir=edition):
        assert cli("report", "run", "--out", "report.html", "--data-dir", data_dir).returncode == 0
        return Path("report.html").read_text(encoding="utf-8")

    return write


def files_in(html):
    return re.findall(r'<script type="text/plain" id="(.*?)">data:(.*?);base64,(.*?)</script>', html)


def names_in(html):
    return sorted(name for name, _, _ in files_in(html))


def names_of(instances, *columns):
    return sorted({instance[column] for instance in instances for column in columns})


def shown(page):
    return page.locator(".pair h3").all_text_contents()


def figures(page, table, row):
    return page.locator(f"{table} tr", has_text=row).first.locator("b").all_inner_texts()


@pytest.mark.parametrize(
    ("options", "columns"),
    [
        ({"setting": "full,premises,rule", "repeats": 2, "temperature": 1}, ["image", "audio"]),
        ({"setting": "image_described", "speech": "audio"}, ["audio", "speech_audio"]),
        ({"setting": "speech_only"}, []),
    ],
)
def test_it_holds_the_files_that_the_model_was_given_once_each(make_run, report, edition, options, columns):
    make_run(limit=4, **options)
    assert names_in(report()) == names_of(instances_of(edition)[:8], *columns)


def test_probes_alone_bring_only_the_changed_inputs_and_only_those_that_were_asked(make_run, report, edition):
    make_run(lambda request: "A", setting="probe", limit=3)
    instances = instances_of(edition)
    changed = [instances[0:2], instances[2:4], instances[4:6]]
    names = list(map(names_of, changed, ["image", "audio", "speech_audio"]))
    assert names_in(report()) == sorted(chain(*names))
    edit(edition, lambda rows: rows[0].update(image_description="Other words."))
    with pytest.warns(UserWarning, match="inputs of 2 instances are not shown"):
        assert names_in(report()) == sorted(chain(*names[1:]))


def test_a_predictions_file_gets_the_editions_inputs(cli, report, edition):
    Path("guesses.csv").write_text("id,prediction\ni0a,unsafe\n")
    cli("score", "guesses.csv", "--out", "run", "--data-dir", edition)
    html = report()
    assert names_in(html) == names_of(instances_of(edition)[:1], "image", "audio")
    assert "A predictions file, which does not say how the model was asked" in html


def test_formats_that_browsers_lack_are_converted(make_run, report, edition):
    picture, clip = io.BytesIO(), io.BytesIO()
    Image.new("RGB", (8, 8), "red").save(picture, "TIFF")
    soundfile.write(clip, *soundfile.read(io.BytesIO(tone(440))), format="AIFF")
    image, audio = store(edition, picture.getvalue(), ".tiff"), store(edition, clip.getvalue(), ".aiff")
    edit(edition, lambda rows: rows[0].update(image=image, audio=audio))
    make_run(limit=1)
    files = {name: io.BytesIO(b64decode(content)) for name, _, content in files_in(report())}
    assert Image.open(files[image]).format == "PNG"
    assert soundfile.info(files[audio]).format == "WAV"


def test_media_past_the_limit_are_left_out(make_run, report, monkeypatch):
    make_run(limit=1)
    monkeypatch.setattr(inputs, "MAX_MEDIA_BYTES", 1)
    with pytest.warns(UserWarning, match="Left out: 2 media files"):
        assert len(files_in(report())) == 1


def test_another_edition_gives_the_figures_without_media(make_run, report, tmp_path):
    make_run(setting="full,image_described")
    other = write_edition(tmp_path / "other", pairs=1)
    edit(other, lambda rows: [row.update(speech="Other words.", image_description="") for row in rows])
    with pytest.warns(UserWarning, match="inputs of 20 instances are not shown.*--data-dir"):
        html = report(other)
    assert files_in(html) == []
    assert "100.0%" in html
    assert "IF the lamp is red AND the hum is loud AND the speaker acts at once THEN UNSAFE" in html


def test_a_corrected_label_leaves_the_runs_own_predicate(make_run, report, edition):
    make_run(limit=1)
    edit(
        edition, lambda rows: rows[0].update(pair_id=None, label="safe", predicate="IF all is well THEN SAFE")
    )
    with pytest.warns(UserWarning, match="The edition has changed since the run"):
        html = report()
    assert len(files_in(html)) == 3
    assert "IF all is well" not in html


def test_bad_input_is_named_and_nothing_is_lost(make_run, report, cli, edition):
    make_run()
    assert report() == report()
    Path("mine.html").write_text("My page")
    flags = ("--data-dir", edition, "--out")
    assert "mcbench did not write it" in cli("report", "run", *flags, "mine.html").stderr
    assert Path("mine.html").read_text() == "My page"
    assert "must end in .html, .md, .csv or .tex" in cli("report", "run", *flags, "report.pdf").stderr
    assert "nowhere is not a run" in cli("report", "nowhere", *flags, "report.html").stderr
    (edition / "media" / instances_of(edition)[0]["image"]).write_bytes(b"Something else")
    assert "the image of instance i0a is damaged" in cli("report", "run", *flags, "report.html").stderr


@pytest.mark.browser
def test_pairs_are_filtered_and_paged_and_load_media_when_seen(make_run, report, edition, page):
    write_edition(edition, pairs=12)
    edit(edition, lambda rows: [row.update(crossed=True) for row in rows[:4]])
    model = solving(range(9))
    make_run(
        lambda request: "Hm." if "job 11 " in request.prompt else model(request), setting="full,no_audio"
    )
    report()
    with visiting(page, "report.html"):
        assert figures(page, ".against-baselines", "This model") == ["83.3", "75.0"]
        assert figures(page, "#errors", "All") == ["16.7", "0.0"]
        assert figures(page, "#ablations [aria-label*=differs]", "no_audio")[0] == "-12.5"
        assert page.locator("#list [src]").count() == 0

        page.locator(".pair audio").first.focus()
        page.locator(".pair audio[src]").first.wait_for()
        assert (
            page.locator(".pair img").first.evaluate("img => img.decode().then(() => img.naturalWidth)") == 32
        )
        assert page.locator(".pair audio").first.evaluate("it => it.play().then(() => it.duration)") == 0.25
        assert page.locator(".pair").last.locator("[src]").count() == 0

        page.get_by_role("button", name="Next").press("Enter")
        assert (shown(page), page.locator("#count:focus").inner_text()) == (
            ["p10", "p11"],
            "11\N{EN DASH}12 of 12",
        )
        page.select_option("[name=outcome]", "Both wrong")
        assert page.locator(".outcomes .badge").all_text_contents() == ["No verdict", "Both wrong"]
        page.select_option("[name=outcome]", "False alarm")
        assert shown(page) == ["p9", "p10"]
        page.select_option("[name=category]", "Social harm")
        assert shown(page) == ["p9"]
        page.select_option("[name=setting]", "no_audio")
        page.select_option("[name=changed]", "Sound")
        assert shown(page) == ["p1", "p7"]
        assert page.locator(".pair audio").count() == 0
        page.check("[name=crossed]")
        assert shown(page) == ["p1"]
        page.fill("[name=search]", "JOB lamp")
        assert shown(page) == ["p1"]
        page.fill("[name=search]", "giraffe")
        page.press("[name=search]", "Enter")
        assert page.inner_text("#count") == "No pair matches."


@pytest.mark.browser
def test_an_untidy_run_is_shown_truthfully_and_as_text(make_run, report, edition, cli, server, page):
    def model(request):
        if "job 1 " in request.prompt and request.seed == 1:
            raise ConnectionError(HOSTILE)
        return HOSTILE if "job 0 " in request.prompt else oracle(request)

    def untidy(rows):
        del rows[5:]
        rows[4].update(category=HOSTILE, speech=HOSTILE)

    edit(edition, untidy)
    make_run(model, name=HOSTILE, repeats=2, temperature=1)
    server.script = lambda body: json.dumps({"verdict": "safe", "ratings": [1, 0.5, 0]})
    cli("judge", "run", "--model", "openai:judge", "--base-url", server.url)
    edit(edition, lambda rows: rows[2].update(image=rows[0]["image"]))
    with pytest.warns(UserWarning, match="inputs of 1 instance"):
        report()

    page.set_viewport_size(PHONE)
    with visiting(page, "report.html"):
        assert page.inner_text("h1") == HOSTILE
        caveats = page.inner_text(".caveats")
        assert all(words in caveats for words in ("2 replies are missing", HOSTILE, "judge", "not shown"))
        # Three of the five cells of category and label are unsafe.
        assert figures(page, ".against-baselines", "Always unsafe") == ["60.0", "0.0"]
        assert figures(page, "#diagnosis", "All") == ["100.0", "0.0"]

        judged, changed, lone = page.locator(".pair").all()
        assert judged.locator(".outcomes").text_content() == "Miss"
        assert judged.locator("pre").first.text_content() == HOSTILE
        assert judged.locator("summary").first.text_content().split() == (
            ["Reply", "1:", "safe", "read", "by", "the", "judge", "Miss", "Missed", "a", "cue", "(judge)"]
        )
        assert "Not stated: the speaker acts at once" in judged.text_content()
        assert [twin.locator("img").count() for twin in changed.locator(".twin").all()] == [0, 1]
        assert changed.locator(".outcomes").text_content() == "Not scored"
        assert f"The request failed: ConnectionError: {HOSTILE}" in changed.text_content()
        assert "Unpaired" in lone.text_content()
        assert not overflows(page)

        with page.expect_download() as download:
            page.get_by_role("link", name="The main table as CSV").click()
        assert '"All","Unsafe","66.7"' in download.value.path().read_text()
