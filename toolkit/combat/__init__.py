"""Exact battles and raids."""

from toolkit.combat.api import battle, raid, saved_battle, saved_raid, warm_up
from toolkit.combat.force import Force
from toolkit.combat.results.battle_odds import Odds
from toolkit.combat.results.raid_odds import RaidOdds

__all__ = ["Force", "Odds", "RaidOdds", "battle", "raid", "saved_battle", "saved_raid", "warm_up"]
