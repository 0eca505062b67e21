"""A mixed-integer programme, written with sums of variables and solved by HiGHS."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np

from toolkit.economy.planning.solver_output import without_debugging_lines

INFINITY = float("inf")
_INFEASIBLE = 2
MOST_NODES = 3000
"""A limit on the search in place of one on time, so that the answer is always the same."""
Sum = dict[int, float]
"""The coefficient of each variable."""


class Optimum(NamedTuple):
    values: list[float]
    objective: float
    is_optimal: bool


def add(total: Sum, terms: Mapping[int, float], times: float = 1) -> Sum:
    """Add to a sum, in place."""
    for variable, coefficient in terms.items():
        total[variable] = total.get(variable, 0) + times * coefficient
    return total


def ones(variables: Iterable[int], coefficient: float = 1) -> Sum:
    return dict.fromkeys(variables, coefficient)


class Programme:
    def __init__(self) -> None:
        self._most: list[float] = []
        self._whole: list[bool] = []
        self._rows: list[tuple[Sum, float, float]] = []
        self.gave_up = False

    def variable(self, most: float = INFINITY, whole: bool = True) -> int:
        """A new variable, of zero or more."""
        self._most.append(most)
        self._whole.append(whole)
        return len(self._most) - 1

    @property
    def whole(self) -> list[int]:
        return [variable for variable, is_whole in enumerate(self._whole) if is_whole]

    def require(self, terms: Sum, least: float = -INFINITY, most: float = INFINITY) -> None:
        self._rows.append((dict(terms), least, most))

    @contextmanager
    def requiring(self, terms: Sum, least: float) -> Iterator[None]:
        self.require(terms, least)
        yield
        self._rows.pop()

    def maximise(
        self,
        goal: Sum,
        *,
        gap: float = 0,
        loose: Iterable[int] = (),
        fixed: Mapping[int, float] | None = None,
    ) -> Optimum | None:
        """The best solution, or one within the share `gap` of it; None if none is found.

        Variables in `loose` need not be whole, and those in `fixed` have the values given.
        """
        from scipy.optimize import Bounds, LinearConstraint, milp
        from scipy.sparse import csr_array

        costs = np.zeros(len(self._most))
        costs[list(goal)] = [-coefficient for coefficient in goal.values()]
        rows, least, most = zip(*self._rows, strict=True)
        matrix = csr_array(
            (
                [float(times) for row in rows for times in row.values()],
                np.array([variable for row in rows for variable in row], dtype=np.int32),
                np.cumsum([0, *map(len, rows)], dtype=np.int32),
            ),
            shape=(len(rows), len(costs)),
        )
        whole, low, high = np.array(self._whole), np.zeros(len(costs)), np.array(self._most)
        whole[list(loose)] = False
        for variable, value in (fixed or {}).items():
            low[variable] = high[variable] = round(value)
        with without_debugging_lines:
            found = milp(
                costs,
                integrality=whole.astype(int),
                bounds=Bounds(low, high),
                constraints=LinearConstraint(matrix, np.array(least), np.array(most)),
                # Presolving takes far longer than solving on a large graph.
                options={"mip_rel_gap": gap, "node_limit": MOST_NODES, "presolve": bool(fixed)},
            )
        if found.x is None or found.fun is None:
            self.gave_up |= found.status != _INFEASIBLE
            return None
        return Optimum(found.x.tolist(), -float(found.fun), found.status == 0)
