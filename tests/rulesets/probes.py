"""Ways to read one hand-checkable number off a ruleset, through the public interface."""

from functools import cache

import pytest

import toolkit as tk

DUMMIES = 60


def near(expected):
    return pytest.approx(expected, abs=1e-8)


@cache
def firing_range(rules):
    """The rules plus harmless targets that cost 1 each, so that their loss counts the hits."""
    price = {next(iter(rules.get("resources"))): 1}
    domains = {"dummy": "land", "hulk": "sea", "drone": "air"}
    return rules.edit(
        {f"units.{name}": {"domain": domain, "cost": price} for name, domain in domains.items()}
    )


def scores(rules, force, at="dummy", *, rounds=1, **terms):
    """The hits that a force expects to score when it attacks targets that cannot answer."""
    targets = tk.Force({at: DUMMIES})
    odds = tk.battle(firing_range(rules), force, targets, rounds=rounds, **terms)
    return sum(odds.defender_loss.values())


def answers(rules, force, at="dummy", *, beside=None, rounds=1, **terms):
    """The hits that a force expects to score when such targets attack it."""
    targets = tk.Force({at: DUMMIES, **(beside or {})})
    odds = tk.battle(firing_range(rules), targets, force, rounds=rounds, **terms)
    return sum(odds.attacker_loss.values())


def reserve(units, **terms):
    """The `reserves` of a force with just one."""
    return {"near": {"units": units, **terms}}


def run(rules, rounds, **nations):
    return tk.income(rules, {"nations": nations}, rounds=rounds)


def by_round(frame, column="amount", **wanted):
    """The sum of a column in each round, over the rows with the wanted values."""
    rounds = range(1, frame["round"].max() + 1)
    for name, value in wanted.items():
        frame = frame[frame[name] == value]
    return frame.groupby("round")[column].sum().reindex(rounds, fill_value=0).tolist()


def income(result, nation, **wanted):
    return by_round(result.to_frame(), nation=nation, **wanted)


def army(result, nation, unit):
    return by_round(result.army, "count", nation=nation, unit=unit)


def price(rules, nation, unit, *, has=()):
    """What a nation pays for one unit in the first round, by resource."""
    held = [*rules.get(f"nations.{nation}.has"), *has]
    rules = rules.edit({f"nations.{nation}.has": held})
    spent = run(rules, 1, **{nation: {1: {"buy": {unit: 1}}}}).spending
    spent = spent[(spent["nation"] == nation) & (spent["amount"] > 0)]
    return spent.groupby("resource")["amount"].sum().to_dict()
