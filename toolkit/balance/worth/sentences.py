"""A weighing in words. Every figure comes with its range and its evidence."""

import math

import numpy as np

from toolkit.balance import wording
from toolkit.balance.worth.weighing import Weighing
from toolkit.text.numbers import number, plural, significant
from toolkit.text.words import provided

UNKNOWN = "unknown"

METHOD = (
    "The rules are run without it and with it; prerequisites are held in both.",
    "On a map, computer players play seeded games in which nobody researches. Each battle and raid "
    "that it could change is fought again exactly, both ways and to the end, and the gain is in "
    "units destroyed and saved. Discounts count on the units bought. A tech still to come is held "
    "in half of the games, so that its holder builds for it. Land won is not counted; where those "
    "games show clearly more with it, that is said too. If the players hardly buy its units, the "
    "total is a floor, and the number that would repay it takes each to gain as much as theirs.",
    "Movement, range, cargo and new units are priced by playing the same seeds with and without "
    "them. That counts only if its 95% interval leaves out 0 by a wide margin. Its worth is then "
    "the extra income that changes its team's lead as much, by a further run with more income.",
    "Without games, one use is the price of the extra units, more of the same, that give the same "
    "edge in a saved battle, or the losses saved if the odds stay or nobody wins. It is the mean "
    "over the nation's saved battles and raids that move, or else over other nations'.",
    "Income is what the nation is given and its enemies lose, with nothing spent; if that is "
    "nothing, under the saved timetables. Saved plans show discounts, and saved studies what it "
    "saves on research.",
    "A range is a 95% interval where games were played, and otherwise runs from the least to the "
    "most that a saved question shows. Payback is the first round in which the expected gain "
    "covers the expected price, counting the wait for research.",
)


def headline(weighing: Weighing) -> str:
    return " ".join(filter(None, [_worth(weighing), in_whole_games(weighing), _price(weighing)]))


def summary(weighing: Weighing) -> str:
    return " ".join([headline(weighing), *weighing.notes])


def in_whole_games(weighing: Weighing) -> str:
    if not (paired := weighing.found.whole_games):
        return ""
    return (
        f"In {paired.evidence}, {weighing.title} {'raises' if paired.total > 0 else 'lowers'} its "
        f"team's lead in units and land by {_amount(abs(paired.total))}"
        f"{_range(*sorted(map(abs, (paired.low, paired.high))))}."
    )


def verdict(weighing: Weighing) -> str:
    """In a word or two, for a table."""
    if weighing.price > 0 and weighing.payback_round:
        return f"repays in round {weighing.payback_round}"
    if weighing.cannot_repay:
        return "does not repay"
    if needed := weighing.units_to_repay:
        return f"needs {plural(needed, 'unit')} or more"
    if not weighing.has_total:
        return f"total {UNKNOWN}" if weighing.has_evidence else UNKNOWN
    if not weighing.is_complete:
        return "priced in part"
    return "too close to tell" if weighing.price > 0 else "priced"


def _worth(weighing: Weighing) -> str:
    title, use, money = weighing.title, weighing.found.use, wording.money(weighing.game)
    if weighing.is_idle:
        return f"{title} is worth nothing."
    if not weighing.has_evidence:
        return f"The worth of {title} is {UNKNOWN}."
    rounds = plural(weighing.rounds, "round")
    if use and not weighing.has_total:
        rest = f"{_amount(weighing.income * weighing.rounds)} {money} over {rounds}"
        return (
            f"{title} is worth {_amount(use.mean)} {money}{_range(use.low, use.high)} "
            f"in one {use.noun}{provided(weighing.found.streams, f', besides {rest}')}, "
            f"going by {weighing.evidence}. Its total is {UNKNOWN}: say how often it is used."
        )
    rate = ""
    if use:
        uses = plural(float(f"{weighing.uses:.2g}"), "use")
        rate = f", {provided(weighing.found.streams, 'with ')}{uses} at {_amount(use.mean)}"
    elif np.ptp(np.diff(sum(s.so_far for s in weighing.found.streams), prepend=0)) < 1e-9:
        rate = f", or {_amount(weighing.income)} a round"
    if weighing.acquisition.chances[0] < 1:
        rounds += " if it were held from the start"
    subject = title if weighing.is_complete else f"{title}, as far as it could be priced,"
    return (
        f"{subject} is worth {_amount(weighing.total)} {money} over {rounds}"
        f"{_range(weighing.low, weighing.high)}{rate}, going by {weighing.evidence}."
    )


def _price(weighing: Weighing) -> str:
    if not weighing.price > 0:
        return ""
    price = f"{_amount(weighing.price)} {wording.money(weighing.game)}"
    costs = f"It costs {price}, and"
    if (among := weighing.acquisition.drawn_among) > 1:
        costs = f"A breakthrough costs {price}, and gives it 1 time in {number(among)}; then it"
    use = weighing.found.use
    if weighing.payback_round:
        return f"{costs} repays that in round {weighing.payback_round}."
    if weighing.cannot_repay:
        wait = provided(weighing.acquisition.chances[0] < 1, ", counting the wait for it")
        played = provided(
            weighing.found.is_sampled, " People may get more from it than these players."
        )
        return f"{costs} does not repay that by round {weighing.rounds}{wait}.{played}"
    if (needed := weighing.units_to_repay) and (few := weighing.found.few_units):
        return (
            f"{costs} needs {number(needed)} or more of its units ({few.names}) to repay that by "
            f"round {weighing.rounds}, where these players had {significant(few.had, 2)}."
        )
    if weighing.is_complete:
        return f"{costs} repays that by round {weighing.rounds} only at the top of that range."
    if use and use.mean > 0 and not (weighing.has_total or weighing.found.unpriced):
        left = weighing.price - weighing.expected[-1]
        return (
            f"{costs} takes {plural(math.ceil(left / use.mean - 1e-9), 'use')} like that to repay."
        )
    return f"{costs} may or may not repay that."


def _amount(value: float) -> str:
    return significant(value, 3)


def _range(low: float, high: float) -> str:
    if math.isinf(high - low):
        return " (too few games for a range)"
    return provided(_amount(low) != _amount(high), f" ({_amount(low)} to {_amount(high)})")
