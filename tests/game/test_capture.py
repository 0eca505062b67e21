import pytest

import toolkit as tk
from tests.game.scenes import ANNIVERSARY, EDITIONS, REVISED, Scene
from toolkit.game.orders import ResearchOrder, TurnPhase
from toolkit.game.relations import Umpire

FACTORY = "industrial-complex"


def test_income_follows_the_land():
    scene = Scene(REVISED, front="germany: tank").move("tank", "front gap deep").end_turn()
    assert scene.cash("germany") == 50 + 9 + 2 + 1
    assert scene.begin("uk").end_turn().cash("uk") == 50 + 6


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_lost_capital_takes_the_cash_and_stops_income_and_purchases(edition):
    scene = Scene(edition, deep="germany: infantry", held={"deep": "germany"}, gap="uk: infantry")
    scene.move("infantry", "deep seat")
    assert (scene.cash("germany"), scene.cash("uk")) == (100, 0)
    scene.end_turn().begin("uk")
    scene.position.pay(scene.position.nation, "IPC", 10, "test")
    assert not scene.may(scene.buy, "infantry", why="no capital")
    assert scene.begin("uk").move("infantry", "gap front").end_turn().cash("uk") == 10


def test_a_lost_capital_takes_the_research_tokens():
    edits = {"research.die": 1000}
    scene = Scene(
        ANNIVERSARY, "uk", edits=edits, deep="germany: infantry", held={"deep": "germany"}
    )
    scene.match.begin(TurnPhase.RESEARCH)
    scene.match.give(ResearchOrder(("radar",), dice=2))
    uk = scene.position.nation
    assert (scene.position.accounts[uk].stored.tokens, scene.cash("uk")) == (2, 40)
    scene.end_turn().begin("germany").move("infantry", "deep seat")
    assert scene.position.accounts[uk].stored.tokens == 0


def test_land_is_liberated_or_held_in_trust_until_the_capital_is_freed():
    units = {"deep": "us: tank tank", "front": f"germany: {FACTORY}"}
    liberated = Scene(REVISED, "us", held={"gap": "germany"}, gap=f"germany: {FACTORY}", **units)
    liberated.move("tank", "deep gap")
    assert (liberated.holder("gap"), liberated.at("gap", "uk")) == ("uk", FACTORY)

    scene = Scene(
        REVISED,
        "us",
        held={"gap": "germany", "seat": "germany"},
        gap=f"germany: {FACTORY}",
        **units,
    )
    scene.move("tank", "deep gap")
    assert (scene.holder("gap"), scene.at("gap", "us")) == ("us", f"{FACTORY} tank")
    scene.move("tank", "deep seat")
    assert (scene.holder("seat"), scene.holder("gap"), scene.at("gap", "uk")) == (
        "uk",
        "uk",
        FACTORY,
    )


def test_occupied_china_is_liberated_for_china():
    scene = Scene(tk.load(ANNIVERSARY), "us", held={"manchuria": "us"})
    assert scene.holder("manchuria") == "china"


def winner(edition, taken, taker, turns=1, ends_round=True):
    scene, umpire = Scene(tk.load(edition), held=dict.fromkeys(taken.split(), taker)), Umpire()
    return [umpire.winner(scene.position, ends_round) for _ in range(turns)][-1]


# Each with one territory short, and then with it.
@pytest.mark.parametrize(
    ("edition", "taker", "nearly", "last", "victory"),
    [
        (
            "classic",
            "germany",
            "caucasus karelia egypt india china sinkiang persia syria-jordan australia",
            "russia",
            "axis-economy",
        ),
        ("classic", "us", "germany", "japan", "allied-capitals"),
        ("revised", "japan", "karelia india", "russia", "cities"),
        (
            "anniversary",
            "japan",
            "karelia caucasus russia india kwangtung philippines australia hawaiian-islands",
            "united-kingdom",
            "cities",
        ),
        ("second-edition-1942", "japan", "karelia india", "russia", "axis-cities"),
        ("second-edition-1942", "us", "france italy", "philippine-islands", "allied-cities"),
    ],
)
def test_victory(edition, taker, nearly, last, victory):
    assert winner(edition, nearly, taker) is None
    assert winner(edition, f"{nearly} {last}", taker) == (
        "Allies" if taker == "us" else "Axis",
        victory,
    )


def test_classic_s_capitals_win_as_the_turn_ends_and_cities_only_as_the_round_does():
    assert winner("classic", "russia united-kingdom", "japan", ends_round=False) == (
        "Axis",
        "axis-capitals",
    )
    assert winner("revised", "karelia india russia", "japan", ends_round=False) is None


def test_global_s_victory_must_last_a_round():
    cities = "philippines kwangtung india hawaiian-islands"
    assert winner("global-1940", cities, "japan", turns=10) is None
    assert winner("global-1940", cities, "japan", turns=11) == ("Axis", "axis-pacific")
