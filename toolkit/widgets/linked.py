"""A stock ipywidget for one value of the rules, kept in step with a session both ways."""

import time
from typing import Any

import ipywidgets

from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, locate
from toolkit.rules.describe.labels import place
from toolkit.rules.describe.messages import plainly
from toolkit.rules.editing import merged_in
from toolkit.rules.internal import game_of
from toolkit.rules.model.fields import Limits, Node
from toolkit.rules.model.game import Game
from toolkit.rules.shapes import Shape
from toolkit.text.words import capitalised
from toolkit.widgets.editors.values import Choices, is_closed
from toolkit.widgets.state.session import Session
from toolkit.widgets.wording import as_typed

_LEAST_REACH = 10
_FINE_STEP = 0.01
_PAUSE_SECONDS = 1.0
"""A slider that rests for longer has ended its drag."""


class LinkedValue:
    """Holds `widget`. The session keeps this alive for as long as the widget is open."""

    def __init__(self, session: Session, path: Path) -> None:
        self._session, self._path = session, path
        value, self._shape = locate(game_of(session.rules), path)
        if not _is_single(value, self._shape):
            raise RulesError(
                "A control needs one value, a table or a section, and this is none of them. "
                "Give the address of one value, such as 'units.<id>.attack'.",
                path,
            )
        self.widget = _widget_for(value, self._shape)
        self.widget.add_class("wt-linked")
        self._said, self._is_following = "", False
        self._dragged: tuple[Ruleset, float] | None = None
        """The rules that the slider last made, and when."""
        self._follow()
        self.widget.observe(self._changed, "value")
        session.followers.append(self._follow)

    def _changed(self, change: dict[str, Any]) -> None:
        if self._is_following:
            return
        session, value = self._session, change["new"]
        with session.lock:
            try:
                if isinstance(self.widget, ipywidgets.Text):
                    value = Choices(game_of(session.rules)).parse(self._shape, value)
                self._commit(merged_in(session.rules, {self._path: value}))
            except RulesError as error:
                self._follow(error.problem)
            else:
                session.publish()

    def _commit(self, rules: Ruleset) -> None:
        """All the values that one drag passes through are one step to undo."""
        session = self._session
        made, when = self._dragged or (None, 0)
        if made is session.rules and time.monotonic() - when < _PAUSE_SECONDS:
            session.undo()
        before = session.rules
        session.commit(rules)
        is_step = _is_number(self.widget.value) and session.rules is not before
        self._dragged = (session.rules, time.monotonic()) if is_step else None

    def _follow(self, refusal: str = "") -> None:
        if self.widget.comm is None:  # it has been closed
            self._session.followers.remove(self._follow)
            return
        self._is_following = True
        try:
            self._show_value()
        except RulesError as error:
            self.widget.disabled, refusal = True, error.problem
        else:
            self.widget.disabled = False
        finally:
            self._is_following = False
        self._show_refusal(refusal)

    def _show_value(self) -> None:
        game, widget = game_of(self._session.rules), self.widget
        try:
            value, shape = locate(game, self._path)
        except RulesError:
            raise RulesError("This is no longer in the rules.") from None
        if isinstance(widget, ipywidgets.IntSlider | ipywidgets.FloatSlider):
            if not _is_number(value) or (value % 1 and isinstance(widget, ipywidgets.IntSlider)):
                raise RulesError("A slider cannot show what this now is. Use the workbench.")
            widget.min, widget.max = min(widget.min, value), max(widget.max, value)
            if value % 1:
                widget.step = min(widget.step, _FINE_STEP)
        elif isinstance(widget, ipywidgets.Dropdown):
            named = [(option.text, option.value) for option in Choices(game).options(shape)]
            options = tuple(named if value is not None else [("–", None), *named])
            if options != widget.options:
                widget.options = options
        elif isinstance(widget, ipywidgets.Checkbox):
            value = bool(value)
        elif not _is_single(value, shape):
            raise RulesError("This is now a formula. Use the workbench.")
        else:
            value = as_typed(value)
        widget.value = value

    def _show_refusal(self, refusal: str) -> None:
        """Beside the label, since a stock widget has no other text. A label of the user's stays."""
        widget = self.widget
        if not widget.description:
            widget.description = control_label(game_of(self._session.rules), self._path)
        label = widget.description.removesuffix(self._said)
        self._said = f": {plainly(refusal)}" if refusal else ""
        widget.description = label + self._said
        (widget.add_class if refusal else widget.remove_class)("wt-refused")


def control_label(game: Game, path: Path) -> str:
    """The place of a value, less the steps that say nothing to whoever moves it."""
    if path[-1] == "enabled" and len(path) == 3:
        path = path[:2]
    elif path[2:3] == ("effects",) and len(path) > 4 and len(locate(game, path[:3])[0]) == 1:
        path = (*path[:2], *path[4:])
    return capitalised(place(game, path))


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)


def _is_single(value: Any, shape: Shape) -> bool:
    is_branch = shape.kind in ("node", "mapping", "list", "pair")
    return not is_branch and not isinstance(value, Node | dict | tuple)


def _widget_for(value: Any, shape: Shape) -> Any:
    if _is_number(value):
        return _slider(value, shape.limits)
    if shape.kind == "flag" and value is not None:
        return ipywidgets.Checkbox(indent=False)
    if is_closed(shape):
        return ipywidgets.Dropdown()
    return ipywidgets.Text(continuous_update=False)


def _slider(value: float, limits: Limits) -> Any:
    """Most fields have no useful top, so the slider reaches twice the value, or ten."""
    reach = max(2 * abs(value), _LEAST_REACH)
    least, most = max(limits.least, -reach if value < 0 else 0), min(limits.most, reach)
    if limits.whole:
        return ipywidgets.IntSlider(value, least, most)
    step = _FINE_STEP if most <= 1 else 1
    return ipywidgets.FloatSlider(value, min=least, max=most, step=step, readout_format="")
