"""Writing rulesets: to disk, to bytes, and as their differences from a base."""

import os
from pathlib import Path

from toolkit.rules import disk, yaml_writer
from toolkit.rules.errors import RulesError
from toolkit.rules.formats import FORMATS, YAML, suffix_of
from toolkit.rules.merge import Data, differences
from toolkit.rules.model.game import FORMAT
from toolkit.rules.origin import Origin, chain, source_file, with_origin
from toolkit.rules.ruleset import Ruleset, expect_rules


def save(rules: Ruleset, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
    """Write rules to a file, whole or not at all. The suffix picks the format."""
    target = disk.absolute(path)
    name = os.fspath(path)
    links = list(chain(expect_rules(rules)))
    # Saved over a file that they extend, rules must become that file, not a variant of it.
    own = next((link for link in links if link.path == target), None)
    try:
        content = _content(rules, suffix_of(name, writing=True), own, target.parent)
    except RulesError as error:
        raise error.at(name) from None
    opened_as, by = own.content if own else None, links[0].opening if links else ""
    disk.save(target, name, content, opened_as=opened_as, by=by, overwrite=overwrite)


def to_bytes(rules: Ruleset, suffix: str = ".yaml") -> bytes:
    """The file that `save` would write, except that it needs no other file beside it."""
    return _content(expect_rules(rules), suffix_of(suffix, writing=True), None, None)


def variant(rules: Ruleset, base: Ruleset | None = None, extends: str = "base") -> Data:
    """The contents of a YAML file that holds only the differences from a base named `extends`.

    Without a base, that is the bundled ruleset which the rules build on, or nothing at all.
    """
    if base is None:
        link = next((link for link in chain(rules) if link.bundled_id), None)
        if link is None or link.rules is None:
            return {"format": FORMAT, **rules._data}
        base, extends = link.rules, str(link.bundled_id)
    return {"format": FORMAT, "extends": extends, **differences(base._data, rules._data)}


def as_opened(rules: Ruleset) -> Ruleset:
    """The rules as they were opened, before any edit."""
    origin = rules._origin
    return with_origin(origin.rules, origin) if origin else rules


def _content(rules: Ruleset, suffix: str, own: Origin | None, folder: Path | None) -> bytes:
    if suffix in YAML:
        return yaml_writer.document(variant(rules)).encode()
    writer = FORMATS[suffix]
    if not writer.patches:
        return bytes(writer.module.write(rules))
    link = source_file(rules, suffix)
    if link is None:
        raise RulesError(
            f"Saving as {suffix} changes the values in the {suffix} file that the rules were "
            "opened from, and these come from none. Save as .yaml or .xlsx."
        )
    return bytes(writer.module.write(link.content, link.rules, rules))
