"""What `worth` gives: one tech or advantage, or a table of several."""

import math
from dataclasses import dataclass
from html import escape

import pandas as pd

from toolkit import charts
from toolkit.balance import wording
from toolkit.balance.units.duels import EDGE
from toolkit.balance.worth import sentences
from toolkit.balance.worth.sentences import UNKNOWN
from toolkit.balance.worth.weighing import Weighing
from toolkit.results import Explanation, Figures, Result
from toolkit.rules.describe.labels import label
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, number, plural, significant
from toolkit.text.words import listed, provided

_FIGURES = ("army", "income", "total", "price", "payback_round", "low", "high", "uses", "evidence")


@dataclass(frozen=True, repr=False, eq=False)
class Worth(Result):
    """A tech or an advantage in money. A figure that is unknown is NaN."""

    army: float
    """What it gains in one use: a battle, a raid, or the purchase of a new unit."""
    income: float
    """The income a round that equals the rest of it."""
    total: float
    """Both over all the rounds, if it is held from the start."""
    price: float
    """What it is expected to cost: 0 for an advantage, NaN if it cannot be researched."""
    payback_round: int | None
    """None unless it is known to repay its price in time."""
    low: float
    high: float
    """The range of the total."""
    uses: float
    """In all the rounds: as stated, as the games showed, or as the rules limit it."""
    evidence: str
    """What the figures rest on, and how much of it."""
    _weighing: Weighing

    def to_frame(self) -> pd.DataFrame:
        """What each question showed: in one use if it is saved, and otherwise in all the rounds."""
        rows = [gain[:4] for gain in self._weighing.gains]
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
        weighing, money = self._weighing, wording.money(self._weighing.game)
        if weighing.found.use and not weighing.has_total:
            gains = weighing.found.use.gains
            return charts.bars(
                [gain.question for gain in gains],
                {"One use": [gain.worth for gain in gains]},
                title=f"{weighing.title}: total {UNKNOWN}",
                value_title=f"Worth of one use, {money}",
                horizontal=True,
            )
        name, curve = "Expected gain so far", weighing.expected
        if not weighing.has_total:
            curve = curve * math.nan
        is_ranged = self.total and 0 < self.high - self.low < math.inf
        ends = [curve * end / self.total for end in (self.low, self.high)] if is_ranged else []
        return charts.lines(
            range(1, weighing.rounds + 1),
            {name: curve},
            title=weighing.title + provided(not weighing.is_complete, f": {_doubt(weighing)}"),
            x_title="Round",
            y_title=f"{name}, {money}",
            bands={name: (ends[0], ends[1])} if ends else None,
            levels={"expected price": self.price} if self.price > 0 else None,
        )

    def _headline(self) -> str:
        return sentences.headline(self._weighing)

    def _figures(self) -> Figures:
        weighing = self._weighing
        net = weighing.expected[-1] - self.price if weighing.has_total else math.nan
        error = (self.high - self.low) / 2 if weighing.found.is_sampled else 0
        never = weighing.rounds + 1 if weighing.is_complete and self.price >= 0 else math.nan
        return {
            ("net",): Measure(float(net), Scale.MONEY, error),
            ("total",): Measure(self.total, Scale.MONEY, error),
            ("army",): Measure(self.army, Scale.MONEY, error / self.uses if self.uses > 0 else 0),
            ("income",): Measure(self.income, Scale.MONEY, error / weighing.rounds),
            ("price",): Measure(self.price, Scale.MONEY),
            ("payback_round",): Measure(self.payback_round or never, Scale.ROUNDS),
        }

    def _warnings(self) -> tuple[Note, ...]:
        return (*self._weighing.notes, *wording.cautions(self._weighing.results))


