"""What each tech does: its ability attachment, or else the effects that TripleA supplies."""

from toolkit.exchange.triplea.reading.battle_rules import first_strikers
from toolkit.exchange.triplea.reading.draft import Draft, OptionSlot
from toolkit.exchange.triplea.reading.later_prices import add_twin_prices
from toolkit.exchange.triplea.reading.raids import damage_terms
from toolkit.exchange.triplea.reading.research import tech_id
from toolkit.exchange.triplea.reading.targeted_fire import IN_BATTLE, IN_RAIDS
from toolkit.exchange.triplea.reading.units import attack_shots, bombard_value, defence_shots
from toolkit.exchange.triplea.xml.attachments import Attachment, Option
from toolkit.exchange.triplea.xml.document import Element
from toolkit.exchange.triplea.xml.game_file import MONEY, known
from toolkit.exchange.triplea.xml.price_lists import TWIN_SUFFIXES
from toolkit.rules.merge import Data

ABILITY, _NAME = "TechAbilityAttachment", "techAbilityAttachment"
_STAT_BONUSES = {
    "attackBonus": ("attack",),
    "defenseBonus": ("defense",),
    "movementBonus": ("move",),
    "radarBonus": ("attackAA", "offensiveAttackAA"),
    "airAttackBonus": ("airAttack",),
    "airDefenseBonus": ("airDefense",),
}
_ON_THE_MAP = {
    "paratroopers": "It lets bombers carry troops, which no result here reads.",
    "mechanizedInfantry": "It lets tanks carry troops, which no result here reads.",
    "increasedFactoryProduction": "It raises factory output, which no result here reads.",
}


def add_tech_effects(draft: Draft, kinds: dict[str, str]) -> None:
    game, written = draft.game, {}
    for ability in game.by_kind[ABILITY]:
        if ability.name == _NAME:
            element = ability.element or game.root
            written[known(tech_id(kinds, ability.target), "tech", kinds, element)] = ability
    for name, kind in kinds.items():
        if kind and kind != name:
            # TripleA ignores an attachment on a renamed built-in tech, so none is written either.
            ability = _supplied(draft, kind, "")
        else:
            ability = written.get(name) or _supplied(draft, kind, name)
        _add_bonuses(draft, name, ability)
        _add_abilities(draft, name, ability)
        if kind == "superSub" and (bonus := game.number("Super Sub Defence Bonus", 0)):
            subs = [
                unit for unit in first_strikers(draft) if game.unit(unit).integer("defense") > 0
            ]
            _add(draft, name, "defence", {"add": subs, "defense": bonus})
        if kind in _ON_THE_MAP:
            draft.entry("techs", name)["note"] = _ON_THE_MAP[kind]
        if kind == "industrialTechnology" or (kind == "shipyards" and game.is_on("Use Shipyards")):
            add_twin_prices(draft, name, TWIN_SUFFIXES[kind])


def _supplied(draft: Draft, kind: str, target: str) -> Attachment:
    """The attachment that TripleA makes for a built-in tech which the file leaves bare."""
    game, units = draft.game, draft.entry("units")
    air = game.units_with("isAir")
    bombers = game.units_with("isStrategicBomber")
    values: list[tuple[str, str]] = []

    def each(option: str, amount: int, names: list[str]) -> None:
        values.extend((option, f"{amount}:{name}") for name in names)

    match kind:
        case "longRangeAir":
            each("movementBonus", 2, air)
        case "aARadar":
            uses = (IN_BATTLE, IN_RAIDS, "isAAforFlyOverOnly")
            guns = {name: None for use in uses for name in game.units_with(use, "isAA")}
            each("radarBonus", 1, list(guns))
        case "superSub":
            each("attackBonus", 1, first_strikers(draft))
        case "jetPower":
            side = "Attack" if game.is_on("WW2V3 Tech Model") else "Defense"
            for option in (f"{side.lower()}Bonus", f"air{side}Bonus"):
                each(option, 1, [name for name in air if "bombing" not in units[name]])
        case "heavyBomber":
            for name in bombers:
                more = game.number("Heavy Bomber Dice Rolls", 2)
                more -= game.unit(name).integer("attackRolls", 1)
                each("attackRollsBonus", more, [name])
                if game.is_on("LHTR Heavy Bombers"):
                    each("defenseRollsBonus", more, [name])
                    each("bombingBonus", 1, [name])
        case "rocket":
            each("rocketDiceNumber", 1, game.units_with("isRocket", "isAA"))
            values += [("rocketDistance", "3"), ("rocketNumberPerTerritory", "1")]
        case "destroyerBombard":
            ships = [
                name for name in game.units_with("isDestroyer") if units[name]["domain"] == "sea"
            ]
            values += [("unitAbilitiesGained", f"{name}:canBombard") for name in ships]
        case "warBonds":
            values = [("warBondDiceNumber", "1"), ("warBondDiceSides", str(game.die))]
        case "increasedFactoryProduction":
            values = [("repairDiscount", "50")]
    options = [Option(key, value, Element("option", {"name": key}, 0, 0)) for key, value in values]
    return Attachment(ABILITY, _NAME, target, options, None)


