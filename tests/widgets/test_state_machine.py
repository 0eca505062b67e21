"""Random work in the workbench, held after each step against a plain model of a tiny game."""

import random
from copy import deepcopy
from functools import cache

import pytest

import toolkit as tk
from tests.widgets.desk import text_of
from tests.widgets.panes import link_of, offered, panes, resets, session_of
from toolkit.rules.refactor.edits import edit_list
from toolkit.rules.refactor.replay import reset
from toolkit.widgets.panels.changes import result_diff

PANELS = ("edit units", "edit nations", "edit territories", "edit resources", "changes")
START = {
    "money": "gold",
    "units": {
        key: {"name": key.title(), "attack": attack, "cost": 2 * attack}
        for attack, key in enumerate(("foot", "bow", "horse"), 1)
    },
    # Each nation's income apart from the hill's.
    "nations": {key: {"name": key.title(), "rest": 10} for key in ("red", "blue", "pink")},
    "hill": 3,
}
DUELS = {"charge": ("horse", "foot"), "volley": ("bow", "foot")}


def rules_of(model):
    """The model as a ruleset, written out afresh and by no edit."""
    money, units = model["money"], model["units"]
    return tk.Ruleset(
        {
            "name": "Tiny",
            "resources": {money: {}},
            "stats": {"attack": {"main": True}},
            "combat": {"steps": {"main": {"order": 1}}},
            "rules": {
                "war": {"effects": {"fire": {"fire": "all", "step": "main", "value": "attack"}}}
            },
            "units": {
                key: {"name": one["name"], "attack": one["attack"], "cost": {money: one["cost"]}}
                for key, one in units.items()
            },
            "nations": {
                key: {
                    "name": one["name"],
                    "income": {money: one["rest"] + model["hill"] * (key == "red")},
                }
                for key, one in model["nations"].items()
            },
            "territories": {"hill": {"owner": "red", "income": {money: model["hill"]}}},
            "battles": {
                key: {"attacker": {"units": {one: 1}}, "defender": {"units": {other: 1}}}
                for key, (one, other) in DUELS.items()
                if one in units and other in units
            },
            "plans": {"idle": {"rounds": 2}},
        }
    )


def answers_of(rules):
    money = next(iter(rules.get("resources")))
    return {key.replace(f".{money}", ".gold"): value for key, value in tk.answers(rules).items()}


@cache
def first_answers():
    return answers_of(rules_of(START))


def in_first_order(entries, first):
    shared = (key for key in first if key in entries)
    return {key: entries[key] for key in [next(shared) if one in first else one for one in entries]}


