"""Saving patches the file: what was edited comes back, and nothing else moves."""

import difflib
import random
import re

import pytest

import toolkit as tk
from tests.exchange.triplea.games import SKIRMISH, attachment, game, opened, saved, text_of, unit
from toolkit.rules.internal import game_of
from toolkit.rules.state.start import starting_state
from toolkit.rules.state.unit_stats import printed


@pytest.fixture(scope="module")
def rules():
    return game()


def changed_lines(content):
    lines = difflib.ndiff(SKIRMISH.splitlines(), content.decode().splitlines())
    return [line[0] + line[1:].strip() for line in lines if line[0] in "+-"]


def prices(rules):
    return {
        (nation, name): ({key: n for key, n in profile.cost.items() if n}, profile.batch)
        for nation in rules.get("nations")
        for name in starting_state(game_of(rules), nation).buildable()
        for profile in [printed(game_of(rules), name, nation)]
    }


def test_an_unedited_game_is_saved_byte_for_byte(tmp_path):
    (tmp_path / "in.xml").write_bytes(content := SKIRMISH.replace("\n", "\r\n").encode())
    tk.load(tmp_path / "in.xml").save(tmp_path / "out.xml")
    assert (tmp_path / "out.xml").read_bytes() == content


@pytest.mark.parametrize(
    ("address", "value", "line"),
    [
        ("name", 'A & "B"', '<info name="A &amp; &quot;B&quot;" version="1.0"/>'),
        ("units.militia.cost.PUs", 2, '<cost resource="PUs" quantity="2"/>'),
        ("nations.Blues.units.cannon.batch", 3, '<result resourceOrUnit="cannon" quantity="3"/>'),
        ("units.mill.cost.PUs", 11, '<cost resource="PUs" quantity="11"/>'),
        ("units.glider.attack", 5, '<option name="attack" value="5"/>'),
        (
            "units.flakTower.effects.maxAAattacks.count",
            2,
            '<option name="maxAAattacks" value="2"/>',
        ),
        (
            "units.banner.effects.supportAttachmentRally.each",
            3,
            '<option name="number" value="3"/>',
        ),
        ("territories.Redburg.income.PUs", 9, '<option name="production" value="9"/>'),
        ("territories.Zürich.income.Iron", 4, '<option name="resources" value="Iron" count="4"/>'),
        (
            "objectives.objectiveAttachmentRaid.pays.PUs",
            9,
            '<option name="objectiveValue" value="9"/>',
        ),
        ("nations.Blues.effects.techCost.to.PUs", 8, '<option name="techCost" value="8"/>'),
        ("techs.shipyards.effects.cutter.cost.PUs", 5, '<cost resource="PUs" quantity="5"/>'),
        ("combat.low_luck", True, '<property name="Low Luck" value="true" editable="true">'),
        ("nations.Greens.team", "Crown", '<alliance player="Greens" alliance="Crown"/>'),
        (
            "rules.terrain-Mountain.effects.combatDefenseEffect.defense",
            2,
            '<option name="combatDefenseEffect" value="$Footmen$" count="2"/>',
        ),
        (
            "rules.terrain-Mountain.effects.combatOffenseEffect.attack",
            -2,
            '<option name="combatOffenseEffect" value="-2:cannon"/>',
        ),
    ],
)
def test_one_edit_changes_one_value(rules, address, value, line):
    content = saved(rules.edit({address: value}))
    _removed, added = changed_lines(content)
    assert added == f"+{line}"
    assert opened(content).get(address) == value


