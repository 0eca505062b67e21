"""The whole editor as one widget."""

import os
from collections.abc import Sequence
from functools import partial
from typing import Any

import ipywidgets
import traitlets

from toolkit.rules import RulesError, Ruleset, load
from toolkit.rules.addresses import Address, locate, resolve
from toolkit.rules.errors import unknown
from toolkit.rules.internal import game_of, origin_of
from toolkit.rules.ruleset import expect_rules
from toolkit.widgets.dashboard import arranged
from toolkit.widgets.editors.tables import one_table
from toolkit.widgets.layout import PANELS, WHOLE
from toolkit.widgets.linked import LinkedValue
from toolkit.widgets.page import Page
from toolkit.widgets.panels.view import Shown, view_of
from toolkit.widgets.state.session import Session, Work
from toolkit.widgets.state.visit import visit_of


class Workbench(Page):
    """Edit a ruleset in tables and menus, beside the results that the edits move.

    `rules` is a ruleset, a bundled id or a path.
    """

    rules = traitlets.Any(
        help="The rules as the page now has them. They can be assigned, observed and linked."
    )

    def __init__(self, rules: Ruleset | str | os.PathLike[str]) -> None:
        start = load(rules) if isinstance(rules, str | os.PathLike) else expect_rules(rules)
        served = any(name in os.environ for name in ("TOOLKIT_SERVED", "VOILA_KERNEL_ID"))
        super().__init__(
            Session(start, served=served), WHOLE, "whole served" if served else "whole"
        )
        # Only the bundled workbench is known to have no cell that reads the rules.
        is_bare = "TOOLKIT_SERVED" in os.environ and "TOOLKIT_NOTEBOOK" not in os.environ
        visit_of(self._session).has_cells = not is_bare
        self._follow()
        self._session.followers.append(self._follow)

    def _follow(self) -> None:
        self.rules = self._session.rules

    @traitlets.validate("rules")
    def _assign(self, proposal: dict[str, Any]) -> Ruleset:
        """An assignment is an edit like any other, so it can be undone."""
        session, rules = self._session, expect_rules(proposal["value"])
        with session.lock:
            if rules is not session.rules:
                is_edit = origin_of(rules) is origin_of(session.rules)
                visit_of(session).note_assignment(session, rules, is_edit=is_edit)
                if is_edit:
                    session.commit(rules)
                else:
                    session.open(Work(rules))
                session.publish()
            return session.rules

    def control(self, address: Address) -> ipywidgets.DOMWidget:
        """A slider, checkbox, dropdown or text field for one value, linked both ways.

        The address of a table or of a section gives its grid.
        """
        game = game_of(self.rules)
        path = resolve(game, address)
        locate(game, path)  # refuses a wrong address
        match path:
            case (section,) if f"edit {section}" in PANELS:
                return self.panel(f"edit {section}")
            case ("tables", name):
                return Page(self._session, {"table": partial(one_table, name)}, "single")
        with self._session.lock:
            return LinkedValue(self._session, path).widget

    def view(self, function: Shown, title: str = "") -> Page:
        """A widget that shows what `function(rules)` returns, and follows the edits.

        That may be a result of the toolkit, a plotly figure, a DataFrame, a number or a text. In
        place of a function, the address of a saved question shows its answer.
        """
        return Page(self._session, {"view": view_of(self.rules, function, title)}, "single")

    def dashboard(
        self, controls: Sequence[Any], views: Sequence[Any], title: str = ""
    ) -> ipywidgets.DOMWidget:
        """Controls beside views, under a bar with undo, reset and sharing.

        Each is what `control` or `view` takes, or any widget.
        """
        for name, given in (("controls", controls), ("views", views)):
            if not isinstance(given, list | tuple):
                raise RulesError("Give a list, even of one.", (name,))

        def view(shown: Shown) -> Page:
            region = view_of(self.rules, shown, "", compact=len(views) > 1)
            return Page(self._session, {"view": region}, "single")

        left = [
            one if isinstance(one, ipywidgets.Widget) else self.control(one) for one in controls
        ]
        right = [one if isinstance(one, ipywidgets.Widget) else view(one) for one in views]
        return arranged(self._session, title, left, right)

    def panel(self, name: str) -> Page:
        """One panel as a widget of its own, which shares this workbench's edits.

        The results are "overview", "battle", "raid", "research", "income", "map", "game",
        "balance", "checks" and "changes". An editor is "edit " and a section, as in "edit units".
        "toolbar" has undo, files and sharing.
        """
        if name not in PANELS:
            raise unknown("panel", name, PANELS)
        return Page(self._session, {name: PANELS[name]}, "single")
