import pickle

import numpy as np
import pytest

import toolkit as tk
from tests.rules.sample import RULES
from toolkit.rules.merge import differences, merge


def diff(rules):
    return [tuple(row) for row in rules.diff(RULES).itertuples(index=False)]


def test_an_edit_gives_new_rules_and_leaves_the_old():
    mine = RULES.edit({"units.foot.attack": np.int64(2), "units.gun.cost.gold": 7.5})
    assert diff(mine) == [("units.foot.attack", 1, 2), ("units.gun.cost.gold", 7, 7.5)]
    assert RULES.get("units.foot.attack") == 1
    assert mine.edit({"units.foot.attack": 1, "units.gun.cost.gold": 7}) == RULES
    with pytest.raises(AttributeError, match="never changes"):
        mine.name = "Mine"


def test_mappings_merge_lists_are_replaced_and_none_removes():
    mine = RULES.edit({"units.gun": {"cost": {"oil": None}, "groups": ["guns"], "move": 2}})
    assert mine.get("units.gun.cost") == {"gold": 7}
    assert mine.get("units.gun.groups") == ["guns"]
    assert mine.get("units.gun.attack") == 2


def test_replace_discards_the_old_entry():
    mine = RULES.edit({"units.gun": {"replace": True, "move": 2}})
    assert (mine.get("units.gun.attack"), mine.get("units.gun.effects")) == (0, {})


def test_an_entry_can_be_added_and_used_in_one_edit():
    mine = RULES.edit({"units.horse": {}, "units.horse.move": 3, "nations.red.army.horse": 2})
    assert (mine.get("units.horse.move"), mine.get("nations.red.army.horse")) == (3, 2)


def test_a_diff_shows_the_value_that_an_override_replaces():
    assert diff(RULES.edit({"nations.red.units.gun.cost.gold": 5})) == [
        ("nations.red.units.gun.cost.gold", 7, 5)
    ]
    assert diff(RULES.edit({"nations.red.cash.gold": 0})) == [("nations.red.cash.gold", None, 0)]


def test_one_level_of_a_track_can_be_given_terms_by_address():
    mine = RULES.edit({"techs.armour.at_level.2.cost.gold": 9})
    assert mine.get("techs.armour.at_level.2.cost") == {"gold": 9}


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"units.fot.attack": 2}, "Did you mean 'foot'"),
        ({"units.foot.cost.gould": 2}, "Did you mean 'gold'"),
        ({"parameters.player": 3}, "Did you mean 'players'"),
        ({"units.foot.groups.1": "x"}, "edited as a whole"),
        ({"units.foot.attack": object()}, "cannot stand in rules"),
        ([("units.foot.attack", 2)], "An edit is a mapping"),
        # These leave the edited entry sound, and break another.
        ({"units.foot": None}, "no unit or group 'foot'"),
        ({"techs.armour.levels": 2}, "armour-3"),
        ({"stats.attack": None}, "no stat or key 'attack'"),
        ({"combat.steps.main": None}, "no step 'main'"),
    ],
)
def test_a_bad_edit_is_refused(edit, message):
    with pytest.raises(tk.RulesError, match=message):
        RULES.edit(edit)


def test_a_parameter_cannot_leave_the_table_that_it_indexes():
    cell = {"table": "bonus", "row": "players", "column": "low"}
    reading = RULES.edit({"techs.jets.cost.gold": cell})
    with pytest.raises(tk.RulesError, match=r"parameters\.players: There is no row"):
        reading.edit({"parameters.players": 7})


def test_differences_rebuild_the_data_in_its_order():
    base = {"units": {"a": {"x": 1}, "b": {"x": 2}, "c": {}}}
    for data in ({"units": {"b": {"x": 3}, "a": {"x": 1}}}, {"units": {"a": {}, "d": {"x": 1}}}):
        rebuilt = merge(base, differences(base, data))
        assert (rebuilt, list(rebuilt["units"])) == (data, list(data["units"]))


def test_rules_survive_pickling():
    assert pickle.loads(pickle.dumps(RULES)) == RULES


@pytest.mark.parametrize("typo", ["tanks", "Tank"])
def test_a_misspelt_id_that_adds_an_entry_is_noted(typo, tmp_path):
    noted = f"units.{typo} is a new entry, and 'tank' is unchanged"
    with pytest.warns(UserWarning, match=noted):
        tk.load("classic").edit({f"units.{typo}": {"attack": 4}})
    (tmp_path / "mine.yaml").write_text(f"extends: classic\nunits:\n  {typo}: {{attack: 4}}\n")
    with pytest.warns(UserWarning, match=noted):
        tk.load(tmp_path / "mine.yaml")


def test_entries_added_on_purpose_are_not_noted(recwarn):
    added = {"tanks": {"name": "Massed tanks"}, "cavalry": {"move": 2}, "infantry2": {"move": 2}}
    assert tk.load("classic").edit({"units": added}).get("units.cavalry.move") == 2
    assert not recwarn.list


def test_only_true_overwrites(tmp_path):
    (tmp_path / "mine.yaml").write_text("my notes")
    with pytest.raises(tk.RulesError, match="overwrite: 'no' does not fit"):
        RULES.save(tmp_path / "mine.yaml", overwrite="no")
    assert (tmp_path / "mine.yaml").read_text() == "my notes"
