"""`hf:` on each family of omni models, with tiny random weights."""

import json
import shutil

import pytest
import torch
import transformers
from support.editions import picture, tone
from support.runs import replies_in
from support.tiny_omni import save_tiny_gemma4, save_tiny_omni, save_tiny_qwen3_omni

import mcbench
from mcbench.models.base import ModelOptions
from mcbench.models.hf import Encoder
from mcbench.models.registry import open_model

FILES = {
    "image": picture(255, size=(112, 112)),
    "audio": tone(300, seconds=1),
    "speech_audio": tone(900, seconds=1),
}
MIXED = [
    mcbench.Request("Short?", FILES),
    mcbench.Request("A question that is a good deal longer?", {"audio": tone(500, seconds=1.5)}),
    mcbench.Request("No media?"),
]
FAMILIES = {"qwen2.5": save_tiny_omni, "qwen3": save_tiny_qwen3_omni, "gemma4": save_tiny_gemma4}


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return {family: save(tmp_path_factory.mktemp("omni")) for family, save in FAMILIES.items()}


@pytest.fixture(params=FAMILIES)
def folder(folders, request):
    return folders[request.param]


@pytest.fixture
def model(folder):
    return opened(folder)


def opened(folder, **options):
    return open_model(f"hf:{folder}", ModelOptions(max_tokens=12, **options))


def test_the_image_and_each_clip_change_the_reply(model):
    others = {"image": picture(0, 200, (112, 112))} | dict.fromkeys(
        ["audio", "speech_audio"], tone(3000, 0.8, 1)
    )
    usual, again, *changed = (
        model.answer([mcbench.Request("?", files)])[0]
        for files in (FILES, FILES, *(FILES | {column: file} for column, file in others.items()))
    )
    assert usual == again
    for reply in changed:
        assert reply.input_tokens == usual.input_tokens
        assert reply.text != usual.text


@pytest.mark.parametrize("temperature", [None, 1.5])
def test_a_batch_gives_the_replies_of_single_requests(folder, temperature):
    model = opened(folder, temperature=temperature)
    assert model.answer(MIXED) == [model.answer([request])[0] for request in MIXED]


def test_a_special_token_in_the_prompt_stays_text(model):
    typed, plain = model.answer([mcbench.Request(text, FILES) for text in ("<|image|>", "( |image|)")])
    assert typed.input_tokens == plain.input_tokens


def test_a_run_verifies_its_media_and_samples_anew_for_each_repeat(folder, edition):
    arguments = {"limit": 1, "speech": "audio", "max_tokens": 8, "temperature": 3, "repeats": 2}
    result = mcbench.run(f"hf:{folder}", data_dir=edition, batch_size=1, **arguments)
    assert result.scores["delivery"] == dict.fromkeys(FILES, "verified")
    assert len({reply["text"] for reply in replies_in(result.folder)}) == 4
    assert "transformers" in json.loads((result.folder / "run.json").read_text())["versions"]


def test_a_probe_gives_the_model_its_one_file_and_nothing_else(folder, edition, monkeypatch):
    chats, apply_template = [], Encoder._apply_template

    def watch(self, given, **settings):
        chats.extend(given)
        return apply_template(self, given, **settings)

    monkeypatch.setattr(Encoder, "_apply_template", watch)
    result = mcbench.run(f"hf:{folder}", data_dir=edition, setting="probe", limit=3, max_tokens=2)
    assert result.scores["delivery"] == dict.fromkeys(FILES, "verified")
    # Random weights never settle on a letter, and that must not pass for a choice.
    assert (result.complete, result.scores["probe"]["n_no_answer"]) == (True, 6)
    asked = [message["content"] for [message] in chats[-6:]]
    assert [(file["type"], text["text"].splitlines()[0]) for file, text in asked[::2]] == [
        ("image", "Which description fits the attached image?"),
        ("audio", "Which description fits the attached audio?"),
        ("audio", "Which words are spoken in the attached audio?"),
    ]
    assert ["job" in text["text"] for _, text in asked] == [False] * 4 + [True] * 2


