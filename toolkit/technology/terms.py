"""What the next level of a tech costs a nation, and whether the nation may have it."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from toolkit.rules.describe.labels import label
from toolkit.rules.errors import RulesError
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.effects.base import BaseEffect, applies
from toolkit.rules.model.effects.research import Copy, Forbid, Permit, ResearchDice, ResearchPrice
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game
from toolkit.rules.model.research import Level, Method, Research
from toolkit.rules.model.techs import Rule, Tech
from toolkit.rules.state.active_effects import Active, of_kind
from toolkit.rules.state.limits import MOST_DICE
from toolkit.rules.state.nation import printed_cap
from toolkit.rules.tech_levels import has, split_level
from toolkit.technology.state import Standing
from toolkit.text.numbers import exact
from toolkit.text.words import joined

E = TypeVar("E", bound=BaseEffect)
TERMS = tuple(name for name in Tech.model_fields if name not in Rule.model_fields)
"""The fields of a tech that say how it is gained."""
_USUAL = Level()
_UNSET = Research()
_READ_BY = {
    **dict.fromkeys(("cost", "die"), ("dice", "points")),
    **dict.fromkeys(("succeeds_on", "keep_dice", "pick", "repeats", "breakthroughs"), ("dice",)),
    **dict.fromkeys(("sure_points", "faces", "overflow"), ("points",)),
}


def method(game: Game, tech: str) -> Method:
    """How a tech is gained."""
    return game.research.method_of(game.techs[tech].method)


def next_level(standing: Standing, tech: str) -> int:
    return standing.held.get(tech, 0) + 1


def level_terms(game: Game, tech: str, level: int) -> Level:
    return game.techs[tech].at_level.get(str(level), _USUAL)


def all_terms(game: Game) -> list[Tech | Level]:
    """Every tech, and every level that has terms of its own."""
    techs = game.techs.values()
    return [*techs, *(level for tech in techs for level in tech.at_level.values())]


def earliest_round(game: Game, tech: str, level: int) -> int:
    return max(game.techs[tech].earliest_round, level_terms(game, tech, level).earliest_round)


def points_needed(game: Game, tech: str, level: int) -> int | None:
    own = level_terms(game, tech, level).points
    return game.techs[tech].points if own is None else own


def idle_settings(game: Game) -> list[str]:
    """The addresses of research settings that are given, but that no method in use reads."""
    system = game.research
    used = {system.method_of(None), *(method(game, tech) for tech in game.techs)}
    idle = [
        f"research.{key}"
        for key, methods in _READ_BY.items()
        if used.isdisjoint(methods) and getattr(system, key) != getattr(_UNSET, key)
    ]
    return idle + [
        f"techs.{name}.{key}"
        for name, tech in game.techs.items()
        for key, wanted in (("succeeds_on", "dice"), ("points", "points"))
        if getattr(tech, key) is not None and method(game, name) != wanted
    ]


def selects_tech(game: Game, selector: Iterable[str], tech: str, level: int) -> bool:
    """Whether a level of a tech matches some name and no negated one."""

    def matches(name: str) -> bool:
        if name in game.techs:
            return name == tech
        return name in ("all", game.techs[tech].category, f"{tech}-{level}")

    wanted = [name for name in selector if name in game.techs or not name.startswith(NOT)]
    barred = [name.removeprefix(NOT) for name in selector if name not in wanted]
    is_wanted = any(map(matches, wanted)) if wanted else bool(barred)
    return is_wanted and not any(map(matches, barred))


def applying(kind: type[E], standing: Standing, tech: str) -> Iterator[Active[E]]:
    """The effects of a kind that bear on the next level of a tech just now."""
    level = next_level(standing, tech)
    for active in of_kind(kind, standing.effects):
        selector = getattr(active.effect, "techs", ("all",))
        if selects_tech(standing.game, selector, tech, level) and active.holds(standing.facts):
            yield active


def price_changes(standing: Standing, tech: str) -> list[Active[ResearchPrice]]:
    known = standing.state.abroad.highest.get(tech, 0) >= next_level(standing, tech)
    changes = applying(ResearchPrice, standing, tech)
    return [change for change in changes if known or not change.effect.known_to_others]


@applies(ResearchPrice)
def price(standing: Standing, tech: str) -> dict[str, float]:
    """The price of the next level, or of one die rolled for it. Rolled prices are averaged."""
    game, facts, level = standing.game, standing.facts, next_level(standing, tech)
    entry = game.techs[tech]
    amounts = {} if method(game, tech) == "price" else dict(game.research.cost)
    amounts |= {resource: mean(amount, facts) for resource, amount in entry.cost.items()}
    for resource, rise in entry.cost_per_level.items():
        amounts[resource] = amounts.get(resource, 0) + rise * (level - 1)
    for resource, amount in level_terms(game, tech, level).cost.items():
        amounts[resource] = mean(amount, facts)

    changes = [(change.effect, change.view(facts)) for change in price_changes(standing, tech)]
    offers = [(key, mean(to, view)) for change, view in changes for key, to in change.to.items()]
    amounts |= dict(sorted(offers, key=lambda offer: -offer[1]))
    for change, view in changes:
        for resource, amount in change.by.items():
            amounts[resource] = amounts.get(resource, 0) + mean(amount, view)
    for change, _ in changes:
        amounts = {resource: amount * change.factor for resource, amount in amounts.items()}
    return {resource: max(0, amount) for resource, amount in amounts.items()}


@applies(ResearchDice)
def free_dice(standing: Standing, tech: str) -> int:
    """The free dice that a nation can still roll for a tech this round."""
    gifts = () if standing.rolled else applying(ResearchDice, standing, tech)
    dice = {gift.path: mean(gift.effect.free, gift.view(standing.facts)) for gift in gifts}
    if (total := sum(dice.values())) > MOST_DICE:
        problem = f"Effects give {exact(total)} free dice, but the limit is {exact(MOST_DICE)}."
        raise RulesError(f"{problem} Lower it.", (*max(dice, key=dice.__getitem__), "free"))
    return max(0, int(total))


@applies(Permit)
def cap(standing: Standing, tech: str) -> int:
    """The highest level that the nation may research."""
    game, nation = standing.game, standing.state.nation
    entry = game.techs[tech]
    top = printed_cap(game, nation, tech)
    permitted = [
        entry.levels if holding == tech else split_level(game, holding)[1]
        for permit in applying(Permit, standing, tech)
        for holding in permit.effect.holdings
        if split_level(game, holding)[0] == tech
    ]
    return min(entry.levels, max([top, *permitted]))


@applies(Forbid)
def refusal(standing: Standing, tech: str) -> str | None:
    """Why the nation may not research the next level now; None if it may. Money is not checked."""
    game, level = standing.game, next_level(standing, tech)
    entry, research = game.techs[tech], game.research
    if reason := _beyond_reach(standing, tech):
        return reason
    name = level_name(game, tech, level)
    if not research.enabled:
        return "Research is switched off. Set research.enabled to true."
    if not entry.researchable:
        return f"{name} cannot be researched; it is only held from the start, or granted."
    if method(game, tech) == "points" and points_needed(game, tech, level) is None:
        return f"{name} is gained by points, but does not say how many. Give it `points`."
    if level > (top := cap(standing, tech)):
        who = label(game, "nations", standing.state.nation) if standing.state.nation else "A nation"
        limit = f" past level {top}" if top else ""
        return f"{who} may not research {label(game, 'techs', tech)}{limit}."
    if reason := _missing_prerequisite(standing, tech):
        return reason
    if standing.state.game_round < (first := earliest_round(game, tech, level)):
        return f"{name} may not be researched before round {first}."
    for ban in applying(Forbid, standing, tech):
        until = ban.effect.when.until_round
        wait = f" before round {until + 1}" if until else ""
        return f"{label(game, *ban.path[:2])} forbids researching {name}{wait}."
    if standing.researched.get(tech, 0) >= research.pace:
        return f"{name} must wait: a track rises by at most {research.pace} a round."
    if research.per_round and sum(standing.researched.values()) >= research.per_round:
        return f"{name} must wait: a nation researches at most {research.per_round} a round."
    return None


@applies(Copy)
def copier(standing: Standing, tech: str) -> Active[Copy] | None:
    """An effect by which the nation may copy the next level now."""
    if _beyond_reach(standing, tech) or _missing_prerequisite(standing, tech):
        return None
    return next((copy for copy, reason in _copies(standing, tech) if not reason), None)


def copy_refusal(standing: Standing, tech: str) -> str | None:
    """Why the nation may not copy the next level now; None if it may."""
    if copier(standing, tech):
        return None
    name = level_name(standing.game, tech, next_level(standing, tech))
    return (
        _beyond_reach(standing, tech)
        or _missing_prerequisite(standing, tech)
        or next((reason for _, reason in _copies(standing, tech)), None)
        or f"No rule lets this nation copy {name} in round {standing.state.game_round}."
    )


def excludes(game: Game, copy: Copy, tech: str, level: int) -> bool:
    return any(has(game, {tech: level}, holding) for holding in copy.excluded)


def level_name(game: Game, name: str, level: int) -> str:
    if name not in game.techs:
        return label(game, "advantages", name)
    return label(game, "techs", name) + (f" level {level}" if game.techs[name].levels > 1 else "")


def level_names(game: Game, steps: Iterable[tuple[str, int]]) -> str:
    return joined(level_name(game, *step) for step in steps)


def _copies(standing: Standing, tech: str) -> Iterator[tuple[Active[Copy], str | None]]:
    game, level = standing.game, next_level(standing, tech)
    name = level_name(game, tech, level)
    for copy in applying(Copy, standing, tech):
        effect, rule = copy.effect, label(game, *copy.path[:2])
        if excludes(game, effect, tech, level):
            yield copy, f"{rule} excludes {name}."
        elif all(
            standing.state.abroad.by_nation.get(n, {}).get(tech, 0) < level for n in effect.nations
        ):
            sources = " or ".join(label(game, "nations", nation) for nation in effect.nations)
            yield copy, f"{name} cannot be copied until {sources} holds it."
        elif standing.copied.count(copy.path) >= effect.per_round:
            yield copy, f"{rule} copies at most {effect.per_round} a round."
        else:
            yield copy, None


def _beyond_reach(standing: Standing, tech: str) -> str | None:
    entry = standing.game.techs[tech]
    if not entry.enabled:
        return f"{label(standing.game, 'techs', tech)} is switched off."
    if standing.held.get(tech, 0) >= entry.levels:
        return f"{level_name(standing.game, tech, entry.levels)} is already held."
    return None


def _missing_prerequisite(standing: Standing, tech: str) -> str | None:
    game, level = standing.game, next_level(standing, tech)
    for holding, earlier in game.techs[tech].prerequisites(level):
        if not has(game, standing.before if earlier else standing.held, holding):
            needed = level_name(game, *split_level(game, holding))
            when = "from an earlier round" if earlier else "first"
            return f"{level_name(game, tech, level)} needs {needed} {when}."
    return None
