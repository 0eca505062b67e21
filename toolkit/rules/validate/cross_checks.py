"""Checks that span several entries of a ruleset."""

from collections.abc import Hashable
from graphlib import CycleError, TopologicalSorter
from typing import Any

from toolkit.rules.addresses import ROOT, Path
from toolkit.rules.assumptions import check_marks
from toolkit.rules.errors import RulesError
from toolkit.rules.evaluate.formulas import table_cell
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.effects.research import Permit
from toolkit.rules.model.effects.shots import ChangeDice
from toolkit.rules.model.effects.units import Set, Support
from toolkit.rules.model.effects.vocabulary import EFFECTS
from toolkit.rules.model.fields import NOT, Limits, WithStats
from toolkit.rules.model.game import Game
from toolkit.rules.model.map import Territory
from toolkit.rules.model.techs import Tech
from toolkit.rules.model.units import BUILT_IN_STATS, Unit
from toolkit.rules.references import BUILT_IN_SELECTORS, KINDS, Names, nodes
from toolkit.rules.shapes import Shape, children, members
from toolkit.rules.tech_levels import holding_id, split_level
from toolkit.rules.validate.effect_context import check_placement
from toolkit.rules.validate.rolls import check_rolls

# Sections whose values, and not only their ids, decide whether entries elsewhere are sound.
_READ_BY_CHECKS = ("parameters", "tables", "stats", "missions", "combat")


def check_game(game: Game, unchanged_from: Game | None = None) -> None:
    """Raise for the first fault.

    Entries shared with `unchanged_from` are taken as sound, if no name has gone since.
    """
    names = Names(game)
    before = unchanged_from if unchanged_from and _only_adds(unchanged_from, game, names) else None
    for section, value, shape in children(game, ROOT):
        old = getattr(before, section, None)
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
    _check_ids(game)
    _check_selectors(game, unchanged_from)
    if before is None or game.techs != before.techs:
        _check_prerequisites(game)
    check_marks(game, unchanged_from)


def _only_adds(before: Game, game: Game, names: Names) -> bool:
    if any(getattr(before, key) != getattr(game, key) for key in _READ_BY_CHECKS):
        return False
    old_names = Names(before)
    return all(set(names.of(kind)).issuperset(old_names.of(kind)) for kind in KINDS)


def _check_entry(game: Game, names: Names, value: Any, shape: Shape, path: Path) -> None:
    names.check(value, shape, path)
    for inner, node in nodes(value, path):
        check_placement(node, inner)
        check_rolls(game, node, inner)
        if isinstance(node, WithStats) and node.holds_stat_values:
            for stat, number in node.stats.items():
                try:
                    Limits(0, whole=game.stats[stat].whole).check(number)
                except ValueError as error:
                    raise RulesError(str(error), (*inner, stat)) from None
        elif isinstance(node, Formula) and node.table is not None:
            table_cell(game, node, inner)
        elif isinstance(node, Permit) and (held := game.advantages.keys() & node.holdings):
            problem = f"{min(held)!r} is an advantage, which is never researched. Use `grant`."
            raise RulesError(problem, (*inner, "permit"))
        elif isinstance(node, ChangeDice):
            _check_raid_bonus(game, node, inner)
        elif isinstance(node, Tech):
            _check_track(node, inner)
        elif isinstance(node, Territory) and inner[-1] in node.neighbours:
            raise RulesError(
                "A space does not touch itself. Remove it here.", (*inner, "neighbours")
            )


def _check_raid_bonus(game: Game, effect: ChangeDice, path: Path) -> None:
    stats = effect.shots or [key for key, stat in game.stats.items() if stat.main]
    for key in ("bonus_to_face", "bonus_per_die", "bonus_per_unit"):
        if getattr(effect, key) and all(kind.dice not in stats for kind in game.missions.values()):
            problem = "This adds to raid damage only. Name a mission's `dice` stat under `for`."
            raise RulesError(problem, (*path, key))


def _check_track(tech: Tech, path: Path) -> None:
    top = tech.levels
    if tech.cap is not None and tech.cap > top:
        raise RulesError(f"This tech has no level {tech.cap}. Write {top} or less.", (*path, "cap"))
    for level in tech.at_level:
        if level not in map(str, range(1, top + 1)):
            problem = f"This tech has no level {level}. Write a number from 1 to {top}."
            raise RulesError(problem, (*path, "at_level", level))


def _check_ids(game: Game) -> None:
    verbs = (verb for verb, kind in EFFECTS.items() if not kind.may_name_a_stat)
    reserved = {*verbs, *BUILT_IN_STATS, *members(Unit), *members(Set), *members(Support)}
    for stat in game.stats:
        if stat in reserved:
            problem = f"{stat!r} already has a meaning in units and effects. Pick another id."
            raise RulesError(problem, ("stats", stat))
    for name in game.advantages:
        if name in game.techs:
            problem = "A tech has the same id, so `has` could mean either. Rename one."
            raise RulesError(problem, ("advantages", name))
    for section in ("techs", "advantages"):
        for name in getattr(game, section):
            track, _, level = name.rpartition("-")
            top = game.techs[track].levels if track in game.techs else 1
            if top > 1 and level in map(str, range(1, top + 1)):
                problem = f"This id also means level {level} of {track!r}. Rename one."
                raise RulesError(problem, (section, name))
    for section in ("nations", "tags", "counters", "techs", "advantages"):
        for name in getattr(game, section):
            if name.startswith(NOT):
                problem = "In a condition, `not` before a name negates it. Pick another id."
                raise RulesError(problem, (section, name))


def _check_selectors(game: Game, before: Game | None) -> None:
    """A unit's id would hide a selector of the same name, and so change every rule that uses it."""
    for name, unit in game.units.items():
        # An imported game keeps its ids; its rules were written with them in mind.
        is_its_own = name in ("land", "sea", "air") and (before is None or name in before.units)
        if name in BUILT_IN_SELECTORS and not is_its_own:
            problem = f"In effects, {name!r} already selects units. Pick another id."
            raise RulesError(problem, ("units", name))
        for group in unit.groups:
            if group in game.units and group != name:
                problem = f"{group!r} is both a unit and a group, so effects could mean either."
                raise RulesError(f"{problem} Rename one.", ("units", name, "groups"))


def _check_levels(game: Game) -> None:
    for name, nation in game.nations.items():
        for field, levels in (("levels", nation.levels), ("caps", nation.caps)):
            for tech, level in levels.items():
                if level > (top := game.techs[tech].levels):
                    problem = f"This tech has no level {level}. Write {top} or less."
                    raise RulesError(problem, ("nations", name, field, tech))


def _check_prerequisites(game: Game) -> None:
    """Levels are the nodes, since two tracks may climb in turn, each needing the other."""
    graph: dict[Hashable, list[Hashable]] = {}
    for name, tech in game.techs.items():
        for level in range(1, tech.levels + 1):
            needs = [split_level(game, holding) for holding, _ in tech.prerequisites(level)]
            graph[name, level] = [(name, level - 1), *needs]
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        chain = " needs ".join(holding_id(game, *step) for step in cycle)
        problem = f"These techs need each other: {chain}. Remove one prerequisite."
        raise RulesError(problem, ("techs", cycle[0][0], "requires")) from None
