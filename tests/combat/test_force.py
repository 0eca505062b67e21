import pytest

import toolkit as tk
from tests.combat.games import SECOND, mean


def test_a_setting_cannot_be_assigned_to():
    force = tk.Force({"tank": 1})
    with pytest.raises(ValueError, match="frozen"):
        force.units = {"tank": 2}
    assert force.units == {"tank": 1}


@pytest.mark.parametrize("in_reserve", [False, True])
def test_a_result_keeps_the_force_as_it_was_given(in_reserve):
    force = (
        tk.Force(reserves={"near": {"units": {"tank": 1}}}) if in_reserve else tk.Force({"tank": 1})
    )
    odds = tk.battle(SECOND, force, {"infantry": 1})
    (force.reserves["near"] if in_reserve else force).units["tank"] = 9
    # A round of the duel ends it with chance 1 - (1/2)(2/3).
    assert mean(odds.rounds) == pytest.approx(3 / 2)


def test_it_still_has_a_json_schema():
    assert "loss_order" in tk.Force.model_json_schema()["properties"]
