"""Removing entries, with the mentions that go with them."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from toolkit.rules.addresses import Address, Path, dotted, entry_around, is_under
from toolkit.rules.editing import with_data
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import Data, put
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.conditions import When
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.fields import NOT, Node, Ref
from toolkit.rules.refactor.mentions import NamedEntry, entry_at, rewritten
from toolkit.rules.ruleset import Ruleset, expect_rules
from toolkit.rules.shapes import members
from toolkit.text.words import joined

PLACES_LISTED = 6
_PROBE = "\0"

# Places where a mention only describes the entry, and so can go with it. `*` is any key.
_GOES_WITH_IT: tuple[Path, ...] = (
    *(("nations", "*", key) for key in ("has", "levels", "caps", "builds", "army", "units")),
    *(("nations", "*", key) for key in ("income", "cash")),
    *(("territories", "*", key) for key in ("forces", "neutrals", "income", "tags")),
    *(("territories", "*", key) for key in ("neighbours", "capital_of", "first_owner")),
    ("canals", "*", "open_to"),
    ("units", "*", "cost"),
    ("combat", "priority"),
    *(("*", "*", "*", key) for key in ("loss_order", "target_order")),
)
# Lists that mean "all" once they are empty, and those of an effect that only make exceptions.
_WIDENED: tuple[Path, ...] = (("techs", "*", "nations"), ("caveats",), ("studies", "*", "tech"))
_EXCEPTIONS = ("except", "never", "prefer")


def remove(rules: Ruleset, address: Address) -> Ruleset:
    """Remove an entry, with the mentions that only describe it. Any other mention is an error."""
    path = entry_at(game_of(expect_rules(rules)), address, any_key=True).path
    removal = _Clearing(rules, [path])
    if places := [dotted(use) for use in removal.uses]:
        more = len(places) - PLACES_LISTED
        listed = joined([*places[:PLACES_LISTED], f"{more} more" if more > 0 else ""])
        raise RulesError(f"This is still used by {listed}. Change or remove those first.", path)
    try:
        return with_data(rules, removal.data)
    except RulesError as error:
        raise RulesError(f"Something else still needs this. {error}", path) from None


def uses_of(rules: Ruleset, path: Path) -> list[Path]:
    """Where an entry is mentioned, other than in what only describes it."""
    return list(_Clearing(rules, [path]).uses)


def dependants(rules: Ruleset, paths: Iterable[Path]) -> Collection[Path]:
    """Those of some entries that would go anyway with the others."""
    return _Clearing(rules, list(paths)).dependants


def remove_with_uses(rules: Ruleset, paths: Iterable[Path]) -> tuple[Ruleset, list[Path]]:
    """Remove entries and every mention of them. Also gives all the entries that went.

    What means nothing without them goes too, such as an effect on no other unit.
    """
    doomed = list(paths)
    while True:
        removal = _Clearing(rules, doomed)
        if removal.stranded:
            doomed += removal.stranded
            continue
        try:
            return with_data(rules, removal.data), doomed
        except RulesError as error:  # such as a rule on a group whose last unit went
            holder = entry_around(game_of(rules), error.address)
            if not holder or holder in doomed:
                raise
            doomed.append(holder)


class _Clearing:
    """The data without some entries, where they were used, and the entries that needed them."""

    def __init__(self, rules: Ruleset, paths: list[Path]) -> None:
        self._game = game_of(rules)
        self._entries = [NamedEntry(self._game, path) for path in paths]
        self.uses: dict[Path, None] = {}
        self.stranded: dict[Path, None] = {}
        self.dependants: set[Path] = set()
        self.data: Data = rewritten(data_of(rules), self._game, self._drop)
        for entry in self._entries:
            for parent in entry.parents():
                self.data = put(self.data, (*parent, entry.id), None)

    def _drop(self, ref: Ref, name: str, path: Path, node: Node) -> str | None:
        def is_gone(other: str) -> bool:
            return any(
                entry.renamed(ref, other, node, path[-1], _PROBE) != other
                for entry in self._entries
            )

        if ref.kind == "address" or not is_gone(name):
            return name
        if around := next((one for one in self._entries if is_under(path, one.path)), None):
            is_other = around.renamed(ref, name, node, path[-1], _PROBE) == name
            is_needed = is_other and not name.startswith(NOT) and _is_needed(path, node, is_gone)
            if is_needed and entry_around(self._game, path) == around.path:
                self.dependants.add(around.path)
            return name
        if _is_among(path, _GOES_WITH_IT) or (path[0], len(path), ref.kind) == ("units", 3, "stat"):
            return None
        self.uses[path[:-1] if path[-1] == name else path] = None
        if ref.negatable and name.startswith(NOT):
            names = getattr(node, members(type(node))[path[-1]].attribute)
            return "all" if not isinstance(node, When) and all(map(is_gone, names)) else None
        if _is_needed(path, node, is_gone) and (holder := entry_around(self._game, path)):
            self.stranded[holder] = None
        return None


def _is_needed(path: Path, node: Node | dict[str, Any], is_gone: Callable[[str], bool]) -> bool:
    """Whether an entry would lose its meaning, or take on another, without a mention in it."""
    if isinstance(node, dict):
        is_force = path[0] in ("battles", "raids") and path[-2] == "units"
        return is_force and all(map(is_gone, node))
    key = path[-1]
    if (member := members(type(node)).get(key)) is None:  # a stat
        return False
    if isinstance(node, When) and key != "nation":  # all that it names must hold
        return True
    value = getattr(node, member.attribute)
    if isinstance(value, tuple) and member.shape.kind != "pair":
        names = [name for name in value if isinstance(name, str) and not name.startswith(NOT)]
        if not all(map(is_gone, names)):
            return False
    is_rule = isinstance(node, BaseEffect | When | Formula) and key not in _EXCEPTIONS
    return member.required or is_rule or _is_among(path, _WIDENED)


def _is_among(path: Path, places: Iterable[Path]) -> bool:
    return any(
        len(path) >= len(place)
        and all(key in ("*", at) for key, at in zip(place, path, strict=False))
        for place in places
    )
