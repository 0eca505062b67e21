"""Tests of a position on the map, which objectives, victory and truces depend on."""

from typing import Literal, Self

from pydantic import model_validator

from toolkit.rules.model.fields import (
    Count,
    Flag,
    Many,
    NationId,
    Node,
    Quantity,
    Round,
    Selector,
    TerritoryId,
)

PLACES = ("among", "land_of", "capitals_of", "cities", "own_land")
"""The keys that name the spaces to be tested."""


class Need(Node):
    """A test of the position, as one nation sees it. Everything named must hold.

    It may name spaces. Unless it asks something else of them, the nation's side must hold them.
    """

    among: Many[TerritoryId] = ()
    """These spaces."""
    land_of: Many[NationId] = ()
    """The territories that belong to these nations by right."""
    capitals_of: Many[NationId] = ()
    """The capitals of these nations."""
    cities: Flag = False
    """The territories with a victory city."""
    own_land: Flag = False
    """The territories that the nation holds just now."""

    held_by: Literal["own", "side", "enemy", "no_enemy"] | None = None
    """Who must hold a space for it to pass: the nation itself (`own`), its `side`, an `enemy`, or
    `no_enemy`. Its side, if no units are asked about."""
    present: Selector = ()
    """A space passes if such a unit is there."""
    absent: Selector = ()
    """A space passes if no such unit is there."""
    whose: Literal["own", "side", "allies", "enemy"] = "own"
    """Whose units count as present or absent: the nation's `own`, its whole `side`'s, only its
    `allies`', or an `enemy`'s."""
    at_least: Count | None = None
    """How many of the spaces must pass. All, if left out; or one, with `each`."""
    each: Flag = False
    """Whether the test is met once for each space that passes."""

    nations: Many[NationId] = ()
    """The nations whose land and units count as its own in this test. Only itself, if left out."""
    side_income: Quantity | None = None
    """The side's territories pay at least this."""
    at_war: Many[NationId] = ()
    """The nation is at war with one of these."""
    at_peace: Many[NationId] = ()
    """The nation is at war with none of these."""
    from_round: Round | None = None
    """From this game round on."""
    until_round: Round | None = None
    """Up to and including this game round."""

    all_of: "tuple[Need, ...]" = ()
    """Further tests, which must all hold."""
    any_of: "tuple[Need, ...]" = ()
    """Further tests, of which one must hold."""
    none_of: "tuple[Need, ...]" = ()
    """Further tests, of which none may hold."""

    @property
    def names_places(self) -> bool:
        return any(getattr(self, key) for key in PLACES)

    @property
    def holder(self) -> str | None:
        """Who must hold the spaces, if anybody must."""
        return self.held_by or (None if self.present or self.absent else "side")

    @model_validator(mode="after")
    def _has_places_to_test(self) -> Self:
        asks = self.held_by or self.present or self.absent or self.each or self.at_least is not None
        if asks and not self.names_places:
            raise ValueError("This tests spaces, but names none. List them under `among`.")
        return self


Need.model_rebuild()
