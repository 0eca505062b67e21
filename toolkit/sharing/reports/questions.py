"""What a saved question asks, so that a reader could ask it again."""

from collections.abc import Iterator
from typing import Any

from toolkit.balance.wording import army
from toolkit.rules.describe.labels import label, words
from toolkit.rules.describe.phrases import Words
from toolkit.rules.describe.values import in_words
from toolkit.rules.model.combat import Reserve, Side
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import Game
from toolkit.rules.shapes import Shape, members, written
from toolkit.text.numbers import percent, plural
from toolkit.text.words import sentence


def question_in_words(game: Game, question: Node) -> Iterator[str]:
    """A line for each side, and for each setting that is not left as usual."""
    for key, value, shape in _stated(question):
        if isinstance(value, Side):
            yield _side(game, "Counter-attack" if key == "counter_attack" else words(key), value)
        elif key == "waves":
            yield from (_side(game, "Next wave", wave) for wave in value.values())
        elif key == "tags":
            yield from (game.tags[tag] or tag for tag in value)
        elif key == "nations":
            for nation, turns in value.items():
                for span, turn in turns.items():
                    when = f"round {span}" if span.isdigit() else f"rounds {span}"
                    orders = "; ".join(_setting(game, *order) for order in _stated(turn))
                    yield f"{label(game, 'nations', nation)}, {when}: {orders or 'nothing'}."
        elif key != "name":
            yield sentence(_setting(game, key, value, shape))


def _stated(node: Node) -> Iterator[tuple[str, Any, Shape]]:
    declared = members(type(node))
    for key, value, shape in written(node):
        if value not in (None, {}, declared[key].default):
            yield key, value, shape


def _side(game: Game, role: str, side: Side) -> str:
    nation = f" ({label(game, 'nations', side.nation)})" if side.nation else ""
    orders = [_order(game, *one) for one in _stated(side) if one[0] not in ("units", "nation")]
    return f"{role}{nation}: {'; '.join([army(game, side.units), *orders])}."


def _order(game: Game, key: str, value: Any, shape: Shape) -> str:
    match key:
        case "has":
            return f"with {Words(game).holdings(value) or 'no techs or advantages'}"
        case "bombard":
            return f"{army(game, value)} bombarding"
        case "cargo":
            return f"{army(game, value)} aboard"
        case "reserves":
            return "; ".join(_reserve(game, reserve) for reserve in value.values())
        case "land_near":
            return "no land near for its aircraft"
        case "retreat_after":
            return f"retreats after round {value}"
        case "retreat_at":
            return f"retreats with {plural(value, 'unit')} or fewer"
        case "retreat_when_losing":
            return "retreats when that has the better expected value"
        case "retreat_below":
            return f"retreats when its chance to win is below {percent(value, 3)}"
        case "retreat_air_risk":
            return f"retreats when its chance to lose an aircraft is above {percent(value, 3)}"
    return _setting(game, key, value, shape)


def _reserve(game: Game, reserve: Reserve) -> str:
    terms = ", ".join(_setting(game, *one) for one in _stated(reserve) if one[0] != "units")
    return f"{army(game, reserve.units)} in reserve" + (f" ({terms})" if terms else "")


def _setting(game: Game, key: str, value: Any, shape: Shape) -> str:
    return f"{words(key).lower()}: {in_words(game, value, shape) or 'none'}"
