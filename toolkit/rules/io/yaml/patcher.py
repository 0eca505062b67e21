"""Changing the values in a YAML text while its comments, order and layout stay."""

import re
from collections.abc import Iterator
from typing import Any

from toolkit.rules.io.coerce import BLANK, Quoted
from toolkit.rules.io.yaml import writer
from toolkit.rules.io.yaml.reader import MERGE_KEY, Span, parse
from toolkit.rules.io.yaml.writer import inline, scalar
from toolkit.rules.merge import Data
from toolkit.text.typed_numbers import plain_number

_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")


def patches(text: str, old: Data, new: Data) -> Iterator[str]:
    """Texts that should say `new` where this one says `old`, those that change least first.

    An alias follows its anchor, so only reading a patch tells whether it is right.
    """
    root = parse(text, "")
    patched = _Patcher(text).document(root, old, new)
    yield patched
    aliases = [span for span in _leaves(root) if span.alias_of]
    moved = [span for span in aliases if _source_text(text, span) not in patched]
    for chosen in filter(None, (moved, aliases)):
        expanded = _expand(text, chosen)
        yield _Patcher(expanded).document(parse(expanded, ""), old, new)
    comments = _comments(text, root, 0, len(text))
    yield "".join(f"{comment}\n" for comment in comments) + writer.document(new)


class _Patcher:
    def __init__(self, text: str) -> None:
        self._text = text if text.endswith("\n") else f"{text}\n"
        self._step = 2

    def document(self, root: Span, old: Data, new: Data) -> str:
        text = self._text
        if root.flow or not self._is_plain_block(root):
            return text[: root.start] + self._in_flow(root, old, new) + text[root.end :]
        nested = (value for _, value in root.entries.values() if self._is_plain_block(value))
        if first := next(nested, None):
            self._step = max(self._indent(first) - self._indent(root), 1)
        start = self._line_start(_first_key(root).start)
        return text[:start] + self._block(root, old, new, start) + text[self._line_end(root.end) :]

    def _block(self, span: Span, old: Data, new: Data, start: int) -> str:
        """A block mapping's lines. Each entry takes the comments above it along."""
        indent, renamed = self._indent(span), _renames(old, new)
        chunks: dict[str, str] = {}
        above = ""
        for key, (key_span, value) in span.entries.items():
            above += self._text[start : self._line_start(key_span.start)]
            start, name = self._line_end(value.end), renamed.get(key, key)
            if key not in old:
                chunks[key] = above + self._text[self._line_start(key_span.start) : start]
            elif name in new:
                spelt = self._spelling(key_span) if name == key else scalar(name)
                chunks[name] = above + self._entry(spelt, key_span, value, old[key], name, new)
            else:
                above = above if above.strip() else ""
                continue
            above = ""
        lines = [chunks[key] for key in chunks if key not in new]
        for key, value in new.items():
            if key in chunks:
                lines.append(chunks[key])
            elif key not in old or not _same(old[key], value):
                gap = "\n" if not indent and isinstance(value, dict) else ""
                lines.append(f"{gap}{writer.entry(key, value, indent, self._step)}\n")
        return "".join(lines) + above

    def _entry(self, spelt: str, key: Span, value: Span, old: Any, name: str, parent: Data) -> str:
        text, new = self._text, parent[name]
        margin = " " * (key.start - self._line_start(key.start))
        head, end = margin + spelt, self._line_end(value.end)
        if _same(old, new):
            return head + text[key.end : end]
        body = self._line_end(key.end)
        if self._is_plain_block(value) and new and _can_patch(value, old, new):
            return head + text[key.end : body] + self._block(value, old, new, body)
        if value.items and not value.flow and new and isinstance(new, list):
            return head + text[key.end : body] + self._items(value, old, new, body)
        is_scalar = not isinstance(new, dict | list)
        if value.value is not BLANK and (
            (value.flow and (value.entries or value.items)) or (is_scalar and value.end < body)
        ):
            changed = scalar(new, True) if is_scalar else self._in_flow(value, old, new)
            lost = [note for note in self._notes(value) if note not in changed]
            kept = "".join(f"{margin}{note}\n" for note in lost)
            return kept + head + text[key.end : value.start] + changed + text[value.end : end]
        kept = "".join(f"{margin}{note}\n" for note in _comments(text, value, key.end, end))
        return f"{kept}{writer.entry(name, new, len(margin), self._step)}\n"

    def _items(self, span: Span, old: list[Any], new: list[Any], start: int) -> str:
        """A block list's lines. Entries that stay keep their comments."""
        dash = re.compile("^ *-", re.MULTILINE).search(self._text, start)
        unused = []
        for item, value in zip(span.items, old, strict=True):
            unused.append((value, self._text[start : self._line_end(item.end)]))
            start = self._line_end(item.end)
        lines = []
        for value in new:
            match = next((pair for pair in unused if _same(pair[0], value)), None)
            lines.append(match[1] if match else f"{dash[0] if dash else '-'} {inline(value)}\n")
            if match:
                unused.remove(match)
        headings = (re.findall("^ *#.*\n", chunk, re.MULTILINE) for _, chunk in unused)
        return "".join(lines) + "".join(line for found in headings for line in found)

    def _in_flow(self, span: Span, old: Any, new: Any) -> str:
        """A value in brackets. Each entry keeps the comma and the comments after it."""
        if _same(old, new):
            return self._spelling(span)
        if not (span.flow and new and _can_patch(span, old, new)) or MERGE_KEY in span.entries:
            return inline(new)
        text, renamed = self._text, _renames(old, new)
        starts = [key.start for key, _ in span.entries.values()]
        pieces: dict[str, tuple[str, str]] = {}
        closing = ""
        for (key, (key_span, value)), stop in zip(
            span.entries.items(), [*starts[1:], span.end - 1], strict=True
        ):
            closing = gap = text[value.end : stop]
            if (name := renamed.get(key, key)) in new:
                spelt = self._spelling(key_span) if name == key else scalar(name)
                colon = text[key_span.end : value.start].removesuffix(" ")
                pieces[name] = f"{spelt}{colon} {self._in_flow(value, old[key], new[name])}", gap
        written = []
        for place, (key, value) in enumerate(new.items(), 1):
            piece, gap = pieces.get(key, (f"{scalar(key)}: {inline(value)}", ""))
            if "#" not in gap and place == len(new):
                gap = "" if "#" in closing else closing
            elif "#" not in gap and "," not in gap:
                gap = ", "
            elif place < len(new) and not gap.lstrip().startswith(","):
                gap = f",{gap}"
            written.append(piece + gap)
        return f"{text[span.start : starts[0]]}{''.join(written)}}}"

    def _is_plain_block(self, span: Span) -> bool:
        return (
            bool(span.entries)
            and not span.flow
            and not any(
                self._text[self._line_start(key.start) : key.start].strip()
                for key, _ in span.entries.values()
            )
        )

    def _notes(self, span: Span) -> list[str]:
        return _comments(self._text, span, span.start, span.end)

    def _spelling(self, span: Span) -> str:
        return self._text[span.start : span.end]

    def _indent(self, mapping: Span) -> int:
        return _first_key(mapping).start - self._line_start(_first_key(mapping).start)

    def _line_start(self, position: int) -> int:
        return self._text.rfind("\n", 0, position) + 1

    def _line_end(self, position: int) -> int:
        return self._text.find("\n", position) + 1 or len(self._text)


