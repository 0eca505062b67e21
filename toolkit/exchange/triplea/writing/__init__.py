"""From edited rules back to the game file. `writer` hands each edit to its topic."""
