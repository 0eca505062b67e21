import pytest


@pytest.mark.parametrize(("typed", "number"), [("1 000", 1000), ("1,000.5", 1000.5)])
def test_a_field_reads_a_number_as_a_cell_does(desk, typed, number):
    desk.press("editor:techs", "section:research")
    desk.use("research.cost.IPC", typed)
    assert desk.rules.get("research.cost.IPC") == number


@pytest.mark.parametrize(
    ("typed", "budgets"),
    [
        ("24 60 120", [24, 60, 120]),
        ("24, 60; 120", [24, 60, 120]),
        ("24,60", [24, 60]),
        ("2,5; 4", [2.5, 4]),
        ("60 1 000", [60, 1000]),
        ("1 500, 1,000.5", [1500, 1000.5]),
    ],
)
def test_a_list_of_numbers_may_have_marks_between_thousands(desk, typed, budgets):
    desk.press("results:balance").use("question.fair_cost:more", "budgets")
    desk.use("question.fair_cost.budgets", typed)
    assert desk.draft["view"]["question:fair_cost"]["settings"]["budgets"] == budgets
    desk.press("results:changes").settle()
