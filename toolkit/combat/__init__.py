"""Exact battles and raids."""