@dataclass(frozen=True, repr=False, eq=False)
class WorthTable(Result):
    """Several techs and advantages in one currency. A figure that is unknown is NaN."""

    _rows: tuple[Weighing, ...]

    @property
    def by_nation(self) -> pd.DataFrame:
        """The sum of the known totals, and how many are priced, priced in part, and unknown."""
        nations: dict[str | None, list[Weighing]] = {}
        for row in self._rows:
            nations.setdefault(row.subject.nation, []).append(row)
        rows = []
        for nation, own in nations.items():
            known = [row for row in own if row.has_total]
            sums = [sum(getattr(row, key) for row in known) for key in ("total", "low", "high")]
            whole = sum(row.is_complete for row in own)
            counts = whole, len(known) - whole, len(own) - len(known)
            rows.append((nation, *(sums if known else [math.nan] * 3), *counts))
        columns = ["nation", "total", "low", "high", "priced", "in_part", UNKNOWN]
        return pd.DataFrame(rows, columns=columns)

    def to_frame(self) -> pd.DataFrame:
        rows = [
            (
                row.subject.id(row.game),
                row.subject.nation,
                *(getattr(row, key) for key in _FIGURES),
                sentences.verdict(row),
                " ".join(row.notes),
            )
            for row in self._rows
        ]
        table = pd.DataFrame(rows, columns=["id", "nation", *_FIGURES, "verdict", "notes"])
        return table.astype({"payback_round": "Int64"})

    def explain(self) -> Explanation:
        return Explanation(
            {
                "Method": _method(self._rows[0]),
                "Each one": [sentences.summary(row) for row in self._rows],
                "Assumed values": wording.assumed(self._results),
            }
        )

    def _chart(self) -> charts.Spec:
        return next(iter(self._charts().values()))

    def _charts(self) -> dict[str, charts.Spec]:
        views = {"Total": self._totals()}
        if any(row.found.use for row in self._rows):
            views["One use"] = self._uses()
        if len({row.subject.nation for row in self._rows}) > 1:
            views["By nation"] = self._nations()
        is_blank = not any(row.has_total for row in self._rows)
        return dict(sorted(views.items(), key=lambda view: is_blank and view[0] != "One use"))

    def _totals(self) -> charts.Spec:
        rows = sorted(self._rows, key=lambda row: -row.total if row.has_total else math.inf)
        names = [row.title + provided(not row.is_complete, f" ({_doubt(row)})") for row in rows]
        prices = [row.price for row in rows] if any(row.price > 0 for row in rows) else None
        figures = [(row.total, row.low, row.high) for row in rows]
        nations = [row.subject.nation for row in rows]
        return self._bars(f"Worth over {self._span}", names, nations, figures, prices)

    def _uses(self) -> charts.Spec:
        rows = sorted((row for row in self._rows if row.found.use), key=lambda row: -row.army)
        figures = [row.found.use[:3] for row in rows if row.found.use]
        names, nations = [row.title for row in rows], [row.subject.nation for row in rows]
        return self._bars("Worth of one use", names, nations, figures)

    def _nations(self) -> charts.Spec:
        table, game = self.by_nation, self._rows[0].game
        names = [
            label(game, "nations", nation or "") + provided(count, f" ({count} {UNKNOWN})")
            for nation, count in zip(table["nation"], table[UNKNOWN], strict=True)
        ]
        figures = table[["total", "low", "high"]].to_numpy().tolist()
        return self._bars(f"By nation, over {self._span}", names, list(table["nation"]), figures)

    def _bars(
        self,
        title: str,
        names: list[str],
        nations: list[str | None],
        figures: list[tuple[float, float, float]],
        prices: list[float] | None = None,
    ) -> charts.Spec:
        game, (values, lows, highs) = self._rows[0].game, zip(*figures, strict=True)
        inks = [charts.colours(game.nations).get(nation or "", charts.GOOD) for nation in nations]
        return charts.bars(
            names,
            {"Worth": values} | ({"Expected price": tuple(prices)} if prices else {}),
            title=title,
            value_title=wording.money(game),
            horizontal=True,
            ranges={"Worth": (lows, highs)},
            colours=dict(zip(names, inks, strict=True)),
        )

    def _headline(self) -> str:
        if len(self._rows) == 1:
            return sentences.headline(self._rows[0])
        decisive = filter(None, map(sentences.in_whole_games, self._rows))
        return " ".join([self._ranking(), *decisive])

    def _ranking(self) -> str:
        known = sorted((row for row in self._rows if row.has_total), key=lambda row: -row.total)
        count, money = number(len(self._rows)), wording.money(self._rows[0].game)
        if not known:
            return f"Of {count}, every total is {UNKNOWN}."
        best, unknown = known[0], len(self._rows) - len(known)
        total = f"{significant(best.total, 3)} {money} over {self._span}"
        rivals = [row.title for row in known[1:] if row.high > best.low]
        rest = provided(unknown, f" The total of {number(unknown)} more is {UNKNOWN}.")
        if len(known) == 1:
            return f"{provided(unknown, 'Only ')}{best.title} has a total: {total}.{rest}"
        overlap = provided(rivals, f" Its range overlaps that of {listed(rivals, 3)}.")
        floors = [row.title for row in known[1:] if not row.is_complete]
        doubt = provided(floors, f" {listed(floors, 3)} may be worth more than could be priced.")
        among = f"{number(len(known))}{provided(unknown, ' with a total')}"
        return f"Of {among}, {best.title} is worth most: {total}.{overlap}{doubt}{rest}"

    def _warnings(self) -> tuple[Note, ...]:
        noted = [row.title for row in self._rows if row.notes]
        notes = [Note(f"See the notes on {listed(noted)}.")] if noted else []
        return (*notes, *wording.cautions(self._results))

    def _repr_html_(self) -> str:
        tables = [self.to_frame().drop(columns=["payback_round", "uses"]), self.by_nation]
        with pd.option_context("display.max_colwidth", None):
            shown = (
                t.to_html(index=False, float_format=significant, na_rep=UNKNOWN) for t in tables
            )
            lines = "".join(f"<p>{escape(line)}</p>" for line in self._warnings())
            return f"<p><b>{escape(self._headline())}</b></p>{lines}{''.join(shown)}"

    @property
    def _span(self) -> str:
        return plural(self._rows[0].rounds, "round")

    @property
    def _results(self) -> list[Result]:
        return [result for row in self._rows for result in row.results]


def worth_of(weighing: Weighing) -> Worth:
    return Worth(**{key: getattr(weighing, key) for key in _FIGURES}, _weighing=weighing)


def _doubt(weighing: Weighing) -> str:
    return "priced in part" if weighing.has_total else UNKNOWN


def _method(weighing: Weighing) -> list[str]:
    return [*sentences.METHOD, EDGE, *wording.money_note(weighing.game)]
