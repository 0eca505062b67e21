"""Commands for a user to copy, quoted for the shell that they typed ours in."""

import re
import shlex
import sys
from contextlib import suppress
from typing import Literal

import psutil

Shell = Literal["posix", "powershell", "cmd"]

_PROGRAMS: dict[str, Shell] = {
    "powershell.exe": "powershell",
    "pwsh.exe": "powershell",
    "cmd.exe": "cmd",
    "bash.exe": "posix",
}
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\-]+")


def users_shell() -> Shell:
    if sys.platform == "win32":
        with suppress(psutil.Error):
            for parent in psutil.Process().parents():
                if shell := _PROGRAMS.get(parent.name().lower()):
                    return shell
    return "powershell" if sys.platform == "win32" else "posix"


def command(*words: str) -> str:
    shell = users_shell()
    return " ".join(_quoted(word, shell) for word in words)


def change_folder(folder: str) -> str:
    """PowerShell's `cd` reads brackets as a pattern, and cmd's stays on its drive."""
    shell = users_shell()
    if shell == "powershell" and "[" in folder:
        return command("cd", "-LiteralPath", folder)
    return command("cd", "/d", folder) if shell == "cmd" else command("cd", folder)


def _quoted(word: str, shell: Shell) -> str:
    if shell == "posix":
        return shlex.quote(word)
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    if shell == "cmd":
        # It expands %name% even between quotes, so each % goes outside them, escaped.
        return "^%".join(f'"{part}"' for part in word.split("%"))
    # PowerShell takes curly quotes for straight ones.
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
