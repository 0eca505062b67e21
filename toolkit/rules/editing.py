"""The one path of an edit: to new data, then through the checks, then to the totals."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from toolkit.rules import addresses
from toolkit.rules.addresses import Path
from toolkit.rules.assumptions import is_matched
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import R, RulesetBase, data_of, game_of, successor
from toolkit.rules.map_edits import with_map_in_step
from toolkit.rules.merge import Data, differences, merge, plain, put
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import Game
from toolkit.rules.territory_totals import following
from toolkit.rules.validate.cross_checks import check_game
from toolkit.rules.validate.prices import negative_prices
from toolkit.rules.validate.structure import validate


def merged_in(rules: R, changes: Mapping[Any, Any]) -> R:
    """Rules with each value laid over what is at its address. A mistyped address is refused."""
    game, data = game_of(rules), data_of(rules)
    added: list[Path] = []
    named: set[Path] = set()
    for address, given in changes.items():
        path = addresses.resolve(game, address)
        named.add(path)
        value = plain(given, path)
        if not any(addresses.is_under(path, entry) for entry in added):
            addresses.check_editable(game, path, value)
        if isinstance(value, dict):
            added.append(path)
        for key in reversed(path):
            value = {key: value}
        data = merge(data, value)
    return edited(rules, data, named)


def replaced(rules: R, values: Iterable[tuple[Path, Any]]) -> R:
    """Rules with each value in place of what was at its path. `None` removes it."""
    data, named = data_of(rules), set()
    for path, value in values:
        data = put(data, path, value)
        named.add(path)
    return edited(rules, data, named)


def edited(rules: R, data: Data, named: Collection[Path] = ()) -> R:
    """Rules with other data. Nations' totals follow their territories, unless they are `named`."""
    after = extended(rules, data)
    if errors := negative_prices(game_of(after), game_of(rules)):
        raise errors[0]
    totals = following(game_of(rules), game_of(after), named)
    return with_data(after, merge(data_of(after), totals)) if totals else after


def extended(rules: R, data: Data) -> R:
    """Rules with other data, as a variant's file gives it. The map follows, but no total does."""
    return with_data(rules, with_map_in_step(game_of(rules), data_of(rules), data))


def with_data(rules: R, data: Data) -> R:
    """Rules with exactly this data, as an undo gives it. Only what is new is checked."""
    if not isinstance(data, dict):
        raise RulesError("The whole of a ruleset must be a mapping of its sections.")
    game = validate(Game, {key: _reused(rules, key, value) for key, value in data.items()})
    check_game(game, game_of(rules))
    if game.assumed and not _only_numbers(differences(data_of(rules), data)):
        data, game = _without_stale_marks(data, game)
    return successor(rules, data, game)


def _reused(rules: RulesetBase, section: str, value: Any) -> Any:
    """A section, with its unchanged entries in the form that has been validated already."""
    old, valid = data_of(rules).get(section), getattr(game_of(rules), section, None)
    if value is old and isinstance(valid, Node):
        return valid
    if isinstance(value, dict) and isinstance(old, dict) and isinstance(valid, dict):
        return {key: valid[key] if old.get(key) is raw else raw for key, raw in value.items()}
    return value


def _only_numbers(overlay: Any) -> bool:
    if isinstance(overlay, dict):
        return all(map(_only_numbers, overlay.values()))
    return isinstance(overlay, int | float) and not isinstance(overlay, bool)


def _without_stale_marks(data: Data, game: Game) -> tuple[Data, Game]:
    """An inherited mark goes with the last value that it marked."""
    kept = {address: why for address, why in game.assumed.items() if is_matched(game, address)}
    if len(kept) == len(game.assumed):
        return data, game
    return data | {"assumed": kept}, game.model_copy(update={"assumed": kept})
