"""A whole report: what was changed, what follows from it, and the rules."""

from collections.abc import Iterator

from toolkit.balance.saved.answers import ask, failure, survey
from toolkit.balance.saved.checks import report_of
from toolkit.balance.saved.compare import ResultChange, ResultDiff, edits_diff
from toolkit.balance.saved.verdicts import run_checks
from toolkit.economy import income
from toolkit.results import Result, chart_of, charts_of, headline_of, warnings_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.edits import edit_in_words, edit_name
from toolkit.rules.describe.labels import label, names_of, result_name
from toolkit.rules.internal import game_of, origins
from toolkit.rules.model.game import QUESTIONS
from toolkit.rules.refactor.edits import edit_list
from toolkit.sharing import tables
from toolkit.sharing.reports.blocks import (
    Block,
    Bullets,
    Charts,
    Paragraph,
    Workings,
    section,
    with_names,
)
from toolkit.sharing.reports.questions import question_in_words
from toolkit.sharing.reports.sheet import rule_sections, title
from toolkit.technology import tech_tree
from toolkit.text.numbers import plural

_TITLES = {
    "battles": "Battles",
    "openings": "Openings",
    "raids": "Raids",
    "studies": "Research odds",
    "plans": "Plans",
    "playouts": "Games played",
    "worths": "Worth of techs and advantages",
    "fair_costs": "Fair costs",
}
_MOST_MOVES = 30
_NOT_RULES = ("name", "description", "source", *QUESTIONS, "checks")


def report(rules: Ruleset) -> list[Block]:
    found, failed = survey(rules)
    blocks = [*title(rules)]
    reasons = [failure(question, why) for question, why in failed.items()]
    blocks += section(2, "Questions without an answer", [Bullets(reasons, warning=True)])
    blocks += _changes(rules)
    if game_of(rules).checks:
        run = run_checks(rules)
        summary = Paragraph(headline_of(report_of(run)))
        blocks += section(2, "Checks", [summary, tables.verdicts(run.verdicts)])
    for part, heading in _TITLES.items():
        results = {name: ask(rules, (kind, name)) for kind, name in found if kind == part}
        blocks += section(2, heading, _answers(rules, part, results))
    if game_of(rules).nations:
        blocks += section(2, "Income with nothing spent", _idle_income(rules))
    if any(tech.requires or tech.at_level for tech in game_of(rules).techs.values()):
        blocks += section(2, "Tech tree", [Charts([chart_of(tech_tree(rules))])])
    return with_names(game_of(rules), [*blocks, *rule_sections(game_of(rules))])


def _changes(rules: Ruleset) -> Iterator[Block]:
    """The differences from the published game that these rules began as."""
    links = list(origins(rules))
    published = [link for link in links if link.bundled_id or link.base is None]
    if not published or (base := published[0].rules) is None:
        return
    source = edit_list(base, rules)
    edits = [edit for edit in source.edits if edit.path[0] not in _NOT_RULES]
    if not edits:
        return
    diff = edits_diff(base, rules)
    moved = [change for change in diff.changes if change.is_on_both_sides]
    rows = [[edit_name(source, edit), edit_in_words(source, edit)] for edit in edits]
    blocks: list[Block] = [
        tables.TextTable(["Rule", "Change"], rows),
        _moves(diff, moved[:_MOST_MOVES]),
    ]
    if len(moved) > _MOST_MOVES:
        more = plural(len(moved) - _MOST_MOVES, "smaller change is", "smaller changes are")
        blocks.append(Paragraph(f"{more} not shown."))
    if not moved:
        blocks.append(Paragraph("They move no saved result."))
    yield from section(2, f"Changes from {base.name or published[0].name}", blocks)


def _moves(diff: ResultDiff, changes: list[ResultChange]) -> Block:
    rows = [
        [result_name(game_of(diff.after), change.address), *tables.before_and_after(change), causes]
        for change, causes in zip(changes, diff.causes_in_words(changes), strict=True)
    ]
    return tables.TextTable(["Result", "Before", "After", "Change", "Moved by"], rows)


def _answers(rules: Ruleset, part: str, results: dict[str, Result]) -> Iterator[Block]:
    game = game_of(rules)
    if part == "battles":
        yield tables.battles(game, results)
    for name, result in results.items():
        asked = Bullets(list(question_in_words(game, getattr(game, part)[name])))
        blocks = [asked, *_answer(rules, result, is_income=part == "plans")]
        yield from section(3, label(game, part, name), blocks)


def _answer(rules: Ruleset, result: Result, *, is_income: bool) -> Iterator[Block]:
    yield Paragraph(headline_of(result))
    yield Bullets(warnings_of(result), warning=True)
    if is_income:
        yield tables.by_round(result.to_frame(), names_of(game_of(rules), "nations"), "nation")
    views = charts_of(result).values() or [chart_of(result)]
    yield Charts(list(views))
    yield Workings(result.explain())


def _idle_income(rules: Ruleset) -> Iterator[Block]:
    try:
        yield from _answer(rules, income(rules), is_income=True)
    except RulesError as error:
        yield Bullets([str(error)], warning=True)
