"""Each edition's rules on one small map, with just the units that a test puts there.

    neutral
    /     \\
 front -- gap -- deep -- seat          Germany holds home, front and isle; Japan holds ally;
   |       |              |            Britain holds gap, deep, cape and seat.
 home -- s1 -- s2 -- s3 -- s4          home touches s1; gap and cape touch s2; isle touches s3.
   |       |    |     |                The canal from s1 to s5 needs ally and gap.
 ally     s5   cape  isle
"""

from collections import Counter
from functools import cache

import pytest

import toolkit as tk
from toolkit.game.capture import capture
from toolkit.game.match import Match
from toolkit.game.orders import (
    BattleOrders,
    BuyOrder,
    IllegalOrder,
    MoveOrder,
    PlaceOrder,
    TurnPhase,
)
from toolkit.rules.io.loading import from_data

CLASSIC, REVISED, ANNIVERSARY = "classic", "revised", "anniversary"
SECOND, GLOBAL = "second-edition-1942", "global-1940"
EDITIONS = CLASSIC, REVISED, ANNIVERSARY, SECOND, GLOBAL


def _land(owner, income, *neighbours, **more):
    return {"owner": owner, "income": {"IPC": income}, "neighbours": neighbours, **more}


SPACES = {
    "home": _land("germany", 4, "front", "ally", "s1", capital_of="germany", victory_city=True),
    "front": _land("germany", 2, "gap", "neutral"),
    "isle": _land("germany", 3, "s3"),
    "ally": _land("japan", 3, capital_of="japan"),
    "gap": _land("uk", 2, "deep", "s2"),
    "deep": _land("uk", 1, "seat", "neutral"),
    "cape": _land("uk", 0, "s2"),
    "seat": _land("uk", 6, "s4", capital_of="uk", victory_city=True),
    "neutral": {},
    **{f"s{n}": {"sea": True, "neighbours": [f"s{n + 1}"]} for n in (1, 2, 3)},
    "s4": {"sea": True},
    "s5": {"sea": True, "neighbours": ["s1"], "convoy": True},
}


@cache
def on_small_map(edition):
    incomes = {"germany": 9, "japan": 3, "uk": 9}
    nations = {
        key: {
            "army": None,
            "capital": None,
            "income": {"IPC": incomes.get(key, 0)},
            "cash": {"IPC": 50},
        }
        for key in tk.load(edition).get("nations")
    }
    canal = {"between": ["s1", "s5"], "needs": ["ally", "gap"]}
    variant = {"extends": edition, "nations": nations, "plans": None, "victory": None}
    variant |= {
        "territories": {"replace": True, **SPACES},
        "canals": {"replace": True, "cut": canal},
    }
    return from_data(variant, "small map")


class Scripted:
    """Stands by, unless a test says otherwise."""

    def __init__(self):
        self.orders, self.retreats, self.scrambles, self.offered = BattleOrders(), False, True, []

    def decide(self, position, phase):
        return []

    def battle_orders(self, position, space, side):
        return self.orders

    def sorties(self, position, space, ready):
        return ready if self.scrambles else []

    def retreat(self, position, space, side, forces, ways):
        self.offered.append([position.atlas.space_ids[way] for way in ways])
        return ways[0] if self.retreats else None

    def takes_back(self, position, space, side, before, after):
        return self.retreats


