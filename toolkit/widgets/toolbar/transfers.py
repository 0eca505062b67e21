"""Rules coming in and going out: uploads, downloads and links."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PureWindowsPath
from typing import Any

from toolkit.exchange import sheets, triplea
from toolkit.playtesting import playtests_in
from toolkit.rules import Ruleset
from toolkit.rules.internal import data_of, origin_of, source_file
from toolkit.rules.io.formats import suffixes
from toolkit.rules.io.history import History, with_record
from toolkit.rules.io.loading import from_bytes
from toolkit.rules.io.saving import to_bytes, variant_file
from toolkit.rules.refactor.edits import edits
from toolkit.text.numbers import plural
from toolkit.text.words import provided
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Element, MenuItem, box
from toolkit.widgets.panels.cards import Card, progress
from toolkit.widgets.state import arrivals, autosave, snapshots
from toolkit.widgets.state.arrivals import Arrival
from toolkit.widgets.state.session import Session
from toolkit.widgets.toolbar.dialog import dialog
from toolkit.widgets.toolbar.review import review_arrival, review_table
from toolkit.widgets.wording import new_id

TABLES = (".csv", ".tsv", ".txt")
_DOWNLOADS = [
    MenuItem(".yaml", "Variant (.yaml)", "Your changes, to keep or to send to a friend"),
    MenuItem(".xlsx", "Spreadsheet (.xlsx)", "All of the rules, one sheet a table"),
    MenuItem(".xml", "TripleA game (.xml)", "The original file, with your values in it"),
    MenuItem(".html", "Report (.html)", "Charts and a rules sheet, for anyone with a browser"),
    MenuItem(".md", "Forum tables (Markdown)"),
    MenuItem(".txt", "Forum tables (BBCode)"),
]
_LONG_LINK = 8000


def receive(session: Session, upload: Any) -> None:
    """Take an uploaded file: a table or a variant is reviewed, and another game is opened."""
    about, packed = upload
    name = PureWindowsPath(str(about["name"])).name
    if about["size"] > snapshots.LARGEST_FILE:
        raise snapshots.too_large(name)
    content = snapshots.inflate(packed, name)
    if sheets.is_table(content, name):
        try:
            preview = sheets.read_table(session.rules, content, name)
        except sheets.IsALog:
            _show_playtests(session, content, name)
        else:
            review_table(session, f"Apply {name}", preview.rules, preview.notes)
        return
    with warnings_as_text() as doubts:
        theirs = from_bytes(content, name, arrivals.open_files(session))
    arrival = arrivals.from_file(session, theirs)
    if arrivals.is_related(session, arrival):
        review_arrival(
            session, f"Review {name}", arrival, doubts, partial(open_arrival, session, arrival)
        )
    else:
        open_arrival(session, arrival)
        session.notice = " ".join(filter(None, [*doubts, session.notice]))


def _show_playtests(session: Session, content: bytes, name: str) -> None:
    found = playtests_in(session.rules, content, name)  # a fault in it shows beside the button
    card = Card("playtests", lambda _: found, inputs=content)

    def draw() -> Element:
        return dialog(session, f"Your playtests in {name}", [card.show(session)])

    session.dialog = draw


@contextmanager
def warnings_as_text() -> Iterator[list[str]]:
    """A page shows no Python warning. The list is filled as the block ends."""
    texts: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        yield texts
    texts += [str(warning.message) for warning in caught if warning.category is UserWarning]


def review_link(session: Session, link: str) -> None:
    text = link.rpartition("#rules=")[2]
    arrival = arrivals.from_link(text, *autosave.unpacked(session, text))
    open_it = partial(session.open, arrival.as_work(), arrival.rules)
    if arrivals.is_related(session, arrival):
        review_arrival(session, "Review a shared link", arrival, (), open_it)
    else:
        open_it()
        session.dialog = None


def open_rules(session: Session, rules: Ruleset) -> None:
    """Turn to rules as they are, with nothing counted as an edit."""
    open_arrival(session, Arrival(rules, None, History()))


def open_arrival(session: Session, arrival: Arrival) -> None:
    had_edits = bool(edits(session.base, session.rules))
    session.open(arrival.as_work(), arrival.rules)
    if had_edits:
        session.notice = "Your earlier edits are kept: find them in the menu of rulesets, or undo."
    if (origin := origin_of(arrival.rules)) and origin.suffix == ".xml":
        show_import_report(session)


def show_import_report(session: Session) -> None:
    report = triplea.import_report(session.rules)
    body = [
        ui.note(triplea.headline_of_import(report), "lead"),
        ui.sections(report.explain().sections),
    ]
    session.dialog = partial(dialog, session, f"What was read from {session.base.name}", body)


def download_options(session: Session) -> list[MenuItem]:
    writable = set(suffixes(writing=True))
    if source_file(session.rules, ".xml") is None:
        writable.discard(".xml")
    return [option for option in _DOWNLOADS if option.value in writable]


def download(session: Session, suffix: str) -> None:
    """Write a file in the background, as a report answers every saved question."""
    rules, deliver = session.rules, session.deliver
    name = new_id(rules.name or "rules", ()) + suffix

    if suffix in (".yaml", ".xlsx"):
        session.work.history = session.work.history.sent(data_of(rules))
    history = session.work.history

    def write() -> None:
        deliver(name, _file(rules, suffix, history))

    def show() -> Element | None:
        job = session.job("download", rules, write, write)
        if job.problem and job.current:
            session.notice = f"{name} was not written. {job.problem}"
        elif job.current and (source := source_file(rules, ".xml")) and suffix == ".xml":
            session.notice = " ".join(triplea.left_out(source.rules or rules, rules))
        if job.current or job.stopped:
            session.errand = None
            return None
        return box("errand", f"Writing {name}", progress("download", job))

    session.errand = show


def _file(rules: Ruleset, suffix: str, history: History) -> bytes:
    """A variant and a workbook carry their history, as they may come back changed."""
    if suffix == ".xlsx":
        return sheets.write(rules, history)
    if suffix != ".yaml":
        return to_bytes(rules, suffix)
    content, base = variant_file(rules)
    record = history.record(data_of(base), history.start) if base else history.record({})
    return with_record(content, record)


def share(session: Session) -> None:
    def draw() -> Element:
        link = autosave.link(session)
        found = plural(len(edits(session.base, session.rules)), "edit")
        about = (
            f"This link holds the rules with your {found}. Whoever opens it gets their own copy."
        )
        where = "It opens wherever this page does, so a friend must be able to reach this server."
        long = "Chat and mail may cut a link this long. Send the downloaded variant instead."
        paste = partial(review_link, session)
        body = [
            ui.note(f"{about} {where}", ""),
            {"is": "link", "text": link},
            ui.note(provided(len(link) > _LONG_LINK, long), "warning"),
            ui.note("Has a friend sent a link back? Paste it here to review their changes.", ""),
            ui.entry("share:paste", "", paste, "A friend's link", placeholder="A friend's link"),
        ]
        return dialog(session, "Share", body)

    session.dialog = draw
