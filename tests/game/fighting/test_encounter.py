"""A battle in a game has the odds that `tk.battle` gives."""

import math
import statistics

import pytest

import toolkit as tk
from tests.game.scenes import Scene, on_small_map
from toolkit.game.fighting.battles import fight_all
from toolkit.game.luck import Luck
from toolkit.rules.internal import game_of
from toolkit.rules.state.start import starting_state

RUNS = 250
SETS = (
    "revised",
    "second-edition-1942",
    "advanced-weapons",
    "breakthrough-chart",
    "national-advantages",
)
SAVED = [
    (name, key)
    for name in SETS
    for key, battle in game_of(tk.load(name)).battles.items()
    if name in SETS[2:] or key in ("ukraine", "pearl-harbor", "home-fleet")
]


def staged(name, battle):
    """The battle's own units, without reserves, in a sea zone or a territory of the small map."""
    attacker, defender, rules = battle.attacker, battle.defender, on_small_map(name)
    kinds = [*attacker.units, *defender.units]
    space = "s2" if any(game_of(rules).units[kind].domain == "sea" for kind in kinds) else "gap"
    edits = {
        f"nations.{f.nation}.has": list(f.has) for f in (attacker, defender) if f.has is not None
    }
    edits |= {"truces": None, f"territories.{space}.tags": list(battle.tags)}
    if name == "national-advantages":  # the exact odds would take a round back in every battle
        edits["advantages.live-to-fight-another-day.enabled"] = False
    if space == "gap":
        edits["territories.gap.owner"] = defender.nation
    return Scene(rules, attacker.nation, edits=edits), space


@pytest.mark.parametrize(("name", "key"), SAVED)
def test_a_battle_on_the_map_has_the_exact_odds(name, key):
    battle = game_of(tk.load(name)).battles[key]
    scene, space = staged(name, battle)
    sides = battle.attacker, battle.defender
    forces = [tk.Force(units=side.units, nation=side.nation) for side in sides]
    exact = tk.battle(scene.rules, *forces, tags=battle.tags)
    position, atlas = scene.position, scene.atlas
    left = [], []
    states = [starting_state(position.game, side.nation) for side in sides]
    prices = [
        {unit: state.unit(unit).cost["IPC"] for unit in side.units}
        for state, side in zip(states, sides, strict=True)
    ]
    for seed in range(RUNS):
        for piece in scene.pieces(space):
            position.destroy(piece, "test")
        if space == "gap" and scene.holder(space) != sides[1].nation:
            scene.hand(space, sides[1].nation)
        for side in sides:
            scene.add(
                space, f"{side.nation}: {''.join(f'{unit} ' * n for unit, n in side.units.items())}"
            )
        position.turn.active = [
            p for p in scene.pieces(space) if scene.owner_of(p) == sides[0].nation
        ]
        logged = len(position.unit_log)
        fight_all(position, [scene.commander] * 12, Luck(seed))
        lost = [entry for entry in position.unit_log[logged:] if entry.cause == "battle"]
        for side, price, losses in zip(sides, prices, left, strict=True):
            own = [
                atlas.kind_ids[e.kind] for e in lost if atlas.nation_ids[e.nation] == side.nation
            ]
            losses.append(sum(price[unit] for unit in own))
    for losses, expected in zip(left, (exact.attacker_loss, exact.defender_loss), strict=True):
        error = max(statistics.stdev(losses) / math.sqrt(RUNS), 0.05)
        assert statistics.fmean(losses) == pytest.approx(expected["IPC"], abs=3.5 * error)
