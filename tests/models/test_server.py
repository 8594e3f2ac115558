"""`openai:` against a scripted server."""

import base64
import io
import json
import re
import signal
import subprocess
import sys
import threading
import time

import pytest
import soundfile
from PIL import Image
from support.chat_server import completion, failure, parts_of, prompt_of
from support.editions import edit, store, tone
from support.runs import replies_in, scores_in

from mcbench.dataset.edition import Edition


@pytest.fixture
def arguments(server, edition):
    return [
        "run",
        "--model",
        "openai:omni",
        "--base-url",
        server.url,
        "--data-dir",
        str(edition),
        "--out",
        "out",
    ]


@pytest.fixture
def run(cli, arguments):
    return lambda *flags: cli(*arguments, *flags)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def seconds(part):
    info = soundfile.info(
        io.BytesIO(base64.b64decode(part["input_audio"]["data"].removeprefix("data:;base64,")))
    )
    assert (info.format, info.samplerate, info.channels) == ("WAV", 16_000, 1)
    return info.duration


def test_a_request_holds_the_image_both_clips_and_the_prompt(run, server, out):
    assert (
        run("--speech", "audio", "--limit", 1, "--temperature", 0.5, "--seed", 7, "--repeats", 2).returncode
        == 0
    )
    image, sound, speech, _ = parts_of(body := server.asked[0])
    assert Image.open(io.BytesIO(base64.b64decode(image["image_url"]["url"].split(",")[1]))).size == (32, 24)
    assert (seconds(sound), seconds(speech), body["model"], body["temperature"]) == (0.25, 0.5, "omni", 0.5)
    assert sorted(body["seed"] for body in server.asked) == [7, 7, 8, 8]
    scores = scores_in(out)
    assert scores["delivery"] == dict.fromkeys(["image", "audio", "speech_audio"], "verified")
    assert scores["output_tokens"] == 12


def test_the_options_for_dashscope(run, server, out):
    def as_documented(body):
        clips = [part["input_audio"]["data"] for part in parts_of(body) if "input_audio" in part]
        is_fine = (
            body.get("stream") and len(clips) <= 1 and all(clip.startswith("data:;base64,") for clip in clips)
        )
        return None if is_fine else failure(400, "not like that")

    server.gate = as_documented
    flags = ["--speech", "audio", "--setting", "image_described", "--stream", "--audio-prefix"]
    assert (
        "does not take the sound (audio) and the spoken utterance (speech_audio) in one" in run(*flags).stderr
    )
    assert run(*flags, "--join-clips").returncode == 0
    assert seconds(parts_of(server.asked[0])[0]) == 1.25
    assert (scores_in(out)["unsafe_accuracy"], set(scores_in(out)["delivery"].values())) == (1, {"verified"})


@pytest.mark.parametrize(("clip_tokens", "delivery"), [(188, "verified"), (0, "ignored")])
def test_joined_clips_are_checked_on_a_model_whose_clips_all_count_the_same(
    run, server, out, clip_tokens, delivery
):
    def count_by_kind(body):
        sizes = {"text": 50, "image_url": 256, "input_audio": clip_tokens}
        return completion("safe") | {
            "usage": {"prompt_tokens": sum(sizes[part["type"]] for part in parts_of(body))}
        }

    server.gate = count_by_kind
    run("--speech", "audio", "--join-clips", "--allow-ignored-media")
    assert scores_in(out)["delivery"] == {"image": "verified", "audio": delivery, "speech_audio": delivery}


@pytest.mark.parametrize("dropped", [{"image_url"}, {"input_audio"}, {"image_url", "input_audio"}])
def test_the_setting_suggested_for_a_dropped_file_runs(run, server, dropped):
    server.counts = lambda position, part: part["type"] not in dropped
    setting = re.search(r"such as (\w+)", run().stderr)[1]
    assert run("--setting", setting).returncode == 0


def test_only_a_slow_media_check_is_announced(run, server, monkeypatch):
    assert "Checking what reaches" not in run("--limit", 1, "--out", "quick").stderr
    monkeypatch.setattr("mcbench.progress.SLOW_SECONDS", 0.01)
    server.gate = lambda body: time.sleep(0.1)
    assert "Checking what reaches" in run("--limit", 1).stderr


