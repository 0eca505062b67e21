format: 1
name: National Advantages
extends: global-1940
description: >-
  Six advantages each for France, Germany, Japan and Italy in Global 1940. Every nation starts with
  all of its own, and research is switched on.
source: A set of house rules that gives national advantages for the 1940 games.

tags:
  pacific-island: An island in the Pacific. Japan counts as one; New Zealand does not.
  british-india: West India, India, Burma, Shan State, Ceylon or Malaya, held by British units.
  mediterranean: The battle is in the Mediterranean or on its shores.

counters:
  french-kills: {name: German units that France destroys in its turn, kills: germany}

stats:
  frogmen: {name: Frogman dice}
  limpets: {name: Limpet mine value}

units:
  zero-ace:
    name: Zero ace
    domain: air
    groups: fighters
    attack: 3
    defense: 4
    dogfight: 1
    convoy: 2
    move: 4
    cost: {IPC: 10}
    buildable: false
    size: 1

nations:
  france:
    has: [french-foreign-legion, vive-la-resistance, free-france, joint-strike, le-fantasque, char-b1-tanks]
  germany:
    has: [flak-88s, heavy-tanks, luftwaffe-dive-bombers, atlantic-wall, german-scientists, panzer-blitz]
  japan:
    has: [indian-national-army, combined-fleet, island-defenders, tokyo-express, zero-aces, super-battleships]
    army: {fighter: 5, zero-ace: 6}
  italy:
    has: [light-tanks, axis-allies, axis-cooperation, strike-cruisers, italian-frogmen, live-to-fight-another-day]

research:
  enabled: true

combat:
  steps:
    limpets: {name: Limpet mines, order: 10, timing: raids}

