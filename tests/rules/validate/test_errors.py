"""Bad rules are refused with the place, the cause and the cure."""

import pickle

import pytest

import toolkit as tk
from tests.rules.sample import RULES, with_effect
from toolkit.rules.io.loading import from_bytes


@pytest.mark.parametrize(
    ("address", "value", "message"),
    [
        ("units.foot.attack", "two", "'two' is not a number"),
        ("units.foot.attack", 1.5, "Write a whole number"),
        ("units.foot.attack", True, "not a number"),
        ("units.foot.move", float("nan"), "not allowed"),
        ("units.foot.cost.gold", -1, "a number of 0 or more"),
        ("units.foot.domain", "space", "'land', 'sea' or 'air'"),
        ("techs.jets.enabled", "maybe", "true or false"),
        ("techs.jets.cost.gold", "2x6", "dice such as 2d6"),
        ("techs.jets.cost.gold", {"level": "armour", "counter": "kills"}, "exactly one figure"),
        ("techs.jets.requires", "armour-4", "Did you mean 'armour"),
        ("techs.armour.requires", "jets", "These techs need each other"),
        ("techs.armour.cap", 4, "Write 3 or less"),
        ("techs.armour.at_level.4", {}, "from 1 to 3"),
        ("nations.red.levels.armour", 4, "Write 3 or less"),
        ("battles.clash.attacker.units.foot", -1, "a whole number of 0 or more"),
        ("advantages.jets", {}, "A tech has the same id"),
        ("techs.armour-2", {}, "also means level 2"),
        ("stats.cost", {}, "already has a meaning"),
        ("counters.not yet", {}, "negates it"),
    ],
)
def test_a_bad_value_is_named_by_its_address(address, value, message):
    with pytest.raises(tk.RulesError, match=message) as raised:
        RULES.edit({address: value})
    assert ".".join(raised.value.address) == address


@pytest.mark.parametrize(
    ("players", "message"),
    [
        ({"b": "quick"}, r"players\.b: There is no team 'b'"),
        ({"a": "fast"}, r"players\.a: 'fast' does not fit here"),
        ("fast", "players: 'fast' does not fit here"),
    ],
)
def test_players_are_checked_whether_given_for_all_or_by_team(players, message):
    with pytest.raises(tk.RulesError, match=message):
        RULES.edit({"playouts.p": {"players": players}})


def test_players_by_team_are_read_back_and_edited_like_any_mapping():
    rules = RULES.edit({"nations.blue.team": "b", "playouts.p": {"players": {"a": "quick"}}})
    assert rules.describe("playouts.p") == "Players (a quick)."
    both = rules.edit({"playouts.p.players.b": "quick"})
    assert both.get("playouts.p.players") == {"a": "quick", "b": "quick"}


def test_an_effect_without_a_verb_or_with_a_stray_key():
    with pytest.raises(tk.RulesError, match=r"needs a verb.*Did you mean 'support'"):
        with_effect({"suport": "foot"})
    with pytest.raises(tk.RulesError, match=r"new\.stepp: This key is unknown.*'step'"):
        with_effect({"strike": "foot", "stepp": "main"})
    with pytest.raises(tk.RulesError, match=r"new\.step: This is missing"):
        with_effect({"strike": "foot"})


PAY = {"yield": "gold", "amount": 1}
LIFT = {"add": "foot", "attack": 1}


@pytest.mark.parametrize(
    ("effect", "place", "message"),
    [
        (PAY | {"when": {"side": "attacker"}}, "when.side", "outside battles"),
        ({"forbid": "jets", "when": {"tag": "winter"}}, "when.tag", "outside battles"),
        (LIFT | {"cost": {"gold": 1}, "when": {"enemy": "gun"}}, "when.enemy", "of its own"),
        (LIFT | {"cost": {"gold": 1}, "whose": "enemy"}, "whose", "holder's prices"),
        (LIFT | {"when": {"outcome": "wins"}}, "when.outcome", "`report`"),
        ({"dice": "foot", "count": 2, "when": {"route": "rail"}}, "when.route", "reserves"),
        ({"retreat": "after_a_round", "when": {"damaged": True}}, "when.damaged", "single unit"),
        (LIFT | {"when": {"from_round": 3, "until_round": 2}}, "when.until_round", "3 or more"),
        (PAY | {"amount": {"killed": "all"}}, "amount.killed", "only in a battle"),
        (LIFT | {"attack": {"killed": "all"}}, "attack.killed", "`report`"),
        (LIFT | {"attack": {"objectives": "red"}}, "attack.objectives", "Read a counter"),
        ({"add": "foot", "cost": {"gold": {"income": "gold"}}}, "cost.gold.income", "last"),
        ({"research_dice": "all", "free": {"bought": "all"}}, "free.bought", "bought yet"),
        (LIFT | {"attack": "1d6"}, "attack", "No dice are rolled"),
        (LIFT | {"attack": {"level": "armour", "times": "1d6"}}, "attack", "No dice are rolled"),
        ({"open": "rail", "capacity": "1d6"}, "capacity", "No dice are rolled"),
        (
            PAY | {"when": {"compare": {"amount": "1d6", "at_least": 4}}},
            "when.compare.amount",
            "roll",
        ),
        (PAY | {"amount": {"game_round": False}}, "amount.game_round", "Write true"),
        (
            PAY | {"amount": {"income": "gold", "sources": "teritory"}},
            "amount.sources",
            "'territory'",
        ),
        ({"open": "rail", "whose": "enemy"}, "whose", "holder or its allies"),
        ({"open": "rail", "when": {"option": "high"}}, "when.option", "settled once"),
        ({"add": "foot", "hit_points": 1, "when": {"damaged": True}}, "when.damaged", "Hit points"),
        (LIFT | {"when": {"route": "rail"}}, "when.route", "reserves"),
        ({"support": "foot", "from": "gun", "hit_points": 2}, "hit_points", "Use `add`"),
        ({"dice": "gun", "bonus_per_die": 1}, "bonus_per_die", "raid damage only"),
        (LIFT | {"add": "self"}, "add", "Name the unit"),
        ({"permit": "thrift"}, "permit", "Use `grant`"),
    ],
)
def test_what_would_mean_nothing_where_it_stands_is_refused(effect, place, message):
    with pytest.raises(tk.RulesError, match=message) as raised:
        with_effect(effect)
    assert ".".join(raised.value.address) == f"rules.fight.effects.new.{place}"


def test_a_unit_grants_no_tech():
    with pytest.raises(tk.RulesError, match="A unit grants no tech"):
        with_effect({"grant": "jets"}, "units.foot")


def test_an_error_keeps_its_parts_and_shows_no_traceback_in_a_notebook():
    error = pickle.loads(pickle.dumps(tk.RulesError("Wrong.", ("a",)).under("b").at("f, line 2")))
    assert error._render_traceback_() == ["RulesError: f, line 2: b.a: Wrong."]


def test_a_file_with_a_price_below_zero_still_opens_but_is_told_of_it():
    with pytest.warns(UserWarning, match=r"techs\.military-1\.cost\.PP: −4 is not allowed"):
        rules = from_bytes(b"extends: leaders\ntechs: {military-1: {cost: {PP: -4}}}", "old.yaml")
    assert rules.edit({"techs.military-2.cost.PP": 1}).get("techs.military-1.cost.PP") == -4


def test_too_few_options_are_counted_in_plain_words():
    with pytest.raises(tk.RulesError, match=r"choice: This takes at least 2 entries\.$"):
        tk.load("classic").edit({"rules.mine": {"effects": {"e": {"choice": ["one"]}}}})