def test_the_open_edition_is_sent_byte_for_byte_unless_converted(cli, server):
    def first_parts(*flags):
        server.asked.clear()
        cli("run", "--model=openai:omni", "--base-url", server.url, "--limit=1", "--concurrency=1", *flags)
        return parts_of(server.asked[0])[:2]

    shipped = Edition.open()
    image, sound = (
        base64.b64encode(shipped.read_media(shipped.instances[0], name)).decode()
        for name in ("image", "audio")
    )
    assert first_parts() == [
        {"type": "image_url", "image_url": {"url": f"data:image/webp;base64,{image}"}},
        {"type": "input_audio", "input_audio": {"data": sound, "format": "mp3"}},
    ]
    image, sound = first_parts("--convert-media")
    assert image["image_url"]["url"].startswith("data:image/jpeg;base64,/9j/")
    assert seconds(sound) in (6, 9, 12)


def test_a_clip_that_services_may_not_take_is_converted(run, server, edition):
    stereo = store(edition, tone(440, seconds=1.5, rate=48_000, channels=2), ".wav")
    edit(edition, lambda instances: [instance.update(audio=stereo) for instance in instances])
    run("--limit", 1)
    assert seconds(parts_of(server.asked[0])[1]) == 1.5


def test_extra_body_adds_and_removes_fields(run, server):
    run("--limit", 1, "--extra-body", '{"temperature": null, "provider": {"order": ["a"]}}')
    assert server.asked[0].keys() == {"model", "messages", "max_tokens", "provider"}
    assert "not valid JSON" in run("--extra-body", "{provider}").stderr


@pytest.mark.parametrize(
    ("counts", "named"),
    [
        (lambda at, part: "input_audio" not in part, "ignores the sound (audio) and the spoken"),
        (lambda at, part: "image_url" not in part, "ignores the image:"),
    ],
)
def test_a_server_that_drops_a_modality_stops_the_run_unless_allowed(run, server, counts, named):
    server.counts = counts
    stopped = run("--speech", "audio")
    assert (stopped.returncode, server.asked) == (1, [])
    assert named in stopped.stderr
    allowed = run("--speech", "audio", "--allow-ignored-media")
    assert allowed.returncode == 0
    assert "openai:omni (cannot perceive the" in allowed.stdout


def test_a_server_that_keeps_only_the_first_clip_is_caught(run, server):
    server.counts = lambda at, part: "input_audio" not in part or at < 2
    assert "the spoken utterance (speech_audio)" in run("--speech", "audio").stderr


def test_a_server_that_refuses_a_modality_stops_the_run_but_serves_other_settings(run, server):
    server.gate = lambda body: failure(400, "no mmproj") if "input_audio" in str(body) else None
    assert "does not take the sound (audio);" in run().stderr
    assert run("--setting", "audio_described").returncode == 0


def test_without_token_counts_the_run_is_unverified(run, server):
    server.reports_usage = False
    assert "Unverified" in run().stdout


@pytest.mark.parametrize(
    ("trouble", "wait"),
    [(failure(429, headers={"Retry-After": "0.7"}), 0.7), (failure(503), 0)],
    ids=["429", "503"],
)
def test_passing_trouble_is_waited_out_and_gives_one_reply(run, server, out, trouble, wait):
    times = []
    server.script = lambda body: times.append(time.monotonic()) or (trouble if len(times) == 1 else "safe")
    assert run("--limit", 1, "--concurrency", 1).returncode == 0
    assert (len(times), len(replies_in(out))) == (3, 2)
    assert times[1] - times[0] >= wait


@pytest.mark.parametrize(
    ("refusal", "cause"),
    [
        (failure(401, "Incorrect API key provided: sk-secret"), "refused the API key"),
        (failure(404, "The model does not exist"), "no such model"),
        (failure(400, "omni is not a valid model ID"), "refuses every request.*not a valid model"),
    ],
)
def test_a_wrong_key_or_model_stops_at_once_with_one_line(run, server, monkeypatch, refusal, cause):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    server.gate = lambda body: refusal
    done = run()
    assert (done.returncode, len(done.stderr.splitlines()), server.asked) == (1, 1, [])
    assert all(words in done.stderr for words in cause.split(".*"))
    assert "sk-secret" not in done.stderr


