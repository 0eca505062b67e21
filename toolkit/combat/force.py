"""One side of a battle, as a program gives it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from toolkit.rules.errors import RulesError
from toolkit.rules.merge import plain
from toolkit.rules.model.combat import Side
from toolkit.rules.validate.structure import validate

Counts = Mapping[str, int]
_DICTS = [name for name, field in Side.model_fields.items() if field.default_factory is dict]


class Force(Side):
    """Units with their owner, their techs and their orders.

    The settings are those of a side in a saved battle: `nation`, `has`, `loss_order`,
    `target_order`, `damaged`, `airborne`, `overland`, `keep_land`, `bombard`, `cargo`, `land_near`,
    `submerge`, `retreat_after`, `retreat_at`, `retreat_when_losing`, `retreat_below`,
    `retreat_air_risk`, `options` and `reserves`.

    A setting cannot be assigned to: make another force. Counts such as `units` are plain dicts,
    so a force cannot be hashed.
    """

    def __init__(
        self,
        units: Counts | None = None,
        *,
        nation: str | None = None,
        has: Iterable[str] | None = None,
        loss_order: Sequence[str | tuple[str, int]] | None = None,
        **settings: Any,
    ) -> None:
        given = {"units": units, "nation": nation, "has": has, "loss_order": loss_order, **settings}
        if isinstance(reserves := given.get("reserves"), list | tuple):
            given["reserves"] = dict(enumerate(reserves, 1))
        stated = {key: value for key, value in given.items() if value is not None}
        self.__setstate__(validate(Side, plain(stated)).__getstate__())

    def __repr__(self) -> str:
        settings = self.model_dump(exclude_defaults=True, exclude={"units"}, warnings=False)
        words = [repr(self.units), *(f"{key}={value!r}" for key, value in settings.items())]
        return f"Force({', '.join(words)})"

    __str__ = __repr__


def as_side(force: Side | Counts | None, *address: str) -> Side:
    """A force, or a plain mapping of units that stands for one."""
    if isinstance(force, Side):
        return _copied(force)
    if force is not None and not isinstance(force, Mapping):
        raise RulesError(f"{force!r} is not a force. Write Force({{'<unit>': count}}).", address)
    try:
        return Force(force)
    except RulesError as error:
        raise error.under(*address) from None


def _copied(force: Side) -> Side:
    """A result works some figures out later, when the caller's dicts may hold other counts."""
    if force.reserves:
        return force.model_copy(deep=True)
    copy = force.model_copy()
    settings = vars(copy)
    for name in _DICTS:
        settings[name] = settings[name].copy()
    return copy
