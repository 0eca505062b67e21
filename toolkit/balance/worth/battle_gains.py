"""What a tech or advantage gains in saved battles and raids, in money."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from toolkit.balance.noise import differs
from toolkit.balance.saved.invalidation import Question
from toolkit.balance.units.duels import (
    SIDES,
    Army,
    crossing,
    edge_of,
    merged,
    whole_counts,
)
from toolkit.balance.units.price_list import PriceList
from toolkit.balance.worth.aspects import Aspect
from toolkit.balance.worth.gain import Gain
from toolkit.balance.worth.with_and_without import Edit, Party, WithAndWithout
from toolkit.combat import RaidOdds, saved_battle, saved_raid
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Side
from toolkit.rules.model.effects.combat import Report
from toolkit.rules.state.nation import allies
from toolkit.rules.state.unit_stats import value_of
from toolkit.text.notes import Note
from toolkit.text.numbers import percent, significant
from toolkit.text.words import provided

_TIMES_THE_ARMY = 4
_EXTRA = "extra units"
_TRIFLE = 1e-4
"""A battle that moves by less is so lopsided that it shows nothing."""
_STALEMATE = 0.5
"""Where nobody wins more often than this, the odds say little about the worth of an army."""


_LevelEdit = Callable[[int], Edit]
"""The edit that sets up a question, given the level of the subject that is held."""


class _StagedQuestion(NamedTuple):
    """A question in which one side is given the subject."""

    question: Question
    side: str
    edit: _LevelEdit


class BattleGains:
    """Weighs a subject in battles and raids. `notes` collects what could not be priced."""

    def __init__(self, versions: WithAndWithout, notes: list[Note]) -> None:
        self._versions, self._notes = versions, notes
        self._game = game_of(versions.without)
        self._nation = versions.subject.nation
        self.damage_moved: set[str] = set()
        """The ids of the raids whose damage it changes."""
        self.priced: set[Aspect] = set()
        """What the battles have priced, besides the fighting."""
        self.unpaid: dict[str, Note] = {}
        """A note for each of those whose damage costs the victim no money."""
        self._moved_unpriced_report = False
        self._may_fight = any(map(versions.may_change, (Aspect.FIGHTING, Aspect.MOVING)))

    def battles(self, count_savings: bool) -> list[Gain]:
        """In the nation's saved battles; failing those, in anyone's."""
        if not (self._may_fight or (count_savings and self._versions.may_change(Aspect.PRICES))):
            return []
        weigh = partial(self._in_battle, count_savings=count_savings)
        for cases in (self._saved("battles", own=True), self._saved("battles")):
            gains = self._weighed(cases, weigh)
            if gains or self._moved_unpriced_report:
                return gains
        return []

    def raids(self) -> list[Gain]:
        for own in (True, False) if self._may_fight else ():
            if gains := self._weighed(self._saved("raids", own), self._in_raid):
                return gains
        return []

    def _weighed(
        self,
        cases: Iterator[_StagedQuestion],
        weigh: Callable[[Question, str, Ruleset, Ruleset], Gain | None],
    ) -> list[Gain]:
        gains = []
        for question, side, edit in cases:
            try:
                gain = weigh(question, side, *self._versions.edited(edit))
                if gain and abs(gain.worth) > _TRIFLE:
                    gains.append(gain)
                    saved = getattr(self._game, question[0])[question[1]]
                    if saved.attacker.reserves or saved.defender.reserves:
                        self.priced.add(Aspect.MOVING)
            except RulesError as error:
                self._notes.append(Note(f"Left out, {dotted(question)}: {error.problem}"))
        return gains

    def _saved(self, section: str, own: bool = False) -> Iterator[_StagedQuestion]:
        """Each side that is on the nation's team; or each other side, which borrows the subject."""
        team = {self._nation, *allies(self._game, self._nation)} - {None}
        for name, saved in getattr(self._game, section).items():
            for side in SIDES:
                force, path = getattr(saved, side), (section, name, side)
                parties: dict[Path, Party] = {path: force}
                if side == "attacker":
                    waves = getattr(saved, "waves", {}).items()
                    parties |= {(section, name, "waves", key): wave for key, wave in waves}
                parties |= {(*path, "reserves", key): r for key, r in force.reserves.items()}
                is_own = not team.isdisjoint(party.nation for party in parties.values())
                if own and is_own:
                    mine = {at: who for at, who in parties.items() if who.nation == self._nation}
                    yield _StagedQuestion((section, name), side, self._given(mine))
                elif not own and self._could_be_its_own(force):
                    yield _StagedQuestion((section, name), side, self._given({path: force}))

    def _could_be_its_own(self, force: Side) -> bool:
        """Whether another's force has only such changed units as the nation could have too."""
        if force.nation and force.nation == self._nation:
            return False
        present = merged(force.units, force.bombard, *(r.units for r in force.reserves.values()))
        changed = present.keys() & self._versions.changed_units
        return not self._nation or all(map(self._versions.may_field, changed))

    def _given(self, parties: dict[Path, Party]) -> _LevelEdit:
        def edit(level: int) -> Edit:
            edits = (self._versions.holding(path, who, level) for path, who in parties.items())
            return {path: value for one in edits for path, value in one.items()}

        return edit

    def _in_battle(
        self, question: Question, side: str, without: Ruleset, with_it: Ruleset, count_savings: bool
    ) -> Gain | None:
        versions = (without, with_it)
        before, after = (
            _WeighedBattle(self._versions.at_one_price(v), question, side) for v in versions
        )
        where = before.name
        old, new = (before.price_under(rules) for rules in versions)
        saving = old - new if count_savings else 0
        losses, reported = after.swing - before.swing, self._reported(before, after)
        parts = {"losses": losses}  # all that can differ, if the outcome is the same either way
        is_decisive = all(one.odds.neither_destroyed < _STALEMATE for one in (before, after))
        if is_decisive and differs(before.edge(), after.edge()):
            weaker, stronger = sorted((before, after), key=_WeighedBattle.edge)
            if not math.isnan(extra := weaker.money_to_reach(stronger.edge())):
                parts = {"units": extra if stronger is after else -extra}
                # A bill for repairs is paid in place of losses, which the odds alone do not show.
                parts["losses"] = max(0, min(-reported, losses - parts["units"]))
        parts |= {"price": saving, "reports": reported}
        items = [
            f"{name} {provided(amount > 0, '+')}{significant(amount, 3)}"
            for name, amount in parts.items()
            if differs(amount, 0)
        ]
        if not items:
            return None
        self.priced |= {Aspect.PRICES} if saving else set()
        wins = f"{percent(before.wins)} → {percent(after.wins)}"
        finding = f"the {side} wins {wins}; {', '.join(items)}"
        is_armed = Aspect.FIGHTING in self._versions.aspects
        units = after.count_of(self._versions.changed_units) if is_armed else 0
        return Gain("army", where, finding, sum(parts.values()), after.odds, units)

    def _reported(self, before: "_WeighedBattle", after: "_WeighedBattle") -> float:
        """The worth of the spoils and bills that the subject reports."""
        total = 0.0
        reports = {e.name: e.worth for e in self._versions.effects() if isinstance(e, Report)}
        for name, worth in reports.items():
            old, new = (battle.odds.reports.get(name, 0) for battle in (before, after))
            total += (new - old) * worth
            if differs(old, new) and not worth:
                change = f"{significant(old, 3)} → {significant(new, 3)}"
                self._notes.append(Note(f"Not priced: {name} in {before.name}, {change}."))
                self._moved_unpriced_report = True
        return total

    def _in_raid(
        self, question: Question, side: str, without: Ruleset, with_it: Ruleset
    ) -> Gain | None:
        before, after = (
            saved_raid(self._versions.at_one_price(rules), question[1])
            for rules in (without, with_it)
        )

        def net(odds: RaidOdds) -> float:
            harm = value_of(self._game, odds.victim_cost) + value_of(self._game, odds.defender_loss)
            swing = harm - value_of(self._game, odds.attacker_loss)
            return swing if side == "attacker" else -swing

        where = dotted(question)
        damage = (
            f"damage {significant(before.mean_damage, 3)} → {significant(after.mean_damage, 3)}"
        )
        if differs(before.mean_damage, after.mean_damage):
            self.damage_moved.add(question[1])
            if not any(amount for odds in (before, after) for amount in odds.victim_cost.values()):
                self.unpaid[question[1]] = Note(f"Not priced: in {where}, {damage}.")
        if not differs(net(before), net(after)):
            return None
        return Gain("raids", where, damage, net(after) - net(before), after)


