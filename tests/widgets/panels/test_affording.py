import pytest

from toolkit.results import chart_of, headline_of
from toolkit.widgets.blank_game import blank_game
from toolkit.widgets.panels.affording import research_or_price

GUNS = {"name": "Guns", "cost": {"Gold": 24}, "effects": {"more": {"add": "infantry", "attack": 1}}}


def asked(tech="guns", **changes):
    rules = blank_game().edit({"techs.guns": GUNS}).edit(changes)
    return research_or_price(rules, {"tech": tech})


def test_each_nation_saves_up_for_it():
    result = asked()  # Red has 12 a round and Blue 10, from the start
    assert headline_of(result) == (
        "Guns, for 24 Gold. Red can afford it in round 2; Blue in round 3. "
        "Each Infantry gets +1 attack."
    )
    assert chart_of(result)["data"][0]["x"] == [24 / 12, 24 / 10]


@pytest.mark.parametrize(
    ("changes", "rounds"),
    [
        ({"nations.blue.cash": {"Gold": 30}}, ["in round 2", "in round 1"]),
        ({"techs.guns.earliest_round": 5}, ["in round 5", "in round 5"]),
        ({"nations.blue.income.Gold": 0}, ["in round 2", "after round 10, if ever"]),
        ({"techs.guns.nations": ["blue"]}, ["in round 3"]),
        ({"nations.red.has": ["guns"]}, ["in round 3"]),
    ],
)
def test_cash_dates_and_permission_count(changes, rounds):
    assert list(asked(**changes).to_frame()["affordable"]) == rounds


def test_a_later_step_waits_for_the_earlier_one():
    shells = {"cost": {"Gold": 1}, "requires_earlier": ["guns"]}
    result = asked("shells", **{"techs.shells": shells})
    assert list(result.to_frame()["affordable"]) == ["in round 3", "in round 4"]
    assert "saves its starting money" in result.explain()
