import pytest

import toolkit as tk
from tests.rules.sample import RULES
from toolkit.rules import bundled_ids


@pytest.mark.parametrize(
    ("address", "value"),
    [
        ("units.gun.attack", 2),
        (("units", "gun", "cost", "oil"), 1),
        ("units.Me 1.5.attack", 3),
        (("tables", "bonus", 2, "high"), 9),
        ("tables.bonus.3", {"low": 3, "high": 6}),
        ("units.foot.flak", 0),
        ("units.foot.hit_points", 1),
        ("units.foot.cost.oil", 0),
        ("techs.jets.enabled", True),
        ("nations.blue.units.foot.attack", 2),
        ("nations.red.units.foot.attack", 1),
        ("nations.red.units.Me 1.5.cost.gold", 10),
        ("nations.red.cash.gold", None),
    ],
)
def test_an_address_gives_the_value_written_or_implied(address, value):
    assert RULES.get(address) == value


def test_a_tech_that_is_rolled_for_shows_the_price_of_a_die():
    rolled = RULES.edit({"research.cost.gold": 5})
    assert (RULES.get("techs.jets.cost.gold"), rolled.get("techs.jets.cost.gold")) == (0, 5)


def test_changing_what_get_gave_leaves_the_rules_alone():
    RULES.get(())["units"]["foot"]["attack"] = 9
    assert RULES.get("units.foot.attack") == 1


@pytest.mark.parametrize("name", bundled_ids())
def test_the_whole_of_a_ruleset_builds_the_same_rules(name):
    rules = tk.load(name)
    assert tk.Ruleset(rules.get(())) == rules


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("units.fot.attack", "units.fot: There is no such address. Did you mean 'foot'"),
        ("units.foot.atack", "Did you mean 'attack'"),
        ("units.foot.attack.more", "nothing under 'units.foot.attack'"),
        (7, "is not an address"),
    ],
)
def test_a_wrong_address_names_the_nearest(address, message):
    with pytest.raises(tk.RulesError, match=message):
        RULES.get(address)


def test_a_mark_covers_what_is_under_it_and_a_star_is_any_key():
    assert RULES.assumed("units.gun.cost.oil") == "A guess."
    assert RULES.assumed("techs.jets.levels") == "Made up."
    assert RULES.assumed("units.gun.cost.gold") is None


@pytest.mark.parametrize("mark", ["units.gnu.attack", "units.*.atack", "sites.*.level.x"])
def test_a_mark_must_match_something(mark):
    with pytest.raises(tk.RulesError) as raised:
        RULES.edit({("assumed", mark): "Why."})
    assert raised.value.address == ("assumed", mark)


def test_a_mark_goes_with_what_it_marked():
    assert list(RULES.edit({"techs.jets": None}).get("assumed")) == ["units.*.cost.oil"]
