"""A tech's price below zero would be taken as nothing, so it is a slip."""

from collections.abc import Iterator

from toolkit.rules.errors import RulesError
from toolkit.rules.model.game import Game
from toolkit.text.numbers import exact


def negative_prices(game: Game, before: Game | None = None) -> Iterator[RulesError]:
    """Those that are new since `before`. An edit is refused for one; a file still opens."""
    old = set(_negative(before)) if before and before.techs != game.techs else set()
    if before is None or before.techs != game.techs:
        for path, amount in _negative(game):
            if (path, amount) not in old:
                problem = f"{exact(amount)} is not allowed. Write a price of 0 or more."
                yield RulesError(problem, path)


def _negative(game: Game) -> Iterator[tuple[tuple[str, ...], float]]:
    for name, tech in game.techs.items():
        prices = {("techs", name, "cost"): tech.cost}
        levels = {
            ("techs", name, "at_level", n, "cost"): at.cost for n, at in tech.at_level.items()
        }
        for path, price in (*prices.items(), *levels.items()):
            for resource, amount in price.items():
                if isinstance(amount, int | float) and amount < 0:
                    yield (*path, resource), amount
