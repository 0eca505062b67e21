import pytest

from tests.game.scenes import (
    ANNIVERSARY,
    CLASSIC,
    EDITIONS,
    GLOBAL,
    REVISED,
    SECOND,
    Scene,
    on_small_map,
)
from toolkit.game.orders import BidOrder, TurnPhase

FACTORY = "industrial-complex"


def factory_of(edition):
    return "minor-complex" if edition == GLOBAL else FACTORY


@pytest.mark.parametrize(
    ("edition", "factory", "most"),
    [
        *((e, FACTORY, 4) for e in EDITIONS[:4]),
        (GLOBAL, "minor-complex", 3),
        (GLOBAL, "major-complex", 10),
    ],
)
def test_a_factory_s_limit_counts_its_ships_too(edition, factory, most):
    scene = Scene(edition, home=f"germany: {factory}").buy("infantry " * most + "submarine")
    assert not scene.may_place("infantry", "front", "needs a factory")
    assert not scene.may_place("submarine", "s2", "needs a factory")
    scene.place("submarine", "s1")
    assert not scene.may_place("infantry " * most, "home", f"only {most} units")
    assert scene.may_place("infantry " * (most - 1), "home")


def test_a_zone_between_two_factories_draws_on_whichever_has_room():
    edits = {"territories.s1.neighbours": ["s2", "front"]}
    scene = Scene(REVISED, edits=edits, home=f"germany: {FACTORY}", front=f"germany: {FACTORY}")
    scene.buy("submarine submarine" + " infantry" * 5).place("submarine submarine", "s1")
    assert scene.may_place("infantry " * 4, "home")
    assert not scene.may_place("infantry", "front", "only 2 units")


def test_classic_s_first_factories_have_no_limit_and_others_place_at_least_one():
    start = {"territories.home.forces.germany": {FACTORY: 1}}
    scene = Scene(CLASSIC, edits=start, held={"cape": "germany"}, cape=f"germany: {FACTORY}")
    scene.buy("infantry " * 12)
    assert scene.may_place("infantry " * 10, "home")
    assert not scene.may_place("infantry infantry", "cape", "only 1 units")
    assert scene.may_place("infantry", "cape")


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_factory_works_only_if_held_since_the_turn_began(edition):
    factory = factory_of(edition)
    scene = Scene(edition, front="germany: tank", gap=f"uk: {factory}").buy(f"infantry {factory}")
    scene.move("tank", "front gap").fight().place(factory, "front")
    assert scene.at("gap", "germany") == " ".join(sorted([factory, "tank"]))
    for space in ("gap", "front"):
        assert not scene.may_place("infantry", space, "since the turn began")
    assert scene.end_turn().begin("germany").buy("tank").may_place("tank", "gap")


@pytest.mark.parametrize("edition", EDITIONS)
def test_new_ships_among_enemies(edition):
    scene = Scene(edition, home=f"germany: {factory_of(edition)}", s1="uk: battleship").buy(
        "submarine"
    )
    assert scene.may_place("submarine", "s1", "among enemy ships") == (edition != CLASSIC)


@pytest.mark.parametrize(
    ("edition", "waiting", "cash"),
    [(CLASSIC, 0, 47), (REVISED, 0, 47), (ANNIVERSARY, 1, 47), (SECOND, 0, 47), (GLOBAL, 0, 50)],
)
def test_units_left_unplaced_are_lost_kept_or_refunded(edition, waiting, cash):
    scene = Scene(edition).buy("infantry")
    scene.match.begin(TurnPhase.PLACE)
    scene.match.end_phase()
    assert (len(scene.position.waiting[scene.position.nation]), scene.cash("germany")) == (
        waiting,
        cash,
    )


