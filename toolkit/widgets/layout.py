"""Every panel by name, and how the whole workbench arranges them in tabs."""

from functools import partial

from toolkit.rules.describe.labels import words
from toolkit.rules.internal import data_of
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import entries
from toolkit.widgets.editors.sections import SECTIONS, editor
from toolkit.widgets.elements import Element, box
from toolkit.widgets.panels import changes, checks, results
from toolkit.widgets.panels.balance import balance
from toolkit.widgets.panels.game import game_panel
from toolkit.widgets.panels.income import economy
from toolkit.widgets.panels.map import map_panel
from toolkit.widgets.panels.overview import overview
from toolkit.widgets.state.session import Region, Session, guarded
from toolkit.widgets.toolbar.bar import toolbar

RESULTS: dict[str, Region] = {
    "overview": overview,
    "battle": lambda session: box("panel", results.encounter("battles", session)),
    "raid": lambda session: box("panel", results.encounter("raids", session)),
    "research": results.research_panel,
    "income": lambda session: box("panel", economy(session)),
    "map": map_panel,
    "game": game_panel,
    "balance": balance,
    "checks": checks.checks,
    "changes": changes.changes,
}

_GROUPS = {
    "units": ["units", "stats", "holds", "fair_costs"],
    "nations": ["nations", "advantages", "territories", "canals", "objectives", "assets", "sites"],
    "techs": ["techs", "research", "studies", "worths"],
    "tables": ["tables", "parameters"],
    "battles": ["battles", "raids", "openings"],
    "plans": ["plans", "economy", "resources"],
    "play": ["playouts", "victory", "turn", "truces"],
    "checks": ["checks"],
    "rules": ["rules", "combat"],
}
_GROUPS["rules"] += [key for key in SECTIONS if not any(key in group for group in _GROUPS.values())]
_TITLES = {
    "research": "Research system",
    "rules": "General rules",
    "economy": "Conquest",
    "playouts": "Play-outs",
}
# No result shares its name with an editor.
_RESULT_TITLES = {"battle": "Odds", "raid": "Damage", "checks": "Verdicts"}

PANELS: dict[str, Region] = {
    "toolbar": toolbar,
    **{f"edit {section}": partial(editor, section) for section in SECTIONS},
    **RESULTS,
}


def editors(session: Session) -> Element:
    group = session.chosen("tab:editor", _GROUPS)

    def section_of(group: str) -> str:
        filled = [key for key in _GROUPS[group] if data_of(session.rules).get(key)]
        return session.chosen(f"tab:{group}", [*filled, *_GROUPS[group]])

    def turn_to(group: str, section: str = "") -> None:
        section = section or section_of(group)
        session.view |= {"tab:editor": group, f"tab:{group}": section}
        if section in results.ANSWERED_IN:
            results.turn_to_answer(session, section, entries.picked(session, section))

    section = section_of(group)
    inner = {key: _TITLES.get(key, words(key)) for key in _GROUPS[group]}
    pills = ui.tabs("section", inner, section, partial(turn_to, group), "views")
    content = guarded(partial(editor, section), session)
    return box(
        "editors",
        ui.tabs("editor", {key: words(key) for key in _GROUPS}, group, turn_to),
        box("scroll", pills if len(inner) > 1 else None, content, key=f"scroll:{section}"),
        tag="section",
        aria_label="Rules",
    )


def answers(session: Session) -> Element:
    tab = session.chosen("tab:results", RESULTS)
    titles = {key: _RESULT_TITLES.get(key, words(key)) for key in RESULTS}
    shown = guarded(RESULTS[tab], session)  # first, as its jobs get a head start
    titles["checks"] += checks.tab_mark(session)
    return box(
        "results",
        ui.tabs("results", titles, tab, session.setter("tab:results")),
        box("scroll", shown, key=f"scroll:{tab}"),
        tag="section",
        aria_label="Results",
    )


WHOLE: dict[str, Region] = {"toolbar": toolbar, "editors": editors, "results": answers}
