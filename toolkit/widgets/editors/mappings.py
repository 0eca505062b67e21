"""The parts of a form that hold things by name: prices, effects, turns, reserves and the like."""

from collections.abc import Collection
from functools import partial
from typing import Any, Protocol

from toolkit.rules import RulesError
from toolkit.rules.describe.entries import describe
from toolkit.rules.describe.labels import singular
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import Data, raw
from toolkit.rules.model.combat import Step
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.effects.shots import ShotEffect
from toolkit.rules.model.effects.vocabulary import EFFECTS
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import Game
from toolkit.rules.model.rolls import DieFace, TableResult
from toolkit.rules.shapes import Shape, members, stat_shape
from toolkit.rules.validate.structure import validate
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import values
from toolkit.widgets.editors.controls import remover
from toolkit.widgets.editors.slots import Assumed, Slot
from toolkit.widgets.editors.starters import provide_for
from toolkit.widgets.elements import Child, Element, box, button, span
from toolkit.widgets.state.session import Session
from toolkit.widgets.wording import new_id

_FIRST_FIELDS: dict[type[Node], tuple[str, ...]] = {
    Turn: ("research", "buy", "rest"),
    DieFace: ("hits",),
    TableResult: ("attacker", "defender"),
}
"""What an empty entry of some kinds shows at once."""


class ParentForm(Protocol):
    """The form that a mapping is part of. It draws the values, which may be mappings again."""

    session: Session
    game: Game
    choices: values.Choices
    assumed: Assumed

    def control(self, shape: Shape, slot: Slot, label: str) -> Element: ...

    def fields(
        self,
        node: type[Node],
        slot: Slot,
        *,
        always: Collection[str] = (),
        elsewhere: Collection[str] = (),
    ) -> Element: ...


def control(form: ParentForm, shape: Shape, slot: Slot, label: str, about: str) -> Element:
    inner = shape.parts[1]
    if is_inline(inner):
        return _pairs(form, shape, slot, label)
    if inner.kind == "mapping" and not is_inline(inner.parts[1]):
        return _one_at_a_time(form, shape, slot, about)
    return _entries(form, shape, slot, about)


def is_inline(shape: Shape) -> bool:
    is_number = shape.kind == "either" and shape.parts[0].kind == "number"
    return shape.kind in values.SCALARS or is_number or values.is_amount(shape)


def _pairs(form: ParentForm, shape: Shape, slot: Slot, label: str) -> Element:
    """A mapping of names to single values, such as a price."""
    key_shape, inner = shape.parts
    pairs = []
    for key in slot.entries:
        child, name = slot.child(key), form.choices.text(key_shape, key)
        if isinstance(child.value, list):  # only damage has such a form
            name += ", hits of each"
        control = form.control(inner, child, f"{label}: {name}")
        reason = form.assumed.reason(child.path, exactly=True)
        style = ui.classes("pair", changed=child.is_changed, assumed=reason)
        parts = name, control, remover(child, name)
        title = reason and f"Assumed: {reason}"
        pairs.append(box(style, *parts, key=f"pair:{child.key}", title=title))
    return box("chips", *pairs, _adder(form, shape, slot, "Add", label))


def _entries(form: ParentForm, shape: Shape, slot: Slot, question: str) -> Element:
    """A mapping of names to things with parts, each on a card."""
    key_shape, inner = shape.parts
    children = [slot.child(key, is_entry=True) for key in slot.entries]
    if values.is_effect(inner):
        cards = [_effect(form, inner, child, slot) for child in children]
        noun = "ability" if slot.path[0] == "units" else "effect"
    else:
        cards = [_card(form, shape, child, slot, question) for child in children]
        noun = key_shape.ref.kind or ("rounds" if inner.node is Turn else singular(slot.path[-1]))
    return box("cards", *cards, _adder(form, shape, slot, f"Add {noun}", question))


def _card(form: ParentForm, shape: Shape, slot: Slot, parent: Slot, question: str) -> Element:
    (key_shape, inner), key = shape.parts, slot.path[-1]
    name = slot.entries.get("name") if inner.kind == "node" else None
    name = str(name or form.choices.text(key_shape, key))
    if inner.node is DieFace:
        name = f"A roll of {key}"
    elif inner.node is TableResult and name != key:
        name = f"{key}: {name}"
    elif inner.node is Turn:
        name = f"Round {key}" if key.isdigit() else f"Rounds {key}"

    def rekey(new: str) -> None:
        if new != key:
            _check_free(parent, new)
            parent.put({new if old == key else old: one for old, one in parent.entries.items()})

    # Effects refer to a step by its key, and it has a name besides.
    is_free = key_shape.kind == "text" and inner.node is not Step
    change = (
        ui.prompt(f"{slot.key}:key", "Change", question, rekey, "small", key) if is_free else None
    )
    head = box("card-head", box("", name, tag="b"), change, remover(slot, name))
    if inner.kind != "node":
        return box("card", head, form.control(inner, slot, question), key=f"card:{slot.key}")
    usual = () if slot.value else _FIRST_FIELDS.get(inner.node, ())
    is_told = (
        inner.node is TableResult and raw(data_of(form.session.rules), slot.path) == slot.value
    )
    words = ui.note(describe(form.game, slot.path)) if is_told else None
    fields = form.fields(inner.node, slot, always=usual)
    return box("card", head, words, fields, key=f"card:{slot.key}")


