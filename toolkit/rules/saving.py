"""Writing rulesets: to disk, to bytes, and as their differences from a base."""

import os
from pathlib import Path

from toolkit.rules import disk, yaml_writer
from toolkit.rules.errors import RulesError
from toolkit.rules.formats import FORMATS, YAML, suffix_of
from toolkit.rules.merge import Data, differences
from toolkit.rules.model.game import FORMAT
from toolkit.rules.origin import Origin, chain, source_file, with_origin
from toolkit.rules.revising import revise
from toolkit.rules.ruleset import Ruleset, expect_rules
from toolkit.rules.yaml_reader import parse


def save(rules: Ruleset, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
    """Write rules to a file, whole or not at all. The suffix picks the format."""
    if not isinstance(overwrite, bool):
        raise RulesError(f"{overwrite!r} does not fit here. Write True or False.", ("overwrite",))
    target = disk.absolute(path)
    name = os.fspath(path)
    links = list(chain(expect_rules(rules)))
    # Saved over a file that they extend, rules must become that file, not a variant of it.
    own = next((link for link in links if link.path == target), None)
    try:
        content = _content(rules, suffix_of(name, writing=True), own, target.parent)
        back_up = own is not None and _has_more_than_rules(own)
    except RulesError as error:
        raise error.at(name) from None
    opened_as, by = own.content if own else None, links[0].opening if links else ""
    disk.save(
        target, name, content, opened_as=opened_as, by=by, overwrite=overwrite, back_up=back_up
    )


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


def _has_more_than_rules(file: Origin) -> bool:
    """Whether writing a file anew may lose something, such as a workbook's formulas."""
    kind = FORMATS.get(file.suffix)
    return bool(kind and not kind.patches and kind.module.write(file.rules) != file.content)


def _content(rules: Ruleset, suffix: str, own: Origin | None, folder: Path | None) -> bytes:
    if suffix in YAML:
        return _yaml(rules, own, folder)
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


def _yaml(rules: Ruleset, own: Origin | None, folder: Path | None) -> bytes:
    """A designer's own text with the edits made in it, or else a new file."""
    link: Origin | None = own or rules._origin
    if link is None or link.suffix not in YAML or (link.bundled_id and not own):
        content = yaml_writer.document(variant(rules)).encode()
        parse(content.decode(), "the new file")  # never write what could not be opened again
        return content
    return revise(link, rules, *_base_to_name(link, folder))


def _base_to_name(link: Origin, folder: Path | None) -> tuple[str | None, Ruleset | None]:
    """The base as a file in `folder` must name it. What cannot be named is written out."""
    parent: Origin | None = link.base._origin if link.base else None
    if parent is None:
        return None, None
    if parent.bundled_id and parent.rules and link.base and parent.rules._data is link.base._data:
        return parent.bundled_id, link.base
    if folder and link.path and parent.path:
        if folder == link.path.parent or Path(link.extends or "").is_absolute():
            return link.extends, link.base
        try:
            return Path(os.path.relpath(parent.path, folder)).as_posix(), link.base
        except ValueError:  # another drive
            return parent.path.as_posix(), link.base
    bundled = next((above for above in parent.chain() if above.bundled_id), None)
    return (bundled.bundled_id, bundled.rules) if bundled else (None, None)
