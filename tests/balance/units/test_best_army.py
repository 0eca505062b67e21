import itertools

import pytest

import toolkit as tk
from tests.balance.games import small
from toolkit.balance.units import army_search
from toolkit.progress import watching

RULES = "second-edition-1942"


def every_army(prices, budget):
    for counts in itertools.product(*(range(budget // price + 1) for price in prices.values())):
        cost = sum(count * price for count, price in zip(counts, prices.values(), strict=True))
        if 0 < cost <= budget:
            yield dict(zip(prices, counts, strict=True)), cost


PRICES = {"infantry": 3, "artillery": 4, "tank": 6, "fighter": 10, "bomber": 12}
ENEMY = {"infantry": 2, "tank": 1}


@pytest.mark.parametrize("budget", [3, 10, 17, 24])
def test_the_best_attack_matches_brute_force(budget):
    rules = tk.load(RULES)
    best = tk.best_army(rules, ENEMY, budget=budget)
    armies = every_army(PRICES, budget)
    most = max(tk.battle(rules, army, ENEMY).attacker_wins for army, _ in armies)
    assert best.proven
    assert best.chance == pytest.approx(most)
    assert tk.battle(rules, best.army, ENEMY).attacker_wins == best.chance
    assert best.cost["IPC"] == sum(PRICES[unit] * n for unit, n in best.army.items()) <= budget


def test_the_best_defence_matches_brute_force():
    rules, enemy = tk.load(RULES), tk.Force({"infantry": 1, "bomber": 3})
    best = tk.best_army(rules, enemy, budget=17, side="defender")
    armies = every_army(PRICES | {"aa-gun": 5}, 17)
    most = max(tk.battle(rules, enemy, army).defender_holds for army, _ in armies)
    assert best.chance == pytest.approx(most)


@pytest.mark.parametrize("chance", [0.3, 0.6, 0.9])
def test_the_cheapest_army_matches_brute_force(chance):
    rules = tk.load(RULES)
    cheapest = tk.best_army(rules, ENEMY, chance=chance)
    armies = sorted(every_army(PRICES, 24), key=lambda pair: pair[1])
    cost = next(n for army, n in armies if tk.battle(rules, army, ENEMY).attacker_wins >= chance)
    assert (cheapest.cost["IPC"], cheapest.proven) == (cost, True)
    assert tk.battle(rules, cheapest.army, ENEMY).attacker_wins >= chance


@pytest.mark.parametrize("goal", [{"budget": 31}, {"chance": 0.8}])
def test_trading_finds_the_same_army_but_does_not_claim_proof(monkeypatch, goal):
    proven = tk.best_army(tk.load(RULES), {"infantry": 6}, **goal)
    monkeypatch.setattr(army_search, "MOST_ARMIES", 10)
    found = tk.best_army(tk.load(RULES), {"infantry": 6}, **goal)
    assert (found.army, found.proven, proven.proven) == (proven.army, False, True)


def test_capturing_needs_a_land_unit():
    rules = small(units={"bow": {"domain": "air", "attack": 5}})
    assert tk.best_army(rules, {"foot": 1}, budget=8).army == {"bow": 2}
    assert tk.best_army(rules, {"foot": 1}, budget=8, capture=True).army == {"foot": 1, "bow": 1}


def test_batches_and_each_resource_limit_the_army():
    rules = small(resources={"men": {}}, units={"foot": {"batch": 2, "cost": {"men": 1}}})
    best = tk.best_army(rules, {"foot": 3}, budget={"gold": 12, "men": 2}, units=["foot"])
    assert (best.army, best.cost) == ({"foot": 4}, {"gold": 6, "men": 2})


def test_a_chance_that_no_army_reaches_is_said():
    best = tk.best_army(
        small().edit({"units.foot.attack": 0}), {"bow": 1}, chance=0.5, units="foot"
    )
    assert best.army == {}
    assert "No army was found" in repr(best)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda r: tk.best_army(r, ENEMY), "either `budget`"),
        (lambda r: tk.best_army(r, ENEMY, budget=2), "'infantry', costs 3"),
        (lambda r: tk.best_army(r, ENEMY, budget=1e6), "over 500"),
        (lambda r: tk.best_army(r, ENEMY, chance=80), "from 0 to 1"),
        (lambda r: tk.best_army(r, {}, budget=9), "nobody to fight"),
        (lambda r: tk.best_army(r, {"tnak": 1}, budget=9), "Did you mean 'tank'"),
        (lambda r: tk.best_army(r, ENEMY, budget=9, tags=["amphibous"]), "'amphibious'"),
        (lambda r: tk.best_army(r, ENEMY, budget=9, tags=None, side="both"), "attacker"),
    ],
)
def test_bad_arguments_are_refused(call, message):
    with pytest.raises(tk.RulesError, match=message):
        call(tk.load(RULES))


