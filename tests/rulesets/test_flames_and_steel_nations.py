"""What each nation of Flames and Steel starts with, against the published lists."""

import pytest

import toolkit as tk

NATIONS = ("japan", "china", "germany", "ussr", "uk", "us")

# The starting level and the highest that may be researched, for each nation in that order.
TRACKS = """
combat               1/-    1/-    3/5    1/5    1/3    1/3
infantry             -/7    -/-    4/11   -/6    -/7    1/7
artillery            -/3    -/3    -/5    -/5    -/7    -/7
light-tanks          1/5    -/1    -/-    -/-    -/-    -/-
medium-tanks         -/6    -/-    2/7    3/7    2/7    2/7
battle-tanks         -/-    -/-    -/8    -/8    -/8    -/8
heavy-tanks          -/-    -/-    -/9    -/-    -/-    -/-
destroyers           -/-    -/-    -/1    -/-    -/3    -/3
cruisers             -/-    -/-    -/2    -/-    -/3    -/3
carriers             -/1    -/-    -/1    -/1    -/1    -/1
battleships          -/-    -/-    -/1    -/-    -/3    -/3
undersea             1/2    -/-    -/9    -/-    -/-    -/-
piston-engines       1/7    1/-    1/7    1/7    2/7    1/7
fighters             1/7    1/-    1/7    1/7    2/7    1/7
dive-bombers         1/7    -/-    1/7    1/7    1/7    1/7
torpedo-bombers      2/7    -/-    1/7    1/7    1/7    1/7
strategic-bombers    -/7    -/-    -/7    -/7    2/7    2/7
jet-engines          -/4    -/-    -/10   -/-    -/10   -/4
jet-fighters         -/2    -/-    -/10   -/-    -/7    -/2
jet-fighter-bombers  -/-    -/-    -/8    -/-    -/2    -/-
flying-wings         -/-    -/-    -/9    -/-    -/-    -/-
nuclear              -/-    -/-    -/7    -/-    -/-    -/7
rockets              -/-    -/-    -/15   -/1    -/1    -/1
radar-and-sonar      -/9    -/-    3/9    -/9    4/9    3/9
"""

# The levels of the cities, the levels of the rail networks, and the kinds of unit on offer.
STARTS = {
    "japan": ([0] * 6, [2, 2], 13),
    "china": ([0] * 3, [], 3),
    "germany": ([1] * 8, [3], 13),
    "ussr": ([2] * 7, [2, 1], 12),
    "uk": ([9] * 3, [3, 2, 1, 1], 14),
    "us": ([2] * 7, [4], 14),
}


@pytest.fixture
def rules():
    return tk.load("flames-and-steel")


@pytest.mark.parametrize("line", TRACKS.strip().splitlines(), ids=lambda line: line.split()[0])
def test_starting_levels_and_caps(rules, line):
    track, *expected = line.split()
    found = [
        "/".join(
            str(rules.get(("nations", nation, part)).get(track, "-")) for part in ("levels", "caps")
        )
        for nation in NATIONS
    ]
    assert found == expected
    assert rules.get(("techs", track, "cap")) == 0


@pytest.mark.parametrize("nation", NATIONS)
def test_every_cap_can_be_reached(rules, nation):
    for track, cap in rules.get(("nations", nation, "caps")).items():
        top = track if rules.get(("techs", track, "levels")) == 1 else f"{track}-{cap}"
        assert tk.research(rules, top, nation=nation).mean_cost["EU"] > 0


@pytest.mark.parametrize("nation", NATIONS)
def test_cities_rails_and_units_on_offer(rules, nation):
    owned = [site for site in rules.get("sites").values() if site.get("owner") == nation]
    cities, rails = (
        [site["level"] for site in owned if site["asset"] == asset for _ in range(site["count"])]
        for asset in ("city", "rail")
    )
    assert (cities, rails, len(rules.get(("nations", nation, "builds")))) == STARTS[nation]


def test_what_the_sources_do_not_give_is_marked(rules):
    assumed = ["units.tank.land", "techs.fighters.cost.EU", "parameters.terrain-share"]
    published = ["techs.panther.cost.EU", "nations.uk.income.PU", "advantages.yamato.effects"]
    assert all(map(rules.assumed, assumed))
    assert not any(map(rules.assumed, published))
