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
  territory-value: {name: Income of the raided territory, default: 10, territory_value: true}
  chinese-territories:
    name: Chinese territories that the Axis does not hold
    default: 7
    spaces: {land_of: china, held_by: no_enemy}

stats:
  attack: {name: Attack, main: true}
  defense: {name: Defence, main: true}
  flak: {name: Anti-aircraft value}
  bombard: {name: Bombardment value}
  bombing: {name: Bombing dice}
  rockets: {name: Rocket dice}
  size: {name: Size as cargo}
  transport_capacity: {name: Transport capacity}
  carrier_capacity: {name: Carrier capacity}

units:
  infantry: {name: Infantry, attack: 1, defense: 2, move: 1, cost: {IPC: 3}, size: 2}
  artillery:
    name: Artillery
    attack: 2
    defense: 2
    move: 1
    cost: {IPC: 4}
    size: 3
    effects:
      barrage: {support: infantry, from: self, attack: 1, bonus: true}
  tank:
    name: Tank
    attack: 3
    defense: 3
    move: 2
    cost: {IPC: 5}
    size: 3
    effects:
      map-blitz: {blitz: self}
  aa-gun:
    name: AA gun
    flak: 1
    move: 1
    cost: {IPC: 6}
    size: 3
    effects:
      flak: {fire: self, step: flak, value: flak, at: air, targets: aimed, when: {side: defender}}
      captured: {casualty: self, taken: never}
      map-limits: {confine: self, non_combat: true}
  fighter: {name: Fighter, domain: air, attack: 3, defense: 4, move: 4, cost: {IPC: 10}, size: 1}
  bomber: {name: Bomber, domain: air, attack: 4, defense: 1, bombing: 1, move: 6, cost: {IPC: 12}}
  transport:
    name: Transport
    domain: sea
    move: 2
    cost: {IPC: 7}
    transport_capacity: 5
    effects:
      chosen-last: {casualty: self, taken: last}
      overrun: {remove: self, fate: destroyed, defenceless: true, when: {side: defender}}
      map-harmless: {overlook: self}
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
      map-slip: {slip: self, unless: destroyer, stays: true}
      map-harmless: {overlook: self}
  destroyer: {name: Destroyer, domain: sea, attack: 2, defense: 2, move: 2, cost: {IPC: 8}}
  cruiser: {name: Cruiser, domain: sea, attack: 3, defense: 3, bombard: 3, move: 2, cost: {IPC: 12}}
  carrier: {name: Carrier, domain: sea, attack: 1, defense: 2, move: 2, cost: {IPC: 14}, carrier_capacity: 2}
  battleship: {name: Battleship, domain: sea, attack: 4, defense: 4, bombard: 4, move: 2, hit_points: 2, cost: {IPC: 20}}
  industrial-complex:
    name: Industrial complex
    move: 0
    cost: {IPC: 15}
    effects:
      captured: {casualty: self, taken: never}
      map-output: {produce: self}
      map-site: {construct: self, least_income: 1}

holds:
  transport: {name: Transport, cargo: land, capacity: transport_capacity, size: size}
  carrier: {name: Carrier, cargo: air, capacity: carrier_capacity, size: size}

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
      map-muster: {muster: infantry, below: 3}
      map-limits:
        confine: all
        to: [chinghai, fukien, hupeh, kiangsu, kwangtung, manchuria, ningxia, sikang, suiyuan, yunnan]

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
  map-repairs:
    name: Repairs at sea
    effects:
      mend: {mend: all}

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
    on_map: flown
    marks: true
  rockets:
    name: Rocket strike
    dice: rockets
    range: 3
    cap: {counter: territory-value, times: 2}
    resource: IPC
    price: {level: increased-factory-production, times: -0.5, plus: 1}
    on_map: launched
    marks: true

turn:
  landing_retreat: overland
  new_aircraft_at_sea: any_carrier
  old_aircraft_to_new_carriers: waiting
  launches_among_enemies: true

victory:
  cities: {name: Fifteen victory cities, needs: {cities: true, at_least: 15}}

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
    note: Repairs cost half, by the `price` of the missions.
    effects:
      map-output: {produce: industrial-complex, plus: 2}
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
  # Both dice count, as in the first printing.
  heavy-bombers:
    name: Heavy bombers
    category: Chart 2
    effects:
      payload: {dice: bomber, for: [attack, bombing], count: 2}

