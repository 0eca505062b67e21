"""The steps of a nation's turn, and their order."""
