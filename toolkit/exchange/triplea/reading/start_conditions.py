"""Whether a game's conditions hold in its starting position."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from toolkit.exchange.triplea.xml.attachments import Attachment, Option
from toolkit.exchange.triplea.xml.game_file import NOBODY, GameFile

DEEPEST_CONDITION = 100

_KEYWORDS = (
    "original",
    "originalNoWater",
    "controlled",
    "controlledNoWater",
    "all",
    "map",
    "enemy",
)
_ANY_RELATIONSHIP = {"anyAllied": "allied", "anyNeutral": "neutral", "anyWar": "war"}
_DEFAULT_RELATIONSHIPS = {"default_allied_relation": "allied", "default_war_relation": "war"}


class ConditionResult(NamedTuple):
    met: bool
    """In the first round, before anyone has moved."""
    times: int
    """How many times over, where the condition counts `each`."""
    most: int
    timed: bool
    """Whether it reads the round or rolls a die, and so changes though nobody moves."""


class StartConditions:
    def __init__(self, game: GameFile) -> None:
        self._game = game
        self.techs: dict[str, list[str]] = {}
        """What each player starts with; filled in once the techs are known."""
        self.conditions = {
            entry.name: entry
            for kind in ("TriggerAttachment", "RulesAttachment")
            for entry in reversed(game.by_kind[kind])
        }
        self._possible: dict[Attachment, bool] = {}
        self._results: dict[Attachment, ConditionResult] = {}
        self._relationships = {
            frozenset((entry.get("player1"), entry.get("player2"))): entry.get("type")
            for entry in game.root.all("initialize", "relationshipinitialize", "relationship")
        }
        self._land: dict[str, list[str]] = {}
        self._first_land: dict[str, list[str]] = {}
        for name in game.territories:
            self._land.setdefault(game.owners.get(name, NOBODY), []).append(name)
            self._first_land.setdefault(self.original_owner(name), []).append(name)

    def original_owner(self, territory: str) -> str:
        owner = self._game.owners.get(territory, NOBODY)
        return self._game.territory(territory).text("originalOwner", owner)

    def stance(self, one: str, other: str) -> str:
        """`allied`, `neutral` or `war`."""
        game = self._game
        if one == other:
            return "allied"
        if named := self._relationships.get(frozenset((one, other))):
            kind = game.attachment("RelationshipTypeAttachment", named)
            return kind.text("archeType", _DEFAULT_RELATIONSHIPS.get(named, "war")).lower()
        shared = game.alliances.get(one, {}).keys() & game.alliances.get(other, {}).keys()
        return "allied" if shared else "war"

    def at_war(self, one: str, other: str) -> bool:
        return self.stance(one, other) == "war"

    def parts(self, entry: Attachment) -> list[Attachment]:
        """The conditions that a condition or a trigger is made of."""
        names = entry.names("conditions", "trigger")
        return [self.conditions[name] for name in names if name in self.conditions]

    def is_possible(self, entry: Attachment, depth: int = 0) -> bool:
        """False if it needs a game property that is off, and so can never hold."""
        if entry not in self._possible:
            self._check_depth(entry, depth)
            needs_all = entry.text("conditionType", "AND").upper() == "AND"
            parts = self.parts(entry) if needs_all else ()
            self._possible[entry] = entry.flag("invert") or (
                self._is_switched_on(entry)
                and all(self.is_possible(part, depth + 1) for part in parts)
            )
        return self._possible[entry]

    def result(self, entry: Attachment, depth: int = 0) -> ConditionResult:
        if entry not in self._results:
            self._check_depth(entry, depth)
            parts = [self.result(part, depth + 1) for part in self.parts(entry)]
            self._results[entry] = self._judged(entry, parts)
        return self._results[entry]

    def lasting_tests_hold(self, entry: Attachment) -> bool:
        """Those of a condition that no move changes: switches, properties and relationships."""
        if option := entry.last("atWarPlayers"):
            count, names = split_count(option)
            wars = sum(self.at_war(entry.target, other) for other in names)
            if wars if count == "0" else wars < _needed(count, 0):
                return False
        return self._is_switched_on(entry) and all(self._state_tests(entry))

    def spaces(self, option: Option, players: list[str]) -> list[str]:
        """Those that a test of territories names, outright or by a keyword."""
        _, names = split_count(option)
        if len(names) == 1 and names[0] in _KEYWORDS:
            found = set(self._by_keyword(names[0], option.name, players))
            return [name for name in self._game.territories if name in found]
        return names

    def _check_depth(self, entry: Attachment, depth: int) -> None:
        if depth > DEEPEST_CONDITION:
            problem = f"Conditions refer to each other more than {DEEPEST_CONDITION} deep."
            raise (entry.element or self._game.root).error(f"{problem} Break the chain.")

    def _is_switched_on(self, entry: Attachment) -> bool:
        return not (name := entry.text("gameProperty")) or self._game.is_on(name)

    def _judged(self, entry: Attachment, parts: list[ConditionResult]) -> ConditionResult:
        met = sum(part.met for part in parts) in parts_wanted(entry, len(parts))
        times = most = 1
        if entry.kind == "RulesAttachment":
            met = met or not parts  # it has tests of its own, which a trigger has not
            met = met and self._is_switched_on(entry) and all(self._state_tests(entry))
            if rounds := entry.last("rounds"):
                met = met and any(s.split("-")[0].strip() in ("0", "1") for s in rounds.parts)
            for passed, needed, listed, each in self._counted_tests(entry):
                met = met and passed >= needed
                if each:
                    times, most = passed, listed
        else:
            times = max((part.times for part in parts), default=1)
            most = max((part.most for part in parts), default=1)
        timed = bool(entry.last("rounds", "chance")) or any(part.timed for part in parts)
        return ConditionResult(met != entry.flag("invert"), times, max(1, most), timed)

    def _state_tests(self, entry: Attachment) -> Iterator[bool]:
        yield not entry.last("switch") or entry.flag("switch")
        yield not entry.last("battle", "destroyedTUV") and not entry.flag("isAI")
        for option in entry.all("relationship"):
            one, other, wanted, *_ = (*option.parts, "", "")
            named = self._relationships.get(frozenset((one, other)))
            yield wanted == named or _ANY_RELATIONSHIP.get(wanted) == self.stance(one, other)

    def _counted_tests(self, entry: Attachment) -> Iterator[tuple[int, int, int, bool]]:
        """For each test: how many pass, how many must, how many might, and whether each counts."""
        players = entry.names("players") or [entry.target]
        for name, passes in (
            ("atWarPlayers", lambda other: self.at_war(entry.target, other)),
            ("techs", lambda tech: tech in self.techs.get(entry.target, ())),
        ):
            if option := entry.last(name):
                count, names = split_count(option)
                passed = sum(map(passes, names))
                if count == "0":
                    yield int(not passed), 1, 1, False
                else:
                    yield passed, _needed(count, 0), len(names), count == "each"
        for option in {option.name: option for option in entry.options}.values():
            if test := self._territory_test(entry, option.name, players):
                (count, _), names = split_count(option), self.spaces(option, players)
                yield sum(map(test, names)), _needed(count, len(names)), len(names), count == "each"

    def _by_keyword(self, keyword: str, test: str, players: list[str]) -> list[str]:
        game = self._game
        if keyword == "map":
            return list(game.territories)
        if keyword == "enemy" and "Ownership" in test:
            players = self._side(players, "war")
        elif keyword == "original" and test.startswith("alliedOwnership"):
            players = self._side(players, "allied")
        held = [self._land] if keyword.startswith("controlled") else [self._first_land]
        if keyword == "all":
            held.append(self._land)
        names = {name for land in held for player in players for name in land.get(player, ())}
        if keyword.endswith("NoWater"):
            return [
                name
                for name in names
                if not game.is_water(name) and not game.territory(name).flag("isImpassable")
            ]
        return list(names)

    def _side(self, players: Collection[str], stance: str) -> list[str]:
        everyone = self._game.players
        return [one for one in everyone if any(self.stance(one, own) == stance for own in players)]

    def _territory_test(
        self, entry: Attachment, name: str, players: list[str]
    ) -> Callable[[str], bool] | None:
        game = self._game
        if not name.endswith(
            ("OwnershipTerritories", "PresenceTerritories", "ExclusionTerritories")
        ):
            return None
        owners = set(players)
        if name.startswith("allied"):
            owners = set(self._side(players, "allied")) - (owners if "Exclusion" in name else set())
        elif name.startswith("enemy"):
            owners = {NOBODY, *self._side(players, "war")}
        if "Ownership" in name:
            return lambda territory: game.owners.get(territory) in owners
        wanted = [option.counted for option in entry.all("unitPresence")]

        def test(territory: str) -> bool:
            units = Counter[str]()
            for owner, force in game.forces.get(territory, {}).items():
                if owner in owners:
                    units += force
            if "Surface" in name:
                units = Counter({key: n for key, n in units.items() if self.is_warship(key)})
            gaps = [
                sum(n for key, n in units.items() if key in kinds or kinds[0].lower() == "any")
                - count
                for count, kinds in wanted
            ]
            if "Presence" in name:
                return bool(units) and all(gap >= 0 for gap in gaps)
            return not units or (bool(gaps) and all(gap <= 0 for gap in gaps))

        return test

    def is_warship(self, name: str) -> bool:
        unit = self._game.unit(name)
        carries = unit.integer("transportCapacity", -1) != -1 and not unit.flag("isCombatTransport")
        return unit.flag("isSea") and not (carries or unit.flag("isSub") or unit.flag("canEvade"))


def split_count(option: Option) -> tuple[str, list[str]]:
    """A list's leading number or `each`, if it has one, and its entries."""
    first, *rest = option.parts
    if rest and (first == "each" or _is_count(first)):
        return first, list(dict.fromkeys(rest))
    return "", list(dict.fromkeys(option.parts))


def _is_count(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 10


def _needed(count: str, default: int) -> int:
    return 1 if count == "each" else int(count or default)


def parts_wanted(entry: Attachment, parts: int) -> range:
    """How many of a condition's parts must hold."""
    joint = entry.text("conditionType", "AND").upper().replace("XOR", "1")
    if bounds := [int(bound) for bound in joint.split("-") if _is_count(bound)]:
        return range(bounds[0], bounds[-1] + 1)
    return range(1 if joint == "OR" else max(1, parts), parts + 1)