# Names, borders, values and set-up as in the TripleA game file; positions after its map, rounded.
territories:
  bulgaria-romania: {name: Bulgaria Romania, owner: germany, income: {IPC: 2}, position: [69, 30],
    neighbours: [balkans, czechoslovakia-hungary, east-poland, poland, turkey, ukraine, sz-16],
    forces: {germany: {infantry: 3, artillery: 1, tank: 2}}}
  czechoslovakia-hungary: {name: Czechoslovakia Hungary, owner: germany, income: {IPC: 2},
      position: [66, 27],
    neighbours: [balkans, bulgaria-romania, germany, poland],
    forces: {germany: {tank: 2}}}
  finland: {name: Finland, owner: germany, income: {IPC: 2}, position: [71, 8],
    neighbours: [karelia, norway, sweden, sz-4, sz-5],
    forces: {germany: {infantry: 2}}}
  france: {name: France, owner: germany, income: {IPC: 6}, victory_city: true, position: [50, 27],
    neighbours: [germany, italy, northwestern-europe, spain, switzerland, sz-7, sz-13],
    forces: {germany: {infantry: 2, tank: 1}}}
  germany: {name: Germany, owner: germany, income: {IPC: 10}, capital_of: germany,
      victory_city: true, position: [60, 23],
    neighbours: [balkans, czechoslovakia-hungary, france, northwestern-europe, poland, switzerland,
      sz-5],
    forces: {germany: {infantry: 3, artillery: 1, aa-gun: 1, fighter: 1, bomber: 1,
      industrial-complex: 1}}}
  morocco-algeria: {name: Morocco Algeria, owner: germany, income: {IPC: 1}, position: [51, 44],
    neighbours: [libya, sahara, sz-12, sz-13],
    forces: {germany: {infantry: 1}}}
  northwestern-europe: {name: Northwestern Europe, owner: germany, income: {IPC: 2}, position: [53,
      21],
    neighbours: [france, germany, sz-5, sz-6, sz-7],
    forces: {germany: {infantry: 1, fighter: 1}}}
  norway: {name: Norway, owner: germany, income: {IPC: 3}, position: [61, 8],
    neighbours: [finland, sweden, sz-3, sz-5, sz-6],
    forces: {germany: {infantry: 2, fighter: 1}}}
  poland: {name: Poland, owner: germany, income: {IPC: 3}, victory_city: true, position: [68, 22],
    neighbours: [baltic-states, bulgaria-romania, czechoslovakia-hungary, east-poland, germany,
      sz-5],
    forces: {germany: {infantry: 4, artillery: 1, tank: 2, fighter: 1}}}
  archangel: {name: Archangel, owner: ussr, income: {IPC: 2}, position: [83, 7],
    neighbours: [belorussia, karelia, russia, urals, sz-4],
    forces: {ussr: {infantry: 2}}}
  baltic-states: {name: Baltic States, owner: ussr, income: {IPC: 1}, position: [72, 15],
    neighbours: [belorussia, east-poland, karelia, poland, sz-5],
    forces: {ussr: {infantry: 3}}}
  belorussia: {name: Belorussia, owner: ussr, income: {IPC: 1}, position: [79, 18],
    neighbours: [archangel, baltic-states, east-poland, eastern-ukraine, karelia, russia],
    forces: {ussr: {infantry: 2}}}
  buryatia-ssr: {name: Buryatia S.S.R., owner: ussr, income: {IPC: 1}, position: [133, 19],
    neighbours: [manchuria, mongolia, soviet-far-east, stanovoj-chrebet, sz-62, sz-63],
    forces: {ussr: {infantry: 3}}}
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 4}, victory_city: true, position: [84, 28],
    neighbours: [eastern-ukraine, kazakh-ssr, persia, russia, turkey, ukraine, sz-16],
    forces: {ussr: {infantry: 4, aa-gun: 1, industrial-complex: 1}}}
  east-poland: {name: East Poland, owner: ussr, income: {IPC: 1}, position: [73, 21],
    neighbours: [baltic-states, belorussia, bulgaria-romania, eastern-ukraine, poland, ukraine],
    forces: {ussr: {infantry: 2}}}
  eastern-ukraine: {name: Eastern Ukraine, owner: ussr, income: {IPC: 1}, position: [80, 23],
    neighbours: [belorussia, caucasus, east-poland, russia, ukraine],
    forces: {ussr: {infantry: 1}}}
  evenki-national-okrug: {name: Evenki National Okrug, owner: ussr, income: {IPC: 1},
      position: [111, 11],
    neighbours: [mongolia, novosibirsk, urals, yakut-ssr],
    forces: {ussr: {infantry: 1}}}
  karelia: {name: Karelia, owner: ussr, income: {IPC: 2}, victory_city: true, position: [76, 10],
    neighbours: [archangel, baltic-states, belorussia, finland, sz-4, sz-5],
    forces: {ussr: {infantry: 5, artillery: 1, aa-gun: 1, industrial-complex: 1}}}
  kazakh-ssr: {name: Kazakh S.S.R., owner: ussr, income: {IPC: 2}, position: [97, 27],
    neighbours: [afghanistan, caucasus, chinghai, novosibirsk, persia, russia],
    forces: {ussr: {infantry: 2}}}
  novosibirsk: {name: Novosibirsk, owner: ussr, income: {IPC: 2}, position: [104, 21],
    neighbours: [chinghai, evenki-national-okrug, kazakh-ssr, mongolia, russia, urals],
    forces: {ussr: {infantry: 2}}}
  russia: {name: Russia, owner: ussr, income: {IPC: 6}, capital_of: ussr, victory_city: true,
      position: [91, 13],
    neighbours: [archangel, belorussia, caucasus, eastern-ukraine, kazakh-ssr, novosibirsk, urals],
    forces: {ussr: {infantry: 3, artillery: 1, tank: 1, aa-gun: 1, industrial-complex: 1}}}
  soviet-far-east: {name: Soviet Far East, owner: ussr, income: {IPC: 1}, position: [149, 6],
    neighbours: [buryatia-ssr, stanovoj-chrebet, yakut-ssr, sz-63],
    forces: {ussr: {infantry: 2}}}
  stanovoj-chrebet: {name: Stanovoj Chrebet, owner: ussr, income: {IPC: 1}, position: [130, 13],
    neighbours: [buryatia-ssr, mongolia, soviet-far-east, yakut-ssr],
    forces: {ussr: {infantry: 2}}}
  ukraine: {name: Ukraine, owner: ussr, income: {IPC: 2}, position: [75, 26],
    neighbours: [bulgaria-romania, caucasus, east-poland, eastern-ukraine, sz-16],
    forces: {ussr: {infantry: 2}}}
  urals: {name: Urals, owner: ussr, income: {IPC: 1}, position: [101, 9],
    neighbours: [archangel, evenki-national-okrug, novosibirsk, russia]}
  yakut-ssr: {name: Yakut S.S.R., owner: ussr, income: {IPC: 1}, position: [121, 13],
    neighbours: [evenki-national-okrug, mongolia, soviet-far-east, stanovoj-chrebet],
    forces: {ussr: {infantry: 1}}}
  caroline-islands: {name: Caroline Islands, owner: japan, position: [153, 57],
    neighbours: [sz-51],
    forces: {japan: {infantry: 3}}}
  formosa: {name: Formosa, owner: japan, income: {IPC: 1}, position: [130, 49],
    neighbours: [sz-61],
    forces: {japan: {fighter: 1}}}
  french-indo-china-thailand: {name: French Indo-China Thailand, owner: japan, income: {IPC: 2},
      position: [120, 52],
    neighbours: [burma, fukien, kwangtung, yunnan, sz-36, sz-37],
    forces: {japan: {infantry: 3}}}
  iwo-jima: {name: Iwo Jima, owner: japan, position: [159, 39],
    neighbours: [sz-59],
    forces: {japan: {infantry: 1}}}
  japan: {name: Japan, owner: japan, income: {IPC: 8}, capital_of: japan, victory_city: true,
      position: [145, 34],
    neighbours: [sz-62],
    forces: {japan: {infantry: 4, artillery: 1, tank: 1, aa-gun: 1, fighter: 1,
      industrial-complex: 1}}}
  kiangsu: {name: Kiangsu, owner: japan, first_owner: china, income: {IPC: 2}, victory_city: true,
      position: [127, 35],
    neighbours: [fukien, hupeh, manchuria, suiyuan, sz-61],
    forces: {japan: {infantry: 3}}}
  manchuria: {name: Manchuria, owner: japan, first_owner: china, income: {IPC: 3}, position: [131,
      28],
    neighbours: [buryatia-ssr, kiangsu, mongolia, suiyuan, sz-62],
    forces: {japan: {infantry: 3, fighter: 1}}}
  okinawa: {name: Okinawa, owner: japan, income: {IPC: 1}, position: [141, 50],
    neighbours: [sz-60],
    forces: {japan: {infantry: 1}}}
  anglo-egypt-sudan: {name: Anglo-Egypt Sudan, owner: uk, income: {IPC: 1}, position: [72, 56],
    neighbours: [belgian-congo, egypt, french-equatorial-africa, italian-africa, sahara, sz-34]}
  australia: {name: Australia, owner: uk, income: {IPC: 2}, victory_city: true, position: [150, 84],
    neighbours: [sz-39, sz-40, sz-41, sz-47],
    forces: {uk: {infantry: 3, artillery: 1, aa-gun: 1}}}
  belgian-congo: {name: Belgian Congo, owner: uk, income: {IPC: 1}, position: [67, 66],
    neighbours: [anglo-egypt-sudan, angola, french-equatorial-africa, italian-africa, rhodesia,
      sz-23]}
  borneo: {name: Borneo, owner: uk, income: {IPC: 4}, position: [130, 66], neighbours: [sz-49]}
  burma: {name: Burma, owner: uk, income: {IPC: 2}, position: [114, 47],
    neighbours: [french-indo-china-thailand, himalaya, india, yunnan, sz-37],
    forces: {uk: {infantry: 1}}}
  east-indies: {name: East Indies, owner: uk, income: {IPC: 4}, position: [123, 73],
    neighbours: [sz-38]}
  eastern-canada: {name: Eastern Canada, owner: uk, income: {IPC: 3}, victory_city: true,
      position: [15, 15],
    neighbours: [eastern-united-states, western-canada, sz-1, sz-9],
    forces: {uk: {tank: 1}}}
  egypt: {name: Egypt, owner: uk, income: {IPC: 2}, position: [73, 48],
    neighbours: [anglo-egypt-sudan, libya, sahara, trans-jordan, sz-15, sz-34],
    forces: {uk: {infantry: 2, artillery: 1, tank: 1, fighter: 1}}}
  french-equatorial-africa: {name: French Equatorial Africa, owner: uk, income: {IPC: 1},
      position: [60, 62],
    neighbours: [anglo-egypt-sudan, belgian-congo, french-west-africa, sahara, sz-23]}
  french-madagascar: {name: French Madagascar, owner: uk, income: {IPC: 1}, position: [82, 85],
    neighbours: [sz-28, sz-29, sz-32, sz-33]}
  french-west-africa: {name: French West Africa, owner: uk, income: {IPC: 1}, position: [47, 56],
    neighbours: [french-equatorial-africa, sahara, sz-17]}
  gibraltar: {name: Gibraltar, owner: uk, position: [42, 39], neighbours: [spain, sz-12, sz-13]}
  iceland: {name: Iceland, owner: uk, position: [39, 2], neighbours: [sz-2]}
  india: {name: India, owner: uk, income: {IPC: 3}, victory_city: true, position: [102, 45],
    neighbours: [afghanistan, burma, himalaya, persia, sz-35],
    forces: {uk: {infantry: 3, artillery: 1, aa-gun: 1}}}
  italian-africa: {name: Italian Africa, owner: uk, income: {IPC: 1}, position: [77, 62],
    neighbours: [anglo-egypt-sudan, belgian-congo, rhodesia, sz-34]}
  kwangtung: {name: Kwangtung, owner: uk, income: {IPC: 1}, victory_city: true, position: [128, 44],
    neighbours: [french-indo-china-thailand, fukien, sz-61],
    forces: {uk: {infantry: 1}}}
  new-guinea: {name: New Guinea, owner: uk, income: {IPC: 1}, position: [154, 69],
    neighbours: [sz-48]}
  new-zealand: {name: New Zealand, owner: uk, income: {IPC: 1}, position: [176, 92],
    neighbours: [sz-42]}
  persia: {name: Persia, owner: uk, income: {IPC: 1}, position: [88, 38],
    neighbours: [afghanistan, caucasus, india, kazakh-ssr, trans-jordan, turkey, sz-34]}
  rhodesia: {name: Rhodesia, owner: uk, income: {IPC: 1}, position: [74, 72],
    neighbours: [angola, belgian-congo, italian-africa, mozambique, union-of-south-africa, sz-33]}
  saudi-arabia: {name: Saudi Arabia, owner: uk, impassable: true, position: [83, 51],
    neighbours: [trans-jordan, sz-34]}
  solomon-islands: {name: Solomon Islands, owner: uk, position: [173, 71], neighbours: [sz-46]}
  trans-jordan: {name: Trans-Jordan, owner: uk, income: {IPC: 1}, position: [80, 41],
    neighbours: [egypt, persia, saudi-arabia, turkey, sz-15, sz-34],
    forces: {uk: {infantry: 2}}}
  union-of-south-africa: {name: Union of South Africa, owner: uk, income: {IPC: 2}, position: [65,
      84],
    neighbours: [angola, mozambique, rhodesia, sz-27, sz-28],
    forces: {uk: {infantry: 2}}}
  united-kingdom: {name: United Kingdom, owner: uk, income: {IPC: 8}, capital_of: uk,
      victory_city: true, position: [47, 12],
    neighbours: [eire, sz-2, sz-3, sz-6, sz-7, sz-8],
    forces: {uk: {infantry: 2, artillery: 1, tank: 1, aa-gun: 1, fighter: 2, bomber: 1,
      industrial-complex: 1}}}
  western-canada: {name: Western Canada, owner: uk, income: {IPC: 1}, position: [195, 9],
    neighbours: [alaska, central-united-states, eastern-canada, western-united-states, sz-56,
      sz-65],
    forces: {uk: {infantry: 1}}}
  balkans: {name: Balkans, owner: italy, income: {IPC: 3}, position: [65, 33],
    neighbours: [bulgaria-romania, czechoslovakia-hungary, germany, italy, switzerland, sz-14],
    forces: {italy: {infantry: 2, tank: 1}}}
  italy: {name: Italy, owner: italy, income: {IPC: 6}, capital_of: italy, victory_city: true,
      position: [57, 32],
    neighbours: [balkans, france, switzerland, sz-14],
    forces: {italy: {infantry: 1, artillery: 1, tank: 1, aa-gun: 1, fighter: 1,
      industrial-complex: 1}}}
  libya: {name: Libya, owner: italy, income: {IPC: 1}, position: [64, 47],
    neighbours: [egypt, morocco-algeria, sahara, sz-14],
    forces: {germany: {infantry: 1, artillery: 1, tank: 1}, italy: {infantry: 2}}}
  alaska: {name: Alaska, owner: us, income: {IPC: 2}, position: [181, 3],
    neighbours: [western-canada, sz-64, sz-65],
    forces: {us: {infantry: 1}}}
  brazil: {name: Brazil, owner: us, income: {IPC: 3}, position: [28, 61],
    neighbours: [argentina-chile, northern-south-america, peruvian-central, sz-18, sz-22]}
  central-united-states: {name: Central United States, owner: us, income: {IPC: 6}, position: [200,
      24],
    neighbours: [eastern-united-states, mexico, western-canada, western-united-states],
    forces: {us: {infantry: 1}}}
  eastern-united-states: {name: Eastern United States, owner: us, income: {IPC: 12}, capital_of: us,
      victory_city: true, position: [15, 22],
    neighbours: [central-united-states, eastern-canada, panama, sz-10],
    forces: {us: {infantry: 1, artillery: 1, aa-gun: 1, fighter: 1, bomber: 1,
      industrial-complex: 1}}}
  greenland: {name: Greenland, owner: us, position: [26, 2], neighbours: [sz-2]}
  hawaiian-islands: {name: Hawaiian Islands, owner: us, income: {IPC: 1}, victory_city: true,
      position: [177, 50],
    neighbours: [sz-53],
    forces: {us: {infantry: 1, fighter: 1}}}
  mexico: {name: Mexico, owner: us, income: {IPC: 2}, position: [199, 35],
    neighbours: [central-united-states, panama, western-united-states, sz-55]}
  midway: {name: Midway, owner: us, position: [171, 41],
    neighbours: [sz-57],
    forces: {us: {infantry: 1}}}
  panama: {name: Panama, owner: us, income: {IPC: 1}, position: [6, 42],
    neighbours: [eastern-united-states, mexico, northern-south-america, sz-10, sz-19, sz-20]}
  philippines: {name: Philippine Islands, owner: us, income: {IPC: 2}, victory_city: true,
      position: [140, 61],
    neighbours: [sz-50],
    forces: {us: {infantry: 2}}}
  wake-island: {name: Wake Island, owner: us, position: [165, 50],
    neighbours: [sz-52],
    forces: {us: {infantry: 1}}}
  west-indies: {name: West Indies, owner: us, income: {IPC: 1}, position: [16, 39],
    neighbours: [sz-19]}
  western-united-states: {name: Western United States, owner: us, income: {IPC: 10},
      victory_city: true, position: [193, 23],
    neighbours: [central-united-states, mexico, western-canada, sz-56],
    forces: {us: {infantry: 1, aa-gun: 1, fighter: 1, bomber: 1, industrial-complex: 1}}}
  chinghai: {name: Chinghai, owner: china, income: {IPC: 1}, position: [107, 32],
    neighbours: [afghanistan, himalaya, kazakh-ssr, mongolia, ningxia, novosibirsk, sikang]}
  fukien: {name: Fukien, owner: china, income: {IPC: 1}, position: [125, 40],
    neighbours: [french-indo-china-thailand, hupeh, kiangsu, kwangtung, yunnan, sz-61],
    forces: {china: {infantry: 1}}}
  hupeh: {name: Hupeh, owner: china, income: {IPC: 1}, position: [121, 38],
    neighbours: [fukien, kiangsu, ningxia, sikang, suiyuan, yunnan],
    forces: {china: {infantry: 1}}}
  ningxia: {name: Ningxia, owner: china, income: {IPC: 1}, position: [116, 34],
    neighbours: [chinghai, hupeh, mongolia, sikang, suiyuan]}
  sikang: {name: Sikang, owner: china, income: {IPC: 1}, position: [116, 40],
    neighbours: [chinghai, himalaya, hupeh, ningxia, yunnan]}
  suiyuan: {name: Suiyuan, owner: china, income: {IPC: 1}, position: [122, 33],
    neighbours: [hupeh, kiangsu, manchuria, mongolia, ningxia],
    forces: {china: {infantry: 1}}}
  yunnan: {name: Yunnan, owner: china, income: {IPC: 1}, position: [119, 45],
    neighbours: [burma, french-indo-china-thailand, fukien, himalaya, hupeh, sikang],
    forces: {china: {infantry: 1, fighter: 1}}}
  afghanistan: {name: Afghanistan, impassable: true, position: [96, 37],
    neighbours: [chinghai, himalaya, india, kazakh-ssr, persia]}
  angola: {name: Angola, impassable: true, position: [62, 74],
    neighbours: [belgian-congo, rhodesia, union-of-south-africa, sz-23, sz-27]}
  argentina-chile: {name: Argentina Chile, impassable: true, position: [20, 76],
    neighbours: [brazil, peruvian-central, sz-21, sz-25]}
  eire: {name: Eire, impassable: true, position: [40, 12], neighbours: [united-kingdom, sz-2, sz-8]}
  himalaya: {name: Himalaya, impassable: true, position: [107, 39],
    neighbours: [afghanistan, burma, chinghai, india, sikang, yunnan]}
  mongolia: {name: Mongolia, impassable: true, position: [118, 29],
    neighbours: [buryatia-ssr, chinghai, evenki-national-okrug, manchuria, ningxia, novosibirsk,
      stanovoj-chrebet, suiyuan, yakut-ssr]}
  mozambique: {name: Mozambique, impassable: true, position: [75, 79],
    neighbours: [rhodesia, union-of-south-africa, sz-33]}
  northern-south-america: {name: Northern South America, impassable: true, position: [17, 52],
    neighbours: [brazil, panama, peruvian-central, sz-19, sz-20]}
  peruvian-central: {name: Peruvian Central, impassable: true, position: [18, 64],
    neighbours: [argentina-chile, brazil, northern-south-america, sz-20, sz-21]}
  sahara: {name: Sahara, impassable: true, position: [56, 53],
    neighbours: [anglo-egypt-sudan, egypt, french-equatorial-africa, french-west-africa, libya,
      morocco-algeria, sz-17]}
  spain: {name: Spain, impassable: true, position: [43, 34],
    neighbours: [france, gibraltar, sz-12, sz-13]}
  sweden: {name: Sweden, impassable: true, position: [62, 12], neighbours: [finland, norway, sz-5]}
  switzerland: {name: Switzerland, impassable: true, position: [55, 28],
    neighbours: [balkans, france, germany, italy]}
  turkey: {name: Turkey, impassable: true, position: [76, 37],
    neighbours: [bulgaria-romania, caucasus, persia, trans-jordan, sz-15, sz-16]}
  sz-1: {name: Sea zone 1, sea: true, position: [29, 13],
    neighbours: [eastern-canada, sz-2, sz-8, sz-9]}
  sz-2: {name: Sea zone 2, sea: true, position: [37, 5],
    neighbours: [eire, greenland, iceland, united-kingdom, sz-1, sz-3, sz-8],
    forces: {uk: {transport: 1, battleship: 1}}}
  sz-3: {name: Sea zone 3, sea: true, position: [56, 3],
    neighbours: [norway, united-kingdom, sz-2, sz-4, sz-6]}
  sz-4: {name: Sea zone 4, sea: true, position: [78, 1],
    neighbours: [archangel, finland, karelia, sz-3],
    forces: {ussr: {submarine: 1}}}
  sz-5: {name: Sea zone 5, sea: true, position: [66, 15],
    neighbours: [baltic-states, finland, germany, karelia, northwestern-europe, norway, poland,
      sweden, sz-6],
    forces: {germany: {transport: 1, submarine: 1, cruiser: 1}}}
  sz-6: {name: Sea zone 6, sea: true, position: [54, 12],
    neighbours: [northwestern-europe, norway, united-kingdom, sz-3, sz-5, sz-7],
    forces: {uk: {destroyer: 1}}}
  sz-7: {name: Sea zone 7, sea: true, position: [45, 20],
    neighbours: [france, northwestern-europe, united-kingdom, sz-6, sz-8, sz-12],
    forces: {germany: {submarine: 2}}}
  sz-8: {name: Sea zone 8, sea: true, position: [38, 17],
    neighbours: [eire, united-kingdom, sz-1, sz-2, sz-7, sz-9, sz-12]}
  sz-9: {name: Sea zone 9, sea: true, position: [29, 20],
    neighbours: [eastern-canada, sz-1, sz-8, sz-10, sz-11, sz-12],
    forces: {uk: {transport: 1, destroyer: 1}}}
  sz-10: {name: Sea zone 10, sea: true, position: [18, 26],
    neighbours: [eastern-united-states, panama, sz-9, sz-11, sz-19],
    forces: {us: {transport: 1, destroyer: 1}}}
  sz-11: {name: Sea zone 11, sea: true, position: [26, 31],
    neighbours: [sz-9, sz-10, sz-12, sz-18, sz-19]}
  sz-12: {name: Sea zone 12, sea: true, position: [36, 33],
    neighbours: [gibraltar, morocco-algeria, spain, sz-7, sz-8, sz-9, sz-11, sz-13, sz-17, sz-18],
    forces: {uk: {destroyer: 1, cruiser: 1}}}
  sz-13: {name: Sea zone 13, sea: true, position: [50, 37],
    neighbours: [france, gibraltar, morocco-algeria, spain, sz-12, sz-14],
    forces: {germany: {transport: 1}}}
  sz-14: {name: Sea zone 14, sea: true, position: [63, 40],
    neighbours: [balkans, italy, libya, sz-13, sz-15, sz-16],
    forces: {italy: {transport: 1, cruiser: 2, battleship: 1}}}
  sz-15: {name: Sea zone 15, sea: true, position: [74, 43],
    neighbours: [egypt, trans-jordan, turkey, sz-14, sz-16, sz-34]}
  sz-16: {name: Sea zone 16, sea: true, position: [76, 33],
    neighbours: [bulgaria-romania, caucasus, turkey, ukraine, sz-14, sz-15]}
  sz-17: {name: Sea zone 17, sea: true, position: [36, 53],
    neighbours: [french-west-africa, sahara, sz-12, sz-18, sz-22, sz-23]}
  sz-18: {name: Sea zone 18, sea: true, position: [29, 49],
    neighbours: [brazil, sz-11, sz-12, sz-17, sz-19, sz-22]}
  sz-19: {name: Sea zone 19, sea: true, position: [17, 44],
    neighbours: [northern-south-america, panama, west-indies, sz-10, sz-11, sz-18, sz-20]}
  sz-20: {name: Sea zone 20, sea: true, position: [4, 51],
    neighbours: [northern-south-america, panama, peruvian-central, sz-19, sz-21, sz-55]}
  sz-21: {name: Sea zone 21, sea: true, position: [6, 71],
    neighbours: [argentina-chile, peruvian-central, sz-20, sz-25, sz-44]}
  sz-22: {name: Sea zone 22, sea: true, position: [37, 70],
    neighbours: [brazil, sz-17, sz-18, sz-23, sz-24, sz-25]}
  sz-23: {name: Sea zone 23, sea: true, position: [50, 70],
    neighbours: [angola, belgian-congo, french-equatorial-africa, sz-17, sz-22, sz-24, sz-27]}
  sz-24: {name: Sea zone 24, sea: true, position: [43, 82],
    neighbours: [sz-22, sz-23, sz-25, sz-26, sz-27]}
  sz-25: {name: Sea zone 25, sea: true, position: [25, 91],
    neighbours: [argentina-chile, sz-21, sz-22, sz-24, sz-26, sz-43]}
  sz-26: {name: Sea zone 26, sea: true, position: [44, 92], neighbours: [sz-24, sz-25, sz-27]}
  sz-27: {name: Sea zone 27, sea: true, position: [57, 89],
    neighbours: [angola, union-of-south-africa, sz-23, sz-24, sz-26, sz-28]}
  sz-28: {name: Sea zone 28, sea: true, position: [73, 92],
    neighbours: [french-madagascar, union-of-south-africa, sz-27, sz-29, sz-33]}
  sz-29: {name: Sea zone 29, sea: true, position: [89, 93],
    neighbours: [french-madagascar, sz-28, sz-30, sz-32]}
  sz-30: {name: Sea zone 30, sea: true, position: [112, 93],
    neighbours: [sz-29, sz-31, sz-32, sz-39, sz-40]}
  sz-31: {name: Sea zone 31, sea: true, position: [107, 80],
    neighbours: [sz-30, sz-32, sz-35, sz-38, sz-39]}
  sz-32: {name: Sea zone 32, sea: true, position: [91, 77],
    neighbours: [french-madagascar, sz-29, sz-30, sz-31, sz-33, sz-34, sz-35]}
  sz-33: {name: Sea zone 33, sea: true, position: [80, 76],
    neighbours: [french-madagascar, mozambique, rhodesia, sz-28, sz-32, sz-34]}
  sz-34: {name: Sea zone 34, sea: true, position: [89, 60],
    neighbours: [anglo-egypt-sudan, egypt, italian-africa, persia, saudi-arabia, trans-jordan,
      sz-15, sz-32, sz-33, sz-35]}
  sz-35: {name: Sea zone 35, sea: true, position: [103, 64],
    neighbours: [india, sz-31, sz-32, sz-34, sz-37, sz-38],
    forces: {uk: {transport: 1, destroyer: 1}}}
  sz-36: {name: Sea zone 36, sea: true, position: [128, 57],
    neighbours: [french-indo-china-thailand, sz-37, sz-49, sz-50, sz-61]}
  sz-37: {name: Sea zone 37, sea: true, position: [115, 59],
    neighbours: [burma, french-indo-china-thailand, sz-35, sz-36, sz-38, sz-49]}
  sz-38: {name: Sea zone 38, sea: true, position: [122, 76],
    neighbours: [east-indies, sz-31, sz-35, sz-37, sz-39, sz-48, sz-49]}
  sz-39: {name: Sea zone 39, sea: true, position: [127, 84],
    neighbours: [australia, sz-30, sz-31, sz-38, sz-40, sz-47, sz-48]}
  sz-40: {name: Sea zone 40, sea: true, position: [142, 95],
    neighbours: [australia, sz-30, sz-39, sz-41]}
  sz-41: {name: Sea zone 41, sea: true, position: [163, 94],
    neighbours: [australia, sz-40, sz-42, sz-47],
    forces: {uk: {transport: 1, destroyer: 1}}}
  sz-42: {name: Sea zone 42, sea: true, position: [180, 87],
    neighbours: [new-zealand, sz-41, sz-43, sz-45, sz-46, sz-47]}
  sz-43: {name: Sea zone 43, sea: true, position: [195, 91],
    neighbours: [sz-25, sz-42, sz-44, sz-45]}
  sz-44: {name: Sea zone 44, sea: true, position: [199, 67],
    neighbours: [sz-21, sz-43, sz-45, sz-54, sz-55],
    forces: {us: {fighter: 1, destroyer: 1, carrier: 1}}}
  sz-45: {name: Sea zone 45, sea: true, position: [189, 71],
    neighbours: [sz-42, sz-43, sz-44, sz-46, sz-53, sz-54]}
  sz-46: {name: Sea zone 46, sea: true, position: [172, 67],
    neighbours: [solomon-islands, sz-42, sz-45, sz-47, sz-48, sz-51, sz-53]}
  sz-47: {name: Sea zone 47, sea: true, position: [163, 81],
    neighbours: [australia, sz-39, sz-41, sz-42, sz-46, sz-48]}
  sz-48: {name: Sea zone 48, sea: true, position: [158, 66],
    neighbours: [new-guinea, sz-38, sz-39, sz-46, sz-47, sz-49, sz-50, sz-51]}
  sz-49: {name: Sea zone 49, sea: true, position: [127, 63],
    neighbours: [borneo, sz-36, sz-37, sz-38, sz-48, sz-50]}
  sz-50: {name: Sea zone 50, sea: true, position: [144, 59],
    neighbours: [philippines, sz-36, sz-48, sz-49, sz-51, sz-60, sz-61],
    forces: {us: {transport: 1, destroyer: 1}}}
  sz-51: {name: Sea zone 51, sea: true, position: [162, 58],
    neighbours: [caroline-islands, sz-46, sz-48, sz-50, sz-52, sz-53, sz-60],
    forces: {japan: {transport: 2, destroyer: 1}}}
  sz-52: {name: Sea zone 52, sea: true, position: [160, 49],
    neighbours: [wake-island, sz-51, sz-53, sz-57, sz-59, sz-60]}
  sz-53: {name: Sea zone 53, sea: true, position: [174, 52],
    neighbours: [hawaiian-islands, sz-45, sz-46, sz-51, sz-52, sz-54, sz-56, sz-57],
    forces: {us: {battleship: 1}}}
  sz-54: {name: Sea zone 54, sea: true, position: [190, 54],
    neighbours: [sz-44, sz-45, sz-53, sz-55, sz-56]}
  sz-55: {name: Sea zone 55, sea: true, position: [196, 43],
    neighbours: [mexico, sz-20, sz-44, sz-54, sz-56]}
  sz-56: {name: Sea zone 56, sea: true, position: [184, 28],
    neighbours: [western-canada, western-united-states, sz-53, sz-54, sz-55, sz-57, sz-65],
    forces: {us: {transport: 1, destroyer: 1}}}
  sz-57: {name: Sea zone 57, sea: true, position: [173, 28],
    neighbours: [midway, sz-52, sz-53, sz-56, sz-58, sz-59, sz-64, sz-65],
    forces: {japan: {fighter: 4, carrier: 2}}}
  sz-58: {name: Sea zone 58, sea: true, position: [163, 27],
    neighbours: [sz-57, sz-59, sz-62, sz-63, sz-64]}
  sz-59: {name: Sea zone 59, sea: true, position: [162, 36],
    neighbours: [iwo-jima, sz-52, sz-57, sz-58, sz-60, sz-62]}
  sz-60: {name: Sea zone 60, sea: true, position: [147, 49],
    neighbours: [okinawa, sz-50, sz-51, sz-52, sz-59, sz-61, sz-62]}
  sz-61: {name: Sea zone 61, sea: true, position: [134, 49],
    neighbours: [formosa, fukien, kiangsu, kwangtung, sz-36, sz-50, sz-60, sz-62],
    forces: {japan: {infantry: 3, artillery: 1, fighter: 2, transport: 2, cruiser: 1, carrier: 1,
      battleship: 1}}}
  sz-62: {name: Sea zone 62, sea: true, position: [150, 30],
    neighbours: [buryatia-ssr, japan, manchuria, sz-58, sz-59, sz-60, sz-61, sz-63],
    forces: {japan: {transport: 1}}}
  sz-63: {name: Sea zone 63, sea: true, position: [157, 16],
    neighbours: [buryatia-ssr, soviet-far-east, sz-58, sz-62, sz-64]}
  sz-64: {name: Sea zone 64, sea: true, position: [169, 14],
    neighbours: [alaska, sz-57, sz-58, sz-63, sz-65]}
  sz-65: {name: Sea zone 65, sea: true, position: [180, 10],
    neighbours: [alaska, western-canada, sz-56, sz-57, sz-64]}

