"""From a game file to rule data."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

from toolkit.exchange.triplea.reading.battle_rules import add_battle_rules
from toolkit.exchange.triplea.reading.board import add_board
from toolkit.exchange.triplea.reading.coverage import note_omissions
from toolkit.exchange.triplea.reading.draft import AttributeSlot, Draft, OptionSlot
from toolkit.exchange.triplea.reading.later_prices import add_opening_prices
from toolkit.exchange.triplea.reading.loss_order import note_loss_order
from toolkit.exchange.triplea.reading.nations import add_nations
from toolkit.exchange.triplea.reading.objectives import add_objectives
from toolkit.exchange.triplea.reading.play_rules import add_play_rules
from toolkit.exchange.triplea.reading.raids import add_raids
from toolkit.exchange.triplea.reading.research import add_research
from toolkit.exchange.triplea.reading.start_conditions import StartConditions
from toolkit.exchange.triplea.reading.supports import add_supports
from toolkit.exchange.triplea.reading.targeted_fire import add_targeted_fire
from toolkit.exchange.triplea.reading.tech_effects import add_tech_effects
from toolkit.exchange.triplea.reading.triggers import TechTriggers
from toolkit.exchange.triplea.reading.unit_values import add_unit_values
from toolkit.exchange.triplea.reading.units import STAT_OPTIONS, add_units
from toolkit.exchange.triplea.reading.victory import add_truces, add_victory
from toolkit.exchange.triplea.xml.document import Element
from toolkit.exchange.triplea.xml.game_file import GameFile
from toolkit.rules.errors import RulesError
from toolkit.rules.merge import Data
from toolkit.rules.model.game import Game


def read(content: bytes, name: str) -> Data:
    """The rule data of a TripleA game; `name` is the file's, for messages."""
    with in_file(name):
        draft = translate(content)
    if doubt := draft.game.document.doubt:
        warnings.warn(f"{name}: {doubt}", stacklevel=2)
    return {"name": PurePath(name).stem} | draft.data


def locate(content: bytes, name: str, address: tuple[str, ...]) -> str:
    """The file and, where it is known, the line that an address came from."""
    draft = translate(content)
    game = draft.game
    places: list[Element | None] = []
    for slot in draft.slots.get(address, ()):
        if isinstance(slot, OptionSlot) and slot.attachment.element:
            option = slot.option or slot.attachment.last(slot.name)
            places.append(option.element if option else None)
    match address:
        case ("units", unit, *rest):
            wanted = "hitPoints" if rest == ["hit_points"] else "".join(rest[:1])
            option = game.unit(unit).last(STAT_OPTIONS.get(wanted, wanted))
            places += [
                option.element if option else None,
                game.unit(unit).element,
                game.units.get(unit),
            ]
        case ("territories", territory, *_):
            places += [game.territory(territory).element, game.territories.get(territory)]
        case ("nations", player, *_):
            places.append(game.players.get(player))
        case ("combat" | "research", "die"):
            places.append(game.root.first("dicesides"))
    return next((f"{name}, line {place.line}" for place in places if place), name)


@contextmanager
def in_file(name: str) -> Iterator[None]:
    """Put a file's name before the line in any error."""
    try:
        yield
    except RulesError as error:
        place = ", ".join(filter(None, (name, error.place)))
        raise RulesError(error.problem, error.address, place) from None


def translate(content: bytes) -> Draft:
    game = GameFile(content)
    draft, start = Draft(game), StartConditions(game)
    if (info := game.root.first("info")) and info.get("name"):
        draft.data["name"] = info.get("name")
        draft.slots["name",] = [AttributeSlot(info, "name")]

    add_units(draft)
    add_targeted_fire(draft)
    add_raids(draft)
    add_nations(draft, start)
    add_unit_values(draft)
    kinds = add_research(draft)
    add_tech_effects(draft, kinds)
    add_battle_rules(draft)
    for player, nation in draft.entry("nations").items():
        held = nation.get("has", [])
        start.techs[player] = [*held, *(kinds[name] for name in held)]
    doublers = [name for name, kind in kinds.items() if kind == "improvedArtillerySupport"]
    add_supports(draft, doublers, TechTriggers(draft, start))
    note_loss_order(draft, doublers)
    add_opening_prices(draft, start)
    add_objectives(draft, start)
    add_board(draft)
    add_play_rules(draft)
    add_victory(draft, start)
    add_truces(draft, start)
    note_omissions(draft)

    rules = draft.entry("rules")
    sections = draft.data | {"caveats": draft.caveats()}
    sections["rules"] = {"general-combat": rules["general-combat"]} | rules
    draft.data = {key: sections[key] for key in Game.model_fields if sections.get(key)}
    return draft
