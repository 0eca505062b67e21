"""What must be said beside a result: the assumed values it rests on, and what was left out."""

from collections.abc import Collection, Iterable

from toolkit.rules.addresses import Path, locate, matches, resolve
from toolkit.rules.errors import RulesError
from toolkit.rules.model.game import Game
from toolkit.text.notes import Note


def assumption(game: Game, path: Path) -> str | None:
    """Why the value at a path is assumed; None if the sources give it."""
    for address, reason in game.assumed.items():
        mark = resolve(game, address)
        if len(mark) <= len(path) and _overlap(mark, path):
            return reason
    return None


def assumptions(game: Game, branches: Iterable[Path]) -> list[Note]:
    """A line for each assumed value in, or above, any of the branches that a result read."""
    read = list(branches)
    marks = {address: resolve(game, address) for address in game.assumed}
    return [
        Note(f"{address}: {reason}", "assumption")
        for address, reason in game.assumed.items()
        if any(_overlap(marks[address], path) for path in read)
    ]


def is_matched(game: Game, address: str) -> bool:
    """Whether an address under `assumed` marks anything."""
    return any(matches(game, resolve(game, address)))


def check_marks(game: Game, before: Game | None = None) -> None:
    """Refuse an address under `assumed` that marks nothing. Those of `before` are not checked."""
    for address in game.assumed:
        if (before is None or address not in before.assumed) and not is_matched(game, address):
            problem = "Nothing in the rules has such an address. Correct it, or remove this line."
            mark = resolve(game, address)
            try:
                locate(game, mark[: mark.index("*")] if "*" in mark else mark)
            except RulesError as error:
                problem = f"This marks nothing. At {error}"
            raise RulesError(problem, ("assumed", address))


def caveats(
    game: Game,
    kind: str,
    *,
    units: Collection[str] | None = None,
    nations: Collection[str | None] | None = None,
    techs: Collection[str] | None = None,
) -> tuple[Note, ...]:
    """What the rules leave out that could change a result of this kind. None matches anything."""

    def touches(named: tuple[str, ...], present: Collection[str | None] | None) -> bool:
        return not named or present is None or any(name in present for name in named)

    return tuple(
        Note(f"Not applied: {caveat.note}", "omission")
        for caveat in game.caveats.values()
        if kind in caveat.affects
        and touches(caveat.units, units)
        and touches(caveat.nations, nations)
        and touches(caveat.techs, techs)
    )


def _overlap(mark: Path, path: Path) -> bool:
    return all(wanted in ("*", key) for wanted, key in zip(mark, path, strict=False))
