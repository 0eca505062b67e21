from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import toolkit as tk
from tests.board.games import ISLES
from toolkit.board.cargo import fits
from toolkit.board.problems import map_problems
from toolkit.rules.internal import game_of


def problems(edit):
    return {".".join(path): text for path, text in map_problems(game_of(ISLES.edit(edit)))}


def test_a_sound_map_has_none():
    assert problems({}) == {}


@pytest.mark.parametrize(
    ("edit", "address", "words"),
    [
        ({"territories.moon": {"name": "Moon"}}, "territories.moon", "Moon touches no other space"),
        ({"territories.west.forces.red.cog": 1}, "territories.west.forces", "has a ship: Cog"),
        ({"territories.east.neutrals.cog": 1}, "territories.east.forces", "East is land"),
        (
            {"canals.narrows.between": ["bay", "east"]},
            "canals.narrows",
            "Bay and East, which do not",
        ),
        ({"nations.red.income.gold": 5}, "nations.red.income", "5 gold against 3"),
        ({"nations.red.army.foot": 3}, "nations.red.army", "3 Foot against 2"),
    ],
)
def test_each_is_told_with_its_place(edit, address, words):
    ((found, text),) = problems(edit).items()
    assert (found, words in text) == (address, True)


@pytest.mark.parametrize(
    ("forces", "left_over"),
    [
        ({"red": {"cog": 1, "foot": 1, "gun": 1}}, None),
        ({"red": {"cog": 1, "foot": 3}}, "Foot"),
        # 9 of 10 by size, but no cog takes two guns.
        ({"red": {"cog": 2, "gun": 3}}, "Gun"),
        ({"red": {"raft": 1}, "pink": {"kite": 2}}, None),
        ({"red": {"raft": 1}, "blue": {"kite": 1}}, "Kite"),
        ({"red": {"cog": 1, "kite": 1}}, "Kite"),
    ],
)
def test_cargo_must_fit_into_the_ships_of_its_own_side(forces, left_over):
    found = problems({"territories.bay.forces": forces}).get("territories.bay.forces", "")
    assert f"more {left_over} than its ships can carry" in found if left_over else not found


def test_a_tech_can_make_room():
    crowded = {"territories.bay.forces.red": {"cog": 1, "foot": 3}}
    bunks = {"techs.bunks": {"effects": {"more": {"add": "cog", "room": 1}}}}
    assert problems(crowded | bunks)
    assert not problems(crowded | bunks | {"nations.red.has": ["bunks"]})


@given(st.lists(st.integers(1, 4), max_size=5), st.lists(st.integers(1, 6), max_size=3))
def test_stowing_agrees_with_trying_every_way(sizes, rooms):
    def is_sound(ships):
        loads = Counter()
        for size, ship in zip(sizes, ships, strict=True):
            loads[ship] += size
        return all(load <= rooms[ship] for ship, load in loads.items())

    ways = product(range(len(rooms)), repeat=len(sizes))
    assert fits(Counter(sizes), Counter(rooms)) == any(map(is_sound, ways))


def test_findings_list_them():
    found = tk.findings(ISLES.edit({"territories.west.forces.red.cog": 1})).to_frame()
    assert found[found.kind == "map"].subject.tolist() == ["territories.west.forces"]
