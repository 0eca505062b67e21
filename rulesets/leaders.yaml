format: 1
name: LEADERS
description: >-
  A world war game played with an app. Each side rolls for three units at most, and research runs in
  three fields of three levels. The app sets prices and the odds of covert actions without showing
  its formulas, so those are assumed.
source: LEADERS, the combined strategy game (rudy games), from the publisher's short rules and online help.

resources:
  PP: {name: Production points}

parameters:
  players: 4

tables:
  economic-bonus:  # by the number of players
    2: {level-1: 5, level-2: 9, level-3: 14}
    3: {level-1: 3, level-2: 6, level-3: 9}
    4: {level-1: 2, level-2: 5, level-3: 7}
    5: {level-1: 2, level-2: 4, level-3: 5}
    6: {level-1: 2, level-2: 3, level-3: 5}
  price-shift:  # added to the price of troops, by the number of players
    2: {troops: 4}
    3: {troops: 1}
    4: {troops: 0}
    5: {troops: -1}
    6: {troops: -2}

tags:
  at-sea: The battle is at sea or across a sea route.

counters:
  area-value: {name: Production points of the area, default: 3}

# A single-hit or double-hit value is the number of such faces on the unit's die.
stats:
  single_faces: {name: Single-hit value, main: true}
  double_faces: {name: Double-hit value}
  extra_die: {name: Extra die value}
  diplomacy: {name: Boycott dice}
  spycraft: {name: Spy dice}
  success: {name: Success percentage}

# Any of the troops can hold an area, so aircraft count as land units.
units:
  infantry: {name: Infantry, groups: troops, single_faces: 3, cost: {PP: 5}}
  tank: {name: Tank, groups: troops, single_faces: 4, cost: {PP: 6}}
  aircraft: {name: Aircraft, groups: troops, single_faces: 3, double_faces: 1, cost: {PP: 8}}
  diplomat: {name: Diplomat, groups: agents, diplomacy: 1, success: 50, cost: {PP: 4}}
  spy: {name: Spy, groups: agents, spycraft: 1, success: 50, cost: {PP: 4}}

# Each seat starts with as many infantry in its base camp as its number.
nations:
  germany: {name: Germany, income: {PP: 16}, has: german-industry, army: {infantry: 1}}
  france: {name: France, income: {PP: 16}, has: orderly-retreat, army: {infantry: 2}}
  uk: {name: United Kingdom, income: {PP: 16}, has: royal-navy, army: {infantry: 3}}
  us: {name: United States, income: {PP: 16}, has: logistics, army: {infantry: 4}}
  ussr: {name: Soviet Union, income: {PP: 16}, has: secret-service, army: {infantry: 5}}
  china: {name: China, income: {PP: 16}, army: {infantry: 6}}

combat:
  die: 6
  steps:
    main: {name: Both sides roll, order: 10}

routes:
  base-camp: {name: Sent in from the base camp, counts_present: true}

rules:
  battle:
    name: Battle
    effects:
      roll: {fire: troops, step: main, value: single_faces, double: double_faces}
      three-dice: {pool: troops, at_most: 3}
      retreat: {retreat: at_any_time, losses: {units: troops, every: 2, round: up}}
  troop-capacity:
    name: Troop capacity
    effects:
      reinforce: {open: base-camp, for: troops, capacity: {counter: area-value}, when: {side: defender}}
  prices:
    name: Prices by the number of players
    effects:
      shift: {add: troops, cost: {PP: {table: price-shift, row: players, column: troops}}}
  covert-actions:
    name: Covert actions
    note: Give the target its idle diplomats or spies. Ten at most count.
    effects:
      unseen: {casualty: agents, taken: never}
      embassies: {add: diplomat, success: {enemy_units: diplomat, times: -3, least: -30}}
      counter-spies: {add: spy, success: {enemy_units: spy, times: -3, least: -30}}

