format: 1
name: Marines and paratroops
extends: second-edition-1942
source: https://axisandallies.org/forums/post/190114
description: >-
  Two kinds of infantry at 4 IPC, one of each a turn. Marines attack on 3 from the sea. Paratroops
  attack on 2 when an air transport drops them, one to a plane.

units:
  marine:
    attack: 1
    defense: 2
    cost: {IPC: 4}
    effects:
      landing: {set: self, attack: 3, when: {tag: amphibious}}
  paratroop: {attack: 1, defense: 2, cost: {IPC: 4}}
  air-transport: {domain: air, move: 6, cost: {IPC: 7}}

rules:
  special-infantry:
    effects:
      marines: {ration: marine, at_most: 1}
      paratroops: {ration: paratroop, at_most: 1}
      lift: {open: airdrop, for: paratroop, capacity: {units: air-transport}, reach: 6}
      drop: {set: airdropped, attack: 2}

battles:
  beach:
    tags: amphibious
    attacker: {units: {marine: 1}}
    defender: {units: {infantry: 1}}
  inland:
    attacker: {units: {marine: 1}}
    defender: {units: {infantry: 1}}
  drop:
    attacker:
      reserves:
        airfield: {units: {paratroop: 2}, beside: {air-transport: 1}, route: airdrop, distance: 3}
    defender: {units: {infantry: 1}}

plans:
  corps:
    rounds: 3
    nations: {us: {1+: {rest: [marine, paratroop]}}}

checks:
  # One unit that hits with chance p beats one infantry with p × 2/3 ÷ (1 − (1 − p) × 2/3).
  A marine wins half its landings: {value: battles.beach.attacker_wins, between: [0.5, 0.5]}
  Inland it is plain infantry: {value: battles.inland.attacker_wins, between: [0.25, 0.25]}
  One plane drops one paratroop, on 2: {value: battles.drop.attacker_wins, between: [0.4, 0.4]}
  Three turns buy three of each: {value: plans.corps.spending.us.IPC, between: [24, 24]}
