"""Panels that show results."""
