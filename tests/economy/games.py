"""A small game for the economy's tests, and short ways to read a result."""

from toolkit import Ruleset
from toolkit.rules.merge import merge

SMALL = {
    "resources": {"gold": {}, "men": {"native": True}},
    "units": {
        "spear": {"cost": {"gold": 3}},
        "horse": {"cost": {"gold": 5}},
        "ship": {"domain": "sea", "cost": {"gold": 7}},
    },
    "nations": {
        "red": {"name": "Red", "team": "East", "income": {"gold": 20}},
        "pink": {"name": "Pink", "team": "East", "income": {"gold": 5}},
        "blue": {"name": "Blue", "team": "West", "income": {"gold": 30}},
        "teal": {"name": "Teal", "team": "West", "income": {"gold": 10}},
    },
}


def game(**sections):
    return Ruleset(merge(SMALL, sections))


def with_effects(nation="red", **effects):
    return {nation: {"effects": effects}}


def plan(rounds=3, **nations):
    return {"rounds": rounds, "nations": nations}


def curve(frame, nation="red", resource="gold", column="amount", **where):
    """A column by round, summed over the rows that match."""
    for key, value in {"nation": nation, "resource": resource, **where}.items():
        if key in frame:
            frame = frame[frame[key] == value]
    return frame.groupby("round")[column].sum().tolist()


def sources(result, number, nation="red", resource="gold"):
    frame = result.to_frame().query("round == @number & nation == @nation & resource == @resource")
    return dict(zip(frame.source, frame.amount, strict=True))


def army(result, nation="red"):
    frame = result.army.query("nation == @nation")
    last = frame[frame["round"] == result.treasury["round"].max()]
    return dict(zip(last.unit, last["count"], strict=True))
