"""Refusing typed numbers that would have a unit roll more dice than can be worked out.

Only a battle is refused, so that the rules still open and can be mended.
"""

from collections.abc import Iterator, Mapping

from toolkit.rules.addresses import Path
from toolkit.rules.errors import RulesError
from toolkit.rules.model.effects.combat import Fire
from toolkit.rules.model.effects.units import Support
from toolkit.rules.model.game import Game
from toolkit.rules.state.active_effects import effects_of
from toolkit.rules.state.limits import MOST_DICE, Ceiling, pool_ceiling
from toolkit.text.numbers import exact

_EXTRA_DICE = Ceiling("extra_dice", MOST_DICE, f"a unit gains at most {exact(MOST_DICE)} dice")


def check_dice_counts(game: Game) -> None:
    for path, support in effects_of(game, Support):
        _check(support.extra_dice, _EXTRA_DICE, (*path, "extra_dice"))
    for path, fire in effects_of(game, Fire):
        if fire.is_pooled and isinstance(fire.value, str):
            for holder, stats in _typed_stats(game):
                if fire.value in stats:
                    _check(stats[fire.value], pool_ceiling(fire), (*holder, fire.value))
            if stat := game.stats.get(fire.value):
                _check(stat.default, pool_ceiling(fire), ("stats", fire.value, "default"))
        elif fire.is_pooled:
            _check(float(fire.value), pool_ceiling(fire), (*path, "value"))


def _typed_stats(game: Game) -> Iterator[tuple[Path, Mapping[str, float]]]:
    for name, unit in game.units.items():
        yield ("units", name), {**unit.stats, "move": unit.move}
    for name, nation in game.nations.items():
        for key, own in nation.units.items():
            yield ("nations", name, "units", key), {**own.stats, "move": own.move or 0}
    for path, support in effects_of(game, Support):
        yield path, support.stats


def _check(value: float, ceiling: Ceiling, path: Path) -> None:
    if value > ceiling.most:
        problem = f"{exact(value)} is too much: {ceiling.reason}."
        raise RulesError(f"{problem} Write {int(ceiling.most)} or less.", path)
