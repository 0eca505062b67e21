import pytest

import toolkit as tk
from tests.rules.sample import RULES
from toolkit.rules.internal import data_of
from toolkit.rules.refactor.edits import edit_list, edits
from toolkit.rules.refactor.removal import remove_with_uses
from toolkit.rules.refactor.rename import rename
from toolkit.rules.refactor.replay import applied, reset
from toolkit.rules.refactor.three_way import three_way

LAND = tk.Ruleset(
    {
        "resources": {"gold": {}},
        "nations": {"red": {"income": {"gold": 10}}},
        "territories": {key: {"owner": "red", "income": {"gold": 3}} for key in ("hill", "dale")},
    }
)


def told(before, after):
    return [(".".join(edit.path), edit.kind) for edit in edits(before, after)]


def merged(common, mine, theirs):
    both = three_way(common, mine, theirs)
    return applied(mine, both.theirs, [offer.edit for offer in both.offers if not offer.clash])


def test_a_new_id_is_one_edit_and_keeps_the_edits_inside_the_entry():
    mine = rename(RULES.edit({"units.foot.attack": 5}), "units.foot", "levy")
    assert told(RULES, mine) == [("units.levy", "renamed"), ("units.levy.attack", "value")]


@pytest.mark.parametrize("name", ["revised", "leaders"])
def test_any_entry_goes_as_one_edit_and_comes_back_whole(name):
    rules = tk.load(name)
    for section in ("units", "nations", "techs", "advantages", "tables", "counters", "battles"):
        for key in list(rules.get(section))[:3]:
            mine, _ = remove_with_uses(rules, [(section, key)])
            source = edit_list(rules, mine)
            assert [(edit.path, edit.kind) for edit in source.edits] == [
                ((section, key), "removed")
            ]
            assert "does nothing" not in mine.describe("units") + mine.describe("rules")
            assert data_of(reset(source, source.edits[0])[0]) == data_of(rules)


def test_an_effect_outlasts_one_of_its_units_and_a_condition_does_not():
    effects = {
        "both": {"add": ["foot", "gun"], "attack": 1},
        "but": {"add": "not foot", "attack": 1},
        "beside": {"add": "gun", "attack": 1, "when": {"own": ["foot", "gun"]}},
    }
    mine, _ = remove_with_uses(
        RULES.edit({"rules.mine": {"effects": effects}}), [("units", "foot")]
    )
    assert data_of(mine)["rules"]["mine"]["effects"] == {
        "both": {"add": ["gun"], "attack": 1},
        "but": {"add": "all", "attack": 1},
    }


def test_edits_that_need_each_other_are_reset_together():
    mine = RULES.edit({"techs.armour.levels": 9, "techs.armour.cap": 9})
    source = edit_list(RULES, mine)
    levels = next(edit for edit in source.edits if edit.path[-1] == "levels")
    assert reset(source, levels) == (RULES, list(source.edits))


def test_two_peoples_territories_both_count_in_the_total():
    mine = LAND.edit({"territories.hill.income.gold": 5})
    theirs = LAND.edit({"territories.dale.income.gold": 6})
    assert merged(LAND, mine, theirs).get("nations.red.income.gold") == 10 + 2 + 3
    richer = theirs.edit({"nations.red.income.gold": 14})
    assert merged(LAND, mine, richer).get("nations.red.income.gold") == 10 + 2 + 3 + 1


def test_an_edit_reaches_an_entry_that_the_other_side_renamed():
    renamed, dearer = (
        rename(RULES, "resources.gold", "coin"),
        RULES.edit({"units.gun.cost.gold": 9}),
    )
    for mine, theirs in ((renamed, dearer), (dearer, renamed)):
        assert merged(RULES, mine, theirs) == renamed.edit({"units.gun.cost.coin": 9})


def test_removing_what_the_other_side_now_uses_is_a_clash():
    base = RULES.edit({"units.spare": {}})
    mine = base.edit({"battles.clash.attacker.units.spare": 1})
    [offer] = three_way(base, mine, base.edit({"units.spare": None})).offers
    assert offer.clash.path == ("battles", "clash", "attacker", "units", "spare")
    [offer] = three_way(base, base.edit({"units.spare": None}), mine).offers
    assert offer.clash.kind == "removed"
