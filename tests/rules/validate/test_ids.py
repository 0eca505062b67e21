import pytest

import toolkit as tk

GLOBAL = tk.load("global-1940")


@pytest.mark.parametrize("name", ["all", "air", "self", "offshore", "fighters"])
def test_a_unit_may_not_hide_a_selector(name):
    with pytest.raises(tk.RulesError, match=f"'{name}' (already selects|is both)"):
        GLOBAL.edit({"units": {name: {"attack": 1}}})


def test_a_unit_called_airborne_draws_no_flak_on_foot():
    rules = GLOBAL.edit({"units.airborne": {"attack": 1}})
    assert tk.battle(rules, {"airborne": 1}, {"aa-gun": 1}).attacker_takes == 1
