"""The rules as they bear on one pairing of troops, whatever their numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from toolkit.combat.fire.active_effects import Clause, Probe, gather, probes
from toolkit.combat.fire.dice import roll_of
from toolkit.combat.fire.weapons import (
    NOBODY,
    Aid,
    Aim,
    Arsenal,
    Dice,
    Removal,
    Squad,
    Troops,
    Weapon,
)
from toolkit.combat.setup.forces import Muster
from toolkit.combat.setup.troops import Troop, buyer, remembered, tally
from toolkit.rules import Ruleset
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.internal import game_of
from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects.base import BaseEffect, applies
from toolkit.rules.model.effects.units import StatChange, Support
from toolkit.rules.state.active_effects import Active
from toolkit.rules.state.unit_stats import Profile, changed, printed

E = TypeVar("E", bound=BaseEffect)
_MOST_SITUATIONS_KEPT = 4096


class Presence(NamedTuple):
    """One side's units in the fight, by troop."""

    alive: Sequence[int]
    damaged: Sequence[int]

    def read(self, probe: Probe) -> int:
        counts = self.damaged if probe.reads == "damaged" else self.alive
        total = sum(counts[troop] for troop in probe.troops)
        return min(total, 1) if probe.reads == "any" else total


class Moment(NamedTuple):
    """All that conditions can read which changes during a battle. Pairs go attacker first."""

    sides: tuple[Presence, Presence]
    battle_round: int
    options: tuple[frozenset[str], frozenset[str]]


