"""The panel that a workbench opens on."""

from collections.abc import Callable
from functools import partial

from toolkit.widgets.elements import Element, box
from toolkit.widgets.panels.game import curves
from toolkit.widgets.panels.results import encounter, study
from toolkit.widgets.state.session import Session


def overview(session: Session) -> Element:
    """Odds, income and research together; first, whichever the open editor is likeliest to move."""
    cards: dict[str, Callable[..., Element]]
    cards = {"battles": partial(encounter, "battles"), "nations": curves, "techs": study}
    group = session.seen("tab:editor", "")
    lead = "nations" if group in ("tables", "plans") else group
    order = sorted(cards, key=lambda name: name != lead)
    return box("panel", *(cards[name](session, compact=True) for name in order))
