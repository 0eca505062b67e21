"""The answer to a research question."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any

from toolkit import charts
from toolkit.results import Explanation, Figures, Result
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
from toolkit.technology.odds.summary import Summary, Taken, steps_taken, tidy
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, money, number, plural
from toolkit.text.words import joined

if TYPE_CHECKING:
    import pandas as pd

FEWEST_ROUNDS_LISTED = 20
ROUNDS_ADDRESSED = 10
ALL_BUT_CERTAIN = 0.9999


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

    @classmethod
    def _of(cls, study: Study, best: Summary, other: Summary, ways: int) -> ResearchOdds:
        return cls(best.mean_rounds, dict(best.mean_cost), study, best, other, ways)

    @property
    def by_round(self) -> pd.Series:
        """The chance of having succeeded by the end of each game round, from round 1."""
        import pandas as pd

        rounds = pd.RangeIndex(1, self._listed + 1, name="round")
        return pd.Series(self._chances(self._listed), rounds, name="chance")

    @property
    def spent_by_round(self) -> pd.DataFrame:
        """The expected outlay up to the end of each game round, with a column for each resource."""
        import pandas as pd

        rounds = pd.RangeIndex(1, self._listed + 1, name="round")
        return pd.DataFrame(self._spending(self._listed), rounds)

    @property
    def unlucky_rounds(self) -> float:
        """The rounds that are enough nine times in ten."""
        return 0 if self._run.course.first.done else self._rounds_until(UNLUCKY)

    @property
    def unlucky_cost(self) -> dict[str, float]:
        """The outlay that is enough nine times in ten, by resource."""
        return dict(zip(self._game.resources, self._ninth_decile, strict=True))

    @property
    def steps(self) -> pd.DataFrame:
        """Each tech or level on the way: how it is gained, and its mean round and cost."""
        import pandas as pd

        rows = [(*step, how, when, *cost.values()) for step, how, when, cost in self._taken]
        costs = [f"cost.{resource}" for resource in self._game.resources]
        return pd.DataFrame(rows, columns=["tech", "level", "how", "round", *costs])

    def to_frame(self) -> pd.DataFrame:
        """By round: the chance of having succeeded, and the expected outlay so far."""
        spent = self.spent_by_round[self._paid_in].add_prefix("spent.")
        return self.by_round.to_frame().join(spent).reset_index()

    def explain(self) -> Explanation:
        game, study, first = self._game, self._study, self._run.course.outlook.first
        goals = self._run.course.way.goals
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
                "Answer": [self._headline(), *self._other_way()],
                "The way taken": map(self._step_in_words, _without_lower_grants(self._taken)),
                "How research works": describe_research(game, methods or None),
                "Rules that bear on it": (describe_active(game, active) for active in applied),
                "Method": self._method(),
                "Assumed values": assumptions.assumptions(game, read),
                "Warnings": self._warnings(),
            }
        )

    @property
    def _run(self) -> Run:
        return self._best.run

    @property
    def _game(self) -> Game:
        return self._run.course.outlook.first.game

    @cached_property
    def _taken(self) -> list[Taken]:
        return steps_taken(self._run)

    @cached_property
    def _ninth_decile(self) -> list[float]:
        return Run(self._run.course, self._study.budget, itemised=True).unlucky_cost()

    @property
    def _subject(self) -> str:
        game, study = self._game, self._study
        techs = terms.level_names(game, self._run.course.way.goals)
        return f"{techs} for {label(game, 'nations', study.nation)}" if study.nation else techs

    @property
    def _paid_in(self) -> list[str]:
        paid = [resource for resource, amount in self.mean_cost.items() if amount]
        return paid or list(self._game.research.cost or self.mean_cost)[:1]

    @property
    def _is_certain(self) -> bool:
        return max(self._run.succeeded) > 1 - 1e-12

    @property
    def _listed(self) -> int:
        return self._study.rounds or max(FEWEST_ROUNDS_LISTED, self._last_round(ALL_BUT_CERTAIN))

    @property
    def _plotted(self) -> int:
        return self._study.rounds or max(ROUNDS_ADDRESSED, self._last_round(0.95) + 1)

    def _last_round(self, share: float) -> int:
        """The game round by which this share of all who ever succeed have done so."""
        rounds = self._rounds_until(share * sum(self._run.succeeded))
        return self._study.game_round - 1 + int(min(rounds, len(self._run.succeeded)))

    def _rounds_until(self, chance: float) -> float:
        so_far = enumerate(accumulate(self._run.succeeded), 1)
        return next((rounds for rounds, total in so_far if total >= chance - 1e-12), math.inf)

    def _totals(self, each_round: list[float], rounds: int) -> list[float]:
        waited = [0.0] * (self._study.game_round - 1)
        return list(map(tidy, accumulate([*waited, *each_round, *[0.0] * rounds][:rounds])))

    def _chances(self, rounds: int) -> list[float]:
        return [min(1.0, chance) for chance in self._totals(self._run.succeeded, rounds)]

    def _spending(self, rounds: int) -> dict[str, list[float]]:
        return {
            resource: self._totals([spent[index] for spent in self._run.spent], rounds)
            for index, resource in enumerate(self._game.resources)
        }

    def _headline(self) -> str:
        if self._run.course.first.done:
            return f"{self._subject}: already held."
        cost = money(self.mean_cost)
        if self._is_certain:
            return f"{self._subject}: in round {self._last_round(1)}, for {cost}."
        if self._run.never:
            ever = 1 - self._run.never
            return f"{self._subject}: a {ever:.1%} chance in all, for {cost} on average."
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
        average = "" if self._is_certain else ", on average"
        return f"{name}: {how} in round {number(round(taken.game_round, 2))}{price}{average}."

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

    def _warnings(self) -> tuple[str, ...]:
        techs = [*self._study.tech, *(taken.step[0] for taken in self._taken)]
        found = assumptions.caveats(
            self._game, "research", nations=[self._study.nation], techs=techs
        )
        if idle := terms.idle_settings(self._game):
            listed = joined([*idle[:5], f"{len(idle) - 5} more" if idle[5:] else ""])
            unused = f"Not applied, as research goes by another method: {listed}."
            found = (Note(unused, "omission"), *found)
        return (f"It may never come. {self._run.obstacle}", *found) if self._run.never else found

    def _figures(self) -> Figures:
        figures: Figures = {}
        for name, rounds, cost in (
            ("mean", self.mean_rounds, self.mean_cost),
            ("unlucky", self.unlucky_rounds, self.unlucky_cost),
        ):
            figures[f"{name}_rounds",] = Measure(rounds, Scale.ROUNDS)
            for resource, amount in cost.items():
                figures[f"{name}_cost", resource] = Measure(amount, Scale.MONEY)
        chances = self._chances(max(self._study.rounds or 0, ROUNDS_ADDRESSED))
        for game_round, chance in enumerate(chances, 1):
            figures["by_round", str(game_round)] = Measure(chance, Scale.CHANCE)
        return figures

    def _chart(self) -> dict[str, Any]:
        spec = charts.lines(
            range(1, self._plotted + 1),
            {"Chance": self._chances(self._plotted)},
            title=f"Chance of having {self._subject}",
            x_title="Round",
            y_title="Chance by the end of the round",
            percent=True,
            steps=self._is_certain,
        )
        spec["layout"]["yaxis"]["range"] = [0, 1.04]
        return spec

    def _charts(self) -> dict[str, dict[str, Any]]:
        spending = self._spending(self._plotted)
        spent = charts.lines(
            range(1, self._plotted + 1),
            {resource: spending[resource] for resource in self._paid_in},
            title=f"Spent on {self._subject}",
            x_title="Round",
            y_title=f"Expected {joined(self._paid_in)} so far",
            steps=self._is_certain,
        )
        return {"Chance by round": self._chart(), "Money spent": spent}


def _without_lower_grants(steps: list[Taken]) -> list[Taken]:
    """Of several levels granted at once, only the highest is worth a line."""
    granted = {(taken.step, taken.game_round) for taken in steps if taken.how == "granted"}
    return [
        taken
        for taken in steps
        if taken.how != "granted"
        or ((taken.step[0], taken.step[1] + 1), taken.game_round) not in granted
    ]
