"""A turn's research, as `toolkit.technology` prices and permits it."""

from collections.abc import Hashable
from typing import NamedTuple

from toolkit.economy.state.drawn_techs import in_file_order
from toolkit.economy.state.position import Held, Outcome, Position, Posting, Stored, spending
from toolkit.economy.turn.context import TurnContext
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import PerRuleset
from toolkit.rules.tech_levels import split_level
from toolkit.technology import attempts, terms
from toolkit.technology.equivalent_techs import Groups
from toolkit.technology.state import Standing, in_force, next_round

_Learning = tuple[Held, Held, Stored]
_Roll = tuple[list[Posting], list[tuple[float, _Learning]]]
"""What a roll costs, and the chance of each result."""
_ROLLS = PerRuleset[Hashable, _Roll](20_000, reads_questions=False)


class _Acquired(NamedTuple):
    standing: Standing
    entries: tuple[Posting, ...] = ()


def standing_of(context: TurnContext, position: Position) -> Standing:
    """A position, as its turn begins, in the terms of research."""
    state = context.state(position, "research")
    tokens, progress, surplus = position.stored
    standing = Standing(
        state, state.held, tokens=tokens, progress=dict(progress), surplus=dict(surplus)
    )
    return next_round(standing, context.round) if context.rulebook.grants_later else standing


def position_of(standing: Standing, position: Position) -> Position:
    held, before, stored = _learning(standing)
    return position._replace(held=held, before=before, stored=stored)


def _learning(standing: Standing, alike: Groups = ()) -> _Learning:
    held = frozenset(in_file_order(standing.held, alike).items())
    before = frozenset(standing.before.items())
    progress, surplus = frozenset(standing.progress.items()), frozenset(standing.surplus.items())
    # Where every tech works at once, cases need not be told apart by when they gained it.
    is_settled = (
        in_force(standing.game, standing.held, standing.before, "purchases") == standing.held
    )
    return held, held if is_settled else before, Stored(standing.tokens, progress, surplus)


def research(context: TurnContext, position: Position) -> list[Outcome]:
    """Techs with a price in the order given, then copies, then one roll."""
    wanted = [name for name in context.turn.research if _is_a_tech(context, "research", name)]
    rolled = [name for name in wanted if _method(context, name) != "price"]
    branch = _Acquired(standing_of(context, position))
    copies = [name for name in context.turn.copies if _is_a_tech(context, "copies", name)]
    orders = [("research", name) for name in wanted if name not in rolled]
    orders += [("copies", name) for name in copies]
    while orders:
        # An order waits for others of the same turn that may bring what it needs.
        ready = next(
            (order for order in orders if not _refusal(context, branch, *order)), orders[0]
        )
        orders.remove(ready)
        branch = _acquire(context, branch, *ready)
    cost, results = _roll(context, position, branch.standing, rolled)
    entries = [*branch.entries, *cost]
    return [
        Outcome(position._replace(held=held, before=before, stored=stored), entries, (), chance)
        for chance, (held, before, stored) in results
    ]


def setting(context: TurnContext, position: Position) -> Hashable:
    """Equal for those turns of a nation in which research has the same terms."""
    abroad = [frozenset(levels.items()) for levels in context.abroad.by_nation.values()]
    points = context.rulebook.turning_points
    if points is None:
        return object()
    return sum(context.round >= first for first in points), position.army, *abroad


def _is_a_tech(context: TurnContext, field: str, name: str) -> bool:
    game, tech = context.game, split_level(context.game, name)[0]
    if tech not in game.techs:
        reason = f"{label(game, 'advantages', tech)} is an advantage, not a tech. Remove it here."
        raise context.refuse(field, reason)
    if not game.techs[tech].enabled:
        context.warn(f"{label(game, 'techs', tech)} is switched off, so it is skipped.")
    return game.techs[tech].enabled


def _method(context: TurnContext, name: str) -> str:
    return terms.method(context.game, split_level(context.game, name)[0])


def _is_held(standing: Standing, name: str) -> bool:
    tech, level = split_level(standing.game, name)
    return standing.held.get(tech, 0) >= (
        standing.game.techs[tech].levels if tech == name else level
    )


def _refusal(context: TurnContext, branch: _Acquired, field: str, name: str) -> str | None:
    standing, game = branch.standing, context.game
    tech, level = split_level(game, name)
    if _is_held(standing, name):
        return None
    if tech != name and level > terms.next_level(standing, tech):
        below = terms.level_name(game, tech, level - 1)
        return f"{terms.level_name(game, tech, level)} needs {below} first."
    return (terms.copy_refusal if field == "copies" else terms.refusal)(standing, tech)


def _acquire(context: TurnContext, branch: _Acquired, field: str, name: str) -> _Acquired:
    tech, level = split_level(context.game, name)
    if reason := _refusal(context, branch, field, name):
        raise context.refuse(field, reason)
    if _is_held(branch.standing, name):
        top = context.game.techs[tech].levels if tech == name else level
        context.warn(
            f"{terms.level_name(context.game, tech, top)} is already held, so it is skipped."
        )
        return branch
    take = attempts.copy if field == "copies" else attempts.attempt
    cost, ((_, after),) = take(branch.standing, tech)
    return _Acquired(after, (*branch.entries, *spending(cost, tech)))


def _roll(context: TurnContext, position: Position, standing: Standing, names: list[str]) -> _Roll:
    missing = [split_level(context.game, name)[0] for name in names if not _is_held(standing, name)]
    if not missing:
        return [], [(1.0, _learning(standing))]
    alike, dice = context.rulebook.equivalent_techs, context.turn.dice

    def roll() -> _Roll:
        tech = missing[0]
        if reason := terms.refusal(standing, tech):
            raise context.refuse("research", reason)
        buy = max(0, dice - standing.tokens - terms.free_dice(standing, tech))
        cost, outcomes = attempts.attempt(standing, tech, buy, missing[1:])
        results: dict[_Learning, float] = {}
        for chance, then in outcomes:
            learnt = _learning(then, alike)
            results[learnt] = results.get(learnt, 0.0) + chance
        return spending(cost, tech), [(chance, learnt) for learnt, chance in results.items()]

    if context.rulebook.turning_points is None:
        return roll()
    key = (context.nation, setting(context, position), standing.key, alike, dice, *missing)
    return _ROLLS.get(context.rulebook.rules, key, roll)
