"""The whole editor as one widget."""

import os

from toolkit.rules import Ruleset, load
from toolkit.rules.errors import unknown
from toolkit.rules.internal import origin_of
from toolkit.rules.ruleset import expect_rules
from toolkit.widgets.layout import PANELS, WHOLE
from toolkit.widgets.page import Page
from toolkit.widgets.state.session import Session, Work


class Workbench(Page):
    """Edit a ruleset in tables and menus, beside the results that the edits move.

    `rules` is a ruleset, a bundled id or a path.
    """

    def __init__(self, rules: Ruleset | str | os.PathLike[str]) -> None:
        start = load(rules) if isinstance(rules, str | os.PathLike) else expect_rules(rules)
        served = any(name in os.environ for name in ("TOOLKIT_SERVED", "VOILA_KERNEL_ID"))
        super().__init__(
            Session(start, served=served), WHOLE, "whole served" if served else "whole"
        )

    @property
    def rules(self) -> Ruleset:
        """The rules as the page now has them. They can be assigned, and that can be undone."""
        return self._session.rules

    @rules.setter
    def rules(self, rules: Ruleset) -> None:
        session = self._session
        with session.lock:
            if origin_of(expect_rules(rules)) is origin_of(session.rules):
                session.commit(rules)
            else:
                session.open(Work(rules))
            session.publish()

    def panel(self, name: str) -> Page:
        """One panel as a widget of its own, which shares this workbench's edits.

        The results are "overview", "battle", "raid", "research", "income", "balance", "checks"
        and "changes". An editor is "edit " and a section, as in "edit units". "toolbar" has undo,
        files and sharing.
        """
        if name not in PANELS:
            raise unknown("panel", name, PANELS)
        return Page(self._session, {name: PANELS[name]}, "single")
