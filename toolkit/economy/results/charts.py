"""The charts of a played plan."""

from collections.abc import Callable, Mapping, Sequence

from toolkit import charts
from toolkit.economy.results.explain import source_name
from toolkit.economy.state.chances import Chances, band, expected
from toolkit.economy.state.treasury import Snapshot
from toolkit.economy.turn.campaign import Campaign
from toolkit.rules.describe.labels import names_of


def income_chart(campaign: Campaign, resource: str) -> charts.Spec:
    title = f"Income in {resource}"
    return _by_nation(campaign, lambda books: books.earned[resource], title, f"{resource} a round")


def all_charts(campaign: Campaign) -> dict[str, charts.Spec]:
    """Those that have something to show, by title."""
    game = campaign.game
    main = next(iter(game.resources))
    played = [books for _, _, books in campaign.snapshots(1)]
    used = [key for key in game.resources if key == main or any(any(b.earned[key]) for b in played)]
    specs = {f"Income in {resource}": income_chart(campaign, resource) for resource in used}
    if len(campaign.teams) > 1:
        specs["Teams"] = _teams(campaign, main)
    specs["Sources"] = _sources(campaign, main)
    if campaign.world.schedule.plan.nations:
        for resource in used:
            specs[f"Treasury in {resource}"] = _treasury(campaign, resource)
    if any(any(books.army_value) for books in played):
        specs["Army value"] = _by_nation(
            campaign, lambda books: books.army_value, "Army value at printed prices", "Value", 0
        )
    return specs


def _treasury(campaign: Campaign, resource: str) -> charts.Spec:
    title = f"{resource} in hand at the end of a round"
    return _by_nation(campaign, lambda books: books.treasury[resource], title, resource, 0)


def _by_nation(
    campaign: Campaign, read: Callable[[Snapshot], Chances], title: str, unit: str, first: int = 1
) -> charts.Spec:
    names = names_of(campaign.game, "nations")
    series = {
        names[nation]: [read(books) for books in history[first:]]
        for nation, history in campaign.history.items()
    }
    return _curves(range(first, campaign.rounds.stop), series, title, unit)


def _teams(campaign: Campaign, resource: str) -> charts.Spec:
    series = {
        team: [campaign.team_chances(team, resource, number) for number in campaign.rounds]
        for team in campaign.teams
    }
    return _curves(campaign.rounds, series, f"Team income in {resource}", f"{resource} a round")


def _curves(
    rounds: range, series: Mapping[str, Sequence[Chances]], title: str, unit: str
) -> charts.Spec:
    bands = {}
    for name, values in series.items():
        if any(len(chances) > 1 for chances in values):
            lows, highs = zip(*map(band, values), strict=True)
            bands[name] = list(lows), list(highs)
    return charts.lines(
        rounds,
        {name: [expected(chances) for chances in values] for name, values in series.items()},
        title=f"{title}, with 10 to 90% bands" if bands else title,
        x_title="Round",
        y_title=unit,
        bands=bands,
    )


def _sources(campaign: Campaign, resource: str) -> charts.Spec:
    names, last = names_of(campaign.game, "nations"), campaign.rounds[-1]
    series: dict[str, list[float]] = {}
    for place, history in enumerate(campaign.history.values()):
        for (key, source), amount in history[-1].income.items():
            if key == resource and amount:
                name = source_name(campaign.game, source)
                series.setdefault(name, [0.0] * len(names))[place] += amount
    return charts.bars(
        names.values(),
        series,
        title=f"Where the {resource} of round {last} come from",
        value_title=resource,
        horizontal=True,
        stacked=True,
    )
