"""Raids that are expected to pay, and strikes from afar."""

from collections.abc import Iterator

import numpy as np

from toolkit.cache import PerObject
from toolkit.combat.results.raid_damage import RaidDamage
from toolkit.combat.roles import DEFENDER
from toolkit.game.atlas import AIR, spaces_in
from toolkit.game.fighting.encounter import Clash
from toolkit.game.fighting.raids import damage_dice, in_range, targets_in
from toolkit.game.orders import LaunchOrder, MoveOrder
from toolkit.game.position import OFF_MAP, Piece
from toolkit.players.attacks import Offensive
from toolkit.players.outlook import Outlook
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.combat import Mission
from toolkit.rules.state.unit_stats import value_of

_RAIDERS = PerObject[str, frozenset[int]](objects=512, size=16)
_MEANS = PerObject[object, tuple[float, float, float]](objects=4, size=4096)


def launches(outlook: Outlook) -> Iterator[LaunchOrder]:
    position, atlas = outlook.position, outlook.atlas
    for key, mission in _missions(outlook, "launched"):
        ready = {
            p.at: p
            for p in _raiders(outlook, key, outlook.own)
            if position.works(p) and not (p.aboard or p.done)
        }
        struck: list[Piece] = []
        for space, piece in ready.items():
            near = in_range(atlas, space, mission) & outlook.with_enemies
            targets = [
                t
                for n in spaces_in(near)
                for t in targets_in(position, n, mission)
                if t not in struck
            ]
            if targets and (mission.per_turn is None or len(struck) < mission.per_turn):
                struck.append(max(targets, key=lambda t: atlas.value[t.at] - t.damage))
                yield LaunchOrder(piece.number, key, struck[-1].number)


def raids(offensive: Offensive, least: float) -> list[MoveOrder]:
    """By aircraft that are still free, where one would gain this share of its price."""
    outlook, position, orders = offensive.outlook, offensive.position, []
    done = offensive.raid_damage
    for key, mission in _missions(outlook, "flown") if outlook.weights.thorough else ():
        idle = [p for p in offensive.reach if outlook.atlas.domain[p.kind] == AIR]
        for piece in _raiders(outlook, key, idle):
            spaces = offensive.flights.by_land(piece) & outlook.theirs & outlook.with_enemies
            targets = [
                t
                for n in spaces_in(spaces)
                if n not in offensive.attacks
                for t in targets_in(position, n, mission)
            ]
            gains = {t: _gain(outlook, key, piece, t, done.get(t, 0)) for t in targets}
            best = max(gains, key=lambda target: gains[target][0], default=None)
            if best and gains[best][0] > least * outlook.cost(piece):
                done[best] = done.get(best, 0) + gains[best][1]
                del offensive.reach[piece]
                path = offensive.ways.path(piece, best.at)
                orders.append(MoveOrder((piece.number,), path, mission=key, target=best.number))
    return orders


def raid_profits(outlook: Outlook, kinds: list[int]) -> dict[int, float]:
    """For aircraft on sale, what one more would gain in a raid on an enemy capital within reach."""
    position, atlas, found = outlook.position, outlook.atlas, dict[int, float]()
    capitals = atlas.seats & outlook.theirs & outlook.with_enemies
    offers = [Piece(OFF_MAP, kind, outlook.nation) for kind in kinds if atlas.domain[kind] == AIR]
    for key, mission in _missions(outlook, "flown"):
        owned = len(_raiders(outlook, key, outlook.own))
        for raider in _raiders(outlook, key, offers):
            for seat in spaces_in(capitals):
                bases = atlas.within(seat, outlook.sense(raider).move // 2, atlas.passable)
                for target in targets_in(position, seat, mission) if bases & outlook.ours else ():
                    done = owned * _gain(outlook, key, raider, target, 0)[1]
                    profit = _gain(outlook, key, raider, target, done)[0]
                    found[raider.kind] = max(found.get(raider.kind, 0), profit)
    return found


def _missions(outlook: Outlook, how: str) -> list[tuple[str, Mission]]:
    missions = outlook.atlas.game.missions.items()
    return [
        (key, mission) for key, mission in missions if mission.on_map == how and mission.resource
    ]


def _raiders(outlook: Outlook, key: str, pieces: list[Piece]) -> list[Piece]:
    position, nation = outlook.position, outlook.nation
    mission, kinds = outlook.atlas.game.missions[key], range(len(outlook.atlas.kind_ids))
    armed = _RAIDERS.get(
        position.abilities[nation],
        key,
        lambda: frozenset(kind for kind in kinds if damage_dice(position, nation, kind, mission)),
    )
    return [piece for piece in pieces if piece.kind in armed and piece.owner == nation]


def _gain(
    outlook: Outlook, key: str, raider: Piece, target: Piece, done: float
) -> tuple[float, float]:
    """What one more raider is expected to gain, and its damage."""
    position, game = outlook.position, outlook.atlas.game
    mission = game.missions[key]
    guards = {
        p.kind: p
        for p in position.enemies(target.at, outlook.nation)
        if not position.traits(p).produces
    }
    sides = [raider], [target, *(guards[kind] for kind in sorted(guards) if kind != target.kind)]

    def means() -> tuple[float, float, float]:
        clash = Clash(position, target.at, sides, None, mission=key)
        raid = RaidDamage(clash.setup, mission)
        chances = raid.damage(clash.battle.ending())
        hits = clash.setup.expected_hits(DEFENDER, clash.setup.start)
        return min(1, hits), float(chances @ np.arange(len(chances))), raid.cap or np.inf

    abilities = position.abilities
    situation = (
        key,
        target.at,
        abilities[raider.owner].owner,
        raider.kind,
        *((abilities[p.owner].owner, p.kind) for p in sides[1]),
    )
    shot_down, damage, cap = _MEANS.get(outlook.atlas, situation, means)
    resource = mission.resource or ""
    price = value_of(game, {resource: mean(mission.price, abilities[target.owner].facts)})
    if mission.marks:
        room = cap - target.damage
    elif target.owner == outlook.atlas.nobody:
        room = 0
    else:
        room = min(cap, position.cash[target.owner][resource])
    harm = (1 - shot_down) * max(0, min(damage, 0.8 * (room - done)))
    # Damage that stays is repaired only as far as the factory is needed.
    return harm * price * (0.8 if mission.marks else 1) - shot_down * outlook.cost(raider), harm
