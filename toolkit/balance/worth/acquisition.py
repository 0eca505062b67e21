"""What it takes to get a tech: its price, and the wait."""

import math
from typing import NamedTuple

import numpy as np

from toolkit.balance import wording
from toolkit.balance.worth.gain import ByRound
from toolkit.balance.worth.with_and_without import WithAndWithout
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import game_of
from toolkit.rules.state.start import starting_state
from toolkit.rules.state.unit_stats import value_of
from toolkit.technology import ResearchOdds, attempts, research, terms
from toolkit.technology.state import begin
from toolkit.text.notes import Note
from toolkit.text.numbers import significant


class Acquisition(NamedTuple):
    price: float
    """0 for an advantage, and NaN if it cannot be researched."""
    chances: list[float]
    """The chance of gaining it in each round."""
    takes_effect: str = "at_once"
    drawn_among: int = 1
    """Where the dice pick the tech: how many they pick from."""

    def expected(self, gain_so_far: ByRound, *, in_battle: bool) -> ByRound:
        """A gain by round, counting the wait for research."""
        # A tech that takes effect later in its own turn adds to its income, not its battles.
        is_late = self.takes_effect != "at_once" if in_battle else self.takes_effect == "next_round"
        chances = [0.0, *self.chances] if is_late else self.chances
        return np.convolve(chances, gain_so_far)[: len(gain_so_far)]


def unobtainable(why: str, notes: list[Note]) -> Acquisition:
    notes.append(Note(f"It has no price: {why}"))
    return Acquisition(math.nan, [1.0])


def acquisition(versions: WithAndWithout, rounds: int, dice: int, notes: list[Note]) -> Acquisition:
    """A roll that gives another tech is not wasted, so a tech is charged for one breakthrough."""
    rules, about = versions.without, versions.subject
    game = game_of(rules)
    if about.name not in game.techs:
        return Acquisition(0.0, [1.0])
    has = None if about.nation else versions.alone(about.level - 1)

    def odds_under(version: Ruleset) -> ResearchOdds:
        tech = about.id(game)
        return research(version, tech, nation=about.nation, has=has, dice=dice, rounds=rounds)

    standing = begin(starting_state(game, about.nation, has))
    is_drawn = game.research.pick != "chosen" and terms.method(game, about.name) == "dice"
    try:
        odds = odds_under(rules.edit({"research.pick": "chosen"}) if is_drawn else rules)
        in_all = value_of(game, odds_under(rules).mean_cost) if is_drawn else 0
    except RulesError as error:
        return unobtainable(error.problem, notes)
    chart = attempts.chart(standing, about.name) if is_drawn else []
    among = max(1, sum(not terms.refusal(standing, tech) for tech in chart))
    if among > 1:
        cost = f"{significant(in_all, 3)} {wording.money(game)}"
        text = f"To roll until it comes costs {cost}, but that also buys the techs won on the way."
        notes.append(Note(text, "omission"))
    return Acquisition(
        price=value_of(game, odds.mean_cost),
        chances=np.diff(odds.by_round, prepend=0).tolist(),
        takes_effect=game.techs[about.name].takes_effect or game.research.takes_effect,
        drawn_among=among,
    )
