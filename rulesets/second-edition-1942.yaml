format: 1
name: Axis & Allies 1942, Second Edition
extends: anniversary
description: >-
  The 2012 edition for five powers. Tanks cost 6, AA guns fire three shots and can be lost, and
  complexes defend themselves. It has no research: switch that on to use the Anniversary charts.
source: Axis & Allies 1942 Second Edition (Avalon Hill). Figures as in the TripleA game file.

counters:
  chinese-territories: null

units:
  tank: {cost: {IPC: 6}}
  aa-gun:
    cost: {IPC: 5}
    effects:
      flak: {at: [air, airdropped], count: 3, targets: at_most_once}
      captured: null
      overrun: {remove: self, fate: destroyed, defenceless: true, when: {side: defender}}
  industrial-complex:
    flak: 1
    effects:
      flak: {fire: self, step: raid-flak, value: flak, at: bomber, targets: once, when: {side: defender}}

nations:
  replace: true
  ussr:
    name: Soviet Union
    team: Allies
    income: {IPC: 24}
    army: {infantry: 21, artillery: 3, tank: 4, aa-gun: 2, fighter: 2, submarine: 1, industrial-complex: 3}
  germany:
    name: Germany
    team: Axis
    income: {IPC: 41}
    army: {infantry: 29, artillery: 4, tank: 12, aa-gun: 3, fighter: 6, bomber: 1, transport: 2,
           submarine: 4, cruiser: 1, battleship: 1, industrial-complex: 2}
  uk:
    name: United Kingdom
    team: Allies
    income: {IPC: 31}
    army: {infantry: 15, artillery: 2, tank: 3, aa-gun: 2, fighter: 4, bomber: 1, transport: 4,
           submarine: 1, destroyer: 2, cruiser: 3, carrier: 1, battleship: 1, industrial-complex: 2}
  japan:
    name: Japan
    team: Axis
    income: {IPC: 30}
    army: {infantry: 25, artillery: 4, tank: 1, aa-gun: 1, fighter: 6, bomber: 1, transport: 2,
           submarine: 1, destroyer: 2, cruiser: 1, carrier: 2, battleship: 2, industrial-complex: 1}
  us:
    name: United States
    team: Allies
    income: {IPC: 42}
    army: {infantry: 14, artillery: 1, tank: 1, aa-gun: 2, fighter: 5, bomber: 1, transport: 3,
           submarine: 1, destroyer: 3, cruiser: 1, carrier: 1, battleship: 1, industrial-complex: 2}

combat:
  steps:
    escorts: {name: Fire from the raiders, order: 4, timing: raids}
    interceptors: {name: Fire from the interceptors, order: 5, timing: raids}
    raid-flak: {name: Fire from the target, order: 10, timing: raids}

rules:
  interception:
    name: Escorts and interceptors
    note: An optional rule of the printed game.
    enabled: false
    effects:
      raiders: {fire: air, step: escorts, value: 1, at: fighter, when: {side: attacker}}
      interceptors: {fire: fighter, step: interceptors, value: 2, at: air, when: {side: defender}}

missions:
  bombing: {steps: [escorts, interceptors, raid-flak]}

research:
  enabled: false

techs:
  radar:
    effects:
      ranging: {set: [aa-gun, industrial-complex]}

territories:
  replace: true
  karelia: {name: Karelia, owner: ussr, income: {IPC: 2}}
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 4}}
  west-russia: {name: West Russia, owner: germany, income: {IPC: 2}}
  ukraine: {name: Ukraine, owner: germany, income: {IPC: 2}}
  france: {name: France, owner: germany, income: {IPC: 6}}
  egypt: {name: Egypt, owner: uk, income: {IPC: 2}}
  india: {name: India, owner: uk, income: {IPC: 3}}
  burma: {name: Burma, owner: uk, income: {IPC: 1}}
  yunnan: {name: Yunnan, owner: us, income: {IPC: 1}}
  anhwei: {name: Anhwei, owner: us, income: {IPC: 1}}

objectives: null

# After the skirmish, the defenders are those of the set-up, and the attackers are one way to play
# the first turn.
battles:
  replace: true
  skirmish:
    name: A skirmish on the eastern front
    attacker: {nation: germany, units: {infantry: 3, artillery: 1, tank: 1, fighter: 1}}
    defender: {nation: ussr, units: {infantry: 4, artillery: 1}}
  ukraine:
    name: The Soviet attack on Ukraine
    attacker: {nation: ussr, units: {infantry: 3, artillery: 1, tank: 3, fighter: 2}}
    defender: {nation: germany, units: {infantry: 3, artillery: 1, tank: 1, fighter: 1}}
  west-russia:
    name: The Soviet attack on West Russia
    attacker: {nation: ussr, units: {infantry: 9, artillery: 2, tank: 1}}
    defender: {nation: germany, units: {infantry: 3, artillery: 1, tank: 1}}
  home-fleet:
    name: The German attack on sea zone 7
    attacker: {nation: germany, units: {submarine: 2, cruiser: 1, fighter: 2}}
    defender: {nation: uk, units: {battleship: 1, transport: 1}}

openings:
  replace: true
  ussr: {name: The Soviet first turn, battles: [ukraine, west-russia]}

raids:
  berlin:
    defender: {units: {replace: true, industrial-complex: 1}}

studies: null

plans:
  replace: true
  axis-advance:
    name: The Axis advances for four rounds
    rounds: 6
    nations:
      ussr:
        1: {takes: west-russia}
        1+: {rest: infantry}
      germany:
        1: {takes: karelia}
        2: {takes: egypt}
        4: {takes: [west-russia, caucasus]}
        1+: {rest: [tank, infantry]}
      uk:
        1+: {rest: [fighter, infantry]}
      japan:
        1: {takes: [anhwei, yunnan]}
        2: {takes: burma}
        4: {takes: india}
        1+: {rest: [tank, infantry]}
      us:
        1+: {rest: [bomber, infantry]}