class Designer:
    """Does each thing twice: on the page, and in the model."""

    def __init__(self, seed):
        self.dice, self.base = random.Random(seed), rules_of(START)
        self.desk, self.model = panes(self.base, *PANELS), deepcopy(START)
        self.past, self.sent, self.count = [], None, 0

    def fresh(self, stem):
        self.count += 1
        return f"{stem}{self.count}"

    def some(self, section):
        key = self.dice.choice(list(self.model[section]))
        self.desk.select(section, key)
        return key

    def edit_unit(self):
        key, field, value = self.some("units"), self.dice.choice(["attack", "cost"]), self.roll()
        column = f"cost.{self.model['money']}" if field == "cost" else field
        self.desk.type_in("units", key, column, str(value))
        self.model["units"][key][field] = value

    def roll(self):
        return self.dice.randint(1, 5)

    def edit_income(self):
        key, value = self.some("nations"), 8 + self.roll()
        total = value + self.model["hill"] * (key == "red")
        self.desk.type_in("nations", key, f"income.{self.model['money']}", str(total))
        self.model["nations"][key]["rest"] = value

    def edit_hill(self):
        self.model["hill"] = value = self.roll()
        self.desk.type_in("territories", "hill", f"income.{self.model['money']}", str(value))

    def rename(self):
        section, name = self.dice.choice(["units", "nations"]), self.fresh("Name ")
        self.model[section][self.some(section)]["name"] = name
        self.desk.use(f"{section}:rename", name)

    def rename_money(self):
        self.model["money"] = self.fresh("coin")
        self.desk.use("resources:rename", self.model["money"])

    def add(self):
        self.desk.use("units:add", key := self.fresh("new"))
        self.model["units"][key] = {"name": key, "attack": 1, "cost": 5}

    def remove(self):
        if len(self.model["units"]) > 1:
            del self.model["units"][self.some("units")]
            if self.desk.press("units:remove").has("removing:units:yes"):
                self.desk.press("removing:units:yes")

    def move(self):
        key, keys = self.some("nations"), list(self.model["nations"])
        if at := keys.index(key):
            self.desk.press("nations:earlier")
            keys.insert(at - 1, keys.pop(at))
            self.model["nations"] = {one: self.model["nations"][one] for one in keys}

    def reset(self):
        if keys := resets(self.desk):
            self.desk.press(key := self.dice.choice(keys))
            self.copy_from(START, key.removeprefix("revert:").split("."))

    def copy_from(self, other, path):
        model = self.model
        match path:
            case ["resources", _]:
                model["money"] = other["money"]
            case ["territories", *_]:
                model["hill"] = other["hill"]
            case ["nations"]:
                model["nations"] = in_first_order(model["nations"], other["nations"])
            case ["units", key] if key not in other["units"]:
                del model["units"][key]
            case ["units", key]:
                units = model["units"] | {key: deepcopy(other["units"][key])}
                model["units"] = {one: units[one] for one in other["units"] | units if one in units}
            case [section, key, field, *_]:
                field = "rest" if field == "income" else field
                model[section][key][field] = other[section][key][field]

    def undo(self):
        if self.past:
            self.desk.press("undo")
            self.model = self.past.pop()

    def reload(self):
        self.desk, self.past = panes(self.base, *PANELS, draft=self.desk.settle().draft), []

    def share(self):
        self.sent = link_of(self.desk), deepcopy(self.model)

    def merge(self):
        """A friend changes one thing in the last link. It is ticked unless it changed here."""
        if not self.sent:
            return
        (link, then), self.sent = self.sent, None
        key = self.dice.choice(list(then["units"]))
        old = then["units"][key]["attack"]
        new = self.dice.choice([value for value in range(1, 6) if value != old])
        friend = panes(self.base, "edit units", link=link).type_in("units", key, "attack", str(new))
        self.desk.press("share").use("share:paste", link_of(friend))
        mine = self.model["units"].get(key, {}).get("attack")
        assert offered(self.desk) == ({} if mine == new else {f"units.{key}.attack": mine == old})
        if mine == old:
            self.model["units"][key]["attack"] = new
        self.desk.press("review:take" if mine == old else "dialog:close")

    def step(self):
        doings = [self.edit_unit, self.edit_income, self.edit_hill, self.rename, self.rename_money]
        doings += [self.add, self.remove, self.move, self.undo, self.reload]
        doing = self.dice.choice([*doings, *[self.reset, self.share, self.merge] * 2])
        before = deepcopy(self.model)
        doing()
        if doing != self.undo and repr(before) != repr(self.model):
            self.past.append(before)
        return doing.__name__

    def check(self):
        session, expected = session_of(self.desk.settle()), rules_of(self.model)
        assert session.rules == expected
        now, first = answers_of(expected), first_answers()
        moved = {key for key in now.keys() & first if now[key] != pytest.approx(first[key])}
        if resets(self.desk):
            diff = result_diff(session.work, session.rules)
            listed = {one.address for one in diff.changes if one.is_on_both_sides}
            assert {key.replace(self.model["money"], "gold") for key in listed} == moved
            count = f"{len(moved)} saved result" if moved else "No saved result moved"
            assert count in text_of(self.desk.find("answer:changes"))
        else:
            assert expected == self.base
        rules = session.rules
        while (source := edit_list(self.base, rules)).edits:
            rules = reset(source, self.dice.choice(source.edits))[0]
        assert rules == self.base
        assert answers_of(rules) == pytest.approx(first)


@pytest.mark.parametrize("seed", range(2))
def test_the_workbench_agrees_with_a_plain_model_after_every_step(seed):
    designer, done = Designer(seed), []
    for _ in range(40):
        done.append(designer.step())
        designer.check()
    assert len(set(done)) > 9
