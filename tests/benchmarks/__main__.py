"""Run every benchmark, or those named: python -m tests.benchmarks [combat ...]"""

import sys
from importlib import import_module
from pathlib import Path

from toolkit.combat.exact.compiling import wait_until_compiled

wait_until_compiled()
areas = sys.argv[1:] or [
    path.stem.removeprefix("bench_") for path in sorted(Path(__file__).parent.glob("bench_*.py"))
]
missed = False
for area in areas:
    for name, measured, target, unit in import_module(f"tests.benchmarks.bench_{area}").run():
        over = target is not None and measured > target
        verdict = "" if target is None else f"target {target:,.4g}{'  MISSED' if over else ''}"
        print(f"{area:9} {name:66} {measured:10,.2f} {unit:3} {verdict}", flush=True)
        missed |= over
sys.exit(missed)
