"""The timetable of a turn: land taken and liberated, capitals fallen and freed."""

from collections.abc import Callable
from functools import partial

from toolkit.economy.state.board import Handover
from toolkit.economy.state.chances import TINY
from toolkit.economy.state.position import Cash, Outcome, Position, Posting
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.sites import split_off, with_places
from toolkit.economy.turn.world import World
from toolkit.rules.describe.labels import label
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
            board.fall(victim)
            _plunder(world, context.nation, victim)
    for ally in turn.frees:
        if ally not in board.capital_lost or not board.are_allied(ally, context.nation):
            reason = f"{world.name(ally)} must be on its side and have lost its capital."
            raise context.refuse("frees", reason)
        if capital := nations[ally].capital:
            _take(world, context, capital)
        else:
            _move_sites(world, board.free(ally))
    for territory in turn.takes:
        if territory not in [nations[other].capital for other in (*turn.captures, *turn.frees)]:
            _take(world, context, territory)
    for resource, change in turn.land.items():
        if (left := board.land(context.nation).get(resource, 0)) + change < -TINY:
            lost = f"{exact(-change)} {resource}"
            reason = f"it cannot lose land worth {lost}; it has {exact(left)} left."
            raise context.refuse("land", reason)
    board.gain_land(context.nation, turn.land)


@applies(Annex)
def _take(world: World, context: TurnContext, territory: str) -> None:
    board, taker = world.board, context.nation
    if board.are_allied(board.holders[territory], taker):
        context.warn(f"its own side already holds {label(world.game, 'territories', territory)}.")
        return

    def annexes(ally: str) -> bool:
        return world.accounts[taker].likeliest(
            lambda at: any(ally in a.effect.nations for a in context.applying(Annex, at, "income")),
            "whether land is liberated",
        )

    conquest = board.take(territory, taker, annexes)
    _move_sites(world, conquest.handed_over)
    for victim in conquest.toppled:
        _plunder(world, taker, victim)


def _move_sites(world: World, handovers: list[Handover]) -> None:
    located = {site.territory for site in world.game.sites.values()}
    for territory, old, new in handovers:
        if old is not None and territory in located:
            _move_sites_of(world, territory, old, new)


def _move_sites_of(world: World, territory: str, old: str, new: str) -> None:
    split = partial(split_off, world.game, territory=territory, to=new)
    moved = world.accounts[old].chances(lambda position: split(position)[1])
    world.note_shared_luck(moved, old, new)
    world.accounts[old].apply(lambda position: [Outcome(split(position)[0])])
    world.receive(new, moved, lambda gain, at: Outcome(with_places(at, (*at.places, *gain))))


def _plunder(world: World, captor: str, victim: str) -> None:
    game = world.game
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
