"""Exact battles and raids."""

from toolkit.combat.force import Force
from toolkit.combat.odds import Odds
from toolkit.combat.questions import battle, raid, saved_battle, saved_raid, warm_up
from toolkit.combat.raid_odds import RaidOdds

__all__ = ["Force", "Odds", "RaidOdds", "battle", "raid", "saved_battle", "saved_raid", "warm_up"]
