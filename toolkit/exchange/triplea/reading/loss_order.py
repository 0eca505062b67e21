"""Where TripleA's default order of loss is not simply the weakest first, and then the cheapest."""

from toolkit.exchange.triplea.reading.draft import SECTION, Draft
from toolkit.exchange.triplea.reading.units import UNIT
from toolkit.exchange.triplea.xml.game_file import MONEY
from toolkit.rules.merge import Data

GIVERS_WORTH = "TripleA's estimate of a giver's worth, which counts where no order of loss is given"
_TIES = (
    "TripleA's habit, late in an order of loss that it picks, of keeping a submarine, destroyer or "
    "aircraft before a dearer unit of the same strength"
)


def note_loss_order(draft: Draft, doublers: list[str]) -> None:
    """`doublers` are the techs that act as improved artillery."""
    _note_artillery(draft, doublers)
    units: dict[str, Data] = draft.entry("units")
    lost = [
        name for name, unit in units.items() if "isInfrastructure" not in unit.get("groups", ())
    ]
    favours = {name: _favour(draft, name) for name in lost}
    outranked = []
    for stat in ("attack", "defense"):
        alike: dict[int, list[str]] = {}
        for name in lost:
            if stat == "attack" or units[name]["domain"] != "air" or _has_deck_room(draft, name):
                alike.setdefault(units[name][stat], []).append(name)
        outranked += [
            name
            for strength, names in alike.items()
            for name in names
            if strength
            and any(favours[o] > favours[name] and _undercuts(units[o], units[name]) for o in names)
        ]
    draft.leave_out((SECTION, "unit"), _TIES, "loss_order", units=outranked)


def _note_artillery(draft: Draft, doublers: list[str]) -> None:
    """The two agree where a stronger giver lifts one unit from 1 to 2."""
    game, subject = draft.game, (UNIT, "artillery")
    givers, receivers = game.units_with("artillery"), game.units_with("artillerySupportable")
    if not (givers and receivers):
        return
    unusual = [
        *(name for name in givers if game.unit(name).integer("attack") < 2),
        *(name for name in givers if game.unit(name).integer("unitSupportCount", 1) > 1),
        *(name for name in receivers if game.unit(name).integer("attack") != 1),
        *(
            name
            for name in receivers
            if "isMarine" in draft.entry("units")[name].get("effects", ())
        ),
    ]
    draft.leave_out(subject, GIVERS_WORTH, "loss_order", units=unusual)
    if doublers:
        note = f"with improved artillery, {GIVERS_WORTH}"
        draft.leave_out(subject, note, "loss_order", units=givers, techs=doublers)


def _favour(draft: Draft, name: str) -> int:
    unit, written = draft.game.unit(name), draft.entry("units", name)
    hunts = any(map(unit.flag, ("isSub", "isFirstStrike", "canEvade", "isDestroyer")))
    carries = max(unit.integer("carrierCapacity"), unit.integer("transportCapacity")) > 0
    is_sturdy: bool = written["hit_points"] > 1
    return 4 * hunts + (unit.flag("isAir") or carries) + is_sturdy


def _has_deck_room(draft: Draft, name: str) -> bool:
    return draft.game.unit(name).integer("carrierCost") > 0


def _undercuts(other: Data, unit: Data) -> bool:
    """Whether it can fight beside a unit, and is lost before it here."""
    is_beside = {other["domain"], unit["domain"]} != {"land", "sea"}
    is_cheaper: bool = other["cost"].get(MONEY, 0) <= unit["cost"].get(MONEY, 0)
    return is_beside and is_cheaper
