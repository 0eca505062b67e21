"""Values of any shape: what to offer, what to start from, and what typed text means."""

from functools import cache
from typing import Any

from toolkit.rules import RulesError
from toolkit.rules.addresses import Path
from toolkit.rules.describe.labels import words
from toolkit.rules.describe.messages import plainly
from toolkit.rules.errors import suggest
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.effects.vocabulary import EFFECTS, verb_among
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.rules.references import KINDS, Names
from toolkit.rules.shapes import Shape, members
from toolkit.widgets.editors.fitting import fits_at
from toolkit.widgets.editors.main_figures import main_figure
from toolkit.widgets.editors.parsing import looks_like_number, parse_number
from toolkit.widgets.elements import MenuItem
from toolkit.widgets.wording import named

SCALARS = ("number", "flag", "choice", "ref", "text")
_FLAGS = dict.fromkeys(("yes", "y", "true", "on", "1", "x"), True) | dict.fromkeys(
    ("no", "n", "false", "off", "0"), False
)


def is_closed(shape: Shape) -> bool:
    """Whether a menu can list all that may stand here."""
    return shape.kind == "choice" or (shape.kind == "ref" and shape.ref.kind in KINDS)


def is_effect(shape: Shape) -> bool:
    return shape.kind == "either" and all(hasattr(part.node, "verb") for part in shape.parts)


def is_amount(shape: Shape) -> bool:
    return shape.kind == "either" and {"number", "text"} <= {part.kind for part in shape.parts}


def form_of(shape: Shape, value: Any) -> Shape:
    """The form of an `either` that a value has, as it is written."""
    if shape.kind != "either":
        return shape
    if is_effect(shape):
        verb = verb_among(value or ())
        return Shape("node", node=EFFECTS[verb]) if verb else shape.parts[0]
    kinds: dict[type, tuple[str, ...]]
    kinds = {dict: ("node", "mapping"), list: ("pair", "list"), str: ("ref", "text")}
    wanted = kinds.get(type(value), ("number",))
    return next((part for part in shape.parts if part.kind in wanted), shape.parts[0])


def form_name(shape: Shape) -> str:
    if shape.kind == "pair":
        return " and ".join(map(form_name, shape.parts))
    names = {"node": shape.node.__name__.lower(), "ref": shape.ref.kind, "text": "dice"}
    return names.get(shape.kind, shape.kind)


def summary(node: type) -> str:
    """The first paragraph of a declaration's docstring."""
    return plainly(" ".join((node.__doc__ or "").split("\n\n")[0].split()))


def effect_options(section: str) -> list[MenuItem]:
    """The vocabulary of effects, grouped by the module that declares them."""
    options = []
    for verb, effect in EFFECTS.items():
        if (section, effect) == ("units", Grant):
            continue
        area = effect.__module__.rpartition(".")[2]
        options.append(
            MenuItem(verb, words(verb), summary(effect), f"{words(area.removesuffix('s'))} effects")
        )
    return options


class Choices:
    """What the shapes of one ruleset may hold. `this` is the unit being edited, if one is."""

    def __init__(self, game: Game, this: str | None = None) -> None:
        self._game, self._names, self._this = game, Names(game), this
        self.options = cache(self._options)

    def of(self, game: Game) -> "Choices":
        """The same for other rules."""
        return Choices(game, self._this)

    def text(self, shape: Shape, value: Any) -> str:
        if shape.kind == "choice":
            return str(value).replace("_", " ")
        return named(self._game, shape.ref.kind, str(value)) if shape.kind == "ref" else str(value)

    def fitting(self, shape: Shape, path: Path, chosen: Any = None) -> list[MenuItem]:
        """The options that make sense at a path, and the one that is `chosen` there."""
        fits = fits_at(self._game, path)
        return [one for one in self.options(shape) if one.value == chosen or fits(one.value)]

    def _options(self, shape: Shape) -> list[MenuItem]:
        if shape.kind == "choice":
            return [MenuItem(choice, self.text(shape, choice)) for choice in shape.choices]
        kind = shape.ref.kind
        names = [name for name in self._names.of(kind) if name != "self" or self._this]
        listed = [
            MenuItem(name, self.text(shape, name), "", self._group(kind, name)) for name in names
        ]
        if not shape.ref.negatable:
            return listed
        opposites = [NOT + name for name in names if name != "all"]
        return listed + [MenuItem(name, self.text(shape, name), "", "Not") for name in opposites]

    def starter(self, shape: Shape) -> Any:
        """A value to begin with; a node gets only what it needs. None if there is nothing fit."""
        if shape.kind == "number":
            return int(min(max(1, shape.limits.least), shape.limits.most))
        if shape.kind == "ref" and shape.ref.kind == "selector":
            return "self" if self._this else "all"
        if is_closed(shape):
            return next((option.value for option in self.options(shape)), None)
        if shape.ref.kind == "result":
            saved = ((part, key) for part in QUESTIONS for key in getattr(self._game, part))
            return next((main_figure(self._game, question) for question in saved), None)
        if shape.kind == "node":
            needed = {key: field for key, field in members(shape.node).items() if field.required}
            values = {key: self.starter(field.shape) for key, field in needed.items()}
            selectors = [key for key, value in values.items() if value == ["self"]]
            values |= {key: ["all"] for key in selectors[:-1]}  # a unit helps others, not itself
            return {key: value for key, value in values.items() if value is not None}
        if shape.kind == "either":
            return self.starter(shape.parts[0])
        if shape.kind == "pair" and is_closed(shape.parts[0]) and len(set(shape.parts)) == 1:
            return ([option.value for option in self.options(shape.parts[0])[:2]] * 2)[:2]
        if shape.kind == "list" and shape.parts[0].kind == "text" and not shape.may_be_single:
            return ["first", "second"]
        if shape.kind in ("list", "pair"):
            return [value for value in map(self.starter, shape.parts) if value is not None]
        return {"flag": True, "mapping": {}, "text": "new"}.get(shape.kind)

    def parse(self, shape: Shape, text: str, *, percent: bool = False) -> Any:
        """Typed or pasted text as a value. Blank is None, which leaves the value out."""
        typed = text.strip()
        if not typed:
            return None
        if is_amount(shape):
            return parse_number(typed, shape.parts[0].limits) if looks_like_number(typed) else typed
        if shape.kind == "number":
            return parse_number(typed, shape.limits, percent=percent)
        if shape.kind == "flag":
            if typed.lower() not in _FLAGS:
                raise RulesError(f"“{typed[:40]}” does not fit here. Write yes or no.")
            return _FLAGS[typed.lower()]
        if not is_closed(shape):
            return typed
        options = self.options(shape)
        for spelt in (str, str.lower):
            for option in options:
                if spelt(typed) in map(spelt, option[:2]):
                    return option.value
        cure = suggest(typed, [option.text for option in options])
        raise RulesError(f"“{typed[:40]}” is not one of the choices. {cure}")

    def _group(self, kind: str, name: str) -> str:
        if kind == "selector":
            return "Units" if name in self._game.units else "Kinds of unit"
        if kind == "holding":
            if name in self._game.advantages:
                return "Advantages"
            return "Techs" if name in self._game.techs else "Levels"
        return ""
