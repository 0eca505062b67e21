import pytest

import toolkit as tk
from tests.playouts.valley import valley
from tests.widgets.panes import editor
from toolkit.widgets.blank_game import blank_game

NO_TEAMS = blank_game().edit({"battles": None, "plans.peace": {"rounds": 2}})
TWO_TEAMS = NO_TEAMS.edit({"nations.red.team": "A", "nations.blue.team": "B"})
PLAYED = valley(playouts={"war": {"games": 1, "rounds": 1, "players": "quick"}})


@pytest.mark.parametrize(
    ("rules", "address"),
    [
        (NO_TEAMS, "plans.peace.income.red.Gold.total"),
        (TWO_TEAMS, "plans.peace.parity"),
        (PLAYED, "playouts.war.wins.West"),
    ],
)
def test_a_new_check_starts_on_a_figure_that_its_question_has(rules, address):
    desk = editor(rules, "checks").use("checks:add", "Mine").settle()
    assert desk.rules.get("checks.Mine.value") == address
    assert address in tk.answers(desk.rules)
