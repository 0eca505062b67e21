"""An XML file as a tree whose elements know their place, so that it can be patched in place."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat

from toolkit.rules.errors import RulesError
from toolkit.rules.io.encoding import BYTE_ORDER_MARK, ENCODINGS, assumption, verbatim
from toolkit.text.numbers import exact

LARGEST_FILE = 64_000_000
DEEPEST = 40
MOST_ELEMENTS = 2_000_000
MOST_ENTITIES = 100
MOST_ENTITY_TEXT = 1_000_000

_DECLARED = re.compile(rb"\s*<\?xml[^>]*?encoding\s*=\s*[\"']([\w.-]+)")
_INTEGER = re.compile(r"\s*[+-]?[0-9]{1,9}\s*")


class Element:
    """An element, with its tag in lower case and in today's spelling."""

    __slots__ = ("attributes", "children", "close", "line", "start", "tag", "text")

    def __init__(self, tag: str, attributes: dict[str, str], start: int, line: int) -> None:
        self.tag = tag
        self.attributes = attributes
        self.start = start
        self.close = start
        self.line = line
        self.text = ""
        self.children: list[Element] = []

    def all(self, *tags: str) -> Iterator["Element"]:
        """The elements reached by following these tags downwards."""
        for child in self.children:
            if child.tag == tags[0]:
                if len(tags) == 1:
                    yield child
                else:
                    yield from child.all(*tags[1:])

    def first(self, *tags: str) -> "Element | None":
        return next(self.all(*tags), None)

    def spelling(self, name: str) -> str:
        """An attribute's name as this element writes it."""
        if name in self.attributes:
            return name
        wanted = name.lower()
        for key in self.attributes:
            if len(key) >= len(name) and modern(key.lower()) == wanted:
                return key
        return name

    def get(self, name: str) -> str:
        """An attribute; TripleA does not tell an empty one from a missing one."""
        return self.attributes.get(name) or self.attributes.get(self.spelling(name), "")

    def need(self, name: str) -> str:
        if not (value := self.get(name)).strip():
            raise self.error(f'This <{self.tag}> has no {name}. Add {name}="...".')
        return value

    def integer(self, name: str) -> int:
        return self.as_integer(self.need(name), name)

    def as_integer(self, text: str, what: str) -> int:
        if not _INTEGER.fullmatch(text):
            cure = "TripleA takes whole numbers of up to nine digits, such as 3."
            raise self.error(f"{what} is {text[:40]!r}. {cure}")
        return int(text)

    def as_flag(self, text: str, what: str) -> bool:
        word = text.strip().lower()
        if word not in ("true", "false"):
            raise self.error(f"{what} is {text[:40]!r}. Write true or false.")
        return word == "true"

    def error(self, problem: str) -> RulesError:
        return _error(problem, self.line)


@dataclass(frozen=True)
class Document:
    """`utf8` is the file as UTF-8, in which the elements' offsets count."""

    root: Element
    utf8: bytes
    encoding: str
    doubt: str
    """What to tell the user if the encoding could only be assumed."""


def modern(name: str) -> str:
    """Old games write `attatchment` and `attatchTo`."""
    return name.replace("ttatch", "ttach")


def parse(content: bytes) -> Document:
    if len(content) > LARGEST_FILE:
        raise RulesError(
            f"This is over {exact(LARGEST_FILE)} bytes, the most read. Is it a game file?"
        )
    declared = _declared_encoding(content)
    # Editors change the encoding and leave the declaration, so UTF-8 still comes first.
    # Latin-1 takes the five bytes that Windows-1252 lacks, so that a stray one stops nothing.
    text, encoding = verbatim(content, (ENCODINGS[0], *declared, *ENCODINGS[1:], "latin_1"))
    if not text.lstrip(BYTE_ORDER_MARK).strip():
        raise RulesError("This file is empty. Open the XML file of a TripleA game.")
    is_declared = codecs.lookup(encoding).name in declared
    doubt = "" if is_declared else assumption(text, encoding)
    utf8 = content if encoding == "utf_8" else text.encode("utf-8", "replace")
    del text
    root = _TreeBuilder(utf8).build()
    if root.tag != "game":
        cure = "Open the XML file in the `games` folder of a TripleA map."
        raise root.error(f"This is not a TripleA game: it starts with <{root.tag[:40]}>. {cure}")
    return Document(root, utf8, encoding, doubt)


