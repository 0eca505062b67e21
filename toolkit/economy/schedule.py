"""A plan as one turn for each nation and round, and the errors that point into it."""

from collections.abc import Mapping
from typing import Any

from toolkit.rules.describe.labels import label
from toolkit.rules.errors import RulesError, unknown
from toolkit.rules.merge import plain
from toolkit.rules.model.economy import Plan, Turn, parse_rounds
from toolkit.rules.model.game import Game
from toolkit.rules.references import Names
from toolkit.rules.shapes import members
from toolkit.rules.validate.structure import validate

IDLE = Turn()
_NARROWEST_WINS = ("dice", "counters", "objectives", "targets")


class Schedule:
    """The turns of a plan. `address` is where the plan stands, for errors."""

    def __init__(self, game: Game, plan: Plan, rounds: int, address: tuple[str, ...]) -> None:
        self.game, self.plan, self.rounds, self.address = game, plan, rounds, address
        self._keys = {
            nation: sorted(
                ((key, parse_rounds(key)) for key in turns), key=lambda pair: len(pair[1])
            )
            for nation, turns in plan.nations.items()
        }
        self._turns: dict[tuple[str, ...], Turn] = {}
        self._added: dict[tuple[str, int], Turn] = {}

    def add(self, nation: str, round_: int, orders: Turn) -> None:
        """Further orders for one turn, decided while the plan is played."""
        self._added[nation, round_] = _joined([orders, self.turn(nation, round_)])

    def turn(self, nation: str, round_: int) -> Turn:
        if (nation, round_) in self._added:
            return self._added[nation, round_]
        keys = self._covering(nation, round_)
        if len(keys) < 2:
            return self.plan.nations[nation][keys[0]] if keys else IDLE
        if (nation, *keys) not in self._turns:
            self._turns[nation, *keys] = _joined([self.plan.nations[nation][key] for key in keys])
        return self._turns[nation, *keys]

    def turns(self, nation: str) -> list[Turn]:
        """Every entry of a nation, as written."""
        return list(self.plan.nations.get(nation, {}).values())

    def refusal(self, nation: str, round_: int, field: str, reason: str) -> RulesError:
        """The error for an order that cannot be carried out. `field` is an attribute of `Turn`."""
        turns = self.plan.nations.get(nation, {})
        keys = [k for k in self._covering(nation, round_) if field in turns[k].model_fields_set]
        written = next(key for key, member in members(Turn).items() if member.attribute == field)
        inside = ("nations", nation, keys[0], written) if keys else ()
        return RulesError(f"{self.moment(nation, round_)}: {reason}", (*self.address, *inside))

    def moment(self, nation: str, round_: int) -> str:
        return f"Round {round_}, {label(self.game, 'nations', nation)}"

    def unreached(self) -> list[str]:
        """A warning for each entry that lies beyond the plan's own last round."""
        return [
            f"{self.moment(nation, span.start)}: the plan ends with round {self.rounds}, so this "
            "turn is not played."
            for nation, keys in self._keys.items()
            for _, span in keys
            if span.start > max(self.rounds, self.plan.rounds)
        ]

    def _covering(self, nation: str, round_: int) -> list[str]:
        return [key for key, span in self._keys.get(nation, ()) if round_ in span]


def schedule(game: Game, plan: str | Mapping[str, Any] | None, rounds: int | None) -> Schedule:
    """The schedule that the arguments of a public function stand for."""
    for section in ("nations", "resources"):
        if not getattr(game, section):
            raise RulesError(f"Income needs {section}, and these rules have none.", (section,))
    if isinstance(plan, str):
        if plan not in game.plans:
            raise unknown("plan", plan, game.plans)
        checked, address = game.plans[plan], ("plans", plan)
    elif plan is None or isinstance(plan, Mapping):
        return _of(game, _checked(game, plan or {}), rounds, ("plan",))
    else:
        raise RulesError(
            f"{repr(plan)[:60]} is not a plan. Give the id of a saved one, or a mapping such as "
            "{'nations': {<nation>: {1: {'buy': {<unit>: 2}}}}}."
        )
    return _of(game, checked, rounds, address)


def _of(game: Game, plan: Plan, rounds: int | None, address: tuple[str, ...]) -> Schedule:
    count = plan.rounds if rounds is None else validate(Plan, plain({"rounds": rounds})).rounds
    return Schedule(game, plan, count, address)


def _checked(game: Game, given: Mapping[str, Any]) -> Plan:
    for key in given:
        if key in game.nations and key not in members(Plan):
            raise RulesError(f"Put the turns of {key!r} under the key 'nations'.", ("plan", key))
    try:
        plan = validate(Plan, plain(given))
        Names(game).check(plan)
    except RulesError as error:
        raise error.under("plan") from None
    return plan


def _joined(turns: list[Turn]) -> Turn:
    """One turn from several, the narrowest first."""
    fields: dict[str, Any] = {}
    for turn in turns:
        for key in turn.model_fields_set:
            value = getattr(turn, key)
            if key not in fields:
                fields[key] = value
            elif key not in _NARROWEST_WINS:
                fields[key] = _sum(fields[key], value)
            elif isinstance(value, dict):
                fields[key] = value | fields[key]
    return IDLE.model_copy(update=fields)


def _sum(left: Any, right: Any) -> Any:
    if not isinstance(left, dict):
        return left + right
    return left | {key: _sum(left[key], to) if key in left else to for key, to in right.items()}
