"""The frame of combat: steps, routes and missions, and the saved battles and raids."""

from typing import Annotated, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.fields import (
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
    Quantity,
    Ref,
    ResourceId,
    Round,
    RouteId,
    Selector,
    StatId,
    StepId,
    TagId,
    Text,
    UnitId,
    Units,
)
from toolkit.rules.model.rolls import Opposed, ResultsTable


class Step(Node):
    """A moment at which both sides fire at once, and then remove their losses."""

    name: Text = ""
    """What explanations call it."""
    order: Number
    """Steps run from the lowest order to the highest."""
    timing: Literal["every_round", "opening", "raids"] = "every_round"
    """In every round, once before the first, or only in the missions that list it."""
    opposed: Opposed | None = None
    """Set the two sides' dice against each other. A shot's value is then added to its dice."""
    table: ResultsTable | None = None
    """Settle it by a combat results table. A shot's value is then a unit's strength."""

    @model_validator(mode="after")
    def _is_settled_one_way(self) -> Self:
        if self.opposed and self.table:
            raise ValueError("A step has `opposed` dice or a `table`, not both. Remove one.")
        return self

    @property
    def is_contest(self) -> bool:
        """Whether one roll settles it for both sides."""
        return self.opposed is not None or self.table is not None


class Combat(Node):
    """How battles are fought. Who fires in each step is said by `fire` effects."""

    die: DieSides = 6
    """The sides of a die."""
    steps: dict[str, Step] = Field(default_factory=dict)
    """The steps of a battle."""
    hits_assigned_by: Literal["owner", "firer"] = "owner"
    """Who picks the losses. An `owner` spends spare hit points first. A `firer` finishes one target
    before the next."""
    priority: Selector = ()
    """The order in which a firer picks targets. Those left out follow by `first_lost`."""
    first_lost: Literal["cheapest", "weakest"] = "cheapest"
    """Which unit is lost first where no order is given. The `weakest` is the one that adds the
    fewest hits, with the support that it gives."""
    land_rounds: Round | None = None
    """The most rounds that a land battle lasts."""
    sea_rounds: Round | None = None
    """The most rounds that a sea battle lasts."""
    low_luck: Flag = False
    """Whether battles use low luck unless a question says otherwise."""
    landing_tag: TagId | None = None
    """The tag that a battle gains when ships bombard."""


class Route(Node):
    """A way by which reserves reach a battle."""

    for_play = ("past",)

    name: Text = ""
    """What explanations call it."""
    open: Flag = False
    """Whether everyone may use it. Otherwise an `open` effect is needed."""
    counts_present: Flag = False
    """Whether units already in the battle use up its capacity."""
    airborne: Flag = False
    """Whether those who use it arrive by air, and so match the selector `airdropped`."""
    sortie: Flag = False
    """On the map: whether defenders come by it for one battle, and then go home."""
    past: Selector = ()
    """On the map: a move is by this route if it passes or reaches such a friendly facility."""


class Mission(Node):
    """A kind of raid: some steps of fire, after which the survivors roll for damage."""

    for_play = ("targets", "spares")

    name: Text = ""
    """What pages call it."""
    steps: Many[StepId] = ()
    """The steps fought once before the damage is rolled."""
    dice: StatId
    """The stat that gives each unit's number of damage dice."""
    faces: tuple[Annotated[int, Limits(0, 1000, whole=True)], ...] = ()
    """The damage on each face. The pips of the game's die, if left out."""
    chance: StatId | None = None
    """The stat that gives each unit's chance, in percent, of doing any damage at all."""
    range: Quantity | None = None
    """The greatest distance to the target."""
    strikers: Amount | None = None
    """The most units that roll for damage."""
    cap: Amount | None = None
    """The most damage in all."""
    cap_per_unit: Amount | None = None
    """The most damage that one unit does."""
    resource: ResourceId | None = None
    """What the victim pays for the damage, if anything."""
    price: Amount = 1
    """What the victim pays for each point. Formulas here read the victim's techs."""
    damage_per_level: Annotated[int, Limits(1, whole=True)] | None = None
    """The damage that takes one level off the target."""
    on_map: Literal["flown", "launched", "blockade"] | None = None
    """On the map: aircraft fly to the target, units strike it from where they stand, or units in
    a convoy zone take from the income of its shores. If left out, it is not used in play."""
    targets: Selector = ()
    """On the map: the units that it may strike. Factories, if left out."""
    marks: Flag = False
    """On the map: whether damage stays on the target, up to `cap`, until it is repaired at `price`.
    Otherwise the victim pays at once."""
    per_turn: Count | None = None
    """On the map: the most strikes that a nation launches in a turn."""
    spares: Many[NationId] = ()
    """On the map: nations that no blockade touches."""


class Reserve(Node):
    """Units near a battle. They fight if they can cover the distance and their route is open."""

    units: Units
    """The units."""
    distance: Quantity = 1
    """Spaces to the battle."""
    arrives: Round = 1
    """The battle round in which they join, if the battle lasts that long."""
    nation: NationId | None = None
    """Their owner, if not the force's. An ally joins an attack only by a route."""
    has: Many[Holding] | None = None
    """An ally's techs and advantages. Its starting ones, if left out."""
    route: RouteId | None = None
    """The route that they must take."""
    beside: Units = Field(default_factory=dict)
    """Units that stay out of the battle but that rules may count, such as ships to carry them."""


