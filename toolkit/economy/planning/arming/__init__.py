"""The plan for fighting strength."""
