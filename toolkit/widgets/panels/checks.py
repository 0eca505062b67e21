"""The panel of the designer's checks and openings."""

from functools import partial

from toolkit.balance.saved.checks import CheckReport, report_of
from toolkit.balance.saved.verdicts import CheckRun, Verdict, run_checks
from toolkit.results import headline_of
from toolkit.rules import Ruleset
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, Element, box, span
from toolkit.widgets.panels.cards import Card
from toolkit.widgets.panels.results import encounter, explained_number
from toolkit.widgets.state.session import Session

_RUNS = PerRuleset[None, CheckRun](1)


def checks(session: Session) -> Element:
    rules = session.rules
    card = Card("checks", lambda _: report_of(_run(rules)), lead=partial(_lead, session, rules))
    # Cards are drawn in the order shown, as the first gets a head start.
    parts = [partial(card.show, session, ui.heading("Checks"))]
    if game_of(rules).openings:
        tabs = session.view.get("tab:editor"), session.view.get("tab:battles")
        place = 0 if tabs == ("battles", "openings") else 1
        parts.insert(place, partial(encounter, "openings", session))
    return box("panel", *(draw() for draw in parts))


def _run(rules: Ruleset) -> CheckRun:
    return _RUNS.get(rules, None, lambda: run_checks(rules))


def _lead(session: Session, rules: Ruleset, report: CheckReport) -> list[Child]:
    rows = [_row(session, index, verdict) for index, verdict in enumerate(_run(rules).verdicts)]
    table = ui.table(["", "Check", "Now", "Allowed"], rows) if rows else None
    hint = "" if game_of(rules).checks else "Pin a figure under any saved result to guard it here."
    return [ui.note(headline_of(report), "lead"), table, ui.note(hint)]


def _row(session: Session, index: int, verdict: Verdict) -> list[Child]:
    mark = span("passed", "✓ Holds") if verdict.passed else span("failed", "✗ Fails")
    if not verdict.has_range:
        return [mark, span("", verdict.check, ui.note(verdict.note)), None, None]
    value, allowed = verdict.texts()
    number = explained_number(session, f"verdict:{index}", verdict.address, value)
    return [mark, verdict.check, number, span("number", allowed)]
