"""The whole vocabulary of effects, told apart by their verb."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Discriminator, Tag

from toolkit.rules.model.effects import combat
from toolkit.rules.model.effects import units as unit
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.economy import ECONOMY_EFFECTS
from toolkit.rules.model.effects.research import RESEARCH_EFFECTS

_KINDS: tuple[type[BaseEffect], ...] = (
    *(unit.Set, unit.Add, unit.Multiply, unit.Support, unit.Unlock),
    *(unit.Open, unit.Close, unit.Adjust),
    *(combat.Fire, combat.ChangeDice, combat.Pool, combat.Strike, combat.Target),
    *(combat.Casualty, combat.Remove, combat.Retreat, combat.Undo),
    *(combat.Choice, combat.Report),
    *RESEARCH_EFFECTS,
    *ECONOMY_EFFECTS,
)
EFFECTS = {effect.verb: effect for effect in _KINDS}


def _verb_tag(value: Any) -> str | None:
    if isinstance(value, BaseEffect):
        return f"<{value.verb}>"
    verbs = [key for key in value if key in EFFECTS] if isinstance(value, dict) else []
    return f"<{verbs[0]}>" if verbs else None


if TYPE_CHECKING:
    Effect = BaseEffect
else:
    Effect = Annotated[
        reduce(or_, (Annotated[effect, Tag(f"<{verb}>")] for verb, effect in EFFECTS.items())),
        Discriminator(_verb_tag, custom_error_type="no_verb", custom_error_message="no verb"),
    ]
