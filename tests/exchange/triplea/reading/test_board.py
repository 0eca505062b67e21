import pytest

import toolkit as tk
from tests.exchange.triplea.games import attachment, game, opened, saved

BORDER = '<connection t1="Redburg" t2="Blue Pass"/>'
BAYS = {BORDER: BORDER + '<connection t1="Blue Bay" t2="Red Bay"/>'}


def canal(**options):
    return [
        attachment("canalAttachment", bay, "CanalAttachment", canalName="Cut", **options)
        for bay in ("Red Bay", "Blue Bay")
    ]


def test_a_connection_is_a_border_on_both_sides():
    rules = game()
    assert list(rules.get("territories.Redburg.neighbours")) == ["Blue Pass"]
    assert list(rules.get("territories.Blue Pass.neighbours")) == ["Redburg"]
    assert rules.get("territories.Red Bay.sea")
    assert not rules.get("territories.Redburg.sea")


def test_a_border_with_nowhere_is_reported():
    rules = game(swap={BORDER: BORDER + '<connection t1="Redburg" t2="Atlantis"/>'})
    assert list(rules.get("territories.Redburg.neighbours")) == ["Blue Pass"]
    assert "a territory that the game does not have" in str(
        tk.import_report(rules).to_frame().values
    )


def test_the_two_ends_of_a_canal_are_one_canal():
    rules = game(*canal(landTerritories="Redburg:Wilds", excludedUnits="ALL"), swap=BAYS)
    assert set(rules.get("canals.Cut.between")) == {"Red Bay", "Blue Bay"}
    assert list(rules.get("canals.Cut.needs")) == ["Redburg", "Wilds"]
    assert list(rules.get("canals.Cut.open_to")) == ["all"]


@pytest.mark.parametrize(("written", "meant"), [("1", True), ("true", True), ("0", False)])
def test_a_victory_city_is_a_count_or_a_switch(written, meant):
    city = attachment("territoryAttachment", "Wilds", "TerritoryAttachment", victoryCity=written)
    assert game(city).get("territories.Wilds.victory_city") is meant


def test_a_new_unit_can_board_in_the_saved_game():
    rider = {"attack": 2, "transportCost": 3, "cost": {"PUs": 4}}
    content = saved(game().edit({"units.rider": rider}))
    assert b'<option name="transportCost" value="3"/>' in content.partition(b'attachTo="rider"')[2]
    assert opened(content).get("units.rider.transportCost") == 3


def test_edits_to_a_space_are_saved():
    edits = {"territories.Wilds.victory_city": True, "territories.Wilds.impassable": True}
    again = opened(saved(game().edit(edits)))
    assert {address: again.get(address) for address in edits} == edits


def test_a_border_that_cannot_be_saved_stops_the_save():
    with pytest.raises(tk.RulesError, match="neighbours"):
        saved(game().edit({"territories.Wilds.neighbours": ["Redburg"]}))
