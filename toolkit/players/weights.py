"""The numbers by which the players weigh their choices. One set serves all games."""

from typing import NamedTuple


class Weights(NamedTuple):
    # What land is worth, in rounds of its income.
    taking: float = 3.7
    losing: float = 1.4
    factory: float = 1.4
    """On top, for each unit that it can place."""
    capital: float = 3.6
    """In rounds of its nation's income."""
    victory: float = 0.51
    """In rounds of a usual income, for the last space that a victory needs."""
    decisive: float = 3.0
    """How many times more that last space counts than those before it would suggest."""

    # Danger.
    caution: float = 0.85
    """How much stronger than it is an enemy is taken to be."""
    vigilance: float = 1.0
    """The same before a capital."""
    second_wave: float = 0.1
    """The share of the other enemies that is expected to join the strongest."""
    exposure: float = 0.2
    """The share of an enemy's possible profit that it is expected to take."""
    easy_prey: float = 0.35
    """How much more, where the enemy would lose nothing."""
    easy_ships: float = 0.45
    """How much more again at sea, where aircraft run no risk afterwards."""
    temptation: float = 0.05
    """How much more again, where the profit is great."""
    tolerance: float = 0.14
    """The share of a fleet's price that may be at risk, for it to count as safe."""
    least_chance: float = 0.46
    """Of winning, for an attack to be made."""
    thrift: float = 0.12
    """The share of a unit's price that one of the first attacks must gain by using it."""
    effort: float = 0.03
    """The same for the units that are left, and for defenders."""
    trading: float = 0.27
    """How much the danger to a small force in a territory just taken counts."""

    # Advancing.
    decay: float = 0.27
    """How much less a prize draws units for each step of distance."""
    pace: float = 0.1
    """The share of a unit's price that a step towards the enemy is worth."""
    urgency: float = 2.0
    """How many times more, when the nation's capital is about to fall."""
    haste: float = 0.12
    """The same for troops that go by ship."""
    enemy_pull: float = 0.048
    """How much an enemy army draws units, for its price."""
    rescue: float = 0.08
    """How much a friendly territory in danger draws units, for what could be lost."""
    relief: float = 0.15
    """The same for an ally's or its own capital that could fall in two turns."""
    airlift: float = 0.22
    """How much that draws aircraft."""
    capital_pull: float = 0.15
    saturation: float = 1.6
    """How quickly a place stops drawing units once our side is the stronger there."""
    breadth: float = 1.3
    """How much further than prizes draw them the forces round a place count towards that."""
    loyalty: float = 0.8
    """The share of an aircraft's heading that is the way to its own nation's troops."""
    focus: float = 0.33
    """The share of a unit's heading that is the way to the team's main goal."""
    delay: float = 1.5
    """The steps that it costs troops to spend another turn aboard."""
    stranding: float = 3.0
    """The steps that it costs troops to need a ship."""
    turnaround: float = 0.7
    """How much a ferry minds the way back."""

    # Buying.
    choosiness: float = 6.0
    """Money goes to units in proportion to their merit to this power."""
    aggression: float = 0.2
    """How much attack counts against defence, where the two sides are even."""
    mobility: float = 0.21
    """What each space of move beyond the first adds to a land unit."""
    airpower: float = 0.17
    """What each space of range adds to an aircraft."""
    navy: float = 0.42
    """The most of a turn's money that goes to escorts."""
    crewing: float = 1
    walking: float = 1
    shipping: float = 1.0
    """How much of the room that its troops lack a nation buys at once."""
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
    "quick": Weights(thorough=False, second_wave=0),
}
