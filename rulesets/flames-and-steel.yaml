format: 1
name: Flames and Steel
description: >-
  A game of industry: six nations raise cities, manpower and 24 tracks of technology, each with rules
  of its own. The economy and the national rules are the published ones. The unit table, the dice and
  the general techs were not found, so they are assumed, and battle odds only compare one rule with
  another.
source: Advanced Flames and Steel. The combat steps follow the game's original edition.

resources:
  PU: {name: Production units}
  EU: {name: Economic units, weight: 2}
  MP: {name: Manpower points, native: true}

parameters:
  terrain-share: 0.1

counters:
  terrain: {name: Level of the defensive terrain}
  rail-level: {name: Level of the rail network, default: 1}

stats:
  land: {name: Land value, main: true, whole: false}
  naval: {name: Naval value, main: true, whole: false}
  air: {name: Air value, main: true, whole: false}
  anti_sub: {name: Anti-submarine value, main: true, whole: false}
  bombing: {name: Strategic bombing value}

units:
  light-infantry: {name: Light infantry, groups: foot, land: 0.7, hit_points: 1, cost: {PU: 1, MP: 1}}
  infantry: {name: Regular infantry, groups: foot, land: 1, air: 0.1, hit_points: 2, cost: {PU: 2, MP: 1}}
  artillery: {name: Artillery, land: 1.5, air: 0.3, hit_points: 2, cost: {PU: 4}}
  blockhouse: {name: Blockhouse, land: 1, air: 0.3, hit_points: 3, move: 0, cost: {PU: 4}}
  light-tank: {name: Light tank, land: 1.2, air: 0.1, hit_points: 3, move: 2, cost: {PU: 4}}
  tank: {name: Medium tank, land: 1.5, air: 0.1, hit_points: 4, move: 2, cost: {PU: 5}}
  battle-tank: {name: Battle tank, land: 2.5, air: 0.1, hit_points: 6, move: 2, cost: {PU: 8}, buildable: false}
  heavy-tank: {name: Heavy tank, land: 4, air: 0.1, hit_points: 8, move: 2, cost: {PU: 12}, buildable: false}
  general:
    name: General Patton
    move: 2
    buildable: false
    effects:
      staff: {casualty: self, taken: never}

  fighter: {name: Fighter, domain: air, groups: [piston, fighters], air: 3, land: 1, naval: 1,
            hit_points: 3, move: 4, cost: {PU: 10}}
  improved-fighter: {name: Improved fighter, domain: air, groups: [piston, fighters], air: 4, land: 1, naval: 1,
                     hit_points: 3, move: 4, cost: {PU: 12}, buildable: false}
  advanced-fighter: {name: Advanced fighter, domain: air, groups: [piston, fighters], air: 4, land: 1, naval: 1,
                     hit_points: 4, move: 4, cost: {PU: 13}, buildable: false}
  dive-bomber: {name: Dive bomber, domain: air, groups: piston, air: 1, land: 4, naval: 2, anti_sub: 0.5,
                hit_points: 3, move: 6, cost: {PU: 10}}
  torpedo-bomber: {name: Torpedo bomber, domain: air, groups: piston, air: 1, land: 1, naval: 5, anti_sub: 1,
                   hit_points: 3, move: 4, cost: {PU: 10}}
  bomber: {name: Strategic bomber, domain: air, groups: [piston, strategic], air: 1, land: 1, bombing: 6,
           hit_points: 5, move: 8, cost: {PU: 15}}
  jet-fighter: {name: Jet fighter, domain: air, groups: [jets, jet-fighters], air: 7, land: 1, naval: 1,
                hit_points: 5, move: 4, cost: {PU: 20}, buildable: false}
  improved-jet-fighter: {name: Improved jet fighter, domain: air, groups: [jets, jet-fighters], air: 8, land: 1, naval: 1,
                         hit_points: 5, move: 4, cost: {PU: 22}, buildable: false}
  jet-fighter-bomber: {name: Jet fighter-bomber, domain: air, groups: jets, air: 3, land: 8, naval: 4,
                       hit_points: 5, move: 4, cost: {PU: 20}, buildable: false}
  flying-wing: {name: Flying wing, domain: air, groups: [jets, strategic], air: 3, land: 2, bombing: 12,
                hit_points: 8, move: 10, cost: {PU: 30}, buildable: false}

  transport: {name: Transport, domain: sea, air: 0.2, hit_points: 3, move: 2, cost: {PU: 6}}
  submarine: {name: Submarine, domain: sea, naval: 2, hit_points: 2, move: 2, cost: {PU: 6}}
  destroyer: {name: Destroyer, domain: sea, naval: 1, air: 0.5, anti_sub: 1, hit_points: 4, move: 2, cost: {PU: 6}}
  cruiser: {name: Cruiser, domain: sea, naval: 2.5, air: 1.5, anti_sub: 0.3, hit_points: 8, move: 2, cost: {PU: 12}}
  carrier: {name: Carrier, domain: sea, naval: 0.5, air: 1.5, hit_points: 12, move: 2, cost: {PU: 16}}
  battleship: {name: Battleship, domain: sea, naval: 5, air: 2, hit_points: 20, move: 2, cost: {PU: 26}}

