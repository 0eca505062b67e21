"""Where the cells of a pasted block go: by its headings if it has any, and else by the cursor."""

from collections.abc import Iterator, Sequence

from toolkit.rules import RulesError
from toolkit.rules.errors import suggest
from toolkit.widgets.editors.parsing import looks_like_number

Labels = dict[str, str]
"""What rows or columns are called, by id."""


def placed(
    lines: Sequence[Sequence[str]],
    rows: Labels,
    columns: Labels,
    from_cursor: tuple[list[str], list[str]],
    *,
    on_a_number: bool,
) -> Iterator[tuple[str, str, str]]:
    """The row, column and text of each cell. `from_cursor` has the ids below and to the right."""
    row_ids, column_ids = from_cursor
    top, body = lines[0], lines[1:]
    has_header = bool(body) and _is_header(top, columns)
    if has_header:
        has_names = _find(top[0], columns) is None
        column_ids = [_id(cell, columns, "column") for cell in (top[1:] if has_names else top)]
    else:
        body, names = lines, [line[0] for line in lines]
        has_names = on_a_number and len(top) > 1 and all(_is_name(one, rows) for one in names)
    if has_names:
        row_ids = [_id(line[0], rows, "row") for line in body]
        body = [line[1:] for line in body]
    width = max(map(len, body))
    if len(body) > len(row_ids) or width > len(column_ids):
        size = f"{len(body)} by {width} cells, with room for {len(row_ids)} by {len(column_ids)}"
        raise RulesError(f"Nothing was pasted: the block is {size}. Start higher or further left.")
    for row, line in zip(row_ids, body, strict=False):
        yield from ((row, *cell) for cell in zip(column_ids, line, strict=False))


def _is_header(line: Sequence[str], columns: Labels) -> bool:
    """Headings that are numbers count only after a corner that is none."""
    if any(_is_name(cell, columns) for cell in line):
        return True
    is_corner = len(line) > 2 and not looks_like_number(line[0])
    return is_corner and all(_find(cell, columns) for cell in line[1:])


def _is_name(text: str, labels: Labels) -> bool:
    return not looks_like_number(text) and _find(text, labels) is not None


def _find(text: str, labels: Labels) -> str | None:
    wanted = text.strip().casefold()
    by_name = (key for key, name in labels.items() if name.casefold() == wanted)
    return next(by_name, None) or next((key for key in labels if key.casefold() == wanted), None)


def _id(text: str, labels: Labels, noun: str) -> str:
    if (key := _find(text, labels)) is None:
        cure = suggest(text, labels.values())
        raise RulesError(f"Nothing was pasted: there is no {noun} “{text.strip()[:40]}”. {cure}")
    return key
