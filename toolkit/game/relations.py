"""Who is at war with whom, and who has won."""

from toolkit.game.needs import times_met
from toolkit.game.position import ALLIED, AT_PEACE, AT_WAR, MapPosition


def set_stances(position: MapPosition) -> None:
    """Teams are at war, except for the truces that still hold. Neutrals resist everybody."""
    atlas = position.atlas
    teams = [*atlas.team, None]
    stances = [[ALLIED if one == other else AT_WAR for other in teams] for one in teams]
    for truce in (atlas.game.truces[key] for key in position.truces):
        for one in (atlas.nation[key] for key in truce.nations):
            for other in (atlas.nation[key] for key in truce.others):
                if stances[one][other] == AT_WAR:
                    stances[one][other] = stances[other][one] = AT_PEACE
    position.stances = stances


def end_truces(position: MapPosition) -> bool:
    """Whether any has just ended. One that ends may end another."""
    atlas = position.atlas
    for key in position.truces:
        truce = atlas.game.truces[key]
        judge = [atlas.nation[truce.nations[0]]]
        if any(times_met(position, [need], judge) for need in truce.ends):
            position.truces.remove(key)
            set_stances(position)
            end_truces(position)
            return True
    return False


class Umpire:
    """Watches the ways to win, turn by turn."""

    def __init__(self) -> None:
        self._turns_held: dict[tuple[str, str], int] = {}

    def winner(self, position: MapPosition, ends_round: bool) -> tuple[str, str] | None:
        """The team that has won as a turn ends, and the id of its victory."""
        atlas = position.atlas
        for key, victory in atlas.game.victory.items():
            if not victory.enabled or (victory.judged == "after_a_round" and not ends_round):
                continue
            for team in [victory.team] if victory.team else atlas.teams:
                held = self._turns_held.get((key, team), 0) + 1
                is_met = times_met(position, victory.needs, atlas.teams[team])
                self._turns_held[key, team] = held if is_met else 0
                if is_met and (victory.judged != "for_a_round" or held > atlas.nobody):
                    return team, key
        return None