# `income` is that of territory alone; cities and research centres are under `sites`.
# `levels` are the tech levels at the start, and `caps` the highest that may be researched.
nations:
  japan:
    name: Japan
    team: Axis
    income: {PU: 24, MP: 6}
    has: [wwi-infantry, delayed-aircraft-research, chinese-collaborators, yamato, kate, zero, bootstraps]
    builds: [infantry, artillery, light-tank, blockhouse, destroyer, cruiser, carrier, battleship, transport,
             submarine, fighter, dive-bomber, torpedo-bomber]
    levels: {combat: 1, light-tanks: 1, undersea: 1, piston-engines: 1, fighters: 1, dive-bombers: 1, torpedo-bombers: 2}
    caps: {infantry: 7, artillery: 3, light-tanks: 5, medium-tanks: 6, carriers: 1, undersea: 2,
           piston-engines: 7, fighters: 7, dive-bombers: 7, torpedo-bombers: 7, strategic-bombers: 7,
           jet-engines: 4, jet-fighters: 2, radar-and-sonar: 9}
  china:
    name: China
    team: Allies
    income: {PU: 12, MP: 8}
    has: [devastation, solidarity, unlimited-manpower]
    builds: [light-infantry, artillery, fighter]
    levels: {combat: 1, piston-engines: 1, fighters: 1}
    caps: {artillery: 3, light-tanks: 1}
  germany:
    name: Germany
    team: Axis
    income: {PU: 35, MP: 13}
    has: [blood-and-iron, blitzkrieg, crush-communism, fortress-europe, bismarck, heavy-artillery, speer, goettingen]
    builds: [infantry, artillery, tank, blockhouse, destroyer, cruiser, carrier, battleship, transport,
             submarine, fighter, dive-bomber, torpedo-bomber]
    levels: {combat: 3, infantry: 4, medium-tanks: 2, radar-and-sonar: 3, piston-engines: 1, fighters: 1,
             dive-bombers: 1, torpedo-bombers: 1}
    caps: {combat: 5, infantry: 11, artillery: 5, medium-tanks: 7, battle-tanks: 8, heavy-tanks: 9,
           destroyers: 1, cruisers: 2, carriers: 1, battleships: 1, undersea: 9,
           piston-engines: 7, fighters: 7, dive-bombers: 7, torpedo-bombers: 7, strategic-bombers: 7,
           jet-engines: 10, jet-fighters: 10, jet-fighter-bombers: 8, flying-wings: 9,
           nuclear: 7, rockets: 15, radar-and-sonar: 9}
  ussr:
    name: Soviet Union
    team: Allies
    income: {PU: 30, MP: 24}
    has: [bad-morale, ilyushin, ussr-wartime-economy, global-marxism, lend-lease, anti-capitalism, infiltration]
    builds: [infantry, artillery, tank, blockhouse, destroyer, cruiser, battleship, transport,
             submarine, fighter, dive-bomber, torpedo-bomber]
    levels: {combat: 1, medium-tanks: 3, piston-engines: 1, fighters: 1, dive-bombers: 1, torpedo-bombers: 1}
    caps: {combat: 5, infantry: 6, artillery: 5, medium-tanks: 7, battle-tanks: 8, carriers: 1,
           piston-engines: 7, fighters: 7, dive-bombers: 7, torpedo-bombers: 7, strategic-bombers: 7,
           rockets: 1, radar-and-sonar: 9}
  uk:
    name: United Kingdom
    team: Allies
    income: {PU: 22, MP: 6}
    has: [uk-cooperation, uk-focused-bombing, bletchley-park]
    builds: [infantry, artillery, tank, blockhouse, destroyer, cruiser, carrier, battleship, transport,
             submarine, fighter, dive-bomber, torpedo-bomber, bomber]
    levels: {combat: 1, medium-tanks: 2, radar-and-sonar: 4, piston-engines: 2, fighters: 2, dive-bombers: 1,
             torpedo-bombers: 1, strategic-bombers: 2}
    caps: {combat: 3, infantry: 7, artillery: 7, medium-tanks: 7, battle-tanks: 8,
           destroyers: 3, cruisers: 3, carriers: 1, battleships: 3,
           piston-engines: 7, fighters: 7, dive-bombers: 7, torpedo-bombers: 7, strategic-bombers: 7,
           jet-engines: 10, jet-fighters: 7, jet-fighter-bombers: 2, rockets: 1, radar-and-sonar: 9}
  us:
    name: United States
    team: Allies
    income: {PU: 30, MP: 10}
    has: [us-cooperation, us-focused-bombing, patton, late-war-entry, rapid-industrialization, us-wartime-economy]
    builds: [infantry, artillery, tank, blockhouse, destroyer, cruiser, carrier, battleship, transport,
             submarine, fighter, dive-bomber, torpedo-bomber, bomber]
    levels: {combat: 1, infantry: 1, medium-tanks: 2, radar-and-sonar: 3, piston-engines: 1, fighters: 1,
             dive-bombers: 1, torpedo-bombers: 1, strategic-bombers: 2}
    caps: {combat: 3, infantry: 7, artillery: 7, medium-tanks: 7, battle-tanks: 8,
           destroyers: 3, cruisers: 3, carriers: 1, battleships: 3,
           piston-engines: 7, fighters: 7, dive-bombers: 7, torpedo-bombers: 7, strategic-bombers: 7,
           jet-engines: 4, jet-fighters: 2, nuclear: 7, rockets: 1, radar-and-sonar: 9}
    army: {general: 1}

