"""What has been released must keep working: add to these lists, and never take from them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from tests.interface import interface
from toolkit.cli import app

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text())

# Arguments in their order (`?` may be left out, `...` is several), then flags (`=` takes a value).
COMMANDS = {
    "serve": """ruleset? --port= --no-browser --host= --token= --no-token --max-visitors=
        --dashboard""",
    "lab": "folder? --port= --no-browser",
    "new": "folder --extends= --blank",
    "check": "rulesets... --baseline= --accept --json",
    "diff": "before after --json",
    "battle": """ruleset saved? --attacker= -a= --defender= -d= --attacker-nation=
        --defender-nation= --attacker-has= --defender-has= --tag= --rounds= --low-luck --dice
        --set= --explain --json""",
    "income": "ruleset plan? --nation= --rounds= --set= --explain --json",
    "play": """ruleset saved? --games= --rounds= --seed= --players= --bid= --fair-bid --set=
        --explain --json""",
    "playtests": "ruleset log --version= --explain --json",
    "publish": "ruleset --output= -o= --rules-only",
    "convert": "source target --onto= --section= --sheet= --preview",
}


def spelt(parameter):
    if parameter.param_type_name == "argument":
        several = "..." if parameter.nargs == -1 else ""
        return [parameter.name + several + ("" if parameter.required else "?")]
    flags = [*parameter.opts, *parameter.secondary_opts]
    return [flag + ("" if parameter.is_flag else "=") for flag in flags]


def test_the_commands_and_their_flags_are_as_released():
    found = {
        name: [word for parameter in command.params for word in spelt(parameter)]
        for name, command in get_command(app).commands.items()
    }
    assert found == {name: words.split() for name, words in COMMANDS.items()}


@pytest.mark.parametrize("part", RELEASED)
def test_all_that_was_released_is_still_there(part):
    today = interface()[part]
    for name, words in RELEASED[part].items():
        now = today.get(name, "").split()
        now += [word.partition("=")[0] for word in now]  # an argument may gain a default
        assert set(words.split()) - set(now) == set(), name
        assert name in today


def test_importing_loads_neither_numba_nor_the_widgets():
    code = "import sys, toolkit; print({'numba', 'ipywidgets', 'anywidget'} & set(sys.modules))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "set()"
