import pytest

import toolkit as tk
from tests.balance.games import duel_wins, small

WINS = "battles.charge.attacker_wins"
LANCES = {"effects": {"sharp": {"add": "horse", "attack": 1}}}


def test_an_objective_reaches_a_battle_through_a_grant():
    when = {"compare": {"amount": {"objectives": "red"}, "at_least": 1}}
    before = small(
        techs={"lances": LANCES},
        objectives={"hill": {"nation": "red", "met": 0}},
        rules={"glory": {"effects": {"gift": {"grant": "lances", "when": when}}}},
    )
    moved = tk.compare(before, before.edit({"objectives.hill.met": 1})).to_frame()
    assert moved.set_index("address").loc[WINS, ["before", "after"]].tolist() == pytest.approx(
        [duel_wins(3, 2), duel_wins(4, 2)]
    )


@pytest.mark.parametrize(
    "edit", [{"techs.lances.cap": 0}, {"techs.lances.cost.gold": 9}, {"objectives.hill.met": 1}]
)
def test_what_only_the_economy_reads_touches_no_battle(edit):
    before = small(
        techs={"lances": LANCES | {"cost": {"gold": 5}}},
        objectives={"hill": {"nation": "red", "met": 0}},
        nations={"red": {"has": ["lances"]}},
    )
    assert tk.compare(before, before.edit(edit)).recomputed == ("plans.muster",)