canals:
  suez-canal: {name: Suez Canal, between: [sz-15, sz-34],
    needs: [egypt, trans-jordan]}
  panama-canal: {name: Panama Canal, between: [sz-19, sz-20],
    needs: [panama]}

# "Holds" counts territories held by the nation or by any of its allies.
objectives:
  lebensraum:
    name: "Holds France, Northwestern Europe, Germany, Poland, Czechoslovakia-Hungary and Bulgaria-Romania"
    nation: germany
    pays: {IPC: 5}
    needs: {among: [france, northwestern-europe, germany, poland, czechoslovakia-hungary,
            bulgaria-romania]}
  eastern-front:
    name: "Holds three of the Baltic States, East Poland, Belorussia, Eastern Ukraine and Ukraine"
    nation: germany
    pays: {IPC: 5}
    needs: {among: [baltic-states, east-poland, belorussia, eastern-ukraine, ukraine], at_least: 3}
  karelia-or-caucasus:
    name: Holds Karelia or the Caucasus
    nation: germany
    pays: {IPC: 5}
    needs: {among: [karelia, caucasus], at_least: 1}
  archangel:
    name: "Holds Archangel, with no allied units on Soviet land"
    nation: ussr
    pays: {IPC: 5}
    needs:
      - {among: archangel}
      - {own_land: true, absent: all, whose: allies}
  eastern-europe:
    name: "Holds three of Norway, Finland, Poland, Bulgaria-Romania, Czechoslovakia-Hungary and the Balkans"
    nation: ussr
    pays: {IPC: 10}
    needs: {among: [norway, finland, poland, bulgaria-romania, czechoslovakia-hungary, balkans],
            at_least: 3}
  asian-mainland:
    name: "Holds Manchuria, Kiangsu and French Indo-China"
    nation: japan
    pays: {IPC: 5}
    needs: {among: [manchuria, kiangsu, french-indo-china-thailand]}
  southern-islands:
    name: "Holds four of Kwangtung, the East Indies, Borneo, the Philippines, New Guinea and the Solomons"
    nation: japan
    pays: {IPC: 5}
    needs: {among: [kwangtung, east-indies, borneo, philippines, new-guinea, solomon-islands], at_least:
            4}
  outer-prizes:
    name: "Holds Hawaii, Australia or India"
    nation: japan
    pays: {IPC: 5}
    needs: {among: [hawaiian-islands, australia, india], at_least: 1}
  empire:
    name: "Holds both Canadas, Gibraltar, Egypt, Australia and South Africa"
    nation: uk
    pays: {IPC: 5}
    needs: {among: [eastern-canada, western-canada, gibraltar, egypt, australia, union-of-south-africa]}
  japanese-empire:
    name: "Holds one of the Carolines, French Indo-China, Formosa, Iwo Jima, Okinawa and Japan"
    nation: uk
    pays: {IPC: 5}
    needs: {among: [caroline-islands, french-indo-china-thailand, formosa, iwo-jima, okinawa, japan],
            at_least: 1}
  second-front:
    name: Holds France or the Balkans
    nation: uk
    pays: {IPC: 5}
    needs: {among: [france, balkans], at_least: 1}
  mare-nostrum:
    name: "Holds Italy, the Balkans, Morocco-Algeria and Libya, with no enemy surface warship in sea zones 13 to 15"
    nation: italy
    pays: {IPC: 5}
    needs:
      - {among: [italy, balkans, morocco-algeria, libya]}
      - {among: [sz-13, sz-14, sz-15], absent: [sea, not submarine, not transport], whose: enemy}
  roman-empire:
    name: "Holds three of Egypt, Trans-Jordan, France and Gibraltar"
    nation: italy
    pays: {IPC: 5}
    needs: {among: [egypt, trans-jordan, france, gibraltar], at_least: 3}
  us-homeland:
    name: "Holds the Western, Central and Eastern United States"
    nation: us
    pays: {IPC: 5}
    needs: {among: [western-united-states, central-united-states, eastern-united-states]}
  us-pacific:
    name: "Holds three of Midway, Wake, Hawaii and the Solomons"
    nation: us
    pays: {IPC: 5}
    needs: {among: [midway, wake-island, hawaiian-islands, solomon-islands], at_least: 3}
  us-philippines:
    name: Holds the Philippines
    nation: us
    pays: {IPC: 5}
    needs: {among: philippines}
  us-france:
    name: Holds France
    nation: us
    pays: {IPC: 5}
    needs: {among: france}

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
    note: Complexes limit how many units a nation can place in a turn. Only plans for strength keep to that.
    affects: income
