"""numba's cache of the kernel, with a seal that says that it is complete and undamaged.

numba trusts its files: one that is cut short raises an error, and a wrong byte can crash Python.
"""

import json
import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any
from zlib import crc32

from toolkit.combat.exact.kernel.compiled import SOURCES, jitted
from toolkit.combat.exact.kernel.reachable_states import explore

_PYTHON = f"py{sys.version_info.major}{sys.version_info.minor}"


class KernelCache:
    def __init__(self, folder: Path) -> None:
        self._folder, self._seal = folder, folder / f"kernel.{_PYTHON}.seal"

    @classmethod
    def find(cls) -> "KernelCache | None":
        """None where numba has no folder that it may write to, or is switched off."""
        stats = getattr(jitted(explore), "stats", None)
        return cls(Path(stats.cache_path)) if stats and stats.cache_path else None

    def is_sound(self) -> bool:
        try:
            return self._seal.read_bytes() == self._contents()
        except OSError:
            return False

    def lock(self) -> AbstractContextManager[Any]:
        """Held by the one process that compiles. The system frees it if that process dies."""
        import locket

        lock: AbstractContextManager[Any] = locket.lock_file(self._seal.with_suffix(".lock"))
        return lock

    def clear(self) -> None:
        for file in (self._seal, *self._files()):
            file.unlink(missing_ok=True)

    def seal(self) -> None:
        self._seal.write_bytes(self._contents())

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob(f"*.{_PYTHON}*.nb[ic]"))

    def _contents(self) -> bytes:
        """The files, and all that would make numba compile again."""
        import llvmlite.binding
        import numba

        made_for = [numba.__version__, llvmlite.binding.get_host_cpu_name()]
        sources = [(source.stat().st_mtime, source.stat().st_size) for source in SOURCES]
        files = {file.name: crc32(file.read_bytes()) for file in self._files()}
        return json.dumps([made_for, sources, files]).encode()
