"""Dice, tokens and points. Every expected value is published or worked by hand."""

import math
import random
import statistics

import pytest

import toolkit as tk
from tests.figures import values_of
from tests.technology.games import SIX, game, lost_dice, rule, tokens
from toolkit.rules.internal import game_of
from toolkit.rules.state.start import starting_state
from toolkit.technology import attempts, saved_study, state


def exactly(value):
    return pytest.approx(value, abs=1e-9)


def test_two_tokens_of_the_breakthrough_chart():
    odds = tk.research(tk.load("breakthrough-chart"), "jet-power", dice=2)
    assert odds.mean_cost == {"IPC": 16}
    assert odds.mean_rounds == exactly(36 / 11)
    assert odds.by_round[3] == exactly(1 - (5 / 6) ** 6)
    assert list(odds.by_round.index[:2]) == [1, 2]


def test_advanced_weapons_cost_less_once_another_nation_has_them():
    rules = tk.load("advanced-weapons")
    assert tk.research(rules, "jet-power").mean_cost["IPC"] == exactly(42)
    assert tk.research(rules, "jet-power", dice=3).mean_cost["IPC"] == exactly(21 * 216 / 91)
    assert tk.research(rules, "assault-guns", nation="uk").mean_cost["IPC"] == exactly(30)
    assert tk.research(rules, "jet-power", others_have=["jet-power"]).mean_cost["IPC"] == 30
    assert tk.research(rules, "assault-guns", nation="uk", others_have=[]).mean_cost["IPC"] == 42


@pytest.mark.parametrize(
    ("dice", "mean", "by_third", "ninety"),
    [(1, 6.00, 0.421, 13), (2, 3.27, 0.665, 7), (3, 2.37, 0.806, 5), (4, 1.93, 0.888, 4)],
)
def test_the_token_table(dice, mean, by_third, ninety):
    odds = tk.research(game(tokens()), "jets", dice=dice)
    assert odds.mean_cost["IPC"] == odds.unlucky_cost["IPC"] == 8 * dice
    assert odds.mean_rounds == pytest.approx(mean, abs=0.005)
    assert odds.by_round[3] == pytest.approx(by_third, abs=0.0005)
    assert odds.unlucky_rounds == ninety


@pytest.mark.parametrize(
    ("dice", "techs", "percent"),
    [(2, 1, 27.78), (3, 2, 6.944), (4, 3, 1.543), (5, 2, 16.08), (6, 5, 0.0643), (6, 6, 0.002143)],
)
def test_each_six_gives_a_tech_in_the_classic_system(dice, techs, percent):
    """The published table is wrong in the third to fifth of these cells."""
    rules = game(lost_dice(pick="random", breakthroughs="each"))
    made = attempts.attempt(state.begin(starting_state(game_of(rules), "red")), "jets", dice)
    chance = sum(share for share, after in made.outcomes if len(after.held) == techs)
    assert 100 * chance == pytest.approx(percent, rel=1e-3)
    assert made.cost == {"IPC": 5 * dice}


def test_two_sixes_give_one_tech_and_clear_the_tokens_and_the_answer_says_so():
    rules = game(tokens(pick="random"))
    made = attempts.attempt(state.begin(starting_state(game_of(rules), "red")), "jets", 2)
    by_result = {}
    for chance, after in made.outcomes:
        result = (len(after.held), after.tokens)
        by_result[result] = by_result.get(result, 0) + chance
    assert by_result == {(0, 2): exactly(25 / 36), (1, 0): exactly(11 / 36)}
    told = tk.research(rules, "jets", dice=2).explain()
    assert "a success discards them all" in told
    assert "one tech, however many of its dice succeed" in told


def test_lost_dice_cost_the_unlucky_tenth_thirteen_rolls():
    odds = tk.research(game(lost_dice()), "jets")
    assert (odds.mean_cost["IPC"], odds.unlucky_cost["IPC"]) == (30, 65)
    assert odds.spent_by_round["IPC"][2] == exactly(5 + 5 * 5 / 6)


@pytest.mark.parametrize(("repeats", "successes"), [("reroll", 3.5), ("wasted", 6)])
def test_a_random_tech_takes_several_successes(repeats, successes):
    odds = tk.research(game(lost_dice(pick="random", repeats=repeats)), "jets")
    assert odds.mean_rounds == exactly(6 * successes)
    assert odds.by_round[1] == exactly(1 / 36)


