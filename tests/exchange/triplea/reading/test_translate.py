"""What a game file becomes. Every expected value is read off skirmish.xml by hand."""

import pytest

import toolkit as tk
from tests.exchange.triplea.games import SKIRMISH, attachment, game, opened, text_of, unit
from toolkit.exchange.triplea import headline_of_import, import_report, starting_battle
from toolkit.rules.internal import game_of
from toolkit.rules.state.start import starting_state


@pytest.fixture(scope="module")
def rules():
    return game()


def paid(rules, nation, resource="PUs"):
    frame = tk.income(rules, rounds=1).to_frame().query("nation == @nation & resource == @resource")
    return {
        source: amount for source, amount in zip(frame.source, frame.amount, strict=True) if amount
    }


@pytest.mark.parametrize(
    ("address", "value"),
    [
        ("name", "Skirmish at Zürich"),
        ("combat.die", 6),
        ("units.Mtn.Guard.defense", 3),
        ("units.Mtn.Guard.cost", {"PUs": 4, "Iron": 1}),
        ("units.mill.move", 0),
        ("units.mill.buildable", False),
        ("units.battleship.hit_points", 2),
        ("units.cannon.cost.PUs", 4),
        ("nations.Blues.units.cannon.cost.PUs", 7),
        ("nations.Blues.units.cannon.batch", 2),
        ("nations.Blues.builds", ["militia", "cannon", "Mtn.Guard", "banner"]),
        ("nations.Reds.income", {"PUs": 10}),
        ("nations.Blues.income", {"PUs": 10, "Iron": 2}),
        ("nations.Greens.cash.PUs", 0),
        ("nations.Reds.army.militia", 6),
        ("nations.Reds.capital", "Redburg"),
        ("nations.Greens.team", "League"),
        ("territories.South Farm.income.PUs", 2),
        ("territories.Redburg.forces.Reds.militia", 3),
        ("territories.Wilds.neutrals", {"militia": 1}),
        ("territories.Blue Pass.tags", ["Mountain"]),
        ("units.banner.effects.supportAttachmentRally.support", ["militia", "Mtn.Guard"]),
    ],
)
def test_values(rules, address, value):
    assert rules.get(address) == value


def test_turn_order_skips_bids_and_money_comes_first(rules):
    assert list(rules.get("nations")) == ["Reds", "Blues", "Greens"]
    assert list(rules.get("resources")) == ["PUs", "Iron"]


def test_the_old_spelling_gives_the_same_rules(rules):
    old = SKIRMISH.replace("ttachment", "ttatchment").replace("attachTo", "attatchTo")
    assert opened(old.replace("supportAttatchment", "supportAttachment")) == rules


def test_the_battleship_property_overrides_the_attachment():
    strong = unit("battleship", isSea="true", hitPoints=3)
    assert game(strong).get("units.battleship.hit_points") == 3
    off = {"Two hit battleship": "false"}
    assert game(strong, properties=off).get("units.battleship.hit_points") == 1


def test_foreach_pairs_and_crosses_lists():
    lists = '<variable name="Pay"><element name="4"/><element name=""/></variable></variableList>'
    block = attachment("territoryAttachment", "@Farms@", "TerritoryAttachment", production="@Pay@")
    paired = game(
        block.replace("<attachment", '<attachment foreach="$Farms$:$Pay$"'),
        swap={"</variableList>": lists},
    )
    assert [paired.get(f"territories.{farm} Farm.income.PUs") for farm in ("North", "South")] == [
        4,
        0,
    ]
    block = attachment(
        "objectiveAttachment@Farms@@Footmen@", "Reds", "RulesAttachment", objectiveValue=1
    )
    crossed = game(block.replace("<attachment", '<attachment foreach="$Farms$^$Footmen$"'))
    assert len(crossed.get("objectives")) == 2 + 4


def test_neutral_is_an_owner_that_needs_no_declaration():
    rules = game(swap={'"Green Vale" owner="Greens"': '"Green Vale" owner="Neutral"'})
    assert rules.get("nations.Greens.income.PUs") == 2


def test_income_has_land_objectives_and_upkeep(rules):
    assert paid(rules, "Reds") == {"territory": 10, "objectiveAttachmentFarms": 5}
    assert paid(rules, "Blues") == {"territory": 10, "Mtn.Guard": -2}