def _first_key(mapping: Span) -> Span:
    return next(iter(mapping.entries.values()))[0]


def _same(old: Any, new: Any) -> bool:
    """Equal, and in the same order."""
    if isinstance(old, dict) and isinstance(new, dict):
        return list(old) == list(new) and all(_same(old[key], new[key]) for key in old)
    return bool(old == new)


def _can_patch(span: Span, old: Any, new: Any) -> bool:
    """Whether both are mappings, and no key must go that `<<` would bring back."""
    if not (span.entries and isinstance(new, dict)):
        return False
    return MERGE_KEY not in span.entries or old.keys() <= new.keys()


def _renames(old: Data, new: Data) -> dict[str, str]:
    """Keys that gave way to a new one in the same place, with the same value."""
    return {
        before: after
        for before, after in zip(old, new, strict=False)
        if before not in new and after not in old and old[before] == new[after]
    }


def _leaves(span: Span) -> Iterator[Span]:
    """Scalars and aliases, in the order of the text."""
    inner = [*span.items, *(part for entry in span.entries.values() for part in entry)]
    if span.alias_of or not isinstance(span.value, dict | list):
        yield span
    for part in inner:
        yield from _leaves(part)


def _comments(text: str, span: Span, start: int, end: int) -> list[str]:
    """The comments in a stretch of text that holds one value."""
    gaps = []
    for leaf in _leaves(span):
        gaps.append(text[start : leaf.start])
        if text.startswith(("|", ">"), leaf.start):
            gaps.append(text[leaf.start : leaf.end].partition("\n")[0])
        start = leaf.end
    return [comment for gap in (*gaps, text[start:end]) for comment in _COMMENT.findall(gap)]


def _source_text(text: str, alias: Span) -> str:
    """The anchor's value and the character after it, which tells 3 from 30."""
    source = alias.alias_of or alias
    return text[source.start : source.end + 1]


def _expand(text: str, aliases: list[Span]) -> str:
    pieces, start = [], 0
    for alias in aliases:
        pieces += [text[start : alias.start], inline(_as_written(alias.value))]
        start = alias.end
    return "".join(pieces) + text[start:]


def _as_written(value: Any) -> Any:
    """Parsed words as the values which the writer spells in the same way."""
    if isinstance(value, dict):
        return {key: _as_written(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_as_written(inner) for inner in value]
    if value is None or isinstance(value, Quoted):
        return value
    spellings = {str(plain_number(value)): plain_number(value), "true": True, "false": False}
    return value if spellings.get(value) is None else spellings[value]
