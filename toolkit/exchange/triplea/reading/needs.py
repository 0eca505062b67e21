"""TripleA's conditions as tests of a position on the map."""

from collections.abc import Iterator
from itertools import combinations

from toolkit.exchange.triplea.reading.draft import Draft
from toolkit.exchange.triplea.reading.start_conditions import (
    StartConditions,
    parts_wanted,
    split_count,
)
from toolkit.exchange.triplea.xml.attachments import Attachment, Option
from toolkit.rules.merge import Data

NEVER: Data = {"none_of": [{}]}
_MOST_COMBINATIONS = 64
_MOST_TESTS = 400
_DEEPEST = 6
_HELD_BY = {"directOwnership": "own", "alliedOwnership": "side"}
_WHOSE = {
    "directPresence": "own",
    "alliedPresence": "side",
    "enemyPresence": "enemy",
    "directExclusion": "own",
    "alliedExclusion": "allies",
    "enemyExclusion": "enemy",
    "enemySurfaceExclusion": "enemy",
}


class UntranslatableError(Exception):
    """A condition asks something that no test of the position can."""


class NeedsReader:
    """Reads one condition. Relationships and switches stay as they start, as no trigger is run."""

    def __init__(self, draft: Draft, start: StartConditions, judge: str) -> None:
        self._draft, self._start, self._judge = draft, start, judge
        self._tests = 0

    def need(self, entry: Attachment, depth: int = 0) -> Data:
        self._tests += 1
        if depth > _DEEPEST or self._tests > _MOST_TESTS or entry.last("chance", "battle"):
            raise UntranslatableError
        parts = [self.need(part, depth + 1) for part in self._start.parts(entry)]
        is_trigger = entry.kind == "TriggerAttachment"
        tests = [_joined(entry, parts)] if parts or is_trigger else []
        if not is_trigger:
            tests += self._own_tests(entry)
        need = _all(tests)
        return _not(need) if entry.flag("invert") else need

    def _own_tests(self, entry: Attachment) -> Iterator[Data]:
        if entry.last("destroyedTUV", "techs"):
            raise UntranslatableError
        if not self._start.lasting_tests_hold(entry):
            yield NEVER
        if rounds := entry.last("rounds"):
            yield _any([_span(text) for text in rounds.parts])
        players = entry.names("players") or [entry.target]
        for name, option in {option.name: option for option in entry.options}.items():
            kind = name.removesuffix("Territories")
            if kind != name and kind in _WHOSE | _HELD_BY:
                yield self._territory_test(entry, kind, option, players)

    def _territory_test(
        self, entry: Attachment, kind: str, option: Option, players: list[str]
    ) -> Data:
        game, (count, names) = self._draft.game, split_count(option)
        if names in (["controlled"], ["controlledNoWater"]):
            test: Data = {"own_land": True}
        elif listed := [n for n in self._start.spaces(option, players) if n in game.territories]:
            test = {"among": listed}
        else:
            return {} if count in ("", "0") else NEVER
        if count:
            test |= {"each": True} if count == "each" else {"at_least": int(count)}
        if players != [self._judge]:
            test["nations"] = [player for player in players if player in game.players]
        if kind in _HELD_BY:
            return test | {"held_by": _HELD_BY[kind]}
        asks = "present" if kind.endswith("Presence") else "absent"
        units = self._units(entry, kind, most=int(asks == "present"))
        return test | {asks: units, "whose": _WHOSE[kind]} if units else {}

    def _units(self, entry: Attachment, kind: str, most: int) -> list[str]:
        game, wanted = self._draft.game, [option.counted for option in entry.all("unitPresence")]
        if len(wanted) > 1 or any(count != most for count, _ in wanted):
            raise UntranslatableError
        units = [unit for _, names in wanted for unit in names if unit in game.units]
        if "Surface" in kind:
            return [unit for unit in units or game.units if self._start.is_warship(unit)]
        return units or ["all"]


def _joined(entry: Attachment, parts: list[Data]) -> Data:
    wanted = parts_wanted(entry, len(parts))
    return _all([_at_least(wanted.start, parts), _not(_at_least(wanted.stop, parts))])


def _at_least(count: int, parts: list[Data]) -> Data:
    if count == 1:
        return _any(parts)
    if len(parts) > 8 and 1 < count < len(parts):
        raise UntranslatableError
    choices = [_all(list(chosen)) for chosen in combinations(parts, count)]
    if len(choices) > _MOST_COMBINATIONS:
        raise UntranslatableError
    return _any(choices)


def _span(text: str) -> Data:
    first, last = (text.split("-") * 2)[:2]
    if not first.strip().isdigit():
        raise UntranslatableError
    span = {"from_round": min(1000, max(1, int(first)))}
    return span | {"until_round": min(1000, max(1, int(last)))} if last.strip().isdigit() else span


def _all(tests: list[Data]) -> Data:
    tests = [test for test in tests if test]
    if NEVER in tests:
        return NEVER
    return {"all_of": tests} if len(tests) > 1 else next(iter(tests), {})


def _any(tests: list[Data]) -> Data:
    tests = [test for test in tests if test != NEVER]
    if {} in tests:
        return {}
    return {"any_of": tests} if len(tests) > 1 else next(iter(tests), NEVER)


def _not(test: Data) -> Data:
    return {} if test == NEVER else {"none_of": [test]}
