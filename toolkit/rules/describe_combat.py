"""The wording of effects on units and battles. Each gives a clause, without its condition."""

from collections.abc import Callable
from typing import Any

from toolkit.rules.describe.phrases import Words, dice
from toolkit.rules.evaluate.formulas import AmountValue
from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects import units as unit
from toolkit.rules.references import all_effects
from toolkit.text.numbers import exact, plural, signed
from toolkit.text.words import joined, provided


def _set(words: Words, effect: unit.Set) -> str:
    stats = joined(_stat_at(words, key, value) for key, value in effect.stats.items())
    parts = [
        provided(stats, f"has {stats}"),
        provided(effect.cost, f"costs {words.price(effect.cost)}"),
    ]
    return f"{words.each(effect.units, effect.whose)} {joined(parts) or 'is unchanged'}"


def _stat_at(words: Words, key: str, value: AmountValue) -> str:
    if key == "hit_points":
        return words.count(value, "hit point")
    if isinstance(value, int | float | str):
        return f"{words.stat(key)} {words.amount(value)}"
    return words.amount(value, words.stat(key))


def _add(words: Words, effect: unit.Add) -> str:
    stats = joined(_stat_by(words, key, value) for key, value in effect.stats.items())
    price = price_shift(words, effect.cost)
    parts = [provided(stats, f"gets {stats}"), provided(price, f"costs {price}")]
    return f"{words.each(effect.units, effect.whose)} {joined(parts) or 'is unchanged'}"


def _stat_by(words: Words, key: str, value: AmountValue) -> str:
    one = "hit point" if key == "hit_points" else ""
    text = words.amount(value, words.stat(key), one)
    return text if text.startswith("−") else f"+{text}" if text[0].isdigit() else f"extra {text}"


def price_shift(words: Words, by: dict[str, AmountValue]) -> str:
    def one(resource: str, amount: AmountValue) -> str:
        if isinstance(amount, int | float):
            return f"{exact(abs(amount))} {resource} {'less' if amount < 0 else 'more'}"
        return f"a further {words.amount(amount, resource)}"

    return joined(one(resource, amount) for resource, amount in by.items())


def _multiply(words: Words, effect: unit.Multiply) -> str:
    factors = {words.stat(key): value for key, value in effect.stats.items()}
    factors |= {f"{resource} price": value for resource, value in effect.cost.items()}
    parts = joined(f"its {name} multiplied by {words.amount(by)}" for name, by in factors.items())
    return f"{words.each(effect.units, effect.whose)} {f'has {parts}' if parts else 'is unchanged'}"


def _support(words: Words, effect: unit.Support) -> str:
    owner = {"own": "", "enemy": "enemy ", "allies": "allied "}[effect.whose]
    count = "one" if effect.each == 1 else f"up to {effect.each} ×"
    wording = _stat_by if effect.bonus else _stat_at
    gifts = [wording(words, key, value) for key, value in effect.stats.items()]
    if effect.extra_dice:
        gifts.append(provided(effect.extra_dice > 0, "+") + dice(effect.extra_dice))
    receivers = f"{count} {owner}{words.kind(effect.units)}"
    if effect.bonus or not effect.stats:
        deed = f"gives {joined(gifts) or 'nothing'} to {receivers}"
    else:
        deed = f"lifts {receivers} to {joined(gifts)}"
    stack = provided(effect.stack != "support", f" (not on top of other “{effect.stack}” support)")
    return f"{words.each(effect.givers)} {deed}{stack}"


def _unlock(words: Words, effect: unit.Unlock) -> str:
    return f"{words.names('units', effect.units)} can be bought"


def _open(words: Words, effect: unit.Open) -> str:
    route = words.name("routes", effect.route)
    text = f"{words.each(effect.units, effect.whose)} in reserve may come by the route “{route}”"
    if effect.reach is not None:
        text += f", from as far as {words.count(effect.reach, 'space')}"
    if effect.capacity is not None:
        text += f"; it carries {words.count(effect.capacity, 'unit')}"
    return text


def _close(words: Words, effect: unit.Close) -> str:
    route = words.name("routes", effect.route)
    return f"the route “{route}” is closed to {words.each(effect.units, effect.whose)}"


def _adjust(words: Words, effect: unit.Adjust) -> str:
    by = signed(effect.by) if isinstance(effect.by, int | float) else words.amount(effect.by)
    return f"“{words.name('counters', effect.counter)}” changes by {by} for the battle"


def _fire(words: Words, effect: combat.Fire) -> str:
    def value(given: str | float) -> str:
        return f"its {words.stat(given)}" if isinstance(given, str) else exact(given)

    sides = provided(effect.die, f" with {effect.die} sides")
    step, target = words.step(effect.step), words.kind(effect.at)
    at = provided(effect.at != ("all",), f" at any {target}")
    luck = provided(effect.low_luck, ", always with low luck")
    if effect.pooled_hit:
        times = provided(effect.count != 1, f" {effect.count} times")
        return (
            f"{words.each(effect.units)} adds {value(effect.value)}{times} to a pool that fires"
            f"{at} in {step}: one die{sides} a point, hitting on {effect.pooled_hit} or less{luck}"
        )
    rolled = f"{dice(effect.count)}{sides}"
    if effect.targets in ("once", "aimed"):
        text = f"any {words.kind(effect.units)} rolls {rolled} for each enemy {target} in {step}"
    else:
        text = f"{words.each(effect.units)} rolls {rolled}{at} in {step}"
    text += f", hitting on {value(effect.value)} or less{luck}"
    if effect.double is not None:
        text += f"; further faces, as many as {value(effect.double)}, are double hits"
    return (
        text
        + {
            "any": "",
            "at_most_once": "; no more dice are rolled than there are targets",
            "once": "; more firers add no dice",
            "aimed": "; more firers add no dice, and a hit strikes the unit that it was rolled for",
        }[effect.targets]
    )


