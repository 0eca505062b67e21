from itertools import count

import pytest

import toolkit as tk
from tests.bundled import WHOLE_RULESETS
from tests.playouts.valley import valley
from tests.rules.sample import RULES
from toolkit.rules import editing
from toolkit.rules.internal import data_of
from toolkit.rules.refactor.removal import remove
from toolkit.rules.refactor.rename import copy, rename


def test_a_unit_keeps_its_place_and_its_mentions():
    rules = RULES.edit(
        {
            "rules.fight.effects.shoot.at": ["troops", "not foot"],
            "battles.clash.attacker.loss_order": [["foot", 1], "gun"],
            ("assumed", "nations.*.army.foot"): "Guessed.",
        }
    )
    mine = rename(rules, "units.foot", "levy")
    assert list(mine.get("units")) == ["levy", "gun", "Me 1.5"]
    assert mine.get("rules.fight.effects.shoot.at") == ["troops", "not levy"]
    assert mine.get("battles.clash.attacker.loss_order") == [["levy", 1], "gun"]
    assert mine.get("nations.blue.units.levy.attack") == 2
    assert mine.assumed("nations.blue.army.levy") == "Guessed."
    assert data_of(rename(mine, "units.levy", "foot")) == data_of(rules)


def test_a_nation_with_no_team_is_followed_into_victories_and_neutrals():
    rules = valley().edit(
        {
            "nations.west.team": None,
            "victory.conquest.team": "west",
            "territories.marsh": {"neighbours": ["west-pass"], "leans": "west"},
        }
    )
    mine = rename(rules, "nations.west", "sunset")
    assert mine.get("victory.conquest.team") == mine.get("territories.marsh.leans") == "sunset"
    allied = rename(rules.edit({"nations.west.team": "west"}), "nations.west", "sunset")
    assert allied.get("victory.conquest.team") == "west"


def test_a_track_takes_its_levels_along():
    mine = rename(RULES, "techs.armour", "steel")
    assert mine.get("techs.jets.requires") == ["steel-2"]
    assert mine.get("techs.steel.effects.plate.attack.level") == "steel"
    assert mine.get("nations.red.levels") == {"steel": 1}


def test_a_stat_is_followed_as_a_key_and_as_a_value():
    mine = rename(RULES, "stats.attack", "punch")
    assert mine.get("units.gun.effects.lift.punch") == 1
    assert mine.get("rules.fight.effects.shoot.value") == "punch"


def test_table_headings_and_the_parameters_that_stand_for_them():
    cell = {"table": "bonus", "row": "players", "column": "low"}
    mine = RULES.edit({"techs.jets.cost.gold": cell, ("assumed", "tables.bonus.3.low"): "Fit."})
    mine = rename(rename(mine, "parameters.players", "seats"), "tables.bonus.2.low", "first")
    assert mine.get("techs.jets.cost.gold.row") == "seats"
    assert mine.get("techs.jets.cost.gold.column") == "first"
    assert mine.get("tables.bonus.3") == {"first": 3, "high": 6}
    assert mine.assumed("tables.bonus.3.first") == "Fit."


@pytest.mark.parametrize(
    ("entry", "before", "after"),
    [
        ("battles.clash", "battles.clash.attacker_wins", "battles.new.attacker_wins"),
        ("resources.gold", "battles.*.attacker_loss.gold", "battles.*.attacker_loss.new"),
        ("resources.gold", "battles.clash.reports.gold", "battles.clash.reports.gold"),
        ("resources.gold", "plans.p.income.red.gold.3", "plans.p.income.red.new.3"),
        ("nations.red", "plans.p.income.red.gold.3", "plans.p.income.new.gold.3"),
        ("nations.red", "plans.p.teams.red.gold", "plans.p.teams.red.gold"),
    ],
)
def test_a_check_follows_its_result(entry, before, after):
    rules = RULES.edit({"plans.p": {}, "checks.Fair": {"value": before, "between": [0, 1]}})
    assert rename(rules, entry, "new").get("checks.Fair.value") == after


def test_a_nation_with_no_team_is_followed_where_it_stands_for_one():
    rules = RULES.edit(
        {
            "nations.green": {},
            "playouts.p": {"bid": {"green": 3}, "players": {"green": "quick", "a": "standard"}},
            "checks.Fair": {"value": "playouts.p.wins.green", "between": [0, 1]},
        }
    )
    mine = rename(rules, "nations.green", "gold")
    assert mine.get("playouts.p.bid") == {"gold": 3}
    assert list(mine.get("playouts.p.players")) == ["gold", "a"]
    assert mine.get("checks.Fair.value") == "playouts.p.wins.gold"
    with pytest.raises(tk.RulesError, match="already in use"):
        rename(rules, "nations.green", "a")
    with pytest.raises(tk.RulesError, match=r"still used by playouts\.p\.bid"):
        remove(rules, "nations.green")


