"""What is said beside a played plan: its method, the rules that applied, and its doubts."""

from collections.abc import Iterator, Mapping

from toolkit.economy.state.chances import expected
from toolkit.economy.turn.campaign import Campaign
from toolkit.results import Explanation, warnings_of
from toolkit.rules.addresses import Path
from toolkit.rules.assumptions import assumptions, caveats
from toolkit.rules.describe.entries import describe_active
from toolkit.rules.describe.labels import label
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.game import Game
from toolkit.text.notes import Note
from toolkit.text.numbers import exact, number, signed

METHOD = "Method"
_NAMED_SOURCES = ("assets", "objectives", "techs", "advantages", "rules", "raids", "units")
_EVENTS = {
    "takes": ("takes", "territories"),
    "captures": ("captures the capital of", "nations"),
    "frees": ("frees the capital of", "nations"),
    "objectives": ("meets", "objectives"),
    "raids": ("flies", "raids"),
}


def source_name(game: Game, source: str) -> str:
    sections = [section for section in _NAMED_SOURCES if source in getattr(game, section)]
    return label(game, sections[0], source) if sections else source.capitalize()


def warnings(campaign: Campaign) -> tuple[Note, ...]:
    world = campaign.world
    doubts = "; ".join(world.notes.approximations)
    techs = {name for a in world.accounts.values() for at in a.cases for name, _ in at.held}
    inexact = [f"These figures are not exact: {doubts}."] if doubts else []
    return (
        *map(Note, [*inexact, *world.notes.warnings.values(), *world.schedule.unreached()]),
        *caveats(world.game, "income", techs=techs),
        *dict.fromkeys(line for odds in world.notes.raids.values() for line in warnings_of(odds)),
    )


def explain(campaign: Campaign) -> Explanation:
    world = campaign.world
    game = world.game
    method = [
        "Nations play in the order of the rules. Each researches, takes its free upgrades and "
        "spends; then its timetable happens; then it collects.",
        "Every case of the dice is followed with its chance. Amounts are expected values, and "
        "bands run from 10 to 90%.",
        "Army value is at each nation's printed prices, before any discount.",
    ]
    if not world.schedule.plan.nations:
        method.append("There is no plan, so nothing is spent or conquered.")
    if len(game.resources) > 1:
        weights = ", ".join(f"{key} {exact(kind.weight)}" for key, kind in game.resources.items())
        method.append(f"Army value and parity weigh the resources: {weights}.")
    starts = [
        f"{world.name(nation)}: {_listed({k: expected(c) for k, c in first.treasury.items()})}"
        for nation, (first, *_) in campaign.history.items()
    ]
    holders: dict[str, list[str]] = {}
    for nation, account in world.accounts.items():
        for active in account.rulebook.used.values():
            holders.setdefault(describe_active(game, active), []).append(world.name(nation))
    raids = [
        f"{label(game, 'raids', name)} does {number(odds.mean_damage)} damage on average and costs "
        f"{world.name(nation)} {_listed(odds.attacker_loss)} in losses, which its army value "
        "does not show."
        for (nation, name), odds in world.notes.raids.items()
    ]
    return Explanation(
        {
            METHOD: method,
            "In hand at the start": starts,
            "Rules that applied": [f"{', '.join(who)}: {rule}" for rule, who in holders.items()],
            "The designer's timetable, not a prediction": _timetable(campaign),
            "Raids": raids,
            "Assumed values": assumptions(game, _branches_read(campaign)),
            "Warnings": warnings(campaign),
        }
    )


def _listed(amounts: Mapping[str, float]) -> str:
    return ", ".join(f"{number(amount)} {key}" for key, amount in amounts.items()) or "nothing"


def _timetable(campaign: Campaign) -> Iterator[str]:
    world = campaign.world
    for nation, turns in world.schedule.plan.nations.items():
        for rounds, turn in turns.items():
            if events := list(_events(world.game, turn)):
                yield f"Round {rounds}: {world.name(nation)} {'; '.join(events)}."


def _events(game: Game, turn: Turn) -> Iterator[str]:
    for field, (verb, section) in _EVENTS.items():
        named = getattr(turn, field)
        if keys := [key for key in named if isinstance(named, tuple) or named[key]]:
            yield f"{verb} {', '.join(label(game, section, key) for key in keys)}"
    if turn.land:
        changes = ", ".join(f"{signed(change)} {key}" for key, change in turn.land.items())
        yield f"has its land change by {changes}"


def _branches_read(campaign: Campaign) -> Iterator[Path]:
    world = campaign.world
    game, address = world.game, world.schedule.address
    yield from [("resources",), ("economy",), ("sites",), ("territories",), address]
    for nation, history in campaign.history.items():
        yield from (("nations", nation, key) for key in ("income", "cash", "army"))
        for active in world.accounts[nation].rulebook.used.values():
            yield active.path
            yield from reads(active.effect).paths
        paid = {item for books in history for _, item in books.spending}
        for source in {source for books in history for _, source in books.income}:
            yield from (("assets", source, key) for key in ("yields", "yields_per_level", "top"))
            yield from ((section, source) for section in ("objectives", "raids"))
        for item in paid:
            if item in game.techs:
                yield ("research",)
                yield from (("techs", item, key) for key in ("cost", "cost_per_level", "at_level"))
                yield from reads(game.techs[item].cost, game.techs[item].at_level).paths
            if item in game.assets:
                yield ("assets", item)
        for unit in history[-1].army:
            yield from [("units", unit, "cost"), ("nations", nation, "units", unit, "cost")]
