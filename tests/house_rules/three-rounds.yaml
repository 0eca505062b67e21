format: 1
name: Three-round battles
extends: second-edition-1942
source: https://www.axisandallies.org/forums/post/135061
description: >-
  After three rounds either side may leave. If neither does, the land is contested, and the fight
  goes on in a later turn with the owner defending.

combat: {land_rounds: 3}

rules:
  general-combat:
    effects:
      withdrawal: {retreat: after_a_round, when: {side: defender, from_battle_round: 3}}

battles:
  first-turn: &duel
    attacker: {units: {infantry: 1}}
    defender: {units: {infantry: 1}}
  two-turns: {<<: *duel, rounds: 6}
  reinforced:
    attacker:
      units: {infantry: 1}
      reserves:
        next-turn: {units: {tank: 1}, arrives: 4}
    defender: {units: {infantry: 1}}
    rounds: 4
  owner-leaves:
    attacker: {units: {infantry: 1}}
    defender: {units: {infantry: 1}, retreat_after: 3}
    rounds: 6

checks:
  # Both miss with a chance of 5/6 × 4/6 = 5/9 a round.
  Contested after one turn, (5/9)^3:
    {value: battles.first-turn.neither_destroyed, between: [0.171467, 0.171468]}
  Still contested after two, (5/9)^6:
    {value: battles.two-turns.neither_destroyed, between: [0.029401, 0.029402]}
  # Contested after three rounds; then the infantry and the tank miss (5/6 × 1/2) in the fourth.
  A tank joins the survivors a turn later, (5/9)^3 × 5/12:
    {value: battles.reinforced.neither_destroyed, between: [0.071444, 0.071445]}
  The owner may leave instead:
    {value: battles.owner-leaves.defender_retreats, between: [0.171467, 0.171468]}
