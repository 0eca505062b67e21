"""A small game that is the same from both ends, and quick to play."""

from toolkit.rules.io.loading import from_data

SIDES = {"west": "West", "east": "East"}


def half(nation, other):
    army = {"infantry": 2}
    return {
        f"{nation}-city": {
            "owner": nation,
            "income": {"IPC": 10},
            "capital_of": nation,
            "neighbours": [f"{nation}-hills", f"{nation}-plain"],
            "forces": {nation: {"industrial-complex": 1, "infantry": 3, "tank": 1, "fighter": 2}},
        },
        **{
            f"{nation}-{land}": {
                "owner": nation,
                "income": {"IPC": 3},
                "neighbours": [f"{nation}-{border}", f"{nation}-{beside}"],
                "forces": {nation: army},
            }
            for land, border, beside in (("hills", "pass", "plain"), ("plain", "ford", "hills"))
        },
        **{
            f"{nation}-{border}": {
                "owner": nation,
                "income": {"IPC": 3},
                "neighbours": [f"{other}-{border}"],
                "forces": {nation: {"infantry": 1}},
            }
            for border in ("pass", "ford")
        },
    }


def valley(order=("west", "east"), **more):
    nation = {
        "income": {"IPC": 22},
        "army": {"industrial-complex": 1, "infantry": 9, "tank": 1, "fighter": 2},
    }
    data = {
        "format": 1,
        "extends": "revised",
        "research": {"enabled": False},
        "nations": {"replace": True, **{key: nation | {"team": SIDES[key]} for key in order}},
        "territories": {"replace": True, **half(*order), **half(*order[::-1])},
        "victory": {
            "replace": True,
            "conquest": {"name": "Conquest", "needs": {"capitals_of": list(order)}},
        },
        **{
            section: {"replace": True}
            for section in ("battles", "openings", "raids", "studies", "plans", "checks")
        },
    }
    return from_data(data | more, "valley")
