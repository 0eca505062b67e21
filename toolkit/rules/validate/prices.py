"""A tech's price below zero would be taken as nothing, so it is a slip."""

from collections.abc import Iterator

from toolkit.rules.addresses import Path
from toolkit.rules.errors import RulesError
from toolkit.rules.model.amounts import AmountValue
from toolkit.rules.model.game import Game
from toolkit.text.numbers import exact


def negative_prices(game: Game, before: Game | None = None) -> list[RulesError]:
    """Those that are new since `before`. An edit is refused for one; a file still opens."""
    if before and before.techs == game.techs:
        return []
    old = set(_negative(before)) if before else set()
    return [
        RulesError(f"{exact(amount)} is not allowed. Write a price of 0 or more.", path)
        for path, amount in _negative(game)
        if (path, amount) not in old
    ]


def _negative(game: Game) -> Iterator[tuple[Path, float]]:
    for name, tech in game.techs.items():
        prices: dict[Path, dict[str, AmountValue]] = {("techs", name, "cost"): tech.cost}
        for level, terms in tech.at_level.items():
            prices["techs", name, "at_level", level, "cost"] = terms.cost
        for path, price in prices.items():
            for resource, amount in price.items():
                if isinstance(amount, int | float) and amount < 0:
                    yield (*path, resource), amount
