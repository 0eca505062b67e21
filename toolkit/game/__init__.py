"""A game on its map: the position, the legal orders, and carrying them out. It decides nothing."""
