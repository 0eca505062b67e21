"""Attachments and their options, expanded and in today's names."""

from dataclasses import dataclass
from typing import NamedTuple

from toolkit.exchange.triplea.xml.document import Element, modern
from toolkit.exchange.triplea.xml.variables import Binding, Variables, fill

_RENAMED = {
    "isParatroop": "isAirTransportable",
    "isInfantry": "isLandTransportable",
    "isMechanized": "isLandTransportable",
    "occupiedTerrOf": "originalOwner",
    "isImpassible": "isImpassable",
    "turns": "rounds",
}


class Option(NamedTuple):
    """`value` begins with the option's `count`, if it has one."""

    name: str
    value: str
    element: Element

    @property
    def parts(self) -> list[str]:
        return self.value.split(":")

    @property
    def integer(self) -> int:
        return self.element.as_integer(self.value, self.name)

    @property
    def flag(self) -> bool:
        return self.element.as_flag(self.value, self.name)

    @property
    def counted(self) -> tuple[int, list[str]]:
        """The leading number, or else 1, and the names after it."""
        first, *names = self.parts
        if not names:
            return 1, [first]
        return self.element.as_integer(first, f"The count of {self.name}"), names


@dataclass(eq=False, slots=True)
class Attachment:
    kind: str
    """The Java class, without its package."""
    name: str
    target: str
    options: list[Option]
    element: Element | None
    """None for the empty attachment that stands in for one that the file leaves out."""

    def all(self, *names: str) -> list[Option]:
        return [option for option in self.options if option.name in names]

    def last(self, *names: str) -> Option | None:
        for option in reversed(self.options):
            if option.name in names:
                return option
        return None

    def text(self, name: str, default: str = "") -> str:
        return option.value if (option := self.last(name)) else default

    def integer(self, name: str, default: int = 0) -> int:
        return option.integer if (option := self.last(name)) else default

    def flag(self, *names: str) -> bool:
        """The last of some switches, of which the others are shorthands that set the first."""
        return option.flag if (option := self.last(*names)) else False

    def names(self, *names: str) -> list[str]:
        """The entries of a list option, which add up when it is repeated."""
        return list(dict.fromkeys(part for option in self.all(*names) for part in option.parts))


def read_attachments(root: Element) -> dict[tuple[str, str, str], Attachment]:
    """By class, target and name. A repeated attachment replaces the earlier one whole."""
    variables = Variables(root)
    blocks = list(root.all("attachmentlist", "attachment"))
    variables.check_size(blocks)
    found = {}
    for block in blocks:
        kind = modern(block.need("javaClass").strip().rpartition(".")[2])
        name, target = modern(block.need("name")), block.need("attachTo")
        written = [option for element in block.all("option") if (option := _option(element))]
        for binding in variables.bindings(block):
            options = _expanded(written, variables, binding)
            entry = Attachment(kind, fill(name, binding), fill(target, binding), options, block)
            found[kind, entry.target, entry.name] = entry
    return found


def _option(element: Element) -> Option | None:
    value = element.get("value")
    if not value:
        return None
    name = element.need("name").strip()
    name = name[0].lower() + name[1:]
    count = element.get("count")
    return Option(_RENAMED.get(name, name), f"{count}:{value}" if count else value, element)


def _expanded(options: list[Option], variables: Variables, binding: Binding) -> list[Option]:
    return [
        option if value is option.value else Option(option.name, value, option.element)
        for option in options
        if (value := variables.expand(option.value, binding))
    ]
