"""Anti-aircraft fire, which TripleA games use for any early shot at chosen targets."""

from collections.abc import Collection, Iterable
from itertools import combinations
from typing import NamedTuple

from toolkit.exchange.triplea.reading.battle_rules import TARGETED
from toolkit.exchange.triplea.reading.draft import PROPERTY, Draft, OptionSlot
from toolkit.exchange.triplea.reading.units import UNIT
from toolkit.exchange.triplea.xml.attachments import Attachment
from toolkit.rules.merge import Data

SHOTS = {"defender": "attackAA", "attacker": "offensiveAttackAA"}
_STAT_NAMES = {"attackAA": "Targeted fire", "offensiveAttackAA": "Targeted fire in attack"}
IN_BATTLE, IN_RAIDS = "isAAforCombatOnly", "isAAforBombingThisUnitOnly"


class Battery(NamedTuple):
    """What guns must have in common to fire as one effect."""

    group: str
    side: str
    targets: tuple[str, ...]
    mode: str
    die: int
    rounds: int
    silenced_by: tuple[str, ...]


def add_targeted_fire(draft: Draft) -> None:
    game = draft.game
    guns = game.units_with(IN_BATTLE, "isAA")
    for name in dict.fromkeys([*guns, *game.units_with(IN_RAIDS, "isAA")]):
        _add_values(draft, game.unit(name))
    found = batteries(draft, guns, SHOTS)
    if not found:
        return
    once = all(battery.rounds == 1 for battery in found)
    draft.step(TARGETED, "Targeted fire", 10, "opening" if once else "every_round")
    for battery, units in found.items():
        effect = fire(draft, battery, units, TARGETED, "battles")
        if not once and 0 < battery.rounds <= 1000:
            effect["when"]["until_battle_round"] = battery.rounds
        rule = draft.rule(f"targeted-{battery.group}", f"Targeted fire: {battery.group}")
        draft.effect(rule, battery.side, effect)
    _note_shared_limits(draft, found)


def batteries(
    draft: Draft, guns: Iterable[str], sides: Collection[str]
) -> dict[Battery, list[str]]:
    game, found = draft.game, dict[Battery, list[str]]()
    for name in guns:
        unit = game.unit(name)
        shots, rounds = unit.integer("maxAAattacks", -1), unit.integer("maxRoundsAA", 1)
        for side in sides:
            if shots == 0 or rounds == 0 or SHOTS[side] not in draft.entry("units", name):
                continue
            if shots < 0:
                mode = "once" if game.is_on("Choose AA Casualties") else "aimed"
            else:
                mode = "any" if unit.flag("mayOverStackAA") else "at_most_once"
            die = unit.integer(f"{SHOTS[side]}maxDieSides", -1)
            battery = Battery(
                group=unit.text("typeAA", "AA"),
                side=side,
                targets=tuple(sorted(game.names_in(unit.all("targetsAA"), "unit"))),
                mode=mode,
                die=die if die > 0 else game.die,
                rounds=rounds,
                silenced_by=tuple(game.names_in(unit.all("willNotFireIfPresent"), "unit")),
            )
            found.setdefault(battery, []).append(name)
    return found


def fire(draft: Draft, battery: Battery, guns: list[str], step: str, kind: str) -> Data:
    """The effect for a battery; what it cannot say becomes a caveat on results of this kind."""
    effect: Data = {
        "fire": guns,
        "step": step,
        "value": SHOTS[battery.side],
        "at": list(battery.targets) or draft.domain("air"),
        "targets": battery.mode,
        "when": {"side": battery.side, "enemy": [f"not {name}" for name in battery.silenced_by]},
    }
    if battery.die == 1:
        effect["value"], effect["die"] = 2, 2  # a one-sided die always hits
    elif battery.die != draft.game.die:
        effect["die"] = battery.die
    if draft.game.is_on("Low Luck for AntiAircraft"):
        effect["low_luck"] = True
    _note_gaps(draft, battery, guns, kind)
    return effect


def _add_values(draft: Draft, unit: Attachment) -> None:
    holder = ("units", unit.target)
    values = {"attackAA": max(0, unit.integer("attackAA", 1))}
    if (offensive := unit.integer("offensiveAttackAA")) > 0:
        values["offensiveAttackAA"] = offensive
    for stat, value in values.items():
        draft.stat(stat, _STAT_NAMES[stat])
        draft.entry(*holder)[stat] = value
    if unit.flag("isSuicideOnHit"):
        spent = {"dice": "self", "for": list(values), "uses_up": True}
        draft.effect(holder, "isSuicideOnHit", spent)
    if (shots := unit.integer("maxAAattacks", -1)) > 0:
        effect = {"dice": "self", "for": list(values), "count": min(shots, 100)}
        draft.effect(holder, "maxAAattacks", effect, count=OptionSlot(unit, "maxAAattacks"))


def _note_gaps(draft: Draft, battery: Battery, guns: list[str], kind: str) -> None:
    game, units = draft.game, draft.entry("units")
    targets = battery.targets or [name for name, unit in units.items() if unit["domain"] == "air"]
    if battery.mode != "aimed" and len(targets) > 1 and not game.is_on("Choose AA Casualties"):
        note = "random casualties from targeted fire; they follow the order of loss"
        draft.leave_out((PROPERTY, "Choose AA Casualties"), note, kind, units=guns)
    if any(units[name]["hit_points"] > 1 for name in targets):
        note = "targeted fire that destroys outright; each hit takes one hit point"
        lethal = [name for name in guns if not game.unit(name).flag("damageableAA")]
        draft.leave_out((UNIT, "damageableAA"), note, kind, units=lethal)
    if any("isInfrastructure" in units[name].get("groups", ()) for name in targets):
        note = "targeted fire at infrastructure, which is never hit"
        draft.leave_out((UNIT, "targetsAA"), note, kind, units=guns)


def _note_shared_limits(draft: Draft, found: dict[Battery, list[str]]) -> None:
    limited: dict[tuple[str, str], list[list[str]]] = {}
    for battery, guns in found.items():
        if battery.mode != "any":
            limited.setdefault((battery.group, battery.side), []).append(guns)
    for parts in limited.values():
        if len(parts) > 1:
            note = "one shot per target between unlike guns of one group; each kind has its own"
            guns = [name for part in parts for name in part]
            draft.leave_out((UNIT, "typeAA"), note, "battles", units=guns)
    aircraft = draft.game.units_with("isAir")
    reach = {one: set(one.targets or aircraft) for one in found if one.mode != "any"}
    for one, other in combinations(reach, 2):
        if one.side == other.side and one.group != other.group and reach[one] & reach[other]:
            note = "separate shots by guns of different groups, where they have the same targets"
            draft.leave_out((UNIT, "typeAA"), note, "battles", units=found[other])
