"""What selectors, formulas and conditions mean, and what they read."""
