import pytest

import toolkit as tk
from tests.balance.games import small

RULES = "second-edition-1942"


@pytest.mark.parametrize(("budget", "wins"), [(24, 0.274), (120, 0.118)])
def test_cruisers_lose_to_destroyers_at_equal_money(budget, wins):
    matrix = tk.matchups(tk.load(RULES), ["cruiser", "destroyer"], budget=budget)
    table = matrix.to_frame().set_index(["attacker", "defender"])
    assert table.loc[("cruiser", "destroyer"), "attacker_wins"] == pytest.approx(wins, abs=5e-4)
    assert matrix.plot().data[0].z[0][1] == pytest.approx(wins, abs=5e-4)


def test_a_fraction_of_a_unit_is_averaged():
    rules = small()
    row = tk.matchups(rules, ["horse", "bow"], budget=6).to_frame().iloc[1]
    one, two = (tk.battle(rules, {"horse": 1}, {"bow": n}).attacker_wins for n in (1, 2))
    assert (row["defenders"], row["attacker_wins"]) == pytest.approx((1.5, (one + two) / 2))


def test_ships_and_land_units_are_not_matched():
    table = tk.matchups(tk.load(RULES), ["tank", "cruiser", "fighter"]).to_frame()
    assert len(table) == 9 - 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda r: tk.matchups(r, budget="lots"), "not a number"),
        (lambda r: tk.matchups(r, []), "empty"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(tk.RulesError, match=message):
        call(tk.load(RULES))
