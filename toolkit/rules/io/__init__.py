"""Opening and saving rulesets."""
