"""Battles and raids on the map, fought by the simulator of `toolkit.combat`."""
