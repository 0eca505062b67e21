format: 1
name: Axis & Allies Revised
extends: classic
description: >-
  The 2004 edition. It adds artillery, destroyers and two-hit battleships, and a player names the
  tech before rolling for it.
source: Axis & Allies Revised (Avalon Hill). Figures as in the TripleA game file.

counters:
  territory-value: {name: Income of the raided territory, default: 10}

units:
  tank: {defense: 3}
  aa-gun:
    effects:
      flak: {targets: aimed}
  fighter: {cost: {IPC: 10}}
  submarine:
    effects:
      surprise: {when: {replace: true, enemy: not destroyer}}
      dive: {when: {enemy: not destroyer}}
  carrier: {cost: {IPC: 16}}
  battleship: {hit_points: 2}
  artillery:
    name: Artillery
    attack: 2
    defense: 2
    move: 1
    cost: {IPC: 4}
    effects:
      barrage: {support: infantry, from: self, attack: 1, bonus: true}
  destroyer: {name: Destroyer, domain: sea, attack: 3, defense: 3, move: 2, cost: {IPC: 12}}

nations:
  ussr:
    army: {replace: true, infantry: 24, artillery: 2, tank: 4, aa-gun: 2, fighter: 2, submarine: 1,
           industrial-complex: 2}
  germany:
    income: {IPC: 40}
    army: {replace: true, infantry: 25, artillery: 4, tank: 10, aa-gun: 3, fighter: 6, bomber: 1,
           transport: 2, submarine: 3, destroyer: 1, battleship: 1, industrial-complex: 2}
  uk:
    army: {replace: true, infantry: 14, artillery: 1, tank: 3, aa-gun: 2, fighter: 4, bomber: 1,
           transport: 4, submarine: 1, destroyer: 2, carrier: 1, battleship: 2, industrial-complex: 1}
  japan:
    income: {IPC: 30}
    army: {replace: true, infantry: 21, artillery: 1, tank: 1, aa-gun: 1, fighter: 6, bomber: 1,
           transport: 2, submarine: 1, destroyer: 1, carrier: 2, battleship: 2, industrial-complex: 1}
  us:
    income: {IPC: 42}
    army: {replace: true, infantry: 14, artillery: 1, tank: 1, aa-gun: 2, fighter: 5, bomber: 1,
           transport: 3, submarine: 1, destroyer: 2, carrier: 1, battleship: 1, industrial-complex: 2}

combat:
  steps:
    bombardment: {name: Shore bombardment, order: 15, timing: opening}

rules:
  shore-bombardment:
    note: Its victims do not fire back.
    effects:
      salvo: {step: bombardment, when: null}

missions:
  bombing: {cap_per_unit: {counter: territory-value}}
  rockets: {cap: {counter: territory-value}}

research:
  pick: chosen
  breakthroughs: one

techs:
  jet-power:
    name: Jet fighters
    effects:
      too-fast: {target: aa-gun, whose: enemy, for: flak, never: fighter}
  industrial-technology: null
  heavy-bombers:
    effects:
      payload: {count: 2}
  combined-bombardment:
    name: Combined bombardment
    effects:
      guns: {set: destroyer, bombard: 3}

territories:
  replace: true
  karelia: {name: Karelia, owner: ussr, income: {IPC: 2}}
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 4}}
  west-russia: {name: West Russia, owner: germany, income: {IPC: 2}}
  ukraine: {name: Ukraine, owner: germany, income: {IPC: 3}}
  egypt: {name: Anglo-Egypt, owner: uk, income: {IPC: 2}}
  india: {name: India, owner: uk, income: {IPC: 3}}
  china: {name: China, owner: us, income: {IPC: 2}}
  sinkiang: {name: Sinkiang, owner: us, income: {IPC: 2}}

# The defenders are those of the set-up. The attackers are one way to play the first turn.
battles:
  replace: true
  ukraine:
    name: The Soviet attack on Ukraine
    attacker: {nation: ussr, units: {infantry: 3, artillery: 1, tank: 3, fighter: 2}}
    defender: {nation: germany, units: {infantry: 3, artillery: 1, tank: 1, fighter: 1}}
  west-russia:
    name: The Soviet attack on West Russia
    attacker: {nation: ussr, units: {infantry: 9, artillery: 1, tank: 1}}
    defender: {nation: germany, units: {infantry: 3, artillery: 1, tank: 1}}
  egypt:
    name: The German attack on Egypt
    attacker: {nation: germany, units: {infantry: 2, tank: 2, fighter: 1, bomber: 1}}
    defender: {nation: uk, units: {infantry: 1, tank: 1, fighter: 1}}
  pearl-harbor:
    name: Pearl Harbor
    attacker: {nation: japan, units: {submarine: 1, destroyer: 1, fighter: 2, bomber: 1}}
    defender: {nation: us, units: {submarine: 1, fighter: 1, carrier: 1}}

openings:
  replace: true
  ussr: {name: The Soviet first turn, battles: [ukraine, west-russia]}

raids:
  berlin: {cap: 40}

assumed:
  techs.jet-power.effects.too-fast: Recalled from the printed rules. TripleA's jets are not safe from flak.

caveats:
  placement:
    note: A complex places only as many units as its territory pays. Plans are limited by money alone.
    affects: income
  submarine-duels:
    note: >-
      In print, submarines that face a destroyer still fire in the first step, so they answer
      enemy submarines that sink them. Here they fire with the other ships.
    affects: battles
    units: submarine
