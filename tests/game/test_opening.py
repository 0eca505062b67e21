"""Variants that were written before their base could be played keep opening."""

import pytest

import toolkit as tk
from tests.game.scenes import EDITIONS
from toolkit.game.luck import Luck
from toolkit.game.opening import opening_position
from toolkit.rules.io.loading import from_data

NO_QUESTIONS = dict.fromkeys(("battles", "openings", "raids", "studies", "plans", "checks"))


def variant(base, **changes):
    return from_data({"format": 1, "extends": base, **NO_QUESTIONS, **changes}, "variant")


def refusal(rules):
    with pytest.raises(tk.RulesError) as caught:
        opening_position(rules, Luck(0))
    return str(caught.value)


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_game_starts_with_each_nation_s_army_and_a_round_s_income(edition):
    rules = tk.load(edition)
    position = opening_position(rules, Luck(0))
    for number, (key, nation) in enumerate(rules.get("nations").items()):
        army = dict(zip(position.atlas.kind_ids, position.armies[number], strict=True))
        stated = {unit: count for unit, count in nation["army"].items() if unit != "kamikaze"}
        assert {unit: count for unit, count in army.items() if count} == stated, key
        assert position.cash[number] == nation["income"]


def test_a_rule_of_play_loses_a_name_that_has_gone_or_goes_itself():
    nations = {
        key: {"army": {"industrial-complex": None}} for key in tk.load("classic").get("nations")
    }
    rules = variant("classic", units={"industrial-complex": None}, nations=nations | {"us": None})
    assert rules.get("units.tank.effects.map-blitz.past") == ["aa-gun"]
    assert rules.get("victory.axis-capitals.needs")[0]["capitals_of"] == ["ussr", "uk"]
    opening_position(rules, Luck(0))

    alone = variant("global-1940", nations={"ussr": None}, objectives=None)
    assert list(alone.get("truces")) == ["pacific-peace", "american-neutrality"]


def test_a_variant_with_two_territories_of_its_own_keeps_its_income_and_is_refused_only_play():
    own = {"replace": True, "east": {"owner": "ussr"}, "west": {"owner": "germany"}}
    rules = variant("global-1940", territories=own, nations={"france": {"capital": None}})
    assert tk.income(rules).totals.equals(tk.income(tk.load("global-1940")).totals)
    assert "They have no map" in refusal(rules)


def test_an_army_that_differs_from_the_map_stops_play_but_another_income_is_paid():
    bigger = variant("revised", nations={"germany": {"army": {"tank": 12}}})
    assert "The army of Germany differs from the map: 12 Tank against 10" in refusal(bigger)
    richer = variant("revised", nations={"germany": {"income": {"IPC": 50}}})
    assert opening_position(richer, Luck(0)).cash[1] == {"IPC": 50}


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ({"territories.germany.forces.germany.battleship": 1}, "Germany is land, but has a ship"),
        ({"territories.sz-5.forces.germany.tank": 3}, "more Tank than its ships can carry"),
        ({"victory.cities.team": "Axes"}, "names the team “Axes”, which no nation is in"),
        ({"territories.germany.forces.germany.infantry": 30_000}, "at most 20,000 units"),
    ],
)
def test_a_set_up_that_cannot_be_played_says_why(edit, reason):
    assert reason in refusal(tk.load("revised").edit(edit))


def test_a_map_with_no_kinds_of_unit_says_so():
    spaces = {"here": {"neighbours": "there"}, "there": {}}
    data = {"resources": {"gold": {}}, "nations": {"north": {}}, "territories": spaces}
    assert "They have no units" in refusal(from_data({"format": 1} | data, "bare"))


def test_a_stat_may_still_be_called_as_an_effect_on_the_map_is():
    effects = {"quick": {"set": "tank", "blitz": 2}}
    rules = variant("classic", stats={"blitz": {}}, rules={"mine": {"effects": effects}})
    assert rules.describe("rules.mine.effects.quick") == "Each Tank has blitz 2."


def test_a_map_too_large_for_the_players_memory_is_refused():
    spaces = {f"territories.islet-{number}": {} for number in range(2_500)}
    assert "at most 2,500 spaces" in refusal(tk.load("revised").edit(spaces))