def test_an_army_is_billed_in_each_resource():
    rules = tk.load("classic").edit({"resources.oil": {}, "units.tank.cost.oil": 2})
    best = tk.best_army(rules, {"infantry": 1}, budget={"IPC": 10}, units=["tank"])
    assert "2 Tank, for 10 IPC and 4 oil," in repr(best)


def test_the_best_army_names_units_that_have_no_price():
    rules = tk.load("classic").edit({"units.militia": {"attack": 1}})
    assert "want of a price: militia" in repr(tk.best_army(rules, {"infantry": 1}, budget=6))
    assert "want of a price: militia" in repr(tk.matchups(rules, budget=24))
    with pytest.raises(tk.RulesError, match="tags"):
        tk.best_army(rules, {"infantry": 1}, budget=6, tags=3)


def test_a_slight_risk_is_not_rounded_away():
    # Six horse all miss once in 46,656 battles of one round.
    rules = small().edit({"units.horse.attack": 5, "combat.land_rounds": 1})
    best = tk.best_army(rules, {"foot": 1}, budget=36, units="horse")
    assert best.chance == pytest.approx(1 - 6**-6)
    assert "wins >99.9% of the time" in repr(best)


def test_the_search_for_a_large_army_moves_its_progress_on():
    shares = []
    with watching(lambda _label, share: shares.append(share)):
        tk.best_army(small(), {"foot": 25}, chance=0.8)
    assert shares == sorted(shares)
    assert {int(4 * share) for share in shares} >= {0, 1, 2, 3}


def test_aircraft_at_sea_need_decks():
    rules, enemy = tk.load(RULES), {"destroyer": 2, "cruiser": 1}
    ships = {"destroyer": 8, "cruiser": 12, "carrier": 14, "fighter": 10}
    afloat = [army for army, _ in every_army(ships, 42) if army["fighter"] <= 2 * army["carrier"]]
    best = tk.best_army(rules, enemy, budget=42, side="defender", units=list(ships))
    held = (tk.battle(rules, enemy, army) for army in afloat)
    assert best.chance == pytest.approx(max(odds.defender_holds for odds in held))
    assert best.proven
    assert tk.battle(rules, enemy, {"fighter": 4}).defender_holds > best.chance
    assert "1 Destroyer, 1 Carrier, 2 Fighter" in set(best.to_frame()["army"])
    assert best.to_frame()["army"].is_unique


def test_aircraft_fly_from_land_only_if_they_are_named_without_a_deck():
    rules = tk.load("revised")
    usual = tk.best_army(rules, {"battleship": 1}, budget=20)
    assert usual.army.keys().isdisjoint(["fighter", "bomber"])
    assert "Left out for want of a deck: Bomber." in repr(usual)
    named = tk.best_army(rules, {"battleship": 1}, budget=20, units="fighter")
    assert named.army == {"fighter": 2}
    assert "Taken to fly from land: Fighter." in repr(named)
