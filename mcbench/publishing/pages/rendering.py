"""Fills a template. A page carries its own style and script, and may load nothing else."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mcbench.display.names import INPUT_NAMES, format_heading, format_inputs, format_skill
from mcbench.display.probes import list_probe_caveats
from mcbench.display.tables import (
    category_groups,
    change_groups,
    format_temperature,
    format_unperceived,
    list_caveats,
    rate_cell,
    skill_groups,
)
from mcbench.publishing.pages.saving import MARK
from mcbench.version import __version__
from mcbench.wording import pluralise

_FOLDER = Path(__file__).parents[1]

# What a fair coin gets, whatever the instances.
CHANCE = {"macro_accuracy": 0.5, "accuracy": 0.5, "pair_accuracy": 0.25}

_templates = Environment(
    loader=FileSystemLoader(_FOLDER),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_templates.globals |= {"mark": MARK, "version": __version__, "chance": CHANCE, "input_names": INPUT_NAMES}
_templates.filters |= {
    "by_category": category_groups,
    "by_change": change_groups,
    "by_skill": skill_groups,
    "caveats": list_caveats,
    "probe_caveats": list_probe_caveats,
    "pluralise": pluralise,
    "heading": format_heading,
    "inputs": format_inputs,
    "skill": format_skill,
    "percent": "{:.1%}".format,
    "rate": rate_cell,
    "temperature": format_temperature,
    "unperceived": format_unperceived,
}
_templates.policies["json.dumps_kwargs"] = {"default": vars, "separators": (",", ":")}


def render(template: str, **values: object) -> str:
    return _templates.get_template(template).render(values)


def render_page(name: str, **values: object) -> str:
    """The package `name` holds `page.html`, `page.css` and `page.js`."""
    style, script = _read("pages/base.css") + _read(f"{name}/page.css"), _read(f"{name}/page.js")
    policy = (
        "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; media-src data:; "
        f"style-src {_hash_for_policy(style)}; script-src {_hash_for_policy(script)}"
    )
    return render(f"{name}/page.html", style=style, script=script, policy=policy, **values)


def _read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def _hash_for_policy(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
