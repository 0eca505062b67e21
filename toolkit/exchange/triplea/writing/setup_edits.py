"""Writing the starting position: land, forces, cash, teams and techs."""

from toolkit.exchange.triplea.reading.research import PRICE_EFFECT, TECH_COST, declared_techs
from toolkit.exchange.triplea.writing.editor import Editor, InexpressibleError, whole
from toolkit.exchange.triplea.xml.game_file import MONEY, NOBODY
from toolkit.exchange.triplea.xml.patch import NewElement
from toolkit.rules.addresses import Path
from toolkit.rules.model.effects.research import ResearchPrice
from toolkit.rules.model.game import Game


def write_territory(editor: Editor, after: Game, path: Path) -> bool:
    """Returns whether this is a kind of edit that the file can take."""
    game, name = editor.game, path[1]
    attachment, territory = game.territory(name), after.territories[name]
    match path[2:]:
        case ("income", resource) if resource == MONEY:
            # A new `production` would also reset `unitProduction`.
            option = "productionOnly" if attachment.last("unitProduction") else "production"
            written = attachment.last("production", "productionOnly")
            amount = whole(territory.income.get(MONEY, 0))
            editor.set_option(attachment, written.name if written else option, amount)
        case ("income", resource):
            value = f"{whole(territory.income.get(resource, 0))}:{resource}"
            if options := [one for one in attachment.all("resources") if one.parts[-1] == resource]:
                editor.replace(attachment, options[-1], value)
            else:
                editor.add_option(attachment, "resources", value)
        case ("tags",) if set(territory.tags) <= set(game.terrains):
            for old in attachment.all("territoryEffect"):
                kept = [tag for tag in old.parts if tag in territory.tags]
                editor.replace(attachment, old, ":".join(kept) or None)
            for tag in territory.tags:
                if tag not in attachment.names("territoryEffect"):
                    editor.add_option(attachment, "territoryEffect", tag)
        case ("victory_city",):
            editor.set_option(attachment, "victoryCity", int(territory.victory_city))
        case ("impassable",):
            editor.set_option(attachment, "isImpassable", territory.impassable)
        case ("owner",):
            _write_owner(editor, name, territory.owner)
        case ("forces", player, unit):
            _write_force(editor, name, player, unit, territory.forces.get(player, {}).get(unit, 0))
        case ("neutrals", unit):
            _write_force(editor, name, NOBODY, unit, territory.neutrals.get(unit, 0))
        case _:
            return False
    return True


def write_nation(editor: Editor, before: Game, after: Game, path: Path) -> bool:
    """Returns whether this is a kind of edit that the file can take."""
    game, player = editor.game, path[1]
    nation = after.nations[player]
    match path[2:]:
        case ("cash", resource):
            names = {"player": player, "resource": resource}
            entries = [
                entry
                for entry in game.root.all("initialize", "resourceinitialize", "resourcegiven")
                if all(entry.get(key) == value for key, value in names.items())
            ]
            total = whole(nation.cash.get(resource, nation.income.get(resource, 0)))
            editor.set_total(entries, total, "resourceGiven", names, "resourceInitialize")
        case ("income", resource):
            land = (one for one in after.territories.values() if one.owner == player)
            if sum(one.income.get(resource, 0) for one in land) != nation.income.get(resource, 0):
                cure = "Edit territories.<name>.income."
                raise InexpressibleError(f"TripleA adds up a player's territories. {cure}")
        case ("army", unit):
            placed = (one.forces.get(player, {}).get(unit, 0) for one in after.territories.values())
            if sum(placed) != nation.army.get(unit, 0):
                cure = "Edit territories.<name>.forces."
                raise InexpressibleError(f"TripleA places every unit in a territory. {cure}")
        case ("team",):
            _write_team(editor, player, nation.team)
        case ("has",) if set(nation.has) <= set(kinds := declared_techs(game)):
            attachment = game.attachment("TechAttachment", player)
            for tech in sorted(set(nation.has) ^ set(before.nations[player].has)):
                if not kinds[tech]:
                    raise InexpressibleError("A player can start only with TripleA's own techs.")
                editor.set_option(attachment, kinds[tech], tech in nation.has)
        case ("units", _, _):
            cure = "Give the player a unit type of its own."
            raise InexpressibleError(f"In TripleA all players share a unit's numbers. {cure}")
        case _:
            return False
    return True


def is_research_price(path: Path) -> bool:
    is_own = path[0] == "nations" and path[2:] == ("effects", PRICE_EFFECT, "to", MONEY)
    return is_own or path == ("research", "cost", MONEY)


def write_research_prices(editor: Editor, after: Game) -> None:
    for player in filter(after.nations.__contains__, editor.game.players):
        own = after.nations[player].effects.get(PRICE_EFFECT)
        usual = after.research.cost.get(MONEY, 0)
        price = whole(own.to.get(MONEY, usual) if isinstance(own, ResearchPrice) else usual)
        attachment = editor.game.attachment("TechAttachment", player)
        if price != attachment.integer("techCost", TECH_COST):
            editor.set_option(attachment, "techCost", price)


def _write_owner(editor: Editor, territory: str, owner: str | None) -> None:
    root = editor.game.root
    if owner is None:
        for entry in root.all("initialize", "ownerinitialize", "territoryowner"):
            if entry.get("territory") == territory:
                editor.patch.remove(entry)
    elif claim := editor.game.claims.get(territory):
        editor.patch.set(claim, "owner", owner)
    else:
        new = NewElement("territoryOwner", {"territory": territory, "owner": owner})
        editor.patch.add_inside(root, new, ("initialize", "ownerInitialize"))


def _write_force(editor: Editor, territory: str, owner: str, unit: str, count: int) -> None:
    game = editor.game
    entries = [
        entry
        for entry in game.root.all("initialize", "unitinitialize", "unitplacement")
        if entry.get("territory") == territory
        and (entry.get("unitType"), game.owner_in(entry)) == (unit, owner)
    ]
    names = {"unitType": unit, "territory": territory} | ({"owner": owner} if owner else {})
    editor.set_total(entries, count, "unitPlacement", names, "unitInitialize")


def _write_team(editor: Editor, player: str, team: str) -> None:
    entries = list(editor.game.alliances[player].values())
    if not team:
        for entry in entries:
            editor.patch.remove(entry)
    elif entries:
        editor.patch.set(entries[0], "alliance", team)
    else:
        new = NewElement("alliance", {"player": player, "alliance": team})
        editor.patch.add_inside(editor.game.root, new, ("playerList",))
