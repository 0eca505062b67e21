"""Resources, assets, objectives and plans."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.fields import (
    Cost,
    Count,
    CounterId,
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
    TerritoryId,
    Text,
    UnitId,
    Units,
)
from toolkit.rules.model.needs import Need

AssetId = Annotated[str, Ref("asset")]
SiteId = Annotated[str, Ref("site")]
RaidId = Annotated[str, Ref("raid")]
AssetLevel = Annotated[int, Limits(0, 1000, whole=True)]

LAST_ROUND = 1000
_ROUNDS = re.compile(r"([1-9]\d{0,3}) ?(?:(\+)|[-–] ?([1-9]\d{0,3}))?")


def parse_rounds(key: str) -> range:
    """The rounds that a key of a plan covers: `3`, `2-5`, or `4+` for round 4 onwards."""
    match = _ROUNDS.fullmatch(key.strip())
    first = int(match[1]) if match else 0
    last = (LAST_ROUND if match[2] else int(match[3] or first)) if match else 0
    if not 1 <= first <= last <= LAST_ROUND:
        raise ValueError(f"{key!r} names no round. Write one like 3, 2-5, or 4+ for 4 onwards.")
    return range(first, last + 1)


def _checked_rounds(key: object) -> str:
    parse_rounds(str(key))
    return str(key)


class Resource(Node):
    """A kind of money."""

    name: Text = ""
    """What pages call it."""
    weight: Quantity = 1
    """What one is worth, wherever prices in several resources must become one value."""
    native: Flag = False
    """Whether a territory pays it only to the nation that held it at the start."""
    saved: Flag = True
    """Whether what is left unspent carries over to the next turn."""


class Economy(Node):
    """What conquest does to money."""

    capital_stops_income: Flag = True
    """Whether a nation collects nothing while its capital is lost."""
    plunder: Flag = True
    """Whether the captor of a capital takes its owner's treasury."""
    liberation: Flag = True
    """Whether land taken back goes to the ally that started with it."""


class Asset(Node):
    """A kind of lasting property that has a level, such as a city or a railway."""

    name: Text = ""
    """What pages call it."""
    yields: Cost = Field(default_factory=dict)
    """What each one pays every round, whatever its level."""
    yields_per_level: Cost = Field(default_factory=dict)
    """What each level pays every round."""
    cost: Cost = Field(default_factory=dict)
    """The price of a new one. None can be built if this is left out."""
    first_level: AssetLevel = 1
    """The level of a new one."""
    most_built: Count | None = None
    """How many new ones a nation may build in a game."""
    upgrade_cost: Cost = Field(default_factory=dict)
    """The price of one more level. None can be bought if this is left out."""
    pace: Positive = 1
    """The most levels that can be bought for each one in a turn."""
    top: AssetLevel | None = None
    """The highest level."""
    hit_points: Positive | None = None
    """The damage in one raid that destroys one which has no level to lose."""


class Site(Node):
    """One asset on the board, or several alike."""

    name: Text = ""
    """What pages call it."""
    asset: AssetId
    """What it is."""
    owner: NationId | None = None
    """Who has it at the start. If left out, it does not exist until a `found` effect says so."""
    count: AssetLevel = 1
    """How many there are."""
    level: AssetLevel = 0
    """The level at which each starts."""
    yields: Cost = Field(default_factory=dict)
    """What each pays every round, in place of the asset's `yields`."""
    territory: TerritoryId | None = None
    """Where it is. It changes hands with that territory."""
    shield: SiteId | None = None
    """The site that must be destroyed before this one can be raided."""


class Objective(Node):
    """A payment for as long as it is met: on the map, or as a plan's timetable says."""

    for_play = ("needs",)

    name: Text = ""
    """What must be achieved."""
    enabled: Flag = True
    """Switches the objective on or off."""
    nation: NationId
    """Who is paid."""
    pays: Cost = Field(default_factory=dict)
    """What it pays each round."""
    units: Units = Field(default_factory=dict)
    """Free units that it gives each round."""
    most: Positive = 1
    """How many times over it can be met in a round, as in "for each of these three cities"."""
    once: Flag = False
    """Whether it pays only the first time."""
    met: Amount = 0
    """How many times it is met in a round for which the timetable does not say."""
    needs: Many[Need] = ()
    """On the map: what must hold as income is collected. If left out, `met` decides there too."""


class Turn(Node):
    """What a nation does in a round, and what the designer expects of the war."""

    research: Many[Holding] = ()
    """Techs to buy; a track's id means its next level. Dice go to the first one not yet held."""
    dice: Annotated[int, Limits(0, 100, whole=True)] = 1
    """Where research is rolled for: the number of dice, kept and free ones included."""
    copies: Many[Holding] = Field(default=(), alias="copy")
    """Techs to copy from another nation, where a rule allows it."""
    build: dict[AssetId, AssetLevel] = Field(default_factory=dict)
    """New assets."""
    upgrade: dict[AssetId, Count] = Field(default_factory=dict)
    """Levels to buy. They go to the lowest sites first."""
    convert: Units = Field(default_factory=dict)
    """Own units to convert, where a rule allows it."""
    give: dict[NationId, Cost] = Field(default_factory=dict)
    """Money for other nations."""
    buy: Units = Field(default_factory=dict)
    """Units to buy."""
    invest: Many[AssetId] = ()
    """What is left buys as many levels as it can of the first of these, then of the next."""
    rest: Many[UnitId] = ()
    """What is still left buys as many as it can of the first of these units, then of the next."""
    send: dict[NationId, Units] = Field(default_factory=dict)
    """Units for other nations, whose rules say what becomes of them."""

    takes: Many[TerritoryId] = ()
    """Named territories that it takes."""
    land: dict[ResourceId, Number] = Field(default_factory=dict)
    """The income of unnamed land that it wins, or loses if negative. The change lasts."""
    captures: Many[NationId] = ()
    """Nations whose capital it captures."""
    frees: Many[NationId] = ()
    """Nations whose capital it frees."""
    loses: Units = Field(default_factory=dict)
    """Own units that are destroyed."""
    raids: Many[RaidId] = ()
    """Saved raids that it flies, each against that raid's defender."""
    targets: dict[RaidId, SiteId] = Field(default_factory=dict)
    """The site that a raid strikes."""
    objectives: dict[Annotated[str, Ref("objective")], Count] = Field(default_factory=dict)
    """How many times each objective is met in this round."""
    counters: dict[CounterId, Number] = Field(default_factory=dict)
    """Figures that rules read in this round."""


TIMETABLE = ("takes", "land", "captures", "frees", "raids", "targets", "objectives", "counters")
"""The keys of a `Turn` that state the course of the war, whatever the nation buys."""


class Plan(Node):
    """What each nation does, round by round, and the designer's timetable of the war."""

    name: Text = ""
    """What pages call it."""
    rounds: Round = 10
    """How many rounds it covers."""
    nations: dict[NationId, dict[Annotated[str, BeforeValidator(_checked_rounds)], Turn]] = Field(
        default_factory=dict
    )
    """Turns by nation and round: `3`, `2-5`, or `4+` for round 4 onwards."""
