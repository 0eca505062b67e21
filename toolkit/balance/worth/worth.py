"""The worth of any techs and advantages, singly or in a table."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import overload

import pandas as pd

from toolkit import charts
from toolkit.balance import arguments, wording
from toolkit.balance.worth.weighing import Worth, method, weigh
from toolkit.balance.worth.with_and_without import Subject, subject
from toolkit.progress import task
from toolkit.results import Explanation, Result, headline_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.rules.references import Names
from toolkit.rules.ruleset import expect_rules
from toolkit.rules.state.start import held
from toolkit.rules.tech_levels import Levels
from toolkit.text.numbers import plural, significant
from toolkit.text.words import listed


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
                "Method": method(self._rows[0]),
                "Each one": [" ".join([headline_of(row), *row._notes]) for row in self._rows],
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
            title=f"Worth over {plural(rounds, 'round')}",
            value_title=wording.money(game),
            horizontal=True,
            colours={row._title: inks.get(row._subject.nation or "", charts.GOOD) for row in rows},
        )

    def _headline(self) -> str:
        best = max(self._rows, key=lambda row: row.total)
        return (
            f"Of {len(self._rows)}, {best._title} is worth most: {significant(best.total, 3)} "
            f"{wording.money(best._game)} over {plural(len(best._expected), 'round')}."
        )

    def _warnings(self) -> tuple[str, ...]:
        noted = [row._subject.id(row._game) for row in self._rows if row._notes]
        notes = [f"See the notes on {listed(noted)}."] if noted else []
        return (*notes, *wording.cautions(r for row in self._rows for r in row._results))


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
    game = game_of(expect_rules(rules))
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
    holdings: dict[str | None, Levels] = {who: held(game, who) for who in game.nations}
    advantages = [
        subject(game, name, who)
        for name, advantage in game.advantages.items()
        for who in [who for who in holdings if name in holdings[who]] or [nation]
        if advantage.enabled and nation in (None, who)
    ]
    return [*techs, *advantages]
