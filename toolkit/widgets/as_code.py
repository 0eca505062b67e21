"""Rules and edits as Python for a cell, and cells as a notebook."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted, resolve
from toolkit.rules.editing import merged_in
from toolkit.rules.internal import bundled_base, data_of, game_of
from toolkit.rules.io.loading import load
from toolkit.rules.io.yaml.writer import quoted
from toolkit.rules.merge import REPLACE, Data, differences
from toolkit.widgets.state.visit import are_same

Address = str | Path

_WIDTH, _INDENT = 100, "    "
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class Name(str):
    """Text that `literal` writes as code."""


def edit_call(subject: str, before: Ruleset, after: Ruleset) -> str:
    """An expression that gives `after`, where `subject` gives `before`."""
    if are_same(before, after):
        return subject
    for depth in (None, 1):  # an address must exist already, so a new key may need its section
        with suppress(RulesError):
            changes = _changes(before, after, depth)
            # A nation's totals follow its territories, unless they are named too.
            changes |= _changes(merged_in(before, changes), after, depth, apart_from=changes)
            if are_same(merged_in(before, changes), after):
                return f"{subject}.edit({literal(changes, used=len(subject) + 22)})"
    return _written_out(after)


def opening_call(rules: Ruleset) -> str:
    """An expression that gives these rules, and needs no file."""
    if bundled := bundled_base(rules):
        return edit_call(f"tk.load({quoted(bundled)})", load(bundled), rules)
    return _written_out(rules)


def address_of(rules: Ruleset, path: Path) -> Address:
    """As text, unless a dot in a name would make that mean something else."""
    return dotted(path) if resolve(game_of(rules), dotted(path)) == path else path


def literal(value: Any, indent: str = "", used: int = 0) -> str:
    """Plain data as Python, on one line if there is room beside the `used` letters."""
    short = _inline(value)
    if not isinstance(value, dict | list) or len(indent) + used + len(short) < _WIDTH:
        return short
    inner = indent + _INDENT
    if isinstance(value, list):
        return "[\n" + "".join(f"{inner}{literal(one, inner)},\n" for one in value) + f"{indent}]"
    keyed = ((f"{_inline(key)}: ", one) for key, one in value.items())
    lines = (f"{inner}{key}{literal(one, inner, len(key))},\n" for key, one in keyed)
    return "{\n" + "".join(lines) + f"{indent}}}"


def is_near(expression: str, value: float) -> str:
    """A condition that allows for rounding."""
    if not math.isfinite(value):
        return f"str({expression}) == {quoted(str(value))}"
    return f"abs({expression} - {value:.4f}) < 0.001"


def notebook(cells: Iterable[Any], **metadata: str) -> bytes:
    """A file of nbformat's cells. The same cells always give the same file."""
    import nbformat

    numbered = [nbformat.from_dict({**cell, "id": f"cell-{n}"}) for n, cell in enumerate(cells)]
    made = nbformat.v4.new_notebook(cells=numbered, metadata={"kernelspec": _KERNEL, **metadata})
    return f"{nbformat.writes(made)}\n".encode()


def _written_out(rules: Ruleset) -> str:
    return f"tk.Ruleset({literal(data_of(rules), used=25)})"


def _changes(
    before: Ruleset, after: Ruleset, depth: int | None, apart_from: Iterable[Address] = ()
) -> dict[Address, Any]:
    def leaves(path: Path, old: Any, overlay: Data) -> Iterator[tuple[Path, Any]]:
        for key, value in overlay.items():
            is_branch = isinstance(value, dict) and isinstance(old.get(key), dict)
            if is_branch and REPLACE not in value and len(path) + 1 != depth:
                yield from leaves((*path, key), old[key], value)
            else:
                yield (*path, key), value

    found = leaves((), data_of(before), differences(data_of(before), data_of(after)))
    changes = {address_of(before, path): value for path, value in found}
    return {address: value for address, value in changes.items() if address not in apart_from}


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_inline(key)}: {_inline(one)}' for key, one in value.items())}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(_inline, value))}{',' if len(value) == 1 else ''})"
    if isinstance(value, Name):
        return value
    return quoted(value) if isinstance(value, str) else repr(value)
