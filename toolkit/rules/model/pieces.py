"""Units, nations and named rules."""

from typing import Annotated, Literal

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
    Number,
    Positive,
    Quantity,
    Ref,
    ResourceId,
    Round,
    TechId,
    Text,
    UnitId,
    Units,
    WithStats,
)
from toolkit.rules.model.research import Face, Level, Method, Points, Timing

HitPoints = Annotated[int, Limits(1, 1000, whole=True)]
BUILT_IN_STATS = ("move", "hit_points")


class Stat(Node):
    """A number that every unit has, besides its move and hit points."""

    name: Text = ""
    """What editors call it."""
    main: Flag = False
    """Whether ordinary fire uses it. Effects on shots mean these stats unless they name others."""
    default: Quantity = 0
    """Its value for a unit that does not give one."""
    whole: Flag = True
    """Whether it must be a whole number."""


class Unit(WithStats):
    """A type of unit. Its other keys are the stats that the ruleset declares."""

    __pydantic_extra__: dict[str, Number]

    name: Text = ""
    """What pages call it."""
    domain: Literal["land", "sea", "air"] = "land"
    """Where it moves."""
    groups: Many[Text] = ()
    """Names of your choice, by which effects can select several units."""
    cost: Cost = Field(default_factory=dict)
    """The price of one purchase."""
    batch: Positive = 1
    """Units in one purchase."""
    move: Quantity = 1
    """Spaces it moves."""
    hit_points: HitPoints = 1
    """Hits that destroy it."""
    buildable: Flag = True
    """Whether it can be bought without being unlocked."""
    effects: dict[str, Effect] = Field(default_factory=dict)
    """Its abilities. In them, `self` means this unit."""


class UnitOverride(WithStats):
    """One nation's own values for a unit."""

    __pydantic_extra__: dict[str, Number]

    cost: Cost = Field(default_factory=dict)
    """Its price for this nation, in the resources named."""
    batch: Positive | None = None
    """Units in one purchase."""
    move: Quantity | None = None
    """Spaces it moves."""
    hit_points: HitPoints | None = None
    """Hits that destroy it."""


NO_OVERRIDE = UnitOverride.model_validate({})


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


class Nation(Node):
    """A power. Nations take their turns in the order of the file."""

    name: Text = ""
    """What pages call it."""
    team: Text = ""
    """Nations with the same team are allies."""
    income: Cost = Field(default_factory=dict)
    """What its starting territories pay each round."""
    cash: Cost = Field(default_factory=dict)
    """What it starts with, in resources where that is not one round's income."""
    capital: Annotated[str, Ref("territory")] | None = None
    """The named territory that is its capital."""
    has: Many[Holding] = ()
    """The techs and advantages that it starts with."""
    levels: dict[TechId, Count] = Field(default_factory=dict)
    """The level at which it starts on each track."""
    caps: dict[TechId, Count] = Field(default_factory=dict)
    """The highest level that it may research on each track."""
    builds: Many[UnitId] | None = None
    """The units that it may buy. All buildable ones, if left out."""
    units: dict[UnitId, UnitOverride] = Field(default_factory=dict)
    """Its own values for some units."""
    army: Units = Field(default_factory=dict)
    """The units that it starts with."""
    effects: dict[str, Effect] = Field(default_factory=dict)
    """Rules of its own that need no name."""


class Caveat(Node):
    """Something of the real game that these rules leave out. Results that it touches say so."""

    note: Text
    """What is left out."""
    affects: Many[Literal["battles", "raids", "research", "income"]]
    """The kinds of result that it could change."""
    units: Many[UnitId] = ()
    """Only results with one of these units. Any, if left out."""
    nations: Many[NationId] = ()
    """Only results with one of these nations. Any, if left out."""
    techs: Many[Annotated[str, Ref("holding")]] = ()
    """Only results with one of these techs or advantages. Any, if left out."""
