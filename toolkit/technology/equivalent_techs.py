"""Techs that research cannot tell apart.

A random breakthrough can give any tech of a chart, but most change nothing that is being asked.
All that matters of those is how many are held, so counting them saves most of the cases.
"""

from collections.abc import Hashable, Iterable

from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.fields import NOT
from toolkit.rules.references import uses
from toolkit.rules.shapes import Shape
from toolkit.rules.state.active_effects import Active
from toolkit.technology import terms
from toolkit.technology.state import Standing, timing

Groups = tuple[tuple[str, ...], ...]


def equivalent_techs(
    first: Standing, effects: Iterable[Active[BaseEffect]], named: Iterable[str]
) -> Groups:
    """The groups of techs that are drawn on the same terms, and that nothing singles out.

    No die is rolled for these, so neither their price nor who else holds them plays a part.
    """
    game = first.game
    if game.research.pick == "chosen":
        return ()
    names = {name.removeprefix(NOT) for name in (*named, *_mentioned(first, effects))}
    singled_out = names | {name.rpartition("-")[0] for name in names}
    groups: dict[Hashable, list[str]] = {}
    for name, tech in game.techs.items():
        if name not in singled_out and tech.enabled and tech.researchable:
            by_level = [
                (tuple(tech.prerequisites(level)), terms.earliest_round(game, name, level))
                for level in range(1, terms.cap(first, name) + 1)
            ]
            category_counts = game.research.pick == "category" or tech.category in names
            category = tech.category if category_counts else None
            drawn_as = (terms.method(game, name), category, timing(game, name), *by_level)
            groups.setdefault(drawn_as, []).append(name)
    return tuple(tuple(group) for group in groups.values() if len(group) > 1)


def _mentioned(first: Standing, effects: Iterable[Active[BaseEffect]]) -> list[str]:
    """The names in some effects, their holders, and what the terms of any tech ask for."""
    found = []
    for path, effect in effects:
        found += [path[1], *(use.name for use in uses(effect, Shape("node")))]
    for part in terms.all_terms(first.game):
        found += [*part.requires, *part.requires_earlier, *reads(part.cost).names("level")]
    return found
