format: 1
name: Axis & Allies Classic
description: >-
  The 1984 game under its second-edition rules. Tanks defend on 2, battleships sink at the first
  hit, and a breakthrough brings a tech at random.
source: Axis & Allies (Milton Bradley). Set-up figures as in the TripleA game file.

resources:
  IPC: {name: Industrial production certificates}

tags:
  amphibious: The attackers land from the sea.

stats:
  attack: {name: Attack, main: true}
  defense: {name: Defence, main: true}
  flak: {name: Anti-aircraft value}
  bombard: {name: Bombardment value}
  bombing: {name: Bombing dice}
  rockets: {name: Rocket dice}

units:
  infantry: {name: Infantry, attack: 1, defense: 2, move: 1, cost: {IPC: 3}}
  tank: {name: Tank, attack: 3, defense: 2, move: 2, cost: {IPC: 5}}
  aa-gun:
    name: AA gun
    flak: 1
    move: 1
    cost: {IPC: 5}
    effects:
      flak: {fire: self, step: flak, value: flak, at: air, targets: once, when: {side: defender}}
      captured: {casualty: self, taken: never}
  fighter: {name: Fighter, domain: air, attack: 3, defense: 4, move: 4, cost: {IPC: 12}}
  bomber: {name: Bomber, domain: air, attack: 4, defense: 1, bombing: 1, move: 6, cost: {IPC: 15}}
  transport: {name: Transport, domain: sea, defense: 1, move: 2, cost: {IPC: 8}}
  submarine:
    name: Submarine
    domain: sea
    attack: 2
    defense: 2
    move: 2
    cost: {IPC: 8}
    effects:
      surprise: {strike: self, step: surprise, when: {side: attacker}}
      torpedoes: {target: self, never: air}
      dive: {remove: self, fate: escapes, optional: true, when: {from_battle_round: 2}}
  carrier: {name: Carrier, domain: sea, attack: 1, defense: 3, move: 2, cost: {IPC: 18}}
  battleship: {name: Battleship, domain: sea, attack: 4, defense: 4, bombard: 4, move: 2, cost: {IPC: 24}}
  industrial-complex:
    name: Industrial complex
    move: 0
    cost: {IPC: 15}
    effects:
      captured: {casualty: self, taken: never}

nations:
  ussr:
    name: Soviet Union
    team: Allies
    income: {IPC: 24}
    army: {infantry: 19, tank: 4, aa-gun: 2, fighter: 2, transport: 1, submarine: 1, industrial-complex: 2}
  germany:
    name: Germany
    team: Axis
    income: {IPC: 32}
    army: {infantry: 19, tank: 10, aa-gun: 3, fighter: 5, bomber: 1, transport: 2, submarine: 2,
           battleship: 1, industrial-complex: 2}
  uk:
    name: United Kingdom
    team: Allies
    income: {IPC: 30}
    army: {infantry: 10, tank: 3, aa-gun: 1, fighter: 3, bomber: 1, transport: 3, submarine: 1,
           battleship: 2, industrial-complex: 1}
  japan:
    name: Japan
    team: Axis
    income: {IPC: 25}
    army: {infantry: 19, tank: 1, aa-gun: 1, fighter: 5, bomber: 1, transport: 2, submarine: 1,
           carrier: 1, battleship: 2, industrial-complex: 1}
  us:
    name: United States
    team: Allies
    income: {IPC: 36}
    army: {infantry: 11, tank: 1, aa-gun: 2, fighter: 4, bomber: 1, transport: 2, submarine: 1,
           carrier: 1, battleship: 1, industrial-complex: 2}

combat:
  die: 6
  landing_tag: amphibious
  steps:
    flak: {name: Anti-aircraft fire, order: 10, timing: opening}
    surprise: {name: First strike, order: 20}
    main: {name: General fire, order: 30}

rules:
  general-combat:
    name: General combat
    effects:
      attack: {fire: all, step: main, value: attack, when: {side: attacker}}
      defend: {fire: all, step: main, value: defense, when: {side: defender}}
      retreat: {retreat: after_a_round, when: {side: attacker, tag: not amphibious}}
  shore-bombardment:
    name: Shore bombardment
    effects:
      salvo: {fire: offshore, step: main, value: bombard, when: {until_battle_round: 1}}

# A raid takes at most the victim's cash: give that as the raid's `cap`.
missions:
  bombing: {name: Strategic bombing, steps: [flak], dice: bombing, resource: IPC}
  rockets: {name: Rocket strike, dice: rockets, range: 3, strikers: 1, resource: IPC}

research:
  cost: {IPC: 5}
  pick: random
  breakthroughs: each

techs:
  jet-power:
    name: Jet power
    effects:
      jets: {set: fighter, defense: 5}
  rockets:
    name: Rockets
    effects:
      launcher: {set: aa-gun, rockets: 1}
  super-submarines:
    name: Super submarines
    effects:
      torpedoes: {set: submarine, attack: 3}
  long-range-aircraft:
    name: Long-range aircraft
    effects:
      fighters: {set: fighter, move: 6}
      bombers: {set: bomber, move: 8}
  industrial-technology:
    name: Industrial technology
    effects:
      savings: {add: all, cost: {IPC: -1}}
  heavy-bombers:
    name: Heavy bombers
    effects:
      payload: {dice: bomber, for: [attack, bombing], count: 3}

territories:
  karelia: {name: Karelia, owner: ussr, income: {IPC: 3}}
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 3}}
  ukraine: {name: Ukraine, owner: germany, income: {IPC: 3}}
  norway: {name: Finland and Norway, owner: germany, income: {IPC: 2}}
  egypt: {name: Anglo-Egyptian Sudan, owner: uk, income: {IPC: 2}}
  india: {name: India, owner: uk, income: {IPC: 3}}
  china: {name: China, owner: us, income: {IPC: 2}}
  sinkiang: {name: Sinkiang, owner: us, income: {IPC: 2}}

# The defenders are those of the set-up. The attackers are one way to play the first turn.
battles:
  ukraine:
    name: The Soviet attack on Ukraine
    attacker: {nation: ussr, units: {infantry: 5, tank: 3, fighter: 1}}
    defender: {nation: germany, units: {infantry: 3, tank: 2, fighter: 1}}
  pearl-harbor:
    name: Pearl Harbor
    attacker: {nation: japan, units: {submarine: 1, fighter: 1, bomber: 1, battleship: 1}}
    defender: {nation: us, units: {submarine: 1, fighter: 1, carrier: 1}}
  china:
    name: The Japanese attack on China
    attacker: {nation: japan, units: {infantry: 5, fighter: 2}}
    defender: {nation: us, units: {infantry: 2, fighter: 1}}

openings:
  japan: {name: Japan's first turn, battles: [pearl-harbor, china]}

raids:
  berlin:
    name: Two bombers over Germany
    mission: bombing
    attacker: {nation: uk, units: {bomber: 2}}
    defender: {nation: germany, units: {aa-gun: 1}}
    cap: 32

studies:
  heavy-bombers: {name: Heavy bombers with two dice a round, tech: heavy-bombers, nation: us, dice: 2}

plans:
  axis-advance:
    name: The Axis advances for four rounds
    rounds: 6
    nations:
      germany:
        1: {takes: egypt}
        3: {takes: caucasus}
        1+: {rest: infantry}
      japan:
        1: {takes: china}
        2: {takes: sinkiang}
        4: {takes: india}
        1+: {rest: [tank, infantry]}
      ussr:
        1+: {rest: infantry}
      uk:
        1+: {rest: [fighter, infantry]}
      us:
        1+: {rest: [bomber, infantry]}
