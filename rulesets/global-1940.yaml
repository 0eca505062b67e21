format: 1
name: Axis & Allies Global 1940, Second Edition
extends: second-edition-1942
description: >-
  The Europe and Pacific boards joined, with ten economies. It adds mechanized infantry, tactical
  bombers, two-hit carriers, bases, interceptors and convoy raids. Research is optional, and off.
source: Axis & Allies Europe 1940 and Pacific 1940 (Avalon Hill). Figures as in the TripleA game file.

counters:
  territory-value: {name: Income of the territories beside a convoy zone, default: 8}

stats:
  dogfight: {name: Air battle value}
  convoy: {name: Convoy raid dice}

units:
  artillery:
    effects:
      barrage: {support: [infantry, mechanized-infantry]}
  fighter: {groups: fighters, dogfight: 1, convoy: 2}
  bomber:
    groups: bombers
    dogfight: 1
    effects:
      payload: {dice: self, for: bombing, bonus_per_unit: 2}
  submarine: {convoy: 2}
  destroyer: {convoy: 1}
  cruiser: {convoy: 1}
  carrier: {attack: 0, hit_points: 2, cost: {IPC: 16}}
  battleship: {convoy: 1}
  industrial-complex: null
  mechanized-infantry: {name: Mechanized infantry, attack: 1, defense: 2, move: 2, cost: {IPC: 4}}
  tactical-bomber:
    name: Tactical bomber
    domain: air
    groups: bombers
    attack: 3
    defense: 3
    dogfight: 1
    convoy: 2
    move: 4
    cost: {IPC: 11}
    effects:
      paired: {support: self, from: [fighters, tank], attack: 1, bonus: true, stack: pairing}
      against-bases: {set: self, bombing: 1, when: {enemy: bases}}
  kamikaze:
    name: Kamikaze strike
    domain: air
    buildable: false
    move: 0
    effects:
      strike: {fire: self, step: kamikaze, value: 2, at: [sea, not submarine, not transport], when: {side: defender}}
      unstoppable: {casualty: self, taken: never}
      spent: {remove: self, fate: destroyed, after: kamikaze}
  minor-complex: {name: Minor complex, groups: facilities, flak: 1, move: 0, cost: {IPC: 12}}
  major-complex: {name: Major complex, groups: facilities, flak: 1, move: 0, cost: {IPC: 30}}
  air-base: {name: Air base, groups: [facilities, bases], flak: 1, move: 0, cost: {IPC: 15}}
  naval-base: {name: Naval base, groups: [facilities, bases], flak: 1, move: 0, cost: {IPC: 15}}

nations:
  replace: true
  germany:
    name: Germany
    team: Axis
    income: {IPC: 30}
    army: {infantry: 36, artillery: 8, mechanized-infantry: 4, tank: 9, aa-gun: 6, fighter: 5,
           tactical-bomber: 5, bomber: 2, transport: 1, submarine: 5, cruiser: 1, battleship: 1,
           major-complex: 2, air-base: 1, naval-base: 1}
  ussr:
    name: Soviet Union
    team: Allies
    income: {IPC: 37}
    army: {infantry: 45, artillery: 3, mechanized-infantry: 2, tank: 2, aa-gun: 6, fighter: 2,
           tactical-bomber: 1, submarine: 2, cruiser: 1, minor-complex: 3, major-complex: 1,
           air-base: 2, naval-base: 1}
  japan:
    name: Japan
    team: Axis
    income: {IPC: 26}
    army: {infantry: 37, artillery: 8, mechanized-infantry: 1, tank: 1, aa-gun: 5, fighter: 11,
           tactical-bomber: 8, bomber: 2, kamikaze: 6, transport: 3, submarine: 2, destroyer: 4,
           cruiser: 2, carrier: 3, battleship: 2, major-complex: 1, air-base: 2, naval-base: 2}
  us:
    name: United States
    team: Allies
    income: {IPC: 52}
    army: {infantry: 8, artillery: 2, mechanized-infantry: 4, tank: 1, aa-gun: 4, fighter: 6,
           tactical-bomber: 1, bomber: 1, transport: 3, submarine: 2, destroyer: 3, cruiser: 3,
           carrier: 1, battleship: 1, minor-complex: 3, air-base: 7, naval-base: 4}
  china:
    name: China
    team: Allies
    income: {IPC: 12}
    builds: [infantry]
    army: {infantry: 17, fighter: 1}
    effects:
      burma-road: {unlock: artillery, when: {compare: {amount: {objectives: china}, at_least: 1}}}
  uk:
    name: United Kingdom (Europe)
    team: Allies
    income: {IPC: 28}
    army: {infantry: 27, artillery: 5, mechanized-infantry: 2, tank: 3, aa-gun: 9, fighter: 7,
           tactical-bomber: 2, bomber: 1, transport: 4, destroyer: 6, cruiser: 5, carrier: 1,
           battleship: 3, minor-complex: 2, major-complex: 1, air-base: 3, naval-base: 5}
  uk-pacific:  # It has its own money. Its fighting units are counted with those above.
    name: United Kingdom (Pacific)
    team: Allies
    income: {IPC: 17}
    army: {major-complex: 1, air-base: 1, naval-base: 3}
  italy:
    name: Italy
    team: Axis
    income: {IPC: 10}
    army: {infantry: 17, artillery: 5, mechanized-infantry: 1, tank: 3, aa-gun: 4, fighter: 2,
           bomber: 1, transport: 3, submarine: 1, destroyer: 2, cruiser: 2, battleship: 1,
           minor-complex: 1, major-complex: 1, air-base: 1, naval-base: 1}
  anzac:
    name: ANZAC
    team: Allies
    income: {IPC: 10}
    army: {infantry: 8, artillery: 1, aa-gun: 2, fighter: 3, transport: 1, destroyer: 1, cruiser: 1,
           minor-complex: 1, air-base: 2, naval-base: 3}
  france:
    name: France
    team: Allies
    income: {IPC: 19}
    capital: paris
    army: {infantry: 15, artillery: 3, tank: 1, aa-gun: 1, fighter: 2, destroyer: 2, cruiser: 2,
           minor-complex: 2, major-complex: 1, air-base: 1, naval-base: 2}

