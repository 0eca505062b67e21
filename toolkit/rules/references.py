"""Names that refer to other entries: what each kind may be, and where a ruleset uses them."""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from toolkit.rules.addresses import ROOT, Path
from toolkit.rules.errors import RulesError, unknown
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.combat import Choice
from toolkit.rules.model.effects.economy import TimedEffect
from toolkit.rules.model.fields import NOT, Node, Ref
from toolkit.rules.model.game import Game
from toolkit.rules.model.units import BUILT_IN_STATS
from toolkit.rules.shapes import STAT_KEY, Shape, members, written

BUILT_IN_SELECTORS = ("all", "land", "sea", "air", "self", "airdropped", "offshore")
BUILT_IN_SOURCES = ("territory", "plunder", "gift")
EFFECT_SECTIONS = ("units", "rules", "nations", "techs", "advantages")

SECTIONS: dict[str, Path] = {
    "unit": ("units",),
    "nation": ("nations",),
    "resource": ("resources",),
    "parameter": ("parameters",),
    "table": ("tables",),
    "tag": ("tags",),
    "counter": ("counters",),
    "tech": ("techs",),
    "step": ("combat", "steps"),
    "route": ("routes",),
    "mission": ("missions",),
    "territory": ("territories",),
    "asset": ("assets",),
    "site": ("sites",),
    "objective": ("objectives",),
    "battle": ("battles",),
    "raid": ("raids",),
    "plan": ("plans",),
}
"""The kinds of name that are simply the ids of one section."""

_COMPOSITE: dict[str, Callable[[Game], list[str]]] = {
    "team": lambda game: list(team_by_nation(game).values()),
    "stat": lambda game: [*game.stats, *BUILT_IN_STATS],
    "selector": lambda game: [
        *game.units,
        *(group for unit in game.units.values() for group in unit.groups),
        *BUILT_IN_SELECTORS,
    ],
    "holding": lambda game: [
        *game.techs,
        *game.advantages,
        *(
            f"{name}-{level}"
            for name, tech in game.techs.items()
            if tech.levels > 1
            for level in range(1, tech.levels + 1)
        ),
    ],
    "tech_selector": lambda game: [
        *(name for name in _COMPOSITE["holding"](game) if name not in game.advantages),
        *(tech.category for tech in game.techs.values() if tech.category),
        "all",
    ],
    "source": lambda game: [
        *BUILT_IN_SOURCES,
        *(*game.assets, *game.objectives, *game.raids),
        *(source_of(path) for path, effect in all_effects(game) if isinstance(effect, TimedEffect)),
    ],
    "option": lambda game: [
        option
        for _, effect in all_effects(game)
        if isinstance(effect, Choice)
        for option in effect.options
    ],
}
KINDS = (*SECTIONS, *_COMPOSITE)
"""The kinds with a closed list of names. Table headings and addresses are checked elsewhere."""

_NOUNS = {
    "tech_selector": "tech or category",
    "source": "source of income",
    "selector": "unit or group",
    "holding": "tech or advantage",
    "stat": "stat or key",
}


class Use(NamedTuple):
    """One mention of a name. `path` leads to it: as a key, a value or part of a list."""

    path: Path
    ref: Ref
    name: str


class Names:
    """The names of each kind in a ruleset, worked out on first use."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._known: dict[str, Collection[str]] = {}

    def of(self, kind: str) -> Collection[str]:
        if kind not in self._known:
            if kind in _COMPOSITE:
                self._known[kind] = dict.fromkeys(_COMPOSITE[kind](self._game))
            else:
                section: Any = self._game
                for key in SECTIONS[kind]:
                    section = getattr(section, key)
                self._known[kind] = section
        return self._known[kind]

    def meant(self, ref: Ref, name: str) -> str:
        """A name without the `not` that may stand before it."""
        negated = ref.negatable and name.startswith(NOT) and name not in self.of(ref.kind)
        return name.removeprefix(NOT) if negated else name

    def check(self, value: Any, shape: Shape = ROOT, path: Path = ()) -> None:
        """Raise for the first name in a validated value that stands for nothing."""
        for use in uses(value, shape, path):
            if use.ref.kind not in KINDS:
                continue
            name, known = self.meant(use.ref, use.name), self.of(use.ref.kind)
            is_self = (use.ref.kind, name) == ("selector", "self") and name not in self._game.units
            if is_self and use.path[:1] != ("units",):
                problem = "`self` means a unit only in that unit's own effects. Name the unit."
                raise RulesError(problem, use.path)
            if name not in known:
                raise unknown(_NOUNS.get(use.ref.kind, use.ref.kind), name, known, use.path)


def uses(value: Any, shape: Shape = ROOT, path: Path = ()) -> Iterator[Use]:
    """Every mention of a name in a validated value."""
    if isinstance(value, str):
        if (form := shape.form_of(value)).kind == "ref":
            yield Use(path, form.ref, value)
    elif isinstance(value, tuple):
        form = shape.form_of(value)
        for place, entry in enumerate(value):
            yield from uses(entry, form.parts[place if form.kind == "pair" else 0], path)
    elif isinstance(value, dict):
        key_shape, entry_shape = shape.form_of(value).parts
        for key, entry in value.items():
            if key_shape.kind == "ref":
                yield Use((*path, key), key_shape.ref, key)
            if not isinstance(entry, int | float):
                yield from uses(entry, entry_shape, (*path, key))
    elif isinstance(value, Node):
        fields = members(type(value))
        for key, entry, inner in written(value):
            if key not in fields:
                yield Use((*path, key), STAT_KEY.ref, key)
            if not isinstance(entry, int | float):
                yield from uses(entry, inner, (*path, key))


def team_by_nation(game: Game) -> dict[str, str]:
    """A nation with no team is one by itself, under its own id."""
    return {key: nation.team or key for key, nation in game.nations.items()}


def teams_named(game: Game) -> Iterator[tuple[Path, str]]:
    """In victories and on the map, where a team may be named before any nation is in it."""
    for section, field in (("victory", "team"), ("territories", "leans")):
        for key, entry in getattr(game, section).items():
            if team := getattr(entry, field):
                yield (section, key, field), team


def source_of(effect: Path) -> str:
    """The source under which the income from the effect at this address is listed."""
    return effect[3] if effect[0] == "nations" else effect[1]


def all_effects(game: Game) -> Iterator[tuple[Path, BaseEffect]]:
    """Every effect of a ruleset with its address, switched on or not."""
    for section in EFFECT_SECTIONS:
        for name, holder in getattr(game, section).items():
            for key, effect in holder.effects.items():
                yield (section, name, "effects", key), effect


def nodes(value: Any, path: Path = ()) -> Iterator[tuple[Path, Node]]:
    """Every node that is written in a validated value, with its address."""
    if isinstance(value, Node):
        yield path, value
        for key, entry, _ in written(value):
            if isinstance(entry, Node | dict | tuple):
                yield from nodes(entry, (*path, key))
    elif isinstance(value, dict):
        for key, entry in value.items():
            yield from nodes(entry, (*path, key))
    elif isinstance(value, tuple):
        for entry in value:
            yield from nodes(entry, path)
