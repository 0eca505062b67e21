import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import toolkit as tk
from tests.balance.games import duel_wins, small

WINS = "battles.charge.attacker_wins"
INCOME = "plans.muster.income.blue.gold.1"


def fed_back(rules, address, value, result):
    return tk.answers(rules.edit({address: value}))[result]


def paying(amount):
    effect = {"yield": "gold", "amount": amount}
    return small(parameters={"x": 1}, nations={"blue": {"effects": {"bonus": effect}}})


def test_ten_battleships_break_even_with_18_6_cruisers():
    line = {"attacker": {"units": {"cruiser": 10}}, "defender": {"units": {"battleship": 10}}}
    rules = tk.load("second-edition-1942").edit({"battles.line": line})
    found = tk.solve(
        rules,
        "battles.line.attacker.units.cruiser",
        "battles.line.attacker_wins",
        "battles.line.defender_holds",
    )
    assert found.interpolated == pytest.approx(18.6, abs=0.1)
    assert (found.value, found.exact) == (19, False)
    assert found.reached == pytest.approx(0.5655, abs=5e-5)


def test_a_price_is_solved_exactly():
    # The horse dies half the time, so an expected loss of 3.7 needs a price of 7.4.
    found = tk.solve(small(), "units.horse.cost.gold", "battles.charge.attacker_loss.gold", 3.7)
    assert (found.values, found.exact) == ((7.4,), True)


@settings(max_examples=6)
@given(st.floats(0.01, 80))
def test_a_solution_fed_back_gives_its_target(target):
    address, result = "units.bow.cost.gold", "battles.volley.attacker_loss.gold"
    found = tk.solve(small(), address, result, target)
    assert fed_back(small(), address, found.value, result) == pytest.approx(target, abs=1e-7)


@settings(max_examples=6)
@given(st.floats(0.01, 0.66))
def test_a_whole_number_is_the_first_to_reach_the_target(target):
    found = tk.solve(small(), "units.horse.attack", WINS, target)
    assert found.value == next(n for n in range(1, 7) if duel_wins(n, 2) >= target - 1e-9)
    assert fed_back(small(), "units.horse.attack", found.value, WINS) == found.reached


def test_an_inexact_whole_number_says_so():
    found = tk.solve(small(), "units.horse.attack", WINS, 0.45)
    assert (found.value, found.exact, found.interpolated) == (3, False, pytest.approx(2.5))
    assert "No whole number is exact: 2, which gives 40%, and 3, which gives 50%" in repr(found)


def test_a_price_can_be_kept_whole():
    loss = "battles.charge.attacker_loss.gold"
    assert tk.solve(small(), "units.horse.cost.gold", loss, 3.7, whole=True).value == 8


def test_no_solution_is_said_with_the_closest():
    found = tk.solve(small(), "units.horse.attack", WINS, 0.9)
    assert (found.value, found.values) == (None, ())
    assert "No value" in repr(found)
    assert "6, which gives 66.67%" in repr(found)


def test_several_solutions_are_all_given():
    # x(10 - x) is 21 at 3 and at 7.
    rules = paying({"parameter": "x", "times": {"parameter": "x", "times": -1, "plus": 10}})
    found = tk.solve(rules, "parameters.x", INCOME, 12 + 21)
    assert found.values == pytest.approx((3, 7))
    assert found.value == pytest.approx(3)
    assert "Several values" in repr(found)


def test_a_stretch_of_solutions_is_said():
    found = tk.solve(small(), "units.horse.attack", WINS, 2 / 3, between=(1, 500))
    assert found.value == 6
    assert "every value tried from 6 to 500" in repr(found)


def test_a_jump_is_not_passed_off_as_a_solution():
    rules = paying({"parameter": "x", "every": 2.5, "round": "down", "times": 10})
    found = tk.solve(rules, "parameters.x", INCOME, 12 + 15)
    assert (found.value, found.exact, found.reached) == (pytest.approx(5), False, 32)


@pytest.mark.parametrize(
    ("rounding", "words"),
    [
        ("down", "5 just passes it. The result jumps over it: 4.9999, which gives 22, and 5, wh"),
        ("up", "jumps over it: 2.5, which gives 22, and 2.5001, which gives 32."),
    ],
)
def test_the_two_sides_of_a_jump_read_differently(rounding, words):
    rules = paying({"parameter": "x", "every": 2.5, "round": rounding, "times": 10})
    assert words in repr(tk.solve(rules, "parameters.x", INCOME, 12 + 15))


def test_a_fraction_comes_with_the_whole_prices_beside_it():
    found = tk.solve(small(), "units.horse.cost.gold", "battles.charge.attacker_loss.gold", 3.7)
    assert "7.4. In whole numbers: 7, which gives 3.5 or 8, which gives 4." in repr(found)


def test_the_change_left_after_buying_is_solved_in_whole_prices():
    # 100 gold leave 4 at a price of 6, 8, 12 or 16, and at many fractions by accident.
    plan = {"rounds": 1, "nations": {"red": {"1": {"rest": "horse"}}}}
    rules = small(plans={"all-in": plan}).edit({"nations.red.cash.gold": 100})
    found = tk.solve(rules, "units.horse.cost.gold", "plans.all-in.treasury.red.gold", 10 + 4)
    assert (found.value, found.values, found.exact) == (6, (6, 8, 12, 16), True)
    assert "only whole numbers count" in repr(found)


@pytest.mark.parametrize(
    ("amount", "target"),
    [
        ({"parameter": "x", "times": 7}, 12 + 10),
        ({"parameter": "x", "times": {"parameter": "x"}}, 12 + 2),
        (
            {"parameter": "x", "times": 3, "every": 7, "round": "down", "plus": {"parameter": "x"}},
            16,
        ),
        ({"parameter": "x", "every": 1 / 3, "round": "up"}, 12 + 4.5),
        ({"parameter": "x", "times": 1e6, "plus": -1234567.891}, 12),
    ],
)
def test_every_value_typed_in_as_shown_gives_what_is_said(amount, target):
    rules = paying(amount)
    headline = repr(tk.solve(rules, "parameters.x", INCOME, target)).splitlines()[0]
    claims = re.findall(r"([\d.]+), which gives ([\d,.]*\d)", headline)
    claims += [(value, str(target)) for value in re.findall(r"”: ([\d.]+)\.(?: |$)", headline)]
    assert claims
    for value, said in claims:
        typed = fed_back(rules, "parameters.x", float(value), INCOME)
        assert typed == pytest.approx(float(said.replace(",", "")), rel=5e-4), headline


def test_a_solution_beside_values_that_fail_is_found():
    # Three foot at over 10/3 gold overspend.
    found = tk.solve(small(), "units.foot.cost.gold", "plans.muster.treasury.red.gold", 20.03)
    assert found.value == pytest.approx(9.97 / 3)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("units.horse.atack", WINS, 0.5), {}, "Did you mean 'attack'"),
        (("units.horse.domain", WINS, 0.5), {}, "not a number"),
        (("units.horse", WINS, 0.5), {}, "not a number"),
        (("units.horse.attack", WINS, 60), {}, "write 60% as 0.6"),
        (("units.horse.attack", WINS, None), {}, "Write a number"),
        (("units.horse.attack", WINS, WINS), {}, "the result itself"),
        (("units.horse.attack", WINS, 0.5), {"between": (5, 1)}, "low end first"),
        (("units.horse.attack", WINS, 0.5), {"between": 5}, "lowest and the highest"),
    ],
)
def test_bad_arguments_are_refused(arguments, options, message):
    with pytest.raises(tk.RulesError, match=message):
        tk.solve(small(), *arguments, **options)
