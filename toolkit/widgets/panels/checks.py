"""The panel of the designer's checks and openings."""

from functools import partial

from toolkit.balance.saved.answers import measure_all, questions
from toolkit.balance.saved.checks import CheckReport, report_of
from toolkit.balance.saved.verdicts import CheckRun, Verdict, intentions, run_checks
from toolkit.results import headline_of
from toolkit.rules import Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.text.words import capitalised
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, Element, box, span
from toolkit.widgets.panels.cards import Card
from toolkit.widgets.panels.changes import result_diff
from toolkit.widgets.panels.results import encounter, explained_number
from toolkit.widgets.state.session import Session, Work

_RUNS = PerRuleset[None, CheckRun](1)
_UNTESTED = "“Within” needs a stored baseline, which this page lacks. Give the check a range."


def checks(session: Session) -> Element:
    work, rules = session.work, session.rules
    card = Card(
        "checks", lambda _: report_of(_run(rules)), lead=partial(_lead, session, work, rules)
    )
    # Cards are drawn in the order shown, as the first gets a head start.
    parts = [partial(card.show, session, ui.heading("Checks"))]
    if game_of(rules).openings:
        tabs = session.view.get("tab:editor"), session.view.get("tab:battles")
        place = 0 if tabs == ("battles", "openings") else 1
        parts.insert(place, partial(encounter, "openings", session))
    return box("panel", *(draw() for draw in parts))


def tab_mark(session: Session) -> str:
    """What follows the name of the panel: the number of checks that now fail, if any do."""
    rules = session.rules
    if not game_of(rules).checks:
        return ""
    job = session.job("failing checks", rules, None, partial(_failing, rules))
    return f" ✗ {job.value}" if job.value else ""


def _failing(rules: Ruleset) -> int:
    """Only the questions that checks name are asked."""
    patterns = [check.value for check in game_of(rules).checks.values()]
    asked = [
        question
        for question in questions(rules)
        if any("*" in one or f"{one}.".startswith(f"{dotted(question)}.") for one in patterns)
    ]
    answered = measure_all(rules, asked)[0].values()
    now = {address: measure for figures in answered for address, measure in figures.items()}
    return len({verdict.check for verdict in intentions(rules, now) if not verdict.passed})


def _run(rules: Ruleset) -> CheckRun:
    return _RUNS.get(rules, None, lambda: run_checks(rules))


def _lead(session: Session, work: Work, rules: Ruleset, report: CheckReport) -> list[Child]:
    rows = [
        _row(session, index, verdict, _blame(work, rules, verdict))
        for index, verdict in enumerate(_run(rules).verdicts)
    ]
    table = ui.table(["", "Check", "Now", "Allowed"], rows) if rows else None
    hint = "" if game_of(rules).checks else "Pin a figure under any saved result to guard it here."
    return [ui.note(headline_of(report), "lead"), table, ui.note(hint)]


def _blame(work: Work, rules: Ruleset, verdict: Verdict) -> str:
    """What a failing figure was before the edits, and which of them moved it."""
    if verdict.passed or not verdict.has_range:
        return ""
    diff = result_diff(work, rules)
    for change in diff.changes:
        if change.address == verdict.address and change.is_on_both_sides:
            return f"It was {change.texts()[0]}. Moved by {diff.causes_in_words([change])[0]}."
    return ""


def _row(session: Session, index: int, verdict: Verdict, blame: str) -> list[Child]:
    mark = span("passed", "✓ Holds") if verdict.passed else span("failed", "✗ Fails")
    if verdict.is_untested:
        return [span("help", "Not tested"), span("", verdict.check, ui.note(_UNTESTED)), None, None]
    if not verdict.has_range:
        return [
            mark,
            span("", verdict.check, ui.note(capitalised(verdict.note), "problem")),
            None,
            None,
        ]
    value, allowed = verdict.texts()
    number = explained_number(session, f"verdict:{index}", verdict.address, value)
    return [mark, span("", verdict.check, ui.note(blame)), number, span("number", allowed)]
