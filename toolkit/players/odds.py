"""A quick estimate of a battle, for planning.

A side's might is its firepower summed over the hit points that it loses in turn, which is
Lanchester's square law for mixed forces. The gap between the roots of two mights is about normal.
"""

import math
from threading import Lock
from typing import NamedTuple

from toolkit.cache import PerObject
from toolkit.combat.roles import ATTACKER, DEFENDER, Role
from toolkit.game.abilities import Abilities
from toolkit.game.atlas import AIR, LAND, Atlas
from toolkit.players.senses import Flak, Sense, senses_of

Host = int
"""A force as one number, with some bits for the count of each kind. Forces add and subtract."""

_BITS = 16
_MOST_KEPT = 60_000
_ROOT_OF_HALF, _NORMAL_PEAK = math.sqrt(0.5), 1 / math.sqrt(math.tau)
# Fitted to the exact engine; the tests hold the error.
_SPREAD, _EDGE, _OVERKILL = 0.135, 0.05, 0.55


class Rung(NamedTuple):
    """Hit points that are lost one after another."""

    points: float
    hits: float
    """The firepower that goes with each."""
    cost: float
    unit: Host
    kind: int


class Power(NamedTuple):
    might: float
    hits: float
    value: float
    ladder: tuple[Rung, ...]
    """From first lost to last."""
    aircraft: Host
    can_take_land: bool
    is_all_air: bool
    flak: tuple[Flak, ...]


class Estimate(NamedTuple):
    wins: float
    attacker_loss: float
    defender_loss: float
    spent: float
    """The might that the attacker has used up, if it wins."""


class Assessor:
    """Knows the units of one ruleset, and remembers the power of each force."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas, self._lock = atlas, Lock()
        self._senses: list[Sense] = []
        self._hosts = PerObject[None, list[Host]](objects=512, size=1)
        self._powers: list[dict[Host, Power]] = [{} for _ in range(5)]

    def hosts(self, abilities: Abilities) -> list[Host]:
        """One unit of each kind."""
        return self._hosts.get(abilities, None, lambda: self._register(abilities))

    def power(self, host: Host, side: Role, at_sea: bool, against_aircraft: bool = False) -> Power:
        known = self._powers[4 if against_aircraft else 2 * at_sea + side]
        found = known.get(host)
        if found is None:
            if len(known) > _MOST_KEPT // 5:
                known.clear()
            found = known[host] = self._power(host, side, at_sea, against_aircraft)
        return found

    def estimate(
        self, attackers: Host, defenders: Host, at_sea: bool, boost: float = 1, softening: float = 0
    ) -> Estimate:
        """`boost` multiplies the attacker's might. `softening` is might that others take first."""
        attack = self.power(attackers, ATTACKER, at_sea)
        defence = self.power(defenders, DEFENDER, at_sea, at_sea and attack.is_all_air)
        if not defence.ladder:
            return Estimate(1, 0, 0, 0)
        might, shot_down = attack.might * boost, 0.0
        if defence.flak:
            share, shot_down = _through_flak(attack, defence.flak)
            might *= share
        if not might:
            return Estimate(0, attack.value if defence.hits else 0, 0, 0)
        if not defence.hits:
            return Estimate(1, shot_down, defence.value, 0)
        strong = math.sqrt(might)
        weak = math.sqrt(max(defence.might * 0.05, defence.might - softening))
        reach = strong + weak
        spread = math.sqrt(_SPREAD * (attack.hits + defence.hits) * 2 * min(strong, weak) / reach)
        lead = (strong - weak - _EDGE) / spread
        wins = 0.5 + 0.5 * math.erf(lead * _ROOT_OF_HALF)
        density = _NORMAL_PEAK * math.exp(-0.5 * lead * lead)
        overkill = _OVERKILL * attack.hits * defence.hits
        spent, lost_if_held = attack.might, defence.value
        if wins > 0.002:
            left = min(might, spread * (lead + density / wins) * reach + _EDGE * reach)
            spent = (might - left + overkill) * attack.might / might
        if wins < 0.998:
            left = min(defence.might, spread * (density / (1 - wins) - lead) * reach)
            lost_if_held = _cost_of(defence, defence.might - left + overkill)
        lost_if_won = min(attack.value, shot_down + _cost_of(attack, spent))
        return Estimate(
            wins,
            wins * lost_if_won + (1 - wins) * attack.value,
            wins * defence.value + (1 - wins) * lost_if_held,
            spent,
        )

    def survivors(self, attackers: Host, at_sea: bool, spent: float) -> Host:
        """The surface units that are left when so much might is used up: at least one."""
        power = self.power(attackers, ATTACKER, at_sea)
        left, hits, last = attackers - power.aircraft, power.hits, 0
        for points, each, _, unit, kind in power.ladder:
            lost = _points_lost(points, each, hits, spent)
            if self._atlas.domain[kind] != AIR and unit:
                left, last = left - unit * round(lost), unit
            if lost < points:
                break
            spent, hits = spent - points * (hits - each * (points - 1) / 2), hits - points * each
        return left or last

    def chance_to_take(self, attackers: Host, spent: float) -> float:
        """That a land unit is among the winners, where aircraft would outlast them."""
        power = self.power(attackers, ATTACKER, False)
        if not (power.aircraft and spent):
            return 1
        ground = round(sum([r.points for r in power.ladder if self._atlas.domain[r.kind] != AIR]))
        losses = spent / power.hits
        if ground > 2 * losses + 3:
            return 1
        term = total = math.exp(-losses)
        for lost in range(1, ground):
            term *= losses / lost
            total += term
        return total

    def _register(self, abilities: Abilities) -> list[Host]:
        senses = senses_of(self._atlas, abilities)
        with self._lock:
            self._senses += [sense for sense in senses if sense not in self._senses]
            return [1 << _BITS * self._senses.index(sense) for sense in senses]

    def _power(self, host: Host, side: Role, at_sea: bool, against_aircraft: bool) -> Power:
        members: list[tuple[Sense, int, Host]] = []
        while host:
            place = ((host & -host).bit_length() - 1) // _BITS
            count = host >> _BITS * place & (1 << _BITS) - 1
            members.append((self._senses[place], count, 1 << _BITS * place))
            host -= count << _BITS * place
        rungs, guns = [], dict[tuple[frozenset[int], float], float]()
        aircraft = surface = ground = 0
        for sense, count, unit in members:
            for gun in sense.flak:
                guns[gun[:2]] = guns.get(gun[:2], 0) + gun.dice * count
            if not sense.fights or (against_aircraft and sense.hides_from_aircraft):
                continue
            hits = sense.hits.of(side, at_sea) if sense.hits_aircraft or not against_aircraft else 0
            for lift in sense.lifts:
                if lift.side is side:
                    receivers = sum(n for other, n, _ in members if other.kind in lift.receivers)
                    hits += lift.hits * min(lift.each, receivers / count)
            hits = max(0, hits)  # support may also weaken
            aircraft += unit * count if sense.domain == AIR else 0
            surface, ground = surface or sense.domain != AIR, ground or sense.domain == LAND
            if sense.hit_points > 1:
                rungs.append((False, 0.0, 0.0, sense.kind, count * (sense.hit_points - 1), 0))
            rungs.append((sense.is_lost_last, sense.cost, hits, sense.kind, count, unit))
        rungs.sort()
        might = firepower = value = 0.0
        for _, cost, hits, _, count, _ in reversed(rungs):
            might += count * (firepower + hits * (count + 1) / 2)
            firepower, value = firepower + count * hits, value + count * cost
        ladder = tuple([Rung(n, hits, cost, unit, kind) for _, cost, hits, kind, n, unit in rungs])
        flak = tuple(Flak(*gun, dice) for gun, dice in sorted(guns.items(), key=lambda g: g[0][1]))
        return Power(might, firepower, value, ladder, aircraft, bool(ground), not surface, flak)


