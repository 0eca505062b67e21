"""What changes as a plan is played."""
