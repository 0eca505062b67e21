"""Which reserves reach a battle."""

from toolkit.combat.roles import ATTACKER
from toolkit.combat.setup.troops import AIRDROPPED, Owner, Troop, owner_effects, owner_facts
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Reserve, Route, Side
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.effects.units import Close, Open
from toolkit.rules.state.active_effects import Active, of_kind
from toolkit.rules.state.nation import allies
from toolkit.rules.state.routes import Gate, Passage, escorted, move_of, passage
from toolkit.text.numbers import exact, number


class Reserves:
    """Calls up a side's reserves in order, and says what became of each."""

    def __init__(self, rules: Ruleset, force: Side, leader: Owner, setting: Facts) -> None:
        self.troops: dict[Troop, int] = {}
        self.notes: list[str] = []
        self.effects: list[Active[BaseEffect]] = []
        """Those that had a say."""
        self._rules, self._force, self._setting = rules, force, setting
        self._leader = leader
        self._carried: dict[tuple[str, str | None], int] = {}
        for name, reserve in force.reserves.items():
            self._call_up(name, reserve)

    def _call_up(self, name: str, reserve: Reserve) -> None:
        game, force = game_of(self._rules), self._force
        is_ally = reserve.nation not in (None, force.nation)
        has = force.has if reserve.has is None and not is_ally else reserve.has
        owner = self._leader._replace(nation=reserve.nation or force.nation, has=has)
        if is_ally and reserve.route is None and self._setting.side == ATTACKER.word:
            self.notes.append(f"{name}: none join, as an ally needs a route to join an attack.")
            return
        present = {
            unit: reserve.units.get(unit, 0) + reserve.beside.get(unit, 0)
            for unit in reserve.units | reserve.beside
        }
        facts = self._facts(owner, reserve, present)
        effects = owner_effects(self._rules, owner, present, Stage.FIRE)
        gates = self._gates(owner, reserve, present)
        helped: dict[tuple[str, str], int] = {}
        joined = {}
        marks = (AIRDROPPED,) if reserve.route and game.routes[reserve.route].airborne else ()
        for unit, count in reserve.units.items():
            opens = [
                (gate, view)
                for gate, view in gates
                if selects(game, gate.effect.units, unit, gate.this)
            ]
            way = passage(game.routes[reserve.route] if reserve.route else Route(), opens)
            reach = move_of(unit, facts, effects) if way.reach is None else way.reach
            if (short := reserve.distance - reach) > 0:
                is_walking = way.reach is None
                count = escorted(unit, count, short, facts, effects, helped) if is_walking else 0
            if count := self._admit(name, reserve, count, way):
                troop = Troop(unit, owner, marks, reserve.arrives)
                self.troops[troop] = self.troops.get(troop, 0) + count
            joined[unit] = count
        self.effects += [gate for gate, _ in gates]
        self.effects += [
            active
            for active in effects
            if "move" in getattr(active.effect, "stats", ()) and active.holds(facts)
        ]
        counts = [
            f"{number(joined[unit])} of {number(count)} {label(game, 'units', unit)}"
            for unit, count in reserve.units.items()
        ]
        when = f" in round {reserve.arrives}" if reserve.arrives > 1 else ""
        self.notes.append(
            f"{name}, {exact(reserve.distance)} away: {', '.join(counts)} join{when}."
        )

    def _facts(self, owner: Owner, reserve: Reserve, present: dict[str, int]) -> Facts:
        setting = self._setting
        return owner_facts(self._rules, owner)._replace(
            side=setting.side,
            domain=setting.domain,
            tags=setting.tags,
            counters=setting.counters,
            battle_round=setting.battle_round,
            enemy_units=setting.enemy_units,
            enemy_holds=setting.enemy_holds,
            units=present,
            route=reserve.route,
        )

    def _gates(self, owner: Owner, reserve: Reserve, present: dict[str, int]) -> list[Gate]:
        """The effects that open or close its route: the owner's, and those of its allies."""
        leader = self._leader
        friends = [
            leader._replace(nation=nation, has=None)
            for nation in allies(game_of(self._rules), owner.nation)
        ]
        others = [friend for friend in friends if friend.nation != leader.nation]
        holders = [(owner, "own"), *((friend, "allies") for friend in others)]
        if leader.nation != owner.nation:
            holders.append((leader, "allies"))
        gates: dict[tuple[str, ...], Gate] = {}
        for holder, whose in holders:
            facts = self._facts(holder, reserve, present)
            effects = owner_effects(self._rules, holder, present, Stage.APPROACH)
            found: list[Active[Open | Close]] = [*of_kind(Open, effects), *of_kind(Close, effects)]
            for gate in found:
                on_route = gate.effect.route == reserve.route and gate.effect.whose == whose
                if on_route and gate.holds(facts):
                    gates.setdefault(gate.path, (gate, gate.view(facts)))
        return list(gates.values())

    def _admit(self, name: str, reserve: Reserve, count: int, way: Passage) -> int:
        """How many of the units that are in reach the route lets through."""
        if reserve.route is None:
            return count
        if not way.is_open:
            return 0
        route = game_of(self._rules).routes[reserve.route]
        present = sum(self._force.units.values()) if route.counts_present else 0
        # Carriers that stand beside a reserve serve that reserve alone.
        lane = reserve.route, name if reserve.beside else None
        carried = self._carried.get(lane, present)
        if way.capacity is not None:
            count = max(0, min(count, way.capacity - carried))
        self._carried[lane] = carried + count
        return count
