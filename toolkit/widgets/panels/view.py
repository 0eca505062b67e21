"""A card for whatever a designer's own function gives."""

import json
from collections.abc import Callable
from functools import partial
from numbers import Real
from typing import Any
from uuid import uuid4

from toolkit.progress import Cancelled
from toolkit.results import Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import game_of
from toolkit.text.numbers import number
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, Element, box
from toolkit.widgets.panels.cards import Card, Drawn
from toolkit.widgets.panels.result_table import frame_table
from toolkit.widgets.state.session import Region, Session

_SHOWN = "a result of the toolkit, a plotly figure, a DataFrame, a number or a text"


def view_of(function: Callable[[Ruleset], object]) -> Region:
    if not callable(function):
        raise RulesError("A view needs a function of the rules: lambda rules: tk.income(rules)")
    ask = partial(_called, function)
    card = _OwnCard(f"own-{uuid4().hex}", ask, unedited=ask)

    def region(session: Session) -> Element:
        # There may be no toolbar to say that edits were brought back.
        return box("panel", ui.note(session.notice), card.show(session))

    return region


class _OwnCard(Card):
    def _draw(self, session: Session, rules: Ruleset, base: Ruleset | None, view: str) -> Drawn:
        value = self._kept(rules, "answer", self.ask)
        if isinstance(value, Result):
            return super()._draw(session, rules, base, view)
        return Drawn([], [], "", _shown(rules, value))

    def _ask_unedited(self, base: Ruleset) -> Result | None:
        value = super()._ask_unedited(base)
        return value if isinstance(value, Result) else None


def _called(function: Callable[[Ruleset], object], rules: Ruleset) -> Any:
    try:
        return function(rules)
    except (RulesError, Cancelled):
        raise
    except Exception as error:
        raise RulesError(f"This view's function failed. {type(error).__name__}: {error}") from error


def _shown(rules: Ruleset, value: object) -> list[Child]:
    import pandas as pd
    from plotly.basedatatypes import BaseFigure

    if isinstance(value, BaseFigure):
        spec = json.loads(value.to_json())
        return [ui.chart(spec, value.layout.title.text or "Chart")]
    if isinstance(value, pd.Series):
        value = value.to_frame(value.name or "value")
    if isinstance(value, pd.DataFrame):
        is_numbered = pd.api.types.is_integer_dtype(value.index) and value.index.name is None
        frame = value.reset_index(drop=is_numbered, allow_duplicates=True)
        return frame_table(game_of(rules), frame, {})
    if isinstance(value, Real) and not isinstance(value, bool):
        value = number(float(value))
    if isinstance(value, str | bool):
        return [box("text", str(value))]
    given = "nothing" if value is None else f"a {type(value).__name__}"
    raise RulesError(f"This view's function returned {given}. Return {_SHOWN}.")
