"""Improving a plan by small changes, each tried in full. It suits any rules but proves nothing."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from toolkit.economy.planning.problem import PlanningProblem, TriedPlan
from toolkit.economy.planning.war import Orders
from toolkit.rules.errors import RulesError
from toolkit.rules.tech_levels import split_level
from toolkit.technology import terms

MOST_WORK = 6_000_000
"""In the units of `Account.work`; a few seconds."""
MOST_DICE = 100
_REFUSAL_WORK = 10_000


class _Change(NamedTuple):
    key: str
    name: str
    rounds: range
    by: int


def climb(
    problem: PlanningProblem,
    best: TriedPlan,
    techs: Mapping[str, int],
    assets: list[str],
    advance: Callable[[float], None],
) -> TriedPlan:
    """Keep each change for as long as it helps, until none does or the work allowed is done."""
    changes = list(_changes(problem, techs, assets))
    place = work = in_vain = 0
    stride = 1
    while in_vain < len(changes) and work < MOST_WORK:
        advance(work / MOST_WORK)
        change = changes[place]
        orders, trial = _changed(problem, best.orders, change._replace(by=change.by * stride)), None
        if orders != best.orders:
            work += _REFUSAL_WORK
            with suppress(RulesError):
                trial = problem.trial(orders)
                work += sum(a.work for a in trial.campaign.world.accounts.values())
        if trial and trial.score > best.score + 1e-9:
            best, in_vain, stride = trial, 0, stride * 2
        elif stride > 1:
            stride //= 2
        else:
            place, in_vain = (place + 1) % len(changes), in_vain + 1
    return best


def without_needless_research(problem: PlanningProblem, best: TriedPlan) -> TriedPlan:
    """The plan less each tech that it does as well without, the latest first."""
    for number, turn in sorted(best.orders.items(), reverse=True):
        bought = [(kind, tech) for kind in ("research", "copy") for tech in turn.get(kind, [])]
        for key, name in reversed(bought):
            now = best.orders[number]
            less = now | {key: [other for other in now[key] if other != name]}
            with suppress(RulesError):
                trial = problem.trial(best.orders | {number: {k: v for k, v in less.items() if v}})
                best = trial if trial.score >= best.score - 1e-9 else best
    return best


def _changes(
    problem: PlanningProblem, techs: Mapping[str, int], assets: list[str]
) -> Iterator[_Change]:
    """Broad changes come first, in case the trials run out."""
    last = problem.rounds
    singles = [range(number, number + 1) for number in range(1, last + 1)]
    onwards = [range(number, last + 1) for number in range(1, last + 1)]
    early = [range(1, stop + 1) for stop in sorted({last // 2, last // 4} - {0}, reverse=True)]
    rolled = [tech for tech in techs if terms.method(problem.game, tech) != "price"]
    items = [("dice", tech) for tech in rolled]
    items += [(key, asset) for asset in assets for key in ("upgrade", "build")]
    for spans in (onwards[:1], early, onwards[1:]):
        yield from (_Change(*item, span, 1) for span in spans for item in items)
    items += [("research", tech) for tech in techs if tech not in rolled]
    yield from (_Change(*item, span, by) for span in singles for item in items for by in (1, -1))


def _changed(problem: PlanningProblem, orders: Orders, change: _Change) -> Orders:
    key, name, rounds, by = change
    orders = deepcopy(orders)
    for number in rounds:
        turn = orders.setdefault(number, {})
        if key == "dice":
            _roll(problem, turn, name, by)
        elif key == "research":
            others = [h for h in turn.get(key, []) if split_level(problem.game, h)[0] != name]
            turn[key] = [*others, name] if by > 0 else others
        else:
            counts = turn.get(key, {}) | {name: turn.get(key, {}).get(name, 0) + by}
            turn[key] = {item: count for item, count in counts.items() if count > 0}
        orders[number] = {field: value for field, value in turn.items() if value}
    return {number: turn for number, turn in orders.items() if turn}


def _roll(problem: PlanningProblem, turn: dict[str, Any], tech: str, by: int) -> None:
    game, listed = problem.game, turn.get("research", [])
    if by > 0 and tech not in listed:
        turn["research"] = list(dict.fromkeys([*listed, *_way_to(problem, tech)]))
        turn["dice"] = turn.get("dice", by)
    elif tech in listed:
        turn["dice"] += by
        turn["dice"] = min(MOST_DICE, max(0, turn["dice"]))
        if not turn["dice"]:
            methods = {name: terms.method(game, split_level(game, name)[0]) for name in listed}
            turn["research"] = [name for name in listed if methods[name] == "price"]


def _way_to(problem: PlanningProblem, holding: str) -> Iterator[str]:
    """A tech, after those of its prerequisites that are also rolled for."""
    game, tech = problem.game, split_level(problem.game, holding)[0]
    if tech in game.techs and terms.method(game, tech) != "price":
        for needed, _ in game.techs[tech].prerequisites(1):
            yield from _way_to(problem, needed)
        yield holding
