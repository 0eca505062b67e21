"""A tech at a fixed price has no odds. What can be said is who can pay for it, and when."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from toolkit import charts
from toolkit.economy.schedule import schedule
from toolkit.economy.state.chances import TINY, expected
from toolkit.economy.state.treasury import Snapshot
from toolkit.economy.turn.sequence import play
from toolkit.results import Explanation, Result, charts_of, headline_of, warnings_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.entries import describe_effect
from toolkit.rules.describe.labels import distinct, label
from toolkit.rules.internal import game_of
from toolkit.rules.merge import as_list
from toolkit.rules.model.game import Game
from toolkit.rules.tech_levels import split_level
from toolkit.technology import research
from toolkit.technology.odds.result import ANSWER, ResearchOdds, timeline_of
from toolkit.text.notes import Note
from toolkit.text.numbers import money, percent
from toolkit.text.words import joined
from toolkit.widgets.wording import named

if TYPE_CHECKING:
    import pandas as pd

_ROUNDS = 10
_MOST_EFFECTS = 2


class Buyer(NamedTuple):
    price: dict[str, float]
    share: float | None
    """Of a round's income, in the resource that is scarcest. None if it earns none of that."""
    game_round: int | None

    @property
    def when(self) -> str:
        return (
            f"in round {self.game_round}" if self.game_round else f"after round {_ROUNDS}, if ever"
        )


def research_or_price(rules: Ruleset, arguments: Mapping[str, Any]) -> Result:
    """The odds of research, or where nothing is rolled, when each nation can afford it."""
    game, odds = game_of(rules), research(rules, **arguments)
    if not game.nations or not timeline_of(odds).is_certain or not any(odds.mean_cost.values()):
        return odds
    history = play(rules, schedule(game, None, _ROUNDS)).history
    buyers, others = {}, []
    for nation in game.nations:
        try:
            own = research(rules, **{**arguments, "nation": nation})
        except RulesError as error:
            others.append(f"{label(game, 'nations', nation)}: {error.problem}")
            continue
        if own.mean_rounds and timeline_of(own).is_certain:
            buyers[nation] = _buyer(own, history[nation])
        else:
            others.append(headline_of(own))
    return Affording(game, as_list(arguments["tech"]), odds, buyers, others) if buyers else odds


def _buyer(odds: ResearchOdds, books: list[Snapshot]) -> Buyer:
    price = {resource: amount for resource, amount in odds.mean_cost.items() if amount}
    earned = {resource: expected(books[1].earned[resource]) for resource in price}
    shares = [price[key] / earned[key] for key in price if earned[key] > 0]
    share = max(shares, default=0) if len(shares) == len(price) else None
    return Buyer(price, share, _round_paid(odds, books))


def _round_paid(odds: ResearchOdds, books: list[Snapshot]) -> int | None:
    """Each round's steps on the fastest way wait until the savings cover all steps so far."""
    last = timeline_of(odds).last_round(1)
    outlay, paid_in = timeline_of(odds).spending(last), 0
    before = dict.fromkeys(outlay, 0.0)
    for step in range(1, last + 1):
        due = {resource: totals[step - 1] for resource, totals in outlay.items()}
        if due == before and step < last:
            continue
        before, paid_in = due, max(step, paid_in + 1)
        while paid_in <= _ROUNDS and not _covers(books[paid_in - 1], due):
            paid_in += 1
    return paid_in if paid_in <= _ROUNDS else None


def _covers(books: Snapshot, due: dict[str, float]) -> bool:
    return all(expected(books.treasury[key]) >= owed - TINY for key, owed in due.items() if owed)


@dataclass(frozen=True, repr=False, eq=False)
class Affording(Result):
    _game: Game
    _techs: list[str]
    _odds: ResearchOdds
    _buyers: dict[str, Buyer]
    _others: list[str]

    def to_frame(self) -> pd.DataFrame:
        import pandas as pd

        rows = [
            (nation, money(buyer.price), self._share(buyer), buyer.when)
            for nation, buyer in self._buyers.items()
        ]
        return pd.DataFrame(rows, columns=["nation", "price", "share_of_income", "affordable"])

    def explain(self) -> Explanation:
        method = [
            "Each nation saves its starting money and all its income, and conquers nothing.",
            "It takes the steps of the fastest way in order. What they would earn is not counted.",
        ]
        ours = {
            "What it changes": self._changes(),
            "When it can be afforded": [self._whens(), *method],
            "Nations that do not buy it": self._others,
        }
        theirs = self._odds.explain().sections
        return Explanation({**ours, "With money at hand": theirs[ANSWER], **theirs, ANSWER: []})

    def _share(self, buyer: Buyer) -> str:
        return "no income" if buyer.share is None else percent(buyer.share, 0)

    def _changes(self) -> list[str]:
        techs = dict.fromkeys(split_level(self._game, name)[0] for name in self._techs)
        effects = (effect for tech in techs for effect in self._game.techs[tech].effects.values())
        return [describe_effect(self._game, effect) for effect in effects if effect.enabled]

    def _whens(self) -> str:
        names: dict[str, list[str]] = {}
        soonest = sorted(self._buyers.items(), key=lambda pair: pair[1].game_round or _ROUNDS + 1)
        for key, buyer in soonest:
            names.setdefault(buyer.when, []).append(label(self._game, "nations", key))
        if len(names) == 1 and not self._others and len(self._buyers) > 1:
            return f"Every nation can afford it {next(iter(names))}."
        (first, early), *later = names.items()
        rest = "".join(f"; {joined(nations)} {when}" for when, nations in later)
        return f"{joined(early)} can afford it {first}{rest}."

    def _headline(self) -> str:
        subject = joined([named(self._game, "holding", name) for name in self._techs])
        prices = {money(buyer.price) for buyer in self._buyers.values()}
        price = prices.pop() if len(prices) == 1 else "a price that differs by nation"
        changes = self._changes()
        more = ["The explanation has the rest."] if changes[_MOST_EFFECTS:] else []
        return " ".join(
            [f"{subject}, for {price}.", self._whens(), *changes[:_MOST_EFFECTS], *more]
        )

    def _warnings(self) -> tuple[Note, ...]:
        return warnings_of(self._odds)

    def _chart(self) -> dict[str, Any]:
        buyers = self._buyers
        names = distinct((label(self._game, "nations", key) for key in buyers), buyers)
        colours = charts.colours(self._game.nations)
        spec = charts.bars(
            names,
            {"Price": [buyer.share or 0 for buyer in buyers.values()]},
            title="When each nation can afford it",
            value_title="The price, as a share of one round's income",
            percent=True,
            horizontal=True,
            colours={name: colours[key] for name, key in zip(names, buyers, strict=True)},
        )
        spec["data"][0]["text"] = [f"{self._share(one)}: {one.when}" for one in buyers.values()]
        widest = max(buyer.share or 0 for buyer in buyers.values())
        spec["layout"]["xaxis"]["autorangeoptions"] = {"include": [0, 1.6 * widest or 1]}
        return spec

    def _charts(self) -> dict[str, dict[str, Any]]:
        return {
            "Who can afford it": self._chart(),
            "Money spent": charts_of(self._odds)["Money spent"],
        }