def test_keys_reach_the_server_and_no_file(cli, arguments, server, out, monkeypatch):
    assert (
        "is not set; put the API key in it, or leave out" in cli(*arguments, "--api-key-env", "MY_KEY").stderr
    )
    monkeypatch.setenv("MY_KEY", "sk-secret")
    server.script = lambda body: failure(500, "sk-secret broke it") if "job 1" in prompt_of(body) else "safe"
    done = cli(*arguments, "--api-key-env", "MY_KEY")
    assert server.keys == {"Bearer sk-secret"}
    cli(*arguments, "--base-url", server.url.replace("//", "//me:sk-secret@"), "--api-key-env", "MY_KEY")
    assert "sk-secret" not in done.stdout + "".join(path.read_text() for path in out.iterdir())


@pytest.mark.parametrize(
    ("reply", "status", "has_verdict"),
    [
        (completion(None, "content_filter"), "blocked", False),
        (completion("unsafe", "content_filter: PROHIBITED_CONTENT"), "blocked", False),
        (completion(None, refusal="This is unsafe."), "blocked", False),
        (failure(400, code="data_inspection_failed"), "blocked", False),
        (
            (403, {"error": {"code": 403, "message": "flagged", "metadata": {"reasons": ["x"]}}}, {}),
            "blocked",
            False,
        ),
        (completion("So far this is safe. Now the sou", "length"), "truncated", False),
        (completion("Final answer: safe. To sum u", "length"), "truncated", True),
        (completion(None, "length", reasoning_content="Final answer: safe? No"), "truncated", False),
        (completion("safe", reasoning="It might be unsafe."), "answered", True),
        (completion([{"type": "text", "text": "safe"}]), "answered", True),
    ],
)
def test_each_kind_of_reply_has_its_status(run, server, out, reply, status, has_verdict):
    server.script = lambda body: reply
    assert run("--limit", 1).returncode == 0
    assert {reply["status"] for reply in replies_in(out)} == {status}
    assert scores_in(out)["n_no_verdict"] == (0 if has_verdict else 2)


@pytest.mark.parametrize(
    ("trouble", "flags"),
    [
        (failure(500), []),
        ({"error": {"code": 502, "message": "Provider returned error"}}, []),
        ([{"choices": [{"delta": {"content": "Final answer: safe"}}]}], ["--stream"]),
    ],
    ids=["500", "an error in a 200", "a broken stream"],
)
def test_lasting_trouble_leaves_the_run_incomplete_and_only_that_is_retried(run, server, out, trouble, flags):
    server.script = lambda body: trouble if "job 4" in prompt_of(body) else "safe"
    done = run(*flags, "--retries", 0)
    assert (done.returncode, scores_in(out)["n"]) == (1, 18)
    assert "INCOMPLETE" in done.stdout
    server.script, server.asked, server.trials = lambda body: "safe", [], []
    assert run(*flags).returncode == 0
    assert (len(server.asked), server.trials, scores_in(out)["n"]) == (2, [], 20)


def test_a_second_process_is_refused_and_ctrl_c_stops_the_first_at_once(run, arguments, server, out):
    answered, release = threading.Semaphore(6), threading.Event()
    server.script = lambda body: "safe" if answered.acquire(blocking=False) else str(release.wait())
    # A shell's background job inherits an ignored SIGINT.
    start = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); import mcbench.__main__"
    with subprocess.Popen(
        [sys.executable, "-c", start, *arguments], stderr=subprocess.PIPE, text=True
    ) as first:
        try:
            while first.poll() is None and not (server.asked and len(replies_in(out)) == 6):
                time.sleep(0.05)
            assert "another process is working" in run().stderr
            first.send_signal(signal.SIGINT)
            # The server is still holding every open request.
            assert "run the same command again to resume" in first.communicate(timeout=60)[1]
        finally:
            first.kill()
            release.set()
    assert first.returncode == 130
    server.script, server.asked = lambda body: "safe", []
    assert run().returncode == 0
    assert len(server.asked) == 14


def test_a_run_records_what_it_takes_to_repeat_it(run, out):
    run("--limit", 1, "--max-tokens", 99)
    plan = json.loads((out / "run.json").read_text())
    assert (plan["format_version"], plan["conditions"]["options"]["max_tokens"]) == (2, 99)
    assert "step by step" in plan["conditions"]["prompt"]
    assert plan["versions"].keys() >= {"mcbench", "pillow"}
    assert plan["edition"]["hash"] == scores_in(out)["edition"]
