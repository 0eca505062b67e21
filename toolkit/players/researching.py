"""Research, when a tech is expected to repay its price before the game ends."""

import math
from collections.abc import Iterator
from dataclasses import replace

from toolkit.cache import PerObject
from toolkit.economy.turn.research import standing_of
from toolkit.game.abilities import Abilities
from toolkit.game.atlas import AIR, LAND, SEA
from toolkit.game.books import abilities_in, context_of, state_of
from toolkit.game.orders import ResearchOrder
from toolkit.game.spending import has_government
from toolkit.players.merits import merit, unsupported, usual_firepower
from toolkit.players.outlook import Outlook
from toolkit.players.senses import senses_of
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.combat import Mission
from toolkit.rules.model.effects.economy import Recruit, Yield
from toolkit.rules.state.nation import NationState
from toolkit.rules.state.unit_stats import profile, value_of
from toolkit.technology import attempts, terms
from toolkit.technology.state import Standing, gain

_LONGEST_WAR = 8
"""Rounds that it looks ahead at most."""
_MOST_SHARE = 0.35
"""Of a turn's money."""
_IMPROVED = PerObject[str, Abilities](objects=512, size=64)
_STRIKES = PerObject[None, float](objects=512, size=1)


def research(outlook: Outlook, last_round: int) -> Iterator[ResearchOrder]:
    position, nation, game = outlook.position, outlook.nation, outlook.atlas.game
    if not has_government(position, nation):
        return
    standing = standing_of(context_of(position, nation), position.accounts[nation])
    techs = [tech for tech in game.techs if not terms.refusal(standing, tech)]
    rounds = min(_LONGEST_WAR, last_round - position.round)
    cash = position.cash[nation]
    free = {tech: standing.tokens + terms.free_dice(standing, tech) for tech in techs}
    may_spend = outlook.weights.thorough and rounds > 1 and not _is_pressed(outlook)
    if not techs or not (may_spend or any(free.values())):
        return
    worth = dict.fromkeys(techs, 0.0)
    if outlook.weights.thorough:
        state = state_of(position, nation, "battles")
        for tech in techs:
            better = replace(state, held=gain(standing, tech).held)
            worth[tech] = _worth(
                outlook, tech, better, _receipts(better) - _receipts(state), rounds
            )
    best, most, dice = max(techs, key=lambda tech: (free[tech] > 0, worth[tech])), 0.0, 0
    for tech in techs if may_spend else ():
        price = terms.price(standing, tech)
        affordable = min(
            (int(_MOST_SHARE * cash[key] / each) for key, each in price.items() if each), default=1
        )
        chart = [worth[name] for name in attempts.chart(standing, tech) if name in worth]
        chart, anyway = chart or [worth[tech]], _chance(standing, tech, free[tech], rounds)
        for count in range(1, min(affordable, 1 if terms.method(game, tech) == "price" else 6) + 1):
            chance = _chance(standing, tech, free[tech] + count, rounds) - anyway
            hurdle = outlook.weights.research_margin * count * value_of(game, price)
            profit = chance * sum(chart) / len(chart) - hurdle
            if profit > most:
                best, most, dice = tech, profit, count
    if dice or (free[best] and terms.method(game, best) != "price"):
        yield ResearchOrder((best,), free[best] + dice)


def _is_pressed(outlook: Outlook) -> bool:
    capitals = outlook.atlas.capitals[outlook.nation]
    home = capitals.bit_length() - 1
    return bool(capitals) and (
        outlook.balance[home] < 0.5 or outlook.risk(home, outlook.friendly[home]) > 5
    )


def _chance(standing: Standing, tech: str, dice: int, rounds: int) -> float:
    """The share of the coming rounds in which the tech would be held."""
    game = standing.game
    method = terms.method(game, tech)
    if method == "price" or not dice:
        return float(bool(dice))
    if method == "points":
        faces = game.research.faces or range(1, game.research.die + 1)
        each = game.research.sure_points + sum(faces) / len(faces)
        needed = terms.points_needed(game, tech, terms.next_level(standing, tech))
        return min(1, dice * each / (needed or 1))
    fails = (1 - attempts.die_chance(standing, tech)) ** dice
    tries = range(1, max(1, rounds) + 1) if game.research.keep_dice else [1]
    return sum(1 - fails**n for n in tries) / len(tries)


def _worth(outlook: Outlook, tech: str, better: NationState, pays: float, rounds: int) -> float:
    """What it adds to the army there is, to the units still to be bought, and to the income."""
    position, nation, weights = outlook.position, outlook.nation, outlook.weights
    abilities, army = position.abilities[nation], position.armies[nation]
    improved = _IMPROVED.get(abilities, tech, lambda: abilities_in(position, nation, better))
    pays = pays + _strikes(outlook, improved) - _strikes(outlook, abilities)
    now, then = outlook.senses[nation], senses_of(outlook.atlas, improved)
    income = value_of(position.game, position.board.land(outlook.atlas.nation_ids[nation]))
    total = sum(sense.cost * army[sense.kind] for sense in now if sense.fights) or 1
    usual = {
        domain: usual_firepower(now, army, (SEA,) if domain == SEA else (LAND, AIR))
        for domain in (LAND, AIR, SEA)
    }
    spare, worth = unsupported(now, army), pays * rounds
    for before, after in zip(now, then, strict=True):
        if before == after:
            continue
        old, new = (
            merit(s, usual[s.domain], unsupported(then, army) | spare, weights.aggression, weights)
            for s in (before, after)
        )
        if not (old and before.cost and after.cost):
            continue
        share = before.cost * army[before.kind] / total
        bargain = new / old * before.cost / after.cost
        # Purchases shift towards what has become better.
        shifted = (share + 0.02) * bargain**3 / (1 + (share + 0.02) * (bargain**3 - 1))
        worth += share * total * (new / old - 1) * min(1, rounds / 4)
        worth += (share + shifted) / 2 * income * max(0, rounds - 1) * (bargain - 1) * 0.7
    return worth


def _receipts(state: NationState) -> float:
    game, facts = state.game, state.facts()
    total = sum(
        value_of(game, {active.effect.resource: mean(active.effect.amount, active.view(facts))})
        for active in state.holding(state.effects(Yield))
        if active.effect.timing == "every_turn"
    )
    return total + sum(
        mean(active.effect.count, active.view(facts))
        * value_of(game, game.units[active.effect.unit].cost)
        for active in state.holding(state.effects(Recruit))
        if active.effect.timing == "every_turn"
    )


def _strikes(outlook: Outlook, abilities: Abilities) -> float:
    """About one strike a round of each kind that it could launch."""
    game = outlook.atlas.game

    def damage(mission: Mission) -> float:
        faces = mission.faces or range(1, game.combat.die + 1)
        units = (profile(unit, abilities.facts, abilities.stat_changes) for unit in game.units)
        dice = max(unit.stats[mission.dice] for unit in units)
        return 0.7 * min(1, dice) * math.fsum(faces) / len(faces)

    launched = (mission for mission in game.missions.values() if mission.on_map == "launched")
    return _STRIKES.get(abilities, None, lambda: sum(map(damage, launched)))
