format: 1
name: The Ultimate Breakthrough Chart
extends: anniversary
description: >-
  One chart of six strong techs in place of Anniversary's two. A player names the tech, and buys
  researchers at 8 IPC who roll every turn until one of them throws a 6.
source: '"The Ultimate Breakthrough Chart", a set of house rules for Axis & Allies.'

research:
  cost: {IPC: 8}
  keep_dice: true
  pick: chosen
  takes_effect: end_of_turn

techs:
  replace: true
  super-submarines:
    name: Super submarines
    effects:
      torpedoes: {set: submarine, attack: 3, defense: 3}
      # Anniversary submarines have this already. It is here for use with other editions.
      unseen:
        target: air
        whose: enemy
        never: submarine
        when: {enemy: not destroyer, compare: {amount: {units: [all, not submarine]}, at_most: 0}}
  # The damage comes out of cash, with no limit by territory.
  rockets:
    name: Rockets
    note: One gun in a territory may launch, and a complex takes one strike a turn.
    effects:
      launcher: {set: aa-gun, rockets: 1}
      guidance: {dice: aa-gun, for: rockets, count: 2, keep: best}
  radar:
    name: Radar
    note: In a saved battle, list the AA gun under `beside` in the fighters' reserve.
    effects:
      vectoring: {open: fighter-control, for: fighter, reach: 1, when: {side: defender, own: aa-gun}}
  jet-power:
    name: Jet power
    effects:
      jets: {set: fighter, attack: 4}
  long-range-aircraft:
    name: Long-range aircraft
    effects:
      fighters: {set: fighter, move: 6}
      bombers: {set: bomber, move: 8}
  heavy-bombers:
    name: Heavy bombers
    effects:
      payload: {dice: bomber, for: [attack, bombing], count: 2}

routes:
  replace: true
  fighter-control: {name: Guided in from next door, sortie: true}

missions:
  bombing: {price: 1}
  rockets: {replace: true, name: Rocket strike, dice: rockets, range: 3, strikers: 1, resource: IPC,
            on_map: launched}

battles:
  replace: true
  karelia:
    name: Jets and heavy bombers over Karelia
    attacker:
      nation: germany
      has: [jet-power, heavy-bombers]
      units: {infantry: 3, artillery: 1, fighter: 3, bomber: 1}
    defender: {nation: ussr, units: {infantry: 7, artillery: 1, aa-gun: 1}}
  wolf-pack:
    name: A wolf pack meets the Home Fleet
    attacker: {nation: germany, has: super-submarines, units: {submarine: 4}}
    defender: {nation: uk, units: {destroyer: 1, cruiser: 1, battleship: 1}}
  channel:
    name: Fighter control over the Channel
    attacker: {nation: germany, units: {fighter: 3, bomber: 1}}
    defender:
      nation: uk
      has: radar
      units: {destroyer: 1, cruiser: 1, transport: 2}
      reserves:
        london: {units: {fighter: 2}, route: fighter-control, beside: {aa-gun: 1}}
  far-island:
    name: Air cover for a distant landing
    tags: amphibious
    attacker:
      nation: us
      has: long-range-aircraft
      units: {infantry: 2}
      reserves:  # An aircraft's distance is its whole flight, out and back.
        carrier: {units: {fighter: 1}, distance: 6}
        hawaii: {units: {bomber: 1}, distance: 8}
    defender: {nation: japan, units: {infantry: 3}}

openings: null

raids:
  berlin:
    name: Two bombers over Germany
    attacker: {nation: us}
  heavy-berlin:
    name: Two heavy bombers over Germany
    mission: bombing
    attacker: {nation: us, has: heavy-bombers, units: {bomber: 2}}
    defender: {nation: germany, units: {aa-gun: 1}}
  london:
    name: A rocket on London
    mission: rockets
    distance: 2
    attacker: {nation: germany, has: rockets, units: {aa-gun: 1}}
    defender: {nation: uk}

studies:
  replace: true
  one-token: {name: One researcher, tech: heavy-bombers, nation: us, dice: 1}
  two-tokens: {name: Two researchers, tech: heavy-bombers, nation: us, dice: 2}
  four-tokens: {name: Four researchers, tech: heavy-bombers, nation: us, dice: 4}

plans:
  war-from-the-air:
    name: Rockets on London and bombers over Germany
    rounds: 6
    nations:
      germany:
        3+: {raids: london}
      us:
        1+: {raids: berlin}

checks:
  Two researchers usually succeed within three rounds: {value: studies.two-tokens.by_round.3, between: [0.6, 0.7]}
  A rocket costs its victim about one tank: {value: raids.london.mean_damage, between: [4, 6]}
