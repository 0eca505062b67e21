"""Techs that a plan cannot tell apart.

A random breakthrough can give any tech of a chart, but most change nothing in the economy. All that
matters of those is how many are held, so counting them in file order saves most of the cases.
"""

from collections.abc import Iterable, Mapping

from toolkit.economy.schedule import Schedule
from toolkit.economy.state.nation_rules import Rulebook
from toolkit.rules.model.effects.research import Copy, ResearchPrice
from toolkit.rules.model.fields import NOT

Groups = tuple[tuple[str, ...], ...]
_NAMING_TECHS = ("techs", "holdings", "excluded")


def lookalikes(books: list[Rulebook], schedule: Schedule) -> dict[str, Groups]:
    """For each nation, the groups of techs that could stand in for each other."""
    game = schedule.game
    turns = [turn for nation in game.nations for turn in schedule.turns(nation)]
    if game.research.pick == "chosen" or not any(turn.research for turn in turns):
        return {}
    if any(turn.raids for turn in turns) or any(map(_looks_abroad, books)):
        return {}
    named = {name for turn in turns for name in turn.research}
    named |= {name for caveat in game.caveats.values() for name in caveat.techs}
    for tech in game.techs.values():
        named.update(tech.requires, tech.requires_earlier)
        for level in tech.at_level.values():
            named.update(level.requires, level.requires_earlier)
    return {book.nation: _groups(book, named) for book in books}


def in_file_order(held: Mapping[str, int], groups: Groups) -> dict[str, int]:
    """The same holdings, with those of each group replaced by as many from its start."""
    levels = dict(held)
    for group in groups:
        count = sum(levels.pop(tech, 0) for tech in group)
        levels.update(dict.fromkeys(group[:count], 1))
    return levels


def _looks_abroad(book: Rulebook) -> bool:
    spies = any(active.effect.known_to_others for active in book.all(ResearchPrice))
    return spies or bool(book.all(Copy)) or "others" in book.everything_read


def _groups(book: Rulebook, named: Iterable[str]) -> Groups:
    game = book.game
    special = {*named, *book.first_levels, *game.nations[book.nation].caps}
    special.update(book.everything_read.names("level"))
    for path, effect in book.effects:
        special.add(path[1])
        special.update(
            n.removeprefix(NOT) for key in _NAMING_TECHS for n in getattr(effect, key, ())
        )
    groups: dict[str, list[str]] = {}
    for key, tech in game.techs.items():
        if key not in special and tech.levels == 1 and not tech.points:
            terms = tech.model_copy(update={"name": "", "note": "", "effects": {}})
            groups.setdefault(repr(terms), []).append(key)
    return tuple(tuple(group) for group in groups.values() if len(group) > 1)
