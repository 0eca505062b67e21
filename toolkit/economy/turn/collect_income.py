"""The collecting of income and of free units at the end of a turn."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from toolkit.economy.state.chances import Chances, convolve
from toolkit.economy.state.nation_rules import NationRules
from toolkit.economy.state.position import (
    TERRITORY,
    Cash,
    Outcome,
    Position,
    Posting,
    Step,
    spending,
)
from toolkit.economy.turn import sites
from toolkit.economy.turn.context import TurnContext, copies_of, marked
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.formulas import outcomes
from toolkit.rules.model.amounts import AmountValue, has_dice
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.economy import Collect, Recruit, Yield
from toolkit.rules.references import source_of
from toolkit.rules.state.active_effects import Active

UNSAVED = "unsaved"
_ROUNDINGS: dict[str, Callable[[float], int]] = {
    "down": math.floor,
    "up": math.ceil,
    "nearest": lambda amount: math.floor(amount + 0.5),
}


@applies(Yield, Recruit)
def steps(context: TurnContext) -> list[Step]:
    """Money, and then free units."""
    recruits = (partial(recruit, context, active) for active in context.rulebook.all(Recruit))
    return [*money_steps(context, context.rulebook.all(Yield)), *recruits]


def money_steps(context: TurnContext, yields: list[Active[Yield]]) -> list[Step]:
    """Land, assets and objectives; then what rules pay, last those that read the income so far."""
    rulebook = context.rulebook
    late = [active for active in yields if "income" in rulebook.reads(active)]
    early = [active for active in yields if "income" not in rulebook.reads(active)]
    rolled = [active for active in early if has_dice(active.effect.amount)]
    sure = {active.path for active in early if not has_dice(active.effect.amount)}
    return [
        partial(_collect, context, sure),
        *(partial(_pay, context, active) for active in (*rolled, *late)),
    ]


def opening_income(context: TurnContext, position: Position) -> dict[str, float]:
    """What land and assets pay before the first turn, by resource."""
    income: dict[str, float] = {}
    for entry in collected(context, position, basic_income(context, position)):
        income[entry.resource] = income.get(entry.resource, 0) + entry.amount
    return income


def basic_income(context: TurnContext, position: Position) -> dict[tuple[str, str], float]:
    """What land and assets pay, by resource and source, before any share is taken."""
    main = dict.fromkeys(list(context.game.resources)[:1], 0.0)
    land = {(resource, TERRITORY): amount for resource, amount in {**main, **context.land}.items()}
    for key, amount in sites.output(context, position).items():
        land[key] = land.get(key, 0) + amount
    return land


@applies(Collect)
def collected(
    context: TurnContext,
    position: Position,
    due: Mapping[tuple[str, str], float],
    derived: bool = False,
) -> list[Posting]:
    """The share of each amount that reaches the treasury, with upkeep last.

    An amount `derived` from other income has had the general share taken already.
    """
    shares = context.applying(Collect, position, "income")
    is_stopped = (
        context.game.economy.capital_stops_income and context.nation in context.capital_lost
    )
    entries = []
    for (resource, source), amount in due.items():
        rule = next((e for _, e in reversed(shares) if _covers(e, resource, source)), None)
        if amount > 0 and rule is None:
            amount = 0 if is_stopped else amount
        elif amount > 0 and rule and (rule.sources or not rule.share or not derived):
            amount *= rule.share
            amount = _ROUNDINGS[rule.round](round(amount, 9)) if rule.round else amount
        entries.append(Posting("income", resource, source, amount))
    return sorted(entries, key=lambda entry: entry.amount < 0)


def lose_unsaved(context: TurnContext, position: Position) -> Callable[[Cash], Outcome]:
    lost = [key for key, resource in context.game.resources.items() if not resource.saved]
    return lambda cash: Outcome(position, spending({key: cash[key] for key in lost}, UNSAVED))


def rolled_for_each(amount: AmountValue, facts: Facts, times: int) -> Chances:
    """The total of an amount that is rolled so many times."""
    once = outcomes(amount, facts)
    if len(once) == 1:
        return {value * times: 1.0 for value in once}
    total: Chances = {0: 1.0}
    for _ in range(times):
        total = convolve(total, once)
    return total


def _covers(rule: Collect, resource: str, source: str) -> bool:
    return resource in rule.resources and (not rule.sources or source in rule.sources)


def _collect(context: TurnContext, sure: set[tuple[str, ...]], position: Position) -> list[Outcome]:
    due = {} if context.is_setup else basic_income(context, position)
    units: list[tuple[str, float]] = []
    met = {} if context.is_setup else context.met
    for key, times in met.items():
        objective, mark = context.game.objectives[key], ("objectives", key)
        if objective.nation != context.nation or mark in position.marks:
            continue
        if objective.once:
            position = position._replace(marks=position.marks | {mark})
        for resource, amount in objective.pays.items():
            due[resource, key] = due.get((resource, key), 0) + amount * times
        units += [(unit, count * times) for unit, count in objective.units.items()]

    yields = [a for a in context.rulebook.in_play(Yield, position, "income") if a.path in sure]
    for active, facts in context.happening(yields, position, "income"):
        (amount,) = rolled_for_each(active.effect.amount, facts, copies_of(active, position))
        if amount:
            item = active.effect.resource, source_of(active.path)
            due[item] = due.get(item, 0) + amount
        position = marked(position, active)
    entries = collected(context, position, due)
    return [Outcome(_noted(context.rulebook, position, entries), entries, tuple(units))]


def _pay(context: TurnContext, active: Active[Yield], position: Position) -> list[Outcome]:
    in_play = [a for a in context.rulebook.in_play(Yield, position, "income") if a is active]
    for _, facts in context.happening(in_play, position, "income"):
        item = active.effect.resource, source_of(active.path)
        derived = "income" in context.rulebook.reads(active)
        amounts = rolled_for_each(active.effect.amount, facts, copies_of(active, position))
        after = marked(position, active)
        results = []
        for amount, chance in amounts.items():
            entries = collected(context, position, {item: amount}, derived)
            results.append(
                Outcome(_noted(context.rulebook, after, entries), entries, chance=chance)
            )
        return results
    return [Outcome(position)]


def recruit(context: TurnContext, active: Active[Recruit], position: Position) -> list[Outcome]:
    in_play = [a for a in context.rulebook.in_play(Recruit, position, "income") if a is active]
    for _, facts in context.happening(in_play, position, "income"):
        counts = rolled_for_each(active.effect.count, facts, copies_of(active, position))
        after, unit = marked(position, active), active.effect.unit
        return [
            Outcome(after, units=((unit, _whole(count)),), chance=chance)
            for count, chance in counts.items()
        ]
    return [Outcome(position)]


def _whole(count: float) -> int:
    return max(0, math.floor(round(count, 9)))


def _noted(rulebook: NationRules, position: Position, entries: list[Posting]) -> Position:
    if "income" not in rulebook.everything_read:
        return position
    so_far = dict(position.receipts)
    for _, resource, source, amount in entries:
        so_far[resource, source] = so_far.get((resource, source), 0) + amount
    return position._replace(receipts=tuple(so_far.items()))
