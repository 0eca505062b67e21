"""A TripleA map as it is downloaded: a folder or a zip, with its games and its drawing."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import Any

from toolkit.rules.errors import RulesError
from toolkit.rules.io import disk
from toolkit.rules.io.origin import Origin
from toolkit.text.words import listed

ZIP = ".zip"
OUTLINES, CENTRES = "polygons.txt", "centers.txt"
_GAMES = ("games/*.xml", "map/games/*.xml", "*/map/games/*.xml")


def game_in_folder(folder: Path, name: str) -> Path:
    games = [game for pattern in _GAMES for game in sorted(folder.glob(pattern))]
    return folder / _the_game([game.relative_to(folder).as_posix() for game in games], name)


def game_in_zip(
    content: bytes, name: str, path: Path | None = None, wanted: str = ""
) -> Origin[Any]:
    """`wanted` is the file name of one of several games."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            games = [entry for entry in archive.namelist() if PurePosixPath(entry).match(_GAMES[0])]
            named = {PurePosixPath(game).name: game for game in games if "__MACOSX" not in game}
            game = named[wanted if wanted in named else _the_game(sorted(named), name, wanted)]
            beside = {
                file: _unpacked(archive, entry, name)
                for file in (OUTLINES, CENTRES)
                if (entry := str(PurePosixPath(game).parent.parent / file)) in archive.namelist()
            }
            return Origin(name, ".xml", _unpacked(archive, game, name), path, beside=beside)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, UnicodeError) as error:
        problem = f"This zip cannot be unpacked ({error}). Download it again."
        raise RulesError(problem, place=name) from None


def drawing_file(origin: Origin[Any], file: str) -> bytes:
    """One of the two files that draw a game's map. Empty if the game came without it."""
    if origin.beside or origin.path is None or origin.path.parent.name != "games":
        return origin.beside.get(file, b"")
    path = origin.path.parent.parent / file
    return disk.read(path, file) if path.exists() else b""


def _the_game(games: Sequence[str], name: str, wanted: str = "") -> str:
    if not games:
        problem = "This is no TripleA map: it has no .xml file in a folder called games."
        raise RulesError(f"{problem} Name a ruleset's file instead.", place=name)
    if wanted or len(games) > 1:
        cure = (
            f"Name one, as in {name.removesuffix(f'/{wanted}')}/{games[0]}, or open its .xml file."
        )
        raise RulesError(f"The games of this map are {listed(games)}. {cure}", place=name)
    return games[0]


def _unpacked(archive: zipfile.ZipFile, entry: str, name: str) -> bytes:
    with archive.open(entry) as file:
        content = file.read(disk.LARGEST_FILE + 1)
    disk.check_size(content, f"{name}, {entry}")
    return content
