"""Unusual house rules neither stop a game, nor make it depend on the games before it."""

from tests.game.scenes import SECOND, Scene
from tests.playouts.valley import valley
from toolkit.game.orders import BuyOrder, ResearchOrder, TurnPhase
from toolkit.players.player import Player
from toolkit.players.weights import Weights
from toolkit.playouts.one_game import Playing
from toolkit.playouts.terms import terms_of

VALLEY = valley()


def orders(scene, phase):
    scene.match.begin(phase)
    return list(Player(Weights(), seed=0, last_round=10).decide(scene.position, phase))


def test_a_bid_stops_where_no_territory_has_room_for_more():
    rules = VALLEY.edit({"rules.supply": {"effects": {"few": {"confine": "land", "per_space": 4}}}})
    report = Playing(rules, terms_of(rules, rounds=1, bid={"West": 90}), 0).report()
    assert report.bid.total() == 6  # three more beside the one in each of two border territories


def test_support_that_weakens_its_own_side_can_be_judged():
    drag = {"support": "infantry", "from": "tank", "defense": -2, "bonus": True, "each": 9}
    rules = VALLEY.edit({"rules.rivalry": {"effects": {"drag": drag}}, "units.tank.defense": 0})
    assert Playing(rules, terms_of(rules, rounds=3), 0).report().ending.rounds == 3


def test_nothing_is_bought_while_more_units_wait_than_the_factories_can_place():
    scene = Scene(VALLEY.edit({"turn.unplaced": "kept"}), "west", west_hills="east:" + " tank" * 20)
    for _ in range(40):
        scene.position.create(scene.atlas.kind["battleship"], scene.position.nation, "test")
    assert orders(scene, TurnPhase.PURCHASE) == []


def test_a_bombed_factory_that_has_no_limit_needs_no_repair():
    endless = {"produce": "industrial-complex", "unlimited_at_home": True}
    edits = {"rules.endless": {"effects": {"output": endless}}}
    scene = Scene(SECOND, edits=edits, home="germany: industrial-complex")
    (factory,) = scene.pieces("home")
    factory.first_owner, factory.damage = factory.owner, 3
    assert [type(order) for order in orders(scene, TurnPhase.PURCHASE)] == [BuyOrder]


def test_a_tech_is_judged_by_what_it_would_pay_now_and_not_in_an_earlier_game():
    tax = {"yield": "IPC", "amount": {"units": "tank"}}
    only_tax = {"replace": True, "tax": {"effects": {"tax": tax}}}
    rules = valley(research={"enabled": True}, techs=only_tax)
    few, many = Scene(rules, "west"), Scene(rules, "west", west_city="west:" + " tank" * 30)
    assert orders(few, TurnPhase.RESEARCH) == []  # at 1 a round, it cannot repay 30 for a 6
    assert orders(many, TurnPhase.RESEARCH) == [ResearchOrder(("tax",), 1)]


def test_a_drain_from_nobody_costs_its_holder_nothing():
    idle = VALLEY.edit({"nations.west.effects.idle": {"drain": "IPC", "from": [], "amount": 5}})
    usual, drained = (Playing(r, terms_of(r, rounds=1), 0).report() for r in (VALLEY, idle))
    assert drained.figures == usual.figures


def test_a_nation_that_never_had_a_turn_keeps_its_starting_income():
    at_once = {"team": "West", "needs": {"capitals_of": "west"}, "judged": "after_a_turn"}
    rules = VALLEY.edit({"victory.walkover": at_once, "nations.east.income.IPC": 23})
    report = Playing(rules, terms_of(rules, rounds=2), 0).report()
    assert (report.ending.how, report.figures[2, "east", "IPC"]) == ("walkover", 23)


def test_a_turn_with_no_purchase_is_not_planned_from_the_turn_before():
    """TripleA asks a nation without money only for its moves."""
    scene = Scene(VALLEY, "west", west_hills="west: tank tank", east_pass="east: tank")
    player = Player(Weights(), seed=0, last_round=10)
    scene.match.begin(TurnPhase.NONCOMBAT_MOVE)
    list(player.decide(scene.position, TurnPhase.NONCOMBAT_MOVE))
    for tank in scene.pieces("west-hills"):
        scene.position.put(tank, scene.atlas.space["west-pass"])
    scene.match.begin_turn(scene.position.nation)
    afresh = orders(scene, TurnPhase.COMBAT_MOVE)
    assert afresh
    assert list(player.decide(scene.position, TurnPhase.COMBAT_MOVE)) == afresh
