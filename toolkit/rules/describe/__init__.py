"""Rules in plain words, generated from their data so that the two cannot disagree."""
