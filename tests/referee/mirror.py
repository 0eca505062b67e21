"""Our position, kept equal to TripleA's, with the same units under TripleA's numbers."""

from collections import Counter

from toolkit.game.capture import capture
from toolkit.game.position import OFF_MAP

MONEY = "PUs"


class Mirror:
    def __init__(self, position):
        self.position, self.atlas = position, position.atlas
        self.pieces = {}

    def owner(self, name):
        return self.atlas.nation.get(name, self.atlas.nobody)

    def described(self, unit):
        space = self.atlas.space.get(unit.get("at"), OFF_MAP)
        return self.atlas.kind[unit["type"]], self.owner(unit["owner"]), space

    def numbers(self):
        """TripleA's, by piece."""
        return {piece: number for number, piece in self.pieces.items()}

    def pair_new(self, theirs):
        """Units that both sides have made since the last time are taken to be the same."""
        known, spare = set(self.pieces.values()), {}
        for piece in self.position.pieces.values():
            if piece not in known:
                spare.setdefault((piece.kind, piece.owner, piece.at), []).append(piece)
        for unit in theirs["units"]:
            if unit["id"] not in self.pieces and (alike := spare.get(self.described(unit))):
                self.pieces[unit["id"]] = alike.pop(0)

    def differences(self, theirs):
        """How our position differs from TripleA's, in words."""
        position, atlas = self.position, self.atlas
        found = [
            f"{name} is held by {atlas.nation_name(ours)}, not {theirs['owners'].get(name)}"
            for name, ours in zip(atlas.space_ids, position.owners, strict=True)
            if ours != self.owner(theirs["owners"].get(name))
        ]
        found += [
            f"{name} has {cash[MONEY]}, not {theirs['cash'][name]}"
            for name, cash in zip(atlas.nation_ids, position.cash, strict=True)
            if cash[MONEY] != theirs["cash"][name]
        ]
        ours = Counter(
            (p.kind, p.owner, p.at, p.damage, bool(p.aboard)) for p in position.pieces.values()
        )
        ours.subtract(
            (*self.described(u), u.get("damage", 0), self._is_aboard(u)) for u in theirs["units"]
        )
        for (kind, owner, space, *state), excess in ours.items():
            if excess:
                where = "hand" if space == OFF_MAP else atlas.space_name(space)
                unit = f"{atlas.nation_name(owner)} {atlas.kind_name(kind)}"
                found.append(f"{excess:+} {unit} in {where} (damage, aboard: {state})")
        return found

    def adopt(self, theirs):
        """Take TripleA's position. What our pieces remember of this turn stays."""
        position = self.position
        self.pair_new(theirs)
        self._adopt_land(theirs)
        units = {unit["id"]: unit for unit in theirs["units"]}
        self.pieces = {
            n: p for n, p in self.pieces.items() if n in units and p.number in position.pieces
        }
        kept = set(self.pieces.values())
        for piece in list(position.pieces.values()):
            position.disembark(piece)
        for piece in [piece for piece in position.pieces.values() if piece not in kept]:
            position.destroy(piece, "referee")
        for number, unit in units.items():
            kind, owner, space = self.described(unit)
            if number not in self.pieces:
                self.pieces[number] = position.create(kind, owner, "referee", space)
            piece = self.pieces[number]
            if piece.at != space:
                position.put(piece, space)
            if piece.owner != owner:
                position.transfer(piece, owner, "referee")
            piece.hits, piece.damage = unit.get("hits", 0), unit.get("damage", 0)
        for number, unit in units.items():
            if self._is_aboard(unit) and unit.get("aboard") in self.pieces:
                position.embark(self.pieces[number], self.pieces[unit["aboard"]])
        for name, cash in zip(self.atlas.nation_ids, position.cash, strict=True):
            cash[MONEY] = theirs["cash"][name]

    def adopt_moves(self, theirs):
        """TripleA may have ended a unit's move, as after a battle that ours would not have had."""
        for unit in theirs["units"]:
            piece = self.pieces[unit["id"]]
            if piece.owner == self.position.nation:
                piece.moved = max(piece.moved, unit.get("moved", 0))

    def _is_aboard(self, unit):
        kind, _, space = self.described(unit)
        return self.atlas.domain[kind] == "land" and space != OFF_MAP and self.atlas.is_sea[space]

    def _adopt_land(self, theirs):
        """Whatever TripleA's battles took is taken by our rules, which must then agree."""
        position, atlas = self.position, self.atlas

        def changed():
            held = enumerate(self.owner(theirs["owners"].get(name)) for name in atlas.space_ids)
            return [(space, owner) for space, owner in held if position.owners[space] != owner]

        # A freed capital comes first, as that decides who gets the rest.
        for space, owner in sorted(
            changed(), key=lambda pair: not atlas.capitals[pair[1] % atlas.nobody] >> pair[0] & 1
        ):
            if position.owners[space] != owner and owner != atlas.nobody:
                is_movers = atlas.team[owner] == atlas.team[position.nation]
                capture(position, space, position.nation if is_movers else owner)
        for space, owner in changed():
            if owner != atlas.nobody:
                capture(position, space, owner)
