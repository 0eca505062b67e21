"""The numbers by which the players weigh their choices. One set serves all games."""

from typing import NamedTuple


class Weights(NamedTuple):
    # What land is worth, in rounds of its income.
    taking: float = 3.1
    losing: float = 1.15
    factory: float = 1.0
    """On top, for each unit that it can place."""
    capital: float = 3.6
    """In rounds of its nation's income."""
    victory: float = 0.36
    """In rounds of a usual income, for the last space that a victory needs."""
    decisive: float = 3.0
    """How many times more that last space counts than those before it would suggest."""

    # Danger.
    caution: float = 0.87
    """What an enemy's might is multiplied by, in judging its threat."""
    vigilance: float = 0.9
    """The same before a capital."""
    exposure: float = 0.125
    """The share of an enemy's possible profit that it is expected to take."""
    easy_prey: float = 0.15
    """How much more, where the enemy would lose nothing."""
    easy_ships: float = 0.5
    """How much more again at sea, where aircraft run no risk afterwards."""
    temptation: float = 0.27
    """How much more again, where the profit is great."""
    attrition: float = 0.35
    """How much more readily the enemy trades evenly where it is the stronger round about."""
    husbandry: float = 0.15
    """How much less a kill is worth where our side is the stronger round about."""
    tolerance: float = 0.13
    """The share of a fleet's price that may be at risk, for it to count as safe."""
    least_chance: float = 0.42
    """Of winning, for an attack to be made."""
    thrift: float = 0.1
    """The share of a unit's price that one of the first attacks must gain by using it."""
    effort: float = 0.024
    """The same for the units that are left, and for defenders."""
    rich_raid: float = 0.3
    """The share of an aircraft's price that a raid must gain, to come before any attack."""
    trading: float = 0.27
    """How much the danger to a small force in a territory just taken counts."""

    # Advancing.
    decay: float = 0.27
    """The share of a prize's pull that is left after each step of distance."""
    pace: float = 0.075
    """The share of a unit's price that a step towards the enemy is worth."""
    urgency: float = 2.5
    """How many times more, when the nation's capital is about to fall."""
    haste: float = 0.12
    """As `pace`, for troops that go by ship."""
    enemy_pull: float = 0.048
    """How much an enemy army draws units, for its price."""
    rescue: float = 0.05
    """How much a friendly territory in danger draws units, for what could be lost."""
    relief: float = 0.15
    """The same for an ally's or its own capital that could fall in two turns."""
    airlift: float = 0.22
    """How much that draws aircraft."""
    capital_pull: float = 0.15
    """The power by which a great prize draws more than a good one."""
    saturation: float = 1.45
    """How quickly a place stops drawing units once our side is the stronger there."""
    breadth: float = 1.2
    """How much further than prizes draw them the forces round a place count towards that."""
    loyalty: float = 0.65
    """The share of an aircraft's heading that is the way to its own nation's troops."""
    convoy: float = 0.4
    """How much a warship minds the way to its nation's ferries, beside that to the enemy."""
    focus: float = 0.34
    """The share of a unit's heading that is the way to the team's main goal."""
    delay: float = 1.5
    """The steps that it costs troops to spend another turn aboard."""
    stranding: float = 3.0
    """The steps that it costs troops to need a ship."""
    turnaround: float = 0.75
    """How much a ferry minds the way back."""

    # Buying.
    choosiness: float = 6.5
    """Money goes to units in proportion to their merit to this power."""
    aggression: float = 0.15
    """How much attack counts against defence, where the two sides are even."""
    mobility: float = 0.22
    """What each space of move beyond the first adds to a land unit."""
    airpower: float = 0.17
    """What each space of range adds to an aircraft."""
    navy: float = 0.35
    """The most of a turn's money that goes to escorts."""
    backlog: float = 0.45
    """How much more, for each round's income of troops that cannot cross."""
    shipping: float = 1.35
    """How much of the room that its troops lack a nation buys at once."""
    packing: float = 0.15
    """How much less it likes bulky troops, where too few small ones fill the ships beside them."""
    patience: float = 1.8
    """The rounds of income that it saves up for a fleet."""
    industry: float = 0.62
    """The share of its income that a nation wants to be able to place at the front."""
    research_margin: float = 2.0
    """How many times over research must be expected to pay."""

    thorough: bool = True
    """Whether to think of sieges, pickets, raids and research, and to plan attacks twice over."""


SKILLS = {
    "standard": Weights(),
    "quick": Weights(thorough=False),
}
