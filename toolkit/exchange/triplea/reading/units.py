"""Unit types: their numbers, their prices, and the abilities that each has on its own."""

from toolkit.exchange.triplea.reading.draft import SECTION, Draft, OptionSlot
from toolkit.exchange.triplea.xml.attachments import Attachment
from toolkit.exchange.triplea.xml.game_file import MONEY, GameFile
from toolkit.exchange.triplea.xml.price_lists import Price
from toolkit.rules.merge import Data

UNIT = "UnitAttachment"
AMPHIBIOUS = "amphibious"
TWO_HIT_PROPERTY, TWO_HIT_UNIT = "Two hit battleship", "battleship"

GROUPS = {
    "isSub": (),
    "isFirstStrike": (),
    "canEvade": (),
    "isDestroyer": (),
    "isInfrastructure": ("isFactory", "isAA"),
    "artillerySupportable": (),
    "canBlitz": (),
    "canNotMoveDuringCombatMove": ("isAAmovement", "isAA"),
}
"""Switches that become groups of the same name, each with the shorthands that also set it."""

STAT_OPTIONS = {"attack": "attack", "defense": "defense", "move": "movement"}
_RESERVED = ("all", "self", "offshore")


def add_units(draft: Draft) -> None:
    game = draft.game
    draft.data["stats"] = {
        "attack": {"name": "Attack", "main": True},
        "defense": {"name": "Defence", "main": True},
    }
    draft.entry("tags")[AMPHIBIOUS] = "The attackers land from the sea."
    for name, element in game.units.items():
        if name in _RESERVED:
            raise element.error(f"{name!r} has a meaning of its own in rules. Rename this unit.")
        draft.entry("units")[name] = unit = _numbers(game, game.unit(name))
        draft.filled_groups.update(unit.get("groups", ()))
    _add_prices(draft)
    for name in game.units:
        _add_dice(draft, game.unit(name))
        _add_abilities(draft, game.unit(name))
        _add_damaged_form(draft, game.unit(name))


def hit_points(game: GameFile, name: str) -> int:
    """As play starts, when a property has had its say about the battleship."""
    written = 1
    if option := game.unit(name).last("hitPoints", "isTwoHit"):
        if option.name == "hitPoints":
            written = option.integer
        elif option.flag:
            written = 2
    if name == TWO_HIT_UNIT:
        return max(2, written) if game.is_on(TWO_HIT_PROPERTY) else 1
    return written


def _later_lives(game: GameFile, name: str) -> int:
    """The hit points of the units that it turns into, one after another, at its last hit point."""
    seen, more = {name}, 0
    while True:
        last = str(hit_points(game, name))
        changes = game.unit(name).all("whenHitPointsDamagedChangesInto")
        option = next((one for one in reversed(changes) if one.parts[0] == last), None)
        if option is None or (name := game.checked(option.parts[-1:], "unit", option)[0]) in seen:
            return more
        seen.add(name)
        keeps_hits = len(option.parts) > 2 and option.parts[1].lower() == "true"
        more += max(1, hit_points(game, name) - int(last) * keeps_hits)


def bombard_value(unit: Attachment) -> int:
    return own if (own := unit.integer("bombard")) > 0 else max(0, unit.integer("attack"))


def attack_shots(game: GameFile, unit: Attachment) -> list[str]:
    """A unit's attack dice are also those of its bombardment, its bombing and its air battles."""
    others = {"bombard": "canBombard", "bombing": "isStrategicBomber"}
    shots = ["attack", *(stat for stat, switch in others.items() if unit.flag(switch))]
    is_raider = unit.flag("isStrategicBomber") or unit.flag("canEscort")
    return [*shots, "airAttack"] if is_raider and has_air_battles(game) else shots


def defence_shots(game: GameFile, unit: Attachment) -> list[str]:
    intercepts = unit.flag("canIntercept") and has_air_battles(game)
    return ["defense", "airDefense"] if intercepts else ["defense"]


def has_air_battles(game: GameFile) -> bool:
    switches = ("isStrategicBomber", "canIntercept")
    return game.is_on("Raids May Be Preceeded By Air Battles") and all(
        map(game.units_with, switches)
    )


