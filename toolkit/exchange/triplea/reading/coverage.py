"""Which options are read, which have no bearing on any result, and which are not applied."""

from typing import NamedTuple

from toolkit.exchange.triplea.reading.draft import PROPERTY, SECTION, Draft
from toolkit.exchange.triplea.reading.research import BUILT_IN
from toolkit.exchange.triplea.xml.attachments import Attachment, Option
from toolkit.exchange.triplea.xml.game_file import TARGETS

EVERY_RESULT = "battles raids research income"


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


READ = {
    "UnitAttachment": _words("""
        attack defense movement hitPoints isTwoHit isAir isSea attackRolls defenseRolls
        chooseBestRoll isInfrastructure isFactory canBombard bombard isMarine isSub isFirstStrike
        canEvade isDestroyer canNotTarget canNotBeTargetedBy isSuicide isSuicideOnAttack
        isSuicideOnDefense artillery artillerySupportable unitSupportCount
        isCombatTransport isAA isAAforCombatOnly isAAforBombingThisUnitOnly attackAA
        offensiveAttackAA attackAAmaxDieSides offensiveAttackAAmaxDieSides maxAAattacks maxRoundsAA
        typeAA targetsAA mayOverStackAA damageableAA willNotFireIfPresent isRocket
        isStrategicBomber bombingBonus bombingMaxDieSides airAttack airDefense canEscort
        canIntercept createsResourcesList createsUnitsList tuv whenHitPointsDamagedChangesInto
        canNotMoveDuringCombatMove isAAmovement transportCapacity transportCost carrierCapacity
        carrierCost consumesUnits isSuicideOnHit
    """),
    "UnitSupportAttachment": _words(
        "unitType faction side dice bonus number bonusType players impArtTech"
    ),
    "TerritoryAttachment": _words("""
        production productionOnly resources capital territoryEffect originalOwner victoryCity
        isImpassable
    """),
    "CanalAttachment": _words("canalName landTerritories excludedUnits"),
    "TerritoryEffectAttachment": _words("combatOffenseEffect combatDefenseEffect"),
    "TechAttachment": frozenset(["techCost", *BUILT_IN]),
    "TechAbilityAttachment": _words("""
        attackBonus defenseBonus movementBonus radarBonus airAttackBonus airDefenseBonus
        attackRollsBonus defenseRollsBonus bombingBonus rocketDiceNumber rocketDistance
        warBondDiceNumber warBondDiceSides unitAbilitiesGained
    """),
    "PlayerAttachment": _words("retainCapitalProduceNumber"),
    "RelationshipTypeAttachment": _words("archeType"),
    "RulesAttachment": _words("""
        objectiveValue uses players conditions conditionType invert switch rounds gameProperty
        directOwnershipTerritories alliedOwnershipTerritories directPresenceTerritories
        alliedPresenceTerritories enemyPresenceTerritories directExclusionTerritories
        alliedExclusionTerritories enemyExclusionTerritories enemySurfaceExclusionTerritories
        unitPresence atWarPlayers relationship techs battle destroyedTUV isAI
    """),
    "TriggerAttachment": _words("""
        conditions trigger conditionType invert players uses resource resourceCount support
        unitType unitProperty productionRule
    """),
    SECTION: _words("""
        connection info diceSides variable territory resource player alliance unit territoryEffect
        step productionRule productionFrontier playerProduction techname playerTech territoryOwner
        unitPlacement heldUnits resourceGiven relationship
    """),
    PROPERTY: frozenset(
        name.strip()
        for name in """
            WW2V2, WW2V3, WW2V3 Tech Model, Tech Development, Selectable Tech Roll,
            Remove All Tech Tokens At End Of Turn, Low Luck, LHTR Heavy Bombers,
            Low Luck for AntiAircraft,
            Heavy Bomber Dice Rolls, Super Sub Defence Bonus, Two hit battleship,
            Defending Subs Sneak Attack, Air Attack Sub Restricted, Sub Retreat Before Battle,
            Transport Casualties Restricted, Naval Bombard Casualties Return Fire,
            Shore Bombard Per Ground Unit Restricted, Choose AA Casualties,
            Damage From Bombing Done To Units Instead Of Territories,
            Use Bombing Max Dice Sides And Bonus, Limit SBR Damage To Factory Production,
            Limit SBR Damage Per Turn, Limit Rocket Damage Per Turn, Territory Turn Limit,
            Raids May Be Preceeded By Air Battles, National Objectives, Use Triggers,
            Use Shipyards, Use Destroyers and Artillery, Multiply PUs, Land Battle Rounds,
            Sea Battle Rounds, Defending Suicide and Munition Units Do Not Fire,
            Neutrals Are Impassable, Neutral Flyover Allowed, neutralCharge, Submersible Subs,
            Surviving Air Move To Land, Transport Restricted Unload, LHTR Carrier production rules,
            Partial Amphibious Retreat, Attacker Retreat Planes, AA Territory Restricted,
            Always on AA, Unit Placement In Enemy Seas, Unplaced units live when not placed,
            Produce fighters on carriers, Land existing fighters on new carriers,
            Move existing fighters to new carriers, Blitz Through Factories And AA Restricted,
            Multiple AA Per Territory, Subs Can End NonCombat Move With Enemies,
            Ignore Sub In Movement, Ignore Transport In Movement, maxFactoriesPerTerritory,
            Submarines Prevent Unescorted Amphibious Assaults, Units Repair Hits End Turn,
            Units Repair Hits Start Turn, Two HitPoint Units Require Repair Facilities,
            Units May Give Bonus Movement, Scramble Rules In Effect, Scramble To Sea Only,
            Movement By Territory Restricted, Place in Any Territory, All Rockets Attack,
            Unit Placement Per Territory Restricted, Projection of Power, Honorable Surrender,
            Total Victory, Economic Victory, Triggered Victory
        """.split(",")  # noqa: SIM905
    ),
}

