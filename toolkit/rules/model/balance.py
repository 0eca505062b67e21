"""The designer's intentions, and groups of battles."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from toolkit.rules.model.fields import (
    Count,
    Limits,
    Many,
    Node,
    Number,
    Positive,
    Quantity,
    Ref,
    Text,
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
    players: Skill | dict[Team, Skill] = "standard"
    """How well they play: all alike, or by team. A team that is left out is standard."""
    bid: dict[Team, Quantity] = Field(default_factory=dict)
    """What each team spends on units before the first turn."""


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
