"""Every question works on every kind of game, and every result shows itself safely."""

import json
from pathlib import Path

import pytest

import toolkit as tk
from tests.balance.games import small
from toolkit.balance.saved.answers import ask
from toolkit.balance.units.price_list import PriceList
from toolkit.results import chart_of
from toolkit.rules.refactor.rename import rename

HOSTILE = "<img src=x onerror=alert(1)>"
TRIPLEA = Path(__file__).parents[3] / "shared" / "triplea" / "pact_of_steel_2.xml"


def results(rules, unit, tech, battle):
    wins, count = (
        ("battles", battle, "attacker_wins"),
        ("battles", battle, "attacker", "units", unit),
    )
    edited = rules.edit({count: 9})
    yield tk.compare(rules, edited)
    yield tk.compare(rules, rules)
    yield tk.check(rules.edit({("checks", unit): {"value": ".".join(wins), "between": [0, 0]}}))
    yield tk.sweep(rules, {count: [1, 2]}, wins)
    yield tk.sweep(rules, {count: [1, 2], ("units", unit, "hit_points"): [1, 2]}, wins)
    yield tk.sensitivity(rules, wins, addresses=[("units", unit)])
    yield tk.solve(rules, count, wins, 0.9, between=(1, 8))
    yield tk.fair_cost(rules, unit, budgets=24)
    yield tk.matchups(rules, PriceList(rules).fighters[:3])
    yield tk.best_army(rules, {unit: 1}, budget=12)
    yield tk.worth(rules, tech, rounds=2, games=0)
    yield tk.worth(rules, [tech], rounds=2, games=0, uses=1)


def shown(result):
    assert not result.to_frame().columns.empty
    assert "Method" in result.explain().sections
    assert result.plot().data
    chart = json.dumps(chart_of(result), allow_nan=False)
    return chart + result._repr_html_() + result.explain()._repr_html_()


@pytest.mark.parametrize("name", ["classic", "leaders", "flames-and-steel", TRIPLEA])
def test_every_question_works_on_any_game(name):
    if name == TRIPLEA and not TRIPLEA.exists():
        pytest.skip("The published games are not here.")
    sides = {side: {"units": {"infantry": 2}} for side in ("attacker", "defender")}
    rules = tk.load(name).edit({"battles.mine": sides, "plans": None})
    for result in results(rules, "infantry", next(iter(rules.get("techs"))), "mine"):
        shown(result)


def test_a_name_stays_text():
    rules = small(
        techs={HOSTILE: {"cost": {"gold": 99}, "effects": {"e": {"add": "horse", "attack": 1}}}},
        openings={HOSTILE: {"battles": "charge"}},
    )
    rules = rename(rename(rules, ("units", "horse"), HOSTILE), ("battles", "charge"), HOSTILE)
    others = [tk.findings(rules), ask(rules, ("openings", HOSTILE))]
    for result in [*results(rules, HOSTILE, HOSTILE, HOSTILE), *others]:
        assert "<img" not in shown(result)


def test_assumed_values_are_passed_on():
    rules = small(assumed={"units.horse.attack": "A guess."})
    for result in (
        tk.fair_cost(rules, "horse"),
        tk.sweep(rules, {"units.foot.defense": [1]}, "battles.charge.attacker_wins"),
    ):
        assert "units.horse.attack: A guess." in result.explain()
