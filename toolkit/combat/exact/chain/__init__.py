"""Exact battles under rules that the kernel cannot follow, as a Markov chain in plain Python."""
