"""Talking to the referee, which runs a game in the real TripleA engine."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

REFEREE = Path(__file__).parents[3] / "shared" / "referee" / "referee"


@contextmanager
def refereed(game, **options):
    """Yields the referee's messages, and a function that answers its last question."""
    if not REFEREE.exists():
        raise SystemExit(f"The referee is not at {REFEREE}. It is no part of this project.")
    command = [REFEREE, game, *(f"{key}={value}" for key, value in options.items())]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as referee:

        def answer(orders):
            print(json.dumps(orders), file=referee.stdin, flush=True)

        try:
            yield map(json.loads, referee.stdout), answer
        finally:
            referee.kill()
