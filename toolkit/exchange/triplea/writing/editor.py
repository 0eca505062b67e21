"""Edits in TripleA's own terms: options, properties and starting quantities."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from toolkit.exchange.triplea.reading.draft import AttributeSlot, Draft, OptionSlot, Slot
from toolkit.exchange.triplea.xml.attachments import Attachment, Option
from toolkit.exchange.triplea.xml.document import Element
from toolkit.exchange.triplea.xml.patch import NewElement, Patch, written

_TYPES = {
    "TerritoryAttachment": "territory",
    "TechAttachment": "player",
    "TechAbilityAttachment": "technology",
}
_PACKAGE = "games.strategy.triplea.attachments"


class InexpressibleError(Exception):
    """An edit has no form in the file. The message says why."""


@dataclass
class _Changes:
    attachment: Attachment
    replaced: dict[Element, str | None] = field(default_factory=dict)
    added: list[tuple[str, str]] = field(default_factory=list)


class Editor:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.game = draft, draft.game
        self.patch = Patch(draft.game.document)
        self._changes: dict[tuple[str, str, str], _Changes] = {}

    def write(self, slot: Slot, value: object) -> None:
        if isinstance(slot, OptionSlot):
            if slot.option and len(parts := slot.option.parts) > 1:
                self.replace(slot.attachment, slot.option, ":".join([written(value), *parts[1:]]))
            elif slot.option:
                self.replace(slot.attachment, slot.option, f"{value}:{slot.option.value}")
            else:
                self.set_option(slot.attachment, slot.name, value)
        elif isinstance(slot, AttributeSlot):
            self.patch.set(slot.element, slot.name, value)
        else:
            self.set_property(slot.name, value)

    def set_option(self, attachment: Attachment, name: str, value: object, *rivals: str) -> None:
        """Change the last such option; add one if it is missing or one of `rivals` overrides it."""
        last = attachment.last(name, *rivals)
        if last and last.name == name:
            self.replace(attachment, last, written(value))
        elif (name, written(value)) not in self._of(attachment).added:
            self.add_option(attachment, name, value)

    def add_option(self, attachment: Attachment, name: str, value: object) -> None:
        self._of(attachment).added.append((name, written(value)))

    def replace(self, attachment: Attachment, option: Option, value: str | None) -> None:
        """Give an option a new value, count included; None removes it."""
        if value != option.value:
            self._of(attachment).replaced[option.element] = value

    def set_property(self, name: str, value: object) -> None:
        entry = self.game.properties.get(name)
        if entry is None:
            new = NewElement("property", {"name": name, "value": value, "editable": False})
            self.patch.add_inside(self.game.root, new, ("propertyList",))
            return
        limits = entry.first("number") or entry
        for bound, beyond in (("min", min), ("max", max)):
            if isinstance(value, int) and limits.get(bound):
                self.patch.set(limits, bound, beyond(value, limits.integer(bound)))
        if inner := entry.first("value"):
            self.patch.set_text(inner, value)
        else:
            self.patch.set(entry, "value", value)

    def set_total(
        self, entries: list[Element], total: int, tag: str, names: Mapping[str, str], section: str
    ) -> None:
        """Make the quantities of some starting entries add up to a total, from the last back."""
        if not entries and total:
            new = NewElement(tag, {**names, "quantity": total})
            self.patch.add_inside(self.game.root, new, ("initialize", section))
        missing = total - sum(entry.integer("quantity") for entry in entries)
        for entry in reversed(entries):
            old = entry.integer("quantity")
            if (quantity := max(0, old + missing)) != old:
                self.patch.set(entry, "quantity", quantity)
            missing -= quantity - old

    def result(self) -> bytes:
        for changes in self._changes.values():
            block = changes.attachment.element
            if block is None:
                self.patch.add_inside(self.game.root, self._block(changes), ("attachmentList",))
            elif block.get("foreach").strip():
                # A later block replaces what the loop made for this one target.
                self.patch.add_after(block, self._block(changes))
            else:
                self._edit_in_place(block, changes)
        return self.patch.result()

    def _of(self, attachment: Attachment) -> _Changes:
        key = (attachment.kind, attachment.target, attachment.name)
        return self._changes.setdefault(key, _Changes(attachment))

    def _edit_in_place(self, block: Element, changes: _Changes) -> None:
        for element, value in changes.replaced.items():
            if value is None:
                self.patch.remove(element)
                continue
            count, _, rest = value.partition(":")
            if not element.get("count"):
                self.patch.set(element, "value", value)
            elif rest and _is_number(element.get("count")) and self._keeps_rest(changes, element):
                self.patch.set(element, "count", count)
            else:
                self.patch.set(element, "count", "")
                self.patch.set(element, "value", value)
        for name, value in changes.added:
            self.patch.add_inside(block, NewElement("option", {"name": name, "value": value}))

    @staticmethod
    def _keeps_rest(changes: _Changes, element: Element) -> bool:
        old = next(option for option in changes.attachment.options if option.element is element)
        return (changes.replaced[element] or "").split(":")[1:] == old.parts[1:]

    def _block(self, changes: _Changes) -> NewElement:
        """A whole attachment, spelt like those that the file has."""
        attachment = changes.attachment
        values = [
            (option.element.get("name"), changes.replaced.get(option.element, option.value))
            for option in attachment.options
        ]
        options = [
            NewElement("option", {"name": name, "value": value})
            for name, value in (*values, *changes.added)
            if value is not None
        ]
        model = attachment.element or self.game.root.first("attachmentlist", "attachment")
        package = model.get("javaClass").rpartition(".")[0] if model else _PACKAGE
        kind = attachment.element.get("type") if attachment.element else _TYPES.get(attachment.kind)
        tag = self.patch.tag(model) if model else "attachment"
        is_old = "ttatch" in tag
        attributes = {
            "name": attachment.name.replace("ttach", "ttatch") if is_old else attachment.name,
            "attatchTo" if is_old else "attachTo": attachment.target,
            "javaClass": f"{package}.{attachment.kind}".lstrip("."),
            "type": kind or "unitType",
        }
        return NewElement(tag, attributes, options)


def whole(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or value != int(value):
        raise InexpressibleError("TripleA takes only a whole number here.")
    return int(value)


def _is_number(text: str) -> bool:
    return text.strip().lstrip("+-").isdecimal()
