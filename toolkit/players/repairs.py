"""Repairs: factories as far as the money can use them, and whatever is out of action."""

import math
from collections.abc import Iterator

from toolkit.game.orders import RepairOrder
from toolkit.game.placement import factories, output_of
from toolkit.game.position import MapPosition, Piece
from toolkit.game.spending import has_government, mending_prices, on_sale, prices_of, repair_price
from toolkit.players.outlook import Outlook
from toolkit.rules.state.unit_stats import value_of


def repairs(outlook: Outlook) -> Iterator[RepairOrder]:
    position, nation = outlook.position, outlook.nation
    harmed = [p for p in outlook.own if (p.damage or p.hits) and p.owner == nation]
    for piece in harmed if has_government(position, nation) else ():
        if not piece.damage:
            if _can_pay_for_mending(position, piece):
                yield RepairOrder(piece.number)
        elif (points := _points(outlook, piece)) > 0:
            yield RepairOrder(piece.number, points)


def _points(outlook: Outlook, piece: Piece) -> int:
    position, nation, game = outlook.position, outlook.nation, outlook.atlas.game
    cash, bill = position.cash[nation], repair_price(position, nation)
    wanted = piece.damage * (not position.works(piece))
    if position.traits(piece).produces:
        kinds = on_sale(position, nation, prices_of(position, nation))
        cheapest = min((outlook.senses[nation][kind].cost for kind in kinds), default=0)
        buyable = value_of(game, cash) / (1.4 * cheapest + value_of(game, bill) or 1)
        wanted = math.ceil(max(0, buyable - sum(factories(position, nation).values())))
        if wanted > 0 and not output_of(position, piece):
            wanted += max(0, piece.damage - int(outlook.atlas.value[piece.at]))
    affordable = min((int(cash[key] // each) for key, each in bill.items() if each), default=wanted)
    return min(piece.damage, wanted, affordable // 2)


def _can_pay_for_mending(position: MapPosition, piece: Piece) -> bool:
    prices, cash = mending_prices(position, piece), position.cash[piece.owner]
    return bool(prices) and all(max(chances) <= cash[key] / 2 for key, chances in prices.items())
