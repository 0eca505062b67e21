"""The `toolkit` command. `commands` declares the flags; the work of each is in its own file."""

from toolkit.cli.commands import app
from toolkit.cli.running import main

__all__ = ["app", "main"]