def _declared_encoding(content: bytes) -> list[str]:
    """The encoding that the XML declaration names, if there is one by that name."""
    declaration = _DECLARED.match(content[:200])
    try:
        return [codecs.lookup(declaration[1].decode()).name] if declaration else []
    except LookupError:
        return []


def _error(problem: str, line: int) -> RulesError:
    return RulesError(problem, place=f"line {line}")


class _TreeBuilder:
    """Expat fetches nothing by itself: neither `game.dtd` nor any other outside file is read."""

    def __init__(self, utf8: bytes) -> None:
        self._utf8 = utf8
        # An editor may leave a byte-order mark or blank lines before the declaration.
        self._skipped = len(utf8) - len(utf8.removeprefix(codecs.BOM_UTF8).lstrip())
        self._skipped_lines = utf8.count(b"\n", 0, self._skipped)
        self._open = [Element("", {}, 0, 0)]
        self._tags: dict[str, str] = {}
        self._texts: list[str] = []
        self._elements = self._entities = self._entity_text = 0
        self._parser = expat.ParserCreate("utf-8")

    def build(self) -> Element:
        parser = self._parser
        parser.specified_attributes = parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.EntityDeclHandler = self._entity
        try:
            parser.Parse(self._utf8[self._skipped :], True)
        except expat.ExpatError as error:
            inside = self._open[-1]
            where = f", inside the <{inside.tag[:40]}> of line {inside.line}" if inside.tag else ""
            raise _error(
                f"This is not well-formed XML: {expat.ErrorString(error.code)} at column "
                f"{error.offset + 1}{where}. Close every tag and quote, and write & as &amp;.",
                error.lineno + self._skipped_lines,
            ) from None
        finally:
            del self._parser  # it refers back to this builder, which would keep the tree alive
        return self._open[0].children[0]

    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._skipped_lines

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = self._tags.get(name) or self._tags.setdefault(name, modern(name.lower()))
        start = self._parser.CurrentByteIndex + self._skipped
        element = Element(tag, attributes, start, self._line())
        self._open[-1].children.append(element)
        self._open.append(element)
        self._elements += 1
        if len(self._open) > DEEPEST + 1:
            raise element.error(f"Elements are nested more than {DEEPEST} deep. Flatten them.")
        if self._elements > MOST_ELEMENTS:
            raise element.error(f"There are over {exact(MOST_ELEMENTS)} elements. Split the game.")
        if tag == "value":
            self._parser.CharacterDataHandler = self._texts.append

    def _end(self, _name: str) -> None:
        element = self._open.pop()
        element.close = self._parser.CurrentByteIndex + self._skipped
        if element.tag == "value":
            self._parser.CharacterDataHandler = None
            element.text = "".join(self._texts)
            self._texts.clear()

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        cure = "Write its text where it is used."
        if value is None:
            problem = f"The entity {name!r} refers to another file, which is never opened."
            raise _error(f"{problem} {cure}", self._line())
        if is_parameter or re.search(r"<|&[^#]", value):
            problem = f"The entity {name!r} holds markup or other entities, which is not read."
            raise _error(f"{problem} {cure}", self._line())
        self._entities += 1
        self._entity_text += len(value) * self._utf8.count(f"&{name};".encode())
        if self._entities > MOST_ENTITIES or self._entity_text > MOST_ENTITY_TEXT:
            limits = f"{MOST_ENTITIES} entities, or {exact(MOST_ENTITY_TEXT)} characters from them"
            raise _error(f"This file has more than {limits}. {cure}", self._line())
