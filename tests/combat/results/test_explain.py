import toolkit as tk
from tests.combat.games import SECOND, with_effects
from toolkit.results import warnings_of

TANK = {"tank": 1}


def test_orders_that_do_nothing_are_named():
    attacker = tk.Force(TANK, bombard={"destroyer": 1}, submerge=True)
    assert warnings_of(tk.battle(SECOND, attacker, TANK)) == (
        "Destroyer cannot bombard under these rules, and does nothing.",
        "None of the attacker's units can submerge.",
    )


def test_a_stat_that_nothing_rolls_for_is_named():
    odds = tk.battle(SECOND.edit({"units.tank.flak": 1}), {"fighter": 1}, TANK)
    assert warnings_of(odds) == (
        "Tank has anti-aircraft value 1, but no `fire` effect lets it roll for that.",
    )
    silent = SECOND.edit({"rules.general-combat": None})
    assert "Tank has attack 3, but no `fire` effect" in repr(tk.battle(silent, TANK, TANK))


def test_a_raid_without_damage_dice_says_so():
    assert "None of the raiders rolls" in repr(tk.raid(SECOND, {"fighter": 1}))
    assert warnings_of(tk.raid(SECOND, {"bomber": 1})) == ()


def test_only_what_a_simulation_leaves_out_is_an_omission():
    rules = with_effects(SECOND, {"undo": "main"})
    notes = warnings_of(tk.battle(rules, tk.Force(TANK, submerge=True), {}, method="simulation"))
    assert [(note.kind, note.split()[0]) for note in notes] == [
        ("warning", "Simulated"),
        ("omission", "Not"),
        ("warning", "None"),
    ]


def test_a_caveat_is_an_omission_in_battles_and_raids():
    rules = SECOND.edit({"caveats.fog": {"note": "Fog.", "affects": ["battles", "raids"]}})
    for odds in (tk.battle(rules, TANK, TANK), tk.raid(rules, {"bomber": 1})):
        assert [(note, note.kind) for note in warnings_of(odds)] == [
            ("Not applied: Fog.", "omission")
        ]


def test_one_of_a_thing_is_singular():
    words = tk.battle(SECOND, tk.Force({"tank": 2}, retreat_at=1), TANK, waves=[TANK]).explain()
    assert "with 1 unit or fewer" in words
    assert "Up to 1 more wave attacks" in words


def test_the_stated_error_is_never_below_the_bound():
    odds = tk.battle(SECOND, {"tank": 30}, {"infantry": 40})
    stated = odds.explain().sections["Method"][0].split()[-1].removesuffix(".")
    assert odds.error_bound <= float(stated) <= 10 * odds.error_bound
