"""The rules of a turn on the map: movement, production and repair."""

from toolkit.exchange.triplea.reading.battle_rules import TARGETED, transports_of
from toolkit.exchange.triplea.reading.draft import PROPERTY, Draft
from toolkit.exchange.triplea.reading.raids import TERRITORY_VALUE, TO_UNITS
from toolkit.exchange.triplea.reading.units import UNIT
from toolkit.exchange.triplea.xml.attachments import Attachment, Option
from toolkit.exchange.triplea.xml.game_file import MONEY
from toolkit.rules.merge import Data

_LHTR = "LHTR Carrier production rules"
_MAP_RULES = ("map-rules", "Movement and production")


def add_play_rules(draft: Draft) -> None:
    draft.data["turn"] = _neutrals(draft) | _fighting(draft) | _new_units(draft)
    _add_land_moves(draft)
    _add_sea_moves(draft)
    _add_repairs(draft)
    for name in draft.game.units:
        _add_production(draft, draft.game.unit(name))
        _add_base(draft, draft.game.unit(name))
    for player in draft.game.players:
        _add_own_rules(draft, draft.game.attachment("RulesAttachment", player))
    _put_missions_on_map(draft)


def _effect(draft: Draft, key: str, effect: Data) -> None:
    """Add an effect less what is empty, zero or off in it, unless that leaves it no units."""
    kept = {name: value for name, value in effect.items() if value not in ([], False, None)}
    if next(iter(effect)) in kept:
        draft.effect(draft.rule(*_MAP_RULES), key, kept)


def _neutrals(draft: Draft) -> Data:
    game = draft.game
    if game.is_on("Neutrals Are Impassable"):
        return {}
    if game.is_on(name := "Neutrals Are Blitzable"):
        draft.leave_out((PROPERTY, name), "blitzing through neutral territories", "play")
    toll = min(10**9, game.number("neutralCharge", 0))
    terms: Data = {"neutrals": "open", "neutral_overflight": game.is_on("Neutral Flyover Allowed")}
    return terms | {"neutral_toll": {MONEY: toll}} if toll > 0 else terms


def _fighting(draft: Draft) -> Data:
    game, steps = draft.game, draft.entry("combat", "steps")
    terms: Data = {
        "stranded_flight": int(game.is_on("WW2V2", "Surviving Air Move To Land")),
        "split_landings": not game.is_on("WW2V2", "Transport Restricted Unload"),
        "loads_after_battle": not game.is_on("WW2V3", _LHTR),
        "retreats_by_air_routes": not game.is_on("WW2V2", "WW2V3"),
        "escape": "stay" if game.is_on("Submersible Subs") else "withdraw",
    }
    if game.is_on("Partial Amphibious Retreat"):
        terms["landing_retreat"] = "overland"
    elif game.is_on("WW2V2", "Attacker Retreat Planes"):
        terms["landing_retreat"] = "aircraft"
    is_local = game.is_on("AA Territory Restricted") and not game.is_on("Always on AA")
    if game.units_with("isAA") and TARGETED in steps and not is_local:
        terms["overflight"] = "always" if game.is_on("Always on AA") else "combat"
        terms["overflight_steps"] = [TARGETED]
    return terms


def _new_units(draft: Draft) -> Data:
    game = draft.game
    terms: Data = {
        "launches_among_enemies": game.is_on("WW2V2", "Unit Placement In Enemy Seas"),
        "unplaced": "kept" if game.is_on("Unplaced units live when not placed") else "lost",
    }
    if game.is_on(_LHTR):
        terms["new_aircraft_at_sea"] = "any_carrier"
    elif game.is_on("Produce fighters on carriers"):
        terms["new_aircraft_at_sea"] = "new_carriers"
    if game.is_on(_LHTR, "Land existing fighters on new carriers"):
        terms["old_aircraft_to_new_carriers"] = "waiting"
    elif game.is_on("Move existing fighters to new carriers"):
        terms["old_aircraft_to_new_carriers"] = "from_factory"
    return terms


