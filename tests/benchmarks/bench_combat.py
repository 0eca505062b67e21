"""The whole `battle` call, from new forces to outcomes and losses. No result is kept between calls.

The targets are multiples of aacalc2's times. To use times from this machine, set AACALC2_MS to
six numbers, for S, M, L, XL, N and NL, separated by commas. The variants of L are held against its
time for L, as it has no anti-tank fire.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import toolkit as tk
from tests.benchmarks.harness import Figure, median_ms

CASES = json.loads((Path(__file__).parents[1] / "combat/edition-battles.json").read_text())
BATTLES = {case["id"].removeprefix("bench-"): case for case in CASES if "bench-" in case["id"]}
PEER_MS = os.environ.get("AACALC2_MS", "0.17,6.0,514,29700,12,264")
TIMES_FASTER = {"M": 5, "L": 25, "XL": 25, "N": 10, "NL": 10}
SMALL_MS = 0.4

FRESH_PROCESS = """
import json, resource, sys, time
started = time.perf_counter()
import toolkit as tk
rules = tk.load("second-edition-1942")
tk.battle(rules, {"infantry": 12, "tank": 6}, {"infantry": 18})
first = time.perf_counter()
odds = tk.battle(rules, *(tk.Force(**side) for side in json.loads(sys.argv[1])), method="exact")
megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps([first - started, time.perf_counter() - first, megabytes]))
"""


def fight(rules, attacker, defender, **settings):
    return tk.battle(rules, tk.Force(**attacker), tk.Force(**defender), **settings)


def ten_times_l(guns):
    return [
        side | {"units": {u: 10 * n for u, n in side["units"].items() if guns or u != "aa-gun"}}
        for side in (BATTLES["L"]["attacker"], BATTLES["L"]["defender"])
    ]


def variants_of_l(rules):
    attacker, defender = BATTLES["L"]["attacker"], BATTLES["L"]["defender"]
    guns_last = defender | {"loss_order": [*defender["loss_order"][1:], "aa-gun"]}
    shot = {"fire": "aa-gun", "step": "surprise", "value": 1, "at": "tank", "targets": "once"}
    anti_tank = {"units.aa-gun.effects.anti-tank": shot}
    no_flak = {"units.aa-gun.effects.flak": None}
    return {
        "guns lost last": (rules, attacker, guns_last),
        "anti-tank fire in place of flak": (rules.edit(anti_tank | no_flak), attacker, guns_last),
        "anti-tank fire and flak": (rules.edit(anti_tank), attacker, guns_last),
    }


def in_a_fresh_process(sides):
    command = [sys.executable, "-c", FRESH_PROCESS, json.dumps(sides)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def run():
    rules, figures = tk.load("second-edition-1942"), []
    peers = dict(zip(BATTLES, map(float, PEER_MS.split(",")), strict=True))
    for (name, case), peer in zip(BATTLES.items(), peers.values(), strict=True):
        sides = case["attacker"], case["defender"]
        took = median_ms(lambda sides=sides: fight(rules, *sides), 201 if name in "SM" else 15)
        target = peer / TIMES_FASTER[name] if name in TIMES_FASTER else SMALL_MS
        figures.append(Figure(f"battle {name} (aacalc2: {peer:g} ms)", took, target, "ms"))

    for name, variant in variants_of_l(rules).items():
        took = median_ms(lambda variant=variant: fight(*variant), 15)
        figures.append(Figure(f"battle L, {name}", took, peers["L"] / TIMES_FASTER["L"], "ms"))

    sides = BATTLES["L"]["attacker"], BATTLES["L"]["defender"]
    took = median_ms(lambda: fight(rules.edit({"units.tank.attack": 4}), *sides))
    figures.append(Figure("an edit, then battle L", took, 20, "ms"))

    for guns, target in ((False, 2), (True, 10)):
        first, took, megabytes = in_a_fresh_process(ten_times_l(guns))
        name = f"ten times L, {'with' if guns else 'without'} guns"
        exact, rolled = (
            fight(rules, *ten_times_l(guns), method=m) for m in ("exact", "simulation")
        )
        swing = exact.swing
        spread = ((swing.index.to_numpy() - exact.mean_swing) ** 2 @ swing.to_numpy()) ** 0.5
        gap = sum(
            abs(getattr(exact, side)["IPC"] - getattr(rolled, side)["IPC"])
            for side in ("attacker_loss", "defender_loss")
        )
        figures += [
            Figure(name, took, target, "s"),
            Figure(f"{name}: peak memory", megabytes, 500, "MB"),
            # Twice the 95% interval, which is this many spreads wide.
            Figure(
                f"{name}: losses off the simulator's", gap, 4 * rolled.error_bound * spread, "IPC"
            ),
        ]
    figures.append(Figure("first battle of a new process, with imports", first, 2, "s"))

    army = {"units": {"infantry": 14, "artillery": 4, "tank": 6, "fighter": 3, "dive-bomber": 3}}
    steel = tk.load("flames-and-steel")
    sides = army | {"nation": "germany"}, army | {"nation": "ussr"}
    took = median_ms(lambda: fight(steel, *sides, method="exact"), 3)
    return [*figures, Figure("flames-and-steel, 30 units a side", took, 1000, "ms")]
