"""The dice that one side throws in one step, and the chance of all that they can score."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import product
from operator import add
from typing import NamedTuple

from toolkit.combat.exact.kernel.arrays import NEGLIGIBLE
from toolkit.combat.fire.dice import NOTHING, roll_of, sure_group
from toolkit.combat.fire.shots import Shots, aims, in_turn
from toolkit.combat.fire.weapons import Aim, Blow, Dice, Score, Troops
from toolkit.combat.setup.order_of_loss import Army

Blows = tuple[Blow, ...]
Spend = Callable[[int], None]
"""Is told how many results are about to be worked out, and may refuse."""
_Kind = tuple[Aim, bool]
_Totals = tuple[int, ...]


class Handful(NamedTuple):
    """Dice that are thrown as one pool."""

    aim: Aim
    by_face: bool
    per_target: bool
    rerolls: int
    doubles: int
    low_luck: bool
    scatters: bool
    uses_up: int | None
    lands: str | None
    dice: tuple[tuple[Dice, float], ...] = ()
    """How often each kind is thrown, the best first."""
    facing: tuple[int, ...] = ()
    """The enemy's units by troop, where hits scatter among them."""


class Aftermath(NamedTuple):
    """What a roll leaves besides the blows that land at once."""

    used_up: tuple[tuple[int, int], ...] = ()
    """Own troops, each with the units that it loses."""
    late: tuple[tuple[str, Blows], ...] = ()
    """Steps, each with the blows that wait for it."""


def handfuls_of(
    firing: Iterable[Shots], timing: tuple[bool, ...], enemy: Army, alive: Sequence[int]
) -> tuple[Handful, ...]:
    """The shots of one state, in the order in which their hits are placed."""
    pools: dict[Handful, dict[Dice, float]] = {}
    ranks: dict[Handful, int] = {}
    for troop, weapon, (units,) in firing:
        is_counted = weapon.targets in ("any", "at_most_once")
        throws = float(units * roll_of(weapon.dice).throws) if is_counted else math.inf
        for aim in aims(weapon, enemy) if units else ():
            by_face = bool(weapon.dice.aimed_face and aim.prefer)
            has_extras = weapon.low_luck or not by_face
            pool = Handful(
                aim=aim,
                by_face=by_face,
                per_target=weapon.targets != "any",
                rerolls=weapon.rerolls if has_extras else 0,
                doubles=weapon.doubles if has_extras else 0,
                low_luck=weapon.low_luck,
                scatters=weapon.scatters and len(aim.targets) > 1,
                uses_up=troop if weapon.uses_up else None,
                lands=weapon.lands_at(timing),
            )
            if any(alive[target] for target in aim.targets):
                ranks.setdefault(pool, weapon.rank)
                pools.setdefault(pool, defaultdict(float))[weapon.dice] += throws
    return tuple(_filled(pool, pools[pool], alive) for pool in sorted(pools, key=ranks.__getitem__))


def _filled(pool: Handful, throws: dict[Dice, float], alive: Sequence[int]) -> Handful:
    room = sum(alive[troop] for troop in pool.aim.targets) if pool.per_target else math.inf
    dice = []
    for die in sorted(throws, key=lambda die: -roll_of(die).die_mean):
        dice.append((die, min(throws[die], room)))
        room -= dice[-1][1]
    return pool._replace(dice=tuple(dice), facing=tuple(alive) if pool.scatters else ())


def results_of(
    handfuls: Sequence[Handful],
    present: Troops,
    scored: Callable[[Handful], list[tuple[Blows, float]]],
    spend: Spend,
) -> dict[Aftermath, list[tuple[Blows, float]]]:
    """Every way in which some pools can fall together, given what each has `scored`."""
    parts = [scored(handful) for handful in handfuls]
    spend(math.prod(map(len, parts)))
    results: dict[Aftermath, list[tuple[Blows, float]]] = {}
    for fallen in product(*parts):
        landing: dict[str | None, list[Blow]] = {None: []}
        used_up, chance = [], 1.0
        for handful, (blows, its_chance) in zip(handfuls, fallen, strict=True):
            chance *= its_chance
            landing.setdefault(handful.lands, []).extend(blows)
            hits = sum(blow.size for blow in blows if not blow.drives_off)
            if hits and handful.uses_up is not None:
                used_up.append((handful.uses_up, hits))
        ordered = {step: tuple(in_turn(blows, present)) for step, blows in landing.items()}
        late = [(s, blows) for s, blows in ordered.items() if s and any(b.size for b in blows)]
        aftermath = Aftermath(tuple(used_up), tuple(late))
        results.setdefault(aftermath, []).append((ordered[None], chance))
    return results


