"""TripleA offers only the games that their map's `map.yml` lists."""

import re
import warnings
from contextlib import suppress
from pathlib import Path

_FOLDERS_UP = 4


def warn_if_unlisted(game: Path, opened_as: str) -> None:
    """Say so if a game was saved under a new name that no `map.yml` above it knows."""
    if game.name != opened_as and not _is_listed(game):
        warnings.warn(
            f"TripleA offers {game.name} only once the map's map.yml lists it. Keep the file "
            "beside the map's other games, and add an entry under `games` in map.yml, with "
            f"`file_name: {game.name}` and a `game_name` of its own.",
            stacklevel=4,
        )


def _is_listed(game: Path) -> bool:
    entry = rf"(?m)^[^#\n]*file_name:\s*['\"]?(.*/)?{re.escape(game.name)}(?![\w.])"
    for folder in game.parents[:_FOLDERS_UP]:
        with suppress(OSError):
            return bool(re.search(entry, (folder / "map.yml").read_text("utf-8", "replace")))
    return False
