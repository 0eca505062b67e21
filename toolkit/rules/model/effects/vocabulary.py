"""The whole vocabulary of effects, told apart by their verb."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Discriminator, Tag

from toolkit.rules.model.effects import combat, economy, movement, placement, research, shots, units
from toolkit.rules.model.effects.base import BaseEffect

EFFECTS: dict[str, type[BaseEffect]] = {
    kind.verb: kind
    for module in (units, combat, shots, research, economy, movement, placement)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, BaseEffect) and hasattr(kind, "verb")
}
"""Every kind that those modules declare, in the order of the menus."""


def verb_among(keys: Iterable[str]) -> str | None:
    """The key that names an effect. A stat may be called as some effects are."""
    verbs = (key for key in keys if key in EFFECTS)
    return min(verbs, key=lambda verb: EFFECTS[verb].may_name_a_stat, default=None)


def _verb_tag(value: Any) -> str | None:
    if isinstance(value, BaseEffect):
        return f"<{value.verb}>"
    verb = verb_among(value) if isinstance(value, dict) else None
    return verb and f"<{verb}>"


if TYPE_CHECKING:
    Effect = BaseEffect
else:
    Effect = Annotated[
        reduce(or_, (Annotated[effect, Tag(f"<{verb}>")] for verb, effect in EFFECTS.items())),
        Discriminator(_verb_tag, custom_error_type="no_verb", custom_error_message="no verb"),
    ]
