"""The steps of a battle in words, with their opposed dice and results tables."""

from collections.abc import Iterator

from toolkit.rules.model.combat import Step
from toolkit.rules.model.game import Game
from toolkit.rules.model.rolls import Opposed, ResultsTable, TableResult, Toll
from toolkit.text.numbers import dice, exact, percent, plural
from toolkit.text.words import joined, provided

_TIMINGS = {
    "every_round": "It is fought in every round.",
    "opening": "It is fought once, before round 1.",
    "raids": "It is fought only in the missions that list it.",
}
_TIES = {
    "defender": "the defender wins a tie",
    "attacker": "the attacker wins a tie",
    "both": "a tie hits both sides",
    "nobody": "a tie hits nobody",
}


def step_in_words(game: Game, step: Step) -> Iterator[str]:
    yield _TIMINGS[step.timing]
    if step.opposed:
        yield opposed_in_words(step.opposed)
    if step.table:
        yield from results_table_in_words(game, step.table)


def opposed_in_words(opposed: Opposed) -> str:
    unpaired = "score a hit each" if opposed.unpaired == "hit" else "do nothing"
    return (
        "Both sides sort their dice and pair them from the top. The higher of a pair scores a hit, "
        f"and {_TIES[opposed.ties]}. Dice without a partner {unpaired}."
    )


def results_table_in_words(game: Game, table: ResultsTable) -> Iterator[str]:
    columns, sides = table.columns, table.die or game.combat.die
    odds = "ratio of" if table.by == "ratio" else "difference between"
    yield (
        f"One roll of {dice(table.dice)} with {sides} sides is read in the column for the {odds} "
        f"the attacker’s strength and the defender’s, rounded down, from {columns[0]} to "
        f"{columns[-1]}. Beyond the table, the nearest column or row counts."
    )
    for code, result in table.results.items():
        name = provided(result.name, f" ({result.name})")
        yield f"{code}{name}: {result_in_words(result)}."


def result_in_words(result: TableResult) -> str:
    parts = [_toll("the attacker", result.attacker), _toll("the defender", result.defender)]
    return "; ".join(filter(None, parts)) or "nothing happens"


def _toll(side: str, toll: Toll) -> str:
    if toll.share == 1:
        return f"{side} is destroyed"
    times = "as much strength as" if toll.matches == 1 else f"{exact(toll.matches)} times what"
    deeds = [
        provided(toll.hits, f"takes {plural(toll.hits, 'hit')}"),
        provided(toll.share, f"loses {percent(toll.share, 0)} of its hit points, rounded up"),
        provided(toll.matches, f"loses at least {times} the enemy lost"),
        provided(toll.retreats, "retreats"),
    ]
    return provided(any(deeds), f"{side} {joined(deeds)}")
