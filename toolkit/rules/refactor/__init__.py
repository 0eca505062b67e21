"""Renaming, copying and removing entries."""
