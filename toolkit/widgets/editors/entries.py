"""Adding, copying, renaming and removing the entries of a section, and which one is selected."""

from contextlib import suppress
from functools import partial
from typing import Any

from toolkit.rules import RulesError
from toolkit.rules.addresses import Path, is_under
from toolkit.rules.changes import is_ordered
from toolkit.rules.describe.labels import label, place, singular, words
from toolkit.rules.editing import replaced, with_data
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.model.game import Game
from toolkit.rules.refactor.removal import remove, remove_with_uses, uses_of
from toolkit.rules.refactor.rename import copy, rename
from toolkit.widgets import elements as ui
from toolkit.widgets.editors.slots import move_unfinished
from toolkit.widgets.editors.starters import entry_shape, has_name, provide_for, starter
from toolkit.widgets.elements import Element, box
from toolkit.widgets.state.session import Session
from toolkit.widgets.wording import new_id

_MOST_USES = 12


def picked(session: Session, section: str) -> str:
    return session.chosen(f"picked:{section}", getattr(game_of(session.rules), section))


def pick(session: Session, section: str, key: str) -> None:
    """Select an entry. The panels that show its results follow."""
    session.view[f"picked:{section}"] = session.view[f"shown:{section}"] = key
    if section == "techs":
        session.view["shown:studies"] = ""
    if section in ("techs", "advantages"):
        session.view["picked:holding"] = key
    if session.view.get(f"removing:{section}", key) != key:
        del session.view[f"removing:{section}"]


def add(session: Session, section: str, name: str, entry: dict[str, Any] | None = None) -> None:
    key = _free_id(session, section, name)
    with session.one_step():
        notice = provide_for(session, entry_shape(section)) if entry is None else ""
        value = starter(game_of(session.rules), section) if entry is None else entry
        session.write([((section, key), {"name": name} | value if has_name(section) else value)])
    session.notice = notice
    move_unfinished(session, (section, key), None)
    _show(session, section, key)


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
    """Move, copy, rename and remove."""
    name, path = label(game_of(session.rules), section, key), (section, key)
    copier, renamer = partial(_copy, session, path), partial(_rename, session, path)
    naming = [
        ui.prompt(f"{section}:copy", "Copy", "Name of the copy", copier, "small", f"{name} 2"),
        ui.prompt(f"{section}:rename", "Rename", "New name", renamer, "small", name),
    ]
    remover = ui.button(f"{section}:remove", "Remove", partial(_remove, session, path), "small")
    return box(
        "actions",
        *(_movers(session, path) if is_ordered(section) else ()),
        *(naming if section != "assumed" else ()),
        _only_for(key, remover),
    )


def removal_question(session: Session, section: str, key: str) -> Element | None:
    """Lists the uses of an entry that is to be removed, and offers to remove them too."""
    asked, path = f"removing:{section}", (section, key)
    if session.view.get(asked) != key:
        return None
    game = game_of(session.rules)
    try:
        rules, gone = remove_with_uses(session.rules, [path])
    except RulesError:
        return None
    uses = [use for use in uses_of(session.rules, path) if not any(is_under(use, g) for g in gone)]
    staying = list(dict.fromkeys(use[:2] for use in uses))
    if not staying and not gone[1:]:
        return None
    lists = {"These would go with it": gone[1:], "These would stay, without it": staying}

    def go_on() -> None:
        session.commit(rules)
        session.view.pop(asked)
        move_unfinished(session, path, None)

    return box(
        "question",
        ui.note(f"{label(game, *path)} is still in use.", "lead"),
        ui.sections({title: _listed(game, users) for title, users in lists.items() if users}),
        box(
            "row",
            _only_for(key, ui.button(f"{asked}:yes", "Remove it and its uses", go_on, "small")),
            ui.button(f"{asked}:no", "Keep it", partial(session.view.pop, asked), "small"),
        ),
        role="alert",
        data_open=True,
    )


def _listed(game: Game, users: list[Path]) -> list[str]:
    lines = [f"{words(singular(user[0]))}: {place(game, user)}" for user in users[:_MOST_USES]]
    return [*lines, f"And {len(users) - _MOST_USES} more"] if len(users) > _MOST_USES else lines


def _only_for(key: str, button: Element) -> Element:
    """A button that does nothing if it was pressed while it belonged to another entry."""

    def press(seen: object) -> None:
        if seen in (None, key):
            button["on"](seen)

    return button | {"on": press, "about": key}


def _movers(session: Session, path: Path) -> list[Element]:
    section, key = path
    entries = data_of(session.rules)[section]
    keys = list(entries)
    at = keys.index(key)

    def move(to: int) -> None:
        keys.insert(to, keys.pop(at))
        moved = {one: entries[one] for one in keys}
        session.commit(with_data(session.rules, data_of(session.rules) | {section: moved}))
        pick(session, section, key)

    said = "Take its turn {}" if section == "nations" else "Move it {} in the order"
    return [
        ui.button(
            f"{section}:{word}",
            sign,
            partial(move, to),
            "small",
            label=said.format(word),
            disabled=not 0 <= to < len(keys),
        )
        for word, sign, to in (("earlier", "↑", at - 1), ("later", "↓", at + 1))
    ]


def _copy(session: Session, path: Path, name: str) -> None:
    section = path[0]
    rules = copy(session.rules, path, key := _free_id(session, section, name))
    session.commit(
        replaced(rules, [((section, key, "name"), name)]) if has_name(section) else rules
    )
    move_unfinished(session, (section, key), None)
    _show(session, section, key)


def _rename(session: Session, path: Path, name: str) -> None:
    """An entry keeps its id, and so its identity, unless the id is all the name that it has."""
    section, key = path
    new = _free_id(session, section, name, key)
    if has_name(section):
        session.write([((*path, "name"), name)])
    else:
        session.commit(rename(session.rules, path, key := new))
        move_unfinished(session, path, (section, key))
    _show(session, section, key)


def _remove(session: Session, path: Path) -> None:
    try:
        session.commit(remove(session.rules, path))
    except RulesError:
        with suppress(RulesError):
            remove_with_uses(session.rules, [path])
            session.view[f"removing:{path[0]}"] = path[1]
            return
        raise
    move_unfinished(session, path, None)


def _show(session: Session, section: str, key: str) -> None:
    session.view.pop(f"search:grid:{section}", None)  # or its row could be hidden
    pick(session, section, key)


def _free_id(session: Session, section: str, name: str, own: str | None = None) -> str:
    game = game_of(session.rules)
    others = [key for key in getattr(game, section) if key != own]
    if any(name == label(game, section, key) for key in others):
        raise RulesError(
            f"There is already a {singular(section)} called “{name}”. Pick another name."
        )
    if not has_name(section):
        return name
    rivals = [*game.techs, *game.advantages] if section in ("techs", "advantages") else []
    return new_id(name, {*others, *rivals} - {own})
