"""What a lost unit counts for, where that is not its price."""

from toolkit.exchange.triplea.reading.draft import Draft, OptionSlot
from toolkit.exchange.triplea.reading.units import UNIT
from toolkit.exchange.triplea.xml.game_file import MONEY, GameFile

_MOST_PARTS = 200


def add_unit_values(draft: Draft) -> None:
    game, usual = draft.game, draft.prices.usual()
    for name in game.units:
        unit, holder = game.unit(name), ("units", name)
        if (stated := unit.integer("tuv", -1)) < 0:
            _add_upgrade(draft, name)
        elif name in usual:  # any other has its stated value as its cost
            path = draft.effect(holder, "tuv", {"appraise": "self", "at": {MONEY: stated}})
            draft.slots[*path, "at", MONEY] = [OptionSlot(unit, "tuv")]


def _add_upgrade(draft: Draft, name: str) -> None:
    """It is also worth the units used up to build it, at its owner's prices."""
    if not (parts := _parts(draft, name)):
        return

    def worth(player: str | None) -> float:
        return sum(count * _value(draft, part, player) for part, count in parts)

    usual, others = worth(None), dict[float, list[str]]()
    for player in draft.game.players:
        if (value := worth(player)) != usual:
            others.setdefault(value, []).append(player)
    rest = [f"not {player}" for players in others.values() for player in players]
    for value, nations in ({usual: rest} | others).items():
        if value > 0:
            effect = {"appraise": "self", "plus": {MONEY: value}, "when": {"nation": nations}}
            draft.effect(("units", name), "consumesUnits", effect)


def _parts(draft: Draft, name: str) -> list[tuple[str, int]]:
    """All that goes into a unit, down to those with a stated value, and once round any circle."""
    game, parts = draft.game, list[tuple[str, int]]()
    waiting: list[tuple[str, int, tuple[str, ...]]] = [(name, 1, ())]
    while waiting:
        unit, times, above = waiting.pop()
        if unit in above or game.unit(unit).integer("tuv", -1) >= 0:
            continue
        for part, count in _consumed(game, unit).items():
            parts.append((part, times * count))
            waiting.append((part, times * count, (*above, unit)))
        if len(parts) > _MOST_PARTS:
            note = "the units used up to build one, in its value"
            draft.leave_out((UNIT, "consumesUnits"), note, "battles raids", units=[name])
            return []
    return parts


def _consumed(game: GameFile, name: str) -> dict[str, int]:
    return {
        game.checked(option.counted[1], "unit", option)[0]: option.counted[0]
        for option in game.unit(name).all("consumesUnits")
    }


def _value(draft: Draft, name: str, player: str | None) -> float:
    if (stated := draft.game.unit(name).integer("tuv", -1)) >= 0:
        return stated
    usual = draft.entry("units", name)
    own = draft.entry("nations").get(player or "", {}).get("units", {}).get(name, {})
    price: float = own.get("cost", usual["cost"]).get(MONEY, 0)
    batch: int = own.get("batch", usual.get("batch", 1))
    return price / batch
