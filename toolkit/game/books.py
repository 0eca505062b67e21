"""A nation's side of the economy in a game: its state, and one throw of the dice for each step."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from toolkit.combat.setup.troops import Owner
from toolkit.economy.schedule import IDLE, Schedule
from toolkit.economy.state.chances import TINY
from toolkit.economy.state.nation_rules import NationRules
from toolkit.economy.state.position import Counts, Outcome
from toolkit.economy.turn.context import Notes, TurnContext
from toolkit.game.abilities import Abilities
from toolkit.game.atlas import Atlas
from toolkit.game.needs import passing, times_met
from toolkit.game.orders import TurnPhase
from toolkit.game.position import MapPosition
from toolkit.rules.evaluate.dependencies import Reads, reads
from toolkit.rules.internal import PerRuleset
from toolkit.rules.model.conditions import ALWAYS
from toolkit.rules.model.economy import Plan
from toolkit.rules.model.effects.base import IN_BATTLE, Stage
from toolkit.rules.model.effects.movement import MapEffect
from toolkit.rules.state.active_effects import Active, effects_in, of_kind
from toolkit.rules.state.nation import Abroad, NationState
from toolkit.rules.tech_levels import holding_ids
from toolkit.technology.state import Phase
from toolkit.text.numbers import exact


class Library(NamedTuple):
    """What is worked out once for all the games of a ruleset."""

    rulebooks: list[NationRules]
    schedule: Schedule
    map_effects: list[Active[MapEffect]]
    read_in_battle: Reads


_LIBRARIES = PerRuleset[None, Library](1, reads_questions=False)
_ABILITIES = PerRuleset[Hashable, Abilities](512, reads_questions=False)
_UNSEEN = Abroad()


def library_of(atlas: Atlas) -> Library:
    def gather() -> Library:
        game = atlas.game
        return Library(
            [NationRules(atlas.rules, key, ()) for key in atlas.nation_ids],
            Schedule(game, Plan(), 1, ()),
            list(of_kind(MapEffect, effects_in(game, Stage.MAP))),
            reads(*(active.effect for active in effects_in(game, *IN_BATTLE))),
        )

    return _LIBRARIES.get(atlas.rules, None, gather)


def context_of(position: MapPosition, nation: int, **orders: Any) -> TurnContext:
    """The nation as the economy's steps see it. `orders` are fields of a plan's turn."""
    atlas, board = position.atlas, position.board
    library, key = library_of(atlas), atlas.nation_ids[nation]
    rulebook = library.rulebooks[nation]
    if rulebook.watched:
        counts = ((unit, position.armies[nation][atlas.kind[unit]]) for unit in rulebook.watched)
        army = tuple(sorted(entry for entry in counts if entry[1]))
        position.accounts[nation] = position.accounts[nation]._replace(army=army)
    abroad = _UNSEEN
    if position.phase is TurnPhase.RESEARCH or "others" in rulebook.everything_read:
        held = zip(atlas.nation_ids, position.accounts, strict=True)
        abroad = Abroad({other: dict(account.held) for other, account in held if other != key})
    if counters := counters_of(position, nation):
        orders["counters"] = counters
    return TurnContext(
        rulebook,
        library.schedule,
        Notes(),
        position.round,
        IDLE.model_copy(update=orders) if orders else IDLE,
        board.territories[key],
        board.land(key),
        board.capital_lost,
        position.met,
        abroad,
    )


def state_of(position: MapPosition, nation: int, phase: Phase) -> NationState:
    state = context_of(position, nation).state(position.accounts[nation], phase)
    army = zip(position.atlas.kind_ids, position.armies[nation], strict=True)
    return replace(state, army={unit: count for unit, count in army if count})


def counters_of(position: MapPosition, nation: int, value: float | None = None) -> dict[str, float]:
    """The counters that the map sets. `value` is that of the territory in question."""
    found: dict[str, float] = {}
    for key, counter in position.game.counters.items():
        if counter.spaces is not None:
            found[key] = passing(position, counter.spaces, [nation]).bit_count()
        elif counter.kills:
            victims = (position.atlas.nation[victim] for victim in counter.kills)
            found[key] = sum(position.turn.kills[victim] for victim in victims)
        elif counter.territory_value and value is not None:
            found[key] = value
    return found


def settle(
    position: MapPosition, nation: int, outcomes: Sequence[Outcome], dice: Random | None
) -> Counts:
    """Book one of the ways in which a step can end. Gives the units that it brings."""
    outcome = outcomes[0]
    if len(outcomes) > 1 and dice:
        outcome = dice.choices(outcomes, [each.chance for each in outcomes])[0]
    bill: dict[str, float] = {}
    for entry in outcome.entries:
        if entry.kind == "spending":
            bill[entry.resource] = bill.get(entry.resource, 0) + entry.amount
    expect_cash(position, nation, bill)
    for kind, resource, source, amount in outcome.entries:
        if kind == "spending":
            position.pay(nation, resource, -amount, position.phase.value)
        else:
            position.pay(nation, resource, amount, source)
    position.accounts[nation] = outcome.position
    return outcome.units


def expect_cash(position: MapPosition, nation: int, bill: dict[str, float]) -> None:
    for resource, amount in bill.items():
        if amount > (cash := position.cash[nation][resource]) + TINY:
            price = f"{exact(amount)} {resource}"
            raise position.refusal(f"this costs {price}, but only {exact(cash)} are in hand.")


def judge_objectives(position: MapPosition, nation: int) -> None:
    """Find how often a nation meets its objectives, and others theirs if its rules ask."""
    atlas = position.atlas
    asks = "objectives" in library_of(atlas).rulebooks[nation].everything_read
    met = dict(position.met)
    for key, objective in position.game.objectives.items():
        holder = atlas.nation[objective.nation]
        if not objective.enabled or not (holder == nation or asks):
            continue
        if objective.needs:
            met[key] = min(objective.most, times_met(position, objective.needs, [holder]))
        elif objective.met:
            met[key] = state_of(position, holder, "income").times_met(objective)
    position.met = {key: times for key, times in met.items() if times}


def abilities_of(position: MapPosition, nation: int) -> Abilities:
    is_neutral = nation == position.atlas.nobody
    state = NationState(position.game) if is_neutral else state_of(position, nation, "battles")
    return abilities_in(position, nation, state)


def abilities_in(position: MapPosition, nation: int, state: NationState) -> Abilities:
    """Those that a nation would have in some state, such as with a further tech."""
    atlas, library = position.atlas, library_of(position.atlas)
    is_neutral = nation == atlas.nobody
    holding = [
        active
        for active in state.having(library.map_effects, atlas.kind)
        if (active.effect.when is ALWAYS or active.holds(state.facts()))
        and (
            not active.effect.needs
            or (not is_neutral and times_met(position, active.effect.needs, [nation]))
        )
    ]
    owner = _as_in_battle(state, library.read_in_battle)
    key = owner, *(active.path for active in holding)
    return _ABILITIES.get(atlas.rules, key, lambda: Abilities(atlas, state, holding, owner))


def _as_in_battle(state: NationState, read: Reads) -> Owner:
    """Only what some rule reads is told apart, so that alike battles share their set-up."""
    eras = [first for first in read.turning_points if first <= state.game_round]
    return Owner(
        state.nation,
        has=tuple(sorted(holding_ids(state.game, state.held))),
        game_round=state.game_round if "game_round" in read else max(eras, default=1),
        counters=tuple(item for item in state.counters.items() if item[0] in read.names("counter")),
        land=frozenset(state.territories) if "territories" in read or "land_of" in read else None,
        sites=tuple(state.sites) if "assets" in read or "asset_levels" in read else None,
    )
