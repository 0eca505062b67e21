"""Small pieces of English that need no knowledge of a game."""

from collections.abc import Iterable, Mapping


def number(value: float) -> str:
    """A figure as a designer would write it: 42, 3.27, 0.005."""
    is_small = 0 < abs(value) < 1
    text = f"{value:.3g}" if is_small else f"{value:,.2f}".rstrip("0").rstrip(".")
    return text.replace("-", "−", 1) if value < 0 else text


def exact(value: float) -> str:
    """A figure of the rules, with every digit that it was given."""
    return f"{value:,.12g}".replace("-", "−", int(value < 0))


def signed(value: float) -> str:
    return f"+{exact(value)}" if value >= 0 else exact(value)


def plural(count: float, one: str, many: str = "") -> str:
    return f"{number(count)} {one if number(count) == '1' else many or one + 's'}"


def joined(items: Iterable[str], word: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`. Empty items are left out."""
    *rest, last = [item for item in items if item] or [""]
    return f"{', '.join(rest)} {word} {last}" if rest else last


def money(cost: Mapping[str, float]) -> str:
    paid = (f"{number(amount)} {resource}" for resource, amount in cost.items() if amount)
    return joined(paid) or "nothing"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")


def provided(condition: object, text: str) -> str:
    return text if condition else ""
