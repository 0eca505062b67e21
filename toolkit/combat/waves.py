"""Fights a question to its end: picks the engine, and sends in one wave after another."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from toolkit.combat.endings import Endings
from toolkit.combat.exact.limits import TooLarge
from toolkit.combat.exact.solver import solve
from toolkit.combat.results.outcomes import Ledger, join, ledger_of, reports
from toolkit.combat.setup.battle_setup import Scene
from toolkit.combat.setup.troops import ATTACKER, DEFENDER
from toolkit.combat.simulation.simulator import RUNS, interval, simulate
from toolkit.progress import task
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.errors import unknown
from toolkit.rules.model.combat import Battle, Side

METHODS = ("auto", "exact", "simulation")
_SMALLEST_BRANCH = 1e-13


class Fought(NamedTuple):
    scene: Scene
    """That of the first wave."""
    ledger: Ledger
    reports: dict[str, float]
    error_bound: float
    method: str


def endings_of(scene: Scene, method: str, count_rounds: bool = False, runs: int = RUNS) -> Endings:
    if not isinstance(method, str) or method not in METHODS:
        raise unknown("method", method, METHODS, ("method",))
    if method != "simulation":
        try:
            return solve(scene, count_rounds)
        except TooLarge:
            if method == "exact":
                problem = "This battle has too many states to work out exactly."
                raise RulesError(f"{problem} Use fewer units, or allow simulation.") from None
    for side, force in zip(("attacker", "defender"), scene.forces, strict=True):
        if force.retreat_when_losing:
            problem = (
                "Weighing a retreat needs exact odds, and this battle is simulated. Use fewer "
                "units, or retreat after some rounds or at a number of units."
            )
            raise RulesError(problem, (side, "retreat_when_losing"))
    return simulate(scene, runs)


def fight(rules: Ruleset, question: Battle, method: str, count_rounds: bool = False) -> Fought:
    first = Scene(rules, question)
    if not any(first.muster.troops) and not any(force.reserves for force in first.forces):
        raise RulesError("Neither side has a unit. Add some to the attacker or the defender.")
    endings = endings_of(first, method, count_rounds)
    ledger = ledger_of(first, endings)
    fought = Fought(
        first, ledger, reports(first, endings, ledger), endings.error_bound, endings.method
    )
    if not question.waves:
        return fought
    remains = _remains(first, endings)
    with task("Sending in the waves") as advance:
        for number, (name, wave) in enumerate(question.waves.items()):
            try:
                fought, remains = _send(rules, wave, fought, remains, method, count_rounds)
            except RulesError as error:
                if error.address[:1] != ("attacker",):
                    raise
                raise RulesError(error.problem, ("waves", name, *error.address[1:])) from None
            advance((number + 1) / len(question.waves))
    return fought


def _remains(scene: Scene, endings: Endings) -> np.ndarray:
    """The defender's hit points by troop, for each ending."""
    states = endings.states[DEFENDER][endings.which[DEFENDER]]
    return scene.armies[DEFENDER].hit_points_by_troop(states)


def _send(
    rules: Ruleset, wave: Side, so_far: Fought, remains: np.ndarray, method: str, count_rounds: bool
) -> tuple[Fought, np.ndarray]:
    """Attack whatever each ending left, unless the territory was taken or given up."""
    question = so_far.scene.question.model_copy(update={"attacker": wave})
    Scene(rules, question)  # a faulty wave is an error even where it is never needed
    before = so_far.ledger
    is_open = (before.takes == 0) & (before.left != DEFENDER)
    if so_far.scene.muster.domain == "sea":
        is_open &= before.survivors[:, DEFENDER] > 0
    ledgers, all_remains = [before.rows(~is_open)], [remains[~is_open]]
    figures, bound, used = dict(so_far.reports), so_far.error_bound, so_far.method
    for left_over in np.unique(remains[is_open], axis=0):
        earlier = before.rows(is_open & (remains == left_over).all(axis=1))
        weight = float(earlier.chance.sum())
        if weight < _SMALLEST_BRANCH:
            bound += weight
            continue
        scene = Scene(rules, question, left_over.tolist())
        # A rare branch needs few runs.
        endings = endings_of(scene, method, count_rounds, max(1, round(RUNS * weight)))
        later = ledger_of(scene, endings)
        for name, amount in reports(scene, endings, later).items():
            figures[name] = figures.get(name, 0.0) + weight * amount
        if endings.method == "exact":
            bound += weight * endings.error_bound
        elif used == "exact":
            used, bound = endings.method, bound + interval(RUNS)
        joined, places = _followed(earlier, later, count_rounds)
        ledgers.append(joined)
        all_remains.append(_remains(scene, endings)[places])
    return Fought(so_far.scene, join(ledgers), figures, bound, used), np.concatenate(all_remains)


def _followed(earlier: Ledger, later: Ledger, count_rounds: bool) -> tuple[Ledger, np.ndarray]:
    """Every earlier ending with every later one, and the later one's place for each."""
    if count_rounds:  # then nothing but the rounds is read
        earlier = replace(
            earlier,
            standing=0 * earlier.standing,
            survivors=0 * earlier.survivors,
            losses=0 * earlier.losses,
        )
    earlier = earlier.merged()
    first, second = np.divmod(np.arange(len(earlier.chance) * len(later.chance)), len(later.chance))
    one, both = earlier.rows(first), later.rows(second)
    for column in ("standing", "survivors", "losses"):
        getattr(both, column)[:, ATTACKER] += getattr(one, column)[:, ATTACKER]
    return replace(both, chance=one.chance * both.chance, rounds=one.rounds + both.rounds), second
