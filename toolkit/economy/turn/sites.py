"""Assets: founding, building and upgrading them, what they yield, and what raids do to them."""

from collections.abc import Callable, Iterable, Mapping

from toolkit.economy.state.chances import TINY
from toolkit.economy.state.position import Cash, Outcome, OwnedSite, Position, Posting, spending
from toolkit.economy.turn.context import TurnContext, copies_of, marked
from toolkit.rules.describe.labels import label
from toolkit.rules.errors import RulesError
from toolkit.rules.evaluate.formulas import mean
from toolkit.rules.model.economy import Asset
from toolkit.rules.model.effects.base import applies
from toolkit.rules.model.effects.economy import Alter, Develop, Found
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import Active
from toolkit.technology.state import Phase

_ALTERED = ("cost", "upgrade_cost", "yields", "yields_per_level")


def places_of(game: Game, name: str) -> list[OwnedSite]:
    site = game.sites[name]
    place = OwnedSite(site.level, list(game.sites).index(name), site.asset, name, original=True)
    return [place] * site.count


def new_place(game: Game, asset: str) -> OwnedSite:
    return OwnedSite(game.assets[asset].first_level, len(game.sites), asset)


def with_places(position: Position, places: Iterable[OwnedSite]) -> Position:
    return position._replace(places=tuple(sorted(places)))


def split_off(
    game: Game, position: Position, territory: str, to: str
) -> tuple[Position, tuple[OwnedSite, ...]]:
    """A nation without its sites in a territory, and those sites as their new holder has them."""
    there = {key for key, site in game.sites.items() if site.territory == territory}
    is_original = game.territories[territory].owner == to
    moved = (p._replace(original=is_original) for p in position.places if p.site in there)
    return with_places(position, (p for p in position.places if p.site not in there)), tuple(moved)


@applies(Alter)
class AssetTerms:
    """The terms of each site, as a nation's effects leave them."""

    def __init__(self, game: Game, changes: list[Active[Alter]]) -> None:
        self._game, self._changes = game, changes
        self._known: dict[tuple[str, str, bool], Asset] = {}
        self._outputs: dict[tuple[OwnedSite, ...], dict[tuple[str, str], float]] = {}

    def of(self, place: OwnedSite) -> Asset:
        key = place[2:]
        if key not in self._known:
            self._known[key] = self._worked_out(place)
        return self._known[key]

    def can_rise(self, place: OwnedSite) -> bool:
        top = self.of(place).top
        return top is None or place.level < top

    def output(self, places: tuple[OwnedSite, ...]) -> Mapping[tuple[str, str], float]:
        if places not in self._outputs:
            paid = self._outputs[places] = {}
            for place in places:
                asset = self.of(place)
                for pays, times in ((asset.yields, 1), (asset.yields_per_level, place.level)):
                    for resource, amount in pays.items():
                        paid[resource, place.asset] = (
                            paid.get((resource, place.asset), 0) + amount * times
                        )
        return self._outputs[places]

    def _worked_out(self, place: OwnedSite) -> Asset:
        terms = self._game.assets[place.asset]
        if place.site and (own := self._game.sites[place.site].yields):
            terms = terms.model_copy(update={"yields": own})
        for _, change in self._changes:
            if change.asset == place.asset and (place.original or not change.original):
                update = {key: getattr(terms, key) | getattr(change, key) for key in _ALTERED}
                update["pace"] = change.pace or terms.pace
                update["top"] = terms.top if change.top is None else change.top
                terms = terms.model_copy(update=update)
        return terms


def terms_of(context: TurnContext, position: Position, phase: Phase = "purchases") -> AssetTerms:
    changes = context.applying(Alter, position, phase)
    key = tuple(change.path for change in changes)
    terms: AssetTerms = context.rulebook.kept.get(key, lambda: AssetTerms(context.game, changes))
    return terms


@applies(Found)
def found(context: TurnContext, position: Position) -> Position:
    """The position with the sites that its rules give it."""
    for path, effect in context.applying(Found, position, "purchases"):
        mark = ("sites", effect.site)
        if context.game.sites[effect.site].owner is not None:
            problem = f"The site {effect.site!r} already has an owner. Remove its `owner`."
            raise RulesError(problem, (*path, "found"))
        if mark not in position.marks:
            places = [*position.places, *places_of(context.game, effect.site)]
            position = with_places(position, places)._replace(marks=position.marks | {mark})
    return position


@applies(Develop)
def free_upgrades(
    context: TurnContext, position: Position
) -> tuple[Position, list[tuple[str, int]]]:
    """For each effect that gives some in this turn, the asset and how many sites rise."""
    gifts = []
    candidates = context.rulebook.in_play(Develop, position, "purchases")
    for active, facts in context.happening(candidates, position, "purchases"):
        count = max(0, int(mean(active.effect.count, facts))) * copies_of(active, position)
        gifts.append((active.effect.asset, count))
        position = marked(position, active)
    return position, gifts


def raised(position: Position, terms: AssetTerms, asset: str, count: int) -> Position:
    """The position with so many of its lowest sites one level higher."""
    places = []
    for place in position.places:
        rises = count > 0 and place.asset == asset and terms.can_rise(place)
        places.append(OwnedSite(place.level + 1, *place[1:]) if rises else place)
        count -= rises
    return with_places(position, places)


