"""Fights a question to its end: picks the engine, and sends in one wave after another."""

from dataclasses import replace
from typing import NamedTuple, cast

import numpy as np

from toolkit.combat.array_types import Ints
from toolkit.combat.counter_attack import counter_attack_on, garrison_of
from toolkit.combat.endings import Endings
from toolkit.combat.exact.limits import TooLarge
from toolkit.combat.exact.solver import solve
from toolkit.combat.results.outcomes import (
    OutcomeTable,
    Reports,
    concatenated,
    outcomes_of,
    reports_by_side,
)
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
    reports: Reports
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
        if orders := setup.forces.given[side].weighs_retreat:
            problem = (
                "Weighing a retreat needs exact odds, and this battle is simulated. Use fewer "
                "units, or retreat after some rounds or at a number of units."
            )
            raise RulesError(problem, (side.word, orders))
    return simulate(setup, runs)


def fight(rules: Ruleset, question: Battle, method: str, count_rounds: bool = False) -> Fought:
    first = BattleSetup(rules, question)
    if not any(first.forces.troops) and not any(force.reserves for force in first.forces.given):
        raise RulesError("Neither side has a unit. Add some to the attacker or the defender.")
    if question.counter_attack is not None:  # a faulty one is an error even if it is never needed
        whole = garrison_of(first, first.armies[ATTACKER].first_state()[0])
        _counter_setup(first, question, whole)
    fought, remains = _one_wave(first, method, count_rounds)
    if remains is None:
        return fought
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


def _one_wave(
    setup: BattleSetup, method: str, count_rounds: bool, runs: int = RUNS
) -> tuple[Fought, Ints | None]:
    """With the defender's hit points in each outcome, where the battle has waves."""
    question = cast("Battle", setup.question)
    endings = endings_of(setup, method, count_rounds, runs)
    outcomes = outcomes_of(setup, endings)
    figures = reports_by_side(setup, endings, outcomes)
    fought = Fought(setup, outcomes, figures, endings.error_bound, endings.method)
    places: Ints | slice = slice(None)
    if question.counter_attack is not None:
        fought, places = _countered(fought, endings, method)
    if not question.waves:
        return fought, None
    left = setup.settled(DEFENDER, endings.states_of(DEFENDER))
    return fought, setup.armies[DEFENDER].remains(left)[places]


def _with_branch(whole: Fought, branch: Fought, weight: float) -> Fought:
    """With the reports and the error of a battle that follows some of its outcomes."""
    figures, bound, used = dict(whole.reports), whole.error_bound, whole.method
    for key, amount in branch.reports.items():
        figures[key] = figures.get(key, 0.0) + weight * amount
    if branch.method == "exact":
        bound += weight * branch.error_bound
    elif used == "exact":
        used, bound = branch.method, bound + interval(RUNS)
    return whole._replace(reports=figures, error_bound=bound, method=used)


def _counter_setup(setup: BattleSetup, question: Battle, garrison: Side) -> BattleSetup:
    try:
        return BattleSetup(setup.forces.rules, counter_attack_on(setup, question, garrison))
    except RulesError as error:
        if error.address[:1] not in ((ATTACKER.word,), (DEFENDER.word,)):
            raise
        own = error.address[1:] if error.address[0] == ATTACKER.word else ()
        raise RulesError(error.problem, ("counter_attack", *own)) from None


def _countered(fought: Fought, endings: Endings, method: str) -> tuple[Fought, Ints]:
    """Attack what each victory left. Also gives the ending that each new outcome stems from."""
    setup, before = fought.setup, fought.outcomes
    states = setup.settled(ATTACKER, endings.states_of(ATTACKER))
    won, lost = np.flatnonzero(before.keeps), np.flatnonzero(before.keeps == 0)
    tables, places = [before.rows(lost)], [lost]
    distinct, which = np.unique(states[won], axis=0, return_inverse=True)
    with task("Fighting the counter-attack") as advance:
        for number, state in enumerate(distinct):
            rows = won[which.ravel() == number]
            weight, garrison = float(before.chance[rows].sum()), garrison_of(setup, state)
            if weight < _SMALLEST_BRANCH:
                fought = fought._replace(error_bound=fought.error_bound + weight)
                continue
            answer = _counter_setup(setup, cast("Battle", setup.question), garrison)
            branch, _ = _one_wave(answer, method, False, max(1, round(RUNS * weight)))
            swapped = {(side.enemy, name): n for (side, name), n in branch.reports.items()}
            fought = _with_branch(fought, branch._replace(reports=swapped), weight)
            later, stayed = branch.outcomes, answer.armies[DEFENDER]
            first, second = np.divmod(np.arange(len(rows) * len(later.chance)), len(later.chance))
            both, later = before.rows(rows[first]), later.rows(second)
            both.losses[:] += later.losses[:, ::-1]
            both.wounds[:] += later.wounds[:, ::-1]
            fallen = sum(stayed.counts[t] for t in stayed.hittable) - later.survivors[:, DEFENDER]
            both.survivors[:, ATTACKER] -= fallen
            # A territory stays taken until a land unit takes it back.
            is_sunk = (later.standing[:, DEFENDER] == 0) & (setup.forces.domain == "sea")
            keeps = (later.takes == 0) & ~is_sunk
            tables.append(replace(both, chance=both.chance * later.chance, keeps=keeps * 1))
            places.append(rows[first])
            advance(number / len(distinct))
    return fought._replace(outcomes=concatenated(tables)), np.concatenate(places)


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
    for left_over in np.unique(remains[is_open], axis=0):
        earlier = before.rows(is_open & (remains == left_over).all(axis=1))
        weight = float(earlier.chance.sum())
        if weight < _SMALLEST_BRANCH:
            so_far = so_far._replace(error_bound=so_far.error_bound + weight)
            continue
        setup = BattleSetup(rules, question, left_over.tolist())
        # A rare branch needs few runs.
        branch, left = _one_wave(setup, method, count_rounds, max(1, round(RUNS * weight)))
        so_far = _with_branch(so_far, branch, weight)
        joined, places = _followed(earlier, branch.outcomes, count_rounds)
        tables.append(joined)
        all_remains.append(cast("Ints", left)[places])
    return so_far._replace(outcomes=concatenated(tables)), np.concatenate(all_remains)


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