def scores_of(handful: Handful, spend: Spend) -> list[tuple[Blows, float]]:
    """Every way in which one pool can fall."""
    scores = {score for die, _ in handful.dice for score, _ in roll_of(die).scores}
    kinds = sorted(
        {kind for score in scores for kind in _sizes(handful, score)},
        key=lambda k: (not k[0].prefer, len(k[0].targets), sorted(k[0].targets), k[1]),
    )
    chances = _thrown(handful, kinds, spend)
    if handful.low_luck:
        means = [sum(t[n] * chance for t, chance in chances.items()) for n in range(len(kinds))]
        ways = (tuple(zip(*way, strict=True)) for way in product(*map(_rounded, means)))
        chances = {totals: math.prod(parts) for totals, parts in ways} if kinds else chances
    if handful.scatters and kinds == [(handful.aim, False)]:
        return [
            (blows, chance * share)
            for (hits,), chance in chances.items()
            for blows, share in _scattered(handful, hits)
        ]
    return [
        (
            tuple(Blow(aim, n, drives) for (aim, drives), n in zip(kinds, totals, strict=True)),
            chance,
        )
        for totals, chance in chances.items()
    ]


def _sizes(handful: Handful, score: Score) -> dict[_Kind, int]:
    aim = score.aimed_by(handful.aim)
    if handful.by_face and not score.is_aimed:
        aim = Aim(aim.targets)
    sizes = {(aim, False): score.hits, (aim, True): score.retreats}
    return {kind: size for kind, size in sizes.items() if size and aim.targets}


def _thrown(handful: Handful, kinds: list[_Kind], spend: Spend) -> dict[_Totals, float]:
    """Die by die. Beside the totals, a state has the rerolls and the doubles that are left."""
    states = {((0,) * len(kinds), handful.rerolls, handful.doubles): 1.0}
    for die, throws in handful.dice:
        for share in _shares(throws):
            spend(len(states))
            extras = {(rerolls, doubles) for _, rerolls, doubles in states}
            steps = {left: list(_steps(handful, kinds, die, share, *left)) for left in extras}
            after: dict[tuple[_Totals, int, int], float] = defaultdict(float)
            for (totals, *left), weight in states.items():
                for gain, rerolls, doubles, chance in steps[left[0], left[1]]:
                    after[tuple(map(add, totals, gain)), rerolls, doubles] += weight * chance
            states = {key: chance for key, chance in after.items() if chance > NEGLIGIBLE}
    chances: dict[_Totals, float] = defaultdict(float)
    for (totals, _, _), chance in states.items():
        chances[totals] += chance
    return chances


def _shares(throws: float) -> list[float]:
    """The chance that each die is thrown at all."""
    whole = math.floor(throws + 1e-9)
    return [1.0] * whole + ([throws - whole] if throws - whole > 1e-9 else [])


def _steps(
    handful: Handful, kinds: list[_Kind], die: Dice, share: float, rerolls: int, doubles: int
) -> Iterator[tuple[_Totals, int, int, float]]:
    """What one throw adds, the rerolls and doubles that it leaves, and the chance of that."""
    scores = roll_of(die).scores
    falls = [(NOTHING, rerolls, 1 - share)]
    for score, chance in scores:
        if score == NOTHING and rerolls:
            falls += [(again, rerolls - 1, share * chance * second) for again, second in scores]
        else:
            falls.append((score, rerolls, share * chance))
    for score, left, chance in falls:
        is_doubled = bool(score.hits == 1 and doubles)
        sizes = _sizes(handful, score._replace(hits=2) if is_doubled else score)
        if chance:
            yield tuple(sizes.get(kind, 0) for kind in kinds), left, doubles - is_doubled, chance


def _rounded(mean: float) -> list[tuple[int, float]]:
    whole = math.floor(mean + 1e-9)
    rest = mean - whole
    return [(whole, 1 - rest), (whole + 1, rest)] if rest > 1e-9 else [(whole, 1.0)]


def _scattered(handful: Handful, hits: int) -> Iterator[tuple[Blows, float]]:
    """One hit falls on each full group of a troop, and the rest on other units, drawn by lot."""
    troops, size = sorted(handful.aim.targets), sure_group(roll_of(handful.dice[0][0]).die_mean)
    counts = [handful.facing[troop] for troop in troops]
    sure, others = zip(*(divmod(n, size) if size else (0, n) for n in counts), strict=True)
    drawn = max(0, min(hits - sum(sure), sum(others)))
    for struck in product(*(range(min(drawn, count) + 1) for count in others)):
        if sum(struck) == drawn:
            totals = zip(troops, map(add, sure, struck), strict=True)
            blows = tuple(Blow(Aim(frozenset([troop])), total) for troop, total in totals)
            yield blows, math.prod(map(math.comb, others, struck)) / math.comb(sum(others), drawn)