combat:
  steps:
    escorts: null
    interceptors: {name: Air battle}
    kamikaze: {name: Kamikaze strikes, order: 5, timing: opening}

rules:
  interception:
    replace: true
    name: Escorts and interceptors
    effects:
      raiders: {fire: air, step: interceptors, value: dogfight, at: fighters, when: {side: attacker}}
      interceptors: {fire: fighters, step: interceptors, value: dogfight, at: air, when: {side: defender}}
  facilities:
    name: Facilities
    effects:
      captured: {casualty: facilities, taken: never}
      flak: {fire: facilities, step: raid-flak, value: flak, at: bombers, targets: once, when: {side: defender}}
  bases:
    name: Air and naval bases
    note: List the base under `beside` in the reserve that starts from it.
    effects:
      runway: {add: air, move: 1, when: {own: air-base}}
      harbour: {add: sea, move: 1, when: {own: naval-base}}
      scramble:
        open: scramble
        for: [fighters, tactical-bomber]
        capacity: {units: air-base, times: 3}
        reach: 1
        when: {side: defender, domain: sea}

routes:
  scramble: {name: Scrambled from an air base}

# A major complex takes 20 damage; a minor one or a base takes 6.
missions:
  bombing:
    steps: [interceptors, raid-flak]
    cap: {replace: true, enemy_units: [minor-complex, bases], times: -14, plus: 20, least: 6}
  rockets:
    range: 4
    cap: {replace: true, enemy_units: [minor-complex, bases], times: -14, plus: 20, least: 6}
  convoy:
    name: Convoy raid
    dice: convoy
    faces: [1, 2, 3, 0, 0, 0]
    cap: {counter: territory-value}
    resource: IPC

research:
  keep_dice: false

techs:
  advanced-artillery:
    effects:
      barrage: {support: [infantry, mechanized-infantry]}
  rockets:
    effects:
      launcher: {set: air-base}
  paratroopers:
    effects:
      drop: {capacity: {units: air-base, times: 2}, reach: 3}
  increased-factory-production:
    note: Repairs cost half, by the `price` of the missions. A major complex also places 12 units, a minor one 4.
  mechanized-infantry:
    name: Improved mechanized infantry
    note: It may also blitz without a tank.
    effects:
      replace: true
      escort: {support: mechanized-infantry, from: tank, attack: 1, bonus: true}
  jet-power:
    effects:
      jets: {set: fighters, dogfight: 2}
  improved-shipyards:
    effects:
      carriers: {cost: {IPC: 13}}
      cruisers: {cost: {IPC: 9}}
  radar:
    effects:
      ranging: {set: [aa-gun, facilities]}
  long-range-aircraft:
    effects:
      range: {move: 1}
  heavy-bombers:
    effects:
      payload: {keep: best}

