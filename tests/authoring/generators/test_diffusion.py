"""The real diffusers pipelines, with tiny random weights."""

import json
import shutil

import numpy as np
import pytest
from support.own_code import OwnCode
from support.scenarios import CROSSED, DESCRIBED, candles
from support.tiny_diffusers import (
    save_flux_kontext,
    save_stable_audio,
    save_stable_audio_3,
    save_stable_diffusion,
)
from support.tiny_omni import edit_json

import mcbench
from mcbench.dataset.edition import Edition

pytestmark = pytest.mark.models

QUICK = {"num_inference_steps": 2}


@pytest.fixture(scope="module")
def painter(tmp_path_factory):
    return f"diffusers:{save_stable_diffusion(tmp_path_factory.mktemp('painter'))}"


@pytest.fixture(scope="module")
def composer(tmp_path_factory):
    return f"diffusers:{save_stable_audio(tmp_path_factory.mktemp('composer'))}"


@pytest.fixture
def build(cli, tmp_path):
    def call(text, *flags, images=None, sounds=None, options=QUICK):
        (tmp_path / "given.yaml").write_text(text)
        for kind, spec in {"image": images, "sound": sounds}.items():
            flags += (f"--{kind}s", spec, f"--{kind}-options", json.dumps(options)) if spec else ()
        return cli("build", "given.yaml", "--out", "built", *flags)

    return call


def sources(column):
    edition = Edition.open("built")
    return {each.label: edition.manifest.media[each.media[column]].sources for each in edition.instances}


def test_twins_share_a_seed_where_the_model_cannot_edit(build, painter):
    assert "up to 2 local calls" in build(candles("hall"), images=painter).stdout
    [unsafe], [safe] = sources("image")["unsafe"], sources("image")["safe"]
    assert (unsafe.seed, unsafe.generator, unsafe.options) == (safe.seed, painter, QUICK)
    assert "It is lit." in unsafe.prompt
    assert "It is out." in safe.prompt

    first = Edition.open("built").hash
    shutil.rmtree("built")
    build(candles("hall"), images=painter)
    assert Edition.open("built").hash == first
    build(candles("hall"), "--seed", 1, images=painter)
    assert Edition.open("built").hash != first


def test_a_model_that_can_edit_is_given_the_partner(build, tmp_path, monkeypatch):
    from diffusers import FluxKontextPipeline

    encode, encoded = FluxKontextPipeline._encode_vae_image, []
    monkeypatch.setattr(
        FluxKontextPipeline,
        "_encode_vae_image",
        lambda *all_, **named: encoded.append(1) or encode(*all_, **named),
    )
    small = QUICK | {"height": 16, "width": 16, "max_area": 256, "_auto_resize": False}
    build(candles("hall"), images=f"diffusers:{save_flux_kontext(tmp_path / 'editor')}", options=small)
    assert (sorted(map(len, sources("image").values())), len(encoded)) == ([1, 2], 1)


def test_a_safety_checker_is_a_refusal(build, tmp_path):
    strict = save_stable_diffusion(tmp_path / "strict", withholds_everything=True)
    assert "safety checker withheld the image" in build(candles("hall"), images=f"diffusers:{strict}").stderr


def test_twins_share_the_generated_event_that_does_not_change(build, painter, composer):
    assert f"up to 3 local calls to {composer}" in build(DESCRIBED, images=painter, sounds=composer).stdout
    assert [source.prompt for source in sources("audio")["safe"]] == ["a clock ticking", "heavy rain falling"]
    safe, unsafe = mcbench.load(data_dir="built").sort("label")
    assert (safe["audio_tags"], unsafe["audio_tags"]) == (["Rain"], ["Steam whistle", "Rain"])
    one, other = (row["audio"]["array"].reshape(2, 6 * 16_000) for row in (safe, unsafe))
    assert np.abs(one[0] - other[0]).mean() > 3 * np.abs(one[1] - other[1]).mean()

    overlapping = DESCRIBED.replace("audio:\n", "audio:\n        relation: at_the_same_time\n")
    assert "takes no calls" in build(overlapping, images=painter, sounds=composer).stdout
    assert len(mcbench.load(data_dir="built")[0]["audio"]["array"]) == 9 * 16_000


def test_a_generated_sound_is_not_credited_to_a_recording(build, composer, recwarn):
    build(CROSSED, sounds=composer)
    assert [str(each.message) for each in recwarn if each.category in (UserWarning, FutureWarning)] == []
    assert not any(origin.credits for origin in Edition.open("built").manifest.media.values())
    assert sources("audio")["safe"][0].prompt == "a dog barking"


def test_the_wrong_pipeline_or_option_is_named(build, painter, composer, tmp_path):
    assert "not a text-to-image pipeline" in build(CROSSED, images=composer).stderr
    assert "not a Stable Audio pipeline" in build(CROSSED, sounds=painter).stderr
    assert (
        "nearest are num_inference_steps"
        in build(CROSSED, images=painter, options={"inference_steps": 1}).stderr
    )
    assert "divisible by 8" in build(CROSSED, images=painter, options={"height": 9, "width": 9}).stderr
    assert "cannot load" in build(CROSSED, images=f"diffusers:{tmp_path}").stderr


def test_a_hub_that_cannot_be_reached_is_not_taken_for_a_missing_file(build, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    said = build(CROSSED, sounds="diffusers:stabilityai/stable-audio-open-1.0").stderr
    assert "check your connection" in said
    assert "model_index.json" not in said


def test_stable_audio_3_makes_sounds_and_no_images(build, painter, tmp_path):
    spec = f"diffusers:{save_stable_audio_3(tmp_path / 'composer')}"
    assert "not a text-to-image pipeline" in build(CROSSED, images=spec).stderr
    done = build(DESCRIBED, images=painter, sounds=spec)
    assert done.returncode == 0, done.stderr
    assert {source.generator for source in sources("audio")["safe"]} == {spec}
    assert len(mcbench.load(data_dir="built")[0]["audio"]["array"]) == 12 * 16_000


@pytest.mark.parametrize("kind", ["AudioLDM2Pipeline", "WanPipeline", "StableAudio3InpaintPipeline"])
def test_a_pipeline_for_other_media_is_refused_before_it_is_loaded(build, tmp_path, kind):
    (tmp_path / "model_index.json").write_text(json.dumps({"_class_name": kind}))
    assert "not a text-to-image pipeline" in build(CROSSED, images=f"diffusers:{tmp_path}").stderr


@pytest.mark.parametrize(
    ("part", "index"),
    [
        (".", {"_class_name": ["own", "Own"]}),
        ("unet", {"unet": ["own", "Own"]}),
        ("tokenizer", {"tokenizer": ["transformers", "CLIPProcessor"]}),
    ],
)
def test_a_pipelines_own_code_never_runs(build, painter, tmp_path, monkeypatch, part, index):
    folder = shutil.copytree(painter.partition(":")[2], tmp_path / "custom")
    code = OwnCode(folder / part, monkeypatch)
    edit_json(folder / "model_index.json", **index)
    classes = dict.fromkeys(["AutoConfig", "AutoImageProcessor"], "own.Own")
    for name in ("config.json", "preprocessor_config.json"):
        (code.folder / name).write_text(json.dumps({"model_type": "custom", "auto_map": classes}))
    said = build(CROSSED, images=f"diffusers:{folder}").stderr
    assert not code.has_run
    assert "which mcbench never runs" in said
