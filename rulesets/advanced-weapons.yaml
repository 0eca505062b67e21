format: 1
name: Advanced Weapons Development
extends: classic
description: >-
  Eleven techs for the Classic game, chosen freely at 7 IPC a die, or 5 once somebody else has the
  tech. Three powers start with weapons of their own.
source: '"Advanced Weapons Development", a set of house rules for Axis & Allies.'

stats:
  anti_tank: {name: Anti-tank value}

units:
  ss-panzer: {name: SS panzer, attack: 4, defense: 5, move: 1, cost: {IPC: 8}, buildable: false, size: 2}

combat:
  steps:
    anti-tank: {name: Anti-tank fire, order: 15}

research:
  cost: {IPC: 7}
  succeeds_on: 6
  pick: chosen
  breakthroughs: one

rules:
  starting-weapons:
    name: Starting weapons
    note: An option of the house rules.
    effects:
      ussr: {grant: assault-guns, when: {nation: ussr}}
      germany: {grant: [anti-tank-guns, ss-panzers], when: {nation: germany}}
      us: {grant: mechanized-infantry, when: {nation: us}}
  technological-espionage:
    name: Technological espionage
    effects:
      spies: {research_price: all, to: {IPC: 5}, known_to_others: true}

# Jet power, rockets and long-range aircraft stay as they are in the Classic game.
techs:
  super-submarines: null
  industrial-technology: null
  heavy-bombers: null
  advanced-torpedoes:
    name: Advanced torpedoes
    effects:
      torpedoes: {set: submarine, attack: 3}
  # Each tank lifts one infantry, but SS panzers lift nobody. It does not add up with mechanized
  # infantry.
  assault-guns:
    name: Assault guns
    effects:
      escort: {support: infantry, from: tank, attack: 2}
      armour: {set: tank, defense: 3}
  blockbuster-bombs:
    name: Blockbuster bombs
    effects:
      payload: {dice: bomber, for: [attack, bombing], count: 2}
  mechanized-infantry:
    name: Mechanized infantry
    effects:
      escort: {support: infantry, from: tank, attack: 2}
      ride: {support: infantry, from: tank, move: 1, bonus: true, stack: riding}
  # One die on 4 may replace the usual flak, in raids too.
  radar-and-asdic:
    name: Radar and asdic
    effects:
      orders: {choice: [barrage, radar-aimed], when: {side: defender, own: aa-gun}}
      ranging: {set: aa-gun, flak: 4, when: {option: radar-aimed}}
      one-die: {dice: aa-gun, for: flak, count: 1, when: {option: radar-aimed}}
      one-gun: {pool: aa-gun, for: flak, at_most: 1, when: {option: radar-aimed}}
      asdic: {strike: submarine, whose: enemy, step: main, when: {side: defender}}
  # The gun picks aircraft or tanks for the whole battle, and fires at tanks before every round.
  anti-tank-guns:
    name: Anti-tank guns
    effects:
      orders: {choice: [at-aircraft, at-tanks], when: {side: defender, own: aa-gun}}
      shells: {set: aa-gun, anti_tank: 1}
      fire:
        fire: aa-gun
        step: anti-tank
        value: anti_tank
        at: [tank, ss-panzer]
        targets: once
        when: {side: defender, option: at-tanks}
      no-flak: {dice: aa-gun, for: flak, count: 0, when: {option: at-tanks}}
  # The first strike replaces the ordinary shot. Undamaged ships take hits first.
  dreadnaughts:
    name: Dreadnaughts
    effects:
      armour: {set: battleship, hit_points: 2}
      first-salvo: {strike: battleship, for: attack, step: surprise, when: {until_battle_round: 1}}
      guns-out: {dice: battleship, for: [attack, bombard], count: 0, when: {damaged: true}}
      listing: {set: battleship, defense: 3, when: {damaged: true}}
      repairs: {report: repair-bill, amount: {damaged: battleship, times: 2d6}, worth: -1}
      map-repairs: {mend: battleship, near: industrial-complex, cost: {IPC: 2d6}}
  ss-panzers:
    name: SS panzers
    nations: germany
    effects:
      production: {unlock: ss-panzer}

battles:
  ukraine:
    name: Assault guns in Ukraine
  karelia:
    name: SS panzers against Karelia
    attacker: {nation: germany, units: {infantry: 7, tank: 3, ss-panzer: 2, fighter: 2}}
    defender: {nation: ussr, units: {infantry: 9, tank: 2, fighter: 2, aa-gun: 1}}
  western-europe:
    name: Mechanized infantry meets the 88s
    attacker:
      nation: us
      units: {infantry: 2, tank: 1}
      reserves:
        column: {units: {infantry: 3, tank: 2}, distance: 2}
    defender: {nation: germany, units: {infantry: 4, tank: 1, aa-gun: 1}}
  london:
    name: Blockbusters against jets and radar
    tags: amphibious
    attacker:
      nation: germany
      has: [blockbuster-bombs, long-range-aircraft]
      units: {infantry: 2, tank: 1, bomber: 2}
      reserves:  # An aircraft's distance is its whole flight, out and back.
        ukraine: {units: {fighter: 1}, distance: 6}
    defender: {nation: uk, has: [jet-power, radar-and-asdic], units: {infantry: 3, fighter: 2, aa-gun: 1}}
  north-sea:
    name: New torpedoes against asdic
    attacker: {nation: germany, has: advanced-torpedoes, units: {submarine: 3}}
    defender: {nation: uk, has: radar-and-asdic, units: {transport: 1, battleship: 1}}
  pearl-harbor:
    name: Dreadnaughts at Pearl Harbor
    attacker: {has: dreadnaughts}

raids:
  berlin:
    name: Blockbusters over Germany
    attacker: {has: blockbuster-bombs}
  london:
    name: A rocket on London
    mission: rockets
    distance: 2
    attacker: {nation: germany, has: rockets, units: {aa-gun: 1}}
    defender: {nation: uk}

studies:
  replace: true
  jets: {name: Jet power with one die a round, tech: jet-power, nation: uk, dice: 1}
  jets-in-a-hurry: {name: Jet power with three dice a round, tech: jet-power, nation: uk, dice: 3}
  stolen-guns: {name: Assault guns with the help of spies, tech: assault-guns, nation: uk, dice: 1}

plans:
  panzer-programme:
    name: Germany builds nothing but armour
    rounds: 4
    nations:
      germany:
        1+: {rest: [ss-panzer, tank]}

checks:
  Spies make a tech cheaper: {value: studies.stolen-guns.mean_cost.IPC, between: [25, 35]}

assumed:
  research.succeeds_on: The house rules name no roll, so this is the Classic game's.
  techs.anti-tank-guns.effects.fire.at: The house rules say "armor", which is taken to include SS panzers.
