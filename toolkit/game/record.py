"""One battle or raid of a game as plain data, and its set-up for the battle engines."""

from collections.abc import Hashable
from typing import NamedTuple

from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.setup.forces import gathered_forces
from toolkit.combat.setup.troops import Owner, Troop
from toolkit.game.orders import BattleOrders
from toolkit.rules import Ruleset
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.combat import Battle, Encounter, Raid, Side

_SETUPS = PerRuleset[Hashable, BattleSetup](2048, reads_questions=False)
_UNORDERED, _BATTLE, _RAID = Side(), Battle(), Raid(mission="")


class Contingent(NamedTuple):
    troop: Troop
    units: int
    hits: int


class BattleRecord(NamedTuple):
    """All that decides the odds of one battle or raid, in terms that all variants share."""

    sides: tuple[tuple[Contingent, ...], tuple[Contingent, ...]]
    leaders: tuple[Owner, Owner]
    orders: tuple[BattleOrders, BattleOrders]
    domain: str
    tags: tuple[str, ...]
    counters: tuple[tuple[str, float], ...]
    mission: str | None = None
    steps: tuple[str, ...] | None = None
    """Those fought once, in place of a battle's or a mission's own."""
    room: int | None = None
    """Of a raid whose damage stays: what its target could still take."""


def set_up(rules: Ruleset, record: BattleRecord) -> BattleSetup:
    return _SETUPS.get(rules, record, lambda: set_up_once(rules, record))


def set_up_once(rules: Ruleset, record: BattleRecord) -> BattleSetup:
    """It is not kept."""
    kinds = list(game_of(rules).units)
    attacker, defender = (
        _UNORDERED.model_copy(
            update={
                "nation": leader.nation,
                "has": leader.has,
                "submerge": orders.submerge,
                "keep_land": orders.keep_land,
                "loss_order": tuple(kinds[kind] for kind in orders.loss_order),
            }
        )
        for leader, orders in zip(record.leaders, record.orders, strict=True)
    )
    blank: Encounter = _BATTLE if record.mission is None else _RAID
    terms = {"attacker": attacker, "defender": defender, "counters": dict(record.counters)}
    terms |= {"tags": record.tags} | ({"mission": record.mission} if record.mission else {})
    troops = [{troop: units for troop, units, _ in side} for side in record.sides]
    forces = gathered_forces(
        rules, blank.model_copy(update=terms), troops, record.leaders, record.domain
    )
    forces.hits = [[contingent.hits for contingent in side] for side in record.sides]
    return BattleSetup(rules, forces.question, forces=forces, steps=record.steps)
