from pathlib import Path

import pytest

import toolkit as tk
from toolkit.board.problems import map_problems
from toolkit.rules.internal import game_of
from toolkit.rules.map_graph import borders, neighbours

GAMES = Path(__file__).parents[3] / "shared" / "triplea"
# Land, sea, borders, victory cities and those of the Axis, canals; then the TripleA game.
EDITIONS = {
    "classic": (70, 58, 309, 0, 0, 2, "classic"),
    "revised": (79, 64, 348, 12, 6, 2, "revised"),
    "anniversary": (97, 65, 407, 18, 6, 2, "anniversary_1941"),
    "second-edition-1942": (96, 65, 403, 13, 6, 2, "1942_second_edition"),
    "global-1940": (204, 128, 829, 19, 5, 5, "global_1940_2nd_edition"),
}
HOUSE_RULES = ("advanced-weapons", "breakthrough-chart", "national-advantages")


def counts(game):
    spaces = game.territories.values()
    at_sea = sum(space.sea for space in spaces)
    cities = [game.nations[space.owner].team for space in spaces if space.victory_city]
    lands = len(spaces) - at_sea
    return lands, at_sea, len(borders(game)), len(cities), cities.count("Axis"), len(game.canals)


@pytest.mark.parametrize("name", EDITIONS)
def test_an_edition_has_its_published_map(name):
    assert counts(game_of(tk.load(name))) == EDITIONS[name][:-1]


@pytest.mark.parametrize("name", [*EDITIONS, *HOUSE_RULES])
def test_the_map_adds_up_to_each_income_and_army_and_nothing_is_misplaced(name):
    game = game_of(tk.load(name))
    assert len(game.territories) > 100
    assert list(map_problems(game)) == []
    touching = neighbours(game)
    assert all({*space.neighbours} == {*touching[key]} for key, space in game.territories.items())


@pytest.mark.parametrize(
    ("name", "cargo", "fits"),
    [
        ("classic", {"infantry": 2}, True),
        ("classic", {"infantry": 1, "tank": 1}, False),
        *[
            (name, cargo, fits)
            for name in ("revised", "global-1940")
            for cargo, fits in (
                ({"infantry": 1, "tank": 1}, True),
                ({"artillery": 1, "tank": 1}, False),
                ({"infantry": 3}, False),
                ({"carrier": 1, "fighter": 2}, True),
                ({"carrier": 1, "fighter": 3}, False),
                ({"carrier": 1, "bomber": 1}, False),
            )
        ],
    ],
)
def test_what_a_transport_and_a_carrier_hold(name, cargo, fits):
    rules = tk.load(name)
    empty = next(k for k, at in game_of(rules).territories.items() if at.sea and not at.forces)
    loaded = rules.edit({("territories", empty, "forces", "us"): {"transport": 1, **cargo}})
    assert (not list(map_problems(game_of(loaded)))) == fits


@pytest.mark.skipif(not GAMES.is_dir(), reason="needs the published games")
@pytest.mark.parametrize("name", EDITIONS)
def test_the_triplea_game_brings_the_same_map(name):
    imported = game_of(tk.load(GAMES / f"{EDITIONS[name][-1]}.xml"))
    assert counts(imported) == EDITIONS[name][:-1]