def _add_land_moves(draft: Draft) -> None:
    game = draft.game
    is_restricted = game.is_on("WW2V2", "Blitz Through Factories And AA Restricted")
    past = [] if is_restricted else draft.groups("isInfrastructure")
    _effect(draft, "blitz", {"blitz": draft.groups("canBlitz"), "past": past})
    for name in game.units:
        for option in game.unit(name).all("receivesAbilityWhenWith"):
            ability, *escorts = option.parts
            known = [unit for unit in escorts if unit in game.units]
            if ability == "canBlitz" and known:
                _effect(draft, f"{name}-blitz", {"blitz": [name], "past": past, "escort": known})
    halted = draft.groups("canNotMoveDuringCombatMove")
    _effect(draft, "non-combat", {"confine": halted, "non_combat": True})
    if not game.is_on("WW2V2", "WW2V3", "Multiple AA Per Territory"):
        _effect(draft, "one-gun", {"confine": game.units_with("isAA"), "per_space": 1})


def _add_sea_moves(draft: Draft) -> None:
    game, submarines = draft.game, draft.groups("isSub")
    if game.is_on("Submersible Subs"):
        stays = game.is_on("Subs Can End NonCombat Move With Enemies")
        slipping = [*submarines, *game.units_with("canMoveThroughEnemies")]
        hunters = draft.groups("isDestroyer")
        _effect(draft, "slip", {"slip": slipping, "unless": hunters, "stays": stays})
    overlooked = [*game.units_with("canBeMovedThroughByEnemies")]
    overlooked += submarines if game.is_on("Ignore Sub In Movement") else []
    guards = game.is_on("Submarines Prevent Unescorted Amphibious Assaults")
    _effect(draft, "unseen-submarines", {"overlook": overlooked, "stops_landings": guards})
    if game.is_on("Ignore Transport In Movement"):
        _effect(draft, "harmless-transports", {"overlook": transports_of(draft)})


def _add_repairs(draft: Draft) -> None:
    game = draft.game
    switches = ("Units Repair Hits End Turn", "Units Repair Hits Start Turn")
    older = ("Battleships repair at end of round", "Battleships repair at beginning of round")
    if not game.is_on(*switches, *older):
        return
    if not game.is_on("Two HitPoint Units Require Repair Facilities"):
        _effect(draft, "repairs", {"mend": ["all"]})
        return
    for name in game.units:
        served = [unit for unit in game.unit(name).names("repairsUnits") if unit in game.units]
        _effect(draft, f"{name}-repairs", {"mend": served, "near": [name]})


def _add_production(draft: Draft, unit: Attachment) -> None:
    game, name = draft.game, unit.target
    if unit.flag("canProduceUnits", "isFactory"):
        effect: Data = {"produce": [name]}
        if (count := unit.integer("canProduceXUnits", -1)) >= 0:
            effect["count"] = count
        elif not game.is_on(TO_UNITS):
            effect["least"] = 1
        draft.effect(draft.rule(*_MAP_RULES), f"{name}-output", effect)  # a count of 0 must stay
        homes = [key for key in game.territories if game.territory(key).flag("originalFactory")]
        if homes:
            unlimited = {"produce": [name], "unlimited_at_home": True, "within": homes}
            _effect(draft, f"{name}-at-home", unlimited)
    if unit.flag("isConstruction", "isFactory"):
        kind = unit.text("constructionType", "factory")
        most = game.number("maxFactoriesPerTerritory", 1) if kind == "factory" else 1
        site = {"construct": [name], "kind": kind}
        terms = {
            "per_space": max(1, unit.integer("maxConstructionsPerTypePerTerr", most)),
            "least_income": max(0, unit.integer("canOnlyBePlacedInTerritoryValuedAtX")),
            "at_home": "canOnlyPlaceInOriginalTerritories" in unit.names("special"),
        }
        _effect(draft, f"{name}-site", site | terms)
    for option in unit.all("whenCapturedChangesInto"):
        into = "".join(option.parts[3:4])
        if option.parts[:2] == ["any", "any"] and into in game.units:
            _effect(draft, f"{name}-captured", {"wreck": [name], "into": into})
        else:
            note = "changes on capture that depend on who captures"
            draft.leave_out((UNIT, option.name), note, "play", units=[name])
    if (most := unit.integer("maxOperationalDamage", -1)) >= 0:
        _effect(draft, f"{name}-damage", {"disable": [name], "at": most + 1})


