"""What `worth` gives: one tech or advantage, or a table of several."""

from dataclasses import dataclass

import pandas as pd

from toolkit import charts
from toolkit.balance import wording
from toolkit.balance.units.duels import EDGE
from toolkit.balance.worth.weighing import Weighing
from toolkit.results import Explanation, Result
from toolkit.text.notes import Note
from toolkit.text.numbers import number, plural, significant
from toolkit.text.words import listed

_METHOD = (
    "The rules are run without it and with it; prerequisites are held in both.",
    "Army: the price of the extra units, more of the same, that give the same edge in a battle, "
    "or the losses saved if the edge is the same; with any discount, spoils or bills. It "
    "is the mean over the nation's saved battles that move; if none does, over made-up battles "
    "with a round's income; if none of those does, over other nations' saved battles.",
    EDGE,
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
    _weighing: Weighing

    def to_frame(self) -> pd.DataFrame:
        """What each question showed."""
        rows = [
            (gain.kind, gain.question, gain.finding, gain.worth) for gain in self._weighing.gains
        ]
        return pd.DataFrame(rows, columns=["kind", "question", "finding", "worth"])

    def explain(self) -> Explanation:
        weighing = self._weighing
        return Explanation(
            {
                "Method": _method(weighing),
                "Evidence": [f"{gain.question}: {gain.finding}" for gain in weighing.gains],
                "Warnings": weighing.notes,
                "Assumed values": wording.assumed(weighing.results),
            }
        )

    def _chart(self) -> charts.Spec:
        weighing = self._weighing
        return charts.lines(
            range(1, weighing.rounds + 1),
            {"Expected gain so far": weighing.expected},
            title=weighing.title,
            x_title="Round",
            y_title=f"Expected gain so far, {wording.money(weighing.game)}",
            levels={"expected price": self.price} if self.price > 0 else None,
        )

    def _headline(self) -> str:
        return self._weighing.headline

    def _warnings(self) -> tuple[Note, ...]:
        return (*self._weighing.notes, *wording.cautions(self._weighing.results))


@dataclass(frozen=True, repr=False, eq=False)
class WorthTable(Result):
    """Several techs and advantages in one currency."""

    _rows: tuple[Weighing, ...]

    def to_frame(self) -> pd.DataFrame:
        figures = ["army", "income", "total", "price", "payback_round"]
        rows = [
            (
                row.subject.id(row.game),
                row.subject.nation,
                *(getattr(row, key) for key in figures),
                " ".join(row.notes),
            )
            for row in self._rows
        ]
        table = pd.DataFrame(rows, columns=["id", "nation", *figures, "notes"])
        return table.astype({"payback_round": "Int64"})

    def explain(self) -> Explanation:
        return Explanation(
            {
                "Method": _method(self._rows[0]),
                "Each one": [row.summary for row in self._rows],
                "Assumed values": wording.assumed(self._results),
            }
        )

    def _chart(self) -> charts.Spec:
        game, rounds = self._rows[0].game, self._rows[0].rounds
        rows = sorted(self._rows, key=lambda row: -row.total)
        series = {"Worth": [row.total for row in rows]}
        if any(row.price > 0 for row in rows):
            series["Expected price"] = [row.price for row in rows]
        inks = charts.colours(game.nations)
        return charts.bars(
            [row.title for row in rows],
            series,
            title=f"Worth over {plural(rounds, 'round')}",
            value_title=wording.money(game),
            horizontal=True,
            colours={row.title: inks.get(row.subject.nation or "", charts.GOOD) for row in rows},
        )

    def _headline(self) -> str:
        best = max(self._rows, key=lambda row: row.total)
        total = f"{significant(best.total, 3)} {wording.money(best.game)}"
        return (
            f"Of {number(len(self._rows))}, {best.title} is worth most: {total} "
            f"over {plural(best.rounds, 'round')}."
        )

    def _warnings(self) -> tuple[Note, ...]:
        noted = [row.title for row in self._rows if row.notes]
        notes = [Note(f"See the notes on {listed(noted)}.")] if noted else []
        return (*notes, *wording.cautions(self._results))

    @property
    def _results(self) -> list[Result]:
        return [result for row in self._rows for result in row.results]


def worth_of(weighing: Weighing) -> Worth:
    return Worth(
        army=weighing.army,
        income=weighing.income,
        total=weighing.total,
        price=weighing.price,
        payback_round=weighing.payback_round,
        _weighing=weighing,
    )


def _method(weighing: Weighing) -> list[str]:
    rounds, battles = plural(weighing.rounds, "round"), plural(weighing.battles, "such battle")
    return [*_METHOD, f"Over {rounds}, with {battles} a round.", *wording.money_note(weighing.game)]
