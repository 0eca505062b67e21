"""The answer to a research question."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from toolkit import charts
from toolkit.results import Explanation, Figures, Result, frame_of
from toolkit.rules import assumptions
from toolkit.rules.describe.entries import describe_active
from toolkit.rules.describe.labels import label
from toolkit.rules.describe.research import describe_research
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.game import Game
from toolkit.rules.model.research import Study
from toolkit.technology import terms
from toolkit.technology.odds.solver import UNLUCKY, Run
from toolkit.technology.odds.strategies import bears_on, needed, possible_effects
from toolkit.technology.odds.summary import Summary, Taken, steps_taken
from toolkit.technology.odds.timeline import ROUNDS_ADDRESSED, Timeline
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, money, number, percent, plural
from toolkit.text.words import joined

if TYPE_CHECKING:
    import pandas as pd


ANSWER, SYSTEM, METHOD = "Answer", "How research works", "Method"
"""The sections of the explanation that a comparison repeats."""


@dataclass(frozen=True, repr=False, eq=False)
class ResearchOdds(Result):
    """How long a tech takes and what it costs."""

    mean_rounds: float
    """The rounds that it takes on average, the first and the last included."""
    mean_cost: dict[str, float]
    """The expected outlay, by resource."""
    _study: Study
    _best: Summary
    _other: Summary
    """The best way by the other aim."""
    _ways: int

    @property
    def by_round(self) -> pd.Series:
        """The chance of having succeeded by the end of each game round, from round 1."""
        import pandas as pd

        rounds = pd.RangeIndex(1, self._timeline.listed + 1, name="round")
        return pd.Series(self._timeline.chances(self._timeline.listed), rounds, name="chance")

    @property
    def spent_by_round(self) -> pd.DataFrame:
        """The expected outlay up to the end of each game round, with a column for each resource."""
        import pandas as pd

        rounds = pd.RangeIndex(1, self._timeline.listed + 1, name="round")
        return pd.DataFrame(self._timeline.spending(self._timeline.listed), rounds)

    @property
    def unlucky_rounds(self) -> float:
        """The rounds that are enough nine times in ten."""
        return 0 if self._run.graph.first.done else self._timeline.rounds_until(UNLUCKY)

    @property
    def unlucky_cost(self) -> dict[str, float]:
        """The outlay that is enough nine times in ten, by resource."""
        return dict(zip(self._game.resources, self._ninth_decile, strict=True))

    @property
    def steps(self) -> pd.DataFrame:
        """Each tech or level on the way: how it is gained, and its mean round and cost."""
        rows = [(*step, how, when, *cost.values()) for step, how, when, cost in self._taken]
        costs = [f"cost.{resource}" for resource in self._game.resources]
        return frame_of(rows, "tech", "level", "how", "round", *costs)

    def to_frame(self) -> pd.DataFrame:
        """By round: the chance of having succeeded, and the expected outlay so far."""
        spent = self.spent_by_round[self._timeline.paid_in].add_prefix("spent.")
        return self.by_round.to_frame().join(spent).reset_index()

    def explain(self) -> Explanation:
        game, study, first = self._game, self._study, self._run.graph.horizon.first
        goals = self._run.graph.way.goals
        steps = [*needed(game, goals, first.held), *(taken.step for taken in self._taken)]
        techs = list(dict.fromkeys(tech for tech, _ in steps))
        applied = [
            active
            for active in possible_effects(first)
            if bears_on(game, active.effect, steps)
            and (active.path[0] != "techs" or active.path[1] in (*techs, *first.held))
        ]
        read = [("research",), *(active.path for active in applied)]
        read += [("techs", tech, term) for tech in techs for term in terms.TERMS]
        for node in (*(a.effect for a in applied), *(game.techs[t].cost for t in techs)):
            read += reads(node).paths
        if study.nation:
            read += [("nations", study.nation, key, t) for key in ("levels", "caps") for t in techs]
        methods = list(dict.fromkeys(terms.method(game, tech) for tech in techs))
        return Explanation(
            {
                ANSWER: [self._headline(), *self._other_way()],
                "The way taken": map(self._step_in_words, _without_lower_grants(self._taken)),
                SYSTEM: describe_research(game, methods or None),
                "Rules that bear on it": (describe_active(game, active) for active in applied),
                METHOD: self._method(),
                "Assumed values": assumptions.assumptions(game, read),
                "Warnings": self._warnings(),
            }
        )

    @property
    def _run(self) -> Run:
        return self._best.run

    @property
    def _game(self) -> Game:
        return self._run.graph.horizon.first.game

    @cached_property
    def _taken(self) -> list[Taken]:
        return steps_taken(self._run)

    @cached_property
    def _ninth_decile(self) -> list[float]:
        return Run(self._run.graph, self._study.budget, itemised=True).unlucky_cost()

    @property
    def _subject(self) -> str:
        game, study = self._game, self._study
        techs = terms.level_names(game, self._run.graph.way.goals)
        return f"{techs} for {label(game, 'nations', study.nation)}" if study.nation else techs

    @cached_property
    def _timeline(self) -> Timeline:
        return Timeline(self._study, self._best)

    def _headline(self) -> str:
        if self._run.graph.first.done:
            return f"{self._subject}: already held."
        cost = money(self.mean_cost)
        if self._timeline.is_certain:
            return f"{self._subject}: in round {self._timeline.last_round(1)}, for {cost}."
        if self._run.never:
            ever = 1 - self._run.never
            return f"{self._subject}: a {percent(ever)} chance in all, for {cost} on average."
        return (
            f"{self._subject}: {plural(self.mean_rounds, 'round')} and {cost} on average; "
            f"nine times in ten within {plural(self.unlucky_rounds, 'round')} "
            f"and {money(self.unlucky_cost)}."
        )

    def _other_way(self) -> list[str]:
        other = self._other
        if other.by_price() == self._best.by_price():
            return ["No other way is faster or cheaper."] if self._ways > 1 else []
        aim = "cheapest" if self._study.aim == "fastest" else "fastest"
        terms_of_it = f"{plural(other.mean_rounds, 'round')} and {money(other.mean_cost)}"
        return [f"This is the {self._study.aim} way. The {aim} takes {terms_of_it}."]

    def _step_in_words(self, taken: Taken) -> str:
        name = terms.level_name(self._game, *taken.step)
        price = f" for {money(taken.cost)}" if any(taken.cost.values()) else ""
        how = "won with dice" if taken.how == "rolled" else taken.how
        average = "" if self._timeline.is_certain else ", on average"
        return f"{name}: {how} in round {number(taken.game_round)}{price}{average}."

    def _method(self) -> list[str]:
        study = self._study
        lines = ["Exact: every course that the research can take is followed to its end."]
        if any(taken.how == "rolled" for taken in self._taken):
            dice = plural(study.dice, "die", "dice")
            lines.append(f"{dice} rolled each round; kept and free dice count towards that.")
        elif study.dice != 1:
            lines.append("Nothing is rolled for on this way, so `dice` plays no part.")
        if study.budget:
            lines.append(f"{money(study.budget)} set aside each round; what is left is saved.")
        else:
            lines.append("Money is always at hand. Give a `budget` to limit it.")
        if self._ways > 1:
            lines.append(
                f"This is the best of {self._ways} ways, which differ in the helpful techs that "
                "they take, in what they wait for and in their order."
            )
        lines.append("Other nations research nothing meanwhile.")
        return lines

    def _warnings(self) -> tuple[Note, ...]:
        techs = [*self._study.tech, *(taken.step[0] for taken in self._taken)]
        found = assumptions.caveats(
            self._game, "research", nations=[self._study.nation], techs=techs
        )
        if idle := terms.idle_settings(self._game):
            listed = joined([*idle[:5], f"{len(idle) - 5} more" if idle[5:] else ""])
            unused = f"Not applied, as research goes by another method: {listed}."
            found = (Note(unused, "omission"), *found)
        return (
            (Note(f"It may never come. {self._run.obstacle}"), *found) if self._run.never else found
        )

    def _figures(self) -> Figures:
        figures: Figures = {}
        for name, rounds, cost in (
            ("mean", self.mean_rounds, self.mean_cost),
            ("unlucky", self.unlucky_rounds, self.unlucky_cost),
        ):
            figures[f"{name}_rounds",] = Measure(rounds, Scale.ROUNDS)
            for resource, amount in cost.items():
                figures[f"{name}_cost", resource] = Measure(amount, Scale.MONEY)
        chances = self._timeline.chances(max(self._study.rounds or 0, ROUNDS_ADDRESSED))
        for game_round, chance in enumerate(chances, 1):
            figures["by_round", str(game_round)] = Measure(chance, Scale.CHANCE)
        return figures

    def _chart(self) -> dict[str, Any]:
        spec = charts.lines(
            range(1, self._timeline.plotted + 1),
            {"Chance": self._timeline.chances(self._timeline.plotted)},
            title=f"Chance of having {self._subject}",
            x_title="Round",
            y_title="Chance by the end of the round",
            percent=True,
            steps=self._timeline.is_certain,
        )
        spec["layout"]["yaxis"]["range"] = [0, 1.04]
        return spec

    def _charts(self) -> dict[str, dict[str, Any]]:
        spending = self._timeline.spending(self._timeline.plotted)
        spent = charts.lines(
            range(1, self._timeline.plotted + 1),
            {resource: spending[resource] for resource in self._timeline.paid_in},
            title=f"Spent on {self._subject}",
            x_title="Round",
            y_title=f"Expected {joined(self._timeline.paid_in)} so far",
            steps=self._timeline.is_certain,
        )
        return {"Chance by round": self._chart(), "Money spent": spent}


def timeline_of(odds: ResearchOdds) -> Timeline:
    return odds._timeline  # noqa: SLF001 - this is the way in, for `side_by_side`


def _without_lower_grants(steps: list[Taken]) -> list[Taken]:
    """Of several levels granted at once, only the highest is worth a line."""
    granted = {(taken.step, taken.game_round) for taken in steps if taken.how == "granted"}
    return [
        taken
        for taken in steps
        if taken.how != "granted"
        or ((taken.step[0], taken.step[1] + 1), taken.game_round) not in granted
    ]
