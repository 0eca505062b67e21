"""A place in the rules that a control reads and writes."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted, is_under, resolve
from toolkit.rules.describe.labels import place
from toolkit.rules.describe.messages import problem_in_names
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import Data, differences, merge, raw
from toolkit.text.words import capitalised
from toolkit.widgets.elements import Element, box, button, span
from toolkit.widgets.state.session import Session


@dataclass(frozen=True)
class Slot:
    """A value as it is written (None if it is not), and the function that replaces it."""

    path: Path
    value: Any
    put: Callable[[Any], None]
    was: Any = None
    """What the unedited rules have here."""
    compared: bool = False
    """Whether a difference from `was` is marked. Nothing in a new entry is."""

    @property
    def key(self) -> str:
        return dotted(self.path)

    @property
    def entries(self) -> dict[str, Any]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def is_changed(self) -> bool:
        return self.compared and self.value != self.was

    def child(self, key: str, *, is_entry: bool = False) -> Slot:
        """The slot under a key. Unless it is an entry, it goes when the last thing in it goes."""

        def put(value: Any) -> None:
            entries = {**self.entries, key: value}
            emptied = value == {} and bool(self.entries.get(key)) and not is_entry
            if value is None or (emptied and isinstance(self.entries[key], dict)):
                del entries[key]
            self.put(entries)

        was = raw(self.was, (key,))
        compared = self.compared and not (is_entry and was is None)
        return Slot((*self.path, key), self.entries.get(key), put, was, compared)

    def item(self, items: list[Any], index: int) -> Slot:
        """The slot of one of the items that this one holds."""

        def put(value: Any) -> None:
            self.put([*items[:index], *([] if value is None else [value]), *items[index + 1 :]])

        return Slot((*self.path, str(index + 1)), items[index], put)


def entry_slot(session: Session, path: Path) -> Slot:
    """An entry of the rules.

    Some changes take several steps, and the rules refuse the ones between. Those are kept in the
    view, laid over the entry, until the whole is sound; meanwhile the last good rules stay.
    """
    live, key = raw(data_of(session.rules), path) or {}, _unfinished_key(path)

    overlay = session.seen(key, dict[str, Any]()).get("overlay")
    shown = merge(live, overlay) if overlay else live

    def put(value: Any) -> None:
        try:
            session.write([(path, value)])
        except RulesError as error:
            step = differences(shown, value)
            if overlay and _is_apart(step, overlay):
                with suppress(RulesError):  # a sound edit elsewhere in the entry need not wait
                    session.write([(path, merge(live, step))])
            kept = differences(raw(data_of(session.rules), path) or {}, value)
            session.view[key] = {"overlay": kept, "problem": _in_words(session, path, error)}
        else:
            session.view.pop(key, None)

    was = raw(data_of(session.unedited), path)
    return Slot(path, shown, put, was, was is not None or len(path) < 2)


def move_unfinished(session: Session, old: Path, new: Path | None) -> None:
    """What waits outside the rules follows its entry to a new id, or goes with it."""
    waiting = session.view.pop(_unfinished_key(old), None)
    if waiting and new:
        session.view[_unfinished_key(new)] = waiting


def _is_apart(step: Data, overlay: Data) -> bool:
    """Whether two changes to an entry are in different fields, or in different effects."""
    if shared := step.keys() & overlay.keys():
        both = [one.get("effects") or {} for one in (step, overlay)]
        return shared == {"effects"} and all(both) and both[0].keys().isdisjoint(both[1])
    return True


def _in_words(session: Session, entry: Path, error: RulesError) -> str:
    game = game_of(session.rules)
    start = len(entry) if is_under(error.address, entry) else 0
    where = capitalised(place(game, error.address, start))
    return ": ".join(filter(None, (where, problem_in_names(game, error.problem))))


def unfinished(session: Session, path: Path) -> Element | None:
    """Says that an entry, as its form shows it, is not yet in the rules."""
    key = _unfinished_key(path)
    problem = session.seen(key, dict[str, Any]()).get("problem")
    if not problem:
        return None
    text = span("", box("", "Not in the rules yet. ", tag="b"), str(problem))
    drop = button(key, "Drop the change", lambda: session.view.pop(key), "small")
    return box("unfinished", text, drop, role="alert")


def _unfinished_key(path: Path) -> str:
    return f"unfinished:{dotted(path)}"


class Assumed:
    """The marks on assumed values, resolved once for a whole table or form."""

    def __init__(self, rules: Ruleset, section: str) -> None:
        game = game_of(rules)
        self._marks = [
            (resolve(game, address), reason)
            for address, reason in game.assumed.items()
            if address.startswith((section, "*"))
        ]

    def reason(self, path: Path, *, exactly: bool = False) -> str | None:
        """Why the value at a path is assumed. `exactly` leaves out marks on a branch above it."""
        for mark, reason in self._marks:
            fits = len(mark) == len(path) if exactly else len(mark) <= len(path)
            if fits and all(wanted in ("*", key) for wanted, key in zip(mark, path, strict=False)):
                return reason
        return None
