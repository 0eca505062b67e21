"""What every result offers: a table, a chart and an explanation."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from html import escape
from typing import TYPE_CHECKING, Any

from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, significant

if TYPE_CHECKING:
    import pandas as pd
    from plotly.graph_objects import Figure


Figures = dict[tuple[str, ...], Measure]
"""The numbers that a saved question offers, by the end of their result address."""


class Explanation(str):
    """Plain text in titled sections, which a notebook or a page shows as headed lists."""

    sections: dict[str, list[str]]

    def __new__(cls, sections: Mapping[str, Iterable[str]]) -> Explanation:
        listed = {title: list(lines) for title, lines in sections.items()}
        filled = {title: lines for title, lines in listed.items() if lines}
        blocks = ["\n- ".join([title, *lines]) for title, lines in filled.items()]
        self = super().__new__(cls, "\n\n".join(blocks))
        self.sections = filled
        return self

    def __getnewargs__(self) -> tuple[Any, ...]:
        return (self.sections,)

    def _repr_html_(self) -> str:
        return "".join(
            f"<p><b>{escape(title)}</b></p>{_bullets(lines)}"
            for title, lines in self.sections.items()
        )


class Result(ABC):
    """Base of all results. Subclasses are frozen dataclasses."""

    @abstractmethod
    def to_frame(self) -> pd.DataFrame:
        """The figures as a table."""

    @abstractmethod
    def explain(self) -> Explanation:
        """The method, the rules that applied and the assumed values that this rests on."""

    @abstractmethod
    def _chart(self) -> dict[str, Any]:
        """The chart as a plain plotly dict, which is far quicker to build than a `Figure`."""

    @abstractmethod
    def _headline(self) -> str:
        """The answer in a sentence."""

    def _charts(self) -> dict[str, dict[str, Any]]:
        """Every chart that it has, by the name of the view. Empty if there is only the one."""
        return {}

    def _figures(self) -> Figures:
        return {}

    def _warnings(self) -> tuple[Note, ...]:
        """What must stand beside the numbers, such as a rule that could not be applied."""
        return ()

    def plot(self) -> Figure:
        """The result as a plotly figure."""
        from plotly.graph_objects import Figure

        return Figure(self._chart())

    def __repr__(self) -> str:
        return "\n".join([self._headline(), *self._warnings()])

    def _repr_html_(self) -> str:
        table = self.to_frame().to_html(index=False, max_rows=30, float_format=significant)
        return f"<p><b>{escape(self._headline())}</b></p>{_bullets(self._warnings())}{table}"


def frame_of(rows: list[Any], *columns: str) -> pd.DataFrame:
    import pandas as pd

    return pd.DataFrame(rows, columns=list(columns))


# What the toolkit's own code may read of a result, beyond what users do.


def headline_of(result: Result) -> str:
    return result._headline()


def warnings_of(result: Result) -> tuple[Note, ...]:
    return result._warnings()


def figures_of(result: Result) -> Figures:
    return result._figures()


def chart_of(result: Result) -> dict[str, Any]:
    return result._chart()


def charts_of(result: Result) -> dict[str, dict[str, Any]]:
    return result._charts()


def _bullets(lines: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f"<ul>{items}</ul>" if items else ""
