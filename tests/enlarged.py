"""A bundled ruleset at several times its size, for tests and benchmarks of scale."""

from copy import deepcopy

import toolkit as tk
from toolkit.rules.internal import data_of

SECTIONS = ("units", "nations", "techs", "battles", "raids", "studies")


def twin(key, number):
    return f"{key}-twin{number}"


def enlarged(name, times=10):
    """Each unit, nation, tech and question has twins.

    The twins of a nation follow its plans, less what only one nation can do. The twins of a
    battle have more attackers, so no answer can stand in for another.
    """
    data = deepcopy(data_of(tk.load(name)))
    for section in SECTIONS:
        for key, entry in list(data.get(section, {}).items()):
            for number in range(1, times):
                data[section][twin(key, number)] = copy = deepcopy(entry)
                copy["name"] = f"{entry.get('name', key)} {number + 1}"
                copy.pop("capital", None)
                if section == "battles" and (units := copy["attacker"].get("units")):
                    units[next(iter(units))] += number
    for plan in data.get("plans", {}).values():
        for nation, turns in list(plan.get("nations", {}).items()):
            spending = {rounds: {"rest": t["rest"]} for rounds, t in turns.items() if "rest" in t}
            plan["nations"] |= {twin(nation, number): spending for number in range(1, times)}
    return tk.Ruleset(data)
