"""Fixed prices: tracks, their limits, and the cheapest and the fastest way up them."""

import heapq
import random
from dataclasses import replace

import pytest

import toolkit as tk
from tests.technology.games import game, priced, rule
from toolkit.rules.internal import game_of
from toolkit.rules.state.nation import Abroad
from toolkit.rules.state.start import starting_state
from toolkit.technology import attempts, state, terms


def outcome(rules, tech, **asked):
    odds = tk.research(rules, tech, **{"nation": "red"} | asked)
    return odds.mean_rounds, odds.mean_cost["EU"]


def track(levels=5, **more):
    """Levels cost 2, 3, 4 and so on."""
    return priced(2, levels=levels, cost_per_level={"EU": 1}) | more


def test_a_track_rises_a_level_a_round_from_where_the_nation_starts():
    rules = game({}, {"guns": track()})
    assert outcome(rules, "guns-3") == (3, 9)
    assert outcome(rules.edit({"nations.red.levels.guns": 2}), "guns-4") == (2, 9)
    assert outcome(rules.edit({"research.pace": 2}), "guns-3") == (2, 9)
    assert outcome(rules, "guns-2", has=["guns-3"]) == (0, 0)
    assert outcome(rules, "guns", has=["guns-3"]) == (1, 5)


def test_fields_run_side_by_side_and_unspent_points_are_saved():
    rules = game({}, {"army": track(3), "trade": track(3)})
    both = ["army-3", "trade-3"]
    assert outcome(rules, both) == (3, 18)
    assert outcome(rules, both, budget={"EU": 4}) == (5, 18)
    assert outcome(rules.edit({"research.per_round": 1}), both) == (6, 18)


def test_a_short_budget_goes_to_the_longest_chain_first():
    rules = game({}, {"side": priced(2), "long": priced(1, levels=4)})
    assert outcome(rules, ["side", "long-4"], budget={"EU": 2}) == (4, 6)


def test_a_prerequisite_from_an_earlier_round_costs_a_round():
    techs = {"cat": priced(7, earliest_round=3), "same": priced(1, requires="cat")}
    rules = game({}, techs | {"later": priced(1, requires_earlier="cat")})
    assert outcome(rules, "same") == (3, 8)
    assert outcome(rules, "later") == (4, 8)
    assert outcome(rules, "later", game_round=3) == (2, 8)
    assert list(tk.research(rules, "later", game_round=3).by_round[:4]) == [0, 0, 0, 1]


def test_single_levels_have_terms_of_their_own_and_tracks_may_climb_in_turn():
    engines = track(at_level={2: {"requires": "wings-1", "cost": {"EU": 10}, "earliest_round": 4}})
    wings = track(requires="engines-1", at_level={2: {"requires_earlier": "engines-2"}})
    assert outcome(game({}, {"engines": engines, "wings": wings}), "wings-2") == (5, 2 + 10 + 5)


def test_one_nation_waits_for_one_level():
    delay = rule(forbid="guns-2", when={"until_round": 3})
    rules = game({}, {"guns": track()}, nations={"red": delay, "blue": {}})
    assert outcome(rules, "guns-3") == (5, 9)
    assert outcome(rules, "guns-3", nation="blue") == (3, 9)


def test_caps_bind_until_a_tech_lifts_them():
    rules = game({}, {"guns": track(cap=0)}, nations={"red": {"caps": {"guns": 2}}, "blue": {}})
    with pytest.raises(tk.RulesError, match="red may not research guns past level 2"):
        outcome(rules, "guns-3")
    with pytest.raises(tk.RulesError, match="blue may not research guns"):
        outcome(rules, "guns-1", nation="blue")
    lifted = rules.edit({"techs.school": priced(10) | rule(permit="guns-3")})
    assert outcome(lifted, "guns-3") == (3, 19)
    with pytest.raises(tk.RulesError, match="may not research"):
        outcome(lifted, "guns-4")


def test_a_price_can_count_the_units_owned():
    rules = game({}, {"mustang": {"cost": {"EU": 3, "IPC": {"units": "plane"}}}})
    assert tk.research(rules, "mustang", units={"plane": 4}).mean_cost == {"IPC": 4, "EU": 3}


def test_the_lowest_price_counts_and_then_discounts_and_factors():
    effects = {
        "dear": {"research_price": "all", "to": {"EU": 9}},
        "cheap": {"research_price": "air", "to": {"EU": 6}},
        "half": {"research_price": "not guns", "factor": 0.5},
        "less": {"research_price": "all", "by": {"EU": -2}},
    }
    techs = {"jets": priced(20, category="air"), "guns": priced(20)}
    rules = game({}, techs, rules={"prices": {"effects": effects}})
    assert (outcome(rules, "jets"), outcome(rules, "guns")) == ((1, 2), (1, 7))


def panther(price):
    effects = {"gift": {"grant": "tanks-3"}, "less": {"research_price": "tanks", "by": {"EU": -1}}}
    techs = {"base": priced(4), "tanks": track(6, requires="base")}
    return game({}, techs | {"cat": priced(price, earliest_round=2, effects=effects)})


def test_a_granting_tech_skips_prerequisites_and_cheapens_the_rest():
    odds = tk.research(panther(7), "tanks-5", nation="red")
    assert (odds.mean_rounds, odds.mean_cost["EU"]) == (3, 7 + 4 + 5)
    assert list(odds.steps["how"]) == ["bought", *["granted"] * 3, "bought", "bought"]
    assert list(odds.steps["cost.EU"]) == [7, 0, 0, 0, 4, 5]


