"""Price lists that replace a player's first one, as effects."""

from toolkit.exchange.triplea.reading.draft import AttributeSlot, Draft
from toolkit.exchange.triplea.reading.start_conditions import StartConditions
from toolkit.exchange.triplea.xml.price_lists import ProductionRule
from toolkit.rules.addresses import Path
from toolkit.rules.merge import Data


def add_twin_prices(draft: Draft, tech: str, suffix: str) -> None:
    """A tech moves each player to the frontier whose name has this suffix added."""
    usual = draft.prices.usual()
    for frontier, players in draft.prices.buyers.items():
        when = {"nation": draft.only(players)}
        _offer(draft, ("techs", tech), frontier, frontier + suffix, usual, when)


def add_opening_prices(draft: Draft, start: StartConditions) -> None:
    """Some players start with a list for bids, which a trigger swaps before they first buy."""
    game, prices = draft.game, draft.prices
    steps = [step.get("name") for step in game.root.all("gameplay", "sequence", "step")]
    moments = {}
    for place, name in enumerate(steps):
        moments[f"before:{name}"] = 2 * place
        moments[f"after:{name}"] = 2 * place + 1
    first_purchase = {
        player: moments[f"before:{step.get('name')}"]
        for player, delegate, step in reversed(game.steps())
        if delegate == "PurchaseDelegate"
    }
    swaps = [
        (moments[option.value], trigger)
        for trigger in game.triggers()
        if trigger.text("frontier") in prices.frontiers and not trigger.last("chance")
        for option in trigger.all("when")
        if option.value in moments and start.result(trigger).met
    ]
    opening = {
        player: trigger.text("frontier")
        for moment, trigger in sorted(swaps, key=lambda swap: swap[0])
        for player in trigger.names("players") or [trigger.target]
        if moment <= first_purchase.get(player, -1)
    }
    usual = prices.usual()
    for player, frontier in opening.items():
        _offer(draft, ("nations", player), prices.frontier_of.get(player), frontier, usual, {})


def _offer(
    draft: Draft,
    holder: Path,
    old: str | None,
    new: str,
    usual: dict[str, ProductionRule],
    when: Data,
) -> None:
    before, after = draft.prices.offers(old), draft.prices.offers(new)
    if added := [unit for unit in after if unit not in before]:
        draft.effect(holder, "unlock", {"unlock": added, "when": when})
    for unit, rule in after.items():
        replaced = before.get(unit) or usual[unit]
        if replaced is rule:
            continue
        scale = replaced.price.batch / rule.price.batch
        cost = dict.fromkeys(dict(replaced.price.cost), 0.0)
        cost |= {resource: amount * scale for resource, amount in rule.price.cost}
        path = draft.effect(holder, unit, {"set": [unit], "cost": cost, "when": when})
        if scale == 1:
            for resource, element in rule.costs.items():
                draft.slots[*path, "cost", resource] = [AttributeSlot(element, "quantity")]
