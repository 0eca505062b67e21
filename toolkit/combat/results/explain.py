"""A battle or raid in words: its steps, its orders of loss, and the rules and guesses behind it."""

from collections.abc import Iterator

from toolkit.combat.setup.battle_setup import BOTH, Scene
from toolkit.combat.setup.order_of_loss import Army
from toolkit.combat.setup.troops import ATTACKER, OFFSHORE, SIDES, owner_facts, remembered
from toolkit.rules import assumptions
from toolkit.rules.describe.entries import describe_effect
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.game import Game
from toolkit.rules.references import all_effects

Path = tuple[str, ...]

_LOW_LUCK = (
    "Low luck: in each step, a side's dice whose hits can go to the same units form one pool. It "
    "scores its expected hits rounded down, and one more with the chance of the rest. Shots at "
    "single targets form one pool for each owner, who picks the losses."
)


def sections(scene: Scene, method: str, error_bound: float) -> dict[str, list[str]]:
    game, effects = scene.game, list(_effects(scene))
    read: list[Path] = [("combat",), *(path for _, path, _ in effects)]
    read += [branch for _, _, effect in effects for branch in reads(effect).paths]
    for army in scene.armies:
        for troop in army.troops:
            read += [
                ("units", troop.unit),
                ("nations", troop.owner.nation or "", "units", troop.unit),
            ]
    if mission := getattr(scene.question, "mission", None):
        read += [("missions", mission), *reads(game.missions[mission]).paths]
    return {
        "Method": [
            _method(method, error_bound),
            *[_LOW_LUCK] * scene.muster.low_luck,
            *_setting(scene),
        ],
        "Steps, with both sides firing at once in each": list(_steps(scene)),
        "Order of loss": [
            f"{side.capitalize()}: {_order(game, army)}"
            for side, army in zip(SIDES, scene.armies, strict=True)
        ],
        "Reserves": [
            f"{side.capitalize()}, {note}"
            for side, arrivals in zip(SIDES, scene.muster.arrivals, strict=False)
            for note in arrivals.notes
        ],
        "Choices": [
            f"The {SIDES[side]} takes {', '.join(sorted(options))}."
            for side, options in enumerate(scene.start.options)
            if options
        ],
        "Rules that applied": _rules(game, effects),
        "Assumed values": list(assumptions.assumptions(game, read)),
        "Not applied": list(warnings(scene, method, error_bound)),
    }


def warnings(scene: Scene, method: str, error_bound: float) -> tuple[str, ...]:
    """What must stand beside the numbers."""
    game, rules = scene.game, scene.muster.rules
    troops = [troop for army in scene.armies for troop in army.troops]
    owners = {troop.owner for troop in troops}
    found = list[str](
        assumptions.caveats(
            game,
            "battles" if scene.every_round else "raids",
            units={troop.unit for troop in troops},
            nations={owner.nation for owner in owners},
            techs={name for owner in owners for name in owner_facts(rules, owner).held},
        )
    )
    if method != "exact":
        found.append(_method(method, error_bound))
        found += ["Not applied in a simulation: taking back a round."] * (scene.undo is not None)
    armed = {
        s.troop
        for s in scene.doctrine.arsenal(ATTACKER, scene.start).squads
        if any(w.dice.value for w in s.weapons)
    }
    found += [
        f"{label(game, 'units', troop.unit)} cannot bombard under these rules, and does nothing."
        for index, troop in enumerate(scene.armies[ATTACKER].troops)
        if troop.offshore and index not in armed
    ]
    found += _unused_stats(scene)
    for side, force in enumerate(scene.forces):
        found += [
            f"No rule offers the {SIDES[side]} the option {option!r} here."
            for option in force.options
            if option not in scene.start.options[side]
        ]
        may_leave = any(clause.effect.optional for clause in scene.doctrine.of(combat.Remove, side))
        if force.submerge and not may_leave:
            found.append(f"None of the {SIDES[side]}'s units can submerge.")
    return tuple(found)


def _unused_stats(scene: Scene) -> list[str]:
    """A firing stat does nothing by itself, which surprises whoever has just typed it in."""
    game = scene.game
    shots = remembered(scene.muster.rules, "shots", lambda: _shots(game))
    found = [
        f"{label(game, 'units', troop.unit)} has {label(game, 'stats', stat).lower()} {value:g}, "
        "but no `fire` effect lets it roll for that."
        for army, profiles in zip(scene.armies, scene.doctrine.printed, strict=True)
        for troop, profile in zip(army.troops, profiles, strict=True)
        for stat, value in profile.stats.items()
        if stat in shots
        and value not in (0, game.stats[stat].default)
        and not any(
            selects(game, units, troop.unit, this, [OFFSHORE]) for units, this in shots[stat]
        )
    ]
    return list(dict.fromkeys(found))


