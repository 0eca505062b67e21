"""What a result says of its contests, and of hits that may be wasted."""

from collections.abc import Iterator
from itertools import combinations

from toolkit.combat.fire.shots import aims
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.rules.describe.labels import label, named
from toolkit.rules.describe.steps import opposed_in_words, results_table_in_words
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.shots import ChangeDice, Pool, Strike
from toolkit.text.numbers import number, plural, signed
from toolkit.text.words import provided


def contest_in_words(setup: BattleSetup, step: str) -> Iterator[str]:
    rules = setup.game.combat.steps[step]
    if rules.opposed:
        yield opposed_in_words(rules.opposed)
    if rules.table:
        attack, defence = _strengths(setup, step)
        shift, roll = setup.shifts(step, setup.start)
        shifted = provided(shift, f", after a shift of {signed(shift)}")
        modified = provided(roll, f", with {signed(roll)} on the roll")
        column = rules.table.column(attack, defence, shift)
        yield (
            f"At first, a strength of {number(attack)} against {number(defence)} "
            f"takes the column {column}{shifted}{modified}."
        )
        yield from results_table_in_words(setup.game, rules.table)


def dice_warnings(setup: BattleSetup) -> Iterator[str]:
    for step in (*setup.opening, *setup.every_round):
        if step in setup.fire_rules.contests:
            yield from _beyond_the_table(setup, step)
            yield from _idle_in_contest(setup, step)
    yield from _crossed_aims(setup)


def _strengths(setup: BattleSetup, step: str) -> list[float]:
    firing = (setup.shots_by_step(side, setup.start)[step] for side in BOTH)
    return [
        float(sum(units[0] * weapon.dice.number * weapon.dice.value for _, weapon, units in own))
        for own in firing
    ]


def _beyond_the_table(setup: BattleSetup, step: str) -> Iterator[str]:
    if table := setup.game.combat.steps[step].table:
        strengths, lowest = _strengths(setup, step), table.columns[0]
        if table.odds(*strengths) + 1e-9 < table.threshold(lowest):
            yield (
                f"A strength of {number(strengths[ATTACKER])} against "
                f"{number(strengths[DEFENDER])} is below the table, and counts as {lowest}."
            )


def _idle_in_contest(setup: BattleSetup, step: str) -> Iterator[str]:
    game, rules = setup.game, setup.fire_rules
    where = f"in “{named(game, 'step', step)}”, where dice do not score their own hits"
    if setup.forces.low_luck:
        yield f"Low luck does not apply {where}."
    idle = [
        label(game, *active.path[:2])
        for side in BOTH
        for squad in rules.firepower(side, setup.start).squads
        for weapon in squad.weapons
        for active in rules.effects
        if weapon.step == step
        and active.on == side
        and squad.troop in active.troops
        and isinstance(active.effect, ChangeDice | Pool | Strike)
        and active.effect.concerns(weapon.stat, weapon.is_main)
        and _needs_own_hits(active.effect)
    ]
    for name in dict.fromkeys(idle):
        yield f"{name}: rerolls, best dice, doubled hits and moved shots do not apply {where}."


def _needs_own_hits(effect: BaseEffect) -> bool:
    if isinstance(effect, ChangeDice):
        return bool(effect.reroll or effect.keep == "best" or effect.uses_up)
    return bool(effect.rerolls or effect.doubles) if isinstance(effect, Pool) else True


def _crossed_aims(setup: BattleSetup) -> Iterator[str]:
    """Two kinds of restricted hit are always placed so that most count. More go in turn."""
    for side in BOTH:
        enemy = setup.armies[side.enemy]
        for step, firing in setup.shots_by_step(side, setup.start).items():
            in_turn = sorted(firing, key=lambda shot: shot.weapon.rank)
            reach = (aim.targets for shot in in_turn for aim in aims(shot.weapon, enemy))
            kinds = [targets for targets in dict.fromkeys(reach) if targets != enemy.hittable]
            cross = any(a & b and not a <= b for a, b in combinations(kinds, 2))
            if len(kinds) > 2 and cross and step not in setup.fire_rules.contests:
                yield (
                    f"In “{named(setup.game, 'step', step)}” the {side.word} has "
                    f"{plural(len(kinds), 'kind')} of restricted hit. They follow the order of "
                    "loss in turn, which may waste some that a player would have to place."
                )
