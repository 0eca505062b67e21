"""Writing prices. Rules and frontiers are shared, so they are copied where players now differ."""

from collections.abc import Iterable

from toolkit.exchange.triplea.reading.draft import unused
from toolkit.exchange.triplea.writing.editor import Editor, InexpressibleError, whole
from toolkit.exchange.triplea.xml.game_file import MONEY
from toolkit.exchange.triplea.xml.patch import NewElement
from toolkit.exchange.triplea.xml.price_lists import (
    SHARED_FRONTIER,
    TWIN_SUFFIXES,
    Price,
    ProductionRule,
)
from toolkit.rules.addresses import Path
from toolkit.rules.model.game import Game
from toolkit.rules.state.unit_stats import printed

Changes = tuple[tuple[str, Price | None], ...]
"""A player's new price for each unit that changed; None if it is no longer for sale."""


def is_price(path: Path) -> bool:
    if path[0] == "units":
        return path[2:3] in (("cost",), ("batch",), ("buildable",))
    if path[0] != "nations":
        return False
    return path[2:3] == ("builds",) or (
        path[2:3] == ("units",) and path[4:5] in (("cost",), ("batch",))
    )


def check_price(after: Game, path: Path) -> None:
    """Refuse a price that is not whole, or that no rule of the file could hold."""
    if path[2] == "buildable":
        is_sold = any(path[1] in _for_sale(after, name) for name in after.nations)
        if is_sold != after.units[path[1]].buildable:
            cure = "Edit nations.<name>.builds."
            raise InexpressibleError(f"Players here have their own lists of units. {cure}")
    if path[2] in ("builds", "buildable"):
        return
    unit, player = (path[1], None) if path[0] == "units" else (path[3], path[1])
    for amount in printed(after, unit, player).price.values():
        whole(amount)
    if player and unit not in _for_sale(after, player):
        raise InexpressibleError("TripleA has no price for a unit that a player cannot buy.")
    buyers = [name for name in after.nations if unit in _for_sale(after, name)]
    usual = _price(after, unit, None)
    if not player and buyers and all(_price(after, unit, name) != usual for name in buyers):
        raise InexpressibleError("Every player who buys this unit has a price of its own.")


