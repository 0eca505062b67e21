"""Small rulesets for the research tests, apart from the bundled ones so that they stay put."""

from toolkit import Ruleset

SIX = ("jets", "rockets", "subs", "range", "industry", "bombers")


def game(research, techs=SIX, **sections):
    if not isinstance(techs, dict):
        techs = {name: {} for name in techs}
    return Ruleset(
        {
            "resources": {"IPC": {}, "EU": {}},
            "units": {"plane": {}},
            "nations": {"red": {}, "blue": {}},
            "research": research,
            "techs": techs,
        }
        | sections
    )


def lost_dice(price=5, **more):
    return {"cost": {"IPC": price}} | more


def tokens(price=8, **more):
    return {"cost": {"IPC": price}, "keep_dice": True} | more


def rule(**effect):
    return {"effects": {"only": effect}}


def priced(amount, **more):
    return {"cost": {"EU": amount}} | more
