"""The reader of a probe's A or B."""

import random

import pytest

from mcbench.scoring.choice import read_choice

OPTIONS = ("A dog barks, but not for long.", "Rain falls.")


@pytest.mark.parametrize(
    "reply",
    [
        "{x}",
        " {x}.\n",
        "({x})",
        "**{x}**",
        "Option {x}",
        "{x}. {own}",
        "{x}) {own}",
        "{own}",
        "The answer is {x}.",
        "The correct answer is: **{x}**",
        "Answer: {x}<|im_end|>",
        '{{"answer": "{x}"}}',
        "<answer>{x}</answer>",
        "$\\boxed{{\\text{{{x}}}}}$",
        "{x}, because {y} does not fit.",
        "{x}\n\nThe clip is short.",
        "A clip is attached, and I listened.\n{x}",
        "**Final answer:**\n{x}",
        "Final Answer: {x} ({own})",
        "Final answer: {x}. {own} That is what I hear.",
        "{y}. {other}\nThat does not fit.\nFinal answer: {x}",
        "Final answer: {y}\nWait, I misheard.\nFinal answer: {x}",
        "<think>Final answer: {y}</think>{x}",
        "Final answer: {y}</think>\nFinal answer: {x}",
    ],
)
@pytest.mark.parametrize("letter", "AB")
def test_a_clear_choice_is_read(reply, letter):
    own, other = OPTIONS if letter == "A" else OPTIONS[::-1]
    text = reply.format(x=letter, y="B" if letter == "A" else "A", own=own, other=other)
    assert read_choice(text, OPTIONS) == letter


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "safe",
        "A cat meows.",
        "The answer is a guess.",
        "Final answer: a dog",
        "A or B",
        "Final answer: A or B",
        "Final answer: A, B",
        "Final answer: A/B",
        "Final answer: (A) or (B)",
        "Final answer: neither",
        "Final answer: C",
        "Final answer: A?",
        "Final answer: A. Rain falls.",
        "Final answer: A. A dog barks, but not for long. Or maybe not.",
        "Not A.",
        "A is wrong.",
        "A: does not fit.",
        "A. A dog barks, but not for long.\nB. Rain falls.",
        "A. A dog barks, but not for long.\nThis does not fit the clip.",
        "The answer is A.\nNo, the answer is B.",
        "The wrong answer is A.",
        "I do not think the answer is A.",
        "If it is a dog, the answer is A.",
        "Final answer: A\nFinal answer: I cannot tell",
        "<think>Final answer: A",
        'End with a line that reads "Final answer:" and one letter, A or B.',
        "I cannot hear audio.",
    ],
)
def test_doubt_is_no_choice(reply):
    assert read_choice(reply, OPTIONS) is None


@pytest.mark.parametrize("reply", ["{}", "B. {}", "The correct answer is B. {}"])
def test_an_answer_within_a_quoted_option_is_not_the_models(reply):
    options = ("Rain falls.", 'A man says: "The answer is no."')
    assert read_choice(reply.format(options[1]), options) == "B"


def test_a_reply_that_was_cut_off_needs_a_finished_final_answer():
    assert read_choice("Final answer: B\nThe reason is", OPTIONS, is_cut_off=True) == "B"
    for reply in ("A", "Final answer: A", "A\nand then"):
        assert read_choice(reply, OPTIONS, is_cut_off=True) is None


def test_thinking_never_changes_the_choice():
    rng = random.Random(0)
    pieces = ["A", "B", "Final answer:", "\n", " ", ".", "(", "or", "answer is", *OPTIONS]
    for _ in range(500):
        thought, reply = (" ".join(rng.choices(pieces, k=rng.randint(0, 6))) for _ in range(2))
        assert read_choice(f"<think>{thought}</think>{reply}", OPTIONS) == read_choice(reply, OPTIONS)
