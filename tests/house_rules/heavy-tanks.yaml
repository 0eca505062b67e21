format: 1
name: Heavy tanks
extends: second-edition-1942
source: http://nwgamers.forumotion.com/t1413-axis-and-allies-optional-unit-rules
description: A slow tank that survives its first hit. No nation may own more than four at once.

units:
  heavy-tank: {attack: 3, defense: 4, move: 1, hit_points: 2, cost: {IPC: 8}}

rules:
  scarce-steel:
    effects:
      limit: {ration: heavy-tank, at_most: {units: heavy-tank, times: -1, plus: 4, least: 0}}

battles:
  breakthrough:
    attacker: {units: {heavy-tank: 1}}
    defender: {units: {infantry: 1}}

plans:
  tigers:
    rounds: 4
    nations:
      germany:
        1+: {rest: heavy-tank}
        2: {loses: {heavy-tank: 1}}

checks:
  # Damaged, it wins 1/2. Whole, it wins (1/2 + 1/2 × 1/3 × 1/2) ÷ (2/3).
  It beats an infantry 7 times in 8:
    {value: battles.breakthrough.attacker_wins, between: [0.875, 0.875]}
  Germany buys four, and one more for the one it loses:
    {value: plans.tigers.spending.germany.IPC, between: [40, 40]}
