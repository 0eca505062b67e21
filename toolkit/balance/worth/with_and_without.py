"""The same rules twice: a nation without a tech or advantage, and with it."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from toolkit.balance.units.price_list import PriceList
from toolkit.balance.worth.aspects import (
    ON_THE_MAP,
    Aspect,
    aspect_of_stat,
    aspects_of,
    most_uses,
    own_units,
)
from toolkit.rules import Ruleset
from toolkit.rules.addresses import Path
from toolkit.rules.evaluate.conditions import holds
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.internal import game_of
from toolkit.rules.model.combat import Reserve, Side
from toolkit.rules.model.conditions import When
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.effects.units import StatChange, Unlock
from toolkit.rules.model.game import Game
from toolkit.rules.model.research import Study
from toolkit.rules.references import all_effects
from toolkit.rules.state.active_effects import Active, effects_of, of_kind
from toolkit.rules.state.nation import printed_cap
from toolkit.rules.state.start import held, starting_state
from toolkit.rules.state.unit_stats import value_of
from toolkit.rules.tech_levels import (
    Levels,
    highest,
    holding_id,
    holding_ids,
    levels_of,
    named_rule,
    split_level,
)
from toolkit.technology import terms
from toolkit.technology.odds.strategies import needed
from toolkit.technology.state import begin

Edit = dict[Path, Any]
Party = Side | Reserve | Study
"""A part of a saved question that has a nation and may state its holdings."""


@dataclass(frozen=True)
class Subject:
    """One level of a tech, or an advantage, for one nation."""

    name: str
    level: int
    nation: str | None

    def id(self, game: Game) -> str:
        return holding_id(game, self.name, self.level)


def subject(game: Game, holding: str, nation: str | None) -> Subject:
    """A track's id means its next level. The nation is by default one that has or may get it."""
    name, level = split_level(game, holding)
    tech = game.techs.get(name)
    is_next = tech is not None and tech.levels > 1 and holding == name

    def level_for(who: str | None) -> int:
        if not (tech and is_next):
            return level
        return min(held(game, who).get(name, 0) + 1, tech.levels)

    saved = [*game.battles.values(), *game.raids.values()]
    sides = [side for entry in saved for side in (entry.attacker, entry.defender)]
    users = [side.nation for side in sides if holding in (side.has or ())]

    def has_it(who: str) -> bool:
        return not is_next and held(game, who).get(name, 0) >= level

    def may_get_it(who: str) -> bool:
        if tech is None:
            return False
        return terms.cap(begin(starting_state(game, who)), name) >= level_for(who)

    effects = named_rule(game, name).effects.values()
    changed = {unit for effect in effects for unit in own_units(game, effect) or ()}

    def rank(who: str) -> tuple[bool, float, float]:
        """First one that holds it in a saved battle; then by how many of its units it changes."""
        army = starting_state(game, who).army
        stake = sum(army.get(unit, 0) for unit in changed)
        return who not in users, -stake, -value_of(game, game.nations[who].income) if stake else 0

    nations = [] if nation else sorted(game.nations, key=rank)
    likeliest = chain(filter(has_it, nations), filter(may_get_it, nations), nations)
    owner = next(likeliest, nation)
    return Subject(name, level_for(owner), owner)