LossEntry = Annotated[
    Annotated[UnitId, Tag("<unit>")] | Annotated[tuple[UnitId, Count], Tag("<some>")],
    Discriminator(lambda value: "<some>" if isinstance(value, list | tuple) else "<unit>"),
]

Damage = Annotated[
    Annotated[Count, Tag("<units>")] | Annotated[tuple[Positive, ...], Tag("<hits>")],
    Discriminator(lambda value: "<hits>" if isinstance(value, list | tuple) else "<units>"),
]
Chance = Annotated[float, Limits(0, 1)]


class Side(Node):
    """One side of a battle or raid."""

    units: Units = Field(default_factory=dict)
    """The number of each unit."""
    nation: NationId | None = None
    """Their owner."""
    has: Many[Holding] | None = None
    """Exactly these techs and advantages. The nation's starting ones, if left out."""
    loss_order: Many[LossEntry] = ()
    """First lost to last: units, or a unit with a count. The rest follow as the rules say."""
    target_order: Many[UnitId] = ()
    """Where the firer assigns hits: the enemy units that this force destroys first."""
    damaged: dict[UnitId, Damage] = Field(default_factory=dict)
    """How many of the units have already taken a hit, or a list of the hits that each has taken."""
    airborne: Units = Field(default_factory=dict)
    """How many of the units arrive by air."""
    overland: Units = Field(default_factory=dict)
    """In a landing, how many of the units walk in. Rules for landings pass them over."""
    keep_land: Count = 0
    """Land units that are lost last of all, so as to take the territory."""
    bombard: Units = Field(default_factory=dict)
    """Ships that fire from offshore. They cannot be hit."""
    cargo: Units = Field(default_factory=dict)
    """At sea: units aboard its ships. They do not fight, and are lost with their ship."""
    land_near: Flag = True
    """At sea: whether its aircraft can reach land. If not, those that find no deck are lost."""
    submerge: Flag = False
    """Whether units that may slip away do so."""
    retreat_after: Annotated[int, Limits(0, 1000, whole=True)] | None = None
    """Retreat after this many rounds."""
    retreat_at: Count | None = None
    """Retreat when this many units or fewer are left."""
    retreat_when_losing: Flag = False
    """Retreat when fighting on has the lower expected value."""
    retreat_below: Chance | None = None
    """Retreat when the chance to win by fighting on is below this, such as 0.5."""
    retreat_air_risk: Chance | None = None
    """Retreat when the chance of losing an aircraft in the next round is above this."""
    options: Many[Annotated[str, Ref("option")]] = ()
    """Options that are taken whatever their expected hits."""
    reserves: dict[str, Reserve] = Field(default_factory=dict)
    """Nearby units, by a name of your choice."""

    @property
    def wants_retreat(self) -> bool:
        is_fixed = self.retreat_after is not None or self.retreat_at is not None
        return is_fixed or self.weighs_retreat is not None

    @property
    def weighs_retreat(self) -> str | None:
        """The first of its orders that goes by the odds of fighting on."""
        if self.retreat_below is not None:
            return "retreat_below"
        if self.retreat_air_risk is not None:
            return "retreat_air_risk"
        return "retreat_when_losing" if self.retreat_when_losing else None

    def hits_on(self, unit: str) -> tuple[int, ...]:
        """Those that each damaged unit of a kind has taken, the most first."""
        given = self.damaged.get(unit, 0)
        return (1,) * given if isinstance(given, int) else tuple(sorted(given, reverse=True))


class Encounter(Node):
    """What battles and raids share."""

    name: Text = ""
    """What pages call it."""
    attacker: Side = Side()
    """Who attacks."""
    defender: Side = Side()
    """Who defends."""
    tags: Many[TagId] = ()
    """What is special about the place or the occasion."""
    counters: dict[CounterId, Number] = Field(default_factory=dict)
    """Figures that rules read, such as the terrain level."""
    game_round: Round = 1
    """The game round in which it happens."""
    low_luck: Flag | None = None
    """Whether to use low luck. The ruleset decides, if left out."""


class Battle(Encounter):
    """A saved battle."""

    rounds: Round | None = None
    """Stop after this many rounds."""
    territory_value: Number = 0
    """What taking the territory is worth to the attacker, when a side weighs a retreat."""
    waves: dict[str, Side] = Field(default_factory=dict)
    """Further attacks, in order, each on the survivors of the one before."""
    counter_attack: Side | None = None
    """A force that attacks the winner in its turn, if the attack succeeds."""


class Raid(Encounter):
    """A saved raid."""

    mission: Annotated[str, Ref("mission")]
    """The kind of raid."""
    distance: Quantity = 0
    """Spaces to the target."""
    cap: Count | None = None
    """The most damage that the target can still take."""
