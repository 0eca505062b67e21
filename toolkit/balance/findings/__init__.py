"""Things in the rules that a designer probably did not intend."""