def _add_base(draft: Draft, unit: Attachment) -> None:
    game, name = draft.game, unit.target
    if game.is_on("Units May Give Bonus Movement"):
        served: dict[int, list[str]] = {}
        for bonus, names in (option.counted for option in unit.all("givesMovement")):
            served.setdefault(bonus, []).extend(other for other in names if other in game.units)
        for bonus, units in served.items():
            _effect(draft, f"{name}-range", {"add": units, "move": bonus, "when": {"own": [name]}})
    flying = game.units_with("canScramble")
    if unit.flag("isAirBase") and flying and game.is_on("Scramble Rules In Effect"):
        draft.entry("routes")["scramble"] = {"name": "Scrambled from a base", "sortie": True}
        when: Data = {"side": "defender", "own": [name]}
        when |= {"domain": "sea"} if game.is_on("Scramble To Sea Only") else {}
        reach = max(game.unit(other).integer("maxScrambleDistance", 1) for other in flying)
        effect: Data = {"open": "scramble", "for": flying, "reach": reach, "when": when}
        if (most := unit.integer("maxScrambleCount", -1)) >= 0:
            effect["capacity"] = {"units": [name], "times": most}
        _effect(draft, f"{name}-scramble", effect)


def _add_own_rules(draft: Draft, rules: Attachment) -> None:
    game, holder = draft.game, ("nations", rules.target)
    listed = [
        name for name in rules.names("movementRestrictionTerritories") if name in game.territories
    ]
    if listed and game.is_on("Movement By Territory Restricted"):
        key = "out_of" if rules.text("movementRestrictionType") == "disallowed" else "to"
        draft.effect(holder, "map-limits", {"confine": "all", key: listed})
    every = rules.last("productionPerXTerritories")
    if every and game.is_on("Production Per X Territories Restricted"):
        _add_levies(draft, rules.target, every)
    if rules.flag("placementAnyTerritory") and game.is_on("Place in Any Territory"):
        effect: Data = {"muster": ["not sea"]}
        most = rules.integer("placementPerTerritory", -1)
        if most > 0 and game.is_on("Unit Placement Per Territory Restricted"):
            effect["below"] = most
        draft.effect(holder, "map-muster", effect)


def _add_levies(draft: Draft, player: str, option: Option) -> None:
    """Plans know no counter of the land held, so they recruit none."""
    first, *named = option.parts
    unit, key = next(iter(named), "infantry"), f"{player} territories"
    if unit in draft.game.units and first.isdigit() and int(first):
        land = {"own_land": True}
        draft.entry("counters")[key] = {"name": f"Territories of {player}", "spaces": land}
        count = {"counter": key, "every": int(first), "round": "down"}
        draft.effect(("nations", player), "map-levies", {"recruit": unit, "count": count})


def _put_missions_on_map(draft: Draft) -> None:
    game, missions = draft.game, draft.data.get("missions", {})
    damageable = game.units_with("canBeDamaged", "isFactory")
    for key, mission in missions.items():
        mission["on_map"] = "launched" if "range" in mission else "flown"
        mission |= {"targets": damageable} if damageable else {}
        mission |= {"marks": True} if game.is_on(TO_UNITS) else {}
        if key == "rockets" and not game.is_on("WW2V2", "All Rockets Attack"):
            mission["per_turn"] = 1
    if TERRITORY_VALUE in draft.data.get("counters", ()):
        draft.entry("counters", TERRITORY_VALUE)["territory_value"] = True