@pytest.mark.parametrize(
    ("change", "total"),
    [
        ({"properties": {"Multiply PUs": 3}}, 45),
        ({"properties": {"National Objectives": "false"}}, 10),
        ({"swap": {'"EndTurnDelegate"': '"NoPUEndTurnDelegate"'}}, 5),
        ({"swap": {'delegate="endTurn" player="Reds"': 'delegate="bid" player="Reds"'}}, 0),
        ({"swap": {'"Redburg" owner="Reds"': '"Redburg" owner="Blues"'}}, 0),
    ],
)
def test_who_collects_and_how_much(change, total):
    assert sum(paid(game(**change), "Reds").values()) == total


@pytest.mark.parametrize(
    ("tests", "times"),
    [
        ({"directOwnershipTerritories": "$Farms$"}, 0),
        ({"directOwnershipTerritories": "1:$Farms$"}, 1),
        ({"alliedOwnershipTerritories": "each:$Farms$:Wilds"}, 2),
        ({"directOwnershipTerritories": "original"}, 1),
        ({"alliedOwnershipTerritories": "1:enemy"}, 0),
        ({"alliedExclusionTerritories": "controlled"}, 0),
        ({"enemyExclusionTerritories": "Blue Bay"}, 0),
        ({"enemySurfaceExclusionTerritories": "Blue Bay"}, 1),
        ({"directPresenceTerritories": "Redburg", "unitPresence": "4:militia:cannon"}, 1),
        ({"directPresenceTerritories": "Redburg", "unitPresence": "4:militia"}, 0),
        ({"atWarPlayers": "0:Blues"}, 0),
        ({"atWarPlayers": "1:Blues:Greens"}, 1),
        ({"relationship": "Reds:Greens:anyAllied"}, 1),
        ({"techs": "1:jetPower"}, 0),
        ({"rounds": "3-+"}, 0),
        ({"switch": "false", "invert": "true"}, 1),
        ({"conditions": "objectiveAttachmentFarms:objectiveAttachmentRaid"}, 0),
        (
            {
                "conditions": "objectiveAttachmentFarms:objectiveAttachmentRaid",
                "conditionType": "OR",
            },
            1,
        ),
        ({"gameProperty": "Low Luck"}, 0),
    ],
)
def test_objectives_are_judged_in_the_starting_position(tests, times):
    block = attachment(
        "objectiveAttachmentNew", "Reds", "RulesAttachment", objectiveValue=3, **tests
    )
    assert paid(game(block), "Reds").get("objectiveAttachmentNew", 0) == 3 * times


def test_a_trigger_that_pays_is_an_objective_and_a_penalty_is_charged():
    bonus = {"conditions": "objectiveAttachmentFarms", "resource": "Iron", "resourceCount": 6}
    rules = game(
        attachment("bonus", "Reds", "TriggerAttachment", **bonus),
        attachment("objectiveAttachmentTax", "Greens", "RulesAttachment", objectiveValue=-2),
    )
    assert paid(rules, "Reds", "Iron") == {"bonus": 6}
    assert sum(paid(rules, "Greens").values()) == 7 - 2


def test_tokens_are_kept_and_each_player_has_a_price(rules):
    # One kept token: 6 rounds and one purchase for each success; on average the 3.5th of 6.
    for nation, price in (("Reds", 5), ("Blues", 7)):
        odds = tk.research(rules, "jetPower", nation=nation)
        assert odds.mean_rounds == pytest.approx(21)
        assert odds.mean_cost["PUs"] == pytest.approx(3.5 * price)


def test_revised_research_is_aimed_and_loses_its_dice():
    rules = game(properties={"WW2V2": "true", "WW2V3 Tech Model": "false"})
    assert len(rules.get("techs")) == 6
    assert tk.research(rules, "rocket", nation="Reds").mean_cost["PUs"] == pytest.approx(30)


def test_declared_techs_replace_the_built_in_list():
    declared = """<technology><technologies><techname name="Bonds" tech="warBonds"/>
        <techname name="Drill"/></technologies><playerTech player="Reds"><category name="Army">
        <tech name="Drill"/></category></playerTech></technology><attachmentList>"""
    rules = game(
        attachment("techAttachment", "Greens", "TechAttachment", warBonds="true"),
        swap={"<attachmentList>": declared},
    )
    assert list(rules.get("techs")) == ["Bonds", "Drill"]
    assert rules.get("techs.Drill.nations") == ["Reds"]
    assert paid(rules, "Greens") == {"territory": 7, "Bonds": 3.5}
    assert game(swap={"<attachmentList>": "<technology/><attachmentList>"}).get("techs") == {}


