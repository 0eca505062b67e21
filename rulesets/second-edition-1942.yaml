format: 1
name: Axis & Allies 1942, Second Edition

resources:
  IPC: {name: Industrial production credits}

tags:
  amphibious: The attackers land from the sea.

counters:
  territory-value: {name: Income of the raided territory, default: 10}

stats:
  attack: {name: Attack, main: true}
  defense: {name: Defence, main: true}
  flak: {name: Anti-aircraft value}
  bombard: {name: Bombardment value}
  bombing: {name: Bombing dice}

combat:
  die: 6
  landing_tag: amphibious
  steps:
    flak: {name: Anti-aircraft fire, order: 10, timing: opening}
    raid-flak: {name: Fire from the target, order: 10, timing: raids}
    surprise: {name: Surprise strike, order: 20}
    main: {name: General fire, order: 30}

missions:
  bombing:
    name: Strategic bombing
    steps: [raid-flak]
    dice: bombing
    cap: {counter: territory-value, times: 2}
    resource: IPC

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
      one-per-landed-unit: {pool: offshore, for: bombard, at_most: {units: [land, not airborne]}}

units:
  infantry: {name: Infantry, attack: 1, defense: 2, move: 1, cost: {IPC: 3}}
  artillery:
    name: Artillery
    attack: 2
    defense: 2
    move: 1
    cost: {IPC: 4}
    effects:
      barrage: {support: infantry, from: self, attack: 1, bonus: true}
  tank: {name: Tank, attack: 3, defense: 3, move: 2, cost: {IPC: 6}}
  aa-gun:
    name: AA gun
    flak: 1
    move: 1
    cost: {IPC: 5}
    effects:
      flak: {fire: self, step: flak, value: flak, at: [air, airborne], count: 3, targets: at_most_once, when: {side: defender}}
      overrun: {remove: self, fate: destroyed, defenceless: true, when: {side: defender}}
  fighter: {name: Fighter, domain: air, attack: 3, defense: 4, move: 4, cost: {IPC: 10}}
  bomber: {name: Bomber, domain: air, attack: 4, defense: 1, bombing: 1, move: 6, cost: {IPC: 12}}
  transport:
    name: Transport
    domain: sea
    move: 2
    cost: {IPC: 7}
    effects:
      chosen-last: {casualty: self, taken: last}
      overrun: {remove: self, fate: destroyed, defenceless: true, when: {side: defender}}
  submarine:
    name: Submarine
    domain: sea
    attack: 2
    defense: 1
    move: 2
    cost: {IPC: 6}
    effects:
      surprise: {strike: self, step: surprise, when: {enemy: not destroyer}}
      torpedoes: {target: self, never: air}
      unseen: {target: air, whose: enemy, never: self, when: {enemy: not destroyer}}
      dive: {remove: self, fate: escapes, optional: true, when: {enemy: not destroyer}}
  destroyer: {name: Destroyer, domain: sea, attack: 2, defense: 2, move: 2, cost: {IPC: 8}}
  cruiser: {name: Cruiser, domain: sea, attack: 3, defense: 3, bombard: 3, move: 2, cost: {IPC: 12}}
  carrier: {name: Carrier, domain: sea, attack: 1, defense: 2, move: 2, cost: {IPC: 14}}
  battleship: {name: Battleship, domain: sea, attack: 4, defense: 4, bombard: 4, move: 2, hit_points: 2, cost: {IPC: 20}}
  industrial-complex:
    name: Industrial complex
    flak: 1
    move: 0
    cost: {IPC: 15}
    effects:
      captured: {casualty: self, taken: never}
      flak: {fire: self, step: raid-flak, value: flak, at: bomber, targets: once, when: {side: defender}}

nations:
  ussr: {name: Soviet Union, team: Allies, income: {IPC: 24}}
  germany: {name: Germany, team: Axis, income: {IPC: 41}}
  uk: {name: United Kingdom, team: Allies, income: {IPC: 31}}
  japan: {name: Japan, team: Axis, income: {IPC: 30}}
  us: {name: United States, team: Allies, income: {IPC: 42}}

battles:
  skirmish:
    attacker: {nation: germany, units: {infantry: 3, artillery: 1, tank: 1, fighter: 1}}
    defender: {nation: ussr, units: {infantry: 4, artillery: 1}}
