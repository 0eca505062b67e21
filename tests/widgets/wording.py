"""Finding addresses, ids and Python's wording in what a designer reads."""

import re

from tests.widgets.desk import walk
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.rules.model.turn import TurnRules
from toolkit.rules.references import BUILT_IN_SELECTORS
from toolkit.rules.shapes import members

_PYTHON = re.compile(
    r"\b(None|True|False|nan|NaN|inf|Tuple|tuple|dict|[A-Z]\w+Error)\b(?! (can|of)\b)"
    r"|`|\{'|\['|\b[a-z]+(_[a-z]+)+\b"
    rf"|\b({'|'.join(members(Game))})\.[\w*]"
)


def texts_of(element):
    for part in walk(element):
        yield from (child for child in part.get("children", ()) if isinstance(child, str))
        yield from (part.get(key) or "" for key in ("label", "question"))
        yield from (text for option in part.get("options", ()) for text in option[1:])
        yield from (column[key] for column in part.get("columns", ()) for key in ("label", "help"))
        yield from (row.get(key, "") for row in part.get("rows", ()) for key in ("label", "about"))
        if "spec" in part:
            yield from chart_texts(part["spec"])


def chart_texts(spec, key=""):
    if isinstance(spec, dict):
        for name, value in spec.items():
            yield from chart_texts(value, name)
    elif isinstance(spec, list | tuple):
        for value in spec:
            yield from chart_texts(value, key)
    elif isinstance(spec, str) and key in ("text", "name", "x", "y", "ticktext", "hovertext"):
        yield spec


def faults(rules, texts):
    """An id counts where it is a whole text, or has a hyphen and is no part of the rules' prose."""
    game = game_of(rules)
    sections = [getattr(game, key) for key in members(Game) if key != "resources"]
    entries = [pair for one in sections if isinstance(one, dict) for pair in one.items()]
    nameless = {key for key, entry in entries if getattr(entry, "name", "") in ("", key)}
    ids = {key for key, _ in entries} - nameless - _own_words(game)
    found = []
    for text in dict.fromkeys(texts):
        hyphenated = re.findall(r"\w+(?:-\w+)+", text)
        if _PYTHON.search(text) or text in ids or not ids.isdisjoint(hyphenated):
            found.append(text)
    return found


def faults_in(rules, elements):
    return faults(rules, (text for element in elements for text in texts_of(element)))


def _own_words(game):
    """Names that a designer chose for groups and reserves, and choices, which may equal an id."""
    groups = [word for unit in game.units.values() for word in unit.groups]
    sides = [side for one in game.battles.values() for side in (one.attacker, one.defender)]
    choices = [word for member in members(TurnRules).values() for word in member.shape.choices]
    return {
        *BUILT_IN_SELECTORS,
        *groups,
        *choices,
        *(key for side in sides for key in side.reserves),
    }
