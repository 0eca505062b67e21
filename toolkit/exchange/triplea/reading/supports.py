"""Support attachments, and the older artillery switches that stand for one."""

from collections.abc import Iterator
from itertools import combinations, product

from toolkit.exchange.triplea.reading.draft import Draft, OptionSlot, Slot
from toolkit.exchange.triplea.reading.targeted_fire import SHOTS
from toolkit.exchange.triplea.reading.triggers import TechTriggers
from toolkit.exchange.triplea.xml.attachments import Attachment
from toolkit.rules.addresses import Path
from toolkit.rules.merge import Data
from toolkit.rules.model.effects.units import TOO_MANY_UNITS

SUPPORT, PREFIX = "UnitSupportAttachment", "supportAttachment"
SIDES = {"offence": "attacker", "defence": "defender"}
_ARTILLERY_LABEL = "ArtyOld"
_MAIN = {"attacker": "attack", "defender": "defense"}
_OTHER = {"attacker": "defender", "defender": "attacker"}


def add_supports(draft: Draft, doublers: list[str], switches: TechTriggers) -> None:
    """`doublers` are the techs that act as improved artillery."""
    game = draft.game
    if draft.groups("artillerySupportable"):
        _add_artillery(draft, doublers)

    by_giver: dict[str, list[Attachment]] = {}
    for support in game.by_kind[SUPPORT]:
        if support.name.startswith(PREFIX) and support.integer("number"):
            by_giver.setdefault(support.target, []).append(support)
    for giver, supports in by_giver.items():
        for support in supports:
            improved = doublers if support.flag("impArtTech") else []
            for holders in switches.holders(support):
                for effect, slots in _effects(draft, support):
                    effect["when"] |= holders
                    _add(draft, giver, support.name, effect, slots, improved)
        _note_shared_labels(draft, giver, supports)


def _add_artillery(draft: Draft, doublers: list[str]) -> None:
    for name in draft.game.units_with("artillery"):
        unit = draft.game.unit(name)
        if (each := unit.integer("unitSupportCount", 1)) > 0:
            effect: Data = {"support": "artillerySupportable", "from": "self", "each": each}
            effect |= {
                "bonus": True,
                "stack": _ARTILLERY_LABEL,
                "attack": 1,
                "strongest_first": True,
            }
            slots: dict[str, Slot] = {"each": OptionSlot(unit, "unitSupportCount")}
            _add(draft, name, "artillery", effect, slots, doublers)


def _add(
    draft: Draft, giver: str, key: str, effect: Data, slots: dict[str, Slot], doublers: list[str]
) -> None:
    draft.effect(("units", giver), key, dict(effect), **slots)
    for tech in doublers:
        holder: Path = ("techs", tech)
        draft.effect(holder, giver, effect | {"from": [giver], "each": 2 * effect["each"]})


def _effects(draft: Draft, support: Attachment) -> Iterator[tuple[Data, dict[str, Slot]]]:
    """One effect for each faction and each kind of change, since those stack apart."""
    listed = support.last("unitType")
    receivers = draft.game.names_in([listed] if listed else [], "unit")
    sides = [side for word, side in SIDES.items() if word in _words(support, "side")]
    bonus, giver = support.integer("bonus"), [support.target]
    if not receivers or not sides or not bonus:
        return
    label = support.text("bonusType", "support").split(":")[-1]
    kind_of_bonus = support.last("bonusType")
    most = _or_all(kind_of_bonus.counted[0] if kind_of_bonus else 1)
    each = _or_all(support.integer("number"))
    if not most:
        return
    if 1 < most < TOO_MANY_UNITS and 2 < each < TOO_MANY_UNITS:
        note = "which givers share a unit; here none is idle while a unit could take more help"
        draft.leave_out((SUPPORT, "bonusType"), note, "battles", units=giver)
    dice = _words(support, "dice")
    _note_bombardment(draft, support, receivers)
    can_be_lost = "isInfrastructure" not in draft.entry("units", support.target).get("groups", ())
    if can_be_lost and "allied" in _words(support, "faction"):
        note = "TripleA's estimate of a giver's worth, which counts where no order of loss is given"
        draft.leave_out((SUPPORT, "bonus"), note, "battles", units=giver)
    if "aaroll" in dice:
        note = "support that changes the number of targeted shots"
        draft.leave_out((SUPPORT, "dice"), note, "battles", units=giver)

    for faction in ("allied", "enemy"):
        if faction not in _words(support, "faction"):
            continue
        helped = sides if faction == "allied" else [_OTHER[side] for side in sides]
        changes = {
            "strength": [_MAIN[side] for side in helped],
            "roll": ["extra_dice"],
            "aastrength": [SHOTS[side] for side in helped if SHOTS[side] in draft.data["stats"]],
        }
        for kind, keys in changes.items():
            if kind not in dice or not keys:
                continue
            marks = [word for word in (kind, faction) if word not in ("strength", "allied")]
            effect: Data = {"support": receivers, "from": "self", "each": each}
            effect |= {"strongest_first": True} | ({"givers_per_unit": most} if most > 1 else {})
            effect |= {"bonus": True, "stack": " ".join([label, *marks])}
            effect |= dict.fromkeys(keys, bonus)
            if faction == "enemy":
                effect["whose"] = "enemy"
            effect["when"] = {"side": sides[0]} if len(sides) == 1 else {}
            options = dict.fromkeys(keys, "bonus") | {"each": "number", "support": "unitType"}
            yield effect, {key: OptionSlot(support, name) for key, name in options.items()}


def _or_all(count: int) -> int:
    """TripleA writes "any number" as a negative one."""
    return TOO_MANY_UNITS if count < 0 else count


def _note_bombardment(draft: Draft, support: Attachment, receivers: list[str]) -> None:
    game = draft.game
    ships = [name for name in receivers if game.unit(name).flag("canBombard")]
    on_attackers = {("allied", "offence"), ("enemy", "defence")}.intersection(
        product(_words(support, "faction"), _words(support, "side"))
    )
    if ships and on_attackers and not game.unit(support.target).flag("isSea"):
        note = "support for the shots of ships that bombard"
        draft.leave_out((SUPPORT, "unitType"), note, "battles", units=[support.target])


def _words(support: Attachment, name: str) -> set[str]:
    return {word.strip() for word in support.text(name).lower().split(":")}


def _note_shared_labels(draft: Draft, giver: str, supports: list[Attachment]) -> None:
    by_label: dict[str, list[Attachment]] = {}
    for support in supports:
        if support.last("players"):
            by_label.setdefault(support.text("bonusType").split(":")[-1], []).append(support)
    overlap = any(
        all(
            _words(one, name) & _words(other, name)
            for name in ("side", "faction", "dice", "players")
        )
        for alike in by_label.values()
        for one, other in combinations(alike[:50], 2)
    )
    if overlap:
        note = "a giver's several supports of one label, which here share the units that it helps"
        draft.leave_out((SUPPORT, "number"), note, "battles", units=[giver])
