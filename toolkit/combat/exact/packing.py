"""Packs one side's dice into the arrays that the kernel reads."""

import math

import numpy as np

from toolkit.combat.exact.kernel.arrays import VOLLEY_COLUMNS, FireTables
from toolkit.combat.exact.late_hits import with_waiting_dice
from toolkit.combat.exact.limits import LONGEST_ROLL, MOST_CELLS, TooLarge
from toolkit.combat.exact.state_classes import StateClasses
from toolkit.combat.exact.states import States
from toolkit.combat.exact.throws import Die, RoundThrows
from toolkit.combat.fire.dice import MISS
from toolkit.combat.fire.weapons import Aim

_STORE = 2_000_000


def pack(
    collected: RoundThrows,
    phases: list[int],
    classes: tuple[StateClasses, StateClasses],
    enemy: States,
) -> FireTables:
    own, theirs = classes
    ordered = sorted(collected.volleys, key=lambda v: (v.phase, v.fired_in is None, v.rank))
    # The best dice come first, for limits and rerolls.
    dice = [sorted(collected.volleys[volley], key=_mean, reverse=True) for volley in ordered]
    tables = len(collected.timings) * len(theirs.examples)
    states, columns = len(own.of_state), sum(map(len, dice))
    if tables * states * columns > MOST_CELLS:
        raise TooLarge
    throws = np.zeros((tables, states, columns))
    column = 0
    for volley, its_dice in zip(ordered, dice, strict=True):
        for die in its_dice:
            for (table, members), count in collected.volleys[volley][die]:
                by_state = throws[table, :, column]
                by_state[members] += count
            column += 1
    own_class, timing = own.of_state, collected.timing
    is_late = [v.fired_in is not None for v in ordered for _ in collected.volleys[v]]
    if any(is_late):
        throws, timing = with_waiting_dice(throws, timing[own_class], np.array(is_late))
        own_class, tables = np.arange(states), len(throws)
    most = throws.reshape(tables * states, columns).max(axis=0).tolist()

    hits: list[list[int]] = []
    rows, chances, limits = [], [], []
    longest, pool_rows = 2, 1
    most_faces = 1 + max((len(die) for its_dice in dice for die in its_dice), default=0)
    for volley, its_dice in zip(ordered, dice, strict=True):
        first = len(hits)
        thrown = sum(map(math.ceil, most[first : first + len(its_dice)]))
        if volley.per_target and isinstance(volley.move, Aim):
            limits.append(enemy.army.total(enemy.census.alive, volley.move.targets))
            thrown = min(thrown, int(limits[-1][0]))
        base = max(2, *(sum(face) for die in its_dice for face, _ in die)) * thrown + 1
        for die in its_dice:
            faces = dict.fromkeys([MISS], 0.0) | dict(die)
            padding = [0] * (most_faces - len(faces))
            hits.append([ordinary + base * aimed for ordinary, aimed in faces] + padding)
            chances.append([*faces.values(), *padding])
        top = 2 if volley.rerolls or volley.doubles else max(map(max, hits[first:]))
        longest = max(longest, thrown * top + 4)
        pool_rows = max(pool_rows, (volley.rerolls + 1) * (volley.doubles + 1))
        aimed = enemy.place[volley.aimed] if volley.aimed else -1
        limit = len(limits) - 1 if volley.per_target else -1
        move = enemy.place[volley.move]
        pool = volley.rerolls, volley.doubles, volley.low_luck
        rows.append([move, aimed, base, first, len(hits), limit, *pool])
    if longest > LONGEST_ROLL:
        raise TooLarge

    starts = [sum(volley.phase < phase for volley in ordered) for phase in phases]
    outcomes = len(phases) + 2, len(enemy)
    return FireTables(
        throws=throws,
        hits=np.array(hits, np.int64).reshape(columns, most_faces),
        chances=np.array(chances, np.float64).reshape(columns, most_faces),
        volleys=np.array(rows, np.int64).reshape(len(rows), VOLLEY_COLUMNS),
        steps=np.array([*starts, len(rows)]),
        own_class=own_class,
        enemy_class=theirs.of_state,
        timing=timing,
        limits=np.array(limits, np.int64).reshape(len(limits), len(enemy)),
        next=enemy.next,
        run=enemy.run,
        narrow=enemy.narrow,
        room=enemy.room,
        kept=np.zeros((len(rows), tables, states, 3), np.int32),
        store=np.empty(min(len(rows) * tables * states * longest, _STORE) + longest),
        used=np.zeros(1, np.int64),
        scratch=np.empty((2 + pool_rows, longest)),
        heap=np.zeros(len(enemy)),
        to=np.empty(outcomes, np.int64),
        odds=np.empty(outcomes),
    )


def _mean(die: Die) -> float:
    return sum(sum(face) * chance for face, chance in die)
