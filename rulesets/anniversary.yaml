format: 1
name: Axis & Allies Anniversary, 1941
description: >-
  The 2008 edition with its 1941 set-up. It brings cruisers, Italy and China, defenceless
  transports, national objectives, and research tokens that are kept until they succeed.
source: Axis & Allies 50th Anniversary Edition (Avalon Hill). Set-up figures as in the TripleA game file.

resources:
  IPC: {name: Industrial production credits}

tags:
  amphibious: The attackers land from the sea.

counters:
  territory-value: {name: Income of the raided territory, default: 10}
  chinese-territories: {name: Chinese territories that the Axis does not hold, default: 7}

stats:
  attack: {name: Attack, main: true}
  defense: {name: Defence, main: true}
  flak: {name: Anti-aircraft value}
  bombard: {name: Bombardment value}
  bombing: {name: Bombing dice}
  rockets: {name: Rocket dice}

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
  tank: {name: Tank, attack: 3, defense: 3, move: 2, cost: {IPC: 5}}
  aa-gun:
    name: AA gun
    flak: 1
    move: 1
    cost: {IPC: 6}
    effects:
      flak: {fire: self, step: flak, value: flak, at: air, targets: aimed, when: {side: defender}}
      captured: {casualty: self, taken: never}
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
    move: 0
    cost: {IPC: 15}
    effects:
      captured: {casualty: self, taken: never}

nations:
  germany:
    name: Germany
    team: Axis
    income: {IPC: 31}
    army: {infantry: 19, artillery: 4, tank: 8, aa-gun: 1, fighter: 4, bomber: 1, transport: 2,
           submarine: 3, cruiser: 1, industrial-complex: 1}
  ussr:
    name: Soviet Union
    team: Allies
    income: {IPC: 30}
    army: {infantry: 37, artillery: 2, tank: 1, aa-gun: 3, submarine: 1, industrial-complex: 3}
  japan:
    name: Japan
    team: Axis
    income: {IPC: 17}
    army: {infantry: 21, artillery: 2, tank: 1, aa-gun: 1, fighter: 9, transport: 5, destroyer: 1,
           cruiser: 1, carrier: 3, battleship: 1, industrial-complex: 1}
  uk:
    name: United Kingdom
    team: Allies
    income: {IPC: 43}
    army: {infantry: 17, artillery: 4, tank: 3, aa-gun: 3, fighter: 3, bomber: 1, transport: 4,
           destroyer: 5, cruiser: 1, battleship: 1, industrial-complex: 1}
  italy:
    name: Italy
    team: Axis
    income: {IPC: 10}
    army: {infantry: 5, artillery: 1, tank: 2, aa-gun: 1, fighter: 1, transport: 1, cruiser: 2,
           battleship: 1, industrial-complex: 1}
  us:
    name: United States
    team: Allies
    income: {IPC: 40}
    army: {infantry: 9, artillery: 1, aa-gun: 2, fighter: 4, bomber: 2, transport: 3, destroyer: 4,
           carrier: 1, battleship: 1, industrial-complex: 2}
  china:
    name: China
    team: Allies
    income: {IPC: 0}
    builds: []
    army: {infantry: 4, fighter: 1}
    effects:
      levies: {recruit: infantry, count: {counter: chinese-territories, every: 2, round: down}}

combat:
  die: 6
  landing_tag: amphibious
  steps:
    flak: {name: Anti-aircraft fire, order: 10, timing: opening}
    surprise: {name: Surprise strike, order: 20}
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
      one-per-landed-unit: {pool: offshore, for: bombard, at_most: {units: [land, not airdropped]}}

routes:
  airdrop: {name: Dropped by parachute, airborne: true}

missions:
  bombing:
    name: Strategic bombing
    steps: [flak]
    dice: bombing
    cap: {counter: territory-value, times: 2}
    resource: IPC
    price: {level: increased-factory-production, times: -0.5, plus: 1}
  rockets:
    name: Rocket strike
    dice: rockets
    range: 3
    cap: {counter: territory-value, times: 2}
    resource: IPC
    price: {level: increased-factory-production, times: -0.5, plus: 1}