assets:
  city:
    name: Industrial city
    yields: {EU: 1}
    yields_per_level: {PU: 1}
    upgrade_cost: {EU: 2}
    pace: 2
    top: 10
    hit_points: 30
  minor-centre:
    name: Minor production centre
    cost: {EU: 2}
    upgrade_cost: {EU: 1}
    yields_per_level: {PU: 1}
    top: 3
    most_built: 2
  rail: {name: Rail network, cost: {EU: 4}, upgrade_cost: {EU: 3}}
  research-centre: {name: Research centre, hit_points: 40}

sites:
  tokyo: {name: Tokyo, asset: city, owner: japan, level: 0}
  japanese-cities: {name: Other cities in Japan, asset: city, owner: japan, level: 0, count: 3}
  manchurian-cities: {name: Cities in Manchuria, asset: city, owner: japan, level: 0, count: 2, territory: south-manchuria}
  chinese-cities: {name: Chinese cities, asset: city, owner: china, level: 0, count: 3}
  hanover: {name: Hanover, asset: city, owner: germany, level: 1}
  german-cities: {name: Other cities in Germany, asset: city, owner: germany, level: 1, count: 4}
  occupied-cities: {name: "Paris, Rome and Bucharest", asset: city, owner: germany, level: 1, count: 3}
  soviet-cities: {name: Soviet cities, asset: city, owner: ussr, level: 2, count: 7}
  london: {name: London, asset: city, owner: uk, level: 9}
  british-cities: {name: Other British cities, asset: city, owner: uk, level: 9, count: 2}
  los-angeles: {name: Los Angeles, asset: city, owner: us, level: 2}
  american-cities: {name: Other American cities, asset: city, owner: us, level: 2, count: 6}

  # These have no owner until a rule founds them.
  goettingen: {name: Göttingen, asset: research-centre, yields: {EU: 7}, shield: hanover}
  bletchley-park: {name: Bletchley Park, asset: research-centre, yields: {EU: 5}, shield: london}
  los-alamos: {name: Los Alamos, asset: research-centre, yields: {EU: 5}, shield: los-angeles}
  tokyo-laboratory: {name: Tokyo laboratory, asset: research-centre, yields: {EU: 4}, shield: tokyo}

  manchuria-rail: {name: Manchuria, asset: rail, owner: japan, level: 2, territory: south-manchuria}
  tokyo-rail: {name: Tokyo, asset: rail, owner: japan, level: 2}
  berlin-rail: {name: Berlin, asset: rail, owner: germany, level: 3}
  moscow-rail: {name: Moscow, asset: rail, owner: ussr, level: 2}
  novosibirsk-rail: {name: Novosibirsk, asset: rail, owner: ussr, level: 1}
  london-rail: {name: London, asset: rail, owner: uk, level: 3}
  toronto-rail: {name: Toronto, asset: rail, owner: uk, level: 2}
  bombay-rail: {name: Bombay, asset: rail, owner: uk, level: 1}
  sydney-rail: {name: Sydney, asset: rail, owner: uk, level: 1}
  chicago-rail: {name: Chicago, asset: rail, owner: us, level: 4}

territories:
  north-manchuria: {name: North Manchuria, owner: japan, income: {PU: 1}}
  south-manchuria: {name: South Manchuria, owner: japan, income: {PU: 2}}
  kwangtung: {name: Kwangtung, owner: japan, income: {PU: 2}}
  suiyuan: {name: Suiyuan, owner: china, income: {PU: 1, MP: 1}}
  shensi: {name: Shensi, owner: china, income: {PU: 1, MP: 1}}
  honan: {name: Honan, owner: china, income: {PU: 1, MP: 1}}
  hupeh: {name: Hupeh, owner: china, income: {PU: 1, MP: 1}}
  hunan: {name: Hunan, owner: china, income: {PU: 1, MP: 1}}
  yunnan: {name: Yunnan, owner: china, income: {PU: 1, MP: 1}}
  belorussia: {name: Belorussia, owner: ussr, income: {PU: 1, MP: 1}}
  west-ukraine: {name: West Ukraine, owner: ussr, income: {PU: 2, MP: 2}}
  east-ukraine: {name: East Ukraine, owner: ussr, income: {PU: 2, MP: 2}}
  smolensk: {name: Smolensk, owner: ussr, income: {PU: 1, MP: 1}}
  caucasus: {name: Caucasus, owner: ussr, income: {PU: 3, MP: 1}}

combat:
  die: 6
  hits_assigned_by: firer
  priority: [strategic, dive-bomber, torpedo-bomber, jet-fighter-bomber, artillery, foot, submarine, destroyer, cruiser]
  steps:
    dogfight: {name: Dogfight, order: 10, timing: opening}
    strafing: {name: Strafing and return fire, order: 20, timing: opening}
    main: {name: Main combat, order: 30}

