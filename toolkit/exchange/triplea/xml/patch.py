"""Changes to the text of an XML file that leave every other byte alone."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from xml.sax.saxutils import escape

from toolkit.exchange.triplea.xml.document import Document, Element

_TAG = re.compile(rb"<([^\s/>]+)(?:[^\"'>]|\"[^\"]*\"|'[^']*')*>")
_ATTRIBUTE = re.compile(rb"\s+([^\s=]+)\s*=\s*(\"[^\"]*\"|'[^']*')")
_LEAD = re.compile(rb"(\r\n|\r|\n)?[ \t]*\Z")
_ESCAPES = {'"': "&quot;", "'": "&apos;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}


@dataclass
class NewElement:
    """An element to write."""

    tag: str
    attributes: Mapping[str, object]
    children: list["NewElement"] = field(default_factory=list)


def written(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


class Patch:
    def __init__(self, document: Document) -> None:
        self._document, self._text = document, document.utf8
        self._changes: list[tuple[int, int, bytes]] = []
        self._values: dict[tuple[Element, str], object] = {}
        self._added: dict[tuple[Element, tuple[str, ...]], list[NewElement]] = {}
        lead = self._lead(document.root.children[0])
        self._newline = lead.rstrip(b" \t")
        self._indent = lead.lstrip(b"\r\n") or (b"  " if self._newline else b"")

    def set(self, element: Element, attribute: str, value: object) -> None:
        self._values[element, element.spelling(attribute)] = value

    def set_text(self, element: Element, value: object) -> None:
        start = self._opening(element).end()
        if element.text:
            self._changes.append((start, element.close, _escaped(value)))
        else:
            tag = NewElement(self.tag(element), element.attributes)
            text = self._render(tag, b"")[:-2] + b">%b</%b>" % (_escaped(value), tag.tag.encode())
            self._changes.append((element.start, self._end(element), text))

    def remove(self, element: Element) -> None:
        self._changes.append((element.start - len(self._lead(element)), self._end(element), b""))

    def add_after(self, sibling: Element, new: NewElement) -> None:
        end, lead = self._end(sibling), self._lead(sibling)
        self._changes.append((end, end, lead + self._render(new, lead)))

    def add_inside(self, parent: Element, new: NewElement, within: tuple[str, ...] = ()) -> None:
        """Add an element after its like, under these further tags, which are made if missing."""
        while within and (inner := parent.first(within[0].lower())):
            parent, within = inner, within[1:]
        self._added.setdefault((parent, within), []).append(new)

    def tag(self, element: Element) -> str:
        """An element's tag as the file spells it."""
        return self._opening(element)[1].decode()

    def result(self) -> bytes:
        for (element, attribute), value in self._values.items():
            self._write_attribute(element, attribute, value)
        trees: dict[Element, list[NewElement]] = {}
        for (parent, within), news in self._added.items():
            siblings = trees.setdefault(parent, [])
            for tag in within:
                if not (found := [new for new in siblings if new.tag == tag]):
                    siblings.append(NewElement(tag, {}, []))
                siblings = (found or siblings)[-1].children
            siblings += news
        for parent, news in trees.items():
            self._write_children(parent, news)

        parts, position = [], 0
        for start, end, text in sorted(self._changes, key=lambda change: change[:2]):
            parts += [self._text[position:start], text]
            position = end
        return b"".join([*parts, self._text[position:]]).decode().encode(self._document.encoding)

    def _write_attribute(self, element: Element, attribute: str, value: object) -> None:
        opening = self._opening(element)
        end = opening.end(1)
        while match := _ATTRIBUTE.match(self._text, end, opening.end()):
            if match[1].decode() == attribute:
                self._changes.append((match.start(2) + 1, match.end(2) - 1, _escaped(value)))
                return
            end = match.end()
        self._changes.append((end, end, b' %b="%b"' % (attribute.encode(), _escaped(value))))

    def _write_children(self, parent: Element, news: list[NewElement]) -> None:
        if parent.children:
            last = {child.tag: child for child in parent.children}
            for new in news:
                self.add_after(last.get(new.tag.lower(), parent.children[-1]), new)
            return
        opening, lead = self._opening(parent), self._lead(parent)
        inner = lead + self._indent
        text = b"".join(inner + self._render(new, inner) for new in news)
        if opening[0].endswith(b"/>"):
            closed = b">%b%b</%b>" % (text, lead, opening[1])
            self._changes.append((opening.end() - 2, opening.end(), closed))
        else:
            self._changes.append((opening.end(), opening.end(), text))

    def _render(self, new: NewElement, lead: bytes) -> bytes:
        tag = new.tag.encode()
        opening = b"<" + tag
        for name, value in new.attributes.items():
            opening += b' %b="%b"' % (name.encode(), _escaped(value))
        inner = lead + self._indent
        body = b"".join(inner + self._render(child, inner) for child in new.children)
        return b"%b>%b%b</%b>" % (opening, body, lead, tag) if body else opening + b"/>"

    def _opening(self, element: Element) -> re.Match[bytes]:
        match = _TAG.match(self._text, element.start)
        assert match, "the parser found a tag here"
        return match

    def _end(self, element: Element) -> int:
        opening = self._opening(element)
        if opening[0].endswith(b"/>"):
            return opening.end()
        return self._text.index(b">", element.close) + 1

    def _lead(self, element: Element) -> bytes:
        """The line break and indentation before an element."""
        match = _LEAD.search(self._text[max(0, element.start - 200) : element.start])
        return match[0] if match else b""


def _escaped(value: object) -> bytes:
    """In ASCII, so that it means the same whatever encoding the file declares."""
    return escape(written(value), _ESCAPES).encode("ascii", "xmlcharrefreplace")
