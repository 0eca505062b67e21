"""Research, purchases and repairs, priced by the same steps as a plan's."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from toolkit.economy.state.position import Counts, Outcome, Position
from toolkit.economy.turn import purchases, research, sites
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.prices import TurnPrices, prices_at
from toolkit.game.books import context_of, expect_cash, settle, state_of
from toolkit.game.luck import Luck, Purpose, drawn
from toolkit.game.orders import AssetOrder, BuyOrder, IllegalOrder, RepairOrder, ResearchOrder
from toolkit.game.position import OFF_MAP, MapPosition, Piece
from toolkit.rules import RulesError
from toolkit.rules.evaluate.formulas import mean, outcomes
from toolkit.rules.model.effects.economy import Collect
from toolkit.rules.model.effects.placement import Mend
from toolkit.rules.references import Names

_NO_CAPITAL = "it has no capital, so it can spend nothing."


def has_government(position: MapPosition, nation: int) -> bool:
    """Whether it holds its capital, or another seat that its rules give it."""
    atlas = position.atlas
    is_exiled = atlas.nation_ids[nation] in position.board.capital_lost
    if not (is_exiled and position.game.economy.capital_stops_income):
        return True
    shares = context_of(position, nation).applying(Collect, position.accounts[nation], "income")
    seats = atlas.spaces(share.effect.seat for share in shares if share.effect.seat)
    return bool(seats & position.held[nation])


def prices_of(position: MapPosition, nation: int) -> TurnPrices:
    return prices_at(context_of(position, nation), position.accounts[nation])


def on_sale(position: MapPosition, nation: int, prices: TurnPrices) -> list[int]:
    kinds = [position.atlas.kind[unit] for unit in prices.units]
    if has_government(position, nation):
        return kinds
    traits = position.abilities[nation].traits
    return [kind for kind in kinds if any(muster.exiled for muster in traits[kind].musters)]


def do_research(position: MapPosition, order: ResearchOrder, luck: Luck) -> None:
    if not has_government(position, position.nation):
        raise position.refusal(_NO_CAPITAL)
    if position.turn.has_researched:
        raise position.refusal("it has researched already. Give one order for the whole turn.")
    known = Names(position.game).of("holding")
    if unknown := [name for name in (*order.techs, *order.copies) if name not in known]:
        raise position.refusal(f"there is no tech {unknown[0]!r}.")
    dice = luck.dice(position, Purpose.RESEARCH)
    _carry_out(
        position,
        research.research,
        dice,
        research=order.techs,
        dice=order.dice,
        copies=order.copies,
    )
    position.turn.has_researched = True


def buy(position: MapPosition, order: BuyOrder) -> None:
    atlas, nation = position.atlas, position.nation
    if position.turn.has_bought:
        raise position.refusal("it has bought already. Give one order for the whole turn.")
    if any(kind not in range(len(atlas.kind_ids)) or n < 0 for kind, n in order.units.items()):
        raise position.refusal("a purchase needs known units, and no count below zero.")
    if not has_government(position, nation):
        allowed = on_sale(position, nation, prices_of(position, nation))
        if any(count and kind not in allowed for kind, count in order.units.items()):
            raise position.refusal(_NO_CAPITAL)
    basket = {atlas.kind_ids[kind]: count for kind, count in order.units.items()}
    for unit, count in _carry_out(position, purchases.buy, None, buy=basket):
        for _ in range(int(count)):
            position.create(atlas.kind[unit], nation, "bought")
    position.turn.has_bought = True


def improve(position: MapPosition, order: AssetOrder) -> None:
    def both(context: TurnContext, account: Position) -> list[Outcome]:
        (built,) = sites.build(context, account)
        (raised,) = sites.upgrade(context, built.position)
        return [raised._replace(entries=[*built.entries, *raised.entries])]

    if not has_government(position, position.nation):
        raise position.refusal(_NO_CAPITAL)
    if unknown := [
        key for key in (*order.build, *order.upgrade) if key not in position.game.assets
    ]:
        raise position.refusal(f"there is no asset {unknown[0]!r}.")
    _carry_out(position, both, None, build=order.build, upgrade=order.upgrade)


def repair_price(position: MapPosition, nation: int) -> dict[str, float]:
    """That of one point of raid damage."""
    for mission in position.game.missions.values():
        if mission.marks and mission.resource:
            facts = state_of(position, nation, "purchases").facts()
            return {mission.resource: mean(mission.price, facts)}
    return {}


def repair(position: MapPosition, order: RepairOrder, luck: Luck) -> None:
    (piece,), nation = position.lookup([order.piece]), position.nation
    name = position.atlas.kind_name(piece.kind)
    if piece.owner != nation or piece.at == OFF_MAP:
        raise position.refusal(f"this {name} is not one of its own on the map.")
    if not has_government(position, nation):
        raise position.refusal(_NO_CAPITAL)
    if not order.points:
        _mend_for_a_price(position, piece, luck.dice(position, Purpose.REPAIRS))
        return
    if not 0 < order.points <= piece.damage:
        raise position.refusal(f"this {name} has {piece.damage} damage to repair.", piece.at)
    bill = {key: price * order.points for key, price in repair_price(position, nation).items()}
    expect_cash(position, nation, bill)
    for resource, amount in bill.items():
        position.pay(nation, resource, -amount, "repairs")
    piece.damage -= order.points


def mends_here(position: MapPosition, piece: Piece) -> list[Mend]:
    """The rules under which a piece could be mended where it stands."""
    is_at_sea = position.atlas.is_sea[piece.at]
    near = {other.kind for other in position.facilities(piece.at, piece.owner, is_at_sea)}
    return [mend for mend, kinds in position.traits(piece).mends if not mend.near or kinds & near]


def mending_prices(position: MapPosition, piece: Piece) -> dict[str, dict[float, float]]:
    """By resource, the chance of each price. Empty if no repair can be ordered where it stands."""
    costs = [mend.cost for mend in mends_here(position, piece) if mend.cost]
    facts = position.abilities[piece.owner].facts
    return {key: outcomes(amount, facts) for key, amount in costs[-1].items()} if costs else {}


def _mend_for_a_price(position: MapPosition, piece: Piece, dice: Random) -> None:
    prices = mending_prices(position, piece)
    if not (piece.hits and prices):
        name = position.atlas.kind_name(piece.kind)
        raise position.refusal(f"this {name} has no hits that can be repaired here.", piece.at)
    # The dice are rolled after the order is given, so it must be able to bear the worst.
    expect_cash(position, piece.owner, {key: max(chances) for key, chances in prices.items()})
    for resource, chances in prices.items():
        position.pay(piece.owner, resource, -drawn(chances, dice), "repairs")
    piece.hits, piece.done = 0, True


def _carry_out(
    position: MapPosition,
    step: Callable[[TurnContext, Position], Sequence[Outcome]],
    dice: Random | None,
    /,
    **orders: Any,
) -> Counts:
    nation = position.nation
    context = context_of(position, nation, **orders)
    try:
        results = step(context, position.accounts[nation])
    except RulesError as error:
        raise IllegalOrder(error.problem) from None
    return settle(position, nation, results, dice)
