format: 1
name: Overseas upkeep
extends: second-edition-1942
source: https://www.axisandallies.org/forums/topic/3772/aarhe-rule-files/374?page=11
description: Each transport supplies two units overseas. Every other unit there costs 1 IPC a turn.

counters:
  overseas: {name: Units overseas}

rules:
  upkeep:
    effects:
      supply:
        yield: IPC
        amount: {sum: [{counter: overseas}, {units: transport, times: -2}], times: -1, most: 0}

nations:
  germany: {income: {IPC: 40}, army: {transport: 2}}

plans:
  africa:
    rounds: 2
    nations:
      germany:
        1: {counters: {overseas: 7}}
        2: {counters: {overseas: 3}}

checks:
  Seven units and two transports cost 3:
    {value: plans.africa.income.germany.IPC.1, between: [37, 37]}
  Spare transports earn nothing:
    {value: plans.africa.income.germany.IPC.2, between: [40, 40]}
