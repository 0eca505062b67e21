"""Holding the saved results to the designer's intentions and to a stored baseline."""

import math
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import pandas as pd

from toolkit.balance.noise import differs
from toolkit.balance.saved import baseline as baselines
from toolkit.balance.saved.answers import ask, failure, measure_all, value_at
from toolkit.balance.saved.compare import ResultChange, largest_first, noise_between
from toolkit.balance.saved.invalidation import Question
from toolkit.results import Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.errors import suggest
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.text.numbers import Measure, Scale, digits_apart, exact, figure
from toolkit.text.words import listed

TOLERANCE = 1e-6
BASELINE = "Baseline"
"""What stands for the name of a check, where a result is held only to the baseline."""

_SURELY_PERCENT = 2
_NO_BASELINE = "not tested, as `within` needs a stored baseline. Accept one, or give a range."
_Answers = dict[Question, dict[str, Measure]]


@dataclass(frozen=True)
class Verdict:
    """One row of a report. A `note` says what went wrong where there is nothing to compare."""

    check: str
    address: str
    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    passed: bool = False
    note: str = ""
    scale: Scale = Scale.NUMBER
    by_baseline: bool = False
    """Whether it is the baseline that judges, so that accepting a new one would pass it."""
    drift: ResultChange | None = None
    """From the baseline's value to this one, if both are there."""
    is_untested: bool = False
    """Whether there was nothing to hold it to. That is no pass."""
    error: float = 0
    """How far a sampled value may lie outside its range."""

    @property
    def has_range(self) -> bool:
        return not math.isnan(self.low)

    def texts(self) -> tuple[str, str]:
        """The value and what is allowed, with enough digits to tell a near miss."""
        digits = digits_apart(self.value, (self.low, self.high))
        value, low, high = (
            figure(number, self.scale, digits) for number in (self.value, self.low, self.high)
        )
        if self.error:
            value += f" ± {figure(self.error, self.scale, 2)}"
        spread = (self.high - self.low) / 2
        if low == high and spread > 0:
            return value, f"{low} ± {figure(spread, self.scale, 2)}"
        return value, low if low == high else f"{low} to {high}"

    def __str__(self) -> str:
        if not self.has_range:
            return f"{self.check}: {self.note}"
        value, allowed = self.texts()
        return f"{self.check}: {self.address} is {value}; allowed: {allowed}."


@dataclass(frozen=True, kw_only=True)
class CheckRun:
    """All that checking found. A `CheckReport` shows it to users."""

    game: Game
    verdicts: tuple[Verdict, ...]
    edits: pd.DataFrame
    held: int | None
    """How many results stayed at their baseline, if there is one. They have no verdict."""
    tolerance: float
    results: tuple[Result, ...]
    untested: tuple[str, ...]
    """The checks and results for which no baseline has a value."""


def run_checks(
    rules: Ruleset,
    baseline: str | os.PathLike[str] | None = None,
    *,
    accept: bool = False,
    tolerance: float = TOLERANCE,
) -> CheckRun:
    game = game_of(rules)
    found, failed = measure_all(rules)
    now = {address: measure for tails in found.values() for address, measure in tails.items()}
    verdicts = [Verdict("Saved questions", dotted(q), note=failure(q, failed[q])) for q in failed]
    verdicts += intentions(rules, now)
    if baseline is None:
        edits, held = rules.diff(rules), None
        untested = [name for name, entry in game.checks.items() if entry.within is not None]
        verdicts += [
            Verdict(name, entry.value, note=_NO_BASELINE, by_baseline=True, is_untested=True)
            for name, entry in game.checks.items()
            if entry.between is None
        ]
        untested = [name for name in untested if game.checks[name].between]
    else:
        if accept:
            baselines.write(baseline, rules, {key: float(now[key].value) for key in now})
        old = baselines.read(baseline)
        edits = rules.diff(old.rules)
        # A further figure of a known question is no failure: a later toolkit may well add one.
        untested = [address for address in now if address not in old.answers]
        allowances, held = _allowances(game, now), 0
        for drift in _drifts(found, old.answers):
            verdict = _judged(drift, *allowances.get(drift.address, (BASELINE, tolerance)))
            if verdict.passed:
                held += 1
            if not verdict.passed or drift.address in allowances:
                verdicts.append(verdict)
        verdicts += _strays(found, failed, old.answers, now)
    return CheckRun(
        game=game,
        verdicts=tuple(verdicts),
        edits=edits,
        held=held,
        tolerance=tolerance,
        results=tuple(ask(rules, question) for question in found),
        untested=tuple(untested),
    )


