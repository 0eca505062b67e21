"""Which spaces touch which, and whose capitals they are."""

from toolkit.rules.model.game import Game


def has_map(game: Game) -> bool:
    return any(space.neighbours for space in game.territories.values())


def neighbours(game: Game) -> dict[str, list[str]]:
    """For each space, those that it names and those that name it."""
    touching = {name: dict.fromkeys(space.neighbours) for name, space in game.territories.items()}
    for name, space in game.territories.items():
        for other in space.neighbours:
            touching[other][name] = None
    return {name: list(others) for name, others in touching.items()}


def borders(game: Game) -> list[tuple[str, str]]:
    """Each pair of spaces that touch, once."""
    touching = neighbours(game)
    return [(name, other) for name, others in touching.items() for other in others if name < other]


def seated_in(game: Game, territory: str) -> list[str]:
    """The nations whose capital a territory is, whether they or the map say so."""
    marked = game.territories[territory].capital_of
    return [
        key for key, nation in game.nations.items() if key == marked or nation.capital == territory
    ]
