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
  submarine:
    convoy: 2
    effects:
      map-harmless: {stops_landings: true}
  destroyer: {convoy: 1}
  cruiser: {convoy: 1}
  carrier:
    attack: 0
    hit_points: 2
    cost: {IPC: 16}
    effects:
      map-damage: {disable: self}
  battleship: {convoy: 1}
  industrial-complex: null
  mechanized-infantry:
    name: Mechanized infantry
    attack: 1
    defense: 2
    move: 2
    cost: {IPC: 4}
    size: 3
    effects:
      map-blitz: {blitz: self, escort: tank}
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
    size: 1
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
  minor-complex:
    name: Minor complex
    groups: facilities
    flak: 1
    move: 0
    cost: {IPC: 12}
    effects:
      map-output: {produce: self, count: 3}
      map-site: {construct: self, least_income: 2, mainland: true}
  major-complex:
    name: Major complex
    groups: facilities
    flak: 1
    move: 0
    cost: {IPC: 30}
    effects:
      map-output: {produce: self, count: 10}
      map-site: {construct: self, least_income: 3, mainland: true, at_home: true}
      map-capture: {wreck: self, into: minor-complex}
  air-base:
    name: Air base
    groups: [facilities, bases]
    flak: 1
    move: 0
    cost: {IPC: 15}
    effects:
      map-site: {construct: self, kind: air base}
      map-damage: {disable: self, at: 3}
  naval-base:
    name: Naval base
    groups: [facilities, bases]
    flak: 1
    move: 0
    cost: {IPC: 15}
    effects:
      map-site: {construct: self, kind: naval base, coastal: true}
      map-damage: {disable: self, at: 3}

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
    effects:
      map-neutrality: {confine: all, off_allied_land: true, needs: {at_peace: [germany, italy, japan]}}
  japan:
    name: Japan
    team: Axis
    income: {IPC: 26}
    army: {infantry: 37, artillery: 8, mechanized-infantry: 1, tank: 1, aa-gun: 5, fighter: 11,
           tactical-bomber: 8, bomber: 2, kamikaze: 6, transport: 3, submarine: 2, destroyer: 4,
           cruiser: 2, carrier: 3, battleship: 2, major-complex: 1, air-base: 2, naval-base: 2}
    effects:
      map-neutrality:
        confine: all
        out_of: [sz-1, sz-2, sz-3, sz-8, sz-9, sz-10, sz-11, sz-12, celebes, java, sumatra, dutch-new-guinea]
        needs: {at_peace: us}
  us:
    name: United States
    team: Allies
    income: {IPC: 52}
    army: {infantry: 8, artillery: 2, mechanized-infantry: 4, tank: 1, aa-gun: 4, fighter: 6,
           tactical-bomber: 1, bomber: 1, transport: 3, submarine: 2, destroyer: 3, cruiser: 3,
           carrier: 1, battleship: 1, minor-complex: 3, air-base: 7, naval-base: 4}
    effects:
      map-war-industry:
        produce: minor-complex
        count: 10
        within: [eastern-united-states, central-united-states, western-united-states]
        needs: {at_war: [germany, italy, japan]}
      map-neutrality:
        confine: all
        off_allied_land: true
        out_of: [sz-19, sz-20, sz-36, sz-65, sz-66, sz-85, sz-86, sz-88, sz-90, sz-103, sz-106, sz-107,
                 sz-116, sz-117, sz-120, sz-122]
        needs: {at_peace: [germany, italy, japan]}
  china:
    name: China
    team: Allies
    income: {IPC: 12}
    builds: [infantry]
    army: {infantry: 17, fighter: 1}
    effects:
      burma-road: {unlock: artillery, when: {compare: {amount: {objectives: china}, at_least: 1}}}
      map-muster: {muster: land}
      map-limits:
        confine: all
        to: [anhwe, burma, chahar, hopei, hunan, jehol, kansu, kiangsi, kiangsu, kwangsi, kwangtung, kweichow,
             manchuria, shantung, shensi, sikang, suiyuyan, szechwan, tsinghai, yunnan]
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
    effects:
      map-command: {cede: [all, not facilities], to: uk}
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
    note: In a saved battle, list the base under `beside` in the reserve that starts from it.
    effects:
      runway: {add: air, move: 1, when: {own: air-base}}
      harbour: {add: sea, move: 1, when: {own: naval-base}}
      scramble:
        open: scramble
        for: [fighters, tactical-bomber]
        capacity: {units: air-base, times: 3}
        reach: 1
        when: {side: defender, domain: sea}
  map-repairs:
    name: Repairs in port
    effects:
      mend: {near: naval-base}

routes:
  scramble: {name: Scrambled from an air base, sortie: true}

# A major complex takes 20 damage; a minor one or a base takes 6.
missions:
  bombing:
    steps: [interceptors, raid-flak]
    cap: {replace: true, enemy_units: [minor-complex, bases], times: -14, plus: 20, least: 6}
    targets: facilities
  rockets:
    range: 4
    cap: {replace: true, enemy_units: [minor-complex, bases], times: -14, plus: 20, least: 6}
    targets: facilities
  convoy:
    name: Convoy raid
    dice: convoy
    faces: [1, 2, 3, 0, 0, 0]
    cap: {counter: territory-value}
    resource: IPC
    on_map: blockade
    spares: china

turn:
  neutrals: united
  split_landings: false
  unplaced: refunded

# In print a nation chooses when to declare war. Here each truce has a stated end.
truces:
  soviet-pact:
    name: The pact between the European Axis and the Soviet Union
    nations: [germany, italy]
    with: ussr
    ends: [{from_round: 3}, {capitals_of: uk}]
  pacific-peace:
    name: Japan's peace with the Western powers
    nations: japan
    with: [us, uk, uk-pacific, anzac, france]
    ends: {from_round: 3}
  american-neutrality:
    name: American neutrality in Europe
    nations: us
    with: [germany, italy]
    ends: [{from_round: 4}, {at_war: japan}, {none_of: [{capitals_of: uk}]}]
  siberian-pact:
    name: The pact between Japan and the Soviet Union
    nations: japan
    with: ussr
    ends: {from_round: 4}

victory:
  replace: true
  axis-europe:
    name: Eight cities in Europe
    team: Axis
    judged: for_a_round
    needs:
      - {among: [united-kingdom, russia, germany, poland, paris, southern-italy, novgorod, volgograd, ontario,
                 egypt, eastern-united-states], at_least: 8}
      - {capitals_of: [germany, italy, japan], at_least: 1}
  axis-pacific:
    name: Six cities in the Pacific
    team: Axis
    judged: for_a_round
    needs:
      - {among: [western-united-states, hawaiian-islands, philippines, new-south-wales, india, kwangtung,
                 kiangsu, japan], at_least: 6}
      - {capitals_of: [germany, italy, japan], at_least: 1}
  allied-capitals:
    name: All three Axis capitals
    team: Allies
    judged: for_a_round
    needs:
      - {capitals_of: [germany, italy, japan]}
      - {capitals_of: [uk, ussr, france, us], at_least: 1}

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
    effects:
      map-output: {produce: major-complex}
      map-minor-output: {produce: minor-complex, plus: 1}
  mechanized-infantry:
    name: Improved mechanized infantry
    effects:
      replace: true
      escort: {support: mechanized-infantry, from: tank, attack: 1, bonus: true}
      map-blitz: {blitz: mechanized-infantry}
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