def _add(draft: Draft, tech: str, key: str, effect: Data, **slots: list[OptionSlot]) -> None:
    if next(iter(effect.values())):
        draft.effect(("techs", tech), key, effect, **slots)


def _by_amount(draft: Draft, ability: Attachment, name: str) -> dict[int, dict[str, Option]]:
    """The units that an option names, by their bonus. The last mention of a unit counts."""
    last = {
        draft.game.checked(option.counted[1], "unit", option)[0]: option
        for option in ability.all(name)
    }
    found: dict[int, dict[str, Option]] = {}
    for unit, option in last.items():
        found.setdefault(option.counted[0], {})[unit] = option
    return found


def _add_bonuses(draft: Draft, tech: str, ability: Attachment) -> None:
    game, units = draft.game, draft.entry("units")

    def add(name: str, effect: Data, key: str, options: dict[str, Option]) -> None:
        verb = next(iter(effect))
        slots = [OptionSlot(ability, name, options[unit]) for unit in effect[verb]]
        _add(draft, tech, name, effect, **({key: slots} if ability.target else {}))

    for name, stats in _STAT_BONUSES.items():
        for amount, options in _by_amount(draft, ability, name).items():
            for changed in stats:
                having = [unit for unit in options if changed in units[unit]]
                add(name, {"add": having, changed: amount}, changed, options)
    for name, shots_of in (
        ("attackRollsBonus", attack_shots),
        ("defenseRollsBonus", defence_shots),
    ):
        for amount, options in _by_amount(draft, ability, name).items():
            by_shots: dict[tuple[str, ...], list[str]] = {}
            for unit in options:
                by_shots.setdefault(tuple(shots_of(game, game.unit(unit))), []).append(unit)
            for shots, names in by_shots.items():
                add(name, {"dice": names, "for": list(shots), "extra": amount}, "extra", options)
    for amount, options in _by_amount(draft, ability, "bombingBonus").items():
        bombers = [unit for unit in options if "bombing" in units[unit]]
        effect = {"dice": bombers, "for": "bombing", "bonus_per_unit": amount}
        add("bombingBonus", effect, "bonus_per_unit", options)
    for amount, options in _by_amount(draft, ability, "rocketDiceNumber").items():
        _add_rocket_mission(draft, ability)
        add("rocketDiceNumber", {"add": list(options), "rockets": amount}, "rockets", options)


def _add_rocket_mission(draft: Draft, ability: Attachment) -> None:
    draft.stat("rockets", "Rocket dice")
    mission = {"name": "Rocket attack", "dice": "rockets", "strikers": 1}
    if (distance := ability.integer("rocketDistance")) > 0:
        mission["range"] = distance
    if "rockets" not in draft.entry("missions"):
        draft.entry("missions")["rockets"] = mission | damage_terms(draft, "Rocket")
        if ability.target:
            draft.slots["missions", "rockets", "range"] = [OptionSlot(ability, "rocketDistance")]


def _add_abilities(draft: Draft, tech: str, ability: Attachment) -> None:
    game = draft.game
    for option in ability.all("unitAbilitiesGained"):
        unit, *gained = option.parts
        if "canBombard" in gained:
            draft.stat("bombard", "Bombardment value")
            value = bombard_value(game.unit(game.checked([unit], "unit", option)[0]))
            _add(draft, tech, option.name, {"set": [unit], "bombard": value})
    dice = ability.integer("warBondDiceNumber")
    if dice > 0:
        sides = ability.integer("warBondDiceSides") or game.die
        _add(draft, tech, "warBonds", {"yield": MONEY, "amount": f"{dice}d{sides}"})
    if ability.integer("repairDiscount"):
        note = "cheaper repairs of raid damage"
        draft.leave_out((ABILITY, "repairDiscount"), note, "raids", techs=[tech])
    if ability.flag("airborneForces"):
        note = "targeted fire at airborne troops"
        draft.leave_out((ABILITY, "airborneTargettedByAA"), note, "battles", techs=[tech])
