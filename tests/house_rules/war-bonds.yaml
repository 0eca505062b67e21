format: 1
name: War bonds as a second currency
extends: second-edition-1942
source: https://www.axisandallies.org/forums/topic/29946
description: >-
  A nation gains a bond for every full 10 IPC that its land pays. Objectives, savings and plunder
  earn none. Bonds pay for research.

resources:
  bonds: {name: War bonds}

rules:
  bond-drive:
    effects:
      issue: {yield: bonds, amount: {income: IPC, sources: territory, every: 10, round: down}}

research:
  enabled: true
  keep_dice: false
  pick: chosen
  cost: {replace: true, bonds: 1}

assumed:
  research.cost: One bond is taken to buy one die.

nations:
  germany: {income: {IPC: 40}, cash: {IPC: 20}}

objectives:
  east: {nation: germany, pays: {IPC: 10}, met: 1}

studies:
  jets: {tech: jet-power, nation: germany}

plans:
  saving: {rounds: 1}

checks:
  Germany ends the turn holding 70: {value: plans.saving.treasury.germany.IPC, between: [70, 70]}
  Only its 40 from land earn bonds: {value: plans.saving.income.germany.bonds.1, between: [4, 4]}
  A tech costs six bonds: {value: studies.jets.mean_cost.bonds, between: [6, 6]}
