"""Research odds, the ways to a tech, and the tech tree."""

from toolkit.technology.api import research, saved_study
from toolkit.technology.odds.result import ResearchOdds
from toolkit.technology.odds.side_by_side import side_by_side
from toolkit.technology.tree.tech_tree import tech_tree

__all__ = ["ResearchOdds", "research", "saved_study", "side_by_side", "tech_tree"]
