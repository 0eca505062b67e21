"""What a tech or advantage gains in income, research and new units, in money."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, cast

import pandas as pd

from toolkit.balance import wording
from toolkit.balance.saved.answers import ask
from toolkit.balance.saved.compare import differs
from toolkit.balance.units.break_even import break_even
from toolkit.balance.units.price_list import PriceList
from toolkit.balance.worth import sample_battles
from toolkit.balance.worth.gain import Gain
from toolkit.balance.worth.with_and_without import WithAndWithout
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import PerRuleset, data_of, game_of
from toolkit.rules.model.economy import TIMETABLE, Plan
from toolkit.rules.model.effects.base import IN_TURN, BaseEffect, Stage
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.effects.units import Unlock
from toolkit.rules.state.nation import allies
from toolkit.rules.state.unit_stats import value_of
from toolkit.rules.tech_levels import split_level
from toolkit.text.notes import Note
from toolkit.text.numbers import significant

if TYPE_CHECKING:
    from toolkit.economy import Income
    from toolkit.technology import ResearchOdds


class PlanGain(NamedTuple):
    """What one plan shows, with the gain up to the end of each round."""

    gain: Gain
    so_far: list[float]
    raids: set[str]


def in_plans(
    versions: WithAndWithout, rounds: int, raids: set[str], notes: list[Note]
) -> list[PlanGain]:
    """In each saved plan; failing those, with nothing spent. `raids` are those that it changes."""
    if not versions.subject.nation:
        return []
    game, moves_money = game_of(versions.without), versions.may_change(_is_for_money)
    saved: dict[str, Any] = {
        name: plan
        for name, plan in data_of(versions.without).get("plans", {}).items()
        if moves_money or raids & _flown(game.plans[name])
    }
    unplanned: dict[str, Any] = {"": {}} if moves_money else {}
    for group in (saved, unplanned):
        found = [_in_plan(versions, name, plan, rounds, notes) for name, plan in group.items()]
        if any(found):
            return [earned for earned in found if earned]
    return []


def _flown(plan: Plan) -> set[str]:
    turns = [turn for own in plan.nations.values() for turn in own.values()]
    return {f"raids.{raid}" for turn in turns for raid in turn.raids}


def _is_for_money(effect: BaseEffect) -> bool:
    return not effect.stages.isdisjoint(IN_TURN)


_FORECASTS = PerRuleset[tuple[str, int], "Income"](64)


def _forecast(rules: Ruleset, plan: dict[str, Any], rounds: int) -> "Income":
    """Kept, since in a table of advantages one of the two versions is always the same."""
    from toolkit.economy import income

    return _FORECASTS.get(rules, (repr(plan), rounds), lambda: income(rules, plan, rounds=rounds))


def _in_plan(
    versions: WithAndWithout, name: str, plan: dict[str, Any], rounds: int, notes: list[Note]
) -> PlanGain | None:
    game, length = game_of(versions.without), max(rounds, plan.get("rounds", 0))
    for orders in _simpler(versions, plan):
        try:
            both = [
                _forecast(rules, orders, length) for rules in (versions.without, versions.with_it)
            ]
        except RulesError as error:
            refusal = error
            continue
        before, after = (_leads(versions, result)[:rounds] for result in both)
        so_far = [new - old for old, new in zip(before, after, strict=True)]
        if not any(differs(old, new) for old, new in zip(before, after, strict=True)):
            return None
        finding = f"{significant(so_far[-1])} {wording.money(game)} by round {rounds}"
        flown = _flown(game.plans[name]) if name else set()
        where = f"plans.{name}" if name else "no plan"
        return PlanGain(Gain("income", where, finding, so_far[-1] / rounds, both[1]), so_far, flown)
    notes.append(Note(f"Left out, plans.{name}: {refusal.problem}"))
    return None


def _simpler(versions: WithAndWithout, plan: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The plan without its orders to research the subject; then its timetable alone."""
    game, about = game_of(versions.without), versions.subject

    def unresearched(nation: str, key: str, value: Any) -> Any:
        if nation != about.nation or key not in ("research", "copy"):
            return value
        names = value if isinstance(value, list) else [value]
        return [name for name in names if split_level(game, str(name))[0] != about.name]

    for kept in (None, TIMETABLE):
        nations = {
            nation: {
                when: {
                    key: unresearched(nation, key, value)
                    for key, value in turn.items()
                    if kept is None or key in kept
                }
                for when, turn in turns.items()
            }
            for nation, turns in plan.get("nations", {}).items()
        }
        yield {"nations": nations}


