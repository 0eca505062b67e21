"""The panels of battles, raids and research."""

import math
from functools import partial
from typing import Any

from toolkit.balance.saved import answers
from toolkit.results import Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.describe.labels import label, singular, tail_in_words, words
from toolkit.rules.editing import replaced
from toolkit.rules.internal import data_of, game_of
from toolkit.rules.merge import raw
from toolkit.rules.model.game import Game
from toolkit.rules.model.research import Study
from toolkit.rules.state.nation import printed_cap
from toolkit.rules.state.start import held
from toolkit.rules.tech_levels import holding_id
from toolkit.technology import research, tech_tree, terms
from toolkit.text.numbers import Measure, Scale, figure
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import entries
from toolkit.widgets.editors.arguments import asked
from toolkit.widgets.editors.encounters import picker
from toolkit.widgets.editors.pickers import figure_options
from toolkit.widgets.elements import Element, MenuItem, box, button, span
from toolkit.widgets.panels.affording import research_or_price
from toolkit.widgets.panels.cards import EXPLANATION, Card
from toolkit.widgets.state.session import Session

_TILES = {
    "battles": (
        "attacker_wins",
        "defender_holds",
        "attacker_keeps",
        "attacker_loss",
        "defender_loss",
        "reports",
        "attacker_reports",
        "defender_reports",
    ),
    "raids": ("mean_damage", "success", "attacker_loss", "victim_cost", "reports"),
    "openings": ("dice", "low_luck"),
}
ANSWERED_IN = {
    "battles": "battle",
    "raids": "raid",
    "studies": "research",
    "plans": "income",
    "playouts": "game",
    "worths": "balance",
    "fair_costs": "balance",
    "openings": "checks",
    "checks": "checks",
}
"""The panel that answers the questions of each section."""
_PINNED_MARGIN = 0.05


def encounter(
    section: str, session: Session, compact: bool = False, title: Element | None = None
) -> Element:
    """The selected battle or raid, or another saved question that has no form in its panel."""
    name, key = title or ui.heading(words(singular(section))), entries.picked(session, section)
    if not key:
        text = f"These rules save no {singular(section)} yet."
        return nothing_to_show(section, name, text, entries.adder(session, section, "results"))
    card = saved_card(session, section, key, compact)
    return card.show(session, name, picker(session, section, "show"))


def study(session: Session, compact: bool = False) -> Element:
    """A saved study, or else the research of the selected tech."""
    game, name = game_of(session.rules), ui.heading("Research")
    if not game.techs:
        return nothing_to_show("studies", name, "These rules have no techs.")
    if not game.research.enabled:
        allow = partial(session.write, [(("research", "enabled"), True)])
        switch = ui.button("research:on", "Switch it on", allow, "small ask")
        return nothing_to_show("studies", name, "Research is switched off in these rules.", switch)
    key, chooser = shown_question(session, "studies", "The selected tech")
    if key:
        return saved_card(session, "studies", key, compact).show(session, name, chooser)
    tech = entries.picked(session, "techs")
    if not (game.techs[tech].researchable and game.techs[tech].enabled):
        text = f"{label(game, 'techs', tech)} is switched off, or can only be held from the start."
        return nothing_to_show("studies", name, text, chooser)
    is_bought = terms.method(game, tech) == "price"
    always = ("nation",) if is_bought else ("nation", "dice")
    suggested = open_study(game, tech)
    settings, form = {key: value for key, value in suggested.items() if value}, None
    if not compact or "question:research" in session.view:  # the form is slow to draw
        settings, form = asked(session, "research", Study, suggested, about=tech, always=always)
    arguments = {key: value for key, value in settings.items() if key != "name"}

    def ask(rules: Ruleset) -> Result:
        asking: dict[str, Any] = {"tech": (), **arguments}
        return research_or_price(rules, asking) if is_bought else research(rules, **asking)

    def save(typed: str) -> None:
        entries.add(session, "studies", typed, arguments)

    def saver(_: Result) -> Element:
        return ui.prompt("research:save", "Save as a study", "Name of the study", save)

    card = Card("studies", ask, inputs=arguments, unedited=ask, footer=saver, compact=compact)
    return card.show(session, name, chooser, None if compact else box("settings", form))


def research_panel(session: Session) -> Element:
    game = game_of(session.rules)
    if not game.techs:
        return box("panel", study(session))
    nation = session.chosen("tree:nation", ["", *game.nations])
    nations = [
        MenuItem(key, label(game, "nations", key) or "Any nation") for key in ("", *game.nations)
    ]
    chooser = ui.select("tree:nation", nation, nations, session.setter("tree:nation"), "Nation")
    tree = Card("tree", lambda rules: tech_tree(rules, nation or None), inputs=nation)
    return box("panel", study(session), tree.show(session, ui.heading("Tech tree"), chooser))