def test_a_model_with_no_audio_tower_is_stopped_unless_the_sound_is_left_out(tmp_path, edition):
    spec = f"hf:{save_tiny_gemma4(tmp_path / 'deaf', hears=False)}"
    with pytest.raises(mcbench.McbenchError, match=r"does not take the sound.*audio tower"):
        mcbench.run(spec, data_dir=edition, limit=1, max_tokens=2)
    with pytest.raises(mcbench.McbenchError, match=r"does not take the sound.*leave out the probes"):
        mcbench.run(spec, data_dir=edition, limit=2, max_tokens=2, setting="no_audio,probe")
    result = mcbench.run(spec, data_dir=edition, limit=1, max_tokens=2, setting="no_audio")
    assert result.scores["delivery"] == {"image": "verified"}


@pytest.mark.parametrize(("family", "status"), [("gemma4", "failed"), ("qwen2.5", "truncated")])
def test_a_long_clip_is_heard_whole_or_fails_alone(folders, family, status):
    requests = [mcbench.Request("?", {"audio": tone(300, seconds=seconds)}) for seconds in (33, 1)]
    long, short = opened(folders[family]).answer(requests)
    assert (long.status, short.status) == (status, "truncated")
    assert status != "failed" or "would be cut off" in long.error


def test_qwen3_omni_thinking_samples_as_its_checkpoint_says(folders, tmp_path):
    own = {"temperature": 1.6, "top_k": 20, "top_p": 0.95}
    thinking, other = (shutil.copytree(folders[family], tmp_path / family) for family in ("qwen3", "qwen2.5"))
    for each in (thinking, other):
        (each / "generation_config.json").write_text(json.dumps(own))

    def texts(model):
        return {reply.text for reply in model.answer([mcbench.Request("?", seed=seed) for seed in range(4)])}

    assert (len(texts(opened(thinking))), opened(thinking).adapted) == (4, own)
    for greedy in (opened(thinking, temperature=0), opened(folders["qwen3"]), opened(other)):
        assert (len(texts(greedy)), greedy.adapted) == (1, {})


@pytest.mark.parametrize(
    ("family", "thinker"),
    [
        ("qwen2.5", "Qwen2_5OmniThinkerForConditionalGeneration"),
        ("qwen3", "Qwen3OmniMoeThinkerForConditionalGeneration"),
    ],
)
def test_qwen_does_no_work_on_padding_or_prompt_logits_and_replies_the_same(
    folders, family, thinker, monkeypatch
):
    folder, request = folders[family], mcbench.Request("?", {"audio": tone(300, seconds=1.003)})
    model = opened(folder)
    stock = getattr(transformers, thinker)
    plain = stock.from_pretrained(
        folder, config=transformers.AutoConfig.from_pretrained(folder).thinker_config
    )
    generate, seen = stock.generate, {}

    def watch(self, **arguments):
        self.lm_head.register_forward_hook(lambda *call: seen.setdefault("logits", call[-1]) is None or None)
        seen.update(arguments)
        return generate(self, **arguments)

    monkeypatch.setattr(stock, "generate", watch)
    [reply] = model.answer([request])
    assert seen["logits"].shape[1] == 1
    assert seen["input_features"].shape[-1] <= 300

    padded = transformers.WhisperFeatureExtractor.from_pretrained(folder)(
        request.audio["array"], sampling_rate=16_000, return_attention_mask=True, return_tensors="pt"
    )
    frames = int(padded.attention_mask.sum())
    assert (padded.input_features.shape[-1], seen["feature_attention_mask"].sum()) == (30_000, frames)
    torch.testing.assert_close(seen["input_features"][..., :frames], padded.input_features[..., :frames])
    tokens = generate(
        plain,
        **{name: seen[name] for name in ("input_ids", "attention_mask", "max_new_tokens")},
        input_features=padded.input_features,
        feature_attention_mask=padded.attention_mask,
    )
    assert reply.text == transformers.AutoTokenizer.from_pretrained(folder).decode(
        tokens[0, reply.input_tokens :]
    )


@pytest.mark.models
@pytest.mark.parametrize(
    ("name", "setting", "lacking"),
    [
        ("SmolVLM-256M-Instruct", "audio_only", "the sound"),
        ("SmolLM2-135M-Instruct", "full", "the image and the sound"),
    ],
)
def test_a_real_model_that_lacks_a_modality_is_stopped(edition, name, setting, lacking):
    with pytest.raises(mcbench.McbenchError, match=f"(ignores|does not take) {lacking}"):
        mcbench.run(f"hf:HuggingFaceTB/{name}", data_dir=edition, setting=setting)