def _shots(words: Words, effect: combat.ShotEffect) -> str:
    names = (words.stat(key).removesuffix(" dice").removesuffix(" value") for key in effect.shots)
    return provided(effect.shots, f" for {joined(names)}")


def _dice(words: Words, effect: combat.ChangeDice) -> str:
    more = f"{dice(abs(effect.extra))} {'more' if effect.extra > 0 else 'fewer'}"
    again = "once" if effect.reroll == 1 else f"up to {effect.reroll} times"
    parts = [
        ""
        if effect.count is None
        else f"rolls {dice(effect.count) if effect.count else 'no dice'}",
        provided(effect.extra, f"rolls {more}"),
        {None: "", "all": "counts every die", "best": "keeps the best"}[effect.keep],
        provided(effect.reroll, f"rerolls a miss {again}"),
        provided(effect.bonus_to_face, f"counts each face as {signed(effect.bonus_to_face)}"),
        provided(effect.bonus_per_die, f"does {signed(effect.bonus_per_die)} damage a die"),
        provided(effect.bonus_per_unit, f"does {signed(effect.bonus_per_unit)} damage once"),
    ]
    first, *rest = [part for part in parts if part] or ["rolls as usual"]
    deeds = joined([first + _shots(words, effect), *rest])
    return f"{words.each(effect.units, effect.whose)} {deeds}"


def _pool(words: Words, effect: combat.Pool) -> str:
    side = {"own": "a side", "enemy": "the enemy", "allies": "an ally"}[effect.whose]
    kind = words.kind(effect.units)
    by = provided(effect.units != ("all",), f" by any {kind}") + _shots(words, effect)
    parts = [
        provided(effect.rerolls, f"rerolls {plural(effect.rerolls, 'miss', 'misses')}{by}"),
        provided(effect.doubles, f"counts {plural(effect.doubles, 'single hit')}{by} as double"),
    ]
    if effect.at_most is not None:
        limit = words.count(effect.at_most, kind, "units" if kind == "unit" else f"× {kind}")
        parts.insert(0, f"fires{_shots(words, effect)} with at most {limit}, the strongest first")
    return f"in each step, {side} {joined(parts) or f'rolls as usual{by}'}"


def _strike(words: Words, effect: combat.Strike) -> str:
    firer = words.each(effect.units, effect.whose)
    return f"{firer} fires{_shots(words, effect)} in {words.step(effect.step)} instead"


def _target(words: Words, effect: combat.Target) -> str:
    low = provided(effect.up_to_face, f" rolled with a {effect.up_to_face} or less")
    parts = [
        provided(effect.never, f"never hits any {words.kind(effect.never)}"),
        provided(effect.prefer, f"puts its hits{low} on any {words.kind(effect.prefer)} first"),
    ]
    shots = provided(effect.shots, f", when it rolls{_shots(words, effect)},")
    return f"{words.each(effect.units, effect.whose)}{shots} {joined(parts)}"


def _casualty(words: Words, effect: combat.Casualty) -> str:
    fates = {
        "last": "is lost after all others",
        "never": "is never hit and never holds a territory",
    }
    return f"{words.each(effect.units)} {fates[effect.taken]}"


def _remove(words: Words, effect: combat.Remove) -> str:
    fate = {
        "destroyed": "is destroyed",
        "escapes": "slips away",
        "retires": "leaves the fight unharmed",
    }[effect.fate]
    moment = f"after {words.step(effect.after)}" if effect.after else "before a round begins"
    terms = [
        provided(effect.defenceless, "it is alone and defenceless"),
        provided(effect.optional, "its owner chooses to submerge"),
    ]
    return f"{words.each(effect.units)} {fate} {moment}" + provided(
        any(terms), f", provided {joined(terms)}"
    )


def _retreat(words: Words, effect: combat.Retreat) -> str:
    moment = "after any round" if effect.timing == "after_a_round" else "before or after any round"
    losses = provided(effect.losses, f", taking {words.count(effect.losses, 'hit')}")
    return f"a side may retreat {moment}{losses}"


def _undo(words: Words, effect: combat.Undo) -> str:
    step = words.step(effect.step)
    return f"a side may take back both sides’ losses in {step} of round 1 and leave, when that pays"


def _choice(_words: Words, effect: combat.Choice) -> str:
    options = joined((f"“{option}”" for option in effect.options), "or")
    return f"the owner chooses {options}, whichever gives the most hits"


def _report(words: Words, effect: combat.Report) -> str:
    alike = [
        other
        for _, other in all_effects(words.game)
        if isinstance(other, combat.Report) and other.name == effect.name and other != effect
    ]
    worth = provided(effect.worth, f" (each worth {exact(effect.worth)} to the holder)")
    if effect.amount == 1 and not alike:
        return f"the chance of that is reported as “{effect.name}”{worth}"
    return f"the reported figure “{effect.name}” gains {words.amount(effect.amount)}{worth}"


COMBAT_WORDING: dict[str, Callable[[Words, Any], str]] = {
    "set": _set,
    "add": _add,
    "multiply": _multiply,
    "support": _support,
    "unlock": _unlock,
    "open": _open,
    "close": _close,
    "adjust": _adjust,
    "fire": _fire,
    "dice": _dice,
    "pool": _pool,
    "strike": _strike,
    "target": _target,
    "casualty": _casualty,
    "remove": _remove,
    "retreat": _retreat,
    "undo": _undo,
    "choice": _choice,
    "report": _report,
}
