"""Tables of faces, opposed dice, results tables and repairs, against figures worked by hand."""

from itertools import product

import pytest

import toolkit as tk
from tests.combat.games import outcomes
from tests.rules.samples import refusal

approx = pytest.approx
RISK, HEXES, SPACE = map(tk.load, ("opposed-dice", "odds-table", "space-battle"))
TABLE = "combat.steps.assault.table"


def duel(shot, *effects, hit_points=1):
    """Guns with this shot against walls and flags, which do not fire unless an effect says so."""
    fire = {"fire": "gun", "step": "main"} | shot
    return tk.Ruleset(
        {
            "resources": {"gold": {}},
            "combat": {"steps": {"main": {"order": 1}}},
            "units": {
                "gun": {},
                "wall": {"hit_points": hit_points, "cost": {"gold": 1}},
                "flag": {"cost": {"gold": 10}},
            },
            "rules": {"all": {"effects": {f"e{n}": e for n, e in enumerate([fire, *effects])}}},
        }
    )


@pytest.mark.parametrize(("armies", "chance"), [(5, 0.506), (10, 0.568)])
def test_risk_agrees_with_osborne_2003(armies, chance):
    odds = tk.battle(RISK, {"army": armies}, {"army": armies})
    assert (round(odds.attacker_wins, 3), odds.method) == (chance, "exact")


def test_one_roll_of_three_against_two():
    left = tk.battle(RISK, {"army": 3}, {"army": 2}, rounds=1).defender_survivors
    assert list(left * 7776) == approx([2890, 2611, 2275])


@pytest.mark.parametrize("ties", ["attacker", "defender", "both", "nobody"])
def test_opposed_dice_with_a_bonus_agree_with_every_roll_counted(ties):
    rules = RISK.edit({"combat.steps.clash.opposed.ties": ties})
    odds = tk.battle(rules, {"army": 1, "veteran": 1}, {"army": 2}, rounds=1)
    pairs = [
        pair
        for a, b, c, d in product(range(1, 7), repeat=4)
        for pair in zip(sorted([a, b + 1]), sorted([c, d]), strict=True)
    ]
    scored = sum(one > two or (one == two and ties in ("attacker", "both")) for one, two in pairs)
    taken = sum(one < two or (one == two and ties in ("defender", "both")) for one, two in pairs)
    assert odds.defender_hit_points_lost == approx(scored / 6**4)
    assert odds.attacker_hit_points_lost == approx(taken / 6**4)


def test_two_dice_with_two_triple_faces_clear_three_units_at_once():
    odds = tk.battle(SPACE, {"dreadnought": 1}, {"interceptor": 3}, rounds=1)
    assert list(odds.defender_survivors) == approx([0.36, 0, 0, 0.64])


def test_rolling_high_gets_better_as_the_number_falls():
    for has, chance in (([], 0.5), (["fire-control"], 0.6)):
        odds = tk.battle(SPACE, tk.Force({"cruiser": 1}, has=has), {"interceptor": 1}, rounds=1)
        assert odds.attacker_wins == approx(chance)


def test_symbol_dice_hit_their_own_targets_or_drive_a_unit_off():
    faces = {"1-2": {"hits": 1, "at": "flag"}, "3": {"retreats": 1}, "4-6": {"hits": 0}}
    rules = duel({"value": 1, "value_is": "dice", "faces": faces})
    odds = tk.battle(rules, {"gun": 1}, {"wall": 1, "flag": 1}, rounds=1)
    assert odds.defender_loss["gold"] == approx(10 / 3)
    odds = tk.battle(rules, {"gun": 1}, {"wall": 1})
    assert (odds.attacker_takes, odds.defender_retreats) == approx((1, 1))
    assert odds.defender_loss["gold"] == 0


@pytest.mark.parametrize(
    ("short", "faces"),
    [
        ({"value": 2, "double": 1}, {"value": 2, "faces": {"3": {"hits": 2}}}),
        (
            {"value": 1, "pooled_hit": 4},
            {"value": 1, "value_is": "dice", "faces": {"1-4": {"hits": 1}, "5-6": {}}},
        ),
        ({"value": 4}, {"value": 1, "value_is": "bonus", "faces": {"1-3": {}, "4-6": {"hits": 1}}}),
    ],
)
def test_short_forms_are_tables_of_faces(short, faces):
    one, other = (tk.battle(duel(s), {"gun": 2}, {"wall": 5}, rounds=1) for s in (short, faces))
    assert list(one.defender_survivors) == approx(list(other.defender_survivors))
    assert other.defender_loss["gold"] == approx(4 / 3)


