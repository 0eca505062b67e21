"""Rule data as YAML that a person would write: short entries on one line, the rest in blocks."""

import re
from typing import Any

from yaml.resolver import Resolver

from toolkit.rules.merge import Data
from toolkit.text.typed_numbers import plain_number

WIDTH = 100
_BARE = re.compile(r"[\w(/][\w ()/.'&+*%;!=<>’–-]*(?<! )")
_BARE_IN_A_BLOCK = re.compile(r"(?:[\w(/]|\.\.?/)(?:[^:#]|:(?=\S))*(?<! )")
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}


def document(data: Data) -> str:
    """A whole file, with an empty line before each section."""
    lines = [
        ("\n" if isinstance(value, dict) else "") + entry(key, value, 0) + "\n"
        for key, value in data.items()
    ]
    return "".join(lines)


def entry(key: str, value: Any, indent: int, step: int = 2) -> str:
    """One entry of a block mapping, without a last line end."""
    head = f"{' ' * indent}{scalar(key)}:"
    if not isinstance(value, dict | list) or not value:
        return f"{head} {inline(value, in_block=True)}"
    is_mapping = isinstance(value, dict)
    if indent or not is_mapping:
        short = f"{head} {inline(value)}"
        if len(short) <= WIDTH and "effects" not in (key, *(value if is_mapping else ())):
            return short
    if isinstance(value, dict):
        lines = [entry(inner, held, indent + step, step) for inner, held in value.items()]
    else:
        lines = [f"{' ' * (indent + step)}- {inline(item)}" for item in value]
    return "\n".join((head, *lines))


def inline(value: Any, in_block: bool = False) -> str:
    """Any value on one line."""
    if isinstance(value, dict):
        pairs = (f"{scalar(key)}: {inline(held)}" for key, held in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    return scalar(value, in_block)


def scalar(value: Any, in_block: bool = False) -> str:
    """A number, flag or text, spelt so that every YAML reader takes it for the same."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str):
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))
    bare = (_BARE_IN_A_BLOCK if in_block else _BARE).fullmatch(value) and value.isprintable()
    if bare and plain_number(value) is None and not _looks_typed(value):
        return value
    return quoted(value)


def quoted(text: str) -> str:
    return f'"{"".join(map(_escaped, text))}"'


def _looks_typed(word: str) -> bool:
    guesses = Resolver.yaml_implicit_resolvers.get(word[0], ())
    return any(pattern.match(word) for _, pattern in guesses)


def _escaped(character: str) -> str:
    if character in _ESCAPES or character.isprintable():
        return _ESCAPES.get(character, character)
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
