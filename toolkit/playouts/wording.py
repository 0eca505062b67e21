"""What is said of games that were played."""

from collections import Counter
from collections.abc import Sequence

from toolkit.board.cargo import without_a_size
from toolkit.playouts.one_game import DRAWN, LAND_WEIGHT, Ending
from toolkit.playouts.tally import Tally
from toolkit.rules.assumptions import caveats
from toolkit.rules.describe.labels import label
from toolkit.rules.describe.playouts import bids_in_words, players_in_words
from toolkit.rules.model.balance import Playout
from toolkit.rules.model.game import Game
from toolkit.text.notes import Note
from toolkit.text.numbers import number, plural
from toolkit.text.words import joined, listed, provided

INCOME = (
    "Income is net of what raids take, and leaves out plunder. In the curves, a game that "
    "is over keeps its last figures."
)
_FAULTS_SHOWN = 3


def whole_percent(share: float) -> str:
    """A sample of games does not tell tenths."""
    return f"{share:.0%}" if 0.005 < share < 0.995 or share in (0, 1) else f"{share:.1%}"


def verdict(teams: Sequence[str], terms: Playout, tally: Tally) -> str:
    if not (games := len(tally.finished)):
        return "No game was played to its end."
    leader = max(teams, key=tally.wins)
    low, high = tally.interval(leader)
    outright = sum(ending.is_outright for ending in tally.finished)
    return (
        f"{leader} won {whole_percent(tally.wins(leader))} of {plural(games, 'game')} "
        f"(95% interval {whole_percent(low)} to {whole_percent(high)})"
        f"{provided(low <= 1 / len(teams), ', a lead that is inside the noise')}. "
        f"{number(outright)} ended by the rules, and {number(games - outright)} by judging "
        f"after round {terms.rounds}."
    )


def who_played(terms: Playout) -> str:
    return (
        f"Computer players ({players_in_words(terms)}) played the whole game, with seed "
        f"{terms.seed} and {bids_in_words(terms)}."
    )


def method(terms: Playout) -> list[str]:
    return [
        "This is a sample of what these players do. It is not exact, and it is no forecast for "
        "people. Try the other level of skill before you trust a verdict.",
        f"A game that nobody has won after round {terms.rounds} goes to the stronger team. That "
        f"counts units at their printed prices, money in hand, and {LAND_WEIGHT} times the income "
        "of the land gained or lost. A longer game can favour another team.",
    ]


def ending_in_words(game: Game, ending: Ending) -> str:
    if not ending.winners:
        return f"Failed in round {ending.rounds}: {ending.fault}"
    if ending.is_outright:
        return f"{ending.winners[0]} won by “{label(game, 'victory', ending.how)}”"
    return "Judged a draw" if ending.how == DRAWN else f"{ending.winners[0]} won by judging"


def endings(game: Game, tally: Tally) -> list[str]:
    counts, rounds = Counter[str](), Counter[str]()
    for ending in tally.finished:
        counts[way := ending_in_words(game, ending)] += 1
        rounds[way] += ending.rounds
    return [
        f"{way}: {plural(count, 'game')}, with a mean of {rounds[way] / count:.1f} rounds."
        for way, count in counts.most_common()
    ]


def unused(game: Game, tally: Tally) -> list[str]:
    bought = {unit for _, _, unit in tally.bought}
    gained = {tech for _, tech in tally.researched}
    units = [key for key, unit in game.units.items() if unit.cost and key not in bought]
    techs = [key for key in game.techs if game.research.enabled and key not in gained]
    lines = [
        f"No player {verb} {joined(label(game, section, key) for key in keys)}."
        for verb, section, keys in (("bought", "units", units), ("gained", "techs", techs))
        if keys and tally.finished
    ]
    return [*lines, "These games do not tell what those are worth."] if lines else []


def warnings(game: Game, terms: Playout, tallies: Sequence[Tally], asked: int) -> tuple[Note, ...]:
    lines = []
    played = sum(len(tally.endings) for tally in tallies)
    if played < asked:
        lines.append(f"Only {played:,} of the {asked:,} games have been played.")
    if failed := [ending for tally in tallies for ending in tally.failed]:
        numbers = listed([str(ending.game) for ending in failed])
        lines.append(
            f"{len(failed):,} of {plural(played, 'game')} failed, and the figures rest on the "
            f"others. With seed {terms.seed}, they are: {numbers}."
        )
        lines += [
            f"Game {one.game}: {ending_in_words(game, one)}" for one in failed[:_FAULTS_SHOWN]
        ]
    if refused := sum(tally.refused for tally in tallies):
        orders = plural(refused, "order of the players was", "orders of the players were")
        lines.append(f"In {plural(played, 'game')}, {orders} against the rules, and left out.")
    if ashore := without_a_size(game):
        units = listed([label(game, "units", unit) for unit in ashore])
        stat = label(game, "stats", next(iter(ashore.values())))
        lines.append(f"No ship carries {units}. To change that, fill in “{stat}”.")
    # A whole game has all the other kinds of result in it.
    kinds = "play", "battles", "raids", "research"
    notes = dict.fromkeys(note for kind in kinds for note in caveats(game, kind))
    return (*map(Note, lines), *notes)
