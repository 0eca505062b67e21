format: 1
name: Research points
extends: second-edition-1942
source: https://www.axisandallies.org/forums/topic/40594
description: >-
  6 IPC buys three points and a die, which adds its face if that is 3 or less. Only points from the
  die spill over to another tech of the same category.

research:
  replace: true
  method: points
  cost: {IPC: 6}
  sure_points: 3
  faces: [1, 2, 3, 0, 0, 0]
  overflow: rolled

techs:
  replace: true
  increased-factory-production: {points: 7, category: industry}
  engines: {points: 3, category: air}
  wings: {points: 4, category: air, requires: engines}

studies:
  seven: {tech: increased-factory-production}
  spill: {tech: wings}

checks:
  # Two purchases are enough unless both dice add nothing, so it takes 2 + 1/4 of them.
  Seven points cost 13.5: {value: studies.seven.mean_cost.IPC, between: [13.5, 13.5]}
  # The first die goes wholly to the second tech. Without that it would take 2 + 1/2 purchases.
  Rolled points spill over: {value: studies.spill.mean_cost.IPC, between: [13.5, 13.5]}
