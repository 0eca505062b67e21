"""The charts of a played plan."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from toolkit import charts
from toolkit.economy.results.explain import source_name
from toolkit.economy.state.position import Chances, band, expected
from toolkit.economy.state.treasury import Snapshot

if TYPE_CHECKING:
    from toolkit.economy.results.income import Income


def income_chart(result: Income, resource: str) -> charts.Spec:
    title = f"Income in {resource}"
    return _by_nation(result, lambda books: books.earned[resource], title, f"{resource} a round")


def all_charts(result: Income) -> dict[str, charts.Spec]:
    """Those that have something to show, by title."""
    game = result._game
    main = next(iter(game.resources))
    played = [books for _, _, books in result._pages(1)]
    used = [key for key in game.resources if key == main or any(any(b.earned[key]) for b in played)]
    specs = {f"Income in {resource}": income_chart(result, resource) for resource in used}
    if len(result._teams) > 1:
        specs["Teams"] = _teams(result, main)
    specs["Sources"] = _sources(result, main)
    if result._campaign.world.schedule.plan.nations:
        for resource in used:
            specs[f"Treasury in {resource}"] = _treasury(result, resource)
    if any(any(books.army_value) for books in played):
        specs["Army value"] = _by_nation(
            result, lambda books: books.army_value, "Army value at printed prices", "Value", 0
        )
    return specs


def _treasury(result: Income, resource: str) -> charts.Spec:
    title = f"{resource} in hand at the end of a round"
    return _by_nation(result, lambda books: books.treasury[resource], title, resource, 0)


def _names(result: Income) -> dict[str, str]:
    """What the legend calls each nation; two of one name are told apart by their ids."""
    names = {key: result._campaign.world.name(key) for key in result._game.nations}
    uses = Counter(names.values())
    return {key: name if uses[name] == 1 else f"{name} ({key})" for key, name in names.items()}


def _by_nation(
    result: Income, read: Callable[[Snapshot], Chances], title: str, unit: str, first: int = 1
) -> charts.Spec:
    names = _names(result)
    series = {
        names[nation]: [read(books) for books in history[first:]]
        for nation, history in result._campaign.history.items()
    }
    return _curves(range(first, result._rounds.stop), series, title, unit)


def _teams(result: Income, resource: str) -> charts.Spec:
    series = {
        team: [result._team_chances(team, resource, number) for number in result._rounds]
        for team in result._teams
    }
    return _curves(result._rounds, series, f"Team income in {resource}", f"{resource} a round")


def _curves(
    rounds: range, series: Mapping[str, Sequence[Chances]], title: str, unit: str
) -> charts.Spec:
    bands = {
        name: ([low for low, _ in ends], [high for _, high in ends])
        for name, values in series.items()
        if any(len(chances) > 1 for chances in values)
        for ends in [[band(chances) for chances in values]]
    }
    return charts.lines(
        rounds,
        {name: [expected(chances) for chances in values] for name, values in series.items()},
        title=f"{title}, with 10 to 90% bands" if bands else title,
        x_title="Round",
        y_title=unit,
        bands=bands,
    )


def _sources(result: Income, resource: str) -> charts.Spec:
    names, last = _names(result), result._rounds[-1]
    series: dict[str, list[float]] = {}
    for place, history in enumerate(result._campaign.history.values()):
        for (key, source), amount in history[-1].income.items():
            if key == resource and amount:
                name = source_name(result._game, source)
                series.setdefault(name, [0.0] * len(names))[place] += amount
    return charts.bars(
        names.values(),
        series,
        title=f"Where the {resource} of round {last} come from",
        value_title=resource,
        horizontal=True,
        stacked=True,
    )