research:
  cost: {IPC: 5}
  keep_dice: true
  pick: category

techs:
  advanced-artillery:
    name: Advanced artillery
    category: Chart 1
    effects:
      barrage: {support: infantry, from: artillery, each: 2, attack: 1, bonus: true}
  rockets:
    name: Rockets
    category: Chart 1
    effects:
      launcher: {set: aa-gun, rockets: 1}
  paratroopers:
    name: Paratroopers
    category: Chart 1
    effects:
      drop: {open: airdrop, for: infantry, capacity: {units: bomber}, reach: 6, when: {side: attacker}}
  increased-factory-production:
    name: Increased factory production
    category: Chart 1
    note: Repairs cost half, by the `price` of the missions. Each complex also places two more units.
  war-bonds:
    name: War bonds
    category: Chart 1
    effects:
      bonds: {yield: IPC, amount: 1d6}
  mechanized-infantry:
    name: Mechanized infantry
    category: Chart 1
    effects:
      ride: {support: infantry, from: tank, move: 2, stack: riding}
  super-submarines:
    name: Super submarines
    category: Chart 2
    effects:
      torpedoes: {set: submarine, attack: 3}
  jet-power:
    name: Jet fighters
    category: Chart 2
    effects:
      jets: {set: fighter, attack: 4}
  improved-shipyards:
    name: Improved shipyards
    category: Chart 2
    effects:
      battleships: {set: battleship, cost: {IPC: 17}}
      carriers: {set: carrier, cost: {IPC: 11}}
      cruisers: {set: cruiser, cost: {IPC: 10}}
      destroyers: {set: destroyer, cost: {IPC: 7}}
      transports: {set: transport, cost: {IPC: 6}}
      submarines: {set: submarine, cost: {IPC: 5}}
  radar:
    name: Radar
    category: Chart 2
    effects:
      ranging: {set: aa-gun, flak: 2}
  long-range-aircraft:
    name: Long-range aircraft
    category: Chart 2
    effects:
      range: {add: air, move: 2}
  heavy-bombers:
    name: Heavy bombers
    category: Chart 2
    effects:
      payload: {dice: bomber, for: [attack, bombing], count: 2}

territories:
  baltic-states: {name: Baltic States, owner: ussr, income: {IPC: 1}}
  east-poland: {name: East Poland, owner: ussr, income: {IPC: 1}}
  ukraine: {name: Ukraine, owner: ussr, income: {IPC: 2}}
  karelia: {name: Karelia, owner: ussr, income: {IPC: 2}}
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 4}}
  egypt: {name: Egypt, owner: uk, income: {IPC: 2}}
  india: {name: India, owner: uk, income: {IPC: 3}}
  borneo: {name: Borneo, owner: uk, income: {IPC: 4}}
  east-indies: {name: East Indies, owner: uk, income: {IPC: 4}}
  kwangtung: {name: Kwangtung, owner: uk, income: {IPC: 1}}
  philippines: {name: Philippine Islands, owner: us, income: {IPC: 2}}
  france: {name: France, owner: germany, income: {IPC: 6}}

