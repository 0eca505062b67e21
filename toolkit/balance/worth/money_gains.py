"""What a tech or advantage gains in income, in prices and in research, by the saved questions."""

from collections.abc import Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from toolkit.balance import wording
from toolkit.balance.noise import NOISE, differs
from toolkit.balance.worth.aspects import Aspect
from toolkit.balance.worth.gain import ByRound, Gain, Stream, mean_of
from toolkit.balance.worth.with_and_without import WithAndWithout
from toolkit.economy.results.income import Income, campaign_of, income
from toolkit.economy.state.chances import expected
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import PerRuleset, data_of, game_of
from toolkit.rules.model.economy import LAST_ROUND, TIMETABLE
from toolkit.rules.model.effects.economy import Alter
from toolkit.rules.model.game import Game
from toolkit.rules.state.nation import allies
from toolkit.rules.state.unit_stats import value_of
from toolkit.rules.tech_levels import split_level
from toolkit.technology import saved_study
from toolkit.technology.odds.strategies import needed
from toolkit.text.notes import Note
from toolkit.text.numbers import plural, significant

if TYPE_CHECKING:
    from toolkit.technology import ResearchOdds

_Plan = dict[str, Any]
_Case = tuple[Gain, ByRound]
_FORECASTS = PerRuleset[tuple[str, int], Income](64)
_RAID_KEYS = ("raids", "targets")


