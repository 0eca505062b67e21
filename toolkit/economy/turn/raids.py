"""The raids of a turn, as the harm that they do to the victim's money and sites."""

from typing import TYPE_CHECKING, NamedTuple

from toolkit.economy.state.chances import Chances
from toolkit.economy.state.position import Outcome, Position, Posting
from toolkit.economy.turn import sites
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.world import World
from toolkit.rules.describe.labels import label
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import PerRuleset
from toolkit.rules.tech_levels import holding_ids

if TYPE_CHECKING:
    from toolkit.combat import RaidOdds

_ODDS = PerRuleset[tuple[object, ...], "RaidOdds"](256)

Holdings = tuple[str, ...] | None
"""The techs and advantages of one side; None for those that the saved raid gives it."""


class _Harm(NamedTuple):
    damage: Chances
    price: float
    """What the victim pays for each point."""


def fly(world: World, context: TurnContext) -> None:
    for name in context.turn.targets:
        if name not in context.turn.raids:
            context.warn(f"{label(world.game, 'raids', name)} has a target but is not flown.")
    for name in context.turn.raids:
        _fly(world, context, name)


def _fly(world: World, context: TurnContext, name: str) -> None:
    game, title = world.game, label(world.game, "raids", name)
    raid, target = game.raids[name], context.turn.targets.get(name)
    mission, victim = game.missions[raid.mission], raid.defender.nation
    if raid.attacker.nation not in (None, context.nation):
        raise context.refuse("raids", f"{title} is flown by another nation. Put it in their turn.")
    if victim is None or victim == context.nation:
        raise context.refuse("raids", f"{title} has no victim. Name one as its `defender.nation`.")
    if mission.resource is None and target is None:
        context.warn(f"{title} costs its victim no money, and has no site under `targets`.")
    if target is not None:
        _check_target(world, context, victim, target)

    account, defence = world.accounts[victim], world.context(victim)
    attacks = world.accounts[context.nation].chances(
        lambda position: _holdings(context, position, raid.attacker.has)
    )
    world.note_shared_luck(attacks, context.nation, victim)

    def suffer(position: Position) -> list[Outcome]:
        if target is not None and not sites.can_be_struck(game, position, target):
            return [Outcome(position)]
        outcomes = []
        for attack, share in attacks.items():
            own = _holdings(defence, position, raid.defender.has)
            harm = _harm(world, context, name, attack, own)
            for damage, chance in harm.damage.items():
                after, entries = position, []
                if target is not None:
                    step = mission.damage_per_level
                    after = sites.struck(game, position, target, int(damage), step)
                if mission.resource is not None:
                    entries = [Posting("income", mission.resource, name, -damage * harm.price)]
                outcomes.append(Outcome(after, entries, chance=share * chance))
        return outcomes

    account.apply(suffer)


def _check_target(world: World, context: TurnContext, victim: str, target: str) -> None:
    game, positions = world.game, world.accounts[victim].cases
    site = label(game, "sites", target)
    if not any(place.site == target for position in positions for place in position.places):
        context.warn(f"{world.name(victim)} does not have {site}, so the raid on it is not flown.")
    elif not any(sites.can_be_struck(game, position, target) for position in positions):
        shield = label(game, "sites", game.sites[target].shield or "")
        raise context.refuse("targets", f"{site} cannot be raided until {shield} is destroyed.")


def _holdings(context: TurnContext, position: Position, stated: Holdings) -> Holdings:
    levels = context.rulebook.levels(position, "battles")
    if stated is not None or levels == context.rulebook.first.held:
        return None
    return tuple(sorted(holding_ids(context.game, levels)))


def _harm(
    world: World, context: TurnContext, name: str, attack: Holdings, defence: Holdings
) -> _Harm:
    from toolkit.combat import saved_raid  # only plans with raids need the battle engine

    rules = world.rules

    def fly_it() -> "RaidOdds":
        sides = {("attacker", "has"): attack, ("defender", "has"): defence}
        edits: dict[object, object] = {
            ("raids", name, *at): has for at, has in sides.items() if has is not None
        }
        if world.game.raids[name].attacker.nation is None:
            edits["raids", name, "attacker", "nation"] = context.nation
        try:
            return saved_raid(rules.edit(edits) if edits else rules, name)
        except RulesError as error:
            raise context.refuse("raids", f"this raid cannot be flown. {error}") from None

    odds = _ODDS.get(rules, (name, context.nation, attack, defence), fly_it)
    world.notes.raids.setdefault((context.nation, name), odds)
    chances = zip(odds.damage.index.tolist(), odds.damage.tolist(), strict=True)
    damage = {float(points): chance for points, chance in chances if chance > 0}
    total = sum(damage.values())
    cost = sum(odds.victim_cost.values())
    price = round(cost / odds.mean_damage, 9) if odds.mean_damage else 0.0
    return _Harm({points: chance / total for points, chance in damage.items()}, price)
