"""The enemy's answer: an attack on whatever has just won the battle."""

from collections import Counter
from typing import Any

from toolkit.combat.array_types import Ints
from toolkit.combat.roles import ATTACKER
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.setup.carrying import Carrying
from toolkit.combat.setup.troops import WITHDRAWN
from toolkit.rules.model.combat import Battle, Reserve, Side


def counter_attack_on(setup: BattleSetup, question: Battle, garrison: Side) -> Battle:
    """The same place and circumstances, without the landing."""
    tags = tuple(tag for tag in question.tags if tag != setup.game.combat.landing_tag)
    sides = {"attacker": question.counter_attack, "defender": garrison}
    return question.model_copy(update=sides | {"tags": tags, "waves": {}, "counter_attack": None})


def garrison_of(setup: BattleSetup, state: Ints) -> Side:
    """The attackers that stay where they won: all but the aircraft that have no deck there."""
    army, force = setup.armies[ATTACKER], setup.forces.given[ATTACKER]
    staying, cargo = Counter(army.survivors_in(state)), dict[str, int]()
    if setup.forces.domain == "sea":
        carrying = setup.carrying[ATTACKER] or Carrying(setup.forces, ATTACKER, army)
        staying -= Counter(carrying.without_a_deck(state))
        cargo = carrying.cargo_left(state)
    units, damaged = Counter[str](), dict[str, tuple[int, ...]]()
    allies: dict[tuple[Any, Any], Counter[str]] = {}
    for cell, place, points in staying.elements():
        troop, fate = army.troops[place], [None, *army.fates][cell // len(army.stacks)]
        flies_home = setup.forces.domain == "land" and place not in army.on_land
        if flies_home or troop.offshore or fate == WITHDRAWN:
            continue
        if troop.owner != setup.forces.leader(ATTACKER):
            allies.setdefault(troop.owner[:2], Counter())[troop.unit] += 1
            continue
        units[troop.unit] += 1
        if hits := army.hit_points[place] - points:
            damaged[troop.unit] = (*damaged.get(troop.unit, ()), hits)
    return Side(
        units=dict(units),
        nation=force.nation,
        has=force.has,
        loss_order=force.loss_order,
        damaged=dict(damaged),
        cargo=cargo,
        land_near=force.land_near,
        reserves={
            str(number): Reserve(units=dict(counts), distance=0, nation=nation, has=has)
            for number, ((nation, has), counts) in enumerate(allies.items())
        },
    )
