"""Opening and saving rulesets."""

import os
from functools import cache
from pathlib import Path

import yaml

from toolkit.rules.merge import merge, plain
from toolkit.rules.ruleset import Ruleset


def bundled(folder: str) -> Path:
    """The folder of bundled `rulesets` or `notebooks`, in a checkout or an installed wheel."""
    package = Path(__file__).parent.parent
    installed = package / "bundled" / folder
    return installed if installed.is_dir() else package.parent / folder


def bundled_ids() -> list[str]:
    return sorted(path.stem for path in bundled("rulesets").glob("*.yaml"))


def load(source: str | os.PathLike[str]) -> Ruleset:
    """Open a bundled ruleset by its id, or a file."""
    if str(source) in bundled_ids():
        return _load_bundled(str(source))
    data = plain(yaml.load(Path(source).read_text(), yaml.CSafeLoader))
    data.pop("format")
    base = data.pop("extends", None)
    return Ruleset(merge(load(base)._data if base else {}, data))


@cache
def _load_bundled(name: str) -> Ruleset:
    return load(bundled("rulesets") / f"{name}.yaml")


def save(rules: Ruleset, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
    raise NotImplementedError
