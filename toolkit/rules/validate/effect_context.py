"""Refusing what the declarations accept, but what would mean nothing where it stands."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from toolkit.rules.addresses import Path
from toolkit.rules.errors import RulesError
from toolkit.rules.model.amounts import BATTLE_READINGS, TURN_READINGS, Formula
from toolkit.rules.model.combat import Mission
from toolkit.rules.model.conditions import BATTLE_TESTS, RangeTest, When
from toolkit.rules.model.economy import Objective
from toolkit.rules.model.effects.base import IN_BATTLE, IN_TURN, BaseEffect, Stage
from toolkit.rules.model.effects.combat import Choice
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.effects.units import StatChange, Support
from toolkit.rules.model.fields import Node
from toolkit.rules.model.research import Level
from toolkit.rules.model.techs import Tech
from toolkit.rules.references import nodes
from toolkit.rules.shapes import written
from toolkit.text.words import capitalised


class _Context(NamedTuple):
    """Where the amounts of an effect, or of an entry that has some of its own, are worked out."""

    noun: str
    stage: Stage
    may_roll: bool = False
    may_read: frozenset[str] = frozenset()
    judges_a_side: bool = False


_TECH = _Context("a tech's price", Stage.RESEARCH, may_roll=True)
_ENTRIES: dict[type, _Context] = {
    Tech: _TECH,
    Level: _TECH,
    Mission: _Context("a mission", Stage.ENDING),
    Objective: _Context("an objective", Stage.INCOME, may_read=frozenset({"income"})),
}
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
    if isinstance(node, Support) and "hit_points" in node.stats:
        raise RulesError("Support cannot give hit points. Use `add`.", (*path, "hit_points"))
    if isinstance(node, When | RangeTest | Formula):
        _check_range(node, path)
    elif isinstance(node, BaseEffect) or type(node) in _ENTRIES:
        for key, value, _ in written(node):
            if key in ("effects", "at_level") or not isinstance(value, str | dict | Node):
                continue
            for inner, problem in _faults(node, key, value):
                raise RulesError(problem, (*path, key, *inner))


def condition_fits(effect: BaseEffect, test: str) -> bool:
    """Whether a test may stand in the condition of an effect."""
    prices = isinstance(effect, StatChange) and bool(effect.cost)
    return _test_fault(effect, test, effect.stage in IN_TURN or prices) is None


def _check_range(node: Node, path: Path) -> None:
    for low, high in _RANGES:
        first, last = getattr(node, low, None), getattr(node, high, None)
        if first is not None and last is not None and first > last:
            problem = f"Nothing lies between `{low}` and `{high}`. Write {first} or more."
            raise RulesError(problem, (*path, high))
    if isinstance(node, Formula) and node.game_round is False:
        raise RulesError("Write true here, or read another figure.", (*path, "game_round"))


def _context(holder: Node) -> _Context:
    if not isinstance(holder, BaseEffect):
        return _ENTRIES[type(holder)]
    noun = f"the `{holder.verb}` effect"
    if isinstance(holder, StatChange):
        noun = "a price" if holder.cost else "a stat"
    return _Context(noun, holder.stage, holder.may_roll, holder.may_read, holder.judges_a_side)


def _faults(holder: Node, key: str, value: Any) -> Iterator[tuple[Path, str]]:
    context = _context(holder)
    may_roll = context.may_roll or key in ("cost", "price")
    prices = isinstance(holder, StatChange) and bool(holder.cost)
    on_price = prices and (key == "cost" or (key == "when" and not getattr(holder, "stats", {})))
    in_turn = context.stage not in IN_BATTLE or on_price
    if key == "whose" and prices and value != "own":
        yield (), "A rule changes only its holder's prices. Remove `whose`, or `cost`."
    if key == "whose" and value == "enemy" and context.stage is Stage.APPROACH:
        yield (), "A rule opens or closes routes only for its holder or its allies. Remove it."
    for inner, part in nodes(value):
        if isinstance(part, When):
            for test, given, _ in written(part):
                if given != () and (problem := _test_fault(holder, test, in_turn or prices)):
                    yield (*inner, test), problem
        elif isinstance(part, RangeTest) and isinstance(part.amount, str):
            yield (*inner, "amount"), "A condition is not rolled for. Compare a formula."
        elif isinstance(part, Formula):
            if problem := _reading_fault(context, part.reads, in_turn):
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
    context, stats = _context(holder), getattr(holder, "stats", {})
    if in_turn and test in BATTLE_TESTS:
        cure = "Give the price an effect of its own." if hasattr(holder, "stats") else "Remove it."
        return f"This asks about a battle, but {context.noun} is settled outside battles. {cure}"
    if test == "outcome" and test not in context.may_read:
        return "The outcome is known only at the end, to a `report` effect. Remove it."
    if context.stage in (Stage.APPROACH, Stage.DEPLOYMENT) or "hit_points" in stats:
        precedes_options = context.stage is Stage.APPROACH or isinstance(holder, Choice)
        changes = test.endswith("battle_round") or test == "damaged"
        if changes or (test == "option" and precedes_options):
            what = "Hit points are" if stats else f"{capitalised(context.noun)} is"
            return f"{what} settled once, as the battle starts. Remove this condition."
    if test == "route" and test not in context.may_read and {*stats} != {"move"}:
        return "Only effects that move reserves know a route. Remove it."
    if test == "damaged" and context.judges_a_side:
        return f"No single unit is judged by {context.noun}. Compare a `damaged` formula instead."
    return None


def _reading_fault(context: _Context, reading: str, in_turn: bool) -> str | None:
    what = context.noun
    if in_turn and reading in BATTLE_READINGS:
        return f"This is known only in a battle, and {what} is not. Read a counter."
    if not in_turn and reading in TURN_READINGS:
        return f"A battle does not know this, so {what} cannot read it. Read a counter."
    seldom_known = {
        "killed": "Kills are counted only at the end, by a `report` effect. Read `enemy_units`.",
        "bought": f"Nothing has been bought yet when {what} is settled. Read `units`.",
        "income": f"Income is collected last, so it cannot be read by {what}. Remove it.",
    }
    return None if reading in context.may_read else seldom_known.get(reading)
