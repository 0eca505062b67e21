"""Every main job on rules ten times the usual size, each in a process with capped memory.

One job alone: python -m tests.benchmarks.bench_stress RULESET JOB
"""

import resource
import subprocess
import sys
import time

import toolkit as tk
from tests.benchmarks.harness import Figure
from tests.enlarged import enlarged
from tests.widgets.desk import Desk
from toolkit.economy import saved_plan
from toolkit.rules.internal import game_of
from toolkit.rules.io.loading import from_bytes
from toolkit.rules.io.saving import to_bytes
from toolkit.technology import tech_tree

CAP_MB = 2048
CAP_SECONDS = 120
RULESETS = ("global-1940", "flames-and-steel")


def first(rules, section):
    return next(iter(getattr(game_of(rules), section)))


def dearer_tanks(rules):
    return rules.edit({("units", "tank", "cost", first(rules, "resources")): 9})


def longer_plan(rules):
    plan = first(rules, "plans")
    return saved_plan(rules.edit({("plans", plan, "rounds"): 100}), plan)


def through(suffix):
    return lambda rules: from_bytes(to_bytes(rules, suffix), f"large{suffix}")


def findings(rules):
    """It may refuse, if it does so beforehand and with its estimate."""
    try:
        tk.findings(rules)
    except tk.RulesError as error:
        if "could take" not in str(error):
            raise


def workbench(rules):
    """Draw the page and compute its first results, then again after an edit."""
    desk = Desk(rules).settle()
    desk.type_in("units", "tank", "move", "3").settle()
    assert desk.rules.get("units.tank.move") == 3
    assert any(element["is"] == "chart" for element in desk.elements)


JOBS = {
    "YAML and back": through(".yaml"),
    "workbook and back": through(".xlsx"),
    "edit and diff": lambda rules: dearer_tanks(rules).diff(rules),
    "income for 100 rounds": lambda rules: tk.income(rules, rounds=100).plot(),
    "a plan for 100 rounds": longer_plan,
    "tech tree": lambda rules: tech_tree(rules).plot(),
    "all answers": tk.answers,
    "compare": lambda rules: tk.compare(rules, dearer_tanks(rules)),
    "fair cost": lambda rules: tk.fair_cost(rules, "tank"),
    "worth of a tech": lambda rules: tk.worth(rules, first(rules, "techs"), games=0),
    "findings": findings,
    "workbench": workbench,
    "report": lambda rules: to_bytes(rules, ".html"),
}


def run():
    figures = []
    for name in RULESETS:
        for job in JOBS:
            command = [sys.executable, "-m", __name__, name, job]
            done = subprocess.run(command, stdout=subprocess.PIPE)
            # A job that fails or passes a cap shows as infinite, and so as missed.
            measured = ("inf", "inf") if done.returncode else done.stdout.split()[-2:]
            seconds, megabytes = map(float, measured)
            figures.append(Figure(f"{name} ×10: {job}", seconds, CAP_SECONDS, "s"))
            figures.append(Figure(f"{name} ×10: {job}, peak memory", megabytes, CAP_MB, "MB"))
    return figures


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (CAP_MB * 2**20, CAP_MB * 2**20))
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))
    large = enlarged(sys.argv[1])
    tk.battle(tk.load("classic"), {"tank": 1}, {"tank": 1})  # loads the kernel
    started = time.process_time()
    JOBS[sys.argv[2]](large)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(time.process_time() - started, peak / (2**20 if sys.platform == "darwin" else 2**10))
