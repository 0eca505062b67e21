"""Evidence from games on a small map."""

import math
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import toolkit as tk
from tests.playouts.valley import valley
from toolkit.balance.worth import play_gains
from toolkit.balance.worth.refighting import Refights
from toolkit.balance.worth.sampled_games import Games, samples
from toolkit.balance.worth.with_and_without import Subject, WithAndWithout
from toolkit.cache import Cache
from toolkit.game.match import Match
from toolkit.game.orders import LaunchOrder, TurnPhase
from toolkit.playouts import runs

ROUNDS, GAMES = 3, 4
RULES = valley(
    research={"enabled": True},
    advantages={
        "shock": {"effects": {"e": {"add": "infantry", "attack": 2}}},
        "thrift": {"effects": {"e": {"add": "infantry", "cost": {"IPC": -1}}}},
        "second-thoughts": {"effects": {"e": {"undo": "main", "uses": 1}}},
    },
).edit({"nations.west.has": ["shock", "thrift"]})


@pytest.fixture(scope="module")
def here():
    with ThreadPoolExecutor(1) as executor:
        yield executor


def worth(rules, name, executor, **more):
    settings = {"nation": "west", "rounds": ROUNDS, "games": GAMES, "executor": executor}
    return tk.worth(rules, name, **settings | more)


def logs(executor):
    return samples([RULES], range(GAMES), Games(GAMES, ROUNDS, executor))[0]


def test_the_gain_is_that_of_the_battles_that_were_fought(here):
    def swing(record, has):
        attackers, defenders = ({c.troop.unit: c.units for c in side} for side in record.sides)
        kinds, orders = list(RULES.get("units")), record.orders
        own, theirs = (
            {"keep_land": given.keep_land, "loss_order": [kinds[n] for n in given.loss_order]}
            for given in orders
        )
        attacker = tk.Force(attackers, nation="west", has=[*has, "thrift"], **own)
        return tk.battle(RULES, attacker, tk.Force(defenders, nation="east", **theirs)).mean_swing

    attacks = [
        record
        for log in logs(here)
        for fought in log.fought
        for record in fought
        if record.leaders[0].nation == "west" and not record.mission
    ]
    gains = [swing(record, ["shock"]) - swing(record, []) for record in attacks]
    found = worth(RULES, "shock", here)
    assert found.total == pytest.approx(sum(gains) / GAMES)
    assert found.uses == sum(abs(gain) > 1e-9 for gain in gains) / GAMES
    assert found.low < found.total < found.high
    assert found.evidence == f"{found.uses * GAMES:.0f} battles in 4 games"


def test_a_share_of_the_battles_stands_for_them_all(here, monkeypatch):
    monkeypatch.setattr(play_gains.Refights, "gain", lambda _self, _record: 1.0)
    monkeypatch.setattr(play_gains, "_REFOUGHT", Cache(1))
    whole = worth(RULES, "shock", here)
    monkeypatch.setattr(play_gains, "MOST_REFOUGHT", 2 * GAMES)
    part = worth(RULES, "shock", here)
    assert part.evidence != whole.evidence
    assert part.total == pytest.approx(whole.total)


def test_a_discount_is_worth_itself_on_each_unit_bought(here):
    bought = [
        n for log in logs(here) for key, n in log.bought.items() if key[1:] == ("west", "infantry")
    ]
    assert worth(RULES, "thrift", here).total == pytest.approx(sum(bought) / GAMES)


def test_a_once_a_game_rule_counts_once_in_each_game(here):
    assert 0 < worth(RULES, "second-thoughts", here).uses <= 1


def test_no_price_or_saved_question_has_the_games_played_again(here, monkeypatch):
    first = worth(RULES, "jet-power", here)
    monkeypatch.setattr(runs, "play_game", None)
    edited = RULES.edit({"techs.jet-power.cost.IPC": 50, "plans.idle": {}})
    again = worth(edited, "jet-power", here)
    assert (again.price, again.total) == (pytest.approx(10 * first.price), first.total)


def test_range_that_games_cannot_tell_from_nothing_is_unknown(here):
    found = worth(RULES, "long-range-aircraft", here, games=8, rounds=2)
    assert math.isnan(found.total)
    assert "8 pairs of games" in repr(found)
    assert "does not repay" not in repr(found)


def test_movement_is_priced_by_paired_games(here):
    stuck = {"effects": {"e": {"set": "all", "move": 0}}}
    found = worth(RULES.edit({"advantages.mud": stuck}), "mud", here, rounds=5, games=20)
    assert found.low < found.total < found.high < 0
    assert found.evidence == "20 pairs of games"


def test_a_clear_gain_whose_price_is_unsure_has_no_total(here):
    stuck = {"effects": {"e": {"set": "all", "move": 0}}}
    found = worth(RULES.edit({"advantages.mud": stuck}), "mud", here, rounds=5, games=8)
    assert math.isnan(found.total)
    assert "lowers its team's lead" in repr(found)


