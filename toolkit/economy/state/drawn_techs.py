"""Keeping the cases of a plan few, where techs are drawn at random."""

from collections.abc import Mapping

from toolkit.economy.schedule import Schedule
from toolkit.economy.state.nation_rules import NationRules
from toolkit.technology.equivalent_techs import Groups, equivalent_techs
from toolkit.technology.state import begin


def interchangeable(books: list[NationRules], schedule: Schedule) -> dict[str, Groups]:
    """For each nation, the groups of techs that could stand in for each other."""
    game = schedule.game
    turns = [turn for nation in game.nations for turn in schedule.turns(nation)]
    if game.research.pick == "chosen" or not any(turn.research for turn in turns):
        return {}
    figures = {figure for rulebook in books for figure in rulebook.everything_read.figures}
    if any(turn.raids for turn in turns) or figures & {"others", "abroad"}:
        return {}
    named = [name for turn in turns for name in turn.research]
    named += [name for caveat in game.caveats.values() for name in caveat.techs]
    named += [name for name, tech in game.techs.items() if tech.levels > 1]
    return {
        rulebook.nation: equivalent_techs(
            begin(rulebook.first),
            rulebook.effects,
            [*named, *rulebook.first.held, *rulebook.everything_read.names("level")],
        )
        for rulebook in books
    }


def in_file_order(held: Mapping[str, int], groups: Groups) -> dict[str, int]:
    """The same holdings, with those of each group replaced by as many from its start."""
    levels = dict(held)
    for group in groups:
        count = sum(levels.pop(tech, 0) for tech in group)
        levels.update(dict.fromkeys(group[:count], 1))
    return levels
