# What a released ruleset had and has no more, by ruleset and address. A stored variant that changes
# only part of one gets the rest from here.
revised:
  caveats.submarine-duels:
    note: Submarines that face a destroyer may not fire as they do in print.
    affects: battles
    units: submarine
national-advantages:
  advantages.vive-la-resistance.effects.sabotage.when.compare: {amount: {capital_lost: france}, at_least: 1}
  advantages.vive-la-resistance.effects.uprising.when.compare: {amount: {capital_lost: france}, at_least: 1}
