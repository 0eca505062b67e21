import math
from itertools import combinations

import pytest

import toolkit as tk
from tests.board.games import ISLES
from toolkit.board import result
from toolkit.board.layout import positions
from toolkit.results import chart_of
from toolkit.rules.internal import game_of


def test_the_map_is_counted_and_tabled():
    board = tk.game_map(ISLES)
    assert repr(board) == "The map has 2 territories, 2 sea zones and 3 borders."
    table = board.to_frame().set_index("territory")
    assert table.neighbours.tolist() == [1, 2, 2, 1]
    assert (table.units["west"], table["income.gold"]["east"]) == (2, 2)


def test_a_space_is_described():
    assert ISLES.describe("territories.west") == (
        "A territory of Red. It pays 3 gold a round. It is the capital of Red. Red has 2 × Foot. "
        "It touches Bay."
    )
    assert ISLES.describe("canals.narrows") == (
        "A side passes between Bay and Sound only if it holds West. Each air unit passes freely."
    )


def test_the_picture_has_owners_values_and_stacks_and_keeps_names_as_text():
    rules = ISLES.edit({"territories.west.name": "<i>West"})
    red = next(trace for trace in tk.game_map(rules).plot().data if trace.name == "Red")
    assert (red.customdata, red.text) == (("west",), ("3",))
    assert "2 × Foot" in red.hovertext[0]
    assert "&lt;i&gt;West" in red.hovertext[0]
    income = next(t for t in chart_of(tk.income(rules))["data"] if t["name"] == "Red")
    assert red.marker.color == income["line"]["color"]


def test_spaces_without_a_position_are_laid_out_by_their_neighbours():
    size = 6
    grid = {
        f"{x}/{y}": {"neighbours": [f"{x - 1}/{y}"] * (x > 0) + [f"{x}/{y - 1}"] * (y > 0)}
        for x in range(size)
        for y in range(size)
    }
    at = positions(game_of(tk.Ruleset({"territories": grid})), {})
    steps = [math.dist(at[key], at[near]) for key in grid for near in grid[key]["neighbours"]]
    assert max(steps) < math.dist(at["0/0"], at["5/5"]) / 3
    assert min(math.dist(*pair) for pair in combinations(at.values(), 2)) > max(steps) / 4


def test_new_spaces_go_beside_their_neighbours_and_never_on_one_spot():
    added = {f"territories.{name}": {"neighbours": ["west", "bay"]} for name in ("reef", "rock")}
    drawn = {"territories.west.position": [0, 0], "territories.bay.position": [10, 0]}
    at = positions(game_of(ISLES.edit(drawn | added | {"territories.moon": {"name": "Moon"}})), {})
    assert (at["west"], at["reef"]) == ((0, 0), (5, 0))
    assert min(math.dist(*pair) for pair in combinations(at.values(), 2)) > 1


def test_bad_maps_are_refused_with_the_place_and_the_cure(monkeypatch):
    with pytest.raises(tk.RulesError, match=r"territories.west.neighbours.*'bya'.*'bay'"):
        ISLES.edit({"territories.west.neighbours": ["bya"]})
    with pytest.raises(tk.RulesError, match=r"territories.west.neighbours.*itself"):
        ISLES.edit({"territories.west.neighbours": ["west"]})
    with pytest.raises(tk.RulesError, match=r"no map.*neighbours"):
        tk.game_map(tk.load("leaders"))
    monkeypatch.setattr(result, "MOST_SPACES", 3)
    with pytest.raises(tk.RulesError, match="at most 3 spaces"):
        tk.game_map(ISLES)
