import os

import numpy as np

from toolkit.economy.planning.milp import Programme
from toolkit.economy.planning.solver_output import without_debugging_lines


def test_a_badly_scaled_programme_is_solved_in_silence(capfd):
    random, programme = np.random.default_rng(135), Programme()
    variables = [programme.variable(20, whole=place < 8) for place in range(14)]
    for _ in range(8):
        row = random.integers(-9, 20, 14) * 10.0 ** random.integers(0, 4, 14)
        terms = dict(zip(variables, row.tolist(), strict=True))
        programme.require(terms, most=int(random.integers(10, 9999)))
    goal = dict(zip(variables, random.integers(1, 20, 14).tolist(), strict=True))
    assert programme.maximise(goal, fixed={0: 0}).is_optimal
    assert capfd.readouterr().out == ""


def test_other_output_survives_solves_that_overlap(capfd):
    with without_debugging_lines:
        with without_debugging_lines:
            os.write(1, b"one\n")
        os.write(1, b"HighsMipSolverData::anything\ntwo\n")
    os.write(1, b"three\n")
    assert capfd.readouterr().out == "one\ntwo\nthree\n"
