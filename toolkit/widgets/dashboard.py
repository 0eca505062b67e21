"""A designer's own page: a bar, with controls beside views."""

from functools import partial
from typing import Any

import ipywidgets

from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Element, box, button
from toolkit.widgets.page import Page
from toolkit.widgets.state.session import Session
from toolkit.widgets.state.visit import are_same, visit_of
from toolkit.widgets.toolbar import keeping, transfers
from toolkit.widgets.toolbar.bar import messages


def arranged(session: Session, title: str, controls: list[Any], views: list[Any]) -> Any:
    sides = [
        ipywidgets.VBox(widgets).add_class(style)
        for widgets, style in ((controls, "wt-own-controls"), (views, "wt-own-views"))
        if widgets
    ]
    bar = Page(session, {"toolbar": partial(_bar, title)}, "single")
    return ipywidgets.VBox([bar, ipywidgets.HBox(sides).add_class("wt-own")])


def _bar(title: str, session: Session) -> Element:
    visit = visit_of(session)
    start = visit.given if session.base is visit.base else session.base
    is_unchanged = are_same(start, session.rules)
    share = button("share", "Share", partial(transfers.share, session), "primary")
    tools = box(
        "tools",
        button("undo", "Undo", session.undo, disabled=not session.can_undo),
        button("redo", "Redo", session.redo, disabled=not session.can_redo),
        button("reset", "Reset", partial(session.commit, start), disabled=is_unchanged),
        share if session.served else keeping.keeper(session),
    )
    bar = box("bar", ui.heading(title or session.rules.name), tools)
    return box("toolbar", bar, *messages(session), tag="header")
