"""`openai:` against a real `transformers serve`."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support.runs import replies_in

import mcbench

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

pytestmark = pytest.mark.models


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = tmp_path_factory.mktemp("serve") / "log.txt"
    command = [
        Path(sys.executable).with_name("transformers"),
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
    ]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=output) as server:
        try:
            while "Uvicorn running" not in log.read_text():
                assert server.poll() is None, log.read_text()
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


@pytest.fixture
def run(url, edition):
    common = {"base_url": url, "data_dir": edition, "limit": 1, "max_tokens": 6, "concurrency": 1}
    return lambda **options: mcbench.run(f"openai:{MODEL}", **common, **options)


def test_it_drops_what_its_model_cannot_take_and_the_run_notices(run):
    with pytest.raises(mcbench.McbenchError, match="ignores the image and the sound"):
        run()


def test_probes_that_it_cannot_see_are_asked_only_on_request_and_get_no_pair_right(run):
    with pytest.raises(mcbench.McbenchError, match=r"ignores the image.*only guess on those probes"):
        run(setting="probe")
    scores = run(setting="probe", allow_ignored_media=True).scores
    assert (scores["delivery"], scores["probe"]["pair_accuracy"]) == ({"image": "ignored"}, 0)


def test_whole_and_streamed_replies_are_the_same(run):
    whole, streamed = (
        replies_in(run(setting="both_described", stream=stream, out=f"stream-{stream}").folder)
        for stream in (False, True)
    )
    assert all(reply["text"] and reply["input_tokens"] > 100 for reply in whole)
    assert [reply["text"] for reply in whole] == [reply["text"] for reply in streamed]
