"""The versions that a piece of work has sent and received, so that a reply finds where it began.

A record of them is `{"seen": [id, ...], "versions": {id: overlay}, "start": id}`, oldest first.
Each overlay is laid over a base that the link or the file names.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from textwrap import wrap
from typing import Any

from toolkit.rules.errors import RulesError
from toolkit.rules.io.disk import LARGEST_FILE
from toolkit.rules.io.encoding import decode
from toolkit.rules.merge import Data, differences, merge, plain

_MOST_IDS, _MOST_KEPT = 40, 16
_COMMENT = "# The workbench reads these lines to tell whose changes are whose. Leave them in.\n"
_LINE = "# history: "
_LINES = re.compile(rf"(?m)^(?:\n?{re.escape(_COMMENT)})?{_LINE}(\S+) *\n?")


@dataclass(frozen=True, eq=False)
class History:
    """Ids of versions, oldest first, each with its data if that is known."""

    versions: tuple[tuple[str, Data | None], ...] = ()
    start: str = ""
    """The last version that came from someone else."""
    own: frozenset[str] = frozenset()
    """The versions that went out in this visit."""

    @property
    def known(self) -> dict[str, Data]:
        return {key: data for key, data in self.versions if data is not None}

    @property
    def last(self) -> str:
        return self.versions[-1][0] if self.versions else ""

    def sent(self, data: Data) -> "History":
        """With a version that goes out under an id of its own."""
        if self.versions and self.versions[-1][1] is data:
            return self
        key = _digest([self.last, data])
        return self.followed_by(History(((key, data),), own=frozenset([key])))

    def with_file(self, data: Data) -> "History":
        """With a version that is known by its contents alone, as a file's own are."""
        return self.followed_by(History(((_digest(data), data),)))

    def followed_by(self, later: "History") -> "History":
        old, new = dict(self.versions), dict(later.versions)
        versions = [(key, data) for key, data in old.items() if key not in new]
        versions += [(key, old.get(key) if data is None else data) for key, data in new.items()]
        kept = [key for key, data in versions if data is not None][-_MOST_KEPT:]
        latest = ((key, data if key in kept else None) for key, data in versions[-_MOST_IDS:])
        return History(tuple(latest), later.start or self.start, self.own | later.own)

    def received(self, other: "History") -> "History":
        """With the history of something that was taken in, which ends in that thing itself."""
        return self.followed_by(History(other.versions, other.last))

    def rewound_to(self, other: "History") -> "History":
        """Another history of the same work, with all that has gone out meanwhile."""
        had = dict(other.versions)
        sent = tuple(pair for pair in self.versions if pair[0] in self.own and pair[0] not in had)
        return other.followed_by(History(sent, own=self.own)) if sent else other

    def shared_with(self, other: "History") -> Data | None:
        """The latest version of another history that is in this one too."""
        seen, known = dict(self.versions), other.known | self.known
        shared = (key for key, _ in reversed(other.versions) if key in seen and key in known)
        return next((known[key] for key in shared), None)

    def record(self, base: Data, *carried: str) -> Data:
        """As plain data, with the contents of the versions that are `carried`."""
        contents = {key: data for key, data in self.known.items() if key in carried}
        return {
            "seen": [key for key, _ in self.versions],
            "versions": {key: differences(base, data) for key, data in contents.items()},
            "start": self.start,
        }


def from_record(record: Any, base: Data) -> History:
    """A damaged record counts as none, which only makes a review more wary."""
    with suppress(RulesError, KeyError, TypeError, AttributeError):
        contents = {key: merge(base, {**plain(one)}) for key, one in record["versions"].items()}
        ids = map(str, record["seen"][-_MOST_IDS:])
        return History(tuple((key, contents.get(key)) for key in ids), str(record["start"]))
    return History()


def packed(record: Data) -> str:
    return b64encode(zlib.compress(json.dumps(record, separators=(",", ":")).encode())).decode()


def unpacked(text: str) -> Data:
    with suppress(ValueError, TypeError, RecursionError, zlib.error):
        return {**json.loads(zlib.decompressobj().decompress(b64decode(text), LARGEST_FILE))}
    return {}


def with_record(content: bytes, record: Data) -> bytes:
    """A YAML file with a record in comments at its end, in place of any earlier one."""
    text, style = decode(content, "")
    lines = "".join(f"{_LINE}{piece}\n" for piece in wrap(packed(record), 88))
    return style.encode(f"{_LINES.sub('', text).rstrip()}\n\n{_COMMENT}{lines}")


def record_in(content: bytes) -> Data:
    return unpacked("".join(_LINES.findall(decode(content, "")[0])))


def _digest(value: Any) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:10]
