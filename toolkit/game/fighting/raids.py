"""Raids on the map: flown, launched from afar, or by blockade; and fire at passing aircraft."""

from random import Random

from toolkit.combat.results.raid_damage import RaidDamage
from toolkit.combat.roles import ATTACKER, BOTH
from toolkit.game.atlas import AIR, LAND, Atlas, Spaces, spaces_in
from toolkit.game.books import state_of
from toolkit.game.fighting.encounter import Clash
from toolkit.game.luck import Luck, Purpose
from toolkit.game.orders import LaunchOrder, MoveOrder, TurnPhase
from toolkit.game.position import AT_WAR, OFF_MAP, MapPosition, Piece
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.combat import Mission
from toolkit.rules.state.unit_stats import profile


def targets_in(position: MapPosition, space: int, mission: Mission) -> list[Piece]:
    enemies = position.enemies(space, position.nation)
    if not mission.targets:
        return [piece for piece in enemies if position.traits(piece).produces]
    kinds = position.atlas.kinds(mission.targets)
    return [piece for piece in enemies if piece.kind in kinds]


def damage_dice(position: MapPosition, owner: int, kind: int, mission: Mission) -> float:
    """Those of one unit, wherever it strikes."""
    abilities = position.abilities[owner]
    unit = profile(position.atlas.kind_ids[kind], abilities.facts, abilities.stat_changes)
    return unit.stats[mission.dice]


def in_range(atlas: Atlas, space: int, mission: Mission) -> Spaces:
    """Of a strike that is launched from a space."""
    steps = len(atlas.places) if mission.range is None else int(mission.range)
    return atlas.within(space, steps, atlas.passable)


def raid_target(position: MapPosition, order: MoveOrder, raiders: list[Piece]) -> Piece:
    space = order.path[-1]
    mission = _mission(position, order.mission, "flown")
    if any(position.atlas.domain[piece.kind] != AIR for piece in raiders):
        raise position.refusal("only aircraft fly a raid.", space)
    for piece in targets_in(position, space, mission):
        if order.target in (None, piece.number):
            return piece
    raise position.refusal("there is no such target for a raid.", space)


def fly_raids(position: MapPosition, luck: Luck) -> None:
    raids: dict[tuple[str, Piece], list[Piece]] = {}
    for piece in position.turn.active:
        if piece.raid and piece.number in position.pieces and piece.at == piece.raid[1].at:
            raids.setdefault(piece.raid, []).append(piece)
    for (mission, target), raiders in raids.items():
        if position.stances[position.nation][target.owner] == AT_WAR:
            _strike(position, mission, raiders, target, luck)


def launch(position: MapPosition, order: LaunchOrder, luck: Luck) -> None:
    atlas, turn = position.atlas, position.turn
    mission = _mission(position, order.mission, "launched")
    piece, target = position.lookup([order.piece, order.target])
    name = atlas.kind_name(piece.kind)
    is_own = piece.owner in turn.movers and piece.at != OFF_MAP
    is_ready = is_own and position.works(piece) and not (piece.aboard or piece.done)
    if not (is_ready and damage_dice(position, piece.owner, piece.kind, mission)):
        raise position.refusal(f"this {name} cannot launch such a strike.")
    if target.at == OFF_MAP or target not in targets_in(position, target.at, mission):
        raise position.refusal("there is no such target for a strike.")
    if not in_range(atlas, piece.at, mission) >> target.at & 1:
        raise position.refusal(f"it is out of range of this {name}.", target.at)
    earlier = [(space, struck) for key, space, struck in turn.launches if key == order.mission]
    if any(space == piece.at or struck is target for space, struck in earlier):
        reason = "a territory launches one strike a turn, and a target takes one."
        raise position.refusal(reason, piece.at)
    if mission.per_turn is not None and len(earlier) >= mission.per_turn:
        raise position.refusal(f"only {mission.per_turn} may be launched in a turn.", piece.at)
    turn.launches.append((order.mission, piece.at, target))
    _strike(position, order.mission, [piece], target, luck)


def blockade(position: MapPosition, luck: Luck) -> None:
    """Enemy units in convoy zones take from the income that a nation has just collected."""
    atlas, victim = position.atlas, position.nation
    for key, mission in position.game.missions.items():
        if mission.on_map != "blockade" or atlas.nation_ids[victim] in mission.spares:
            continue
        pays = {
            space: atlas.value[space] for space in spaces_in(position.held[victim] & atlas.land)
        }
        for zone in (zone for zone, place in enumerate(atlas.places) if place.convoy):
            coast = [space for space in atlas.neighbours[zone] if pays.get(space)]
            if not coast or not (raiders := position.enemies(zone, victim)):
                continue
            dice, value = luck.dice(position, Purpose.RAID, zone), sum(pays[n] for n in coast)
            clash = Clash(position, zone, (raiders, []), dice, mission=key, value=value)
            lost = min(value, _damage(clash, mission, dice)[0])
            _bill(position, victim, mission, lost, "convoy raids")
            for space in coast:  # a territory beside two zones loses its income only once
                pays[space], lost = max(0, pays[space] - lost), max(0, lost - pays[space])


def overflight(position: MapPosition, aircraft: list[Piece], space: int, luck: Luck) -> None:
    guns = [
        p for p in position.enemies(space, position.nation) if position.traits(p).domain == LAND
    ]
    if guns:
        dice = luck.dice(position, Purpose.OVERFLIGHT, space)
        clash = Clash(
            position, space, (aircraft, guns), dice, steps=position.game.turn.overflight_steps
        )
        clash.battle.fight()
        clash.take_losses(ATTACKER, "flak")


def _mission(position: MapPosition, key: str | None, how: str) -> Mission:
    mission = position.game.missions.get(key or "")
    if mission is None or mission.on_map != how:
        name = label(position.game, "missions", key or "")
        raise position.refusal(f"{name!r} is no kind of raid that is {how}.")
    if position.phase is not TurnPhase.COMBAT_MOVE:
        raise position.refusal("raids are ordered with the combat moves.")
    return mission


def _strike(
    position: MapPosition, key: str, raiders: list[Piece], target: Piece, luck: Luck
) -> None:
    mission, space = position.game.missions[key], target.at
    others = targets_in(position, space, mission)
    guards = [p for p in position.enemies(space, position.nation) if p not in others]
    dice = luck.dice(position, Purpose.RAID, space)
    clash = Clash(
        position, space, (raiders, [target, *(guards if mission.steps else ())]), dice, mission=key
    )
    damage, cap = _damage(clash, mission, dice)
    for side in BOTH:
        clash.take_losses(side, "raid")
    for piece in raiders:
        piece.has_fought = True
    room = max(0, cap - target.damage) if cap and mission.marks else None
    position.fought.append(clash.record._replace(room=room))
    if mission.marks:
        target.damage += damage if room is None else min(damage, room)
    else:
        _bill(position, target.owner, mission, damage, "raids")


def _damage(clash: Clash, mission: Mission, dice: Random) -> tuple[int, int | None]:
    """What is rolled, and the most that the target can take."""
    clash.battle.fight()
    raid = RaidDamage(clash.setup, mission)
    chances = raid.damage(clash.battle.ending())
    return dice.choices(range(len(chances)), chances.tolist())[0], raid.cap


def _bill(position: MapPosition, victim: int, mission: Mission, damage: float, cause: str) -> None:
    if mission.resource and victim != position.atlas.nobody:
        price = mean(mission.price, state_of(position, victim, "battles").facts())
        position.pay(victim, mission.resource, -damage * price, cause)
