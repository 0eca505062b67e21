"""Whatever can be added opens a form that can be used. The menus are found, not listed."""

import re

import pytest

from tests.widgets.desk import text_of, walk
from tests.widgets.panes import editor, session_of
from tests.widgets.wording import faults_in
from toolkit import load
from toolkit.rules.internal import data_of
from toolkit.widgets.editors.sections import SECTIONS
from toolkit.widgets.editors.values import effect_options

# Classic has no sites, assets, routes or counters, which some entries and effects must name.
BARE = load("classic").edit(dict.fromkeys(("checks", "plans", "territories", "canals", "holds")))
_MANY_NAMES = 2


def adders(desk):
    kinds = ("menu", "prompt", "button")
    found = (e for e in desk.elements if e["is"] in kinds and e["key"].endswith((":add", ":more")))
    return {element["key"]: element for element in found}


def choices(adder):
    """Every field and every verb; of a list of names, which all work alike, the two ends."""
    if adder["is"] != "menu":
        return ["1"]
    values = [option[0] for option in adder["options"]]
    is_names = adder["key"].endswith(":add") and not adder["key"].endswith("effects:add")
    return [values[0], values[-1]] if is_names and len(values) > _MANY_NAMES else values


def assert_usable(desk, what):
    assert not [e for e in desk.elements if "problem" in e], (what, desk.text)
    assert not [e for e in desk.elements if e.get("class") == "wt-failure"], (what, desk.text)
    assert not faults_in(desk.rules, desk.regions.values()), what
    waiting = [text_of(e) for e in desk.elements if e.get("class") == "wt-unfinished"]
    assert not any("missing" in text for text in waiting), (what, waiting)


def explore(desk, seen, depth):
    """Take each choice of each menu that is new on the page, look, and go back."""
    session = session_of(desk)
    fresh = {key: adder for key, adder in adders(desk).items() if kind_of(key) not in seen}
    seen |= set(map(kind_of, fresh))
    rules, view, before = session.rules, dict(session.view), dict(desk.regions)
    for key, adder in fresh.items():
        for choice in choices(adder):
            assert_usable(desk.use(key, choice), (key, choice))
            assert desk.regions != before, (key, choice)
            yield key, choice
            if depth:
                yield from explore(desk, seen, depth - 1)
            with session.lock:
                session.rules, session.view = rules, dict(view)
                session.publish()


def kind_of(key):
    """Conditions are alike in every effect, and so are the two sides. They are explored once."""
    return key.partition(".when")[2] or re.sub(r"\.(attacker|defender)\b", "", key)


@pytest.mark.parametrize("section", [key for key in SECTIONS if key != "assumed"])
def test_every_choice_of_every_add_menu_opens_a_usable_form(section):
    desk = editor(BARE, section)
    if desk.has(f"{section}:add"):
        assert_usable(desk.use(f"{section}:add", "Mine"), section)
        assert len(desk.rules.get(section)) == len(BARE.get(section)) + 1
    # Effects are the same wherever they stand, so only those of general rules are explored.
    effects = {key for key in adders(desk) if key.endswith("effects:add") and section != "rules"}
    taken = list(explore(desk, {f"{section}:add", *effects}, depth=1 if section == "rules" else 4))
    if section == "rules":
        verbs = {choice for key, choice in taken if key == "rules.mine.effects:add"}
        assert verbs == {option.value for option in effect_options(section)}
    desk.settle()


@pytest.mark.parametrize("option", effect_options("rules"), ids=lambda option: option.value)
def test_a_new_effect_is_in_the_rules_or_shows_the_field_that_it_waits_for(option):
    desk = (
        editor(BARE, "rules").use("rules:add", "Mine").use("rules.mine.effects:add", option.value)
    )
    if not data_of(desk.rules)["rules"]["mine"].get("effects"):
        waiting = next(text_of(e) for e in desk.elements if e.get("class") == "wt-unfinished")
        card = next(e for e in desk.elements if e.get("attributes", {}).get("data-open"))
        labels = [text_of(e).lower() for e in walk(card) if e.get("class") == "wt-label"]
        assert any(f"“{label}”" in waiting.lower() for label in labels), waiting


def test_what_an_effect_must_name_is_added_with_it_in_one_step():
    desk = editor(BARE, "rules").use("rules:add", "Mine")
    before = desk.rules
    desk.use("rules.mine.effects:add", "found")
    assert desk.rules.describe("rules.mine") == "The holder gains New site."
    assert "“New asset” under Assets and “New site” under Sites" in session_of(desk).notice
    session_of(desk).undo()
    assert desk.rules == before
