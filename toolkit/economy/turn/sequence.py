"""Playing a plan through, turn by turn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from toolkit.economy.schedule import IDLE, Schedule
from toolkit.economy.state.position import TERRITORY, Outcome, Position, receipts
from toolkit.economy.state.treasury import Snapshot
from toolkit.economy.turn import (
    collect_income,
    conquest,
    purchases,
    raids,
    research,
    sites,
    transfers,
)
from toolkit.economy.turn.context import Scene
from toolkit.economy.turn.world import World
from toolkit.progress import task
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import label
from toolkit.rules.model.effects.economy import Develop, Found

Watcher = Callable[[World, Scene, str], None]
"""Is shown each turn as it `begins`, as it `collects`, and as it `ends`."""


@dataclass(frozen=True)
class Campaign:
    """A plan played to its end."""

    world: World
    opening_income: dict[str, dict[str, float]]
    """What each nation's land and assets pay before the first turn."""
    history: dict[str, list[Snapshot]]
    """By nation: the set-up, then the end of each round."""


def play(rules: Ruleset, schedule: Schedule, watch: Watcher | None = None) -> Campaign:
    world = World(rules, schedule)
    opening = {nation: _set_up(world, nation) for nation in world.accounts}
    for nation in world.accounts:
        scene = world.scene(nation)
        scene.is_setup = True
        transfers.move_money(world, scene)
    history = {nation: [account.close_round()] for nation, account in world.accounts.items()}
    with task("Playing the plan") as advance:
        for world.round in range(1, schedule.rounds + 1):
            world.judge_objectives()
            for nation in world.accounts:
                advance((world.round - 1) / schedule.rounds)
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
    account, scene = world.accounts[nation], world.scene(nation)
    scene.is_setup = True
    account.apply(lambda position: [Outcome(position, (), tuple(scene.book.first.army.items()))])
    account.apply(partial(sites.grow, scene))
    (position,) = account.cases
    income: dict[str, float] = {}
    for entry in collect_income.collected(
        scene, position, collect_income.basic_income(scene, position)
    ):
        income[entry.resource] = income.get(entry.resource, 0) + entry.amount
    cash = income | world.game.nations[nation].cash
    account.apply(lambda position: [Outcome(position, receipts(cash, TERRITORY))])
    for step in (*collect_income.steps(scene), turn_ended):
        account.apply(step)
    return income


def _take_turn(world: World, nation: str, watch: Watcher | None) -> None:
    world.board.begin_turn(nation)
    account, scene = world.accounts[nation], world.scene(nation)
    book, turn = scene.book, scene.turn
    if watch:
        watch(world, scene, "begins")
    if turn.research or turn.copies or book.grants_later:
        world.order(scene, "research" if turn.research else "copies", research.research)
    if any((book.all(Found), book.all(Develop))):
        account.apply(partial(sites.grow, scene))
    if turn is not IDLE:
        if "dice" in turn.model_fields_set and not _ever_researches(world, nation):
            scene.warn("`dice` does nothing without a tech to roll for. Name one under `research`.")
        _check_objectives(scene)
        _spend(world, scene)
    if not all(resource.saved for resource in world.game.resources.values()):
        account.apply_to_cash(partial(collect_income.lose_unsaved, scene))
    if turn.takes or turn.captures or turn.frees or turn.land:
        conquest.follow_timetable(world, scene)
        world.judge_objectives()
        scene = world.scene(nation)
    if turn.loses:
        world.order(scene, "loses", purchases.lose)
    raids.fly(world, scene)
    if watch:
        watch(world, scene, "collects")
    for step in collect_income.steps(scene):
        account.apply(step)
    if watch:
        watch(world, scene, "ends")
    transfers.move_money(world, scene)
    if any(at.receipts or at.before is not at.held for at in account.cases):
        account.apply(turn_ended)


def _ever_researches(world: World, nation: str) -> bool:
    return any(turn.research for turn in world.schedule.turns(nation))


def _spend(world: World, scene: Scene) -> None:
    turn = scene.turn
    orders = {
        "build": sites.build,
        "upgrade": sites.upgrade,
        "convert": purchases.convert,
        "buy": purchases.buy,
    }
    for field, step in orders.items():
        if getattr(turn, field):
            world.order(scene, field, step)
    transfers.give(world, scene)
    for wanted, spend in ((turn.invest, sites.invest), (turn.rest, purchases.spend_the_rest)):
        if wanted:
            world.accounts[scene.nation].apply_to_cash(partial(spend, scene))
    transfers.send(world, scene)


def _check_objectives(scene: Scene) -> None:
    for key, times in scene.turn.objectives.items():
        objective, name = scene.game.objectives[key], label(scene.game, "objectives", key)
        if objective.nation != scene.nation:
            owner = label(scene.game, "nations", objective.nation)
            raise scene.refuse("objectives", f"{name} is for {owner}. Put it in their turn.")
        if times > objective.most:
            reason = f"{name} cannot be met {times} times over. Write {objective.most} or less."
            raise scene.refuse("objectives", reason)
        if not objective.enabled:
            scene.warn(f"{name} is switched off, so it pays nothing.")


def _warn_of_unbought(world: World) -> None:
    for nation, account in world.accounts.items():
        wanted = [unit for turn in world.schedule.turns(nation) for unit in turn.rest]
        for unit in dict.fromkeys(wanted):
            if unit not in account.book.offered:
                name = label(world.game, "units", unit)
                text = f"{world.name(nation)} is never able to build {name}, so `rest` skips it."
                world.notes.warnings[nation, unit] = text
