"""What a nation receives in its turn: free units and sites as it begins, and money as it ends."""

from random import Random

from toolkit.economy.state.position import Counts
from toolkit.economy.turn import collect_income, research, sites
from toolkit.economy.turn.context import TurnContext, copies_of, marked
from toolkit.economy.turn.sequence import turn_ended
from toolkit.game.books import context_of, judge_objectives, settle
from toolkit.game.capture import win_over
from toolkit.game.luck import drawn
from toolkit.game.position import OFF_MAP, MapPosition
from toolkit.rules.model.effects.economy import Develop, Drain, Found, Recruit, Transfer, Yield
from toolkit.rules.references import source_of
from toolkit.rules.state.active_effects import Active


def open_turn(position: MapPosition, nation: int, dice: Random, is_setup: bool = False) -> None:
    judge_objectives(position, nation)
    context = context_of(position, nation)
    context.is_setup = is_setup
    rulebook, accounts = context.rulebook, position.accounts
    if rulebook.grants_later and not is_setup:
        standing = research.standing_of(context, accounts[nation])
        accounts[nation] = research.position_of(standing, accounts[nation])
    if any((rulebook.all(Found), rulebook.all(Develop))):
        settle(position, nation, sites.grow(context, accounts[nation]), dice)
    for active in rulebook.all(Recruit):
        results = collect_income.recruit(context, active, accounts[nation])
        _enlist(position, nation, settle(position, nation, results, dice), active.effect.at)


def collect(position: MapPosition, nation: int, dice: Random, is_setup: bool = False) -> None:
    judge_objectives(position, nation)
    context = _after_new_land(position, nation)
    context.is_setup = is_setup
    accounts = position.accounts
    if not is_setup:
        unsaved = collect_income.lose_unsaved(context, accounts[nation])(position.cash[nation])
        settle(position, nation, [unsaved], dice)
    yields = [active for active in context.rulebook.all(Yield) if not active.effect.land]
    for step in collect_income.money_steps(context, yields):
        _enlist(position, nation, settle(position, nation, step(accounts[nation]), dice))
    for drain in context.rulebook.all(Drain):
        _move_money(position, context, drain, dice)
    for transfer in context.rulebook.all(Transfer):
        _move_money(position, context, transfer, dice)
    settle(position, nation, turn_ended(accounts[nation]), dice)


def _after_new_land(position: MapPosition, nation: int) -> TurnContext:
    """On the map, a payment that stands for neutral land brings that land instead."""
    atlas, context = position.atlas, context_of(position, nation)
    if not any(active.effect.land for active in context.rulebook.all(Yield)):
        return context
    account = position.accounts[nation]
    claims = [a for a in context.rulebook.in_play(Yield, account, "income") if a.effect.land]
    for active, _ in context.happening(claims, account, "income"):
        for space in (atlas.space[key] for key in active.effect.land):
            if position.owners[space] == atlas.nobody:
                win_over(position, space, nation)
    return context_of(position, nation)


def _enlist(position: MapPosition, nation: int, units: Counts, home: str | None = None) -> None:
    atlas = position.atlas
    space = OFF_MAP if home is None else atlas.space[home]
    if space != OFF_MAP and position.owners[space] != nation:
        space = OFF_MAP
    for unit, count in units:
        for _ in range(int(count)):
            position.create(atlas.kind[unit], nation, "recruited", space).is_gift = space == OFF_MAP


def _move_money(
    position: MapPosition, context: TurnContext, active: Active[Drain | Transfer], dice: Random
) -> None:
    atlas, effect = position.atlas, active.effect
    holder, source = atlas.nation[context.nation], source_of(active.path)
    account = position.accounts[holder]
    had = [a for a in context.rulebook.in_play(type(effect), account, "income") if a is active]
    for _, facts in context.happening(had, account, "income"):
        position.accounts[holder] = marked(account, active)
        amounts = collect_income.rolled_for_each(effect.amount, facts, copies_of(active, account))
        payers, receiver = effect.payers, None
        if isinstance(effect, Transfer):
            payers, receiver = payers or (context.nation,), effect.to or context.nation
        for payer in payers:
            if payer != receiver:
                due = max(0, drawn(amounts, dice))
                paid = -position.pay(atlas.nation[payer], effect.resource, -due, source)
                if receiver:
                    position.pay(atlas.nation[receiver], effect.resource, paid, source)