def test_a_shared_mark_covers_both_the_renamed_effect_and_the_others():
    rules = copy(RULES.edit({("assumed", "units.*.effects.lift"): "Why."}), "units.gun", "mortar")
    mine = rename(rules, "units.gun.effects.lift", "barrage")
    assert mine.assumed("units.gun.effects.barrage") == "Why."
    assert mine.assumed("units.mortar.effects.lift") == "Why."


@pytest.mark.parametrize(
    ("address", "new_id", "message"),
    [
        ("units.foot", "gun", "already in use"),
        ("units.foot", "troops", "already in use"),
        ("units.foot", "air", "already in use"),
        ("techs.jets", "armour-2", "already in use"),
        ("techs.jets", "thrift", "already in use"),
        ("parameters.players", "low", "already in use"),
        ("units.foot", " ", "cannot be an id"),
        ("units.foot", "not gun", "cannot be an id"),
        ("units.foot", None, "is blank"),
        ("units.foot.attack", "x", "not an entry"),
        ("units.foot.cost.gold", "x", "Choose the resource itself"),
        ("units.fot", "x", "Did you mean 'foot'"),
    ],
)
def test_a_bad_rename_is_refused(address, new_id, message):
    with pytest.raises(tk.RulesError, match=message):
        rename(RULES, address, new_id)


def test_a_copy_follows_the_original_and_refers_to_itself():
    mine = copy(copy(RULES, "techs.armour", "steel"), "techs.jets", "rockets")
    assert list(mine.get("techs")) == ["armour", "steel", "jets", "rockets"]
    assert mine.get("techs.steel.name") == "Armour (copy)"
    assert mine.get("techs.steel.effects.plate.attack.level") == "steel"
    assert mine.get("techs.rockets.requires") == ["armour-2"]
    assert mine.assumed("techs.rockets") == "Made up."


def test_removal_takes_along_what_only_describes_the_entry():
    assert remove(RULES, "advantages.thrift").get("nations.red.has") == []
    without_oil = remove(RULES, "resources.oil")
    assert without_oil.get("units.gun.cost") == {"gold": 7}
    assert list(without_oil.get("assumed")) == ["techs.jets"]
    assert "flak" not in remove(RULES.edit({"units.gun.flak": 1}), "stats.flak").get("units.gun")


def test_removal_names_every_place_that_still_needs_the_entry():
    with pytest.raises(tk.RulesError) as raised:
        remove(RULES, "units.foot")
    assert raised.value.problem.startswith(
        "This is still used by units.gun.effects.lift.support, battles.clash.attacker.units and "
        "battles.clash.defender.units."
    )


def test_the_last_unit_of_a_group_in_use_stays():
    rules = RULES.edit({"units.ship": {"groups": "navy"}, "rules.fight.effects.shoot.at": "navy"})
    with pytest.raises(tk.RulesError, match=r"Something else still needs this\. rules\.fight"):
        remove(rules, "units.ship")


def renamed_throughout(rules):
    """New ids that sort the other way round, so that no tie can be broken by the alphabet."""
    ids = (f"n{number}x" for number in count(9999, -1))
    sections = [(key,) for key, value in data_of(rules).items() if isinstance(value, dict)]
    for section in [("combat", "steps"), *sections]:
        if section[0] not in ("assumed", "research", "economy", "turn") and section != ("combat",):
            keys = sorted(rules.get(section))
            # The hundreds of spaces of a map are all named in the same ways.
            for key in keys[:: 1 + len(keys) // 12] if section == ("territories",) else keys:
                rules = rename(rules, (*section, key), next(ids))
    return rules


@pytest.mark.parametrize("name", WHOLE_RULESETS)
def test_renaming_everything_changes_no_answer(name, monkeypatch):
    rules = tk.load(name)
    # A mention that is missed stays wrong, so one check at the end finds what each would have.
    with monkeypatch.context() as unchecked:
        unchecked.setattr(editing, "check_game", lambda *_: None)
        mine = tk.Ruleset(data_of(renamed_throughout(rules)))
    assert not set(mine.get("units")) & set(rules.get("units"))
    assert len(mine.get("assumed")) >= len(rules.get("assumed"))
    before, after = tk.answers(rules), tk.answers(mine)
    assert not before.attrs["failed"]
    assert list(after) == pytest.approx(list(before), abs=1e-9)
    assert list(tk.check(mine).to_frame()["passed"]) == list(tk.check(rules).to_frame()["passed"])