class PriceWriter:
    def __init__(self, editor: Editor, before: Game, after: Game) -> None:
        self._editor, self._patch, self._prices = editor, editor.patch, editor.draft.prices
        self._before, self._after = before, after
        self._rule_names = dict.fromkeys(self._prices.rules)
        self._frontier_names = dict.fromkeys(self._prices.frontiers)
        self._made: dict[tuple[str, Price], str] = {}
        self._repriced: dict[str, Price] = {}

    def write(self) -> None:
        groups: dict[tuple[str | None, Changes], list[str]] = {}
        for player in self._before.nations.keys() & self._after.nations.keys():
            key = (self._prices.frontier_of.get(player), self._changes(player))
            groups.setdefault(key, []).append(player)
        order = list(self._before.nations)
        ranked = sorted(
            groups.items(), key=lambda pair: (bool(pair[0][1]), min(map(order.index, pair[1])))
        )
        self._reprice_agreed(groups)
        kept: set[str | None] = {None}
        for (frontier, changes), players in ranked:
            if frontier not in kept:
                self._edit_frontier(frontier or "", changes)
            elif changes:
                self._copy_frontier(frontier, changes, sorted(players, key=order.index))
            kept.add(frontier)
        self._write_unsold()

    def _changes(self, player: str) -> Changes:
        old, new = (
            {unit: _price(game, unit, player) for unit in _for_sale(game, player)}
            for game in (self._before, self._after)
        )
        return tuple((unit, new.get(unit)) for unit in old | new if old.get(unit) != new.get(unit))

    def _reprice_agreed(self, groups: Iterable[tuple[str | None, Changes]]) -> None:
        """Edit in place each rule whose buyers all want the same new price."""
        wishes: dict[str, set[Price]] = {}
        for frontier, changes in groups:
            changed = dict(changes)
            for unit, rule in self._prices.offers(frontier).items():
                if price := changed.get(unit, rule.price):
                    wishes.setdefault(rule.name, set()).add(price)
        for name, (price, *others) in wishes.items():
            if not others and price != self._prices.rules[name].price:
                self._reprice(self._prices.rules[name], price)

    def _reprice(self, rule: ProductionRule, price: Price) -> None:
        self._repriced[rule.name] = price
        old, new = dict(rule.price.cost), dict(price.cost)
        for resource in old | new:
            if old.get(resource) == new.get(resource):
                continue
            if resource in rule.costs:
                self._patch.set(rule.costs[resource], "quantity", new.get(resource, 0))
            else:
                cost = NewElement("cost", {"resource": resource, "quantity": new[resource]})
                self._patch.add_inside(rule.element, cost)
        if rule.result and price.batch != rule.price.batch:
            self._patch.set(rule.result, "quantity", price.batch)

    def _rule_for(self, unit: str, price: Price, like: ProductionRule | None) -> str:
        """The name of a rule with this price: the one in use if it fits, or else a new one."""
        if like and self._repriced.get(like.name, like.price) == price:
            return like.name
        if (unit, price) not in self._made:
            name = unused(like.name if like else f"buy{unit}", self._rule_names)
            self._made[unit, price], self._rule_names[name] = name, None
            costs = price.cost or ((MONEY, 0),)
            parts = [
                NewElement("cost", {"resource": key, "quantity": amount}) for key, amount in costs
            ]
            parts.append(NewElement("result", {"resourceOrUnit": unit, "quantity": price.batch}))
            if like:
                others = (one for one in like.element.all("result") if one is not like.result)
                parts += [NewElement("result", other.attributes) for other in others]
            self._add(NewElement("productionRule", {"name": name}, parts))
        return self._made[unit, price]

    def _swaps(self, frontier: str | None, changes: Changes) -> tuple[dict[str, str], list[str]]:
        """The rules that replace others, with "" for none, and the rules that are added."""
        offers, swaps, added = self._prices.offers(frontier), dict[str, str](), []
        for unit, price in changes:
            if price is None:
                rules = self._prices.frontiers[frontier or ""]
                swaps |= {rule.name: "" for rule in rules if rule.unit == unit}
            elif unit in offers:
                swaps[offers[unit].name] = self._rule_for(unit, price, offers[unit])
            else:
                added.append(self._rule_for(unit, price, self._prices.usual().get(unit)))
        return {old: new for old, new in swaps.items() if old != new}, added

    def _edit_frontier(self, frontier: str, changes: Changes) -> None:
        swaps, added = self._swaps(frontier, changes)
        element = self._prices.elements[frontier]
        listed = {entry.get("name") for entry in element.all("frontierrules")}
        if not listed.issuperset(swaps):
            raise InexpressibleError("Use Destroyers and Artillery puts this unit on sale to all.")
        for entry in element.all("frontierrules"):
            if new := swaps.get(entry.get("name")):
                self._patch.set(entry, "name", new)
            elif new is not None:
                self._patch.remove(entry)
        for name in added:
            self._patch.add_inside(element, NewElement("frontierRules", {"name": name}))

    def _copy_frontier(self, frontier: str | None, changes: Changes, players: list[str]) -> None:
        game, frontiers = self._editor.game, self._prices.frontiers
        for trigger in game.by_kind["TriggerAttachment"]:
            if any(option.parts[0] == frontier for option in trigger.all("productionRule")):
                raise InexpressibleError(
                    f"{players[0]} would need a copy of the price list {frontier!r}, which the "
                    f"trigger {trigger.name!r} would then miss."
                )
        swaps, added = self._swaps(frontier, changes)
        name = unused(f"{frontier or SHARED_FRONTIER}{players[0]}", self._frontier_names)
        own = frontiers.get(frontier or "", [])
        copies = {name: own}
        for suffix in TWIN_SUFFIXES.values():
            if frontier and (twin := frontiers.get(frontier + suffix)) is not None:
                # TripleA fills in the land and air rules, but only under the usual name.
                is_filled = (frontier, suffix) == (SHARED_FRONTIER, TWIN_SUFFIXES["shipyards"])
                rest = [
                    rule for rule in own if rule.unit and not game.unit(rule.unit).flag("isSea")
                ]
                copies[name + suffix] = [*twin, *rest] if is_filled else twin
        for copy, rules in copies.items():
            names = dict.fromkeys([*(swaps.get(rule.name, rule.name) for rule in rules), *added])
            entries = [NewElement("frontierRules", {"name": rule}) for rule in names if rule]
            self._add(NewElement("productionFrontier", {"name": copy}, entries))
            self._frontier_names[copy] = None
        for player in players:
            if assignment := self._prices.assignments.get(player):
                self._patch.set(assignment, "frontier", name)
            else:
                self._add(NewElement("playerProduction", {"player": player, "frontier": name}))

    def _write_unsold(self) -> None:
        """A unit that nobody buys is valued by its first rule, or else by its `tuv`."""
        before, after, usual = self._before, self._after, self._prices.usual()
        sold = {unit for player in after.nations for unit in _for_sale(after, player)}
        for unit in (unit for unit in after.units if unit not in sold):
            price = _price(after, unit, None)
            if price == (_price(before, unit, None) if unit in before.units else Price((), 1)):
                continue
            if unit in usual:
                self._reprice(usual[unit], price)
            elif self._editor.game.unit(unit).last("tuv") and _is_plain_money(price):
                value = dict(price.cost).get(MONEY, 0)
                self._editor.set_option(self._editor.game.unit(unit), "tuv", value)
            else:
                self._rule_for(unit, price, None)

    def _add(self, new: NewElement) -> None:
        self._patch.add_inside(self._editor.game.root, new, ("production",))


def _for_sale(game: Game, player: str) -> Iterable[str]:
    listed = game.nations[player].builds
    return [key for key, unit in game.units.items() if unit.buildable] if listed is None else listed


def _price(game: Game, unit: str, player: str | None) -> Price:
    profile = printed(game, unit, player)
    return Price.of(dict(profile.price), profile.batch)


def _is_plain_money(price: Price) -> bool:
    return price.batch == 1 and all(resource == MONEY for resource, _ in price.cost)
