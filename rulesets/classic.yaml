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
  size: {name: Size as cargo}
  transport_capacity: {name: Transport capacity}
  carrier_capacity: {name: Carrier capacity}

units:
  infantry: {name: Infantry, attack: 1, defense: 2, move: 1, cost: {IPC: 3}, size: 1}
  tank:
    name: Tank
    attack: 3
    defense: 2
    move: 2
    cost: {IPC: 5}
    size: 2
    effects:
      map-blitz: {blitz: self, past: [aa-gun, industrial-complex]}
  aa-gun:
    name: AA gun
    flak: 1
    move: 1
    cost: {IPC: 5}
    size: 2
    effects:
      flak: {fire: self, step: flak, value: flak, at: air, targets: once, when: {side: defender}}
      captured: {casualty: self, taken: never}
      map-limits: {confine: self, non_combat: true, per_space: 1}
  fighter: {name: Fighter, domain: air, attack: 3, defense: 4, move: 4, cost: {IPC: 12}, size: 1}
  bomber: {name: Bomber, domain: air, attack: 4, defense: 1, bombing: 1, move: 6, cost: {IPC: 15}}
  transport: {name: Transport, domain: sea, defense: 1, move: 2, cost: {IPC: 8}, transport_capacity: 2}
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
  carrier: {name: Carrier, domain: sea, attack: 1, defense: 3, move: 2, cost: {IPC: 18}, carrier_capacity: 2}
  battleship: {name: Battleship, domain: sea, attack: 4, defense: 4, bombard: 4, move: 2, cost: {IPC: 24}}
  industrial-complex:
    name: Industrial complex
    move: 0
    cost: {IPC: 15}
    effects:
      captured: {casualty: self, taken: never}
      map-output: {produce: self, least: 1, unlimited_at_home: true}
      map-site: {construct: self}

holds:
  transport: {name: Transport, cargo: land, capacity: transport_capacity, size: size}
  carrier: {name: Carrier, cargo: air, capacity: carrier_capacity, size: size}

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
  bombing: {name: Strategic bombing, steps: [flak], dice: bombing, resource: IPC, on_map: flown}
  rockets: {name: Rocket strike, dice: rockets, range: 3, strikers: 1, resource: IPC,
            on_map: launched, per_turn: 1}

turn:
  neutrals: open
  neutral_toll: {IPC: 3}
  neutral_overflight: true
  overflight: combat
  overflight_steps: flak
  stranded_flight: 0
  split_landings: true
  loads_after_battle: true
  retreats_by_air_routes: true
  escape: withdraw
  unplaced: lost

victory:
  axis-economy: {name: An Axis income of 84, team: Axis, needs: {side_income: 84}}
  axis-capitals:
    name: Two Allied capitals
    team: Axis
    needs: {capitals_of: [ussr, uk, us], at_least: 2}
    judged: after_a_turn
  allied-capitals:
    name: Both Axis capitals
    team: Allies
    needs: {capitals_of: [germany, japan]}
    judged: after_a_turn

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

