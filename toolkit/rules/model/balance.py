"""The designer's intentions, and saved questions of balance."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from toolkit.rules.model.fields import (
    Count,
    Holding,
    Limits,
    Many,
    NationId,
    Node,
    Number,
    Positive,
    Quantity,
    Ref,
    Text,
    UnitId,
)


class Opening(Node):
    """Saved battles that must all succeed."""

    name: Text = ""
    """What pages call it."""
    battles: Many[Annotated[str, Ref("battle")]]
    """The battles."""
    success: Literal["attacker_wins", "attacker_takes"] = "attacker_wins"
    """Whether destroying the defender is enough, or land must also be taken."""


Team = Annotated[str, Ref("team")]
Skill = Literal["standard", "quick"]
Players = Annotated[
    Annotated[Skill, Tag("<all>")] | Annotated[dict[Team, Skill], Tag("<by team>")],
    Discriminator(lambda value: "<by team>" if isinstance(value, dict) else "<all>"),
]


class Playout(Node):
    """Saved games between computer players, on the map."""

    name: Text = ""
    """What pages call it."""
    games: Positive = 100
    """How many are played."""
    rounds: Annotated[int, Limits(1, 100, whole=True)] = 10
    """After so many, a game that nobody has won is judged."""
    seed: Count = 0
    """The same seed gives the same games."""
    players: Players = "standard"
    """How well they play: all alike, or by team. A team that is left out is standard."""
    bid: dict[Team, Quantity] = Field(default_factory=dict)
    """What each team spends on units before the first turn."""


class WorthTerms(Node):
    """A saved question: what is a tech or advantage worth?"""

    name: Text = ""
    """What pages call it."""
    tech: Holding
    """The tech or advantage."""
    nation: NationId | None = None
    """Who has it. If left out, a nation that holds it or may research it."""
    rounds: Annotated[int, Limits(1, 100, whole=True)] = 10
    """How long it is held."""
    uses: Quantity | None = None
    """How many battles or raids it is used in, over all the rounds."""
    dice: Annotated[int, Limits(1, 100, whole=True)] = 1
    """Where research is rolled for: the dice a round."""
    games: Annotated[int, Limits(0, 100_000, whole=True)] = 20
    """On a map: the games played as evidence. With 0, the saved questions are the evidence."""


class FairCostTerms(Node):
    """A saved question: what should a unit cost?"""

    name: Text = ""
    """What pages call it."""
    unit: UnitId
    """The unit."""
    nation: NationId | None = None
    """Use this nation's prices and advantages."""
    against: Many[UnitId] = ()
    """The opponents. The cheapest unit and those nearest in price, if left out."""
    budgets: Many[Quantity] = ()
    """What each side spends, such as 24, 60, 120."""


class Check(Node):
    """A result that must stay in a range, or near its value in the baseline."""

    value: Annotated[str, Ref("result")]
    """The address of the result. `*` stands for any key."""
    between: tuple[Number, Number] | None = None
    """The lowest and the highest value allowed. A chance runs from 0 to 1."""
    within: Quantity | None = None
    """How far it may drift from the stored baseline."""

    @model_validator(mode="after")
    def _allows_something(self) -> Self:
        if self.between is None and self.within is None:
            raise ValueError("A check needs `between: [lowest, highest]`, `within`, or both.")
        if self.between and self.between[0] > self.between[1]:
            raise ValueError("No value lies in this range. Put the lower end of `between` first.")
        return self
