"""Battles, research, income and the planner give one account of what a nation holds and pays."""

import random
from functools import cache

import pytest

import toolkit as tk

TECHS = ("radar", "jets", "rockets")
NATIONS = ("red", "blue", "green")
DIE = 20
CASH = 1000

SMALL = tk.Ruleset(
    {
        "resources": {"gold": {}, "flags": {"weight": 0}},
        "stats": {"power": {"main": True}},
        "counters": {"unrest": {}},
        "units": {
            "tank": {"power": 1, "cost": {"gold": 30}},
            "lab": {"cost": {"gold": 900}, "buildable": False},
            "fort": {"cost": {"gold": 900}, "buildable": False},
            "post": {"buildable": False},
            "wall": {"power": DIE, "hit_points": 2, "buildable": False},
        },
        "combat": {"die": DIE, "steps": {"main": {"order": 1}}},
        "rules": {"war": {"effects": {"shot": {"fire": "all", "step": "main", "value": "power"}}}},
        "nations": {nation: {"cash": {"gold": CASH}} for nation in NATIONS},
        "assets": {"mine": {}},
        "techs": {
            "guns": {"cost": {"gold": 40}},
            # Each shows as one bit: in a tank's chance to hit, and in the flags that it pays.
            **{
                tech: {
                    "researchable": False,
                    "effects": {
                        "aim": {"add": "tank", "power": 2**bit},
                        "flag": {"yield": "flags", "amount": 2**bit},
                    },
                }
                for bit, tech in enumerate(TECHS)
            },
        },
    }
)


def as_techs(bits):
    return {tech for bit, tech in enumerate(TECHS) if round(bits) >> bit & 1}


def holdings(rules, nation, game_round=1):
    """What each engine takes a nation to hold."""
    tank = tk.Force({"tank": 1}, nation=nation)
    odds = tk.battle(rules, tank, tk.Force({"post": 1}, has=[]), rounds=1, game_round=game_round)
    paid = tk.income(rules, rounds=game_round).totals.set_index(["round", "nation", "resource"])

    def is_held(tech):
        try:
            return not tk.research(rules, tech, nation=nation, game_round=game_round).mean_rounds
        except tk.RulesError:
            return False

    return {
        "battle": as_techs(odds.attacker_wins * DIE - 1),
        "income": as_techs(paid.amount[game_round, nation, "flags"]),
        "research": set(filter(is_held, TECHS)),
    }


def spent(rules, nation, game_round, **order):
    plan = {"nations": {nation: {game_round: order}}}
    return tk.income(rules, plan, rounds=game_round).spending.amount.sum()


def tank_prices(rules, nation, game_round=1, beside=()):
    force = tk.Force({"tank": 1, **dict.fromkeys(beside, 1)}, nation=nation, loss_order=["tank"])
    doomed = tk.battle(rules, force, tk.Force({"wall": 1}, has=[]), rounds=1, game_round=game_round)
    return {
        "battle": doomed.attacker_loss["gold"],
        "income": spent(rules, nation, game_round, buy={"tank": 1}),
    }


def tech_prices(rules, nation, game_round=1):
    odds = tk.research(rules, "guns", nation=nation, game_round=game_round)
    return {
        "research": odds.mean_cost["gold"],
        "income": spent(rules, nation, game_round, research="guns"),
    }


def with_rule(effect, **edits):
    return SMALL.edit({"rules.odd": {"effects": {"one": effect}}, **edits})


def all_say(answers, expected):
    assert answers == dict.fromkeys(answers, expected)


@pytest.mark.parametrize(
    ("when", "setting"),
    [
        ({"own": "lab"}, {"nations.red.army": {"lab": 1}}),
        ({"own": "lab"}, {"territories.home": {"forces": {"red": {"lab": 1}}}}),
        (
            {"compare": {"amount": {"assets": "mine"}, "at_least": 1}},
            {"sites.pit": {"asset": "mine", "owner": "red"}},
        ),
        (
            {"compare": {"amount": {"objectives": "red"}, "at_least": 1}, "nation": "red"},
            {"objectives.calm": {"nation": "red", "met": 1}},
        ),
        ({"others_have": "guns", "nation": "not blue"}, {"nations.green.has": ["guns"]}),
    ],
    ids=["army", "forces", "sites", "objectives", "others"],
)
def test_a_grant_sees_all_that_a_nation_has(when, setting):
    rules = with_rule({"grant": "jets", "when": when}, **setting)
    all_say(holdings(rules, "red"), {"jets"})
    all_say(holdings(rules, "blue"), set())