territories:
  replace: true
  paris: {name: France, owner: france, income: {IPC: 4}}
  normandy: {name: Normandy and Bordeaux, owner: france, income: {IPC: 2}}
  southern-france: {name: Southern France, owner: france, income: {IPC: 3}}
  french-indo-china: {name: French Indo-China, owner: france, income: {IPC: 2}}
  novgorod: {name: Novgorod, owner: ussr, income: {IPC: 2}}
  ukraine: {name: Ukraine, owner: ussr, income: {IPC: 2}}
  volgograd: {name: Volgograd, owner: ussr, income: {IPC: 2}}
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 2}}
  egypt: {name: Egypt, owner: uk, income: {IPC: 2}}
  kwangtung: {name: Kwangtung, owner: uk-pacific, income: {IPC: 3}}
  malaya: {name: Malaya, owner: uk-pacific, income: {IPC: 3}}
  borneo: {name: Borneo, owner: uk-pacific, income: {IPC: 4}}
  yunnan: {name: Yunnan, owner: china, income: {IPC: 1}}
  philippines: {name: Philippines, owner: us, income: {IPC: 2}}
  java: {name: Java, income: {IPC: 4}}
  sumatra: {name: Sumatra, income: {IPC: 4}}
  celebes: {name: Celebes, income: {IPC: 3}}
  spain: {name: Spain, income: {IPC: 2}}

objectives:
  soviet-trade: {nation: germany, pays: {IPC: 5}, name: Not at war with the Soviet Union}
  soviet-cities: {nation: germany, pays: {IPC: 5}, most: 3, name: "For each of Novgorod, Volgograd and Russia held"}
  caucasus-oil: {nation: germany, pays: {IPC: 5}, name: The Axis holds the Caucasus}
  afrika-korps: {nation: germany, pays: {IPC: 5}, name: A German land unit is in Egypt}
  swedish-ore: {nation: germany, pays: {IPC: 5}, name: "Holds Denmark and Norway, while Sweden is neither Allied nor pro-Allied"}
  german-oil: {nation: germany, pays: {IPC: 2}, most: 3, name: "For each of Iraq, Persia and Northwest Persia held"}
  arctic-convoys:
    {nation: ussr, pays: {IPC: 5}, name: "At war in Europe and holds Archangel, with sea zone 125 clear and no allied units on Soviet land"}
  spread-of-communism: {nation: ussr, pays: {IPC: 3}, most: 21, name: "For each originally German, Italian or pro-Axis territory held"}
  berlin: {nation: ussr, pays: {IPC: 10}, once: true, name: Takes Berlin}
  american-trade:
    {nation: japan, pays: {IPC: 10}, name: "At peace with the US, and has attacked neither French Indo-China, the UK nor ANZAC"}
  outer-perimeter: {nation: japan, pays: {IPC: 5}, name: "Five outer islands in Axis hands: Midway, Wake, Guam, the Solomons and the Gilberts"}
  allied-centres: {nation: japan, pays: {IPC: 5}, most: 4, name: "For each of Hawaii, India, New South Wales and the Western US that the Axis holds"}
  east-indies: {nation: japan, pays: {IPC: 5}, name: "All four East Indies in Axis hands: Borneo, Celebes, Java and Sumatra"}
  us-homeland: {nation: us, pays: {IPC: 10}, name: "At war, and holds the Eastern, Central and Western US"}
  us-pacific: {nation: us, pays: {IPC: 5}, name: "In wartime, for keeping Hawaii, Alaska, the Aleutians, the Line Islands and Johnston Island"}
  us-neighbours: {nation: us, pays: {IPC: 5}, name: "In wartime, for keeping both parts of Mexico, the West Indies and Central America"}
  us-philippines: {nation: us, pays: {IPC: 5}, name: "At war, and holds the Philippines"}
  us-france: {nation: us, pays: {IPC: 5}, name: "At war, with a land unit in France"}
  burma-road: {nation: china, pays: {IPC: 6}, name: "The road is open: Szechwan, Yunnan, Burma and India are all free of the Axis"}
  empire: {nation: uk, pays: {IPC: 5}, name: "At war with Germany, and holds all its original territories"}
  far-east: {nation: uk-pacific, pays: {IPC: 5}, name: "At war with Japan, and holds Kwangtung and Malaya"}
  mare-nostrum: {nation: italy, pays: {IPC: 5}, name: Sea zones 92 to 99 are clear of Allied surface warships}
  roman-empire: {nation: italy, pays: {IPC: 5}, name: "The Axis holds three of Gibraltar, Southern France, Greece and Egypt"}
  north-africa: {nation: italy, pays: {IPC: 5}, name: "The whole African coast from Morocco to Alexandria in Axis hands"}
  italian-oil: {nation: italy, pays: {IPC: 2}, most: 3, name: "For each of Iraq, Persia and Northwest Persia held"}
  anzac-homeland: {nation: anzac, pays: {IPC: 5}, name: "At war with Japan and holds all its original territories, while the Allies hold Malaya"}
  anzac-islands:
    {nation: anzac, pays: {IPC: 5}, name: "At war with Japan, while Allies other than the Dutch hold both New Guineas, New Britain and the Solomons"}
  liberation: {nation: france, pays: {IPC: 12}, once: true, name: France is liberated}

