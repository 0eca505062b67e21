"""From a `fire` effect, and the effects that change its shots, to a troop's weapon."""

from dataclasses import dataclass, field
from typing import Any

from toolkit.combat.fire.battle_effects import BattleEffect
from toolkit.combat.fire.dice import changed_dice
from toolkit.combat.fire.weapons import OPPOSED, STRENGTH, Aim, Dice, Score, Troops, Weapon
from toolkit.combat.roles import Role
from toolkit.combat.setup.troops import Troop
from toolkit.rules.model.effects import combat, shots
from toolkit.rules.model.effects.base import BaseEffect, applies
from toolkit.rules.model.game import Game
from toolkit.rules.model.rolls import DieFace, span_of
from toolkit.rules.state.unit_stats import Profile


@dataclass
class Armoury:
    game: Game
    troops: list[list[Troop]]
    effects: list[BattleEffect[BaseEffect]]
    low_luck: bool
    _selected: dict[tuple[Role, tuple[str, ...], str | None], Troops] = field(default_factory=dict)

    @applies(combat.Fire, shots.ChangeDice, shots.Pool, shots.Target, shots.Strike)
    def weapon(
        self,
        source: BattleEffect[Any],
        profiles: tuple[Profile, Profile],
        effects: list[BattleEffect[BaseEffect]],
        strikes: dict[BattleEffect[shots.Strike], int],
    ) -> Weapon:
        """The shot that a `fire` effect gives a troop, as the troop's other effects leave it.

        `profiles` are its printed numbers and its present ones.
        """
        fire: combat.Fire = source.effect
        printed, profile = profiles
        stat = fire.value if isinstance(fire.value, str) else None
        is_main = stat in self.game.stats and self.game.stats[stat].main

        def number(given: str | float | None) -> float:
            return profile.stats[given] if isinstance(given, str) else given or 0

        dice = Dice(
            sides=fire.die or self.game.combat.die,
            value=number(fire.value),
            number=fire.count,
            double=number(fire.double),
            pooled_hit=fire.pooled_hit or 0,
            value_is=fire.value_is,
            faces=tuple(
                (span_of(rolls), self.score(source, face)) for rolls, face in fire.faces.items()
            ),
        )
        aim, targets = Aim(self._enemies(source, fire.at)), fire.targets
        rank, limits = -1, []
        extra = rerolls = doubles = 0
        uses_up = False
        for active in effects:
            effect = active.effect
            if not isinstance(effect, shots.ShotEffect) or not effect.concerns(stat, is_main):
                continue
            if isinstance(effect, shots.ChangeDice):
                dice, extra = changed_dice(dice, effect), extra + effect.extra
                uses_up |= effect.uses_up
                if effect.count is not None and targets != "any":
                    targets = "at_most_once"
            elif isinstance(effect, shots.Pool):
                if effect.at_most is not None:
                    limits.append(self.effects.index(active))
                rerolls, doubles = rerolls + effect.rerolls, doubles + effect.doubles
            elif isinstance(effect, shots.Target):
                narrowed = Aim(
                    aim.targets - self._enemies(active, effect.never),
                    self._enemies(active, effect.prefer) if effect.prefer else aim.prefer,
                )
                if narrowed != aim and rank < 0:
                    rank = self.effects.index(active)
                aim = narrowed
                if effect.prefer:
                    dice = dice._replace(aimed_face=effect.up_to_face or 0)
        low_luck = self.low_luck or fire.low_luck
        if not low_luck:
            dice = dice._replace(low_luck_bonus=0)
        if dice.number:
            dice = dice._replace(number=max(0, dice.number + extra))
        is_unarmed = not (dice.value or (stat and printed.stats[stat]))
        if is_unarmed and not dice.is_plain and fire.value_is in ("most", "least"):
            dice = dice._replace(number=0)
        moves = [(n, s.effect) for s, n in strikes.items() if s.effect.concerns(stat, is_main)]
        weapon = Weapon(
            stat=stat,
            is_main=is_main,
            step=fire.step,
            moves=tuple(moves),
            dice=dice,
            aim=aim,
            targets=targets,
            rank=rank,
            limits=tuple(limits),
            rerolls=rerolls,
            doubles=doubles,
            low_luck=low_luck,
            uses_up=uses_up,
        )
        step = self.game.combat.steps[fire.step]
        if step.is_contest:
            return _contestant(weapon, STRENGTH if step.table else OPPOSED)
        return weapon

    def score(self, source: BattleEffect[BaseEffect], face: DieFace) -> Score:
        """A face whose targets are all of this enemy is an ordinary one, and with none a miss."""
        targets = self._enemies(source, face.at or ("all",))
        if len(targets) == len(self.troops[source.on.enemy]):
            return Score(face.hits, retreats=face.retreats)
        if not targets:
            return Score()
        return Score(face.hits, retreats=face.retreats, targets=tuple(sorted(targets)))

    def _enemies(self, active: BattleEffect[BaseEffect], selector: tuple[str, ...]) -> Troops:
        side, this = active.on.enemy, active.facts.this
        if (side, selector, this) not in self._selected:
            self._selected[side, selector, this] = frozenset(
                index
                for index, troop in enumerate(self.troops[side])
                if troop.matches(self.game, selector, this)
            )
        return self._selected[side, selector, this]


def _contestant(weapon: Weapon, value_is: str) -> Weapon:
    """A shot less all that counts only where dice score their own hits."""
    sides, value, number, *_ = weapon.dice
    dice = Dice(sides, value, number, value_is=value_is)
    return weapon._replace(dice=dice, moves=(), rerolls=0, doubles=0, low_luck=False, uses_up=False)