def test_a_unit_that_is_repaired_falls_only_to_two_hits_at_once():
    answer = {"fire": "wall", "step": "main", "value": 3}
    rules = duel({"value": 3, "count": 2}, answer, {"repair": "wall"}, hit_points=2)
    # A round kills the wall with 1/4 and the gun with 1/2, so 5/8 of all rounds are the last.
    odds = tk.battle(rules, {"gun": 1}, {"wall": 1})
    assert outcomes(odds) == approx((1 / 5, 3 / 5, 1 / 5, 0))
    assert odds.defender_hit_points_lost == approx(2 * 2 / 5 + 3 / 5 * 2 / 3)
    weak = duel({"value": 3}, {"repair": "wall"}, hit_points=2)
    assert tk.battle(weak, {"gun": 1}, {"wall": 1}).neither_destroyed == approx(1)


def test_a_results_table_gives_joint_losses_exchanges_and_retreats():
    # 12 to 4 reads A1 D1, EX, DR, D1 DR, D2 DR, DE. To match 4 strength takes two steps.
    odds = tk.battle(HEXES, {"rifles": 3}, {"rifles": 1})
    assert (odds.attacker_takes, odds.attacker_wins) == approx((5 / 6, 3 / 6))
    assert odds.defender_retreats == approx(2 / 6)
    assert (odds.attacker_hit_points_lost, odds.defender_hit_points_lost) == approx((3 / 6, 8 / 6))


@pytest.mark.parametrize(
    ("militia", "tags", "takes"),
    [
        (11, [], 3 / 6),  # rounded down to 2:1
        (12, ["woods"], 3 / 6),  # shifted to 2:1
        (12, ["river"], 4 / 6),  # rows 1, 1, 2, 3, 4, 5 of 3:1
        (99, [], 1),  # beyond the table, so 5:1
        (99, ["woods"], 1),  # and then shifted to 4:1
        (1, [], 1 / 6),
    ],
)
def test_columns_are_rounded_down_shifted_and_clamped(militia, tags, takes):
    odds = tk.battle(HEXES, {"militia": militia}, {"rifles": 1}, tags=tags)
    assert odds.attacker_takes == approx(takes)
    assert ("is below the table, and counts as 1:2" in repr(odds)) == (militia == 1)


def test_a_table_by_difference_with_two_dice():
    rows = {"2-9": {"0": "-", "+3": "A1"}, "10-12": {"0": "A1", "+3": "DE"}}
    rules = HEXES.edit({TABLE: {"by": "difference", "dice": 2, "rows": rows | {"replace": True}}})
    wins = [tk.battle(rules, {"militia": n}, {"militia": 1}).attacker_wins for n in (4, 5)]
    assert wins == approx([0, 6 / 36])


@pytest.mark.parametrize(
    ("rules", "edit", "told"),
    [
        (SPACE, {"rules.weapons.effects.lances.faces.1-8": None}, "do not fill a die"),
        (SPACE, {"rules.weapons.effects.lances.faces.8": {"hits": 1}}, "8 is listed twice"),
        (SPACE, {"rules.weapons.effects.lances.faces.11": {"hits": 1}}, "never shows 11"),
        (SPACE, {"rules.weapons.effects.lances.faces.crit": {"hits": 1}}, "'crit' is not a roll"),
        (HEXES, {f"{TABLE}.rows.3.2:1": None}, "rows.3.2:1: This cell is missing"),
        (HEXES, {f"{TABLE}.rows.3.2:1": "DX"}, "'DX' is not a result"),
        (HEXES, {f"{TABLE}.rows.3.2:1": "AR DR"}, "both sides retreat"),
        (HEXES, {f"{TABLE}.rows.3": None}, "what a roll of 3 gives"),
        (HEXES, {f"{TABLE}.by": "difference"}, "is not a difference"),
        (RISK, {"rules.fighting.effects.roll.double": 1}, "means nothing in a step"),
    ],
)
def test_dice_that_cannot_be_read_are_refused(rules, edit, told):
    assert told in refusal(rules.edit, edit)


@pytest.mark.parametrize(
    ("rules", "unit", "rival", "sweep"),
    [
        (RISK, "veteran", "army", ("units.veteran.edge", "storming-a-fort.attacker_wins")),
        (HEXES, "armour", "militia", ("units.armour.attack", "river-line.attacker_takes")),
        (SPACE, "cruiser", "interceptor", ("units.dreadnought.lances", "lance-volley.mean_swing")),
    ],
)
def test_the_balance_tools_work_on_every_family(rules, unit, rival, sweep):
    assert "fights like" in repr(tk.fair_cost(rules, unit, against=rival, budgets=20))
    address, result = sweep
    frame = tk.sweep(rules, {address: [1, 9]}, f"battles.{result}").to_frame()
    assert frame.iloc[0, -1] < frame.iloc[1, -1]