def best_die(game: GameFile) -> Data:
    return {"keep": "best", "low_luck_bonus": max(1, game.die // 6)}


def _numbers(game: GameFile, unit: Attachment) -> Data:
    data: Data = {stat: max(0, unit.integer(option)) for stat, option in STAT_OPTIONS.items()}
    data["hit_points"] = hit_points(game, unit.target)
    data["domain"] = "air" if unit.flag("isAir") else "sea" if unit.flag("isSea") else "land"
    if groups := [group for group, shorthands in GROUPS.items() if unit.flag(group, *shorthands)]:
        data["groups"] = groups
    return data


def _add_prices(draft: Draft) -> None:
    prices, units = draft.prices, draft.entry("units")
    usual = prices.usual()
    on_sale = {unit for name in prices.buyers for unit in prices.offers(name)}
    for name, unit in units.items():
        value = draft.game.unit(name).integer("tuv", -1)
        price = usual[name].price if name in usual else Price.of({MONEY: value}, 1)
        unit["cost"] = dict(price.cost)
        if price.batch > 1:
            unit["batch"] = price.batch
        if name not in on_sale:
            unit["buildable"] = False

    for frontier, buyers in prices.buyers.items():
        for rule in prices.frontiers[frontier]:
            is_refund = any(cost.integer("quantity") < 0 for cost in rule.costs.values())
            if rule.unit is None or is_refund or len(list(rule.element.all("result"))) > 1:
                note = "purchases that give resources, or more than one kind of unit"
                draft.leave_out((SECTION, "productionRule"), note, "income", nations=buyers)


def _add_dice(draft: Draft, unit: Attachment) -> None:
    holder = ("units", unit.target)
    attack, defence = attack_shots(draft.game, unit), defence_shots(draft.game, unit)
    for option, shots in (("attackRolls", attack), ("defenseRolls", defence)):
        if (count := max(0, unit.integer(option, 1))) != 1:
            effect = {"dice": "self", "for": shots, "count": count}
            draft.effect(holder, option, effect, count=OptionSlot(unit, option))
    if unit.flag("chooseBestRoll"):
        effect = {"dice": "self", "for": [*attack, *defence]} | best_die(draft.game)
        draft.effect(holder, "chooseBestRoll", effect)


def _add_abilities(draft: Draft, unit: Attachment) -> None:
    game, holder = draft.game, ("units", unit.target)
    if unit.flag("canBombard"):
        draft.stat("bombard", "Bombardment value")
        draft.entry(*holder)["bombard"] = bombard_value(unit)
    if marine := unit.last("isMarine"):
        is_switch = marine.value.strip().isalpha()
        if bonus := int(marine.flag) if is_switch else marine.integer:
            when = {"side": "attacker", "tag": AMPHIBIOUS}
            effect = {"add": ["self", "not airdropped"], "attack": bonus, "when": when}
            draft.effect(holder, "isMarine", effect, attack=OptionSlot(unit, "isMarine"))
    if unit.flag("isSuicideOnHit"):
        draft.effect(holder, "isSuicideOnHit", {"dice": "self", "uses_up": True})
    if spared := game.names_in(unit.all("canNotTarget"), "unit"):
        draft.effect(holder, "canNotTarget", {"target": "self", "never": spared})
    if blind := game.names_in(unit.all("canNotBeTargetedBy"), "unit"):
        effect = {"target": blind, "whose": "enemy", "never": "self", "when": undetected(draft)}
        draft.effect(holder, "canNotBeTargetedBy", effect)

    for option in unit.all("createsResourcesList"):
        amount, names = option.counted
        resource = game.checked(names, "resource", option)[0]
        multiplier = game.number("Multiply PUs", 1) if resource == MONEY else 1
        slots = [OptionSlot(unit, option.name, option)] if multiplier == 1 else []
        effect = {"yield": resource, "amount": amount * multiplier}
        draft.effect(holder, option.name, effect, amount=slots)
    for option in unit.all("createsUnitsList"):
        count, names = option.counted
        effect = {"recruit": game.checked(names, "unit", option)[0]}
        effect["count"] = {"units": "self", "times": count}
        draft.effect(holder, option.name, effect)


def _add_damaged_form(draft: Draft, unit: Attachment) -> None:
    """TripleA writes a damaged unit's values as another type of unit."""
    game, units = draft.game, draft.entry("units")
    if more := _later_lives(game, unit.target):
        draft.effect(("units", unit.target), "later-lives", {"add": "self", "hit_points": more})
    for option in unit.all("whenHitPointsDamagedChangesInto"):
        form = units[game.checked(option.parts[-1:], "unit", option)[0]]
        note = "the type that a damaged unit turns into"
        if option.parts[0] == "1":
            values = {stat: form[stat] for stat in ("attack", "defense")}
            effect = {"set": "self", **values, "when": {"damaged": True}}
            draft.effect(("units", unit.target), option.name, effect)
            note += ", beyond its attack and defence after the first hit"
        if option.parts[0] == str(hit_points(game, unit.target)):
            note += "; a change at the last hit point counts here as spare hit points, lost first"
        draft.leave_out((UNIT, option.name), note, "battles", units=[unit.target])


def undetected(draft: Draft) -> Data:
    """The condition that the enemy has no destroyer."""
    return {"enemy": [f"not {group}" for group in draft.groups("isDestroyer")]}
