"""Research odds, the ways to a tech, and the tech tree."""

from toolkit.technology.comparison import side_by_side
from toolkit.technology.odds import ResearchOdds
from toolkit.technology.study import research, saved_study
from toolkit.technology.tree import tech_tree

__all__ = ["ResearchOdds", "research", "saved_study", "side_by_side", "tech_tree"]
