"""Other programs' files: TripleA games and spreadsheets."""
