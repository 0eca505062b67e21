"""What a tech or an advantage is worth, in the game's own money."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Any, overload

import numpy as np
import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, duels, money_gains, wording
from toolkit.balance.battle_gains import Fights, Gain
from toolkit.balance.versions import Subject, Versions, subject
from toolkit.progress import task
from toolkit.results import Explanation, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe import label
from toolkit.rules.holdings import held, value_of
from toolkit.rules.model.game import Game
from toolkit.rules.references import Names
from toolkit.rules.ruleset import expect_rules
from toolkit.technology import research, terms

_METHOD = (
    "The rules are run without it and with it; prerequisites are held in both.",
    "Army: the price of the extra units, more of the same, that give the same edge in a battle. It "
    "is the mean over the nation's saved battles that move; if none does, over made-up battles "
    "with a round's income; if none of those does, over other nations' saved battles.",
    duels.EDGE,
    "Income, a round: what the nation's treasury and army gain and its enemies' lose, as the mean "
    "over the saved plans that move; plus one raid, and any saving on research.",
    "The total counts the income, and the army once for each battle fought. Payback is the first "
    "round in which the expected total covers the expected price, counting the wait for research.",
)


@dataclass(frozen=True, repr=False, eq=False)
class Worth(Result):
    """A tech or an advantage in money."""

    army: float
    """The extra ordinary army that equals it in one battle."""
    income: float
    """The income a round that equals the rest of it."""
    total: float
    """Both over all the rounds, if it is held from the start."""
    price: float
    """What it is expected to cost: 0 for an advantage, NaN if it cannot be researched."""
    payback_round: int | None
    """None if it does not repay its price in time."""
    _game: Game
    _subject: Subject
    _battles: float
    _expected: tuple[float, ...]
    _gains: tuple[Gain, ...]
    _notes: tuple[str, ...]

    def to_frame(self) -> pd.DataFrame:
        """What each question showed."""
        rows = [gain[:4] for gain in self._gains]
        return pd.DataFrame(rows, columns=["kind", "question", "finding", "worth"])

    def explain(self) -> Explanation:
        return Explanation(
            {
                "Method": [*_METHOD, *_terms(self)],
                "Evidence": [f"{gain.question}: {gain.finding}" for gain in self._gains],
                "Warnings": self._notes,
                "Assumed values": wording.assumed(self._results),
            }
        )

    def _chart(self) -> charts.Spec:
        return charts.lines(
            range(1, len(self._expected) + 1),
            {"Expected gain so far": self._expected},
            title=self._title,
            x_title="Round",
            y_title=f"Expected gain so far, {wording.money(self._game)}",
            levels={"expected price": self.price} if self.price > 0 else None,
        )

    def _headline(self) -> str:
        money = wording.money(self._game)
        parts = [f"{wording.number(self.army, 3)} {money} of army in a battle"] * bool(self.army)
        parts += [f"{wording.number(self.income, 3)} {money} a round"] * bool(self.income)
        line = f"{self._title} is worth {' and '.join(parts) or 'nothing that could be priced'}."
        if not self.price > 0:
            return line
        repaid = f"repays that in round {self.payback_round}"
        never = f"does not repay that by round {len(self._expected)}"
        price = f"It costs {wording.number(self.price, 3)} {money}"
        return f"{line} {price}, and {repaid if self.payback_round else never}."

    def _warnings(self) -> tuple[str, ...]:
        return (*self._notes, *wording.cautions(self._results))

    @property
    def _results(self) -> list[Result]:
        return [gain.result for gain in self._gains if gain.result is not None]

    @property
    def _title(self) -> str:
        about = self._subject
        name = terms.level_name(self._game, about.name, about.level)
        return f"{name} for {label(self._game, 'nations', about.nation)}" if about.nation else name


@dataclass(frozen=True, repr=False, eq=False)
class WorthTable(Result):
    """Several techs and advantages in one currency."""

    _rows: tuple[Worth, ...]

    def to_frame(self) -> pd.DataFrame:
        figures = ["army", "income", "total", "price", "payback_round"]
        rows = [
            (
                row._subject.id(row._game),
                row._subject.nation,
                *(getattr(row, key) for key in figures),
                " ".join(row._notes),
            )
            for row in self._rows
        ]
        table = pd.DataFrame(rows, columns=["id", "nation", *figures, "notes"])
        return table.astype({"payback_round": "Int64"})

    def explain(self) -> Explanation:
        return Explanation(
            {
                "Method": [*_METHOD, *_terms(self._rows[0])],
                "Each one": [" ".join([row._headline(), *row._notes]) for row in self._rows],
                "Assumed values": wording.assumed(r for row in self._rows for r in row._results),
            }
        )

    def _chart(self) -> charts.Spec:
        game, rounds = self._rows[0]._game, len(self._rows[0]._expected)
        rows = sorted(self._rows, key=lambda row: -row.total)
        series = {"Worth": [row.total for row in rows]}
        if any(row.price > 0 for row in rows):
            series["Expected price"] = [row.price for row in rows]
        inks = charts.colours(game.nations)
        return charts.bars(
            [row._title for row in rows],
            series,
            title=f"Worth over {wording.counted(rounds, 'round')}",
            value_title=wording.money(game),
            horizontal=True,
            colours={row._title: inks.get(row._subject.nation or "", charts.GOOD) for row in rows},
        )

    def _headline(self) -> str:
        best = max(self._rows, key=lambda row: row.total)
        return (
            f"Of {len(self._rows)}, {best._title} is worth most: {wording.number(best.total, 3)} "
            f"{wording.money(best._game)} over {wording.counted(len(best._expected), 'round')}."
        )

    def _warnings(self) -> tuple[str, ...]:
        noted = [row._subject.id(row._game) for row in self._rows if row._notes]
        notes = [f"See the notes on {wording.listed(noted)}."] if noted else []
        return (*notes, *wording.cautions(r for row in self._rows for r in row._results))


def _terms(row: Worth) -> list[str]:
    rounds = wording.counted(len(row._expected), "round")
    return [
        f"Over {rounds}, with {row._battles:g} such battles a round.",
        *wording.money_note(row._game),
    ]


@overload
def worth(  # type: ignore[overload-overlap]
    rules: Ruleset,
    tech_or_advantage: str,
    *,
    nation: str | None = ...,
    rounds: int = ...,
    battles: float = ...,
    dice: int = ...,
) -> Worth: ...


@overload
def worth(
    rules: Ruleset,
    tech_or_advantage: Iterable[str] | None = ...,
    *,
    nation: str | None = ...,
    rounds: int = ...,
    battles: float = ...,
    dice: int = ...,
) -> WorthTable: ...


def worth(
    rules: Ruleset,
    tech_or_advantage: str | Iterable[str] | None = None,
    *,
    nation: str | None = None,
    rounds: int = 10,
    battles: float = 1,
    dice: int = 1,
) -> Worth | WorthTable:
    """The extra army and income that equal a tech or advantage, against its expected price.

    A list gives a table, and so does leaving it out, which means them all. `nation` is by default
    one that holds it or may research it. It is used in so many `battles` a round, for `rounds`,
    and researched with so many `dice`.
    """
    game = expect_rules(rules)._game
    nation = None if nation is None else arguments.one_of("nation", nation, game.nations)
    rounds = int(arguments.number("rounds", rounds, least=1, most=100, whole=True))
    battles = arguments.number("battles", battles, least=0)
    dice = int(arguments.number("dice", dice, least=1, most=100, whole=True))
    if tech_or_advantage is None:
        subjects = everything(game, nation)
    else:
        names = arguments.some_of("tech or advantage", tech_or_advantage, Names(game).of("holding"))
        subjects = [subject(game, name, nation) for name in names]
    if not subjects:
        raise RulesError("These rules have no tech or advantage to weigh. Add one under `techs`.")
    rows = []
    with task("Weighing") as advance:
        for done, about in enumerate(subjects):
            advance(done / len(subjects))
            rows.append(weigh(rules, about, rounds, battles, dice))
    return rows[0] if isinstance(tech_or_advantage, str | int) else WorthTable(tuple(rows))


def everything(game: Game, nation: str | None) -> list[Subject]:
    """Each tech that is switched on, and each such advantage for each nation that holds it."""
    techs = [
        subject(game, name, nation)
        for name, tech in game.techs.items()
        if tech.enabled and (nation is None or nation in (tech.nations or [nation]))
    ]
    holdings: dict[str | None, dict[str, int]] = {who: held(game, who) for who in game.nations}
    advantages = [
        subject(game, name, who)
        for name, advantage in game.advantages.items()
        for who in [who for who in holdings if name in holdings[who]] or [nation]
        if advantage.enabled and nation in (None, who)
    ]
    return [*techs, *advantages]


def weigh(rules: Ruleset, about: Subject, rounds: int, battles: float = 1, dice: int = 1) -> Worth:
    game, versions = rules._game, Versions(rules, about)
    notes: list[str] = []
    fights = Fights(versions, notes)
    raids = fights.raids()
    earned = money_gains.in_plans(versions, rounds, fights.damage_moved, notes)
    flown = {raid for plan in earned for raid in plan.raids}
    raids = [raid for raid in raids if raid.question not in flown]
    notes += [note for raid, note in fights.unpaid.items() if raid not in flown]
    # A plan that buys the units has already counted any discount on them.
    fought = fights.battles(count_savings=not earned)
    studies = money_gains.in_studies(versions, notes)
    units = money_gains.in_new_units(versions, notes)
    gains = (*fought, *units, *(plan.gain for plan in earned), *raids, *studies)
    if not gains and not notes:
        notes.append("It moves no battle, raid, plan or study. Save a question that uses it.")

    elapsed = np.arange(1, rounds + 1)
    army = _mean(fought) + max((gain.worth for gain in units), default=0)
    paid = np.mean([plan.so_far for plan in earned], axis=0) if earned else np.zeros(rounds)
    paid = paid + (_mean(raids) + _mean(studies)) * elapsed
    price, chances, timing = _price(versions, rounds, dice, notes)

    def awaited(gained: Any, waits: bool) -> Any:
        return np.convolve([0.0] * waits + chances, gained)[:rounds]

    expected = awaited(paid, timing == "next_round")
    expected += awaited(army * battles * elapsed, timing != "at_once")
    repaid = [
        number for number, gain in enumerate(expected, 1) if gain >= price - 1e-9 and gain > 0
    ]
    total = float(paid[-1] + army * battles * rounds)
    return Worth(
        float(army),
        float(paid[-1] / rounds),
        total,
        price,
        min(repaid, default=None),
        game,
        about,
        battles,
        tuple(map(float, expected)),
        gains,
        tuple(dict.fromkeys(notes)),
    )


def _mean(gains: list[Gain]) -> float:
    return fmean(gain.worth for gain in gains) if gains else 0.0


def _price(
    versions: Versions, rounds: int, dice: int, notes: list[str]
) -> tuple[float, list[float], str]:
    """The expected price, the chance of gaining it in each round, and when it then takes effect."""
    rules, about = versions.without, versions.subject
    game, from_the_start = rules._game, [1.0] + [0.0] * (rounds - 1)
    if about.name not in game.techs:
        return 0.0, from_the_start, "at_once"
    has = None if about.nation else versions.alone(about.level - 1)
    try:
        odds = research(
            rules, about.id(game), nation=about.nation, has=has, dice=dice, rounds=rounds
        )
    except RulesError as error:
        notes.append(f"It has no price: {error.problem}")
        return math.nan, from_the_start, "at_once"
    if game.research.pick != "chosen" and terms.method(game, about.name) == "dice":
        notes.append("Its price includes the other techs that the dice give on the way.")
    timing = game.techs[about.name].takes_effect or game.research.takes_effect
    return value_of(game, odds.mean_cost), np.diff(odds.by_round, prepend=0).tolist(), timing
