"""What one more unit of each kind adds to a nation's fighting power."""

from toolkit.combat.roles import BOTH
from toolkit.game.atlas import AIR, LAND, SEA
from toolkit.players.senses import Sense
from toolkit.players.weights import Weights


def merit(
    sense: Sense,
    usual: tuple[float, float],
    spare: dict[int, float],
    attacking: float,
    weights: Weights,
) -> float:
    """In usual units. By the square law, firepower and hit points count alike.

    `usual` is the firepower of a hit point in the army, attacking and defending. `spare` gives the
    share of each kind that has no support yet, and `attacking` how much attack counts.
    """
    hits = [sense.hits.of(side, sense.domain == SEA) for side in BOTH]
    for lift in sense.lifts:
        hits[lift.side] += (
            lift.hits * lift.each * max(spare.get(kind, 0) for kind in lift.receivers)
        )
    if not (sense.fights and any(hits)):
        return 0
    attack, defence = (
        each / average + sense.hit_points for each, average in zip(hits, usual, strict=True)
    )
    if sense.domain == LAND:
        speed = weights.mobility * attacking / weights.aggression
        reach = 1 + speed * (min(sense.move, 4) - 1) if sense.move else 0.6
        attack *= bool(sense.move)
    else:
        reach = 1 + weights.airpower * sense.move * (sense.domain == AIR)
    return reach * (attacking * attack + (1 - attacking) * defence) / 2


def usual_firepower(
    senses: list[Sense], army: list[int], domains: tuple[str, ...]
) -> tuple[float, float]:
    """That of an average hit point. One of each kind is counted in, so that there is an average."""
    at_sea = SEA in domains
    counted = [(s, army[s.kind] + 0.5) for s in senses if s.fights and s.domain in domains]
    points = sum(sense.hit_points * count for sense, count in counted) or 1
    attack, defence = (
        sum(s.hits.of(side, at_sea) * n for s, n in counted) / points for side in BOTH
    )
    return attack or 1, defence or 1


def unsupported(senses: list[Sense], army: list[int]) -> dict[int, float]:
    """For each kind that can be supported, the share that is not."""
    given: dict[int, float] = {}
    for sense in senses:
        for lift in sense.lifts:
            for kind in lift.receivers:
                given[kind] = given.get(kind, 0) + army[sense.kind] * lift.each
    return {kind: max(0, 1 - count / (army[kind] + 1)) for kind, count in given.items()}
