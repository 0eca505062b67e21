"""Players and territories: income, cash, starting forces and each player's prices."""

from collections import Counter

from toolkit.exchange.triplea.reading.draft import PROPERTY, SECTION, Draft
from toolkit.exchange.triplea.reading.start_conditions import StartConditions
from toolkit.exchange.triplea.xml.game_file import MONEY, NOBODY, GameFile
from toolkit.rules.merge import Data

TERRITORY = "TerritoryAttachment"
_TURN_DELEGATES = (
    "PurchaseDelegate",
    "NoPUPurchaseDelegate",
    "MoveDelegate",
    "SpecialMoveDelegate",
)


def add_nations(draft: Draft, start: StartConditions) -> None:
    game = draft.game
    priced = [unit["cost"] for unit in draft.entry("units").values() if unit["cost"]]
    # TripleA values units in PUs alone; that will not do where some cost none.
    weight = 0 if all(MONEY in cost for cost in priced) else 1
    draft.data["resources"] = {name: {"weight": weight} for name in game.resources}
    draft.data["resources"][MONEY] = {}

    for player in turn_order(game):
        nation = draft.entry("nations", player)
        if alliances := list(game.alliances[player]):
            nation["team"] = alliances[0]
        nation["income"] = {MONEY: 0}
        if len(alliances) > 1:
            note = "a player's further alliances; its first is its team"
            draft.leave_out((SECTION, "alliance"), note, "income", nations=[player])
    _add_price_lists(draft)
    for name in game.territories:
        _add_territory(draft, name)
    _add_cash(draft)
    _add_collection(draft, start)


def turn_order(game: GameFile) -> list[str]:
    """By each player's first purchase or move, bids aside; those with none come last."""
    movers = [player for player, delegate, _ in game.steps() if delegate in _TURN_DELEGATES]
    return list(dict.fromkeys([*movers, *game.players]))


def territory_income(game: GameFile, name: str) -> dict[str, int]:
    territory = game.territory(name)
    income = {}
    if production := territory.last("production", "productionOnly"):
        income[MONEY] = production.integer
    for option in territory.all("resources"):
        amount, names = option.counted
        income[game.checked(names, "resource", option)[0]] = amount
    return income


def _add_price_lists(draft: Draft) -> None:
    units = draft.entry("units")
    on_sale = sum(unit.get("buildable", True) for unit in units.values())
    for player, nation in draft.entry("nations").items():
        offers = draft.prices.offers(draft.prices.frontier_of.get(player))
        if len(offers) != on_sale:
            nation["builds"] = list(offers)
        for name, rule in offers.items():
            cost, usual = dict(rule.price.cost), units[name]
            if cost != usual["cost"]:
                own = draft.entry("nations", player, "units", name)
                own["cost"] = dict.fromkeys(usual["cost"], 0) | cost
            if rule.price.batch != usual.get("batch", 1):
                draft.entry("nations", player, "units", name)["batch"] = rule.price.batch


def _add_territory(draft: Draft, name: str) -> None:
    game, nations = draft.game, draft.entry("nations")
    attachment, territory = game.territory(name), draft.entry("territories", name)
    if owner := game.owners.get(name):
        territory["owner"] = owner
    for resource, amount in territory_income(game, name).items():
        if amount > 0:
            territory.setdefault("income", {})[resource] = amount
        if amount > 0 and owner:
            income = nations[owner]["income"]
            income[resource] = income.get(resource, 0) + amount
        elif amount < 0 and owner:
            draft.effect(("nations", owner), name, {"yield": resource, "amount": amount})

    options = attachment.all("territoryEffect")
    if tags := game.names_in(options, "territory effect"):
        territory["tags"] = tags
    if len(tags) < sum(len(option.parts) for option in options):
        note = "terrain that a territory lists twice; it counts once"
        draft.leave_out((TERRITORY, "territoryEffect"), note, "battles")

    for player, units in game.forces.get(name, {}).items():
        if player == NOBODY:
            territory["neutrals"] = dict(units)
        else:
            territory.setdefault("forces", {})[player] = dict(units)
            army = nations[player].setdefault("army", {})
            army |= {unit: army.get(unit, 0) + count for unit, count in units.items()}


def _add_cash(draft: Draft) -> None:
    game, nations = draft.game, draft.entry("nations")
    given: dict[str, Counter[str]] = {player: Counter() for player in nations}
    for entry in game.root.all("initialize", "resourceinitialize", "resourcegiven"):
        resource = game.name_in(entry, "resource")
        given[game.name_in(entry, "player")][resource] += entry.integer("quantity")
    for player, nation in nations.items():
        nation["cash"] = {
            key: max(0, given[player][key]) for key in (*nation["income"], *given[player])
        }
        if min(given[player].values(), default=0) < 0:
            draft.leave_out(
                (SECTION, "resourceGiven"), "a starting debt", "income", nations=[player]
            )
    for entry in game.root.all("initialize", "unitinitialize", "heldunits"):
        unit = game.name_in(entry, "unitType", "unit")
        effect = {"recruit": unit, "count": entry.integer("quantity"), "timing": "setup"}
        draft.effect(("nations", game.name_in(entry, "player")), f"held-{unit}", effect)