routes:
  rail: {name: By rail through one's own land}
  american-rail: {name: By British train through American land}
  british-rail: {name: By American train through British land}
  colonial-airfield: {name: Landing on British land outside Britain and Canada, open: true}
  foreign-airfield: {name: Landing on land that is neither British nor American, open: true}
  soviet-airspace: {name: Over or onto Soviet land, open: true}

missions:
  bombing: {name: Strategic bombing, steps: [dogfight], dice: bombing, faces: [1, 1, 1, 1, 0, 0], damage_per_level: 10}

research:
  method: price
  pace: 1

rules:
  combat-sequence:
    name: Combat sequence
    note: A side rolls one die for each point of its summed value, and 1 to 4 hits.
    effects:
      dogfight: {fire: air, step: dogfight, value: air, at: air, pooled_hit: 4}
      strafe-troops: {fire: air, step: strafing, value: land, at: land, pooled_hit: 4}
      strafe-ships: {fire: air, step: strafing, value: naval, at: [sea, not submarine], pooled_hit: 4}
      strafe-submarines: {fire: air, step: strafing, value: anti_sub, at: submarine, pooled_hit: 4}
      return-fire: {fire: [land, sea], step: strafing, value: air, at: air, pooled_hit: 4}
      fly-home: {remove: air, fate: retires, after: strafing}
      troops: {fire: land, step: main, value: land, at: land, pooled_hit: 4}
      ships: {fire: sea, step: main, value: naval, at: [sea, not submarine], pooled_hit: 4}
      depth-charges: {fire: sea, step: main, value: anti_sub, at: submarine, pooled_hit: 4}
      retreat: {retreat: after_a_round, when: {side: attacker}}
  terrain:
    name: Defensive terrain
    effects:
      cover: {multiply: land, land: {counter: terrain, times: {parameter: terrain-share}, plus: 1}, when: {side: defender}}
  railways:
    name: Railways
    effects:
      trains: {open: rail, for: [land, not blockhouse], capacity: {counter: rail-level, times: 2}, reach: 4}
  manpower:
    name: The rising price of infantry
    effects:
      call-up: {add: foot, cost: {MP: {bought: foot, every: 6, round: down}}, when: {has: not unlimited-manpower}}
  placement:
    name: Placement
    effects:
      cities: {ration: all, at_most: {assets: city, times: 10}}
  conversions:
    name: Conversions
    effects:
      medium-tanks: {convert: light-tank, every: 3, into: {tank: 2}, when: {has: medium-tanks-1}}
      battle-tanks: {convert: tank, every: 3, into: {battle-tank: 2}, when: {has: battle-tanks-2}}
      jets: {convert: fighters, every: 2, into: {jet-fighter: 1}, when: {has: jet-fighters-1}}

advantages:
  # Japan
  wwi-infantry:
    name: WWI-style infantry
    effects:
      tactics: {add: foot, land: -0.3}
  delayed-aircraft-research:
    name: Delayed aircraft research
    effects:
      delay: {forbid: piston-engines-2, when: {until_round: 2}}
  chinese-collaborators:
    name: Chinese collaborators
    effects:
      recruits: {yield: MP, amount: {land_of: china, every: 2, round: down, most: 2}}
  yamato:
    name: Yamato
    effects:
      class: {set: battleship, naval: 7, air: 3, hit_points: 30, move: 2, cost: {PU: 36}}
  kate:
    name: Kate
    effects:
      airframe: {add: torpedo-bomber, naval: 2, hit_points: 1}
  # "Fighters" are the three piston fighters, here and in the American techs.
  zero:
    name: Zero
    effects:
      discount: {add: fighters, cost: {PU: -3}}
  bootstraps:
    name: Bootstraps
    effects:
      upgrades: {develop: city, count: 6, when: {until_round: 5}}

  # China
  devastation:
    name: Devastation
    effects:
      ruins: {collect: EU, sources: city, share: 0, when: {until_round: 4}}
  solidarity:
    name: Solidarity
    effects:
      recruits: {yield: MP, amount: {territories: [north-manchuria, south-manchuria, kwangtung]}}
  unlimited-manpower:
    name: Unlimited manpower
    note: The price of infantry does not rise, however many are bought.
    effects:
      fixed-price: {set: light-infantry, cost: {PU: 1, MP: 1}}

  # Germany
  blood-and-iron:
    name: Blood and iron
    effects:
      toughness: {set: infantry, hit_points: 3}
  blitzkrieg:
    name: Blitzkrieg
    effects:
      breakthrough: {adjust: terrain, by: -3, when: {side: attacker}}
  crush-communism:
    name: Crush communism
    effects:
      recruits: {yield: MP, amount: {land_of: ussr, most: 4}}
  fortress-europe:
    name: Fortress Europe
    effects:
      concrete: {set: blockhouse, hit_points: 4, cost: {PU: 3}}
      guns: {add: blockhouse, land: 1}
  bismarck:
    name: Bismarck
    effects:
      armour: {add: battleship, hit_points: 5}
  heavy-artillery:
    name: Heavy artillery
    effects:
      calibre: {add: artillery, land: 1}
  speer:
    name: Speer's industrialization
    effects:
      upgrades: {develop: city, count: 7, when: {until_round: 5}}
  goettingen:
    name: Göttingen laboratory
    effects:
      centre: {found: goettingen}

  # Soviet Union
  bad-morale:
    name: Bad morale
    effects:
      morale: {add: foot, land: -0.3}
  ilyushin:
    name: Ilyushin Il-2
    effects:
      armour: {add: dive-bomber, hit_points: 2}
  ussr-wartime-economy:
    name: Soviet wartime economy
    effects:
      upgrades: {develop: city, count: 3, when: {until_round: 3}}
  global-marxism:
    name: Global Marxism
    effects:
      no-liberation: {annex: [uk, us, china]}
  lend-lease:
    name: Lend-lease
    note: Units sent by an ally become the kind that the Soviet Union uses. The first effect that fits counts.
    effects:
      light-infantry: {convert: light-infantry, timing: arrival, pays: {PU: 1}}
      infantry: {convert: infantry, timing: arrival, pays: {PU: 2}}
      light-to-battle: {convert: light-tank, timing: arrival, every: 9, into: {battle-tank: 4}, when: {has: battle-tanks-2}}
      light-to-medium: {convert: light-tank, timing: arrival, every: 3, into: {tank: 2}}
      medium-to-battle: {convert: tank, timing: arrival, every: 3, into: {battle-tank: 2}, when: {has: battle-tanks-2}}
      battle-to-medium: {convert: battle-tank, timing: arrival, every: 2, into: {tank: 3}, when: {has: not battle-tanks-1}}
      jet-fighters: {convert: jet-fighters, timing: arrival, into: {fighter: 2}}
      jet-fighter-bombers: {convert: jet-fighter-bomber, timing: arrival, into: {dive-bomber: 2}}
      the-rest: {convert: [land, air, not strategic, not general], timing: arrival}
  anti-capitalism:
    name: Anti-capitalism
    effects:
      closed-skies: {close: soviet-airspace, for: air, whose: allies}
  # It takes one level a turn. A study finds this way with `aim: cheapest`.
  infiltration:
    name: Infiltration
    effects:
      spies:
        copy: us
        per_round: 1
        except: [industrial-strength, rapid-industrialization, patton, us-focused-bombing, los-alamos, p-47, us-cooperation]
        when: {from_round: 10}

  # United Kingdom
  uk-cooperation:
    name: British cooperation
    effects:
      trains: {open: american-rail, for: [land, not blockhouse], capacity: {counter: rail-level, times: 2}, reach: 4}
  uk-focused-bombing:
    name: British focused bombing
    effects:
      abroad: {close: foreign-airfield, for: strategic}
      soviet: {close: soviet-airspace, for: strategic}
  bletchley-park:
    name: Bletchley Park
    effects:
      centre: {found: bletchley-park}

  # United States
  us-cooperation:
    name: American cooperation
    effects:
      trains: {open: british-rail, for: [land, not blockhouse], capacity: {counter: rail-level, times: 2}, reach: 4}
  us-focused-bombing:
    name: American focused bombing
    effects:
      colonies: {close: colonial-airfield, for: strategic}
      abroad: {close: foreign-airfield, for: strategic}
      soviet: {close: soviet-airspace, for: strategic}
  patton:
    name: General Patton
    note: He is lost with the land force that he leads.
    effects:
      attack: {adjust: terrain, by: -3, when: {side: attacker, own: general}}
      defence: {adjust: terrain, by: 1, when: {side: defender, own: general}}
  late-war-entry:
    name: Late war entry
    effects:
      untapped: {yield: MP, amount: 30, timing: setup}
  rapid-industrialization:
    name: Rapid industrialization
    effects:
      cheap-upgrades: {alter: city, upgrade_cost: {EU: 1}}
  us-wartime-economy:
    name: American wartime economy
    effects:
      upgrades: {develop: city, count: 4, when: {until_round: 3}}

techs:
  # National techs
  long-lance:
    name: Long Lance torpedoes
    category: National
    nations: japan
    cost: {EU: 3}
    effects:
      heavy: {add: [submarine, cruiser], naval: 0.8}
      light: {add: destroyer, naval: 0.4}
  late-war-research:
    name: Late war research effort
    category: National
    nations: japan
    cost: {EU: 5}
    earliest_round: 8
    effects:
      centre: {found: tokyo-laboratory}
  infantry-training:
    name: Infantry training and morale
    category: National
    nations: china
    cost: {EU: 5}
    effects:
      toughness: {set: light-infantry, hit_points: 2}
  panther:
    name: Panther
    category: National
    nations: germany
    cost: {EU: 7}
    earliest_round: 3
    effects:
      levels: {grant: battle-tanks-4}
      armour: {add: battle-tank, hit_points: 1}
      price: {set: battle-tank, cost: {PU: 7}}
      head-start: {research_price: battle-tanks, by: {EU: -1}}
  king-tiger:
    name: King Tiger
    category: National
    nations: germany
    cost: {EU: 4}
    requires: [panther, battle-tanks-7]
    effects:
      levels: {grant: heavy-tanks-3}
      head-start: {research_price: heavy-tanks, by: {EU: -1}}
  e-series:
    name: E-series tanks
    category: National
    nations: germany
    cost: {EU: 7}
    requires_earlier: panther
    earliest_round: 6
    effects:
      e-25: {set: tank, cost: {PU: 4}}
      e-50: {set: battle-tank, cost: {PU: 6}}
      e-75: {set: heavy-tank, cost: {PU: 10}}
      armour: {add: heavy-tank, hit_points: 2, land: 1}
  me-262:
    name: Me 262
    category: National
    nations: germany
    cost: {EU: 9}
    earliest_round: 4
    effects:
      levels: {grant: [jet-engines-5, jet-fighters-5, jet-fighter-bombers-2]}
      airframe: {add: improved-jet-fighter, hit_points: 1}
  artillery-manufacturing:
    name: Improved artillery manufacturing
    category: National
    nations: ussr
    cost: {EU: 4}
    earliest_round: 3
    effects:
      discount: {add: artillery, cost: {PU: -1}}
  simplify-t-34:
    name: Simplify the T-34
    category: National
    nations: ussr
    cost: {EU: 4}
    earliest_round: 3
    effects:
      discount: {add: tank, cost: {PU: -1}}
  industrial-strength:
    name: American industrial strength
    category: National
    nations: us
    cost: {EU: 7}
    effects:
      bigger-cities: {alter: city, top: 20, original: true}
  los-alamos:
    name: Los Alamos
    category: National
    nations: us
    cost: {EU: 5}
    earliest_round: 2
    effects:
      centre: {found: los-alamos}
  p-47:
    name: P-47 Thunderbolt
    category: National
    nations: us
    cost: {EU: 2, PU: {units: dive-bomber}}
    requires: dive-bombers-7
    effects:
      bombs: {set: dive-bomber, bombing: 1}
      airframe: {add: dive-bomber, hit_points: 1, land: 1}
  p-51:
    name: P-51 Mustang
    category: National
    nations: us
    cost: {EU: 3, PU: {units: fighters}}
    requires: fighters-7
    effects:
      range: {set: fighters, move: 6}
  hvar:
    name: High velocity aircraft rockets
    category: National
    nations: us
    cost: {EU: 5}
    earliest_round: 5
    effects:
      rockets: {add: [fighters, dive-bomber, torpedo-bomber], land: 1, anti_sub: 0.5}
  sherman:
    name: Sherman
    category: National
    nations: us
    cost: {EU: 3}
    effects:
      price: {set: tank, cost: {PU: 4}}

  # The general tracks. A nation may research one only as far as its `caps` say.
  combat:
    name: Combat
    category: Land
    levels: 5
    cap: 0
    cost: {EU: 3}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: [land, not general], land: {level: combat, times: 0.05, plus: -0.05, least: 0}}
  infantry:
    name: Infantry
    category: Land
    levels: 11
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: foot, land: {level: infantry, times: 0.05}}
  artillery:
    name: Artillery
    category: Land
    levels: 7
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: artillery, land: {level: artillery, times: 0.1}}
  light-tanks:
    name: Light tanks
    category: Land
    levels: 5
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: light-tank, land: {level: light-tanks, times: 0.1}}
      production: {unlock: light-tank}
  medium-tanks:
    name: Medium tanks
    category: Land
    levels: 7
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: tank, land: {level: medium-tanks, times: 0.1}}
      production: {unlock: tank}
  battle-tanks:
    name: Battle tanks
    category: Land
    levels: 8
    cap: 0
    cost: {EU: 2}
    cost_per_level: {EU: 1}
    requires: medium-tanks-5
    effects:
      each-level: {add: battle-tank, land: {level: battle-tanks, times: 0.15}}
      production: {unlock: battle-tank}
  heavy-tanks:
    name: Heavy tanks
    category: Land
    levels: 9
    cap: 0
    cost: {EU: 2}
    cost_per_level: {EU: 1}
    requires: battle-tanks-8
    effects:
      each-level: {add: heavy-tank, land: {level: heavy-tanks, times: 0.2}}
      production: {unlock: heavy-tank}
  destroyers:
    name: Destroyers
    category: Naval
    levels: 3
    cap: 0
    cost: {EU: 2}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: destroyer, naval: {level: destroyers, times: 0.2}}
  cruisers:
    name: Cruisers
    category: Naval
    levels: 3
    cap: 0
    cost: {EU: 2}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: cruiser, naval: {level: cruisers, times: 0.3}}
  carriers:
    name: Carriers
    category: Naval
    levels: 1
    cap: 0
    cost: {EU: 2}
    effects:
      each-level: {add: carrier, air: {level: carriers, times: 0.5}}
      production: {unlock: carrier}
  battleships:
    name: Battleships
    category: Naval
    levels: 3
    cap: 0
    cost: {EU: 2}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: battleship, naval: {level: battleships, times: 0.5}}
  undersea:
    name: Undersea
    category: Naval
    levels: 9
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: submarine, naval: {level: undersea, times: 0.1}}
  piston-engines:
    name: Piston engines
    category: Air
    levels: 7
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: piston, air: {level: piston-engines, times: 0.1}}
  fighters:
    name: Fighters
    category: Air
    levels: 7
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: fighters, air: {level: fighters, times: 0.2}}
      improved: {unlock: improved-fighter, when: {has: fighters-4}}
      advanced: {unlock: advanced-fighter, when: {has: fighters-7}}
  dive-bombers:
    name: Dive bombers
    category: Air
    levels: 7
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: dive-bomber, land: {level: dive-bombers, times: 0.2}}
  torpedo-bombers:
    name: Torpedo bombers
    category: Air
    levels: 7
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: torpedo-bomber, naval: {level: torpedo-bombers, times: 0.2}}
  strategic-bombers:
    name: Strategic bombers
    category: Air
    levels: 7
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: bomber, bombing: {level: strategic-bombers}}
      production: {unlock: bomber}
  jet-engines:
    name: Jet engines
    category: Air
    levels: 10
    cap: 0
    cost: {EU: 2}
    cost_per_level: {EU: 1}
    requires: piston-engines-7
    effects:
      each-level: {add: jets, air: {level: jet-engines, times: 0.2}}
  jet-fighters:
    name: Jet fighters
    category: Air
    levels: 10
    cap: 0
    cost: {EU: 2}
    cost_per_level: {EU: 1}
    requires: jet-engines-2
    effects:
      each-level: {add: jet-fighters, air: {level: jet-fighters, times: 0.3}}
      production: {unlock: jet-fighter}
      improved: {unlock: improved-jet-fighter, when: {has: jet-fighters-5}}
  jet-fighter-bombers:
    name: Jet fighter-bombers
    category: Air
    levels: 8
    cap: 0
    cost: {EU: 2}
    cost_per_level: {EU: 1}
    requires: jet-engines-4
    effects:
      each-level: {add: jet-fighter-bomber, land: {level: jet-fighter-bombers, times: 0.4}}
      production: {unlock: jet-fighter-bomber}
  flying-wings:
    name: Flying wings
    category: Air
    levels: 9
    cap: 0
    cost: {EU: 2}
    cost_per_level: {EU: 1}
    requires: jet-engines-5
    effects:
      each-level: {add: flying-wing, bombing: {level: flying-wings}}
      production: {unlock: flying-wing}
  nuclear:
    name: Nuclear
    category: Other
    levels: 7
    cap: 0
    cost: {EU: 4}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: strategic, bombing: {level: nuclear, times: 2}}
  rockets:
    name: Rockets
    category: Other
    levels: 15
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: artillery, land: {level: rockets, times: 0.05}}
  radar-and-sonar:
    name: Radar and sonar
    category: Other
    levels: 9
    cap: 0
    cost: {EU: 1}
    cost_per_level: {EU: 1}
    effects:
      each-level: {add: destroyer, anti_sub: {level: radar-and-sonar, times: 0.1}}

