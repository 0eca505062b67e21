format: 1
name: Flak in the line
extends: second-edition-1942
source: https://www.axisandallies.org/forums/post/1267613
description: The AA gun fights like any land unit at 1, but its hits go to aircraft while any are left.

units:
  aa-gun:
    attack: 1
    defense: 1
    flak: 0
    effects:
      replace: true
      skyward: {target: self, prefer: air}

battles:
  mixed:
    attacker: {units: {infantry: 1, fighter: 1}}
    defender: {units: {aa-gun: 1}}
    rounds: 1
  on-foot:
    attacker: {units: {infantry: 1}}
    defender: {units: {aa-gun: 1}}
    rounds: 1

checks:
  Its hit kills the fighter, 10/6 IPC:
    {value: battles.mixed.attacker_loss.IPC, between: [1.666666, 1.666667]}
  With no aircraft it kills the infantry, 3/6 IPC:
    {value: battles.on-foot.attacker_loss.IPC, between: [0.5, 0.5]}