# "Holds" counts territories held by the nation or by any of its allies.
objectives:
  lebensraum:
    {nation: germany, pays: {IPC: 5}, name: "Holds France, Northwestern Europe, Germany, Poland, Czechoslovakia-Hungary and Bulgaria-Romania"}
  eastern-front:
    {nation: germany, pays: {IPC: 5}, name: "Holds three of the Baltic States, East Poland, Belorussia, Eastern Ukraine and Ukraine"}
  karelia-or-caucasus: {nation: germany, pays: {IPC: 5}, name: Holds Karelia or the Caucasus}
  archangel: {nation: ussr, pays: {IPC: 5}, name: "Holds Archangel, with no allied units on Soviet land"}
  eastern-europe:
    {nation: ussr, pays: {IPC: 10}, name: "Holds three of Norway, Finland, Poland, Bulgaria-Romania, Czechoslovakia-Hungary and the Balkans"}
  asian-mainland: {nation: japan, pays: {IPC: 5}, name: "Holds Manchuria, Kiangsu and French Indo-China"}
  southern-islands:
    {nation: japan, pays: {IPC: 5}, name: "Holds four of Kwangtung, the East Indies, Borneo, the Philippines, New Guinea and the Solomons"}
  outer-prizes: {nation: japan, pays: {IPC: 5}, name: "Holds Hawaii, Australia or India"}
  empire:
    {nation: uk, pays: {IPC: 5}, name: "Holds both Canadas, Gibraltar, Egypt, Australia and South Africa"}
  japanese-empire:
    {nation: uk, pays: {IPC: 5}, name: "Holds one of the Carolines, French Indo-China, Formosa, Iwo Jima, Okinawa and Japan"}
  second-front: {nation: uk, pays: {IPC: 5}, name: Holds France or the Balkans}
  mare-nostrum:
    {nation: italy, pays: {IPC: 5}, name: "Holds Italy, the Balkans, Morocco-Algeria and Libya, with no enemy surface warship in sea zones 13 to 15"}
  roman-empire: {nation: italy, pays: {IPC: 5}, name: "Holds three of Egypt, Trans-Jordan, France and Gibraltar"}
  us-homeland: {nation: us, pays: {IPC: 5}, name: "Holds the Western, Central and Eastern United States"}
  us-pacific: {nation: us, pays: {IPC: 5}, name: "Holds three of Midway, Wake, Hawaii and the Solomons"}
  us-philippines: {nation: us, pays: {IPC: 5}, name: Holds the Philippines}
  us-france: {nation: us, pays: {IPC: 5}, name: Holds France}

# The defenders are those of the set-up. The attackers are one way to play the first turn.
battles:
  baltic-states:
    name: The German attack on the Baltic States
    attacker: {nation: germany, units: {infantry: 4, artillery: 1, tank: 2}}
    defender: {nation: ussr, units: {infantry: 3}}
  east-poland:
    name: The German attack on East Poland
    attacker: {nation: germany, units: {infantry: 1, tank: 3}}
    defender: {nation: ussr, units: {infantry: 2}}
  ukraine:
    name: The German attack on Ukraine
    attacker: {nation: germany, units: {infantry: 2, artillery: 1, tank: 1}}
    defender: {nation: ussr, units: {infantry: 2}}
  home-fleet:
    name: The German attack on sea zone 2
    attacker: {nation: germany, units: {submarine: 2, fighter: 1, bomber: 1}}
    defender: {nation: uk, units: {battleship: 1, transport: 1}}

openings:
  germany: {name: Germany's first turn, battles: [baltic-states, east-poland, ukraine, home-fleet]}

raids:
  berlin:
    name: Two bombers over Germany
    mission: bombing
    attacker: {nation: uk, units: {bomber: 2}}
    defender: {nation: germany, units: {aa-gun: 1}}

studies:
  heavy-bombers: {name: Heavy bombers with two tokens, tech: heavy-bombers, nation: us, dice: 2}

plans:
  axis-advance:
    name: The Axis advances for three rounds
    rounds: 6
    nations:
      germany:
        1: {takes: [baltic-states, east-poland, ukraine]}
        2: {takes: karelia}
        1+: {objectives: {lebensraum: 1, eastern-front: 1}, rest: [tank, infantry]}
        2+: {objectives: {karelia-or-caucasus: 1}}
      ussr:
        1+: {objectives: {archangel: 1}, rest: infantry}
      japan:
        1: {takes: [borneo, east-indies, kwangtung, philippines]}
        3: {takes: india}
        1+: {objectives: {asian-mainland: 1, southern-islands: 1}, rest: [tank, infantry]}
        3+: {objectives: {outer-prizes: 1}}
      uk:
        1: {objectives: {empire: 1}}
        1+: {rest: [fighter, infantry]}
      italy:
        2: {takes: egypt}
        1+: {objectives: {mare-nostrum: 1}, rest: infantry}
      us:
        1+: {objectives: {us-homeland: 1, us-pacific: 1}, rest: [bomber, infantry]}

caveats:
  placement:
    note: Complexes limit how many units a nation can place in a turn. Plans are limited by money alone.
    affects: income
