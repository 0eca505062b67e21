"""One save at a time, among all of a user's programs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from locket import LockError, lock_file
from platformdirs import user_cache_path

from toolkit.rules.errors import RulesError

LONGEST_WAIT = 60
"""In seconds."""


@contextmanager
def sole_saver(folder: Path, name: str) -> Iterator[None]:
    """Wait for other saves to end. The system frees the lock of a program that is killed."""
    with ExitStack() as held:
        try:
            try:
                # A lock file must stay, so it is kept out of the designer's folder.
                cache = user_cache_path("wargame-toolkit", ensure_exists=True)
                held.enter_context(lock_file(cache / "save.lock", timeout=LONGEST_WAIT))
            except OSError:  # a home folder that is read-only
                held.enter_context(lock_file(folder / ".toolkit.lock", timeout=LONGEST_WAIT))
        except LockError:
            problem = "Not saved: another program is stuck in a save. Close it, and save again."
            raise RulesError(problem, place=name) from None
        yield
