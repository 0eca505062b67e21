"""The map, the nations and the kinds of unit by number, in file order. Play changes none of it."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from toolkit.cache import Cache
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.map_graph import neighbours, seated_in
from toolkit.rules.references import team_by_nation
from toolkit.rules.state.unit_stats import value_of

LAND, SEA, AIR = "land", "sea", "air"

Spaces = int
"""A set of spaces, as one bit for each."""


def spaces_in(spaces: Spaces) -> Iterator[int]:
    while spaces:
        lowest = spaces & -spaces
        yield lowest.bit_length() - 1
        spaces ^= lowest


def as_spaces(spaces: Iterable[int]) -> Spaces:
    found = 0
    for space in spaces:
        found |= 1 << space
    return found


class Lock(NamedTuple):
    """A canal, as it bars one border."""

    name: str
    needs: Spaces
    open_to: frozenset[int]


class Atlas:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.game = game = game_of(rules)
        self.space_ids, self.nation_ids = list(game.territories), list(game.nations)
        self.kind_ids = list(game.units)
        self.space, self.nation, self.kind = (
            {key: number for number, key in enumerate(ids)}
            for ids in (self.space_ids, self.nation_ids, self.kind_ids)
        )
        self._selected: dict[tuple[str | None, ...], frozenset[int]] = {}
        self.nobody = len(self.nation_ids)
        """The owner of neutral land and units."""
        self.domain = [unit.domain for unit in game.units.values()]
        self.team = list(team_by_nation(game).values())
        self.teams = {
            team: [nation for nation, own in enumerate(self.team) if own == team]
            for team in self.team
        }

        self.places = places = list(game.territories.values())
        self.is_sea = [place.sea for place in places]
        self.value = [value_of(game, place.income) for place in places]
        self.rightful = [self.number_of(place.rightful_owner) for place in places]
        self.sea = as_spaces(n for n, place in enumerate(places) if place.sea)
        self.passable = as_spaces(n for n, place in enumerate(places) if not place.impassable)
        self.land = self.passable & ~self.sea
        self.cities = as_spaces(n for n, place in enumerate(places) if place.victory_city)
        self.capitals = [0] * self.nobody
        for key in self.space_ids:
            for nation in seated_in(game, key):
                self.capitals[self.nation[nation]] |= 1 << self.space[key]
        self.seats = reduce(or_, self.capitals, 0)
        """The capitals of all nations."""
        self.touching = [self.spaces(others) for others in neighbours(game).values()]
        self.around = [others & self.passable for others in self.touching]
        self.neighbours = [tuple(spaces_in(others)) for others in self.around]
        self.locks: dict[tuple[int, int], list[Lock]] = {}
        for key, canal in game.canals.items():
            one, other = (self.space[end] for end in canal.between)
            lock = Lock(key, self.spaces(canal.needs), self.kinds(canal.open_to))
            for border in ((one, other), (other, one)):
                self.locks.setdefault(border, []).append(lock)
        self._rings = Cache[tuple[int, Spaces], list[Spaces]](20_000)

    def number_of(self, nation: str | None) -> int:
        return self.nobody if nation is None else self.nation[nation]

    def spaces(self, ids: Iterable[str]) -> Spaces:
        return as_spaces(self.space[key] for key in ids)

    def kinds(self, selector: Collection[str], this: str | None = None) -> frozenset[int]:
        if (asked := (*selector, this)) not in self._selected:
            names = enumerate(self.kind_ids)
            found = (kind for kind, key in names if selects(self.game, selector, key, this))
            self._selected[asked] = frozenset(found)
        return self._selected[asked]

    def income_of(self, spaces: Spaces) -> float:
        return sum([self.value[space] for space in spaces_in(spaces)])

    def is_island(self, space: int) -> bool:
        return not self.touching[space] & ~self.sea

    def beside(self, spaces: Spaces) -> Spaces:
        """All that touch any of these."""
        found, around = 0, self.around
        while spaces:
            lowest = spaces & -spaces
            found |= around[lowest.bit_length() - 1]
            spaces ^= lowest
        return found

    def rings(self, start: int, through: Spaces) -> list[Spaces]:
        """The spaces within 0, 1, 2 and more steps, on a way that stays in `through`."""

        def spread() -> list[Spaces]:
            rings = [edge := 1 << start]
            while edge := self.beside(edge) & through & ~rings[-1]:
                rings.append(rings[-1] | edge)
            return rings

        return self._rings.get((start, through), spread)

    def within(self, start: int, steps: int, through: Spaces) -> Spaces:
        rings = self.rings(start, through)
        return rings[steps] if steps < len(rings) else rings[-1]

    def space_name(self, space: int) -> str:
        return label(self.game, "territories", self.space_ids[space])

    def kind_name(self, kind: int) -> str:
        return label(self.game, "units", self.kind_ids[kind])

    def nation_name(self, nation: int) -> str:
        is_neutral = nation == self.nobody
        return "Neutrals" if is_neutral else label(self.game, "nations", self.nation_ids[nation])


_ATLASES = PerRuleset[None, Atlas](1, reads_questions=False)


def atlas_of(rules: Ruleset) -> Atlas:
    return _ATLASES.get(rules, None, lambda: Atlas(rules))
