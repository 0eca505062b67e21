"""What a page is made of: plain dicts, which the browser turns into elements.

A control has a `key`, which names it, and under `on` the function to call when it is used. The
functions stay in the kernel, so a visitor can do only what the page in front of them offers.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from toolkit.rules import RulesError

Element = dict[str, Any]
Child = Element | str | None
Press = Callable[[], object]
Give = Callable[[str], object]


class MenuItem(NamedTuple):
    value: str
    text: str
    hint: str = ""
    group: str = ""


def box(
    style: str, *children: Child, tag: str = "div", key: str | None = None, **attributes: Any
) -> Element:
    """A container. `style` is its classes, the first of which gets the prefix `wt-`."""
    return {
        "is": "box",
        "tag": tag,
        "key": key,
        "class": f"wt-{style}" if style else None,
        "attributes": {
            name.strip("_").replace("_", "-"): value for name, value in attributes.items()
        },
        "children": [child for child in children if child],
    }


def classes(style: str, **marks: object) -> str:
    """A style, and the name of each mark that applies."""
    return " ".join([style, *(name for name, applies in marks.items() if applies)])


def span(style: str, *children: Child, **attributes: Any) -> Element:
    return box(style, *children, tag="span", **attributes)


def note(text: str, style: str = "help") -> Element | None:
    """A paragraph, if there is anything to say."""
    return box(style, text, tag="p") if text else None


def heading(text: str) -> Element:
    return box("heading", text, tag="h3")


def sections(titled: dict[str, list[str]]) -> Element:
    """Headed lists, such as an explanation."""
    parts = [
        part
        for title, lines in titled.items()
        for part in (
            box("", title, tag="h4"),
            box("", *(box("", line, tag="li") for line in lines), tag="ul"),
        )
    ]
    return box("prose", *parts)


def table(columns: Sequence[str], rows: Iterable[Sequence[Child]]) -> Element:
    """A table to read."""
    head = box("", *(box("", column, tag="th") for column in columns), tag="tr")
    body = [box("", *(box("", cell, tag="td") for cell in row), tag="tr") for row in rows]
    parts = box("", head, tag="thead"), box("", *body, tag="tbody")
    return box("table", box("", *parts, tag="table"))


def button(
    key: str,
    content: Child | list[Child],
    on: Press,
    style: str = "",
    *,
    label: str | None = None,
    pressed: bool | None = None,
    disabled: bool = False,
) -> Element:
    children = [child for child in (content if isinstance(content, list) else [content]) if child]
    looks = {"class": style, "label": label, "pressed": pressed, "disabled": disabled}
    return {"is": "button", "key": key, "on": lambda _: on(), "children": children, **looks}


def tabs(key: str, titles: dict[str, str], chosen: str, on: Give, style: str = "tabs") -> Element:
    def tab(name: str) -> Element:
        return button(f"{key}:{name}", titles[name], lambda: on(name), pressed=name == chosen)

    return box(style, *map(tab, titles), role="group")


def entry(
    key: str,
    text: str,
    on: Give,
    label: str,
    style: str = "",
    *,
    placeholder: str = "",
) -> Element:
    """A field to type in. `style` may be `number`, `long` or `search`."""
    looks = {"class": style, "label": label, "placeholder": placeholder}
    return {"is": "entry", "key": key, "on": lambda typed: on(str(typed)), "text": text, **looks}


def tick(key: str, value: bool, on: Callable[[bool], object], label: str) -> Element:
    looks = {"value": value, "label": label}
    return {"is": "tick", "key": key, "on": lambda ticked: on(bool(ticked)), **looks}


def select(key: str, value: str, options: Iterable[MenuItem], on: Give, label: str) -> Element:
    listed = list(options)
    looks = {"value": value, "options": [option[:2] for option in listed], "label": label}
    return {"is": "select", "key": key, "on": _one_of(listed, on), **looks}


def menu(key: str, text: str, options: Iterable[MenuItem], on: Give, style: str = "add") -> Element:
    listed = list(options)
    looks = {"children": [text], "options": listed, "class": style}
    return {"is": "menu", "key": key, "on": _one_of(listed, on), **looks}


def prompt(
    key: str, text: str, question: str, on: Give, style: str = "add", answer: str = ""
) -> Element:
    """A button that asks for a name."""

    def answered(typed: object) -> None:
        if not str(typed).strip():
            raise RulesError("This cannot be blank. Type something.")
        on(str(typed).strip())

    looks = {"children": [text], "question": question, "text": answer, "class": style}
    return {"is": "prompt", "key": key, "on": answered, **looks}


def chart(spec: dict[str, Any], label: str) -> Element:
    return {"is": "chart", "spec": spec, "label": label}


def _one_of(options: list[MenuItem], on: Give) -> Callable[[object], None]:
    def chosen(value: object) -> None:
        if not any(value == option.value for option in options):
            raise RulesError("That is no longer one of the choices. Choose again.")
        on(str(value))

    return chosen
