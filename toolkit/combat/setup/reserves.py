"""Which reserves reach a battle."""

from toolkit.combat.roles import ATTACKER
from toolkit.combat.setup.troops import AIRDROPPED, Owner, Troop, owner_effects, owner_facts
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Reserve, Side
from toolkit.rules.model.effects.base import BaseEffect, Stage, applies
from toolkit.rules.model.effects.units import Close, Open, StatChange, Support
from toolkit.rules.state.active_effects import Active, of_kind
from toolkit.rules.state.nation import allies
from toolkit.rules.state.unit_stats import profile
from toolkit.text.numbers import exact, number

_Gate = tuple[Active[Open | Close], Facts]
"""An effect on a route, with the facts as its holder sees them."""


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
            reaches = [
                mean(gate.effect.reach, view)
                for gate, view in opens
                if isinstance(gate.effect, Open) and gate.effect.reach is not None
            ]
            short = reserve.distance - max(reaches or [_move(unit, facts, effects)])
            if short > 0:
                count = 0 if reaches else self._escorted(unit, count, short, facts, effects, helped)
            if count := self._admit(name, reserve, count, opens):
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
            units=present,
            route=reserve.route,
        )

    def _gates(self, owner: Owner, reserve: Reserve, present: dict[str, int]) -> list[_Gate]:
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
        gates: dict[tuple[str, ...], _Gate] = {}
        for holder, whose in holders:
            facts = self._facts(holder, reserve, present)
            effects = owner_effects(self._rules, holder, present, Stage.APPROACH)
            found: list[Active[Open | Close]] = [*of_kind(Open, effects), *of_kind(Close, effects)]
            for gate in found:
                on_route = gate.effect.route == reserve.route and gate.effect.whose == whose
                if on_route and gate.holds(facts):
                    gates.setdefault(gate.path, (gate, gate.view(facts)))
        return list(gates.values())

    @applies(Open, Close)
    def _admit(self, name: str, reserve: Reserve, count: int, gates: list[_Gate]) -> int:
        """How many of the units that are in reach the route lets through."""
        if reserve.route is None:
            return count
        route = game_of(self._rules).routes[reserve.route]
        opens = [(gate.effect, view) for gate, view in gates if isinstance(gate.effect, Open)]
        if len(opens) < len(gates) or not (opens or route.open):
            return 0
        capacities = [
            mean(gate.capacity, view) for gate, view in opens if gate.capacity is not None
        ]
        present = sum(self._force.units.values()) if route.counts_present else 0
        # Carriers that stand beside a reserve serve that reserve alone.
        lane = reserve.route, name if reserve.beside else None
        carried = self._carried.get(lane, present)
        if capacities:
            count = max(0, min(count, int(sum(capacities)) - carried))
        self._carried[lane] = carried + count
        return count

    @applies(Support)
    def _escorted(
        self,
        unit: str,
        count: int,
        short: float,
        facts: Facts,
        effects: list[Active[BaseEffect]],
        helped: dict[tuple[str, str], int],
    ) -> int:
        """How many units get the missing move from supporters that can make the trip themselves."""
        game = facts.game
        move = _move(unit, facts, effects)
        lifted = 0
        for active in of_kind(Support, effects):
            support = active.effect
            gain = support.stats.get("move", 0) - (0 if support.bonus else move)
            wanted = selects(game, support.units, unit, active.this) and support.whose == "own"
            if gain < short or not wanted or not active.holds(facts):
                continue
            for giver, givers in facts.units.items():
                keeps_up = _move(giver, facts, effects) >= move + short
                if keeps_up and selects(game, support.givers, giver, active.this):
                    used = helped.get((support.stack, giver), 0)
                    taken = max(0, min(count - lifted, int(givers) * support.each - used))
                    helped[support.stack, giver] = used + taken
                    lifted += taken
        return lifted


def _move(unit: str, facts: Facts, effects: list[Active[BaseEffect]]) -> float:
    return profile(unit, facts, of_kind(StatChange, effects)).stats["move"]
