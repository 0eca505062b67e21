"""YAML text to a tree that remembers where everything stands.

Scalars stay text here. YAML's own guesses make `no` false and `010` eight, so `typed` decides
instead, from what the rules expect at each address.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from toolkit.rules.errors import RulesError
from toolkit.rules.io.coerce import BLANK, Quoted
from toolkit.rules.merge import DEEPEST
from toolkit.text.numbers import exact

MOST_VALUES = 2_000_000
MOST_ALIASED_VALUES = 100_000
MERGE_KEY = "<<"

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("null", "Null", "NULL", "~")
_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "float", "bool", "null", "map", "seq")
}
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# Text pasted from a web page has no-break spaces where YAML needs plain ones.
_PASTED_SPACES = re.compile(r"^[ \xa0]+(-\xa0)?|(?<=\w):\xa0+", re.MULTILINE)
_QUOTE_IT = "Put text that holds one of : # , [ ] { } * & in quotes."
_TOO_DEEP = f"This is nested more than {DEEPEST} deep. Flatten it."
_CURES = {
    "mapping values": f"Check the indentation, and the colon on the line above. {_QUOTE_IT}",
    "expected ':'": "Write `name: value`, with a space after the colon.",
    "flow": "Close each { and [, and put commas between their entries.",
    "quoted scalar": "Close the quotes. Inside double quotes, write \\\\ for a backslash.",
    "block": "Indent the entries of one list or mapping equally.",
}


@dataclass(slots=True)
class Span:
    """A value and its place in the text."""

    value: Any
    start: int
    end: int
    line: int
    flow: bool = False
    """Whether it is written in brackets."""
    entries: dict[str, tuple[Span, Span]] = field(default_factory=dict)
    """A mapping's own keys and values."""
    items: list[Span] = field(default_factory=list)
    alias_of: Span | None = None
    size: int = 1
    height: int = 0


def parse(text: str, name: str) -> Span:
    """The one document of a file."""
    if sum(map(text.count, ",:\n")) > MOST_VALUES:  # near enough, and known at once
        raise _too_long(name)
    if bad := _UNPRINTABLE.search(text):
        problem = f"There is an invisible control character ({bad[0]!r}) here. Delete it."
        raise RulesError(problem, place=at_line(name, text.count("\n", 0, bad.start()) + 1))
    if "\xa0" in text:
        text = _PASTED_SPACES.sub(lambda spaces: spaces[0].replace("\xa0", " "), text)
    try:
        return _Parser(text, name).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, name) from None


def at_line(name: str, line: int) -> str:
    return f"{name}, line {line}"


def find(root: Span, address: tuple[str, ...]) -> tuple[int, int]:
    """How many keys of an address the document holds, and the line of the last."""
    span, line = root, root.line
    for depth, key in enumerate(address):
        span = span.alias_of or span
        if key in span.entries:
            line, span = span.entries[key][0].line, span.entries[key][1]
        elif isinstance(span.value, dict) and key in span.value:
            return len(address), span.entries[MERGE_KEY][0].line
        elif key.isdecimal() and 0 < int(key[:9]) <= len(span.items):
            span = span.items[int(key[:9]) - 1]
            line = span.line
        else:
            # What is not a mapping replaces all that was inherited, so it holds the rest too.
            return depth if isinstance(span.value, dict) else len(address), line
    return len(address), line


