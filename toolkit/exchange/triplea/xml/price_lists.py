"""Production rules and the frontiers that list them."""

from collections import Counter
from typing import NamedTuple

from toolkit.exchange.triplea.xml.document import Element
from toolkit.exchange.triplea.xml.game_file import GameFile, known

SHARED_FRONTIER = "production"
TWIN_SUFFIXES = {"shipyards": "Shipyards", "industrialTechnology": "IndustrialTechnology"}
"""These techs move a player to the frontier whose name has this added."""


class Price(NamedTuple):
    """One purchase. `cost` is sorted and has no zeros, so that equal prices compare equal."""

    cost: tuple[tuple[str, float], ...]
    batch: int

    @classmethod
    def of(cls, cost: dict[str, float], batch: int) -> "Price":
        return cls(tuple(sorted(pair for pair in cost.items() if pair[1] > 0)), batch)


class ProductionRule(NamedTuple):
    name: str
    unit: str | None
    """The unit that it prices, which is its first; None if it yields only resources."""
    price: Price
    costs: dict[str, Element]
    result: Element | None
    element: Element


class PriceLists:
    def __init__(self, game: GameFile) -> None:
        self.rules = {
            entry.need("name"): _rule(game, entry)
            for entry in game.root.all("production", "productionrule")
        }
        self.elements = {
            entry.need("name"): entry for entry in game.root.all("production", "productionfrontier")
        }
        self.frontiers = {
            name: [
                self.rules[known(entry.need("name"), "production rule", self.rules, entry)]
                for entry in frontier.all("frontierrules")
            ]
            for name, frontier in self.elements.items()
        }
        self.assignments = {
            game.name_in(entry, "player"): entry
            for entry in game.root.all("production", "playerproduction")
        }
        self.frontier_of = {
            player: known(entry.need("frontier"), "production frontier", self.frontiers, entry)
            for player, entry in self.assignments.items()
        }
        self.buyers: dict[str, list[str]] = {}
        for player, frontier in self.frontier_of.items():
            self.buyers.setdefault(frontier, []).append(player)
        if game.is_on("Use Destroyers and Artillery") and not game.is_on("WW2V2"):
            for suffix in ("", TWIN_SUFFIXES["industrialTechnology"]):
                added = (f"buyArtillery{suffix}", f"buyDestroyer{suffix}")
                self.frontiers.get(SHARED_FRONTIER + suffix, []).extend(
                    self.rules[name] for name in added if name in self.rules
                )

    def offers(self, frontier: str | None) -> dict[str, ProductionRule]:
        """The rule that prices each unit of a frontier. As in TripleA, the last one wins."""
        return {rule.unit: rule for rule in self.frontiers.get(frontier or "", ()) if rule.unit}

    def usual(self) -> dict[str, ProductionRule]:
        """For each unit, a rule with the price that most players pay, or else its first rule."""
        paid: dict[str, Counter[Price]] = {}
        example: dict[tuple[str, Price], ProductionRule] = {}
        for frontier in self.frontier_of.values():
            for unit, rule in self.offers(frontier).items():
                paid.setdefault(unit, Counter())[rule.price] += 1
                example.setdefault((unit, rule.price), rule)
        first = {rule.unit: rule for rule in reversed(self.rules.values()) if rule.unit}
        return first | {unit: example[unit, by.most_common(1)[0][0]] for unit, by in paid.items()}


def _rule(game: GameFile, element: Element) -> ProductionRule:
    costs = {game.name_in(entry, "resource"): entry for entry in element.all("cost")}
    result = None
    for entry in element.all("result"):
        if (name := entry.need("resourceOrUnit")) not in game.resources:
            known(name, "unit or resource", game.units, entry)
            result = result or (entry if entry.integer("quantity") > 0 else None)
    price = Price.of(
        {resource: entry.integer("quantity") for resource, entry in costs.items()},
        result.integer("quantity") if result else 1,
    )
    unit = result.get("resourceOrUnit") if result else None
    return ProductionRule(
        name=element.need("name"),
        unit=unit,
        price=price,
        costs=costs,
        result=result,
        element=element,
    )