UNIT_OPTIONS_WITHOUT_BEARING = _words("""
    canBlitz isKamikaze canInvadeOnlyFrom movementLimit attackingLimit placementLimit
    canMoveThroughEnemies canBeMovedThroughByEnemies
    isAirTransport isAirTransportable isLandTransport isLandTransportable isAAforFlyOverOnly
    requiresAirbaseToIntercept bombingTargets canProduceUnits canProduceXUnits canBeDamaged
    maxDamage maxOperationalDamage canDieFromReachingMaxDamage isConstruction constructionType
    constructionsPerTerrPerTypePerTurn maxConstructionsPerTypePerTerr requiresUnits
    canOnlyBePlacedInTerritoryValuedAtX requiresUnitsToMove unitPlacementRestrictions
    unitPlacementOnlyAllowedIn canScramble isAirBase maxScrambleDistance maxScrambleCount
    maxInterceptCount repairsUnits givesMovement destroyedWhenCapturedBy destroyedWhenCapturedFrom
    whenHitPointsRepairedChangesInto whenCapturedChangesInto whenCapturedSustainsDamage
    canBeCapturedOnEnteringBy canBeGivenByTerritoryTo receivesAbilityWhenWith special
    canRetreatOnStalemate blockade whenCombatDamaged takeUnitControl giveUnitControl
""")
WITHOUT_BEARING = {
    "UnitAttachment": UNIT_OPTIONS_WITHOUT_BEARING,
    "TerritoryAttachment": _words("""
        unitProduction originalFactory changeUnitOwners navalBase airBase
        captureUnitOnEnteringBy whenCapturedByGoesTo kamikazeZone convoyAttached
    """),
    "TerritoryEffectAttachment": _words("noBlitz unitsNotAllowed movementCostModifier"),
    "TechAbilityAttachment": _words("""
        productionBonus minimumTerritoryValueForProductionBonus rocketNumberPerTerritory
        repairDiscount airborneForces airborneCapacity airborneTypes airborneDistance airborneBases
        airborneTargettedByAA
    """),
    "PlayerAttachment": _words("""
        vps captureVps retainCapitalNumber giveUnitControl giveUnitControlInAllTerritories
        takeUnitControl captureUnitOnEnteringBy immuneToBlockade suicideAttackTargets placementLimit
        movementLimit attackingLimit helpPayTechCost
    """),
    "RelationshipTypeAttachment": _words("""
        canMoveLandUnitsOverOwnedLand canMoveAirUnitsOverOwnedLand givesBackOriginalTerritories
        canTakeOverOwnedTerritory canLandAirUnitsOnOwnedLand isDefaultWarPosition rocketsCanFlyOver
        canMoveThroughCanals canMoveIntoDuringCombatMove alliancesCanChainTogether
    """),
    "RulesAttachment": _words("""
        movementRestrictionTerritories movementRestrictionType placementCapturedTerritory
        placementAnyTerritory placementAnySeaZone placementPerTerritory maxPlacePerTerritory
        placementInCapitalRestricted unlimitedProduction negateDominatingFirstRoundAttack chance
        chanceIncrementOnFailure chanceDecrementOnSuccess
    """),
    "TriggerAttachment": _words("""
        when notification victory activateTrigger relationshipChange territories territoryEffects
        chance chanceIncrementOnFailure chanceDecrementOnSuccess playerAttachmentName playerProperty
        unitAttachmentName territoryAttachmentName territoryEffectAttachmentName territoryProperty
        territoryEffectProperty relationshipTypes relationshipTypeProperty frontier placement
        relationshipTypeAttachmentName purchase removeUnits changeOwnership tech availableTech
    """),
}
"""Also here are options that the translation records itself when they could change a result."""
READ_FOR_PLAY = _words("""
    canBlitz canMoveThroughEnemies canBeMovedThroughByEnemies canProduceUnits canProduceXUnits
    canBeDamaged maxOperationalDamage isConstruction constructionType maxConstructionsPerTypePerTerr
    canOnlyBePlacedInTerritoryValuedAtX canScramble isAirBase maxScrambleDistance maxScrambleCount
    repairsUnits givesMovement whenCapturedChangesInto receivesAbilityWhenWith special
    originalFactory movementRestrictionTerritories movementRestrictionType placementAnyTerritory
    placementCapturedTerritory placementPerTerritory unlimitedProduction victory
""")
"""Of those with no bearing on battles, research or income, the ones that a game on the map uses."""
NOT_PLAYED = {
    name: note
    for note, names in {
        "one-way flights": "isKamikaze",
        "limits on the units in a space": "movementLimit attackingLimit placementLimit",
        "limits on the ships that a unit attacks from": "canInvadeOnlyFrom",
        "units carried by air or over land": "isAirTransport isLandTransport airborneForces",
        "guns that fire only at passing aircraft": "isAAforFlyOverOnly",
        "limits on what a bomber strikes": "bombingTargets",
        "units that raids destroy": "canDieFromReachingMaxDamage",
        "units that are needed to place or move another": "requiresUnits requiresUnitsToMove",
        "limits on where a unit is placed": "unitPlacementRestrictions unitPlacementOnlyAllowedIn "
        "placementInCapitalRestricted maxPlacePerTerritory placementAnySeaZone",
        "what capture does to a unit": "destroyedWhenCapturedBy whenCapturedSustainsDamage",
        "units and land that pass to another player": "changeUnitOwners captureUnitOnEnteringBy "
        "whenCapturedByGoesTo",
        "what damage does to a carrier": "whenCombatDamaged",
        "terrain that bars or slows units": "noBlitz unitsNotAllowed movementCostModifier",
        "what techs do to factories": "productionBonus repairDiscount",
        "bases that belong to a territory": "navalBase airBase",
        "changes of relationship by triggers, which are not run": "relationshipChange",
    }.items()
    for name in names.split()
}
CLASSES_WITHOUT_BEARING = ("CanalAttachment", "PoliticalActionAttachment", "UserActionAttachment")


