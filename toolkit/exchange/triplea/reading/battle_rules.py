"""The steps of a battle, and the general rules that the game's properties switch on."""

from toolkit.exchange.triplea.reading.draft import Draft, OptionSlot, PropertySlot
from toolkit.exchange.triplea.reading.units import AMPHIBIOUS, best_die, undetected
from toolkit.exchange.triplea.xml.attachments import Attachment
from toolkit.rules.merge import Data

ROUND_LIMITS = {"land_rounds": "Land Battle Rounds", "sea_rounds": "Sea Battle Rounds"}
MAIN, FIRST_STRIKE, TARGETED = "main", "first-strike", "targeted-fire"
_SIDES = {"attacker": "attack", "defender": "defense"}


def add_battle_rules(draft: Draft) -> None:
    game, combat = draft.game, draft.entry("combat")
    combat |= {"die": game.die, "low_luck": game.is_on("Low Luck"), "landing_tag": AMPHIBIOUS}
    combat["first_lost"] = "weakest"
    draft.slots["combat", "low_luck"] = [PropertySlot("Low Luck")]
    for key, name in ROUND_LIMITS.items():
        draft.slots["combat", key] = [PropertySlot(name)]
        if 0 < (limit := game.number(name, -1)) <= 1000:
            combat[key] = limit

    rule = draft.rule("general-combat", "General combat")
    draft.step(MAIN, "General fire", 40)
    for side, stat in _SIDES.items():
        effect: Data = {"fire": "all", "step": MAIN, "value": stat}
        draft.effect(rule, stat, effect | {"when": {"side": side}})
    when = {"side": "attacker", "tag": f"not {AMPHIBIOUS}"}
    draft.effect(rule, "retreat", {"retreat": "after_a_round", "when": when})
    if captured := draft.groups("isInfrastructure"):
        draft.effect(rule, "captured", {"casualty": captured, "taken": "never"})
    if game.is_on("LHTR Heavy Bombers"):
        rolled = ("attack", "defense", "bombing", "airAttack", "airDefense")
        shots = [stat for stat in rolled if stat in draft.data["stats"]]
        effect = {"dice": "all", "for": shots} | best_die(game)
        draft.effect(rule, "best-die", effect)

    _add_bombardment(draft)
    _add_submarines(draft)
    _add_suicide(draft)
    _add_defenceless(draft)
    _add_terrain(draft)


def _add_bombardment(draft: Draft) -> None:
    if "bombard" not in draft.data["stats"]:
        return
    rule = draft.rule("shore-bombardment", "Shore bombardment")
    effect: Data = {"fire": "offshore", "step": MAIN, "value": "bombard"}
    if draft.game.is_on("Naval Bombard Casualties Return Fire"):
        effect["when"] = {"until_battle_round": 1}
    else:
        effect["step"] = draft.step("bombardment", "Shore bombardment", 20, "opening")
    draft.effect(rule, "salvo", effect)
    if draft.game.is_on("Shore Bombard Per Ground Unit Restricted"):
        limit = {"units": [*draft.domain("land"), "not airdropped"]}
        draft.effect(rule, "limit", {"pool": "offshore", "for": "bombard", "at_most": limit})


def _add_submarines(draft: Draft) -> None:
    game = draft.game
    early = [*draft.groups("isSub", "isFirstStrike"), *game.units_with("isSuicide")]
    if early:
        rule = draft.rule("first-strike", "First strike")
        when = undetected(draft)
        if not game.is_on("Defending Subs Sneak Attack", "WW2V2"):
            when["side"] = "attacker"
        step = draft.step(FIRST_STRIKE, "First strike", 30)
        draft.effect(rule, "surprise", {"strike": early, "step": step, "when": when})
        if game.is_on("WW2V2") and draft.groups("isDestroyer"):
            # All first strikes fall at once, but a destroyer lets its side's victims fire.
            for name in early:
                when = {"own": "not isDestroyer", "enemy": ["isDestroyer", name]}
                late = {"strike": early, "step": step, "lands": MAIN, "when": when}
                draft.effect(rule, "last-shot", late)

    if evaders := draft.groups("isSub", "canEvade"):
        effect = {"remove": evaders, "fate": "escapes", "optional": True, "when": undetected(draft)}
        if not game.is_on("Sub Retreat Before Battle"):
            effect["after"] = MAIN
        draft.effect(draft.rule("submarines", "Submarines"), "dive", effect)
    if draft.groups("isSub") and (air := draft.domain("air")):
        rule = draft.rule("submarines", "Submarines")
        draft.effect(rule, "torpedoes", {"target": "isSub", "never": air})
        if game.is_on("Air Attack Sub Restricted"):
            effect = {"target": air, "whose": "enemy", "never": "isSub", "when": undetected(draft)}
            draft.effect(rule, "unseen", effect)


