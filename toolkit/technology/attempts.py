"""One try for a tech: what it costs, and the chance of each standing that it leads to."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from math import comb
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from toolkit.rules.errors import RulesError
from toolkit.rules.model.effects.research import ResearchDice
from toolkit.rules.state.limits import MOST_DICE
from toolkit.technology import terms
from toolkit.technology.state import Standing, gain
from toolkit.text.numbers import exact

Outcomes = list[tuple[float, Standing]]
Key = Callable[[Standing], Hashable]
_OWN_KEY: Key = attrgetter("key")


class Attempt(NamedTuple):
    """What is paid, and each standing that can follow with its chance."""

    cost: dict[str, float]
    outcomes: Outcomes


def attempt(
    standing: Standing, tech: str, buy: int = 1, then: Sequence[str] = (), key: Key = _OWN_KEY
) -> Attempt:
    """Buy the next level of a tech, or buy so many dice and roll them with the kept and free ones.

    Where each success gives a chosen tech, further successes go to the techs in `then`.
    Outcomes with the same `key` are joined.
    """
    if reason := terms.refusal(standing, tech):
        raise RulesError(reason)
    price, method = terms.price(standing, tech), terms.method(standing.game, tech)
    if method == "price":
        return Attempt(price, [(1.0, gain(standing, tech))])
    if method == "points":
        outcomes = _add_points(standing, tech, _within_limit(buy + terms.free_dice(standing, tech)))
    else:
        outcomes = _roll(standing, tech, buy, then, key)
    return Attempt(
        {resource: amount * buy for resource, amount in price.items()}, merged(outcomes, key)
    )


def copy(standing: Standing, tech: str) -> Attempt:
    """Copy the next level of a tech from another nation."""
    rule = terms.copier(standing, tech)
    if rule is None:
        raise RulesError(terms.copy_refusal(standing, tech) or "")
    return Attempt(dict(rule.effect.cost), [(1.0, gain(standing, tech, rule.path))])


def merged(outcomes: Iterable[tuple[float, Standing]], key: Key = _OWN_KEY) -> Outcomes:
    """Outcomes with equal standings joined, and without the impossible."""
    joined: dict[Hashable, tuple[float, Standing]] = {}
    for chance, standing in outcomes:
        if chance > 0:
            so_far, first = joined.get(known := key(standing), (0.0, standing))
            joined[known] = (so_far + chance, first)
    return list(joined.values())


def die_chance(standing: Standing, tech: str) -> float:
    """The chance that one die succeeds."""
    research = standing.game.research
    needed = standing.game.techs[tech].succeeds_on or research.succeeds_on or research.die
    return min(1.0, max(0, research.die + 1 - needed + _bonus(standing, tech)) / research.die)


def chart(standing: Standing, tech: str) -> list[str]:
    """The techs among which a success for this one is drawn."""
    game = standing.game
    if game.research.pick == "chosen":
        return [tech]
    return [
        name
        for name, entry in game.techs.items()
        if entry.enabled
        and entry.researchable
        and terms.method(game, name) == "dice"
        and (game.research.pick == "random" or entry.category == game.techs[tech].category)
    ]


def _bonus(standing: Standing, tech: str) -> int:
    return sum(dice.effect.bonus for dice in terms.applying(ResearchDice, standing, tech))


def _within_limit(dice: int) -> int:
    if dice > MOST_DICE:
        raise RulesError(
            f"Bought, kept and free research dice come to {exact(dice)}, but at most "
            f"{exact(MOST_DICE)} can be rolled at once. Buy fewer, or give fewer free."
        )
    return dice


def _roll(standing: Standing, tech: str, buy: int, then: Sequence[str], key: Key) -> Outcomes:
    research = standing.game.research
    in_hand = terms.free_dice(standing, tech) + (0 if standing.rolled else standing.tokens)
    dice = _within_limit(buy + in_hand)
    chance = die_chance(standing, tech)
    kept = standing.tokens + buy if research.keep_dice else 0
    outcomes = [((1 - chance) ** dice, replace(standing, tokens=kept, rolled=True))]
    won = [(1.0, replace(standing, tokens=0, rolled=True))]
    for count in range(1, dice + 1):
        if count == 1 or research.breakthroughs == "each":
            further = (
                (share * part, after)
                for share, before in won
                for part, after in _breakthrough(before, tech, then)
            )
            won = merged(further, key)
        exactly = comb(dice, count) * chance**count * (1 - chance) ** (dice - count)
        outcomes += [(exactly * share, after) for share, after in won]
    return outcomes


def _breakthrough(standing: Standing, tech: str, then: Sequence[str]) -> Outcomes:
    research = standing.game.research
    listed = [tech, *then] if research.pick == "chosen" else chart(standing, tech)
    available = [name for name in listed if not terms.refusal(standing, name)]
    if not available:
        return [(1.0, standing)]
    if research.pick == "chosen":
        return [(1.0, gain(standing, available[0]))]
    among = len(listed if research.repeats == "wasted" else available)
    drawn = [(1 / among, gain(standing, name)) for name in available]
    return [*drawn, ((among - len(available)) / among, standing)]


def _add_points(standing: Standing, tech: str, dice: int) -> Outcomes:
    game, research = standing.game, standing.game.research
    bonus = _bonus(standing, tech)
    faces = [max(0, face + bonus) for face in research.faces or range(1, research.die + 1)]
    one, totals = np.bincount(faces) / len(faces), np.ones(1)
    for _ in range(dice):
        totals = np.convolve(totals, one)

    category = game.techs[tech].category
    stored = standing.progress.get(tech, 0) + standing.surplus.get(category, 0)
    needed = terms.points_needed(game, tech, terms.next_level(standing, tech)) or 0
    progress = {name: points for name, points in standing.progress.items() if name != tech}
    surplus = {name: points for name, points in standing.surplus.items() if name != category}
    cleared = replace(standing, progress=progress, surplus=surplus, rolled=True)
    won = gain(cleared, tech)
    outcomes = []
    for rolled, chance in enumerate(totals.tolist()):
        total = stored + dice * research.sure_points + rolled
        if total < needed:
            after = replace(cleared, progress=progress | ({tech: total} if total else {}))
        else:
            left = total - needed
            spare = {"none": 0, "rolled": min(rolled, left), "all": left}[research.overflow]
            after = replace(won, surplus=surplus | ({category: spare} if spare else {}))
        outcomes.append((chance, after))
    return outcomes