class Omission(NamedTuple):
    note: str
    affects: str
    switch: str = ""
    """The game property without which TripleA does not apply it either."""


_FUEL = Omission("the fuel that moving costs", "income", "Use Fuel Cost")
NOT_APPLIED = {
    "consumesUnits": Omission("the units used up to build one, when it is bought", "income"),
    "maxBuiltPerPlayer": Omission("the limit on how many of a unit a player builds", "income"),
    "fuelCost": _FUEL,
    "fuelFlatCost": _FUEL,
    "canAirBattle": Omission(
        "the air battle before a battle", "battles", "Battles May Be Preceeded By Air Battles"
    ),
    "blockadeZone": Omission("blockades", "income"),
    "convoyRoute": Omission("income that depends on a convoy route", "income"),
    "productionPerXTerritories": Omission(
        "free units for the territories held", "income", "Production Per X Territories Restricted"
    ),
    "dominatingFirstRoundAttack": Omission("the weak defence against a first attack", "battles"),
    "suicideAttackResources": Omission(
        "kamikaze attacks before a sea battle", "battles", "Use Kamikaze Suicide Attacks"
    ),
    "shareTechnology": Omission("techs shared between players", "research"),
    "destroysPUs": Omission("money that is destroyed when a capital falls", "income"),
    "upkeepCost": Omission("the upkeep of relationships", "income"),
}


