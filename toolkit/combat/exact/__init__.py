"""The exact engine: Python builds plain tables, and a kernel pushes probability through them."""
