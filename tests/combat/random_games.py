"""Seeded random rules and forces that use the whole combat vocabulary."""

import random


def random_game(seed, name=str, scale=1):
    """Rule data with one saved battle. `name` renames every id; `scale` multiplies the die."""
    rng = random.Random(seed)
    units = [name(f"u{number}") for number in range(4)]
    opening, early, main = map(name, ("opening", "early", "main"))
    attack, defense, money = map(name, ("attack", "defense", "money"))
    sides = rng.choice([4, 6, 6, 10])

    def unit():
        return rng.choice(units)

    def some():
        return rng.choice([unit(), rng.sample(units, 2), "all", "air", f"not {unit()}"])

    def pips(least=1, most=3):
        return rng.randint(least, most) * scale

    def when():
        return rng.choice(
            [
                *({}, {}, {"side": "attacker"}, {"side": "defender"}),
                *({"until_battle_round": 1}, {"from_battle_round": 2}),
                *({"own": unit()}, {"enemy": unit()}, {"enemy": f"not {unit()}"}),
                {"compare": {"amount": {"units": "all"}, "at_least": 3}},
            ]
        )

    def whose():
        return rng.choice(["own", "own", "enemy"])

    def stat():
        return rng.choice([attack, defense])

    makers = [
        lambda: {"add": some(), stat(): pips(-1, 2), "whose": whose()},
        lambda: {"add": some(), stat(): {"enemy_units": unit(), "most": 2 * scale, "times": scale}},
        lambda: {"support": some(), "from": unit(), stat(): pips(2, 3), "each": rng.randint(1, 2)},
        lambda: (
            {"support": some(), "from": unit(), stat(): pips(-1, 1) or scale, "bonus": True}
            | {"whose": whose(), "stack": rng.choice("ab")}
        ),
        lambda: {"dice": some(), "count": 2, "keep": rng.choice(["all", "best"])},
        lambda: {"dice": some(), "reroll": 1},
        lambda: {"pool": "all", "at_most": 2},
        lambda: {"pool": "all", "rerolls": rng.randint(1, 2), "doubles": rng.randint(0, 1)},
        lambda: {"strike": some(), "step": early, "whose": whose()},
        lambda: {"target": some(), "never": unit(), "whose": whose()},
        lambda: {"target": some(), "prefer": unit()},
        lambda: {"target": unit(), "prefer": unit(), "up_to_face": scale},
        lambda: (
            {"fire": unit(), "step": rng.choice([opening, early]), "value": pips(1, 2)}
            | {"at": some(), "targets": rng.choice(["any", "at_most_once", "once", "aimed"])}
        ),
        lambda: {"fire": unit(), "step": main, "value": pips(1, 1), "double": scale},
        lambda: {"fire": unit(), "step": main, "value": 0.7, "pooled_hit": 2 * scale},
        lambda: {"remove": unit(), "fate": rng.choice(["destroyed", "retires"]), "after": early},
        lambda: {"remove": unit(), "fate": "escapes", "optional": True},
    ]
    effects = {
        name(f"e{n}"): rng.choice(makers)() | {"when": when()} for n in range(rng.randint(1, 5))
    }
    effects |= rng.choice(
        [
            {},
            {name("kept"): {"casualty": unit(), "taken": rng.choice(["last", "never"])}},
            {name("hurt"): {"set": "all", stat(): scale, "when": {"damaged": True}}},
        ]
    )
    effects |= {
        name("a"): {"fire": "all", "step": main, "value": attack, "when": {"side": "attacker"}},
        name("d"): {"fire": "all", "step": main, "value": defense, "when": {"side": "defender"}},
        name("r"): {"retreat": "after_a_round", "losses": rng.randint(0, 1)},
        name("o"): {"remove": "all", "fate": "destroyed", "defenceless": True},
    }

    def force():
        chosen = rng.sample(units, rng.randint(1, 4))
        orders = [{}, {}, {"retreat_at": 2}, {"retreat_after": 2}, {"keep_land": 1}]
        orders.append({"reserves": {"late": {"units": {unit(): 2}, "arrives": rng.randint(1, 3)}}})
        return rng.choice(orders) | {
            "units": {kind: rng.randint(1, 4) for kind in chosen},
            "loss_order": rng.choice([[], chosen, [[chosen[0], 1], chosen[-1]]]),
            "submerge": rng.random() < 0.5,
        }

    battle = {"attacker": force(), "defender": force(), "rounds": rng.choice([None, None, 1, 3])}
    has_rerolls = any("rerolls" in effect for effect in effects.values())
    data = {
        "resources": {money: {}},
        "stats": {attack: {"main": True}, defense: {"main": True}},
        "combat": {
            "die": sides * scale,
            "hits_assigned_by": rng.choice(["owner", "owner", "firer"]),
            "low_luck": rng.random() < 0.2 and not has_rerolls,
            "steps": {
                opening: {"order": 1, "timing": "opening"},
                early: {"order": 2},
                main: {"order": 3},
            },
        },
        "units": {
            kind: {
                attack: pips(0, 3),
                defense: pips(0, 3),
                "domain": rng.choice(["land", "land", "air"]),
                "hit_points": rng.choice([1, 1, 1, 2, 3]),
                "cost": {money: rng.randint(2, 5)},
            }
            for kind in units
        },
        "rules": {name("all-rules"): {"effects": effects}},
        "battles": {"battle": battle},
    }
    data["combat"]["first_lost"] = rng.choice(["cheapest", "weakest"])
    for effect in effects.values():
        if "support" in effect:
            effect |= {"givers_per_unit": rng.randint(1, 3), "strongest_first": rng.random() < 0.5}
        if "keep" in effect:
            effect["low_luck_bonus"] = rng.randint(0, 1) * scale
    return data
