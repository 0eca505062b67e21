"""Renaming, copying and removing entries; finding edits, and making them again or elsewhere."""
