"""From edited rules back to the game file."""

import warnings
from typing import Any

from toolkit.exchange.triplea.reading.draft import OptionSlot, Slot
from toolkit.exchange.triplea.reading.translate import translate
from toolkit.exchange.triplea.writing import setup_edits, unit_edits
from toolkit.exchange.triplea.writing.editor import Editor, InexpressibleError, whole
from toolkit.exchange.triplea.writing.price_edits import PriceWriter, check_price, is_price
from toolkit.exchange.triplea.xml.patch import NewElement
from toolkit.rules.addresses import Path, dotted, dump, locate
from toolkit.rules.changes import all_changes
from toolkit.rules.errors import RulesError
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.rules.ruleset import Ruleset

NOT_RULES = (*QUESTIONS, "checks", "assumed", "caveats", "description", "source")
"""Sections that change nothing in play, and so do not stop a save."""

_NO_FORM = "This cannot be written into a TripleA file."
_MOST_LISTED = 20
_ARTILLERY = ("effects", "artillery")


def write(original: bytes, before: Ruleset, after: Ruleset) -> bytes:
    """The original file with the edits from `before` to `after`, and no other change."""
    edits = [
        path
        for path, *_ in all_changes(game_of(before), game_of(after))
        if path[0] not in NOT_RULES
    ]
    content = _patched(original, before, after, edits) if edits else original
    for sentence in left_out(before, after):
        warnings.warn(sentence, stacklevel=2)
    return content


def _patched(original: bytes, before: Ruleset, after: Ruleset, edits: list[Path]) -> bytes:
    writer = _Writer(Editor(translate(original)), game_of(before), game_of(after))
    content = writer.write(edits)
    try:
        Ruleset(translate(content).data)
    except RulesError as error:
        problem = f"The edited game would not load. {error.problem}"
        raise RulesError(problem, error.address) from None
    return content


def left_out(before: Ruleset, after: Ruleset) -> list[str]:
    """What to tell a user about the saved questions and notes that `write` passes over."""
    sections = [
        key for key in NOT_RULES if getattr(game_of(before), key) != getattr(game_of(after), key)
    ]
    if not sections:
        return []
    return [f"A TripleA file has no place for {', '.join(sections)}. Save as .yaml to keep them."]


