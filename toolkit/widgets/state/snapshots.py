"""A piece of work as one line of text, which share links and the autosave carry.

Format 1 is `1.<base>.<edits>`, to which a link adds `.<view>`. Each part is zlib-compressed, then
written in URL-safe base64: a line of JSON, and in the base the bytes of an uploaded file, if any.
The edits may have a `history` beside their `rules`.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any

from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import data_of, loaded_from, origin_of, source_file, with_origin
from toolkit.rules.io.formats import YAML
from toolkit.rules.io.history import History, from_record
from toolkit.rules.io.loading import bundled_ids, from_bytes, from_data
from toolkit.rules.io.saving import variant
from toolkit.rules.merge import Data

FORMAT = "1"
LARGEST_FILE = 20 * 2**20
_PLACE = "The link"
_DAMAGED = "It is damaged or cut short. Ask for it again, or for the variant as a file."


def pack_base(base: Ruleset) -> str:
    """A file goes in whole where a download needs it, to keep its comments or patch its XML."""
    origin, game = origin_of(base), source_file(base, ".xml")
    if origin and origin.path is None and origin.extends in (None, *bundled_ids()):
        if origin.base is None or data_of(origin.base) is not data_of(base):
            return _pack({"file": origin.name}, origin.content)
        if origin.suffix in YAML:
            return _pack({"file": origin.name, "its_base": True}, origin.content)
    if game and game.rules:
        return _pack({"file": game.file_name, "rules": variant(base, game.rules)}, game.content)
    return _pack({"rules": variant(base)})


def pack(packed_base: str, base: Ruleset, rules: Ruleset, history: Data | None = None) -> str:
    edits = {"rules": variant(rules, base)} | ({"history": history} if history else {})
    return ".".join([FORMAT, packed_base, _pack(edits)])


def history_of(text: str, base: Ruleset) -> History:
    """That of a snapshot which `unpack` has opened."""
    return from_record(_read(text.strip().split(".")[2])[0].get("history"), data_of(base))


def with_view(text: str, view: dict[str, Any]) -> str:
    return f"{text}.{_pack(view)}" if view else text


def view_of(text: str) -> dict[str, Any]:
    parts = text.strip().split(".")
    return _read(parts[3])[0] if len(parts) > 3 else {}


def unpack(text: str, known: dict[str, Ruleset]) -> tuple[Ruleset, Ruleset]:
    """The unedited rules and the edited ones. `known` holds bases that are open, by their text."""
    version, *parts = text.strip().split(".")
    if version != FORMAT and version.isdigit():
        problem = "It was made by a newer wargame-toolkit. Upgrade this one."
        raise RulesError(problem, place=_PLACE)
    if version != FORMAT or len(parts) not in (2, 3):
        raise RulesError(_DAMAGED, place=_PLACE)
    base = known.get(parts[0]) or _rules(parts[0], {})
    return base, _rules(parts[1], {"base": base})


def inflate(packed: bytes, place: str) -> bytes:
    """Decompress what came from a browser, but never to more than an upload may hold."""
    stream = zlib.decompressobj()
    try:
        content = stream.decompress(packed, LARGEST_FILE + 1024)
    except zlib.error:
        raise RulesError(_DAMAGED, place=place) from None
    if not stream.eof:
        raise too_large(place) if stream.unconsumed_tail else RulesError(_DAMAGED, place=place)
    return content


def too_large(place: str) -> RulesError:
    problem = f"It holds more than {LARGEST_FILE // 2**20} MB, the most that the page takes."
    return RulesError(f"{problem} Open it with `toolkit serve <file>`.", place=place)


def _pack(header: dict[str, Any], content: bytes = b"") -> str:
    line = json.dumps(header, separators=(",", ":")).encode()
    return urlsafe_b64encode(zlib.compress(line + b"\n" + content)).decode().rstrip("=")


def _read(part: str) -> tuple[dict[str, Any], bytes]:
    try:
        line, _, content = inflate(urlsafe_b64decode(f"{part}=="), _PLACE).partition(b"\n")
        return {**json.loads(line)}, content
    except RulesError:
        raise
    except (ValueError, TypeError, RecursionError):
        raise RulesError(_DAMAGED, place=_PLACE) from None


def _rules(part: str, bases: dict[str, Ruleset]) -> Ruleset:
    header, content = _read(part)
    if "file" not in header:
        return from_data(header.get("rules"), _PLACE, bases)
    rules = from_bytes(content, str(header["file"]))
    origin = loaded_from(rules)
    if header.get("its_base") and origin.base:
        return with_origin(origin.base, origin)
    return from_data(header["rules"], _PLACE, {"base": rules}) if "rules" in header else rules
