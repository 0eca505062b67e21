"""Reading and writing files so that nothing is lost."""

import errno
import os
import shutil
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from toolkit.rules.errors import RulesError, did_you_mean
from toolkit.rules.io.save_lock import sole_saver

LARGEST_FILE = 64 * 2**20
_DRAFTS = f".{'[0-9a-f]' * 32}.saving"


class ChangedOnDisk(RulesError):
    """A save was refused, and would succeed with `overwrite=True`."""


class _Sighting(NamedTuple):
    digest: bytes
    saved_by: str | None


_last_seen: dict[Path, _Sighting] = {}


def absolute(path: object) -> Path:
    """A path as a user gave it, made absolute and free of links."""
    if not isinstance(path, str | os.PathLike):
        raise RulesError(f"{repr(path)[:60]} is not a file name. Write one in quotes.")
    try:
        return Path(path).expanduser().resolve()
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise RulesError(f"{repr(path)[:200]} cannot be a file name ({error}).") from None


def check_size(content: bytes, name: str) -> None:
    if len(content) > LARGEST_FILE:
        problem = f"The file is larger than the limit of {LARGEST_FILE // 2**20} MB. Split it up."
        raise RulesError(problem, place=name)


def read(path: Path, name: str) -> bytes:
    try:
        if not path.is_file():
            raise RulesError(_why_not_a_file(path), place=name)
        with path.open("rb") as file:
            content = file.read(min(path.stat().st_size, LARGEST_FILE) + 1)
    except OSError as error:
        raise RulesError(f"The file cannot be read: {error.strerror}.", place=name) from None
    check_size(content, name)
    seen, digest = _last_seen.get(path), sha256(content).digest()
    if seen is None or seen.digest != digest:
        _last_seen[path] = _Sighting(digest, None)
    return content


def save(
    path: Path,
    name: str,
    content: bytes,
    *,
    opened_as: bytes | None,
    by: str,
    overwrite: bool,
    back_up: bool = False,
) -> None:
    """Write a file unless that would undo someone's change to it.

    `opened_as` is what the file held when the rules were read from it, and `by` tells that
    opening from others, whose saves count as changes. A file that the rules did not come from is
    kept as a backup, and with `back_up` so is the one that they did.
    """
    try:
        with sole_saver(path.parent, name):
            _clear_drafts(path.parent)
            if path.exists() and not path.is_file():
                raise RulesError(_why_not_a_file(path), place=name)
            current = path.read_bytes() if path.exists() and not overwrite else b""
            if current not in (b"", content):
                is_ours = current != opened_as and _check_unchanged(
                    path, name, current, None if opened_as is None else by
                )
                if not is_ours and (back_up or opened_as is None):
                    _back_up(path, current)
            _replace(path, content)
            _last_seen[path] = _Sighting(sha256(content).digest(), by)
    except OSError as error:
        raise _not_saved(error, name) from None


def backup_for(path: Path, content: bytes) -> Path:
    """The backup of a file that holds this content, or else the first name that is free."""
    for number in count(1):
        backup = path.with_name(f"{path.name}{f'.{number}' if number > 1 else ''}.bak")
        if not os.path.lexists(backup) or (backup.is_file() and backup.read_bytes() == content):
            break
    return backup


def _back_up(path: Path, content: bytes) -> None:
    if not (backup := backup_for(path, content)).exists():
        _replace(backup, content)


def _clear_drafts(folder: Path) -> None:
    """Remove what killed saves left behind. Under the lock, no draft is in use."""
    for draft in folder.glob(_DRAFTS):
        with suppress(OSError):
            draft.unlink()


def _not_saved(error: OSError, name: str) -> RulesError:
    cures = {
        errno.ENOSPC: "The disk is full. Free some space, or save elsewhere.",
        errno.ENOENT: "Its folder does not exist. Create it, or save elsewhere.",
        errno.EACCES: "It is read-only or open in another program. Close it or save elsewhere.",
    }
    cure = cures.get(error.errno or 0, f"{error.strerror or error}. Save elsewhere.")
    return RulesError(f"Not saved; the file is as it was. {cure}", place=name)


def _check_unchanged(path: Path, name: str, current: bytes, opening: str | None) -> bool:
    """Refuse a file that has changed behind our back, and tell whether we wrote it ourselves."""
    seen, digest = _last_seen.get(path), sha256(current).digest()
    differs = seen is not None and seen.digest != digest
    changed = seen != (digest, opening) if opening else differs
    if changed:
        raise ChangedOnDisk(
            "Not saved: the file has changed on disk since it was opened. Open it again, save "
            "under another name, or overwrite those changes with overwrite=True.",
            place=name,
        )
    return seen is not None and seen.saved_by is not None


def _replace(path: Path, content: bytes) -> None:
    """Put a whole new file in place at once, or leave the old one."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".{uuid4().hex}.saving")
    try:
        with draft.open("xb") as file:
            if path.exists():
                with suppress(OSError):  # some shared drives have no modes
                    shutil.copymode(path, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _why_not_a_file(path: Path) -> str:
    if path.exists():
        return "This is a folder or a device, not a file. Give the name of a file."
    if not path.parent.is_dir():
        return f"There is no such file, nor a folder {path.parent}. Check the path."
    beside = sorted(entry.name for entry in path.parent.iterdir())
    cure = did_you_mean(path.name, beside) or "Check the name."
    return f"There is no such file in {path.parent}. {cure}"
