"""The map: sea zones, borders, canals, capitals, and what ships can carry."""

from itertools import combinations

from toolkit.exchange.triplea.reading.draft import SECTION, Draft
from toolkit.exchange.triplea.xml.attachments import Attachment
from toolkit.rules.merge import Data

HOLDS = {
    "transport": ("Transport", "land", "transportCapacity", "transportCost"),
    "carrier": ("Carrier", "air", "carrierCapacity", "carrierCost"),
}
"""Each with its name, its cargo, and the two options that become stats of the same name."""
CARRYING_STATS = tuple(stat for hold in HOLDS.values() for stat in hold[2:])


def add_board(draft: Draft) -> None:
    for name in draft.game.territories:
        _add_space(draft, name)
    _add_borders(draft)
    _add_canals(draft)
    _add_holds(draft)


def _add_space(draft: Draft, name: str) -> None:
    game = draft.game
    attachment, space = game.territory(name), draft.entry("territories", name)
    if game.is_water(name):
        space["sea"] = True
    if attachment.flag("isImpassable"):
        space["impassable"] = True
    city = attachment.last("victoryCity")  # old games write a switch, and newer ones a count
    if city and city.value.strip().lower() not in ("0", "false"):
        space["victory_city"] = True
    if seat := game.names_in(attachment.all("capital"), "player"):
        space["capital_of"] = seat[-1]
    first = attachment.last("originalOwner")
    if first and first.value in game.players and first.value != space.get("owner"):
        space["first_owner"] = first.value


def _add_borders(draft: Draft) -> None:
    game = draft.game
    touching: dict[str, dict[str, None]] = {}
    for entry in game.root.all("map", "connection"):
        one, other = entry.get("t1"), entry.get("t2")
        if one not in game.territories or other not in game.territories:
            note = "a border with a territory that the game does not have"
            draft.leave_out((SECTION, "connection"), note, affects="")
        elif one != other:
            touching.setdefault(one, {})[other] = None
            touching.setdefault(other, {})[one] = None
    for name, others in touching.items():
        draft.entry("territories", name)["neighbours"] = list(others)


def _add_canals(draft: Draft) -> None:
    """TripleA attaches a canal to each of its ends, under one name."""
    ends: dict[str, list[Attachment]] = {}
    for end in draft.game.by_kind["CanalAttachment"]:
        if (named := end.last("canalName")) and end.target in draft.game.territories:
            ends.setdefault(named.value, []).append(end)
    for name, attached in ends.items():
        touching = {
            end.target: draft.entry("territories", end.target).get("neighbours", ())
            for end in attached
        }
        pairs = [[one, other] for one, other in combinations(touching, 2) if other in touching[one]]
        for count, pair in enumerate(pairs, 1):
            key = name if count == 1 else f"{name} ({count})"
            draft.entry("canals")[key] = {"between": pair, **_terms(draft, attached[0])}


def _terms(draft: Draft, end: Attachment) -> Data:
    game = draft.game
    terms: Data = {
        "needs": [land for land in end.names("landTerritories") if land in game.territories]
    }
    if end.last("excludedUnits"):
        free = end.names("excludedUnits")
        is_open = any(word.upper() == "ALL" for word in free)
        terms["open_to"] = ["all"] if is_open else [unit for unit in free if unit in game.units]
    return terms


def _add_holds(draft: Draft) -> None:
    game = draft.game
    for key, (name, cargo, capacity, size) in HOLDS.items():
        draft.stat(capacity, f"{name} capacity")
        draft.stat(size, f"{name} space taken")
        draft.entry("holds")[key] = {
            "name": name,
            "cargo": cargo,
            "capacity": capacity,
            "size": size,
        }
        for unit in game.units:
            for stat in (capacity, size):
                if (value := game.unit(unit).integer(stat)) > 0:  # -1 is TripleA's word for none
                    draft.entry("units", unit)[stat] = value
