"""The bar above the workbench: which rules, undo, files and sharing."""

from functools import partial
from typing import Any

from toolkit.rules import bundled_ids, load
from toolkit.rules.internal import origin_of, source_file
from toolkit.rules.io.formats import suffixes
from toolkit.rules.io.map_packs import ZIP
from toolkit.rules.refactor.edits import edits
from toolkit.text.numbers import plural
from toolkit.widgets import elements as ui
from toolkit.widgets.blank_game import blank_game
from toolkit.widgets.elements import Element, MenuItem, box, button
from toolkit.widgets.state import autosave, snapshots
from toolkit.widgets.state.session import Session
from toolkit.widgets.toolbar import dashboard_maker, keeping, own_files, transfers

_START, _BLANK = ":start", ":blank"


def toolbar(session: Session) -> Element:
    said = messages(session)
    found = len(edits(session.base, session.rules))
    to_changes = partial(session.setter("tab:results"), "changes")
    is_imported = source_file(session.rules, ".xml") is not None
    report = partial(transfers.show_import_report, session)
    upload = {
        "is": "upload",
        "key": "upload",
        "on": partial(transfers.receive, session),
        "children": ["Upload"],
        "accept": ",".join((*suffixes(), ZIP, *transfers.TABLES)),
        "most": snapshots.LARGEST_FILE,
    }
    tools = [
        button("undo", "Undo", session.undo, disabled=not session.can_undo),
        button("redo", "Redo", session.redo, disabled=not session.can_redo),
        box("gap"),
        keeping.keeper(session),
        *own_files.buttons(session),
        upload,
        _downloads(session),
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
    return box("toolbar", bar, *said, tag="header")


def messages(session: Session) -> list[Element | None]:
    """All that is said about the work as a whole."""
    errand = session.errand() if session.errand else None
    dialog = session.dialog() if session.dialog else None
    return [keeping.offer(session), box("messages", errand, _notice(session)), dialog]


def _downloads(session: Session) -> Element:
    def download(suffix: str) -> None:
        if suffix == dashboard_maker.MENU_ITEM.value:
            dashboard_maker.make_dashboard(session)
        else:
            transfers.download(session, suffix)

    options = [*transfers.download_options(session), dashboard_maker.MENU_ITEM]
    return ui.menu("download", "Download", options, download, "menu")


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
    options.insert(0, MenuItem(_BLANK, "New game", "Two nations, two units and one battle"))

    def open_one(name: str) -> None:
        if name == _BLANK:
            transfers.open_rules(session, blank_game())
        else:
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
