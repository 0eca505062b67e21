"""Checking and carrying out moves."""
