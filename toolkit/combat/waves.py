"""Fights a question to its end: picks the engine, and sends in one wave after another."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from toolkit.combat.array_types import Ints
from toolkit.combat.endings import Endings
from toolkit.combat.exact.limits import TooLarge
from toolkit.combat.exact.solver import solve
from toolkit.combat.results.outcomes import OutcomeTable, concatenated, outcomes_of, reports
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.simulation.simulator import RUNS, interval, simulate
from toolkit.progress import task
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.errors import unknown
from toolkit.rules.model.combat import Battle, Side

METHODS = ("auto", "exact", "simulation")
_SMALLEST_BRANCH = 1e-13


class Fought(NamedTuple):
    """A battle, with all the waves that have been sent so far."""

    setup: BattleSetup
    """That of the first wave."""
    outcomes: OutcomeTable
    reports: dict[str, float]
    error_bound: float
    method: str


def endings_of(
    setup: BattleSetup, method: str, count_rounds: bool = False, runs: int = RUNS
) -> Endings:
    if not isinstance(method, str) or method not in METHODS:
        raise unknown("method", method, METHODS, ("method",))
    if method != "simulation":
        try:
            return solve(setup, count_rounds)
        except TooLarge:
            if method == "exact":
                problem = "This battle has too many states to work out exactly."
                raise RulesError(f"{problem} Use fewer units, or allow simulation.") from None
    for side in BOTH:
        if setup.forces.given[side].retreat_when_losing:
            problem = (
                "Weighing a retreat needs exact odds, and this battle is simulated. Use fewer "
                "units, or retreat after some rounds or at a number of units."
            )
            raise RulesError(problem, (side.word, "retreat_when_losing"))
    return simulate(setup, runs)


def fight(rules: Ruleset, question: Battle, method: str, count_rounds: bool = False) -> Fought:
    first = BattleSetup(rules, question)
    if not any(first.forces.troops) and not any(force.reserves for force in first.forces.given):
        raise RulesError("Neither side has a unit. Add some to the attacker or the defender.")
    endings = endings_of(first, method, count_rounds)
    outcomes = outcomes_of(first, endings)
    fought = Fought(
        setup=first,
        outcomes=outcomes,
        reports=reports(first, endings, outcomes),
        error_bound=endings.error_bound,
        method=endings.method,
    )
    if not question.waves:
        return fought
    remains = _remains(first, endings)
    with task("Sending in the waves") as advance:
        for number, (name, wave) in enumerate(question.waves.items()):
            try:
                fought, remains = _send(rules, wave, fought, remains, method, count_rounds)
            except RulesError as error:
                if error.address[:1] != (ATTACKER.word,):
                    raise
                raise RulesError(error.problem, ("waves", name, *error.address[1:])) from None
            advance((number + 1) / len(question.waves))
    return fought


def _remains(setup: BattleSetup, endings: Endings) -> Ints:
    """The defender's hit points, for each ending."""
    states = endings.states_of(DEFENDER)
    return setup.armies[DEFENDER].remains(states)


def _send(
    rules: Ruleset, wave: Side, so_far: Fought, remains: Ints, method: str, count_rounds: bool
) -> tuple[Fought, Ints]:
    """Attack whatever each ending left, unless the territory was taken or given up."""
    question = so_far.setup.question.model_copy(update={"attacker": wave})
    BattleSetup(rules, question)  # a faulty wave is an error even where it is never needed
    before = so_far.outcomes
    is_open = (before.takes == 0) & (before.retreated != DEFENDER)
    if so_far.setup.forces.domain == "sea":
        is_open &= before.survivors[:, DEFENDER] > 0
    tables, all_remains = [before.rows(~is_open)], [remains[~is_open]]
    figures, bound, used = dict(so_far.reports), so_far.error_bound, so_far.method
    for left_over in np.unique(remains[is_open], axis=0):
        earlier = before.rows(is_open & (remains == left_over).all(axis=1))
        weight = float(earlier.chance.sum())
        if weight < _SMALLEST_BRANCH:
            bound += weight
            continue
        setup = BattleSetup(rules, question, left_over.tolist())
        # A rare branch needs few runs.
        endings = endings_of(setup, method, count_rounds, max(1, round(RUNS * weight)))
        later = outcomes_of(setup, endings)
        for name, amount in reports(setup, endings, later).items():
            figures[name] = figures.get(name, 0.0) + weight * amount
        if endings.method == "exact":
            bound += weight * endings.error_bound
        elif used == "exact":
            used, bound = endings.method, bound + interval(RUNS)
        joined, places = _followed(earlier, later, count_rounds)
        tables.append(joined)
        all_remains.append(_remains(setup, endings)[places])
    fought = Fought(so_far.setup, concatenated(tables), figures, error_bound=bound, method=used)
    return fought, np.concatenate(all_remains)


def _followed(
    earlier: OutcomeTable, later: OutcomeTable, count_rounds: bool
) -> tuple[OutcomeTable, Ints]:
    """Every earlier ending with every later one, and the later one's place for each."""
    if count_rounds:  # then nothing but the rounds is read
        earlier = replace(
            earlier,
            standing=np.zeros_like(earlier.standing),
            survivors=np.zeros_like(earlier.survivors),
            losses=np.zeros_like(earlier.losses),
            wounds=np.zeros_like(earlier.wounds),
        )
    earlier = earlier.merged()
    first, second = np.divmod(np.arange(len(earlier.chance) * len(later.chance)), len(later.chance))
    one, both = earlier.rows(first), later.rows(second)
    # The defender's columns already count from the first wave; the attackers' add up.
    both.standing[:, ATTACKER] += one.standing[:, ATTACKER]
    both.survivors[:, ATTACKER] += one.survivors[:, ATTACKER]
    both.losses[:, ATTACKER] += one.losses[:, ATTACKER]
    both.wounds[:] += one.wounds
    return replace(both, chance=one.chance * both.chance, rounds=one.rounds + both.rounds), second