# The damage is in production points, secrets learnt and base camp units.
missions:
  boycott: {name: Boycott, dice: diplomacy, chance: success, faces: [4], strikers: 1, resource: PP}
  espionage: {name: Espionage, dice: spycraft, chance: success, faces: [1], strikers: 1}
  sabotage: {name: Sabotage, dice: spycraft, chance: success, faces: [3], strikers: 1, cap: {enemy_units: troops}}

research:
  method: price

techs:
  # The blank die with the best faces is thrown again.
  military-1:
    name: "Military 1: a second throw"
    note: Everyone is told of military research. The other fields stay secret.
    category: Military
    cost: {PP: 8}
    effects:
      reroll: {pool: troops, for: [single_faces, extra_die], rerolls: 1}
  # It adds to the American skill.
  military-2:
    name: "Military 2: troop capacity"
    category: Military
    cost: {PP: 12}
    requires_earlier: military-1
    effects:
      capacity: {open: base-camp, for: troops, capacity: 1, when: {side: defender}}
  # It applies after the second throw.
  military-3:
    name: "Military 3: a double hit"
    category: Military
    cost: {PP: 16}
    requires_earlier: military-2
    effects:
      double: {pool: troops, for: [single_faces, extra_die], doubles: 1}
  technology-1:
    name: "Technology 1: better agents"
    category: Technology
    cost: {PP: 8}
    effects:
      tradecraft: {add: agents, success: 10}
  technology-2:
    name: "Technology 2: fresh troops"
    category: Technology
    cost: {PP: 12}
    requires_earlier: technology-1
    effects:
      recruits: {recruit: infantry}
  technology-3:
    name: "Technology 3: a tenth more income"
    category: Technology
    cost: {PP: 16}
    requires_earlier: technology-2
    effects:
      tenth:
        yield: PP
        amount: {income: PP, sources: [territory, economy-1, economy-2, economy-3], every: 10, round: nearest}
  # Each level replaces the one before. The printed table counts, although the prose says double and
  # triple.
  economy-1:
    name: Economy 1
    category: Economy
    cost: {PP: 8}
    effects:
      bonus: {yield: PP, amount: {table: economic-bonus, row: players, column: level-1}, when: {has: [not economy-2, not economy-3]}}
  economy-2:
    name: Economy 2
    category: Economy
    cost: {PP: 12}
    requires_earlier: economy-1
    effects:
      bonus: {yield: PP, amount: {table: economic-bonus, row: players, column: level-2}, when: {has: not economy-3}}
  economy-3:
    name: Economy 3
    category: Economy
    cost: {PP: 16}
    requires_earlier: economy-2
    effects:
      bonus: {yield: PP, amount: {table: economic-bonus, row: players, column: level-3}}

# The "special skills" option. Switch these off to play without it.
advantages:
  german-industry:
    name: German industry
    effects:
      bonus: {yield: PP, amount: {income: PP, sources: territory, every: 3.5, round: nearest}}
  orderly-retreat:
    name: Orderly retreat
    effects:
      no-losses: {retreat: at_any_time, when: {side: defender}}
  royal-navy:
    name: Royal Navy
    effects:
      white-die: {set: troops, extra_die: 3}
      roll: {fire: troops, step: main, value: extra_die, when: {tag: at-sea}}
      just-one: {pool: troops, for: extra_die, at_most: 1}
  logistics:
    name: American logistics
    effects:
      capacity: {open: base-camp, for: troops, capacity: 1, when: {side: defender}}
  secret-service:
    name: Soviet secret service
    effects:
      tradecraft: {add: spy, success: 20}

