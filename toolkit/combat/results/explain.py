"""A battle or raid in words: its steps, its orders of loss, and the rules and guesses behind it."""

import math
from collections.abc import Iterator
from itertools import groupby

from toolkit.combat.results.dice_notes import contest_in_words, dice_warnings
from toolkit.combat.roles import ATTACKER, BOTH, DEFENDER, Role
from toolkit.combat.setup.battle_setup import BattleSetup
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import AIRDROPPED, OFFSHORE, Troop, owner_facts
from toolkit.rules import assumptions
from toolkit.rules.addresses import Path
from toolkit.rules.describe.entries import describe_active
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.internal import PerRuleset
from toolkit.rules.model.combat import Battle, Raid
from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.game import Game
from toolkit.rules.references import all_effects
from toolkit.rules.state.active_effects import Active
from toolkit.text.notes import Note
from toolkit.text.numbers import exact, number, percent, plural, significant

_Firers = dict[str, list[tuple[tuple[str, ...], str | None]]]
"""For each stat that is meant to be rolled for: the selectors of those who may, with `self`."""

_FIRERS = PerRuleset[None, _Firers](1, reads_questions=False)

_LOW_LUCK = (
    "Low luck: in each step, a side's dice whose hits can go to the same units form one pool. It "
    "scores its expected hits rounded down, and one more with the chance of the rest. Shots at "
    "single targets form one pool for each owner; aimed ones fall evenly on its kinds of unit."
)


def sections(setup: BattleSetup, method: str, error_bound: float) -> dict[str, list[str]]:
    game, effects = setup.game, list(_effects(setup))
    read: list[Path] = [("combat",), *(path for _, path, _ in effects)]
    read += [branch for _, _, effect in effects for branch in reads(effect).paths]
    for army in setup.armies:
        for troop in army.troops:
            read += [
                ("units", troop.unit),
                ("nations", troop.owner.nation or "", "units", troop.unit),
            ]
    if isinstance(setup.question, Raid):
        mission = setup.question.mission
        read += [("missions", mission), *reads(game.missions[mission]).paths]
    return {
        "Method": [_method(method, error_bound), *_setting(setup)],
        "Steps, with both sides firing at once in each": list(_steps(setup)),
        "Order of loss": [
            f"{side.word.capitalize()}: {_order(game, setup.armies[side])}" for side in BOTH
        ],
        "Reserves": [
            f"{side.word.capitalize()}, {note}"
            for side, reserves in setup.forces.reserves.items()
            for note in reserves.notes
        ],
        "Choices": [
            f"The {side.word} takes {', '.join(sorted(options))}."
            for side, options in zip(BOTH, setup.start.options, strict=True)
            if options
        ],
        "Rules that applied": _rules(game, effects),
        "Assumed values": list(assumptions.assumptions(game, read)),
        "Not applied": list(warnings(setup, method, error_bound)),
    }


def warnings(setup: BattleSetup, method: str, error_bound: float) -> tuple[Note, ...]:
    """What must stand beside the numbers."""
    troops = [troop for army in setup.armies for troop in army.troops]
    found = list(_caveats(setup, "battles" if setup.every_round else "raids", troops))
    for army, force in zip(setup.armies, setup.forces.given, strict=True):
        unordered = [
            army.troops[place]
            for place in army.hittable
            if army.troops[place].unit not in force.loss_order
        ]
        if setup.every_round and len({troop.unit for troop in unordered}) > 1:
            found += (one for one in _caveats(setup, "loss_order", unordered) if one not in found)
    if method != "exact":
        found.append(Note(_method(method, error_bound)))
        if setup.undo is not None:
            found.append(Note("Not applied in a simulation: taking back a round.", "omission"))
    found += map(Note, (*_idle_ships(setup), *_unused_stats(setup), *_idle_orders(setup)))
    found += map(Note, _safe_drops(setup))
    found += map(Note, dice_warnings(setup))
    return tuple(found)


def _caveats(setup: BattleSetup, kind: str, troops: list[Troop]) -> tuple[Note, ...]:
    owners = {troop.owner for troop in troops}
    return assumptions.caveats(
        setup.game,
        kind,
        units={troop.unit for troop in troops},
        nations={owner.nation for owner in owners},
        techs={name for owner in owners for name in owner_facts(setup.forces.rules, owner).held},
    )