class _WeighedBattle:
    """A saved battle as one side sees it, which can be fought again with a larger army."""

    def __init__(self, rules: Ruleset, question: Question, side: str) -> None:
        self._rules, self._question, self._side = rules, question, side
        self.odds = saved_battle(rules, question[1])
        saved = game_of(rules).battles[question[1]]
        self._force = getattr(saved, side)
        enemy = saved.defender if side == "attacker" else saved.attacker
        self._own, self._enemy = (
            merged(force.units, *(reserve.units for reserve in force.reserves.values()))
            for force in (self._force, enemy)
        )
        self._round = saved.game_round
        self._prices = PriceList(rules, self._force.nation, self._force.has, self._round)
        self.wins = self.odds.attacker_wins if side == "attacker" else self.odds.defender_holds
        self.swing = self.odds.mean_swing if side == "attacker" else -self.odds.mean_swing
        self.name = dotted(question)

    def count_of(self, units: list[str]) -> int:
        return sum(self._own.get(unit, 0) for unit in units)

    def price_under(self, rules: Ruleset) -> float:
        force = getattr(game_of(rules).battles[self._question[1]], self._side)
        return PriceList(rules, force.nation, force.has, self._round).value(force.units)

    def edge(self, extra: Army | None = None) -> float:
        odds = self.odds
        if extra:
            side = (*self._question, self._side)
            larger: Edit = {(*side, "units"): merged(self._force.units, extra)}
            if self._force.reserves:  # those present would take the places of those to come
                larger = {(*side, "reserves", _EXTRA): {"units": dict(extra), "distance": 0}}
            odds = saved_battle(self._rules.edit(larger), self._question[1])
        sizes = (sum(units.values()) for units in (merged(self._own, extra or {}), self._enemy))
        return edge_of(odds, self._side, *sizes)

    def money_to_reach(self, target: float) -> float:
        """The price of the extra units that give this edge; NaN if no number does."""
        most = _TIMES_THE_ARMY * max(sum(self._own.values()), sum(self._enemy.values()))
        recruits = self._recruits(most)

        def first(count: int) -> dict[str, int]:
            return merged(*({unit: 1} for unit in recruits[:count]))

        def shortfall(count: int) -> float:
            return target - self.edge(first(count))

        count = crossing(shortfall, 1, most) if recruits else math.nan
        if math.isnan(count):
            return count
        return sum(share * self._prices.value(first(n)) for n, share in whole_counts(count))

    def _recruits(self, count: int) -> list[str]:
        """More of the same, in the army's own proportions."""
        prices = self._prices
        mix = {
            unit: n
            for unit, n in self._own.items()
            if n and prices.price(unit) and prices.fights(unit)
        }
        if not mix:
            at_sea = any(prices.domain(unit) == "sea" for unit in (*self._own, *self._enemy))
            cheapest = prices.cheapest("sea" if at_sea else "land")
            mix = {cheapest: 1} if cheapest else {}
        turns = [
            ((n + 0.5) / mix[unit], prices.price(unit), unit) for unit in mix for n in range(count)
        ]
        return [unit for *_, unit in sorted(turns, key=lambda turn: turn[:2])[:count]]
