"""What units are worth against each other."""
