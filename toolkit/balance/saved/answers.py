"""The saved questions of a ruleset, and their answers by address."""

import math
import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING

from toolkit.balance.saved.invalidation import Question, Reach, edited_paths, reach
from toolkit.progress import task
from toolkit.results import Result, figures_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Address, dotted
from toolkit.rules.errors import suggest
from toolkit.rules.internal import PerRuleset, data_of, game_of
from toolkit.rules.model.game import QUESTIONS
from toolkit.rules.ruleset import expect_rules
from toolkit.text.numbers import Measure

if TYPE_CHECKING:
    import pandas as pd


_EXAMPLE = "Write one like 'battles.<id>.attacker_wins'."
_SAVE = "Add one under `battles`, `raids`, `studies`, `plans`, `playouts` or `worths`."
_MOST_QUESTIONS = 4096
_ANSWERS = PerRuleset[Question, Result](_MOST_QUESTIONS)
_REACHES = PerRuleset[Question, Reach](_MOST_QUESTIONS)


def answers(rules: Ruleset) -> "pd.Series[float]":
    """Every saved result by address.

    A question that cannot be answered is one NaN row. Its reason is given as a warning, and kept
    in `.attrs["failed"]`.
    """
    import pandas as pd

    found, failed = survey(expect_rules(rules))
    values = {address: value for tails in found.values() for address, value in tails.items()}
    values |= {dotted(question): math.nan for question in failed}
    series = pd.Series(values, name="value", dtype=float).rename_axis("address")
    series.attrs["failed"] = {dotted(question): why for question, why in failed.items()}
    for question, why in failed.items():
        warnings.warn(failure(question, why), stacklevel=2)
    return series


def questions(rules: Ruleset) -> list[Question]:
    return [(section, name) for section in QUESTIONS for name in getattr(game_of(rules), section)]


def ask(rules: Ruleset, question: Question) -> Result:
    """The answer to a saved question, worked out once for each ruleset."""
    return _ANSWERS.get(rules, question, lambda: _work_out(rules, question))


def measures(rules: Ruleset, question: Question) -> dict[str, Measure]:
    """The numbers of one answer with their units, by result address."""
    return by_address(question, ask(rules, question))


def by_address(question: Question, answer: Result) -> dict[str, Measure]:
    tails = figures_of(answer)
    return {dotted((*question, *map(str, tail))): measure for tail, measure in tails.items()}


def figures(rules: Ruleset, question: Question) -> dict[str, float]:
    """The same without their units."""
    return _values(measures(rules, question))


def measure_all(
    rules: Ruleset, asked: Iterable[Question] | None = None
) -> tuple[dict[Question, dict[str, Measure]], dict[Question, str]]:
    """The figures of each question that can be answered, and the reason for each that cannot."""
    asked = questions(rules) if asked is None else list(asked)
    found, failed = {}, {}
    with task("Answering saved questions") as advance:
        for done, question in enumerate(asked):
            advance(done / len(asked))
            try:
                found[question] = measures(rules, question)
            except RulesError as error:
                failed[question] = str(error)
    return found, failed


def survey(
    rules: Ruleset, asked: Iterable[Question] | None = None
) -> tuple[dict[Question, dict[str, float]], dict[Question, str]]:
    """The same without their units."""
    found, failed = measure_all(rules, asked)
    return {question: _values(measured) for question, measured in found.items()}, failed


def failure(question: Question, why: str) -> str:
    return f"{dotted(question)} cannot be answered: {why.removeprefix(dotted(question) + ': ')}"


def reach_of(rules: Ruleset, question: Question) -> Reach:
    return _REACHES.get(rules, question, lambda: reach(game_of(rules), question))


def inherit(after: Ruleset, before: Ruleset) -> None:
    """Hand `after` every answer of `before` that the edits between them cannot touch."""
    paths = list(edited_paths(data_of(before), data_of(after)))
    for question, result in _ANSWERS.of(before).items():
        read = reach_of(before, question)
        if not any(map(read.touched_by, paths)):
            _ANSWERS.of(after).offer(question, result)
            _REACHES.of(after).offer(question, read)


def locate_result(rules: Ruleset, result: Address) -> tuple[Question, str]:
    """The question behind a result address, and the address as text. Nothing is computed."""
    if not isinstance(result, str | tuple | list):
        raise RulesError(f"{result!r} is not a result address. {_EXAMPLE}")
    address = result if isinstance(result, str) else dotted([str(key) for key in result])
    known = {dotted(question): question for question in questions(rules)}
    if not known:
        raise RulesError(f"These rules save no question, so {address!r} is no result. {_SAVE}")
    owners = [name for name in known if f"{address}.".startswith(f"{name}.")]
    if not owners:
        cure = suggest(dotted(address.split(".")[:2]), known)
        raise RulesError(f"No saved question gives the result {address!r}. {cure}")
    return known[max(owners, key=len)], address


def measure_at(rules: Ruleset, result: Address) -> Measure:
    """The number at a result address, with its unit."""
    question, address = locate_result(rules, result)
    found = measures(rules, question)
    if address not in found:
        raise no_such_result(question, address, found)
    return found[address]


def value_at(rules: Ruleset, result: Address) -> float:
    return float(measure_at(rules, result).value)


def no_such_result(question: Question, address: str, known: Iterable[str]) -> RulesError:
    prefix = f"{dotted(question)}."
    tails = [name.removeprefix(prefix) for name in known]
    cure = suggest(address.removeprefix(prefix), tails)
    return RulesError(f"There is no result {address!r}. {cure}")


def _values(measured: dict[str, Measure]) -> dict[str, float]:
    return {address: float(measure.value) for address, measure in measured.items()}


def _work_out(rules: Ruleset, question: Question) -> Result:
    # Each engine is imported when first asked, so that an income needs no numba.
    section, name = question
    if section == "studies":
        from toolkit.technology import saved_study

        return saved_study(rules, name)
    if section == "plans":
        from toolkit.economy import saved_plan

        return saved_plan(rules, name)
    if section == "playouts":
        from toolkit.playouts import saved_playout

        return saved_playout(rules, name)
    if section == "worths":
        from toolkit.balance.worth.worth import worth_on

        return worth_on(rules, game_of(rules).worths[name])
    if section == "fair_costs":
        from toolkit.balance.units.fair_cost import fair_cost_on

        return fair_cost_on(rules, game_of(rules).fair_costs[name])
    if section == "openings":
        from toolkit.balance.saved.openings import saved_opening

        return saved_opening(rules, name, ask)
    from toolkit.combat import saved_battle, saved_raid

    return saved_battle(rules, name) if section == "battles" else saved_raid(rules, name)