# The defenders are those of the set-up. The attackers are one way to play the first turn.
battles:
  replace: true
  yunnan:
    name: The Japanese attack on Yunnan
    attacker: {nation: japan, units: {infantry: 3, artillery: 1, fighter: 1, tactical-bomber: 1}, keep_land: 1}
    defender: {nation: china, units: {infantry: 4}}
  paris:
    name: The German attack on France
    attacker:
      nation: germany
      units: {infantry: 7, artillery: 3, mechanized-infantry: 4, tank: 6, tactical-bomber: 1}
    defender: {nation: france, units: {infantry: 6, artillery: 2, tank: 2, aa-gun: 1, fighter: 1}}
  channel:
    name: The German attack on sea zone 110
    attacker: {nation: germany, units: {submarine: 2, fighter: 3, tactical-bomber: 3, bomber: 1}}
    defender:
      nation: uk
      units: {cruiser: 2, battleship: 1}
      reserves:
        london: {units: {fighter: 3}, route: scramble, beside: {air-base: 1}}
  north-sea:
    name: The German attack on sea zone 111
    attacker:
      nation: germany
      units: {submarine: 2, battleship: 1, fighter: 1, tactical-bomber: 1, bomber: 1}
    defender:
      nation: uk
      units: {destroyer: 1, cruiser: 1, battleship: 1}
      reserves:
        scotland: {units: {fighter: 1}, route: scramble, beside: {air-base: 1}}

openings:
  replace: true
  germany: {name: Germany's first turn, battles: [paris, channel, north-sea]}

raids:
  replace: true
  london:
    name: An escorted raid on London
    mission: bombing
    attacker: {nation: germany, units: {bomber: 2, fighter: 2}}
    defender: {nation: uk, units: {major-complex: 1, fighter: 2}}
  western-approaches:
    name: Three submarines in the Western Approaches
    mission: convoy
    attacker: {nation: germany, units: {submarine: 3}}
    defender: {nation: uk}

plans:
  replace: true
  axis-advance:
    name: France falls, and the war widens in round 3
    rounds: 6
    nations:
      germany:
        1: {takes: [paris, normandy]}
        1-2: {objectives: {soviet-trade: 1}}
        4: {takes: [novgorod, ukraine]}
        1+: {objectives: {swedish-ore: 1}, rest: [tank, infantry]}
        4+: {objectives: {soviet-cities: 1}}
      ussr:
        1+: {rest: infantry}
      japan:
        1: {takes: yunnan}
        1-2: {objectives: {american-trade: 1}}
        3: {takes: [french-indo-china, kwangtung, borneo, philippines]}
        4: {takes: [malaya, java, sumatra, celebes]}
        1+: {rest: [tank, infantry]}
        4+: {objectives: {east-indies: 1}}
      us:
        1+: {rest: [bomber, infantry]}
        3+: {objectives: {us-homeland: 1, us-pacific: 1, us-neighbours: 1}}
      china:
        1+: {rest: infantry}
      uk:
        1+: {objectives: {empire: 1}, rest: [fighter, infantry]}
      uk-pacific:
        1+: {rest: infantry}
      italy:
        1: {takes: southern-france}
        1+: {rest: infantry}
      anzac:
        1+: {rest: infantry}

caveats:
  kamikaze-targets:
    note: Japan names the target of each kamikaze strike. Here the fleet's owner picks the losses.
    affects: battles
    units: kamikaze
  upgrades:
    note: A minor complex can be made major for 20 IPC. A plan can only buy a new one.
    affects: income
    units: major-complex
