"""The war around a plan: its timetable, and what the other nations do."""

from collections.abc import Collection, Mapping
from typing import Any

from toolkit.economy.schedule import Schedule, schedule
from toolkit.rules.model.economy import TIMETABLE, Turn

Orders = dict[int, dict[str, Any]]
"""What a nation does, by round, as a plan writes it."""


class War:
    """A given plan, less the orders of the nations that are planned for."""

    def __init__(self, around: Schedule, nations: Collection[str]) -> None:
        self._game, self.rounds = around.game, around.rounds
        self._turns = {nation: dict[str, dict[str, Any]]() for nation in nations}
        replaced: set[str] = set()
        for nation, turns in around.plan.nations.items():
            kept = self._turns[nation] = {}
            for at, turn in turns.items():
                written = _written(turn)
                own = written.keys() - {*TIMETABLE} if nation in nations else set()
                replaced |= own
                if events := {key: value for key, value in written.items() if key not in own}:
                    kept[at] = events
        self.replaced = sorted(replaced)
        """The kinds of order that the given plan had for those nations."""

    def plan(self, orders: Mapping[str, Orders]) -> dict[str, Any]:
        nations = {nation: dict(turns) for nation, turns in self._turns.items()}
        for nation, own in orders.items():
            for number, turn in sorted(own.items()):
                if turn:
                    nations[nation][str(number)] = nations[nation].get(str(number), {}) | turn
        return {"rounds": self.rounds, "nations": nations}

    def schedule(self, orders: Mapping[str, Orders]) -> Schedule:
        return schedule(self._game, self.plan(orders), None)


def _written(turn: Turn) -> dict[str, Any]:
    written: dict[str, Any] = turn.model_dump(by_alias=True, exclude_unset=True)
    return {
        key: list(value) if isinstance(value, tuple) else value for key, value in written.items()
    }
