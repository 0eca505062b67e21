"""Money and units that pass between nations: gifts, transfers and drains."""

from functools import partial
from typing import Literal

from toolkit.economy.state.chances import Chances
from toolkit.economy.state.position import Outcome, Position, Posting, spending
from toolkit.economy.state.treasury import Overspent
from toolkit.economy.turn.collect_income import rolled_for_each
from toolkit.economy.turn.context import TurnContext, copies_of, marked
from toolkit.economy.turn.purchases import conversion, converted, parted_with
from toolkit.economy.turn.world import World
from toolkit.rules.describe.labels import label
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.economy import Drain, Transfer
from toolkit.rules.references import source_of
from toolkit.rules.state.active_effects import Active

GIFT = "gift"


def give(world: World, context: TurnContext) -> None:
    for other, money in context.turn.give.items():
        if other == context.nation:
            raise context.refuse("give", "a nation cannot give to itself. Name another.")
        world.order(context, "give", partial(_paid, spending(money, GIFT)))
        # The giver books it as spending, so within a team it must not count as the team's income.
        kind = _kind(world, context.nation, other)
        for resource, amount in money.items():
            _credit(world, other, {amount: 1.0}, Posting(kind, resource, GIFT, 1))


def send(world: World, context: TurnContext) -> None:
    for other, units in context.turn.send.items():
        if other == context.nation:
            raise context.refuse("send", "a nation cannot send to itself. Name another.")
        for unit, count in units.items():
            _send(world, context, world.context(other), unit, count)


@applies(Drain, Transfer)
def move_money(world: World, context: TurnContext) -> None:
    """The drains and transfers that a nation's rules make in its turn."""
    for drain in context.rulebook.all(Drain):
        _move(world, context, drain, drain.effect.payers, None)
    for transfer in context.rulebook.all(Transfer):
        payers = transfer.effect.payers or (context.nation,)
        _move(world, context, transfer, payers, transfer.effect.to or context.nation)


def _paid(bill: list[Posting], _scene: TurnContext, position: Position) -> list[Outcome]:
    return [Outcome(position, bill)]


def _move(
    world: World,
    context: TurnContext,
    active: Active[Drain | Transfer],
    payers: tuple[str, ...],
    to: str | None,
) -> None:
    effect, account = active.effect, world.accounts[context.nation]

    def due(position: Position) -> tuple[tuple[float, float], ...]:
        in_play = [
            a for a in context.rulebook.in_play(type(effect), position, "income") if a is active
        ]
        for _, facts in context.happening(in_play, position, "income"):
            return tuple(rolled_for_each(effect.amount, facts, copies_of(active, position)).items())
        return ()

    cases = account.chances(due)
    if not any(cases):
        return
    account.apply(lambda at: [Outcome(marked(at, active) if due(at) else at)])
    amounts: Chances = {}
    for rolls, share in cases.items():
        for amount, chance in rolls or ((0, 1.0),):
            amounts[max(0, amount)] = amounts.get(max(0, amount), 0.0) + share * chance
    for payer in payers:
        if payer == to:
            continue
        world.note_shared_luck(
            cases, context.nation, to if to and payer == context.nation else payer
        )
        entry = Posting(_kind(world, payer, to), effect.resource, source_of(active.path), -1)
        paid = _payable(world, payer, effect.resource, amounts, to)
        _credit(world, payer, amounts, entry)
        if to:
            _credit(world, to, paid, entry._replace(amount=1))


def _payable(world: World, payer: str, resource: str, amounts: Chances, to: str | None) -> Chances:
    """What a nation can pay of some amounts."""
    at = list(world.game.resources).index(resource)
    in_hand: Chances = {}
    for cash, chance in world.accounts[payer].cash().items():
        enough = min(cash[at], max(amounts))
        in_hand[enough] = in_hand.get(enough, 0.0) + chance
    if to:
        world.note_shared_luck(in_hand, payer, to)
    paid: Chances = {}
    for most, share in in_hand.items():
        for amount, chance in amounts.items():
            paid[min(most, amount)] = paid.get(min(most, amount), 0.0) + share * chance
    return paid


def _credit(world: World, nation: str, amounts: Chances, each: Posting) -> None:
    world.receive(
        nation,
        amounts,
        lambda amount, at: Outcome(at, [each._replace(amount=each.amount * amount)]),
    )


def _kind(world: World, payer: str, to: str | None) -> Literal["income", "passed"]:
    return "passed" if world.board.are_allied(payer, to) else "income"


def _send(world: World, sender: TurnContext, host: TurnContext, unit: str, count: int) -> None:
    account = world.accounts[host.nation]
    lost = {unit: count}

    def is_welcome(position: Position) -> bool:
        return conversion(host, position, unit, "arrival") is not None

    def arrive(position: Position) -> list[Outcome]:
        active = conversion(host, position, unit, "arrival")
        if active is None:
            return [Outcome(position)]
        entries, units = converted(active, unit, count, source_of(active.path))
        return [Outcome(position, entries, tuple(units))]

    if not account.likeliest(is_welcome, f"which units {world.name(host.nation)} takes over"):
        name = label(world.game, "units", unit)
        sender.warn(f"no rule lets {world.name(host.nation)} take over {name}, so it keeps them.")
        return
    world.order(sender, "send", lambda s, at: [Outcome(at, (), parted_with(s, at, "send", lost))])
    try:
        account.apply(arrive)
    except Overspent as error:
        raise sender.refuse("send", f"for {world.name(host.nation)}, {error} Send fewer.") from None
