format: 1
name: My game

resources:
  Gold: {name: Gold}

stats:
  attack: {name: Attack, main: true}
  defense: {name: Defence, main: true}

units:
  infantry: {name: Infantry, attack: 1, defense: 2, cost: {Gold: 3}}
  cavalry: {name: Cavalry, attack: 3, defense: 2, cost: {Gold: 5}}

nations:
  red: {name: Red, income: {Gold: 12}}
  blue: {name: Blue, income: {Gold: 10}}

combat:
  die: 6
  steps:
    main: {name: Both sides fire, order: 10}

# Each unit rolls one die a round, and hits on its value or less.
rules:
  combat:
    name: Combat
    effects:
      attack: {fire: all, step: main, value: attack, when: {side: attacker}}
      defend: {fire: all, step: main, value: defense, when: {side: defender}}
      retreat: {retreat: after_a_round, when: {side: attacker}}

battles:
  first-clash:
    name: First clash
    attacker: {nation: red, units: {cavalry: 1}}
    defender: {nation: blue, units: {infantry: 1}}