def note_omissions(draft: Draft) -> None:
    """Add a caveat for every option that is not applied, the unknown ones included."""
    game = draft.game
    for kind, attachments in game.by_kind.items():
        if kind in CLASSES_WITHOUT_BEARING:
            continue
        settled = READ.get(kind, frozenset()) | WITHOUT_BEARING.get(kind, frozenset())
        settled -= NOT_APPLIED.keys()  # some are read in part
        if kind == "TechAttachment":
            settled |= draft.entry("techs").keys()
        for attachment in attachments:
            for option in attachment.options:
                if option.name not in settled:
                    _note(draft, attachment, option)
                elif option.name in NOT_PLAYED and option.value.lower() not in ("false", "-1"):
                    draft.leave_out((kind, option.name), NOT_PLAYED[option.name], "play")
    for name in game.territories:
        output, income = (game.territory(name).last(k) for k in ("unitProduction", "production"))
        if output and output.value != (income.value if income else "0"):
            note = "a territory's own limit on new units; its income is taken"
            draft.leave_out(("TerritoryAttachment", "unitProduction"), note, "play")
    if game.is_on(name := "Low Luck for Bombing and Territory Damage"):
        draft.leave_out((PROPERTY, name), "low luck in raid damage; the dice are rolled", "raids")
    if game.is_on(name := "Territories Are Assigned Randomly"):
        draft.leave_out((PROPERTY, name), "a random start", "income")
    for entry in game.root.all("initialize", "unitinitialize", "unitplacement"):
        if entry.attributes.get("hitsTaken", "0") != "0":
            note = "the damage with which units start"
            draft.leave_out(
                (SECTION, "unitPlacement"), note, "battles", units=[entry.get("unitType")]
            )


def _note(draft: Draft, attachment: Attachment, option: Option) -> None:
    game, target = draft.game, [attachment.target]
    omission = NOT_APPLIED.get(option.name)
    if omission is None:
        omission = Omission("an option that is not known here", EVERY_RESULT)
    elif option.value.lower() in ("false", "-1") or (
        omission.switch and not game.is_on(omission.switch)
    ):
        return
    units = target if TARGETS.get(attachment.kind) == "unit" else None
    nations = target if TARGETS.get(attachment.kind) == "player" else None
    if option.name == "suicideAttackResources":
        units = game.names_in(attachment.all("suicideAttackTargets"), "unit")
        units = units or game.units_with("isSea")
    subject = (attachment.kind, option.name)
    draft.leave_out(subject, omission.note, omission.affects, units=units, nations=nations)
