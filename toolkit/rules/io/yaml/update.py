"""A designer's own YAML file, made to say other rules with as few changes as can be."""

from contextlib import suppress
from typing import Any

from toolkit.rules.errors import RulesError
from toolkit.rules.internal import RulesetBase, data_of
from toolkit.rules.io.encoding import decode
from toolkit.rules.io.origin import Origin
from toolkit.rules.io.overlay import overlay_of
from toolkit.rules.io.yaml.patcher import patches
from toolkit.rules.io.yaml.reader import parse
from toolkit.rules.merge import REPLACE, Data, differences
from toolkit.rules.model.game import FORMAT


def revise(
    file: Origin[RulesetBase], rules: RulesetBase, extends: str | None, base: RulesetBase | None
) -> bytes:
    """The file's new content, which builds on `base` and names it `extends`."""
    if extends == file.extends and file.rules and data_of(file.rules) is data_of(rules):
        return file.content
    text, style = decode(file.content, file.name)
    written = parse(text, file.name).value
    body = overlay_of(written, file.base)
    old = {key: body.get(key, written[key]) for key in written}
    overlay = overlay_of(_revised(body, data_of(base) if base else {}, data_of(rules)), base)
    header = {"format": old.get("format"), "extends": extends}
    new = _with_header(overlay, {key: header[key] for key in header if header[key]}, list(old))
    for patched in patches(text, old, new or {"format": FORMAT}):
        with suppress(RulesError):
            read = parse(patched, file.name).value
            if read.get("extends") == extends and overlay_of(read, base) == overlay:
                return style.encode(patched)
    raise RulesError("Not saved: an id is too long for YAML, or holds a broken character.")


def _with_header(overlay: Data, header: Data, order: list[str]) -> Data:
    """An overlay with `format` and `extends` where the file had them."""
    entries = list(overlay.items())
    for key in sorted(header, key=order.index):
        entries.insert(order.index(key), (key, header[key]))
    return dict(entries)


def _revised(written: Data, base: Data, data: Data) -> Data:
    """An overlay that turns `base` into `data`, and says what `written` says wherever it can."""
    needed = differences(base, data)
    if written.get(REPLACE) is True or needed.get(REPLACE) is True:
        base, needed = {}, {REPLACE: True, **data}
    overlay: Data = {}
    for key in _in_order([*written], [key for key in data if key not in base], needed):
        said: Any = written.get(key)
        if key not in data:
            if key in needed:
                overlay[key] = needed[key]
        elif isinstance(said, dict) and isinstance(data[key], dict):
            inherited = base.get(key)
            inner = _revised(said, inherited if isinstance(inherited, dict) else {}, data[key])
            if inner or not said or not isinstance(inherited, dict):
                overlay[key] = inner
        elif key in needed or said is not None:
            overlay[key] = needed.get(key, data[key])
    return overlay


def _in_order(written: list[str], own: list[str], needed: Data) -> list[str]:
    """The keys as written and those now needed, with the file's own entries in their order."""
    remaining, is_own, is_written = iter(own), set(own), set(written)
    keys = [REPLACE] if REPLACE in needed and REPLACE not in is_written | is_own else []
    for key in written:
        if key not in is_own:
            keys.append(key)
            continue
        # This place goes to the next own entry that was written, after any new ones before it.
        for following in remaining:
            keys.append(following)
            if following in is_written:
                break
    return list(dict.fromkeys([*keys, *remaining, *needed]))
