"""The one exception for bad input."""

from collections.abc import Iterable
from difflib import get_close_matches

_NAMES_LISTED = 12


class RulesError(ValueError):
    """Bad input. The message names the place, the cause and the cure.

    `place` is a file with its line or cell; `address` is the path of keys in the ruleset.
    """

    def __init__(self, problem: str, address: tuple[str, ...] = (), place: str = "") -> None:
        super().__init__(problem, address, place)
        self.problem = problem
        self.address = address
        self.place = place

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.place, ".".join(self.address), self.problem)))

    def at(self, place: str) -> "RulesError":
        """The same error, found in a file."""
        return RulesError(self.problem, self.address, self.place or place)

    def under(self, *keys: str) -> "RulesError":
        """The same error, found inside the entry at `keys`."""
        return RulesError(self.problem, (*keys, *self.address), self.place)

    def _render_traceback_(self) -> list[str]:
        """Make Jupyter show the message alone: our call stack means nothing to a designer."""
        return [f"RulesError: {self}"]


def nearest(name: object, known: Iterable[str]) -> list[str]:
    """The known names that an unknown one could be a slip for, the likeliest first."""
    by_lower = {known_name.lower(): known_name for known_name in known}
    return [by_lower[match] for match in get_close_matches(str(name)[:200].lower(), by_lower, n=3)]


def did_you_mean(name: object, known: Iterable[str]) -> str:
    """A question that offers those names; empty if there are none."""
    near = nearest(name, known)
    return f"Did you mean {' or '.join(map(repr, near))}?" if near else ""


def suggest(name: object, known: Iterable[str]) -> str:
    """A cure for an unknown name: the nearest known ones, or else a list of them."""
    names = list(dict.fromkeys(known))
    if question := did_you_mean(name, names):
        return question
    if not names:
        return "The rules have none yet; add it first."
    more = ", …" if len(names) > _NAMES_LISTED else "."
    return f"Choose from: {', '.join(names[:_NAMES_LISTED])}{more}"


def unknown(
    kind: str, name: object, known: Iterable[str], address: tuple[str, ...] = ()
) -> RulesError:
    """The error for a name that stands for nothing."""
    return RulesError(f"There is no {kind} {name!r}. {suggest(name, known)}", address)
