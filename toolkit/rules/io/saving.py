"""Writing rulesets: to disk, to bytes, and as their differences from a base."""

import os
from pathlib import Path

from toolkit.rules.errors import RulesError
from toolkit.rules.internal import (
    RulesetBase,
    data_of,
    origin_of,
    origins,
    published_file,
    source_file,
)
from toolkit.rules.io import disk
from toolkit.rules.io.formats import FORMATS, YAML, suffix_of
from toolkit.rules.io.map_listing import warn_if_unlisted
from toolkit.rules.io.origin import Origin
from toolkit.rules.io.yaml import writer
from toolkit.rules.io.yaml.reader import parse
from toolkit.rules.io.yaml.update import revise
from toolkit.rules.merge import Data, differences
from toolkit.rules.model.game import FORMAT


def save(rules: RulesetBase, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
    """Write rules to a file, whole or not at all. The suffix picks the format."""
    if not isinstance(overwrite, bool):
        raise RulesError(f"{overwrite!r} does not fit here. Write True or False.", ("overwrite",))
    target = disk.absolute(path)
    name = os.fspath(path)
    links = list(origins(rules))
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
    if target.suffix.lower() == ".xml" and (game := source_file(rules, ".xml")):
        warn_if_unlisted(target, (game.path or Path(game.name)).name)


def to_bytes(rules: RulesetBase, suffix: str = ".yaml") -> bytes:
    """The file that `save` would write, except that it needs no other file beside it."""
    return _content(rules, suffix_of(suffix, writing=True), None, None)


def variant_file(rules: RulesetBase) -> tuple[bytes, RulesetBase | None]:
    """A YAML file of the changes to a bundled ruleset or a TripleA game, and that base."""
    link, published = origin_of(rules), published_file(rules)
    if link is None or published is None or published.bundled_id:
        return to_bytes(rules), published.rules if published else None
    name, base = published.file_name, published.rules
    if link is published or link.suffix not in YAML:
        return writer.document(variant(rules, base, name)).encode(), base
    written = link.extends or ""
    is_beside = link.base and origin_of(link.base) is published and not Path(written).is_absolute()
    return revise(link, rules, written if is_beside else name, base), base


def variant(rules: RulesetBase, base: RulesetBase | None = None, extends: str = "base") -> Data:
    """The contents of a YAML file that holds only the differences from a base named `extends`.

    Without a base, that is the bundled ruleset which the rules build on, or nothing at all.
    """
    if base is None:
        link = next((link for link in origins(rules) if link.bundled_id), None)
        if link is None or link.rules is None:
            return {"format": FORMAT, **data_of(rules)}
        base, extends = link.rules, str(link.bundled_id)
    return {"format": FORMAT, "extends": extends, **differences(data_of(base), data_of(rules))}


def _has_more_than_rules(file: Origin[RulesetBase]) -> bool:
    """Whether writing a file anew may lose something, such as a workbook's formulas."""
    kind = FORMATS.get(file.suffix)
    if kind is None or kind.patches:
        return False
    return not kind.module.is_as_written(file.content, file.name, file.rules)


def _content(
    rules: RulesetBase, suffix: str, own: Origin[RulesetBase] | None, folder: Path | None
) -> bytes:
    if suffix in YAML:
        return _yaml(rules, own, folder)
    kind = FORMATS[suffix]
    if not kind.patches:
        return bytes(kind.module.write(rules))
    link = source_file(rules, suffix)
    if link is None:
        raise RulesError(
            f"Saving as {suffix} changes the values in the {suffix} file that the rules were "
            "opened from, and these come from none. Save as .yaml or .xlsx."
        )
    return bytes(kind.module.write(link.content, link.rules, rules))


def _yaml(rules: RulesetBase, own: Origin[RulesetBase] | None, folder: Path | None) -> bytes:
    """A designer's own text with the edits made in it, or else a new file."""
    link: Origin[RulesetBase] | None = own or origin_of(rules)
    if link is None or link.suffix not in YAML or (link.bundled_id and not own):
        content = writer.document(variant(rules)).encode()
        parse(content.decode(), "the new file")  # never write what could not be opened again
        return content
    return revise(link, rules, *_base_to_name(link, folder))


def _base_to_name(
    link: Origin[RulesetBase], folder: Path | None
) -> tuple[str | None, RulesetBase | None]:
    """The base as a file in `folder` must name it. What cannot be named is written out."""
    parent: Origin[RulesetBase] | None = origin_of(link.base) if link.base else None
    if parent is None or link.base is None:
        return None, None
    if parent.bundled_id and parent.rules and data_of(parent.rules) is data_of(link.base):
        return parent.bundled_id, link.base
    if folder and link.path and parent.path:
        if folder == link.path.parent or Path(link.extends or "").is_absolute():
            return link.extends, link.base
        try:
            return Path(os.path.relpath(parent.path, folder)).as_posix(), link.base
        except ValueError:  # another drive
            return parent.path.as_posix(), link.base
    bundled = next((above for above in origins(link.base) if above.bundled_id), None)
    return (bundled.bundled_id, bundled.rules) if bundled else (None, None)
