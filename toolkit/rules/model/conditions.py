"""Conditions: when an effect applies."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from toolkit.rules.model.amounts import Amount
from toolkit.rules.model.fields import Flag, Many, Node, Number, Ref, Round


class RangeTest(Node):
    """An amount that must lie in a range."""

    amount: Amount
    """What is compared."""
    at_least: Number | None = None
    """The smallest value that passes."""
    at_most: Number | None = None
    """The largest value that passes."""

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("A comparison needs `at_least`, `at_most` or both.")
        return self


class When(Node):
    """Everything named here must hold, as seen by the holder of the rule.

    In any list of names, `not` before a name asks for the opposite.
    """

    side: Literal["attacker", "defender"] | None = None
    """Only when attacking, or only when defending."""
    domain: Literal["land", "sea"] | None = None
    """Only in battles on land, or at sea."""
    from_battle_round: Round | None = None
    """From this round of a battle on. Opening steps count as round 1."""
    until_battle_round: Round | None = None
    """Up to and including this round of a battle."""
    from_round: Round | None = None
    """From this game round on."""
    until_round: Round | None = None
    """Up to and including this game round."""
    tag: Many[Annotated[str, Ref("tag", negatable=True)]] = ()
    """The battle has each of these tags."""
    own: Many[Annotated[str, Ref("selector", negatable=True)]] = ()
    """The holder's side has a unit of each of these kinds in the battle. Outside a battle, the
    holder owns one."""
    enemy: Many[Annotated[str, Ref("selector", negatable=True)]] = ()
    """The enemy has a unit of each of these kinds in the battle."""
    enemy_has: Many[Annotated[str, Ref("holding", negatable=True)]] = ()
    """Some nation of the enemy in the battle, or the victim of the raid, has each of these techs,
    levels or advantages."""
    damaged: Flag | None = None
    """Only for units that have taken a hit, or only for those that have not."""
    nation: Many[Annotated[str, Ref("nation", negatable=True)]] = ()
    """The holder is one of these nations."""
    has: Many[Annotated[str, Ref("holding", negatable=True)]] = ()
    """The holder has each of these techs, levels or advantages."""
    others_have: Many[Annotated[str, Ref("holding", negatable=True)]] = ()
    """Some other nation has each of these techs, levels or advantages."""
    counter: Many[Annotated[str, Ref("counter", negatable=True)]] = ()
    """Each of these counters is above zero."""
    option: Annotated[str, Ref("option")] | None = None
    """This option of a choice was taken."""
    route: Annotated[str, Ref("route")] | None = None
    """Only for units that come by this route. It may stand in `open`, `close` and changes to
    `move`."""
    outcome: Literal["wins", "takes"] | None = None
    """In a report: the holder `wins` the battle, or `takes` the territory."""
    compare: Many[RangeTest] = ()
    """Each of these amounts lies in its range."""


ALWAYS = When()

BATTLE_TESTS = (
    *("side", "domain", "from_battle_round", "until_battle_round"),
    *("tag", "enemy", "enemy_has", "damaged", "option", "route", "outcome"),
)
"""The tests that ask about a battle."""
FIGURES_TESTED = {
    "own": "units",
    "enemy": "enemy_units",
    "has": "level",
    "others_have": "others",
    "enemy_has": "enemy_level",
    "counter": "counter",
}
"""The tests that ask whether a figure is above zero, each with that figure."""
