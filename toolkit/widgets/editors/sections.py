"""The editor of any section: a table of its entries, and a form for the selected one."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Any

from toolkit.balance.saved.answers import measure_at
from toolkit.rules import RulesError
from toolkit.rules.addresses import Path
from toolkit.rules.describe.labels import label, singular, words
from toolkit.rules.describe.messages import plainly
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import as_list
from toolkit.rules.model.fields import Node, Ref, Text
from toolkit.rules.model.game import Game
from toolkit.rules.model.research import Research
from toolkit.rules.model.techs import Tech
from toolkit.rules.shapes import Member, members
from toolkit.rules.state.start import held
from toolkit.rules.tech_levels import split_level
from toolkit.text.numbers import Scale
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import encounters, entries, tables
from toolkit.widgets.editors.arguments import asked
from toolkit.widgets.editors.forms import Form
from toolkit.widgets.editors.grids import Grid, GridColumn, columns_of
from toolkit.widgets.editors.pickers import first_number
from toolkit.widgets.editors.slots import Assumed, Slot, entry_slot, unfinished
from toolkit.widgets.editors.starters import entry_shape
from toolkit.widgets.editors.values import SCALARS, is_amount
from toolkit.widgets.elements import Element, box
from toolkit.widgets.state.session import Session
from toolkit.widgets.wording import named

ABOUT = "about"
_TITLES = [key for key, member in members(Game).items() if member.shape.kind in SCALARS]
SECTIONS = [*(key for key in members(Game) if key not in _TITLES), ABOUT]

_ALWAYS_SHOWN = {
    "nations": ("has",),
    "plans": ("nations",),
    "worths": ("nation", "rounds", "uses"),
    "fair_costs": ("nation", "against"),
    "checks": ("value", "between", "within"),
}
# What a designer asks next about an entry: the button, the result tab and the balance question.
_NEXT = {
    "units": [("Fair cost", "balance", "fair_cost")],
    "techs": [("Research odds", "research", ""), ("Worth", "balance", "worth")],
    "advantages": [("Worth", "balance", "worth")],
}


def editor(section: str, session: Session) -> Element:
    if section == ABOUT:
        return _about(session)
    member = members(Game)[section]
    if member.shape.kind == "node":
        parts = _single(session, section, member)
    elif section == "tables":
        parts = tables.editor(session)
    elif section in ("battles", "raids"):
        parts = encounters.editor(session, section)
    else:
        parts = _collection(session, section, member)
    return box("editor", *parts, key=f"editor:{section}")


def _about(session: Session) -> Element:
    form, rows = Form(session, (ABOUT,)), []
    for key in _TITLES:

        def put(value: object, key: str = key) -> None:
            session.write([((key,), value)])

        now, was = data_of(session.rules).get(key), data_of(session.base).get(key)
        slot = Slot((key,), now, put, was=was, compared=True)
        rows.append(form.field(members(Game)[key], slot, words(key)))
    return box("editor", box("fields", *rows), key="editor:about")


def _single(session: Session, section: str, member: Member) -> list[Element | None]:
    node, path = member.shape.node, (section,)
    fields = Form(session, path).fields(node, entry_slot(session, path), always=members(node))
    return [
        ui.note(plainly(member.help)),
        unfinished(session, path),
        _assumption(session, path),
        fields,
    ]


def _collection(session: Session, section: str, member: Member) -> list[Element | None]:
    shape, key = entry_shape(section), entries.picked(session, section)
    if shape.kind == "node":
        always = _ALWAYS_SHOWN.get(section, ())
        columns = [
            one for one in columns_of(session, section, shape.node) if one.path[0] not in always
        ]
    else:
        columns = [GridColumn((), "Value" if shape.kind == "number" else "Text", shape)]
    select = partial(entries.pick, session, section)
    grid = Grid(session, (section,), words(singular(section)), columns, key, select)
    is_assumed = section == "assumed"
    adder = None if is_assumed else entries.adder(session, section)
    about = "Values that the sources do not give." if is_assumed else plainly(member.help)
    top = box("row", ui.note(about), grid.finder(), adder)
    marker = _marker(session) if is_assumed else None
    if not key:
        return [top, marker or ui.note("There are none yet.", "empty")]
    if not grid.selected:
        return [top, ui.note("Nothing matches the search.", "empty")]
    price = (
        _die_price(session) if section == "techs" and game_of(session.rules).research.cost else None
    )
    return [top, price, grid.table(), _detail(session, section, grid.selected, columns), marker]


class _Assumption(Node):
    value: Annotated[str, Ref("address")]
    reason: Text = ""
    """Why the sources do not give it."""


def _marker(session: Session) -> Element:
    """The form that marks a value as assumed."""
    first = {"value": first_number(session.rules, ("units",))}
    settings, form = asked(session, "assumption", _Assumption, first, always=("reason",))

    def mark() -> None:
        if not settings.get("reason"):
            raise RulesError("Say why this value is assumed.")
        session.write([(("assumed", settings["value"]), settings["reason"])])
        entries.pick(session, "assumed", settings["value"])
        session.view.pop("question:assumption", None)

    go = ui.button("assumed:add", "Mark it as assumed", mark, "add")
    return box("card", box("card-head", box("", "Mark a value", tag="b")), form, box("", go))


def _with_chances(session: Session, slot: Slot) -> Slot:
    """The slot of a check. A chance is never above 1, so there a larger number is a percentage."""

    def put(check: dict[str, Any]) -> None:
        ends = [end for end in as_list(check.get("between")) if end is not None]
        if max([*ends, check.get("within", 0)]) > 1 and _is_chance(session, check.get("value")):
            check = {
                key: _as_chance(value) if key in ("between", "within") else value
                for key, value in check.items()
            }
        slot.put(check)

    return replace(slot, put=put)


def _is_chance(session: Session, address: Any) -> bool:
    try:
        return measure_at(session.rules, address).scale is Scale.CHANCE
    except RulesError:
        return False


def _as_chance(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_chance(end) for end in value]
    return round(value / 100, 12) if value and value > 1 else value


def _die_price(session: Session) -> Element:
    """Where techs are rolled for, this is their price, so it stands above their table."""
    slot, member = entry_slot(session, ("research",)), members(Research)["cost"]
    return Form(session, slot.path).field(member, slot.child("cost"), "Research cost")


def _holders(session: Session, holding: str) -> Element:
    """The nations that start with a tech or an advantage, which is written under each of them."""
    nations = data_of(session.rules).get("nations", {})
    holders = [name for name, nation in nations.items() if holding in as_list(nation.get("has"))]

    def put(names: list[str] | None) -> None:
        writes = []
        for name in set(holders) ^ set(names or ()):
            others = [one for one in as_list(nations[name].get("has")) if one != holding]
            has = others if name in holders else [*others, holding]
            writes.append((("nations", name, "has"), has or None))
        session.write(writes)

    game = game_of(session.rules)
    granted = [name for name in game.nations if name not in holders and holding in held(game, name)]
    others = ", ".join(label(game, "nations", name) for name in granted)
    about = f"Other rules grant it to {others}." if others else "The nations that start with it."
    member = replace(members(Tech)["nations"], help=about)
    slot = Slot(("holders", holding), holders, put)
    return Form(session, slot.path).field(member, slot, "Held by")


def _granted(game: Game, nation: str) -> Element | None:
    """What a nation starts with although its own entry does not say so."""
    own = game.nations[nation]
    stated = {*own.levels, *(split_level(game, name)[0] for name in own.has)}
    names = [named(game, "holding", name) for name in held(game, nation) if name not in stated]
    return ui.note(f"Other rules grant it: {', '.join(names)}." if names else "")


def _detail(session: Session, section: str, key: str, columns: list[GridColumn]) -> Element:
    game, path, shape = game_of(session.rules), (section, key), entry_shape(section)
    questions = [
        ui.button(f"{section}:ask:{text}", text, partial(_ask, session, path, *where), "small ask")
        for text, *where in _NEXT.get(section, ())
    ]
    name = ui.heading(label(game, section, key))
    parts = [box("detail-head", name, *questions, entries.actions(session, section, key))]
    parts += filter(None, [entries.removal_question(session, section, key)])
    if shape.kind == "node":
        slot = entry_slot(session, path)
        slot = _with_chances(session, slot) if section == "checks" else slot
        # A cell takes a number or dice; a formula needs the form.
        tabled = {
            column.path[0]
            for column in columns
            if not (is_amount(column.shape) and _has_formula(slot.entries.get(column.path[0])))
        }
        always, elsewhere = _ALWAYS_SHOWN.get(section, ()), {"name", *tabled}
        offered = {column.path[0] for column in columns if is_amount(column.shape)}
        fields = Form(session, path).fields(
            shape.node, slot, always=always, elsewhere=elsewhere, offered=offered
        )
        is_held = section == "advantages" or (section == "techs" and game.techs[key].levels == 1)
        holders = _holders(session, key) if is_held and game.nations else None
        if section == "nations":
            holders = _granted(game, key)
        parts += filter(
            None, [unfinished(session, path), _assumption(session, path), holders, fields]
        )
    return box("detail", *parts, key=f"detail:{key}")


def _assumption(session: Session, path: Path) -> Element | None:
    reason = Assumed(session.rules, path[0]).reason(path)
    return ui.note(f"Assumed: {reason}" if reason else "", "assumption")


def _has_formula(price: object) -> bool:
    return isinstance(price, dict) and any(isinstance(amount, dict) for amount in price.values())


def _ask(session: Session, path: tuple[str, str], tab: str, question: str) -> None:
    entries.pick(session, *path)
    session.view["tab:results"] = tab
    if question:
        session.view["tab:question"] = question
