"""The rules themselves, as players would want them beside the board."""

from collections.abc import Iterator, Mapping

from toolkit.rules import Ruleset
from toolkit.rules.assumptions import assumption
from toolkit.rules.describe.entries import describe, describe_effect
from toolkit.rules.describe.labels import label, rule_name, words
from toolkit.rules.describe.messages import plainly
from toolkit.rules.describe.research import describe_research
from toolkit.rules.describe.tables import row_heading
from toolkit.rules.internal import game_of
from toolkit.rules.map_graph import has_map
from toolkit.rules.model.game import Game
from toolkit.rules.state.unit_stats import printed
from toolkit.sharing.reports.blocks import (
    Block,
    Bullets,
    Heading,
    Paragraph,
    filled_only,
    section,
    table,
)
from toolkit.sharing.tables import TextTable
from toolkit.text.numbers import exact

_ASSUMED = "*"


def rules_sheet(rules: Ruleset) -> list[Block]:
    return [*title(rules), *rule_sections(game_of(rules))]


def title(rules: Ruleset) -> list[Block]:
    game = game_of(rules)
    about = [Paragraph(game.description), Paragraph(game.source and f"Source: {game.source}")]
    return [Heading(1, game.name or "Rules"), *filled_only(about)]


def rule_sections(game: Game) -> Iterator[Block]:
    yield from section(2, "Units", [_units(game), _national_units(game), _abilities(game)])
    yield from section(2, "Nations", [_nations(game), _described(game, "nations", "Nation")])
    yield from section(2, "Victory", [_described(game, "victory", "Way to win")])
    yield from section(2, "On the map", _on_the_map(game) if has_map(game) else [])
    yield from section(2, "Combat", _combat(game))
    yield from section(2, "Kinds of raid", [_described(game, "missions", "Raid")])
    yield from section(2, "General rules", [_described(game, "rules", "Rule")])
    if game.techs:
        how = Paragraph(" ".join(describe_research(game)))
        yield from section(2, "Research", [how, _described(game, "techs", "Tech")])
    yield from section(2, "Advantages", [_described(game, "advantages", "Advantage")])
    yield from section(2, "Objectives", [_objectives(game)])
    yield from section(2, "Assets", [_described(game, "assets", "Asset")])
    yield from section(2, "Tables", _numbers(game))
    assumed = [f"{rule_name(game, address)}: {reason}" for address, reason in game.assumed.items()]
    legend = Paragraph(f"The sources do not give these. In tables they are marked {_ASSUMED}.")
    yield from section(2, "Assumed values", [legend, Bullets(assumed)] if assumed else [])
    yield from section(2, "Left out", [Bullets([caveat.note for caveat in game.caveats.values()])])


def _marked(game: Game, text: str, *path: str) -> str:
    return text + _ASSUMED if text and assumption(game, path) else text


def _cost(game: Game, cost: Mapping[str, float], *path: str) -> str:
    parts = [_marked(game, f"{exact(n)} {key}", *path, key) for key, n in cost.items() if n]
    return " + ".join(parts)


def _stat_headings(game: Game) -> list[str]:
    named = [stat.name or words(key) for key, stat in game.stats.items()]
    return [*named, "Move", "Hit points", "Cost"]


def _stat_cells(game: Game, unit: str, nation: str | None) -> list[str]:
    values = printed(game, unit, nation)
    path = ("nations", nation, "units", unit) if nation else ("units", unit)
    cells = []
    for key in (*game.stats, "move", "hit_points"):
        shown = values.stats[key] or (key in game.stats and game.stats[key].main)
        cells.append(_marked(game, exact(values.stats[key]) if shown else "", *path, key))
    batch = f" for {values.batch}" if values.batch > 1 else ""
    return [*cells, _cost(game, values.price, *path, "cost") + batch]


def _units(game: Game) -> TextTable:
    rows = [[label(game, "units", unit), *_stat_cells(game, unit, None)] for unit in game.units]
    return table(["Unit", *_stat_headings(game)], rows)


def _national_units(game: Game) -> TextTable:
    rows = [
        [label(game, "nations", key), label(game, "units", unit), *_stat_cells(game, unit, key)]
        for key, nation in game.nations.items()
        for unit in nation.units
    ]
    return table(["Nation", "Its own version of", *_stat_headings(game)], rows)


def _abilities(game: Game) -> TextTable:
    rows = []
    for key, unit in game.units.items():
        said = [describe_effect(game, effect, key) for effect in unit.effects.values()]
        if not unit.buildable:
            said.append("It cannot be bought unless a rule unlocks it.")
        if said:
            rows.append([label(game, "units", key), " ".join(said)])
    return TextTable(["Unit", "Special rules"], rows)


def _nations(game: Game) -> TextTable:
    rows = [
        [
            label(game, "nations", key),
            power.team,
            _cost(game, power.income, "nations", key, "income"),
        ]
        for key, power in game.nations.items()
    ]
    return table(["Nation", "Team", "Income from its starting land"], rows)


def _on_the_map(game: Game) -> Iterator[Block]:
    yield Paragraph(describe(game, ("turn",)))
    yield _described(game, "truces", "Truce")
    yield _described(game, "canals", "Canal")
    yield _described(game, "holds", "Hold")


def _combat(game: Game) -> list[Block]:
    combat = game.combat
    steps = sorted(combat.steps.items(), key=lambda pair: pair[1].order)
    timing = {"every_round": "every round", "opening": "before round 1", "raids": "in raids"}
    said = [
        f"Dice have {combat.die} sides.",
        f"Hits are assigned by the {combat.hits_assigned_by}.",
    ]
    for place, most in (("land", combat.land_rounds), ("sea", combat.sea_rounds)):
        if most:
            said.append(f"A {place} battle ends after round {most}.")
    if combat.low_luck:
        said.append("Battles use low luck.")
    rows = [[step.name or key, timing[step.timing]] for key, step in steps]
    return [Paragraph(" ".join(said)), TextTable(["Step, in order", "When"], rows)] if rows else []


def _described(game: Game, part: str, noun: str) -> TextTable:
    rows = [
        [label(game, part, key), plainly(describe(game, (part, key)))]
        for key in getattr(game, part)
    ]
    return TextTable([noun, "In words"], rows)


def _objectives(game: Game) -> TextTable:
    rows = []
    for key, objective in game.objectives.items():
        gains = [_cost(game, objective.pays, "objectives", key, "pays")]
        gains += [
            f"{count} {label(game, 'units', unit)}" for unit, count in objective.units.items()
        ]
        terms = [
            f"up to {objective.most} times over" if objective.most > 1 else "",
            "once only" if objective.once else "",
            "" if objective.enabled else "switched off",
        ]
        who = label(game, "nations", objective.nation)
        parts = (", ".join(filter(None, said)) for said in (gains, terms))
        rows.append([label(game, "objectives", key), who, *parts])
    return table(["Objective", "Nation", "Pays", "Terms"], rows)


def _numbers(game: Game) -> Iterator[TextTable]:
    for name, rows in game.tables.items():
        columns = list(dict.fromkeys(column for row in rows.values() for column in row))
        cells = [
            [key]
            + [
                _marked(game, exact(row[at]) if at in row else "", "tables", name, key, at)
                for at in columns
            ]
            for key, row in rows.items()
        ]
        by = row_heading(game, name).lower()
        yield TextTable([f"{name}, by number of {by}" if by else name, *columns], cells)
    values = game.parameters.items()
    cells = [[key, _marked(game, exact(value), "parameters", key)] for key, value in values]
    yield TextTable(["Parameter", "Value"], cells)