class MoneyGains:
    """Weighs a subject in plans and studies. `notes` collects what could not be priced."""

    def __init__(self, versions: WithAndWithout, rounds: int, notes: list[Note]) -> None:
        self._versions, self._rounds, self._notes = versions, rounds, notes
        self._game, self._nation = game_of(versions.without), versions.subject.nation
        self._plans: Mapping[str, _Plan] = data_of(versions.without).get("plans", {})
        self.flown: set[str] = set()
        """The saved raids whose worth `earnings` has counted."""

    def earnings(self, raids: Collection[str]) -> Stream | None:
        """With nothing spent. Timetables give the range, or the figure if it takes a war to pay.

        `raids` are the saved raids that the subject changes.
        """
        moves_money = self._versions.may_change(Aspect.INCOME)
        if not self._nation or not (moves_money or raids):
            return None
        peace = self._case("", {}, self._gain_in({})) if moves_money else None
        wars = []
        for name, plan in self._plans.items():
            timetable = self._timetable(plan, raids)
            flown = {raid for turn in _turns(timetable) for raid in _listed(turn.get("raids", []))}
            if not any(_turns(timetable)) or not (moves_money or flown):
                continue
            try:
                case = self._case(name, timetable, self._gain_in(timetable))
            except RulesError as error:
                self._notes.append(Note(f"Left out, plans.{name}: {error.problem}"))
                continue
            if case and (not peace or flown or _moves(case[1] - peace[1])):
                wars.append(case)
                self.flown |= flown
        timetables = plural(len(wars), "saved timetable")
        if not peace or self.flown:
            return mean_of(wars, timetables) if wars else None
        evidence = f"the rules and {timetables}" if wars else "the rules alone"
        return mean_of([peace, *wars], evidence)._replace(so_far=peace[1])

    def spending(self, *, on_units: bool) -> Stream | None:
        """What the nation's saved orders save on units, and save or earn on assets."""
        on_units = on_units and self._versions.may_change(Aspect.PRICES)
        on_assets = any(isinstance(effect, Alter) for effect in self._versions.effects())
        cases: list[_Case] = []
        for name, plan in self._plans.items() if self._nation and (on_units or on_assets) else ():
            orders, so_far = self._with_own_orders(plan), np.zeros(self._rounds)
            try:
                if on_units:
                    so_far += self._discounts(orders)
                if on_assets:
                    so_far += self._gain_in(orders, is_spending=True)
                    so_far -= self._gain_in(self._timetable(plan), is_spending=True)
            except RulesError as error:
                self._notes.append(Note(f"Left out, plans.{name}: {error.problem}"))
                continue
            cases += filter(None, [self._case(name, orders, so_far, "spending")])
        return mean_of(cases, plural(len(cases), "saved plan")) if cases else None

    def studies(self) -> Stream | None:
        """What it saves, once, on the nation's saved research of other techs."""
        if Aspect.RESEARCH not in self._versions.aspects:
            return None
        game, versions, cases = self._game, self._versions, []
        for name, study in game.studies.items():
            if study.nation != self._nation or any(map(self._needs_the_subject, study.tech)):
                continue
            try:
                pair = versions.edited(partial(versions.holding, ("studies", name), study))
                before, after = (saved_study(versions.off_sale(rules), name) for rules in pair)
            except RulesError as error:
                self._notes.append(Note(f"Left out, studies.{name}: {error.problem}"))
                continue
            if differs(before.mean_rounds, after.mean_rounds):
                rounds = " → ".join(significant(odds.mean_rounds, 3) for odds in (before, after))
                self._notes.append(Note(f"Not priced: studies.{name} takes {rounds} rounds."))
            old, new = (_outlay(game, odds, self._rounds) for odds in (before, after))
            if differs(old[-1], new[-1]):
                finding = f"costs {significant(old[-1], 3)} → {significant(new[-1], 3)}"
                gain = Gain("research", f"studies.{name}", finding, old[-1] - new[-1], after)
                cases.append((gain, old - new))
        return mean_of(cases, plural(len(cases), "saved study", "saved studies")) if cases else None

    def has_money(self) -> bool:
        """Whether the nation ever has anything to spend."""
        if not self._nation or not self._game.resources:
            return True
        history = campaign_of(self._forecast(self._versions.without, {})).history[self._nation]
        return any(any(chances) for books in history for chances in books.treasury.values())

    def _case(self, name: str, plan: _Plan, so_far: ByRound, kind: str = "income") -> _Case | None:
        if not _moves(so_far):
            return None
        finding = f"{significant(so_far[-1])} {wording.money(self._game)} by round {self._rounds}"
        where, result = f"plans.{name}" if name else "no plan", self._versions.with_it
        return Gain(kind, where, finding, so_far[-1], self._forecast(result, plan)), so_far

    def _forecast(self, rules: Ruleset, plan: _Plan) -> Income:
        """Kept, since in a table of advantages one of the two versions is always the same."""
        whole, rounds = plan | {"rounds": LAST_ROUND}, self._rounds  # later turns are no fault
        return _FORECASTS.get(
            rules, (repr(plan), rounds), lambda: income(rules, whole, rounds=rounds)
        )

    def _gain_in(self, plan: _Plan, *, is_spending: bool = False) -> ByRound:
        pair = self._versions.without, self._versions.with_it
        before, after = (self._lead(self._forecast(rules, plan), is_spending) for rules in pair)
        gain = after - before
        is_to_come = self._versions.subject.name in self._game.techs and not self._versions.is_held
        return gain[1:] - gain[0] if is_to_come else gain[1:]  # such a tech pays nothing at set-up

    def _lead(self, result: Income, is_spending: bool) -> ByRound:
        """From the set-up on, all that the nation has been given less all that its enemies have.

        Units that are bought count as the money paid for them, whatever their printed price.
        """
        game, lead = self._game, np.zeros(self._rounds + 1)
        friends = allies(game, self._nation)
        for nation, history in campaign_of(result).history.items():
            sign = 1 if nation == self._nation else 0 if nation in friends else -1
            flows = [
                _value(game, books.income) - _value(game, books.spending, game.assets)
                for books in history
            ]
            gifts = [0 if is_spending else expected(books.army_value) for books in history]
            lead += sign * (np.cumsum(flows) + gifts)
        return lead

    def _discounts(self, orders: _Plan) -> ByRound:
        """On the units that are bought without it."""
        played = campaign_of(self._forecast(self._versions.without, orders))
        saved = []
        for game_round, books in enumerate(played.history[self._nation or ""][1:], 1):
            old, new = self._versions.price_lists(game_round)
            # A tech may have the id of a unit, and is told apart by what it is paid in.
            bills = {
                (resource, unit): amount
                for (resource, unit), amount in books.spending.items()
                if unit in self._game.units and resource in old.profile(unit).price
            }
            saved.append(
                sum(
                    _value(self._game, bills, [unit]) * (1 - new.price(unit) / price)
                    for unit in sorted({unit for _, unit in bills})
                    if (price := old.price(unit))
                )
            )
        return np.cumsum(saved)

    def _timetable(self, plan: _Plan, raids: Collection[str] = ()) -> _Plan:
        """The course of the war alone, and of its raids only some."""

        def events(turn: Mapping[str, Any]) -> dict[str, Any]:
            kept = {key: turn[key] for key in TIMETABLE if key in turn and key not in _RAID_KEYS}
            if flown := [raid for raid in _listed(turn.get("raids", [])) if raid in raids]:
                targets = {
                    raid: at for raid, at in turn.get("targets", {}).items() if raid in flown
                }
                kept |= {"raids": flown, "targets": targets}
            return kept

        return {
            "nations": {
                nation: {when: events(turn) for when, turn in turns.items()}
                for nation, turns in plan.get("nations", {}).items()
            }
        }

    def _with_own_orders(self, plan: _Plan) -> _Plan:
        """The timetable and the nation's orders, less all research that leads through it."""
        orders = self._timetable(plan)
        for when, turn in plan.get("nations", {}).get(self._nation, {}).items():
            own = {key: value for key, value in turn.items() if key not in TIMETABLE}
            for key in own.keys() & {"research", "copy"}:
                own[key] = [tech for tech in _listed(own[key]) if not self._needs_the_subject(tech)]
            orders["nations"][self._nation][when] |= own
        return orders

    def _needs_the_subject(self, holding: object) -> bool:
        steps = needed(self._game, [split_level(self._game, str(holding))], {})
        return any(name == self._versions.subject.name for name, _ in steps)


def _turns(plan: _Plan) -> list[dict[str, Any]]:
    return [turn for turns in plan["nations"].values() for turn in turns.values()]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _moves(so_far: ByRound) -> bool:
    return bool(np.abs(so_far).max() > NOISE)


def _value(
    game: Game, entries: Mapping[tuple[str, str], float], items: Collection[str] | None = None
) -> float:
    """Of a page of the books, or of some items on it."""
    return sum(
        value_of(game, {resource: amount})
        for (resource, item), amount in entries.items()
        if items is None or item in items
    )


def _outlay(game: Game, odds: "ResearchOdds", rounds: int) -> ByRound:
    spent = odds.spent_by_round.reindex(range(1, rounds + 1), method="ffill")
    return np.array([value_of(game, row) for row in spent.to_dict("records")])  # type: ignore[arg-type]
