format: 1
name: Axis & Allies Revised
extends: classic
description: >-
  The 2004 edition. It adds artillery, destroyers and two-hit battleships, and a player names the
  tech before rolling for it.
source: Axis & Allies Revised (Avalon Hill). Figures as in the TripleA game file.

counters:
  territory-value: {name: Income of the raided territory, default: 10, territory_value: true}

units:
  tank:
    defense: 3
    size: 3
    effects:
      map-blitz: {past: null}
  aa-gun:
    size: 3
    effects:
      flak: {targets: aimed}
      map-limits: {per_space: null}
  fighter: {cost: {IPC: 10}}
  submarine:
    effects:
      surprise: {when: {replace: true, enemy: not destroyer}}
      # All submarines fire at once, but the victims fire back if they have a destroyer.
      last-shot: {strike: self, step: surprise, lands: main,
                  when: {own: not destroyer, enemy: [destroyer, submarine]}}
      dive: {when: {enemy: not destroyer}}
      map-slip: {slip: self, unless: destroyer}
  carrier: {cost: {IPC: 16}}
  battleship: {hit_points: 2}
  artillery:
    name: Artillery
    attack: 2
    defense: 2
    move: 1
    cost: {IPC: 4}
    size: 3
    effects:
      barrage: {support: infantry, from: self, attack: 1, bonus: true}
  destroyer: {name: Destroyer, domain: sea, attack: 3, defense: 3, move: 2, cost: {IPC: 12}}
  infantry: {size: 2}
  transport: {transport_capacity: 5}
  industrial-complex:
    effects:
      map-output: {replace: true, produce: self}
      map-site: {least_income: 1}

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
  map-repairs:
    name: Repairs at sea
    effects:
      mend: {mend: all}

missions:
  bombing: {cap_per_unit: {counter: territory-value}}
  rockets: {cap: {counter: territory-value}, per_turn: null}

turn:
  replace: true
  overflight: always
  overflight_steps: flak
  loads_after_battle: true
  landing_retreat: aircraft
  new_aircraft_at_sea: new_carriers
  old_aircraft_to_new_carriers: from_factory
  launches_among_enemies: true
  unplaced: lost

victory:
  replace: true
  cities: {name: Nine victory cities, needs: {cities: true, at_least: 9}}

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

