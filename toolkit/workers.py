"""Where long work runs: on the user's executor, or in processes that the toolkit keeps."""

import gc
import multiprocessing
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeVar

import psutil

from toolkit.rules import RulesError

T = TypeVar("T")

CORES_SETTING = "LOKY_MAX_CPU_COUNT"
"""The environment variable that limits the toolkit's own processes."""
_IDLE_SECONDS = 300
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
_POOL_KEEPER = ThreadPoolExecutor(1)
"""loky keeps a pool for each thread that asks for one, so this thread asks for all."""


def executor_of(given: Any) -> Executor:
    executor = given.get_executor() if hasattr(given, "get_executor") else given  # a Dask client
    if not isinstance(executor, Executor):
        cure = "Give one from concurrent.futures, or a Dask client."
        raise RulesError(f"{repr(given)[:60]} is not an executor. {cure}")
    return executor


def own_executor() -> Executor:
    """A process for each core. Within another's worker, whose cores are all busy, none."""
    if multiprocessing.parent_process() is not None:
        return _Here()
    # The standard pool would run a user's script anew in each process.
    from loky import get_reusable_executor

    pool: Executor = _POOL_KEEPER.submit(
        get_reusable_executor, cores(), timeout=_IDLE_SECONDS, initializer=_settle_in
    ).result()
    return pool


def cores() -> int:
    from loky import cpu_count

    return 1 if multiprocessing.parent_process() else int(cpu_count())


def submitted(executor: Executor, work: Callable[..., T], *arguments: Any) -> Future[T]:
    try:
        return executor.submit(work, *arguments)
    except RuntimeError as error:  # shut down, or broken by a worker's death
        failed: Future[T] = Future()
        failed.set_exception(error)
        return failed


def _settle_in() -> None:
    """Pages answer first. Collecting garbage as often as usual costs a sixth of a game."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 19))


class _Here(Executor):
    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        done: Future[T] = Future()
        done.set_result(work(*arguments, **named))
        return done
