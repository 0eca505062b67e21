"""What the commands do, apart from their flags, which `toolkit.cli` declares."""
