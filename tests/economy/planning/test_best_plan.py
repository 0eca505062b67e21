import json
import random
from functools import cache
from itertools import product

import pytest

import toolkit as tk
from tests.economy.games import curve, game, plan, with_effects

ROUNDS = 3
NEVER = 999


class Realm:
    """A random small game, as rules and as a plain recursion over every possible turn."""

    def __init__(self, seed):
        pick = random.Random(seed).randint
        self.land, self.cash, self.top = pick(2, 5), pick(3, 9), pick(2, 4)
        self.level_price, self.town_price, self.pace = pick(1, 3), pick(2, 5), pick(1, 2)
        self.level_yield, self.free, self.mint_yield = pick(1, 3), pick(0, 1), pick(2, 5)
        self.prices = {"mint": pick(2, 6), "masons": pick(1, 4), "stables": pick(1, 5)}
        self.masons_round, self.has_tithe = pick(1, 2), seed % 3 == 0

    def rules(self):
        effects = {
            "mint": {"a": {"yield": "gold", "amount": self.mint_yield}},
            "masons": {"a": {"alter": "town", "upgrade_cost": {"gold": 1}, "top": self.top + 2}},
            "stables": {"a": {"set": "horse", "cost": {"gold": 3}}},
        }
        techs = {k: {"cost": {"gold": self.prices[k]}, "effects": e} for k, e in effects.items()}
        techs["masons"]["earliest_round"] = self.masons_round
        techs["stables"]["requires_earlier"] = "mint"
        tithe = {"income": "gold", "every": 4, "round": "down"}
        own = {
            "boom": {"develop": "town", "count": self.free, "when": {"until_round": 2}},
            "rise": {"add": "spear", "cost": {"gold": {"bought": "spear"}}},
            "tithe": {"yield": "gold", "amount": tithe, "enabled": self.has_tithe},
        }
        town = {
            "yields_per_level": {"gold": self.level_yield},
            "cost": {"gold": self.town_price},
            "upgrade_cost": {"gold": self.level_price},
        }
        return game(
            units={"ship": None},
            techs=techs,
            assets={"town": town | {"pace": self.pace, "top": self.top, "most_built": 1}},
            sites={"old": {"asset": "town", "owner": "red", "count": 2}},
            nations={
                "red": {"income": {"gold": self.land}, "cash": {"gold": self.cash}, "effects": own}
            },
        )

    def turns(self, number, held, towns, cash):
        """Every legal turn short of buying units: techs held, towns, cash left and income."""
        allowed = {"mint": True, "masons": number >= self.masons_round, "stables": "mint" in held}
        open_techs = [tech for tech in self.prices if allowed[tech] and tech not in held]
        for wanted in product((False, True), repeat=len(open_techs)):
            new = [tech for tech, is_wanted in zip(open_techs, wanted, strict=True) if is_wanted]
            now, left = held | {*new}, cash - sum(self.prices[tech] for tech in new)
            top, price = (self.top + 2, 1) if "masons" in now else (self.top, self.level_price)
            grown = sorted(towns)
            grown[0] += self.free * (number <= 2 and grown[0] < top)
            for built in range(4 - len(towns)):
                standing = grown + [1] * built
                for rises in product(range(self.pace + 1), repeat=len(standing)):
                    levels = tuple(sorted(map(sum, zip(standing, rises, strict=True))))
                    rest = left - built * self.town_price - sum(rises) * price
                    if rest >= 0 and levels[-1] <= top:
                        earned = self.land + self.level_yield * sum(levels)
                        earned += self.mint_yield * ("mint" in now)
                        yield now, levels, rest, earned + self.has_tithe * (earned // 4)

    def best(self, goal):
        @cache
        def value(number, held, towns, cash):
            if number > ROUNDS:
                return -NEVER if goal == "stables" else 0
            results = []
            for now, levels, rest, earned in set(self.turns(number, held, towns, cash)):
                if goal == "stables" and goal in now:
                    return -number
                counts = goal == "total_income" or (goal == "income" and number == ROUNDS)
                for bill, worth in baskets(rest, now) if goal == "army_value" else [(0, 0)]:
                    later = value(number + 1, now, levels, rest - bill + earned)
                    results.append(later + worth + earned * counts)
            return max(results)

        return abs(value(1, frozenset(), (0, 0), self.cash))


@cache
def baskets(cash, held):
    """The most army value for each bill that can be paid."""
    horse, best = 3 if "stables" in held else 5, {}
    for spears, horses in product(range(6), range(cash // horse + 1)):
        bill = sum(range(3, 3 + spears)) + horses * horse
        if bill <= cash:
            best[bill] = max(best.get(bill, 0), 3 * spears + 5 * horses)
    return list(best.items())


def replayed(rules, best, goal):
    result = tk.income(rules, json.loads(json.dumps(best.plan)))
    if goal == "stables":
        return result.spending.query("item == 'stables'")["round"].item()
    earned = curve(result.totals)
    figures = {"income": earned[-1], "total_income": sum(earned)}
    return figures.get(goal, curve(result.army_value)[-1])


@pytest.mark.parametrize("goal", ["income", "total_income", "army_value", "stables"])
@pytest.mark.parametrize("seed", range(12))
def test_it_matches_brute_force_and_replays(seed, goal):
    realm = Realm(seed)
    rules = realm.rules()
    expected = realm.best(goal)
    if expected == NEVER:
        with pytest.raises(tk.RulesError, match="No plan can give"):
            tk.best_plan(rules, "red", goal, rounds=ROUNDS)
        return
    best = tk.best_plan(rules, "red", goal, rounds=ROUNDS)
    assert best.value == expected == replayed(rules, best, goal)
    assert best.proven


def test_flames_and_steel_at_its_ceiling():
    # Eight cities at level 10 and 35 PU of land, with nothing else to build.
    rules = tk.load("flames-and-steel").edit({"assets.minor-centre.most_built": 0})
    best = tk.best_plan(rules, "germany")
    assert (best.value, best.proven) == (115, True)
    assert curve(best.income.spending, "germany", "EU", item="rail") == []
    assert sum(curve(best.income.spending, "germany", "EU")) == 2 * (72 - 35)


def test_it_saves_up_for_the_laboratory_in_another_resource():
    best = tk.best_plan(tk.load("flames-and-steel"), "us", "total_income", resource="EU")
    assert best.value == 10 * 7 + 9 * 5
    assert best.to_frame().to_numpy().tolist() == [[2, "research", "los-alamos", 1]]


def test_a_tech_that_only_unlocks_a_unit_is_found_when_it_matters():
    rules = game(
        units={"ship": {"buildable": False}},
        techs={"sails": {"cost": {"gold": 1}, "effects": {"a": {"unlock": "ship"}}}},
        nations=with_effects(few={"ration": "all", "at_most": 2}),
    )
    best = tk.best_plan(rules, "red", "army_value", rounds=2)
    assert (best.value, best.proven) == (28, True)


def test_copying_follows_the_other_nations_plan():
    rules = game(
        techs={"steel": {"cost": {"gold": 1}, "nations": "blue"}},
        nations=with_effects(spies={"copy": "blue"}),
    )
    best = tk.best_plan(rules, "red", "steel", plan=plan(5, blue={2: {"research": "steel"}}))
    assert (best.value, best.proven) == (3, True)


def test_the_timetable_is_kept_and_own_orders_are_replaced():
    rules = game(techs={"steel": {"cost": {"gold": 70}}})
    around = plan(5, red={1: {"land": {"gold": 5}, "buy": {"ship": 2}}})
    best = tk.best_plan(rules, "red", "steel", plan=around)
    assert best.value == 3
    assert "left out: buy" in repr(best)


def test_a_drain_is_allowed_for_but_not_proven():
    toll = with_effects("blue", toll={"drain": "gold", "from": "red", "amount": 10})
    best = tk.best_plan(game(techs={"steel": {"cost": {"gold": 60}}}, nations=toll), "red", "steel")
    assert (best.value, best.proven) == (5, False)
    assert "Not proven best" in repr(best)


def test_with_dice_it_rolls_all_that_it_can_pay_for():
    rules = game(techs={"steel": {}}, research={"cost": {"gold": 10}})
    best = tk.best_plan(rules, "red", "steel", rounds=2)
    assert best.value == pytest.approx(1 + (5 / 6) ** 2 + (5 / 6) ** 4)
    assert not best.proven


def test_it_explains_itself_and_can_be_saved():
    rules = Realm(1).rules()
    best = tk.best_plan(rules, "red", "total_income", rounds=3)
    assert best.explain().sections["The plan"][0].startswith("Round 1: ")
    assert sum(best.plot().data[0].y) == best.value
    assert sum(curve(tk.income(rules.edit({"plans.best": best.plan}), "best").totals)) == best.value


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"nation": "rde"}, "Did you mean 'red'"),
        ({"nation": ["red"]}, "There is no nation"),
        ({"goal": "incme"}, "Did you mean 'income'"),
        ({"resource": "glod"}, "Did you mean 'gold'"),
        ({"goal": "army_value", "resource": "gold"}, "goes with the goals"),
        ({"goal": "steel", "rounds": 2}, "No plan can give Red steel by round 2"),
        ({"nation": "blue", "goal": "steel"}, "Blue starts with steel"),
        ({"rounds": -1}, "-1 is not allowed"),
    ],
)
def test_bad_arguments(arguments, message):
    rules = game(techs={"steel": {"cost": {"gold": 70}}}, nations={"blue": {"has": "steel"}})
    with pytest.raises(tk.RulesError, match=message):
        tk.best_plan(rules, **{"nation": "red"} | arguments)
