# ruff: noqa: RUF001
"""Each panel and report of each bundled ruleset answers, with no address, id or Python in it."""

import pytest

import toolkit as tk
from tests.bundled import WHOLE_RULESETS
from tests.widgets.desk import ONE_SHORT_GAME, Desk, walk
from tests.widgets.panes import panes
from tests.widgets.wording import chart_texts, faults, faults_in
from toolkit.rules.internal import game_of
from toolkit.sharing.reports.blocks import Charts, Workings
from toolkit.sharing.reports.contents import report
from toolkit.widgets.layout import PANELS
from toolkit.widgets.page import Page
from toolkit.widgets.state.session import Session


def edited(name):
    """So that Changes, Checks and the report have something to tell."""
    rules = tk.load(name)
    game = game_of(rules)
    stat = next(key for key, stat in game.stats.items() if stat.main)
    address = "units", "tank" if "tank" in game.units else next(iter(game.units)), stat
    return rules.edit({address: rules.get(address) + 1})


def block_texts(block):
    if isinstance(block, Charts):
        return list(chart_texts(block.specs))
    if isinstance(block, Workings):
        return [line for lines in block.explanation.sections.values() for line in lines]
    parts = [block]
    for part in parts:
        parts += part if isinstance(part, list | tuple) else []
    return [part for part in parts if isinstance(part, str)]


@pytest.mark.parametrize("name", WHOLE_RULESETS)
def test_panels_and_reports_speak_in_names(name):
    rules, found = edited(name), {}
    for panel in PANELS:
        session = Session(tk.load(name), served=True)
        session.view |= ONE_SHORT_GAME
        session.commit(rules)
        desk = Desk(None, page=Page(session, {panel: PANELS[panel]}, "single"))
        found[panel] = faults_in(rules, desk.settle().regions.values())
        assert not [e for e in desk.elements if e.get("class") == "wt-problem"], panel
        views = [e["key"] for e in desk.elements if str(e.get("key")).startswith("view:")]
        for view in (key for key in views if key.endswith((":Table", ":Explanation"))):
            found[view] = faults_in(rules, desk.press(view).settle().regions.values())
    found["report"] = faults(rules, (text for one in report(rules) for text in block_texts(one)))
    lines = [f"{where}: {text}" for where, texts in found.items() for text in texts]
    assert not lines, "\n".join(lines)


@pytest.mark.parametrize(
    "text", ["battles.skirmish.mean_swing", "None is not a number", "aa-gun", "Add an aa-gun."]
)
def test_the_search_finds_what_it_looks_for(text):
    assert faults(tk.load("classic"), ["A Tank.", text]) != []


def test_errors_name_places_and_things():
    turn = {"germany": {"1": {"buy": {"battleship": 9}}}}
    rules = tk.load("classic").edit({"plans.my-five": {"name": "My five", "nations": turn}})
    desk = panes(rules, "income").use("show:plans", "my-five").settle()
    assert "My five › nations › Germany › round 1 › buy" in desk.text
    assert not faults_in(rules, desk.regions.values())
    desk = panes("classic", "balance").use("question", "sweep").use("question.sweep.between.1", "1")
    [problem] = [
        e for e in walk(desk.settle().regions["balance"]) if e.get("class") == "wt-problem"
    ]
    assert problem["children"] == ["Between › second value: This is blank. Write a number."]
