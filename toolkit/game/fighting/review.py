"""A battle with one of each kind of unit on both sides, from which to ask what each can do."""

from toolkit.cache import PerObject
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.moment import Moment, Presence
from toolkit.combat.roles import ATTACKER
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.setup.troops import OFFSHORE, Troop
from toolkit.game.abilities import Abilities
from toolkit.game.atlas import AIR, SEA, Atlas
from toolkit.game.orders import BattleOrders
from toolkit.game.record import BattleRecord, Contingent, set_up_once

_BOMBARDMENTS = PerObject[None, dict[int, float]](objects=256, size=1)


def review(
    atlas: Atlas, abilities: Abilities, domain: str, is_landing: bool = False
) -> BattleSetup:
    owner, units = abilities.owner, list(zip(atlas.kind_ids, atlas.domain, strict=True))
    troops = [Troop(unit, owner) for unit, own in units if own in (domain, AIR)]
    ships = [Troop(unit, owner, (OFFSHORE,)) for unit, own in units if own == SEA and is_landing]
    attackers, defenders = (
        tuple(Contingent(t, 1, 0) for t in side) for side in (troops + ships, troops)
    )
    tag = atlas.game.combat.landing_tag
    tags = (tag,) if tag and is_landing else ()
    # Any order of loss will do, and the default one is slow to find among so many kinds.
    order = BattleOrders(loss_order=tuple(atlas.kind[troop.unit] for troop in troops))
    orders = order, order
    return set_up_once(
        atlas.rules, BattleRecord((attackers, defenders), (owner, owner), orders, domain, tags, ())
    )


def moment_of(
    setup: BattleSetup, present: tuple[list[int], list[int]], battle_round: int = 1
) -> Moment:
    """That at which only these troops are there, one unit of each."""
    attackers, defenders = (
        Presence(tuple(int(t in there) for t in range(len(army.troops))), (0,) * len(army.troops))
        for army, there in zip(setup.armies, present, strict=True)
    )
    return Moment((attackers, defenders), battle_round, setup.start.options)


def bombardments(atlas: Atlas, abilities: Abilities) -> dict[int, float]:
    """The kinds of ship that fire at a shore, each with its expected hits."""

    def ask() -> dict[int, float]:
        setup, found = review(atlas, abilities, "land", is_landing=True), dict[int, float]()
        troops = setup.armies[ATTACKER].troops
        for squad in setup.fire_rules.firepower(ATTACKER, setup.start).squads:
            hits = sum(roll_of(weapon.dice).mean for weapon in squad.weapons)
            if troops[squad.troop].offshore and hits and not squad.damaged:
                found[atlas.kind[troops[squad.troop].unit]] = hits
        return found

    return _BOMBARDMENTS.get(abilities, None, ask)
