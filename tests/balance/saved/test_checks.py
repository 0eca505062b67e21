import json
from pathlib import Path

import pytest

import toolkit as tk
from tests.balance.games import small

WINS = "battles.charge.attacker_wins"
SAMPLE = Path(__file__).parents[2] / "fixtures" / "format-1" / "small.baseline.json"


@pytest.fixture
def baseline(tmp_path):
    path = tmp_path / "small.baseline.json"
    assert tk.check(small(), path, accept=True).passed
    return path


def test_a_failure_names_the_check_the_value_and_the_range():
    rules = small(checks={"A gamble": {"value": WINS, "between": [0.4, 0.5]}})
    assert tk.check(rules)  # exactly on the edge
    report = tk.check(rules.edit({"units.horse.attack": 6}))
    assert not report
    assert report.failures == (f"A gamble: {WINS} is 66.67%; allowed: 40% to 50%.",)
    assert report.failures[0] in str(report)


def test_a_near_miss_shows_enough_digits():
    rules = small(checks={"Close": {"value": WINS, "between": [0.500001, 1]}})
    assert "is 50%; allowed: 50.0001% to 100%" in tk.check(rules).failures[0]


def test_a_star_checks_every_match():
    rules = small(checks={"Even": {"value": "battles.*.attacker_wins", "between": [0.45, 1]}})
    table = tk.check(rules).to_frame()
    assert table[["address", "passed"]].to_numpy().tolist() == [
        [WINS, True],
        ["battles.volley.attacker_wins", False],
    ]


@pytest.mark.parametrize("value", ["battles.charge.atacker_wins", "battles.*.atacker_wins"])
def test_a_check_on_nothing_fails_with_a_suggestion(value):
    [failure] = tk.check(small(checks={"Typo": {"value": value, "between": [0, 1]}})).failures
    assert failure.startswith("Typo: ")
    assert "attacker_wins'" in failure


@pytest.mark.parametrize("terms", [{}, {"between": [0.6, 0.4]}, {"within": -1}])
def test_a_check_that_allows_nothing_is_refused(terms):
    with pytest.raises(tk.RulesError, match=r"checks\.Bad"):
        small(checks={"Bad": {"value": WINS, **terms}})


def test_an_unanswerable_question_fails_once(baseline):
    report = tk.check(small().edit({"nations.red.income.gold": 1}), baseline)
    [failure] = report.failures
    assert "plans.muster cannot be answered" in failure


def test_a_move_from_the_baseline_names_the_edits_until_it_is_accepted(baseline):
    edited = small().edit({"units.horse.attack": 6})
    report = tk.check(edited, baseline)
    assert f"Baseline: {WINS} is 66.67%; allowed: 50% ± 0.0001%." in report.failures
    assert "Edits since the baseline: units.horse.attack 3 → 6." in str(report)
    assert report.edits.to_numpy().tolist() == [["units.horse.attack", 3, 6]]
    assert not tk.check(edited, baseline)
    assert tk.check(edited, baseline, accept=True)
    assert tk.check(edited, baseline)
    assert not tk.check(small(), baseline)


def test_accepting_does_not_excuse_an_intention(baseline):
    rules = small(checks={"Sure": {"value": WINS, "between": [0.9, 1]}})
    assert not tk.check(rules, baseline, accept=True)


def test_tolerances_come_from_checks_and_then_from_the_argument(baseline):
    edited = small().edit({"units.horse.attack": 4})  # the chance goes from 1/2 to 4/7
    loose = {"Rest": {"value": "battles.charge", "within": 1}}

    def passes(within):
        checks = loose | {"Odds": {"value": WINS, "within": within}}
        return tk.check(edited.edit({"checks": checks}), baseline).passed

    assert passes(0.072)
    assert not passes(0.071)
    assert tk.check(edited, baseline, tolerance=1)


def test_a_check_with_only_within_does_not_pass_without_a_baseline():
    report = tk.check(small(checks={"Steady": {"value": WINS, "within": 0.1}}))
    assert not report.passed
    assert str(report).startswith("Not passed: 1 check has no baseline.\nSteady: not tested")


def test_a_chance_with_a_range_in_percent_fails_and_says_how_to_write_it():
    [failure] = tk.check(small(checks={"Fair": {"value": WINS, "between": [0, 80]}})).failures
    assert failure == "Fair: a chance runs from 0 to 1. For 80%, write 0.8."


def test_new_and_lost_results_fail(baseline):
    rules = small()
    moved = rules.edit({"battles.charge": None, "battles.again": rules.get("battles.charge")})
    new, lost = tk.check(moved, baseline).failures
    assert "does not have battles.again yet" in new
    assert f"no longer give {WINS}" in lost


def test_a_further_figure_of_a_known_question_is_only_noted(baseline):
    stored = json.loads(baseline.read_text())
    del stored["answers"][WINS]
    baseline.write_text(json.dumps(stored))
    report = tk.check(small(), baseline)
    assert report.passed
    assert f"Not tested without a baseline for it: {WINS}." in str(report)


def test_accepting_again_writes_the_same_bytes(baseline):
    before = baseline.read_bytes()
    assert tk.check(small(), baseline, accept=True, tolerance=0)
    assert baseline.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_baseline_saved_again_on_windows_is_read(baseline, encoding):
    baseline.write_text(baseline.read_text(), encoding=encoding, newline="\r\n")
    assert tk.check(small(), baseline)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text.replace('"answers"', '<<<<<<< HEAD\n"answers"'), "line 3: This is not"),
        (lambda text: text[:200], "not valid JSON"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "reads format 1, not 2"),
        (lambda text: json.dumps(json.loads(text) | {"answers": {"a": [1]}}), "answers.a"),
        (lambda text: json.dumps(json.loads(text) | {"rules": {"unts": {}}}), "rules.unts"),
        (lambda text: json.dumps(json.loads(text) | {"rules": None}), "missing or damaged"),
    ],
)
def test_a_damaged_baseline_is_named_and_can_be_replaced(baseline, damage, message):
    baseline.write_text(damage(baseline.read_text()))
    with pytest.raises(tk.RulesError, match=message) as error:
        tk.check(small(), baseline)
    assert baseline.name in str(error.value)
    assert tk.check(small(), baseline, accept=True)


def test_a_missing_baseline_is_an_error_not_a_pass(tmp_path):
    with pytest.raises(tk.RulesError, match="no baseline here"):
        tk.check(small(), tmp_path / "none.json")
    with pytest.raises(tk.RulesError, match="Name the baseline"):
        tk.check(small(), accept=True)


def test_accepting_never_overwrites_another_kind_of_file(tmp_path):
    path = tmp_path / "mine.yaml"
    small().save(path)
    with pytest.raises(tk.RulesError, match="not a baseline"):
        tk.check(small(), path, accept=True)
    assert tk.load(path) == small()


def test_a_baseline_of_format_1_still_guards_its_rules():
    """The sample is never written again."""
    stored = json.loads(SAMPLE.read_text())
    rules = tk.Ruleset(stored["rules"])
    assert stored["answers"][WINS] == 0.5
    assert tk.check(rules, SAMPLE).passed, tk.check(rules, SAMPLE)
    report = tk.check(rules.edit({"units.horse.attack": 4}), SAMPLE)
    assert "units.horse.attack 3 → 4" in str(report)