def _shots(game: Game) -> dict[str, list[tuple[tuple[str, ...], str | None]]]:
    """For each stat that is meant to be rolled for: the selectors of those who may, with `self`."""
    shots: dict[str, list[tuple[tuple[str, ...], str | None]]] = {
        key: [] for key, stat in game.stats.items() if stat.main
    }
    for (section, holder, *_), effect in all_effects(game):
        if isinstance(effect, combat.Fire):
            for stat in game.stats.keys() & {effect.value, effect.double}:
                this = holder if section == "units" else None
                shots.setdefault(stat, []).append((effect.units, this))
    for mission in game.missions.values():
        shots.pop(mission.dice, None)
    return shots


def _method(method: str, error_bound: float) -> str:
    if method == "exact":
        return f"Exact: every roll is counted. No chance is off by more than {error_bound:.0e}."
    return (
        "Simulated with seeded dice, not exact: with 95% confidence, each chance is within "
        f"{100 * error_bound:.1f} points."
    )


def _setting(scene: Scene) -> Iterator[str]:
    game = scene.game
    if scene.every_round:
        length = f"for at most {scene.rounds} round{'s' * (scene.rounds != 1)}"
        place = "at sea" if scene.muster.domain == "sea" else "on land"
        yield f"Fought {place}, {length if scene.rounds else 'to the end or a retreat'}."
    if scene.muster.tags:
        yield f"Tags: {', '.join(sorted(scene.muster.tags))}."
    for name, value in scene.muster.counters.items():
        yield f"{label(game, 'counters', name)}: {max(value, game.counters[name].least):g}."
    for side, force in zip(SIDES, scene.forces, strict=True):
        if force.retreat_after is not None:
            yield f"The {side} retreats after round {force.retreat_after}, or as soon as it may."
        if force.retreat_at is not None:
            yield f"The {side} retreats with {force.retreat_at} units or fewer."
        if force.retreat_when_losing:
            yield (
                f"The {side} retreats when that has the better expected value: enemy loss less "
                f"own loss, with {scene.territory_value:g} for the territory."
            )
    if waves := getattr(scene.question, "waves", None):
        yield (
            f"Up to {len(waves)} more waves attack what is left, until the territory is taken. "
            "Damage lasts from wave to wave. The lists below are those of the first wave."
        )


def _steps(scene: Scene) -> Iterator[str]:
    used = {
        clause.effect.step
        for clause in scene.doctrine.clauses
        if isinstance(clause.effect, combat.Fire | combat.Strike)
    }
    for steps, timing in ((scene.opening, "once"), (scene.every_round, "every round")):
        for step in steps:
            if step in used:
                yield f"{scene.game.combat.steps[step].name or step} ({timing})"


def _order(game: Game, army: Army) -> str:
    lost: list[str] = []
    safe: list[str] = []
    for stack in army.stacks:
        troop = army.troops[stack.troop]
        notes = [*troop.marks, *["damaged"] * stack.wounded]
        if troop.owner.nation and len({each.owner.nation for each in army.troops}) > 1:
            notes.append(label(game, "nations", troop.owner.nation))
        words = f"{stack.units} {label(game, 'units', troop.unit)}"
        words += f" ({', '.join(notes)})" if notes else ""
        (lost if stack.troop in army.hittable else safe).append(words)
    sturdy = any(army.hit_points[troop] > 1 for troop in army.hittable)
    lead = (
        "each finished before the next: " if army.focused else "spare hit points, then "
    ) * sturdy
    return f"{lead}{', '.join(lost) or 'nothing'}." + (
        f" Never hit: {', '.join(safe)}." * bool(safe)
    )


def _effects(scene: Scene) -> Iterator[tuple[int, Path, BaseEffect]]:
    steps = {*scene.opening, *scene.every_round}
    for clause in scene.doctrine.clauses:
        effect, force = clause.effect, scene.forces[clause.side]
        idle = (
            getattr(effect, "step", None) not in (None, *steps)
            or effect.when.option not in (None, *scene.start.options[clause.side])
            or (isinstance(effect, combat.Retreat) and not scene.wants_retreat(clause.side))
            or (isinstance(effect, combat.Remove) and effect.optional and not force.submerge)
        )
        if not idle:
            yield clause.side, clause.path, effect
    for side, active in (*scene.doctrine.price_changes, *scene.muster.adjustments):
        yield side, *active
    for side in BOTH if scene.muster.arrivals else ():
        for active in scene.muster.arrivals[side].effects:
            yield side, *active


def _rules(game: Game, effects: list[tuple[int, Path, BaseEffect]]) -> list[str]:
    holders: dict[str, dict[str, None]] = {}
    for side, (section, name, *_), effect in effects:
        words = describe_effect(game, effect, name if section == "units" else None)
        holders.setdefault(f"{label(game, section, name)}: {words}", {})[SIDES[side]] = None
    return [f"{line} ({' and '.join(sides)})" for line, sides in holders.items()]
