"""Writing a unit's numbers, groups and new abilities."""

from toolkit.exchange.triplea.reading.board import CARRYING_STATS
from toolkit.exchange.triplea.reading.supports import PREFIX, SIDES, SUPPORT
from toolkit.exchange.triplea.reading.targeted_fire import IN_BATTLE, IN_RAIDS, SHOTS
from toolkit.exchange.triplea.reading.units import (
    GROUPS,
    STAT_OPTIONS,
    TWO_HIT_PROPERTY,
    TWO_HIT_UNIT,
)
from toolkit.exchange.triplea.writing.editor import Editor, InexpressibleError, whole
from toolkit.exchange.triplea.xml.attachments import Attachment
from toolkit.exchange.triplea.xml.game_file import MONEY
from toolkit.exchange.triplea.xml.patch import NewElement
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.conditions import ALWAYS, When
from toolkit.rules.model.effects.economy import Yield
from toolkit.rules.model.effects.shots import ChangeDice
from toolkit.rules.model.effects.units import Support
from toolkit.rules.model.game import Game
from toolkit.rules.state.unit_stats import printed

_DOMAINS = {"air": "isAir", "sea": "isSea"}
_AIR_STATS = {"airAttack": ("canEscort", "isStrategicBomber"), "airDefense": ("canIntercept",)}
_ROLLS = {"attack": "attackRolls", "defense": "defenseRolls"}
_ONLY_SOME = (
    "Of new effects, only a unit's bonus support from itself, its number of dice and its yield "
    "can be written."
)


def declare_unit(editor: Editor, after: Game, name: str) -> None:
    if ":" in name:
        raise InexpressibleError("A name in TripleA cannot hold a colon.")
    editor.patch.add_inside(editor.game.root, NewElement("unit", {"name": name}), ("unitList",))
    unit, attachment = after.units[name], editor.game.unit(name)
    editor.set_option(attachment, "movement", whole(unit.move))
    if unit.domain in _DOMAINS:
        editor.set_option(attachment, _DOMAINS[unit.domain], True)


def write_stat(editor: Editor, after: Game, name: str, stat: str) -> None:
    game, unit = editor.game, editor.game.unit(name)
    stats = printed(after, name, None).stats
    value = whole(stats.get(stat, 0))
    if stat in STAT_OPTIONS:
        _check_transport(editor, unit, stat, value)
        editor.set_option(unit, STAT_OPTIONS[stat], value)
        if stat == "attack" and unit.flag("canBombard") and unit.integer("bombard") <= 0:
            _write_bombard(editor, after, unit)  # or else it would follow the attack
    elif stat in CARRYING_STATS:
        editor.set_option(unit, stat, value or -1)
    elif stat == "hit_points":
        editor.set_option(unit, "hitPoints", value, "isTwoHit")
        if name == TWO_HIT_UNIT and game.is_on(TWO_HIT_PROPERTY) != (value > 1):
            editor.set_property(TWO_HIT_PROPERTY, value > 1)
    elif stat == "bombard":
        _write_bombard(editor, after, unit)
    elif stat == "bombing" and value <= 1 and after.units[name].domain == "air":
        editor.set_option(unit, "isStrategicBomber", bool(value))
    elif (
        stat in SHOTS.values() and (unit.flag(IN_BATTLE, "isAA") or unit.flag(IN_RAIDS, "isAA"))
    ) or any(map(unit.flag, _AIR_STATS.get(stat, ()))):
        editor.set_option(unit, stat, value)
    else:
        raise InexpressibleError("TripleA has no such value for this unit.")


def write_groups(editor: Editor, after: Game, name: str) -> None:
    unit, groups = editor.game.unit(name), after.units[name].groups
    if others := [group for group in groups if group not in GROUPS]:
        known = ", ".join(GROUPS)
        raise InexpressibleError(f"TripleA has no group {others[0]!r}, only {known}.")
    for group, shorthands in GROUPS.items():
        if unit.flag(group, *shorthands) != (group in groups):
            editor.set_option(unit, group, group in groups, *shorthands)


