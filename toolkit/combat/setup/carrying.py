"""What a fleet loses besides its casualties: cargo, and aircraft with nowhere to land."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from toolkit.combat.array_types import Floats, Ints
from toolkit.combat.roles import Role
from toolkit.combat.setup.forces import Forces
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import Troop, owner_state
from toolkit.rules import RulesError
from toolkit.rules.describe.labels import label
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.placement import Disable
from toolkit.rules.state.unit_stats import value_of

_Room = dict[str, float]
"""By hold: the room that a ship has, or that a unit takes up."""


@dataclass
class _Ship:
    troop: int
    rank: int
    """It is afloat while its troop has more units than this."""
    room: _Room
    cargo: list[str] = field(default_factory=list)


class Carrying:
    """One side's holds and decks. The ships that are lost last are loaded first."""

    def __init__(self, forces: Forces, side: Role, army: Army) -> None:
        self._rules, self._army, self._force = forces.rules, army, forces.given[side]
        self._ships, ranks = list[_Ship](), Counter[int]()
        for stack in reversed(army.stacks):
            room = self._room(army.troops[stack.troop])
            for _ in range(stack.units if any(room.values()) else 0):
                self._ships.append(_Ship(stack.troop, ranks[stack.troop], dict(room)))
                ranks[stack.troop] += 1
        owner, game = forces.leader(side), army.game
        buyer = owner_state(forces.rules, owner)
        self._costs = {unit: buyer.unit(unit).cost for unit in self._force.cargo}
        sizes = {unit: self._size(Troop(unit, owner)) for unit in self._force.cargo}

        def bulk(unit: str) -> tuple[float, float]:
            return max(sizes[unit].values(), default=0), value_of(game, self._costs[unit])

        for unit in sorted(sizes, key=bulk, reverse=True):
            for _ in range(self._force.cargo[unit]):
                ship = next((s for s in self._ships if _take_up(s.room, sizes[unit])), None)
                if ship is None:
                    problem = f"This force has no room for all its {label(game, 'units', unit)}."
                    cure = "Add a ship that can carry it, or leave some cargo out."
                    raise RulesError(f"{problem} {cure}", (side.word, "cargo", unit))
                ship.cargo.append(unit)
        self._aircraft = {
            place: self._size(troop)
            for place, troop in enumerate(army.troops)
            if game.units[troop.unit].domain == "air"
        }
        self._out_at = [self._disabled_at(troop) for troop in army.troops]

    def _room(self, troop: Troop) -> _Room:
        stats = owner_state(self._rules, troop.owner).unit(troop.unit).stats
        return {key: stats[hold.capacity] for key, hold in self._army.game.holds.items()}

    def _size(self, troop: Troop) -> _Room:
        game, stats = self._army.game, owner_state(self._rules, troop.owner).unit(troop.unit).stats
        return {
            key: stats[hold.size]
            for key, hold in game.holds.items()
            if stats[hold.size] and troop.matches(game, hold.cargo)
        }

    @applies(Disable)
    def _disabled_at(self, troop: Troop) -> float:
        owner = owner_state(self._rules, troop.owner)
        limits = [
            active.effect.at
            for active in owner.holding(owner.effects(Disable, [troop.unit]))
            if troop.matches(self._army.game, active.effect.units, active.this)
        ]
        return min(limits, default=np.inf)

    def cargo_losses(self, intact: Ints) -> Floats:
        """The cost of what went down with its ships, for each state and resource."""
        resources = self._army.game.resources
        lost = np.zeros((len(intact), len(resources)))
        for ship in self._ships:
            cost = [sum(self._costs[unit].get(r, 0) for unit in ship.cargo) for r in resources]
            lost += np.outer(intact[:, ship.troop] <= ship.rank, cost)
        return lost

    def cargo_left(self, state: Ints) -> dict[str, int]:
        intact = self._army.census(state[None]).intact[0]
        afloat = (ship for ship in self._ships if intact[ship.troop] > ship.rank)
        return dict(Counter(unit for ship in afloat for unit in ship.cargo))

    def settled(self, states: Ints) -> Ints:
        """Less the aircraft that need a deck and find none. Others are taken to reach land."""
        if self._force.land_near:
            return states
        distinct, which = np.unique(states, axis=0, return_inverse=True)
        for state in distinct:
            for cell, troop, points in self.without_a_deck(state):
                state[cell] -= points if self._aircraft[troop] else 0
        return distinct[which.ravel()]

    def without_a_deck(self, state: Ints) -> list[tuple[int, int, int]]:
        """Such aircraft of a state, as `Army.survivors_in` lists them."""
        survivors, army = self._army.survivors_in(state), self._army
        hits: dict[int, list[int]] = {}
        for _, troop, points in sorted(survivors, key=lambda unit: -unit[2]):
            hits.setdefault(troop, []).append(army.hit_points[troop] - points)
        decks = [
            dict(ship.room)
            for ship in self._ships
            if ship.rank < len(hits.get(ship.troop, ()))
            and hits[ship.troop][ship.rank] < self._out_at[ship.troop]
        ]
        return [
            (cell, troop, points)
            for cell, troop, points in reversed(survivors)
            if troop in self._aircraft
            and not any(_take_up(room, self._aircraft[troop]) for room in decks)
        ]


def _take_up(room: _Room, size: _Room) -> bool:
    """Put a unit in the first hold that it fits, and say whether there is one."""
    for hold, needed in size.items():
        if room[hold] >= needed:
            room[hold] -= needed
            return True
    return False
