"""A form for anything that the rule model declares, at any depth."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import Any

from toolkit.rules.addresses import value_or_none
from toolkit.rules.describe.labels import words
from toolkit.rules.describe.messages import plainly
from toolkit.rules.internal import game_of
from toolkit.rules.merge import as_list
from toolkit.rules.model.conditions import When
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.fields import Node
from toolkit.rules.model.rolls import ResultsTable
from toolkit.rules.model.units import BUILT_IN_STATS
from toolkit.rules.shapes import STAT_KEY, Member, Shape, members, stat_shape
from toolkit.rules.validate.effect_context import condition_fits
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import controls, mappings, pickers, values
from toolkit.widgets.editors.results_grid import ResultsGrid, first_table
from toolkit.widgets.editors.slots import Assumed, Slot
from toolkit.widgets.elements import Element, MenuItem, box, button, span
from toolkit.widgets.state.session import Session
from toolkit.widgets.wording import as_typed

_ALWAYS_SHOWN = ("effects", "when")
_MORE = {When: "Add a condition", Turn: "Add an order or an event"}


class Form:
    """A node shows what it needs and what is written; a menu offers the rest of its fields."""

    def __init__(self, session: Session, path: tuple[str, ...]) -> None:
        self.session, self.game = session, game_of(session.rules)
        self.choices = values.Choices(self.game, path[1] if path[0] == "units" else None)
        self.assumed = Assumed(session.rules, path[0])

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
        kept = {*always, *_ALWAYS_SHOWN, *(main[:2] if hasattr(node, "verb") else ())}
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
            elif (key not in elsewhere or key in offered) and self._fits(node, slot, key):
                others.append(MenuItem(key, label, plainly(member.help)))

        def reveal(key: str) -> None:
            self.session.view[f"opened:{slot.key}"] = [*opened, key]

        more = ui.menu(f"{slot.key}:more", _MORE.get(node, "More settings"), others, reveal, "more")
        return box("fields", *rows, more if others else None)

    def field(
        self, member: Member, slot: Slot, label: str, close: ui.Press | None = None
    ) -> Element:
        """A labelled control, with its help and its marks."""
        shape = values.form_of(member.shape, slot.value)
        nested = shape.kind == "mapping" and not mappings.is_inline(shape.parts[1])
        nested |= shape.node is ResultsTable
        now, was = (_stated(value, member.default) for value in (slot.value, slot.was))
        changed = slot.compared and not nested and shape.kind != "node" and now != was
        reason = self.assumed.reason(slot.path, exactly=True)
        unedited = f"Reset to {as_typed(was) or 'blank'}"
        tools = [
            button(f"{slot.key}:reset", "↺", partial(slot.put, slot.was), "icon", label=unedited)
            if changed
            else None,
            close and button(f"{slot.key}:close", "×", close, "icon", label=f"Leave out: {label}"),
        ]
        control = self.control(member.shape, slot, label, member)
        style = ui.classes("field", changed=changed, assumed=reason, block=nested)
        help_text = span(
            "help", None if shape.ref.kind in pickers.PICKERS else plainly(member.help)
        )
        why = ui.note(f"Assumed: {reason}" if reason else "", "assumption")
        if nested:
            parts = [box("label", label, help_text, *tools), control, why]
        else:
            parts = [box("label", label), box("value", control, *tools, help_text, why)]
        return box(style, *parts, key=f"field:{slot.key}")

    def control(
        self, shape: Shape, slot: Slot, label: str, member: Member | None = None
    ) -> Element:
        default = member.default if member else None
        if shape.kind == "either":
            return self._either(shape, slot, label, member)
        if shape.node is ResultsTable:
            return self._results_table(slot)
        if shape.kind == "node":
            return box("nested", self.fields(shape.node, slot))
        if shape.kind == "mapping":
            about = plainly(member.help) if member else label
            return mappings.control(self, shape, slot, label, about)
        if shape.kind in ("list", "pair"):
            return self._items(shape, slot, label, default)
        if shape.ref.kind in pickers.PICKERS:
            return pickers.PICKERS[shape.ref.kind](self.session, slot, label)
        optional = bool(member and not member.required)
        return controls.single(self.choices, shape, slot, label, default, optional=optional)

    def _results_table(self, slot: Slot) -> Element:
        if not slot.entries:
            start = partial(slot.put, first_table(self.game.combat.die))
            return button(f"{slot.key}:start", "Start a table", start, "add")
        settings = self.fields(ResultsTable, slot, always=("by", "results"), elsewhere=("rows",))
        return box("nested", ResultsGrid(slot).element(), settings)

    def _declared(self, node: type[Node]) -> dict[str, Member]:
        """A node's fields, with the stats that it takes after those that it needs."""
        declared, shape = members(node), stat_shape(node)
        if shape is None:
            return declared
        stats = [key for key in (*self.game.stats, *BUILT_IN_STATS) if key not in declared]
        first = {key: member for key, member in declared.items() if member.required}
        return first | {key: Member(key, shape, "", False, None) for key in stats} | declared

    def _fits(self, node: type[Node], slot: Slot, key: str) -> bool:
        """Whether the effect that a condition belongs to can know what a test asks."""
        effect = value_or_none(self.game, slot.path[:-1]) if node is When else None
        return not isinstance(effect, BaseEffect) or condition_fits(effect, key)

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

        options = [MenuItem(name, f"Use a {name}") for name in others]
        switcher = ui.menu(f"{slot.key}:form", "⋯", options, switch, "icon")
        shown = (
            controls.single(self.choices, shape, slot, label, member and member.default)
            if typed
            else self.control(form, slot, label, member)
        )
        return box("either", shown, switcher | {"label": f"Another form for: {label}"})

    def _items(self, shape: Shape, slot: Slot, label: str, default: Any) -> Element:
        inner, items = shape.parts[0], as_list(slot.value)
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
            box("item", self.control(inner, item, label), controls.remover(item, label))
            for item in (slot.item(items, index) for index in range(len(items)))
        ]
        add = partial(slot.put, [*items, self.choices.starter(inner)])
        return box("items", *rows, button(f"{slot.key}:add", "Add", add, "add"))


def _stated(value: Any, default: Any) -> Any:
    """A value in the one spelling by which it is compared."""
    value = default if value is None else value
    if isinstance(value, list | tuple):
        return value[0] if len(value) == 1 else list(value)
    return value


def _put_half(slot: Slot, halves: list[Any], index: int, value: Any) -> None:
    both = [value if place == index else half for place, half in enumerate(halves)]
    slot.put(None if both == [None, None] else both)
