"""Opening rulesets: from the bundle, from disk and from memory, following `extends`."""

import os
import warnings
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any

from toolkit.rules.addresses import is_under
from toolkit.rules.editing import extended
from toolkit.rules.errors import RulesError, suggest
from toolkit.rules.internal import data_of, game_of, opened, origins
from toolkit.rules.io import disk, map_packs
from toolkit.rules.io.encoding import assumption, decode, with_plain_line_ends
from toolkit.rules.io.formats import FORMATS, YAML, suffix_of, suffixes
from toolkit.rules.io.origin import Origin
from toolkit.rules.io.overlay import overlay_of
from toolkit.rules.io.yaml import reader
from toolkit.rules.merge import Data, merge, plain, put, raw
from toolkit.rules.model.game import FORMAT
from toolkit.rules.ruleset import Ruleset
from toolkit.rules.validate.misspellings import warn_of_misspellings
from toolkit.rules.validate.prices import negative_prices
from toolkit.text.numbers import exact
from toolkit.text.typed_numbers import plain_number

LONGEST_CHAIN = 20

FindBase = Callable[[str], Ruleset]


def bundled(folder: str) -> Path:
    """The folder of bundled `rulesets` or `notebooks`, in a checkout or an installed wheel."""
    package = Path(__file__).parents[2]
    installed = package / "bundled" / folder
    return installed if installed.is_dir() else package.parent / folder


def bundled_ids() -> list[str]:
    return sorted(path.stem for path in bundled("rulesets").glob("*.yaml"))


def load(source: str | os.PathLike[str]) -> Ruleset:
    """Open a bundled ruleset by its id, or a .yaml, TripleA .xml or .xlsx file by its path.

    A TripleA map's folder or zip stands for the game in it.
    """
    disk.absolute(source)
    return _load(os.fspath(source), Path(), ())


def from_bytes(content: bytes, name: str, bases: Mapping[str, Ruleset] | None = None) -> Ruleset:
    """Open a file that came from elsewhere. It may extend a bundled id or one of `bases`."""
    content = bytes(content)
    disk.check_size(content, name)
    if name.lower().endswith(map_packs.ZIP):
        return _open(map_packs.game_in_zip(content, name), _among({}))
    return _open(Origin(name, suffix_of(name), content), _among(bases or {}))


def from_data(data: Any, name: str, bases: Mapping[str, Ruleset] | None = None) -> Ruleset:
    """The same for the contents of a YAML file as plain data, such as `variant` gives."""
    try:
        data = plain(data)
        extends = _header(data)
        base = None if extends is None else _base(extends, _among(bases or {}))
        return _laid_over(base, overlay_of(data, base))
    except RulesError as error:
        raise error.at(name) from None


def check_format(stated: Any) -> None:
    version = plain_number(str(stated))
    if version is not None and version > FORMAT:
        problem = f"This needs a newer wargame-toolkit: this one reads format {FORMAT}, not"
        raise RulesError(f"{problem} {exact(version)}. Upgrade it.", ("format",))
    if version != FORMAT:
        raise RulesError(f"{str(stated)[:40]!r} is not a format. Write {FORMAT}.", ("format",))


def _load(source: str, folder: Path, extended_by: tuple[Path, ...]) -> Ruleset:
    if source in bundled_ids():
        return _load_bundled(source)
    given = folder / source
    path = disk.absolute(given)
    for archive, game in ((path, ""), (path.parent, path.name)):
        if archive.suffix.lower() == map_packs.ZIP and not os.path.isdir(archive):  # noqa: PTH112
            content = disk.read(archive, name := os.path.normpath(given))
            return _open(map_packs.game_in_zip(content, name, path, game), _among({}))
    if source and given.suffix.lower() not in suffixes() and os.path.isdir(path):  # noqa: PTH112
        given = map_packs.game_in_folder(given.expanduser(), source)
        path = disk.absolute(given)
    if given.suffix.lower() not in suffixes() and not os.path.isfile(path):  # noqa: PTH113
        near = suggest(source, bundled_ids())
        cure = f"A file's name must end in one of {', '.join(suffixes())}."
        raise RulesError(f"There is no bundled ruleset {source[:200]!r}. {near} {cure}")
    if path in extended_by:
        cycle = " extends ".join(link.name for link in (*extended_by, path))
        raise RulesError(f"These files form a cycle: {cycle}. Remove one `extends`.")
    if len(extended_by) >= LONGEST_CHAIN:
        raise RulesError(f"More than {LONGEST_CHAIN} files extend one another. Join some.")
    name = os.path.normpath(given)
    try:
        origin = Origin[Ruleset](name, suffix_of(name), disk.read(path, name), path)
    except RulesError as error:
        # A base that cannot be read is the fault of the line that names it.
        raise RulesError(str(error)) if extended_by else error from None
    home = path.parent if given.is_symlink() else given.parent
    return _open(origin, lambda base: _load(base.replace("\\", "/"), home, (*extended_by, path)))


