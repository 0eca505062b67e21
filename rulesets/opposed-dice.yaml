format: 1
name: Opposed dice
description: >-
  Armies attack with up to three dice and defend with up to two. The dice are sorted and paired, and
  the defender wins a tie. Count only the armies that may attack, without the one that stays behind.
source: The dice of Risk. The veteran, the fort and the tech are examples of our own.

resources:
  points: {name: Reinforcement points}

tags:
  fort: The defender holds a fort.

stats:
  edge: {name: Added to its die, main: true}

units:
  army: {name: Army, edge: 1, cost: {points: 3}}
  veteran: {name: Veteran, edge: 2, cost: {points: 5}}

nations:
  red: {name: Red, income: {points: 15}}
  blue: {name: Blue, income: {points: 15}}

combat:
  steps:
    clash: {name: Clash, order: 10, opposed: {ties: defender}}

rules:
  fighting:
    name: Fighting
    effects:
      roll: {fire: all, step: clash, value: edge}
      three-attack: {pool: all, at_most: 3, when: {side: attacker}}
      two-defend: {pool: all, at_most: 2, when: {side: defender}}
      break-off: {retreat: after_a_round, when: {side: attacker}}
  forts:
    name: Forts
    effects:
      walls: {add: all, edge: 1, when: {side: defender, tag: fort}}

techs:
  drill:
    name: Drill
    cost: {points: 20}
    effects:
      steady: {add: army, edge: 1, when: {side: defender}}

research:
  method: price

battles:
  five-on-five:
    name: Five against five
    attacker: {nation: red, units: {army: 5}}
    defender: {nation: blue, units: {army: 5}}
  ten-on-ten:
    name: Ten against ten
    attacker: {nation: red, units: {army: 10}}
    defender: {nation: blue, units: {army: 10}}
  storming-a-fort:
    name: Storming a fort
    attacker: {nation: red, units: {army: 7, veteran: 2}}
    defender: {nation: blue, units: {army: 4}}
    tags: fort

checks:
  An even fight is a toss-up: {value: battles.five-on-five.attacker_wins, between: [0.45, 0.55]}
