"""A battle between the forces that start in some territories."""

from collections import Counter
from collections.abc import Iterable

from toolkit.rules.errors import RulesError, unknown
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.internal import game_of
from toolkit.rules.map_graph import neighbours
from toolkit.rules.merge import Data
from toolkit.rules.model.game import Game
from toolkit.rules.model.map import Territory
from toolkit.rules.ruleset import Ruleset, expect_rules
from toolkit.rules.state.nation import allies
from toolkit.rules.state.unit_stats import printed

_STAYS_BEHIND = "canNotMoveDuringCombatMove"


def starting_battle(
    rules: Ruleset, territory: str, origins: str | Iterable[str], nation: str | None = None
) -> Data:
    """An attack on a territory by all that `nation` has in `origins`, as a saved battle's data.

    `nation` defaults to the one with the most units there. Distances are not checked.
    """
    game = game_of(expect_rules(rules))
    target = _territory(game, territory)
    if isinstance(origins, str) or not isinstance(origins, Iterable):
        origins = [origins]
    sources = [_territory(game, name) for name in dict.fromkeys(map(str, origins))]
    nation = _attacking_nation(game, sources, nation)
    friends = (nation, *allies(game, nation))
    standing: dict[str | None, dict[str, int]] = {
        owner: units for owner, units in target.forces.items() if owner not in friends
    }
    standing[None] = target.neutrals
    enemies = _together(standing.values())
    at_sea = bool(_of_domain(game, enemies, "sea"))
    domains = ("sea" if at_sea else "land", "air")

    attacker, tags = _attacker(game, nation, sources, domains), list(target.tags)
    if not attacker["units"]:
        raise RulesError(f"{nation} has nothing there that can attack {territory}. Name others.")
    landing = game.combat.landing_tag
    afloat = _together(source.forces.get(nation, {}) for source in sources if _is_sea(game, source))
    if not at_sea and _of_domain(game, afloat, "land"):
        if landing:
            tags.append(landing)
        if walking := Counter(_of_domain(game, attacker["units"], "land")) - afloat:
            attacker["overland"] = dict(walking)
    elif attacker.get("bombard"):
        del attacker["bombard"]  # ships fire only in support of a landing

    fighting = {owner: _of_domain(game, units, *domains) for owner, units in standing.items()}
    if not any(fighting.values()):
        raise RulesError(f"No enemy of {nation} starts with units in {territory}. Name another.")
    defender = _defender(fighting)
    if at_sea:
        attacker |= _cargo(game, afloat)
        defender |= _cargo(game, enemies)
        has_aircraft = _of_domain(game, enemies, "air")
        if has_aircraft and not _has_refuge(game, territory, defender.get("nation")):
            defender["land_near"] = False
    return {"attacker": attacker, "defender": defender, "tags": tags}


def _together(forces: Iterable[dict[str, int]]) -> Counter[str]:
    return sum(map(Counter, forces), Counter[str]())


def _is_sea(game: Game, space: Territory) -> bool:
    """Rules without a map do not say, but ships show it."""
    return space.sea or bool(_of_domain(game, _together(space.forces.values()), "sea"))


def _cargo(game: Game, afloat: dict[str, int]) -> Data:
    """The land units at sea, unless some are aboard ships that are not there with them."""
    cargo = _of_domain(game, afloat, "land")

    def total(units: dict[str, int], stat: str) -> float:
        return sum(count * printed(game, unit, None).stats[stat] for unit, count in units.items())

    fits = any(
        all(selects(game, hold.cargo, unit) and total({unit: 1}, hold.size) for unit in cargo)
        and total(cargo, hold.size) <= total(afloat, hold.capacity)
        for hold in game.holds.values()
    )
    return {"cargo": cargo} if cargo and fits else {}


def _has_refuge(game: Game, zone: str, nation: str | None) -> bool:
    """Whether a friend holds land, or has ships, beside a zone. Without a map, one is assumed."""
    friends, beside = {nation, *allies(game, nation)}, neighbours(game)[zone]
    spaces = [game.territories[name] for name in beside]
    return not spaces or any(
        not friends.isdisjoint(space.forces if space.sea else [space.owner]) for space in spaces
    )


def _territory(game: Game, name: str) -> Territory:
    if not isinstance(name, str) or name not in game.territories:
        raise unknown("territory", name, game.territories)
    return game.territories[name]


def _attacking_nation(game: Game, sources: list[Territory], nation: str | None) -> str:
    if nation is not None:
        if not isinstance(nation, str) or nation not in game.nations:
            raise unknown("nation", nation, game.nations)
        return nation
    sizes = Counter[str]()
    for source in sources:
        sizes.update({owner: sum(units.values()) for owner, units in source.forces.items()})
    if not sizes:
        raise RulesError(
            "No nation starts with units there. Name other territories to attack from."
        )
    return sizes.most_common(1)[0][0]


def _of_domain(game: Game, units: dict[str, int], *domains: str) -> dict[str, int]:
    return {name: n for name, n in units.items() if n and game.units[name].domain in domains}


def _attacker(game: Game, nation: str, sources: list[Territory], domains: tuple[str, str]) -> Data:
    present = _together(source.forces.get(nation, {}) for source in sources)
    mobile = {
        name: count
        for name, count in present.items()
        if game.units[name].move and _STAYS_BEHIND not in game.units[name].groups
    }
    side: Data = {"nation": nation, "units": _of_domain(game, mobile, *domains)}
    ships = _of_domain(game, mobile, "sea")
    if guns := {name: n for name, n in ships.items() if game.units[name].stats.get("bombard")}:
        side["bombard"] = guns
    return side


def _defender(forces: dict[str | None, dict[str, int]]) -> Data:
    """The largest force leads; its allies stand with it, each under its own rules."""
    neutrals = forces.pop(None)
    owners = sorted(filter(forces.get, forces), key=lambda owner: -sum(forces[owner].values()))
    if not owners:
        return {"units": neutrals}
    side: Data = {
        "nation": owners[0],
        "units": dict(Counter(forces[owners[0]]) + Counter(neutrals)),
    }
    if others := owners[1:]:
        side["reserves"] = {
            ally: {"nation": ally, "units": forces[ally], "distance": 0} for ally in others
        }
    return side