def test_what_was_granted_is_kept():
    rules = with_rule({"grant": "jets", "when": {"from_round": 2, "until_round": 2}})
    all_say(holdings(rules, "red", 1), set())
    all_say(holdings(rules, "red", 4), {"jets"})


def test_a_grant_that_waits_for_a_counter_comes_in_a_battle_that_sets_it():
    rules = with_rule({"grant": "radar", "when": {"counter": "unrest"}})
    sides = tk.Force({"tank": 1}, nation="red"), tk.Force({"post": 1}, has=[])
    odds = tk.battle(rules, *sides, rounds=1, counters={"unrest": 1})
    assert odds.attacker_wins == pytest.approx(2 / DIE)


def test_a_price_counts_the_units_that_stand_in_territories():
    rules = SMALL.edit(
        {
            "territories.home": {"forces": {"red": {"tank": 4}}},
            "techs.guns.cost.gold": {"units": "tank", "times": -2, "plus": 10},
        }
    )
    all_say(tech_prices(rules, "red"), 10 - 2 * 4)
    all_say(tech_prices(rules.edit({"territories.home.forces.red.tank": 3}), "red"), 10 - 2 * 3)
    all_say(tech_prices(rules.edit({"territories.home.forces.red.lab": 1}), "red"), 10 - 2 * 4)


def test_a_units_discount_on_others_needs_that_unit():
    rules = SMALL.edit(
        {
            "units.lab.effects.discount": {"add": "tank", "cost": {"gold": -20}},
            "nations.blue.army": {"lab": 1},
        }
    )
    all_say(tank_prices(rules, "red"), 30)
    all_say(tank_prices(rules, "blue"), 10)
    assert tank_prices(rules, "red", beside=["lab"])["battle"] == 10
    armies = [tk.best_army(rules, {"tank": 1}, budget=60, nation=n).army for n in ("red", "blue")]
    assert armies == [{"tank": 2}, {"tank": 6}]


def test_a_discount_begins_once_its_unit_is_bought_and_ends_when_that_is_lost():
    rules = SMALL.edit(
        {
            "units.lab": {"buildable": True, "cost": {"gold": 5}},
            "units.lab.effects.discount": {"add": "tank", "cost": {"gold": -20}},
        }
    )
    turns = {"1+": {"buy": {"tank": 1}}, 1: {"buy": {"lab": 1}}, 2: {"loses": {"lab": 1}}}
    spending = tk.income(rules, {"nations": {"red": turns}}, rounds=3).spending
    assert spending[spending["item"] == "tank"].amount.tolist() == [30, 10, 30]


def test_a_units_effect_on_its_own_price_needs_none_to_be_owned():
    dearer = {"add": "self", "cost": {"gold": {"units": "self", "plus": 5}}}
    rules = SMALL.edit({"units.tank.effects.dear": dearer, "nations.blue.army": {"tank": 2}})
    all_say(tank_prices(rules, "red"), 35)
    all_say(tank_prices(rules, "blue"), 37)


@pytest.mark.parametrize(
    ("effect", "order", "cost"),
    [
        ({"unlock": "fort"}, {"buy": {"fort": 1}}, 900),
        (
            {"convert": "tank", "into": {"fort": 1}, "cost": {"gold": 7}},
            {"convert": {"tank": 1}},
            7,
        ),
    ],
    ids=["unlock", "convert"],
)
def test_only_an_owned_unit_opens_the_way_to_another(effect, order, cost):
    armies = {"nations.red.army": {"tank": 1}, "nations.blue.army": {"tank": 1, "lab": 1}}
    by_lab = SMALL.edit({"units.lab.effects.way": effect, **armies})
    assert spent(by_lab, "blue", 1, **order) == cost
    with pytest.raises(tk.RulesError, match=r"may not build|no rule lets it convert"):
        spent(by_lab, "red", 1, **order)
    assert (
        spent(SMALL.edit({"units.fort.effects.way": effect, **armies}), "red", 1, **order) == cost
    )


