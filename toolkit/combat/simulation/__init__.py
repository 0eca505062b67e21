"""Battles fought by rolling dice."""
