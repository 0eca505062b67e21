"""Hits that wait are followed by the kernel where it can, and give the same odds as the chain."""

import pytest

import toolkit as tk
from tests.combat.games import outcomes
from toolkit.combat.exact import solver

REVISED = tk.load("revised")
PACK = {"submarine": 2, "fighter": 1, "battleship": 1, "transport": 1}
ESCORTED = {"submarine": 2, "destroyer": 1, "fighter": 1}
ESCORT_FIRST = tk.Force(ESCORTED, loss_order=["destroyer"])


def figures(odds):
    return [*outcomes(odds), odds.mean_swing, odds.attacker_retreats, odds.defender_hit_points_lost]


def by_chain(monkeypatch, *question, **settings):
    with monkeypatch.context() as patch:
        patch.setattr(solver, "_needs_chain", lambda setup: True)
        return figures(tk.battle(*question, **settings))


@pytest.mark.parametrize(
    ("attacker", "defender", "settings"),
    [
        (PACK, ESCORTED, {}),
        (ESCORTED, PACK, {"rounds": 2}),
        (PACK, ESCORTED, {"low_luck": True}),
        (tk.Force(PACK, retreat_when_losing=True), ESCORTED, {}),
        (ESCORTED, tk.Force(PACK, submerge=True), {}),
        (ESCORT_FIRST, ESCORT_FIRST, {}),
    ],
)
def test_the_kernel_agrees_with_the_chain(monkeypatch, attacker, defender, settings):
    expected = by_chain(monkeypatch, REVISED, attacker, defender, **settings)
    monkeypatch.delattr(solver, "solve_chain")
    odds = tk.battle(REVISED, attacker, defender, **settings)
    assert figures(odds) == pytest.approx(expected, abs=1e-9)


def test_a_hit_lands_although_its_whole_side_has_been_sunk():
    odds = tk.battle(REVISED, {"submarine": 1}, {"submarine": 1, "destroyer": 1}, rounds=1)
    assert odds.defender_hit_points_lost == pytest.approx(2 / 6)
    assert odds.attacker_hit_points_lost == pytest.approx(1 - 4 / 6 * 3 / 6)


EARLY_STEP = {"combat.steps.early": {"order": 15}}


@pytest.mark.parametrize(
    "edits",
    [
        {"units.fighter.effects.blind": {"target": "self", "never": ["fighter", "destroyer"]}},
        {"units.fighter.effects.sweep": {"fire": "self", "step": "early", "value": 2}} | EARLY_STEP,
        {"units.fighter.effects.high": {"casualty": "self", "taken": "never"}},
    ],
)
def test_other_fire_beside_late_hits_gives_the_odds_of_the_chain(monkeypatch, edits):
    question = REVISED.edit(edits), PACK, ESCORTED
    expected = by_chain(monkeypatch, *question)
    assert figures(tk.battle(*question)) == pytest.approx(expected, abs=1e-9)
