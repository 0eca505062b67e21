"""The toolbar, and what its buttons do: files, links and the review of changes."""
