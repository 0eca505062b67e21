"""The installed toolkit packed as a wheel again, for a project to carry with it."""

import base64
import io
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from toolkit.rules.io.loading import bundled

_PACKAGE = Path(__file__).parents[2]
_WHEEL = (
    "Wheel-Version: 1.0\nGenerator: wargame-toolkit\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
)
_CACHES = ("__pycache__", ".ipynb_checkpoints")


def own_wheel() -> tuple[str, bytes]:
    """The file name and content of a wheel that installs exactly the code now running."""
    installed = distribution("wargame-toolkit")
    stem = f"wargame_toolkit-{installed.version}"
    files = _files(_PACKAGE, "toolkit")
    for folder in ("rulesets", "notebooks"):
        files |= _files(bundled(folder), f"toolkit/bundled/{folder}")
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{stem}.dist-info/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{stem}.dist-info/WHEEL"] = _WHEEL.encode()
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{stem}.dist-info/RECORD"] = "".join([*record, f"{stem}.dist-info/RECORD,,\n"]).encode()
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)  # undated, so that the same code gives the same file
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", content.getvalue()


def _files(folder: Path, packed_as: str) -> dict[str, bytes]:
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        f"{packed_as}/{path.as_posix()}": (folder / path).read_bytes()
        for path in found
        if not any(part in _CACHES for part in path.parts)
    }


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
