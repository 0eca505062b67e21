"""Edits in a designer's words."""

from typing import Any

from toolkit.rules.addresses import Path, locate, value_or_none
from toolkit.rules.describe.entries import describe
from toolkit.rules.describe.labels import place, singular
from toolkit.rules.describe.values import in_words
from toolkit.rules.errors import RulesError
from toolkit.rules.internal import game_of
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.game import Game
from toolkit.rules.refactor.edits import Edit, EditList
from toolkit.rules.territory_totals import shifts
from toolkit.text.numbers import exact, signed

_DESCRIBED = ("units", "techs", "advantages", "rules")


def edit_name(source: EditList, edit: Edit) -> str:
    """What an edit is about."""
    if edit.path == ("nations",):
        return "Turn order"
    name = place(game_of(source.before if edit.after is None else source.after), edit.path)
    return f"{name}: order" if edit.kind == "reordered" else name


def edit_in_words(source: EditList, edit: Edit) -> str:
    """What it does there."""
    if edit.kind not in ("added", "removed"):
        return " → ".join(before_and_after(source, edit))
    game, path = game_of(source.after if edit.kind == "added" else source.before), edit.path
    verb = edit.kind.capitalize()
    if (len(path) == 2 and path[0] in _DESCRIBED) or path[-2] == "effects":
        return f"{verb}. {describe(game, path)}"
    return f"{verb} this {singular(path[0])}." if len(path) == 2 else f"{verb}."


def edit_in_full(source: EditList, edit: Edit) -> str:
    """Both, in short."""
    is_entry = edit.kind in ("added", "removed")
    return f"{edit_name(source, edit)}: {edit.kind if is_entry else edit_in_words(source, edit)}"


def what_follows(source: EditList, edit: Edit) -> str:
    """The totals of nations that an edit to a territory has moved."""
    if edit.path[0] != "territories" or edit.kind != "value":
        return ""
    old, new = game_of(source.before), game_of(source.after)
    space = {edit.path[1]: new.territories[edit.path[1]]}
    moved = shifts(old, new.model_copy(update={"territories": space}))
    kinds = {"income": ("income", "owner"), "army": ("forces",)}
    return " ".join(
        f"{place(new, path)} follows: {signed(shift)}."
        for path, shift in moved.items()
        if edit.path[2] in kinds[path[2]]
    )


def before_and_after(source: EditList, edit: Edit) -> tuple[str, str]:
    def side(game: Game, value: Any) -> str:
        if edit.kind == "reordered":
            moved = [at for at, key in enumerate(edit.before) if key != edit.after[at]]
            keys = value[moved[0] : moved[-1] + 1]
            return ", ".join(place(game, (*edit.path, key), len(edit.path)) for key in keys)
        if value is None:
            return "blank"
        if edit.kind == "renamed":
            return str(value)
        return exact(value) if type(value) in (int, float) else value_in_words(game, edit.path)

    return side(game_of(source.before), edit.before), side(game_of(source.after), edit.after)


def value_in_words(game: Game, path: Path) -> str:
    if isinstance(value_or_none(game, path), BaseEffect | Formula):
        return describe(game, path).removesuffix(".")
    try:
        return in_words(game, *locate(game, path)) or "blank"
    except RulesError:
        return "blank"
