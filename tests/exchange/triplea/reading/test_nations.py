"""Reds start with 12, and collect 10 from land and 5 from an objective."""

import pytest

import toolkit as tk
from tests.exchange.triplea.games import attachment, game


def received(rules, nation="Reds", resource="PUs"):
    """At set-up, beyond the cash in the file, and in round 1."""
    frame = tk.income(rules, rounds=1).treasury.query("nation == @nation & resource == @resource")
    start, end = frame.amount
    return start - rules.get(f"nations.{nation}.cash.{resource}"), end - start


def loan(**options):
    return attachment(
        "loan", "Reds", "TriggerAttachment", resource="PUs", resourceCount=50, **options
    )


@pytest.mark.parametrize(
    ("options", "paid"),
    [
        ({}, 15),
        ({"conditionType": "OR"}, 15),
        ({"conditionType": "1-"}, 15),
        ({"invert": "true"}, 65),
        ({"trigger": "sure"}, 65),
    ],
)
def test_a_trigger_without_conditions_does_not_fire(options, paid):
    sure = attachment("sure", "Reds", "RulesAttachment", switch="true")
    assert received(game(sure, loan(**options))) == (0, paid)


def test_a_payment_that_another_trigger_sets_off_has_a_caveat():
    call = attachment("call", "Reds", "TriggerAttachment", activateTrigger="loan:1:true:true")
    assert "payments set off by triggers" in repr(tk.income(game(loan(), call), rounds=1))


@pytest.mark.parametrize(
    ("percentage", "bonus", "expected"),
    [
        (150, 0, (6, 15 + 8)),
        (50, 0, (-6, 15 - 7)),
        (100, 4, (4, 19)),
        (110, 2, (1 + 2, 15 + 2 + 2)),
    ],
)
def test_a_handicap_changes_starting_cash_and_income(percentage, bonus, expected):
    rules = game(properties={"Reds Income Percentage": percentage, "Reds PU Income Bonus": bonus})
    assert received(rules) == expected
    report = tk.import_report(rules).to_frame().set_index("option")
    assert report.status["Reds Income Percentage"] == "read"


def test_a_percentage_covers_every_resource_net_of_upkeep():
    rules = game(properties={"Blues Income Percentage": 200, "Blues PU Income Bonus": 1})
    assert received(rules, "Blues") == (10 + 1, 2 * (10 - 2) + 1)
    assert received(rules, "Blues", "Iron") == (0, 2 * 2)


def test_the_multiplier_covers_what_units_yield():
    assert received(game(properties={"Multiply PUs": 3}), "Blues") == (0, 3 * (10 - 2))
