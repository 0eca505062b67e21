"""What an attack is expected to gain, and what it puts at risk at home."""

from collections.abc import Collection

from toolkit.combat.roles import ATTACKER, DEFENDER
from toolkit.game.atlas import LAND
from toolkit.game.position import Piece
from toolkit.players.odds import Host
from toolkit.players.outlook import Outlook

SACRIFICE = 10
"""The prize for which an aircraft is lost, so that a land unit is left to take it."""


class Appraiser:
    def __init__(self, outlook: Outlook, free: Collection[Piece], coming: list[Host]) -> None:
        """`free` are the pieces that may attack, and `coming` those still to be placed."""
        self._outlook, self._coming = outlook, coming
        troops = [piece for piece in free if outlook.atlas.domain[piece.kind] == LAND]
        self._picket = outlook.host(min(troops, key=outlook.cost)) if troops else 0
        self._fixed = list(outlook.friendly)
        """What cannot leave each space."""
        for piece in free:
            self._fixed[piece.at] -= outlook.host(piece)

    def gain(
        self, target: int, host: Host, is_dash: bool, guards: list[Piece]
    ) -> tuple[float, float]:
        """With the chance to win. A dash leaves the target empty, and `guards` bombard it."""
        outlook, at_sea = self._outlook, self._outlook.atlas.is_sea[target]
        assessor = outlook.assessor
        if not at_sea and not assessor.power(host, ATTACKER, False).can_take_land:
            return 0, 0
        shelling = sum([outlook.sense(ship).bombard for ship in guards])
        enemy_hits = assessor.power(outlook.hostile[target], DEFENDER, at_sea).hits
        softening = shelling * 0.7 * enemy_hits
        wins, our_loss, their_loss, spent = assessor.estimate(
            host, outlook.hostile[target], at_sea, 1, softening
        )
        if wins < outlook.weights.least_chance:
            return 0, wins
        left = 0 if is_dash else assessor.survivors(host, at_sea, spent)
        prize = outlook.afloat[target] if at_sea else outlook.prize[target]
        if at_sea and not their_loss:
            return 0, 0
        exposure = outlook.risk(target, left + self._fixed[target], 1 << target)
        if at_sea:
            return wins * (prize - exposure) + their_loss - our_loss, wins
        if exposure:
            # Whoever kills a picket is exposed in its turn. Anything more is a target.
            picket = outlook.risk(target, self._picket + self._fixed[target], 1 << target)
            exposure -= (1 - outlook.weights.trading) * min(exposure, picket)
        # The last land unit may die too, unless a dearer aircraft is given for it.
        missed = (1 - assessor.chance_to_take(host, spent)) * min(prize - exposure, SACRIFICE)
        kills = their_loss * (1 - outlook.weights.husbandry * outlook.lead(target))
        return wins * (prize - exposure - missed) + kills - our_loss, wins

    def weakening(self, leaving: dict[int, Host], target: int) -> float:
        """How much more the enemy could gain at home. Those who stay could still walk away."""
        outlook, total = self._outlook, 0.0
        for home, host in leaving.items():
            if outlook.threatened >> home & 1 and home != target and outlook.is_watched(home):
                stays, gone = outlook.friendly[home] + self._coming[home], 1 << target
                given_up = outlook.risk(home, self._fixed[home], gone)
                before, after = outlook.risk(home, stays), outlook.risk(home, stays - host, gone)
                total += min(after, given_up) - min(before, given_up)
        return total
