"""The balance questions. Each declares its settings as a node, from which its form is made."""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar, Literal

import numpy as np

from toolkit import economy, technology
from toolkit.balance.explore.sensitivity import sensitivity
from toolkit.balance.explore.solve import solve
from toolkit.balance.explore.sweep import sweep
from toolkit.balance.findings.findings import findings
from toolkit.balance.units.best_army import best_army
from toolkit.balance.units.fair_cost import fair_cost_on
from toolkit.balance.units.matchups import matchups
from toolkit.balance.worth.worth import everything, worth, worth_on
from toolkit.results import Result
from toolkit.rules import RulesError, Ruleset, bundled_ids, load
from toolkit.rules.internal import game_of
from toolkit.rules.model.balance import FairCostTerms, WorthTerms
from toolkit.rules.model.fields import (
    Count,
    Flag,
    Holding,
    Limits,
    Many,
    NationId,
    Node,
    Number,
    Quantity,
    Ref,
    ResourceId,
    Round,
    TagId,
    UnitId,
    Units,
)

RuleNumber = Annotated[str, Ref("address")]
Figure = Annotated[str, Ref("result")]
Steps = Annotated[int, Limits(2, 200, whole=True)]
Bundled: Any = Literal[tuple(bundled_ids())]


class BalanceQuestion(Node):
    """The docstring of a question is what the menu calls it."""

    group: ClassVar[str]
    always: ClassVar[tuple[str, ...]] = ()
    """The settings that are shown although they are optional."""

    @abstractmethod
    def answer(self, rules: Ruleset) -> Result: ...


class FairCostQuestion(FairCostTerms, BalanceQuestion):
    """What is a fair cost for this unit?"""

    group = "Units"

    def answer(self, rules: Ruleset) -> Result:
        return fair_cost_on(rules, self)


class MatchupsQuestion(BalanceQuestion):
    """Which unit beats which, at equal money?"""

    group, always = "Units", ("units", "budget")
    units: Many[UnitId] = ()
    """All that fight, if left out."""
    budget: Quantity | None = None
    """What each side spends."""
    nation: NationId | None = None
    """Use this nation's prices and advantages."""

    def answer(self, rules: Ruleset) -> Result:
        return matchups(rules, self.units or None, budget=self.budget, nation=self.nation)


class _ArmyQuestion(BalanceQuestion):
    against: Units
    """The enemy's force."""
    side: Literal["attacker", "defender"] = "attacker"
    """The side that the army takes."""
    nation: NationId | None = None
    """Who buys it."""
    units: Many[UnitId] = ()
    """The units to choose from. All for sale, if left out."""
    tags: Many[TagId] = ()
    """What is special about the battle."""

    def answer(self, rules: Ruleset) -> Result:
        settings: dict[str, Any] = self.model_dump() | {"units": self.units or None}
        return best_army(rules, **settings)


class BestArmyQuestion(_ArmyQuestion):
    """What is the best army for a budget?"""

    group, always = "Units", ("side",)
    budget: Quantity
    """The most that it may cost."""


class CheapestArmyQuestion(_ArmyQuestion):
    """What is the cheapest army that is likely enough to win?"""

    group, always = "Units", ("side",)
    chance: Annotated[float, Limits(0, 1)]
    """The chance that it must reach, such as 0.9 or 90%."""


class WorthQuestion(WorthTerms, BalanceQuestion):
    """What is this tech or advantage worth?"""

    group, always = "Techs and advantages", ("nation", "uses")

    def answer(self, rules: Ruleset) -> Result:
        return worth_on(rules, self)


class AllWorthQuestion(BalanceQuestion):
    """How do all the techs and advantages compare?"""

    group, always = "Techs and advantages", ("nation", "only")
    nation: NationId | None = None
    """Who has them."""
    only: Literal["techs", "advantages"] | None = None
    """Both, if left out."""
    rounds: Round = 10
    """How long they are held."""
    uses: Quantity | None = None
    """How many battles or raids each is used in, over all the rounds."""
    games: Count = 20
    """On a map: the games played as evidence. With 0, the saved questions are the evidence."""

    def answer(self, rules: Ruleset) -> Result:
        game = game_of(rules)
        names = [
            about.name
            for about in everything(game, self.nation)
            if self.only and about.name in getattr(game, self.only)
        ]
        if self.only and not names:
            raise RulesError(f"There are no {self.only} to weigh.")
        return worth(rules, names or None, **self.model_dump(exclude={"only"}))