def test_a_limit_follows_what_has_been_bought():
    rules = with_rule(
        {"ration": "fort", "at_most": {"bought": "tank"}},
        **{"units.fort": {"buildable": True, "cost": {"gold": 1}}},
    )
    assert spent(rules, "red", 1, buy={"tank": 2}, rest="fort") == 2 * 30 + 2
    assert spent(rules, "red", 1, buy={"tank": 2, "fort": 2}) == 2 * 30 + 2


def random_rules(seed):
    dice = random.Random(seed)

    def some(names):
        return {name: dice.randint(1, 3) for name in names if dice.random() < 0.4}

    def perhaps_not(names):
        return dice.choice(["", "", "not "]) + dice.choice(names)

    def figure():
        return dice.choice(
            [
                {"units": dice.choice(["lab", "fort", "all"])},
                {"territories": ["north", "south"]},
                {"asset_levels": "mine"},
                {"level": dice.choice(TECHS)},
                {"objectives": dice.choice(NATIONS)},
                {"game_round": True},
            ]
        )

    def condition():
        tests = {
            "own": perhaps_not(["lab", "fort", "tank"]),
            "nation": perhaps_not(NATIONS),
            "has": perhaps_not(TECHS),
            "others_have": perhaps_not(TECHS),
            "from_round": 2,
            "until_round": dice.randint(2, 3),
            "compare": {"amount": figure(), "at_least": dice.randint(1, 2)},
        }
        return {key: tests[key] for key in dice.sample(sorted(tests), dice.randint(0, 2))}

    def holder(*sections):
        names = {"rules": ["war"], "nations": NATIONS, "techs": TECHS, "units": ["lab", "fort"]}
        section = dice.choice(sections)
        return f"{section}.{dice.choice(names[section])}"

    edit = {}
    for nation in NATIONS:
        edit[f"nations.{nation}"] = {"army": some(["tank", "lab", "fort"])}
        edit[f"nations.{nation}"]["has"] = dice.sample(TECHS, dice.choice([0, 0, 1]))
    for place in ("north", "south"):
        forces = {dice.choice(NATIONS): some(["lab", "fort"])}
        edit[f"territories.{place}"] = {"owner": dice.choice(NATIONS), "forces": forces}
    edit["sites.pit"] = {"asset": "mine", "owner": dice.choice(NATIONS), "level": 2}
    edit["objectives.calm"] = {"nation": dice.choice(NATIONS), "met": {"territories": ["north"]}}
    for count in range(3):
        anyone = ("rules", "nations", "techs")
        shift = {"gold": dice.choice([-2, 3, figure()])}
        grant = {"grant": dice.choice(TECHS), "when": condition()}
        edit[f"{holder(*anyone)}.effects.grant{count}"] = grant
        price = {"add": "tank", "cost": shift, "when": condition()}
        edit[f"{holder(*anyone, 'units')}.effects.price{count}"] = price
        study = {"research_price": "guns", "by": shift, "when": condition()}
        edit[f"{holder(*anyone, 'units')}.effects.study{count}"] = study
    return SMALL.edit(edit), dice.choice(NATIONS), dice.randint(1, 4)


@cache
def random_answers(seed):
    """By question, what each engine says."""
    case = random_rules(seed)
    return {ask: ask(*case) for ask in (holdings, tank_prices, tech_prices)}


@pytest.mark.parametrize("seed", range(100))
def test_all_engines_agree_on_random_rules(seed):
    for ask, answers in random_answers(seed).items():
        first, *others = answers.values()
        assert others == [first if ask is holdings else pytest.approx(first)] * len(others), answers


@pytest.mark.parametrize("seed", range(25))
def test_the_planner_pays_what_a_battle_counts(seed):
    rules, nation, _ = random_rules(seed)
    rules = rules.edit({"research.enabled": False})
    orders = tk.best_plan(rules, nation, "army_value", rounds=1).to_frame()
    assert orders["count"].sum() == CASH // tank_prices(rules, nation)["battle"]


def test_the_random_rules_vary_in_all_that_is_compared():
    cases = [random_answers(seed) for seed in range(40)]
    assert len({frozenset(case[holdings]["income"]) for case in cases}) >= 6
    assert len({case[tank_prices]["income"] for case in cases}) >= 6
    assert len({case[tech_prices]["income"] for case in cases}) >= 6