def grow(context: TurnContext, position: Position) -> list[Outcome]:
    """What comes for free: new sites, then levels."""
    position, gifts = free_upgrades(context, found(context, position))
    for asset, count in gifts:
        position = raised(position, terms_of(context, position), asset, count)
    return [Outcome(position)]


def build(context: TurnContext, position: Position) -> list[Outcome]:
    places, entries = list(position.places), []
    terms = terms_of(context, position)
    for asset, count in context.turn.build.items():
        place, name = new_place(context.game, asset), label(context.game, "assets", asset)
        cost, most = terms.of(place).cost, terms.of(place).most_built
        if count and not cost:
            raise context.refuse("build", f"no {name} can be built. Give that asset a `cost`.")
        built = sum(other.asset == asset and not other.site for other in places)
        if most is not None and built + count > most:
            reason = f"at most {most} of {name} may be built, and this makes {built + count}."
            raise context.refuse("build", reason)
        places += [place] * count
        entries += spending(cost, asset, count)
    return [Outcome(with_places(position, places), entries)]


def upgrade(context: TurnContext, position: Position) -> list[Outcome]:
    places, terms = list(position.places), terms_of(context, position)
    entries: list[Posting] = []
    for asset, count in context.turn.upgrade.items():
        steps = _steps(terms, places, asset)
        if count > len(steps):
            raise context.refuse(
                "upgrade", _why_not(context, terms, places, asset, count, len(steps))
            )
        for at in steps[:count]:
            entries += spending(terms.of(places[at]).upgrade_cost, asset)
            places[at] = OwnedSite(places[at].level + 1, *places[at][1:])
    return [Outcome(with_places(position, places), entries)]


def levels_for_sale(context: TurnContext, position: Position, asset: str) -> int:
    return len(_steps(terms_of(context, position), list(position.places), asset))


def invest(context: TurnContext, position: Position) -> Callable[[Cash], Outcome]:
    """Buy levels, lowest first, for as long as the money, the pace and the top level allow."""
    terms = terms_of(context, position)
    for asset in context.turn.invest:
        if context.turn.upgrade.get(asset):
            reason = f"{label(context.game, 'assets', asset)} is under `upgrade` too. Keep one."
            raise context.refuse("invest", reason)
        if not terms.of(new_place(context.game, asset)._replace(original=True)).upgrade_cost:
            context.warn(f"no level of {label(context.game, 'assets', asset)} can be bought.")

    def spend(cash: Cash) -> Outcome:
        places, entries = list(position.places), []
        for asset in dict.fromkeys(context.turn.invest):
            for at in _steps(terms, places, asset):
                cost = terms.of(places[at]).upgrade_cost
                if all(amount <= cash[resource] + TINY for resource, amount in cost.items()):
                    cash |= {resource: cash[resource] - amount for resource, amount in cost.items()}
                    entries += spending(cost, asset)
                    places[at] = OwnedSite(places[at].level + 1, *places[at][1:])
        return Outcome(with_places(position, places), entries)

    return spend


def _steps(terms: AssetTerms, places: list[OwnedSite], asset: str) -> list[int]:
    """For each level that can be bought in a turn, lowest first, the index of its site."""
    steps = sorted(
        (level, place.order, at)
        for at, place in enumerate(places)
        if place.asset == asset
        for level in range(place.level, place.level + _room(terms, place))
    )
    return [at for _, _, at in steps]


def _room(terms: AssetTerms, place: OwnedSite) -> int:
    """How many levels can be bought for a site in one turn."""
    asset = terms.of(place)
    if not asset.upgrade_cost:
        return 0
    top = 1000 if asset.top is None else asset.top
    return max(0, min(asset.pace, top - place.level))


def _why_not(
    context: TurnContext,
    terms: AssetTerms,
    places: list[OwnedSite],
    asset: str,
    count: int,
    possible: int,
) -> str:
    name = label(context.game, "assets", asset)
    own = [terms.of(place) for place in places if place.asset == asset]
    if not own:
        return f"it has no {name} to upgrade."
    if not own[0].upgrade_cost:
        return f"no level of {name} can be bought. Give that asset an `upgrade_cost`."
    top = "" if own[0].top is None else f" and up to level {own[0].top}"
    return (
        f"{count} levels of {name} pass the limit. Its {len(own)} rise by at most {own[0].pace} "
        f"a turn{top}, which leaves room for {possible}."
    )


def output(context: TurnContext, position: Position) -> Mapping[tuple[str, str], float]:
    """What a nation's sites pay, by resource and asset."""
    return terms_of(context, position, "income").output(position.places) if position.places else {}


def can_be_struck(game: Game, position: Position, site: str) -> bool:
    standing = {place.site for place in position.places}
    return site in standing and game.sites[site].shield not in standing


def struck(game: Game, position: Position, site: str, damage: int, step: int | None) -> Position:
    """The position after a raid on the highest of a site. `step` is the damage for a level."""
    place = max(place for place in position.places if place.site == site)
    others = list(position.places)
    others.remove(place)
    hit_points = game.assets[place.asset].hit_points
    if not (place.level and step) and hit_points and damage >= hit_points:
        return with_places(position, others)
    lost = min(place.level, damage // step) if step else 0
    return with_places(position, [*others, place._replace(level=place.level - lost)])
