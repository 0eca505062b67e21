"""The map: its spaces, the canals between them, and what ships can carry."""

from pydantic import Field

from toolkit.rules.model.fields import (
    Cost,
    Flag,
    Many,
    NationId,
    Node,
    Number,
    Selector,
    StatId,
    TagId,
    TerritoryId,
    Text,
    Units,
)


class Territory(Node):
    """A named place; with neighbours, a space of the map. Its owner's `income` includes it."""

    name: Text = ""
    """What pages call it."""
    owner: NationId | None = None
    """Who holds it at the start."""
    income: Cost = Field(default_factory=dict)
    """What it pays each round."""
    tags: Many[TagId] = ()
    """The tags of a battle there."""
    forces: dict[NationId, Units] = Field(default_factory=dict)
    """The units that start there, by owner. At sea, that includes the cargo."""
    neutrals: Units = Field(default_factory=dict)
    """The units that start there and belong to no nation."""
    sea: Flag = False
    """Whether it is a sea zone."""
    neighbours: Many[TerritoryId] = ()
    """The spaces that it touches. Two spaces touch if either names the other."""
    impassable: Flag = False
    """Whether no unit may enter it or fly over it."""
    victory_city: Flag = False
    """Whether it has a victory city."""
    capital_of: NationId | None = None
    """The nation whose capital it is."""
    first_owner: NationId | None = None
    """Who it is liberated for, if it starts in the hands of another."""
    leans: Text = ""
    """If it is neutral, the team that may take it over, with its army, by a non-combat move."""
    convoy: Flag = False
    """Whether enemy units there blockade the territories beside it."""
    position: tuple[Number, Number] | None = None
    """Where the picture has it: across, then down. If left out, its neighbours decide."""

    @property
    def rightful_owner(self) -> str | None:
        return self.first_owner or self.owner


class Canal(Node):
    """A passage between two spaces, open to a side that holds the land beside it."""

    name: Text = ""
    """What pages call it."""
    between: tuple[TerritoryId, TerritoryId]
    """The two spaces. They must be neighbours."""
    needs: Many[TerritoryId]
    """The land that the side must hold, all of it."""
    open_to: Selector = ("air",)
    """The units that pass whoever holds that land."""


class Hold(Node):
    """One way in which units carry others, such as a transport's hold or a carrier's deck."""

    name: Text = ""
    """What pages call it."""
    cargo: Selector
    """The units that can be carried so, if their size is above zero."""
    capacity: StatId
    """The stat that gives the room in each unit that carries."""
    size: StatId
    """The stat that gives the room that each unit of cargo takes up."""
