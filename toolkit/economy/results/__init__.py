"""What a played plan reports."""
