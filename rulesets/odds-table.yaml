format: 1
name: Odds table
description: >-
  A hex-and-counter game. Each side adds up its strength, and one die is read in the column of the
  odds. Terrain and combined arms shift the column, and large units are reduced before they are lost.
source: An example of our own, after the common habits of such games.

resources:
  points: {name: Build points}

tags:
  woods: The defender stands in woods.
  town: The defender stands in a town.
  river: The attack crosses a river.

stats:
  attack: {name: Attack strength, main: true}
  defense: {name: Defence strength, main: true}

units:
  militia: {name: Militia, attack: 1, defense: 2, move: 3, cost: {points: 2}}
  rifles:
    name: Rifle division
    attack: 4
    defense: 4
    move: 4
    hit_points: 2
    cost: {points: 6}
    effects:
      reduced: {set: self, attack: 2, defense: 2, when: {damaged: true}}
  armour:
    name: Armoured division
    attack: 8
    defense: 4
    move: 8
    hit_points: 2
    cost: {points: 9}
    effects:
      reduced: {set: self, attack: 4, defense: 2, when: {damaged: true}}
  guns: {name: Artillery brigade, attack: 5, defense: 1, move: 3, cost: {points: 4}}

nations:
  red: {name: Red, income: {points: 24}}
  blue: {name: Blue, income: {points: 20}}

combat:
  land_rounds: 1
  steps:
    assault:
      name: Assault
      order: 10
      table:
        rows:
          1: {"1:2": AE, "1:1": A1 AR, "2:1": A1, "3:1": A1 D1, "4:1": EX, "5:1": D1 DR}
          2: {"1:2": A1 AR, "1:1": A1, "2:1": AR, "3:1": EX, "4:1": DR, "5:1": D2 DR}
          3: {"1:2": A1 AR, "1:1": AR, "2:1": A1 D1, "3:1": DR, "4:1": D1 DR, "5:1": D2 DR}
          4: {"1:2": A1, "1:1": A1 D1, "2:1": EX, "3:1": D1 DR, "4:1": D2 DR, "5:1": DE}
          5: {"1:2": AR, "1:1": DR, "2:1": DR, "3:1": D2 DR, "4:1": DE, "5:1": DE}
          6: {"1:2": DR, "1:1": EX, "2:1": D1 DR, "3:1": DE, "4:1": DE, "5:1": DE}
        results:
          AE: {name: Attacker eliminated, attacker: {share: 1}}
          A1: {name: Attacker loses a step, attacker: {hits: 1}}
          AR: {name: Attacker retreats, attacker: {retreats: true}}
          EX: {name: Exchange, attacker: {matches: 1}, defender: {share: 1}}
          DR: {name: Defender retreats, defender: {retreats: true}}
          D1: {name: Defender loses a step, defender: {hits: 1}}
          D2: {name: Defender loses two steps, defender: {hits: 2}}
          DE: {name: Defender eliminated, defender: {share: 1}}

rules:
  fighting:
    name: Fighting
    effects:
      attack: {fire: all, step: assault, value: attack, when: {side: attacker}}
      defend: {fire: all, step: assault, value: defense, when: {side: defender}}
  terrain:
    name: Terrain
    effects:
      woods: {shift: assault, columns: 1, when: {side: defender, tag: woods}}
      town: {multiply: all, defense: 2, when: {side: defender, tag: town}}
      river: {shift: assault, roll: 1, when: {side: defender, tag: river}}
  combined-arms:
    name: Combined arms
    effects:
      together: {shift: assault, columns: 1, when: {side: attacker, own: [armour, rifles]}}

techs:
  air-support:
    name: Air support
    cost: {points: 30}
    effects:
      strike: {shift: assault, roll: 1, when: {side: attacker}}

research:
  method: price

battles:
  three-to-one:
    name: Three to one in the open
    attacker: {nation: red, units: {rifles: 3}}
    defender: {nation: blue, units: {rifles: 1}}
  river-line:
    name: Over the river into woods
    attacker: {nation: red, units: {rifles: 2, armour: 2, guns: 1}}
    defender: {nation: blue, units: {militia: 2, rifles: 1}}
    tags: [woods, river]

checks:
  Three to one usually takes the hex: {value: battles.three-to-one.attacker_takes, between: [0.7, 0.9]}
