"""The form of a question that is not saved in the rules. Its settings are kept in the view."""

from collections.abc import Collection, Mapping
from typing import Any

from toolkit.rules.merge import Data
from toolkit.rules.model.fields import Node
from toolkit.rules.shapes import members
from toolkit.widgets.editors.forms import Form
from toolkit.widgets.editors.slots import Slot
from toolkit.widgets.elements import Element
from toolkit.widgets.state.session import Session


def asked(
    session: Session,
    key: str,
    node: type[Node],
    suggested: Mapping[str, Any],
    *,
    about: str = "",
    always: Collection[str] = (),
) -> tuple[Data, Element]:
    """The settings of a question and their form.

    `suggested` fills what the user has not set. `about` names the selected entry that those
    suggestions are for: when it changes, they take over again.
    """
    kept = session.seen(f"question:{key}", dict[str, Any]())
    own = kept.get("settings", {})
    if kept.get("about") != about:
        own = {name: value for name, value in own.items() if name not in suggested}
    settings = {
        name: value
        for name, value in {**suggested, **own}.items()
        if value is not None and name in members(node)
    }

    def put(new: Data) -> None:
        names = [name for name in (*settings, *new) if new.get(name) != settings.get(name)]
        changed = {name: new.get(name) for name in names}
        session.view[f"question:{key}"] = {"about": about, "settings": own | changed}

    slot = Slot(("question", key), settings, put)
    return settings, Form(session, slot.path).fields(node, slot, always=always)
