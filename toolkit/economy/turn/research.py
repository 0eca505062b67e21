"""A turn's research, as `toolkit.technology` prices and permits it."""

from collections.abc import Hashable
from typing import NamedTuple

from toolkit.economy.state.drawn_techs import in_file_order
from toolkit.economy.state.position import Entry, Held, Outcome, Position, Stored, spending
from toolkit.economy.turn.context import Scene
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import PerRuleset
from toolkit.rules.tech_levels import split_level
from toolkit.technology import attempts, terms
from toolkit.technology.equivalent_techs import Groups
from toolkit.technology.state import Standing, in_force, next_round

_Learning = tuple[Held, Held, Stored]
_Roll = tuple[list[Entry], list[tuple[float, _Learning]]]
"""What a roll costs, and the chance of each result."""
_ROLLS = PerRuleset[Hashable, _Roll](20_000, reads_questions=False)


class _Branch(NamedTuple):
    standing: Standing
    entries: tuple[Entry, ...] = ()


def standing_of(scene: Scene, position: Position) -> Standing:
    """A position, as its turn begins, in the terms of research."""
    state = scene.state(position, "research")
    tokens, progress, surplus = position.stored
    standing = Standing(
        state, state.held, tokens=tokens, progress=dict(progress), surplus=dict(surplus)
    )
    return next_round(standing, scene.round) if scene.book.grants_later else standing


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


def research(scene: Scene, position: Position) -> list[Outcome]:
    """Techs with a price in the order given, then copies, then one roll."""
    wanted = [name for name in scene.turn.research if _is_a_tech(scene, "research", name)]
    rolled = [name for name in wanted if _method(scene, name) != "price"]
    branch = _Branch(standing_of(scene, position))
    copies = [name for name in scene.turn.copies if _is_a_tech(scene, "copies", name)]
    orders = [("research", name) for name in wanted if name not in rolled]
    orders += [("copies", name) for name in copies]
    while orders:
        # An order waits for others of the same turn that may bring what it needs.
        ready = next((order for order in orders if not _refusal(scene, branch, *order)), orders[0])
        orders.remove(ready)
        branch = _acquire(scene, branch, *ready)
    cost, results = _roll(scene, position, branch.standing, rolled)
    entries = [*branch.entries, *cost]
    return [
        Outcome(position._replace(held=held, before=before, stored=stored), entries, (), chance)
        for chance, (held, before, stored) in results
    ]


def setting(scene: Scene, position: Position) -> Hashable:
    """Equal for those turns of a nation in which research has the same terms."""
    abroad = [frozenset(levels.items()) for levels in scene.abroad.by_nation.values()]
    points = scene.book.turning_points
    if points is None:
        return object()
    return sum(scene.round >= first for first in points), position.army, *abroad


def _is_a_tech(scene: Scene, field: str, name: str) -> bool:
    game, tech = scene.game, split_level(scene.game, name)[0]
    if tech not in game.techs:
        reason = f"{label(game, 'advantages', tech)} is an advantage, not a tech. Remove it here."
        raise scene.refuse(field, reason)
    if not game.techs[tech].enabled:
        scene.warn(f"{label(game, 'techs', tech)} is switched off, so it is skipped.")
    return game.techs[tech].enabled


def _method(scene: Scene, name: str) -> str:
    return terms.method(scene.game, split_level(scene.game, name)[0])


def _is_held(standing: Standing, name: str) -> bool:
    tech, level = split_level(standing.game, name)
    return standing.held.get(tech, 0) >= (
        standing.game.techs[tech].levels if tech == name else level
    )


def _refusal(scene: Scene, branch: _Branch, field: str, name: str) -> str | None:
    standing, game = branch.standing, scene.game
    tech, level = split_level(game, name)
    if _is_held(standing, name):
        return None
    if tech != name and level > terms.next_level(standing, tech):
        below = terms.level_name(game, tech, level - 1)
        return f"{terms.level_name(game, tech, level)} needs {below} first."
    return (terms.copy_refusal if field == "copies" else terms.refusal)(standing, tech)


def _acquire(scene: Scene, branch: _Branch, field: str, name: str) -> _Branch:
    tech, level = split_level(scene.game, name)
    if reason := _refusal(scene, branch, field, name):
        raise scene.refuse(field, reason)
    if _is_held(branch.standing, name):
        top = scene.game.techs[tech].levels if tech == name else level
        scene.warn(f"{terms.level_name(scene.game, tech, top)} is already held, so it is skipped.")
        return branch
    take = attempts.copy if field == "copies" else attempts.attempt
    cost, ((_, after),) = take(branch.standing, tech)
    return _Branch(after, (*branch.entries, *spending(cost, tech)))


def _roll(scene: Scene, position: Position, standing: Standing, names: list[str]) -> _Roll:
    missing = [split_level(scene.game, name)[0] for name in names if not _is_held(standing, name)]
    if not missing:
        return [], [(1.0, _learning(standing))]
    alike, dice = scene.book.equivalent_techs, scene.turn.dice

    def roll() -> _Roll:
        tech = missing[0]
        if reason := terms.refusal(standing, tech):
            raise scene.refuse("research", reason)
        buy = max(0, dice - standing.tokens - terms.free_dice(standing, tech))
        cost, outcomes = attempts.attempt(standing, tech, buy, missing[1:])
        results: dict[_Learning, float] = {}
        for chance, then in outcomes:
            learnt = _learning(then, alike)
            results[learnt] = results.get(learnt, 0.0) + chance
        return spending(cost, tech), [(chance, learnt) for learnt, chance in results.items()]

    if scene.book.turning_points is None:
        return roll()
    key = (scene.nation, setting(scene, position), standing.key, alike, dice, *missing)
    return _ROLLS.get(scene.book.rules, key, roll)
