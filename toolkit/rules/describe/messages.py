"""Sentences that were written for files, reworded for a page or a report.

An error or a note names places by their address, which is what someone with a text editor needs.
"""

import re

from toolkit.rules.describe.labels import address_name, any_name, words
from toolkit.rules.model.game import Game
from toolkit.rules.shapes import members

_KEY = r"[\w*+-]+"
_SECTIONS = [key for key, member in members(Game).items() if member.shape.kind != "text"]
_ADDRESS = re.compile(
    rf"(?<![\w./\\-])(?P<quote>'?)(?P<section>{'|'.join(_SECTIONS)})\.(?P<rest>{_KEY}.*)", re.DOTALL
)
_TAIL = re.compile(rf"(?:\.{_KEY})*")
_QUOTED = re.compile(r"(?<!\w)'([^'\n]{1,80})'(?!\w)")
_MENU = "Choose from: "
_LISTED = re.compile(rf"(?:(?<={_MENU})|(?<=, )){_KEY}(?=[,.])")
_CODE = re.compile(r"`([^`]*)`")


def plainly(help_text: str) -> str:
    """A declaration's help without its markup."""

    def quoted(code: re.Match[str]) -> str:
        spaced, label = code[1].replace("_", " "), words(code[1])
        return f"“{spaced if label.lower() == spaced.lower() else label}”"

    return _CODE.sub(quoted, help_text)


def in_names(game: Game, text: str) -> str:
    """A sentence with the name of each thing whose address it gives."""
    found = _ADDRESS.search(text) if "." in text else None
    if found is None:
        return text
    section, rest = found["section"], found["rest"]
    entries = getattr(game, section)
    ids = [
        "*",
        *(entries if isinstance(entries, dict) else members(members(Game)[section].shape.node)),
    ]
    # An id may hold spaces and dots, so the longest known one wins.
    known = [key for key in ids if rest.startswith(key) and not re.match(_KEY, rest[len(key) :])]
    first = max(known, key=len, default="") or re.split(r"[^\w*+-]", rest)[0]
    tail = _TAIL.findall(rest[len(first) :])[0]
    if not known and not found["quote"]:  # such as the name of a file
        return text[: found.start("rest")] + in_names(game, rest)
    after = rest[len(first + tail) :].removeprefix(found["quote"])
    name = address_name(game, f"{section}.{first}{tail}")
    return text[: found.start()] + (f"“{name}”" if found["quote"] else name) + in_names(game, after)


def readable(game: Game, text: str) -> str:
    """The same, and without the marks around keys."""
    text = in_names(game, text)
    return plainly(text) if "`" in text else text


def problem_in_names(game: Game, text: str) -> str:
    """The same for an error, which also quotes ids and keys."""
    named = _QUOTED.sub(lambda id_: f"“{any_name(game, id_[1])}”", in_names(game, text))
    return plainly(
        _LISTED.sub(lambda id_: any_name(game, id_[0]), named) if _MENU in named else named
    )
