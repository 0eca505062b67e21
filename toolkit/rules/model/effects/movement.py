"""Effects on how units move on the map."""

from typing import Self

from pydantic import Field, model_validator

from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.effects.wording import Wording
from toolkit.rules.model.fields import (
    Flag,
    Many,
    NationId,
    Positive,
    Selector,
    TagId,
    TerritoryId,
)
from toolkit.rules.model.needs import Need
from toolkit.text.numbers import plural
from toolkit.text.words import joined, provided


class MapEffect(BaseEffect):
    """An effect that counts only in a game played on the map. It is judged as each phase begins."""

    stage = Stage.MAP
    may_name_a_stat = True
    needs: Many[Need] = ()
    """What must hold on the map for it to apply."""


class Blitz(MapEffect):
    """Let units take an undefended enemy territory and move on."""

    verb = "blitz"
    may_lose = ("past",)
    units: Selector = Field(alias="blitz")
    """The units."""
    past: Selector = ()
    """Enemy units that do not stop them, and that they capture on the way."""
    escort: Selector = ()
    """Each blitzes only if one of these moves with it. It needs none, if left out."""

    def describe(self, words: Wording) -> str:
        past = provided(self.past, f", even past any {words.kind(self.past)}")
        escort = provided(self.escort, f", if one {words.kind(self.escort)} goes with it")
        return (
            f"{words.each(self.units)} may take an undefended territory and move on{past}{escort}"
        )


class Slip(MapEffect):
    """Let ships pass through zones that have enemy ships."""

    verb = "slip"
    may_lose = ("unless",)
    units: Selector = Field(alias="slip")
    """The ships."""
    unless: Selector = ()
    """Enemy units that stop them all the same."""
    stays: Flag = False
    """Whether they may also end a non-combat move there."""

    def describe(self, words: Wording) -> str:
        stays = provided(self.stays, " or stay among them")
        unless = provided(self.unless, f", unless any {words.kind(self.unless)} is there")
        return f"{words.each(self.units)} may pass enemy ships{stays}{unless}"


class Overlook(MapEffect):
    """Let the enemy's ships sail past these, and fight them only by choice."""

    verb = "overlook"
    units: Selector = Field(alias="overlook")
    """The holder's ships that stop nobody."""
    stops_landings: Flag = False
    """Whether they still stop an attack from ships that have no warship with them."""

    def describe(self, words: Wording) -> str:
        but = provided(self.stops_landings, ", but may not land past it without a warship")
        return f"enemy ships may sail past {words.each(self.units)}{but}"


class Confine(MapEffect):
    """Limit when and where units may go."""

    verb = "confine"
    units: Selector = Field(alias="confine")
    """The units."""
    to: Many[TerritoryId] = ()
    """The only spaces that they may enter. Any, if left out."""
    out_of: Many[TerritoryId] = ()
    """Spaces that they may not enter."""
    off_allied_land: Flag = False
    """Whether they must keep out of their allies' territories."""
    non_combat: Flag = False
    """Whether they move only in the non-combat phase, except as cargo."""
    per_space: Positive | None = None
    """The most of them that may be moved or placed into one territory."""

    @model_validator(mode="after")
    def _sets_a_limit(self) -> Self:
        if not any((self.to, self.out_of, self.off_allied_land, self.non_combat, self.per_space)):
            raise ValueError(
                "This limits nothing. Say where the units may go, under `to` or `out_of`."
            )
        return self

    def describe(self, words: Wording) -> str:
        limits = [
            provided(self.to, f"may enter only {words.names('territories', self.to)}"),
            provided(self.out_of, f"may not enter {words.names('territories', self.out_of, 'or')}"),
            provided(self.off_allied_land, "keeps out of its allies’ territories"),
            provided(self.non_combat, "makes no combat move"),
            provided(self.per_space, f"is limited to {self.per_space} in a territory"),
        ]
        return f"{words.each(self.units)} {joined(limits)}"


class Join(MapEffect):
    """Let the holder give up a turn's moves, so that its units move and fight in an ally's turn."""

    verb = "join"
    partner: NationId = Field(alias="join")
    """The ally."""
    uses: Positive = 1
    """How often in a game. It is declared as a round begins."""

    def describe(self, words: Wording) -> str:
        often = "once" if self.uses == 1 else plural(self.uses, "time")
        partner = words.name("nations", self.partner)
        return f"{often} a game, the holder’s units may move and fight in the turn of {partner}"


class Borrow(MapEffect):
    """Let some allies move each other's ships in their own non-combat phases."""

    verb = "borrow"
    units: Selector = Field(alias="borrow")
    """The ships."""
    between: Many[NationId]
    """The allies that may move each other's ships."""
    count: Positive = 1
    """How many ships a nation may borrow in a turn."""
    within: TagId | None = None
    """The tag that every space on their way must have."""

    def describe(self, words: Wording) -> str:
        within = provided(self.within, f", within spaces tagged “{self.within}”")
        ships = f"{self.count} × {words.kind(self.units)}"
        allies = words.names("nations", self.between)
        return f"{allies} may each use {ships} of another in a non-combat move{within}"
