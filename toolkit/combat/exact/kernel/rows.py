"""Memory for the probability that waits at each of the attacker's states."""

from toolkit.combat.exact.kernel.arrays import FREE, MADE, OUT_OF_ROOM, ROW, Rows
from toolkit.combat.exact.kernel.compiled import kernel


@kernel
def row_of(rows: Rows, a: int, row_size: int) -> int:
    """Where the cells of an attacker's state begin, making room for them on first use."""
    if rows.slot[a] < 0:
        if rows.cursor[FREE] > 0:
            rows.cursor[FREE] -= 1
            rows.slot[a] = rows.free[rows.cursor[FREE]]
        elif (rows.cursor[MADE] + 1) * row_size > len(rows.cells):
            rows.cursor[ROW] = OUT_OF_ROOM
            return 0
        else:
            rows.slot[a] = rows.cursor[MADE] * row_size
            rows.cursor[MADE] += 1
        fresh = rows.cells[rows.slot[a] :]
        for cell in range(row_size):
            fresh[cell] = 0.0
    return int(rows.slot[a])


@kernel
def emit(rows: Rows, count: int, a: int, d: int, how: int, chance: float) -> int:
    if chance <= 0:
        return count
    rows.out[0, count], rows.out[1, count], rows.out[2, count] = a, d, how
    rows.out_chance[count] = chance
    return count + 1