@cache
def _load_bundled(name: str) -> Ruleset:
    path = (bundled("rulesets") / f"{name}.yaml").resolve()
    return _open(Origin(path.name, ".yaml", path.read_bytes(), path, name), _among({}))


def _among(bases: Mapping[str, Ruleset]) -> FindBase:
    def find(name: str) -> Ruleset:
        for key in (name, PureWindowsPath(name).name):
            if key in bases:
                return bases[key]
        if name in bundled_ids():
            return _load_bundled(name)
        if name.lower().endswith(suffixes()):
            cure = "Open that file first, or save these rules with it as one file."
            raise RulesError(f"This builds on the file {name[:200]!r}, which is not here. {cure}")
        cure = suggest(name, [*bundled_ids(), *bases])
        raise RulesError(f"There is no bundled ruleset {name[:200]!r}. {cure}")

    return find


def _open(origin: Origin[Ruleset], find_base: FindBase) -> Ruleset:
    try:
        if origin.suffix not in YAML:
            data = FORMATS[origin.suffix].module.read(origin.content, origin.name)
            return opened(Ruleset(data), origin)
        text, doubt = _text(origin)
        if doubt:
            warnings.warn(f"{origin.name}: {doubt}", stacklevel=2)
        written = reader.parse(text, origin.name).value
        if (extends := _header(written)) is not None:
            origin = replace(origin, extends=extends, base=_base(extends, find_base))
        return opened(_laid_over(origin.base, overlay_of(written, origin.base)), origin)
    except RulesError as error:
        raise error if error.place else error.at(_place(origin, error.address)) from None


def _text(origin: Origin[Ruleset]) -> tuple[str, str]:
    """The text of a YAML file, and what had to be assumed to read it."""
    if origin.bundled_id:
        return with_plain_line_ends(origin.content.decode()), ""
    text, style = decode(origin.content, origin.name)
    return text, assumption(text, style.encoding)


def _header(written: Any) -> str | None:
    """Check the format, and give the name of the base."""
    if not isinstance(written, dict):
        raise RulesError("A ruleset is lines of the form `name: value`. Begin with `format: 1`.")
    check_format(written.get("format", FORMAT))
    extends = written.get("extends")
    if extends is not None and not (isinstance(extends, str) and extends):
        raise RulesError("Write the id of one bundled ruleset, or one file's path.", ("extends",))
    return extends and str(extends)


def _base(extends: str, find_base: FindBase) -> Ruleset:
    try:
        return find_base(extends)
    except RulesError as error:
        raise error if error.place else error.under("extends") from None


def _laid_over(base: Ruleset | None, overlay: Data) -> Ruleset:
    if base is None:
        rules = Ruleset(overlay)
    else:
        rules = _variant_of(base, data_of(base), overlay)
        warn_of_misspellings(game_of(base), game_of(rules))
    for error in negative_prices(game_of(rules), game_of(base) if base else None):
        warnings.warn(str(error), stacklevel=2)
    return rules


def _variant_of(base: Ruleset, data: Data, overlay: Data) -> Ruleset:
    """Where it changes part of something that its base has since withdrawn, that comes back."""
    try:
        return extended(base, merge(data, overlay))
    except RulesError as error:
        for link in origins(base):
            for address, value in _withdrawn().get(link.bundled_id or "", {}).items():
                path = tuple(address.split("."))
                if is_under(error.address, path) and raw(data, path) is None:
                    part = overlay_of(put({}, path, value), base)
                    return _variant_of(base, merge(data, part), overlay)
        raise


@cache
def _withdrawn() -> Data:
    path = bundled("rulesets") / "withdrawn" / "parts.yaml"
    parts: Data = reader.parse(path.read_text("utf-8"), path.name).value
    return parts


def _place(origin: Origin[Ruleset], address: tuple[str, ...]) -> str:
    """The line of whichever file in the chain states most of an address."""
    best, place = -1, origin.name
    for link in (origin, *(origins(origin.base) if origin.base else ())):
        if link.suffix in YAML:
            text, _ = _text(link)
            depth, line = reader.find(reader.parse(text, link.name), address)
            found = reader.at_line(link.name, line)
        else:
            # Such a file states everything, unless a variant has added the entry.
            depth = len(address) if best < 2 else 0
            locate = getattr(FORMATS[link.suffix].module, "locate", None)
            found = locate(link.content, link.name, address) if locate else link.name
        if depth > best:
            best, place = depth, found if link is origin else f"{found} (a base of {origin.name})"
    return place
