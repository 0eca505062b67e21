"""Any entry of a ruleset, or any effect, in a few sentences."""

from collections.abc import Iterator

from toolkit.rules.addresses import Path, locate
from toolkit.rules.describe import labels
from toolkit.rules.describe.labels import label
from toolkit.rules.describe.map import (
    canal_in_words,
    hold_in_words,
    neighbours_in_words,
    space_in_words,
)
from toolkit.rules.describe.needs import (
    needs_in_words,
    truce_in_words,
    turn_in_words,
    victory_in_words,
)
from toolkit.rules.describe.phrases import Words
from toolkit.rules.describe.research import describe_research, tech_terms
from toolkit.rules.describe.steps import (
    opposed_in_words,
    result_in_words,
    results_table_in_words,
    step_in_words,
)
from toolkit.rules.describe.values import in_words
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.combat import Step
from toolkit.rules.model.conditions import When
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import Game
from toolkit.rules.model.map import Canal, Hold, Territory
from toolkit.rules.model.nations import Nation
from toolkit.rules.model.needs import Need
from toolkit.rules.model.research import Research
from toolkit.rules.model.rolls import Opposed, ResultsTable, TableResult
from toolkit.rules.model.techs import Rule, Tech
from toolkit.rules.model.turn import Truce, TurnRules, Victory
from toolkit.rules.model.units import Unit
from toolkit.rules.shapes import Shape, members
from toolkit.rules.state.active_effects import Active
from toolkit.rules.state.unit_stats import printed
from toolkit.text.numbers import exact, plural
from toolkit.text.words import joined, provided, sentence


def describe_effect(game: Game, effect: BaseEffect, this: str | None = None) -> str:
    """One sentence. `this` is the unit whose ability it is."""
    if lacking := _emptied(effect):
        verb = labels.words(effect.verb)
        return f"This “{verb}” effect does nothing, as “{labels.words(lacking)}” names nothing."
    words = Words(game, this)
    needs = getattr(effect, "needs", ())
    on_map = provided(needs, f"while {needs_in_words(words, needs)}")
    clauses = (words.condition(effect.when), on_map, effect.describe(words))
    return sentence(
        ", ".join(filter(None, clauses)) + provided(not effect.enabled, " (switched off)")
    )


def _emptied(effect: BaseEffect) -> str | None:
    """The field whose list is empty, where that leaves the effect nothing to act on."""
    needed = (one for one in members(type(effect)).values() if one.required or one.default)
    return next((one.attribute for one in needed if getattr(effect, one.attribute) == ()), None)


def describe_active(game: Game, active: Active[BaseEffect]) -> str:
    """An effect in play, after the name of what brings it."""
    return f"{label(game, *active.path[:2])}: {describe_effect(game, active.effect, active.this)}"


def describe(game: Game, path: Path) -> str:
    """Whatever is at a path, in a few sentences."""
    value = locate(game, path)[0]
    this = path[1] if path[:1] == ("units",) and len(path) > 1 else None
    words = Words(game, this)
    if isinstance(value, BaseEffect):
        return describe_effect(game, value, this)
    if isinstance(value, When):
        return sentence(words.condition(value) or "always")
    if isinstance(value, Formula):
        return sentence(words.amount(value))
    if isinstance(value, Research):
        return " ".join(describe_research(game))
    if isinstance(value, Step):
        return " ".join(step_in_words(game, value))
    if isinstance(value, Opposed):
        return opposed_in_words(value)
    if isinstance(value, ResultsTable):
        return " ".join(results_table_in_words(game, value))
    if isinstance(value, TableResult):
        return sentence(result_in_words(value))
    if isinstance(value, Territory):
        return " ".join([*space_in_words(game, path[1]), *neighbours_in_words(game, path[1])])
    if isinstance(value, Canal):
        return " ".join(canal_in_words(game, value))
    if isinstance(value, Hold):
        return " ".join(hold_in_words(game, value))
    if isinstance(value, TurnRules):
        return " ".join(turn_in_words(words, value))
    if isinstance(value, Victory):
        return victory_in_words(words, value)
    if isinstance(value, Truce):
        return truce_in_words(words, value)
    if isinstance(value, Need) or (path[-1:] == ("needs",) and path[0] != "canals" and value):
        return sentence(needs_in_words(words, value if isinstance(value, tuple) else [value]))
    if isinstance(value, Unit | Nation | Rule):
        lines = [*_opening(words, path[1], value)]
        lines += [describe_effect(game, effect, this) for effect in value.effects.values()]
        lines += [value.note] if isinstance(value, Rule) else []
        return " ".join(sentence(line) for line in lines if line) or "It changes nothing."
    if isinstance(value, dict) and any(isinstance(entry, Node) for entry in value.values()):
        return "\n".join(
            f"{getattr(entry, 'name', '') or key}: {describe(game, (*path, key))}"
            for key, entry in value.items()
        )
    return _setting(game, path)


def _opening(words: Words, key: str, entry: Unit | Nation | Rule) -> Iterator[str]:
    if isinstance(entry, Unit):
        yield from _unit(words, key, entry)
    elif isinstance(entry, Nation):
        yield from _nation(words, entry)
    else:
        yield provided(not entry.enabled, "switched off")
        yield from tech_terms(words.game, entry) if isinstance(entry, Tech) else ()


def _unit(words: Words, key: str, unit: Unit) -> Iterator[str]:
    stats = dict(printed(words.game, key, None).stats)
    hit_points = stats.pop("hit_points")
    numbers = [f"{words.stat(stat)} {exact(value)}" for stat, value in stats.items() if value]
    numbers.append(provided(hit_points > 1, plural(hit_points, "hit point")))
    groups = provided(unit.groups, f" ({', '.join(unit.groups)})")
    kind = f"{'an' if unit.domain == 'air' else 'a'} {unit.domain} unit{groups}"
    yield kind + provided(any(numbers), f" with {joined(numbers)}")
    batch = provided(unit.batch > 1, f" for {unit.batch}")
    yield provided(unit.cost, f"it costs {words.price(unit.cost)}{batch}")
    yield provided(not unit.buildable, "it cannot be bought unless a rule unlocks it")


def _nation(words: Words, nation: Nation) -> Iterator[str]:
    def levels(by_tech: dict[str, int]) -> str:
        return joined(f"{words.name('techs', tech)} {level}" for tech, level in by_tech.items())

    yield provided(nation.team, f"it plays for the team “{nation.team}”")
    yield f"its starting territories pay {words.price(nation.income)} a round"
    yield provided(nation.cash, f"it starts with {words.price(nation.cash)} in hand")
    yield provided(nation.has, f"it holds {words.holdings(nation.has)}")
    yield provided(nation.levels, f"it starts at {levels(nation.levels)}")
    yield provided(nation.caps, f"it may research up to {levels(nation.caps)}")
    if nation.builds is not None:
        yield f"it may buy {words.names('units', nation.builds) or 'nothing'}"
    for unit, own in nation.units.items():
        values = in_words(words.game, own, Shape("node")) or "the usual values"
        yield f"its {words.name('units', unit)} has {values}"
    yield provided(nation.army, f"its army is {words.army(nation.army)}")


def _setting(game: Game, path: Path) -> str:
    """Anything else: its value, with the help text of its declaration."""
    told = sentence(in_words(game, *locate(game, path)) or "nothing is set")
    parent = locate(game, path[:-1])[0] if path else None
    member = members(type(parent)).get(path[-1]) if isinstance(parent, Node) else None
    return f"{told} {member.help}".strip() if member else told