def _idle_ships(setup: BattleSetup) -> list[str]:
    armed = {
        squad.troop
        for squad in setup.fire_rules.firepower(ATTACKER, setup.start).squads
        if any(weapon.dice.value for weapon in squad.weapons)
    }
    game = setup.game
    return [
        f"{label(game, 'units', troop.unit)} cannot bombard under these rules, and does nothing."
        for index, troop in enumerate(setup.armies[ATTACKER].troops)
        if troop.offshore and index not in armed
    ]


def _safe_drops(setup: BattleSetup) -> Iterator[str]:
    army = setup.armies[ATTACKER]
    dropped = {place for place, troop in enumerate(army.troops) if AIRDROPPED in troop.marks}
    squads = setup.fire_rules.firepower(DEFENDER, setup.start).squads if dropped else ()
    aims = [
        weapon.aim.targets for squad in squads for weapon in squad.weapons if not weapon.is_main
    ]
    if any(not targets.isdisjoint(army.in_air) and targets.isdisjoint(dropped) for targets in aims):
        yield "Units that arrive by air are not lost here with an aircraft that is shot down."


def _idle_orders(setup: BattleSetup) -> Iterator[str]:
    for side, force in zip(BOTH, setup.forces.given, strict=True):
        for option in force.options:
            if option not in setup.start.options[side]:
                yield f"No rule offers the {side.word} the option {option!r} here."
        if force.retreat_air_risk is not None and not setup.armies[side].in_air:
            yield f"The {side.word} has no aircraft to retreat for."
        removals = setup.fire_rules.of(combat.Remove, side)
        if force.submerge and not any(active.effect.optional for active in removals):
            yield f"None of the {side.word}'s units can submerge."


def _unused_stats(setup: BattleSetup) -> list[str]:
    """A firing stat does nothing by itself, which surprises whoever has just typed it in."""
    game = setup.game
    firers = _FIRERS.get(setup.forces.rules, None, lambda: _firers(game))
    found = [
        f"{label(game, 'units', troop.unit)} has {label(game, 'stats', stat).lower()} "
        f"{exact(value)}, but no `fire` effect lets it roll for that."
        for army, profiles in zip(setup.armies, setup.fire_rules.printed, strict=True)
        for troop, profile in zip(army.troops, profiles, strict=True)
        for stat, value in profile.stats.items()
        if stat in firers
        and value not in (0, game.stats[stat].default)
        and not any(
            selects(game, units, troop.unit, this, [OFFSHORE]) for units, this in firers[stat]
        )
    ]
    return list(dict.fromkeys(found))


def _firers(game: Game) -> _Firers:
    firers: _Firers = {key: [] for key, stat in game.stats.items() if stat.main}
    for (section, holder, *_), effect in all_effects(game):
        if isinstance(effect, combat.Fire):
            for stat in game.stats.keys() & {effect.value, effect.double}:
                this = holder if section == "units" else None
                firers.setdefault(stat, []).append((effect.units, this))
    for mission in game.missions.values():
        firers.pop(mission.dice, None)
    return firers


def _method(method: str, error_bound: float) -> str:
    if method == "exact":
        bound = 10.0 ** math.ceil(math.log10(error_bound))  # rounded up, so that it stays a bound
        return f"Exact: every roll is counted. No chance is off by more than {exact(bound)}."
    return (
        "Simulated with seeded dice, not exact: with 95% confidence, each chance is within "
        f"{significant(100 * error_bound, 2)} points."
    )


