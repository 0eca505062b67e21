"""Things in the rules that a designer probably did not intend."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from toolkit import charts
from toolkit.balance import wording
from toolkit.balance.findings.bad_buys import bad_buys
from toolkit.balance.findings.dominated_choices import one_sided_choices
from toolkit.balance.noise import differs
from toolkit.balance.saved.answers import (
    ask,
    failure,
    figures,
    inherit,
    questions,
    reach_of,
    survey,
)
from toolkit.balance.saved.invalidation import Question
from toolkit.balance.worth.aspects import ON_THE_MAP, Aspect, aspects_of
from toolkit.balance.worth.sampled_games import Games
from toolkit.balance.worth.sentences import summary
from toolkit.balance.worth.weighing import weigh
from toolkit.balance.worth.worth import everything
from toolkit.board.problems import map_problems
from toolkit.progress import task
from toolkit.results import Explanation, Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of, with_origin
from toolkit.rules.model.game import Game
from toolkit.rules.ruleset import expect_rules
from toolkit.text.notes import Note
from toolkit.text.numbers import duration, number, plural
from toolkit.text.words import provided

MOST_TRIALS = 20_000
"""The rules that can be switched off, times the saved questions."""
_ROUNDS = 10
_TIMED = 8
_METHODS = {
    "bad buy": "In every test, attacking and defending, alone and behind cheap units, the same "
    "money does better in a unit that moves as far; and one such unit beats it both ways. "
    "Up to four nations that buy it on different terms are tried. A rival must be paid for in the "
    "same resources. A unit that carries others, or that can do something which these battles do "
    "not price, is not judged; nor is a ship, if there are aircraft and no `holds` to say which "
    "ships carry them.",
    "one-sided choice": "One option is never worse than another, and sometimes better, in battles "
    "of several sizes against each kind of target that the options name.",
    "cannot repay": f"By `worth`, a tech does not cover its expected price in {_ROUNDS} rounds. "
    "No games are played, so only a tech that is all about money is judged.",
    "untested": "Switching the rule off changes no saved result.",
    "map": "A space touches no other, a unit stands where it cannot, or a nation's income or army "
    "is not that of its places on the map.",
}


class Finding(NamedTuple):
    kind: str
    subject: str
    finding: str


@dataclass(frozen=True, repr=False, eq=False)
class Findings(Result):
    """What is worth a second look."""

    _rows: tuple[Finding, ...]
    _notes: tuple[Note, ...]
    _results: tuple[Result, ...]

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self._rows, columns=list(Finding._fields))

    def explain(self) -> Explanation:
        found = {
            kind.capitalize(): [row.finding for row in self._rows if row.kind == kind]
            for kind in _METHODS
        }
        method = [f"{kind.capitalize()}: {how}" for kind, how in _METHODS.items()]
        return Explanation(
            found | {"Method": method, "Assumed values": wording.assumed(self._results)}
        )

    def _chart(self) -> charts.Spec:
        counts = Counter(row.kind for row in self._rows)
        return charts.bars(
            [kind.capitalize() for kind in _METHODS],
            {"Findings": [counts[kind] for kind in _METHODS]},
            title="Findings by kind",
            value_title="Findings",
            horizontal=True,
        )

    def _headline(self) -> str:
        counts = Counter(row.kind for row in self._rows)
        kinds = ", ".join(f"{kind} {number(count)}" for kind, count in counts.items())
        return f"{plural(len(self._rows), 'finding')}{provided(kinds, ': ')}{kinds}."

    def _warnings(self) -> tuple[Note, ...]:
        return (*self._notes, *wording.cautions(self._results))

    def _repr_html_(self) -> str:
        with pd.option_context("display.max_colwidth", None):
            return super()._repr_html_()


def findings(rules: Ruleset) -> Findings:
    """Bad buys, one-sided choices, techs that cannot repay, untested rules and flaws of the map."""
    _expect_bearable(expect_rules(rules))
    found, failed = survey(rules, _tests(rules))
    notes = [Note(failure(question, why)) for question, why in failed.items()]
    searches = (bad_buys, one_sided_choices, _poor_techs, _untested, _map_flaws)
    rows = []
    with task("Looking for flaws") as advance:
        for done, (kind, search) in enumerate(zip(_METHODS, searches, strict=True)):
            advance(done / len(searches))
            for path, sentence in search(rules, notes):
                rows.append(Finding(kind, dotted(path), sentence))
    results = tuple(ask(rules, question) for question in found)
    return Findings(tuple(rows), tuple(dict.fromkeys(notes)), results)


def _tests(rules: Ruleset) -> list[Question]:
    """The saved questions that try the rules out. The others only sum up such trials."""
    return [one for one in questions(rules) if one[0] not in ("worths", "fair_costs")]


def _expect_bearable(rules: Ruleset) -> None:
    switches, asked = len(_switches(game_of(rules))), _tests(rules)
    if (trials := switches * len(asked)) <= MOST_TRIALS:
        return
    timed = [one for one in asked[:: math.ceil(len(asked) / _TIMED)] if one[0] != "playouts"]
    unanswered, started = with_origin(rules, None), time.perf_counter()
    survey(unanswered, timed)
    seconds = trials * (time.perf_counter() - started) / max(1, len(timed))
    raise RulesError(
        f"Trying {number(switches)} rules on {number(len(asked))} saved questions is "
        f"{number(trials)} trials, which could take {duration(seconds)}. The limit is "
        f"{number(MOST_TRIALS)}. Keep fewer saved questions, or ask `worth` and `fair_cost` about "
        "one thing at a time."
    )


def _switches(game: Game) -> list[tuple[str, str]]:
    return [
        (section, name)
        for section in ("rules", "techs", "advantages", "objectives")
        for name, rule in getattr(game, section).items()
        if rule.enabled
    ]


def _map_flaws(rules: Ruleset, _notes: list[Note]) -> Iterator[tuple[Path, str]]:
    return map_problems(game_of(rules))


def _poor_techs(rules: Ruleset, notes: list[Note]) -> Iterator[tuple[Path, str]]:
    game = game_of(rules)
    if not game.research.enabled:
        return
    techs = [
        about
        for about in everything(game, None)
        if about.name in game.techs and _is_about_money(game, about.name)
    ]
    with task("Weighing techs") as advance:
        for done, about in enumerate(techs):
            advance(done / len(techs))
            found = weigh(rules, about, Games(0, _ROUNDS))
            if found.cannot_repay:
                yield ("techs", about.name), summary(found)


def _is_about_money(game: Game, tech: str) -> bool:
    aspects = (aspects_of(game, effect) for effect in game.techs[tech].effects.values())
    return all(found.isdisjoint((Aspect.FIGHTING, *ON_THE_MAP)) for found in aspects)


def _untested(rules: Ruleset, notes: list[Note]) -> Iterator[tuple[Path, str]]:
    game, found = game_of(rules), survey(rules, _tests(rules))[0]
    switches = _switches(game)

    def moves_something(switch: Path) -> bool:
        off = rules.edit({switch: False})
        inherit(off, rules)
        for question, old in found.items():
            if reach_of(rules, question).touched_by(switch):
                new = figures(off, question)
                if old.keys() != new.keys() or any(differs(old[key], new[key]) for key in old):
                    return True
        return False

    with task("Switching rules off") as advance:
        for done, (section, name) in enumerate(switches):
            advance(done / len(switches))
            try:
                if not moves_something((section, name, "enabled")):
                    title = label(game, section, name)
                    yield (section, name), f"No saved result depends on “{title}”."
            except RulesError:
                continue  # a question that fails without the rule does depend on it