# A force with `has` holds exactly those rules. Without it, it has its nation's starting ones.
battles:
  smolensk:
    name: Germany attacks at Smolensk
    counters: {terrain: 4}
    attacker: {nation: germany, units: {infantry: 6, artillery: 2, tank: 2, fighter: 1, dive-bomber: 1}}
    defender: {nation: ussr, units: {infantry: 10, artillery: 1, tank: 2, fighter: 1, dive-bomber: 1}}
  hunan:
    name: Japan meets trained Chinese infantry
    counters: {terrain: 2}
    attacker: {nation: japan, units: {infantry: 6, artillery: 1, light-tank: 1}}
    defender: {nation: china, has: infantry-training, units: {light-infantry: 8}}
  normandy:
    name: Patton against Fortress Europe
    counters: {terrain: 5}
    attacker:
      nation: us
      has: [patton, hvar, p-47]
      units: {general: 1, infantry: 6, tank: 3, dive-bomber: 2}
    defender: {nation: germany, units: {infantry: 3, blockhouse: 4, artillery: 1}}
  oder:
    name: Late German armour and jets counterattack
    attacker:
      nation: germany
      has: [panther, king-tiger, e-series, me-262]
      units: {battle-tank: 2, heavy-tank: 1, improved-jet-fighter: 1}
    defender: {nation: ussr, units: {infantry: 6, tank: 4, fighter: 2}}
  leyte:
    name: The Yamato sails with Long Lances
    attacker:
      nation: japan
      has: [yamato, kate, long-lance]
      units: {battleship: 1, cruiser: 1, destroyer: 1, torpedo-bomber: 1}
    defender: {nation: us, units: {battleship: 1, cruiser: 2, destroyer: 3}}
  denmark-strait:
    name: The hunt for the Bismarck
    attacker: {nation: uk, units: {battleship: 1, cruiser: 1}}
    defender: {nation: germany, units: {battleship: 1, destroyer: 1}}
  alaska:
    name: Canadian troops ride American rails to Alaska
    counters: {rail-level: 2}
    attacker: {nation: japan, units: {infantry: 6}}
    defender:
      nation: uk
      units: {infantry: 1}
      reserves:
        toronto: {units: {infantry: 5}, distance: 3, route: american-rail}
  burma:
    name: American troops ride British rails to Burma
    counters: {rail-level: 1}
    attacker: {nation: japan, units: {infantry: 5}}
    defender:
      nation: us
      units: {infantry: 2}
      reserves:
        bombay: {units: {infantry: 3}, distance: 2, route: british-rail}
  norway:
    name: British aircraft would need a Soviet airfield
    attacker:
      nation: uk
      units: {infantry: 5}
      reserves:
        murmansk: {units: {dive-bomber: 2}, distance: 4, route: soviet-airspace}
    defender: {nation: germany, units: {infantry: 3}}

