# ruff: noqa: RUF001
import random

import pytest

import toolkit as tk
from tests.bundled import WHOLE_RULESETS
from tests.widgets.desk import walk
from tests.widgets.panes import editor
from toolkit.rules.internal import data_of
from toolkit.rules.model.effects.vocabulary import EFFECTS
from toolkit.rules.shapes import members
from toolkit.widgets.editors.sections import SECTIONS


def test_a_tech_is_built_from_menus_and_read_back_in_words(desk):
    desk.press("editor:techs").use("techs:add", "Sloped armour")
    effects = "techs.sloped-armour.effects"
    desk.use(f"{effects}:add", "add").use(f"{effects}.add.add:add", "tank")
    desk.use(f"{effects}.add.defense", "1").use(f"{effects}.add.when:more", "side")
    desk.use(f"{effects}.add.when.side", "defender").use("holders.sloped-armour:add", "ussr")
    assert data_of(desk.rules)["techs"]["sloped-armour"]["effects"] == {
        "add": {"add": ["tank"], "defense": 1, "when": {"side": "defender"}}
    }
    assert desk.rules.describe(f"{effects}.add") in desk.text
    # An infantry hits on 1 and the tank now on 4: 1*2 of the 36 - 5*2 rolls that end the fight.
    odds = tk.battle(desk.rules, {"infantry": 1}, tk.Force({"tank": 1}, nation="ussr"))
    assert odds.attacker_wins == pytest.approx(2 / 26)


@pytest.mark.parametrize("verb", EFFECTS)
def test_every_field_of_every_effect_has_a_control(verb):
    desk = editor("flames-and-steel", "rules").use("rules:add", "Mine")
    path = f"rules.mine.effects.{verb.replace('_', '-')}"
    desk.use("rules.mine.effects:add", verb)
    while desk.has(f"{path}:more"):
        desk.use(f"{path}:more", desk.find(f"{path}:more")["options"][0][0])
    for key in members(EFFECTS[verb]).keys() - {"enabled"}:
        assert any("options" in e or "label" in e for e in walk(desk.find(f"field:{path}.{key}")))


def test_a_half_made_effect_waits_outside_the_rules(desk):
    before = desk.select("units", "tank").rules
    desk.use("units.tank.effects:add", "target")
    assert desk.rules is before
    assert "Not in the rules yet" in desk.text
    desk.type_in("units", "tank", "attack", "4")
    desk.use("units.tank.effects.target.prefer:add", "artillery")
    assert "Not in the rules yet" not in desk.text
    assert desk.rules.get("units.tank.effects.target.prefer") == ["artillery"]
    assert desk.rules.get("units.tank.attack") == 4


def test_an_amount_can_be_dice_or_a_formula(desk):
    desk.press("editor:nations").select("nations", "us").use("nations.us.effects:add", "yield")
    amount = "nations.us.effects.yield.amount"

    def first_income():
        frame = tk.income(desk.rules, rounds=1).to_frame()
        return frame[frame.nation == "us"].amount.sum()

    desk.use(amount, "2d6")
    assert first_income() == pytest.approx(42 + 7)
    desk.use(f"{amount}:form", "formula").use(f"{amount}:more", "game_round")
    desk.use(f"{amount}.game_round", "yes").use(f"{amount}:more", "times").use(
        f"{amount}.times", "3"
    )
    assert first_income() == 42 + 3


def test_a_renamed_entry_keeps_its_id_and_a_copy_gets_its_own(desk):
    desk.select("units", "infantry").use("units:rename", "Foot soldiers")
    assert desk.rules.get("units.infantry.name") == "Foot soldiers"
    assert "Foot soldiers" in desk.rules.describe("units.artillery")
    desk.use("units:copy", "Guards")
    assert desk.rules.get("units.guards.defense") == 2
    assert "guards" not in desk.press("units:remove").rules.get("units")
    assert "already" in desk.use("units:add", "Tank").find("units:add")["problem"]["text"]


def test_a_battle_is_set_up_with_counters_and_swapped(desk):
    desk.press("editor:battles").use("battles:add", "Duel")
    attackers = "battles.duel.attacker.units"
    desk.press(f"{attackers}.infantry:fewer", f"{attackers}.infantry:fewer")
    desk.use(f"{attackers}:add", "tank").press(f"{attackers}.tank:more", "battles:swap")
    desk.use(f"{attackers}.infantry", "-3")
    assert "0 or more" in desk.find(f"{attackers}.infantry")["problem"]["text"]
    assert desk.rules.get(attackers) == {"infantry": 2}
    assert desk.rules.get("battles.duel.defender.units") == {"tank": 2}


def test_a_side_starts_from_its_nations_holdings_and_can_go_back_to_them():
    desk = editor("leaders", "battles").use("battles:add", "Duel")
    side = "battles.duel.attacker"
    desk.use(f"{side}.nation", "germany").use(f"{side}.has:add", "military-1")
    assert desk.rules.get(f"{side}.has") == ["german-industry", "military-1"]
    assert desk.press(f"{side}.has:own").rules.get(f"{side}.has") is None


def test_a_plan_is_written_round_by_round(desk):
    desk.press("editor:plans").use("plans:add", "Tanks").use("plans.tanks.nations:add", "germany")
    turns = "plans.tanks.nations.germany"
    assert "names no round" in desk.use(f"{turns}:add", "soon").text
    desk.use(f"{turns}.soon:key", "1-2").use(f"{turns}.1-2.buy:add", "tank")
    assert data_of(desk.rules)["plans"]["tanks"]["nations"] == {
        "germany": {"1-2": {"buy": {"tank": 1}}}
    }
    assert tk.income(desk.rules, "tanks").spending.amount.sum() == 2 * 6


