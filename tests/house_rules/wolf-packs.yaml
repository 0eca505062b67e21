format: 1
name: Convoy raids and wolf packs
extends: second-edition-1942
source: https://axisandallies.org/forums/post/154412
description: >-
  A submarine in a convoy zone rolls a die and costs the owner half its face, rounded up. German
  submarines cost 5, and add 1 to the die when two or more raid together, until their prey learns
  to hunt them.

stats:
  convoy: {name: Convoy dice}

units:
  submarine: {convoy: 1}

missions:
  convoy: {dice: convoy, faces: [1, 1, 2, 2, 3, 3], resource: IPC}

techs:
  sub-hunting: {}

nations:
  germany:
    units: {submarine: {cost: {IPC: 5}}}
    effects:
      wolf-pack:
        dice: submarine
        for: convoy
        bonus_to_face: 1
        when: {enemy_has: not sub-hunting, compare: {amount: {units: submarine}, at_least: 2}}

raids:
  lone-wolf: {mission: convoy, attacker: {nation: germany, units: {submarine: 1}}, defender: {nation: uk}}
  pack: {mission: convoy, attacker: {nation: germany, units: {submarine: 2}}, defender: {nation: uk}}
  hunted: {mission: convoy, attacker: {nation: germany, units: {submarine: 2}}, defender: {nation: uk, has: sub-hunting}}
  pacific: {mission: convoy, attacker: {nation: japan, units: {submarine: 2}}, defender: {nation: us}}

checks:
  One submarine costs its prey 2: {value: raids.lone-wolf.victim_cost.IPC, between: [2, 2]}
  # Each die then gives 1, 2, 2, 3, 3 or 3.
  A pack of two costs it 14/3: {value: raids.pack.victim_cost.IPC, between: [4.666666, 4.666667]}
  Hunters undo the pack: {value: raids.hunted.victim_cost.IPC, between: [4, 4]}
  Japan has no packs: {value: raids.pacific.victim_cost.IPC, between: [4, 4]}