def _points_lost(points: float, each: float, hits: float, spent: float) -> float:
    """Of one rung, when the side has this firepower before it and so much might to lose."""
    if spent >= points * (hits - each * (points - 1) / 2):
        return points if hits > 1e-9 else 0
    if not each:
        return spent / hits
    top = hits + each / 2
    return (top - math.sqrt(max(0, top * top - 2 * each * spent))) / each


def _cost_of(power: Power, spent: float) -> float:
    """What a side has lost when so much of its might is used up. It keeps part of its last unit."""
    total, hits = 0.0, power.hits
    spent = min(spent, 0.85 * power.might)
    for points, each, cost, _, _ in power.ladder:
        whole = points * (hits - each * (points - 1) / 2)
        if spent < whole:
            return total + cost * _points_lost(points, each, hits, spent)
        total, spent, hits = total + cost * points, spent - whole, hits - points * each
    return total


def _through_flak(attack: Power, guns: tuple[Flak, ...]) -> tuple[float, float]:
    """The share of the attacker's might that gets through, and the price of what does not."""
    share, lost = 1.0, 0.0
    for targets, chance, dice in guns:
        exposed = [rung for rung in attack.ladder if rung.kind in targets and rung.unit]
        if count := sum([rung.points for rung in exposed]):
            risk = chance * min(1, dice / count)
            firepower = sum([rung.points * rung.hits for rung in exposed]) / (attack.hits or 1)
            bodies = count / sum([rung.points for rung in attack.ladder])
            share *= (1 - risk * firepower) * (1 - risk * bodies)
            lost += risk * sum([rung.points * rung.cost for rung in exposed])
    return share, lost


_ASSESSORS = PerObject[None, Assessor](objects=4, size=1)


def assessor_of(atlas: Atlas) -> Assessor:
    return _ASSESSORS.get(atlas, None, lambda: Assessor(atlas))