class WithAndWithout:
    """Both versions hold the prerequisites, so they differ by the subject alone."""

    def __init__(self, rules: Ruleset, about: Subject) -> None:
        game = game_of(rules)
        self.subject, self.printed = about, game
        self.is_held = held(game, about.nation).get(about.name, 0) >= about.level
        """Whether the nation starts with it."""
        section = "techs" if about.name in game.techs else "advantages"
        self._switch = (section, about.name, "enabled")
        preparation = self._ungranted(game)
        if not named_rule(game, about.name).enabled:
            preparation[self._switch] = True
        self._rules = _edited(rules, preparation)
        self._prerequisites = dict(sorted(needed(game, [(about.name, about.level)], {})))
        self._price_lists: dict[int, tuple[PriceList, PriceList]] = {}
        self.without, self.with_it = (
            _edited(self._rules, self._starting_with(level)) for level in self._both_levels
        )

    @property
    def _both_levels(self) -> tuple[int, int]:
        return self.subject.level - 1, self.subject.level

    def edited(self, edit: Callable[[int], Edit]) -> tuple[Ruleset, Ruleset]:
        """Both versions after an edit, which depends on the level held."""
        lower, higher = map(edit, self._both_levels)
        return _edited(self.without, lower), _edited(self.with_it, higher)

    def holding(self, path: Path, party: Party, level: int) -> Edit:
        """The edit that gives one party to a question its own holdings and this level."""
        game = game_of(self.without)
        if party.has is None and party.nation and party.nation == self.subject.nation:
            return {}
        own = self._levels(party.nation, party.has, level)
        if own == held(game, party.nation, party.has):
            return {}
        return {(*path, "has"): holding_ids(game, own)}

    def may_change(self, aspect: Aspect) -> bool:
        """Whether an effect on something is the subject's own, or asks whether it is held."""
        if aspect in self.aspects:
            return True
        game = game_of(self.without)
        effects = [effect for _, effect in all_effects(game) if aspect in aspects_of(game, effect)]
        read = reads(*effects, game.objectives if aspect is Aspect.INCOME else {}, game.missions)
        return self.subject.name in levels_of(game, [*read.names("level"), *read.names("others")])

    @cached_property
    def aspects(self) -> set[Aspect]:
        """What its own effects bear on."""
        found = {aspect for effect in self.effects() for aspect in aspects_of(self.printed, effect)}
        if Aspect.NEW_UNITS in found and self.subject.level > 1:
            old, new = self.price_lists(1)
            if old.for_sale == new.for_sale:  # another level of the track unlocks them
                found.remove(Aspect.NEW_UNITS)
        return found

    @property
    def most_uses(self) -> int | None:
        return most_uses(self.effects())

    @cached_property
    def changed_units(self) -> list[str]:
        """The holder's units that its effects name."""
        named = (own_units(self.printed, effect) or () for effect in self.effects())
        return list(dict.fromkeys(chain.from_iterable(named)))

    @cached_property
    def out_of_reach(self) -> list[str]:
        """Those units, if it is about nothing else and the nation can have none of them."""
        is_about_units = self.aspects.isdisjoint((Aspect.INCOME, Aspect.RESEARCH))
        if not (self.subject.nation and is_about_units):
            return []
        return [] if any(map(self.may_field, self.changed_units)) else self.changed_units

    def may_field(self, unit: str) -> bool:
        """Whether the nation has the unit or may buy it, now or after research."""
        prices, game = self.price_lists(1)[1], self.printed
        later = (
            active.path[1]
            for active in effects_of(game, Unlock)
            if active.path[0] == "techs" and unit in active.effect.units
        )
        nation = self.subject.nation
        return prices.can_field(unit) or any(printed_cap(game, nation, tech) for tech in later)

    def price_lists(self, game_round: int) -> tuple[PriceList, PriceList]:
        """The nation's, without it and with it."""
        if game_round not in self._price_lists:
            nation, lists = self.subject.nation, []
            for rules, level in zip((self.without, self.with_it), self._both_levels, strict=True):
                lists.append(
                    PriceList(rules, nation, None if nation else self.alone(level), game_round)
                )
            self._price_lists[game_round] = lists[0], lists[1]
        return self._price_lists[game_round]

    def off_sale(self, rules: Ruleset) -> Ruleset:
        """A version in which it cannot be researched, so that its own price is in no figure."""
        is_tech = self._switch[0] == "techs"
        return _edited(rules, {(*self._switch[:2], "researchable"): False} if is_tech else {})

    def apart_on_the_map(self) -> tuple[Ruleset, Ruleset]:
        """Two versions that differ only in what it does to moving, carrying and building."""
        game, name = self.printed, self.subject.name
        holders = [nation for nation in game.nations if name in held(game, nation)]
        if self.aspects <= ON_THE_MAP:
            return self.without, self.with_it
        if self.is_held and holders == [self.subject.nation]:
            return _edited(self.with_it, self._stripped(ON_THE_MAP)), self.with_it
        edit = self._stripped(set(Aspect) - ON_THE_MAP)
        return _edited(self.without, edit), _edited(self.with_it, edit)

    def _stripped(self, aspects: Set[Aspect]) -> Edit:
        """The edit that takes some aspects out of its effects."""
        edit: Edit = {}
        for path, effect in self._own_effects:
            own = aspects_of(self.printed, effect)
            if own and own <= aspects:
                edit[(*path, "enabled")] = False
            elif own & aspects:
                stats = getattr(effect, "stats", ())
                keys = [key for key in stats if aspect_of_stat(self.printed, key) in aspects]
                keys += ["cost"] if Aspect.PRICES in own & aspects else []
                edit |= {(*path, key): None for key in keys}
        return edit

    def alone(self, level: int) -> list[str]:
        """The holdings of a party that has nothing but this level and its prerequisites."""
        return holding_ids(game_of(self._rules), self._levels(None, (), level))

    def effects(self) -> list[BaseEffect]:
        """Its effects, and those of whatever it grants."""
        return [active.effect for active in self._own_effects]

    def at_one_price(self, rules: Ruleset) -> Ruleset:
        """A version in which the subject changes no price, so that losses can be compared."""
        edit: Edit = {}
        for path, effect in of_kind(StatChange, self._own_effects):
            if effect.cost and effect.stats:
                edit[(*path, "cost")] = None
            elif effect.cost:
                edit[(*path, "enabled")] = False
        return _edited(rules, edit)

    @cached_property
    def _own_effects(self) -> list[Active[BaseEffect]]:
        game, nation = game_of(self.with_it), self.subject.nation
        before, after = held(game_of(self.without), nation), held(game, nation)
        gained = {name for name in after if after[name] > before.get(name, 0)}
        own = {*gained, self.subject.name}
        return [
            active
            for active in effects_of(game, BaseEffect)
            if active.path[0] in ("techs", "advantages") and active.path[1] in own
        ]

    def _levels(self, nation: str | None, has: Iterable[str] | None, level: int) -> dict[str, int]:
        """What a party holds with the subject at this level, less what follows from the subject."""
        if has is None and nation is not None:
            own = self._held_regardless(nation)
        else:
            own = levels_of(game_of(self._rules), has or ())
        levels = highest([self._prerequisites, own]) | {self.subject.name: level}
        return {name: at for name, at in levels.items() if at}

    def _held_regardless(self, nation: str) -> Levels:
        """What a nation starts with, less all that it is granted on account of the subject."""
        levels = held(game_of(self._rules), nation)
        if levels.get(self.subject.name, 0) < self.subject.level:
            return levels
        return held(self._switched_off, nation)

    @cached_property
    def _switched_off(self) -> Game:
        return game_of(self._rules.edit({self._switch: False}))

    def _starting_with(self, level: int) -> Edit:
        """The edit that starts the nation with the subject at this level."""
        game, nation = game_of(self._rules), self.subject.nation
        if nation is None:
            return {}
        levels = self._levels(nation, None, level)
        if levels == held(game, nation):
            return {}
        return {
            ("nations", nation, "has"): holding_ids(game, levels),
            ("nations", nation, "levels"): {"replace": True},
        }

    def _ungranted(self, game: Game) -> Edit:
        """Stops whatever could ever give the nation the subject, so that it can go without."""
        about = self.subject
        state = starting_state(game, about.nation)
        edit: Edit = {}
        for grant in effects_of(game, Grant):
            is_anothers = grant.path[0] == "nations" and grant.path[1] != about.nation
            if is_anothers or not holds(When(nation=grant.effect.when.nation), state.facts()):
                continue
            given = [split_level(game, name) for name in grant.effect.holdings]
            kept = {
                name: min(level, about.level - 1) if name == about.name else level
                for name, level in given
            }
            if list(kept.items()) != given:
                edit[(*grant.path, "grant")] = holding_ids(game, kept)
        return edit


def _edited(rules: Ruleset, edit: Edit) -> Ruleset:
    return rules.edit(edit) if edit else rules