routes:
  joint-strike: {name: Beside an American attack}
  destroyer-run: {name: Carried by destroyers}
  partner-transports: {name: On the Axis partner's transports}
  past-a-base: {name: Through or into the waters of a friendly naval base, open: true,
                past: naval-base}

missions:
  frogmen:
    name: Frogman attack
    steps: [limpets]
    dice: frogmen
    faces: [1, 2, 3, 0, 0, 0]
    strikers: 1
    cap: 6
    resource: IPC
    price: {level: increased-factory-production, times: -0.5, plus: 1}

advantages:
  # France
  # Britain and the US each pay every turn while Paris is lost.
  french-foreign-legion:
    name: French Foreign Legion
    note: The money is meant for land units.
    effects:
      sponsors:
        transfer: IPC
        from: [us, uk]
        amount: 1d6
        when: {compare: {amount: {capital_lost: france}, at_least: 1}}
      map-legion:
        muster: [land, not facilities]
        beside_allies: true
        also_in: united-kingdom
        exiled: true
        when: {compare: {amount: {capital_lost: france}, at_least: 1}}
  # It works from the first turn, whoever holds Paris.
  vive-la-resistance:
    name: Vive la Résistance
    note: Two German facilities in France take the damage, and Germany pays 1 IPC a point to repair it.
    effects:
      sabotage:
        drain: IPC
        from: germany
        amount: 2
        when: {counter: not french-kills}
      uprising:
        drain: IPC
        from: germany
        amount: 2d6
        when: {counter: french-kills}
  # Income resumes in France's second turn without Paris.
  free-france:
    name: Free France
    effects:
      new-capital:
        collect: IPC
        seat: french-equatorial-africa
        when: {compare: {amount: {capital_lost: france}, at_least: 2}}
      workshops:
        recruit: minor-complex
        at: french-equatorial-africa
        timing: once
        when: {compare: {amount: {capital_lost: france}, at_least: 2}}
  # Each nation keeps its own bonuses and takes its own flak. In saved battles, the once is yours to
  # keep.
  joint-strike:
    name: Joint strike
    note: Once a game, and only with the United States.
    effects:
      together: {open: joint-strike, when: {side: attacker}}
      map-once: {join: us}
  # It works in every round, on both sides, and enemy destroyers do not cancel it.
  le-fantasque:
    name: Le Fantasque destroyers
    effects:
      speed: {strike: destroyer, step: surprise}
  char-b1-tanks:
    name: Char B1 tanks
    effects:
      armour: {set: tank, defense: 4, when: {until_battle_round: 1}}

  # Germany
  # One die for each tank or mechanized infantry, beside the usual flak.
  flak-88s:
    name: Flak 88s
    effects:
      anti-tank:
        fire: aa-gun
        step: flak
        value: flak
        at: [tank, mechanized-infantry]
        targets: once
        when: {side: defender}
  heavy-tanks:
    name: Heavy tanks
    effects:
      shock: {set: tank, attack: 4, defense: 4, when: {until_battle_round: 1}}
  luftwaffe-dive-bombers:
    name: Luftwaffe dive bombers
    effects:
      aces: {dice: tactical-bomber, count: 2, keep: best, when: {side: attacker, domain: land, until_battle_round: 1}}
  atlantic-wall:
    name: Atlantic Wall
    effects:
      bunkers: {set: [infantry, artillery], defense: 3, when: {tag: amphibious, until_battle_round: 1}}
      battery: {recruit: aa-gun, timing: setup}
  german-scientists:
    name: German scientists
    effects:
      cheap-dice: {research_price: all, to: {IPC: 4}}
      free-die: {research_dice: all, free: 1, when: {compare: {amount: {objectives: germany}, at_least: 1}}}
  panzer-blitz:
    name: Panzer blitz
    note: Tanks that clear a territory in one round may move one space after combat.
    effects:
      chance: {report: blitz-chance, when: {side: attacker, outcome: takes, until_battle_round: 1}}
      tanks:
        report: tanks-free-to-move
        amount: {units: tank}
        moves_on: tank
        when: {side: attacker, outcome: takes, until_battle_round: 1}

  # Japan
  indian-national-army:
    name: Indian National Army
    effects:
      prisoners:
        report: free-infantry
        worth: 3
        recruits: infantry
        when: {side: attacker, tag: british-india, outcome: takes, compare: {amount: {killed: all}, at_least: 1}}
      volunteers:
        report: free-infantry
        worth: 3
        recruits: infantry
        amount: 2
        when:
          side: attacker
          tag: british-india
          outcome: takes
          compare: {amount: {killed: [tank, fighters]}, at_least: 1}
  # It is rechecked every round.
  combined-fleet:
    name: Combined Fleet
    effects:
      formation:
        add: [destroyer, cruiser, carrier, battleship]
        defense: 1
        when: {own: [destroyer, cruiser, carrier, battleship]}
  island-defenders:
    name: Island defenders
    effects:
      ambush: {dice: infantry, for: defense, count: 2, when: {tag: pacific-island, until_battle_round: 1}}
      caves: {dice: infantry, for: defense, count: 2, keep: best, when: {tag: pacific-island, from_battle_round: 2}}
  tokyo-express:
    name: Tokyo Express
    note: In a saved battle, list the destroyers under `beside` in the infantry's reserve.
    effects:
      deck-cargo: {open: destroyer-run, for: infantry, capacity: {units: destroyer}, reach: 2}
      map-berth: {set: destroyer, transport_capacity: 2}
  # They also reroll as escorts and interceptors.
  zero-aces:
    name: Zero aces
    note: Six of Japan's starting fighters. They cannot be replaced.
    effects:
      veterans: {dice: zero-ace, for: [attack, defense, dogfight], reroll: 1}
  super-battleships:
    name: Super battleships
    effects:
      orders: {choice: [single-shot, broadside]}
      spread: {set: battleship, attack: 3, defense: 3, bombard: 3, when: {option: broadside, damaged: false}}
      two-dice: {dice: battleship, for: [attack, defense, bombard], count: 2, when: {option: broadside, damaged: false}}

  # Italy
  light-tanks:
    name: Light tanks
    effects:
      cheap: {set: tank, cost: {IPC: 5}}
      outgunned: {set: tank, defense: 2, when: {enemy: tank}}
  axis-allies:
    name: Axis allies
    effects:
      volunteers: {recruit: infantry, when: {compare: {amount: {objectives: italy}, at_least: 1}}}
      spain:
        yield: IPC
        amount: 2
        timing: from_then_on
        land: [spain, rio-de-oro]
        when: {compare: {amount: {objectives: [italy, germany]}, at_least: 5}}
  axis-cooperation:
    name: Axis cooperation
    note: >-
      For Germany and Italy, and for non-combat moves, so it serves a defence. In a saved battle,
      list the partner's transports under `beside`; each takes one land unit and one infantry.
    effects:
      italian-cargo: &lift
        open: partner-transports
        for: land
        capacity: {units: transport}
        reach: 2
        when: {side: defender, tag: mediterranean}
      italian-infantry: {<<: *lift, for: infantry}
      german-cargo: {<<: *lift, whose: allies}
      german-infantry: {<<: *lift, whose: allies, for: infantry}
      map-loan: {borrow: transport, between: [germany, italy], within: mediterranean}
  strike-cruisers:
    name: Strike cruisers
    effects:
      endurance: {add: cruiser, move: 1, when: {route: past-a-base, own: not naval-base}}
      consort:
        support: [destroyer, submarine, transport]
        from: cruiser
        move: 1
        bonus: true
        stack: consorts
        when: {route: past-a-base, own: not naval-base}
  italian-frogmen:
    name: Italian frogmen
    note: Once a turn, from a working naval base, against an enemy on the Mediterranean. List only undamaged ships.
    effects:
      divers: {set: naval-base, frogmen: 1, limpets: 3}
      mines: {fire: naval-base, step: limpets, value: limpets, at: [carrier, battleship], when: {side: attacker}}
      one-team: {pool: naval-base, for: limpets, at_most: 1}
  # Italy uses it whenever that beats fighting on in expected value.
  live-to-fight-another-day:
    name: Live to fight another day
    note: Every saved Italian attack is figured as if it had not been used yet.
    effects:
      withdrawal: {undo: main, uses: 1, when: {side: attacker, tag: not amphibious, own: not airdropped}}

battles:
  channel: null
  north-sea: null
  stonne:
    name: Heavy tanks against Char B1s
    attacker: {nation: germany, units: {infantry: 2, tank: 3}}
    defender: {nation: france, units: {infantry: 2, tank: 3}}
  baltic-states:
    name: A blitz through the Baltic States
    attacker: {nation: germany, units: {infantry: 1, tank: 2, tactical-bomber: 1}}
    defender: {nation: ussr, units: {infantry: 3}}
  normandy:
    name: A joint landing against the Atlantic Wall
    tags: amphibious
    attacker:
      nation: us
      units: {infantry: 2, tank: 2, fighter: 1}
      reserves:
        free-french: {nation: france, units: {infantry: 2, fighter: 1}, route: joint-strike}
    defender: {nation: germany, units: {infantry: 4, artillery: 1, aa-gun: 1}}
  toulon:
    name: Italian cruisers sail for Toulon
    attacker:
      nation: italy
      units: {submarine: 1}
      reserves:
        far-squadron: {units: {cruiser: 1, destroyer: 2}, distance: 3, route: past-a-base}
    defender: {nation: france, units: {destroyer: 1, cruiser: 1}}
  malaya:
    name: The Japanese attack on Malaya
    tags: british-india
    attacker: {nation: japan, units: {infantry: 3, artillery: 1, zero-ace: 2}, keep_land: 1}
    defender: {nation: uk, units: {infantry: 4, fighter: 1}}
  guadalcanal:
    name: A landing on an island that destroyers have supplied
    tags: [amphibious, pacific-island]
    attacker: {nation: us, units: {infantry: 4, artillery: 2, fighter: 1}}
    defender:
      nation: japan
      units: {infantry: 2}
      reserves:
        rabaul: {units: {infantry: 3}, distance: 2, route: destroyer-run, beside: {destroyer: 2}}
  philippine-sea:
    name: The Combined Fleet at bay
    attacker: {nation: us, units: {destroyer: 2, cruiser: 2, fighter: 3}}
    defender: {nation: japan, units: {destroyer: 2, cruiser: 1, carrier: 1, battleship: 1}}
  tobruk:
    name: Light tanks hold Tobruk
    tags: mediterranean
    attacker: {nation: uk, units: {infantry: 4, artillery: 1, tank: 2}}
    defender:
      nation: italy
      units: {infantry: 3, tank: 2}
      reserves:
        sicily: {units: {infantry: 1, artillery: 1}, route: partner-transports, beside: {transport: 1}}
  alexandria:
    name: An Italian gamble at Alexandria
    attacker: {nation: italy, units: {infantry: 3, artillery: 1, mechanized-infantry: 1, tank: 1}}
    defender: {nation: uk, units: {infantry: 3, artillery: 1, tank: 1}}

openings: null

raids:
  frogmen:
    name: Frogmen at Alexandria
    mission: frogmen
    attacker: {nation: italy, units: {naval-base: 1}}
    defender: {nation: uk, units: {naval-base: 1, battleship: 1}}

studies:
  german-jets:
    name: German jets, with an objective met
    tech: jet-power
    nation: germany
    dice: 2
    objectives: {germany: 1}
  american-jets: {name: American jets, tech: jet-power, nation: us, dice: 2}

plans:
  fall-of-france:
    name: France fights on from Africa, and Spain joins the Axis
    rounds: 5
    nations:
      germany:
        1: {takes: [paris, normandy]}
        1-2: {objectives: {soviet-trade: 1}}
        1+: {objectives: {swedish-ore: 1}}
        3+: {objectives: {afrika-korps: 1}}
      italy:
        1: {takes: southern-france}
        1+: {raids: frogmen, rest: [tank, infantry]}
        2+: {objectives: {mare-nostrum: 1}}
        4+: {objectives: {north-africa: 1, roman-empire: 1}}
      france:
        3: {counters: {french-kills: 1}}
        1+: {rest: infantry}

checks:
  Char B1 tanks do not save Paris: {value: battles.paris.attacker_wins, between: [0.9, 1]}

territories:
  japan: {forces: {japan: {fighter: null, zero-ace: 2}}, tags: pacific-island}
  manchuria: {forces: {japan: {fighter: null, zero-ace: 2}}}
  sz-6: {forces: {japan: {fighter: null, zero-ace: 2}}}
  aleutian-islands: {tags: pacific-island}
  borneo: {tags: pacific-island}
  caroline-islands: {tags: pacific-island}
  celebes: {tags: pacific-island}
  dutch-new-guinea: {tags: pacific-island}
  fiji: {tags: pacific-island}
  formosa: {tags: pacific-island}
  gilbert-islands: {tags: pacific-island}
  guam: {tags: pacific-island}
  hainan: {tags: pacific-island}
  hawaiian-islands: {tags: pacific-island}
  iwo-jima: {tags: pacific-island}
  java: {tags: pacific-island}
  johnston-island: {tags: pacific-island}
  line-islands: {tags: pacific-island}
  marianas: {tags: pacific-island}
  marshall-islands: {tags: pacific-island}
  midway: {tags: pacific-island}
  new-britain: {tags: pacific-island}
  new-guinea: {tags: pacific-island}
  new-hebrides: {tags: pacific-island}
  okinawa: {tags: pacific-island}
  paulau-island: {tags: pacific-island}
  philippines: {tags: pacific-island}
  samoa: {tags: pacific-island}
  solomon-islands: {tags: pacific-island}
  sumatra: {tags: pacific-island}
  wake-island: {tags: pacific-island}
  burma: {tags: british-india}
  ceylon: {tags: british-india}
  india: {tags: british-india}
  malaya: {tags: british-india}
  shan-state: {tags: british-india}
  west-india: {tags: british-india}
  albania: {tags: mediterranean}
  alexandria: {tags: mediterranean}
  algeria: {tags: mediterranean}
  crete: {tags: mediterranean}
  cyprus: {tags: mediterranean}
  egypt: {tags: mediterranean}
  gibraltar: {tags: mediterranean}
  greece: {tags: mediterranean}
  libya: {tags: mediterranean}
  malta: {tags: mediterranean}
  morocco: {tags: mediterranean}
  northern-italy: {tags: mediterranean}
  sardinia: {tags: mediterranean}
  sicily: {tags: mediterranean}
  southern-france: {tags: mediterranean}
  southern-italy: {tags: mediterranean}
  spain: {tags: mediterranean}
  syria: {tags: mediterranean}
  sz-92: {tags: mediterranean}
  sz-93: {tags: mediterranean}
  sz-94: {tags: mediterranean}
  sz-95: {tags: mediterranean}
  sz-96: {tags: mediterranean}
  sz-97: {tags: mediterranean}
  sz-98: {tags: mediterranean}
  sz-99: {tags: mediterranean}
  tobruk: {tags: mediterranean}
  trans-jordan: {tags: mediterranean}
  tunisia: {tags: mediterranean}
  turkey: {tags: mediterranean}
  yugoslavia: {tags: mediterranean}

assumed:
  territories.*.forces.japan.zero-ace: Japan's player chooses which six fighters are aces.
  advantages.flak-88s.effects.anti-tank.targets: >-
    The house rules roll at every tank, so the limit of three shots a gun is taken not to apply.
  advantages.axis-allies.effects.spain.when: The house rules count five "advantages", read here as objectives.

caveats:
  frogmen-one-die:
    note: >-
      One die decides whether frogmen harm the base or a ship. Here each is rolled apart, so the
      chance of each is right but both can happen at once.
    affects: raids
    units: naval-base
    techs: italian-frogmen
  frogmen-off-the-map:
    note: On the map, Italy sends no frogmen.
    affects: play
    techs: italian-frogmen
