"""The research and assets of one turn: whatever adds the most strength for its price."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from statistics import median
from typing import Any, NamedTuple

from toolkit.economy.planning.arming.prospects import Prospect, Prospects
from toolkit.economy.planning.research_moves import Money, Order, plus, within
from toolkit.economy.schedule import IDLE
from toolkit.economy.state.chances import TINY
from toolkit.economy.state.position import Position
from toolkit.economy.turn import research, sites
from toolkit.economy.turn.context import TurnContext
from toolkit.rules.errors import RulesError
from toolkit.rules.model.effects.economy import Alter
from toolkit.rules.state.unit_stats import value_of
from toolkit.rules.tech_levels import holding_id
from toolkit.technology import attempts, terms
from toolkit.technology.odds.strategies import needed
from toolkit.technology.state import Standing, gain, next_round

METHOD = (
    "Each turn, the techs, new assets and levels that promise the most strength for their price "
    "are bought or saved for, if they beat the units that the money would buy. Half of a turn's "
    "income goes to units in any case. A tech is weighed with what it needs, but not for any "
    "research that it makes cheaper."
)
_LEVELS_AHEAD = 3
_DICE = (1, 2, 4)


class Offer(NamedTuple):
    """Something to invest in, which may take several orders and turns."""

    outcomes: list[tuple[float, int, Prospect]]
    """Each with its chance, and the rounds until it comes."""
    cost: Money
    first: Order | None
    """None if nothing can be done about it in this turn."""
    first_cost: Money


class Investor:
    """Invests up to `budget`. `orders` are the result, and `kept` the money that it saves up."""

    def __init__(
        self, context: TurnContext, prospects: Prospects, position: Position, budget: Money
    ) -> None:
        self._context, self._game, self._prospects = context, context.game, prospects
        self._start, self._standing = position, research.standing_of(context, position)
        self._position = research.position_of(self._standing, position)
        self._budget, self._now = budget, prospects.of(self._position)
        self._rates: Money = {}
        self._charts_tried: set[str] = set()
        self.orders: dict[str, Any] = {}
        self.kept: Money = {}

    def invest(self) -> None:
        """After a purchase only the leading offer is weighed again: few others will have moved."""
        askers: list[Callable[[], Offer | None]] = [
            *(partial(self._tech, tech) for tech in self._game.techs),
            *(partial(self._asset, k, a) for a in self._game.assets for k in ("build", "upgrade")),
        ]
        offers = {ask: offer for ask in askers if (offer := ask())}
        self._rates = self._going_rates(list(offers.values()))
        merits = {ask: self._merit(offer) for ask, offer in offers.items()}
        bills = {ask: offer.first_cost for ask, offer in offers.items()}
        while merits and merits[ask := max(merits, key=merits.__getitem__)] > 0:
            if any(bills[ask].get(key) and left < TINY for key, left in self._budget.items()):
                del merits[ask]
                continue
            offer = offers.pop(ask, None) or ask()
            merit = self._merit(offer) if offer else 0
            if merit < merits[ask] - TINY:
                merits[ask] = merit
            elif offer and self._take(offer):
                offers.clear()
                self._charts_tried.clear()
            else:
                del merits[ask]

    def _take(self, offer: Offer) -> bool:
        """Whether an order was given. If money is all that it lacks, that is saved up."""
        if offer.first is None or (offer.first[0] == "dice" and "dice" in self.orders):
            return False
        if not within(offer.first_cost, self._budget):
            saved = {key: min(self._budget[key], cost) for key, cost in offer.first_cost.items()}
            self._budget, self.kept = plus(self._budget, saved, -1), plus(self.kept, saved)
            return False
        self._budget = plus(self._budget, offer.first_cost, -1)
        key, name, count = offer.first
        if key in ("build", "upgrade"):
            self._position = self._with_asset(self._position, key, name, count)[0]
            counts = self.orders.setdefault(key, {})
            counts[name] = counts.get(name, 0) + count
        else:
            holding = holding_id(self._game, name, terms.next_level(self._standing, name))
            self.orders.setdefault("copy" if key == "copy" else "research", []).append(holding)
            if key == "dice":
                self.orders["dice"] = count
                return False
            self._standing = self._step(self._standing, name)[0]  # type: ignore[index]
            self._position = research.position_of(self._standing, self._position)
        self._now = self._prospects.of(self._position)
        return True

    def _gain(self, offer: Offer) -> float:
        wait = self._saving_time(offer.cost)
        return sum(
            chance * self._prospects.gain(self._now, prospect, max(wait, delay), self._rates)
            for chance, delay, prospect in offer.outcomes
        )

    def _merit(self, offer: Offer) -> float:
        """What it gains for each of its price; 0 if units would gain more."""
        if (gained := self._gain(offer)) <= self._loss(offer) + TINY:
            return 0
        return gained / max(TINY, value_of(self._game, offer.cost))

    def _loss(self, offer: Offer) -> float:
        """The strength of the units that are not bought, to pay for it."""
        return self._now.efficiency * self._prospects.money(offer.cost)

    def _going_rates(self, offers: list[Offer]) -> Money:
        """What a resource that buys no units is worth: what the better offers give for it."""
        rates = {}
        for key in self._game.resources.keys() - self._prospects.currencies:
            gains = [self._gain(one) / one.cost[key] for one in offers if one.cost.get(key)]
            if best := sorted(rate for rate in gains if rate > TINY)[-5:]:
                rates[key] = median(best)
        return dict(sorted(rates.items()))

    def _saving_time(self, cost: Money) -> int:
        budget, rounds = self._budget, 0
        while not within(cost, budget) and rounds < self._prospects.rounds_left:
            budget, rounds = plus(budget, self._spare_income(budget)), rounds + 1
        return rounds

    def _spare_income(self, budget: Money) -> Money:
        """What a round adds to a budget."""
        return {
            key: amount / (2 if key in self._prospects.currencies else 1)
            - (0 if self._game.resources[key].saved else budget.get(key, 0))
            for key, amount in self._now.income.items()
        }

    def _tech(self, tech: str) -> Offer | None:
        """The first of its next few levels that changes anything."""
        standing, entry = self._standing, self._game.techs[tech]
        if not (self._game.research.enabled and entry.enabled):
            return None
        held = standing.held.get(tech, 0)
        top = terms.cap(standing, tech) if entry.researchable else 0
        if held < entry.levels and terms.copier(standing, tech):
            top = max(top, held + 1)
        for level in range(held + 1, min(top, held + _LEVELS_AHEAD) + 1):
            offer = self._way_to(tech, level)
            if offer is None or any(outcome[2] != self._now for outcome in offer.outcomes):
                return offer
        return None

    def _way_to(self, tech: str, level: int) -> Offer | None:
        standing, cost, delay = self._standing, dict[str, float](), 0
        first: tuple[Order | None, Money] | None = None
        for name, step_level in needed(self._game, [(tech, level)], standing.held):
            if standing.held.get(name, 0) >= step_level:
                continue  # an earlier step has granted it
            if terms.method(self._game, name) != "price":
                return self._roll(tech) if name == tech and not first else None
            while (step := self._step(standing, name)) is None:
                delay += 1
                if delay >= self._prospects.rounds_left or terms.cap(standing, name) < step_level:
                    return None
                standing = next_round(standing, self._context.round + delay)
            standing, key, price = step
            first = first or (None if delay else (key, name, 1), price)
            cost = plus(cost, price)
        position, more = self._with_new_room(research.position_of(standing, self._position), tech)
        assert first is not None
        return Offer([(1, delay, self._prospects.of(position))], plus(cost, more), *first)

    def _step(self, standing: Standing, tech: str) -> tuple[Standing, str, Money] | None:
        """The next level of a tech that has a price, by the cheaper way if there are two."""
        ways = []
        if terms.copier(standing, tech):
            cost, ((_, after),) = attempts.copy(standing, tech)
            ways.append((after, "copy", cost))
        if not terms.refusal(standing, tech):
            ways.append((gain(standing, tech), "research", terms.price(standing, tech)))
        return min(ways, key=lambda way: value_of(self._game, way[2]), default=None)

    def _roll(self, tech: str) -> Offer | None:
        """With the number of dice that pays best, rolled each round until something comes."""
        standing = self._standing
        if "dice" in self.orders or terms.refusal(standing, tech):
            return None
        is_drawn = terms.method(self._game, tech) == "dice"
        chart = attempts.chart(standing, tech) if is_drawn else [tech]
        if not self._charts_tried.isdisjoint(chart):
            return None  # a roll for one tech of a chart is a roll for them all
        self._charts_tried.update(chart if len(chart) > 1 else ())
        prizes = [
            self._prospects.of(research.position_of(gain(standing, name), self._position))
            for name in chart
            if not terms.refusal(standing, name)
        ]
        if all(prize == self._now for prize in prizes):
            return None
        offers = [self._rolling(tech, dice, prizes) for dice in _DICE]
        return max(
            (one for one in offers if one is offers[0] or within(one.first_cost, self._budget)),
            key=lambda one: self._gain(one) - self._loss(one),
        )

    def _rolling(self, tech: str, dice: int, prizes: list[Prospect]) -> Offer:
        waiting, outcomes, costs = [(1.0, self._standing)], [], []
        for delay in range(self._prospects.rounds_left):
            failed, won, cost = [], 0.0, dict[str, float]()
            for chance, standing in waiting:
                if terms.refusal(standing, tech):
                    continue
                buy = max(0, dice - standing.tokens - terms.free_dice(standing, tech))
                price, results = attempts.attempt(standing, tech, buy, key=_is_alike)
                cost = plus(cost, price, chance)
                for share, after in results:
                    if after.held == standing.held:
                        failed.append((chance * share, after))
                    else:
                        won += chance * share
            costs.append(cost)
            outcomes += [(won / len(prizes), delay, prize) for prize in prizes]
            later = self._context.round + delay + 1
            waiting = [(chance, next_round(at, later)) for chance, at in attempts.merged(failed)]
        in_all = {key: sum(cost.get(key, 0) for cost in costs) for key in self._game.resources}
        return Offer(outcomes, in_all, ("dice", tech, dice), costs[0])

    def _asset(self, key: str, asset: str) -> Offer | None:
        if key == "upgrade" and self.orders.get(key, {}).get(asset, 0) >= self._pace(asset):
            return None
        try:
            position, cost = self._with_asset(self._position, key, asset, 1)
        except RulesError:
            return None
        return Offer([(1, 0, self._prospects.of(position))], cost, (key, asset, 1), cost)

    def _pace(self, asset: str) -> int:
        """The levels for sale in this whole turn, which the position after some cannot show."""
        position = sites.grow(self._context, research.position_of(self._standing, self._start))
        new = self.orders.get("build", {}).get(asset, 0)
        built, _ = self._with_asset(position[0].position, "build", asset, new)
        return sites.levels_for_sale(self._context, built, asset)

    def _with_asset(
        self, position: Position, key: str, asset: str, count: int
    ) -> tuple[Position, Money]:
        context = replace(self._context, turn=IDLE.model_copy(update={key: {asset: count}}))
        (outcome,) = (sites.build if key == "build" else sites.upgrade)(context, position)
        return outcome.position, outcome.bill

    def _with_new_room(self, position: Position, tech: str) -> tuple[Position, Money]:
        """A tech that changes an asset shows its worth only with the levels that it allows."""
        cost: Money = {}
        for asset in self._altered_by(tech):
            before, after = (
                sites.levels_for_sale(self._context, at, asset) for at in (self._position, position)
            )
            if after > before:
                position, price = self._with_asset(position, "upgrade", asset, after)
                cost = plus(cost, price)
        return position, cost

    def _altered_by(self, tech: str) -> Iterator[str]:
        changes = self._context.rulebook.all(Alter)
        return (change.effect.asset for change in changes if change.path[:2] == ("techs", tech))


def _is_alike(standing: Standing) -> tuple[object, ...]:
    """Which tech a roll has won makes no difference to the wait."""
    return sum(standing.held.values()), standing.tokens, frozenset(standing.progress.items())