def _add_collection(draft: Draft, start: StartConditions) -> None:
    """Whether, and at what rate, each player collects what its land pays."""
    game, nations = draft.game, draft.entry("nations")
    capitals: dict[str, list[str]] = {player: [] for player in nations}
    for name in game.territories:
        for player in game.names_in(game.territory(name).all("capital"), "player"):
            capitals[player].append(name)
    ends = {(player, delegate) for player, delegate, _ in game.steps()}
    multiplier = game.number("Multiply PUs", 1)

    for player, nation in nations.items():
        holder, only = ("nations", player), [player]
        held = [name for name in capitals[player] if game.owners.get(name) == player]
        if held:
            nation["capital"] = held[0]
        rules = game.attachment("PlayerAttachment", player)
        if rules.element:
            needed = rules.integer("retainCapitalProduceNumber", 1)
        else:
            needed = min(1, len(capitals[player]))
        if held and (len(held) > 1 or not needed):
            note = "collecting without the first capital"
            draft.leave_out((TERRITORY, "capital"), note, "income", nations=only)

        _add_starting_handicap(draft, player)
        land: Data = {"collect": MONEY, "sources": "territory"}
        delegates = [
            name for name in ("EndTurnDelegate", "NoPUEndTurnDelegate") if (player, name) in ends
        ]
        if len(held) < needed or (ends and not delegates):
            draft.effect(holder, "never-collects", {"collect": list(game.resources), "share": 0})
            continue
        if delegates == ["NoPUEndTurnDelegate"]:
            draft.effect(holder, "no-land-income", land | {"share": 0})
        elif multiplier != 1:
            # A share is paid even without the capital, unless it says otherwise.
            when = {"compare": [{"amount": {"capital_lost": player}, "at_most": 0}]}
            draft.effect(holder, "multiplied", land | {"share": multiplier, "when": when})
        _add_handicap(draft, player)
    _add_idle_land(draft, start)


def handicap_properties(player: str) -> tuple[str, str]:
    return f"{player} Income Percentage", f"{player} PU Income Bonus"


def _handicap(game: GameFile, player: str, resource: str) -> tuple[int, int]:
    """The percentage that is added to what a player receives, and the flat sum on top."""
    percentage, bonus = handicap_properties(player)
    return game.number(percentage, 100) - 100, game.number(bonus, 0) if resource == MONEY else 0


def _add_handicap(draft: Draft, player: str) -> None:
    """It is reckoned on a turn's whole income, net of upkeep, and rounded once."""
    for resource in draft.data["resources"]:
        percent, flat = _handicap(draft.game, player, resource)
        if percent or flat:
            share = {"sum": [{"income": resource, "times": percent}], "every": 100}
            amount = share | {"round": "nearest", "plus": flat} if percent else flat
            effect = {"yield": resource, "amount": amount}
            draft.effect(("nations", player), f"handicap-{resource}", effect)


def _add_starting_handicap(draft: Draft, player: str) -> None:
    given = draft.game.root.all("initialize", "resourceinitialize", "resourcegiven")
    held = {entry.get("resource") for entry in given if entry.get("player") == player}
    for resource, cash in draft.entry("nations", player, "cash").items():
        percent, flat = _handicap(draft.game, player, resource)
        if resource in held and (amount := (cash * percent + 50) // 100 + flat):
            effect = {"yield": resource, "amount": amount, "timing": "setup"}
            draft.effect(("nations", player), "starting-handicap", effect)


def _add_idle_land(draft: Draft, start: StartConditions) -> None:
    """Land that pays nothing as the game starts, for reasons that later moves may undo."""
    game = draft.game
    contested = "Contested Territories Produce No Income"
    for name, owner in game.owners.items():
        if "income" not in draft.entry("territories", name):
            continue
        only = [owner]
        if game.is_water(name) and start.original_owner(name) not in (owner, "Neutral"):
            note = "sea zones that pay only their original owner"
            draft.leave_out((TERRITORY, "originalOwner"), note, "income", nations=only)
        present = game.forces.get(name, ())
        if game.is_on(contested) and any(start.at_war(owner, other) for other in present):
            note = "the loss of income where enemy units stand"
            draft.leave_out((PROPERTY, contested), note, "income", nations=only)
