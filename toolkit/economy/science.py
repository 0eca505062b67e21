"""A turn's research, as `toolkit.technology` prices and permits it."""

from typing import NamedTuple

from toolkit.economy.scene import Scene
from toolkit.economy.state import Entry, Outcome, Position, Stored, spending
from toolkit.rules.describe import label
from toolkit.rules.evaluate import split_level
from toolkit.technology import attempts, terms
from toolkit.technology.standing import Standing, next_round


class _Branch(NamedTuple):
    standing: Standing
    entries: tuple[Entry, ...] = ()
    chance: float = 1.0

    def after(self, tech: str, attempt: attempts.Attempt) -> list["_Branch"]:
        entries = (*self.entries, *spending(attempt.cost, tech))
        return [_Branch(then, entries, self.chance * share) for share, then in attempt.outcomes]


def standing_of(scene: Scene, position: Position) -> Standing:
    """A position, as its turn begins, in the terms of research."""
    facts = scene.facts(position, "research")
    tokens, progress, surplus = position.stored
    standing = Standing(
        facts,
        facts.held,
        scene.nations_hold,
        tokens=tokens,
        progress=dict(progress),
        surplus=dict(surplus),
    )
    return next_round(standing, game_round=scene.round) if scene.book.grants_later else standing


def position_of(standing: Standing, position: Position) -> Position:
    held, before = frozenset(standing.held.items()), frozenset(standing.before.items())
    stored = Stored(
        standing.tokens, frozenset(standing.progress.items()), frozenset(standing.surplus.items())
    )
    return position._replace(held=held, before=held if held == before else before, stored=stored)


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
    return [
        Outcome(position_of(standing, position), entries, chance=chance)
        for standing, entries, chance in _roll(scene, branch, rolled)
    ]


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
    return branch.after(tech, take(branch.standing, tech))[0]


def _roll(scene: Scene, branch: _Branch, names: list[str]) -> list[_Branch]:
    standing = branch.standing
    missing = [split_level(scene.game, name)[0] for name in names if not _is_held(standing, name)]
    if not missing:
        return [branch]
    tech = missing[0]
    if reason := terms.refusal(standing, tech):
        raise scene.refuse("research", reason)
    buy = max(0, scene.turn.dice - standing.tokens - terms.free_dice(standing, tech))
    return branch.after(tech, attempts.attempt(standing, tech, buy, missing[1:]))
