"""Strategic bombing: the air battle, fire from the target, and the damage."""

from collections import Counter

from toolkit.exchange.triplea.reading.draft import PROPERTY, Draft, OptionSlot
from toolkit.exchange.triplea.reading.targeted_fire import IN_RAIDS, batteries, fire
from toolkit.exchange.triplea.reading.units import UNIT, has_air_battles
from toolkit.exchange.triplea.xml.game_file import MONEY
from toolkit.rules.merge import Data

TO_UNITS = "Damage From Bombing Done To Units Instead Of Territories"
TERRITORY_VALUE = "territory-value"


def add_raids(draft: Draft) -> None:
    game = draft.game
    bombers = game.units_with("isStrategicBomber")
    if not bombers:
        return
    draft.stat("bombing", "Bombing dice")
    for name in bombers:
        draft.entry("units", name)["bombing"] = 1
    steps = [*_air_battle(draft, bombers), *_ground_fire(draft, bombers)]
    mission = {"name": "Strategic bombing", "dice": "bombing", "steps": steps}
    draft.entry("missions")["bombing"] = mission | damage_terms(draft, "SBR")
    if game.is_on("Use Bombing Max Dice Sides And Bonus"):
        _add_own_dice(draft, bombers)


def damage_terms(draft: Draft, weapon: str) -> Data:
    """Who pays for raid damage, and its limits. `weapon` is `SBR` or `Rocket`."""
    game = draft.game
    draft.entry("counters")[TERRITORY_VALUE] = {
        "name": "Income of the raided territory",
        "default": 10,
    }
    terms: Data = {"resource": MONEY}
    if game.is_on("WW2V2", "Limit SBR Damage To Factory Production"):
        terms["cap_per_unit"] = {"counter": TERRITORY_VALUE}
    if game.is_on("Territory Turn Limit", f"Limit {weapon} Damage Per Turn"):
        terms["cap"] = {"counter": TERRITORY_VALUE}
    elif game.is_on(TO_UNITS):
        terms["cap"] = {"counter": TERRITORY_VALUE, "times": 2}
    if game.is_on(TO_UNITS):
        note = (
            "a target's own damage limit; twice the territory's income is taken, or the raid's cap"
        )
        limited = [name for name in game.units if game.unit(name).integer("maxDamage") > 0]
        draft.leave_out((UNIT, "maxDamage"), note, "raids", units=limited)
    return terms


def _air_battle(draft: Draft, bombers: list[str]) -> list[str]:
    game = draft.game
    interceptors = game.units_with("canIntercept")
    if not has_air_battles(game):
        return []
    step = draft.step("air-battle", "Air battle", 1, "raids")
    rule = draft.rule("air-battle", "Escorts and interceptors")
    raiders = list(dict.fromkeys([*bombers, *game.units_with("canEscort")]))
    for side, stat, name, units, targets in (
        ("attacker", "airAttack", "Air battle attack", raiders, interceptors),
        ("defender", "airDefense", "Air battle defence", interceptors, raiders),
    ):
        draft.stat(stat, name)
        for unit in units:
            draft.entry("units", unit)[stat] = max(0, game.unit(unit).integer(stat))
        effect = {"fire": units, "step": step, "value": stat, "at": targets}
        draft.effect(rule, side, effect | {"when": {"side": side}})
    if game.number("Air Battle Rounds", 1) != 1:
        note = "air battles of several rounds; one is fought"
        draft.leave_out((PROPERTY, "Air Battle Rounds"), note, "raids", units=interceptors)
    return [step]


def _ground_fire(draft: Draft, bombers: list[str]) -> list[str]:
    steps = []
    guns = draft.game.units_with(IN_RAIDS, "isAA")
    for battery, units in batteries(draft, guns, ["defender"]).items():
        reachable = battery.targets or draft.game.units_with("isAir")
        if targets := tuple(name for name in bombers if name in reachable):
            steps = [draft.step("raid-fire", "Fire from the target", 2, "raids")]
            effect = fire(draft, battery._replace(targets=targets), units, steps[0], "raids")
            draft.effect(draft.rule("raid-fire", "Fire from the target"), battery.group, effect)
    return steps


def _add_own_dice(draft: Draft, bombers: list[str]) -> None:
    """A mission has one kind of die, so the bombers' commonest is taken."""
    game, sides = draft.game, {}
    for name in bombers:
        unit = game.unit(name)
        own = unit.integer("bombingMaxDieSides", -1)
        sides[name] = game.die if own < 0 else max(1, own)
        if bonus := unit.integer("bombingBonus"):
            effect = {"dice": "self", "for": "bombing", "bonus_per_die": bonus}
            slot = OptionSlot(unit, "bombingBonus")
            draft.effect(("units", name), "bombingBonus", effect, bonus_per_die=slot)
    usual = min(1000, Counter(sides.values()).most_common(1)[0][0])
    if usual != game.die:
        draft.entry("missions", "bombing")["faces"] = list(range(1, usual + 1))
    note = f"a bomber's own kind of damage die; one of {usual} sides is rolled"
    others = [name for name, own in sides.items() if own != usual]
    draft.leave_out((UNIT, "bombingMaxDieSides"), note, "raids", units=others)
