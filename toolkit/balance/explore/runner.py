"""Trying many edits of one ruleset, here or on any executor, and reading results from each."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from typing import Any, NamedTuple, NoReturn

from toolkit.balance.saved.answers import ask, locate_result, measures, no_such_result
from toolkit.progress import task, watching
from toolkit.results import Figures, Result, warnings_of
from toolkit.rules import RulesError, Ruleset, addresses
from toolkit.rules.addresses import Address, Path
from toolkit.rules.internal import game_of, with_origin
from toolkit.rules.model.fields import Limits
from toolkit.text.notes import Note
from toolkit.text.numbers import Measure, Scale, duration, plural
from toolkit.workers import executor_of, submitted

MOST_POINTS = 100_000
_CHUNKS = 200
_LARGEST_CHUNK = 50
_POLL_SECONDS = 0.2
_MOST_NOTES = 10

Edit = dict[Path, Any]


class Trial(NamedTuple):
    """The results of one edit. Those that could not be had are NaN, and `error` says why."""

    values: tuple[float, ...]
    error: str = ""
    warnings: tuple[Note, ...] = ()
    scales: tuple[Scale | None, ...] = ()
    """The unit of each result that was had."""


class Watched(NamedTuple):
    """The results that are read from each trial, and what the unedited rules give for them."""

    addresses: list[str]
    unedited: dict[str, Measure]
    """Lacks those that only an edit makes answerable."""
    answers: list[Result]

    def scale(self, address: str, trials: Iterable[Trial]) -> Scale:
        """The unit of a result, which only a trial tells if the unedited rules cannot."""
        if address in self.unedited:
            return self.unedited[address].scale
        index = self.addresses.index(address)
        told = (trial.scales[index] for trial in trials if trial.scales)
        return next(filter(None, told), Scale.NUMBER)

    def figures(self, trials: Sequence[Trial]) -> Figures:
        return {
            (address,): self.unedited.get(address) or Measure(math.nan, self.scale(address, trials))
            for address in self.addresses
        }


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


def known_results(rules: Ruleset, results: Sequence[Address]) -> Watched:
    """Result addresses as text, checked against the answers that the unedited rules give."""
    checked, unedited, answered = [], {}, []
    for result in results:
        question, address = locate_result(rules, result)
        checked.append(address)
        try:
            found = measures(rules, question)
        except RulesError:
            continue  # an edit may be just what makes it answerable
        if address not in found:
            raise no_such_result(question, address, found)
        unedited[address] = found[address]
        answered.append(ask(rules, question))
    return Watched(list(dict.fromkeys(checked)), unedited, answered)


def attempt(rules: Ruleset, edit: Edit, results: Sequence[str]) -> Trial:
    try:
        edited = rules.edit(edit)
    except RulesError as error:
        return Trial((math.nan,) * len(results), str(error))
    located = [locate_result(rules, result)[0] for result in results]
    found: dict[str, Measure] = {}
    errors: list[str] = []
    warnings: list[Note] = []
    for question in dict.fromkeys(located):
        try:
            locate_result(edited, question)
            found |= measures(edited, question)
            warnings += warnings_of(ask(edited, question))
        except RulesError as error:
            errors.append(str(error))
    errors += [f"{result} has no value here." for result in results if result not in found]
    had = [found.get(result) for result in results]
    return Trial(
        values=tuple(float(measure.value) if measure else math.nan for measure in had),
        error=errors[0] if errors else "",
        warnings=tuple(warnings),
        scales=tuple(measure.scale if measure else None for measure in had),
    )


def run(
    rules: Ruleset, edits: Sequence[Edit], results: Sequence[str], executor: Any, label: str
) -> list[Trial]:
    """A trial for each edit, in order."""
    with task(label) as advance:
        if executor is not None:
            return _run_apart(rules, edits, results, executor_of(executor), advance)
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
    raise RulesError(
        f"That is {points:,} points, which would take about {duration(seconds)} "
        f"on one core. The limit is {MOST_POINTS:,}. {cure}"
    )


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
            futures.append(submitted(executor, _run_chunk, bare, chunk, results))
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


def _run_chunk(rules: Ruleset, edits: Sequence[Edit], results: Sequence[str]) -> list[Trial]:
    with watching(lambda _label, _share: None):  # the caller shows the one progress bar
        return [attempt(rules, edit, results) for edit in edits]


def notes(trials: Sequence[Trial]) -> tuple[Note, ...]:
    """What must stand beside a set of trials: their failures, and their own warnings."""
    lines = []
    if errors := [trial.error for trial in trials if trial.error]:
        points = plural(len(trials), "point")
        lines.append(Note(f"{len(errors):,} of {points} failed. The first: {errors[0]}"))
    warnings = list(dict.fromkeys(line for trial in trials for line in trial.warnings))
    lines += warnings[:_MOST_NOTES]
    if len(warnings) > _MOST_NOTES:
        lines.append(Note(f"And {plural(len(warnings) - _MOST_NOTES, 'more such note')}."))
    return tuple(lines)
