"""The chance of a tech by round, and its cost."""
