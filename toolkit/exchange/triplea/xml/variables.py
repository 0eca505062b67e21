"""Variables and `foreach`, with limits that are checked before anything is expanded."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod

from toolkit.exchange.triplea.xml.document import Element
from toolkit.rules.errors import suggest
from toolkit.text.numbers import exact

MOST_LIST_ENTRIES = 1_000_000
MOST_ATTACHMENTS = 500_000
MOST_OPTIONS = 3_000_000
MOST_CHARACTERS = 200_000_000

Binding = Mapping[str, str]
"""The current element of each variable of a `foreach`."""

_WHOLE_LIST = re.compile(r"\$([^$:]+)\$")
_CURRENT = re.compile(r"@([^@:]+)@")


class Variables:
    def __init__(self, root: Element) -> None:
        self._lists: dict[str, list[str]] = {}
        self._root = root
        self._written = entries = 0
        for variable in root.all("variablelist", "variable"):
            names: list[str] = []
            for element in variable.all("element"):
                name = element.get("name")
                inner = _WHOLE_LIST.fullmatch(name)
                more = self._lists.get(inner[1], [name]) if inner else [name]
                entries += len(more)
                _within(entries, MOST_LIST_ENTRIES, "entries in variables", element)
                names += more
            self._lists[variable.need("name")] = names
        self._length = {
            key: sum(map(len, names)) + len(names) for key, names in self._lists.items()
        }
        self._longest = {key: max(map(len, names), default=0) for key, names in self._lists.items()}

    def check_size(self, blocks: list[Element]) -> None:
        """Refuse attachments that would expand past the limits."""
        attachments = options = characters = 0
        for block in blocks:
            repeats = prod(len(self._lists[names[0]]) for names in self._loops(block))
            attachments += repeats
            options += repeats * len(block.children)
            if self._lists:
                texts = (
                    text for part in (block, *block.children) for text in part.attributes.values()
                )
                characters += repeats * sum(map(self._most_length, texts))
            _within(attachments, MOST_ATTACHMENTS, "attachments", block)
            _within(options, MOST_OPTIONS, "options", block)
            _within(characters, MOST_CHARACTERS, "characters in attachments", block)

    def bindings(self, block: Element) -> Iterator[Binding]:
        """One for each repeat of an attachment; a single empty one if it has no `foreach`."""
        loops = [
            [
                dict(zip(names, row, strict=True))
                for row in zip(*(self._lists[name] for name in names), strict=True)
            ]
            for names in self._loops(block)
        ]
        for parts in product(*loops):
            yield {name: value for part in parts for name, value in part.items()}

    def expand(self, text: str, binding: Binding) -> str:
        """The text with its variables filled in; empty if it mentions an empty element."""
        if binding and "@" in text:
            if "" in binding.values() and "" in map(binding.get, _CURRENT.findall(text)):
                return ""
            text = fill(text, binding)
        return _WHOLE_LIST.sub(self._joined, text) if "$" in text else text

    def _joined(self, use: re.Match[str]) -> str:
        if use[1] not in self._lists:
            return use[0]
        # A loop's element may itself name a list, which `check_size` cannot foresee.
        self._written += self._length[use[1]]
        _within(self._written, MOST_CHARACTERS, "characters in attachments", self._root)
        return ":".join(self._lists[use[1]])

    def _loops(self, block: Element) -> list[list[str]]:
        written = block.get("foreach").strip()
        loops = [
            [name.strip().strip("$") for name in side.split(":")]
            for side in (written.split("^") if written else ())
        ]
        if len(loops) > 2:
            raise block.error("A foreach may hold only one ^. Remove the others.")
        for names in loops:
            for name in names:
                if name not in self._lists:
                    cure = suggest(name, self._lists)
                    raise block.error(f"There is no variable {name!r}. {cure}")
            if len({len(self._lists[name]) for name in names}) > 1:
                raise block.error(f"The lists {', '.join(names)} must be equally long. Even them.")
        return loops

    def _most_length(self, text: str) -> int:
        lists = sum(self._length.get(name, 0) for name in _WHOLE_LIST.findall(text))
        currents = _CURRENT.findall(text)
        return len(text) + lists + sum(self._longest.get(name, 0) for name in currents)


def fill(text: str, binding: Binding) -> str:
    """The text with the current element in place of each `@name@`."""
    return _CURRENT.sub(lambda use: binding.get(use[1], use[0]), text) if binding else text


def _within(count: int, most: int, what: str, element: Element) -> None:
    if count > most:
        raise element.error(f"This expands to over {exact(most)} {what}. Use shorter lists.")
