"""Parts of a workbench by themselves, which are quick since they work out no other result."""

import toolkit as tk
from tests.widgets.desk import Desk, text_of, walk
from toolkit.widgets.layout import PANELS
from toolkit.widgets.page import Page
from toolkit.widgets.state.session import Session


def panes(rules, *names, **hello):
    """A visitor's page with the toolbar and these panels."""
    rules = rules if isinstance(rules, tk.Ruleset) else tk.load(rules)
    regions = {name: PANELS[name] for name in ("toolbar", *names)}
    return Desk(None, page=Page(Session(rules, served=True), regions, "whole"), **hello)


def editor(rules, section):
    return Desk(rules, page=tk.Workbench(rules).panel(f"edit {section}"))


def session_of(desk):
    return desk.bench._session


def link_of(desk):
    link = next(e["text"] for e in desk.press("share").elements if e["is"] == "link")
    desk.press("dialog:close")
    return link


def rows_of(element):
    """The text of each cell of the first table in an element."""
    body = next((part for part in walk(element) if part.get("tag") == "tbody"), {"children": []})
    return [[text_of(cell) for cell in row["children"]] for row in body["children"]]


def offered(desk):
    """Whether each row of a review is ticked, by its address."""
    ticks = (e for e in desk.elements if e["is"] == "tick" and e["key"].startswith("take:"))
    return {tick["key"].removeprefix("take:"): tick["value"] for tick in ticks}


def resets(desk):
    """The keys of the Reset buttons of Changes."""
    return [e["key"] for e in desk.elements if str(e.get("key")).startswith("revert:")]
