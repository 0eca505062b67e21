from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import toolkit as tk
from tests.economy.games import curve, game, plan, with_effects

MINT = {"mint": {"effects": {"pay": {"yield": "gold", "amount": 10}}}}


def summary(values):
    """The mean and the band of equally likely values."""
    ordered, reached, ends = Counter(sorted(values)), 0, {}
    for value, count in ordered.items():
        reached += Fraction(count, len(values))
        for share in (Fraction(1, 10), Fraction(9, 10)):
            if reached >= share:
                ends.setdefault(share, value)
    return pytest.approx([sum(values) / len(values), *ends.values()])


def last(frame, **where):
    return [curve(frame, column=column, **where)[-1] for column in ("amount", "low", "high")]


def test_research_luck_and_purchases_against_every_roll():
    bonds = {"bonds": {"effects": {"pay": {"yield": "gold", "amount": "1d4"}}}}
    rules = game(techs=bonds, research={"cost": {"gold": 4}, "die": 3})
    result = tk.income(rules, plan(red={"1+": {"research": "bonds", "rest": ["ship", "spear"]}}))

    incomes, treasuries, armies = [], [], []
    for rolls in product(product(range(1, 4), range(1, 5)), repeat=3):
        cash, value, has_it = 20, 0, False
        for research, payout in rolls:
            if not has_it:
                cash, has_it = cash - 4, research == 3
            left = cash % 7 % 3
            value, earned = value + cash - left, 20 + payout * has_it
            cash = left + earned
        incomes.append(earned)
        treasuries.append(cash)
        armies.append(value)
    assert last(result.totals) == summary(incomes)
    assert last(result.treasury) == summary(treasuries)
    assert last(result.army_value) == summary(armies)
    assert result.exact


def test_kept_tokens_are_paid_for_once():
    rules = game(techs=MINT, research={"cost": {"gold": 8}, "keep_dice": True})
    result = tk.income(rules, plan(red={"1+": {"research": "mint", "dice": 2}}))
    assert curve(result.totals)[-1] == pytest.approx(20 + 10 * (1 - (5 / 6) ** 6))
    assert sum(curve(result.spending)) == pytest.approx(16)


def test_lost_dice_are_bought_until_they_succeed():
    rules = game(techs=MINT, research={"cost": {"gold": 7}})
    result = tk.income(rules, plan(red={"1+": {"research": "mint"}}))
    assert curve(result.spending) == pytest.approx([7, 7 * 5 / 6, 7 * 25 / 36])


def test_a_free_die_comes_with_an_objective():
    met = {"compare": {"amount": {"objectives": "red"}, "at_least": 1}}
    rules = game(
        techs=MINT,
        research={"cost": {"gold": 4}},
        objectives={"coast": {"nation": "red"}},
        nations=with_effects(labs={"research_dice": "all", "free": 1, "when": met}),
    )
    turns = {"1+": {"research": "mint", "dice": 2}, 1: {"objectives": {"coast": 1}}}
    assert curve(tk.income(rules, plan(2, red=turns)).spending) == pytest.approx([4, 8 * 25 / 36])


def test_points_are_stored_between_rounds():
    points = {
        "method": "points",
        "cost": {"gold": 6},
        "sure_points": 3,
        "faces": [1, 2, 3, 0, 0, 0],
    }
    rules = game(techs={"mint": MINT["mint"] | {"points": 7}}, research=points)
    result = tk.income(rules, plan(red={"1+": {"research": "mint"}}))
    assert curve(result.totals) == pytest.approx([20, 27.5, 30])
    assert sum(curve(result.spending)) == pytest.approx(13.5)


def test_each_unit_rolls_for_itself():
    trader = {"effects": {"trade": {"yield": "gold", "amount": "1d6"}}}
    result = tk.income(game(units={"ship": trader}, nations={"red": {"army": {"ship": 2}}}))
    assert last(result.totals) == [pytest.approx(27), 24, 30]


def test_a_team_band_joins_the_dice_of_its_nations():
    luck = {"luck": {"yield": "gold", "amount": "1d6"}}
    result = tk.income(game(nations=with_effects(**luck) | with_effects("pink", **luck)))
    assert last(result.teams, team="East") == [pytest.approx(32), 29, 35]


def test_an_order_that_bad_luck_makes_too_dear_is_refused():
    rules = game(nations=with_effects(luck={"yield": "gold", "amount": "1d6"}))
    with pytest.raises(tk.RulesError, match="only 41 are in hand if the dice go badly"):
        tk.income(rules, plan(red={2: {"buy": {"ship": 6}}}))


def test_reading_another_nations_luck_is_not_called_exact():
    spies = {"research_price": "all", "to": {"gold": 1}, "known_to_others": True}
    rules = game(techs=MINT, research={"cost": {"gold": 7}}, nations=with_effects(spies=spies))
    rolls = {"1+": {"research": "mint"}}
    result = tk.income(rules, plan(red=rolls, blue=rolls))
    assert not result.exact
    assert "not exact" in repr(result)


def test_too_many_cases_are_thinned_the_same_way_every_time():
    luck = with_effects(a={"yield": "gold", "amount": "d40"}, b={"yield": "men", "amount": "d40"})
    first, second = (tk.income(game(nations=luck), rounds=2) for _ in range(2))
    assert not first.exact
    assert first.treasury.equals(second.treasury)
    assert curve(first.treasury)[-1] == pytest.approx(60 + 41, rel=0.01)


def test_chances_still_sum_to_one_after_many_payments_to_and_fro():
    def pays(other):
        return {"transfer": "gold", "to": other, "amount": "1d3", "when": {"until_round": 6}}

    back = {"transfer": "men", "from": "blue", "amount": 1}
    nations = with_effects(a=pays("blue"), b=back) | with_effects("blue", a=pays("red"))
    nations["blue"] |= {
        "income": {"men": 2},
        "effects": {"a": pays("red"), "b": back | {"from": "red"}},
    }
    result = tk.income(game(nations=nations), rounds=100)
    assert curve(result.totals)[-1] == pytest.approx(20, abs=1e-9)


def test_a_random_pick_among_techs_that_change_no_income():
    # One die a round and five other techs: each success is the mint 1 time in 6, 5, 4 ...
    techs = MINT | {f"weapon {number}": {} for number in range(5)}
    rules = game(techs=techs, research={"cost": {"gold": 1}, "pick": "random", "succeeds_on": 4})
    result = tk.income(rules, plan(4, red={"1+": {"research": "mint"}}))
    # After n successes it is held with a chance of n / 6, and n averages a half each round.
    assert curve(result.totals) == pytest.approx([20 + 10 * number / 12 for number in (1, 2, 3, 4)])
    assert result.exact