class _Writer:
    def __init__(self, editor: Editor, before: Game, after: Game) -> None:
        self._editor, self._before, self._after = editor, before, after
        self._sharers: dict[Slot, list[Path]] = {}
        for path, slots in editor.draft.slots.items():
            for slot in slots:
                self._sharers.setdefault(slot, []).append(path)

    def write(self, edits: list[Path]) -> bytes:
        refused: dict[Path, str] = {}
        new_units = [("units", key) for key in self._after.units if key not in self._before.units]
        entries = list(dict.fromkeys([*new_units, *map(self._entry, edits)]))
        for path in entries:
            try:
                self._write_one(path)
            except InexpressibleError as reason:
                refused[path] = str(reason)
        if prices := [path for path in entries if is_price(path) or path in new_units]:
            try:
                PriceWriter(self._editor, self._before, self._after).write()
            except InexpressibleError as reason:
                refused = dict.fromkeys(prices, str(reason)) | refused
        if refused:
            raise _refusal(refused)
        return self._editor.result()

    def _entry(self, path: Path) -> Path:
        """An entry that is written as a whole is one edit, not one for each of its values."""
        if path[0] == "units" and path[2:4] == _ARTILLERY and path[4:] != ("each",):
            return path[:4]
        for depth in (2, 4):
            entry = path[:depth]
            if len(path) < depth or (depth == 4 and path[2] != "effects"):
                break
            is_new = _value(self._before, entry) is None and (depth, path[0]) != (2, "units")
            if is_new or _value(self._after, entry) is None:
                return entry
        return path

    def _write_one(self, path: Path) -> None:
        editor, before, after = self._editor, self._before, self._after
        if path in editor.draft.slots:
            return self._write_slots(path)
        if is_price(path):
            return check_price(after, path)
        if setup_edits.is_research_price(path):
            return setup_edits.write_research_prices(editor, after)
        match path:
            case ("units", unit, *rest) if unit in after.units:
                return self._write_unit(unit, tuple(rest))
            case ("territories", _, _, *_) if setup_edits.write_territory(editor, after, path):
                return None
            case ("nations", _, _, *_) if setup_edits.write_nation(editor, before, after, path):
                return None
            case ("combat" | "research", "die"):
                return self._write_die(path)
            case ("techs", _, "cost", *_):
                cure = "Edit research.cost, the price of a die."
                raise InexpressibleError(f"TripleA has no price for a single tech. {cure}")
        raise InexpressibleError(_NO_FORM)

    def _write_unit(self, unit: str, rest: Path) -> None:
        editor, after = self._editor, self._after
        old = self._before.units.get(unit)
        match rest:
            case ():
                unit_edits.declare_unit(editor, after, unit)
            case ("domain" | "move",) if old is None:
                pass  # written with its declaration
            case ("groups",):
                unit_edits.write_groups(editor, after, unit)
            case ("effects", key) if old is None or key not in old.effects:
                unit_edits.write_new_effect(editor, after, unit, key)
            case ("effects", _) if rest == _ARTILLERY:
                unit_edits.rewrite_artillery(editor, after, unit)
            case ("effects", key, *inner) if inner in ([], ["enabled"]):
                self._write_slots(("units", unit, "effects", key, "each"))
            case (stat,) if stat in (*after.stats, "move", "hit_points"):
                unit_edits.write_stat(editor, after, unit, stat)
            case _:
                raise InexpressibleError(_NO_FORM)

    def _write_slots(self, path: Path) -> None:
        slots, value = self._editor.draft.slots.get(path), self._wanted(path)
        if not slots:
            raise InexpressibleError(_NO_FORM)
        for other in (other for slot in slots for other in self._sharers[slot]):
            if self._wanted(other) != value:
                cure = "Give both the same value."
                raise InexpressibleError(
                    f"TripleA has one value for this and {dotted(other)}. {cure}"
                )
        if isinstance(value, list):
            units = [
                name for name in self._after.units if selects(self._after, value, name, path[1])
            ]
            value = ":".join(units)
        elif value is None and path[0] == "combat":
            value = -1  # no limit on rounds
        elif path != ("name",) and not isinstance(value, bool):
            value = whole(value if isinstance(slots[0], OptionSlot) else value or 0)
        for slot in slots:
            self._editor.write(slot, value)

    def _wanted(self, path: Path) -> Any:
        """A support that is gone or switched off helps no units."""
        if path[-1] == "each" and not _value(self._after, (*path[:-1], "enabled")):
            return 0
        return _value(self._after, path)

    def _write_die(self, path: Path) -> None:
        after, root = self._after, self._editor.game.root
        if after.combat.die != after.research.die and (
            after.research.enabled or path[0] != "combat"
        ):
            raise InexpressibleError(
                "TripleA has one die. Give combat.die and research.die the same."
            )
        if path[0] != "combat":
            return
        if sides := root.first("dicesides"):
            self._editor.patch.set(sides, "value", after.combat.die)
        else:
            sibling = root.first("triplea") or root.first("loader") or root.children[0]
            self._editor.patch.add_after(
                sibling, NewElement("diceSides", {"value": after.combat.die})
            )


def _value(game: Game, path: Path) -> Any:
    try:
        value = locate(game, path)[0]
    except RulesError:
        return None
    return dump(value) if isinstance(value, tuple) else value


def _refusal(refused: dict[Path, str]) -> RulesError:
    lines = [f"- {dotted(path)}: {reason}" for path, reason in refused.items()]
    if len(lines) > _MOST_LISTED:
        lines[_MOST_LISTED:] = [f"- and {len(lines) - _MOST_LISTED} more"]
    head = "TripleA cannot express these edits, so nothing was saved. Undo them, or save as .yaml."
    return RulesError("\n".join([head, *lines]))
