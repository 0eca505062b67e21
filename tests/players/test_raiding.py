import toolkit as tk
from toolkit.playouts.one_game import play_game
from toolkit.rules.model.balance import Playout


def test_a_rich_raid_comes_before_any_attack():
    """With three dice a bomber nets 8.75 less 2.5 to flak, over 0.3 of its price of 15."""
    rules = tk.load("classic").edit({"nations.uk.has": ["heavy-bombers"]})
    log = play_game(rules, Playout(rounds=1), 0, with_battles=True)
    flown = [
        record.mission
        for record in log.fought[0]
        for troop, _, _ in record.sides[0]
        if (troop.unit, troop.owner.nation) == ("bomber", "uk")
    ]
    assert (flown, log.refused) == (["bombing"], 0)
