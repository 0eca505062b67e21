"""Laws that hold over random legal play."""

from collections import Counter

import pytest

import toolkit as tk
from tests.game.random_play import RandomMatch
from tests.game.scenes import snapshot
from toolkit.game.atlas import spaces_in
from toolkit.game.moving.air import without_deck
from toolkit.game.moving.sea import free_room
from toolkit.game.position import OFF_MAP
from toolkit.rules.internal import data_of

ROUNDS = {"advanced-weapons": 4, "revised": 4, "breakthrough-chart": 3, "second-edition-1942": 4}
ROUNDS |= {"anniversary": 3, "national-advantages": 3}
GAINS = {"set-up", "bought", "recruited", "bid", "captured", "joined", "ceded", "wrecked"}
LOSSES = {"battle", "raid", "flak", "could not land", "not placed", "cut off"}
PASSED = {"captured", "joined", "ceded"}


def assert_books_balance(position):
    logged = Counter()
    for entry in position.unit_log:
        assert entry.cause in (GAINS if entry.units > 0 else LOSSES | PASSED | {"wrecked"})
        logged[entry.nation, entry.kind] += entry.units
    listed = [piece for pile in (*position.stacks, *position.waiting) for piece in pile]
    assert len(listed) == len(set(listed)) == len(position.pieces)
    assert Counter((piece.owner, piece.kind) for piece in listed) == +logged == logged - Counter()
    assert sum(entry.units for entry in position.unit_log if entry.cause in PASSED) == 0
    for nation, cash in enumerate(position.cash):
        assert 0 <= cash["IPC"] == sum(e.amount for e in position.money_log if e.nation == nation)
    assert sum(entry.amount for entry in position.money_log if entry.cause == "plunder") == 0


def assert_all_is_in_its_place(position):
    atlas = position.atlas
    for space, stack in enumerate(position.stacks):
        for piece in stack:
            traits = position.traits(piece)
            assert piece.at == space != OFF_MAP
            assert piece.hits < traits.hit_points
            assert (piece.aboard is not None) == (traits.domain == "land" and atlas.is_sea[space])
            assert piece.aboard is None or (piece.aboard in stack and piece in piece.aboard.cargo)
            assert traits.domain != "sea" or atlas.is_sea[space]
            assert (
                not piece.cargo or not position.works(piece) or free_room(position, piece, 0) >= 0
            )
    for zone in spaces_in(atlas.sea):
        assert not without_deck(position, zone, position.nation)
    holders = [atlas.number_of(position.board.holders[key]) for key in atlas.space_ids]
    assert holders == position.owners


@pytest.mark.parametrize("name", ROUNDS)
def test_nothing_appears_or_vanishes_without_a_recorded_cause(name):
    match = RandomMatch(tk.load(name), seed=len(name))
    position = match.position
    for position.round in range(1, ROUNDS[name] + 1):
        for nation in range(position.atlas.nobody):
            match.play_turn(nation)
            assert_books_balance(position)
            assert_all_is_in_its_place(position)
    assert match.given["MoveOrder"] > 100
    assert match.given["PlaceOrder"] > 5
    assert len(position.fought) > 10


def renamed(rules):
    """Every unit, nation, space, team, tech and tag gets an id that sorts the other way round."""
    data = {key: value for key, value in data_of(rules).items() if key not in ("assumed", "checks")}
    sections = (
        "units",
        "nations",
        "territories",
        "techs",
        "advantages",
        "tags",
        "objectives",
        "resources",
    )
    ids = sorted(
        {"Axis", "Allies", *(key for section in sections for key in data.get(section, ()))}
    )
    new = {old: f"x{9999 - number}" for number, old in enumerate(ids)}
    new |= {f"not {old}": f"not {name}" for old, name in new.items()}

    def swapped(value):
        if isinstance(value, dict):
            return {new.get(key, key): swapped(entry) for key, entry in value.items()}
        if isinstance(value, list):
            return [swapped(entry) for entry in value]
        return new.get(value, value) if isinstance(value, str) else value

    return tk.Ruleset(swapped(data))


@pytest.mark.parametrize("name", ["advanced-weapons", "second-edition-1942"])
def test_renaming_everything_changes_nothing(name):
    def ending(rules, seed=5):
        match = RandomMatch(rules, seed)
        match.play_round()
        match.play_round()
        pieces, owners, cash = snapshot(match.position)
        return pieces, owners, [list(each.values()) for each in cash]

    rules = tk.load(name)
    assert ending(renamed(rules)) == ending(rules) != ending(rules, seed=6)
