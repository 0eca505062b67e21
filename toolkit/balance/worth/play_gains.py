"""What a tech or advantage gains in games between computer players."""

from collections.abc import Sequence
from functools import cached_property, partial
from random import Random
from typing import NamedTuple

import numpy as np

from toolkit.balance.noise import differs
from toolkit.balance.worth.aspects import ON_THE_MAP, Aspect
from toolkit.balance.worth.gain import ByRound, EachUse, Gain, Stream, sampled
from toolkit.balance.worth.refighting import Refights
from toolkit.balance.worth.sampled_games import Games, fingerprint, samples
from toolkit.balance.worth.with_and_without import Subject, WithAndWithout
from toolkit.cache import Cache
from toolkit.game.record import BattleRecord
from toolkit.playouts.one_game import ARMY, LAND, LAND_WEIGHT, GameLog
from toolkit.progress import task
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Mission
from toolkit.rules.state.nation import allies
from toolkit.rules.state.start import starting_state
from toolkit.text.notes import Note
from toolkit.text.numbers import number, plural, significant
from toolkit.text.words import listed

FEWEST_PAIRS = 8
"""Whole games differ so widely that fewer pairs could only mislead."""
MOST_REFOUGHT = 400
"""Beyond so many battles, a share of each game's is drawn, and stands for the rest."""
_FEWEST_BATTLES = 5
"""Of a rule that also acts on the map. Fewer are a side effect, and would pass for its worth."""
_USUAL_RATE = 3
"""A first guess at the lead that one of income gives, to size the gift that then measures it."""
_SELDOM = 0.3
"""Purchases a round."""
_REFOUGHT = Cache[tuple[bytes, Subject], Cache[BattleRecord, float]](32)
"""Kept as the games are, so that `solve` can try many prices."""


class InBattles(NamedTuple):
    stream: Stream
    uses: float
    """The battles and raids of one game that it changes."""

    @property
    def each(self) -> EachUse:
        whole = self.stream
        mean, low, high = (figure / self.uses for figure in (whole.total, whole.low, whole.high))
        return EachUse(mean, low, high, "battle", whole.evidence, whole.gains)


class FewUnits(NamedTuple):
    """The units that it changes, buildings aside, if the players hardly add to them."""

    names: str
    had: float
    """In one game: those of the set-up, and those bought."""


