"""Numbers and words, the same on the page, in reports, on a terminal and in headlines."""
