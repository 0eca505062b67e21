"""Asking for a battle or a raid, directly or by the id that it is saved under."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from toolkit.combat.force import Counts, as_side
from toolkit.combat.results.battle_odds import Odds, odds_of
from toolkit.combat.results.raid_odds import RaidOdds, raid_odds_of
from toolkit.combat.waves import fight
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.errors import unknown
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.merge import plain
from toolkit.rules.model.combat import Battle, Encounter, Raid, Side
from toolkit.rules.references import Names
from toolkit.rules.ruleset import expect_rules
from toolkit.rules.validate.structure import validate

Q = TypeVar("Q", bound=Encounter)
R = TypeVar("R")

_NAMES = PerRuleset[None, Names](1, reads_questions=False)


def battle(
    rules: Ruleset,
    attacker: Side | Counts,
    defender: Side | Counts,
    *,
    tags: Iterable[str] = (),
    rounds: int | None = None,
    low_luck: bool | None = None,
    counters: Mapping[str, float] | None = None,
    game_round: int = 1,
    territory_value: float = 0,
    waves: Sequence[Side | Counts] = (),
    method: str = "auto",
    counter_attack: Side | Counts | None = None,
) -> Odds:
    """The odds of one force attacking another. A mapping of units may stand for a `Force`.

    `rounds` stops the battle early. `counters` are figures that rules read, such as terrain.
    `waves` are further attackers, each sent against what the last one left, and `counter_attack`
    is a force that attacks the winner. `territory_value` is what the land is worth to a side that
    weighs a retreat. The `method` is exact wherever the battle is small enough; `"exact"` and
    `"simulation"` insist on one or the other.
    """
    if not isinstance(waves, list | tuple):
        raise RulesError("Give the further attackers as a list of forces.", ("waves",))
    later = {str(n): as_side(wave, "waves", str(n)) for n, wave in enumerate(waves, 2)}
    settings = {
        "tags": tags,
        "rounds": rounds,
        "low_luck": low_luck,
        "counters": counters,
        "game_round": game_round,
        "territory_value": territory_value,
    }
    forces: dict[str, Any] = {"waves": later}
    if counter_attack is not None:
        forces["counter_attack"] = as_side(counter_attack, "counter_attack")
    question = _ask(rules, Battle, attacker, defender, settings, **forces)
    return odds_of(fight(rules, question, method))


def raid(
    rules: Ruleset,
    attacker: Side | Counts,
    defender: Side | Counts | None = None,
    *,
    mission: str | None = None,
    distance: float = 0,
    cap: int | None = None,
    tags: Iterable[str] = (),
    counters: Mapping[str, float] | None = None,
    game_round: int = 1,
    low_luck: bool | None = None,
) -> RaidOdds:
    """The damage and losses of a raid: one of the ruleset's `missions`, by default its first.

    `defender` holds the target and whatever guards it. `cap` is the most damage that the target
    can still take.
    """
    missions = game_of(expect_rules(rules)).missions
    if not missions:
        raise RulesError("These rules have no kind of raid. Add one here.", ("missions",))
    settings = {
        "mission": next(iter(missions)) if mission is None else mission,
        "distance": distance,
        "cap": cap,
        "tags": tags,
        "counters": counters,
        "game_round": game_round,
        "low_luck": low_luck,
    }
    return raid_odds_of(rules, _ask(rules, Raid, attacker, defender, settings))


def _ask(
    rules: Ruleset,
    kind: type[Q],
    attacker: Side | Counts | None,
    defender: Side | Counts | None,
    settings: dict[str, Any],
    **forces: Any,
) -> Q:
    """Check the arguments by the same declaration as a saved question."""
    game = game_of(expect_rules(rules))
    forces |= {"attacker": as_side(attacker, "attacker"), "defender": as_side(defender, "defender")}
    stated = {key: plain(value, (key,)) for key, value in settings.items() if value is not None}
    question = validate(kind, stated | forces)
    _NAMES.get(rules, None, lambda: Names(game)).check(question)
    return question


def saved_battle(rules: Ruleset, name: str) -> Odds:
    return _saved(rules, "battles", name, lambda asked: odds_of(fight(rules, asked, "auto")))


def saved_raid(rules: Ruleset, name: str) -> RaidOdds:
    return _saved(rules, "raids", name, lambda asked: raid_odds_of(rules, asked))


def _saved(rules: Ruleset, section: str, name: str, answer: Callable[[Any], R]) -> R:
    questions = getattr(game_of(rules), section)
    if name not in questions:
        raise unknown(f"saved {section.removesuffix('s')}", name, questions, (section,))
    try:
        return answer(questions[name])
    except RulesError as error:
        is_elsewhere = error.address[:1] and hasattr(game_of(rules), error.address[0])
        raise (error if is_elsewhere else error.under(section, name)) from None


def warm_up() -> None:
    """Compile the kernel, or load it from numba's cache, so that no later battle has to wait."""
    fire = {
        "fire": {"fire": "all", "step": "step", "value": 3},
        "leave": {"retreat": "after_a_round"},
    }
    rules = Ruleset(
        {"units": {"unit": {"effects": fire}}, "combat": {"steps": {"step": {"order": 1}}}}
    )
    battle(rules, Side(units={"unit": 2}, retreat_when_losing=True), {"unit": 2})
    battle(rules, {"unit": 20}, {"unit": 20})