def test_a_few_pairs_of_games_are_no_evidence(here):
    stuck = {"effects": {"e": {"set": "all", "move": 0}}}
    found = worth(RULES.edit({"advantages.mud": stuck}), "mud", here)
    assert math.isnan(found.total)
    assert "takes 8 `games` or more" in repr(found)


def test_a_tech_that_wins_the_war_is_priced_only_in_part(here):
    giants = {"effects": {"e": {"add": "infantry", "attack": 5, "hit_points": 2}}}
    found = worth(RULES.edit({"techs.giants": giants}), "giants", here, games=16, rounds=4)
    in_games = found.to_frame().set_index("kind").loc["map"]
    assert in_games["worth"] > found.high
    assert "as far as it could be priced" in repr(found)
    assert "raises its team's lead in units and land" in repr(found)


def test_it_says_when_the_players_do_not_build_for_a_rule(here):
    armour = {"effects": {"e": {"add": "tank", "attack": 1, "defense": 1}}}
    rules = RULES.edit({"units.tank.cost.IPC": 12, "techs.armour": armour})
    assert "(Tank: 0.0 a game)" in repr(worth(rules, "armour", here))
    assert "buy few" not in repr(worth(RULES, "shock", here))


def test_a_rule_for_units_that_nobody_buys_gets_a_floor_and_no_verdict(here):
    armour = {"cost": {"IPC": 90}, "effects": {"e": {"add": "tank", "attack": 1, "defense": 1}}}
    edits = {"units.tank.cost.IPC": 12, "research.method": "price", "techs.armour": armour}
    rules = RULES.edit(edits | {"research.takes_effect": "at_once"})
    table = worth(rules, ["shock", "armour"], here, games=8)
    row = table.to_frame().set_index("id").loc["armour"]
    needed = math.ceil(90 / row["total"])  # the one tank of the set-up gained it all
    assert row["verdict"] == f"needs {needed} units or more"
    assert "armour for west may be worth more than could be priced" in repr(table).lower()
    assert "where these players had 1." in repr(worth(rules, "armour", here, games=8))


def test_a_rare_side_effect_in_battle_does_not_stand_for_a_rule_of_the_map(here, monkeypatch):
    gains = iter([1.0])
    monkeypatch.setattr(play_gains.Refights, "gain", lambda _self, _record: next(gains, 0))
    monkeypatch.setattr(play_gains, "_REFOUGHT", Cache(1))
    rules = RULES.edit({"advantages.shock.effects.e.move": 1})
    found = worth(rules, "shock", here)
    assert math.isnan(found.total)
    assert re.search("It changed only [1-4] battles? in 4 games", repr(found))


def test_more_units_do_not_help_a_strike_that_is_allowed_once_a_turn():
    def few_units(edition):
        versions = WithAndWithout(tk.load(edition), Subject("rockets", 1, "germany"))
        gains = play_gains.PlayGains(versions, Games(1, ROUNDS), [])
        gains._sample = []  # nothing is bought
        return gains.few_units()

    assert few_units("classic") is None
    assert few_units("revised").had == 3  # in Germany, Western Europe and Southern Europe


def test_a_lead_that_snowballs_is_worth_only_the_income_that_gives_it(here, monkeypatch):
    lead_of = play_gains.PlayGains._lead
    monkeypatch.setattr(play_gains.PlayGains, "_lead", lambda *given: 4 * lead_of(*given))
    richer = RULES.edit({"nations.west.effects.gift": {"yield": "IPC", "amount": 11}})
    versions = WithAndWithout(RULES, Subject("long-range-aircraft", 1, "west"))
    gains = play_gains.PlayGains(versions, Games(8, 5, here), [])
    lead = gains._change_of_lead(gains._finished([RULES, richer], range(8)))
    found = gains.in_money(lead)
    assert lead.total > 3 * 11 * 5
    assert found.total < 1.5 * 11 * 5
    assert found.low < 11 * 5 < found.high


@pytest.mark.parametrize(("damage", "gain"), [(0, 3.5), (18, (1 + 2 * 5) / 6), (20, 0)])
def test_a_strike_gains_only_the_damage_that_its_target_can_still_take(damage, gain):
    """A complex in a territory that pays 10 takes 20."""
    rules = tk.load("anniversary").edit({"nations.uk.has": ["rockets"]})
    match = Match(rules, [], seed=0)
    atlas, stacks = match.position.atlas, match.position.stacks
    match.begin_turn(atlas.nation["uk"])
    match.begin(TurnPhase.COMBAT_MOVE)
    gun, works = (
        next(piece for piece in stacks[atlas.space[space]] if piece.kind == atlas.kind[kind])
        for space, kind in (("united-kingdom", "aa-gun"), ("germany", "industrial-complex"))
    )
    works.damage = damage
    match.give(LaunchOrder(gun.number, "rockets", works.number))
    refights = Refights(WithAndWithout(rules, Subject("rockets", 1, "uk")))
    assert refights.gain(match.position.fought[-1]) == pytest.approx(gain)