def first_strikers(draft: Draft) -> list[str]:
    switches = ("isSub", "isFirstStrike", "isSuicide")
    return [name for name in draft.game.units if any(map(draft.game.unit(name).flag, switches))]


def _add_suicide(draft: Draft) -> None:
    """Units that are used up by firing, and that ordinary fire cannot hit."""
    game, early = draft.game, set(first_strikers(draft))
    always = game.units_with("isSuicide")
    holds_fire = game.is_on("Defending Suicide and Munition Units Do Not Fire")
    spent = {
        "attacker": [*always, *game.units_with("isSuicideOnAttack")],
        "defender": [*([] if holds_fire else always), *game.units_with("isSuicideOnDefense")],
    }
    if not any(spent.values()):
        return
    rule = draft.rule("suicide", "Units that are used up by firing")
    for side, units in spent.items():
        if not units:
            continue
        gone = {"remove": units, "fate": "destroyed"}
        draft.effect(rule, f"{side}-spent", gone | {"after": MAIN, "when": {"side": side}})
        strikes = side == "attacker" or game.is_on("Defending Subs Sneak Attack", "WW2V2")
        if strikes and (first := [name for name in units if name in early]):
            when = undetected(draft) | {"side": side}
            effect = gone | {"remove": first, "after": FIRST_STRIKE, "when": when}
            draft.effect(rule, f"{side}-spent-early", effect)
        effect = {"target": "all", "whose": "enemy", "never": units}
        draft.effect(rule, f"{side}-spared", effect | {"when": {"side": side}})
    late = [name for name in spent["attacker"] if name in early and name not in spent["defender"]]
    if late and holds_fire:
        effect = {"strike": late, "step": MAIN, "when": {"side": "defender"}}
        draft.effect(rule, "defend-as-usual", effect)
    if always:
        both = list(dict.fromkeys([*spent["attacker"], *spent["defender"]]))
        draft.effect(rule, "not-each-other", {"target": always, "never": both})


def transports_of(draft: Draft) -> list[str]:
    """The ships that are there only to carry."""
    return [
        name
        for name, unit in draft.entry("units").items()
        if unit["domain"] == "sea"
        and draft.game.unit(name).integer("transportCapacity", -1) != -1
        and not draft.game.unit(name).flag("isCombatTransport")
    ]


def _add_defenceless(draft: Draft) -> None:
    game = draft.game
    if not game.is_on("Transport Casualties Restricted"):
        return
    units, transports = draft.entry("units"), transports_of(draft)
    supporters = {support.target for support in game.by_kind["UnitSupportAttachment"]}
    supporters.update(game.units_with("artillery"))
    unarmed = [
        name
        for name, unit in units.items()
        if not (
            unit["defense"] or name in supporters or "isInfrastructure" in unit.get("groups", ())
        )
    ]
    name = ("defenceless", "Defenceless units")
    if transports:
        draft.effect(draft.rule(*name), "chosen-last", {"casualty": transports, "taken": "last"})
    if unarmed:
        effect = {"remove": unarmed, "fate": "destroyed", "defenceless": True}
        moments: list[Data] = [{}]
        if draft.entry("combat", "steps").get(TARGETED, {}).get("timing") == "every_round":
            moments = [{"after": TARGETED}, {"after": MAIN}]  # so that their guns fire first
        for moment in moments:
            when = {"when": {"side": "defender"}}
            draft.effect(draft.rule(*name), "overrun", effect | moment | when)


def _add_terrain(draft: Draft) -> None:
    for name in draft.game.terrains:
        draft.entry("tags").setdefault(name, "Terrain.")
        terrain = draft.game.attachment("TerritoryEffectAttachment", name)
        _add_terrain_bonus(draft, terrain, "combatOffenseEffect", "attack")
        _add_terrain_bonus(draft, terrain, "combatDefenseEffect", "defense")


def _add_terrain_bonus(draft: Draft, terrain: Attachment, key: str, stat: str) -> None:
    game, name, options = draft.game, terrain.target, terrain.all(key)
    deciding = {
        unit: option
        for option in options
        for unit in game.checked(option.counted[1], "unit", option)
    }
    for option in options:
        amount, listed = option.counted
        if units := [unit for unit in dict.fromkeys(listed) if deciding[unit] is option]:
            rule, when = draft.rule(f"terrain-{name}", name), {"tag": name}
            slots = {stat: OptionSlot(terrain, key, option)}
            draft.effect(rule, key, {"add": units, stat: amount, "when": when}, **slots)
            ships = [unit for unit in units if game.unit(unit).flag("canBombard")]
            if ships and stat == "attack":
                draft.effect(rule, "bombardment", {"add": ships, "bombard": amount, "when": when})