@pytest.mark.parametrize(
    "edits",
    [
        {"units.mill.defense": 1, "units.mill.hit_points": 2},
        {"units.battleship.hit_points": 1},
        {"units.battleship.attack": 5},
        {"units.cutter.bombard": 3},
        {"units.flakTower.attackAA": 2},
        {"units.cannon.effects.artillery.each": 1, "units.glider.cost.Iron": 2},
        {"units.glider.groups": ["artillerySupportable"]},
        {"units.banner.effects.supportAttachmentRally": {"attack": 2, "defense": 2}},
        {"units.banner.effects.supportAttachmentRally.support": ["cannon"]},
        {"territories.Wilds.income.PUs": 4, "territories.Wilds.tags": ["Mountain"]},
        {"territories.North Farm.income.PUs": 6, "nations.Reds.income.PUs": 14},
        {"territories.Blue Pass.tags": [], "territories.Wilds.neutrals.cannon": 2},
        {"territories.Redburg.forces.Reds.militia": 1, "nations.Reds.army.militia": 4},
        {"territories.Wilds.owner": "Greens", "nations.Greens.cash.PUs": 3},
        {"nations.Reds.has": ["jetPower"], "research.cost.PUs": 4},
        {
            "techs.jetPower.effects.attackBonus.attack": 2,
            "techs.aARadar.effects.radarBonus.attackAA": 2,
        },
        {"combat.land_rounds": 3, "research.enabled": False},
    ],
)
def test_edits_come_back(rules, edits):
    edited = rules.edit(edits)
    changes = opened(saved(edited)).diff(edited).to_numpy().tolist()
    assert [row for row in changes if not row[0].startswith("caveats.")] == []  # those follow


def test_one_target_of_a_loop_gets_a_block_of_its_own(rules):
    content = saved(rules.edit({"territories.South Farm.income.PUs": 6}))
    assert [line[0] for line in changed_lines(content)] == ["+"] * 3
    again = opened(content)
    assert (again.get("nations.Greens.income.PUs"), again.get("nations.Reds.income.PUs")) == (
        11,
        10,
    )


def test_one_players_price_copies_the_rule_the_list_and_its_twin(rules):
    again = opened(saved(rules.edit({"nations.Greens.units.militia.cost.PUs": 2})))
    paid = {
        name: again.get(f"nations.{name}.units.militia.cost.PUs") for name in again.get("nations")
    }
    assert paid == {"Reds": 3, "Blues": 3, "Greens": 2}
    cheaper = [e for e in again.get("techs.shipyards.effects").values() if e["set"] == ["cutter"]]
    assert sorted(effect["when"]["nation"] for effect in cheaper) == [["Greens"], ["Reds"]]


@pytest.mark.parametrize("seed", range(25))
def test_any_mix_of_prices_comes_back(rules, seed):
    chance, edited = random.Random(seed), rules
    for nation, name in chance.sample(sorted(prices(rules)), 4):
        own = ("nations", nation, "units", name)
        builds = [one for one in edited.get(("nations", nation, "builds")) if one != "barge"]
        choices = [
            {(*own, "cost", chance.choice(["PUs", "Iron"])): chance.randint(1, 4)},
            {(*own, "batch"): 3},
            {("nations", nation, "builds"): [*dict.fromkeys([*builds, "mill"])]},
        ]
        edited = edited.edit(chance.choice(choices if name != "barge" else choices[2:]))
    assert prices(opened(saved(edited))) == prices(edited)


def test_a_new_unit_with_a_support_fights_the_same_after_saving(rules):
    drums = {"support": "militia", "from": "self", "attack": 2, "bonus": True, "stack": "drums"}
    drummer = {"attack": 1, "defense": 1, "cost": {"PUs": 5}, "effects": {"drums": drums}}
    builds = [*rules.get("nations.Reds.builds"), "drummer"]
    edited = rules.edit({"units.drummer": drummer, "nations.Reds.builds": builds})
    again = opened(saved(edited))
    assert prices(again) == prices(edited)
    odds = tk.battle(again, {"militia": 1, "drummer": 1}, {"militia": 5}, rounds=1)
    assert odds.defender_loss["PUs"] == pytest.approx(3 * 4 / 6)


@pytest.mark.parametrize(
    ("edits", "sixths"),
    [
        ({}, 3 + 2 + 2 + 2),
        ({"units.cannon.effects.artillery.attack": 2}, 3 + 2 + 4 + 2),
        ({"units.cannon.effects.artillery": None}, 3 + 2 + 2),
        ({"units.banner.effects.supportAttachmentRally.enabled": False}, 3 + 2 + 2),
        ({"units.banner.effects.supportAttachmentRally": None}, 3 + 2 + 2),
    ],
)
def test_supports_can_be_changed_and_removed(rules, edits, sixths):
    army = {"militia": 3, "cannon": 1, "banner": 1}
    attacker = tk.Force(army, nation="Blues", has=["improvedArtillerySupport"])
    odds = tk.battle(opened(saved(rules.edit(edits))), attacker, {"militia": 9}, rounds=1)
    assert odds.defender_loss["PUs"] == pytest.approx(3 * sixths / 6)


