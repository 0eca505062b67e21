"""Selectors, amounts and conditions in plain words.

Units are always named in the singular ("each Tank"), as no rule can make the plural of a name.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from toolkit.rules.describe.labels import any_name, label
from toolkit.rules.model.amounts import AmountValue, Formula
from toolkit.rules.model.combat import Step
from toolkit.rules.model.conditions import RangeTest, When
from toolkit.rules.model.effects.combat import Report
from toolkit.rules.model.effects.wording import ROUNDING, WHOSE
from toolkit.rules.model.fields import NOT
from toolkit.rules.model.game import Game
from toolkit.rules.references import all_effects
from toolkit.rules.tech_levels import split_level
from toolkit.text.numbers import exact
from toolkit.text.words import joined, provided

_SELECTORS = {"all": "unit", "offshore": "bombarding ship"}
_PLURALS = {
    "level ": "levels ",
    "objective ": "objectives ",
    "territory ": "territories ",
    "held territory ": "held territories ",
}
_ADJECTIVES = ("land", "sea", "air", "airdropped")


@dataclass(frozen=True)
class Words:
    """The wording of one ruleset. `this` is the unit that `self` means."""

    game: Game
    this: str | None = None

    def name(self, section: str, key: str) -> str:
        return label(self.game, section, key)

    def names(self, section: str, keys: Iterable[str], word: str = "and") -> str:
        return joined((self.name(section, key) for key in keys), word)

    def step(self, key: str) -> str:
        return f"the “{self.game.combat.steps[key].name or key}” step"

    def step_rules(self, key: str) -> Step:
        return self.game.combat.steps[key]

    def stat(self, key: str) -> str:
        name = self.name("stats", key).replace("_", " ")
        name = name.lower() if name[1:].islower() else name
        return f"“{name}”" if name.count(" ") > 2 else name  # or it would run into the sentence

    def holding(self, name: str) -> str:
        key, level = split_level(self.game, name)
        if key in self.game.advantages:
            return self.name("advantages", key)
        return self.name("techs", key) + provided(key != name, f" level {level}")

    def holdings(self, names: Iterable[str], word: str = "and") -> str:
        return joined(map(self.holding, names), word)

    def kind(self, selector: Iterable[str], word: str = "or") -> str:
        """A kind of unit, to follow "each" or "any"."""
        wanted, barred = _split(selector, self.game.units)
        kinds = joined(map(self._unit, wanted or ["all"]), word)
        return kinds + provided(barred, f" (but no {joined(map(self._unit, barred), 'or')})")

    def each(self, selector: Iterable[str], whose: str = "own") -> str:
        return f"each {WHOSE[whose]}{self.kind(selector, 'and')}"

    def techs(self, selector: Iterable[str]) -> str:
        def one(name: str) -> str:
            if name not in self.game.techs:
                if name == "all":
                    return "any tech"
                if any(tech.category == name for tech in self.game.techs.values()):
                    return f"any “{name}” tech"
            return self.holding(name)

        wanted, barred = _split(selector, self.game.techs)
        named = joined(map(one, wanted or ["all"]), "or")
        return named + provided(barred, f" (except {joined(map(one, barred))})")

    def army(self, units: Mapping[str, int]) -> str:
        return joined(f"{count} × {self.name('units', unit)}" for unit, count in units.items())

    def price(self, cost: Mapping[str, AmountValue]) -> str:
        return joined(self.amount(amount, key) for key, amount in cost.items()) or "nothing"

    def price_shift(self, by: Mapping[str, AmountValue]) -> str:
        def one(resource: str, amount: AmountValue) -> str:
            if isinstance(amount, int | float):
                return f"{exact(abs(amount))} {resource} {'less' if amount < 0 else 'more'}"
            return f"a further {self.amount(amount, resource)}"

        return joined(one(resource, amount) for resource, amount in by.items())

    def site_yields(self, site: str) -> str:
        """What a site pays each turn; empty if it pays nothing."""
        entry = self.game.sites[site]
        yields = entry.yields or self.game.assets[entry.asset].yields
        return provided(yields, self.price(yields))

    def techs_are_bought(self) -> bool:
        return self.game.research.method_of(None) == "price"

    def is_only_report(self, name: str) -> bool:
        """Whether no two different effects add to the reported figure of this name."""
        reports = [effect for _, effect in all_effects(self.game) if isinstance(effect, Report)]
        named = [report for report in reports if report.name == name]
        return all(report == named[0] for report in named)

    def count(self, amount: AmountValue, one: str, many: str = "") -> str:
        return self.amount(amount, one if amount == 1 else many or f"{one}s", one)

    def amount(self, amount: AmountValue, unit: str = "", one: str = "") -> str:
        """An amount of `unit`, which is called `one` after the number 1."""
        if not isinstance(amount, Formula):
            figure = amount if isinstance(amount, str) else exact(amount)
            return f"{figure} {one if one and amount == 1 else unit}".strip()
        counted = self._counted(amount)
        if counted:
            several = f"every {exact(amount.every)} {_many(counted)}"
            per = f"each {counted}" if amount.every == 1 else several
            text = f"{self._nested(amount.times, unit, one)} for {per}"
        elif amount.income is not None and amount.every != 1:
            gain = self._nested(amount.times, unit, one)
            text = f"{gain} for every {exact(amount.every)} of {self._figure(amount)}"
        else:
            text = self._figure(amount)
            text += provided(amount.every != 1, f" ÷ {exact(amount.every)}")
            text += provided(amount.times != 1, f" × {self._nested(amount.times)}")
            text = f"{unit} equal to {text}" if unit else text
        if isinstance(amount.plus, int | float) and amount.plus < 0:
            text += f", less {exact(-amount.plus)}"
        elif amount.plus:
            text += f", plus {self._nested(amount.plus)}"
        notes = [
            ROUNDING[amount.round],
            f"at least {exact(amount.least)}" if amount.least is not None else "",
            f"at most {exact(amount.most)}" if amount.most is not None else "",
        ]
        return text + provided(any(notes), f" ({', '.join(filter(None, notes))})")

    def condition(self, when: When) -> str:
        """A condition as a phrase to open a sentence with; empty if it always holds."""
        setting = [
            {None: "", "attacker": "when attacking", "defender": "when defending"}[when.side],
            {None: "", "land": "on land", "sea": "at sea"}[when.domain],
            _span(when.from_battle_round, when.until_battle_round, "round", " of a battle"),
            _span(when.from_round, when.until_round, "game round"),
            {None: "", True: "while damaged", False: "while undamaged"}[when.damaged],
        ]
        tests = joined(self._tests(when))
        return ", ".join(filter(None, [" ".join(filter(None, setting)), tests and f"if {tests}"]))

    def _tests(self, when: When) -> Iterator[str]:
        game = self.game
        for name, wanted in _signs(when.tag, game.tags):
            yield f"the battle is {provided(not wanted, 'not ')}tagged “{name}”"
        for owner, names in (("its side", when.own), ("the enemy", when.enemy)):
            present, absent = _split(names, game.units)
            if present:
                yield f"{owner} has at least {joined(f'one {self._unit(n)}' for n in present)}"
            if absent:
                yield f"{owner} has no {joined(map(self._unit, absent), 'or')}"
        for verb, nations in zip(("is", "is not"), _split(when.nation, game.nations), strict=True):
            yield provided(nations, f"the holder {verb} {self.names('nations', nations, 'or')}")
        held, lacked = _split(when.has, game.techs | game.advantages)
        for verb, holdings in (("has", held), ("lacks", lacked)):
            yield provided(holdings, f"the holder {verb} {self.holdings(holdings)}")
        for name, wanted in _signs(when.others_have, game.techs | game.advantages):
            yield f"{'another' if wanted else 'no other'} nation has {self.holding(name)}"
        for name, wanted in _signs(when.enemy_has, game.techs | game.advantages):
            yield f"the enemy {'has' if wanted else 'lacks'} {self.holding(name)}"
        for name, wanted in _signs(when.counter, game.counters):
            yield f"“{self.name('counters', name)}” is {'above zero' if wanted else 'zero'}"
        if when.option is not None:
            yield f"the option “{when.option}” is taken"
        if when.route is not None:
            yield f"it comes by the route “{self.name('routes', when.route)}”"
        if when.outcome is not None:
            yield "its side wins" if when.outcome == "wins" else "its side takes the territory"
        yield from map(self._comparison, when.compare)

    def _comparison(self, test: RangeTest) -> str:
        amount, low, high = test.amount, test.at_least, test.at_most
        if low is None or high is None:
            bound = f"at most {exact(high or 0)}" if low is None else f"at least {exact(low)}"
        else:
            bound = exact(low) if low == high else f"from {exact(low)} to {exact(high)}"
        if not isinstance(amount, Formula) or amount.model_fields_set != {amount.reads}:
            return f"{self.amount(amount)} is {bound}"
        is_one = (low if high is None else high) == 1
        if amount.capital_lost is not None:
            nation = self.name("nations", amount.capital_lost)
            if (low, high) in ((1, None), (None, 0)):
                return f"{nation} {'has lost' if low else 'holds'} its capital"
            return (
                f"{nation} has been without its capital for {bound} turn{provided(not is_one, 's')}"
            )
        if counted := self._counted(amount):
            return f"there {f'is {bound} {counted}' if is_one else f'are {bound} {_many(counted)}'}"
        return f"{self._figure(amount)} is {bound}"

    def _unit(self, name: str) -> str:
        if name in self.game.units:
            return self.name("units", name)
        if name == "self" and self.this:
            return self.name("units", self.this)
        return _SELECTORS.get(name, f"{name} unit" if name in _ADJECTIVES else f"“{name}” unit")

    def _nested(self, amount: AmountValue, unit: str = "", one: str = "") -> str:
        text = self.amount(amount, unit, one)
        return f"({text})" if isinstance(amount, Formula) else text

    def _counted(self, formula: Formula) -> str:
        """The thing that a formula counts, if it counts things."""
        subject: Any = getattr(formula, formula.reads)
        match formula.reads:
            case _ if subject == ():
                return ""
            case "units":
                return f"own {self.kind(subject)}"
            case "enemy_units":
                return f"enemy {self.kind(subject)}"
            case "damaged":
                return f"own damaged {self.kind(subject)}"
            case "killed":
                return f"enemy {self.kind(subject)} destroyed"
            case "bought":
                return f"{self.kind(subject)} already bought this turn"
            case "level":
                return f"level of {self.name('techs', subject)}"
            case "objectives":
                return f"objective met by {self.names('nations', subject, 'or')}"
            case "territories":
                return f"territory held among {self.names('territories', subject)}"
            case "land_of":
                return f"held territory that {self.names('nations', subject, 'or')} started with"
            case "assets":
                return f"own {self.names('assets', subject, 'or')}"
            case "asset_levels":
                return f"own {self.names('assets', subject, 'or')} level"
        return ""

    def _figure(self, formula: Formula) -> str:
        """The figure that a formula reads."""
        subject: Any = getattr(formula, formula.reads)
        match formula.reads:
            case _ if subject == ():
                return "0"
            case "parameter":
                return f"the parameter “{subject}”"
            case "table":
                row, column = (self._heading(key or "") for key in (formula.row, formula.column))
                return f"the cell of table “{subject}” at row {row}, column {column}"
            case "counter":
                return f"“{self.name('counters', subject)}”"
            case "income":
                return f"the turn’s {subject} income{self.sources(formula.sources or ())}"
            case "game_round":
                return "the number of the game round"
            case "capital_lost":
                return f"the number of turns of {self.name('nations', subject)} without its capital"
            case "sum":
                return f"({' + '.join(map(self.amount, subject)) or 0})"
        raise NotImplementedError(f"a formula that reads {formula.reads} has no wording")

    def sources(self, names: Iterable[str]) -> str:
        sections = ("assets", "objectives", "techs", "advantages", "rules", "units", "raids")
        named = joined(any_name(self.game, name, sections) for name in names)
        return provided(named, f" from {named}")

    def _heading(self, key: str) -> str:
        by_parameter = key in self.game.parameters
        return f"“{key}” (now {exact(self.game.parameters[key])})" if by_parameter else f"“{key}”"


def _many(counted: str) -> str:
    """Several of what a formula counts. Only our own nouns are put in the plural."""
    for one, many in _PLURALS.items():
        if counted.startswith(one):
            return many + counted.removeprefix(one)
    return f"× {counted}"


def _signs(names: Iterable[str], ids: Mapping[str, object]) -> Iterator[tuple[str, bool]]:
    for name in names:
        wanted = name in ids or not name.startswith(NOT)
        yield (name if wanted else name.removeprefix(NOT)), wanted


def _split(names: Iterable[str], ids: Mapping[str, object]) -> tuple[list[str], list[str]]:
    signs = list(_signs(names, ids))
    return [name for name, wanted in signs if wanted], [name for name, ok in signs if not ok]


def _span(first: int | None, last: int | None, noun: str, of: str = "") -> str:
    if last is None:
        return provided(first, f"from {noun} {first}{of} on")
    first = first or 1
    return f"in {noun} {last}{of}" if first == last else f"in {noun}s {first} to {last}{of}"
