import pytest

import toolkit as tk
from tests.combat.games import SECOND, outcomes
from toolkit.combat import saved_battle, waves
from toolkit.combat.exact import tables
from toolkit.progress import Cancelled, watching

TANK = {"tank": 1}


@pytest.mark.parametrize(
    ("force", "message"),
    [
        ({"units": {"tnak": 1}}, r"attacker\.units\.tnak: .*Did you mean 'tank'"),
        ({"units": {"tank": -1}}, r"units\.tank: -1 .*whole number of 0 or more"),
        ({"units": {"tank": 1.5}}, r"units\.tank: 1\.5 .*whole number"),
        ({"units": {"tank": "two"}}, r"units\.tank: 'two' is not a number"),
        ({"units": ["tank"]}, r"units: .*name: value"),
        ({"units": {"tank": 10_000}}, r"attacker\.units: 10,000 units are too many"),
        ({"units": {"cruiser": 1}}, r"attacker\.units\.cruiser: A ship cannot .*`bombard`"),
        ({"units": TANK, "damaged": {"tank": 2}}, r"damaged\.tank: 2 are damaged, but .* has 1"),
        ({"units": TANK, "damaged": {"tank": 1}}, r"damaged\.tank: One hit destroys"),
        ({"units": TANK, "loss_order": ["tnak"]}, r"loss_order: .*Did you mean 'tank'"),
        ({"units": TANK, "loss_order": [("tank",)]}, r"loss_order"),
        ({"units": TANK, "nation": "germny"}, r"nation: .*Did you mean 'germany'"),
        ({"units": TANK, "has": ["jetpower"]}, r"has: .*Did you mean 'jet-power'"),
        ({"units": TANK, "keep_lnd": 1}, r"keep_lnd: .*Did you mean 'keep_land'"),
        ({"units": TANK, "target_order": ["tank"]}, r"target_order: .*owner picks losses"),
        ({"units": TANK, "retreat_after": 0}, r"no retreat before round 1"),
    ],
)
def test_a_faulty_force_names_its_fault(force, message):
    with pytest.raises(tk.RulesError, match=message):
        tk.battle(SECOND, tk.Force(**force), TANK)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"rounds": 0}, "rounds: 0 is not allowed"),
        ({"tags": ["amfibious"]}, "Did you mean 'amphibious'"),
        ({"low_luck": "yes"}, "low_luck: .*true or false"),
        ({"method": "exakt"}, "Did you mean 'exact'"),
        ({"waves": TANK}, "waves: .*list of forces"),
        ({"waves": [{"cruiser": 1}]}, r"waves\.2\.units\.cruiser: A ship"),
    ],
)
def test_a_faulty_setting_names_its_fault(settings, message):
    with pytest.raises(tk.RulesError, match=message):
        tk.battle(SECOND, TANK, TANK, **settings)


def test_a_fault_in_a_saved_battle_gives_its_address():
    rules = SECOND.edit({"battles.odd": {"attacker": {"units": {"cruiser": 1, "tank": 1}}}})
    with pytest.raises(tk.RulesError, match=r"^battles\.odd\.attacker\.units\.cruiser: "):
        saved_battle(rules, "odd")


@pytest.mark.parametrize("method", ["exact", "simulation"])
def test_an_empty_side_loses_without_a_fight(method):
    assert tk.battle(SECOND, TANK, {}, method=method).attacker_takes == pytest.approx(1)
    assert outcomes(tk.battle(SECOND, {"tank": 0}, TANK, method=method)) == pytest.approx(
        (0, 1, 0, 0)
    )
    with pytest.raises(tk.RulesError, match="Neither side has a unit"):
        tk.battle(SECOND, {}, {}, method=method)


def test_a_side_that_cannot_hit_is_destroyed():
    assert outcomes(tk.battle(SECOND, {"transport": 2}, {"cruiser": 1})) == (0, 1, 0, 0)


def test_a_battle_past_the_limit_is_simulated_and_says_so(monkeypatch):
    monkeypatch.setattr(tables, "MOST_EFFORT", 1)
    odds = tk.battle(SECOND, TANK, {"infantry": 1})
    assert odds.method == "simulation"
    assert odds.error_bound == pytest.approx(1.96 * 0.5 / waves.RUNS**0.5)
    assert outcomes(odds) == pytest.approx((0.5, 0.25, 0.25, 0), abs=odds.error_bound)
    assert "Simulated" in repr(odds)
    with pytest.raises(tk.RulesError, match="too many states"):
        tk.battle(SECOND, TANK, TANK, method="exact")


@pytest.mark.parametrize("method", ["exact", "simulation"])
def test_long_work_reports_progress_and_can_be_cancelled(method):
    shares = []

    def cancel_after_two(_label, share):
        shares.append(share)
        if len(shares) == 2:
            raise Cancelled

    with watching(cancel_after_two), pytest.raises(Cancelled):
        tk.battle(SECOND, {"tank": 2000}, {"infantry": 2500}, method=method)
    assert 0 <= shares[0] < shares[1] < 1