def write_new_effect(editor: Editor, after: Game, name: str, key: str) -> None:
    effect, unit = after.units[name].effects[key], editor.game.unit(name)
    if not effect.enabled:
        raise InexpressibleError("TripleA cannot keep an effect that is switched off.")
    if isinstance(effect, Support):
        _write_support(editor, after, name, key, effect)
    elif isinstance(effect, Yield) and effect.when == ALWAYS and effect.timing == "every_turn":
        if effect.resource == MONEY and editor.game.number("Multiply PUs", 1) != 1:
            raise InexpressibleError("TripleA would multiply this yield by Multiply PUs.")
        editor.add_option(unit, "createsResourcesList", f"{whole(effect.amount)}:{effect.resource}")
    elif (
        isinstance(effect, ChangeDice)
        and effect.count is not None
        and effect.units in (("self",), (name,))
        and effect.model_fields_set <= {"units", "shots", "count", "enabled"}
        and set(effect.shots) <= set(_ROLLS)
    ):
        for stat in effect.shots or _ROLLS:
            editor.set_option(unit, _ROLLS[stat], effect.count)
    else:
        raise InexpressibleError(_ONLY_SOME)


def rewrite_artillery(editor: Editor, after: Game, name: str) -> None:
    """The `artillery` switch has fixed terms; other terms need a support attachment."""
    editor.set_option(editor.game.unit(name), "artillery", False)
    effect = after.units[name].effects.get("artillery")
    if effect is None or not effect.enabled:
        return
    if not isinstance(effect, Support):
        raise InexpressibleError(_ONLY_SOME)
    for support in _write_support(editor, after, name, "Artillery", effect):
        editor.add_option(support, "impArtTech", True)


def _write_support(
    editor: Editor, after: Game, giver: str, key: str, effect: Support
) -> list[Attachment]:
    when = effect.when
    if (
        not effect.bonus
        or effect.givers not in (("self",), (giver,))
        or when != When(side=when.side, nation=when.nation)
        or not set(when.nation) <= set(after.nations)
        or not set(effect.stats) <= set(_ROLLS)
        or effect.extra_dice
        or effect.whose == "allies"
        or ":" in key + effect.stack
    ):
        raise InexpressibleError(_ONLY_SOME)
    receivers = [name for name in after.units if selects(after, effect.units, name, giver)]
    is_allied = effect.whose == "own"
    label = effect.stack if is_allied else effect.stack.removesuffix(" enemy")
    most = effect.givers_per_unit
    taken = {entry.name for entry in editor.game.by_kind[SUPPORT] if entry.target == giver}
    supports = []
    for word, side in SIDES.items():
        stat = "attack" if (side == "attacker") == is_allied else "defense"
        if when.side not in (None, side) or not effect.stats.get(stat):
            continue
        name = f"{PREFIX}{giver}{key.removeprefix(PREFIX)}{word.title()}"
        while name in taken:
            name += "New"
        support = Attachment(SUPPORT, name, giver, [], None)
        for option, value in {
            "unitType": ":".join(receivers),
            "faction": "allied" if is_allied else "enemy",
            "side": word,
            "dice": "strength",
            "bonus": whole(effect.stats[stat]),
            "number": effect.each,
            "bonusType": label if most == 1 else f"{most}:{label}",
            "players": ":".join(when.nation or after.nations),
        }.items():
            editor.add_option(support, option, value)
        supports.append(support)
    return supports


def _write_bombard(editor: Editor, after: Game, unit: Attachment) -> None:
    stats = printed(after, unit.target, None).stats
    value = whole(stats.get("bombard", 0))
    if value and after.units[unit.target].domain != "sea":
        raise InexpressibleError("In TripleA only ships bombard.")
    if unit.flag("canBombard") != bool(value):
        editor.set_option(unit, "canBombard", bool(value))
    if value and (value != stats["attack"] or unit.integer("bombard") > 0):
        editor.set_option(unit, "bombard", value)


def _check_transport(editor: Editor, unit: Attachment, stat: str, value: int) -> None:
    carries = unit.flag("isSea") and unit.integer("transportCapacity", -1) != -1
    restricted = editor.game.is_on("Transport Casualties Restricted")
    if stat != "move" and value and carries and restricted and not unit.flag("isCombatTransport"):
        raise InexpressibleError(
            "Under Transport Casualties Restricted, TripleA refuses a transport that fights "
            "unless it has isCombatTransport."
        )