class Doctrine:
    """Answers "who fires what, at whom, when?" for any moment, and remembers each answer."""

    def __init__(self, mustered: Muster) -> None:
        self.game = game_of(mustered.rules)
        self.troops = [list(side) for side in mustered.troops]
        self.low_luck = mustered.low_luck
        self.clauses = gather(mustered)
        self.probes = [probes(self.clauses, self.troops, side) for side in (0, 1)]
        self._by_kind: dict[tuple[type, int], list[Any]] = {}
        self._known: dict[Any, Any] = {}
        self.printed = [
            [printed(self.game, troop.unit, troop.owner.nation) for troop in side]
            for side in self.troops
        ]
        self.costs: list[list[dict[str, float]]] = []
        """What each troop's owner pays for one such unit."""
        self.price_changes: list[tuple[int, Active[StatChange]]] = []
        for side, troops in enumerate(self.troops):
            self._price(mustered.rules, side, troops)
        self.arrivals = {troop.arrives for side in self.troops for troop in side}
        waits = max(self.arrivals, default=1) - 1
        self.special_rounds = max(waits, *map(_special_rounds, self.clauses), 0)
        """After so many rounds, every round follows the same rules."""

    def _price(self, rules: Ruleset, side: int, troops: list[Troop]) -> None:
        costs = []
        for troop, base in zip(troops, self.printed[side], strict=True):
            state = buyer(rules, troop, troops)
            changes = state.holding(state.price_changes(troop.unit))
            self.price_changes += [(side, change) for change in changes]
            costs.append(state.unit(troop.unit).cost if changes else base.cost)
        self.costs.append(costs)

    def of(self, kind: type[E], side: int) -> list[Clause[E]]:
        """The clauses of a kind that act on a side."""
        if (kind, side) not in self._by_kind:
            self._by_kind[kind, side] = [
                clause
                for clause in self.clauses
                if clause.on == side and isinstance(clause.effect, kind)
            ]
        return self._by_kind[kind, side]

    def facts(self, clause: Clause[BaseEffect], moment: Moment, **more: Any) -> Facts:
        own, enemy = clause.side, 1 - clause.side
        return replace(
            clause.facts,
            units=self.tally(own, moment.sides[own].alive),
            damaged=self.tally(own, moment.sides[own].damaged),
            enemy_units=self.tally(enemy, moment.sides[enemy].alive),
            battle_round=moment.battle_round,
            options=moment.options[own],
            **more,
        )

    def tally(self, side: int, counts: Sequence[int]) -> dict[str, float]:
        return tally(list(zip(self.troops[side], counts, strict=True)))

    def holding(
        self, kind: type[E], side: int, moment: Moment, damaged: bool = False
    ) -> Iterator[tuple[Clause[E], Facts]]:
        for clause in self.of(kind, side):
            facts = self.facts(clause, moment, is_damaged=damaged)
            if holds(clause.effect.when, facts):
                yield clause, facts

    def profiles(self, side: int, moment: Moment, damaged: bool = False) -> list[Profile]:
        if not self.of(StatChange, side):
            return self.printed[side]
        key = ("profiles", damaged, *self._situation(side, moment))
        if key not in self._known:
            changes = list(self.holding(StatChange, side, moment, damaged))
            self._known[key] = [
                changed(base, [(c.effect, facts) for c, facts in changes if troop in c.troops])
                for troop, base in enumerate(self.printed[side])
            ]
        profiles: list[Profile] = self._known[key]
        return profiles

    def arsenal(self, side: int, moment: Moment) -> Arsenal:
        key = self._situation(side, moment)
        arsenal: Arsenal | None = self._known.get(key)
        if arsenal is None:
            if len(self._known) > _MOST_SITUATIONS_KEPT:
                self._known = {}
            arsenal = self._known[key] = self._read_arsenal(side, moment)
        return arsenal

    @applies(combat.Remove)
    def removals(self, side: int, moment: Moment, submerge: bool, armed: Troops) -> list[Removal]:
        """Those of a side that leave without dice. Those `armed` are never defenceless."""
        key = ("removals", submerge, armed, *self._situation(1 - side, moment))
        removals: list[Removal] | None = self._known.get(key)
        if removals is None:
            merged: dict[tuple[str, str | None, bool], Troops] = {}
            for clause, _ in self.holding(combat.Remove, side, moment):
                troops = clause.troops - armed if clause.effect.defenceless else clause.troops
                if troops and (submerge or not clause.effect.optional):
                    how = clause.effect.fate, clause.effect.after, clause.effect.defenceless
                    merged[how] = merged.get(how, NOBODY) | troops
            removals = self._known[key] = [Removal(who, *how) for how, who in merged.items()]
        return removals

    def _situation(self, side: int, moment: Moment) -> tuple[Any, ...]:
        readings = [moment.sides[probe.side].read(probe) for probe in self.probes[side]]
        return side, min(moment.battle_round, self.special_rounds + 1), moment.options, *readings

    @applies(Support, combat.Strike)
    def _read_arsenal(self, side: int, moment: Moment) -> Arsenal:
        asks_damage = {
            troop
            for clause in self.clauses
            if clause.on == side and clause.effect.when.damaged is not None
            for troop in clause.troops
        }
        squads: list[Squad] = []
        timing: list[bool] = []
        receivers: dict[Clause[Support], set[int]] = {}
        for damaged in (False, True) if asks_damage else (False,):
            in_force = [clause for clause, _ in self.holding(BaseEffect, side, moment, damaged)]
            strikes = {c: len(timing) + n for n, c in enumerate(self.of(combat.Strike, side))}
            timing += [clause in in_force for clause in strikes]
            for troop, profile in enumerate(self.profiles(side, moment, damaged)):
                if damaged and troop not in asks_damage:
                    continue
                own = [clause for clause in in_force if troop in clause.troops]
                moves = {clause: n for clause, n in strikes.items() if troop in clause.troops}
                weapons = tuple(
                    self._weapon(clause, profile, own, moves)
                    for clause in own
                    if isinstance(clause.effect, combat.Fire)
                )
                for clause in own:
                    support: Any = clause.effect
                    if isinstance(support, Support) and any(
                        w.lifted(support) != w for w in weapons
                    ):
                        receivers.setdefault(clause, set()).add(len(squads))  # type: ignore[arg-type]
                state = damaged if troop in asks_damage else None
                squads.append(Squad(troop, state, profile.stats, weapons))
        aids = [
            Aid(clause.effect, clause.side != side, clause.givers, frozenset(receivers[clause]))
            for clause in self.of(Support, side)
            if clause in receivers
        ]
        aids.sort(
            key=lambda aid: -sum(map(abs, (*aid.support.stats.values(), aid.support.extra_dice)))
        )
        strengths = [
            round(sum(roll_of(weapon.dice).mean for weapon in squad.weapons if weapon.is_main), 9)
            for squad in squads[: len(self.troops[side])]
        ]
        return Arsenal(tuple(squads), tuple(aids), tuple(timing), tuple(strengths))

    @applies(combat.Fire, combat.ChangeDice, combat.Pool, combat.Target)
    def _weapon(
        self,
        source: Clause[Any],
        profile: Profile,
        clauses: list[Clause[BaseEffect]],
        strikes: dict[Clause[combat.Strike], int],
    ) -> Weapon:
        fire: combat.Fire = source.effect
        stat = fire.value if isinstance(fire.value, str) else None
        is_main = stat in self.game.stats and self.game.stats[stat].main

        def concerns(effect: combat.ShotEffect) -> bool:
            return stat in effect.shots if effect.shots else is_main

        def number(given: str | float | None) -> float:
            return profile.stats[given] if isinstance(given, str) else given or 0

        sides = fire.die or self.game.combat.die
        dice = Dice(sides, number(fire.value), fire.count, number(fire.double))
        dice = dice._replace(pooled_hit=fire.pooled_hit or 0)
        aim, targets = Aim(self._enemies(source, fire.at)), fire.targets
        rank, limits, extra, rerolls, doubles = -1, [], 0, 0, 0
        for clause in clauses:
            effect = clause.effect
            if not isinstance(effect, combat.ShotEffect) or not concerns(effect):
                continue
            if isinstance(effect, combat.ChangeDice):
                dice, extra = changed_dice(dice, effect), extra + effect.extra
                if effect.count is not None and targets != "any":
                    targets = "at_most_once"
            elif isinstance(effect, combat.Pool):
                limits += [] if effect.at_most is None else [self.clauses.index(clause)]
                rerolls, doubles = rerolls + effect.rerolls, doubles + effect.doubles
            elif isinstance(effect, combat.Target):
                narrowed = Aim(
                    aim.targets - self._enemies(clause, effect.never),
                    self._enemies(clause, effect.prefer) if effect.prefer else aim.prefer,
                )
                if narrowed != aim and rank < 0:
                    rank = self.clauses.index(clause)
                aim = narrowed
                if effect.prefer:
                    dice = dice._replace(aimed_face=effect.up_to_face or 0)
        if dice.number:
            dice = dice._replace(number=max(0, dice.number + extra))
        moves = tuple((n, c.effect.step) for c, n in strikes.items() if concerns(c.effect))
        return Weapon(
            stat,
            is_main,
            fire.step,
            moves,
            dice,
            aim,
            targets,
            rank,
            tuple(limits),
            rerolls,
            doubles,
            self.low_luck or fire.low_luck,
        )

    def _enemies(self, clause: Clause[BaseEffect], selector: tuple[str, ...]) -> Troops:
        return frozenset(
            index
            for index, troop in enumerate(self.troops[1 - clause.on])
            if troop.matches(self.game, selector, clause.facts.this)
        )


def _special_rounds(clause: Clause[BaseEffect]) -> int:
    if isinstance(clause.effect, combat.Retreat):  # these matter only to a side that would leave
        return 0
    when = clause.effect.when
    last = max(when.until_battle_round or 0, (when.from_battle_round or 1) - 1)
    # That a battle ended in a round shows only as the next one starts.
    return last + 1 if last and isinstance(clause.effect, combat.Report) else last


def changed_dice(dice: Dice, effect: combat.ChangeDice) -> Dice:
    return dice._replace(
        number=dice.number if effect.count is None else effect.count,
        best_only=dice.best_only if effect.keep is None else effect.keep == "best",
        reroll=dice.reroll + effect.reroll,
    )


def doctrine_for(mustered: Muster) -> Doctrine:
    key = (
        *(tuple(side) for side in mustered.troops),
        mustered.leader(0),
        mustered.leader(1),
        mustered.domain,
        mustered.tags,
        mustered.low_luck,
        tuple(mustered.counters.items()),
    )
    return remembered(mustered.rules, key, lambda: Doctrine(mustered))
