"""Picking numbers and results from menus, and downloading them as a notebook of a few lines."""

from functools import partial
from pathlib import PureWindowsPath
from typing import Any, NamedTuple

from toolkit.balance.saved import answers
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import Path, dotted, locate, resolve
from toolkit.rules.describe.labels import label, place, singular, words
from toolkit.rules.internal import game_of, origin_of
from toolkit.rules.io.yaml.writer import quoted
from toolkit.rules.map_graph import has_map
from toolkit.rules.model.game import QUESTIONS
from toolkit.rules.refactor.edits import Edit, edits
from toolkit.widgets import as_code
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import entries
from toolkit.widgets.editors.main_figures import main_figure
from toolkit.widgets.editors.pickers import first_number, rule_number
from toolkit.widgets.editors.slots import Slot
from toolkit.widgets.elements import Element, MenuItem, box, button, span
from toolkit.widgets.linked import control_label
from toolkit.widgets.panels.cards import progress
from toolkit.widgets.state.session import Session
from toolkit.widgets.toolbar.dialog import dialog
from toolkit.widgets.wording import new_id

MENU_ITEM = MenuItem(".ipynb", "Dashboard (.ipynb)", "A few sliders and results, for your group")

_GRIDS = ("units", "nations", "techs")
_MOST_SUGGESTED = 6


class DashboardPlan(NamedTuple):
    title: str
    controls: list[Path]
    views: list[str]
    """Each is a saved question's address, or a function of the toolkit."""
    reads_file: bool


def make_dashboard(session: Session) -> None:
    session.dialog = partial(_form, session)


def _form(session: Session) -> Element:
    rules, plan = session.rules, _plan(session)

    def change(**parts: Any) -> None:
        new = plan._replace(**parts)
        session.view["dashboard"] = new._asdict() | {"controls": list(map(list, new.controls))}

    write = partial(_notebook, rules, session.base, plan)
    job = session.job("dashboard", rules, plan, write)
    name = f"{new_id(plan.title, ())}-dashboard.ipynb"

    def download() -> None:
        if not (job.current and job.value):
            raise RulesError("The notebook is still being made. Try again in a moment.")
        session.deliver(name, job.value)
        session.dialog = None
        session.notice = f"Show it to your group with: toolkit serve {name}"

    title = ui.entry("dashboard:title", plan.title, lambda text: change(title=text), "Title")
    body = [
        ui.heading("Title"),
        title,
        ui.heading("What your group may change"),
        *_controls(session, plan, lambda controls: change(controls=controls)),
        ui.heading("What they see"),
        _views(session, plan, lambda views: change(views=views)),
        _file_choice(session, plan, lambda wanted: change(reads_file=wanted)),
        ui.note(job.problem, "problem") if job.current else progress("dashboard", job),
    ]
    is_ready = job.current and not job.problem
    go = button("dashboard:download", "Download", download, "primary", disabled=not is_ready)
    return dialog(session, "Make a dashboard", body, go)


def _plan(session: Session) -> DashboardPlan:
    """What has been picked, less what has left the rules since. At first, what is being tried."""
    rules, offered = session.rules, [option.value for option in _view_options(session.rules)]
    made = edits(session.base, rules)
    edited = [path for edit in made for path in _numbers_in(edit)]
    picked = [dotted(edit.path) for edit in made if edit.path[0] in QUESTIONS]
    picked += [dotted((key, entries.picked(session, key))) for key in ("battles", "plans")]
    kept = session.seen("dashboard", dict[str, Any]())
    controls = map(tuple, kept.get("controls", edited[:_MOST_SUGGESTED]))
    return DashboardPlan(
        str(kept.get("title") or rules.name),
        [path for path in controls if _exists(rules, path)],
        [view for view in kept.get("views", dict.fromkeys(picked)) if view in offered],
        bool(kept.get("reads_file") and _file_of(session.base)),
    )


def _numbers_in(edit: Edit) -> list[Path]:
    """The number that was changed, or the price and stats of a new unit, nation or tech."""
    if type(edit.after) in (int, float):
        return [edit.path]
    if not (len(edit.path) == 2 and edit.path[0] in _GRIDS and isinstance(edit.after, dict)):
        return []
    prices = [(*edit.path, "cost", money) for money in edit.after.get("cost", ())]
    stats = [(*edit.path, key) for key, value in edit.after.items() if type(value) in (int, float)]
    return [*prices, *stats]