def test_the_cheapest_way_and_the_fastest_can_differ():
    rules = panther(30)
    assert outcome(rules, "tanks-5", aim="fastest") == (3, 39)
    assert outcome(rules, "tanks-5", aim="cheapest") == (5, 24)
    assert "The cheapest takes 5 rounds and 24 EU" in tk.research(rules, "tanks-5").explain()


def test_the_cheapest_way_waits_for_a_later_discount():
    sale = rule(research_price="all", factor=0.5, when={"from_round": 4})
    rules = game({}, {"jets": priced(8)}, rules={"sale": sale})
    assert (outcome(rules, "jets"), outcome(rules, "jets", aim="cheapest")) == ((1, 8), (4, 4))


def spying():
    spies = rule(copy="blue", when={"from_round": 10}, **{"except": "secret"})
    nations = {
        "red": spies | {"caps": {"guns": 2}},
        "blue": {"levels": {"guns": 4}, "has": ["secret", "mustang"]},
    }
    techs = {
        "guns": track(),
        "secret": priced(1, nations="blue"),
        "mustang": priced(3, nations="blue", requires="guns-3"),
    }
    return game({}, techs, nations=nations)


def test_copying_ignores_caps_but_not_prerequisites_and_takes_one_a_round():
    assert outcome(spying(), "mustang") == (11, 5)
    assert outcome(spying(), "mustang", aim="cheapest") == (13, 0)
    for beyond in ("secret", "guns-5"):
        with pytest.raises(tk.RulesError, match="may not research"):
            outcome(spying(), beyond)


def test_a_copy_is_refused_with_its_reason():
    early = state.begin(starting_state(game_of(spying()), "red"))
    late = state.next_round(early, game_round=10)
    (_, copied), *_ = attempts.copy(late, "guns").outcomes
    assert "in round 1" in terms.copy_refusal(early, "guns")
    assert "excludes secret" in terms.copy_refusal(late, "secret")
    assert "needs guns level 3" in terms.copy_refusal(late, "mustang")
    assert "at most 1 a round" in terms.copy_refusal(copied, "guns")
    assert "until blue holds it" in terms.copy_refusal(
        state.begin(replace(late.state, abroad=Abroad())), "guns"
    )


@pytest.mark.parametrize(
    ("takes_effect", "phases"),
    [("at_once", ["battles", "income"]), ("end_of_turn", ["income"]), ("next_round", [])],
)
def test_when_a_new_tech_works(takes_effect, phases):
    gained = state.gain(
        state.begin(starting_state(game_of(game({"takes_effect": takes_effect})), "red")), "jets"
    )

    def in_force(standing, phase):
        return state.in_force(standing.game, standing.held, standing.before, phase)

    assert [at for at in ("battles", "income") if in_force(gained, at)] == phases
    assert in_force(state.next_round(gained, 2), "battles") == {"jets": 1}


def every_course(prices, needs, first_rounds, gift, discount, goal, key):
    """The best (rounds, cost) by trying every purchase in every round. `c` is the shortcut."""
    queue = [(key(1, 0), 1, 0, (0, 0, 0), ())]
    seen = set()
    while True:
        _, now, spent, held, bought = heapq.heappop(queue)
        if held[1] >= goal:
            return now, spent
        if (now, held, bought) in seen or now > 12:
            continue
        seen.add((now, held, bought))
        heapq.heappush(queue, (key(now + 1, spent), now + 1, spent, held, ()))
        for tech, top in enumerate((4, 4, 1)):
            blocked = held[tech] == 0 and held[0] < needs[tech]
            if tech in bought or held[tech] == top or now < first_rounds[tech] or blocked:
                continue
            total = spent + max(0, prices[tech] + held[tech] - (discount * held[2] * (tech == 1)))
            after = [level + (place == tech) for place, level in enumerate(held)]
            if tech == 2:
                after[gift[0]] = max(after[gift[0]], gift[1])
            entry = (now, total, tuple(after), tuple(sorted((*bought, tech))))
            heapq.heappush(queue, (key(now, total), *entry))


@pytest.mark.parametrize("seed", range(60))
def test_both_aims_match_trying_everything(seed):
    pick = random.Random(seed).randint
    prices, needs = [pick(1, 4), pick(1, 4), pick(1, 12)], [0, pick(0, 4), pick(0, 2)]
    first_rounds, gift = [pick(1, 2), pick(1, 3), pick(1, 6)], (pick(0, 1), pick(1, 3))
    discount, goal = pick(0, 3), pick(1, 4)
    techs = {
        name: priced(prices[place], earliest_round=first_rounds[place])
        | ({"requires": f"a-{needs[place]}"} if needs[place] else {})
        | ({"levels": 4, "cost_per_level": {"EU": 1}} if name != "c" else {})
        for place, name in enumerate("abc")
    }
    techs["c"]["effects"] = {
        "gift": {"grant": f"{'ab'[gift[0]]}-{gift[1]}"},
        "less": {"research_price": "b", "by": {"EU": -discount}},
    }
    rules, tree = game({}, techs), (prices, needs, first_rounds, gift, discount, goal)
    fastest = every_course(*tree, key=lambda now, spent: (now, spent))
    cheapest = every_course(*tree, key=lambda now, spent: (spent, now))
    assert outcome(rules, f"b-{goal}", aim="fastest") == fastest
    assert outcome(rules, f"b-{goal}", aim="cheapest") == cheapest
