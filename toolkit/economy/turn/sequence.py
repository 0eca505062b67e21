"""Playing a plan through, turn by turn."""

from collections.abc import Callable
from functools import partial

from toolkit.economy.schedule import IDLE, Schedule
from toolkit.economy.state.position import TERRITORY, Outcome, Position, receipts
from toolkit.economy.turn import (
    collect_income,
    conquest,
    purchases,
    raids,
    research,
    sites,
    transfers,
)
from toolkit.economy.turn.campaign import Campaign
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.world import World
from toolkit.progress import task
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.model.effects.economy import Develop, Found

Watcher = Callable[[World, TurnContext, str], None]
"""Is shown each turn as it `begins`, as it `collects`, and as it `ends`."""


def play(
    rules: Ruleset,
    schedule: Schedule,
    watch: Watcher | None = None,
    decide: Callable[[World, str], None] | None = None,
) -> Campaign:
    """`decide` is called before each nation's turn, and may add to its schedule."""
    world = World(rules, schedule)
    opening = {nation: _set_up(world, nation) for nation in world.accounts}
    for nation in world.accounts:
        context = world.context(nation)
        context.is_setup = True
        transfers.move_money(world, context)
    history = {nation: [account.close_round()] for nation, account in world.accounts.items()}
    with task("Playing the plan") as advance:
        for world.round in range(1, schedule.rounds + 1):
            world.judge_objectives()
            for nation in world.accounts:
                advance((world.round - 1) / schedule.rounds)
                if decide:
                    decide(world, nation)
                _take_turn(world, nation, watch)
            for nation, account in world.accounts.items():
                history[nation].append(account.close_round())
    if schedule.rounds >= schedule.plan.rounds:
        _warn_of_unbought(world)
    return Campaign(world, opening, history)


def turn_ended(position: Position) -> list[Outcome]:
    return [Outcome(position._replace(before=position.held, receipts=()))]


def _set_up(world: World, nation: str) -> dict[str, float]:
    """Give a nation what it starts with, and return its opening income."""
    account, context = world.accounts[nation], world.context(nation)
    context.is_setup = True
    account.apply(
        lambda position: [Outcome(position, (), tuple(context.rulebook.first.army.items()))]
    )
    account.apply(partial(sites.grow, context))
    (position,) = account.cases
    income = collect_income.opening_income(context, position)
    cash = income | world.game.nations[nation].cash
    account.apply(lambda position: [Outcome(position, receipts(cash, TERRITORY))])
    for step in (*collect_income.steps(context), turn_ended):
        account.apply(step)
    return income


def _take_turn(world: World, nation: str, watch: Watcher | None) -> None:
    world.board.begin_turn(nation)
    account, context = world.accounts[nation], world.context(nation)
    rulebook, turn = context.rulebook, context.turn
    if watch:
        watch(world, context, "begins")
    if turn.research or turn.copies or rulebook.grants_later:
        world.order(context, "research" if turn.research else "copies", research.research)
    if any((rulebook.all(Found), rulebook.all(Develop))):
        account.apply(partial(sites.grow, context))
    if turn is not IDLE:
        if "dice" in turn.model_fields_set and not _ever_researches(world, nation):
            context.warn(
                "`dice` does nothing without a tech to roll for. Name one under `research`."
            )
        _check_objectives(context)
        _spend(world, context)
    if not all(resource.saved for resource in world.game.resources.values()):
        account.apply_to_cash(partial(collect_income.lose_unsaved, context))
    if turn.takes or turn.captures or turn.frees or turn.land:
        conquest.follow_timetable(world, context)
        world.judge_objectives()
        context = world.context(nation)
    if turn.loses:
        world.order(context, "loses", purchases.lose)
    raids.fly(world, context)
    if watch:
        watch(world, context, "collects")
    for step in collect_income.steps(context):
        account.apply(step)
    if watch:
        watch(world, context, "ends")
    transfers.move_money(world, context)
    if any(at.receipts or at.before is not at.held for at in account.cases):
        account.apply(turn_ended)


def _ever_researches(world: World, nation: str) -> bool:
    return any(turn.research for turn in world.schedule.turns(nation))


def _spend(world: World, context: TurnContext) -> None:
    turn = context.turn
    orders = {
        "build": sites.build,
        "upgrade": sites.upgrade,
        "convert": purchases.convert,
        "buy": purchases.buy,
    }
    for field, step in orders.items():
        if getattr(turn, field):
            world.order(context, field, step)
    transfers.give(world, context)
    for wanted, spend in ((turn.invest, sites.invest), (turn.rest, purchases.spend_the_rest)):
        if wanted:
            world.accounts[context.nation].apply_to_cash(partial(spend, context))
    transfers.send(world, context)


def _check_objectives(context: TurnContext) -> None:
    for key, times in context.turn.objectives.items():
        objective, name = context.game.objectives[key], label(context.game, "objectives", key)
        if objective.nation != context.nation:
            owner = label(context.game, "nations", objective.nation)
            raise context.refuse("objectives", f"{name} is for {owner}. Put it in their turn.")
        if times > objective.most:
            reason = f"{name} cannot be met {times} times over. Write {objective.most} or less."
            raise context.refuse("objectives", reason)
        if not objective.enabled:
            context.warn(f"{name} is switched off, so it pays nothing.")


def _warn_of_unbought(world: World) -> None:
    for nation, account in world.accounts.items():
        wanted = [unit for turn in world.schedule.turns(nation) for unit in turn.rest]
        for unit in dict.fromkeys(wanted):
            if unit not in account.rulebook.offered:
                name = label(world.game, "units", unit)
                text = f"{world.name(nation)} is never able to build {name}, so `rest` skips it."
                world.notes.warnings[nation, unit] = text