def open_study(game: Game, name: str) -> dict[str, Any]:
    """The research of a tech, as far as it goes, by a nation that may and has not yet done so."""
    tech = game.techs[name]

    def top(nation: str) -> int:
        return printed_cap(game, nation, name)

    nation = None
    if tech.nations or any(other.cap is not None for other in game.techs.values()):
        allowed = tech.nations or list(game.nations)
        able = (one for one in allowed if top(one) > held(game, one).get(name, 0))
        nation = next(able, next(iter(allowed), None))
    level = max(1, top(nation)) if nation else tech.levels
    return {"tech": holding_id(game, name, level), "nation": nation}


def turn_to_answer(session: Session, section: str, key: str) -> None:
    entries.pick(session, section, key)
    session.view["tab:results"] = ANSWERED_IN[section]
    if ANSWERED_IN[section] == "balance":
        session.view["tab:question"] = section


def explained_number(session: Session, key: str, address: str, text: str) -> Element:
    """A number that opens the explanation of the result that it comes from."""

    def open_it() -> None:
        try:
            section, name = answers.locate_result(session.rules, address)[0]
        except RulesError:
            raise RulesError("That question is no longer in the rules.") from None
        turn_to_answer(session, section, name)
        session.view[f"view:{section}"] = EXPLANATION

    return span("number", button(key, text, open_it, "link"))


def shown_question(
    session: Session, section: str, unsaved: str, first: str = "", **others: str
) -> tuple[str, Element | None]:
    """Which saved question a panel shows, if any, and the menu that chooses.

    `others` are further choices, with their titles.
    """
    game, titles = game_of(session.rules), {"": unsaved, **others}
    keys = [*titles, *getattr(game, section)]
    key = session.seen(f"shown:{section}", first)
    key = key if key in keys else first
    options = [MenuItem(one, titles.get(one) or label(game, section, one)) for one in keys]
    choose = partial(entries.pick, session, section)
    return key, ui.select(f"show:{section}", key, options, choose, words(singular(section)))


def saved_card(session: Session, section: str, key: str, compact: bool) -> Card:
    question, rules = (section, key), session.rules
    read = [question]
    if section == "openings":
        read += [("battles", battle) for battle in game_of(rules).openings[key].battles]
    entry = [(path, raw(data_of(rules), path)) for path in read]

    def unedited(base: Ruleset) -> Result:
        """The question as it now stands, under the unedited rules."""
        same = all(raw(data_of(base), path) == value for path, value in entry)
        return answers.ask(base if same else replaced(base, entry), question)

    ask, tiles = partial(answers.ask, question=question), _TILES.get(section, ())
    return Card(
        section,
        ask,
        inputs=entry,
        unedited=unedited,
        footer=partial(pinner, session, question),
        tiles=tiles,
        compact=compact,
        avoids_flat=True,
    )


def pinner(session: Session, question: tuple[str, str], result: Result) -> Element:
    figures = answers.by_address(question, result)
    options = figure_options(game_of(session.rules), dotted(question), figures)

    def pin(address: str) -> None:
        _pin(session, question, address, figures[address])

    return ui.menu(f"pin:{question[0]}", "Pin a figure as a check", options, pin)


def _pin(session: Session, question: tuple[str, str], address: str, measure: Measure) -> None:
    """Add a check that a figure stays near its present value, and open it to be adjusted."""
    value, is_chance = float(measure.value), measure.scale is Scale.CHANCE
    if not math.isfinite(value):
        raise RulesError("This figure has no value that could be kept. Pin another.")
    game = game_of(session.rules)
    margin = _PINNED_MARGIN * (1 if is_chance else max(abs(value), 1))
    low, high = round(value - margin, 2), round(value + margin, 2)
    if is_chance:
        low, high = max(low, 0), min(high, 1)
    what = tail_in_words(game, address.removeprefix(f"{dotted(question)}."))
    about = figure(value, measure.scale, 2 if is_chance else 3)
    name = f"{label(game, *question)}: {what} stays near {about}"
    entries.add(session, "checks", name, {"value": address, "between": [low, high]})
    session.view |= {"tab:editor": "checks", "tab:checks": "checks"}


def nothing_to_show(key: str, name: Element, text: str, cure: Element | None = None) -> Element:
    parts = box("answer-head", name), box("row", ui.note(text), cure)
    return box("answer", *parts, tag="section", key=f"answer:{key}")
