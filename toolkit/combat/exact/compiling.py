"""Running the kernel as plain Python until it has been compiled.

Compiling is left to a process of its own. A thread would slow the battles that are running, and
would end with a short command, so that the cache never filled.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import cast

import numpy as np

from toolkit.combat.exact.kernel.compiled import F, jitted
from toolkit.combat.exact.kernel_cache import KernelCache
from toolkit.progress import task

_BUILD = f"from toolkit.combat import warm_up; from {__name__} import build; build(warm_up)"
_POLL_SECONDS = 0.2

_ready, _asked, _asking = Event(), Event(), Lock()


def fastest(function: F) -> F:
    """A function of the kernel: compiled, or else as it is written. Both work on the same arrays,
    so one can carry on from the other."""
    # Compiled code lets integers wrap round, which the hash of a state counts on.
    return cast(F, jitted(function) if is_compiled() else np.errstate(all="ignore")(function))


def is_compiled() -> bool:
    """Whether the compiled kernel is at hand. If not, it is being made."""
    if not _asked.is_set():
        with _asking:
            if not _asked.is_set():
                _start()
                _asked.set()
    return _ready.is_set()


def wait_until_compiled() -> None:
    if not is_compiled():
        with task("Compiling the battle engine, which takes up to a minute") as advance:
            while not _ready.wait(_POLL_SECONDS):
                advance(0)


def build(fight: Callable[[], None]) -> None:
    """Fill the cache, by battles that use all of the kernel."""
    _asked.set()
    _ready.set()
    if cache := KernelCache.find():
        with cache.lock():
            if not cache.is_sound():
                cache.clear()
                fight()
                cache.seal()


def _start() -> None:
    cache = KernelCache.find()
    if cache is None or cache.is_sound():
        _ready.set()  # with nowhere to keep it, each process compiles at its first battle
    else:
        Thread(target=_have_built, args=[cache], daemon=True).start()


def _have_built(cache: KernelCache) -> None:
    """If the other process fails, this one compiles at its next battle."""
    try:
        with suppress(OSError):
            with cache.lock():  # waits for any process that is at it already
                is_done = cache.is_sound()
            if not is_done:
                _run_builder()
            with cache.lock():
                if not cache.is_sound():
                    cache.clear()
    finally:
        _ready.set()


def _run_builder() -> None:
    subprocess.run(
        [sys.executable, "-P", "-c", _BUILD],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # It carries on after Ctrl+C, or the end of the command that started it.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        check=False,
    )
