"""What battles and raids report."""
