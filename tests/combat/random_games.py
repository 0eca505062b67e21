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


def random_family(seed):
    """A random game with some of the other dice added: faces, contests, repairs and the like."""
    data, rng = random_game(seed), random.Random(-seed - 1)
    effects, combat = data["rules"]["all-rules"]["effects"], data["combat"]
    battle, units, sides = data["battles"]["battle"], list(data["units"]), combat["die"]
    for force in (battle["attacker"], battle["defender"]):
        force["units"] = {kind: min(n, 2) for kind, n in list(force["units"].items())[:3]}

    def unit():
        return rng.choice(units)

    def face():
        aimed = rng.choice([{}, {}, {"at": rng.sample(units, 2)}])
        return (
            rng.choice([{"hits": 1}, {"hits": 3}, {"retreats": 1}, {"hits": 1, "retreats": 1}])
            | aimed
        )

    def faces():
        return {f"1-{sides - 2}": {}, f"{sides - 1}": face(), f"{sides}": face()}

    def shot(**terms):
        effects["x"] = {"fire": "all", "step": rng.choice(["opening", "main"]), **terms}

    def contest(**step):
        combat["steps"]["contest"] = {"order": rng.choice([1.5, 4]), **step}
        effects["c"] = {
            "fire": "all",
            "step": "contest",
            "value": rng.choice(["attack", "defense"]),
        }

    def opposed():
        ties = rng.choice(["attacker", "defender", "both", "nobody"])
        contest(opposed={"ties": ties, "unpaired": rng.choice(["miss", "miss", "hit"])})
        effects["c"]["die"] = rng.choice([4, 6])

    def table():
        by, columns = rng.choice(
            [("ratio", ["1:2", "1:1", "2:1"]), ("difference", ["-2", "0", "3"])]
        )
        results = {
            "A": {"attacker": {"hits": 1}},
            "D": {"defender": {"share": 0.5}},
            "X": {"attacker": {"matches": 1}, "defender": {"hits": 2}},
            "R": {rng.choice(["attacker", "defender"]): {"retreats": True}},
        }
        cells = ["-", "A", "D", "X", "R", "A D", "D R"]
        rows = {
            rolls: {c: rng.choice(cells) for c in columns} for rolls in ("2-3", "4", "5", "6-7")
        }
        contest(table={"by": by, "dice": 2, "die": 3, "rows": rows, "results": results})
        effects["s"] = {"shift": "contest", "columns": 1, "roll": 1, "when": {"own": unit()}}

    def repair():
        data["units"][next(iter(battle["attacker"]["units"]))]["hit_points"] = 4
        effects["m"] = {"repair": "all", "by": rng.randint(1, 2), "at_most": rng.choice([9, 1])}
        battle["rounds"] = battle["rounds"] or 6

    def landing():
        data.update(tags={"landing": ""}, turn={"landing_retreat": "aircraft"})
        combat["landing_tag"] = battle["tags"] = "landing"
        effects["r"]["when"] = {"side": "defender"}
        for kind, domain in (("u0", "air"), ("u1", "land")):
            data["units"][kind]["domain"] = domain
            battle["attacker"]["units"][kind] = 2
        battle["attacker"] |= rng.choice([{"retreat_after": 1}, {"retreat_at": 3}])

    def battered():
        kind = next(iter(battle["defender"]["units"]))
        data["units"][kind]["hit_points"] = 4
        battle["defender"]["damaged"] = {kind: [rng.randint(2, 3)]}

    def scattered():
        shot(value=rng.randint(1, 2), targets="aimed", low_luck=True, fire=unit())

    families = [
        lambda: shot(value=rng.choice([0.5, 1]), value_is="dice", faces=faces()),
        lambda: shot(value=rng.randint(0, 1), value_is="bonus", faces=faces()),
        lambda: shot(value=sides, value_is="least"),
        lambda: effects["a"].update(faces={f"{sides}": face()}),
        lambda: effects.update(u={"dice": rng.sample(units, 2), "uses_up": True}),
        lambda: effects.update(
            w={"strike": rng.sample(units, 2), "step": "early", "lands": "main"}
        ),
        *(opposed, table, repair, landing, scattered, battered),
    ]
    families[seed % len(families)]()
    if rng.random() < 0.5:
        rng.choice(families)()
    if "s" in effects and "table" not in combat["steps"]["contest"]:
        del effects["s"]
    return data
