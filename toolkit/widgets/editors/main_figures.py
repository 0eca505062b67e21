"""The one figure that stands for each saved question."""

from toolkit.balance.saved.invalidation import Question
from toolkit.rules.addresses import dotted
from toolkit.rules.model.game import Game
from toolkit.rules.references import Names

_TAILS = {
    "battles": "attacker_wins",
    "openings": "all_succeed",
    "playouts": "length",
    "raids": "mean_damage",
    "studies": "mean_rounds",
    "plans": "parity",
    "worths": "net",
    "fair_costs": "middle",
}


def main_figure(game: Game, question: Question) -> str:
    """Its address. The question is not answered, as that may take minutes."""
    section = question[0]
    if section == "playouts" and game.nations:
        return dotted((*question, "wins", next(iter(Names(game).of("team")))))
    has_rivals = len({nation.team for nation in game.nations.values() if nation.team}) > 1
    if section == "plans" and not has_rivals and game.nations and game.resources:
        nation, resource = next(iter(game.nations)), next(iter(game.resources))
        return dotted((*question, "income", nation, resource, "total"))
    return dotted((*question, _TAILS[section]))