def _leads(versions: WithAndWithout, result: "Income") -> list[float]:
    """By round, the nation's treasury and army less those of its enemies."""
    game, nation = game_of(versions.without), versions.subject.nation
    signs = dict.fromkeys(game.nations, -1) | dict.fromkeys(allies(game, nation), 0) | {nation: 1}
    weights = {name: resource.weight for name, resource in game.resources.items()}
    army, cash = result.army_value, result.treasury
    cash = cash.assign(amount=cash["amount"] * cash["resource"].map(weights))
    owned = pd.concat([army, cash], ignore_index=True).query("round >= 1")
    return (owned["amount"] * owned["nation"].map(signs)).groupby(owned["round"]).sum().tolist()


def in_studies(versions: WithAndWithout, notes: list[Note]) -> list[Gain]:
    """What it saves on the nation's saved research, for each round of that research."""
    effects = [effect for effect in versions.effects() if not isinstance(effect, Grant)]
    if not any(effect.stage is Stage.RESEARCH for effect in effects):
        return []
    game, about, gains = game_of(versions.without), versions.subject, []
    for name, study in game.studies.items():
        if study.nation != about.nation or about.name in study.tech:
            continue
        question = ("studies", name)
        try:
            pair = versions.edited(partial(versions.holding, question, study))
            before, after = (cast("ResearchOdds", ask(rules, question)) for rules in pair)
        except RulesError as error:
            notes.append(Note(f"Left out, studies.{name}: {error.problem}"))
            continue
        old, new = (value_of(game, odds.mean_cost) for odds in (before, after))
        if differs(before.mean_rounds, after.mean_rounds):
            rounds = " → ".join(significant(odds.mean_rounds, 3) for odds in (before, after))
            notes.append(Note(f"Not priced: studies.{name} takes {rounds} rounds."))
        if differs(old, new):
            finding = f"costs {significant(old, 3)} → {significant(new, 3)}"
            saving = (old - new) / max(1, after.mean_rounds)
            gains.append(Gain("research", f"studies.{name}", finding, saving, after))
    return gains


def in_new_units(versions: WithAndWithout, notes: list[Note]) -> list[Gain]:
    """For each unit that it unlocks, the bargain in spending half a round's money on it."""
    if not versions.may_change(lambda effect: isinstance(effect, Unlock)):
        return []
    old, new = (
        PriceList(rules, versions.subject.nation) for rules in (versions.without, versions.with_it)
    )
    gains = []
    for unit in new.for_sale:
        if unit in old.for_sale:
            continue
        rivals = [other for other in old.fighters if old.domain(other) == old.domain(unit)]
        price, money = new.price(unit), sample_battles.spending(new) / 2
        try:
            rival = new.nearest(price, rivals)[:1] or None
            budget = max(money, 2 * price)
            fair = break_even(new, unit, against=rival, budgets=budget)
        except RulesError as error:
            notes.append(Note(f"Not priced: {new.label(unit)}. {error.problem}"))
            continue
        finding = f"fights like {significant(fair.middle, 3)} and costs {significant(price)}"
        bargain = max(0, fair.middle - price) * money / price
        gains.append(Gain("new unit", f"units.{unit}", finding, bargain, fair.duels.samples()[0]))
    return gains
