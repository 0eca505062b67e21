"""What every benchmark shares."""

import statistics
import time
from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement beside the most that it may be; `target` is None where there is none."""

    name: str
    measured: float
    target: float | None
    unit: str


def median_ms(call, runs=7):
    """The median time of a call, after one run to warm up."""
    call()
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        call()
        times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times)
