"""Computer players for any ruleset with a map. They know units only by what the rules say."""
