"""Refusing rules that are malformed, or that would mean nothing."""
