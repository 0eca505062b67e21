"""Checks that dice, tables and the steps that they belong to fit together."""

from toolkit.rules.addresses import Path
from toolkit.rules.errors import RulesError
from toolkit.rules.model.combat import Step
from toolkit.rules.model.effects.combat import Fire
from toolkit.rules.model.effects.shots import Strike, TableShift
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import Game
from toolkit.rules.model.rolls import ResultsTable, first_gap, rolls_listed

_FOR_PLAIN_STEPS = ("value_is", "faces", "targets", "double", "pooled_hit", "low_luck")


def check_rolls(game: Game, node: Node, path: Path) -> None:
    steps = game.combat.steps
    if isinstance(node, ResultsTable) and (fault := node.fault(game.combat.die)):
        raise RulesError(fault[1], (*path, *fault[0]))
    if isinstance(node, Fire) and steps[node.step].is_contest:
        _check_contestant(node, steps[node.step], path)
    elif isinstance(node, Fire):
        _check_faces(node, node.die or game.combat.die, (*path, "faces"))
    elif isinstance(node, Strike):
        _check_strike(node, steps, path)
    elif isinstance(node, TableShift) and not steps[node.step].table:
        problem = "This `step` has no results table. Name one that has, or give it a `table`."
        raise RulesError(problem, (*path, "shift"))


def _check_contestant(fire: Fire, step: Step, path: Path) -> None:
    how = "a table" if step.table else "opposed dice"
    for key in (*_FOR_PLAIN_STEPS, "die") if step.table else _FOR_PLAIN_STEPS:
        if getattr(fire, key) != Fire.model_fields[key].get_default(call_default_factory=True):
            problem = f"This means nothing in a step that is settled by {how}. Remove it."
            raise RulesError(problem, (*path, key))


def _check_faces(fire: Fire, sides: int, path: Path) -> None:
    rolls = rolls_listed(fire.faces)
    if fire.value_is != "bonus" and (beyond := [n for n in rolls if not 1 <= n <= sides]):
        problem = f"A die with {sides} sides never shows {min(beyond)}."
        raise RulesError(f"{problem} Remove that roll, or set the shot's `die`.", path)
    if fire.value_is in ("bonus", "dice") and (gap := first_gap(rolls, 1, sides)) is not None:
        problem = f"These faces do not fill a die with {sides} sides: {gap} is missing."
        raise RulesError(f"{problem} List it, with 0 hits if it misses.", path)


def _check_strike(strike: Strike, steps: dict[str, Step], path: Path) -> None:
    fires = steps[strike.step]
    if fires.is_contest:
        problem = "Shots cannot move to a step that a table or opposed dice settle."
        raise RulesError(f"{problem} Give the units a `fire` effect there.", (*path, "step"))
    if strike.lands is None:
        return
    lands = steps[strike.lands]
    if lands.order <= fires.order or lands.timing != fires.timing:
        problem = "Hits wait only for a later step of the same round. Name such a step."
        raise RulesError(problem, (*path, "lands"))
