"""Checks that span several entries of a ruleset."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from toolkit.rules.addresses import ROOT, Path
from toolkit.rules.errors import RulesError
from toolkit.rules.evaluate import split_level, table_cell
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.effects import EFFECTS
from toolkit.rules.model.fields import Limits, Node, WithStats
from toolkit.rules.model.game import Game
from toolkit.rules.model.pieces import BUILT_IN_STATS, Unit
from toolkit.rules.model.unit_effects import Set, Support
from toolkit.rules.references import Names
from toolkit.rules.shapes import Shape, children, members


def check_game(game: Game, unchanged_from: Game | None = None) -> None:
    """Raise for the first fault. Entries shared with `unchanged_from` are taken as sound."""
    names = Names(game)
    before = {key: value for key, value, _ in children(unchanged_from, ROOT)}
    for section, value, shape in children(game, ROOT):
        old = before.get(section)
        if not isinstance(value, dict) or shape.parts[1].kind != "node":
            if value != old:
                _check_entry(game, names, value, shape, (section,))
            continue
        for key, entry in value.items():
            if not key.strip():
                raise RulesError("An id cannot be empty. Give the entry a name.", (section,))
            if not old or old.get(key) is not entry:
                _check_entry(game, names, entry, shape.parts[1], (section, key))
    _check_levels(game)
    if unchanged_from is None:
        _check_ids(game)
        _check_prerequisites(game)


def _check_entry(game: Game, names: Names, value: Any, shape: Shape, path: Path) -> None:
    names.check(value, shape, path)
    for inner, node in _nodes(value, path):
        if isinstance(node, WithStats) and node.holds_stat_values:
            for stat, number in node.stats.items():
                try:
                    Limits(0, whole=game.stats[stat].whole).check(number)
                except ValueError as error:
                    raise RulesError(str(error), (*inner, stat)) from None
        elif isinstance(node, Formula) and node.table is not None:
            table_cell(game, node, inner)


def _nodes(value: Any, path: Path) -> Iterator[tuple[Path, Node]]:
    if isinstance(value, Node):
        yield path, value
        for key, entry, _ in children(value, ROOT):
            if entry and isinstance(entry, Node | dict | tuple):
                yield from _nodes(entry, (*path, key))
    elif isinstance(value, dict):
        for key, entry in value.items():
            yield from _nodes(entry, (*path, key))
    elif isinstance(value, tuple):
        for entry in value:
            yield from _nodes(entry, path)


def _check_ids(game: Game) -> None:
    reserved = {*EFFECTS, *BUILT_IN_STATS, *members(Unit), *members(Set), *members(Support)}
    for stat in game.stats:
        if stat in reserved:
            problem = f"{stat!r} already has a meaning in units and effects. Pick another id."
            raise RulesError(problem, ("stats", stat))
    for name in game.advantages:
        if name in game.techs:
            problem = "A tech has the same id, so `has` could mean either. Rename one."
            raise RulesError(problem, ("advantages", name))


def _check_levels(game: Game) -> None:
    for name, nation in game.nations.items():
        for field, levels in (("levels", nation.levels), ("caps", nation.caps)):
            for tech, level in levels.items():
                if level > (top := game.techs[tech].levels):
                    problem = f"This tech has no level {level}. Write {top} or less."
                    raise RulesError(problem, ("nations", name, field, tech))


def _check_prerequisites(game: Game) -> None:
    graph = {
        name: [split_level(game, needed)[0] for needed in tech.requires]
        for name, tech in game.techs.items()
    }
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        problem = f"These techs need each other: {' needs '.join(cycle)}. Remove one prerequisite."
        raise RulesError(problem, ("techs", cycle[0], "requires")) from None