class PlayGains:
    def __init__(self, versions: WithAndWithout, games: Games, notes: list[Note]) -> None:
        self._versions, self._games, self._notes = versions, games, notes
        self._game, self._nation = game_of(versions.without), versions.subject.nation

    def battles(self) -> InBattles | None:
        """Those that were really fought, each fought again both ways."""
        if not self._versions.may_change(Aspect.FIGHTING) or not self._sample:
            return None
        refights, limit = Refights(self._versions), self._versions.most_uses
        key = fingerprint(self._versions.with_it), self._versions.subject
        known = _REFOUGHT.get(key, lambda: Cache(4 * MOST_REFOUGHT))
        games = [
            [
                (at, one)
                for at, fought in enumerate(log.fought)
                for one in fought
                if refights.may_matter(one)
            ]
            for log in self._sample
        ]
        most = max(1, MOST_REFOUGHT // len(games)) if sum(map(len, games)) > MOST_REFOUGHT else None
        gains, uses, moved = np.zeros((len(games), self._games.rounds)), 0.0, 0
        signs: set[bool] = set()
        with task("Fighting the battles again") as advance:
            for row, battles in enumerate(games):
                drawn, found = _drawn(battles, most), []
                for at, record in drawn:
                    advance(row / len(games))
                    if differs(gain := known.get(record, partial(refights.gain, record)), 0):
                        found.append((gain, at))
                moved += len(found)
                signs |= {gain > 0 for gain, _ in found}
                weight = 1 if limit or not drawn else len(battles) / len(drawn)
                for gain, at in sorted(found, reverse=True)[:limit]:
                    gains[row, at] += weight * gain
                    uses += weight / len(games)
        if moved < (1 if self._versions.aspects.isdisjoint(ON_THE_MAP) else _FEWEST_BATTLES):
            changed = f"only {plural(moved, 'battle')}" if moved else "no battle"
            self._notes.append(Note(f"It changed {changed} in {plural(len(games), 'game')}."))
            return None
        evidence = f"{plural(moved, 'battle')} in {plural(len(games), 'game')}"
        finding = f"it changes {significant(uses, 3)} battles and raids a game"
        stream = sampled(gains.cumsum(axis=1), "army", finding, evidence, len(signs) == 1)
        return InBattles(stream, uses)

    def few_units(self) -> FewUnits | None:
        """The players weigh one turn at a time, and seldom build a whole strategy on a rule."""
        if self._versions.most_uses or any(mission.per_turn for mission in self._strikes):
            return None  # more units would not use it more often
        prices = self._versions.price_lists(1)[1]
        units = [
            unit
            for unit in self._versions.changed_units
            if unit in prices.for_sale and (self._game.units[unit].move or prices.fights(unit))
        ]
        bought = sum(
            count / len(self._sample)
            for log in self._sample
            for (_, nation, unit), count in log.bought.items()
            if nation == self._nation and unit in units
        )
        if not units or bought >= _SELDOM * self._games.rounds:
            return None
        army = starting_state(self._game, self._nation).army
        names = listed([label(self._game, "units", unit) for unit in units], 3)
        self._notes.append(
            Note(f"These players buy few of its units ({names}: {bought:.1f} a game).")
        )
        return FewUnits(names, bought + sum(army.get(unit, 0) for unit in units))

    def discounts(self) -> Stream | None:
        """On the units that were really bought."""
        if not self._versions.may_change(Aspect.PRICES) or not self._sample:
            return None
        saved, count = np.zeros((len(self._sample), self._games.rounds)), 0
        lists = [self._versions.price_lists(at + 1) for at in range(self._games.rounds)]
        for row, log in enumerate(self._sample):
            for (game_round, nation, unit), bought in log.bought.items():
                old, new = lists[game_round - 1]
                if nation == self._nation and differs(old.price(unit), new.price(unit)):
                    saved[row, game_round - 1] += bought * (old.price(unit) - new.price(unit))
                    count += bought
        if not count:
            return None
        evidence = f"{plural(count, 'purchase')} in {plural(len(saved), 'game')}"
        finding = f"it changes the price of {number(count / len(saved))} units a game"
        return sampled(
            saved.cumsum(axis=1), "spending", finding, evidence, saved.min() * saved.max() >= 0
        )

    def on_the_map(self) -> Stream | None:
        """The same seeds, played without what it does on the map and with it."""
        if self._versions.aspects.isdisjoint(ON_THE_MAP):
            return None
        if self._games.number < FEWEST_PAIRS:
            self._notes.append(Note(f"Its worth on the map takes {FEWEST_PAIRS} `games` or more."))
            return None
        pairs = self._finished(self._versions.apart_on_the_map(), range(self._games.number))
        return self._change_of_lead(pairs) if pairs else None

    def in_money(self, paired: Stream) -> Stream:
        """The extra income that would change the lead as much, since any lead snowballs."""
        without, nation = self._versions.apart_on_the_map()[0], self._nation or ""
        money, rounds = next(iter(self._game.resources)), self._games.rounds
        weight = self._game.resources[money].weight or 1
        gift = max(1, round(abs(paired.total) / _USUAL_RATE / weight / rounds))
        pays = {"yield": money, "amount": gift}
        richer = without.edit({("nations", nation, "effects", "a yardstick for worth"): pays})
        pairs = self._finished([without, richer], range(self._games.number))
        if not pairs:
            return paired
        bought, paid = self._change_of_lead(pairs), gift * weight * rounds
        # Money that is only turned into units adds itself to the lead, so it never adds less.
        rate, *rates = (max(1, lead / paid) for lead in (bought.total, bought.low, bought.high))
        ends = [end / each for end in (paired.low, paired.high) for each in rates]
        lead = f"it changes its team's lead in units and land by {significant(paired.total, 3)}"
        finding = f"{lead}, and each {money} of extra income does so by {significant(rate, 2)}"
        gain = Gain("map", paired.evidence, finding, paired.total / rate)
        return Stream(paired.so_far / rate, min(ends), max(ends), paired.evidence, (gain,))

    def in_whole_games(self) -> Stream | None:
        """All that follows from it, land included, if the sample is of enough pairs."""
        return self._change_of_lead(self._pairs) if len(self._pairs) >= FEWEST_PAIRS else None

    def _change_of_lead(self, pairs: list[tuple[GameLog, ...]]) -> Stream:
        gains = np.array([self._lead(after) - self._lead(before) for before, after in pairs])
        evidence = f"{plural(len(pairs), 'pair')} of games"
        return sampled(gains, "map", "the change in its team's lead in units and land", evidence)

    @cached_property
    def _pair_count(self) -> int:
        """For a tech still to come, half the games are played without it and half with it.

        Players who lack a tech do not build for it, and those who hold it lean on it, so the truth
        lies between. But without it, nobody launches a new kind of strike at all.
        """
        return 0 if self._versions.is_held or self._strikes else self._games.number // 2

    @cached_property
    def _strikes(self) -> list[Mission]:
        """The launched missions that it gives dice for."""
        effects, missions = self._versions.effects(), self._game.missions.values()
        stats = {stat for effect in effects for stat in getattr(effect, "stats", ())}
        return [one for one in missions if one.on_map == "launched" and one.dice in stats]

    @cached_property
    def _pairs(self) -> list[tuple[GameLog, ...]]:
        versions = self._versions.without, self._versions.with_it
        return self._finished(versions, range(self._pair_count))

    @cached_property
    def _sample(self) -> list[GameLog]:
        """The pairs, and games with it to make up the number."""
        seeds = range(self._pair_count, self._games.number - self._pair_count)
        singles = self._finished([self._versions.with_it], seeds)
        return [log for logs in (*self._pairs, *singles) for log in logs]

    def _finished(self, versions: Sequence[Ruleset], seeds: range) -> list[tuple[GameLog, ...]]:
        """For each seed, its game under each version."""
        games = list(zip(*samples(versions, seeds, self._games), strict=True))
        if faults := [log.ending.fault for logs in games for log in logs if log.ending.fault]:
            self._notes.append(
                Note(f"{plural(len(faults), 'game')} failed. The first: {faults[0]}")
            )
        return [logs for logs in games if not any(log.ending.fault for log in logs)]

    def _lead(self, log: GameLog) -> ByRound:
        """By round: the team's units and land less the enemy's, weighed as a game is judged."""
        team, lead = {self._nation, *allies(self._game, self._nation)}, np.zeros(self._games.rounds)
        for (game_round, nation, figure), amount in log.figures.items():
            if game_round and figure in (ARMY, LAND):
                weight = LAND_WEIGHT if figure == LAND else 1
                lead[game_round - 1] += weight * (amount if nation in team else -amount)
        return lead


def _drawn(
    battles: list[tuple[int, BattleRecord]], most: int | None
) -> list[tuple[int, BattleRecord]]:
    """One from each of so many runs of battles of like size, as the largest count for most."""
    if most is None or len(battles) <= most:
        return battles
    ranked = sorted(battles, key=lambda pair: sum(c.units for side in pair[1].sides for c in side))
    start = Random(len(battles)).random()
    return [ranked[int((start + step) * len(ranked) / most)] for step in range(most)]
