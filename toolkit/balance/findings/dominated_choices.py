"""Choices that are no choice, because one option is always better."""

from collections.abc import Iterator
from itertools import permutations, product
from typing import Any

from toolkit.balance.saved.compare import NOISE
from toolkit.balance.units import duels
from toolkit.balance.units.price_list import Market
from toolkit.balance.worth import sample_battles
from toolkit.progress import task
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted
from toolkit.rules.describe.labels import label
from toolkit.rules.internal import game_of
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.combat import Choice
from toolkit.rules.references import all_effects

_OWN_COUNTS = (1, 3)
_ENEMY_COUNTS = (1, 3, 8)


def one_sided_choices(rules: Ruleset, notes: list[str]) -> Iterator[tuple[Path, str]]:
    game = game_of(rules)
    effects = [(path, effect) for path, effect in all_effects(game) if effect.enabled]
    for path, choice in effects:
        holder = getattr(game, path[0])[path[1]]
        if not isinstance(choice, Choice) or not getattr(holder, "enabled", True):
            continue
        chosen = [effect for _, effect in effects if effect.when.option in choice.options]
        try:
            edges = _edges(rules, path, choice, chosen)
        except RulesError as error:
            notes.append(f"{dotted(path)} could not be tested: {error.problem}")
            continue
        for better, worse in permutations(choice.options, 2):
            gaps = [battle[better] - battle[worse] for battle in edges]
            if gaps and min(gaps) > -NOISE and max(gaps) > NOISE:
                sentence = (
                    f"{label(game, path[0], path[1])}: {better} is always better than {worse}. "
                    f"It was never worse in {len(gaps)} battles, and better in "
                    f"{sum(gap > NOISE for gap in gaps)}."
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
    tags = sample_battles.tags_named([choice, *chosen])
    tests = list(_armies(Market(rules), chosen, name if section == "units" else None))
    edges = []
    with task("Trying the options") as advance:
        for done, ((own, enemy), side) in enumerate(product(tests, duels.SIDES)):
            advance(done / (2 * len(tests)))
            if choice.when.side not in (None, side):
                continue
            row = {}
            for option in choice.options:
                forces = (Force(own, options=[option], **holder), Force(enemy))
                odds = battle(rules, *(forces if side == "attacker" else forces[::-1]), tags=tags)
                row[option] = duels.edge(odds, side, sum(own.values()), sum(enemy.values()))
            edges.append(row)
    return edges


def _armies(
    market: Market, chosen: list[BaseEffect], this: str | None
) -> Iterator[tuple[duels.Army, duels.Army]]:
    """The units that the options change, against few and many of each likely target."""
    units = sample_battles.units_named(market, chosen, this)
    targets = sample_battles.units_named(market, chosen, this, enemy=True)
    for unit in units:
        theatre = "sea" if market.domain(unit) == "sea" else "land"
        screen = market.cheapest(theatre)
        peers = [other for other in market.fighters if market.domain(other) == theatre]
        aircraft = [other for other in market.fighters if market.domain(other) == "air"]
        kinds = [*targets, *peers[:3], *aircraft[:1], *([unit] if market.fights(unit) else [])]
        company = {other: 1 for other in units if other != unit and market.can_meet(unit, other)}
        for kind, count, enemies in product(dict.fromkeys(kinds), _OWN_COUNTS, _ENEMY_COUNTS):
            if market.can_meet(unit, kind):
                escort = {screen: 3} if screen and not market.fights(unit) else {}
                yield duels.joined({unit: count}, company, escort), {kind: enemies}