class _Parser:
    def __init__(self, text: str, name: str) -> None:
        self._text, self._name = text, name
        self._next = _LOADER(text).get_event
        self._anchors: dict[str, Span] = {}
        self._values = self._aliased = 0

    def document(self) -> Span:
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                span = self._span(event, ())
                if span.value is not BLANK:
                    documents.append(span)
                if len(documents) > 1:
                    problem = "A file holds one ruleset. Remove the `---` above this line."
                    raise self._error(problem, span, ())
        if not documents:
            raise RulesError("The file is empty. Begin with `format: 1`.", place=self._name)
        return documents[0]

    def _span(self, event: Any, address: tuple[str, ...]) -> Span:
        span = Span(None, event.start_mark.index, event.end_mark.index, event.start_mark.line + 1)
        self._values += 1
        if self._values > MOST_VALUES:
            raise _too_long(self._name)
        if isinstance(event, yaml.AliasEvent):
            self._alias(span, event.anchor or "", address)
        elif event.tag not in _TAGS:
            raise self._error(f"Tags like {event.tag} are not read. {_QUOTE_IT}", span, address)
        elif isinstance(event, yaml.ScalarEvent):
            self._scalar(span, event)
        elif len(address) < DEEPEST:
            span.flow = bool(event.flow_style)
            self._collection(span, isinstance(event, yaml.MappingStartEvent), address)
        else:
            span.height = 1
        if len(address) + span.height > DEEPEST:
            raise self._error(_TOO_DEEP, span, address[:4])
        if event.anchor and not span.alias_of:
            self._anchors[event.anchor] = span
        return span

    def _scalar(self, span: Span, event: yaml.ScalarEvent) -> None:
        span.size += len(event.value) // 100
        if event.style or (event.tag or "").endswith(":str"):
            span.value = Quoted(event.value)
            if event.style in ("|", ">"):
                span.end = span.start + len(self._text[span.start : span.end].rstrip(" \n"))
        elif event.value not in _NULLS:
            span.value = event.value or BLANK

    def _alias(self, span: Span, anchor: str, address: tuple[str, ...]) -> None:
        if anchor not in self._anchors:
            problem = f"*{anchor} refers to no finished &{anchor} above it. {_QUOTE_IT}"
            raise self._error(problem, span, address)
        span.alias_of = source = self._anchors[anchor]
        span.value, span.size, span.height = source.value, source.size, source.height
        self._aliased += span.size
        if self._aliased > MOST_ALIASED_VALUES:
            problem = f"Aliases expand to more than {exact(MOST_ALIASED_VALUES)} values. Use fewer."
            raise self._error(problem, span, address[:4])

    def _collection(self, span: Span, is_mapping: bool, address: tuple[str, ...]) -> None:
        span.value, span.height = {} if is_mapping else [], 1
        while not isinstance(event := self._next(), yaml.CollectionEndEvent):
            if is_mapping:
                child = self._entry(span, event, address)
            else:
                child = self._span(event, (*address, str(len(span.items) + 1)))
                span.items.append(child)
                span.value.append(child.value)
            span.size += child.size
            span.height = max(span.height, child.height + 1)
            span.end = child.end
        if span.flow:
            span.end = event.end_mark.index  # type: ignore[union-attr]

    def _entry(self, mapping: Span, event: Any, address: tuple[str, ...]) -> Span:
        key_span = self._span(event, (*address, "?"))
        key = event.value if isinstance(event, yaml.ScalarEvent) else key_span.value
        if not isinstance(key, str):
            raise self._error(f"A key must be a name. {_QUOTE_IT}", key_span, address)
        key = str(key)
        if key in mapping.entries:
            first = mapping.entries[key][0].line
            problem = f"Duplicate key: line {first} has it too. Keep one, or join the two."
            raise self._error(problem, key_span, (*address, key))
        child = self._span(self._next(), (*address, key))
        mapping.entries[key] = key_span, child
        if child.value is BLANK and ":" not in self._text[key_span.end : child.end]:
            problem = (
                f"{key[:60]!r} has no value. Write `name: value` with a space after the colon, "
                "decimals with a point, and text that holds a comma in quotes."
            )
            raise self._error(problem, key_span, address)
        if key != MERGE_KEY or isinstance(key_span.value, Quoted):
            mapping.value[key] = child.value
            return child
        for source in child.value if isinstance(child.value, list) else [child.value]:
            if not isinstance(source, dict):
                raise self._error("`<<` takes an alias of a mapping: <<: *name.", key_span, address)
            for merged, value in source.items():
                mapping.value.setdefault(merged, value)
        return child

    def _error(self, problem: str, span: Span, address: tuple[str, ...]) -> RulesError:
        return RulesError(problem, address, at_line(self._name, span.line))


def _too_long(name: str) -> RulesError:
    problem = f"The file has more than {exact(MOST_VALUES)} keys and values. Split it up."
    return RulesError(problem, place=name)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, name: str) -> RulesError:
    found = f"{error.context or ''} {error.problem or ''}".strip()
    mark = error.problem_mark or error.context_mark
    # An unclosed bracket or quote, or a missing colon, is noticed only further down.
    if error.context_mark and re.search("flow|quoted scalar|simple key", error.context or ""):
        mark = error.context_mark
    lines = text.split("\n")
    number = min(mark.line if mark else 0, len(lines) - 1)
    if "\t" in lines[number] and re.search(r"tab|cannot start|^ *\t", f"{lines[number]} {found}"):
        problem = "There is a tab here, which YAML forbids. Use spaces."
    elif "nesting depth" in found:
        problem = _TOO_DEEP
    elif lines[number].startswith("```"):
        problem = "This ``` was pasted along with the rules. Delete each such line."
    elif lines[number].startswith(("<<<<<<<", "=======", ">>>>>>>")):
        problem = "This marks a conflict of versions. Keep one version and delete the marks."
    else:
        cure = next((cure for sign, cure in _CURES.items() if sign in found), _QUOTE_IT)
        problem = f"This is not valid YAML ({found}). {cure}"
    return RulesError(problem, place=at_line(name, number + 1))
