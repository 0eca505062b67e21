"""What a new entry starts with, and the entries that it cannot do without."""

from typing import Any

from toolkit.rules.describe.labels import singular, words
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.rules.references import SECTIONS, Names
from toolkit.rules.shapes import Shape, members
from toolkit.text.words import joined
from toolkit.widgets.editors.values import Choices
from toolkit.widgets.state.session import Session
from toolkit.widgets.wording import new_id

_STANDS_IN = {"holding": "tech", "tech_selector": "tech", "result": "battle"}
"""For a name that may be of several kinds, the kind to add if there is none."""


def entry_shape(*section: str) -> Shape:
    shape = Shape("node", node=Game)
    for key in section:
        shape = members(shape.node)[key].shape
    return shape.parts[1]


def has_name(*section: str) -> bool:
    shape = entry_shape(*section)
    return shape.kind == "node" and "name" in members(shape.node) and section != ("resources",)


def starter(game: Game, *section: str) -> Any:
    """A new entry with what it needs, and enough besides to give a result at once."""
    shape = entry_shape(*section)
    start: Any = "" if shape.kind == "text" else Choices(game).starter(shape)
    money = list(game.resources)[:1]
    match section[0]:
        case "units":
            main = [key for key, stat in game.stats.items() if stat.main]
            return dict.fromkeys(main, 1) | {"cost": dict.fromkeys(money, 5)}
        case "techs" if not game.research.cost:
            return {"cost": dict.fromkeys(money, 5)}
        case "nations":
            return {"income": dict.fromkeys(money, 10)}
        case "battles":
            fighter = [key for key, unit in game.units.items() if any(unit.stats.values())][:1]
            return {side: {"units": dict.fromkeys(fighter, 2)} for side in ("attacker", "defender")}
        case "raids":
            dice = game.missions[start["mission"]].dice
            raider = [key for key, unit in game.units.items() if unit.stats.get(dice)][:1]
            return start | {"attacker": {"units": dict.fromkeys(raider, 1)}}
        case "tables":
            return {"1": {"1": 0}}
        case "checks":
            return start | {"between": [0, 1]}
    return start


def provide_for(session: Session, shape: Shape) -> str:
    """Add one of each kind that a new value must name and the rules lack. Gives what to say."""
    added = _provide(session, shape)
    it = "it" if len(added) == 1 else "them"
    return f"This needs {joined(added)}, so the rules now have {it}." if added else ""


def _provide(session: Session, shape: Shape) -> list[str]:
    if shape.kind == "node":
        needed = [member.shape for member in members(shape.node).values() if member.required]
        return [name for inner in needed for name in _provide(session, inner)]
    if shape.kind in ("list", "pair", "either"):
        return _provide(session, shape.parts[0])
    kind = _STANDS_IN.get(shape.ref.kind, shape.ref.kind)
    section = ("stats",) if kind == "stat" else SECTIONS.get(kind)
    if section is None or _has_one(game_of(session.rules), shape.ref.kind, kind):
        return []
    added = _provide(session, entry_shape(*section))
    name = f"New {singular(section[-1])}"
    value = starter(game_of(session.rules), *section)
    if has_name(*section):
        session.write([((*section, new_id(name, ())), {"name": name} | value)])
    else:
        session.write([((*section, name), value)])
    return [*added, f"“{name}” under {words(section[0])}"]


def _has_one(game: Game, wanted: str, kind: str) -> bool:
    if wanted == "result":
        return any(getattr(game, section) for section in QUESTIONS)
    return bool(Names(game).of(kind))