class Scene:
    """`units` are written like `front="germany: tank tank infantry; japan: fighter"`."""

    def __init__(self, rules, nation="germany", *, edits=None, held=None, seed=0, **units):
        rules = on_small_map(rules) if isinstance(rules, str) else rules
        self.rules = rules.edit(edits) if edits else rules
        self.commander = Scripted()
        self.match = Match(self.rules, [self.commander] * 12, seed)
        self.position = position = self.match.position
        self.atlas = atlas = position.atlas
        for piece in [piece for waiting in position.waiting for piece in waiting]:
            position.destroy(piece, "test")
        for space, holder in (held or {}).items():
            self.hand(space, holder)
        for space, forces in units.items():
            self.add(space.replace("_", "-"), forces)
        self.begin(nation)
        assert atlas.nation_ids[position.nation] == nation

    def add(self, space, forces):
        atlas, position = self.atlas, self.position
        for force in forces.split(";"):
            owner, kinds = force.split(":")
            for kind in kinds.split():
                number = atlas.nation.get(owner.strip(), atlas.nobody)
                piece = position.create(atlas.kind[kind], number, "test", atlas.space[space])
                if atlas.is_sea[piece.at] and atlas.domain[piece.kind] == "land":
                    ships = [s for s in position.stacks[piece.at] if position.traits(s).room[0]]
                    position.embark(piece, ships[-1])

    def hand(self, space, holder):

        capture(self.position, self.atlas.space[space], self.atlas.nation[holder])

    def begin(self, nation, phase=TurnPhase.COMBAT_MOVE):
        self.match.begin_turn(self.atlas.nation[nation])
        self.match.begin(phase)
        return self

    def pieces(self, space, kinds=""):
        there = self.position.stacks[self.atlas.space[space]]
        wanted, found = Counter(kinds.split()), []
        movers = self.position.turn.movers
        for piece in sorted(there, key=lambda piece: (piece.owner not in movers, piece.done)):
            if wanted[kind := self.atlas.kind_ids[piece.kind]] > 0 or not kinds:
                wanted[kind] -= 1
                found.append(piece)
        assert not +wanted, f"{space} lacks {+wanted}"
        return found

    def at(self, space, owner=None):
        pieces = [p for p in self.pieces(space) if owner in (None, self.owner_of(p))]
        return " ".join(sorted(self.atlas.kind_ids[piece.kind] for piece in pieces))

    def owner_of(self, piece):
        return [*self.atlas.nation_ids, None][piece.owner]

    def holder(self, space):
        return [*self.atlas.nation_ids, None][self.position.owners[self.atlas.space[space]]]

    def cash(self, nation):
        return self.position.cash[self.atlas.nation[nation]]["IPC"]

    def move(self, kinds, path, **more):
        spaces = path.split()
        pieces = tuple(piece.number for piece in self.pieces(spaces[0], kinds))
        self.match.give(MoveOrder(pieces, tuple(self.atlas.space[key] for key in spaces), **more))
        return self

    def buy(self, kinds):
        self.match.begin(TurnPhase.PURCHASE)
        self.match.give(BuyOrder(Counter(self.atlas.kind[kind] for kind in kinds.split())))
        self.match.begin(TurnPhase.COMBAT_MOVE)
        return self

    def place(self, kinds, space, also=()):
        self.match.begin(TurnPhase.PLACE)
        waiting, pieces = list(self.position.waiting[self.position.nation]), list(also)
        for kind in kinds.split():
            pieces.append(
                next(p for p in waiting if p.kind == self.atlas.kind[kind] and p not in pieces)
            )
        self.match.give(PlaceOrder(tuple(p.number for p in pieces), self.atlas.space[space]))
        return self

    def fight(self):
        """The battles; the non-combat move follows."""
        self.match.fight()
        self.match.begin(TurnPhase.NONCOMBAT_MOVE)
        return self

    def end_moves(self):
        self.match.end_phase()
        return self

    def end_turn(self):
        self.match.begin(TurnPhase.PLACE)
        self.match.end_phase()
        self.match.end_turn()
        return self

    def may(self, action, *arguments, why="", **options):
        """Whether an order is legal. If it is not, the reason says `why` and nothing changes."""
        before = snapshot(self.position)
        try:
            action(*arguments, **options)
        except IllegalOrder as refusal:
            if why not in str(refusal):
                pytest.fail(f"refused for another reason: {refusal}")
            assert snapshot(self.position) == before
            return False
        return True

    def may_move(self, kinds, path, why="", **more):
        return self.may(self.move, kinds, path, why=why, **more)

    def may_place(self, kinds, space, why="", also=()):
        return self.may(self.place, kinds, space, also, why=why)


def snapshot(position):
    pieces = [
        (
            p.number,
            p.kind,
            p.owner,
            p.at,
            p.hits,
            p.damage,
            p.moved,
            p.done,
            p.aboard and p.aboard.number,
        )
        for p in position.pieces.values()
    ]
    return pieces, list(position.owners), [dict(cash) for cash in position.cash]


def sure(*winners, **more):
    """Edits after which these kinds always hit, and no other does. `more` are further effects."""
    effects = {"blanks": {"set": "all", "attack": 0, "defense": 0, "flak": 0, "bombard": 0}}
    for kind in winners:
        stats = {"aa-gun": ["flak"], "battleship": ["attack", "defense", "bombard"]}
        effects[kind] = {"add": kind} | dict.fromkeys(stats.get(kind, ["attack", "defense"]), 6)
    return {"rules.sure": {"effects": effects | more}}