def test_an_unread_option_is_reported_and_named_beside_the_results_it_touches():
    rules = game(unit("cannon", attack=2, maxBuiltPerPlayer=3, hovers="true"))
    report = import_report(rules.edit({"units.cannon.attack": 3}))
    status = report.to_frame().set_index(["where", "option"]).status
    assert status["UnitAttachment", "maxBuiltPerPlayer"] == "not applied"
    assert status["UnitAttachment", "hovers"] == "not applied"
    assert status["UnitAttachment", "attack"] == "read"
    assert status["TerritoryAttachment", "production"] == "read"
    assert status["Game property", "notes"] == "no bearing"
    assert "hovers (UnitAttachment)" in str(report)

    touched = repr(tk.battle(rules, {"cannon": 1}, {"militia": 1}))
    assert "maxBuiltPerPlayer" not in touched
    assert "hovers" in touched
    assert "Not applied" not in repr(tk.battle(rules, {"glider": 1}, {"militia": 1}))


def test_a_trigger_is_a_caveat_unless_it_can_never_fire():
    def caveats(switch):
        change = {"conditions": "on", "unitType": "glider", "unitProperty": "5:attack"}
        return game(
            attachment("on", "Reds", "RulesAttachment", gameProperty=switch),
            attachment("boost", "Reds", "TriggerAttachment", **change),
        ).get("caveats")

    assert caveats("WW2V3")["unitProperty"]["units"] == ["glider"]
    assert "unitProperty" not in caveats("Low Luck")


@pytest.mark.parametrize(("moment", "swapped"), [("before", True), ("after", False)])
def test_a_price_list_swapped_in_before_the_first_purchase_counts(moment, swapped):
    swap = {"frontier": "production", "when": f"{moment}:bluesPurchase", "trigger": "sure"}
    sure = attachment("sure", "Blues", "RulesAttachment", switch="true")
    red = starting_state(
        game_of(game(sure, attachment("swap", "Blues", "TriggerAttachment", **swap))), "Blues"
    )
    assert ("glider" in red.buildable()) == swapped
    assert red.unit("cannon").cost == {"PUs": 4 if swapped else 3.5}


def test_the_report_shows_names_as_text():
    html = import_report(opened(text_of(properties={"&lt;script>": "true"})))._repr_html_()
    assert "&lt;script&gt;" in html
    assert "<script>" not in html


def test_only_an_imported_game_has_a_report():
    with pytest.raises(tk.RulesError, match="did not come from a TripleA file"):
        import_report(tk.load("second-edition-1942"))


class TestStartingBattle:
    def test_only_units_that_can_attack_come_and_the_terrain_counts(self, rules):
        assert starting_battle(rules, "Blue Pass", ["Redburg", "North Farm"]) == {
            "attacker": {"nation": "Reds", "units": {"militia": 5, "cannon": 1, "glider": 1}},
            "defender": {"nation": "Blues", "units": {"Mtn.Guard": 2}},
            "tags": ["Mountain"],
        }

    def test_cargo_lands_under_bombardment_but_stays_aboard_at_sea(self, rules):
        landing = starting_battle(rules, "Wilds", "Red Bay")
        assert landing["attacker"]["bombard"] == {"battleship": 1}
        assert (landing["defender"], landing["tags"]) == ({"units": {"militia": 1}}, ["amphibious"])
        at_sea = starting_battle(rules, "Blue Bay", "Red Bay")["attacker"]
        assert at_sea == {"nation": "Reds", "units": {"battleship": 1, "barge": 1}}

    def test_allies_defend_together(self, rules):
        data = starting_battle(rules, "North Farm", "Zürich")
        joint = tk.battle(rules, tk.Force(**data["attacker"]), tk.Force(**data["defender"]))
        alone = tk.battle(rules, {"militia": 4}, {"militia": 3})
        assert joint.attacker_wins == pytest.approx(alone.attacker_wins)

    @pytest.mark.parametrize(
        ("arguments", "message"),
        [
            (("Blue Pas", "Redburg"), "Did you mean 'Blue Pass'"),
            (("Blue Pass", "Green Vale"), "No nation starts with units there"),
            (("North Farm", "Redburg"), "No enemy of Reds"),
            (("Blue Pass", "Redburg", "Greens"), "Greens has nothing there"),
            (("Blue Pass", None), "no territory 'None'"),
        ],
    )
    def test_where_there_is_no_battle(self, rules, arguments, message):
        with pytest.raises(tk.RulesError, match=message):
            starting_battle(rules, *arguments)


def test_the_headline_of_a_report_counts_its_lines():
    report = import_report(game())
    read = list(report.to_frame().status).count("read")
    assert headline_of_import(report).startswith(f"game.xml: {read} options read, ")
    assert headline_of_import(report).endswith(" with no bearing on results.")