# Names, borders, values and set-up as in the TripleA game file; positions after its map, rounded.
territories:
  replace: true
  denmark: {name: Denmark, owner: germany, income: {IPC: 2}, position: [62, 14],
    neighbours: [western-germany, sz-112, sz-113],
    forces: {germany: {infantry: 2}}}
  germany: {name: Germany, owner: germany, income: {IPC: 5}, capital_of: germany,
      victory_city: true, position: [67, 20],
    neighbours: [greater-southern-germany, poland, slovakia-hungary, western-germany, sz-113,
      sz-114],
    forces: {germany: {infantry: 11, artillery: 3, aa-gun: 3, bomber: 2, tactical-bomber: 1,
      major-complex: 1}}}
  greater-southern-germany: {name: Greater Southern Germany, owner: germany, income: {IPC: 4},
      position: [66, 26],
    neighbours: [germany, northern-italy, slovakia-hungary, western-germany, yugoslavia],
    forces: {germany: {infantry: 6, artillery: 2, tank: 3}}}
  holland-belgium: {name: Holland Belgium, owner: germany, income: {IPC: 3}, position: [59, 19],
    neighbours: [normandy, paris, western-germany, sz-110],
    forces: {germany: {infantry: 4, artillery: 2, tank: 3, fighter: 1}}}
  norway: {name: Norway, owner: germany, income: {IPC: 3}, position: [65, 6],
    neighbours: [finland, sweden, sz-112, sz-113, sz-125, sz-126],
    forces: {germany: {infantry: 3, fighter: 1}}}
  poland: {name: Poland, owner: germany, income: {IPC: 2}, victory_city: true, position: [72, 21],
    neighbours: [baltic-states, eastern-poland, germany, slovakia-hungary, sz-114],
    forces: {germany: {infantry: 3, tank: 1, tactical-bomber: 1}}}
  romania: {name: Romania, owner: germany, income: {IPC: 3}, position: [75, 28],
    neighbours: [bessarabia, bulgaria, eastern-poland, slovakia-hungary, yugoslavia, sz-100],
    forces: {germany: {infantry: 2, tank: 1}}}
  slovakia-hungary: {name: Slovakia Hungary, owner: germany, income: {IPC: 3}, position: [71, 26],
    neighbours: [eastern-poland, germany, greater-southern-germany, poland, romania, yugoslavia],
    forces: {germany: {infantry: 2, tank: 1, fighter: 1}}}
  western-germany: {name: Western Germany, owner: germany, income: {IPC: 5}, position: [62, 22],
    neighbours: [denmark, germany, greater-southern-germany, holland-belgium, northern-italy, paris,
      switzerland, sz-112, sz-113],
    forces: {germany: {infantry: 3, artillery: 1, aa-gun: 3, fighter: 2, mechanized-infantry: 4,
      tactical-bomber: 3, major-complex: 1, air-base: 1, naval-base: 1}}}
  amur: {name: Amur, owner: ussr, income: {IPC: 1}, position: [143, 12],
    neighbours: [buryatia, buyant-uhaa, korea, manchuria, sakha, siberia, ulaanbaatar, sz-5],
    forces: {ussr: {infantry: 6}}}
  archangel: {name: Archangel, owner: ussr, income: {IPC: 1}, position: [84, 7],
    neighbours: [belarus, nenetsia, novgorod, smolensk, vologda, sz-127],
    forces: {ussr: {infantry: 1}}}
  baltic-states: {name: Baltic States, owner: ussr, income: {IPC: 1}, position: [75, 15],
    neighbours: [belarus, eastern-poland, novgorod, poland, sz-115],
    forces: {ussr: {infantry: 3}}}
  belarus: {name: Belarus, owner: ussr, income: {IPC: 1}, position: [81, 16],
    neighbours: [archangel, baltic-states, bryansk, eastern-poland, novgorod, smolensk],
    forces: {ussr: {infantry: 1}}}
  bessarabia: {name: Bessarabia, owner: ussr, position: [78, 26],
    neighbours: [eastern-poland, romania, ukraine, western-ukraine, sz-100],
    forces: {ussr: {infantry: 2}}}
  bryansk: {name: Bryansk, owner: ussr, income: {IPC: 1}, position: [85, 21],
    neighbours: [belarus, rostov, russia, smolensk, tambov, ukraine, western-ukraine]}
  buryatia: {name: Buryatia, owner: ussr, income: {IPC: 1}, position: [130, 8],
    neighbours: [amur, sakha, ulaanbaatar, yakut-ssr],
    forces: {ussr: {infantry: 6}}}
  caucasus: {name: Caucasus, owner: ussr, income: {IPC: 2}, position: [89, 32],
    neighbours: [kazakhstan, northwest-persia, rostov, turkey, volgograd, sz-100, sz-128],
    forces: {ussr: {infantry: 2}}}
  eastern-poland: {name: Eastern Poland, owner: ussr, income: {IPC: 1}, position: [76, 20],
    neighbours: [baltic-states, belarus, bessarabia, poland, romania, slovakia-hungary,
      western-ukraine],
    forces: {ussr: {infantry: 2}}}
  evenkiyskiy: {name: Evenkiyskiy, owner: ussr, income: {IPC: 1}, position: [109, 6],
    neighbours: [timguska, urals, yenisey]}
  karelia: {name: Karelia, owner: ussr, income: {IPC: 1}, position: [76, 6],
    neighbours: [finland, novgorod, vyborg, sz-127],
    forces: {ussr: {infantry: 2}}}
  kazakhstan: {name: Kazakhstan, owner: ussr, income: {IPC: 1}, position: [99, 32],
    neighbours: [afghanistan, caucasus, himalayas, novosibirsk, samara, sikang, tsinghai,
      turkmenistan, volgograd, sz-128]}
  nenetsia: {name: Nenetsia, owner: ussr, position: [90, 2],
    neighbours: [archangel, urals, vologda, sz-127]}
  novgorod: {name: Novgorod, owner: ussr, income: {IPC: 2}, victory_city: true, position: [79, 10],
    neighbours: [archangel, baltic-states, belarus, karelia, vyborg, sz-115, sz-127],
    forces: {ussr: {infantry: 6, artillery: 1, aa-gun: 2, fighter: 1, minor-complex: 1, air-base: 1,
      naval-base: 1}}}
  novosibirsk: {name: Novosibirsk, owner: ussr, income: {IPC: 1}, position: [100, 17],
    neighbours: [kansu, kazakhstan, samara, timguska, tsinghai, urals, vologda]}
  rostov: {name: Rostov, owner: ussr, income: {IPC: 2}, position: [87, 27],
    neighbours: [bryansk, caucasus, tambov, ukraine, volgograd, sz-100]}
  russia: {name: Russia, owner: ussr, income: {IPC: 3}, capital_of: ussr, victory_city: true,
      position: [90, 16],
    neighbours: [bryansk, samara, smolensk, tambov, vologda],
    forces: {ussr: {infantry: 1, artillery: 1, tank: 1, aa-gun: 2, fighter: 1,
      mechanized-infantry: 1, tactical-bomber: 1, major-complex: 1, air-base: 1}}}
  sakha: {name: Sakha, owner: ussr, income: {IPC: 1}, position: [138, 5],
    neighbours: [amur, buryatia, siberia],
    forces: {ussr: {infantry: 6, aa-gun: 2}}}
  samara: {name: Samara, owner: ussr, income: {IPC: 1}, position: [96, 21],
    neighbours: [kazakhstan, novosibirsk, russia, tambov, volgograd, vologda]}
  siberia: {name: Siberia, owner: ussr, income: {IPC: 1}, position: [151, 4],
    neighbours: [amur, sakha, soviet-far-east, sz-5]}
  smolensk: {name: Smolensk, owner: ussr, income: {IPC: 1}, position: [85, 15],
    neighbours: [archangel, belarus, bryansk, russia, vologda]}
  soviet-far-east: {name: Soviet Far East, owner: ussr, income: {IPC: 1}, position: [165, 3],
    neighbours: [siberia, sz-3, sz-4, sz-5]}
  tambov: {name: Tambov, owner: ussr, income: {IPC: 1}, position: [91, 23],
    neighbours: [bryansk, rostov, russia, samara, volgograd]}
  timguska: {name: Timguska, owner: ussr, income: {IPC: 1}, position: [105, 15],
    neighbours: [evenkiyskiy, kansu, novosibirsk, olgiy, urals, yenisey]}
  turkmenistan: {name: Turkmenistan, owner: ussr, position: [96, 38],
    neighbours: [afghanistan, eastern-persia, kazakhstan, sz-128]}
  ukraine: {name: Ukraine, owner: ussr, income: {IPC: 2}, position: [82, 27],
    neighbours: [bessarabia, bryansk, rostov, western-ukraine, sz-100],
    forces: {ussr: {infantry: 3, minor-complex: 1}}}
  urals: {name: Urals, owner: ussr, income: {IPC: 1}, position: [100, 4],
    neighbours: [evenkiyskiy, nenetsia, novosibirsk, timguska, vologda]}
  volgograd: {name: Volgograd, owner: ussr, income: {IPC: 2}, victory_city: true, position: [91,
      28],
    neighbours: [caucasus, kazakhstan, rostov, samara, tambov],
    forces: {ussr: {tank: 1, mechanized-infantry: 1, minor-complex: 1}}}
  vologda: {name: Vologda, owner: ussr, income: {IPC: 1}, position: [93, 9],
    neighbours: [archangel, nenetsia, novosibirsk, russia, samara, smolensk, urals]}
  vyborg: {name: Vyborg, owner: ussr, position: [74, 10],
    neighbours: [finland, karelia, novgorod, sz-115],
    forces: {ussr: {infantry: 3}}}
  western-ukraine: {name: Western Ukraine, owner: ussr, income: {IPC: 2}, position: [80, 22],
    neighbours: [bessarabia, bryansk, eastern-poland, ukraine],
    forces: {ussr: {infantry: 1, artillery: 1}}}
  yakut-ssr: {name: Yakut S.S.R., owner: ussr, income: {IPC: 1}, position: [122, 7],
    neighbours: [buryatia, dzavhan, ulaanbaatar, yenisey]}
  yenisey: {name: Yenisey, owner: ussr, income: {IPC: 1}, position: [114, 7],
    neighbours: [dzavhan, evenkiyskiy, olgiy, timguska, yakut-ssr]}
  caroline-islands: {name: Caroline Islands, owner: japan, position: [158, 52],
    neighbours: [sz-33],
    forces: {japan: {infantry: 2, aa-gun: 1, air-base: 1, naval-base: 1}}}
  formosa: {name: Formosa, owner: japan, income: {IPC: 1}, position: [133, 42],
    neighbours: [sz-20],
    forces: {japan: {fighter: 1}}}
  hainan: {name: Hainan, owner: japan, position: [126, 52], neighbours: [sz-36]}
  iwo-jima: {name: Iwo Jima, owner: japan, income: {IPC: 1}, position: [155, 33],
    neighbours: [sz-17],
    forces: {japan: {infantry: 1}}}
  japan: {name: Japan, owner: japan, income: {IPC: 8}, capital_of: japan, victory_city: true,
      position: [151, 25],
    neighbours: [sz-6],
    forces: {japan: {infantry: 6, artillery: 2, tank: 1, aa-gun: 3, fighter: 2, bomber: 2,
      tactical-bomber: 2, major-complex: 1, air-base: 1, naval-base: 1}}}
  jehol: {name: Jehol, owner: japan, first_owner: china, income: {IPC: 1}, position: [127, 23],
    neighbours: [anhwe, buyant-uhaa, chahar, manchuria, shantung, sz-19],
    forces: {japan: {infantry: 2, artillery: 1}}}
  kiangsi: {name: Kiangsi, owner: japan, first_owner: china, income: {IPC: 1}, position: [128, 40],
    neighbours: [anhwe, hunan, kiangsu, kwangsi, kwangtung, sz-20],
    forces: {japan: {infantry: 3, artillery: 1}}}
  kiangsu: {name: Kiangsu, owner: japan, first_owner: china, income: {IPC: 3}, victory_city: true,
      position: [129, 36],
    neighbours: [anhwe, kiangsi, shantung, sz-19],
    forces: {japan: {infantry: 3, artillery: 1, fighter: 1, tactical-bomber: 1}}}
  korea: {name: Korea, owner: japan, income: {IPC: 3}, position: [141, 23],
    neighbours: [amur, manchuria, sz-6],
    forces: {japan: {infantry: 4, fighter: 1}}}
  kwangsi: {name: Kwangsi, owner: japan, first_owner: china, income: {IPC: 1}, position: [122, 45],
    neighbours: [french-indo-china, hunan, kiangsi, kwangtung, yunnan, sz-36],
    forces: {japan: {infantry: 3, artillery: 1}}}
  manchuria: {name: Manchuria, owner: japan, first_owner: china, income: {IPC: 3}, position: [135,
      18],
    neighbours: [amur, buyant-uhaa, jehol, korea, sz-19],
    forces: {japan: {infantry: 6, artillery: 1, aa-gun: 1, fighter: 2, mechanized-infantry: 1,
      tactical-bomber: 2}}}
  marianas: {name: Marianas, owner: japan, position: [152, 42], neighbours: [sz-22]}
  marshall-islands: {name: Marshall Islands, owner: japan, position: [167, 49], neighbours: [sz-32]}
  okinawa: {name: Okinawa, owner: japan, income: {IPC: 1}, position: [138, 34],
    neighbours: [sz-19],
    forces: {japan: {infantry: 1, fighter: 1}}}
  paulau-island: {name: Paulau Island, owner: japan, position: [148, 56],
    neighbours: [sz-34],
    forces: {japan: {infantry: 1}}}
  shantung: {name: Shantung, owner: japan, first_owner: china, income: {IPC: 2}, position: [130,
      30],
    neighbours: [anhwe, jehol, kiangsu, sz-19],
    forces: {japan: {infantry: 3, artillery: 1}}}
  siam: {name: Siam, owner: japan, income: {IPC: 1}, position: [117, 55],
    neighbours: [french-indo-china, shan-state, sz-37],
    forces: {japan: {infantry: 2}}}
  alaska: {name: Alaska, owner: us, income: {IPC: 2}, position: [188, 2],
    neighbours: [british-columbia, sz-1, sz-2]}
  aleutian-islands: {name: Aleutian Islands, owner: us, position: [183, 10], neighbours: [sz-8]}
  central-america: {name: Central America, owner: us, income: {IPC: 1}, position: [13, 39],
    neighbours: [colombia, southeast-mexico, sz-64, sz-89]}
  central-united-states: {name: Central United States, owner: us, income: {IPC: 12}, position: [8,
      22],
    neighbours: [alberta-saskatchewan-manitoba, eastern-united-states, ontario, southeast-mexico,
      western-united-states, sz-101],
    forces: {us: {infantry: 1, tank: 1, bomber: 1, mechanized-infantry: 3, minor-complex: 1}}}
  eastern-united-states: {name: Eastern United States, owner: us, income: {IPC: 20}, capital_of: us,
      victory_city: true, position: [15, 22],
    neighbours: [central-united-states, new-brunswick-nova-scotia, ontario, quebec, sz-101],
    forces: {us: {infantry: 1, artillery: 1, aa-gun: 2, fighter: 1, minor-complex: 1, air-base: 1,
      naval-base: 1}}}
  greenland: {name: Greenland, owner: us, position: [24, 1], neighbours: [sz-121]}
  guam: {name: Guam, owner: us, position: [148, 44],
    neighbours: [sz-21],
    forces: {us: {air-base: 1}}}
  hawaiian-islands: {name: Hawaiian Islands, owner: us, income: {IPC: 1}, victory_city: true,
      position: [181, 39],
    neighbours: [sz-26],
    forces: {us: {infantry: 2, fighter: 2, air-base: 1, naval-base: 1}}}
  johnston-island: {name: Johnston Island, owner: us, position: [181, 49], neighbours: [sz-30]}
  line-islands: {name: Line Islands, owner: us, position: [190, 51], neighbours: [sz-29]}
  mexico: {name: Mexico, owner: us, income: {IPC: 2}, position: [200, 22],
    neighbours: [southeast-mexico, western-united-states, sz-10]}
  midway: {name: Midway, owner: us, position: [175, 34],
    neighbours: [sz-25],
    forces: {us: {air-base: 1}}}
  philippines: {name: Philippines, owner: us, income: {IPC: 2}, victory_city: true, position: [138,
      53],
    neighbours: [sz-35],
    forces: {us: {infantry: 2, fighter: 1, air-base: 1, naval-base: 1}}}
  southeast-mexico: {name: Southeast Mexico, owner: us, income: {IPC: 1}, position: [4, 32],
    neighbours: [central-america, central-united-states, mexico, sz-64, sz-89]}
  wake-island: {name: Wake Island, owner: us, position: [165, 40],
    neighbours: [sz-31],
    forces: {us: {air-base: 1}}}
  west-indies: {name: West Indies, owner: us, income: {IPC: 1}, position: [21, 35],
    neighbours: [sz-89]}
  western-united-states: {name: Western United States, owner: us, income: {IPC: 10},
      victory_city: true, position: [198, 16],
    neighbours: [british-columbia, central-united-states, mexico, sz-10],
    forces: {us: {infantry: 2, artillery: 1, aa-gun: 2, fighter: 1, mechanized-infantry: 1,
      minor-complex: 1, air-base: 1, naval-base: 1}}}
  anhwe: {name: Anhwe, owner: china, income: {IPC: 1}, position: [124, 33],
    neighbours: [chahar, hopei, hunan, jehol, kiangsi, kiangsu, kweichow, shantung]}
  chahar: {name: Chahar, owner: china, income: {IPC: 1}, position: [121, 27],
    neighbours: [anhwe, buyant-uhaa, central-mongolia, hopei, jehol, suiyuyan]}
  himalayas: {name: Himalayas, owner: china, impassable: true, position: [107, 46],
    neighbours: [afghanistan, burma, india, kazakhstan, sikang, szechwan, west-india, yunnan]}
  hopei: {name: Hopei, owner: china, income: {IPC: 1}, position: [119, 32],
    neighbours: [anhwe, chahar, kweichow, shensi, suiyuyan]}
  hunan: {name: Hunan, owner: china, income: {IPC: 1}, position: [120, 41],
    neighbours: [anhwe, kiangsi, kwangsi, kweichow, yunnan],
    forces: {china: {infantry: 2}}}
  kansu: {name: Kansu, owner: china, income: {IPC: 1}, position: [109, 23],
    neighbours: [novosibirsk, olgiy, shensi, suiyuyan, timguska, tsagaan-olom, tsinghai]}
  kweichow: {name: Kweichow, owner: china, income: {IPC: 1}, position: [116, 37],
    neighbours: [anhwe, hopei, hunan, shensi, szechwan, yunnan],
    forces: {china: {infantry: 2}}}
  shensi: {name: Shensi, owner: china, income: {IPC: 1}, position: [113, 32],
    neighbours: [hopei, kansu, kweichow, sikang, suiyuyan, szechwan, tsinghai],
    forces: {china: {infantry: 1}}}
  sikang: {name: Sikang, owner: china, income: {IPC: 1}, position: [105, 38],
    neighbours: [himalayas, kazakhstan, shensi, szechwan, tsinghai]}
  suiyuyan: {name: Suiyuyan, owner: china, income: {IPC: 1}, position: [115, 25],
    neighbours: [central-mongolia, chahar, hopei, kansu, shensi, tsagaan-olom],
    forces: {china: {infantry: 2}}}
  szechwan: {name: Szechwan, owner: china, income: {IPC: 1}, position: [109, 41],
    neighbours: [himalayas, kweichow, shensi, sikang, yunnan],
    forces: {china: {infantry: 6, fighter: 1}}}
  tsinghai: {name: Tsinghai, owner: china, income: {IPC: 1}, position: [106, 30],
    neighbours: [kansu, kazakhstan, novosibirsk, shensi, sikang]}
  yunnan: {name: Yunnan, owner: china, income: {IPC: 1}, position: [114, 44],
    neighbours: [burma, french-indo-china, himalayas, hunan, kwangsi, kweichow, shan-state,
      szechwan],
    forces: {china: {infantry: 4}}}
  alberta-saskatchewan-manitoba: {name: Alberta Saskatchewan Manitoba, owner: uk, income: {IPC: 1},
      position: [5, 10],
    neighbours: [british-columbia, central-united-states, ontario, sz-120, sz-121]}
  alexandria: {name: Alexandria, owner: uk, position: [73, 46],
    neighbours: [egypt, tobruk, sz-98],
    forces: {uk: {infantry: 2, artillery: 1, tank: 1}}}
  anglo-egyptian-sudan: {name: Anglo Egyptian Sudan, owner: uk, income: {IPC: 1}, position: [72,
      56],
    neighbours: [belgian-congo, egypt, ethiopia, french-equatorial-africa, kenya, sz-81],
    forces: {uk: {infantry: 1}}}
  belgian-congo: {name: Belgian Congo, owner: uk, income: {IPC: 1}, position: [69, 68],
    neighbours: [anglo-egyptian-sudan, angola, french-equatorial-africa, kenya, rhodesia,
      tanganyika-territory, sz-70]}
  british-columbia: {name: British Columbia, owner: uk, income: {IPC: 1}, position: [199, 9],
    neighbours: [alaska, alberta-saskatchewan-manitoba, western-united-states, sz-1]}
  british-guiana: {name: British Guiana, owner: uk, position: [24, 45],
    neighbours: [brazil, suriname, venezuela, sz-88]}
  british-somaliland: {name: British Somaliland, owner: uk, position: [81, 60],
    neighbours: [ethiopia, italian-somaliland, sz-76]}
  cyprus: {name: Cyprus, owner: uk, position: [78, 40], neighbours: [sz-99]}
  egypt: {name: Egypt, owner: uk, income: {IPC: 2}, victory_city: true, position: [76, 46],
    neighbours: [alexandria, anglo-egyptian-sudan, trans-jordan, sz-81, sz-98],
    forces: {uk: {infantry: 1, artillery: 1, mechanized-infantry: 1, naval-base: 1},
      anzac: {infantry: 2}}}
  gibraltar: {name: Gibraltar, owner: uk, position: [47, 39],
    neighbours: [spain, sz-91, sz-92],
    forces: {uk: {fighter: 1, naval-base: 1}}}
  gold-coast: {name: Gold Coast, owner: uk, income: {IPC: 1}, position: [51, 57],
    neighbours: [french-west-africa, sz-82]}
  iceland: {name: Iceland, owner: uk, position: [41, 2],
    neighbours: [sz-123],
    forces: {uk: {air-base: 1}}}
  kenya: {name: Kenya, owner: uk, income: {IPC: 1}, position: [76, 65],
    neighbours: [anglo-egyptian-sudan, belgian-congo, ethiopia, italian-somaliland,
      tanganyika-territory, sz-72]}
  malta: {name: Malta, owner: uk, position: [62, 41],
    neighbours: [sz-96],
    forces: {uk: {infantry: 1, aa-gun: 1, fighter: 1}}}
  new-brunswick-nova-scotia: {name: New Brunswick Nova Scotia, owner: uk, income: {IPC: 1},
      position: [24, 16],
    neighbours: [eastern-united-states, quebec, sz-106],
    forces: {uk: {naval-base: 1}}}
  newfoundland-labrador: {name: Newfoundland Labrador, owner: uk, position: [22, 10],
    neighbours: [quebec, sz-116]}
  nigeria: {name: Nigeria, owner: uk, income: {IPC: 1}, position: [56, 57],
    neighbours: [french-central-africa, french-equatorial-africa, french-west-africa, sz-82]}
  ontario: {name: Ontario, owner: uk, income: {IPC: 2}, victory_city: true, position: [13, 13],
    neighbours: [alberta-saskatchewan-manitoba, central-united-states, eastern-united-states,
      quebec, sz-120],
    forces: {uk: {infantry: 1, artillery: 1}}}
  quebec: {name: Quebec, owner: uk, income: {IPC: 2}, position: [18, 12],
    neighbours: [eastern-united-states, new-brunswick-nova-scotia, newfoundland-labrador, ontario,
      sz-106, sz-120, sz-121],
    forces: {uk: {infantry: 1, tank: 1, minor-complex: 1}}}
  rhodesia: {name: Rhodesia, owner: uk, income: {IPC: 1}, position: [71, 77],
    neighbours: [angola, belgian-congo, mozambique, south-west-africa, tanganyika-territory,
      union-of-south-africa]}
  scotland: {name: Scotland, owner: uk, income: {IPC: 2}, position: [53, 8],
    neighbours: [eire, united-kingdom, sz-109, sz-111, sz-119],
    forces: {uk: {infantry: 2, aa-gun: 1, fighter: 1, air-base: 1}}}
  south-west-africa: {name: South West Africa, owner: uk, income: {IPC: 1}, position: [66, 80],
    neighbours: [angola, rhodesia, union-of-south-africa, sz-70]}
  tanganyika-territory: {name: Tanganyika Territory, owner: uk, income: {IPC: 1}, position: [76,
      71],
    neighbours: [belgian-congo, kenya, mozambique, rhodesia, sz-72]}
  trans-jordan: {name: Trans-Jordan, owner: uk, income: {IPC: 1}, position: [80, 44],
    neighbours: [egypt, iraq, saudi-arabia, syria, sz-81, sz-98]}
  union-of-south-africa: {name: Union of South Africa, owner: uk, income: {IPC: 2}, position: [71,
      82],
    neighbours: [mozambique, rhodesia, south-west-africa, sz-71],
    forces: {uk: {infantry: 2, minor-complex: 1, naval-base: 1}}}
  united-kingdom: {name: United Kingdom, owner: uk, income: {IPC: 6}, capital_of: uk,
      victory_city: true, position: [52, 15],
    neighbours: [scotland, sz-109, sz-110],
    forces: {uk: {infantry: 2, aa-gun: 4, fighter: 2, bomber: 1, mechanized-infantry: 1,
      major-complex: 1, air-base: 1, naval-base: 1}, france: {infantry: 2, fighter: 1}}}
  borneo: {name: Borneo, owner: uk-pacific, income: {IPC: 4}, position: [129, 62],
    neighbours: [sz-43]}
  burma: {name: Burma, owner: uk-pacific, income: {IPC: 1}, position: [110, 51],
    neighbours: [himalayas, india, shan-state, yunnan, sz-38],
    forces: {uk: {infantry: 2, fighter: 1}}}
  ceylon: {name: Ceylon, owner: uk-pacific, position: [104, 58], neighbours: [sz-39]}
  fiji: {name: Fiji, owner: uk-pacific, position: [186, 66], neighbours: [sz-50]}
  gilbert-islands: {name: Gilbert Islands, owner: uk-pacific, position: [170, 56],
    neighbours: [sz-48]}
  india: {name: India, owner: uk-pacific, income: {IPC: 3}, capital_of: uk-pacific,
      victory_city: true, position: [105, 50],
    neighbours: [burma, himalayas, west-india, sz-39],
    forces: {uk: {infantry: 6, artillery: 1, aa-gun: 3, fighter: 1, tactical-bomber: 1},
      uk-pacific: {major-complex: 1, air-base: 1, naval-base: 1}}}
  kwangtung: {name: Kwangtung, owner: uk-pacific, income: {IPC: 3}, victory_city: true,
      position: [126, 45],
    neighbours: [kiangsi, kwangsi, sz-20],
    forces: {uk: {infantry: 2}, uk-pacific: {naval-base: 1}}}
  malaya: {name: Malaya, owner: uk-pacific, income: {IPC: 3}, position: [118, 62],
    neighbours: [shan-state, sz-37],
    forces: {uk: {infantry: 3}, uk-pacific: {naval-base: 1}, anzac: {infantry: 1}}}
  samoa: {name: Samoa, owner: uk-pacific, position: [196, 69], neighbours: [sz-51]}
  shan-state: {name: Shan State, owner: uk-pacific, income: {IPC: 1}, position: [113, 54],
    neighbours: [burma, french-indo-china, malaya, siam, yunnan, sz-37, sz-38]}
  west-india: {name: West India, owner: uk-pacific, income: {IPC: 2}, position: [100, 49],
    neighbours: [afghanistan, eastern-persia, himalayas, india, sz-79],
    forces: {uk: {infantry: 1}}}
  albania: {name: Albania, owner: italy, income: {IPC: 1}, position: [70, 33],
    neighbours: [bulgaria, greece, yugoslavia, sz-97],
    forces: {italy: {infantry: 2, tank: 1}}}
  ethiopia: {name: Ethiopia, owner: italy, income: {IPC: 1}, position: [76, 59],
    neighbours: [anglo-egyptian-sudan, british-somaliland, italian-somaliland, kenya, sz-76],
    forces: {italy: {infantry: 2, artillery: 1}}}
  italian-somaliland: {name: Italian Somaliland, owner: italy, position: [82, 62],
    neighbours: [british-somaliland, ethiopia, kenya, sz-76],
    forces: {italy: {infantry: 1}}}
  libya: {name: Libya, owner: italy, income: {IPC: 1}, position: [62, 45],
    neighbours: [tobruk, tunisia, sz-96],
    forces: {italy: {infantry: 1, artillery: 1}}}
  northern-italy: {name: Northern Italy, owner: italy, income: {IPC: 4}, position: [61, 30],
    neighbours: [greater-southern-germany, paris, southern-france, southern-italy, switzerland,
      western-germany, yugoslavia, sz-95, sz-97],
    forces: {italy: {infantry: 2, artillery: 2, tank: 1, aa-gun: 2, bomber: 1, major-complex: 1}}}
  sardinia: {name: Sardinia, owner: italy, position: [59, 35], neighbours: [sz-95]}
  sicily: {name: Sicily, owner: italy, position: [63, 39], neighbours: [sz-95]}
  southern-italy: {name: Southern Italy, owner: italy, income: {IPC: 3}, capital_of: italy,
      victory_city: true, position: [64, 34],
    neighbours: [northern-italy, sz-95, sz-97],
    forces: {italy: {infantry: 6, aa-gun: 2, fighter: 2, minor-complex: 1, air-base: 1,
      naval-base: 1}}}
  tobruk: {name: Tobruk, owner: italy, position: [68, 45],
    neighbours: [alexandria, libya, sz-96],
    forces: {italy: {infantry: 3, artillery: 1, tank: 1, mechanized-infantry: 1}}}
  new-britain: {name: New Britain, owner: anzac, position: [158, 63], neighbours: [sz-47]}
  new-guinea: {name: New Guinea, owner: anzac, position: [153, 65],
    neighbours: [dutch-new-guinea, sz-46]}
  new-south-wales: {name: New South Wales, owner: anzac, income: {IPC: 2}, capital_of: anzac,
      victory_city: true, position: [155, 78],
    neighbours: [queensland, south-australia, victoria, sz-62],
    forces: {anzac: {infantry: 2, aa-gun: 2, minor-complex: 1, naval-base: 1}}}
  new-zealand: {name: New Zealand, owner: anzac, income: {IPC: 2}, position: [173, 80],
    neighbours: [sz-63],
    forces: {anzac: {infantry: 1, fighter: 2, air-base: 1, naval-base: 1}}}
  northern-territory: {name: Northern Territory, owner: anzac, income: {IPC: 1}, position: [147,
      73],
    neighbours: [queensland, south-australia, western-australia, sz-55]}
  queensland: {name: Queensland, owner: anzac, income: {IPC: 2}, position: [154, 73],
    neighbours: [new-south-wales, northern-territory, south-australia, sz-54],
    forces: {anzac: {infantry: 2, artillery: 1, fighter: 1, air-base: 1, naval-base: 1}}}
  solomon-islands: {name: Solomon Islands, owner: anzac, position: [162, 65], neighbours: [sz-49]}
  south-australia: {name: South Australia, owner: anzac, income: {IPC: 1}, position: [147, 77],
    neighbours: [new-south-wales, northern-territory, queensland, victoria, western-australia,
      sz-61]}
  victoria: {name: Victoria, owner: anzac, income: {IPC: 1}, position: [154, 80],
    neighbours: [new-south-wales, south-australia, sz-62]}
  western-australia: {name: Western Australia, owner: anzac, income: {IPC: 1}, position: [141, 76],
    neighbours: [northern-territory, south-australia, sz-56]}
  algeria: {name: Algeria, owner: france, income: {IPC: 1}, position: [54, 43],
    neighbours: [morocco, rio-de-oro, tunisia, sz-92, sz-94],
    forces: {france: {infantry: 1}}}
  french-central-africa: {name: French Central Africa, owner: france, income: {IPC: 1},
      position: [58, 53],
    neighbours: [french-equatorial-africa, french-west-africa, nigeria]}
  french-equatorial-africa: {name: French Equatorial Africa, owner: france, income: {IPC: 1},
      position: [63, 60],
    neighbours: [anglo-egyptian-sudan, belgian-congo, french-central-africa, nigeria, sz-82]}
  french-guiana: {name: French Guiana, owner: france, position: [27, 46],
    neighbours: [brazil, suriname, sz-88]}
  french-indo-china: {name: French Indo-China, owner: france, income: {IPC: 2}, position: [121, 53],
    neighbours: [kwangsi, shan-state, siam, yunnan, sz-36]}
  french-madagascar: {name: French Madagascar, owner: france, income: {IPC: 1}, position: [83, 78],
    neighbours: [sz-72]}
  french-west-africa: {name: French West Africa, owner: france, income: {IPC: 1}, position: [50,
      53],
    neighbours: [french-central-africa, gold-coast, liberia, nigeria, portuguese-guinea,
      sierra-leone, sz-82, sz-83, sz-87],
    forces: {france: {infantry: 1}}}
  morocco: {name: Morocco, owner: france, income: {IPC: 1}, position: [47, 42],
    neighbours: [algeria, rio-de-oro, sz-91, sz-92],
    forces: {france: {infantry: 1}}}
  new-hebrides: {name: New Hebrides, owner: france, position: [168, 72], neighbours: [sz-53]}
  normandy: {name: Normandy and Bordeaux, owner: france, income: {IPC: 2}, position: [52, 23],
    neighbours: [holland-belgium, paris, southern-france, spain, sz-105, sz-110],
    forces: {france: {infantry: 1, artillery: 1, minor-complex: 1, naval-base: 1}}}
  paris: {name: France, owner: france, income: {IPC: 4}, capital_of: france, victory_city: true,
      position: [56, 25],
    neighbours: [holland-belgium, normandy, northern-italy, southern-france, switzerland,
      western-germany],
    forces: {uk: {artillery: 1, tank: 1}, france: {infantry: 6, artillery: 1, tank: 1, aa-gun: 1,
      fighter: 1, major-complex: 1, air-base: 1}}}
  southern-france: {name: Southern France, owner: france, income: {IPC: 3}, position: [54, 30],
    neighbours: [normandy, northern-italy, paris, spain, sz-93],
    forces: {france: {infantry: 1, artillery: 1, minor-complex: 1, naval-base: 1}}}
  syria: {name: Syria, owner: france, income: {IPC: 1}, position: [83, 40],
    neighbours: [iraq, trans-jordan, turkey, sz-98, sz-99],
    forces: {france: {infantry: 1}}}
  tunisia: {name: Tunisia, owner: france, income: {IPC: 1}, position: [58, 42],
    neighbours: [algeria, libya, sz-94],
    forces: {france: {infantry: 1}}}
  afghanistan: {name: Afghanistan, position: [99, 44],
    neighbours: [eastern-persia, himalayas, kazakhstan, turkmenistan, west-india],
    neutrals: {infantry: 4}}
  angola: {name: Angola, income: {IPC: 1}, position: [65, 76],
    neighbours: [belgian-congo, rhodesia, south-west-africa, sz-70],
    neutrals: {infantry: 2}}
  argentina: {name: Argentina, income: {IPC: 2}, position: [22, 66],
    neighbours: [bolivia, brazil, chile, paraguay, uruguay, sz-66, sz-85],
    neutrals: {infantry: 4}}
  bolivia: {name: Bolivia, position: [22, 57],
    neighbours: [argentina, brazil, chile, paraguay, peru]}
  brazil: {name: Brazil, leans: Allies, income: {IPC: 2}, position: [28, 53],
    neighbours: [argentina, bolivia, british-guiana, colombia, french-guiana, paraguay, peru,
      suriname, uruguay, venezuela, sz-85, sz-86],
    neutrals: {infantry: 3}}
  bulgaria: {name: Bulgaria, leans: Axis, income: {IPC: 1}, position: [74, 32],
    neighbours: [albania, greece, romania, yugoslavia, sz-100],
    neutrals: {infantry: 4}}
  buyant-uhaa: {name: Buyant-Uhaa, position: [126, 18],
    neighbours: [amur, central-mongolia, chahar, jehol, manchuria, ulaanbaatar],
    neutrals: {infantry: 2}}
  celebes: {name: Celebes, leans: Allies, income: {IPC: 3}, position: [134, 62], neighbours: [sz-44]}
  central-mongolia: {name: Central Mongolia, position: [120, 18],
    neighbours: [buyant-uhaa, chahar, dzavhan, suiyuyan, tsagaan-olom, ulaanbaatar]}
  chile: {name: Chile, income: {IPC: 2}, position: [20, 65],
    neighbours: [argentina, bolivia, peru, sz-65, sz-66],
    neutrals: {infantry: 2}}
  colombia: {name: Colombia, position: [17, 46],
    neighbours: [brazil, central-america, ecuador, peru, venezuela, sz-64]}
  crete: {name: Crete, leans: Allies, position: [73, 40], neighbours: [sz-99]}
  dutch-new-guinea: {name: Dutch New Guinea, leans: Allies, position: [149, 63], neighbours: [new-guinea, sz-45]}
  dzavhan: {name: Dzavhan, position: [116, 14],
    neighbours: [central-mongolia, olgiy, tsagaan-olom, ulaanbaatar, yakut-ssr, yenisey],
    neutrals: {infantry: 1}}
  eastern-persia: {name: Eastern Persia, leans: Allies, position: [95, 45],
    neighbours: [afghanistan, persia, turkmenistan, west-india, sz-80, sz-128]}
  ecuador: {name: Ecuador, position: [15, 49], neighbours: [colombia, peru, sz-64]}
  eire: {name: Eire, leans: Allies, position: [46, 13], neighbours: [scotland, sz-109, sz-119]}
  finland: {name: Finland, leans: Axis, income: {IPC: 2}, position: [72, 3],
    neighbours: [karelia, norway, sweden, vyborg, sz-115, sz-127],
    neutrals: {infantry: 4}}
  greece: {name: Greece, leans: Allies, income: {IPC: 2}, position: [71, 36],
    neighbours: [albania, bulgaria, turkey, sz-97, sz-99, sz-100],
    neutrals: {infantry: 4}}
  iraq: {name: Iraq, leans: Axis, income: {IPC: 2}, position: [85, 44],
    neighbours: [northwest-persia, persia, saudi-arabia, syria, trans-jordan, turkey, sz-80],
    neutrals: {infantry: 3}}
  java: {name: Java, leans: Allies, income: {IPC: 4}, position: [125, 69], neighbours: [sz-42]}
  liberia: {name: Liberia, position: [47, 56],
    neighbours: [french-west-africa, sierra-leone, sz-83, sz-87]}
  mozambique: {name: Mozambique, income: {IPC: 1}, position: [75, 77],
    neighbours: [rhodesia, tanganyika-territory, union-of-south-africa, sz-71, sz-72],
    neutrals: {infantry: 2}}
  northwest-persia: {name: Northwest Persia, leans: Allies, position: [89, 39],
    neighbours: [caucasus, iraq, persia, turkey, sz-128]}
  olgiy: {name: Olgiy, position: [111, 16],
    neighbours: [dzavhan, kansu, timguska, tsagaan-olom, yenisey],
    neutrals: {infantry: 2}}
  paraguay: {name: Paraguay, position: [25, 60], neighbours: [argentina, bolivia, brazil]}
  persia: {name: Persia, leans: Allies, income: {IPC: 2}, position: [90, 45],
    neighbours: [eastern-persia, iraq, northwest-persia, sz-80, sz-128],
    neutrals: {infantry: 2}}
  peru: {name: Peru, position: [18, 54],
    neighbours: [bolivia, brazil, chile, colombia, ecuador, sz-65]}
  portugal: {name: Portugal, income: {IPC: 1}, position: [44, 34],
    neighbours: [spain, sz-91, sz-104],
    neutrals: {infantry: 2}}
  portuguese-guinea: {name: Portuguese Guinea, position: [43, 51],
    neighbours: [french-west-africa, sz-87]}
  pripet-marshes: {name: Pripet Marshes, impassable: true, position: [81, 19]}
  rio-de-oro: {name: Rio de Oro, position: [45, 45], neighbours: [algeria, morocco, sz-91]}
  saudi-arabia: {name: Saudi Arabia, income: {IPC: 2}, position: [85, 51],
    neighbours: [iraq, trans-jordan, sz-76, sz-80, sz-81],
    neutrals: {infantry: 2}}
  sierra-leone: {name: Sierra Leone, position: [44, 54],
    neighbours: [french-west-africa, liberia, sz-87]}
  spain: {name: Spain, income: {IPC: 2}, position: [48, 34],
    neighbours: [gibraltar, normandy, portugal, southern-france, sz-91, sz-92, sz-93, sz-104,
      sz-105],
    neutrals: {infantry: 6}}
  sumatra: {name: Sumatra, leans: Allies, income: {IPC: 4}, position: [117, 66], neighbours: [sz-41]}
  suriname: {name: Suriname, leans: Allies, position: [26, 45],
    neighbours: [brazil, british-guiana, french-guiana, sz-88]}
  sweden: {name: Sweden, income: {IPC: 3}, position: [67, 9],
    neighbours: [finland, norway, sz-113, sz-114, sz-115],
    neutrals: {infantry: 6}}
  switzerland: {name: Switzerland, position: [60, 27],
    neighbours: [northern-italy, paris, western-germany],
    neutrals: {infantry: 2}}
  tsagaan-olom: {name: Tsagaan Olom, position: [115, 18],
    neighbours: [central-mongolia, dzavhan, kansu, olgiy, suiyuyan]}
  turkey: {name: Turkey, income: {IPC: 2}, position: [81, 36],
    neighbours: [caucasus, greece, iraq, northwest-persia, syria, sz-99, sz-100],
    neutrals: {infantry: 8}}
  ulaanbaatar: {name: Ulaanbaatar, position: [126, 14],
    neighbours: [amur, buryatia, buyant-uhaa, central-mongolia, dzavhan, yakut-ssr],
    neutrals: {infantry: 1}}
  uruguay: {name: Uruguay, position: [26, 65], neighbours: [argentina, brazil, sz-85]}
  venezuela: {name: Venezuela, income: {IPC: 2}, position: [21, 43],
    neighbours: [brazil, british-guiana, colombia, sz-89],
    neutrals: {infantry: 2}}
  yugoslavia: {name: Yugoslavia, leans: Allies, income: {IPC: 2}, position: [68, 30],
    neighbours: [albania, bulgaria, greater-southern-germany, northern-italy, romania,
      slovakia-hungary, sz-97],
    neutrals: {infantry: 5}}
  sz-1: {name: Sea zone 1, sea: true, convoy: true, position: [190, 9],
    neighbours: [alaska, british-columbia, sz-2, sz-8, sz-9, sz-10]}
  sz-2: {name: Sea zone 2, sea: true, position: [180, 5], neighbours: [alaska, sz-1, sz-3, sz-8]}
  sz-3: {name: Sea zone 3, sea: true, position: [174, 5],
    neighbours: [soviet-far-east, sz-2, sz-4, sz-8]}
  sz-4: {name: Sea zone 4, sea: true, position: [167, 8],
    neighbours: [soviet-far-east, sz-3, sz-5, sz-7, sz-8]}
  sz-5: {name: Sea zone 5, sea: true, position: [155, 9],
    neighbours: [amur, siberia, soviet-far-east, sz-4, sz-6, sz-7]}
  sz-6: {name: Sea zone 6, sea: true, convoy: true, owner: japan, position: [147, 22],
    neighbours: [japan, korea, sz-5, sz-7, sz-16, sz-17, sz-18, sz-19],
    forces: {japan: {fighter: 2, transport: 1, submarine: 1, destroyer: 2, cruiser: 1, carrier: 2,
      battleship: 1, tactical-bomber: 2}}}
  sz-7: {name: Sea zone 7, sea: true, position: [165, 15],
    neighbours: [sz-4, sz-5, sz-6, sz-8, sz-15, sz-16]}
  sz-8: {name: Sea zone 8, sea: true, position: [176, 12],
    neighbours: [aleutian-islands, sz-1, sz-2, sz-3, sz-4, sz-7, sz-9, sz-14, sz-15]}
  sz-9: {name: Sea zone 9, sea: true, position: [187, 20],
    neighbours: [sz-1, sz-8, sz-10, sz-12, sz-13, sz-14]}
  sz-10: {name: Sea zone 10, sea: true, convoy: true, position: [193, 14],
    neighbours: [mexico, western-united-states, sz-1, sz-9, sz-11, sz-12],
    forces: {us: {fighter: 1, transport: 1, destroyer: 1, cruiser: 1, carrier: 1, battleship: 1,
      tactical-bomber: 1}}}
  sz-11: {name: Sea zone 11, sea: true, position: [197, 33],
    neighbours: [sz-10, sz-12, sz-27, sz-28, sz-64]}
  sz-12: {name: Sea zone 12, sea: true, position: [190, 33],
    neighbours: [sz-9, sz-10, sz-11, sz-13, sz-26, sz-27]}
  sz-13: {name: Sea zone 13, sea: true, position: [182, 31],
    neighbours: [sz-9, sz-12, sz-14, sz-25, sz-26]}
  sz-14: {name: Sea zone 14, sea: true, position: [181, 21],
    neighbours: [sz-8, sz-9, sz-13, sz-15, sz-25]}
  sz-15: {name: Sea zone 15, sea: true, position: [174, 20],
    neighbours: [sz-7, sz-8, sz-14, sz-16, sz-25]}
  sz-16: {name: Sea zone 16, sea: true, position: [165, 23],
    neighbours: [sz-6, sz-7, sz-15, sz-17, sz-24, sz-25]}
  sz-17: {name: Sea zone 17, sea: true, owner: japan, position: [158, 32],
    neighbours: [iwo-jima, sz-6, sz-16, sz-18, sz-22, sz-23, sz-24]}
  sz-18: {name: Sea zone 18, sea: true, position: [147, 35],
    neighbours: [sz-6, sz-17, sz-19, sz-21, sz-22]}
  sz-19: {name: Sea zone 19, sea: true, convoy: true, owner: japan, position: [136, 31],
    neighbours: [jehol, kiangsu, manchuria, okinawa, shantung, sz-6, sz-18, sz-20, sz-21],
    forces: {japan: {transport: 1, submarine: 1, destroyer: 1, battleship: 1}}}
  sz-20: {name: Sea zone 20, sea: true, convoy: true, owner: japan, position: [136, 44],
    neighbours: [formosa, kiangsi, kwangtung, sz-19, sz-21, sz-35, sz-36],
    forces: {japan: {transport: 1, cruiser: 1}}}
  sz-21: {name: Sea zone 21, sea: true, position: [146, 42],
    neighbours: [guam, sz-18, sz-19, sz-20, sz-22, sz-34, sz-35]}
  sz-22: {name: Sea zone 22, sea: true, owner: japan, position: [153, 40],
    neighbours: [marianas, sz-17, sz-18, sz-21, sz-23, sz-33, sz-34]}
  sz-23: {name: Sea zone 23, sea: true, position: [160, 42],
    neighbours: [sz-17, sz-22, sz-24, sz-31, sz-32, sz-33]}
  sz-24: {name: Sea zone 24, sea: true, position: [166, 32],
    neighbours: [sz-16, sz-17, sz-23, sz-25, sz-31]}
  sz-25: {name: Sea zone 25, sea: true, position: [174, 31],
    neighbours: [midway, sz-13, sz-14, sz-15, sz-16, sz-24, sz-26, sz-31]}
  sz-26: {name: Sea zone 26, sea: true, convoy: true, position: [178, 41],
    neighbours: [hawaiian-islands, sz-12, sz-13, sz-25, sz-27, sz-30, sz-31],
    forces: {us: {transport: 1, submarine: 1, destroyer: 1, cruiser: 1}}}
  sz-27: {name: Sea zone 27, sea: true, position: [190, 43],
    neighbours: [sz-11, sz-12, sz-26, sz-28, sz-29, sz-30]}
  sz-28: {name: Sea zone 28, sea: true, position: [198, 48],
    neighbours: [sz-11, sz-27, sz-29, sz-51, sz-64]}
  sz-29: {name: Sea zone 29, sea: true, position: [190, 53],
    neighbours: [line-islands, sz-27, sz-28, sz-30, sz-50, sz-51]}
  sz-30: {name: Sea zone 30, sea: true, position: [179, 52],
    neighbours: [johnston-island, sz-26, sz-27, sz-29, sz-31, sz-32, sz-48, sz-49, sz-50]}
  sz-31: {name: Sea zone 31, sea: true, position: [168, 42],
    neighbours: [wake-island, sz-23, sz-24, sz-25, sz-26, sz-30, sz-32]}
  sz-32: {name: Sea zone 32, sea: true, position: [167, 47],
    neighbours: [marshall-islands, sz-23, sz-30, sz-31, sz-33, sz-48]}
  sz-33: {name: Sea zone 33, sea: true, position: [157, 50],
    neighbours: [caroline-islands, sz-22, sz-23, sz-32, sz-34, sz-46, sz-47, sz-48],
    forces: {japan: {fighter: 1, destroyer: 1, carrier: 1, tactical-bomber: 1}}}
  sz-34: {name: Sea zone 34, sea: true, position: [149, 52],
    neighbours: [paulau-island, sz-21, sz-22, sz-33, sz-35, sz-45, sz-46]}
  sz-35: {name: Sea zone 35, sea: true, convoy: true, owner: japan, position: [141, 51],
    neighbours: [philippines, sz-20, sz-21, sz-34, sz-36, sz-43, sz-44, sz-45],
    forces: {us: {submarine: 1, destroyer: 1}}}
  sz-36: {name: Sea zone 36, sea: true, convoy: true, position: [128, 53],
    neighbours: [french-indo-china, hainan, kwangsi, sz-20, sz-35, sz-37, sz-43]}
  sz-37: {name: Sea zone 37, sea: true, convoy: true, position: [122, 62],
    neighbours: [malaya, shan-state, siam, sz-36, sz-38, sz-41, sz-42, sz-43],
    forces: {uk: {battleship: 1}}}
  sz-38: {name: Sea zone 38, sea: true, position: [110, 58],
    neighbours: [burma, shan-state, sz-37, sz-39, sz-41]}
  sz-39: {name: Sea zone 39, sea: true, convoy: true, position: [104, 61],
    neighbours: [ceylon, india, sz-38, sz-40, sz-41, sz-78, sz-79],
    forces: {uk: {transport: 1, destroyer: 1, cruiser: 1}}}
  sz-40: {name: Sea zone 40, sea: true, position: [104, 68],
    neighbours: [sz-39, sz-41, sz-58, sz-78]}
  sz-41: {name: Sea zone 41, sea: true, convoy: true, position: [112, 68],
    neighbours: [sumatra, sz-37, sz-38, sz-39, sz-40, sz-42, sz-57, sz-58]}
  sz-42: {name: Sea zone 42, sea: true, convoy: true, position: [127, 70],
    neighbours: [java, sz-37, sz-41, sz-43, sz-44, sz-45, sz-55, sz-56, sz-57]}
  sz-43: {name: Sea zone 43, sea: true, convoy: true, position: [129, 58],
    neighbours: [borneo, sz-35, sz-36, sz-37, sz-42, sz-44]}
  sz-44: {name: Sea zone 44, sea: true, convoy: true, position: [141, 60],
    neighbours: [celebes, sz-35, sz-42, sz-43, sz-45]}
  sz-45: {name: Sea zone 45, sea: true, position: [147, 61],
    neighbours: [dutch-new-guinea, sz-34, sz-35, sz-42, sz-44, sz-46, sz-55]}
  sz-46: {name: Sea zone 46, sea: true, position: [154, 62],
    neighbours: [new-guinea, sz-33, sz-34, sz-45, sz-47, sz-49, sz-54, sz-55]}
  sz-47: {name: Sea zone 47, sea: true, position: [160, 61],
    neighbours: [new-britain, sz-33, sz-46, sz-48, sz-49]}
  sz-48: {name: Sea zone 48, sea: true, position: [169, 58],
    neighbours: [gilbert-islands, sz-30, sz-32, sz-33, sz-47, sz-49]}
  sz-49: {name: Sea zone 49, sea: true, position: [169, 64],
    neighbours: [solomon-islands, sz-30, sz-46, sz-47, sz-48, sz-50, sz-53, sz-54]}
  sz-50: {name: Sea zone 50, sea: true, position: [185, 64],
    neighbours: [fiji, sz-29, sz-30, sz-49, sz-51, sz-52, sz-53, sz-63]}
  sz-51: {name: Sea zone 51, sea: true, position: [196, 64],
    neighbours: [samoa, sz-28, sz-29, sz-50, sz-52, sz-64, sz-65, sz-66]}
  sz-52: {name: Sea zone 52, sea: true, position: [192, 78],
    neighbours: [sz-50, sz-51, sz-63, sz-66]}
  sz-53: {name: Sea zone 53, sea: true, position: [171, 70],
    neighbours: [new-hebrides, sz-49, sz-50, sz-54, sz-63]}
  sz-54: {name: Sea zone 54, sea: true, convoy: true, position: [158, 71],
    neighbours: [queensland, sz-46, sz-49, sz-53, sz-55, sz-62, sz-63]}
  sz-55: {name: Sea zone 55, sea: true, position: [145, 69],
    neighbours: [northern-territory, sz-42, sz-45, sz-46, sz-54, sz-56]}
  sz-56: {name: Sea zone 56, sea: true, position: [137, 76],
    neighbours: [western-australia, sz-42, sz-55, sz-57, sz-60, sz-61]}
  sz-57: {name: Sea zone 57, sea: true, position: [122, 76],
    neighbours: [sz-41, sz-42, sz-56, sz-58, sz-60]}
  sz-58: {name: Sea zone 58, sea: true, position: [107, 76],
    neighbours: [sz-40, sz-41, sz-57, sz-59, sz-60, sz-74, sz-75, sz-78]}
  sz-59: {name: Sea zone 59, sea: true, position: [106, 82], neighbours: [sz-58, sz-60, sz-74]}
  sz-60: {name: Sea zone 60, sea: true, position: [121, 82],
    neighbours: [sz-56, sz-57, sz-58, sz-59]}
  sz-61: {name: Sea zone 61, sea: true, position: [147, 81],
    neighbours: [south-australia, sz-56, sz-62]}
  sz-62: {name: Sea zone 62, sea: true, convoy: true, position: [158, 81],
    neighbours: [new-south-wales, victoria, sz-54, sz-61, sz-63],
    forces: {anzac: {transport: 1, destroyer: 1}}}
  sz-63: {name: Sea zone 63, sea: true, convoy: true, position: [170, 79],
    neighbours: [new-zealand, sz-50, sz-52, sz-53, sz-54, sz-62],
    forces: {anzac: {cruiser: 1}}}
  sz-64: {name: Sea zone 64, sea: true, position: [5, 46],
    neighbours: [central-america, colombia, ecuador, southeast-mexico, sz-11, sz-28, sz-51, sz-65,
      sz-89]}
  sz-65: {name: Sea zone 65, sea: true, position: [9, 64],
    neighbours: [chile, peru, sz-51, sz-64, sz-66]}
  sz-66: {name: Sea zone 66, sea: true, position: [11, 74],
    neighbours: [argentina, chile, sz-51, sz-52, sz-65, sz-67, sz-85]}
  sz-67: {name: Sea zone 67, sea: true, position: [30, 76],
    neighbours: [sz-66, sz-68, sz-84, sz-85]}
  sz-68: {name: Sea zone 68, sea: true, position: [40, 79],
    neighbours: [sz-67, sz-69, sz-83, sz-84]}
  sz-69: {name: Sea zone 69, sea: true, position: [49, 79],
    neighbours: [sz-68, sz-70, sz-82, sz-83]}
  sz-70: {name: Sea zone 70, sea: true, convoy: true, position: [58, 79],
    neighbours: [angola, belgian-congo, south-west-africa, sz-69, sz-71, sz-82]}
  sz-71: {name: Sea zone 71, sea: true, convoy: true, position: [76, 82],
    neighbours: [mozambique, union-of-south-africa, sz-70, sz-72],
    forces: {uk: {destroyer: 1}}}
  sz-72: {name: Sea zone 72, sea: true, convoy: true, position: [83, 71],
    neighbours: [french-madagascar, kenya, mozambique, tanganyika-territory, sz-71, sz-73, sz-75,
      sz-76, sz-77],
    forces: {france: {destroyer: 1}}}
  sz-73: {name: Sea zone 73, sea: true, position: [92, 82], neighbours: [sz-72, sz-74, sz-75]}
  sz-74: {name: Sea zone 74, sea: true, position: [100, 82],
    neighbours: [sz-58, sz-59, sz-73, sz-75]}
  sz-75: {name: Sea zone 75, sea: true, position: [96, 76],
    neighbours: [sz-58, sz-72, sz-73, sz-74, sz-77, sz-78]}
  sz-76: {name: Sea zone 76, sea: true, position: [85, 64],
    neighbours: [british-somaliland, ethiopia, italian-somaliland, saudi-arabia, sz-72, sz-77,
      sz-80, sz-81]}
  sz-77: {name: Sea zone 77, sea: true, position: [93, 68],
    neighbours: [sz-72, sz-75, sz-76, sz-78, sz-79, sz-80]}
  sz-78: {name: Sea zone 78, sea: true, position: [100, 67],
    neighbours: [sz-39, sz-40, sz-58, sz-75, sz-77, sz-79]}
  sz-79: {name: Sea zone 79, sea: true, position: [100, 59],
    neighbours: [west-india, sz-39, sz-77, sz-78, sz-80]}
  sz-80: {name: Sea zone 80, sea: true, convoy: true, position: [92, 58],
    neighbours: [eastern-persia, iraq, persia, saudi-arabia, sz-76, sz-77, sz-79]}
  sz-81: {name: Sea zone 81, sea: true, position: [79, 50],
    neighbours: [anglo-egyptian-sudan, egypt, saudi-arabia, trans-jordan, sz-76, sz-98]}
  sz-82: {name: Sea zone 82, sea: true, convoy: true, position: [55, 64],
    neighbours: [french-equatorial-africa, french-west-africa, gold-coast, nigeria, sz-69, sz-70,
      sz-83]}
  sz-83: {name: Sea zone 83, sea: true, position: [47, 64],
    neighbours: [french-west-africa, liberia, sz-68, sz-69, sz-82, sz-84, sz-87]}
  sz-84: {name: Sea zone 84, sea: true, position: [39, 64],
    neighbours: [sz-67, sz-68, sz-83, sz-85, sz-86, sz-87]}
  sz-85: {name: Sea zone 85, sea: true, convoy: true, position: [31, 65],
    neighbours: [argentina, brazil, uruguay, sz-66, sz-67, sz-84, sz-86]}
  sz-86: {name: Sea zone 86, sea: true, position: [36, 54],
    neighbours: [brazil, sz-84, sz-85, sz-87, sz-88]}
  sz-87: {name: Sea zone 87, sea: true, position: [40, 51],
    neighbours: [french-west-africa, liberia, portuguese-guinea, sierra-leone, sz-83, sz-84, sz-86,
      sz-88, sz-91]}
  sz-88: {name: Sea zone 88, sea: true, position: [32, 44],
    neighbours: [british-guiana, french-guiana, suriname, sz-86, sz-87, sz-89, sz-90, sz-91]}
  sz-89: {name: Sea zone 89, sea: true, convoy: true, position: [20, 38],
    neighbours: [central-america, southeast-mexico, venezuela, west-indies, sz-64, sz-88, sz-90,
      sz-101, sz-102]}
  sz-90: {name: Sea zone 90, sea: true, position: [34, 37],
    neighbours: [sz-88, sz-89, sz-91, sz-102, sz-103]}
  sz-91: {name: Sea zone 91, sea: true, position: [41, 40],
    neighbours: [gibraltar, morocco, portugal, rio-de-oro, spain, sz-87, sz-88, sz-90, sz-92,
      sz-103, sz-104],
    forces: {uk: {cruiser: 1}}}
  sz-92: {name: Sea zone 92, sea: true, position: [51, 39],
    neighbours: [algeria, gibraltar, morocco, spain, sz-91, sz-93, sz-94]}
  sz-93: {name: Sea zone 93, sea: true, convoy: true, position: [55, 34],
    neighbours: [southern-france, spain, sz-92, sz-94, sz-95],
    forces: {france: {destroyer: 1, cruiser: 1}}}
  sz-94: {name: Sea zone 94, sea: true, position: [57, 38],
    neighbours: [algeria, tunisia, sz-92, sz-93, sz-95, sz-96]}
  sz-95: {name: Sea zone 95, sea: true, position: [61, 36],
    neighbours: [northern-italy, sardinia, sicily, southern-italy, sz-93, sz-94, sz-96, sz-97],
    forces: {italy: {transport: 1, submarine: 1, destroyer: 1, cruiser: 1}}}
  sz-96: {name: Sea zone 96, sea: true, position: [67, 41],
    neighbours: [libya, malta, tobruk, sz-94, sz-95, sz-97, sz-98, sz-99],
    forces: {italy: {transport: 1, destroyer: 1}}}
  sz-97: {name: Sea zone 97, sea: true, convoy: true, position: [68, 38],
    neighbours: [albania, greece, northern-italy, southern-italy, yugoslavia, sz-95, sz-96, sz-99],
    forces: {italy: {transport: 1, cruiser: 1, battleship: 1}}}
  sz-98: {name: Sea zone 98, sea: true, convoy: true, position: [76, 42],
    neighbours: [alexandria, egypt, syria, trans-jordan, sz-81, sz-96, sz-99],
    forces: {uk: {transport: 1, destroyer: 1, cruiser: 1, carrier: 1, tactical-bomber: 1}}}
  sz-99: {name: Sea zone 99, sea: true, convoy: true, position: [76, 39],
    neighbours: [crete, cyprus, greece, syria, turkey, sz-96, sz-97, sz-98, sz-100]}
  sz-100: {name: Sea zone 100, sea: true, position: [81, 33],
    neighbours: [bessarabia, bulgaria, caucasus, greece, romania, rostov, turkey, ukraine, sz-99]}
  sz-101: {name: Sea zone 101, sea: true, convoy: true, position: [18, 26],
    neighbours: [central-united-states, eastern-united-states, sz-89, sz-102, sz-106],
    forces: {us: {transport: 1, cruiser: 1}}}
  sz-102: {name: Sea zone 102, sea: true, position: [27, 27],
    neighbours: [sz-89, sz-90, sz-101, sz-103, sz-106, sz-107]}
  sz-103: {name: Sea zone 103, sea: true, position: [36, 26],
    neighbours: [sz-90, sz-91, sz-102, sz-104, sz-107, sz-108],
    forces: {germany: {submarine: 1}}}
  sz-104: {name: Sea zone 104, sea: true, position: [43, 26],
    neighbours: [portugal, spain, sz-91, sz-103, sz-105, sz-108, sz-109, sz-110]}
  sz-105: {name: Sea zone 105, sea: true, convoy: true, position: [49, 26],
    neighbours: [normandy, spain, sz-104, sz-110]}
  sz-106: {name: Sea zone 106, sea: true, convoy: true, position: [27, 17],
    neighbours: [new-brunswick-nova-scotia, quebec, sz-101, sz-102, sz-107, sz-116, sz-117],
    forces: {uk: {transport: 1, destroyer: 1}}}
  sz-107: {name: Sea zone 107, sea: true, position: [34, 16],
    neighbours: [sz-102, sz-103, sz-106, sz-108, sz-117]}
  sz-108: {name: Sea zone 108, sea: true, position: [40, 16],
    neighbours: [sz-103, sz-104, sz-107, sz-109, sz-117, sz-118],
    forces: {germany: {submarine: 1}}}
  sz-109: {name: Sea zone 109, sea: true, convoy: true, position: [45, 16],
    neighbours: [eire, scotland, united-kingdom, sz-104, sz-108, sz-110, sz-118, sz-119],
    forces: {uk: {transport: 1, destroyer: 1}}}
  sz-110: {name: Sea zone 110, sea: true, position: [54, 19],
    neighbours: [holland-belgium, normandy, united-kingdom, sz-104, sz-105, sz-109, sz-111, sz-112],
    forces: {uk: {cruiser: 1, battleship: 1}, france: {cruiser: 1}}}
  sz-111: {name: Sea zone 111, sea: true, position: [56, 10],
    neighbours: [scotland, sz-110, sz-112, sz-119, sz-124, sz-125],
    forces: {uk: {destroyer: 1, cruiser: 1, battleship: 1}}}
  sz-112: {name: Sea zone 112, sea: true, position: [60, 8],
    neighbours: [denmark, norway, western-germany, sz-110, sz-111, sz-113, sz-125]}
  sz-113: {name: Sea zone 113, sea: true, position: [65, 15],
    neighbours: [denmark, germany, norway, sweden, western-germany, sz-112, sz-114],
    forces: {germany: {battleship: 1}}}
  sz-114: {name: Sea zone 114, sea: true, position: [69, 15],
    neighbours: [germany, poland, sweden, sz-113, sz-115],
    forces: {germany: {transport: 1, cruiser: 1}}}
  sz-115: {name: Sea zone 115, sea: true, position: [72, 12],
    neighbours: [baltic-states, finland, novgorod, sweden, vyborg, sz-114],
    forces: {ussr: {submarine: 1, cruiser: 1}}}
  sz-116: {name: Sea zone 116, sea: true, position: [27, 9],
    neighbours: [newfoundland-labrador, sz-106, sz-117, sz-121, sz-122]}
  sz-117: {name: Sea zone 117, sea: true, position: [33, 9],
    neighbours: [sz-106, sz-107, sz-108, sz-116, sz-118, sz-122, sz-123],
    forces: {germany: {submarine: 1}}}
  sz-118: {name: Sea zone 118, sea: true, position: [40, 8],
    neighbours: [sz-108, sz-109, sz-117, sz-119, sz-123],
    forces: {germany: {submarine: 1}}}
  sz-119: {name: Sea zone 119, sea: true, convoy: true, position: [47, 7],
    neighbours: [eire, scotland, sz-109, sz-111, sz-118, sz-123, sz-124]}
  sz-120: {name: Sea zone 120, sea: true, position: [13, 7],
    neighbours: [alberta-saskatchewan-manitoba, ontario, quebec, sz-121]}
  sz-121: {name: Sea zone 121, sea: true, position: [22, 5],
    neighbours: [alberta-saskatchewan-manitoba, greenland, quebec, sz-116, sz-120, sz-122]}
  sz-122: {name: Sea zone 122, sea: true, position: [32, 2],
    neighbours: [sz-116, sz-117, sz-121, sz-123]}
  sz-123: {name: Sea zone 123, sea: true, position: [38, 2],
    neighbours: [iceland, sz-117, sz-118, sz-119, sz-122, sz-124]}
  sz-124: {name: Sea zone 124, sea: true, position: [50, 1],
    neighbours: [sz-111, sz-119, sz-123, sz-125],
    forces: {germany: {submarine: 1}}}
  sz-125: {name: Sea zone 125, sea: true, convoy: true, position: [60, 2],
    neighbours: [norway, sz-111, sz-112, sz-124, sz-126]}
  sz-126: {name: Sea zone 126, sea: true, position: [66, 1], neighbours: [norway, sz-125, sz-127]}
  sz-127: {name: Sea zone 127, sea: true, position: [78, 1],
    neighbours: [archangel, finland, karelia, nenetsia, novgorod, sz-126],
    forces: {ussr: {submarine: 1}}}
  sz-128: {name: Sea zone 128, sea: true, position: [92, 35],
    neighbours: [caucasus, eastern-persia, kazakhstan, northwest-persia, persia, turkmenistan]}

