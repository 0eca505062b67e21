"""The rules of play on the map that hold for every nation: a turn, truces and victory."""

from typing import Literal

from pydantic import Field

from toolkit.rules.model.fields import Cost, Count, Flag, Many, NationId, Node, StepId, Text
from toolkit.rules.model.needs import Need


class TurnRules(Node):
    """How a turn is played on the map. What a single kind of unit may do is said by effects."""

    neutrals: Literal["closed", "open", "united"] = "closed"
    """Whether land that no nation holds can be entered. Where neutrals are `united`, an attack on
    one that leans to no team makes all the others lean to the attacker's enemy."""
    neutral_toll: Cost = Field(default_factory=dict)
    """What a nation pays to enter a neutral territory."""
    neutral_overflight: Flag = False
    """Whether aircraft may cross open neutrals in a combat move, taking the undefended ones."""

    overflight: Literal["never", "combat", "always"] = "never"
    """The moves in which aircraft are fired at as they pass over enemy land."""
    overflight_steps: Many[StepId] = ()
    """The steps of fire that they then face."""
    stranded_flight: Count = 1
    """How far defending aircraft may fly when their carrier sinks. With 0, only an island in the
    same zone saves them."""

    split_landings: Flag = False
    """Whether a ship may unload into two territories in a non-combat move."""
    loads_after_battle: Flag = False
    """Whether a ship that has fought may take on cargo, which then stays aboard."""
    landing_retreat: Literal["nobody", "aircraft", "overland"] = "nobody"
    """Who may retreat from a landing. With `overland`, aircraft and units that walked in."""
    retreats_by_air_routes: Flag = False
    """Whether a force may retreat to a space from which only aircraft came."""
    escape: Literal["stay", "withdraw"] = "stay"
    """Whether units that slip out of a battle stay in its space, or need a safe one beside it."""

    new_aircraft_at_sea: Literal["never", "new_carriers", "any_carrier"] = "never"
    """Which ships a new aircraft may be placed on."""
    old_aircraft_to_new_carriers: Literal["never", "from_factory", "waiting"] = "never"
    """Whether aircraft board a new carrier from the factory's territory as it is placed, or may
    wait for it in the sea zone."""
    launches_among_enemies: Flag = False
    """Whether new ships may be placed in a zone that has enemy ships."""
    unplaced: Literal["lost", "kept", "refunded"] = "kept"
    """What becomes of units that were bought but not placed."""


class Victory(Node):
    """A way to win a game on the map."""

    name: Text = ""
    """What pages call it."""
    enabled: Flag = True
    """Switches it on or off."""
    team: Text = ""
    """The team that wins so. Any, if left out."""
    needs: Many[Need] = Field(min_length=1)
    """What must hold, as the team sees it."""
    judged: Literal["after_a_round", "after_a_turn", "for_a_round"] = "after_a_round"
    """When it must hold: as a round ends, as any turn ends, or all through a round of turns."""


class Truce(Node):
    """A peace between nations of different teams, which are otherwise at war."""

    may_lose = ("ends",)

    name: Text = ""
    """What pages call it."""
    nations: Many[NationId] = Field(min_length=1)
    """Those on one side of it."""
    others: Many[NationId] = Field(alias="with", min_length=1)
    """Those on the other."""
    ends: Many[Need] = ()
    """It ends for good when a turn begins with any of these met, as the first nation sees it."""