@pytest.mark.parametrize("edition", EDITIONS[:4])
def test_where_a_factory_may_be_built(edition):
    scene = Scene(
        edition, held={"cape": "germany"}, home=f"germany: {FACTORY}", front="germany: tank"
    )
    scene.buy(f"{FACTORY} {FACTORY}").move("tank", "front gap")
    for space in ("home", "gap", "ally"):
        assert not scene.may_place(FACTORY, space, "cannot be built there")
    assert scene.may_place(FACTORY, "cape", "cannot be built there") == (edition == CLASSIC)
    assert scene.may_place(FACTORY, "isle")


@pytest.mark.parametrize(
    ("unit", "space", "is_legal"),
    [
        *(
            ("minor-complex", space, space in ("front", "seat"))
            for space in ("front", "seat", "deep", "isle")
        ),
        *(("major-complex", space, space == "home") for space in ("home", "front", "seat")),
        *(("naval-base", space, space == "isle") for space in ("isle", "front")),
    ],
)
def test_where_global_builds_its_facilities(unit, space, is_legal):
    scene = Scene(GLOBAL, held={"seat": "germany", "deep": "germany"}).buy(unit)
    assert scene.may_place(unit, space, "cannot be built there") == is_legal


def test_a_captured_major_complex_becomes_a_minor_one():
    scene = Scene(GLOBAL, front="germany: tank", gap="uk: major-complex air-base").move(
        "tank", "front gap"
    )
    assert scene.at("gap", "germany") == "air-base minor-complex tank"


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_new_fighter_at_sea(edition):
    def scene():
        return Scene(edition, home=f"germany: {factory_of(edition)}", s1="germany: carrier").buy(
            "carrier fighter"
        )

    assert scene().may_place("carrier fighter", "s1", "cannot be placed at sea") == (
        edition != CLASSIC
    )
    assert scene().may_place("fighter", "s1") == (edition not in (CLASSIC, REVISED))


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_old_fighter_onto_a_new_carrier(edition):
    def scene():
        return Scene(edition, home=f"germany: {factory_of(edition)} fighter").buy("carrier").fight()

    boarding = scene()
    fighter = boarding.pieces("home", "fighter")
    assert boarding.may_place("carrier", "s1", "on the map already", fighter) == (
        edition == REVISED
    )
    waiting = scene().move("fighter", "home s1").end_moves().place("carrier", "s1").end_turn()
    assert waiting.at("s1") == ("carrier" if edition in (CLASSIC, REVISED) else "carrier fighter")


def test_purchases_need_the_money_and_come_once_a_turn():
    scene = Scene(REVISED)
    assert not scene.may(scene.buy, "battleship " * 3, why="costs 72 IPC, but only 50")
    scene.buy("battleship")
    assert not scene.may(scene.buy, "infantry", why="bought already")
    assert not Scene(GLOBAL).may(Scene(GLOBAL).buy, "kamikaze", why="may not build")


def test_a_bid_goes_to_own_land_or_own_units_and_what_is_left_is_kept():
    scene = Scene(
        REVISED,
        ally="germany: infantry",
        s1="germany: transport",
        s2="germany: transport; uk: carrier",
    )
    atlas, results = scene.atlas, []

    def decide(position, phase):
        for unit, space in [
            *(("tank", "gap"), ("submarine", "s3"), ("submarine", "s2"), ("submarine", "home")),
            *(("tank", "front"), ("infantry", "ally"), ("submarine", "s1"), ("tank", "front")),
        ]:
            order = BidOrder(atlas.nation["germany"], atlas.kind[unit], atlas.space[space])
            results.append(scene.may(scene.match.give, order))
        return []

    scene.commander.decide = decide
    scene.match.place_bids({"Axis": 18})
    assert results == [False] * 4 + [True] * 3 + [False]
    assert (scene.at("front"), scene.cash("germany")) == ("tank", 50 + 18 - 5 - 3 - 8)


def test_the_small_map_keeps_no_rule_that_names_a_space_of_the_real_one():
    assert "map-limits" not in on_small_map(ANNIVERSARY).get("nations.china.effects")
