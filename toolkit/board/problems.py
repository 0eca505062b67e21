"""What is amiss on a map. None of it stops the rules from loading, nor any other result."""

from collections import Counter
from collections.abc import Iterator

from toolkit.board.cargo import uncarried
from toolkit.rules.addresses import Path
from toolkit.rules.describe.labels import label
from toolkit.rules.errors import suggest
from toolkit.rules.map_graph import has_map, neighbours
from toolkit.rules.model.game import Game
from toolkit.rules.references import Names, teams_named
from toolkit.text.numbers import exact
from toolkit.text.words import joined

Problems = Iterator[tuple[Path, str]]

_MATCH = "Change one to match the other."


def map_problems(game: Game) -> Problems:
    """Each with its address. Rules without a map have none."""
    if not has_map(game):
        return
    touching = neighbours(game)
    for key, space in game.territories.items():
        if not touching[key] and not space.impassable:
            name = label(game, "territories", key)
            yield ("territories", key), f"{name} touches no other space. Give it a neighbour."
        yield from _misplaced(game, key)
    for key, canal in game.canals.items():
        one, other = canal.between
        if other not in touching[one]:
            ends = joined(label(game, "territories", end) for end in canal.between)
            name = label(game, "canals", key)
            yield ("canals", key), f"{name} joins {ends}, which do not touch. Make them neighbours."
    yield from _totals(game, ("income", "army"))
    yield from _unknown_teams(game)


def unplayable(game: Game) -> Problems:
    """Those that stop a game. An income that differs from the map's is paid as it is stated."""
    for key in game.territories:
        yield from _misplaced(game, key)
    yield from _totals(game, ("army",))
    yield from _unknown_teams(game)


def _unknown_teams(game: Game) -> Problems:
    teams = Names(game).of("team")
    for path, team in teams_named(game):
        if team not in teams and (path[0] != "victory" or game.victory[path[1]].enabled):
            problem = f"{label(game, *path[:2])} names the team “{team}”, which no nation is in."
            yield path, f"{problem} {suggest(team, teams)}"


def _misplaced(game: Game, key: str) -> Problems:
    space, name = game.territories[key], label(game, "territories", key)
    path = "territories", key, "forces"
    sides: dict[tuple[str, str], dict[tuple[str | None, str], int]] = {}
    for owner, units in (*space.forces.items(), (None, space.neutrals)):
        team = game.nations[owner].team if owner else ""
        side = sides.setdefault(("team", team) if team else ("nation", owner or ""), {})
        side |= {(owner, unit): count for unit, count in units.items() if count}
    for force in filter(None, sides.values()):
        if space.sea and (stranded := uncarried(game, force)):
            kinds = joined(label(game, "units", unit) for unit in stranded)
            cure = "Add a ship, or move some to land."
            yield path, f"{name} has more {kinds} than its ships can carry. {cure}"
        ships = dict.fromkeys(unit for _, unit in force if game.units[unit].domain == "sea")
        if ships and not space.sea:
            kinds = joined(label(game, "units", unit) for unit in ships)
            yield path, f"{name} is land, but has a ship: {kinds}. Move it to a sea zone."


def _totals(game: Game, which: tuple[str, ...]) -> Problems:
    """A nation's income and army are those of the map, unless a variant has changed just one."""
    incomes = {nation: Counter[str]() for nation in game.nations}
    armies = {nation: Counter[str]() for nation in game.nations}
    for space in game.territories.values():
        if space.owner:
            incomes[space.owner].update(space.income)
        for nation, units in space.forces.items():
            armies[nation].update(units)
    for key in game.nations:
        for total, gap in (
            ("income", _income_gap(game, key, incomes[key])),
            ("army", _army_gap(game, key, armies[key])),
        ):
            if gap and total in which:
                whose = f"The {total} of {label(game, 'nations', key)}"
                yield ("nations", key, total), f"{whose} differs from the map: {gap}. {_MATCH}"


def _income_gap(game: Game, nation: str, paid: Counter[str]) -> str:
    """A nation with no income collects nothing, whatever its land is worth."""
    return joined(
        f"{exact(stated)} {resource} against {exact(paid[resource])}"
        for resource, stated in game.nations[nation].income.items()
        if stated and round(stated - paid[resource], 9)
    )


def _army_gap(game: Game, nation: str, placed: Counter[str]) -> str:
    """What cannot be bought, such as a token to spend, need not stand anywhere."""
    army = game.nations[nation].army
    return joined(
        f"{exact(army.get(key, 0))} {label(game, 'units', key)} against {exact(placed[key])}"
        for key, unit in game.units.items()
        if army and (unit.buildable or placed[key]) and army.get(key, 0) != placed[key]
    )
