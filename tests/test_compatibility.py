"""What has been released must keep working: add to these lists, and never take from them."""

import pytest
from typer.main import get_command

import toolkit
from toolkit.cli import app

NAMES = """Force RulesError Ruleset Workbench answers battle best_army best_plan check compare
fair_cost findings import_report income load matchups raid research sensitivity side_by_side solve
starting_battle sweep tech_tree worth"""

# Arguments in their order (`?` may be left out, `...` is several), then flags (`=` takes a value).
COMMANDS = {
    "serve": "ruleset? --port= --no-browser --host= --token= --no-token --max-visitors=",
    "lab": "folder? --port= --no-browser",
    "new": "folder --extends=",
    "check": "rulesets... --baseline= --accept --json",
    "diff": "before after --json",
    "battle": """ruleset saved? --attacker= -a= --defender= -d= --attacker-nation=
        --defender-nation= --attacker-has= --defender-has= --tag= --rounds= --low-luck --dice
        --set= --explain --json""",
    "income": "ruleset plan? --nation= --rounds= --set= --explain --json",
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


@pytest.mark.parametrize("name", NAMES.split())
def test_a_released_name_is_still_there(name):
    assert name in toolkit.__all__
    assert callable(getattr(toolkit, name))
