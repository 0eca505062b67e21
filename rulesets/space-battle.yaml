format: 1
name: Space battle
description: >-
  Fleets roll ten-sided dice and hit on their gunnery number or more. Lances and torpedoes have dice
  of their own, and a tender mends a damaged ship between rounds.
source: An example of our own.

resources:
  credits: {name: Credits}

stats:
  gunnery: {name: Least roll that hits, main: true}
  lances: {name: Lance dice, main: true}
  torpedoes: {name: Torpedo dice}

units:
  interceptor: {name: Interceptor, domain: sea, groups: light, gunnery: 9, move: 3, cost: {credits: 2}}
  corvette: {name: Corvette, domain: sea, groups: light, gunnery: 8, torpedoes: 1, move: 2, cost: {credits: 4}}
  cruiser: {name: Cruiser, domain: sea, groups: heavy, gunnery: 6, hit_points: 2, move: 2, cost: {credits: 7}}
  dreadnought: {name: Dreadnought, domain: sea, groups: heavy, lances: 2, hit_points: 3, cost: {credits: 13}}
  tender:
    name: Tender
    domain: sea
    gunnery: 10
    cost: {credits: 4}
    effects:
      damage-control: {repair: heavy, at_most: 1, when: {own: self}}
      screened: {casualty: self, taken: last}

nations:
  league: {name: The League, income: {credits: 30}}
  dominion: {name: The Dominion, income: {credits: 30}}

combat:
  die: 10
  steps:
    torpedoes: {name: Torpedo run, order: 10, timing: opening}
    broadside: {name: Broadside, order: 20}

rules:
  weapons:
    name: Weapons
    effects:
      guns: {fire: all, step: broadside, value: gunnery, value_is: least}
      lances:
        fire: all
        step: broadside
        value: lances
        value_is: dice
        faces: {1-8: {hits: 0}, 9-10: {hits: 3}}
      torpedoes:
        fire: all
        step: torpedoes
        value: torpedoes
        value_is: dice
        faces: {1-7: {hits: 0}, 8-9: {hits: 1, at: heavy}, 10: {hits: 2}}
      jump-out: {retreat: after_a_round}

techs:
  fire-control:
    name: Fire control
    cost: {credits: 12}
    effects:
      sharper: {add: [interceptor, corvette, cruiser], gunnery: -1}

research:
  method: price

battles:
  lance-volley:
    name: One volley of lances
    attacker: {nation: league, units: {dreadnought: 1}}
    defender: {nation: dominion, units: {interceptor: 3}}
    rounds: 1
  fleet-action:
    name: Fleet action
    attacker: {nation: league, units: {interceptor: 4, corvette: 2, cruiser: 2}}
    defender: {nation: dominion, units: {cruiser: 2, dreadnought: 1, tender: 1}}

checks:
  One volley can clear a squadron: {value: battles.lance-volley.defender_loss.credits, between: [2, 2.5]}
