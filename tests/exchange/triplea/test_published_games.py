"""Published games against figures from a separate reader. Skipped where they are absent."""

import json
import math
from functools import cache
from pathlib import Path

import pytest

import toolkit as tk
from tests.exchange.triplea.games import opened, saved
from toolkit.exchange.triplea import starting_battle
from toolkit.rules.internal import game_of
from toolkit.rules.state.unit_stats import printed

SHARED = Path(__file__).parents[4] / "shared"
if not (SHARED / "triplea" / "expected.json").exists():
    pytest.skip("The published games are not here.", allow_module_level=True)

EXPECTED = json.loads((SHARED / "triplea" / "expected.json").read_text())["games"]
# Their turns end with NoPUEndTurnDelegate, or never end.
PAID_NO_PUS = {
    "civil_war.xml": ("Union", "Confederate"),
    "invasion_usa.xml": ("Americans",),
    "imperialism_1974.xml": ("Neutrals",),
}
every_game = pytest.mark.parametrize("name", EXPECTED)


@cache
def load(name):
    return tk.load(SHARED / "triplea" / name)


def above_zero(amounts):
    return {key: amount for key, amount in amounts.items() if amount}


@every_game
def test_the_game_and_its_units(name):
    game, expected = game_of(load(name)), EXPECTED[name]
    assert (game.name, game.combat.die) == (expected["game_name"], expected["dice_sides"])
    assert sorted(game.nations) == sorted(expected["players"])
    assert list(game.nations)[: len(expected["turn_order"])] == expected["turn_order"]
    assert sorted(game.resources) == sorted(expected["resources"])
    assert len(game.territories) == expected["territory_count"]
    neutrals = sum(sum(one.neutrals.values()) for one in game.territories.values())
    assert neutrals == expected["unowned_unit_count"]
    assert {
        key: (unit.stats["attack"], unit.stats["defense"], unit.move, unit.hit_points)
        for key, unit in game.units.items()
    } == {
        key: (
            one["attack"],
            one["defense"],
            one["movement"],
            one.get("hit_points_in_play", one["hit_points"]),
        )
        for key, one in expected["unit_types"].items()
    }


@every_game
def test_the_players(name):
    game = game_of(load(name))
    for player, expected in EXPECTED[name]["by_player"].items():
        nation = game.nations[player]
        assert [nation.team] == (expected["alliances"] or [""])
        assert above_zero(nation.cash) == above_zero(expected["starting_resources"])
        land = {"PUs": expected["territory_income"], **expected["territory_other_resources"]}
        assert above_zero(nation.income) == above_zero(land)
        owned = sum(one.owner == player for one in game.territories.values())
        assert owned == expected["territories_owned"]
        assert above_zero(nation.army) == above_zero(expected["units"])
        own = nation.effects.get("techCost")
        assert (own.to if own else game.research.cost)["PUs"] == expected["tech_cost"]

        for_sale = nation.builds
        if for_sale is None:
            for_sale = [key for key, unit in game.units.items() if unit.buildable]
        prices = {unit: printed(game, unit, player) for unit in for_sale}
        assert {unit: (above_zero(one.price), one.batch) for unit, one in prices.items()} == {
            unit: (above_zero(rules[-1]["cost"]), rules[-1]["quantity"])
            for unit, rules in expected["unit_costs"].items()
        }
        value = sum(
            math.ceil(prices[unit].cost.get("PUs", 0)) * nation.army.get(unit, 0) for unit in prices
        )
        assert value == expected["unit_value"]


@every_game
def test_saving(name):
    rules, original = load(name), (SHARED / "triplea" / name).read_bytes()
    assert saved(rules) == original
    # A price that one rule of the file holds, for everyone who pays it.
    buyers = [one["unit_costs"] for one in EXPECTED[name]["by_player"].values()]
    unit, [rule] = next(
        (unit, offers)
        for costs in buyers
        for unit, offers in costs.items()
        if len(offers) == 1 and all(other.get(unit, offers) == offers for other in buyers)
    )
    resource, price = next(iter(rule["cost"].items()))
    content = saved(rules.edit({("units", unit, "cost", resource): price + 1}))
    pairs = zip(original.split(b'"'), content.split(b'"'), strict=True)
    assert [(int(old), int(new)) for old, new in pairs if old != new] == [(price, price + 1)]
    assert opened(content).get(("units", unit, "cost", resource)) == price + 1


@every_game
def test_every_game_answers(name):
    rules = load(name)
    game = game_of(rules)
    player = max(game.nations, key=lambda key: sum(game.nations[key].army.values()))
    unit = next(
        key
        for key, one in game.units.items()
        if one.stats["attack"] and one.stats["defense"] and "isInfrastructure" not in one.groups
    )
    few, many = (tk.Force({unit: count}, nation=player) for count in (1, 9))
    assert tk.battle(rules, many, few).attacker_wins > tk.battle(rules, few, many).attacker_wins

    frame = tk.income(rules, rounds=1).to_frame()
    land = frame.query("nation == @player & resource == 'PUs' & source == 'territory'")
    printed_income = EXPECTED[name]["by_player"][player]["territory_income"]
    assert land.amount.sum() == (0 if player in PAID_NO_PUS.get(name, ()) else printed_income)

    held = game.nations[player].has
    offered = [key for key, tech in game.techs.items() if tech.researchable and key not in held]
    for tech in [key for key in offered if player in (game.techs[key].nations or [player])][:1]:
        odds = tk.research(rules.edit({"research.enabled": True}), tech, nation=player)
        assert odds.mean_rounds >= game.combat.die - 1e-6


def test_a_starting_battle_of_1942():
    rules = load("1942_second_edition.xml")
    data = starting_battle(rules, "West Russia", ["Russia", "Archangel"])
    assert data["defender"] == {
        "nation": "Germans",
        "units": {"infantry": 3, "artillery": 1, "armour": 1},
    }


def test_1942_second_edition_reproduces_the_reference_battles():
    text = (SHARED / "reference" / "edition-battles.json").read_text()
    cases = json.loads(text.replace('"tank"', '"armour"').replace('"aa-gun"', '"aaGun"'))
    rules = load("1942_second_edition.xml")
    for case in cases:
        if case["id"] != "bench-XL":
            sides = [tk.Force(**case[side]) for side in ("attacker", "defender")]
            odds = tk.battle(rules, *sides, rounds=case["rounds"], low_luck=case["low_luck"])
            found = {key: getattr(odds, key) for key in case["expected"]}
            found |= {key: found[key]["PUs"] for key in ("attacker_loss", "defender_loss")}
            assert found == pytest.approx(case["expected"], abs=1e-7), case["id"]
            assert "Not applied" not in repr(odds)
