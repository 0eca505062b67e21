"""The techs on offer, who may research them, and how."""

from collections import Counter

from toolkit.exchange.triplea.reading.draft import PROPERTY, SECTION, Draft, PropertySlot
from toolkit.exchange.triplea.xml.game_file import MONEY, GameFile, known
from toolkit.rules.merge import Data

TECH_COST = 5
PRICE_EFFECT = "techCost"
BUILT_IN = {
    "superSub": "Super subs",
    "jetPower": "Jet Power",
    "shipyards": "Shipyards",
    "aARadar": "AA Radar",
    "longRangeAir": "Long Range Aircraft",
    "heavyBomber": "Heavy Bomber",
    "improvedArtillerySupport": "Improved Artillery Support",
    "rocket": "Rockets Advance",
    "paratroopers": "Paratroopers",
    "increasedFactoryProduction": "Increased Factory Production",
    "warBonds": "War Bonds",
    "mechanizedInfantry": "Mechanized Infantry",
    "industrialTechnology": "Industrial Technology",
    "destroyerBombard": "Destroyer Bombard",
}
_EARLY = ("jetPower", "superSub", "longRangeAir", "rocket", "heavyBomber")
_CHARTS = {
    "Air and Naval Advances": tuple(BUILT_IN)[:6],
    "Land and Production Advances": tuple(BUILT_IN)[6:12],
}


def add_research(draft: Draft) -> dict[str, str]:
    """Returns, for each tech, the built-in tech that it is; empty for a game's own."""
    game = draft.game
    kinds = declared_techs(game)
    for name, kind in kinds.items():
        draft.entry("techs")[name] = {"name": BUILT_IN[kind]} if name == kind else {}
    _add_charts(draft, kinds)
    _add_method(draft)
    for player, nation in draft.entry("nations").items():
        start = game.attachment("TechAttachment", player)
        if has := [name for name, kind in kinds.items() if start.flag(kind or name)]:
            nation["has"] = has
    return kinds


def tech_id(kinds: dict[str, str], name: str) -> str:
    """A file may call a tech by its own name, by the built-in one or by that one's title."""
    if name in kinds:
        return name
    return next((key for key, kind in kinds.items() if name in (kind, BUILT_IN.get(kind))), name)


def declared_techs(game: GameFile) -> dict[str, str]:
    if game.root.first("technology") is None:
        if game.is_on("WW2V2"):
            names = [*_EARLY, "destroyerBombard"]
        elif game.is_on("WW2V3"):
            names = [name for chart in _CHARTS.values() for name in chart]
        else:
            names = [*_EARLY, "industrialTechnology"]
        return {name: name for name in names}
    kinds = {}
    for entry in game.root.all("technology", "technologies", "techname"):
        name, kind = entry.need("name"), entry.get("tech").strip()
        if kind:
            known(kind, "built-in tech", BUILT_IN, entry)
        kinds[name] = kind or (name if name in BUILT_IN else "")
    return kinds


def _add_charts(draft: Draft, kinds: dict[str, str]) -> None:
    game, techs = draft.game, draft.entry("techs")
    if game.root.first("technology") is None:
        if game.is_on("WW2V3"):
            for chart, names in _CHARTS.items():
                for name in techs.keys() & names:
                    techs[name]["category"] = chart
        return
    charts: dict[str, dict[str, str]] = {name: {} for name in techs}
    for listing in game.root.all("technology", "playertech"):
        player = game.name_in(listing, "player")
        for category in listing.all("category"):
            for entry in category.all("tech"):
                name = known(tech_id(kinds, entry.need("name")), "tech", techs, entry)
                charts[name].setdefault(player, category.get("name"))
    for name, by_player in charts.items():
        if not by_player:
            techs[name]["researchable"] = False
            continue
        techs[name]["category"] = usual = Counter(by_player.values()).most_common(1)[0][0]
        if players := draft.only(list(by_player)):
            techs[name]["nations"] = players
        if game.is_on("WW2V3 Tech Model"):
            others = [player for player, chart in by_player.items() if chart != usual]
            note = "a player's own chart for a tech; the usual one is taken"
            draft.leave_out((SECTION, "playerTech"), note, "research", nations=others)


def _add_method(draft: Draft) -> None:
    game = draft.game
    prices = {
        player: max(0, game.attachment("TechAttachment", player).integer("techCost", TECH_COST))
        for player in draft.entry("nations")
    }
    researchers = [
        player for player, delegate, _ in game.steps() if delegate == "TechnologyDelegate"
    ]
    usual = Counter(prices[player] for player in researchers or prices).most_common(1)[0][0]
    research: Data = {"enabled": game.is_on("Tech Development"), "method": "dice"}
    research |= {"cost": {MONEY: usual}, "die": game.die}
    draft.slots["research", "enabled"] = [PropertySlot("Tech Development")]
    for player, price in prices.items():
        if price != usual:
            effect = {"research_price": "all", "to": {MONEY: price}}
            draft.effect(("nations", player), PRICE_EFFECT, effect)

    tokens = game.is_on("WW2V3 Tech Model")
    research["keep_dice"] = tokens and not game.is_on("Remove All Tech Tokens At End Of Turn")
    if game.is_on("WW2V2", "Selectable Tech Roll"):
        research["pick"] = "chosen"
    elif tokens:
        research["pick"] = "category"
    else:
        research |= {"pick": "random", "breakthroughs": "each"}
    if _takes_effect_late(game):
        research["takes_effect"] = "end_of_turn"
    draft.data["research"] = research
    if game.is_on("Low Luck for Technology"):
        note = "low luck in research; each die is rolled"
        draft.leave_out((PROPERTY, "Low Luck for Technology"), note, "research")


def _takes_effect_late(game: GameFile) -> bool:
    """Whether the step that activates new techs comes after the first player's battles."""
    delegates = [delegate for _, delegate, _ in game.steps()]
    if "TechActivationDelegate" not in delegates or "TechnologyDelegate" not in delegates:
        return False
    rolled = delegates.index("TechnologyDelegate")
    return "BattleDelegate" in delegates[rolled : delegates.index("TechActivationDelegate")]
