"""Which techs could serve a goal. The rest only cost money, so the search leaves them out."""

from collections.abc import Collection, Iterator, Mapping

from toolkit.economy.planning.problem import Backdrop, PlanningProblem
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.evaluate.facts import Facts
from toolkit.rules.evaluate.selectors import selects
from toolkit.rules.model.effects import economy as money
from toolkit.rules.model.effects.base import BaseEffect, Stage
from toolkit.rules.model.effects.research import Copy, Grant, Permit
from toolkit.rules.model.effects.units import StatChange, Unlock
from toolkit.rules.state.active_effects import Active
from toolkit.rules.state.nation import printed_cap
from toolkit.rules.state.unit_stats import Profile, changed, printed
from toolkit.rules.tech_levels import split_level
from toolkit.technology import terms

Holding = tuple[str, int]


class UsefulTechs:
    """`demanded` are units worth unlocking although they come at no discount."""

    def __init__(
        self, problem: PlanningProblem, backdrop: Backdrop, demanded: Collection[str] = ()
    ) -> None:
        self._game, rulebook = problem.game, backdrop.spending[0].rulebook
        self._book = rulebook
        abroad = backdrop.spending[-1].abroad.by_nation
        sources = [nation for copy in rulebook.all(Copy) for nation in copy.effect.nations]
        self._at_hand = {*rulebook.first.held, *(key for n in sources for key in abroad.get(n, ()))}
        self._wanted: dict[object, dict[str, int]] = {}
        useful = [active for active in rulebook.effects if active.effect.may_raise_income]
        for_army = problem.goal == "army_value"
        useful += [
            a for a in rulebook.all(money.Recruit) if for_army or a.effect.unit in rulebook.counted
        ]
        self.unexplored: list[str] = []
        """Units that could be unlocked, by techs that the search leaves out."""
        if for_army:
            discounts = [
                (a, self._discounted(a)) for a in rulebook.all(StatChange) if self._is_open(a)
            ]
            units = {*demanded, *(unit for _, cheaper in discounts for unit in cheaper)}
            useful += [active for active, cheaper in discounts if cheaper]
            useful += [a for a in rulebook.all(Unlock) if units & {*a.effect.units}]
            useful += rulebook.all(money.Ration)
            unlockable = {
                unit for a in rulebook.all(Unlock) if self._is_open(a) for unit in a.effect.units
            }
            self.unexplored = [unit for unit in self._game.units if unit in unlockable - units]
        self._roots = [holding for active in useful for holding in self._behind(active)]
        self._roots += [split_level(self._game, problem.tech)] if problem.tech else []

    def wanted(self, held: Mapping[str, int]) -> dict[str, int]:
        """The level to which each tech is still worth researching, in file order."""
        key = frozenset(held.items())
        if key not in self._wanted:
            needs: dict[str, int] = {}
            waiting = list(self._roots)
            while waiting:
                name, top = waiting.pop()
                for level in range(max(held.get(name, 0), needs.get(name, 0)) + 1, top + 1):
                    needs[name] = level
                    waiting += self._helpers(name, level)
            self._wanted[key] = {tech: needs[tech] for tech in self._game.techs if tech in needs}
        return self._wanted[key]

    def _helpers(self, name: str, level: int) -> Iterator[Holding]:
        """What a level needs, and whatever grants it, allows it or changes its price."""
        game = self._game
        if name in game.techs:
            yield from (split_level(game, h) for h, _ in game.techs[name].prerequisites(level))
            prices = (game.techs[name].cost, terms.level_terms(game, name, level).cost)
            yield from map(self._at_most, reads(prices).names("level"))
        for active in self._book.effects:
            effect = active.effect
            if isinstance(effect, Grant | Permit):
                helps = any(split_level(game, holding)[0] == name for holding in effect.holdings)
            elif effect.stage is Stage.RESEARCH and name in game.techs:
                helps = terms.selects_tech(game, getattr(effect, "techs", ("all",)), name, level)
            else:
                helps = False
            if helps:
                yield from self._behind(active)

    def _behind(self, active: Active[BaseEffect]) -> Iterator[Holding]:
        """What must be held for an effect to be in play, and what it reads."""
        if active.path[0] in ("techs", "advantages"):
            yield active.path[1], 1
        yield from map(self._at_most, self._book.reads(active).names("level"))

    def _at_most(self, name: str) -> Holding:
        techs = self._game.techs
        return (name, techs[name].levels) if name in techs else split_level(self._game, name)

    def _is_open(self, active: Active[BaseEffect], asked: tuple[str, ...] = ()) -> bool:
        """False only if the nation is sure never to have this effect."""
        rulebook, name = self._book, active.path[1]
        if active.path[0] != "techs" or name in self._at_hand:
            return True
        if printed_cap(self._game, rulebook.nation, name):
            return True
        gates: list[Active[Grant | Permit]] = [*rulebook.all(Grant), *rulebook.all(Permit)]
        return name not in asked and any(
            split_level(self._game, holding)[0] == name and self._is_open(gate, (*asked, name))
            for gate in gates
            for holding in gate.effect.holdings
        )

    def _discounted(self, active: Active[StatChange]) -> list[str]:
        """The units that a change could make cheaper than their printed price."""
        game, nation, effect = self._game, self._book.nation, active.effect
        units = [unit for unit in game.units if selects(game, effect.units, unit, active.this)]
        if not reads(effect.cost).varies_only_with("bought"):
            return units
        facts = active.view(Facts(game, nation))
        moments = [facts, facts._replace(bought=dict.fromkeys(game.units, 1000))]

        def may_fall(base: Profile) -> bool:
            prices = [changed(base, [(effect, moment)]).price for moment in moments]
            return any(
                price[key] < amount for price in prices for key, amount in base.price.items()
            )

        return [unit for unit in units if may_fall(printed(game, unit, nation))]
