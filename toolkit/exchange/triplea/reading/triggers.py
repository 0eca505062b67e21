"""Triggers. Those that wait only for a tech become its effects; the rest become caveats."""

from collections.abc import Iterator

from toolkit.exchange.triplea.reading.coverage import UNIT_OPTIONS_WITHOUT_BEARING
from toolkit.exchange.triplea.reading.draft import Draft, OptionSlot
from toolkit.exchange.triplea.reading.objectives import is_objective
from toolkit.exchange.triplea.reading.start_conditions import StartConditions, split_count
from toolkit.exchange.triplea.reading.units import STAT_OPTIONS
from toolkit.exchange.triplea.xml.attachments import Attachment, Option
from toolkit.exchange.triplea.xml.price_lists import Price
from toolkit.rules.merge import Data

TRIGGER = "TriggerAttachment"
_STATS = {option: stat for stat, option in STAT_OPTIONS.items()}
_ON_PLAYERS = {
    "resource": ("payments", "income"),
    "frontier": ("changes of price list", "income"),
    "productionRule": ("changes to a price list", "income"),
    "placement": ("free units", "income"),
    "purchase": ("free units", "income"),
    "removeUnits": ("the removal of units", "income"),
    "changeOwnership": ("changes of ownership", "income"),
    "tech": ("free techs", "research"),
    "availableTech": ("changes to what can be researched", "research"),
}
_TERRITORY_PROPERTIES = {
    "production": "income",
    "productionOnly": "income",
    "resources": "income",
    "capital": "income",
    "territoryEffect": "battles",
}


class TechTriggers:
    """Reads every trigger that can fire, and remembers the supports that techs switch."""

    def __init__(self, draft: Draft, start: StartConditions) -> None:
        self._draft, self._start = draft, start
        game = draft.game
        self._givers: dict[str, list[str]] = {}
        for support in game.by_kind["UnitSupportAttachment"]:
            self._givers.setdefault(support.name, []).append(support.target)
        self._gained: dict[str, dict[str, list[str]]] = {}
        self._lost: dict[tuple[str, str], list[str]] = {}
        self._buyers = draft.prices.buyers
        self._builders: dict[str, set[str]] = {}
        for frontier, players in self._buyers.items():
            for unit in draft.prices.offers(frontier):
                self._builders.setdefault(unit, set()).update(players)
        for trigger in game.triggers():
            if start.is_possible(trigger):
                self._read(trigger)

    def holders(self, support: Attachment) -> Iterator[Data]:
        """The conditions on a giver's owner under which a support is given."""
        starting = self._draft.game.names_in(support.all("players"), "player")
        ways: dict[tuple[str, ...], list[str]] = {}
        for player in dict.fromkeys([*starting, *self._gained.get(support.name, ())]):
            until = [f"not {tech}" for tech in self._lost.get((support.name, player), ())]
            techs = [] if player in starting else self._gained[support.name][player]
            for tech in techs:
                ways.setdefault((tech, *until), []).append(player)
            if not techs:
                ways.setdefault(tuple(until), []).append(player)
        for has, players in ways.items():
            yield {"nation": self._draft.only(players), "has": list(has)}

    def _read(self, trigger: Attachment) -> None:
        draft = self._draft
        tech, is_sole_condition = self._awaited(trigger)
        players = [name for name in trigger.names("players") if name in draft.game.players]
        players = players or [trigger.target]
        for option in trigger.options:
            if tech and is_sole_condition and self._applied(trigger, option, tech, players):
                continue
            if gap := self._gap(trigger, option, players):
                what, affects, scope = gap
                techs = [tech] if tech and affects != "research" else []
                note = f"{what} by triggers, which are not run"
                draft.leave_out((TRIGGER, option.name), note, affects, techs=techs, **scope)

    def _awaited(self, trigger: Attachment) -> tuple[str | None, bool]:
        """A tech that the trigger needs, and whether that is all it needs."""
        parts = self._start.parts(trigger)
        joint = trigger.text("conditionType", "AND").upper()
        if trigger.flag("invert") or (joint != "AND" and len(parts) > 1):
            return None, False
        for part in parts:
            if (option := part.last("techs")) and not part.flag("invert"):
                count, names = split_count(option)
                if count == "1" and len(names) == 1 and names[0] in self._draft.entry("techs"):
                    alone = len(parts) == len(part.options) == 1 and not trigger.last("chance")
                    return names[0], alone and part.target == trigger.target
        return None, False

    def _applied(self, trigger: Attachment, option: Option, tech: str, players: list[str]) -> bool:
        draft, holder = self._draft, ("techs", tech)
        if option.name == "support" and players == [trigger.target]:
            for name in option.parts:
                if name.startswith("-"):
                    self._lost.setdefault((name[1:], players[0]), []).append(tech)
                else:
                    self._gained.setdefault(name, {}).setdefault(players[0], []).append(tech)
            return True
        if option.name == "unitProperty" and (stat := _STATS.get(option.parts[-1])):
            # TripleA changes the type for everyone, so it must be the researcher's alone.
            units = draft.game.names_in(trigger.all("unitType"), "unit")
            if units and option.parts[0].isdecimal() and self._only_own(trigger.target, units):
                effect = {
                    "set": units,
                    stat: option.counted[0],
                    "when": {"nation": [trigger.target]},
                }
                slot = OptionSlot(trigger, option.name, option)
                draft.effect(holder, trigger.name, effect, **{stat: slot})
                return True
        rule = draft.prices.rules.get(option.parts[-1]) if option.name == "productionRule" else None
        if rule and rule.unit and self._buyers.get(option.parts[0]) == [trigger.target]:
            when = {"nation": [trigger.target]}
            draft.effect(holder, rule.name, {"unlock": [rule.unit], "when": when})
            usual = draft.entry("units", rule.unit)
            return rule.price == Price.of(usual["cost"], usual.get("batch", 1))
        return False

    def _only_own(self, player: str, units: list[str]) -> bool:
        return all(self._builders.get(unit, set()) <= {player} for unit in units)

    def _gap(
        self, trigger: Attachment, option: Option, players: list[str]
    ) -> tuple[str, str, dict[str, list[str]]] | None:
        """What an option does, the kinds of result that it could change, and for whom."""
        name, changed = option.name, option.parts[-1]
        if name in _ON_PLAYERS and not (name == "resource" and is_objective(trigger)):
            if name == "productionRule":
                players = self._buyers.get(option.parts[0], players)
            everyone = name == "changeOwnership"
            return *_ON_PLAYERS[name], {} if everyone else {"nations": players}
        if name == "support":
            givers = [
                unit for part in option.parts for unit in self._givers.get(part.lstrip("-"), ())
            ]
            return "changes of support", "battles", {"units": givers}
        if name == "unitProperty" and changed not in UNIT_OPTIONS_WITHOUT_BEARING:
            if changed == "movement":
                return None
            units = [unit for unit in trigger.names("unitType") if unit in self._draft.game.units]
            affects = "income" if changed.startswith("creates") else "battles raids"
            return "changes to units", affects, {"units": units}
        if name == "territoryProperty" and changed in _TERRITORY_PROPERTIES:
            return "changes to territories", _TERRITORY_PROPERTIES[changed], {}
        if name == "territoryEffectProperty" and changed.startswith("combat"):
            return "changes to terrain", "battles", {}
        if name == "playerProperty" and changed in ("techCost", "objectiveValue"):
            affects = "research" if changed == "techCost" else "income"
            return f"changes of {changed}", affects, {"nations": players}
        return None
