"""The two sides of a battle."""

from enum import IntEnum
from typing import TypeVar

T = TypeVar("T")


class Role(IntEnum):
    """Attacker or defender. It indexes any pair, as all pairs go attacker first."""

    ATTACKER = 0
    DEFENDER = 1

    # Plain attributes, set below: an enum's properties are too slow for the engines' loops.
    enemy: "Role"
    word: str
    """Its name in addresses, conditions and messages."""

    def pair(self, own: T, enemy: T) -> tuple[T, T]:
        """This side's value and its enemy's, attacker first."""
        return (own, enemy) if self is ATTACKER else (enemy, own)


BOTH = ATTACKER, DEFENDER = Role.ATTACKER, Role.DEFENDER
ATTACKER.enemy, ATTACKER.word = DEFENDER, "attacker"
DEFENDER.enemy, DEFENDER.word = ATTACKER, "defender"
