"""The command line offers every option of a model, and it agrees with Python about the defaults."""

from inspect import signature

import pytest
from typer.main import get_command

import mcbench
from mcbench.cli.app import app
from mcbench.models.base import DEFAULT_TIMEOUT, ModelOptions

RUN = get_command(app).commands["run"]
HELP = {option.name: option.help for option in RUN.params}


def test_run_offers_every_model_option():
    assert HELP.keys() >= ModelOptions.model_fields.keys()


def test_run_has_the_defaults_of_the_python_function():
    in_python = {name: each.default for name, each in signature(mcbench.run).parameters.items()}
    shared = {each.name: each.default for each in RUN.params if each.name in in_python}
    assert shared.pop("setting") == [in_python["setting"]]
    assert shared.keys() >= {"model", "config", "shard", "repeats", "prompt", "speech"}
    assert shared.items() <= in_python.items()


@pytest.mark.parametrize(
    ("name", "default"), [("retries", ModelOptions().retries), ("timeout", DEFAULT_TIMEOUT)]
)
def test_the_help_states_the_real_default(name, default):
    assert HELP[name].endswith(f"If unset, {default:g}.")
