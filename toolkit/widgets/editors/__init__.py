"""Editors, made from the declarations of the rule model."""
