"""The research system and the saved studies of it."""

from typing import Annotated, Literal

from pydantic import Field

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.fields import (
    Cost,
    Count,
    CounterId,
    DieSides,
    Flag,
    Holding,
    Limits,
    Many,
    NationId,
    Node,
    Number,
    Positive,
    ResourceId,
    Round,
    Text,
    Units,
)

Method = Literal["price", "dice", "points"]
Timing = Literal["at_once", "end_of_turn", "next_round"]
Face = Annotated[int, Limits(1, 1000, whole=True)]
Points = Annotated[int, Limits(0, 1000, whole=True)]


class Research(Node):
    """How techs are gained."""

    enabled: Flag = True
    """Whether research is allowed."""
    method: Method | None = None
    """`price`: a tech is bought. `dice`: a high roll wins it. `points`: rolls add up towards it.
    If left out, `dice` where a die has a `cost`, and otherwise `price`."""
    cost: Cost = Field(default_factory=dict)
    """The price of one die or token."""
    takes_effect: Timing = "at_once"
    """`end_of_turn` is after that round's purchases and battles, but before its income."""
    pace: Positive = 1
    """The most levels of one track that a nation researches in a round."""
    per_round: Positive | None = None
    """The most techs and levels in all that a nation researches in a round."""

    die: DieSides = 6
    """The sides of a research die."""
    succeeds_on: Face | None = None
    """The lowest face that succeeds. The top face, if left out."""
    keep_dice: Flag = False
    """Whether dice stay after a failure, as tokens. A success discards them all."""
    pick: Literal["chosen", "random", "category"] = "chosen"
    """Which tech a success gives: the chosen one, a random one, or a random one of the chosen
    category."""
    repeats: Literal["reroll", "wasted"] = "reroll"
    """What happens when a random pick is a tech that is already held."""
    breakthroughs: Literal["one", "each"] = "one"
    """One tech for a roll, however many dice succeed, or one for each that does."""

    sure_points: Points = 0
    """The points that each die brings, whatever it rolls."""
    faces: tuple[Points, ...] = ()
    """The points on each face. The pips of the die, if left out."""
    overflow: Literal["none", "rolled", "all"] = "none"
    """Which surplus points pass to the next tech of the same category."""

    def method_of(self, own: Method | None) -> Method:
        """How a tech is gained, given what it says itself."""
        return own or self.method or ("dice" if self.cost else "price")


class Level(Node):
    """The terms of one level of a track, where they differ from the track's."""

    cost: dict[ResourceId, Amount] = Field(default_factory=dict)
    """Its price, in the resources named."""
    points: Points | None = None
    """The research points that it takes."""
    requires: Many[Holding] = ()
    """What must be held before it, besides the level below."""
    requires_earlier: Many[Holding] = ()
    """What must have been held since an earlier round."""
    earliest_round: Round = 1
    """The first game round in which it may be researched."""


class Study(Node):
    """A saved research question."""

    name: Text = ""
    """What pages call it."""
    tech: Many[Holding]
    """The tech or level wanted, or several. Their prerequisites are researched too."""
    nation: NationId | None = None
    """Who researches."""
    dice: Annotated[int, Limits(0, 100, whole=True)] = 1
    """The number rolled each round, kept and free ones included."""
    aim: Literal["cheapest", "fastest"] = "fastest"
    """What counts first, where there are several ways to the tech."""
    budget: Cost = Field(default_factory=dict)
    """What is set aside for research each round. Resources left out are unlimited."""
    has: Many[Holding] | None = None
    """Exactly these techs and advantages at the start. The nation's own, if left out."""
    others_have: Many[Holding] | None = None
    """Exactly what the other nations hold. Their starting techs, if left out."""
    game_round: Round = 1
    """The game round in which the research starts."""
    units: Units | None = None
    """The units owned, for prices that count them. The nation's army, if left out."""
    counters: dict[CounterId, Number] = Field(default_factory=dict)
    """Figures that rules read."""
    objectives: dict[NationId, Count] = Field(default_factory=dict)
    """How many objectives each nation meets in every round, if not as their `met` says."""
    rounds: Round | None = None
    """How many rounds `by_round` shows. If left out, until success is all but certain."""
