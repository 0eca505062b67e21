"""A form for anything that the rule model declares, at any depth."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from toolkit.rules import RulesError
from toolkit.rules.describe import describe
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.effects import EFFECTS
from toolkit.rules.model.fields import Node
from toolkit.rules.model.pieces import BUILT_IN_STATS
from toolkit.rules.shapes import STAT_KEY, Member, Shape, members, stat_shape
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import controls, pickers, values
from toolkit.widgets.editors.slots import Assumed, Slot
from toolkit.widgets.elements import Child, Element, Option, box, button, span
from toolkit.widgets.session import Session, raw
from toolkit.widgets.wording import as_typed, new_id, plainly, singular, words

_ALWAYS_SHOWN = ("effects", "when")
_MORE = {"when": "Add a condition"}


class Form:
    """A node shows what it needs and what is written; a menu offers the rest of its fields."""

    def __init__(self, session: Session, path: tuple[str, ...]) -> None:
        self.session, self.game = session, session.rules._game
        self.choices = values.Choices(self.game, path[1] if path[0] == "units" else None)
        self._assumed = Assumed(session.rules, path[0])

    def fields(
        self,
        node: type[Node],
        slot: Slot,
        *,
        always: Collection[str] = (),
        elsewhere: Collection[str] = (),
        offered: Collection[str] = (),
    ) -> Element:
        """The fields of a node, less those shown `elsewhere`; the menu keeps those `offered`."""
        declared = self._declared(node)
        opened = self.session.seen(f"opened:{slot.key}", list[str]())
        main = [key for key, stat in self.game.stats.items() if stat.main]
        bare = hasattr(node, "verb") and not declared.keys() & slot.entries.keys() - set(
            members(node)
        )
        kept = {*always, *_ALWAYS_SHOWN, *(main[:2] if bare else ())}
        rows, others = [], []
        for key, member in declared.items():
            label = (
                self.choices.text(STAT_KEY, key)
                if key not in members(node)
                else words(member.attribute)
            )
            needed = member.required or key in kept
            if key in opened or (key not in elsewhere and (needed or key in slot.entries)):
                # A list empties entry by entry, so it needs a button only once it is empty.
                is_filled = member.shape.kind in ("list", "mapping") and slot.entries.get(key)
                close = None if needed or is_filled else partial(self._close, slot, key)
                rows.append(self.field(member, slot.child(key), label, close))
            elif key not in elsewhere or key in offered:
                others.append(Option(key, label, plainly(member.help)))

        def reveal(key: str) -> None:
            self.session.view[f"opened:{slot.key}"] = [*opened, key]

        more = ui.menu(
            f"{slot.key}:more", _MORE.get(slot.path[-1], "More settings"), others, reveal, "more"
        )
        return box("fields", *rows, more if others else None)

    def field(
        self, member: Member, slot: Slot, label: str, close: ui.Press | None = None
    ) -> Element:
        """A labelled control, with its help and its marks."""
        shape = values.form_of(member.shape, slot.value)
        nested = shape.kind == "mapping" and not _is_inline(shape.parts[1])
        now, was = (_stated(value, member.default) for value in (slot.value, slot.was))
        changed = slot.compared and not nested and shape.kind != "node" and now != was
        reason = self._assumed.reason(slot.path, exactly=True)
        unedited = f"Reset to {as_typed(was) or 'blank'}"
        tools = [
            button(f"{slot.key}:reset", "↺", partial(slot.put, slot.was), "icon", label=unedited)
            if changed
            else None,
            close and button(f"{slot.key}:close", "×", close, "icon", label=f"Leave out: {label}"),
        ]
        control = self.control(member.shape, slot, label, member)
        marks = "".join([" changed" * changed, " assumed" * bool(reason), " block" * nested])
        help_text = span("help", plainly(member.help))
        why = ui.note(f"Assumed: {reason}" if reason else "", "assumption")
        if nested:
            parts = [box("label", label, help_text, *tools), control, why]
        else:
            parts = [box("label", label), box("value", control, *tools, help_text, why)]
        return box(f"field{marks}", *parts, key=f"field:{slot.key}")

    def control(
        self, shape: Shape, slot: Slot, label: str, member: Member | None = None
    ) -> Element:
        default = member.default if member else None
        if shape.kind == "either":
            return self._either(shape, slot, label, member)
        if shape.kind == "node":
            return box("nested", self.fields(shape.node, slot))
        if shape.kind == "mapping":
            if _is_inline(shape.parts[1]):
                return self._pairs(shape, slot, label)
            return self._entries(shape, slot, plainly(member.help) if member else label)
        if shape.kind in ("list", "pair"):
            return self._items(shape, slot, label, default)
        if shape.ref.kind in pickers.PICKERS:
            return pickers.PICKERS[shape.ref.kind](self.session, slot, label)
        optional = bool(member and not member.required)
        return controls.single(self.choices, shape, slot, label, default, optional=optional)

    def _declared(self, node: type[Node]) -> dict[str, Member]:
        """A node's fields, with the stats that it takes after those that it needs."""
        declared, shape = members(node), stat_shape(node)
        if shape is None:
            return declared
        stats = [key for key in (*self.game.stats, *BUILT_IN_STATS) if key not in declared]
        first = {key: member for key, member in declared.items() if member.required}
        return first | {key: Member(key, shape, "", False, None) for key in stats} | declared

    def _close(self, slot: Slot, key: str) -> None:
        opened = self.session.seen(f"opened:{slot.key}", list[str]())
        self.session.view[f"opened:{slot.key}"] = [other for other in opened if other != key]
        if key in slot.entries:
            slot.child(key).put(None)

    def _either(self, shape: Shape, slot: Slot, label: str, member: Member | None) -> Element:
        value = member.default if member and slot.value is None else slot.value
        form = values.form_of(shape, value)
        typed = values.is_amount(shape) and form.kind != "node"
        others = {
            values.form_name(part): part
            for part in shape.parts
            if part != form and not (values.is_amount(shape) and part.kind == "text")
            if not (typed and part.kind == "number")
        }

        def switch(name: str) -> None:
            slot.put(self.choices.starter(others[name]))

        options = [Option(name, f"Use a {name}") for name in others]
        switcher = ui.menu(f"{slot.key}:form", "⋯", options, switch, "icon")
        shown = (
            controls.single(self.choices, shape, slot, label, member and member.default)
            if typed
            else self.control(form, slot, label, member)
        )
        return box("either", shown, switcher | {"label": f"Another form for: {label}"})

    def _items(self, shape: Shape, slot: Slot, label: str, default: Any) -> Element:
        inner, items = shape.parts[0], controls.listed(slot.value)
        if shape.kind == "pair":
            items = items or [None, None]
            halves = []
            for index, part in enumerate(shape.parts):
                half = replace(slot.item(items, index), put=partial(_put_half, slot, items, index))
                halves.append(self.control(part, half, f"{label} ({index + 1} of 2)"))
            return box("chips", *halves)
        if inner.kind == "number":
            return controls.numbers(self.choices, inner, slot, label)
        if inner.kind in values.SCALARS:
            return controls.chips(self.choices, inner, slot, label, default)
        rows = [
            box("item", self.control(inner, item, label), _remover(item, label))
            for item in (slot.item(items, index) for index in range(len(items)))
        ]
        add = partial(slot.put, [*items, self.choices.starter(inner)])
        return box("items", *rows, button(f"{slot.key}:add", "Add", add, "add"))

    def _pairs(self, shape: Shape, slot: Slot, label: str) -> Element:
        """A mapping of names to single values, such as a price."""
        key_shape, inner = shape.parts
        pairs = []
        for key in slot.entries:
            child, name = slot.child(key), self.choices.text(key_shape, key)
            control = self.control(inner, child, f"{label}: {name}")
            reason = self._assumed.reason(child.path, exactly=True)
            marks = " changed" * (child.compared and child.value != child.was) + " assumed" * bool(
                reason
            )
            parts = name, control, _remover(child, name)
            title = reason and f"Assumed: {reason}"
            pairs.append(box(f"pair{marks}", *parts, key=f"pair:{child.key}", title=title))
        return box("chips", *pairs, self._adder(shape, slot, "Add", label))

    def _entries(self, shape: Shape, slot: Slot, question: str) -> Element:
        """A mapping of names to things with parts, each on a card."""
        key_shape, inner = shape.parts
        if inner.kind == "mapping" and not _is_inline(inner.parts[1]):
            return self._one_at_a_time(shape, slot, question)
        cards = []
        for key in slot.entries:
            child = slot.child(key, is_entry=True)
            if values.is_effect(inner):
                cards.append(self._effect(inner, child, slot))
                continue
            name = self.choices.text(key_shape, key)
            if inner.node is Turn:
                name = f"Round {key}" if key.isdigit() else f"Rounds {key}"
            head = box("card-head", box("", name, tag="b"), _remover(child, name))
            is_node = inner.kind == "node"
            usual = ("research", "buy", "rest") if inner.node is Turn and not child.value else ()
            body = (
                self.fields(inner.node, child, always=usual)
                if is_node
                else self.control(inner, child, question)
            )
            cards.append(box("card", head, body, key=f"card:{child.key}"))
        noun = key_shape.ref.kind or ("rounds" if inner.node is Turn else "")
        text = f"Add {noun or singular(slot.path[-1])}"
        if values.is_effect(inner):
            text = "Add ability" if slot.path[0] == "units" else "Add effect"
        return box("cards", *cards, self._adder(shape, slot, text, question))

    def _one_at_a_time(self, shape: Shape, slot: Slot, question: str) -> Element:
        """A mapping of names to whole collections, such as each nation's turns, with a tab each."""
        (key_shape, inner), tab = shape.parts, f"entry:{slot.key}"
        key = self.session.chosen(tab, slot.entries)
        names = {name: self.choices.text(key_shape, name) for name in slot.entries}
        adder = self._adder(shape, slot, f"Add {key_shape.ref.kind}", question)
        top = box("row", ui.tabs(tab, names, key, self.session.setter(tab), "views"), adder)
        if not key:
            return top
        child = slot.child(key, is_entry=True)
        drop = button(
            f"{child.key}:remove", f"Remove {names[key]}", partial(child.put, None), "small"
        )
        return box("cards", top, self.control(inner, child, question), drop)

    def _effect(self, shape: Shape, slot: Slot, parent: Slot) -> Element:
        """An effect in plain words, which opens into its form."""
        node, opened = values.form_of(shape, slot.value).node, f"entry:{parent.key}"
        is_open, enabled = self.session.seen(opened, "") == slot.path[-1], slot.child("enabled")
        in_rules = raw(self.session.rules._data, slot.path) == slot.value
        sentence = describe(self.game, slot.path) if in_rules else values.summary(node)
        reason = self._assumed.reason(slot.path, exactly=True)
        toggle = partial(self.session.setter(opened), "" if is_open else slot.path[-1])
        changed = parent.compared and slot.value != slot.was
        head: list[Child] = [
            ui.tick(
                enabled.key,
                enabled.value is not False,
                lambda on: enabled.put(None if on else False),
                f"On: {sentence}",
            ),
            span(
                "sentence", sentence, ui.note(f"Assumed: {reason}" if reason else "", "assumption")
            ),
            button(f"{slot.key}:edit", "Done" if is_open else "Edit", toggle, "small"),
            _remover(slot, sentence),
        ]
        body = self.fields(node, slot, elsewhere=("enabled",)) if is_open else None
        style = f"card{' changed' * changed}{' off' * (enabled.value is False)}"
        return box(style, box("card-head", *head), body, key=f"card:{slot.key}")

    def _adder(self, shape: Shape, slot: Slot, text: str, question: str) -> Element | None:
        key_shape, inner = shape.parts

        def add(key: str, value: Any = None) -> None:
            if key in slot.entries:
                raise RulesError(f"There is already one called “{key}”. Pick another name.")
            slot.put({**slot.entries, key: self.choices.starter(inner) if value is None else value})
            self.session.view[f"entry:{slot.key}"] = key

        def add_effect(verb: str) -> None:
            add(new_id(verb, slot.entries), self.choices.starter(Shape("node", node=EFFECTS[verb])))

        if values.is_effect(inner):
            return ui.menu(f"{slot.key}:add", text, values.effect_options(), add_effect)
        if not values.is_closed(key_shape):
            return ui.prompt(f"{slot.key}:add", text, question, add)
        unused = [one for one in self.choices.options(key_shape) if one.value not in slot.entries]
        return ui.menu(f"{slot.key}:add", text, unused, add) if unused or not slot.entries else None


def _is_inline(shape: Shape) -> bool:
    return shape.kind in values.SCALARS or values.is_amount(shape)


def _stated(value: Any, default: Any) -> Any:
    """A value in the one spelling by which it is compared."""
    value = default if value is None else value
    if isinstance(value, list | tuple):
        return value[0] if len(value) == 1 else list(value)
    return value


def _put_half(slot: Slot, halves: list[Any], index: int, value: Any) -> None:
    both = [value if place == index else half for place, half in enumerate(halves)]
    slot.put(None if both == [None, None] else both)


def _remover(slot: Slot, name: str) -> Element:
    return button(
        f"{slot.key}:remove", "×", partial(slot.put, None), "icon", label=f"Remove {name}"
    )
