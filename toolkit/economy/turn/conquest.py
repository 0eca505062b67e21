"""The timetable of a turn: land taken and liberated, capitals fallen and freed."""

from collections.abc import Callable

from toolkit.economy.state.chances import TINY
from toolkit.economy.state.position import Cash, Outcome, OwnedSite, Position, Posting
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.sites import with_places
from toolkit.economy.turn.world import World
from toolkit.rules.describe.labels import label
from toolkit.rules.map_graph import seated_in
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.economy import Annex
from toolkit.text.numbers import exact

PLUNDER = "plunder"


def follow_timetable(world: World, context: TurnContext) -> None:
    turn, board, nations = context.turn, world.board, world.game.nations
    for victim in turn.captures:
        if board.are_allied(victim, context.nation):
            reason = f"{world.name(victim)} is on its own side. Did you mean `frees`?"
            raise context.refuse("captures", reason)
        if victim in board.capital_lost:
            context.warn(f"the capital of {world.name(victim)} has fallen already.")
        elif capital := nations[victim].capital:
            _take(world, context, capital)
        else:
            _topple(world, context.nation, victim)
    for ally in turn.frees:
        if ally not in board.capital_lost or not board.are_allied(ally, context.nation):
            reason = f"{world.name(ally)} must be on its side and have lost its capital."
            raise context.refuse("frees", reason)
        if capital := nations[ally].capital:
            _take(world, context, capital)
        else:
            _restore(world, ally)
    for territory in turn.takes:
        if territory not in [nations[other].capital for other in (*turn.captures, *turn.frees)]:
            _take(world, context, territory)
    for resource, change in turn.land.items():
        if (left := board.land(context.nation).get(resource, 0)) + change < -TINY:
            lost = f"{exact(-change)} {resource}"
            reason = f"it cannot lose land worth {lost}; it has {exact(left)} left."
            raise context.refuse("land", reason)
    board.gain_land(context.nation, turn.land)


def _take(world: World, context: TurnContext, territory: str) -> None:
    game, board, taker = world.game, world.board, context.nation
    if board.are_allied(board.holders[territory], taker):
        context.warn(f"its own side already holds {label(game, 'territories', territory)}.")
        return
    owner = game.territories[territory].rightful_owner
    seats = seated_in(game, territory)
    holder, waits = taker, False
    if owner and owner != taker and _liberates(world, context, owner):
        is_exiled = owner in board.capital_lost and game.economy.capital_stops_income
        waits = is_exiled and owner not in seats
        holder = taker if waits else owner
    _hand_over(world, territory, holder)
    if waits:
        board.in_trust[territory] = None
    for nation in seats:
        if nation == holder and nation in board.capital_lost:
            _restore(world, nation)
        elif not board.are_allied(nation, taker) and nation not in board.capital_lost:
            _topple(world, taker, nation)


@applies(Annex)
def _liberates(world: World, context: TurnContext, owner: str) -> bool:
    def annexes(position: Position) -> bool:
        return any(owner in a.effect.nations for a in context.applying(Annex, position, "income"))

    return (
        world.game.economy.liberation
        and world.board.are_allied(owner, context.nation)
        and not world.accounts[context.nation].likeliest(annexes, "whether land is liberated")
    )


def _hand_over(world: World, territory: str, to: str) -> None:
    game, old = world.game, world.board.holders[territory]
    world.board.hand_over(territory, to)
    there = {key for key, site in game.sites.items() if site.territory == territory}
    if old is None or not there:
        return

    def moving(position: Position) -> tuple[OwnedSite, ...]:
        places = [place for place in position.places if place.site in there]
        first = game.territories[territory].owner == to
        return tuple(place._replace(original=first) for place in places)

    def without(position: Position) -> list[Outcome]:
        kept = [place for place in position.places if place.site not in there]
        return [Outcome(with_places(position, kept))]

    moved = world.accounts[old].chances(moving)
    world.note_shared_luck(moved, old, to)
    world.accounts[old].apply(without)
    world.receive(to, moved, lambda new, at: Outcome(with_places(at, (*at.places, *new))))


def _topple(world: World, captor: str, victim: str) -> None:
    game = world.game
    world.board.fall(victim)
    if not game.economy.plunder:
        return

    def loot(cash: Cash, sign: int) -> list[Posting]:
        taken = [key for key in cash if cash[key] and not game.resources[key].native]
        return [Posting("passed", key, PLUNDER, sign * cash[key]) for key in taken]

    def emptied(position: Position) -> Callable[[Cash], Outcome]:
        return lambda cash: Outcome(position, loot(cash, -1))

    def enriched(amounts: tuple[float, ...], position: Position) -> Outcome:
        cash = dict(zip(game.resources, amounts, strict=True))
        return Outcome(position, loot(cash, 1))

    treasuries = world.accounts[victim].cash()
    world.note_shared_luck(treasuries, victim, captor)
    world.accounts[victim].apply_to_cash(emptied)
    world.receive(captor, treasuries, enriched)


def _restore(world: World, nation: str) -> None:
    world.board.free(nation)
    for territory in list(world.board.in_trust):
        if world.game.territories[territory].rightful_owner == nation:
            _hand_over(world, territory, nation)
