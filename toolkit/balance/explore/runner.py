"""Trying many edits of one ruleset, here or on any executor, and reading results from each."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from typing import Any, NamedTuple, NoReturn

from toolkit.balance.saved.answers import ask, figures, locate_result, no_such_result
from toolkit.progress import task, watching
from toolkit.results import Result, warnings_of
from toolkit.rules import RulesError, Ruleset, addresses
from toolkit.rules.addresses import Address, Path
from toolkit.rules.internal import game_of, with_origin
from toolkit.rules.model.fields import Limits

MOST_POINTS = 100_000
_CHUNKS = 200
_LARGEST_CHUNK = 50
_POLL_SECONDS = 0.2

Edit = dict[Path, Any]


class Trial(NamedTuple):
    """The results of one edit. Those that could not be had are NaN, and `error` says why."""

    values: tuple[float, ...]
    error: str = ""
    warnings: tuple[str, ...] = ()


def rule_path(rules: Ruleset, address: Address) -> Path:
    """The keys of an address that may be edited."""
    path = addresses.resolve(game_of(rules), address)
    if not path:
        raise RulesError("Name one value of the rules, like 'units.<id>.attack'.")
    addresses.check_editable(game_of(rules), path, 0)
    _refuse_unknown_names(rules, path)
    return path


def _refuse_unknown_names(rules: Ruleset, path: Path) -> None:
    """A key that refers to something may be new, but what it refers to must exist."""
    try:
        addresses.locate(game_of(rules), path)
    except RulesError as missing:
        try:
            rules.edit({path: 1})
        except RulesError:
            raise missing from None


def number_at(rules: Ruleset, path: Path) -> tuple[float | None, Limits]:
    """The number at a path, if one is set, and what it may be."""
    try:
        value, shape = addresses.locate(game_of(rules), path)
    except RulesError:
        return None, addresses.locate(game_of(rules.edit({path: 1})), path)[1].limits
    forms = [form for form in (shape, *shape.parts) if form.kind == "number"]
    if shape.kind not in ("number", "either") or not forms:
        raise RulesError("This is not a number. Name one, like 'units.<id>.attack'.", path)
    return value, forms[0].limits


def known_results(rules: Ruleset, results: Sequence[Address]) -> tuple[list[str], list[Result]]:
    """Result addresses as text, checked against the answers that the unedited rules give."""
    checked, answered = [], []
    for result in results:
        question, address = locate_result(rules, result)
        checked.append(address)
        try:
            found = figures(rules, question)
        except RulesError:
            continue  # an edit may be just what makes it answerable
        if address not in found:
            raise no_such_result(question, address, found)
        answered.append(ask(rules, question))
    return list(dict.fromkeys(checked)), answered


def attempt(rules: Ruleset, edit: Edit, results: Sequence[str]) -> Trial:
    try:
        edited = rules.edit(edit)
    except RulesError as error:
        return Trial((math.nan,) * len(results), str(error))
    located = [locate_result(rules, result)[0] for result in results]
    found: dict[str, float] = {}
    errors: list[str] = []
    warnings: list[str] = []
    for question in dict.fromkeys(located):
        try:
            locate_result(edited, question)
            found |= figures(edited, question)
            warnings += warnings_of(ask(edited, question))
        except RulesError as error:
            errors.append(str(error))
    errors += [f"{result} has no value here." for result in results if result not in found]
    values = tuple(found.get(result, math.nan) for result in results)
    return Trial(values, errors[0] if errors else "", tuple(warnings))


def run(
    rules: Ruleset, edits: Sequence[Edit], results: Sequence[str], executor: Any, label: str
) -> list[Trial]:
    """A trial for each edit, in order."""
    with task(label) as advance:
        if executor is not None:
            return _run_apart(rules, edits, results, _executor(executor), advance)
        trials = []
        for done, edit in enumerate(edits):
            advance(done / len(edits))
            trials.append(attempt(rules, edit, results))
        return trials


def refuse(rules: Ruleset, points: int, results: Sequence[str], cure: str) -> NoReturn:
    """Turn down a study that is too large, with the time that it would take."""
    started = time.perf_counter()
    attempt(rules, {}, results)
    seconds = points * (time.perf_counter() - started)
    units = (("days", 86400), ("hours", 3600), ("minutes", 60))
    unit, size = next(((unit, size) for unit, size in units if seconds > 2 * size), ("seconds", 1))
    raise RulesError(
        f"That is {points:,} points, which would take about {math.ceil(seconds / size):,} {unit} "
        f"on one core. The limit is {MOST_POINTS:,}. {cure}"
    )


def _executor(given: Any) -> Executor:
    executor = given.get_executor() if hasattr(given, "get_executor") else given  # a Dask client
    if not isinstance(executor, Executor):
        cure = "Give one from concurrent.futures, or a Dask client."
        raise RulesError(f"{repr(given)[:60]} is not an executor. {cure}")
    return executor


def _run_apart(
    rules: Ruleset,
    edits: Sequence[Edit],
    results: Sequence[str],
    executor: Executor,
    advance: Callable[[float], None],
) -> list[Trial]:
    size = min(_LARGEST_CHUNK, max(1, math.ceil(len(edits) / _CHUNKS)))
    chunks = [edits[start : start + size] for start in range(0, len(edits), size)]
    bare = with_origin(rules, None)  # workers do not need its source file
    futures: list[Future[list[Trial]]] = []
    try:
        for chunk in chunks:
            advance(0)
            futures.append(_submit(executor, bare, chunk, results))
        waiting = set(futures)
        while waiting:
            advance(1 - len(waiting) / len(futures))
            waiting = wait(waiting, _POLL_SECONDS, FIRST_COMPLETED).not_done
            waiting = {future for future in waiting if not future.cancelled()}
    finally:
        for future in futures:
            future.cancel()
    trials = []
    for chunk, future in zip(chunks, futures, strict=True):
        fault = "it was cancelled" if future.cancelled() else future.exception()
        lost = Trial((math.nan,) * len(results), f"The executor failed: {fault!r}")
        trials += future.result() if fault is None else [lost] * len(chunk)
    return trials


def _submit(executor: Executor, *arguments: Any) -> Future[list[Trial]]:
    try:
        return executor.submit(_run_chunk, *arguments)
    except RuntimeError as error:  # shut down, or broken by a worker's death
        failed: Future[list[Trial]] = Future()
        failed.set_exception(error)
        return failed


def _run_chunk(rules: Ruleset, edits: Sequence[Edit], results: Sequence[str]) -> list[Trial]:
    with watching(lambda _label, _share: None):  # the caller shows the one progress bar
        return [attempt(rules, edit, results) for edit in edits]


def notes(trials: Sequence[Trial]) -> tuple[str, ...]:
    """What must stand beside a set of trials: their failures, and their own warnings."""
    errors = [trial.error for trial in trials if trial.error]
    failed = [
        f"{len(errors):,} of {len(trials):,} points failed. The first: {why}" for why in errors[:1]
    ]
    warnings = list(dict.fromkeys(line for trial in trials for line in trial.warnings))
    more = [f"And {len(warnings) - 10:,} more such notes."] if len(warnings) > 10 else []
    return (*failed, *warnings[:10], *more)
