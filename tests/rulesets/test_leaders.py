"""The value of each rule, worked out by hand from the source text."""

import pytest

import toolkit as tk
from tests.rulesets.probes import answers, army, income, near, price, reserve, run, scores
from toolkit import Force

PRINTED_BONUS = {2: (5, 9, 14), 3: (3, 6, 9), 4: (2, 5, 7), 5: (2, 4, 5), 6: (2, 3, 5)}


@pytest.fixture
def rules():
    return tk.load("leaders")


def holding(rules, *techs, points=16):
    return rules.edit({"nations.china": {"has": list(techs), "income": {"PP": points}}})


def test_the_three_strongest_units_roll(rules):
    force = Force({"infantry": 4, "tank": 1, "aircraft": 1})
    assert scores(rules, force) == near(5 / 6 + 2 / 3 + 1 / 2)


def test_a_retreat_costs_half_of_the_units_except_for_france(rules):
    def loss(nation):
        leaving = Force({"infantry": 3}, nation=nation, retreat_after=0)
        return tk.battle(rules, {"tank": 3}, leaving).defender_loss["PP"]

    assert [loss("china"), loss("france")] == near([2 * 5, 0])


def test_britain_rolls_a_fourth_die_at_sea(rules):
    fleet = Force({"tank": 4}, nation="uk")
    assert [scores(rules, fleet, tags=["at-sea"]), scores(rules, fleet)] == near([2.5, 2])


def test_military_research_counts_once_over_all_four_british_dice(rules):
    fleet = Force({"tank": 3}, has=["royal-navy", "military-3"])
    assert scores(rules, fleet, tags=["at-sea"]) == near(2.5 + 1 - (1 / 3) ** 3 / 2)


def test_germany_turns_32_into_41(rules):
    assert income(run(rules.edit({"nations.germany.income.PP": 32}), 1), "germany") == near([41])


def test_prices_follow_the_number_of_players(rules):
    games = [rules.edit({"parameters.players": players}) for players in PRINTED_BONUS]
    assert [price(game, "china", "infantry")["PP"] for game in games] == [9, 6, 5, 4, 3]


def test_levels_go_in_order_and_fields_side_by_side(rules):
    odds = tk.research(rules, ["military-3", "economy-3"], nation="china")
    assert [odds.mean_rounds, odds.mean_cost["PP"]] == near([3, 2 * (8 + 12 + 16)])


def test_military_1(rules):
    # The black die is thrown again if blank (1/3), and otherwise a blank white one (2/3 x 1/2).
    force = Force({"infantry": 1, "aircraft": 1}, has=["military-1"])
    assert scores(rules, force) == near(5 / 6 + 1 / 2 + 1 / 3 * 5 / 6 + 1 / 3 * 1 / 2)


def test_military_2(rules):
    def defenders(*has):
        camp = reserve({"infantry": 9}, route="base-camp")
        garrison = Force({"infantry": 1}, has=list(has), reserves=camp)
        odds = tk.battle(rules, {"aircraft": 60}, garrison, counters={"area-value": 3})
        return round(odds.defender_loss["PP"] / 5)

    assert [defenders(), defenders("military-2"), defenders("military-2", "logistics")] == [3, 4, 5]


def test_military_3(rules):
    assert answers(rules, Force({"infantry": 3}, has=["military-3"])) == near(3 / 2 + 7 / 8)
    assert scores(rules, Force({"aircraft": 1}, has=["military-3"])) == near(4 / 6 * 2)
    after_a_reroll = Force({"infantry": 1}, has=["military-1", "military-3"])
    assert scores(rules, after_a_reroll) == near(3 / 4 * 2)


def test_technology_1(rules):
    def attempt(mission, agent, target):
        sent = Force({agent: 1}, has=["technology-1"])
        odds = tk.raid(rules, sent, target, mission=mission)
        return [odds.success, odds.mean_damage]

    assert attempt("boycott", "diplomat", {"diplomat": 2}) == near([0.54, 0.54 * 4])
    assert attempt("espionage", "spy", {"spy": 15}) == near([0.3, 0.3])
    assert attempt("sabotage", "spy", {"infantry": 2}) == near([0.6, 0.6 * 2])


def test_technology_2(rules):
    assert army(run(holding(rules, "technology-2"), 3), "china", "infantry") == near([7, 8, 9])


def test_technology_3(rules):
    def total(points, *others):
        return income(run(holding(rules, "technology-3", *others, points=points), 1), "china")[0]

    assert [total(24), total(25), total(23, "economy-1")] == near([26, 28, 28])


def check_bonus(rules, level):
    levels = [f"economy-{held}" for held in range(1, level + 1)]
    for players, printed in PRINTED_BONUS.items():
        game = holding(rules, *levels).edit({"parameters.players": players})
        assert income(run(game, 1), "china") == near([16 + printed[level - 1]])


def test_economy_1(rules):
    check_bonus(rules, 1)


def test_economy_2(rules):
    check_bonus(rules, 2)


def test_economy_3(rules):
    check_bonus(rules, 3)