# An aircraft's distance is its whole flight, out and back.
raids:
  hanover:
    name: British bombers over Hanover
    mission: bombing
    attacker:
      nation: uk
      units: {bomber: 3}
      reserves:
        shuttle: {units: {bomber: 1}, distance: 6, route: foreign-airfield}
    defender: {nation: germany, units: {fighter: 2}}
  bucharest:
    name: Mustangs and Thunderbolts join a raid on Bucharest
    mission: bombing
    attacker:
      nation: us
      has: [us-focused-bombing, strategic-bombers-2, p-47, p-51]
      units: {bomber: 2, dive-bomber: 2}
      reserves:
        escort: {units: {fighter: 2}, distance: 6}
        egypt: {units: {bomber: 1}, distance: 6, route: colonial-airfield}
    defender: {nation: germany, units: {fighter: 3}}

studies:
  japanese-engines: {name: Japan's second piston engine, tech: piston-engines-2, nation: japan}
  king-tiger: {name: The way to the King Tiger, tech: king-tiger, nation: germany, budget: {EU: 15}}
  german-jets: {name: The way to German jet fighters, tech: jet-fighters-5, nation: germany, budget: {EU: 15}}
  mustang: {name: The way to the Mustang with six fighters, tech: p-51, nation: us, units: {fighter: 6}, budget: {EU: 7}}
  stolen-tanks:
    name: Soviet tanks from American drawings
    tech: medium-tanks-7
    nation: ussr
    aim: cheapest
    game_round: 10
    others_have: medium-tanks-7

plans:
  peace: {name: Nothing is spent and nothing is conquered, rounds: 6}
  rearmament:
    name: Every nation arms with its own techs
    rounds: 9
    nations:
      japan:
        8: {research: late-war-research}
        1+: {rest: [fighter, infantry]}
      china:
        1+: {rest: light-infantry}
      germany:
        3: {research: panther}
        6: {research: e-series}
        1+: {rest: [battle-tank, tank, infantry]}
      ussr:
        3: {research: [artillery-manufacturing, simplify-t-34]}
        1-5: {rest: [tank, infantry]}
        6+: {rest: [artillery, infantry]}
      uk:
        2: {buy: {infantry: 2, fighter: 1}, send: {ussr: {infantry: 2, fighter: 1}}}
        1+: {rest: [tank, infantry]}
      us:
        1: {research: sherman, upgrade: {city: 2}, rest: infantry}
        2: {research: los-alamos}
        2+: {rest: [tank, infantry]}
  war-in-the-east:
    name: The Axis advances in Russia and China, and the tide turns
    rounds: 6
    nations:
      japan:
        1: {takes: [suiyuan, honan]}
        2: {takes: [shensi, hupeh, hunan, yunnan]}
      china:
        5: {takes: kwangtung}
      germany:
        1: {takes: [belorussia, west-ukraine]}
        2: {takes: [east-ukraine, smolensk, caucasus]}
      ussr:
        4: {takes: [suiyuan, caucasus, smolensk]}
      uk:
        3-4: {raids: hanover, targets: {hanover: hanover}}
  arsenal:
    name: America puts every EU into its cities
    rounds: 10
    nations:
      us:
        7: {research: industrial-strength}
        1+: {invest: city}

checks:
  Free upgrades take Germany to 78 PU: {value: plans.peace.income.germany.PU.5, between: [78, 78]}

assumed:
  units: >-
    The unit table was not found. These values agree with the figures that the national rules
    mention, such as a fighter at 10 PU.
  resources.*.weight: The game has no rate of exchange. An EU is taken as 2 PU, and an MP as 1.
  combat: The steps follow the original edition. The order of targets is a guess at sensible play.
  rules.combat-sequence: The dice follow the original edition. A leftover fraction is the chance of one more die.
  parameters.terrain-share: What a level of terrain does was not found.
  counters.terrain: The rules take levels off the terrain, but do not say what is left below 0. Here it is 0.
  advantages.chinese-collaborators.effects.recruits.amount: >-
    The rules do not list the Chinese territories. Here they are those that China starts with, and
    not those that Japan already holds.
  rules.railways: What a rail level does was not found.
  advantages.*.effects.trains: What a rail level does was not found.
  rules.manpower: The price of infantry rises, by a schedule that was not found.
  rules.conversions: Only the rate for jets is known.
  advantages.lend-lease.effects.*.every: The rates between tanks were not found.
  missions.bombing.faces: How a raid is rolled was not found. Here each hit is one damage.
  assets.minor-centre.yields_per_level: The yield of a minor centre was not found.
  assets.minor-centre.top: The top level of a minor centre was not found.
  assets.minor-centre.most_built: It stands for the territories that can take one, which depend on the map.
  territories: The map was not found. These stand in for it, so that rules about conquest can be tried.
  techs.*.cost_per_level: The prices of the general tracks were not found.
  techs.*.effects.each-level: The effects of the general tracks were not found.
  techs.*.effects.production: Which level first allows a unit was not found.
  techs.*.effects.improved: Which level first allows a unit was not found.
  techs.*.effects.advanced: Which level first allows a unit was not found.
  techs.combat.cost: &price The prices of the general tracks were not found.
  techs.infantry.cost: *price
  techs.artillery.cost: *price
  techs.light-tanks.cost: *price
  techs.medium-tanks.cost: *price
  techs.battle-tanks.cost: *price
  techs.heavy-tanks.cost: *price
  techs.destroyers.cost: *price
  techs.cruisers.cost: *price
  techs.carriers.cost: *price
  techs.battleships.cost: *price
  techs.undersea.cost: *price
  techs.piston-engines.cost: *price
  techs.fighters.cost: *price
  techs.dive-bombers.cost: *price
  techs.torpedo-bombers.cost: *price
  techs.strategic-bombers.cost: *price
  techs.jet-engines.cost: *price
  techs.jet-fighters.cost: *price
  techs.jet-fighter-bombers.cost: *price
  techs.flying-wings.cost: *price
  techs.nuclear.cost: *price
  techs.rockets.cost: *price
  techs.radar-and-sonar.cost: *price
  techs.battle-tanks.requires: &order The tracks have prerequisites, which were not found.
  techs.heavy-tanks.requires: *order
  techs.jet-engines.requires: *order
  techs.jet-fighters.requires: *order
  techs.jet-fighter-bombers.requires: *order
  techs.flying-wings.requires: *order

caveats:
  nuclear-centres:
    note: Nuclear centres and rocket strikes are not described in the pages that were found.
    affects: [raids, research]
    techs: [nuclear, rockets]
