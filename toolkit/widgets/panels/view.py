"""A card for whatever a designer's own function gives, or for one saved question."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from numbers import Real
from typing import Any
from uuid import uuid4

from toolkit.balance.saved import answers
from toolkit.balance.saved.invalidation import Question
from toolkit.progress import Cancelled
from toolkit.results import Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.describe.labels import label, singular
from toolkit.rules.internal import game_of
from toolkit.text.numbers import number
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, Element, box
from toolkit.widgets.panels.cards import Card, Drawn
from toolkit.widgets.panels.result_table import TablePlace, frame_table
from toolkit.widgets.panels.results import saved_card
from toolkit.widgets.state.session import Region, Session

Shown = Callable[[Ruleset], object] | str
"""A function of the rules, or the address of a saved question."""

_SHOWN = "a result of the toolkit, a plotly figure, a DataFrame, a number or a text"


def view_of(rules: Ruleset, shown: Shown, title: str, *, compact: bool = False) -> Region:
    key = f"own-{uuid4().hex}"
    if isinstance(shown, str):
        return partial(_saved_view, _question(rules, shown), key, title, compact)
    if not callable(shown):
        raise RulesError("A view needs a function of the rules: lambda rules: tk.income(rules)")
    ask = partial(_called, shown)
    card = _OwnCard(key, ask, unedited=ask, compact=compact and bool(title))
    return lambda session: box("panel", card.show(session, ui.heading(title) if title else None))


def _question(rules: Ruleset, address: str) -> Question:
    question = answers.locate_result(rules, address)[0]
    if dotted(question) != address:
        raise RulesError(f"A view shows a whole saved question. Write {dotted(question)!r}.")
    return question


def _saved_view(
    question: Question, key: str, title: str, compact: bool, session: Session
) -> Element:
    if question not in answers.questions(session.rules):
        raise RulesError(f"This {singular(question[0])} is no longer in the rules.")
    card = replace(saved_card(session, *question, compact), key=key, footer=None)
    name = title or label(game_of(session.rules), *question)
    return box("panel", card.show(session, ui.heading(name)))


class _OwnCard(Card):
    def _draw(
        self, session: Session, rules: Ruleset, base: Ruleset | None, view: str, place: TablePlace
    ) -> Drawn:
        value = self._kept(rules, "answer", self.ask)
        if isinstance(value, Result):
            return super()._draw(session, rules, base, view, place)
        return Drawn([], [], "", _shown(session, rules, value, place))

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


def _shown(session: Session, rules: Ruleset, value: object, place: TablePlace) -> list[Child]:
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
        return frame_table(session, game_of(rules), frame, {}, place)
    if isinstance(value, Real) and not isinstance(value, bool):
        value = number(float(value))
    if isinstance(value, str | bool):
        return [box("text", str(value))]
    given = "nothing" if value is None else f"a {type(value).__name__}"
    raise RulesError(f"This view's function returned {given}. Return {_SHOWN}.")