battles:
  border:
    name: A mixed force against five infantry
    attacker: {nation: germany, units: {infantry: 3, tank: 1, aircraft: 1}}
    defender: {nation: china, units: {infantry: 5}}
  veterans:
    name: Three tanks with all military research against six infantry
    attacker: {nation: ussr, has: [military-1, military-2, military-3], units: {tank: 3}}
    defender: {nation: china, units: {infantry: 6}}
  western-australia:
    name: America reinforces a three-point area against a British landing
    tags: at-sea
    counters: {area-value: 3}
    attacker: {nation: uk, units: {infantry: 3, tank: 2}}
    defender:
      nation: us
      has: [logistics, military-1, military-2]
      units: {infantry: 1}
      reserves:
        base-camp: {units: {infantry: 6}, route: base-camp}
  french-retreat:
    name: France gives ground when it pays to
    attacker: {nation: germany, units: {infantry: 3}}
    defender: {nation: france, units: {infantry: 3}, retreat_when_losing: true}

raids:
  boycott:
    name: A boycott against two idle diplomats
    mission: boycott
    attacker: {nation: uk, has: technology-1, units: {diplomat: 1}}
    defender: {nation: germany, units: {diplomat: 2}}
  espionage:
    name: A Soviet spy against four idle spies
    mission: espionage
    attacker: {nation: ussr, has: [secret-service, technology-1], units: {spy: 1}}
    defender: {nation: us, units: {spy: 4}}
  sabotage:
    name: Sabotage of an unguarded base camp
    mission: sabotage
    attacker: {nation: france, has: technology-1, units: {spy: 1}}
    defender: {nation: china, units: {infantry: 6}}

studies:
  economy: {name: The whole economy field, tech: economy-3, nation: china, budget: {PP: 8}}
  victory:
    name: Level 3 in every field, which wins a free game
    tech: [military-3, technology-3, economy-3]
    nation: china
    budget: {PP: 16}

plans:
  first-step:
    name: France researches one economy level and China none
    nations:
      france:
        1: {research: economy-1}
        1+: {rest: infantry}
      china:
        1+: {rest: infantry}
  two-steps:
    name: France stops at the second economy level, and the Soviet Union at the second technology level
    nations:
      france:
        1: {research: economy-1}
        2: {research: economy-2}
        2+: {rest: infantry}
      ussr:
        1: {research: technology-1}
        2: {research: technology-2}
        2+: {rest: infantry}
  three-steps:
    name: Britain climbs the whole economy field, and America the technology field
    nations:
      uk:
        1: {research: economy-1}
        2: {research: economy-2}
        3: {research: economy-3}
        3+: {rest: infantry}
      us:
        1: {research: technology-1}
        2: {research: technology-2}
        3: {research: technology-3}
        3+: {rest: infantry}
      china:
        1+: {rest: infantry}

checks:
  Full military research lets three tanks take on six infantry: {value: battles.veterans.attacker_wins, between: [0.3, 0.5]}

assumed:
  units.*.cost: The app sets prices. An economy level is said to be worth about half an infantry.
  tables.price-shift: Estimated from the same remark, which makes infantry cost about 9, 6, 5, 4 or 3.
  techs.*.cost: The app sets the price and the duration of research. Here a level takes one round.
  nations.*.income: Incomes depend on the areas dealt. This is the rules' example, all of South America.
  units.diplomat.success: The app sets the base chance.
  units.spy.success: The app sets the base chance.
  rules.covert-actions: Idle agents defend, by an amount that the rules do not give.
  missions.boycott.faces: The rules do not give the size of the loss.
  missions.sabotage.faces: The rules' examples all lose three units.
  techs.technology-1.effects: The 10% is taken to be added to the chance, and not to multiply it.
  techs.technology-3.effects: The tenth is taken to include the economy bonus, and halves to round up.
  advantages.german-industry: The one example turns 32 into 41. The formula is not given.
  advantages.secret-service: The rules give no figure.

caveats:
  build-times:
    note: Troops take some rounds to build, which the app sets. Here they arrive at once.
    affects: income
  chinese-skill:
    note: China has a special skill whose effect is not known.
    affects: [battles, income]
    nations: china
