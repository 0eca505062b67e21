"""The tech tree."""