# Names, borders, values and set-up as in the TripleA game file; positions after its map, rounded.
territories:
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 3}, position: [85, 26],
    neighbours: [karelia, persia, russia, turkey, ukraine, sz-black, sz-caspian],
    forces: {ussr: {infantry: 5}}}
  evenki-national-okrug: {name: Evenki National Okrug, owner: ussr, income: {IPC: 2},
      position: [116, 14],
    neighbours: [novosibirsk, russia, yakut-ssr],
    forces: {ussr: {infantry: 2}}}
  karelia: {name: Karelia, owner: ussr, income: {IPC: 3}, position: [76, 15],
    neighbours: [caucasus, east-europe, norway, russia, ukraine, sz-baltic, sz-karelia],
    forces: {ussr: {infantry: 3, tank: 1, aa-gun: 1, fighter: 1, industrial-complex: 1}}}
  kazakh-ssr: {name: Kazakh S.S.R., owner: ussr, income: {IPC: 2}, position: [99, 39],
    neighbours: [afghanistan, novosibirsk, persia, russia, sinkiang, sz-caspian]}
  novosibirsk: {name: Novosibirsk, owner: ussr, income: {IPC: 2}, position: [111, 29],
    neighbours: [evenki-national-okrug, kazakh-ssr, mongolia, russia, sinkiang, yakut-ssr]}
  russia: {name: Russia, owner: ussr, income: {IPC: 8}, capital_of: ussr, position: [96, 21],
    neighbours: [caucasus, evenki-national-okrug, karelia, kazakh-ssr, novosibirsk, sz-caspian],
    forces: {ussr: {infantry: 4, tank: 2, aa-gun: 1, fighter: 1, industrial-complex: 1}}}
  soviet-far-east: {name: Soviet Far East, owner: ussr, income: {IPC: 2}, position: [140, 21],
    neighbours: [manchuria, yakut-ssr, sz-soviet-far-east],
    forces: {ussr: {infantry: 2, tank: 1}}}
  yakut-ssr: {name: Yakut S.S.R., owner: ussr, income: {IPC: 2}, position: [129, 20],
    neighbours: [evenki-national-okrug, manchuria, mongolia, novosibirsk, soviet-far-east],
    forces: {ussr: {infantry: 3}}}
  algeria: {name: Algeria, owner: germany, income: {IPC: 1}, position: [51, 54],
    neighbours: [french-equatorial-africa, french-west-africa, libya, sz-west-mediteranean,
      sz-west-spain],
    forces: {germany: {infantry: 1}}}
  east-europe: {name: East Europe, owner: germany, income: {IPC: 3}, position: [71, 26],
    neighbours: [germany, karelia, south-europe, ukraine, sz-baltic, sz-black],
    forces: {germany: {infantry: 3, tank: 1, fighter: 1}}}
  germany: {name: Germany, owner: germany, income: {IPC: 10}, capital_of: germany, position: [62,
      30],
    neighbours: [east-europe, south-europe, switzerland, west-europe, sz-baltic],
    forces: {germany: {infantry: 4, tank: 2, aa-gun: 1, fighter: 1, bomber: 1,
      industrial-complex: 1}}}
  libya: {name: Libya, owner: germany, income: {IPC: 1}, position: [64, 57],
    neighbours: [algeria, egypt, french-equatorial-africa, sz-central-mediteranean],
    forces: {germany: {infantry: 1, tank: 1}}}
  norway: {name: Finland and Norway, owner: germany, income: {IPC: 2}, position: [58, 16],
    neighbours: [karelia, sweden, sz-baltic, sz-north],
    forces: {germany: {infantry: 3, tank: 1, fighter: 1}}}
  south-europe: {name: South Europe, owner: germany, income: {IPC: 6}, position: [61, 41],
    neighbours: [east-europe, germany, switzerland, west-europe, sz-central-mediteranean],
    forces: {germany: {infantry: 2, tank: 1, aa-gun: 1, industrial-complex: 1}}}
  ukraine: {name: Ukraine, owner: germany, income: {IPC: 3}, position: [78, 24],
    neighbours: [caucasus, east-europe, karelia, sz-black],
    forces: {germany: {infantry: 3, tank: 2, fighter: 1}}}
  west-europe: {name: West Europe, owner: germany, income: {IPC: 6}, position: [52, 31],
    neighbours: [germany, south-europe, spain, switzerland, sz-baltic, sz-north,
      sz-west-mediteranean, sz-west-spain],
    forces: {germany: {infantry: 2, tank: 2, aa-gun: 1, fighter: 1}}}
  australia: {name: Australia, owner: uk, income: {IPC: 2}, position: [138, 97],
    neighbours: [sz-north-australia, sz-south-australia, sz-west-australia],
    forces: {uk: {infantry: 2}}}
  congo: {name: Congo, owner: uk, income: {IPC: 1}, position: [65, 84],
    neighbours: [angola, egypt, french-equatorial-africa, kenya-rhodesia, sz-congo]}
  east-canada: {name: East Canada, owner: uk, income: {IPC: 3}, position: [22, 31],
    neighbours: [east-us, west-canada, sz-east-canada],
    forces: {uk: {tank: 1}}}
  egypt: {name: Anglo-Egyptian Sudan, owner: uk, income: {IPC: 2}, position: [72, 58],
    neighbours: [congo, french-equatorial-africa, italian-east-africa, kenya-rhodesia, libya,
      syria-jordan, sz-east-mediteranean, sz-red],
    forces: {uk: {infantry: 1, tank: 1}}}
  french-equatorial-africa: {name: French Equatorial Africa, owner: uk, income: {IPC: 1},
      position: [60, 69],
    neighbours: [algeria, congo, egypt, french-west-africa, libya, sz-congo]}
  french-west-africa: {name: French West Africa, owner: uk, income: {IPC: 1}, position: [46, 65],
    neighbours: [algeria, french-equatorial-africa, rio-del-oro, sz-west-africa]}
  gibraltar: {name: Gibraltar, owner: uk, position: [46, 47],
    neighbours: [spain, sz-west-mediteranean]}
  india: {name: India, owner: uk, income: {IPC: 3}, position: [105, 58],
    neighbours: [afghanistan, french-indo-china, persia, sinkiang, sz-indian-ocean],
    forces: {uk: {infantry: 2, fighter: 1}}}
  italian-east-africa: {name: Italian East Africa, owner: uk, income: {IPC: 1}, position: [82, 73],
    neighbours: [egypt, kenya-rhodesia, sz-red]}
  kenya-rhodesia: {name: Kenya-Rhodesia, owner: uk, income: {IPC: 1}, position: [77, 82],
    neighbours: [angola, congo, egypt, italian-east-africa, mozambique, south-africa,
      sz-mozambique]}
  madagascar: {name: Madagascar, owner: uk, income: {IPC: 1}, position: [84, 103],
    neighbours: [sz-mozambique, sz-south-africa, sz-south-east-madagascar, sz-west-compass]}
  new-zealand: {name: New Zealand, owner: uk, income: {IPC: 1}, position: [163, 103],
    neighbours: [sz-new-zealand]}
  persia: {name: Persia, owner: uk, income: {IPC: 1}, position: [88, 47],
    neighbours: [afghanistan, caucasus, india, kazakh-ssr, saudi-arabia, syria-jordan, turkey,
      sz-caspian, sz-red]}
  south-africa: {name: South Africa, owner: uk, income: {IPC: 2}, position: [70, 99],
    neighbours: [angola, kenya-rhodesia, mozambique, sz-angola, sz-mozambique, sz-south-africa],
    forces: {uk: {infantry: 1}}}
  syria-jordan: {name: Syria Jordan, owner: uk, income: {IPC: 1}, position: [80, 52],
    neighbours: [egypt, persia, saudi-arabia, turkey, sz-east-mediteranean, sz-red],
    forces: {uk: {infantry: 1}}}
  united-kingdom: {name: United Kingdom, owner: uk, income: {IPC: 8}, capital_of: uk, position: [50,
      24],
    neighbours: [sz-north],
    forces: {uk: {infantry: 2, tank: 1, aa-gun: 1, fighter: 2, bomber: 1, industrial-complex: 1}}}
  west-canada: {name: West Canada, owner: uk, income: {IPC: 1}, position: [187, 29],
    neighbours: [alaska, east-canada, west-us, sz-east-canada, sz-west-canada, sz-west-us],
    forces: {uk: {infantry: 1}}}
  borneo-celebes: {name: Borneo Celebes, owner: japan, income: {IPC: 1}, position: [130, 75],
    neighbours: [sz-borneo],
    forces: {japan: {infantry: 1}}}
  caroline-islands: {name: Caroline Islands, owner: japan, position: [152, 67],
    neighbours: [sz-caroline-islands],
    forces: {japan: {infantry: 1}}}
  east-indies: {name: East Indies, owner: japan, income: {IPC: 2}, position: [120, 79],
    neighbours: [sz-east-indies],
    forces: {japan: {infantry: 1}}}
  french-indo-china: {name: French Indo China, owner: japan, income: {IPC: 3}, position: [121, 58],
    neighbours: [china, india, kwangtung, sinkiang, sz-french-indo-china],
    forces: {japan: {infantry: 2, fighter: 1}}}
  japan: {name: Japan, owner: japan, income: {IPC: 8}, capital_of: japan, position: [149, 42],
    neighbours: [sz-japan],
    forces: {japan: {infantry: 3, tank: 1, aa-gun: 1, fighter: 1, bomber: 1,
      industrial-complex: 1}}}
  kwangtung: {name: Kwangtung, owner: japan, income: {IPC: 3}, position: [131, 50],
    neighbours: [china, french-indo-china, manchuria, sz-kwangtung],
    forces: {japan: {infantry: 2}}}
  manchuria: {name: Manchuria, owner: japan, income: {IPC: 3}, position: [138, 35],
    neighbours: [china, kwangtung, mongolia, soviet-far-east, yakut-ssr, sz-japan],
    forces: {japan: {infantry: 3, fighter: 1}}}
  new-guinea: {name: New Guinea, owner: japan, income: {IPC: 1}, position: [148, 81],
    neighbours: [sz-new-guinea],
    forces: {japan: {infantry: 1}}}
  okinawa: {name: Okinawa, owner: japan, income: {IPC: 1}, position: [146, 57],
    neighbours: [sz-okinawa],
    forces: {japan: {infantry: 1}}}
  philippines: {name: Philippines, owner: japan, income: {IPC: 3}, position: [135, 62],
    neighbours: [sz-philippines],
    forces: {japan: {infantry: 2, fighter: 1}}}
  solomon-islands: {name: Solomon Islands, owner: japan, position: [158, 82],
    neighbours: [sz-solomon-islands],
    forces: {japan: {infantry: 1}}}
  wake-island: {name: Wake Island, owner: japan, position: [158, 57],
    neighbours: [sz-wake-island],
    forces: {japan: {infantry: 1}}}
  alaska: {name: Alaska, owner: us, income: {IPC: 2}, position: [172, 16],
    neighbours: [west-canada, sz-alaska, sz-west-canada],
    forces: {us: {infantry: 1}}}
  brazil: {name: Brazil, owner: us, income: {IPC: 3}, position: [23, 80],
    neighbours: [argentina-chile, columbia, peru, sz-north-brazil, sz-south-brazil]}
  china: {name: China, owner: us, income: {IPC: 2}, position: [125, 44],
    neighbours: [french-indo-china, kwangtung, manchuria, mongolia, sinkiang],
    forces: {us: {infantry: 2, fighter: 1}}}
  cuba: {name: Cuba, owner: us, income: {IPC: 1}, position: [16, 59], neighbours: [sz-carribean]}
  east-us: {name: East US, owner: us, income: {IPC: 12}, capital_of: us, position: [12, 45],
    neighbours: [east-canada, west-us, sz-east-us],
    forces: {us: {infantry: 2, tank: 1, aa-gun: 1, fighter: 1, bomber: 1, industrial-complex: 1}}}
  hawaiian-islands: {name: Hawaiian Islands, owner: us, income: {IPC: 1}, position: [177, 63],
    neighbours: [sz-hawaii],
    forces: {us: {infantry: 1}}}
  mexico: {name: Mexico, owner: us, income: {IPC: 2}, position: [197, 59],
    neighbours: [panama, west-us, sz-gulf-of-mexico, sz-mexico]}
  midway: {name: Midway, owner: us, position: [170, 42],
    neighbours: [sz-midway],
    forces: {us: {infantry: 1}}}
  panama: {name: Panama, owner: us, income: {IPC: 1}, position: [5, 63],
    neighbours: [columbia, mexico, sz-carribean, sz-west-panama]}
  sinkiang: {name: Sinkiang, owner: us, income: {IPC: 2}, position: [114, 43],
    neighbours: [afghanistan, china, french-indo-china, india, kazakh-ssr, mongolia, novosibirsk],
    forces: {us: {infantry: 2}}}
  west-us: {name: West US, owner: us, income: {IPC: 10}, position: [186, 42],
    neighbours: [east-us, mexico, west-canada, sz-gulf-of-mexico, sz-west-us],
    forces: {us: {infantry: 2, aa-gun: 1, fighter: 1, industrial-complex: 1}}}
  afghanistan: {name: Afghanistan, position: [99, 45],
    neighbours: [india, kazakh-ssr, persia, sinkiang]}
  angola: {name: Angola, position: [65, 92],
    neighbours: [congo, kenya-rhodesia, south-africa, sz-angola]}
  argentina-chile: {name: Argentina-Chile, position: [18, 92],
    neighbours: [brazil, peru, sz-east-argentina, sz-peru, sz-south-argentina]}
  columbia: {name: Columbia, position: [13, 70],
    neighbours: [brazil, panama, peru, sz-carribean, sz-west-panama]}
  eire: {name: Eire, position: [45, 19], neighbours: [sz-north]}
  mongolia: {name: Mongolia, position: [124, 33],
    neighbours: [china, manchuria, novosibirsk, sinkiang, yakut-ssr]}
  mozambique: {name: Mozambique, position: [79, 95],
    neighbours: [kenya-rhodesia, south-africa, sz-mozambique]}
  peru: {name: Peru, position: [11, 83], neighbours: [argentina-chile, brazil, columbia, sz-peru]}
  rio-del-oro: {name: Rio del Oro, position: [41, 66],
    neighbours: [french-west-africa, sz-west-africa]}
  saudi-arabia: {name: Saudi Arabia, position: [89, 60], neighbours: [persia, syria-jordan, sz-red]}
  spain: {name: Spain, position: [46, 41],
    neighbours: [gibraltar, west-europe, sz-west-mediteranean, sz-west-spain]}
  sweden: {name: Sweden, position: [62, 19], neighbours: [norway, sz-baltic]}
  switzerland: {name: Switzerland, position: [58, 35],
    neighbours: [germany, south-europe, west-europe]}
  turkey: {name: Turkey, position: [80, 44],
    neighbours: [caucasus, persia, syria-jordan, sz-black, sz-east-mediteranean]}
  sz-alaska: {name: Alaska sea zone, sea: true, position: [168, 28],
    neighbours: [alaska, sz-midway, sz-north-pacific, sz-soviet-far-east, sz-west-canada]}
  sz-angola: {name: Angola sea zone, sea: true, position: [58, 99],
    neighbours: [angola, south-africa, sz-antartic, sz-congo, sz-south-africa, sz-south-atlantic]}
  sz-antartic: {name: Antartic sea zone, sea: true, position: [43, 110],
    neighbours: [sz-angola, sz-south-argentina, sz-south-atlantic]}
  sz-baltic: {name: Baltic sea zone, sea: true, position: [64, 23],
    neighbours: [east-europe, germany, karelia, norway, sweden, west-europe, sz-north],
    forces: {germany: {transport: 1, submarine: 1}}}
  sz-black: {name: Black sea zone, sea: true, position: [77, 39],
    neighbours: [caucasus, east-europe, turkey, ukraine, sz-central-mediteranean,
      sz-east-mediteranean]}
  sz-borneo: {name: Borneo sea zone, sea: true, position: [137, 71],
    neighbours: [borneo-celebes, sz-caroline-islands, sz-east-indies, sz-french-indo-china,
      sz-new-guinea, sz-north-australia, sz-philippines]}
  sz-caroline-islands: {name: Caroline Islands sea zone, sea: true, position: [154, 63],
    neighbours: [caroline-islands, sz-borneo, sz-new-guinea, sz-okinawa, sz-philippines,
      sz-solomon-islands, sz-wake-island],
    forces: {japan: {fighter: 1, carrier: 1, battleship: 1}}}
  sz-carribean: {name: Carribean sea zone, sea: true, position: [18, 66],
    neighbours: [columbia, cuba, panama, sz-east-us, sz-gulf-of-mexico, sz-north-atlantic,
      sz-north-brazil, sz-west-panama]}
  sz-caspian: {name: Caspian sea zone, sea: true, position: [89, 39],
    neighbours: [caucasus, kazakh-ssr, persia, russia]}
  sz-central-mediteranean: {name: Central Mediteranean sea zone, sea: true, position: [65, 50],
    neighbours: [libya, south-europe, sz-black, sz-east-mediteranean, sz-west-mediteranean],
    forces: {germany: {transport: 1, battleship: 1}}}
  sz-congo: {name: Congo sea zone, sea: true, position: [49, 87],
    neighbours: [congo, french-equatorial-africa, sz-angola, sz-south-atlantic, sz-south-brazil,
      sz-west-africa]}
  sz-east-argentina: {name: East Argentina sea zone, sea: true, position: [27, 98],
    neighbours: [argentina-chile, sz-south-argentina, sz-south-atlantic, sz-south-brazil]}
  sz-east-canada: {name: East Canada sea zone, sea: true, position: [30, 25],
    neighbours: [east-canada, west-canada, sz-east-us, sz-north, sz-north-atlantic, sz-west-spain],
    forces: {uk: {transport: 1}}}
  sz-east-compass: {name: East Compass sea zone, sea: true, position: [109, 96],
    neighbours: [sz-east-indies, sz-indian-ocean, sz-south-australia, sz-south-compass,
      sz-west-australia, sz-west-compass]}
  sz-east-indies: {name: East Indies sea zone, sea: true, position: [118, 84],
    neighbours: [east-indies, sz-borneo, sz-east-compass, sz-french-indo-china, sz-indian-ocean,
      sz-north-australia, sz-west-australia]}
  sz-east-mediteranean: {name: East Mediteranean sea zone, sea: true, position: [74, 50],
    neighbours: [egypt, syria-jordan, turkey, sz-black, sz-central-mediteranean, sz-red],
    forces: {uk: {submarine: 1}}}
  sz-east-pacific: {name: East Pacific sea zone, sea: true, position: [194, 83],
    neighbours: [sz-mexico, sz-new-zealand, sz-peru, sz-south-pacific]}
  sz-east-us: {name: East US sea zone, sea: true, position: [20, 50],
    neighbours: [east-us, sz-carribean, sz-east-canada, sz-gulf-of-mexico, sz-north-atlantic],
    forces: {us: {transport: 1}}}
  sz-french-indo-china: {name: French Indo China sea zone, sea: true, position: [127, 70],
    neighbours: [french-indo-china, sz-borneo, sz-east-indies, sz-indian-ocean, sz-kwangtung,
      sz-philippines]}
  sz-gulf-of-mexico: {name: Gulf of Mexico sea zone, sea: true, position: [200, 54],
    neighbours: [mexico, west-us, sz-carribean, sz-east-us]}
  sz-hawaii: {name: Hawaii sea zone, sea: true, position: [170, 64],
    neighbours: [hawaiian-islands, sz-mexico, sz-midway, sz-north-pacific, sz-solomon-islands,
      sz-south-pacific, sz-wake-island, sz-west-us],
    forces: {us: {fighter: 1, submarine: 1, carrier: 1}}}
  sz-indian-ocean: {name: Indian Ocean sea zone, sea: true, position: [110, 72],
    neighbours: [india, sz-east-compass, sz-east-indies, sz-french-indo-china, sz-red,
      sz-west-compass],
    forces: {uk: {transport: 1}}}
  sz-japan: {name: Japan sea zone, sea: true, position: [154, 48],
    neighbours: [japan, manchuria, sz-kwangtung, sz-north-pacific, sz-okinawa, sz-philippines,
      sz-soviet-far-east, sz-wake-island],
    forces: {japan: {transport: 1, battleship: 1}}}
  sz-karelia: {name: Karelia sea zone, sea: true, position: [77, 5],
    neighbours: [karelia, sz-north],
    forces: {ussr: {transport: 1, submarine: 1}}}
  sz-kwangtung: {name: Kwangtung sea zone, sea: true, position: [134, 52],
    neighbours: [kwangtung, sz-french-indo-china, sz-japan, sz-philippines]}
  sz-mexico: {name: Mexico sea zone, sea: true, position: [193, 67],
    neighbours: [mexico, sz-east-pacific, sz-hawaii, sz-south-pacific, sz-west-panama, sz-west-us]}
  sz-midway: {name: Midway sea zone, sea: true, position: [172, 48],
    neighbours: [midway, sz-alaska, sz-hawaii, sz-north-pacific, sz-west-canada, sz-west-us]}
  sz-mozambique: {name: Mozambique sea zone, sea: true, position: [85, 91],
    neighbours: [kenya-rhodesia, madagascar, mozambique, south-africa, sz-red, sz-south-africa,
      sz-west-compass]}
  sz-new-guinea: {name: New Guinea sea zone, sea: true, position: [152, 76],
    neighbours: [new-guinea, sz-borneo, sz-caroline-islands, sz-north-australia,
      sz-solomon-islands]}
  sz-new-zealand: {name: New Zealand sea zone, sea: true, position: [172, 94],
    neighbours: [new-zealand, sz-east-pacific, sz-north-australia, sz-peru, sz-solomon-islands,
      sz-south-argentina, sz-south-australia, sz-south-pacific]}
  sz-north: {name: North sea zone, sea: true, position: [55, 22],
    neighbours: [eire, norway, united-kingdom, west-europe, sz-baltic, sz-east-canada, sz-karelia,
      sz-west-spain],
    forces: {uk: {transport: 1, battleship: 1}}}
  sz-north-atlantic: {name: North Atlantic sea zone, sea: true, position: [29, 54],
    neighbours: [sz-carribean, sz-east-canada, sz-east-us, sz-north-brazil, sz-west-africa,
      sz-west-spain]}
  sz-north-australia: {name: North Australia sea zone, sea: true, position: [151, 92],
    neighbours: [australia, sz-borneo, sz-east-indies, sz-new-guinea, sz-new-zealand,
      sz-solomon-islands, sz-south-australia, sz-west-australia]}
  sz-north-brazil: {name: North Brazil sea zone, sea: true, position: [29, 68],
    neighbours: [brazil, sz-carribean, sz-north-atlantic, sz-south-brazil, sz-west-africa]}
  sz-north-pacific: {name: North Pacific sea zone, sea: true, position: [162, 47],
    neighbours: [sz-alaska, sz-hawaii, sz-japan, sz-midway, sz-soviet-far-east, sz-wake-island]}
  sz-okinawa: {name: Okinawa sea zone, sea: true, position: [149, 59],
    neighbours: [okinawa, sz-caroline-islands, sz-japan, sz-philippines, sz-wake-island]}
  sz-peru: {name: Peru sea zone, sea: true, position: [5, 93],
    neighbours: [argentina-chile, peru, sz-east-pacific, sz-new-zealand, sz-south-argentina,
      sz-west-panama]}
  sz-philippines: {name: Philippines sea zone, sea: true, position: [140, 57],
    neighbours: [philippines, sz-borneo, sz-caroline-islands, sz-french-indo-china, sz-japan,
      sz-kwangtung, sz-okinawa],
    forces: {japan: {transport: 1}}}
  sz-red: {name: Red sea zone, sea: true, position: [83, 67],
    neighbours: [egypt, italian-east-africa, persia, saudi-arabia, syria-jordan,
      sz-east-mediteranean, sz-indian-ocean, sz-mozambique, sz-west-compass]}
  sz-solomon-islands: {name: Solomon Islands sea zone, sea: true, position: [164, 71],
    neighbours: [solomon-islands, sz-caroline-islands, sz-hawaii, sz-new-guinea, sz-new-zealand,
      sz-north-australia, sz-south-pacific, sz-wake-island],
    forces: {japan: {submarine: 1}}}
  sz-south-africa: {name: South Africa sea zone, sea: true, position: [76, 113],
    neighbours: [madagascar, south-africa, sz-angola, sz-mozambique, sz-south-east-madagascar]}
  sz-south-argentina: {name: South Argentina sea zone, sea: true, position: [24, 108],
    neighbours: [argentina-chile, sz-antartic, sz-east-argentina, sz-new-zealand, sz-peru,
      sz-south-atlantic]}
  sz-south-atlantic: {name: South Atlantic sea zone, sea: true, position: [48, 100],
    neighbours: [sz-angola, sz-antartic, sz-congo, sz-east-argentina, sz-south-argentina,
      sz-south-brazil]}
  sz-south-australia: {name: South Australia sea zone, sea: true, position: [122, 113],
    neighbours: [australia, sz-east-compass, sz-new-zealand, sz-north-australia, sz-south-compass,
      sz-west-australia]}
  sz-south-brazil: {name: South Brazil sea zone, sea: true, position: [35, 87],
    neighbours: [brazil, sz-congo, sz-east-argentina, sz-north-brazil, sz-south-atlantic,
      sz-west-africa]}
  sz-south-compass: {name: South Compass sea zone, sea: true, position: [108, 113],
    neighbours: [sz-east-compass, sz-south-australia, sz-south-east-madagascar, sz-west-compass]}
  sz-south-east-madagascar: {name: South East Madagascar sea zone, sea: true, position: [94, 112],
    neighbours: [madagascar, sz-south-africa, sz-south-compass, sz-west-compass]}
  sz-south-pacific: {name: South Pacific sea zone, sea: true, position: [183, 80],
    neighbours: [sz-east-pacific, sz-hawaii, sz-mexico, sz-new-zealand, sz-solomon-islands]}
  sz-soviet-far-east: {name: Soviet Far East sea zone, sea: true, position: [157, 28],
    neighbours: [soviet-far-east, sz-alaska, sz-japan, sz-north-pacific]}
  sz-wake-island: {name: Wake Island sea zone, sea: true, position: [162, 60],
    neighbours: [wake-island, sz-caroline-islands, sz-hawaii, sz-japan, sz-north-pacific,
      sz-okinawa, sz-solomon-islands]}
  sz-west-africa: {name: West Africa sea zone, sea: true, position: [36, 62],
    neighbours: [french-west-africa, rio-del-oro, sz-congo, sz-north-atlantic, sz-north-brazil,
      sz-south-brazil, sz-west-spain]}
  sz-west-australia: {name: West Australia sea zone, sea: true, position: [121, 91],
    neighbours: [australia, sz-east-compass, sz-east-indies, sz-north-australia,
      sz-south-australia]}
  sz-west-canada: {name: West Canada sea zone, sea: true, position: [175, 29],
    neighbours: [alaska, west-canada, sz-alaska, sz-midway, sz-west-us]}
  sz-west-compass: {name: West Compass sea zone, sea: true, position: [96, 89],
    neighbours: [madagascar, sz-east-compass, sz-indian-ocean, sz-mozambique, sz-red,
      sz-south-compass, sz-south-east-madagascar]}
  sz-west-mediteranean: {name: West Mediteranean sea zone, sea: true, position: [52, 48],
    neighbours: [algeria, gibraltar, spain, west-europe, sz-central-mediteranean, sz-west-spain],
    forces: {uk: {battleship: 1}}}
  sz-west-panama: {name: West Panama sea zone, sea: true, position: [4, 71],
    neighbours: [columbia, panama, sz-carribean, sz-mexico, sz-peru]}
  sz-west-spain: {name: West Spain sea zone, sea: true, position: [37, 43],
    neighbours: [algeria, spain, west-europe, sz-east-canada, sz-north, sz-north-atlantic,
      sz-west-africa, sz-west-mediteranean],
    forces: {germany: {submarine: 1}}}
  sz-west-us: {name: West US sea zone, sea: true, position: [180, 47],
    neighbours: [west-canada, west-us, sz-hawaii, sz-mexico, sz-midway, sz-west-canada],
    forces: {us: {transport: 1, battleship: 1}}}

canals:
  suez-canal: {name: Suez Canal, between: [sz-east-mediteranean, sz-red],
    needs: [egypt, syria-jordan]}
  panama-canal: {name: Panama Canal, between: [sz-carribean, sz-west-panama],
    needs: [panama]}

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
