"""Adding, copying, renaming and removing the entries of a section, and which one is selected."""

from functools import partial
from typing import Any

from toolkit.rules import RulesError
from toolkit.rules.describe.labels import label
from toolkit.rules.editing import replaced
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.rules.refactor import rename
from toolkit.rules.shapes import Shape, members
from toolkit.widgets import elements as ui
from toolkit.widgets.editors.values import Choices
from toolkit.widgets.elements import Element, box
from toolkit.widgets.state.session import Session
from toolkit.widgets.wording import new_id, singular


def entry_shape(section: str) -> Shape:
    return members(Game)[section].shape.parts[1]


def picked(session: Session, section: str) -> str:
    return session.chosen(f"picked:{section}", getattr(game_of(session.rules), section))


def pick(session: Session, section: str, key: str) -> None:
    """Select an entry. The panels that show its results follow."""
    session.view[f"picked:{section}"] = session.view[f"shown:{section}"] = key
    if section == "techs":
        session.view["shown:studies"] = ""
    if section in ("techs", "advantages"):
        session.view["picked:holding"] = key


def add(session: Session, section: str, name: str, entry: dict[str, Any] | None = None) -> None:
    key, shape = _free_id(session, section, name), entry_shape(section)
    value = _starter(game_of(session.rules), section) if entry is None else entry
    if _has_name(section):
        value = {"name": name} | value
    session.write([((section, key), "" if shape.kind == "text" else value)])
    session.view.pop(f"search:grid:{section}", None)  # or the new row could be hidden
    pick(session, section, key)


def adder(session: Session, section: str, where: str = "") -> Element:
    noun = singular(section)
    question = "What must stay true?" if section == "checks" else f"Name of the new {noun}"
    return ui.prompt(
        f"{section}:add:{where}" if where else f"{section}:add",
        f"Add {noun}",
        question,
        partial(add, session, section),
    )


def actions(session: Session, section: str, key: str) -> Element:
    """Copy, rename and remove. A rename follows every reference."""
    name = label(game_of(session.rules), section, key)

    def derived(change: Any, typed: str, keeps: str | None = None) -> None:
        rules, new = session.rules, _free_id(session, section, typed, keeps)
        if new != key:
            rules = change(rules, (section, key), new)
        if _has_name(section):
            rules = replaced(rules, [((section, new, "name"), typed)])
        session.commit(rules)
        pick(session, section, new)

    def remove() -> None:
        session.commit(rename.remove(session.rules, (section, key)))

    copy, move = partial(derived, rename.copy), partial(derived, rename.rename, keeps=key)
    return box(
        "actions",
        ui.prompt(f"{section}:copy", "Copy", "Name of the copy", copy, "small", f"{name} 2"),
        ui.prompt(f"{section}:rename", "Rename", "New name", move, "small", name),
        ui.button(f"{section}:remove", "Remove", remove, "small"),
    )


def _has_name(section: str) -> bool:
    shape = entry_shape(section)
    return shape.kind == "node" and "name" in members(shape.node) and section != "resources"


def _free_id(session: Session, section: str, name: str, own: str | None = None) -> str:
    game = game_of(session.rules)
    others = [key for key in getattr(game, section) if key != own]
    if any(name == label(game, section, key) for key in others):
        raise RulesError(
            f"There is already a {singular(section)} called “{name}”. Pick another name."
        )
    if not _has_name(section):
        return name
    return new_id(name, {*others, *(game.advantages if section == "techs" else ())})


def _starter(game: Game, section: str) -> Any:
    """A new entry with what it needs, and enough besides to give a result at once."""
    start = Choices(game).starter(entry_shape(section))
    money = list(game.resources)[:1]
    if section == "units":
        main = [key for key, stat in game.stats.items() if stat.main]
        return dict.fromkeys(main, 1) | {"cost": dict.fromkeys(money, 5)}
    if section == "techs" and not game.research.cost:
        return {"cost": dict.fromkeys(money, 5)}
    if section == "nations":
        return {"income": dict.fromkeys(money, 10)}
    if section == "battles":
        fighter = [key for key, unit in game.units.items() if any(unit.stats.values())][:1]
        return {side: {"units": dict.fromkeys(fighter, 2)} for side in ("attacker", "defender")}
    if section == "raids" and "mission" in start:
        dice = game.missions[start["mission"]].dice
        raider = [key for key, unit in game.units.items() if unit.stats.get(dice)][:1]
        return start | {"attacker": {"units": dict.fromkeys(raider, 1)}}
    if section == "tables":
        return {"1": {"1": 0}}
    if section == "checks":
        return start | {"between": [0, 1]}
    return start
