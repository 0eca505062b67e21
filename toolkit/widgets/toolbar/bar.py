"""The bar above the workbench: which rules, undo, files and sharing."""

from functools import partial
from typing import Any

from toolkit.rules import bundled_ids, load
from toolkit.rules.internal import origin_of, source_file
from toolkit.rules.io.formats import suffixes
from toolkit.text.numbers import plural
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Element, MenuItem, box, button
from toolkit.widgets.state import autosave, snapshots
from toolkit.widgets.state.edits import edits
from toolkit.widgets.state.session import Session
from toolkit.widgets.toolbar import transfers

_START = ":start"


def toolbar(session: Session) -> Element:
    errand = session.errand() if session.errand else None
    found = len(edits(session.base, session.rules))
    to_changes = partial(session.setter("tab:results"), "changes")
    is_imported = source_file(session.rules, ".xml") is not None
    report = partial(transfers.show_import_report, session)
    download = partial(transfers.download, session)
    upload = {
        "is": "upload",
        "key": "upload",
        "on": partial(transfers.receive, session),
        "children": ["Upload"],
        "accept": ",".join((*suffixes(), *transfers.TABLES)),
        "most": snapshots.LARGEST_FILE,
    }
    tools = [
        button("undo", "Undo", session.undo, disabled=not session.can_undo),
        button("redo", "Redo", session.redo, disabled=not session.can_redo),
        box("gap"),
        *transfers.own_files(session),
        upload,
        ui.menu("download", "Download", transfers.download_options(session), download, "menu"),
        button("share", "Share", partial(transfers.share, session), "primary")
        if session.served
        else None,
    ]
    bar = box(
        "bar",
        _rulesets(session),
        button("edits", plural(found, "edit"), to_changes, "badge") if found else None,
        button("import-report", "Import report", report, "small") if is_imported else None,
        box("tools", *tools),
    )
    dialog = session.dialog() if session.dialog else None
    return box("toolbar", bar, box("messages", errand, _notice(session)), dialog, tag="header")


def _rulesets(session: Session) -> Element:
    """A menu of the bundled rulesets, to which the browser adds the work that it has kept."""
    start = session.start.base
    options = [
        MenuItem(name, name.replace("-", " ").capitalize(), "", "Start from")
        for name in bundled_ids()
    ]
    origin = origin_of(start)
    if not (origin and origin.bundled_id):
        options.insert(0, MenuItem(_START, start.name or "Untitled rules", "", "Start from"))

    def open_one(name: str) -> None:
        transfers.open_rules(session, start if name == _START else load(name))

    menu = ui.menu("ruleset", session.rules.name or "Untitled rules", options, open_one, "title")

    def choose(value: Any) -> None:
        if isinstance(value, dict):
            autosave.reopen(session, value)
        else:
            menu["on"](value)

    return menu | {"on": choose, "drafts": True}


def _notice(session: Session) -> Element | None:
    def dismiss() -> None:
        session.notice = ""

    close = button("notice:close", "×", dismiss, "icon", label="Dismiss")
    return (
        box("notice", ui.span("", session.notice), close, role="status") if session.notice else None
    )
