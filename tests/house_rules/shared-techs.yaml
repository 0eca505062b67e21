format: 1
name: Shared techs
extends: anniversary
source: https://www.axisandallies.org/forums/post/135069
description: >-
  Britain and America may each buy a tech that the other holds for 10 IPC, and so may Germany and
  Italy.

rules:
  shared-techs:
    effects:
      uk: {copy: us, cost: {IPC: 10}, per_round: 12, when: {nation: uk}}
      us: {copy: uk, cost: {IPC: 10}, per_round: 12, when: {nation: us}}
      germany: {copy: italy, cost: {IPC: 10}, per_round: 12, when: {nation: germany}}
      italy: {copy: germany, cost: {IPC: 10}, per_round: 12, when: {nation: italy}}

nations:
  us: {has: jet-power}

studies:
  british: {tech: jet-power, nation: uk}
  soviet: {tech: jet-power, nation: ussr}

checks:
  Britain pays 10 for American jets: {value: studies.british.mean_cost.IPC, between: [10, 10]}
  It has them at once: {value: studies.british.mean_rounds, between: [1, 1]}
  # A token costs 5, and one tech of a chart of six comes after 3.5 breakthroughs on average.
  The Soviets must roll: {value: studies.soviet.mean_cost.IPC, between: [17.5, 17.5]}
