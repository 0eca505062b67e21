format: 1
name: Twelve-sided dice
extends: second-edition-1942
source: https://www.axisandallies.org/forums/topic/18879
description: >-
  Combat uses a d12 with every value doubled. Heavy artillery comes late, and its best roll picks
  out something better than infantry.

combat: {die: 12}

missions:
  bombing: {faces: [1, 2, 3, 4, 5, 6]}
  rockets: {faces: [1, 2, 3, 4, 5, 6]}

units:
  infantry: {attack: 2, defense: 4}
  artillery: {attack: 4, defense: 4, effects: {barrage: {attack: 2}}}
  tank: {attack: 6, defense: 6}
  aa-gun: {flak: 2}
  fighter: {attack: 6, defense: 8}
  bomber: {attack: 8, defense: 2}
  submarine: {attack: 4, defense: 2}
  destroyer: {attack: 4, defense: 4}
  cruiser: {attack: 6, defense: 6, bombard: 6}
  carrier: {attack: 2, defense: 4}
  battleship: {attack: 8, defense: 8, bombard: 8}
  industrial-complex: {flak: 2}
  heavy-artillery:
    name: Heavy artillery
    attack: 6
    defense: 4
    cost: {IPC: 5}
    buildable: false
    effects:
      direct-hit: {target: self, prefer: [air, land, not infantry], up_to_face: 1}
      tanks: {report: tanks-killed, amount: {killed: tank}}
      infantry: {report: infantry-killed, amount: {killed: infantry}}

rules:
  late-guns:
    effects:
      release: {unlock: heavy-artillery, when: {from_round: 3}}

assumed:
  rules.late-guns.effects.release.when: The opening turns are taken to be the first two.

battles:
  one-shell:
    attacker: {units: {heavy-artillery: 1}}
    defender: {units: {infantry: 1, tank: 1}}
    rounds: 1

plans:
  guns:
    rounds: 2
    nations: {ussr: {1+: {rest: heavy-artillery}}}

checks:
  A roll of 1 kills the tank, 1/12:
    {value: battles.one-shell.reports.tanks-killed, between: [0.083333, 0.083334]}
  Any other hit kills the infantry, 5/12:
    {value: battles.one-shell.reports.infantry-killed, between: [0.416666, 0.416667]}
  None can be bought in the first two rounds:
    {value: plans.guns.spending.ussr.IPC, between: [0, 0]}
