"""Small pieces of English that need no knowledge of a game."""

from collections.abc import Iterable, Sequence


def joined(items: Iterable[str], word: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`. Empty items are left out."""
    *rest, last = [item for item in items if item] or [""]
    return f"{', '.join(rest)} {word} {last}" if rest else last


def listed(items: Sequence[str], most: int = 8, joint: str = ", ") -> str:
    """The first few of a list, and how many more there are."""
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return joint.join(items[:most]) + more


def capitalised(text: str) -> str:
    """With a capital first letter. Unlike `str.capitalize`, it leaves names as they are."""
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capitalised(text) + ("" if text.endswith((".", "!", "?")) else ".")


def provided(condition: object, text: str) -> str:
    return text if condition else ""
