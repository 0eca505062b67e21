"""Open and Save, for someone at their own machine. A visitor's page has neither."""

from functools import partial

from toolkit.rules import load
from toolkit.rules.internal import bundled_base, data_of, origin_of
from toolkit.rules.io import disk
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Element, button
from toolkit.widgets.state import arrivals
from toolkit.widgets.state.session import Session
from toolkit.widgets.toolbar.dialog import dialog
from toolkit.widgets.toolbar.transfers import open_arrival, warnings_as_text


def buttons(session: Session) -> list[Element]:
    def open_path(path: str) -> None:
        open_arrival(session, arrivals.from_file(session, load(path)))

    if session.served:
        return []
    opener = ui.prompt("open", "Open", "Path of the file", open_path, "")
    return [opener, saver(session, "save", "Save", partial(save, session))]


def saver(session: Session, key: str, text: str, on: ui.Give) -> Element:
    """A button that asks which file to save to."""
    origin = origin_of(session.rules)
    if origin and origin.path and not origin.bundled_id:
        usual = origin.name
    else:
        usual = f"my-{bundled_base(session.rules) or 'rules'}.yaml"
    return ui.prompt(key, text, "Save to this file", on, "", session.seen("saved", usual))


def save(session: Session, path: str) -> None:
    """Asks first, if that would replace somebody's work."""
    origin, file = origin_of(session.rules), disk.absolute(path)
    is_source = origin and not origin.bundled_id and origin.path == file
    if file.exists() and not is_source and path != session.view.get("saved"):
        _ask_to_overwrite(session, path, f"{path} exists, and these rules did not come from it.")
        return
    try:
        _write(session, path, overwrite=False)
    except disk.ChangedOnDisk:
        _ask_to_overwrite(session, path, f"{path} has changed on disk since it was opened.")


def _write(session: Session, path: str, *, overwrite: bool) -> None:
    with warnings_as_text() as doubts:
        session.rules.save(path, overwrite=overwrite)
    session.work.history = session.work.history.with_file(data_of(session.rules))
    session.view["saved"], session.dialog = path, None
    session.notice = " ".join([f"Saved {path}.", *doubts])


def _ask_to_overwrite(session: Session, path: str, why: str) -> None:
    go_on = button("save:overwrite", "Overwrite", partial(_write, session, path, overwrite=True))
    session.dialog = partial(dialog, session, "Overwrite the file?", [ui.note(why, "")], go_on)