def _setting(setup: BattleSetup) -> Iterator[str]:
    game, forces = setup.game, setup.forces
    if forces.low_luck:
        yield _LOW_LUCK
    if setup.every_round:
        place = "at sea" if forces.domain == "sea" else "on land"
        if setup.rounds:
            yield f"Fought {place}, for at most {plural(setup.rounds, 'round')}."
        else:
            yield f"Fought {place}, to the end or a retreat."
    if forces.tags:
        yield f"Tags: {', '.join(sorted(forces.tags))}."
    for name, value in forces.counters.items():
        yield f"{label(game, 'counters', name)}: {exact(max(value, game.counters[name].least))}."
    for side, force in zip(BOTH, forces.given, strict=True):
        retreats = f"The {side.word} retreats"
        if force.retreat_after is not None:
            yield f"{retreats} after round {force.retreat_after}, or as soon as it may."
        if force.retreat_at is not None:
            yield f"{retreats} with {plural(force.retreat_at, 'unit')} or fewer."
        if force.retreat_when_losing:
            yield (
                f"{retreats} when that has the better expected value: enemy loss less "
                f"own loss, with {exact(setup.territory_value)} for the territory."
            )
        if force.retreat_below is not None:
            yield f"{retreats} when its chance to win is below {percent(force.retreat_below)}."
        if force.retreat_air_risk is not None:
            risk = percent(force.retreat_air_risk)
            yield f"{retreats} when the chance to lose an aircraft next round is above {risk}."
        if any(force.cargo.values()):
            yield f"The {side.word}'s cargo fills the ships lost last, and sinks with them."
        if not force.land_near:
            yield f"The {side.word} has no land near: carrier aircraft that find no deck are lost."
    if setup.retreats.withdrawal(ATTACKER, 1):
        troops = setup.armies[ATTACKER].troops
        names = dict.fromkeys(label(game, "units", troops[t].unit) for t in sorted(setup.leavers))
        yield f"In a landing only these may leave, and the rest fight on: {', '.join(names)}."
    if isinstance(setup.question, Battle) and setup.question.waves:
        attack = plural(len(setup.question.waves), "more wave attacks", "more waves attack")
        yield (
            f"Up to {attack} what is left, until the territory is taken. "
            "Damage lasts from wave to wave. The lists below are those of the first wave."
        )
    if isinstance(setup.question, Battle) and setup.question.counter_attack is not None:
        yield (
            "A counter-attack follows a victory, once aircraft without a deck have flown home. "
            "The losses and the swing count both battles; the chances to win, only the first."
        )


def _steps(setup: BattleSetup) -> Iterator[str]:
    for steps, timing in ((setup.opening, "once"), (setup.every_round, "every round")):
        for step in steps:
            if step in setup.fire_rules.steps_used:
                name = f"{setup.game.combat.steps[step].name or step} ({timing})"
                terms = " ".join(contest_in_words(setup, step))
                yield f"{name}. {terms}" if terms else name


def _order(game: Game, army: Army) -> str:
    lost: list[str] = []
    safe: list[str] = []
    for stack, alike in groupby(army.stacks):
        troop = army.troops[stack.troop]
        notes = list(troop.marks)
        if stack.wounded:
            notes.append("damaged")
        if troop.owner.nation and len({each.owner.nation for each in army.troops}) > 1:
            notes.append(label(game, "nations", troop.owner.nation))
        words = f"{number(sum(one.units for one in alike))} {label(game, 'units', troop.unit)}"
        words += f" ({', '.join(notes)})" if notes else ""
        (lost if stack.troop in army.hittable else safe).append(words)
    order = f"{', '.join(lost) or 'nothing'}."
    if any(army.hit_points[troop] > 1 for troop in army.hittable):
        lead = "each finished before the next:" if army.focused else "spare hit points, then"
        order = f"{lead} {order}"
    return f"{order} Never hit: {', '.join(safe)}." if safe else order


def _effects(setup: BattleSetup) -> Iterator[tuple[Role, Path, BaseEffect]]:
    steps = {*setup.opening, *setup.every_round}
    for active in setup.fire_rules.effects:
        effect, force = active.effect, setup.forces.given[active.side]
        idle = (
            getattr(effect, "step", None) not in (None, *steps)
            or effect.when.option not in (None, *setup.start.options[active.side])
            or (isinstance(effect, combat.Retreat) and not force.wants_retreat)
            or (isinstance(effect, combat.Remove) and effect.optional and not force.submerge)
        )
        if not idle:
            yield active.side, active.path, effect
    for side in BOTH:
        for change in setup.fire_rules.prices[side].changes:
            yield side, *change
    for side, adjustment in setup.forces.adjustments:
        yield side, *adjustment
    for side, reserves in setup.forces.reserves.items():
        for path, effect in reserves.effects:
            yield side, path, effect


def _rules(game: Game, effects: list[tuple[Role, Path, BaseEffect]]) -> list[str]:
    holders: dict[str, dict[str, None]] = {}
    for side, path, effect in effects:
        holders.setdefault(describe_active(game, Active(path, effect)), {})[side.word] = None
    return [f"{line} ({' and '.join(sides)})" for line, sides in holders.items()]
