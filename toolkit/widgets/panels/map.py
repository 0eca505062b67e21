"""The map. A click on a space opens it for editing."""

from functools import partial

from toolkit.board import game_map
from toolkit.rules.describe.labels import label
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import game_of
from toolkit.rules.map_graph import has_map
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import entries
from toolkit.widgets.editors.encounters import attack_on, attackers_of
from toolkit.widgets.elements import Element, box
from toolkit.widgets.panels.cards import Card
from toolkit.widgets.state.session import Session


def map_panel(session: Session) -> Element:
    game = game_of(session.rules)
    if not has_map(game):
        how = "To draw one, add territories and give each its neighbours."
        edit = ui.button("map:edit", "Edit the territories", partial(_show_editor, session))
        return box("panel", ui.note(f"These rules have no map. {how}"), box("", edit))
    key = entries.picked(session, "territories")
    attack = None
    if "picked:territories" in session.view and attackers_of(game, key):
        caption = f"Set up a battle for {label(game, 'territories', key)}"
        attack = ui.button("map:attack", caption, partial(attack_on, session, key), "small ask")
    card = Card("map", game_map, on_point=partial(_open, session))
    return box("panel", card.show(session, ui.note("Click a space to edit it."), attack))


def _open(session: Session, key: object) -> None:
    if not isinstance(key, str) or key not in game_of(session.rules).territories:
        raise RulesError("That space is no longer on the map.")
    entries.pick(session, "territories", key)
    _show_editor(session)


def _show_editor(session: Session) -> None:
    session.view |= {"tab:editor": "nations", "tab:nations": "territories"}
