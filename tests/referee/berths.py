"""The referee's record does not say which ship a unit boarded, but the moves that follow do."""


def ships_boarded(position, moves, aboard_at_end):
    """A ship for each unit that boards, so that the record makes sense. Empty if none does."""
    atlas, events = position.atlas, []
    for pieces, path in moves:
        troops = [piece for piece in pieces if atlas.domain[piece.kind] == "land"]
        ships = {piece for piece in pieces if atlas.domain[piece.kind] == "sea"}
        if ships:
            events.append(("sail", ships, (set(troops), path[-1])))
        elif atlas.is_sea[path[0]] != atlas.is_sea[path[-1]]:
            kind = "land" if atlas.is_sea[path[0]] else "board"
            events += [(kind, piece, path[-1]) for piece in troops]
    fleet = [p for p in position.pieces.values() if position.traits(p).room[0] and p.at >= 0]
    fleet.sort(key=lambda ship: ship.owner != position.nation)

    def search(done, zones, aboard, shores):
        if done == len(events):
            return {}
        kind, who, where = events[done]
        if kind == "sail":
            listed, zone = where
            if who & shores.keys() or listed != {p for p, ship in aboard.items() if ship in who}:
                return None
            return search(done + 1, zones | dict.fromkeys(who, zone), aboard, shores)
        if kind == "land":
            ship = aboard.get(who)
            if shores.get(ship, where) != where and not position.game.turn.split_landings:
                return None
            rest = {piece: own for piece, own in aboard.items() if piece is not who}
            return search(done + 1, zones, rest, shores | {ship: where})
        for ship in [aboard_at_end[who]] if who in aboard_at_end else fleet:
            load = [who, *(piece for piece, own in aboard.items() if own is ship)]
            fits = (
                sum(position.traits(piece).size for piece in load) <= position.traits(ship).room[0]
            )
            is_ready = zones[ship] == where and ship not in shores
            if (
                fits
                and is_ready
                and (found := search(done + 1, zones, aboard | {who: ship}, shores)) is not None
            ):
                return found | {who: ship}
        return None

    aboard = {piece: ship for ship in fleet for piece in ship.cargo}
    shores = {ship: ship.unloaded_at for ship in fleet if ship.unloaded_at >= 0}
    return search(0, {ship: ship.at for ship in fleet}, aboard, shores) or {}
