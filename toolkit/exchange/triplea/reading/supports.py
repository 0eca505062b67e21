"""Support attachments, and the older artillery switches that stand for one."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from toolkit.exchange.triplea.reading.draft import Draft, OptionSlot, Slot
from toolkit.exchange.triplea.reading.loss_order import GIVERS_WORTH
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


class _ShotSupport(NamedTuple):
    """What a support does to one kind of shot, if its `dice` option has this word."""

    dice: str
    units: list[str]
    keys: list[str]
    shot: str = ""
    dice_of: Sequence[str] = ()
    """The shots that get the extra dice, if not the main ones."""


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
    can_be_lost = "isInfrastructure" not in draft.entry("units", support.target).get("groups", ())
    if can_be_lost and "allied" in _words(support, "faction"):
        draft.leave_out((SUPPORT, "bonus"), GIVERS_WORTH, "loss_order", units=giver)

    for faction in ("allied", "enemy"):
        if faction not in _words(support, "faction"):
            continue
        helped = sides if faction == "allied" else [_OTHER[side] for side in sides]
        for change in _changes(draft, support, receivers, helped):
            if change.dice not in dice or not (change.keys and change.units):
                continue
            words = (change.dice, change.shot, faction)
            marks = [word for word in words if word not in ("strength", "", "allied")]
            effect: Data = {"support": change.units, "from": "self", "each": each}
            effect |= {"strongest_first": True} | ({"givers_per_unit": most} if most > 1 else {})
            effect |= {"bonus": True, "stack": " ".join([label, *marks])}
            effect |= dict.fromkeys(change.dice_of, 0) | dict.fromkeys(change.keys, bonus)
            if faction == "enemy":
                effect["whose"] = "enemy"
            effect["when"] = {"side": sides[0]} if len(sides) == 1 else {}
            options = dict.fromkeys(change.keys, "bonus") | {"each": "number"}
            options |= {"support": "unitType"} if change.units == receivers else {}
            yield effect, {key: OptionSlot(support, name) for key, name in options.items()}


def _changes(
    draft: Draft, support: Attachment, receivers: list[str], helped: list[str]
) -> Iterator[_ShotSupport]:
    """Each kind of shot draws on the support anew."""
    game = draft.game
    targeted = [SHOTS[side] for side in helped if SHOTS[side] in draft.data["stats"]]
    limited = [name for name in receivers if game.unit(name).integer("maxAAattacks", -1) > 0]
    yield _ShotSupport("strength", receivers, [_MAIN[side] for side in helped])
    yield _ShotSupport("roll", receivers, ["extra_dice"])
    yield _ShotSupport("aastrength", receivers, targeted)
    if targeted:
        yield _ShotSupport("aaroll", limited, ["extra_dice"], dice_of=targeted)
    # Only those in the land battle help or hinder the ships that bombard it.
    if "attacker" in helped and not game.unit(support.target).flag("isSea"):
        ships = [name for name in receivers if game.unit(name).flag("canBombard")]
        yield _ShotSupport("strength", ships, ["bombard"], shot="bombard")
        yield _ShotSupport("roll", ships, ["extra_dice"], shot="bombard", dice_of=["bombard"])


def _or_all(count: int) -> int:
    """TripleA writes "any number" as a negative one."""
    return TOO_MANY_UNITS if count < 0 else count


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