def _first_settings(effect: type[BaseEffect], start: Data) -> list[str]:
    """What a new effect shows at once: what it waits for, or what makes its verb say something."""
    try:
        validate(effect, start)
    except RulesError as error:
        return [key for key in members(effect) if f"`{key}`" in error.problem]
    declared = members(effect)
    if stat_shape(effect) or sum(member.required for member in declared.values()) > 1:
        return []
    shared = {effect.verb, *members(ShotEffect)}
    return [key for key in declared if key not in shared][:3]


def _check_free(slot: Slot, key: str) -> None:
    if key in slot.entries:
        raise RulesError(f"There is already one called “{key}”. Pick another name.")


def _one_at_a_time(form: ParentForm, shape: Shape, slot: Slot, question: str) -> Element:
    """A mapping of names to whole collections, such as each nation's turns, with a tab each."""
    (key_shape, inner), tab = shape.parts, f"entry:{slot.key}"
    key = form.session.chosen(tab, slot.entries)
    names = {name: form.choices.text(key_shape, name) for name in slot.entries}
    adder = _adder(form, shape, slot, f"Add {key_shape.ref.kind}", question)
    top = box("row", ui.tabs(tab, names, key, form.session.setter(tab), "views"), adder)
    if not key:
        return top
    child = slot.child(key, is_entry=True)
    drop = button(f"{child.key}:remove", f"Remove {names[key]}", partial(child.put, None), "small")
    return box("cards", top, form.control(inner, child, question), drop)


def _effect(form: ParentForm, shape: Shape, slot: Slot, parent: Slot) -> Element:
    """An effect in plain words, which opens into its form."""
    node, opened = values.form_of(shape, slot.value).node, f"entry:{parent.key}"
    is_open, enabled = form.session.seen(opened, "") == slot.path[-1], slot.child("enabled")
    in_rules = raw(data_of(form.session.rules), slot.path) == slot.value
    sentence = describe(form.game, slot.path) if in_rules else values.summary(node)
    reason = form.assumed.reason(slot.path, exactly=True)
    toggle = partial(form.session.setter(opened), "" if is_open else slot.path[-1])
    changed = parent.compared and slot.value != slot.was
    head: list[Child] = [
        ui.tick(
            enabled.key,
            enabled.value is not False,
            lambda on: enabled.put(None if on else False),
            f"On: {sentence}",
        ),
        span("sentence", sentence, ui.note(f"Assumed: {reason}" if reason else "", "assumption")),
        button(f"{slot.key}:edit", "Done" if is_open else "Edit", toggle, "small"),
        remover(slot, sentence),
    ]
    body = form.fields(node, slot, elsewhere=("enabled",)) if is_open else None
    style = ui.classes("card", changed=changed, off=enabled.value is False)
    return box(style, box("card-head", *head), body, key=f"card:{slot.key}", data_open=is_open)


def _adder(form: ParentForm, shape: Shape, slot: Slot, text: str, question: str) -> Element | None:
    (key_shape, inner), session = shape.parts, form.session

    def add(key: str, kind: Shape = inner) -> Any:
        _check_free(slot, key)
        with session.one_step():
            notice = provide_for(session, kind)
            start = form.choices.of(game_of(session.rules)).starter(kind)
            slot.put({**slot.entries, key: start})
        session.view[f"entry:{slot.key}"], session.notice = key, notice
        return start

    def add_effect(verb: str) -> None:
        key, node = new_id(verb, slot.entries), EFFECTS[verb]
        start = add(key, Shape("node", node=node))
        session.view[f"opened:{slot.key}.{key}"] = _first_settings(node, start)

    if values.is_effect(inner):
        return ui.menu(f"{slot.key}:add", text, values.effect_options(slot.path[0]), add_effect)
    if not values.is_closed(key_shape):
        return ui.prompt(f"{slot.key}:add", text, question, add)
    unused = [
        one for one in form.choices.fitting(key_shape, slot.path) if one.value not in slot.entries
    ]
    return ui.menu(f"{slot.key}:add", text, unused, add) if unused or not slot.entries else None