def test_the_die_is_one_for_battles_and_research(rules):
    again = opened(saved(rules.edit({"combat.die": 10, "research.die": 10})))
    assert (again.get("combat.die"), again.get("research.die")) == (10, 10)


@pytest.mark.parametrize(
    ("address", "value", "reason"),
    [
        ("techs.jetPower.cost.PUs", 9, "no price for a single tech"),
        ("nations.Reds.units.militia.attack", 2, "all players share"),
        ("nations.Reds.income.PUs", 30, "adds up a player's territories"),
        ("nations.Reds.army.glider", 3, "places every unit"),
        ("nations.Blues.units.glider.cost.PUs", 3, "cannot buy"),
        ("units.militia.cost.PUs", 2.5, "whole number"),
        ("units.barge.defense", 1, "isCombatTransport"),
        ("units.militia.bombard", 1, "only ships"),
        ("units.militia.groups", ["elite", "artillerySupportable"], "no group 'elite'"),
        ("units.banner.effects.supportAttachmentRally.attack", 2, "one value for this and"),
        ("units.flakTower.effects.maxAAattacks", None, "cannot be written"),
        ("units.mill.buildable", True, "their own lists"),
        ("rules.first-strike.enabled", False, "cannot be written"),
        ("combat.die", 8, "one die"),
    ],
)
def test_an_edit_that_triplea_cannot_express_is_named(rules, tmp_path, address, value, reason):
    edited = rules.edit({address: value, "units.glider.attack": 5})
    with pytest.raises(tk.RulesError) as caught:
        edited.save(tmp_path / "out.xml")
    [line] = str(caught.value).splitlines()[1:]
    assert line.startswith(f"- {address}: ")
    assert reason in line
    assert not (tmp_path / "out.xml").exists()


def test_a_price_list_that_a_trigger_changes_is_not_copied():
    rules = game(
        attachment("late", "Reds", "TriggerAttachment", productionRule="production:buyMill")
    )
    with pytest.raises(tk.RulesError, match="trigger 'late'"):
        saved(rules.edit({"nations.Greens.units.militia.cost.PUs": 2}))


def test_saved_questions_are_left_out_with_a_warning(rules):
    battle = {"attacker": {"units": {"glider": 1}}, "defender": {"units": {"militia": 1}}}
    with pytest.warns(UserWarning, match="no place for battles"):
        assert saved(rules.edit({"battles.test": battle})) == SKIRMISH.encode()


def test_a_new_option_overrides_a_shorthand_and_spares_factory_output():
    text = text_of(
        unit("cutter", isSea="true", isTwoHit="true"),
        attachment("territoryAttachment", "Wilds", "TerritoryAttachment", unitProduction=4),
    )
    content = saved(
        opened(text).edit({"units.cutter.hit_points": 3, "territories.Wilds.income.PUs": 1})
    )
    assert opened(content).get("units.cutter.hit_points") == 3
    assert b'"productionOnly" value="1"' in content


@pytest.mark.filterwarnings("ignore:.*Windows-1252")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_additions_keep_the_files_encoding_line_ends_quotes_and_spelling(encoding):
    text = SKIRMISH.replace("\n", "\r\n").replace('"', "'").replace("ttach", "ttatch")
    edits = {"units.glider.attack": 5, "territories.Wilds.income.PUs": 1, "name": "Łódź"}
    content = saved(opened(text.encode(encoding)).edit(edits))
    assert {address: opened(content).get(address) for address in edits} == edits
    new = content.decode(encoding)
    assert "Zürich" in new
    assert not re.search("[< ]attach", new)
    assert new.count("\n") == new.count("\r\n") == text.count("\n") + 3
    assert content[:4] == text.encode(encoding)[:4]
