import pytest

import toolkit as tk
from tests.balance.games import small
from toolkit.balance.units.price_list import PriceList

RULES = "second-edition-1942"


def test_ten_battleships_match_18_6_cruisers():
    table = tk.fair_cost(tk.load(RULES), "battleship", against="cruiser", budgets=200).to_frame()
    alone = table.query("side == 'defender' and screen == ''").iloc[0]
    assert alone["units"] == 10
    assert alone["matches"] == pytest.approx(18.6, abs=0.1)
    assert alone["fair_cost"] == pytest.approx(12 * 18.6 / 10, abs=0.12)


def test_a_twin_is_worth_its_twins_price_whatever_is_printed():
    rules = small(units={"twin": {"attack": 3, "defense": 3, "cost": {"gold": 9}}})
    fair = tk.fair_cost(rules, "twin", against="horse")
    assert fair.to_frame().query("screen == ''")["fair_cost"].tolist() == pytest.approx([6] * 6)
    assert fair.printed == 9


def test_a_round_limit_leaves_twins_even():
    rules = small(units={"twin": {"attack": 3, "defense": 3, "cost": {"gold": 9}}})
    fair = tk.fair_cost(rules.edit({"combat.land_rounds": 1}), "twin", against="horse")
    assert fair.to_frame().query("screen == ''")["fair_cost"].tolist() == pytest.approx([6] * 6)


def test_the_price_is_a_range_over_budgets_sides_opponents_and_screens():
    fair = tk.fair_cost(tk.load(RULES), "tank")
    table = fair.to_frame()
    assert table[["budget", "side", "opponent", "screen"]].nunique().tolist() == [3, 2, 2, 2]
    assert fair.low < fair.middle < fair.high
    # By the square law, tanks that attack infantry are worth 3 * sqrt(3/2) each.
    row = table.query("side == 'attacker' and opponent == 'infantry' and screen == ''").iloc[-1]
    assert row["fair_cost"] == pytest.approx(3 * 1.5**0.5, abs=0.05)


def test_it_says_what_it_did_not_price():
    rules = tk.load(RULES)
    assert tk.fair_cost(rules, "bomber", budgets=24).unpriced == (
        "its move of 6",
        "its bombing dice of 1",
    )
    assert tk.fair_cost(rules, "artillery", budgets=24).unpriced == ("its move of 1",)


def test_a_stand_off_is_no_price():
    table = tk.fair_cost(tk.load(RULES), "fighter", against="submarine", budgets=20).to_frame()
    assert table.query("screen == ''")["fair_cost"].isna().tolist() == [True, True]
    with pytest.raises(tk.RulesError, match="decides no battle"):
        tk.fair_cost(tk.load(RULES), "industrial-complex", against="tank", budgets=30)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda r: tk.fair_cost(r, "tnak"), "Did you mean 'tank'"),
        (lambda r: tk.fair_cost(r, "tank", nation="germny"), "Did you mean 'germany'"),
        (lambda r: tk.fair_cost(r, "tank", against="cruiser"), "never meet"),
        (lambda r: tk.fair_cost(r, "tank", budgets=[2]), "6 or more"),
        (lambda r: tk.fair_cost(r, "tank", budgets=1e6), "at most 500"),
        (lambda r: tk.fair_cost("classic", "tank"), "not a ruleset"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(tk.RulesError, match=message):
        call(tk.load(RULES))


def test_the_price_of_a_batch_is_given_both_ways():
    rules = tk.load("classic").edit({"units.infantry.batch": 2})
    fair = tk.fair_cost(rules, "infantry", against="tank", budgets=15)
    assert "It costs 1.5 each, or 3 for 2." in repr(fair)


def test_ships_that_carry_others_are_no_yardstick():
    table = tk.fair_cost(tk.load("revised"), "battleship", budgets=48).to_frame()
    assert {*table["opponent"], *table["screen"]} == {"submarine", "destroyer", ""}


def test_a_carrier_fights_with_its_aircraft_and_is_priced_without_them():
    # The deck and its two aircraft fight just as three ships at 10 do, and the aircraft cost 8.
    alike = {"attack": 3, "defense": 3}
    rules = small(
        stats={"deck": {}, "size": {}},
        holds={"deck": {"cargo": "air", "capacity": "deck", "size": "size"}},
        units={
            "ship": alike | {"domain": "sea", "cost": {"gold": 10}},
            "flattop": alike | {"domain": "sea", "deck": 2, "cost": {"gold": 12}},
            "plane": alike | {"domain": "air", "size": 1, "cost": {"gold": 8}},
        },
    )
    fair = tk.fair_cost(rules, "flattop")
    assert (fair.low, fair.high) == pytest.approx((3 * 10 - 2 * 8,) * 2)
    assert fair.unpriced == ("its move of 1",)


def test_a_transport_has_no_fair_cost_by_battle():
    fair = tk.fair_cost(tk.load("revised"), "transport", budgets=16)
    assert "fair cost of Transport is unknown" in repr(fair)


@pytest.mark.parametrize(
    ("name", "unit", "opponent", "words"),
    [
        ("revised", "aa-gun", "fighter", "is unknown: it has no ordinary fire"),
        ("flames-and-steel", "dive-bomber", "infantry", "is unknown: it leaves early"),
        ("classic", "submarine", "battleship", "Battleship may just be dear"),
    ],
)
def test_a_figure_that_would_mislead_is_not_left_to_stand(name, unit, opponent, words):
    assert words in repr(tk.fair_cost(tk.load(name), unit, against=opponent, budgets=24))


def test_without_holds_a_ship_with_few_guns_is_no_yardstick():
    """Its carrier has 2 points of fire for 16 PU, and its cruiser 4.3 for 12."""
    yardsticks = PriceList(tk.load("flames-and-steel"), "germany").fair_opponents
    assert "cruiser" in yardsticks
    assert not {"carrier", "transport"} & set(yardsticks)


def test_a_unit_that_adds_nothing_to_its_opposed_die_still_fights():
    """Only the difference between two dice counts, so lowering both bonuses changes nothing."""
    rules = tk.load("opposed-dice")
    plain = rules.edit({"units.army.edge": 0, "units.veteran.edge": 1})
    usual, lowered = (tk.fair_cost(each, "veteran", budgets=10) for each in (rules, plain))
    assert lowered.middle == pytest.approx(usual.middle)
    assert tk.best_army(plain, {"army": 2}, budget=3).army == {"army": 1}


def test_a_carrier_in_rules_without_holds_has_no_known_cost():
    fair = tk.fair_cost(tk.load("flames-and-steel"), "carrier", against="cruiser", budgets=32)
    assert repr(fair).startswith("The fair cost of Carrier is unknown")