canals:
  replace: true
  suez-canal: {name: Suez Canal, between: [sz-81, sz-98],
    needs: [egypt, trans-jordan]}
  danish-straits: {name: Danish Straits, between: [sz-113, sz-112],
    needs: [denmark]}
  strait-of-gibraltar: {name: Strait of Gibraltar, between: [sz-92, sz-91],
    needs: [gibraltar], open_to: [air, submarine]}
  panama-canal: {name: Panama Canal, between: [sz-89, sz-64],
    needs: [central-america]}
  turkish-straits: {name: Turkish Straits, between: [sz-100, sz-99],
    needs: [turkey]}

objectives:
  soviet-trade:
    name: Not at war with the Soviet Union
    nation: germany
    pays: {IPC: 5}
    needs: {at_peace: ussr}
  soviet-cities:
    name: "For each of Novgorod, Volgograd and Russia held"
    nation: germany
    pays: {IPC: 5}
    most: 3
    needs: {among: [novgorod, volgograd, russia], held_by: own, each: true}
  caucasus-oil:
    name: The Axis holds the Caucasus
    nation: germany
    pays: {IPC: 5}
    needs: {among: caucasus}
  afrika-korps:
    name: A German land unit is in Egypt
    nation: germany
    pays: {IPC: 5}
    needs: {among: egypt, present: land}
  swedish-ore:
    name: "Holds Denmark and Norway, while Sweden is neither Allied nor pro-Allied"
    nation: germany
    pays: {IPC: 5}
    needs:
      - {among: [denmark, norway], held_by: own}
      - {among: sweden, held_by: no_enemy}
  german-oil:
    name: "For each of Iraq, Persia and Northwest Persia held"
    nation: germany
    pays: {IPC: 2}
    most: 3
    needs: {among: [iraq, persia, northwest-persia], held_by: own, each: true}
  arctic-convoys:
    name: "At war in Europe and holds Archangel, with sea zone 125 clear and no allied units on Soviet land"
    nation: ussr
    pays: {IPC: 5}
    needs:
      - {among: archangel, held_by: own, at_war: [germany, italy]}
      - {among: sz-125, absent: [sea, not transport], whose: enemy}
      - {land_of: ussr, absent: all, whose: allies}
  spread-of-communism:
    name: "For each originally German, Italian or pro-Axis territory held"
    nation: ussr
    pays: {IPC: 3}
    most: 21
    needs: {land_of: [germany, italy], among: [bulgaria, finland, iraq], held_by: own, each: true}
  berlin:
    name: Takes Berlin
    nation: ussr
    pays: {IPC: 10}
    once: true
    needs: {among: germany, held_by: own}
  american-trade:
    name: "At peace with the US, and has attacked neither French Indo-China, the UK nor ANZAC"
    nation: japan
    pays: {IPC: 10}
    needs:
      - {at_peace: [us, uk, anzac]}
      - {none_of: [{among: french-indo-china, held_by: own}]}
  outer-perimeter:
    name: "Five outer islands in Axis hands: Midway, Wake, Guam, the Solomons and the Gilberts"
    nation: japan
    pays: {IPC: 5}
    needs: {among: [midway, wake-island, guam, solomon-islands, gilbert-islands]}
  allied-centres:
    name: "For each of Hawaii, India, New South Wales and the Western US that the Axis holds"
    nation: japan
    pays: {IPC: 5}
    most: 4
    needs: {among: [hawaiian-islands, india, new-south-wales, western-united-states], each: true}
  east-indies:
    name: "All four East Indies in Axis hands: Borneo, Celebes, Java and Sumatra"
    nation: japan
    pays: {IPC: 5}
    needs: {among: [borneo, celebes, java, sumatra]}
  us-homeland:
    name: "At war, and holds the Eastern, Central and Western US"
    nation: us
    pays: {IPC: 10}
    needs: {among: [eastern-united-states, central-united-states, western-united-states], held_by: own,
            at_war: [germany, italy, japan]}
  us-pacific:
    name: "In wartime, for keeping Hawaii, Alaska, the Aleutians, the Line Islands and Johnston Island"
    nation: us
    pays: {IPC: 5}
    needs: {among: [hawaiian-islands, alaska, aleutian-islands, line-islands, johnston-island], held_by:
            own, at_war: [germany, italy, japan]}
  us-neighbours:
    name: "In wartime, for keeping both parts of Mexico, the West Indies and Central America"
    nation: us
    pays: {IPC: 5}
    needs: {among: [mexico, southeast-mexico, west-indies, central-america], held_by: own, at_war:
            [germany, italy, japan]}
  us-philippines:
    name: "At war, and holds the Philippines"
    nation: us
    pays: {IPC: 5}
    needs: {among: philippines, held_by: own, at_war: [germany, italy, japan]}
  us-france:
    name: "At war, with a land unit in France"
    nation: us
    pays: {IPC: 5}
    needs: {among: paris, present: land, at_war: [germany, italy, japan]}
  burma-road:
    name: "The road is open: Szechwan, Yunnan, Burma and India are all free of the Axis"
    nation: china
    pays: {IPC: 6}
    needs: {among: [szechwan, yunnan, burma, india], held_by: no_enemy}
  empire:
    name: "At war with Germany, and holds all its original territories"
    nation: uk
    pays: {IPC: 5}
    needs: {land_of: uk, held_by: own, at_war: germany}
  far-east:
    name: "At war with Japan, and holds Kwangtung and Malaya"
    nation: uk-pacific
    pays: {IPC: 5}
    needs: {among: [kwangtung, malaya], held_by: own, at_war: japan}
  mare-nostrum:
    name: Sea zones 92 to 99 are clear of Allied surface warships
    nation: italy
    pays: {IPC: 5}
    needs: {among: [sz-92, sz-93, sz-94, sz-95, sz-96, sz-97, sz-98, sz-99], whose: enemy, absent: [sea,
            not submarine, not transport]}
  roman-empire:
    name: "The Axis holds three of Gibraltar, Southern France, Greece and Egypt"
    nation: italy
    pays: {IPC: 5}
    needs: {among: [gibraltar, southern-france, greece, egypt], at_least: 3}
  north-africa:
    name: The whole African coast from Morocco to Alexandria in Axis hands
    nation: italy
    pays: {IPC: 5}
    needs: {among: [morocco, algeria, tunisia, libya, tobruk, alexandria]}
  italian-oil:
    name: "For each of Iraq, Persia and Northwest Persia held"
    nation: italy
    pays: {IPC: 2}
    most: 3
    needs: {among: [iraq, persia, northwest-persia], held_by: own, each: true}
  anzac-homeland:
    name: "At war with Japan and holds all its original territories, while the Allies hold Malaya"
    nation: anzac
    pays: {IPC: 5}
    needs:
      - {land_of: anzac, held_by: own, at_war: japan}
      - {among: malaya}
  anzac-islands:
    name: "At war with Japan, while Allies other than the Dutch hold both New Guineas, New Britain and the Solomons"
    nation: anzac
    pays: {IPC: 5}
    needs: {among: [dutch-new-guinea, new-guinea, new-britain, solomon-islands], at_war: japan}
  liberation:
    name: France is liberated
    nation: france
    pays: {IPC: 12}
    once: true
    needs: {among: paris, held_by: own, present: land, whose: allies, from_round: 3}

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

assumed:
  truces.*.ends: The rounds are a usual course of the game. In print, the players choose them.
  objectives.liberation.needs: France counts as liberated when allied troops stand in Paris after round 2.

caveats:
  politics:
    note: >-
      Nobody chooses when to declare war, and Mongolia is a neutral like any other. The Dutch
      colonies lean to the Allies. What Britain takes in the Pacific pays London, not India.
    affects: play
  kamikaze-zones:
    note: Japan's kamikaze strikes are not flown on the map.
    affects: play
  kamikaze-targets:
    note: Japan names the target of each kamikaze strike. Here the fleet's owner picks the losses.
    affects: battles
    units: kamikaze
  upgrades:
    note: A minor complex can be made major for 20 IPC. Here only a new one can be bought.
    affects: [income, play]
    units: major-complex
