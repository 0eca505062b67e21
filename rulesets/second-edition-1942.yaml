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

turn:
  split_landings: true
  unplaced: lost

victory:
  replace: true
  axis-cities: {name: Nine victory cities, team: Axis, needs: {cities: true, at_least: 9}}
  allied-cities: {name: Ten victory cities, team: Allies, needs: {cities: true, at_least: 10}}

research:
  enabled: false

techs:
  radar:
    effects:
      ranging: {set: [aa-gun, industrial-complex]}

# Names, borders, values and set-up as in the TripleA game file; positions after its map, rounded.
territories:
  replace: true
  archangel: {name: Archangel, owner: ussr, income: {IPC: 1}, position: [93, 13],
    neighbours: [evenki-national-okrug, karelia, russia, vologda, west-russia, sz-4],
    forces: {ussr: {infantry: 1, tank: 1}}}
  buryatia-ssr: {name: Buryatia S.S.R., owner: ussr, income: {IPC: 1}, position: [150, 21],
    neighbours: [manchuria, mongolia, soviet-far-east, yakut-ssr, sz-62, sz-63],
    forces: {ussr: {infantry: 2}}}
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 4}, position: [92, 35],
    neighbours: [kazakh-ssr, persia, russia, turkey, ukraine, west-russia, sz-16],
    forces: {ussr: {infantry: 3, artillery: 1, tank: 1, aa-gun: 1, industrial-complex: 1}}}
  evenki-national-okrug: {name: Evenki National Okrug, owner: ussr, income: {IPC: 1},
      position: [127, 17],
    neighbours: [archangel, mongolia, novosibirsk, sinkiang, vologda, yakut-ssr],
    forces: {ussr: {infantry: 2}}}
  karelia: {name: Karelia, owner: ussr, income: {IPC: 2}, victory_city: true, position: [79, 13],
    neighbours: [archangel, baltic-states, belorussia, finland, west-russia, sz-4, sz-5],
    forces: {ussr: {infantry: 4, artillery: 1, fighter: 1, industrial-complex: 1}}}
  kazakh-ssr: {name: Kazakh S.S.R., owner: ussr, income: {IPC: 2}, position: [105, 42],
    neighbours: [afghanistan, caucasus, novosibirsk, persia, russia, sinkiang, szechwan],
    forces: {ussr: {infantry: 1}}}
  novosibirsk: {name: Novosibirsk, owner: ussr, income: {IPC: 1}, position: [114, 30],
    neighbours: [evenki-national-okrug, kazakh-ssr, russia, sinkiang, vologda],
    forces: {ussr: {infantry: 1}}}
  russia: {name: Russia, owner: ussr, income: {IPC: 8}, capital_of: ussr, victory_city: true,
      position: [105, 17],
    neighbours: [archangel, caucasus, kazakh-ssr, novosibirsk, vologda, west-russia],
    forces: {ussr: {infantry: 4, artillery: 1, tank: 2, aa-gun: 1, fighter: 1,
      industrial-complex: 1}}}
  soviet-far-east: {name: Soviet Far East, owner: ussr, income: {IPC: 1}, position: [158, 8],
    neighbours: [buryatia-ssr, yakut-ssr, sz-63],
    forces: {ussr: {infantry: 2}}}
  vologda: {name: Vologda, owner: ussr, income: {IPC: 2}, position: [119, 13],
    neighbours: [archangel, evenki-national-okrug, novosibirsk, russia]}
  yakut-ssr: {name: Yakut S.S.R., owner: ussr, income: {IPC: 1}, position: [136, 14],
    neighbours: [buryatia-ssr, evenki-national-okrug, mongolia, soviet-far-east],
    forces: {ussr: {infantry: 1}}}
  algeria: {name: Algeria, owner: germany, income: {IPC: 1}, position: [46, 59],
    neighbours: [libya, morocco, sahara, sz-14],
    forces: {germany: {infantry: 1, artillery: 1}}}
  baltic-states: {name: Baltic States, owner: germany, income: {IPC: 2}, position: [73, 21],
    neighbours: [belorussia, germany, karelia, poland, sz-5],
    forces: {germany: {infantry: 1, tank: 1}}}
  belorussia: {name: Belorussia, owner: germany, income: {IPC: 2}, position: [83, 26],
    neighbours: [baltic-states, karelia, poland, ukraine, west-russia],
    forces: {germany: {infantry: 3}}}
  bulgaria-romania: {name: Bulgaria Romania, owner: germany, income: {IPC: 2}, position: [74, 43],
    neighbours: [germany, poland, southern-europe, turkey, ukraine, sz-16],
    forces: {germany: {infantry: 2, tank: 1, fighter: 1}}}
  finland: {name: Finland, owner: germany, income: {IPC: 1}, position: [69, 12],
    neighbours: [karelia, norway, sweden, sz-3, sz-5],
    forces: {germany: {infantry: 3}}}
  france: {name: France, owner: germany, income: {IPC: 6}, victory_city: true, position: [47, 38],
    neighbours: [germany, italy, northwestern-europe, spain-portugal, switzerland, sz-8, sz-14],
    forces: {germany: {infantry: 1, tank: 2, aa-gun: 1}}}
  germany: {name: Germany, owner: germany, income: {IPC: 10}, capital_of: germany,
      victory_city: true, position: [62, 33],
    neighbours: [baltic-states, bulgaria-romania, france, italy, northwestern-europe, poland,
      southern-europe, switzerland, sz-5],
    forces: {germany: {infantry: 3, tank: 2, aa-gun: 1, fighter: 1, bomber: 1,
      industrial-complex: 1}}}
  italy: {name: Italy, owner: germany, income: {IPC: 3}, victory_city: true, position: [57, 46],
    neighbours: [france, germany, southern-europe, switzerland, sz-15],
    forces: {germany: {infantry: 1, tank: 1, aa-gun: 1, industrial-complex: 1}}}
  libya: {name: Libya, owner: germany, income: {IPC: 1}, position: [59, 61],
    neighbours: [algeria, egypt, sahara, sz-15],
    forces: {germany: {infantry: 1, tank: 1}}}
  morocco: {name: Morocco, owner: germany, income: {IPC: 1}, position: [40, 58],
    neighbours: [algeria, sahara, sz-13, sz-14],
    forces: {germany: {infantry: 1}}}
  northwestern-europe: {name: Northwestern Europe, owner: germany, income: {IPC: 2}, position: [52,
      28],
    neighbours: [france, germany, sz-5, sz-6, sz-8],
    forces: {germany: {infantry: 1, tank: 1, fighter: 1}}}
  norway: {name: Norway, owner: germany, income: {IPC: 2}, position: [58, 13],
    neighbours: [finland, sweden, sz-3, sz-5, sz-6],
    forces: {germany: {infantry: 2, fighter: 1}}}
  poland: {name: Poland, owner: germany, income: {IPC: 2}, position: [74, 31],
    neighbours: [baltic-states, belorussia, bulgaria-romania, germany, ukraine],
    forces: {germany: {infantry: 2, tank: 1, fighter: 1}}}
  southern-europe: {name: Southern Europe, owner: germany, income: {IPC: 2}, position: [66, 47],
    neighbours: [bulgaria-romania, germany, italy, turkey, sz-15],
    forces: {germany: {infantry: 1, artillery: 1}}}
  ukraine: {name: Ukraine, owner: germany, income: {IPC: 2}, position: [83, 36],
    neighbours: [belorussia, bulgaria-romania, caucasus, poland, west-russia, sz-16],
    forces: {germany: {infantry: 3, artillery: 1, tank: 1, fighter: 1}}}
  west-russia: {name: West Russia, owner: germany, income: {IPC: 2}, position: [94, 24],
    neighbours: [archangel, belorussia, caucasus, karelia, russia, ukraine],
    forces: {germany: {infantry: 3, artillery: 1, tank: 1}}}
  anglo-egyptian-sudan: {name: Anglo-Egyptian Sudan, owner: uk, position: [69, 76],
    neighbours: [belgian-congo, egypt, french-equatorial-africa, italian-east-africa, rhodesia,
      sahara, sz-34]}
  belgian-congo: {name: Belgian Congo, owner: uk, income: {IPC: 1}, position: [63, 89],
    neighbours: [anglo-egyptian-sudan, angola, french-equatorial-africa, rhodesia,
      union-of-south-africa, sz-24]}
  burma: {name: Burma, owner: uk, income: {IPC: 1}, position: [126, 60],
    neighbours: [french-indo-china-thailand, himalaya, india, yunnan, sz-36],
    forces: {uk: {infantry: 1}}}
  eastern-australia: {name: Eastern Australia, owner: uk, income: {IPC: 1}, position: [162, 109],
    neighbours: [western-australia, sz-39, sz-45],
    forces: {uk: {infantry: 2}}}
  eastern-canada: {name: Eastern Canada, owner: uk, income: {IPC: 3}, position: [16, 24],
    neighbours: [central-united-states, eastern-united-states, western-canada, sz-1, sz-10],
    forces: {uk: {tank: 1}}}
  egypt: {name: Egypt, owner: uk, income: {IPC: 2}, position: [71, 64],
    neighbours: [anglo-egyptian-sudan, libya, sahara, trans-jordan, sz-17, sz-34],
    forces: {uk: {infantry: 1, artillery: 1, tank: 1, fighter: 1}}}
  french-equatorial-africa: {name: French Equatorial Africa, owner: uk, income: {IPC: 1},
      position: [56, 77],
    neighbours: [anglo-egyptian-sudan, belgian-congo, french-west-africa, sahara, sz-24]}
  french-madagascar: {name: French Madagascar, owner: uk, income: {IPC: 1}, position: [80, 106],
    neighbours: [sz-28, sz-29, sz-32, sz-33]}
  french-west-africa: {name: French West Africa, owner: uk, income: {IPC: 1}, position: [42, 73],
    neighbours: [french-equatorial-africa, sahara, sz-23]}
  gibraltar: {name: Gibraltar, owner: uk, position: [41, 52],
    neighbours: [spain-portugal, sz-13, sz-14]}
  iceland: {name: Iceland, owner: uk, position: [48, 3], neighbours: [sz-3]}
  india: {name: India, owner: uk, income: {IPC: 3}, victory_city: true, position: [110, 61],
    neighbours: [afghanistan, burma, himalaya, persia, sz-35],
    forces: {uk: {infantry: 3, aa-gun: 1, industrial-complex: 1}}}
  italian-east-africa: {name: Italian East Africa, owner: uk, income: {IPC: 1}, position: [80, 82],
    neighbours: [anglo-egyptian-sudan, rhodesia, sz-33, sz-34]}
  new-zealand: {name: New Zealand, owner: uk, income: {IPC: 1}, position: [179, 108],
    neighbours: [sz-40],
    forces: {uk: {infantry: 1}}}
  persia: {name: Persia, owner: uk, income: {IPC: 1}, position: [98, 55],
    neighbours: [afghanistan, caucasus, india, kazakh-ssr, trans-jordan, turkey, sz-34],
    forces: {uk: {infantry: 1}}}
  rhodesia: {name: Rhodesia, owner: uk, income: {IPC: 1}, position: [71, 93],
    neighbours: [anglo-egyptian-sudan, belgian-congo, italian-east-africa, mozambique,
      union-of-south-africa, sz-33]}
  trans-jordan: {name: Trans-Jordan, owner: uk, income: {IPC: 1}, position: [85, 59],
    neighbours: [egypt, persia, saudi-arabia, turkey, sz-17, sz-34],
    forces: {uk: {infantry: 1}}}
  union-of-south-africa: {name: Union of South Africa, owner: uk, income: {IPC: 2}, position: [67,
      107],
    neighbours: [angola, belgian-congo, mozambique, rhodesia, sz-27, sz-28],
    forces: {uk: {infantry: 1}}}
  united-kingdom: {name: United Kingdom, owner: uk, income: {IPC: 8}, capital_of: uk,
      victory_city: true, position: [47, 20],
    neighbours: [eire, sz-6, sz-7, sz-8],
    forces: {uk: {infantry: 2, artillery: 1, tank: 1, aa-gun: 1, fighter: 2, bomber: 1,
      industrial-complex: 1}}}
  western-australia: {name: Western Australia, owner: uk, income: {IPC: 1}, position: [152, 103],
    neighbours: [eastern-australia, sz-38, sz-46],
    forces: {uk: {infantry: 1}}}
  western-canada: {name: Western Canada, owner: uk, income: {IPC: 1}, position: [196, 21],
    neighbours: [alaska, eastern-canada, western-united-states, sz-65],
    forces: {uk: {infantry: 1}}}
  borneo: {name: Borneo, owner: japan, income: {IPC: 4}, position: [142, 81],
    neighbours: [sz-47],
    forces: {japan: {infantry: 1}}}
  caroline-islands: {name: Caroline Islands, owner: japan, position: [163, 76],
    neighbours: [sz-50],
    forces: {japan: {infantry: 1}}}
  east-indies: {name: East Indies, owner: japan, income: {IPC: 4}, position: [129, 84],
    neighbours: [sz-37],
    forces: {japan: {infantry: 2}}}
  formosa: {name: Formosa, owner: japan, position: [145, 58], neighbours: [sz-61]}
  french-indo-china-thailand: {name: French Indo-China Thailand, owner: japan, income: {IPC: 2},
      position: [131, 64],
    neighbours: [burma, malaya, yunnan, sz-36],
    forces: {japan: {infantry: 2, artillery: 1, fighter: 1}}}
  iwo-jima: {name: Iwo Jima, owner: japan, position: [171, 50],
    neighbours: [sz-59],
    forces: {japan: {infantry: 1}}}
  japan: {name: Japan, owner: japan, income: {IPC: 8}, capital_of: japan, victory_city: true,
      position: [160, 42],
    neighbours: [sz-60, sz-62],
    forces: {japan: {infantry: 4, artillery: 1, tank: 1, aa-gun: 1, fighter: 1, bomber: 1,
      industrial-complex: 1}}}
  kiangsu: {name: Kiangsu, owner: japan, income: {IPC: 2}, victory_city: true, position: [142, 44],
    neighbours: [anhwei, kwangtung, manchuria, sz-61],
    forces: {japan: {infantry: 4}}}
  kwangtung: {name: Kwangtung, owner: japan, income: {IPC: 2}, position: [139, 53],
    neighbours: [anhwei, kiangsu, szechwan, yunnan, sz-61],
    forces: {japan: {infantry: 1, artillery: 1}}}
  malaya: {name: Malaya, owner: japan, income: {IPC: 1}, position: [128, 72],
    neighbours: [french-indo-china-thailand, sz-36],
    forces: {japan: {infantry: 1}}}
  manchuria: {name: Manchuria, owner: japan, income: {IPC: 3}, position: [149, 32],
    neighbours: [anhwei, buryatia-ssr, kiangsu, mongolia, sz-62],
    forces: {japan: {infantry: 3, fighter: 1}}}
  new-guinea: {name: New Guinea, owner: japan, income: {IPC: 1}, position: [159, 89],
    neighbours: [sz-49],
    forces: {japan: {infantry: 1}}}
  okinawa: {name: Okinawa, owner: japan, position: [158, 64],
    neighbours: [sz-51],
    forces: {japan: {infantry: 1}}}
  philippine-islands: {name: Philippine Islands, owner: japan, income: {IPC: 3}, victory_city: true,
      position: [148, 68],
    neighbours: [sz-48],
    forces: {japan: {infantry: 1, artillery: 1}}}
  solomon-islands: {name: Solomon Islands, owner: japan, position: [175, 87],
    neighbours: [sz-44],
    forces: {japan: {infantry: 1}}}
  wake-island: {name: Wake Island, owner: japan, position: [170, 64],
    neighbours: [sz-52],
    forces: {japan: {infantry: 1}}}
  alaska: {name: Alaska, owner: us, income: {IPC: 2}, position: [184, 14],
    neighbours: [western-canada, sz-64, sz-65],
    forces: {us: {infantry: 1}}}
  anhwei: {name: Anhwei, owner: us, income: {IPC: 1}, position: [133, 40],
    neighbours: [kiangsu, kwangtung, manchuria, mongolia, sinkiang, szechwan],
    forces: {us: {infantry: 2}}}
  brazil: {name: Brazil, owner: us, income: {IPC: 3}, position: [20, 74],
    neighbours: [colombia-equador, peru-argentina, venezuela, sz-22]}
  central-america: {name: Central America, owner: us, income: {IPC: 1}, position: [4, 58],
    neighbours: [colombia-equador, east-mexico, sz-18, sz-19]}
  central-united-states: {name: Central United States, owner: us, income: {IPC: 6}, position: [4,
      38],
    neighbours: [east-mexico, eastern-canada, eastern-united-states, western-united-states, sz-11],
    forces: {us: {infantry: 1}}}
  east-mexico: {name: East Mexico, owner: us, position: [1, 52],
    neighbours: [central-america, central-united-states, mexico, sz-11, sz-18, sz-19]}
  eastern-united-states: {name: Eastern United States, owner: us, income: {IPC: 12}, capital_of: us,
      victory_city: true, position: [15, 35],
    neighbours: [central-united-states, eastern-canada, sz-11],
    forces: {us: {infantry: 2, artillery: 1, tank: 1, aa-gun: 1, fighter: 1, bomber: 1,
      industrial-complex: 1}}}
  greenland: {name: Greenland, owner: us, position: [23, 4], neighbours: [sz-2]}
  hawaiian-islands: {name: Hawaiian Islands, owner: us, income: {IPC: 1}, victory_city: true,
      position: [186, 61],
    neighbours: [sz-53],
    forces: {us: {infantry: 1, fighter: 1}}}
  mexico: {name: Mexico, owner: us, income: {IPC: 2}, position: [200, 47],
    neighbours: [east-mexico, western-united-states, sz-55]}
  midway: {name: Midway, owner: us, position: [182, 36],
    neighbours: [sz-57],
    forces: {us: {infantry: 1}}}
  sinkiang: {name: Sinkiang, owner: us, income: {IPC: 1}, position: [123, 39],
    neighbours: [anhwei, evenki-national-okrug, kazakh-ssr, mongolia, novosibirsk, szechwan]}
  szechwan: {name: Szechwan, owner: us, income: {IPC: 1}, position: [121, 45],
    neighbours: [afghanistan, anhwei, himalaya, kazakh-ssr, kwangtung, sinkiang, yunnan],
    forces: {us: {infantry: 2, fighter: 1}}}
  west-indies: {name: West Indies, owner: us, income: {IPC: 1}, position: [16, 56],
    neighbours: [sz-18]}
  western-united-states: {name: Western United States, owner: us, income: {IPC: 10},
      victory_city: true, position: [197, 36],
    neighbours: [central-united-states, mexico, western-canada, sz-56],
    forces: {us: {infantry: 2, aa-gun: 1, fighter: 1, industrial-complex: 1}}}
  yunnan: {name: Yunnan, owner: us, income: {IPC: 1}, position: [131, 53],
    neighbours: [burma, french-indo-china-thailand, himalaya, kwangtung, szechwan, sz-61],
    forces: {us: {infantry: 2}}}
  afghanistan: {name: Afghanistan, impassable: true, position: [107, 51],
    neighbours: [himalaya, india, kazakh-ssr, persia, szechwan]}
  angola: {name: Angola, impassable: true, position: [63, 102],
    neighbours: [belgian-congo, union-of-south-africa, sz-27]}
  chile: {name: Chile, impassable: true, position: [11, 90],
    neighbours: [peru-argentina, sz-20, sz-21]}
  colombia-equador: {name: Colombia Equador, impassable: true, position: [6, 68],
    neighbours: [brazil, central-america, peru-argentina, venezuela, sz-18, sz-19]}
  eire: {name: Eire, impassable: true, position: [42, 17], neighbours: [united-kingdom, sz-7, sz-8]}
  himalaya: {name: Himalaya, impassable: true, position: [119, 51],
    neighbours: [afghanistan, burma, india, szechwan, yunnan]}
  mongolia: {name: Mongolia, impassable: true, position: [132, 32],
    neighbours: [anhwei, buryatia-ssr, evenki-national-okrug, manchuria, sinkiang, yakut-ssr]}
  mozambique: {name: Mozambique, impassable: true, position: [73, 103],
    neighbours: [rhodesia, union-of-south-africa, sz-28, sz-33]}
  peru-argentina: {name: Peru Argentina, impassable: true, position: [13, 80],
    neighbours: [brazil, chile, colombia-equador, sz-19, sz-21]}
  sahara: {name: Sahara, impassable: true, position: [60, 67],
    neighbours: [algeria, anglo-egyptian-sudan, egypt, french-equatorial-africa, french-west-africa,
      libya, morocco, sz-23]}
  saudi-arabia: {name: Saudi Arabia, impassable: true, position: [88, 66],
    neighbours: [trans-jordan, sz-34]}
  spain-portugal: {name: Spain Portugal, impassable: true, position: [37, 48],
    neighbours: [france, gibraltar, sz-13, sz-14]}
  sweden: {name: Sweden, impassable: true, position: [62, 19], neighbours: [finland, norway, sz-5]}
  switzerland: {name: Switzerland, impassable: true, position: [56, 40],
    neighbours: [france, germany, italy]}
  turkey: {name: Turkey, impassable: true, position: [85, 54],
    neighbours: [bulgaria-romania, caucasus, persia, southern-europe, trans-jordan, sz-15, sz-16,
      sz-17]}
  venezuela: {name: Venezuela, impassable: true, position: [12, 63],
    neighbours: [brazil, colombia-equador, sz-18]}
  sz-1: {name: Sea zone 1, sea: true, position: [14, 9], neighbours: [eastern-canada, sz-2, sz-10]}
  sz-2: {name: Sea zone 2, sea: true, position: [29, 10],
    neighbours: [greenland, sz-1, sz-3, sz-7, sz-9, sz-10]}
  sz-3: {name: Sea zone 3, sea: true, position: [47, 5],
    neighbours: [finland, iceland, norway, sz-2, sz-4, sz-6, sz-7]}
  sz-4: {name: Sea zone 4, sea: true, position: [85, 2],
    neighbours: [archangel, karelia, sz-3],
    forces: {ussr: {submarine: 1}}}
  sz-5: {name: Sea zone 5, sea: true, position: [61, 24],
    neighbours: [baltic-states, finland, germany, karelia, northwestern-europe, norway, sweden,
      sz-6],
    forces: {germany: {transport: 1, submarine: 2, cruiser: 1}}}
  sz-6: {name: Sea zone 6, sea: true, position: [50, 15],
    neighbours: [northwestern-europe, norway, united-kingdom, sz-3, sz-5, sz-7, sz-8]}
  sz-7: {name: Sea zone 7, sea: true, position: [39, 13],
    neighbours: [eire, united-kingdom, sz-2, sz-3, sz-6, sz-8, sz-9],
    forces: {uk: {transport: 1, battleship: 1}}}
  sz-8: {name: Sea zone 8, sea: true, position: [43, 28],
    neighbours: [eire, france, northwestern-europe, united-kingdom, sz-6, sz-7, sz-9, sz-13]}
  sz-9: {name: Sea zone 9, sea: true, position: [32, 30],
    neighbours: [sz-2, sz-7, sz-8, sz-10, sz-12, sz-13],
    forces: {germany: {submarine: 2}}}
  sz-10: {name: Sea zone 10, sea: true, position: [23, 35],
    neighbours: [eastern-canada, sz-1, sz-2, sz-9, sz-11, sz-12],
    forces: {uk: {transport: 1, destroyer: 1}}}
  sz-11: {name: Sea zone 11, sea: true, position: [16, 45],
    neighbours: [central-united-states, east-mexico, eastern-united-states, sz-10, sz-12, sz-18],
    forces: {us: {transport: 2, destroyer: 1}}}
  sz-12: {name: Sea zone 12, sea: true, position: [24, 49],
    neighbours: [sz-9, sz-10, sz-11, sz-13, sz-18, sz-22, sz-23]}
  sz-13: {name: Sea zone 13, sea: true, position: [33, 56],
    neighbours: [gibraltar, morocco, spain-portugal, sz-8, sz-9, sz-12, sz-14, sz-23]}
  sz-14: {name: Sea zone 14, sea: true, position: [45, 53],
    neighbours: [algeria, france, gibraltar, morocco, spain-portugal, sz-13, sz-15],
    forces: {uk: {cruiser: 1}}}
  sz-15: {name: Sea zone 15, sea: true, position: [58, 55],
    neighbours: [italy, libya, southern-europe, turkey, sz-14, sz-16, sz-17],
    forces: {germany: {transport: 1, battleship: 1}}}
  sz-16: {name: Sea zone 16, sea: true, position: [82, 48],
    neighbours: [bulgaria-romania, caucasus, turkey, ukraine, sz-15]}
  sz-17: {name: Sea zone 17, sea: true, position: [73, 58],
    neighbours: [egypt, trans-jordan, turkey, sz-15, sz-34],
    forces: {uk: {destroyer: 1}}}
  sz-18: {name: Sea zone 18, sea: true, position: [16, 60],
    neighbours: [central-america, colombia-equador, east-mexico, venezuela, west-indies, sz-11,
      sz-12, sz-19, sz-22]}
  sz-19: {name: Sea zone 19, sea: true, position: [2, 61],
    neighbours: [central-america, colombia-equador, east-mexico, peru-argentina, sz-18, sz-20,
      sz-55],
    forces: {us: {cruiser: 1}}}
  sz-20: {name: Sea zone 20, sea: true, position: [4, 88], neighbours: [chile, sz-19, sz-21, sz-42]}
  sz-21: {name: Sea zone 21, sea: true, position: [13, 105],
    neighbours: [chile, peru-argentina, sz-20, sz-22, sz-25, sz-26, sz-41]}
  sz-22: {name: Sea zone 22, sea: true, position: [26, 85],
    neighbours: [brazil, sz-12, sz-18, sz-21, sz-23, sz-25]}
  sz-23: {name: Sea zone 23, sea: true, position: [34, 84],
    neighbours: [french-west-africa, sahara, sz-12, sz-13, sz-22, sz-24, sz-25]}
  sz-24: {name: Sea zone 24, sea: true, position: [53, 89],
    neighbours: [belgian-congo, french-equatorial-africa, sz-23, sz-25, sz-27]}
  sz-25: {name: Sea zone 25, sea: true, position: [35, 99],
    neighbours: [sz-21, sz-22, sz-23, sz-24, sz-26, sz-27]}
  sz-26: {name: Sea zone 26, sea: true, position: [35, 108], neighbours: [sz-21, sz-25, sz-27]}
  sz-27: {name: Sea zone 27, sea: true, position: [56, 107],
    neighbours: [angola, union-of-south-africa, sz-24, sz-25, sz-26, sz-28]}
  sz-28: {name: Sea zone 28, sea: true, position: [75, 109],
    neighbours: [french-madagascar, mozambique, union-of-south-africa, sz-27, sz-29, sz-33]}
  sz-29: {name: Sea zone 29, sea: true, position: [92, 109],
    neighbours: [french-madagascar, sz-28, sz-30, sz-31, sz-32]}
  sz-30: {name: Sea zone 30, sea: true, position: [113, 109],
    neighbours: [sz-29, sz-31, sz-37, sz-38]}
  sz-31: {name: Sea zone 31, sea: true, position: [112, 90],
    neighbours: [sz-29, sz-30, sz-32, sz-35, sz-37]}
  sz-32: {name: Sea zone 32, sea: true, position: [98, 93],
    neighbours: [french-madagascar, sz-29, sz-31, sz-33, sz-34, sz-35]}
  sz-33: {name: Sea zone 33, sea: true, position: [83, 92],
    neighbours: [french-madagascar, italian-east-africa, mozambique, rhodesia, sz-28, sz-32, sz-34]}
  sz-34: {name: Sea zone 34, sea: true, position: [91, 75],
    neighbours: [anglo-egyptian-sudan, egypt, italian-east-africa, persia, saudi-arabia,
      trans-jordan, sz-17, sz-32, sz-33, sz-35]}
  sz-35: {name: Sea zone 35, sea: true, position: [111, 77],
    neighbours: [india, sz-31, sz-32, sz-34, sz-36, sz-37],
    forces: {uk: {fighter: 1, transport: 1, cruiser: 1, carrier: 1}}}
  sz-36: {name: Sea zone 36, sea: true, position: [136, 71],
    neighbours: [burma, french-indo-china-thailand, malaya, sz-35, sz-37, sz-47, sz-48, sz-61]}
  sz-37: {name: Sea zone 37, sea: true, position: [126, 89],
    neighbours: [east-indies, sz-30, sz-31, sz-35, sz-36, sz-38, sz-46, sz-47],
    forces: {japan: {fighter: 2, carrier: 1, battleship: 1}}}
  sz-38: {name: Sea zone 38, sea: true, position: [136, 110],
    neighbours: [western-australia, sz-30, sz-37, sz-39, sz-46]}
  sz-39: {name: Sea zone 39, sea: true, position: [173, 110],
    neighbours: [eastern-australia, sz-38, sz-40, sz-45],
    forces: {uk: {transport: 1, submarine: 1, cruiser: 1}}}
  sz-40: {name: Sea zone 40, sea: true, position: [185, 103],
    neighbours: [new-zealand, sz-39, sz-41, sz-43, sz-44, sz-45]}
  sz-41: {name: Sea zone 41, sea: true, position: [194, 102],
    neighbours: [sz-21, sz-40, sz-42, sz-43]}
  sz-42: {name: Sea zone 42, sea: true, position: [197, 81],
    neighbours: [sz-20, sz-41, sz-43, sz-54, sz-55]}
  sz-43: {name: Sea zone 43, sea: true, position: [189, 81],
    neighbours: [sz-40, sz-41, sz-42, sz-44, sz-53, sz-54]}
  sz-44: {name: Sea zone 44, sea: true, position: [175, 80],
    neighbours: [solomon-islands, sz-40, sz-43, sz-45, sz-49, sz-50, sz-52, sz-53],
    forces: {japan: {submarine: 1}}}
  sz-45: {name: Sea zone 45, sea: true, position: [170, 97],
    neighbours: [eastern-australia, sz-39, sz-40, sz-44, sz-46, sz-49]}
  sz-46: {name: Sea zone 46, sea: true, position: [143, 97],
    neighbours: [western-australia, sz-37, sz-38, sz-45, sz-47, sz-49]}
  sz-47: {name: Sea zone 47, sea: true, position: [143, 88],
    neighbours: [borneo, sz-36, sz-37, sz-46, sz-48, sz-49]}
  sz-48: {name: Sea zone 48, sea: true, position: [149, 63],
    neighbours: [philippine-islands, sz-36, sz-47, sz-49, sz-50, sz-51, sz-60, sz-61]}
  sz-49: {name: Sea zone 49, sea: true, position: [157, 84],
    neighbours: [new-guinea, sz-44, sz-45, sz-46, sz-47, sz-48, sz-50]}
  sz-50: {name: Sea zone 50, sea: true, position: [161, 71],
    neighbours: [caroline-islands, sz-44, sz-48, sz-49, sz-51, sz-52],
    forces: {japan: {fighter: 1, cruiser: 1, carrier: 1}}}
  sz-51: {name: Sea zone 51, sea: true, position: [159, 58],
    neighbours: [okinawa, sz-48, sz-50, sz-52, sz-59, sz-60]}
  sz-52: {name: Sea zone 52, sea: true, position: [170, 60],
    neighbours: [wake-island, sz-44, sz-50, sz-51, sz-53, sz-57, sz-59]}
  sz-53: {name: Sea zone 53, sea: true, position: [181, 65],
    neighbours: [hawaiian-islands, sz-43, sz-44, sz-52, sz-54, sz-56, sz-57],
    forces: {us: {fighter: 1, submarine: 1, destroyer: 1, carrier: 1}}}
  sz-54: {name: Sea zone 54, sea: true, position: [193, 62],
    neighbours: [sz-42, sz-43, sz-53, sz-55, sz-56]}
  sz-55: {name: Sea zone 55, sea: true, position: [200, 56],
    neighbours: [mexico, sz-19, sz-42, sz-54, sz-56]}
  sz-56: {name: Sea zone 56, sea: true, position: [187, 43],
    neighbours: [western-united-states, sz-53, sz-54, sz-55, sz-57, sz-65],
    forces: {us: {transport: 1, destroyer: 1, battleship: 1}}}
  sz-57: {name: Sea zone 57, sea: true, position: [179, 44],
    neighbours: [midway, sz-52, sz-53, sz-56, sz-58, sz-59, sz-64, sz-65]}
  sz-58: {name: Sea zone 58, sea: true, position: [171, 36],
    neighbours: [sz-57, sz-59, sz-60, sz-63, sz-64]}
  sz-59: {name: Sea zone 59, sea: true, position: [169, 47],
    neighbours: [iwo-jima, sz-51, sz-52, sz-57, sz-58, sz-60]}
  sz-60: {name: Sea zone 60, sea: true, position: [162, 46],
    neighbours: [japan, sz-48, sz-51, sz-58, sz-59, sz-61, sz-62, sz-63],
    forces: {japan: {transport: 1, destroyer: 1, battleship: 1}}}
  sz-61: {name: Sea zone 61, sea: true, position: [145, 54],
    neighbours: [formosa, kiangsu, kwangtung, yunnan, sz-36, sz-48, sz-60, sz-62],
    forces: {japan: {transport: 1, destroyer: 1}}}
  sz-62: {name: Sea zone 62, sea: true, position: [154, 37],
    neighbours: [buryatia-ssr, japan, manchuria, sz-60, sz-61, sz-63]}
  sz-63: {name: Sea zone 63, sea: true, position: [168, 23],
    neighbours: [buryatia-ssr, soviet-far-east, sz-58, sz-60, sz-62, sz-64]}
  sz-64: {name: Sea zone 64, sea: true, position: [176, 25],
    neighbours: [alaska, sz-57, sz-58, sz-63, sz-65]}
  sz-65: {name: Sea zone 65, sea: true, position: [185, 26],
    neighbours: [alaska, western-canada, sz-56, sz-57, sz-64]}

canals:
  replace: true
  suez-canal: {name: Suez Canal, between: [sz-17, sz-34],
    needs: [egypt, trans-jordan]}
  panama-canal: {name: Panama Canal, between: [sz-19, sz-18],
    needs: [central-america]}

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