@pytest.mark.parametrize("ruleset", WHOLE_RULESETS)
def test_every_entry_of_every_section_can_be_shown(ruleset):
    rules = tk.load(ruleset)
    earlier = [data_of(tk.load(name)) for name in WHOLE_RULESETS[: WHOLE_RULESETS.index(ruleset)]]
    for section in SECTIONS:
        desk = editor(rules, section)
        for key, entry in data_of(rules).get(section, {}).items() if section != "assumed" else ():
            if any(data.get(section, {}).get(key) == entry for data in earlier):
                continue  # house rules share most of their entries
            desk.bench._session.view[f"picked:{section}"] = key
            desk.bench._session.publish()
            assert desk.find(f"editor:{section}")
        desk.settle()


@pytest.mark.parametrize("section", SECTIONS)
def test_any_run_of_clicks_leaves_sound_rules(section):
    chance = random.Random(section)
    desk = editor("flames-and-steel", section)
    for _ in range(30):
        kinds = ("button", "menu", "select", "entry", "prompt", "tick")
        control = chance.choice([e for e in desk.elements if e["is"] in kinds])
        typed = [option[0] for option in control.get("options", ())] or [
            "2",
            "",
            "x y",
            "1d6",
            "-1",
        ]
        desk.use(control["key"], chance.choice(typed))
        assert desk.find(f"editor:{section}")
    assert tk.Ruleset(data_of(desk.settle().rules)) == desk.rules


def test_a_sound_edit_does_not_wait_for_a_half_made_effect_and_a_rename_loses_neither():
    desk = editor("second-edition-1942", "units").select("units", "tank")
    desk.use("units.tank.effects:add", "target").use("units.tank:more", "groups")
    desk.use("units.tank.groups:add", "armour").use("units:rename", "Panzer")
    assert "armour" in desk.rules.get("units.tank.groups")
    assert "Not in the rules yet" in desk.text
    desk.use("units.tank.effects.target.prefer:add", "artillery")
    assert desk.rules.get("units.tank.effects.target.prefer") == ["artillery"]
    assert desk.rules.get("units.tank.name") == "Panzer"


def test_a_second_press_of_remove_does_not_take_another_entry():
    desk = editor("classic", "units").use("units:add", "Militia")
    desk.use("units:remove", "militia").use("units:remove", "militia")
    assert desk.rules == tk.load("classic")
    assert "still in use" not in desk.text


def test_removing_a_used_entry_lists_its_uses_and_offers_to_remove_them():
    desk = editor("revised", "units").select("units", "infantry")
    before = desk.rules
    assert desk.press("units:remove").rules is before
    assert "These would go with it Unit: Artillery › effects › barrage" in desk.text
    assert "These would stay, without it Battle:" in desk.text
    assert "still in use" not in desk.press("removing:units:no").text
    desk.press("units:remove", "removing:units:yes")
    assert "infantry" not in desk.rules.get("units")
    assert desk.rules.get("units.artillery.effects") == {}


def test_a_chance_check_reads_60_to_80_as_percentages():
    desk = editor("classic", "checks").use("checks:add", "Fair")
    desk.use("checks.Fair.between.1", "60").use("checks.Fair.between.2", "80")
    assert desk.rules.get("checks.Fair.between") == [0.6, 0.8]
    loss = desk.rules.get("checks.Fair.value").replace("attacker_wins", "attacker_loss.IPC")
    desk.settle().use("checks.Fair.value", loss).use("checks.Fair.between.2", "80")
    assert desk.rules.get("checks.Fair.between") == [0.6, 80]
    desk.settle()


def test_a_tech_cannot_be_given_a_price_below_zero():
    desk = editor("leaders", "techs")
    before = desk.type_in("techs", "military-1", "cost.PP", "-4").rules
    assert "Write a price of 0 or more" in desk.find("grid:techs")["problem"]["text"]
    assert before == tk.load("leaders")


def test_a_menu_offers_only_what_a_nation_could_order():
    desk = editor("flames-and-steel", "plans").use("plans:add", "Mine")
    turns = "plans.mine.nations.germany"
    desk.use("plans.mine.nations:add", "germany").use(f"{turns}:add", "1")
    offered = [option[0] for option in desk.find(f"{turns}.1.research:add")["options"]]
    techs = desk.rules.get("techs")
    assert 0 < len(offered) < len(techs)
    assert all("germany" in techs[key].get("nations", ["germany"]) for key in offered)


def test_an_income_effect_is_offered_no_condition_about_a_battle():
    desk = editor("classic", "rules").use("rules:add", "Tax").use("rules.tax.effects:add", "yield")
    offered = {one[0] for one in desk.find("rules.tax.effects.yield.when:more")["options"]}
    assert "from_round" in offered
    assert offered.isdisjoint({"side", "enemy", "tag"})


def test_a_value_is_marked_as_assumed_from_menus_that_offer_defaults_too():
    desk = editor("classic", "assumed")
    assert "hit_points" not in data_of(desk.rules)["units"]["tank"]
    for depth, key in enumerate(("units", "tank", "hit_points")):
        desk.use(f"question.assumption.value:{depth}", key)
    assert "Say why" in desk.press("assumed:add").text
    desk.use("question.assumption.reason", "A guess.").press("assumed:add")
    assert desk.rules.assumed("units.tank.hit_points") == "A guess."
    assert "Tank › hit points" in desk.text