# Names, borders, values and set-up as in the TripleA game file; positions after its map, rounded.
territories:
  replace: true
  archangel: {name: Archangel, owner: ussr, income: {IPC: 2}, position: [92, 13],
    neighbours: [karelia, russia, west-russia, sz-4],
    forces: {ussr: {infantry: 3, tank: 1}}}
  buryatia-ssr: {name: Buryatia S.S.R., owner: ussr, income: {IPC: 1}, position: [147, 21],
    neighbours: [manchuria, mongolia, soviet-far-east, yakut-ssr, sz-60, sz-62],
    forces: {ussr: {infantry: 2}}}
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 4}, position: [92, 34],
    neighbours: [kazakh-ssr, persia, russia, turkey, ukraine, west-russia, sz-16],
    forces: {ussr: {infantry: 3, tank: 1, aa-gun: 1, industrial-complex: 1, artillery: 1}}}
  evenki-national-okrug: {name: Evenki National Okrug, owner: ussr, income: {IPC: 1},
      position: [122, 13],
    neighbours: [novosibirsk, russia, yakut-ssr],
    forces: {ussr: {infantry: 2}}}
  karelia: {name: Karelia, owner: ussr, income: {IPC: 2}, victory_city: true, position: [78, 12],
    neighbours: [archangel, belorussia, eastern-europe, norway, west-russia, sz-4, sz-5],
    forces: {ussr: {infantry: 3, fighter: 1}}}
  kazakh-ssr: {name: Kazakh S.S.R., owner: ussr, income: {IPC: 2}, position: [102, 38],
    neighbours: [afghanistan, caucasus, novosibirsk, persia, russia, sinkiang],
    forces: {ussr: {infantry: 2}}}
  novosibirsk: {name: Novosibirsk, owner: ussr, income: {IPC: 2}, position: [114, 28],
    neighbours: [evenki-national-okrug, kazakh-ssr, mongolia, russia, sinkiang, yakut-ssr],
    forces: {ussr: {infantry: 2}}}
  russia: {name: Russia, owner: ussr, income: {IPC: 8}, capital_of: ussr, victory_city: true,
      position: [108, 16],
    neighbours: [archangel, caucasus, evenki-national-okrug, kazakh-ssr, novosibirsk, west-russia],
    forces: {ussr: {infantry: 3, tank: 2, aa-gun: 1, fighter: 1, industrial-complex: 1,
      artillery: 1}}}
  soviet-far-east: {name: Soviet Far East, owner: ussr, income: {IPC: 1}, position: [154, 5],
    neighbours: [buryatia-ssr, yakut-ssr, sz-62],
    forces: {ussr: {infantry: 2}}}
  yakut-ssr: {name: Yakut S.S.R., owner: ussr, income: {IPC: 1}, position: [133, 14],
    neighbours: [buryatia-ssr, evenki-national-okrug, mongolia, novosibirsk, soviet-far-east],
    forces: {ussr: {infantry: 2}}}
  algeria: {name: Algeria, owner: germany, income: {IPC: 1}, position: [44, 58],
    neighbours: [libya, sahara, sz-12, sz-13],
    forces: {germany: {infantry: 1, artillery: 1}}}
  balkans: {name: Balkans, owner: germany, income: {IPC: 3}, position: [74, 42],
    neighbours: [eastern-europe, germany, southern-europe, ukraine, sz-16],
    forces: {germany: {infantry: 2, tank: 1, fighter: 1}}}
  belorussia: {name: Belorussia, owner: germany, income: {IPC: 2}, position: [83, 25],
    neighbours: [eastern-europe, karelia, ukraine, west-russia],
    forces: {germany: {infantry: 3}}}
  eastern-europe: {name: Eastern Europe, owner: germany, income: {IPC: 3}, position: [73, 27],
    neighbours: [balkans, belorussia, germany, karelia, ukraine, sz-5],
    forces: {germany: {infantry: 2, tank: 1, fighter: 1}}}
  germany: {name: Germany, owner: germany, income: {IPC: 10}, capital_of: germany,
      victory_city: true, position: [62, 35],
    neighbours: [balkans, eastern-europe, southern-europe, switzerland, western-europe, sz-5],
    forces: {germany: {infantry: 3, tank: 2, aa-gun: 1, fighter: 1, bomber: 1,
      industrial-complex: 1}}}
  libya: {name: Libya, owner: germany, income: {IPC: 1}, position: [60, 61],
    neighbours: [algeria, egypt, sahara, sz-14],
    forces: {germany: {infantry: 1, tank: 1}}}
  norway: {name: Norway, owner: germany, income: {IPC: 3}, position: [61, 8],
    neighbours: [karelia, sweden, sz-3, sz-5, sz-6],
    forces: {germany: {infantry: 3, fighter: 1}}}
  southern-europe: {name: Southern Europe, owner: germany, income: {IPC: 6}, victory_city: true,
      position: [56, 45],
    neighbours: [balkans, germany, switzerland, western-europe, sz-14],
    forces: {germany: {infantry: 2, tank: 1, aa-gun: 1, industrial-complex: 1, artillery: 1}}}
  ukraine: {name: Ukraine, owner: germany, income: {IPC: 3}, position: [82, 35],
    neighbours: [balkans, belorussia, caucasus, eastern-europe, west-russia, sz-16],
    forces: {germany: {infantry: 3, tank: 1, fighter: 1, artillery: 1}}}
  west-russia: {name: West Russia, owner: germany, income: {IPC: 2}, position: [94, 25],
    neighbours: [archangel, belorussia, caucasus, karelia, russia, ukraine],
    forces: {germany: {infantry: 3, tank: 1, artillery: 1}}}
  western-europe: {name: Western Europe, owner: germany, income: {IPC: 6}, victory_city: true,
      position: [47, 37],
    neighbours: [germany, southern-europe, spain, switzerland, sz-5, sz-6, sz-7, sz-13],
    forces: {germany: {infantry: 2, tank: 2, aa-gun: 1, fighter: 1}}}
  australia: {name: Australia, owner: uk, income: {IPC: 2}, position: [158, 102],
    neighbours: [sz-38, sz-39, sz-40, sz-46],
    forces: {uk: {infantry: 3}}}
  belgian-congo: {name: Belgian Congo, owner: uk, income: {IPC: 1}, position: [64, 85],
    neighbours: [angola, egypt, french-equatorial-africa, italian-east-africa, kenya, sz-23]}
  eastern-canada: {name: Eastern Canada, owner: uk, income: {IPC: 3}, position: [13, 27],
    neighbours: [eastern-united-states, western-canada, sz-1, sz-9],
    forces: {uk: {tank: 1}}}
  egypt: {name: Anglo-Egypt, owner: uk, income: {IPC: 2}, position: [70, 65],
    neighbours: [belgian-congo, french-equatorial-africa, italian-east-africa, libya, sahara,
      trans-jordan, sz-15, sz-34],
    forces: {uk: {infantry: 1, tank: 1, fighter: 1}}}
  french-equatorial-africa: {name: French Equatorial Africa, owner: uk, income: {IPC: 1},
      position: [57, 79],
    neighbours: [belgian-congo, egypt, french-west-africa, sahara, sz-23]}
  french-madagascar: {name: French Madagascar, owner: uk, income: {IPC: 1}, position: [79, 102],
    neighbours: [sz-28, sz-29, sz-32, sz-33]}
  french-west-africa: {name: French West Africa, owner: uk, income: {IPC: 1}, position: [38, 69],
    neighbours: [french-equatorial-africa, rio-de-oro, sahara, sz-17]}
  gibraltar: {name: Gibraltar, owner: uk, position: [38, 52], neighbours: [spain, sz-13]}
  india: {name: India, owner: uk, income: {IPC: 3}, victory_city: true, position: [108, 56],
    neighbours: [afghanistan, french-indochina, himalaya, persia, sz-35],
    forces: {uk: {infantry: 3, aa-gun: 1}}}
  italian-east-africa: {name: Italian East Africa, owner: uk, income: {IPC: 1}, position: [77, 81],
    neighbours: [belgian-congo, egypt, kenya, sz-34]}
  kenya: {name: Kenya, owner: uk, income: {IPC: 1}, position: [70, 91],
    neighbours: [angola, belgian-congo, italian-east-africa, mozambique, union-of-south-africa,
      sz-33]}
  new-zealand: {name: New Zealand, owner: uk, income: {IPC: 1}, position: [175, 107],
    neighbours: [sz-41],
    forces: {uk: {infantry: 1}}}
  persia: {name: Persia, owner: uk, income: {IPC: 1}, position: [95, 55],
    neighbours: [afghanistan, caucasus, india, kazakh-ssr, trans-jordan, turkey, sz-34],
    forces: {uk: {infantry: 1}}}
  trans-jordan: {name: Trans-Jordan, owner: uk, income: {IPC: 1}, position: [82, 58],
    neighbours: [egypt, persia, saudi-arabia, turkey, sz-15, sz-34],
    forces: {uk: {infantry: 1}}}
  union-of-south-africa: {name: Union of South Africa, owner: uk, income: {IPC: 2}, position: [66,
      107],
    neighbours: [angola, kenya, mozambique, sz-27, sz-28],
    forces: {uk: {infantry: 1}}}
  united-kingdom: {name: United Kingdom, owner: uk, income: {IPC: 8}, capital_of: uk,
      victory_city: true, position: [42, 9],
    neighbours: [eire, sz-2, sz-3, sz-6, sz-7, sz-8],
    forces: {uk: {infantry: 2, tank: 1, aa-gun: 1, fighter: 2, bomber: 1, industrial-complex: 1,
      artillery: 1}}}
  western-canada: {name: Western Canada, owner: uk, income: {IPC: 1}, position: [196, 21],
    neighbours: [alaska, central-united-states, eastern-canada, western-united-states, sz-55,
      sz-64],
    forces: {uk: {infantry: 1}}}
  borneo: {name: Borneo, owner: japan, income: {IPC: 4}, position: [143, 82],
    neighbours: [sz-48],
    forces: {japan: {infantry: 1}}}
  caroline-islands: {name: Caroline Islands, owner: japan, position: [160, 75],
    neighbours: [sz-50],
    forces: {japan: {infantry: 1}}}
  east-indies: {name: East Indies, owner: japan, income: {IPC: 4}, position: [129, 87],
    neighbours: [sz-37],
    forces: {japan: {infantry: 2}}}
  french-indochina: {name: French Indochina, owner: japan, income: {IPC: 3}, position: [127, 58],
    neighbours: [china, himalaya, india, kwantung, sz-36],
    forces: {japan: {infantry: 2, fighter: 1}}}
  japan: {name: Japan, owner: japan, income: {IPC: 8}, capital_of: japan, victory_city: true,
      position: [158, 42],
    neighbours: [sz-60, sz-61],
    forces: {japan: {infantry: 4, tank: 1, aa-gun: 1, fighter: 1, bomber: 1, industrial-complex: 1,
      artillery: 1}}}
  kwantung: {name: Kwantung, owner: japan, income: {IPC: 3}, victory_city: true, position: [139,
      44],
    neighbours: [china, french-indochina, manchuria, sz-59],
    forces: {japan: {infantry: 3}}}
  manchuria: {name: Manchuria, owner: japan, income: {IPC: 3}, position: [145, 32],
    neighbours: [buryatia-ssr, china, kwantung, mongolia, sz-61],
    forces: {japan: {infantry: 2, fighter: 1}}}
  new-guinea: {name: New Guinea, owner: japan, income: {IPC: 1}, position: [158, 88],
    neighbours: [sz-47],
    forces: {japan: {infantry: 1}}}
  okinawa: {name: Okinawa, owner: japan, income: {IPC: 1}, position: [155, 64],
    neighbours: [sz-58],
    forces: {japan: {infantry: 1}}}
  philipine-islands: {name: Philipine Islands, owner: japan, income: {IPC: 3}, victory_city: true,
      position: [145, 68],
    neighbours: [sz-49],
    forces: {japan: {infantry: 2}}}
  solomon-islands: {name: Solomon Islands, owner: japan, position: [171, 86],
    neighbours: [sz-45],
    forces: {japan: {infantry: 1}}}
  wake-island: {name: Wake Island, owner: japan, position: [166, 64],
    neighbours: [sz-51],
    forces: {japan: {infantry: 1}}}
  alaska: {name: Alaska, owner: us, income: {IPC: 2}, position: [183, 14],
    neighbours: [western-canada, sz-63, sz-64],
    forces: {us: {infantry: 1}}}
  brazil: {name: Brazil, owner: us, income: {IPC: 3}, position: [15, 70],
    neighbours: [argentina, peru, venezuela, sz-18, sz-22]}
  central-united-states: {name: Central United States, owner: us, income: {IPC: 6}, position: [199,
      39],
    neighbours: [eastern-united-states, mexico, western-canada, western-united-states],
    forces: {us: {infantry: 2}}}
  china: {name: China, owner: us, income: {IPC: 2}, position: [132, 43],
    neighbours: [french-indochina, himalaya, kwantung, manchuria, mongolia, sinkiang],
    forces: {us: {infantry: 2, fighter: 1}}}
  eastern-united-states: {name: Eastern United States, owner: us, income: {IPC: 12}, capital_of: us,
      victory_city: true, position: [15, 32],
    neighbours: [central-united-states, eastern-canada, panama, sz-10],
    forces: {us: {infantry: 2, tank: 1, aa-gun: 1, fighter: 1, bomber: 1, industrial-complex: 1,
      artillery: 1}}}
  greenland: {name: Greenland, owner: us, position: [27, 6], neighbours: [sz-2]}
  hawaiian-islands: {name: Hawaiian Islands, owner: us, income: {IPC: 1}, position: [182, 58],
    neighbours: [sz-52],
    forces: {us: {infantry: 2, fighter: 1}}}
  mexico: {name: Mexico, owner: us, income: {IPC: 2}, position: [200, 47],
    neighbours: [central-united-states, panama, western-united-states, sz-54]}
  midway: {name: Midway, owner: us, position: [178, 35],
    neighbours: [sz-56],
    forces: {us: {infantry: 1}}}
  panama: {name: Panama, owner: us, income: {IPC: 1}, position: [1, 53],
    neighbours: [eastern-united-states, mexico, venezuela, sz-10, sz-19, sz-20]}
  sinkiang: {name: Sinkiang, owner: us, income: {IPC: 2}, position: [120, 39],
    neighbours: [china, himalaya, kazakh-ssr, mongolia, novosibirsk],
    forces: {us: {infantry: 2}}}
  west-indies: {name: West Indies, owner: us, income: {IPC: 1}, position: [14, 55],
    neighbours: [sz-19]}
  western-united-states: {name: Western United States, owner: us, income: {IPC: 10},
      victory_city: true, position: [192, 39],
    neighbours: [central-united-states, mexico, western-canada, sz-54, sz-55],
    forces: {us: {infantry: 2, aa-gun: 1, fighter: 1, industrial-complex: 1}}}
  afghanistan: {name: Afghanistan, impassable: true, position: [104, 52],
    neighbours: [himalaya, india, kazakh-ssr, persia]}
  angola: {name: Angola, impassable: true, position: [60, 102],
    neighbours: [belgian-congo, kenya, union-of-south-africa, sz-27]}
  argentina: {name: Argentina, impassable: true, position: [11, 87],
    neighbours: [brazil, peru, sz-21, sz-25]}
  eire: {name: Eire, impassable: true, position: [34, 14], neighbours: [united-kingdom, sz-2]}
  himalaya: {name: Himalaya, impassable: true, position: [116, 52],
    neighbours: [afghanistan, china, french-indochina, india, sinkiang]}
  mongolia: {name: Mongolia, impassable: true, position: [128, 29],
    neighbours: [buryatia-ssr, china, manchuria, novosibirsk, sinkiang, yakut-ssr]}
  mozambique: {name: Mozambique, impassable: true, position: [70, 102],
    neighbours: [kenya, union-of-south-africa, sz-33]}
  peru: {name: Peru, impassable: true, position: [6, 74],
    neighbours: [argentina, brazil, venezuela, sz-21]}
  rio-de-oro: {name: Rio De Oro, impassable: true, position: [34, 74],
    neighbours: [french-west-africa, sz-17]}
  sahara: {name: Sahara, impassable: true, position: [58, 67],
    neighbours: [algeria, egypt, french-equatorial-africa, french-west-africa, libya]}
  saudi-arabia: {name: Saudi Arabia, impassable: true, position: [88, 64],
    neighbours: [trans-jordan, sz-34]}
  spain: {name: Spain, impassable: true, position: [35, 50],
    neighbours: [gibraltar, western-europe, sz-12, sz-13]}
  sweden: {name: Sweden, impassable: true, position: [60, 16], neighbours: [norway, sz-5]}
  switzerland: {name: Switzerland, impassable: true, position: [53, 40],
    neighbours: [germany, southern-europe, western-europe]}
  turkey: {name: Turkey, impassable: true, position: [85, 52],
    neighbours: [caucasus, persia, trans-jordan, sz-15, sz-16]}
  venezuela: {name: Venezuela, impassable: true, position: [6, 65],
    neighbours: [brazil, panama, peru, sz-19, sz-20]}
  sz-1: {name: Sea zone 1, sea: true, position: [26, 19],
    neighbours: [eastern-canada, sz-2, sz-8, sz-9],
    forces: {uk: {transport: 1}}}
  sz-2: {name: Sea zone 2, sea: true, position: [36, 5],
    neighbours: [eire, greenland, united-kingdom, sz-1, sz-3, sz-8],
    forces: {uk: {transport: 1, battleship: 1}}}
  sz-3: {name: Sea zone 3, sea: true, position: [54, 3],
    neighbours: [norway, united-kingdom, sz-2, sz-4, sz-6]}
  sz-4: {name: Sea zone 4, sea: true, position: [82, 2],
    neighbours: [archangel, karelia, sz-3],
    forces: {ussr: {submarine: 1}}}
  sz-5: {name: Sea zone 5, sea: true, position: [64, 20],
    neighbours: [eastern-europe, germany, karelia, norway, sweden, western-europe, sz-6],
    forces: {germany: {transport: 1, submarine: 2, destroyer: 1}}}
  sz-6: {name: Sea zone 6, sea: true, position: [49, 15],
    neighbours: [norway, united-kingdom, western-europe, sz-3, sz-5, sz-7]}
  sz-7: {name: Sea zone 7, sea: true, position: [41, 27],
    neighbours: [united-kingdom, western-europe, sz-6, sz-8, sz-12]}
  sz-8: {name: Sea zone 8, sea: true, position: [32, 27],
    neighbours: [united-kingdom, sz-1, sz-2, sz-7, sz-9, sz-12],
    forces: {germany: {submarine: 1}}}
  sz-9: {name: Sea zone 9, sea: true, position: [24, 34],
    neighbours: [eastern-canada, sz-1, sz-8, sz-10, sz-11, sz-12]}
  sz-10: {name: Sea zone 10, sea: true, position: [16, 38],
    neighbours: [eastern-united-states, panama, sz-9, sz-11, sz-19],
    forces: {us: {transport: 2, destroyer: 1}}}
  sz-11: {name: Sea zone 11, sea: true, position: [23, 47],
    neighbours: [sz-9, sz-10, sz-12, sz-18, sz-19]}
  sz-12: {name: Sea zone 12, sea: true, position: [31, 55],
    neighbours: [algeria, spain, sz-7, sz-8, sz-9, sz-11, sz-13, sz-17, sz-18]}
  sz-13: {name: Sea zone 13, sea: true, position: [45, 52],
    neighbours: [algeria, gibraltar, spain, western-europe, sz-12, sz-14],
    forces: {uk: {battleship: 1}}}
  sz-14: {name: Sea zone 14, sea: true, position: [59, 54],
    neighbours: [libya, southern-europe, sz-13, sz-15, sz-16],
    forces: {germany: {transport: 1, battleship: 1}}}
  sz-15: {name: Sea zone 15, sea: true, position: [72, 54],
    neighbours: [egypt, trans-jordan, turkey, sz-14, sz-16, sz-34],
    forces: {uk: {destroyer: 1}}}
  sz-16: {name: Sea zone 16, sea: true, position: [81, 48],
    neighbours: [balkans, caucasus, turkey, ukraine, sz-14, sz-15]}
  sz-17: {name: Sea zone 17, sea: true, position: [31, 69],
    neighbours: [french-west-africa, rio-de-oro, sz-12, sz-18, sz-22, sz-23]}
  sz-18: {name: Sea zone 18, sea: true, position: [24, 63],
    neighbours: [brazil, sz-11, sz-12, sz-17, sz-19, sz-22]}
  sz-19: {name: Sea zone 19, sea: true, position: [14, 58],
    neighbours: [panama, venezuela, west-indies, sz-10, sz-11, sz-18, sz-20]}
  sz-20: {name: Sea zone 20, sea: true, position: [1, 60],
    neighbours: [panama, venezuela, sz-19, sz-21, sz-54],
    forces: {us: {destroyer: 1}}}
  sz-21: {name: Sea zone 21, sea: true, position: [3, 81],
    neighbours: [argentina, peru, sz-20, sz-25, sz-43]}
  sz-22: {name: Sea zone 22, sea: true, position: [27, 86],
    neighbours: [brazil, sz-17, sz-18, sz-23, sz-24, sz-25]}
  sz-23: {name: Sea zone 23, sea: true, position: [50, 86],
    neighbours: [belgian-congo, french-equatorial-africa, sz-17, sz-22, sz-24, sz-27]}
  sz-24: {name: Sea zone 24, sea: true, position: [35, 98],
    neighbours: [sz-22, sz-23, sz-25, sz-26, sz-27]}
  sz-25: {name: Sea zone 25, sea: true, position: [11, 103],
    neighbours: [argentina, sz-21, sz-22, sz-24, sz-26, sz-42]}
  sz-26: {name: Sea zone 26, sea: true, position: [33, 107], neighbours: [sz-24, sz-25, sz-27]}
  sz-27: {name: Sea zone 27, sea: true, position: [54, 106],
    neighbours: [angola, union-of-south-africa, sz-23, sz-24, sz-26, sz-28]}
  sz-28: {name: Sea zone 28, sea: true, position: [72, 108],
    neighbours: [french-madagascar, union-of-south-africa, sz-27, sz-29, sz-33]}
  sz-29: {name: Sea zone 29, sea: true, position: [89, 108],
    neighbours: [french-madagascar, sz-28, sz-30, sz-32]}
  sz-30: {name: Sea zone 30, sea: true, position: [110, 108],
    neighbours: [sz-29, sz-31, sz-32, sz-38, sz-39]}
  sz-31: {name: Sea zone 31, sea: true, position: [109, 89],
    neighbours: [sz-30, sz-32, sz-35, sz-37, sz-38]}
  sz-32: {name: Sea zone 32, sea: true, position: [95, 92],
    neighbours: [french-madagascar, sz-29, sz-30, sz-31, sz-33, sz-34, sz-35]}
  sz-33: {name: Sea zone 33, sea: true, position: [80, 91],
    neighbours: [french-madagascar, kenya, mozambique, sz-28, sz-32, sz-34]}
  sz-34: {name: Sea zone 34, sea: true, position: [88, 74],
    neighbours: [egypt, italian-east-africa, persia, saudi-arabia, trans-jordan, sz-15, sz-32,
      sz-33, sz-35]}
  sz-35: {name: Sea zone 35, sea: true, position: [108, 76],
    neighbours: [india, sz-31, sz-32, sz-34, sz-36, sz-37],
    forces: {uk: {fighter: 1, transport: 1, carrier: 1, destroyer: 1}}}
  sz-36: {name: Sea zone 36, sea: true, position: [133, 71],
    neighbours: [french-indochina, sz-35, sz-37, sz-48, sz-49, sz-59]}
  sz-37: {name: Sea zone 37, sea: true, position: [123, 88],
    neighbours: [east-indies, sz-31, sz-35, sz-36, sz-38, sz-47, sz-48],
    forces: {japan: {fighter: 2, carrier: 1, battleship: 1}}}
  sz-38: {name: Sea zone 38, sea: true, position: [132, 97],
    neighbours: [australia, sz-30, sz-31, sz-37, sz-39, sz-46, sz-47]}
  sz-39: {name: Sea zone 39, sea: true, position: [133, 108],
    neighbours: [australia, sz-30, sz-38, sz-40]}
  sz-40: {name: Sea zone 40, sea: true, position: [169, 106],
    neighbours: [australia, sz-39, sz-41, sz-46],
    forces: {uk: {transport: 1, submarine: 1}}}
  sz-41: {name: Sea zone 41, sea: true, position: [183, 100],
    neighbours: [new-zealand, sz-40, sz-42, sz-44, sz-45, sz-46]}
  sz-42: {name: Sea zone 42, sea: true, position: [195, 101],
    neighbours: [sz-25, sz-41, sz-43, sz-44]}
  sz-43: {name: Sea zone 43, sea: true, position: [196, 78],
    neighbours: [sz-21, sz-42, sz-44, sz-53, sz-54]}
  sz-44: {name: Sea zone 44, sea: true, position: [185, 80],
    neighbours: [sz-41, sz-42, sz-43, sz-45, sz-52, sz-53]}
  sz-45: {name: Sea zone 45, sea: true, position: [170, 79],
    neighbours: [solomon-islands, sz-41, sz-44, sz-46, sz-47, sz-50, sz-51, sz-52],
    forces: {japan: {submarine: 1}}}
  sz-46: {name: Sea zone 46, sea: true, position: [167, 96],
    neighbours: [australia, sz-38, sz-40, sz-41, sz-45, sz-47]}
  sz-47: {name: Sea zone 47, sea: true, position: [156, 83],
    neighbours: [new-guinea, sz-37, sz-38, sz-45, sz-46, sz-48, sz-50]}
  sz-48: {name: Sea zone 48, sea: true, position: [133, 79],
    neighbours: [borneo, sz-36, sz-37, sz-47, sz-49, sz-50]}
  sz-49: {name: Sea zone 49, sea: true, position: [147, 61],
    neighbours: [philipine-islands, sz-36, sz-48, sz-50, sz-58, sz-59, sz-60]}
  sz-50: {name: Sea zone 50, sea: true, position: [157, 71],
    neighbours: [caroline-islands, sz-45, sz-47, sz-48, sz-49, sz-51, sz-58],
    forces: {japan: {fighter: 1, carrier: 1, destroyer: 1}}}
  sz-51: {name: Sea zone 51, sea: true, position: [167, 57],
    neighbours: [wake-island, sz-45, sz-50, sz-52, sz-57, sz-58, sz-60]}
  sz-52: {name: Sea zone 52, sea: true, position: [177, 66],
    neighbours: [hawaiian-islands, sz-44, sz-45, sz-51, sz-53, sz-55, sz-56, sz-57],
    forces: {us: {fighter: 1, submarine: 1, carrier: 1}}}
  sz-53: {name: Sea zone 53, sea: true, position: [190, 62],
    neighbours: [sz-43, sz-44, sz-52, sz-54, sz-55]}
  sz-54: {name: Sea zone 54, sea: true, position: [199, 57],
    neighbours: [mexico, western-united-states, sz-20, sz-43, sz-53, sz-55]}
  sz-55: {name: Sea zone 55, sea: true, position: [188, 39],
    neighbours: [western-canada, western-united-states, sz-52, sz-53, sz-54, sz-56, sz-64],
    forces: {us: {transport: 1, battleship: 1}}}
  sz-56: {name: Sea zone 56, sea: true, position: [178, 44],
    neighbours: [midway, sz-52, sz-55, sz-57, sz-63, sz-64]}
  sz-57: {name: Sea zone 57, sea: true, position: [169, 38],
    neighbours: [sz-51, sz-52, sz-56, sz-60, sz-62, sz-63]}
  sz-58: {name: Sea zone 58, sea: true, position: [157, 57],
    neighbours: [okinawa, sz-49, sz-50, sz-51, sz-60]}
  sz-59: {name: Sea zone 59, sea: true, position: [144, 53],
    neighbours: [kwantung, sz-36, sz-49, sz-60, sz-61],
    forces: {japan: {transport: 1}}}
  sz-60: {name: Sea zone 60, sea: true, position: [158, 45],
    neighbours: [buryatia-ssr, japan, sz-49, sz-51, sz-57, sz-58, sz-59, sz-61, sz-62],
    forces: {japan: {transport: 1, battleship: 1}}}
  sz-61: {name: Sea zone 61, sea: true, position: [151, 38],
    neighbours: [japan, manchuria, sz-59, sz-60]}
  sz-62: {name: Sea zone 62, sea: true, position: [167, 23],
    neighbours: [buryatia-ssr, soviet-far-east, sz-57, sz-60, sz-63]}
  sz-63: {name: Sea zone 63, sea: true, position: [176, 25],
    neighbours: [alaska, sz-56, sz-57, sz-62, sz-64]}
  sz-64: {name: Sea zone 64, sea: true, position: [183, 25],
    neighbours: [alaska, western-canada, sz-55, sz-56, sz-63]}

canals:
  replace: true
  suez-canal: {name: Suez Canal, between: [sz-15, sz-34],
    needs: [egypt, trans-jordan]}
  panama-canal: {name: Panama Canal, between: [sz-19, sz-20],
    needs: [panama]}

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
    note: A complex places only as many units as its territory pays. Only plans for strength keep to that.
    affects: income
