"""A question or a report that stands in front of the page until it is closed."""

from collections.abc import Sequence

from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, Element, box, button
from toolkit.widgets.state.session import Session


def dialog(session: Session, title: str, body: Sequence[Child], *actions: Child) -> Element:
    def close() -> None:
        session.dialog = None

    leave = button("dialog:close", "Cancel" if actions else "Close", close)
    parts = [ui.heading(title), box("dialog-body", *body), box("dialog-actions", leave, *actions)]
    return {
        "is": "dialog",
        "key": "dialog",
        "label": title,
        "on": lambda _: close(),
        "children": parts,
    }
