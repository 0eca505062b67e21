"""Where new units may appear: at factories, where they are built or mustered, and by a bid."""

import math
from collections import Counter

from toolkit.economy.state.chances import TINY
from toolkit.game.abilities import Traits
from toolkit.game.atlas import AIR, SEA, spaces_in
from toolkit.game.moving.borders import expect_room
from toolkit.game.moving.sea import stowage
from toolkit.game.orders import BidOrder, PlaceOrder
from toolkit.game.position import ALLIED, OFF_MAP, MapPosition, Piece
from toolkit.game.spending import has_government, on_sale, prices_of
from toolkit.rules.model.effects.placement import Muster
from toolkit.rules.state.unit_stats import value_of
from toolkit.text.numbers import exact


def output_of(position: MapPosition, factory: Piece) -> float:
    """The units that it can place in a turn."""
    atlas, space = position.atlas, factory.at
    key = atlas.space_ids[space]
    rules = [r for r in position.traits(factory).produces if not r.within or key in r.within]
    if not rules or not position.works(factory):
        return 0
    if factory.first_owner == factory.owner and any(rule.unlimited_at_home for rule in rules):
        return math.inf
    by_income = max(int(atlas.value[space]), *(rule.least for rule in rules))
    count = next((rule.count for rule in reversed(rules) if rule.count is not None), by_income)
    return max(0, count + sum(rule.plus for rule in rules) - factory.damage)


def factories(position: MapPosition, nation: int) -> dict[int, float]:
    """The output of each territory in which a nation can place units in this turn."""
    makers = [kind for kind, t in enumerate(position.abilities[nation].traits) if t.produces]
    found: dict[int, float] = {}
    for space in spaces_in(position.held[nation] & ~position.turn.taken):
        for piece in position.stacks[space]:
            if piece.kind in makers and piece.owner == nation and not piece.is_new:
                found[space] = found.get(space, 0) + output_of(position, piece)
    return found


def fits_factories(position: MapPosition, output: dict[int, float], placed: Counter[int]) -> bool:
    """Whether so many units in each space are within the limits. A sea zone may draw on several."""
    atlas = position.atlas
    room = {space: most - placed[space] for space, most in output.items()}
    if any(left < 0 for left in room.values()):
        return False
    served: dict[int, list[int]] = {space: [] for space in room}

    def find_slip(zone: int, tried: set[int]) -> bool:
        for yard in atlas.neighbours[zone]:
            if yard not in room or yard in tried:
                continue
            tried.add(yard)
            if len(served[yard]) >= room[yard]:
                moved = next((other for other in served[yard] if find_slip(other, tried)), None)
                if moved is None:
                    continue
                served[yard].remove(moved)
            served[yard].append(zone)
            return True
        return False

    elsewhere = [space for space in placed.elements() if space not in room]
    return all(atlas.is_sea[space] and find_slip(space, set()) for space in elsewhere)


def place(position: MapPosition, order: PlaceOrder) -> None:
    atlas, nation, space = position.atlas, position.nation, order.space
    if space not in range(len(atlas.places)):
        raise position.refusal("there is no such space.")
    pieces = position.lookup(order.pieces)
    new = [piece for piece in pieces if piece.at == OFF_MAP]
    if any(piece.owner != nation for piece in pieces):
        raise position.refusal("a nation places only its own units.", space)
    _expect_ground(position, nation, pieces, space)
    _expect_decks(position, pieces, space)
    made = [p for index, p in enumerate(new) if _needs_factory(position, p, space, new[:index])]
    if made:
        if not has_government(position, nation):
            raise position.refusal("it has no capital, so its factories are idle.", space)
        wanted = position.turn.placed + Counter({space: len(made)})
        output = factories(position, nation)
        if not fits_factories(position, output, wanted):
            raise position.refusal(_why_no_factory(position, output, space), space)
        position.turn.placed = wanted
    for piece in pieces:
        position.put(piece, space)
        piece.is_new, piece.is_gift = True, False
        position.turn.active.append(piece)
        if (heir := position.traits(piece).ceded_to) is not None:
            position.transfer(piece, heir, "ceded")


def may_construct(position: MapPosition, traits: Traits, space: int, coming: list[Piece]) -> bool:
    atlas, rule, nation = position.atlas, traits.construct, position.nation
    if rule is None or position.owners[space] != nation or position.turn.taken >> space & 1:
        return False
    others = [position.traits(piece).construct for piece in (*position.stacks[space], *coming)]
    return not (
        sum(other is not None and other.kind == rule.kind for other in others) >= rule.per_space
        or atlas.value[space] < rule.least_income
        or (rule.at_home and atlas.rightful[space] != nation)
        or (rule.coastal and not atlas.around[space] & atlas.sea)
        or (rule.mainland and atlas.is_island(space))
    )


def may_muster(position: MapPosition, rule: Muster, space: int) -> bool:
    atlas, nation, holder = position.atlas, position.nation, position.owners[space]
    if atlas.space_ids[space] in rule.also_in and position.stances[nation][holder] == ALLIED:
        return True
    friends = position.friends(space, nation)
    own = sum(piece.owner == nation and not piece.is_new for piece in friends)
    has_ally = any(piece.owner != nation for piece in friends)
    is_crowded = rule.below is not None and own >= rule.below
    return holder == nation and not is_crowded and (has_ally or not rule.beside_allies)


