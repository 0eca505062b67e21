"""Which names fit at a place, so that a menu offers no choice that could only be refused."""

from collections.abc import Callable

from toolkit.rules.addresses import Path
from toolkit.rules.model.effects.research import Permit
from toolkit.rules.model.effects.units import Unlock
from toolkit.rules.model.game import Game
from toolkit.rules.references import all_effects
from toolkit.rules.state.nation import printed_cap
from toolkit.rules.state.start import held
from toolkit.rules.tech_levels import split_level


def fits_at(game: Game, path: Path) -> Callable[[str], bool]:
    match path:
        case ("plans", _, "nations", nation, _, order) if nation in game.nations:
            return _in_a_turn(game, nation, order)
        case ("studies", _, "tech") | ("question", "research" | "systems" | "best_plan", "tech"):
            return lambda name: _is_researchable(game, split_level(game, name)[0])
        case (*_, "effects", _, "permit"):
            return lambda name: name not in game.advantages
        case ("techs", own, "requires" | "requires_earlier"):
            return lambda name: split_level(game, name)[0] != own
        case ("territories", own, "neighbours") | ("sites", own, "shield"):
            return lambda name: name != own
    return lambda _: True


def _in_a_turn(game: Game, nation: str, order: str) -> Callable[[str], bool]:
    # In a plan, a track's own name means its next level, so the levels are not listed.
    match order:
        case "research":
            return _open_techs(game, nation).__contains__
        case "copy":
            return game.techs.__contains__
        case "buy" | "rest":
            return _units_for_sale(game, nation).__contains__
        case "objectives":
            return lambda name: game.objectives[name].nation == nation
        case "give" | "send" | "captures":
            return lambda name: name != nation
    return lambda _: True


def _is_researchable(game: Game, name: str) -> bool:
    return name in game.techs and game.techs[name].researchable and game.techs[name].enabled


def _open_techs(game: Game, nation: str) -> set[str]:
    permits = (effect for _, effect in all_effects(game) if isinstance(effect, Permit))
    permitted = {split_level(game, name)[0] for effect in permits for name in effect.holdings}
    levels = held(game, nation)

    def top(name: str) -> int:
        tech = game.techs[name]
        if name in permitted:
            return tech.levels
        return printed_cap(game, nation, name) if nation in (tech.nations or [nation]) else 0

    return {
        name
        for name in game.techs
        if _is_researchable(game, name) and levels.get(name, 0) < top(name)
    }


def _units_for_sale(game: Game, nation: str) -> set[str]:
    unlocks = (effect for _, effect in all_effects(game) if isinstance(effect, Unlock))
    builds = game.nations[nation].builds
    usual = [key for key, unit in game.units.items() if unit.buildable]
    return {*(usual if builds is None else builds), *(u for one in unlocks for u in one.units)}
