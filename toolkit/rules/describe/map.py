"""Spaces, canals and holds in plain words, a sentence a line."""

from toolkit.rules.describe.phrases import Words
from toolkit.rules.map_graph import neighbours, seated_in
from toolkit.rules.model.game import Game
from toolkit.rules.model.map import Canal, Hold
from toolkit.text.words import joined, provided, sentence


def space_in_words(game: Game, key: str) -> list[str]:
    """All but its neighbours."""
    words, space = Words(game), game.territories[key]
    kind = "a sea zone" if space.sea else "a territory"
    seats = sorted(seated_in(game, key), key=lambda nation: nation != space.capital_of)
    lines = [
        f"{kind} of {words.name('nations', space.owner)}" if space.owner else kind,
        provided(any(space.income.values()), f"it pays {words.price(space.income)} a round"),
        provided(seats, f"it is the capital of {words.names('nations', seats)}"),
        provided(space.victory_city, "it has a victory city"),
        provided(space.impassable, "no unit may enter it"),
        provided(space.leans, f"while neutral, it leans to the team “{space.leans}”"),
        provided(space.convoy, "enemy units there blockade its shores"),
        provided(space.tags, f"its battles are tagged {joined(f'“{tag}”' for tag in space.tags)}"),
    ]
    if space.first_owner:
        lines.append(f"it is liberated for {words.name('nations', space.first_owner)}")
    for nation, units in space.forces.items():
        lines.append(provided(units, f"{words.name('nations', nation)} has {words.army(units)}"))
    lines.append(provided(space.neutrals, f"its neutral army is {words.army(space.neutrals)}"))
    return [sentence(line) for line in lines if line]


def neighbours_in_words(game: Game, key: str) -> list[str]:
    touching = neighbours(game)[key]
    return (
        [sentence(f"it touches {Words(game).names('territories', touching)}")] if touching else []
    )


def canal_in_words(game: Game, canal: Canal) -> list[str]:
    words = Words(game)
    ends, land = (words.names("territories", keys) for keys in (canal.between, canal.needs))
    lines = [
        f"a side passes between {ends} only if it holds {land}",
        provided(canal.open_to, f"{words.each(canal.open_to)} passes freely"),
    ]
    return [sentence(line) for line in lines if line]


def hold_in_words(game: Game, hold: Hold) -> list[str]:
    words = Words(game)
    room, size = words.stat(hold.capacity), words.stat(hold.size)
    fits = f"whose {size} fits into what is left of its {room}"
    return [sentence(f"a unit carries any {words.kind(hold.cargo)} {fits}")]