def clear_unplaced(position: MapPosition) -> None:
    nation, fate = position.nation, position.game.turn.unplaced
    if fate == "kept" or not position.waiting[nation]:
        return
    prices = prices_of(position, nation)
    for piece in list(position.waiting[nation]):
        unit = position.atlas.kind_ids[piece.kind]
        for resource, amount in prices.price(unit, {}).items():
            if fate == "refunded" and not piece.is_gift:
                position.pay(nation, resource, amount / prices.batch(unit), "refund")
        position.destroy(piece, "not placed")


def place_bid(position: MapPosition, order: BidOrder) -> None:
    atlas, (nation, kind, space) = position.atlas, order
    team = atlas.team[position.nation]
    if nation not in atlas.teams[team] or space not in range(len(atlas.places)):
        raise position.refusal("a bid needs a nation of the team, and a space of the map.")
    prices = prices_of(position, nation)
    if kind not in on_sale(position, nation, prices):
        raise position.refusal(f"{atlas.nation_name(nation)} cannot buy such a unit.", space)
    unit = atlas.kind_ids[kind]
    price, left = value_of(position.game, prices.price(unit, {})), position.bid.get(team, 0)
    if price > left + TINY:
        raise position.refusal(
            f"this costs {exact(price)}, but {exact(left)} of the bid is left.", space
        )
    batch = [Piece(OFF_MAP, kind, nation) for _ in range(prices.batch(unit))]
    _expect_ground(position, nation, batch, space)
    is_own = not atlas.is_sea[space] and position.owners[space] == nation
    has_unit = any(piece.owner == nation for piece in position.stacks[space])
    if not (is_own or has_unit) or position.enemies(space, nation):
        reason = "a bid goes to own land, or where the nation has a unit and no enemy has."
        raise position.refusal(reason, space)
    needs_deck = atlas.is_sea[space] and atlas.domain[kind] == AIR
    if needs_deck and not _have_decks(position, batch, [], space):
        raise position.refusal("there is no deck for it.", space)
    position.bid[team] = left - price
    for _ in batch:
        position.create(kind, nation, "bid", space)


def _expect_ground(position: MapPosition, nation: int, pieces: list[Piece], space: int) -> None:
    atlas = position.atlas
    for piece in pieces:
        traits = position.traits(piece)
        is_adrift = traits.domain != AIR and (traits.domain == SEA) != atlas.is_sea[space]
        if is_adrift or not traits.allowed >> space & 1:
            raise position.refusal(f"{atlas.kind_name(piece.kind)} cannot stand there.", space)
        expect_room(position, pieces, traits, space)
    is_barred = atlas.is_sea[space] and not position.game.turn.launches_among_enemies
    if is_barred and position.enemies(space, nation):
        raise position.refusal("new ships cannot be placed among enemy ships.", space)


def _expect_decks(position: MapPosition, pieces: list[Piece], space: int) -> None:
    atlas, rules = position.atlas, position.game.turn
    aircraft = [p for p in pieces if atlas.domain[p.kind] == AIR] if atlas.is_sea[space] else []
    may_board = aircraft if rules.old_aircraft_to_new_carriers == "from_factory" else []
    for piece in (piece for piece in pieces if piece.at != OFF_MAP):
        yards = factories(position, piece.owner).keys() & atlas.neighbours[space]
        if piece not in may_board or piece.at not in yards:
            name = atlas.kind_name(piece.kind)
            raise position.refusal(f"this {name} is on the map already.", space)
    if not aircraft:
        return
    ships = [piece for piece in pieces if piece not in aircraft]
    has_new = any(piece.at == OFF_MAP for piece in aircraft)
    if has_new and rules.new_aircraft_at_sea == "never":
        raise position.refusal("new aircraft cannot be placed at sea.", space)
    new_decks = [*ships, *(ship for ship in position.stacks[space] if ship.is_new)]
    on_them = [p for p in position.stacks[space] if p.is_new and atlas.domain[p.kind] == AIR]
    needs_new = rules.new_aircraft_at_sea != "any_carrier" or any(p.at != OFF_MAP for p in aircraft)
    if needs_new and stowage(position, aircraft + on_them, new_decks) is None:
        raise position.refusal("these aircraft need room on a new carrier.", space)
    if not _have_decks(position, aircraft, ships, space):
        raise position.refusal("there is no deck for these aircraft.", space)


def _have_decks(
    position: MapPosition, aircraft: list[Piece], ships: list[Piece], zone: int
) -> bool:
    friends = position.friends(zone, aircraft[0].owner)
    there = [piece for piece in friends if position.atlas.domain[piece.kind] == AIR]
    return stowage(position, there + aircraft, [*friends, *ships]) is not None


def _needs_factory(position: MapPosition, piece: Piece, space: int, coming: list[Piece]) -> bool:
    traits, name = position.traits(piece), position.atlas.kind_name(piece.kind)
    if any(may_muster(position, rule, space) for rule in traits.musters):
        return False
    if traits.construct:
        if not may_construct(position, traits, space, coming):
            reason = f"{name} cannot be built there. See the rule that says where it can."
            raise position.refusal(reason, space)
        return False
    is_home = position.owners[space] == piece.owner and not position.atlas.is_sea[space]
    return not (piece.is_gift and is_home and not traits.musters)


def _why_no_factory(position: MapPosition, output: dict[int, float], space: int) -> str:
    near = position.atlas.neighbours[space] if position.atlas.is_sea[space] else (space,)
    if limits := [output[yard] for yard in near if yard in output]:
        return f"its factories there place only {exact(sum(limits))} units a turn in all."
    return "it needs a factory there that has been its own since the turn began."
