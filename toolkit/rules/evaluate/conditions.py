"""Whether a condition holds, given the facts of a moment."""

from collections.abc import Callable

from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.formulas import counter, mean
from toolkit.rules.evaluate.selectors import count_units
from toolkit.rules.model.conditions import ALWAYS, When
from toolkit.rules.model.fields import NOT
from toolkit.rules.tech_levels import has


def holds(when: When, facts: Facts) -> bool:
    """Whether a condition holds. One that asks about a battle fails outside battles."""
    if when is ALWAYS:
        return True
    game = facts.game
    return (
        when.side in (None, facts.side)
        and when.domain in (None, facts.domain)
        and _within(facts.battle_round, when.from_battle_round, when.until_battle_round)
        and _within(facts.game_round, when.from_round, when.until_round)
        and when.damaged in (None, facts.is_damaged)
        and when.route in (None, facts.route)
        and (when.option is None or when.option in facts.options)
        and (when.outcome is None or when.outcome in facts.outcomes)
        and _is_nation(when.nation, facts.nation)
        and _each(when.tag, facts.tags.__contains__)
        and _each(when.counter, lambda name: counter(facts, name) > 0)
        and _each(when.has, lambda name: has(game, facts.held, name))
        and _each(when.others_have, lambda name: has(game, facts.others_hold, name))
        and _each(when.enemy_has, lambda name: has(game, facts.enemy_holds, name))
        and _each(when.own, lambda name: count_units(facts, [name], facts.units) > 0)
        and _each(when.enemy, lambda name: count_units(facts, [name], facts.enemy_units) > 0)
        and all(
            _within(round(mean(test.amount, facts), 9), test.at_least, test.at_most)
            for test in when.compare
        )
    )


def _each(names: tuple[str, ...], test: Callable[[str], bool]) -> bool:
    return not names or all(test(n.removeprefix(NOT)) != n.startswith(NOT) for n in names)


def _is_nation(names: tuple[str, ...], nation: str | None) -> bool:
    if not names:
        return True
    wanted = [name for name in names if not name.startswith(NOT)]
    return (not wanted or nation in wanted) and f"{NOT}{nation}" not in names


def _within(value: float | None, least: float | None, most: float | None) -> bool:
    if value is None:
        return least is None and most is None
    return (least is None or value >= least) and (most is None or value <= most)
