"""The position before the first turn, and the reasons for which rules cannot be played."""

from collections.abc import Iterator

from toolkit.board.chart import units_in
from toolkit.board.problems import Problems, unplayable
from toolkit.economy.turn import collect_income
from toolkit.economy.turn.world import first_position
from toolkit.game import income
from toolkit.game.atlas import LAND, Atlas, atlas_of, spaces_in
from toolkit.game.books import abilities_of, context_of, library_of
from toolkit.game.luck import Luck, Purpose
from toolkit.game.moving.sea import stowage
from toolkit.game.position import MapPosition
from toolkit.game.relations import set_stances
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.map_graph import has_map
from toolkit.text.numbers import exact

MOST_SPACES = 2_500
"""The players keep tables of the distance between any two: some 200 MB for so many."""
MOST_PIECES = 20_000
_OBSTACLE = PerRuleset[None, tuple[Path, str] | None](1, reads_questions=False)


def expect_playable(rules: Ruleset) -> None:
    if obstacle := _OBSTACLE.get(rules, None, lambda: next(_obstacles(rules), None)):
        path, problem = obstacle
        raise RulesError(f"These rules cannot be played. {problem}", path)


def opening_position(rules: Ruleset, luck: Luck) -> MapPosition:
    expect_playable(rules)
    atlas = atlas_of(rules)
    position, nations = MapPosition(atlas), range(atlas.nobody)
    position.accounts = [first_position(rulebook) for rulebook in library_of(atlas).rulebooks]
    position.cash = [dict.fromkeys(atlas.game.resources, 0.0) for _ in nations]
    set_stances(position)
    for space, owner, kind in _starting_units(atlas):
        position.create(kind, owner, "set-up", space).first_owner = owner
    position.abilities = [abilities_of(position, n) for n in range(atlas.nobody + 1)]
    _stow_cargo(position)
    for nation, entry in enumerate(atlas.game.nations.values()):
        dice = luck.dice(position, Purpose.INCOME, -1)
        income.open_turn(position, nation, dice, is_setup=True)
        cash = collect_income.opening_income(
            context_of(position, nation), position.accounts[nation]
        )
        for resource, amount in (cash | entry.cash).items():
            position.pay(nation, resource, amount, "set-up")
    for nation in nations:
        income.collect(position, nation, luck.dice(position, Purpose.INCOME, -1), is_setup=True)
    return position


def _obstacles(rules: Ruleset) -> Problems:
    game = game_of(rules)
    if not has_map(game):
        yield ("territories",), "They have no map. Add territories, and give them neighbours."
    if len(game.territories) > MOST_SPACES:
        yield ("territories",), f"A game may have at most {exact(MOST_SPACES)} spaces. Join some."
    if sum(map(units_in, game.territories.values())) > MOST_PIECES:
        problem = f"A game starts with at most {exact(MOST_PIECES)} units. Remove some."
        yield ("territories",), problem
    for section in ("nations", "resources", "units"):
        if not getattr(game, section):
            yield (section,), f"They have no {section}. Add some."
    yield from unplayable(game)


def _starting_units(atlas: Atlas) -> Iterator[tuple[int, int, int]]:
    for space, place in enumerate(atlas.places):
        forces = {atlas.nation[key]: units for key, units in place.forces.items()}
        for owner, units in sorted({**forces, atlas.nobody: place.neutrals}.items()):
            for kind, count in sorted((atlas.kind[unit], count) for unit, count in units.items()):
                yield from [(space, owner, kind)] * count


def _stow_cargo(position: MapPosition) -> None:
    atlas = position.atlas
    for zone in spaces_in(atlas.sea):
        afloat = [piece for piece in position.stacks[zone] if atlas.domain[piece.kind] == LAND]
        for owner in dict.fromkeys(piece.owner for piece in afloat):
            cargo = [piece for piece in afloat if piece.owner == owner]
            ships = sorted(position.friends(zone, owner), key=lambda ship: ship.owner != owner)
            if (berths := stowage(position, cargo, ships)) is None:
                problem = f"{atlas.space_name(zone)} has more cargo than its ships can carry."
                raise RulesError(f"{problem} Add a ship.", ("territories", atlas.space_ids[zone]))
            for piece, ship in zip(cargo, berths, strict=True):
                position.embark(piece, ship)
