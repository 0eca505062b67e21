"""Rule data under construction, with where each number came from and what was left out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from toolkit.exchange.triplea.xml.attachments import Attachment, Option
from toolkit.exchange.triplea.xml.document import Element
from toolkit.exchange.triplea.xml.game_file import GameFile
from toolkit.exchange.triplea.xml.price_lists import PriceLists
from toolkit.rules.addresses import Path
from toolkit.rules.merge import Data

PROPERTY = "Game property"
SECTION = "Section"


class OptionSlot(NamedTuple):
    """The number that leads this `option`, or else the value of the last option of this name."""

    attachment: Attachment
    name: str
    option: Option | None = None


class AttributeSlot(NamedTuple):
    element: Element
    name: str


class PropertySlot(NamedTuple):
    name: str


Slot = OptionSlot | AttributeSlot | PropertySlot
"""A place in the file to which an edited value goes back."""

Subject = tuple[str, str]
"""A line of the import report: a class of attachment and an option, or the like."""


class Gap(NamedTuple):
    """Something that is not applied. Equal ones share a caveat."""

    subject: Subject
    note: str
    affects: tuple[str, ...]
    techs: tuple[str, ...]
    for_all_units: bool
    for_all_nations: bool


@dataclass
class _GapScope:
    units: dict[str, None]
    nations: dict[str, None]


class Draft:
    def __init__(self, game: GameFile) -> None:
        self.game = game
        self.prices = PriceLists(game)
        self.data: Data = {}
        self.filled_groups: set[str] = set()
        self.slots: dict[Path, Sequence[Slot]] = {}
        self.gaps: dict[Gap, _GapScope] = {}

    def entry(self, *path: str) -> Data:
        """The mapping at a path, which is made if need be."""
        found = self.data
        for key in path:
            found = found.setdefault(key, {})
        return found

    def rule(self, key: str, name: str) -> Path:
        """The address of a general rule, to which effects can be added."""
        self.entry("rules", key)["name"] = name
        return ("rules", key)

    def effect(
        self, holder: Path, key: str, effect: Data, /, **slots: Slot | Sequence[Slot]
    ) -> Path:
        """Add an effect, less its empty conditions. `slots` say where its numbers are written."""
        when = {name: test for name, test in effect.pop("when", {}).items() if test}
        effects = self.entry(*holder, "effects")
        free = unused(key, effects)
        effects[free] = effect | {"when": when} if when else effect
        path = (*holder, "effects", free)
        for name, slot in slots.items():
            self.slots[*path, name] = [slot] if isinstance(slot, Slot) else slot
        return path

    def stat(self, key: str, name: str) -> None:
        self.entry("stats", key)["name"] = name

    def step(self, key: str, name: str, order: int, timing: str = "every_round") -> str:
        self.entry("combat", "steps")[key] = {"name": name, "order": order, "timing": timing}
        return key

    def groups(self, *names: str) -> list[str]:
        """Those of some groups that have a member, and so may be selected."""
        return [name for name in names if name in self.filled_groups]

    def domain(self, name: str) -> list[str]:
        """A selector for a domain; spelt out if a unit has that very name, which would hide it."""
        if name not in self.game.units:
            return [name]
        return [key for key, unit in self.entry("units").items() if unit["domain"] == name]

    def only(self, players: Sequence[str]) -> list[str]:
        """A `nation` condition, which is empty if it would name everyone."""
        return [] if len(set(players)) == len(self.game.players) else list(players)

    def leave_out(
        self,
        subject: Subject,
        note: str,
        affects: str,
        *,
        units: Iterable[str] | None = None,
        nations: Iterable[str] | None = None,
        techs: Iterable[str] = (),
    ) -> None:
        """Record what is not applied. With an empty list of units or nations, it touches none."""
        named_units, named_nations = dict.fromkeys(units or ()), dict.fromkeys(nations or ())
        if (units is not None and not named_units) or (nations is not None and not named_nations):
            return
        gap = Gap(
            subject=subject,
            note=note,
            affects=tuple(affects.split()),
            techs=tuple(techs),
            for_all_units=units is None,
            for_all_nations=nations is None,
        )
        scope = self.gaps.setdefault(gap, _GapScope({}, {}))
        scope.units |= named_units
        scope.nations |= named_nations

    def caveats(self) -> Data:
        caveats: dict[str, Any] = {}
        seen: Counter[str] = Counter()
        for gap, scope in self.gaps.items():
            _, option = gap.subject
            seen[option] += 1
            key = unused(option if seen[option] == 1 else f"{option}-{seen[option]}", caveats)
            named = {"units": scope.units, "nations": scope.nations, "techs": gap.techs}
            caveats[key] = {
                "note": f"{gap.note} (TripleA: {option}).",
                # What a plan's income lacks, a game's does too.
                "affects": [*gap.affects, "play"] if "income" in gap.affects else list(gap.affects),
            }
            caveats[key] |= {kind: list(names) for kind, names in named.items() if names}
        return caveats


def unused(name: str, taken: dict[str, Any]) -> str:
    """The name, with a number after it if it is taken."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name}-{number}"
    return free
