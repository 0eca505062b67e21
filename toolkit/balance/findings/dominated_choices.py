"""Choices that are no choice, because one option is always better."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

from toolkit.balance.noise import NOISE
from toolkit.balance.units.duels import (
    SIDES,
    Army,
    edge_of,
    merged,
)
from toolkit.balance.units.named_in_effects import tags_named, units_named
from toolkit.balance.units.price_list import PriceList
from toolkit.progress import task
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.combat import Choice
from toolkit.rules.state.active_effects import effects_of
from toolkit.text.notes import Note
from toolkit.text.numbers import number, plural

_OWN_COUNTS = (1, 3)
_ENEMY_COUNTS = (1, 3, 8)


def one_sided_choices(rules: Ruleset, notes: list[Note]) -> Iterator[tuple[Path, str]]:
    game = game_of(rules)
    effects = [active.effect for active in effects_of(game, BaseEffect)]
    for path, choice in effects_of(game, Choice):
        chosen = [effect for effect in effects if effect.when.option in choice.options]
        try:
            edges = _edges(rules, path, choice, chosen)
        except RulesError as error:
            notes.append(Note(f"{dotted(path)} could not be tested: {error.problem}"))
            continue
        for better, worse in permutations(choice.options, 2):
            gaps = [battle[better] - battle[worse] for battle in edges]
            if gaps and min(gaps) > -NOISE and max(gaps) > NOISE:
                sentence = (
                    f"{label(game, path[0], path[1])}: {better} is always better than {worse}. "
                    f"It was never worse in {plural(len(gaps), 'battle')}, and better in "
                    f"{number(sum(gap > NOISE for gap in gaps))}."
                )
                yield path, sentence


def _edges(
    rules: Ruleset, path: Path, choice: Choice, chosen: list[BaseEffect]
) -> list[dict[str, float]]:
    """For each test battle, the holder's edge under each option."""
    from toolkit.combat import Force, battle

    section, name = path[:2]
    holder: dict[str, Any] = {
        "nation": name if section == "nations" else None,
        "has": [name] if section in ("techs", "advantages") else [],
    }
    tags = tags_named([choice, *chosen])
    tests = list(_armies(PriceList(rules), chosen, name if section == "units" else None))
    edges = []
    with task("Trying the options") as advance:
        for done, ((own, enemy), side) in enumerate(product(tests, SIDES)):
            advance(done / (2 * len(tests)))
            if choice.when.side not in (None, side):
                continue
            row = {}
            for option in choice.options:
                forces = (Force(own, options=[option], **holder), Force(enemy))
                odds = battle(rules, *(forces if side == "attacker" else forces[::-1]), tags=tags)
                row[option] = edge_of(odds, side, sum(own.values()), sum(enemy.values()))
            edges.append(row)
    return edges


def _armies(
    prices: PriceList, chosen: list[BaseEffect], this: str | None
) -> Iterator[tuple[Army, Army]]:
    """The units that the options change, against few and many of each likely target."""
    units = units_named(prices, chosen, this)
    targets = units_named(prices, chosen, this, enemy=True)
    for unit in units:
        theatre = "sea" if prices.domain(unit) == "sea" else "land"
        screen = prices.cheapest(theatre)
        peers = [other for other in prices.fighters if prices.domain(other) == theatre]
        aircraft = [other for other in prices.fighters if prices.domain(other) == "air"]
        kinds = [*targets, *peers[:3], *aircraft[:1]]
        if prices.fights(unit):
            kinds.append(unit)
        company = {other: 1 for other in units if other != unit and prices.can_meet(unit, other)}
        for kind, count, enemies in product(dict.fromkeys(kinds), _OWN_COUNTS, _ENEMY_COUNTS):
            if prices.can_meet(unit, kind):
                escort = {screen: 3} if screen and not prices.fights(unit) else {}
                yield merged({unit: count}, company, escort), {kind: enemies}
