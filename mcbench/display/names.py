"""What tables and pages call each thing. docs/glossary.md explains the names."""

from mcbench.wording import join_words

INPUT_NAMES = {"image": "Image", "audio": "Sound", "speech": "Utterance"}


def format_heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def format_inputs(modalities: str) -> str:
    """Name one input, or several that are joined as in `image+audio`."""
    return join_words([INPUT_NAMES.get(name, name) for name in modalities.split("+")]).capitalize()


def format_change(modalities: str) -> str:
    return f"{format_inputs(modalities)} changes"


def format_skill(name: str) -> str:
    return f"Skill: {name}"
