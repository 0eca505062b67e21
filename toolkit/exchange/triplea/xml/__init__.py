"""A game file in TripleA's own terms, and changes to its bytes."""
