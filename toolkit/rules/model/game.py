"""The top level of a ruleset."""

from typing import Annotated, Literal

from pydantic import Field

from toolkit.rules.model.balance import Check, FairCostTerms, Opening, Playout, WorthTerms
from toolkit.rules.model.combat import Battle, Combat, Mission, Raid, Route
from toolkit.rules.model.economy import Asset, Economy, Objective, Plan, Resource, Site
from toolkit.rules.model.fields import Flag, Many, NationId, Node, Number, Ref, Text, UnitId
from toolkit.rules.model.map import Canal, Hold, Territory
from toolkit.rules.model.nations import Nation
from toolkit.rules.model.needs import Need
from toolkit.rules.model.research import Research, Study
from toolkit.rules.model.techs import Rule, Tech
from toolkit.rules.model.turn import Truce, TurnRules, Victory
from toolkit.rules.model.units import Stat, Unit

FORMAT = 1
QUESTIONS = ("battles", "openings", "raids", "studies", "plans", "playouts", "worths", "fair_costs")
"""The sections whose entries have results."""


class Counter(Node):
    """A figure that a battle or a plan's timetable sets, and that rules read."""

    for_play = ("spaces", "kills")

    name: Text = ""
    """What it counts."""
    default: Number = 0
    """Its value where none is given."""
    least: Number = 0
    """It never falls below this."""
    territory_value: Flag = False
    """On the map: whether it is what the territory of a battle or raid pays."""
    spaces: Need | None = None
    """On the map: it counts the spaces that pass this test."""
    kills: Many[NationId] = ()
    """On the map: it counts the units of these nations destroyed in this turn."""


class Caveat(Node):
    """Something of the real game that these rules leave out. Results that it touches say so."""

    note: Text
    """What is left out."""
    affects: Many[Literal["battles", "raids", "research", "income", "play", "loss_order"]]
    """The kinds of result that it could change. `loss_order` is any battle in which a side leaves
    the order of its losses to the rules."""
    units: Many[UnitId] = ()
    """Only results with one of these units. Any, if left out."""
    nations: Many[NationId] = ()
    """Only results with one of these nations. Any, if left out."""
    techs: Many[Annotated[str, Ref("holding")]] = ()
    """Only results with one of these techs or advantages. Any, if left out."""


class Game(Node):
    """A whole ruleset, after `extends` has been resolved."""

    name: Text = ""
    """The title of the ruleset."""
    description: Text = ""
    """What it is, in a few sentences."""
    source: Text = ""
    """Where its rules come from."""

    resources: dict[str, Resource] = Field(default_factory=dict)
    """The kinds of money. The first is the main one."""
    parameters: dict[str, Number] = Field(default_factory=dict)
    """Named numbers that formulas read."""
    tables: dict[str, dict[str, dict[str, Number]]] = Field(default_factory=dict)
    """Numbers by table, row and column, which formulas read."""
    tags: dict[str, Text] = Field(default_factory=dict)
    """The tags that a battle may have, each with its meaning."""
    counters: dict[str, Counter] = Field(default_factory=dict)
    """Figures that battles and timetables set."""

    stats: dict[str, Stat] = Field(default_factory=dict)
    """The stats that units have."""
    units: dict[str, Unit] = Field(default_factory=dict)
    """The types of unit."""
    nations: dict[str, Nation] = Field(default_factory=dict)
    """The powers, in turn order."""
    rules: dict[str, Rule] = Field(default_factory=dict)
    """Rules that hold for everyone."""
    techs: dict[str, Tech] = Field(default_factory=dict)
    """Rules that are researched."""
    advantages: dict[str, Rule] = Field(default_factory=dict)
    """Rules that a nation holds from the start, by naming them under `has`."""

    combat: Combat = Combat()
    """How battles are fought."""
    routes: dict[str, Route] = Field(default_factory=dict)
    """Ways by which reserves reach a battle."""
    missions: dict[str, Mission] = Field(default_factory=dict)
    """The kinds of raid."""
    research: Research = Research()
    """How techs are gained."""
    economy: Economy = Economy()
    """What conquest does to money."""
    territories: dict[str, Territory] = Field(default_factory=dict)
    """Named places. With their neighbours, they are the map."""
    canals: dict[str, Canal] = Field(default_factory=dict)
    """Passages that only one side at a time may use."""
    holds: dict[str, Hold] = Field(default_factory=dict)
    """The ways in which units carry others."""
    turn: TurnRules = TurnRules()
    """How a turn is played on the map."""
    victory: dict[str, Victory] = Field(default_factory=dict)
    """The ways to win on the map."""
    truces: dict[str, Truce] = Field(default_factory=dict)
    """The nations of different teams that are not yet at war."""
    assets: dict[str, Asset] = Field(default_factory=dict)
    """The kinds of lasting property, such as cities."""
    sites: dict[str, Site] = Field(default_factory=dict)
    """The assets on the board."""
    objectives: dict[str, Objective] = Field(default_factory=dict)
    """National objectives."""

    battles: dict[str, Battle] = Field(default_factory=dict)
    """Saved battles."""
    openings: dict[str, Opening] = Field(default_factory=dict)
    """Groups of saved battles."""
    raids: dict[str, Raid] = Field(default_factory=dict)
    """Saved raids."""
    studies: dict[str, Study] = Field(default_factory=dict)
    """Saved research questions."""
    plans: dict[str, Plan] = Field(default_factory=dict)
    """Saved economic plans."""
    playouts: dict[str, Playout] = Field(default_factory=dict)
    """Saved games between computer players."""
    worths: dict[str, WorthTerms] = Field(default_factory=dict)
    """Saved questions on the worth of a tech or advantage."""
    fair_costs: dict[str, FairCostTerms] = Field(default_factory=dict)
    """Saved questions on the price of a unit."""
    checks: dict[str, Check] = Field(default_factory=dict)
    """The designer's intentions, each named by a sentence."""

    assumed: dict[Annotated[str, Ref("address")], Text] = Field(default_factory=dict)
    """Addresses whose values the sources do not give, each with the reason. `*` is any key."""
    caveats: dict[str, Caveat] = Field(default_factory=dict)
    """What these rules leave out."""
