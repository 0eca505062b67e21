"""Named rules: general ones, advantages and techs."""

from typing import Annotated

from pydantic import Field

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.effects.vocabulary import Effect
from toolkit.rules.model.fields import (
    Cost,
    Count,
    Flag,
    Holding,
    Limits,
    Many,
    NationId,
    Node,
    ResourceId,
    Round,
    Text,
)
from toolkit.rules.model.research import Face, Level, Method, Points, Timing


class Rule(Node):
    """A named rule: a set of effects that can be switched off together."""

    name: Text = ""
    """What pages call it."""
    note: Text = ""
    """What the effects cannot say, such as a ruling."""
    enabled: Flag = True
    """Switches the rule on or off."""
    effects: dict[str, Effect] = Field(default_factory=dict)
    """What it changes."""


class Tech(Rule):
    """A rule that is researched. With several levels it is a track."""

    cost: dict[ResourceId, Amount] = Field(default_factory=dict)
    """Its price, or that of a die rolled for it; on a track, at the first level."""
    cost_per_level: Cost = Field(default_factory=dict)
    """What each further level costs more than the one before."""
    levels: Annotated[int, Limits(1, 100, whole=True)] = 1
    """Its number of levels. Effects read the level held with a `level` formula."""
    cap: Count | None = None
    """The highest level that a nation may research, unless its own `caps` differ."""
    requires: Many[Holding] = ()
    """What must be held before its first level."""
    requires_earlier: Many[Holding] = ()
    """What must have been held since an earlier round."""
    earliest_round: Round = 1
    """The first game round in which it may be researched."""
    nations: Many[NationId] = ()
    """Who may research it. Everyone, if left out."""
    category: Text = ""
    """Its chart or field of research."""
    researchable: Flag = True
    """Whether it can be researched. Otherwise it is only held from the start, or granted."""
    at_level: dict[str, Level] = Field(default_factory=dict)
    """Terms of single levels, by their number."""
    method: Method | None = None
    """How it is gained, if not as `research` says."""
    succeeds_on: Face | None = None
    """The lowest face of a research die that wins it, if not as `research` says."""
    points: Points | None = None
    """The research points that each level takes, where rolls add up."""
    takes_effect: Timing | None = None
    """When it starts to work, if not as `research` says."""

    def prerequisites(self, level: int) -> list[tuple[str, bool]]:
        """What a level needs besides the one below, each with whether it must date from earlier."""
        sources: tuple[Tech | Level | None, ...] = (
            self if level == 1 else None,
            self.at_level.get(str(level)),
        )
        return [
            (holding, earlier)
            for terms in filter(None, sources)
            for holdings, earlier in ((terms.requires, False), (terms.requires_earlier, True))
            for holding in holdings
        ]