def _matching(pattern: str, addresses: Iterable[str]) -> list[str]:
    """The addresses at or under a pattern."""
    wanted = re.compile(re.escape(pattern).replace(r"\*", "[^.]*") + r"(\..*)?")
    return [address for address in addresses if wanted.fullmatch(address)]


def intentions(rules: Ruleset, now: dict[str, Measure]) -> Iterator[Verdict]:
    """The verdicts of the checks that have a range, on the figures that there are `now`."""
    for name, intention in game_of(rules).checks.items():
        pattern = intention.value
        addresses = [pattern] if pattern in now else _matching(pattern, now)
        if not addresses:
            yield Verdict(name, pattern, note=_why_missing(rules, pattern, now))
        if not intention.between:
            continue
        low, high = intention.between
        for address in addresses:
            value, scale, error = float(now[address].value), *now[address][1:]
            if scale is Scale.CHANCE and high >= _SURELY_PERCENT:
                cure = f"For {exact(high)}%, write {exact(high / 100)}."
                yield Verdict(name, address, note=f"a chance runs from 0 to 1. {cure}")
                continue
            is_at_an_end = not (differs(value, low) and differs(value, high))
            passed = low - error <= value <= high + error or is_at_an_end
            yield Verdict(name, address, value, low, high, passed, scale=scale, error=error)


def _why_missing(rules: Ruleset, pattern: str, addresses: Iterable[str]) -> str:
    try:
        if "*" not in pattern:
            value_at(rules, pattern)
    except RulesError as error:
        return str(error)
    return f"No result matches {pattern!r}. {suggest(pattern, addresses)}"


def _allowances(game: Game, now: dict[str, Measure]) -> dict[str, tuple[str, float]]:
    """The check that says how far a result may drift, and how far. The last `within` counts."""
    return {
        address: (name, intention.within)
        for name, intention in game.checks.items()
        if intention.within is not None
        for address in _matching(intention.value, now)
    }


def _drifts(found: _Answers, old: dict[str, float]) -> list[ResultChange]:
    return largest_first(
        ResultChange(
            question,
            address,
            old[address],
            float(measure.value),
            measure.scale,
            noise_between(measure, measure),
        )
        for question, measures in found.items()
        for address, measure in measures.items()
        if address in old
    )


def _judged(drift: ResultChange, check: str, within: float) -> Verdict:
    before, after = drift.before, drift.after
    return Verdict(
        check,
        drift.address,
        value=after,
        low=before - within,
        high=before + within,
        passed=abs(after - before) <= within + drift.noise or not differs(before, after),
        note=f"the baseline has {figure(before, drift.scale, 4)}",
        scale=drift.scale,
        by_baseline=True,
        drift=drift,
        error=drift.noise,
    )


def _strays(
    found: _Answers, failed: dict[Question, str], old: dict[str, float], now: dict[str, Measure]
) -> Iterator[Verdict]:
    """A row for each question that the baseline lacks, or that has lost results."""
    for question, tails in found.items():
        if tails and old.keys().isdisjoint(tails):
            name = dotted(question)
            yield Verdict(BASELINE, name, note=f"it does not have {name} yet.", by_baseline=True)
    unanswered = tuple(f"{dotted(question)}." for question in failed)
    gone: dict[str, list[str]] = {}
    for address in old:
        if address not in now and not address.startswith(unanswered):
            gone.setdefault(dotted(address.split(".")[:2]), []).append(address)
    for name, lost in gone.items():
        note = f"the rules no longer give {listed(lost, 3)}."
        yield Verdict(BASELINE, name, note=note, by_baseline=True)