def _controls(session: Session, plan: DashboardPlan, put: Any) -> list[Element | None]:
    rules, game = session.rules, game_of(session.rules)
    first = first_number(rules, ("units", entries.picked(session, "units")))
    address = session.seen("dashboard:number", first if game.units else first_number(rules, ()))
    slot = Slot(("dashboard", "number"), address, session.setter("dashboard:number"))

    def add(path: Path) -> None:
        if not path or not _exists(session.rules, path):
            raise RulesError("Choose a number from the menus first.")
        put(list(dict.fromkeys([*plan.controls, path])))

    grids = {f"tables.{name}": ("tables", name) for name in game.tables}
    wholes: dict[str, Path] = grids | {key: (key,) for key in _GRIDS if getattr(game, key)}
    options = [MenuItem(key, place(game, path)) for key, path in wholes.items()]
    chips = [
        _chip(dotted(path), control_label(game, path), partial(put, _without(plan.controls, path)))
        for path in plan.controls
    ]
    slider = button("dashboard:slider", "Add slider", lambda: add(resolve(game, address)), "add")
    table = ui.menu("dashboard:table", "Add table", options, lambda key: add(wholes[key]))
    return [
        box("chips", *chips) if chips else ui.note("Nothing yet. Choose a number, and add it."),
        box("row", rule_number(session, slot, "Number"), slider, table),
    ]


def _views(session: Session, plan: DashboardPlan, put: Any) -> Element:
    options = {option.value: option for option in _view_options(session.rules)}
    chips = [
        _chip(view, options[view].text, partial(put, _without(plan.views, view)))
        for view in plan.views
    ]
    others = [option for view, option in options.items() if view not in plan.views]
    adder = ui.menu("dashboard:result", "Add result", others, lambda view: put([*plan.views, view]))
    return box("chips", *chips, adder)


def _view_options(rules: Ruleset) -> list[MenuItem]:
    game = game_of(rules)
    saved = [
        MenuItem(dotted((section, key)), label(game, section, key), "", words(singular(section)))
        for section, key in answers.questions(rules)
    ]
    whole = [
        ("tk.income", "Income with nothing spent or conquered", game.nations),
        ("tk.check", "Whether your checks hold", game.checks),
        ("tk.tech_tree", "Tech tree", game.techs),
        ("tk.game_map", "Map", has_map(game)),
    ]
    return saved + [MenuItem(call, text, "", "The whole game") for call, text, has in whole if has]


def _file_choice(session: Session, plan: DashboardPlan, put: Any) -> Element | None:
    if not (file := _file_of(session.base)):
        return None
    text = f"Read the rules from {file}, kept beside the notebook, in place of a copy of them"
    return box("row", ui.tick("dashboard:file", plan.reads_file, put, text), span("help", text))


def _notebook(rules: Ruleset, base: Ruleset, plan: DashboardPlan) -> bytes:
    from nbformat.v4 import new_code_cell

    if not plan.views:
        raise RulesError("Add a result to show.")
    opening = as_code.opening_call(rules)
    if plan.reads_file:
        opening = as_code.edit_call(f"tk.load({quoted(_file_of(base))})", base, rules)
    controls = [as_code.address_of(rules, path) for path in plan.controls]
    views = [as_code.Name(view) if view.startswith("tk.") else view for view in plan.views]
    title = f", {quoted(plan.title)}" if plan.title != rules.name else ""
    lines = [
        "import toolkit as tk\n",
        f"bench = tk.Workbench({opening})",
        f"controls = {as_code.literal(controls, used=11)}",
        f"views = {as_code.literal(views, used=8)}",
        f"bench.dashboard(controls, views{title})",
    ]
    # voila leaves out a cell with this tag, so a result that has moved never stops the page.
    test = new_code_cell(_test(rules, plan.views), metadata={"tags": ["skip-execution"]})
    return as_code.notebook([new_code_cell("\n".join(lines)), test], title=plan.title)


def _test(rules: Ruleset, views: list[str]) -> str:
    lines = ["# `pytest --nbval-lax` fails if these results move. A served page skips this cell."]
    if saved := [view for view in views if not view.startswith("tk.")]:
        lines.append("answers = tk.answers(bench.rules)")
    for view in saved:
        question = answers.locate_result(rules, view)[0]
        figures = answers.figures(rules, question)
        totals = [address for address in figures if address.endswith(".total")]
        address = totals[0] if totals else main_figure(game_of(rules), question)
        value = answers.value_at(rules, address)
        lines.append(f"assert {as_code.is_near(f'answers[{quoted(address)}]', value)}")
    lines += [f"assert {view}(bench.rules).plot()" for view in views if view not in saved]
    return "\n".join(lines)


def _file_of(base: Ruleset) -> str:
    origin = origin_of(base)
    if origin and origin.path and not origin.bundled_id:
        return PureWindowsPath(origin.name).name
    return ""


def _chip(key: str, text: str, remove: ui.Press) -> Element:
    return span(
        "chip", text, button(f"dashboard:remove:{key}", "×", remove, "icon", label="Remove")
    )


def _without(items: list[Any], gone: object) -> list[Any]:
    return [item for item in items if item != gone]


def _exists(rules: Ruleset, path: Path) -> bool:
    try:
        locate(game_of(rules), path)
    except RulesError:
        return False
    return True
