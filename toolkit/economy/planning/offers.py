"""What money can buy at one point of a plan, as plain numbers for the solver."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby
from typing import NamedTuple

from toolkit.economy.state.nation_rules import NationRules
from toolkit.economy.state.position import Counts, OwnedSite, Position
from toolkit.economy.turn import collect_income, sites
from toolkit.economy.turn.context import TurnContext
from toolkit.economy.turn.prices import TurnPrices, prices_at
from toolkit.rules.model.conditions import ALWAYS
from toolkit.rules.model.economy import Asset
from toolkit.rules.model.effects.economy import Alter, Collect, Yield

MOST_BUILT = 1000
"""Stands for no limit, which the solver cannot have."""
LADDER = 120
"""How many purchases of a unit with a rising price are priced. Later ones take the last price."""


class SiteTerms(NamedTuple):
    """The terms of sites that are alike."""

    number: int
    upgrade_cost: Counts
    pace: int
    room: int
    """Levels between the first and the top."""
    per_level: Counts


class AssetOffer(NamedTuple):
    """The terms of one kind of asset in one round."""

    owned: tuple[tuple[tuple[int, bool], SiteTerms], ...]
    """By first level, and whether the nation started with them."""
    new: SiteTerms
    """Its number is the most that may be built."""
    cost: Counts
    new_yields: Counts
    free: tuple[int, ...]
    """The sites that each rule raises for free."""


class UnitOffer(NamedTuple):
    unit: str
    batch: int
    steps: tuple[tuple[Counts, float], ...]
    """Each price, with the number of purchases at it."""
    is_unexplored: bool


class UnitOffers(NamedTuple):
    offers: tuple[UnitOffer, ...]
    rations: tuple[tuple[tuple[str, ...], float], ...]


def versions(rulebook: NationRules, asset: str) -> list[Asset | Alter]:
    """An asset, and all that could change its terms."""
    return [rulebook.game.assets[asset], *(e for _, e in rulebook.all(Alter) if e.asset == asset)]


def sort_assets(rulebook: NationRules) -> tuple[list[str], list[str]]:
    """The assets whose income is a plain sum of their levels, and the others that matter."""
    read, linear, tangled = rulebook.everything_read, [], []
    for key, asset in rulebook.game.assets.items():
        every = versions(rulebook, key)
        changes = [terms for terms in every if isinstance(terms, Alter)]
        pays = {name for terms in every for name in terms.yields | terms.yields_per_level}
        can_be_built = any(terms.cost for terms in every)
        is_read = key in read.names("asset_levels") or (
            can_be_built and key in read.names("assets")
        )
        is_read |= any(
            pays & {*found.names("income")} for found in map(rulebook.reads, rulebook.all(Yield))
        )
        is_rounded = any(
            a.effect.round and pays & {*a.effect.resources} for a in rulebook.all(Collect)
        )
        may_sink = any(
            c.top is not None and (c.when is not ALWAYS or asset.top is None or c.top < asset.top)
            for c in changes
        )
        if is_read or is_rounded or may_sink:
            tangled.append(key)
        elif pays:
            linear.append(key)
    return linear, tangled


def asset_offer(
    spending: TurnContext,
    collecting: TurnContext,
    position: Position,
    asset: str,
    free: tuple[int, ...],
) -> AssetOffer:
    prices, yields = (
        sites.terms_of(spending, position),
        sites.terms_of(collecting, position, "income"),
    )

    def kept(pays: dict[str, float]) -> Counts:
        due = {(resource, asset): amount for resource, amount in pays.items()}
        return tuple(
            (e.resource, e.amount) for e in collect_income.collected(collecting, position, due)
        )

    def terms(place: OwnedSite, count: int) -> SiteTerms:
        own = prices.of(place)
        room = max(0, (1000 if own.top is None else own.top) - place.level)
        cost = tuple(own.upgrade_cost.items())
        per_level = kept(yields.of(place).yields_per_level)
        return SiteTerms(count, cost, own.pace if cost else 0, room, per_level)

    places = [place for place in position.places if place.asset == asset]
    counts = Counter((place.level, place.original) for place in places)
    alike = {(place.level, place.original): place for place in places}
    new = sites.new_place(spending.game, asset)
    most, pays = prices.of(new).most_built, Counter(yields.of(new).yields)
    pays.update({key: each * new.level for key, each in yields.of(new).yields_per_level.items()})
    return AssetOffer(
        tuple((key, terms(place, counts[key])) for key, place in alike.items()),
        terms(new, MOST_BUILT if most is None else most),
        tuple(prices.of(new).cost.items()),
        kept(dict(pays)),
        free,
    )


class UnitMarket:
    """The units on offer. `unexplored` ones are offered as if their techs were free."""

    def __init__(self, unexplored: Collection[str]) -> None:
        self._unexplored = unexplored
        self._known: dict[TurnPrices, UnitOffers] = {}
        self.is_entangled = False
        """Whether buying one unit changes the price of another."""

    def at(self, context: TurnContext, position: Position) -> UnitOffers:
        prices = prices_at(context, position)
        if prices not in self._known:
            self._known[prices] = self._priced(context.rulebook, prices)
        return self._known[prices]

    def _priced(self, rulebook: NationRules, prices: TurnPrices) -> UnitOffers:
        rations = tuple((tuple(units), most) for units, most in prices.rations({}))
        units = [*prices.units, *(unit for unit in self._unexplored if unit not in prices.units)]
        offers, seen = [], set()
        for unit in units:
            steps, worth = self._steps(prices, unit, units), rulebook.worth(unit)
            limits = tuple(unit in limited for limited, _ in rations)
            likeness = (steps, worth, prices.batch(unit), limits)
            # A second unit at the same flat price adds no choice, only work for the solver.
            if worth and any(dict(steps[-1][0]).values()) and (likeness not in seen or steps[1:]):
                offers.append(UnitOffer(unit, prices.batch(unit), steps, unit not in prices.units))
                seen.add(likeness)
        return UnitOffers(tuple(offers), rations)

    def _steps(
        self, prices: TurnPrices, unit: str, units: list[str]
    ) -> tuple[tuple[Counts, float], ...]:
        most = min(LADDER, max(1, prices.allowance(unit, {}))) if prices.rises(unit) else 1
        ladder = [
            tuple(prices.price(unit, {unit: count * prices.batch(unit)}).items())
            for count in range(int(most))
        ]
        after_others = prices.price(unit, dict.fromkeys(units, LADDER) | {unit: 0})
        self.is_entangled |= tuple(after_others.items()) != ladder[0]
        *steps, last = [(price, float(len(list(run)))) for price, run in groupby(ladder)]
        return (*steps, (last[0], float("inf")))
