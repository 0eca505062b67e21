"""Refusing what the declarations accept, but what would mean nothing where it stands."""

from collections.abc import Iterator
from typing import Any

from toolkit.rules.addresses import Path
from toolkit.rules.errors import RulesError
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.combat import Mission
from toolkit.rules.model.conditions import Comparison, When
from toolkit.rules.model.economy import Objective
from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects import units as unit
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.economy import (
    ECONOMY_EFFECTS,
    Drain,
    Ration,
    Recruit,
    TimedEffect,
    Transfer,
    Yield,
)
from toolkit.rules.model.effects.research import RESEARCH_EFFECTS, Grant, ResearchPrice
from toolkit.rules.model.fields import Node
from toolkit.rules.model.pieces import Tech
from toolkit.rules.model.research import Level
from toolkit.rules.references import nodes
from toolkit.rules.shapes import written

_BATTLE_TESTS = (
    *("side", "domain", "from_battle_round", "until_battle_round"),
    *("tag", "enemy", "damaged", "option", "route", "outcome"),
)
_BATTLE_READINGS = ("enemy_units", "damaged", "killed")
_TURN_READINGS = ("bought", "income", "objectives", "capital_lost")
_OUTSIDE_BATTLES: tuple[type, ...] = (
    *RESEARCH_EFFECTS,
    *ECONOMY_EFFECTS,
    unit.Unlock,
    Tech,
    Level,
    Objective,
)
_BEFORE_BATTLE = (unit.Open, unit.Close, unit.Adjust)
_AS_IT_STARTS = (*_BEFORE_BATTLE, combat.Casualty, combat.Choice, combat.Undo)
_MAY_ROLL = (Yield, Drain, Transfer, Recruit, combat.Report, ResearchPrice, Tech, Level)
_RANGES = (
    ("from_round", "until_round"),
    ("from_battle_round", "until_battle_round"),
    ("at_least", "at_most"),
    ("least", "most"),
)


def check_placement(node: Node, path: Path) -> None:
    """Raise if a node, or a condition or formula of its own, asks what cannot be known there."""
    if isinstance(node, Grant) and path[:1] == ("units",):
        raise RulesError("A unit grants no tech. Move this to a rule, a nation or a tech.", path)
    if isinstance(node, unit.Support) and "hit_points" in node.stats:
        raise RulesError("Support cannot give hit points. Use `add`.", (*path, "hit_points"))
    if isinstance(node, When | Comparison | Formula):
        _check_range(node, path)
    elif isinstance(node, BaseEffect | Tech | Level | Mission | Objective):
        for key, value, _ in written(node):
            if key in ("effects", "at_level") or not isinstance(value, str | dict | Node):
                continue
            for inner, problem in _faults(node, key, value):
                raise RulesError(problem, (*path, key, *inner))


def _check_range(node: Node, path: Path) -> None:
    for low, high in _RANGES:
        first, last = getattr(node, low, None), getattr(node, high, None)
        if first is not None and last is not None and first > last:
            problem = f"Nothing lies between `{low}` and `{high}`. Write {first} or more."
            raise RulesError(problem, (*path, high))
    if isinstance(node, Formula) and node.game_round is False:
        raise RulesError("Write true here, or read another figure.", (*path, "game_round"))


def _faults(holder: Node, key: str, value: Any) -> Iterator[tuple[Path, str]]:
    may_roll = isinstance(holder, _MAY_ROLL) or key in ("cost", "price")
    prices = isinstance(holder, unit.StatChange) and bool(holder.cost)
    on_price = prices and (key == "cost" or (key == "when" and not getattr(holder, "stats", {})))
    in_turn = isinstance(holder, _OUTSIDE_BATTLES) or on_price
    if key == "whose" and prices and value != "own":
        yield (), "A rule changes only its holder's prices. Remove `whose`, or `cost`."
    if key == "whose" and value == "enemy" and isinstance(holder, _BEFORE_BATTLE):
        yield (), "A rule opens or closes routes only for its holder or its allies. Remove it."

    for inner, part in nodes(value):
        if isinstance(part, When):
            for test, given, _ in written(part):
                if given != () and (problem := _test_fault(holder, test, in_turn or prices)):
                    yield (*inner, test), problem
        elif isinstance(part, Comparison) and isinstance(part.amount, str):
            yield (*inner, "amount"), "A condition is not rolled for. Compare a formula."
        elif isinstance(part, Formula):
            if problem := _reading_fault(holder, part.reads, in_turn):
                yield (*inner, part.reads), problem
            terms = (part.times, part.plus, *(part.sum or ()))
            if any(isinstance(term, str) for term in terms) and (key == "when" or not may_roll):
                yield inner, "No dice are rolled for this. Write numbers in their place."
    if isinstance(value, str) and not may_roll and _takes_amount(holder, key):
        yield (), "No dice are rolled for this. Write a number or a formula."


def _takes_amount(holder: Node, key: str) -> bool:
    shape = next(shape for name, _, shape in written(holder) if name == key)
    return any(part.node is Formula for part in shape.parts)


def _test_fault(holder: Node, test: str, in_turn: bool) -> str | None:
    if in_turn and test in _BATTLE_TESTS:
        cure = "Give the price an effect of its own." if hasattr(holder, "stats") else "Remove it."
        return f"This asks about a battle, but {_what(holder)} is settled outside battles. {cure}"
    if test == "outcome" and not isinstance(holder, combat.Report):
        return "The outcome is known only at the end, to a `report` effect. Remove it."
    stats = getattr(holder, "stats", {})
    if isinstance(holder, _AS_IT_STARTS) or "hit_points" in stats:
        is_early = isinstance(holder, (*_BEFORE_BATTLE, combat.Choice))
        if test.endswith("battle_round") or test == "damaged" or (test == "option" and is_early):
            what = "Hit points are" if stats else f"The `{getattr(holder, 'verb', '')}` effect is"
            return f"{what} settled once, as the battle starts. Remove this condition."
    if test == "route" and not isinstance(holder, unit.Open | unit.Close) and {*stats} != {"move"}:
        return "Only effects that move reserves know a route. Remove it."
    if test == "damaged" and isinstance(holder, combat.Remove | combat.Retreat | combat.Report):
        return f"No single unit is judged by {_what(holder)}. Compare a `damaged` formula instead."
    return None


def _reading_fault(holder: Node, reading: str, in_turn: bool) -> str | None:
    if in_turn and reading in _BATTLE_READINGS:
        return f"This is known only in a battle, and {_what(holder)} is not. Read a counter."
    if not in_turn and reading in _TURN_READINGS:
        return f"A battle does not know this, so {_what(holder)} cannot read it. Read a counter."
    if reading == "killed" and not isinstance(holder, combat.Report):
        return "Kills are counted only at the end, by a `report` effect. Read `enemy_units`."
    if reading == "bought" and not isinstance(holder, unit.StatChange | Ration | TimedEffect):
        return f"Nothing has been bought yet when {_what(holder)} is settled. Read `units`."
    if (
        reading == "income"
        and not isinstance(holder, Objective)
        and type(holder) not in ECONOMY_EFFECTS
    ):
        return f"Income is collected last, so it cannot be read by {_what(holder)}. Remove it."
    return None


def _what(holder: Node) -> str:
    if isinstance(holder, unit.StatChange):
        return "a price" if holder.cost else "a stat"
    if isinstance(holder, BaseEffect):
        return f"the `{holder.verb}` effect"
    return {Mission: "a mission", Objective: "an objective"}.get(type(holder), "a tech's price")