class ResearchSystemsQuestion(BalanceQuestion):
    """How does this research system compare with others?"""

    group, always = "Techs and advantages", ("dice", "others")
    tech: Holding
    dice: Count = 1
    """The number rolled each round."""
    others: Many[Bundled] = ()
    """Rulesets to set beside these: with the same tech if they have it, else with their first."""
    nation: NationId | None = None
    """Who researches."""

    def answer(self, rules: Ruleset) -> Result:
        mine = technology.research(rules, self.tech, nation=self.nation, dice=self.dice)
        studies = {"These rules": mine}
        for other in map(load, self.others):
            game = game_of(other)
            if not game.techs:
                raise RulesError(f"{other.name} has no techs. Remove it from the others.")
            tech = self.tech if self.tech in game.techs else next(iter(game.techs))
            nation = self.nation if self.nation in game.nations else None
            studies[other.name] = technology.research(other, tech, nation=nation, dice=self.dice)
        return technology.side_by_side(studies)


class BestPlanQuestion(BalanceQuestion):
    """In what order should a nation research and upgrade?"""

    group, always = "Economy", ("nation", "goal", "rounds")
    nation: NationId | None = None
    """All of them, if left out."""
    goal: Literal["strength", "income", "total_income", "army_value"] = "strength"
    """What to make largest by the last round."""
    rounds: Round = 6
    """How many rounds to plan."""
    tech: Holding | None = None
    """Get this as early as possible, in place of the goal."""
    resource: ResourceId | None = None
    """The income that counts."""
    plan: Annotated[str, Ref("plan")] | None = None
    """A saved plan that gives the course of the war."""

    def answer(self, rules: Ruleset) -> Result:
        settings = self.model_dump(include={"rounds", "resource", "plan"})
        return economy.best_plan(rules, self.nation, self.tech or self.goal, **settings)


class SolveQuestion(BalanceQuestion):
    """What number brings a result to my target?"""

    group = "Any number"
    change: RuleNumber
    result: Figure
    target: Number
    """A chance may be written 0.5 or 50%."""
    between: tuple[Number, Number] | None = None
    """The range to search."""
    whole: Flag = False
    """Whether only whole numbers count."""

    def answer(self, rules: Ruleset) -> Result:
        settings = self.model_dump(include={"between", "whole"})
        return solve(rules, self.change, self.result, self.target, **settings)


class SweptNumber(Node):
    change: RuleNumber
    between: tuple[Number, Number] | None = None
    """The lowest and the highest value. Around the present one, if left out."""
    steps: Steps | None = None
    """How many values. Every whole number, if left out."""

    def values(self, rules: Ruleset) -> list[float]:
        now = rules.get(self.change)
        if type(now) not in (int, float):
            raise RulesError("There is no number here. Choose another.", (self.change,))
        low, high = sorted(self.between or (max(min(now, 0), now - 3), now + 3))
        steps = self.steps or min(int(high - low) + 1, 200)
        spread = np.linspace(low, high, steps if self.steps or high - low >= 2 else 2)
        is_whole = not self.steps and float(low).is_integer() and float(high).is_integer()
        return list(dict.fromkeys(np.round(spread, 0 if is_whole else 9).tolist()))


class SweepQuestion(SweptNumber, BalanceQuestion):
    """How does a result move as a number changes?"""

    group, always = "Any number", ("between",)
    result: Figure
    and_also: SweptNumber | None = None
    """A second number, for a heat map."""

    def answer(self, rules: Ruleset) -> Result:
        if self.and_also and self.and_also.change == self.change:
            raise RulesError("This number is swept already. Choose another.", ("and_also",))
        values = {one.change: one.values(rules) for one in (self, self.and_also) if one}
        return sweep(rules, values, self.result)


class SensitivityQuestion(BalanceQuestion):
    """Which numbers does a result depend on most?"""

    group = "Any number"
    result: Figure

    def answer(self, rules: Ruleset) -> Result:
        return sensitivity(rules, self.result)


class FindingsQuestion(BalanceQuestion):
    """What looks wrong in these rules?"""

    group = "The whole game"

    def answer(self, rules: Ruleset) -> Result:
        return findings(rules)


QUESTIONS: dict[str, type[BalanceQuestion]] = {
    "fair_cost": FairCostQuestion,
    "matchups": MatchupsQuestion,
    "best_army": BestArmyQuestion,
    "cheapest_army": CheapestArmyQuestion,
    "worth": WorthQuestion,
    "all_worth": AllWorthQuestion,
    "systems": ResearchSystemsQuestion,
    "best_plan": BestPlanQuestion,
    "solve": SolveQuestion,
    "sweep": SweepQuestion,
    "sensitivity": SensitivityQuestion,
    "findings": FindingsQuestion,
}