def test_a_chart_narrows_the_draw_and_every_success_costs_the_tokens():
    techs = {name: {"category": "ab"[place // 4]} for place, name in enumerate(SIX)}
    rules = game(tokens(5, pick="category"), techs)
    assert tk.research(rules, "jets", dice=2).mean_cost["IPC"] == exactly(10 * 2.5)
    assert tk.research(rules, "bombers", dice=2).mean_rounds == exactly(1.5 * 36 / 11)
    assert tk.research(rules, "bombers", has=["industry"]).mean_rounds == exactly(6)


def test_a_long_chart_is_not_enumerated_tech_by_tech():
    rules = game(lost_dice(pick="random"), [f"t{place}x" for place in range(24)])
    assert tk.research(rules, "t0x").mean_rounds == exactly(6 * 12.5)


def test_techs_that_differ_only_in_who_else_may_have_them_are_alike_too():
    techs = {f"t{n}x": {"nations": ["red", *["blue"] * (n % 2)], "category": n} for n in range(24)}
    nations = {"red": {}, "blue": {"has": list(techs)}}
    rules = game(lost_dice(pick="random"), techs | {"theirs": {"nations": "blue"}}, nations=nations)
    assert tk.research(rules, "t0x", nation="red").mean_rounds == exactly(6 * 12.5)


def test_a_drawn_discount_is_told_apart_from_other_draws():
    """Half the time the discount comes first, and a second success is then bought at 2 a die."""
    techs = {"jets": {}, "labs": rule(research_price="all", to={"IPC": 2})}
    odds = tk.research(game(lost_dice(pick="random"), techs), "jets")
    assert odds.mean_cost["IPC"] == exactly(30 + 12 / 2)


def test_several_random_techs_agree_with_rolling_real_dice():
    rolls = random.Random(1)

    def rounds_for_two():
        missing, rounds = list(SIX), 0
        while {"jets", "subs"} & set(missing):
            rounds += 1
            for _ in range(4):
                if rolls.randint(1, 6) == 6 and missing:
                    missing.remove(rolls.choice(missing))
        return rounds

    games = [rounds_for_two() for _ in range(6000)]
    rules = game(lost_dice(pick="random", breakthroughs="each"))
    odds = tk.research(rules, ["jets", "subs"], dice=4)
    assert odds.mean_rounds == pytest.approx(statistics.mean(games), abs=0.2)
    assert odds.by_round[5] == pytest.approx(sum(n <= 5 for n in games) / 6000, abs=0.02)


def test_spare_successes_go_to_the_next_chosen_tech():
    both = ["jets", "subs"]
    assert tk.research(game(lost_dice()), both, dice=2).by_round[1] == 0
    each = game(lost_dice(breakthroughs="each"))
    assert tk.research(each, both, dice=2).by_round[1] == exactly(1 / 36)


def test_a_free_die_needs_its_objective_and_is_never_kept():
    met = {"compare": {"amount": {"objectives": "red"}, "at_least": 1}}
    rules = {"labs": rule(research_dice="all", free=1, when=met)}
    asked = {"nation": "red", "dice": 2}
    lost = game(lost_dice(4), rules=rules)
    assert tk.research(lost, "jets", **asked).mean_cost["IPC"] == exactly(8 * 36 / 11)
    asked["objectives"] = {"red": 1}
    assert tk.research(lost, "jets", **asked).mean_cost["IPC"] == exactly(4 * 36 / 11)
    kept = tk.research(game(tokens(), rules=rules), "jets", **asked)
    assert (kept.mean_cost["IPC"], kept.mean_rounds) == (8, exactly(36 / 11))
    assert tk.research(lost, "jets", **asked | {"dice": 0}).mean_rounds == exactly(6)


def test_faces_prices_and_bonuses_of_single_techs():
    techs = {"easy": {"succeeds_on": 7, "cost": {"IPC": 2}}, "hard": {}}
    rules = game(lost_dice(die=10, succeeds_on=9), techs)
    assert tk.research(rules, "easy").mean_cost["IPC"] == exactly(2 / 0.4)
    assert tk.research(rules, "hard").mean_cost["IPC"] == exactly(5 / 0.2)
    helped = rules.edit({"rules.labs": rule(research_dice="hard", bonus=3)})
    assert tk.research(helped, "hard").mean_rounds == exactly(2)
    assert tk.research(helped, "easy").mean_rounds == exactly(2.5)


def test_a_budget_buys_tokens_one_by_one():
    odds = tk.research(game(tokens()), "jets", dice=3, budget={"IPC": 8})
    assert odds.by_round[3] == exactly(1 - (5 / 6) ** (1 + 2 + 3))
    assert odds.mean_cost["IPC"] == exactly(8 * (1 + 5 / 6 + (5 / 6) ** 3))


def test_a_small_budget_rolls_every_other_round():
    odds = tk.research(game(lost_dice(6)), "jets", budget={"IPC": 3})
    assert (odds.mean_rounds, odds.unlucky_rounds, odds.by_round[1]) == (12, 26, 0)


def points(**more):
    system = {"method": "points", "cost": {"IPC": 6}, "sure_points": 3}
    return system | {"faces": [1, 2, 3, 0, 0, 0]} | more


def test_a_tech_of_seven_research_points_costs_13_and_a_half():
    odds = tk.research(game(points(), {"jets": {"points": 7}}), "jets")
    assert odds.mean_cost["IPC"] == exactly(13.5)
    assert list(odds.by_round[:3]) == [0, 0.75, 1]


@pytest.mark.parametrize(
    ("overflow", "category", "of_36"),
    [("none", "air", 6), ("rolled", "air", 14), ("all", "air", 27), ("all", "sea", 6)],
)
def test_which_points_spill_into_the_next_tech(overflow, category, of_36):
    """Two purchases must win a tech of 1 point and then one of 6.

    With no spill the second die must show 3. With the rolled points the two dice must sum to 3:
    all but 9 + 6 + 7 pairs. With the 2 spare sure points too, they must sum to 1: all but 9.
    """
    techs = {
        "a": {"points": 1, "category": "air"},
        "b": {"points": 6, "category": category, "requires": "a"},
    }
    odds = tk.research(game(points(overflow=overflow), techs), "b")
    assert odds.by_round[2] == exactly(of_36 / 36)


@pytest.mark.parametrize(
    ("techs", "rounds"), [([], 6), (["not jets"], 6), (["not subs"], 3), (["all"], 3)]
)
def test_an_effect_on_no_techs_does_nothing_and_exceptions_alone_mean_the_rest(techs, rounds):
    rules = game(lost_dice(), rules={"labs": rule(research_dice=techs, bonus=1)})
    assert tk.research(rules, "jets").mean_rounds == exactly(rounds)


def test_research_that_closes_may_never_succeed():
    rules = game(lost_dice(), rules={"peace": rule(forbid="all", when={"from_round": 3})})
    odds = tk.research(rules, "jets")
    assert odds.by_round.iloc[-1] == exactly(11 / 36)
    assert odds.mean_rounds == odds.unlucky_rounds == math.inf
    assert odds.mean_cost["IPC"] == exactly(5 + 25 / 6)
    assert "may never come" in repr(odds)


@pytest.mark.parametrize(
    ("rules", "asked", "message"),
    [
        (game(lost_dice()), {"dice": 0}, "Set `dice` to 1 or more"),
        (game(lost_dice()), {"dice": -1}, "dice: -1 is not allowed"),
        (game(lost_dice()), {"dice": "two"}, "not a number"),
        (game(lost_dice()), {"tech": "jest"}, "Did you mean 'jets'"),
        (game(lost_dice()), {"tech": []}, "Name the tech"),
        (game(lost_dice()), {"nation": "rde"}, "Did you mean 'red'"),
        (game(lost_dice()), {"aim": "best"}, "'cheapest' or 'fastest'"),
        (game(lost_dice()), {"budget": {"IPC": 0}}, "The budget has no IPC"),
        (game(lost_dice(enabled=False)), {}, "Research is switched off"),
        (game(lost_dice(succeeds_on=7)), {}, "No face of the die"),
        (game(points()), {}, "Give it `points`"),
        (game(points(sure_points=0, faces=[0]), {"jets": {"points": 1}}), {}, "No face"),
        (game({}, {"jets": {"enabled": False}}), {}, "jets is switched off"),
        (game({}, {"x": {}}, advantages={"jets": {}}), {}, "is an advantage"),
        ("classic", {}, "is not a ruleset"),
    ],
)
def test_impossible_questions_say_why(rules, asked, message):
    with pytest.raises(tk.RulesError, match=message):
        tk.research(rules, **{"tech": "jets"} | asked)


def test_a_setting_of_another_method_is_named_beside_the_answer():
    odds = tk.research(game(tokens(method="price")), "jets")
    assert "research.cost and research.keep_dice" in repr(odds)


def test_a_saved_study_has_addressed_figures_and_names_its_place_when_it_fails():
    rules = game(tokens(), studies={"two": {"tech": "jets", "dice": 2}})
    figures = values_of(saved_study(rules, "two"))
    assert figures["mean_cost", "IPC"] == 16
    assert figures["by_round", "3"] == exactly(1 - (5 / 6) ** 6)
    with pytest.raises(tk.RulesError, match=r"^studies\.two\.tech: Research is switched off"):
        saved_study(rules.edit({"research.enabled": False}), "two")
