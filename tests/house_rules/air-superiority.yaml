format: 1
name: Air superiority
extends: second-edition-1942
source: https://axisandallies.org/forums/post/8178
description: >-
  Over land, attacking fighters first strike parked aircraft on a 1. The aircraft then fight each
  other, attacking bombers on a 1, and the ground battle waits until one side has none. Units hit by
  bombardment do not fire back.

combat:
  steps:
    airfields: {name: Strike on the airfields, order: 15, timing: opening}

rules:
  air-superiority:
    effects:
      strafe: {fire: fighter, step: airfields, value: 1, at: air, when: {side: attacker, domain: land}}
      dogfight: {target: air, never: land, when: &contested {domain: land, own: air, enemy: air}}
      clumsy: {set: bomber, attack: 1, when: *contested}
      wait: {dice: land, count: 0, when: *contested}
  shore-bombardment:
    effects:
      salvo: {step: surprise}

battles:
  sweep:
    attacker: {units: {fighter: 1}}
    defender: {units: {fighter: 1, infantry: 1}}
  shelling:
    attacker: {units: {infantry: 1}, bombard: {battleship: 1}}
    defender: {units: {infantry: 1}}

checks:
  # It clears the sky on the ground (1/6) or in the air (5/6 × 1/5), then beats the infantry (1/2).
  A lone fighter wins 1 in 6: {value: battles.sweep.attacker_wins, between: [0.166666, 0.166667]}
  # The shell kills outright (2/3), or else the infantry wins a plain duel (1/3 × 1/4).
  A shelled defender does not reply: {value: battles.shelling.attacker_wins, between: [0.75, 0.75]}
