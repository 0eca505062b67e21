"""The charts of a run of games."""

from collections import Counter
from collections.abc import Mapping, Sequence

from toolkit import charts
from toolkit.playouts.one_game import ARMY, LAND, Figure
from toolkit.playouts.tally import Tally
from toolkit.rules.describe.labels import names_of
from toolkit.rules.model.balance import Playout
from toolkit.rules.model.game import Game
from toolkit.text.numbers import plural

_CONTESTED = 15


def all_charts(
    game: Game, teams: Sequence[str], terms: Playout, tally: Tally
) -> dict[str, charts.Spec]:
    """Those that have something to show, by title."""
    if not tally.finished:
        return {}
    main = next(iter(game.resources))
    earned = {figure for (_, _, figure), seen in tally.figures.items() if any(seen)}
    specs = {
        f"Income in {resource}": income(game, terms, tally, resource)
        for resource in game.resources
        if resource == main or resource in earned
    }
    rounds = range(terms.rounds + 1)
    specs["Wins"] = _wins(teams, tally)
    specs["Army value"] = _curves(
        game, rounds, tally, ARMY, "Army value at printed prices", "Value"
    )
    specs["Land"] = _curves(game, rounds, tally, LAND, "What the land held pays", "Income")
    specs["Length"] = _length(teams, terms, tally)
    bought = Counter[tuple[str, str]]()
    for (_, nation, unit), count in tally.bought.items():
        bought[nation, unit] += count
    if bought:
        specs["Purchases"] = _by_nation(game, tally, bought, "units", "Units bought in a game")
    if tally.researched:
        specs["Research"] = _by_nation(
            game, tally, tally.researched, "techs", "Techs gained in a game"
        )
    if tally.captures:
        specs["Fronts"] = _fronts(game, tally)
    return specs


def income(game: Game, terms: Playout, tally: Tally, resource: str) -> charts.Spec:
    rounds = range(1, terms.rounds + 1)
    return _curves(game, rounds, tally, resource, f"Income in {resource}", f"{resource} a round")


def _curves(
    game: Game, rounds: range, tally: Tally, figure: Figure, title: str, unit: str
) -> charts.Spec:
    spreads = {
        name: [tally.spread(at, nation, figure) for at in rounds]
        for nation, name in names_of(game, "nations").items()
    }
    return charts.lines(
        rounds,
        {name: [one.mean for one in curve] for name, curve in spreads.items()},
        title=f"{title} in {plural(len(tally.finished), 'game')}, with 10 to 90% bands",
        x_title="Round",
        y_title=unit,
        bands={
            name: ([one.low for one in curve], [one.high for one in curve])
            for name, curve in spreads.items()
        },
    )


def _wins(teams: Sequence[str], tally: Tally) -> charts.Spec:
    lows, highs = zip(*map(tally.interval, teams), strict=True)
    return charts.bars(
        teams,
        {"Wins": [tally.wins(team) for team in teams]},
        title=f"Wins in {plural(len(tally.finished), 'game')}, with 95% intervals",
        percent=True,
        ranges={"Wins": (lows, highs)},
    )


def _length(teams: Sequence[str], terms: Playout, tally: Tally) -> charts.Spec:
    wins = {team: [0.0] * (terms.rounds + 1) for team in teams}
    for ending in tally.finished:
        for team in ending.winners:
            wins[team][ending.rounds - 1 if ending.is_outright else -1] += 1 / len(ending.winners)
    return charts.bars(
        [*map(str, range(1, terms.rounds + 1)), "Judged"],
        wins,
        title="When the games were won",
        label_title="Round",
        value_title="Games",
        stacked=True,
    )


def _by_nation(
    game: Game, tally: Tally, counts: Mapping[tuple[str, str], int], section: str, title: str
) -> charts.Spec:
    used, games = {key for _, key in counts}, len(tally.finished)
    names = {key: name for key, name in names_of(game, section).items() if key in used}
    series = {
        name: [counts.get((nation, key), 0) / games for key in names]
        for nation, name in names_of(game, "nations").items()
    }
    return charts.bars(names.values(), series, title=title, horizontal=True, stacked=True)


def _fronts(game: Game, tally: Tally) -> charts.Spec:
    names = names_of(game, "territories")
    captured = [space for space in names if tally.captures[space]]
    spaces = sorted(captured, key=lambda space: -tally.captures[space])[:_CONTESTED]
    return charts.bars(
        [names[space] for space in spaces],
        {"Captures": [tally.captures[space] / len(tally.finished) for space in spaces]},
        title="How often a territory changes hands in a game",
        horizontal=True,
    )
