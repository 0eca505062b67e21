"""The panel of whole games between computer players, and the income curves that come from them."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from toolkit.playouts import before_and_after, fair_bid, play
from toolkit.playouts.before_after import shift_in_words
from toolkit.playouts.growing import growing
from toolkit.playouts.replay import replay
from toolkit.playouts.result import sample_of
from toolkit.playouts.terms import checked, terms_of
from toolkit.results import Result
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import game_of
from toolkit.rules.map_graph import has_map
from toolkit.rules.model.balance import Playout
from toolkit.widgets import elements as ui
from toolkit.widgets.editors import entries
from toolkit.widgets.editors.arguments import asked
from toolkit.widgets.elements import Element, MenuItem, box
from toolkit.widgets.panels import results
from toolkit.widgets.panels.cards import Card, Drawn
from toolkit.widgets.panels.income import economy
from toolkit.widgets.panels.result_table import TablePlace
from toolkit.widgets.state import jobs
from toolkit.widgets.state.session import Session

OVERVIEW_SETTING = "TOOLKIT_OVERVIEW_GAMES"
"""The environment variable with the number of games behind the Overview. With 0, none is played."""
_OVERVIEW_GAMES = "20"
_REPLAYS_LISTED = 200
_QUESTIONS = {
    "games": "Who wins",
    "bid": "Fair bid",
    "shift": "Before and after",
    "replay": "Replay",
}


def game_panel(session: Session) -> Element:
    if not has_map(game_of(session.rules)):
        text = "These rules have no map to play on. Add territories, and give them neighbours."
        return box("panel", results.nothing_to_show("playouts", ui.heading("Game"), text))
    key, chooser = results.shown_question(session, "playouts", "Not saved")
    form, settings = None, dict[str, Any]()
    if key:
        settings = game_of(session.rules).playouts[key].model_dump(exclude={"name"})
    else:
        always = ("games", "rounds", "players")
        suggested = {"games": 100, "rounds": 10, "players": "standard"}
        settings, form = asked(session, "play", Playout, suggested, always=always)
        settings = {name: value for name, value in settings.items() if name != "name"}
    question = session.chosen("tab:game", _QUESTIONS)
    pills = ui.tabs("game", _QUESTIONS, question, session.setter("tab:game"), "views")
    picker = None
    if question == "games":
        card: Card = _games_card("playouts", settings, _footer(session, key, settings))
    elif question == "bid":
        without_bid = {name: value for name, value in settings.items() if name != "bid"}
        card = Card("fair_bid", partial(fair_bid, **without_bid), inputs=settings)
    elif question == "shift":
        card = Card("shift", partial(_shift, session.base, settings), inputs=settings)
    else:
        card, picker = _replay_card(session, settings)
    head = ui.heading("Game"), chooser, box("settings", form, pills, picker)
    return box("panel", card.show(session, *head))


def curves(session: Session, compact: bool = True) -> Element:
    """The Overview's incomes: from play, unless a plan is being edited or there is no game."""
    game, games = game_of(session.rules), int(os.environ.get(OVERVIEW_SETTING, _OVERVIEW_GAMES))
    is_game = has_map(game) and any(victory.enabled for victory in game.victory.values())
    if not (games and is_game) or session.seen("tab:editor", "") == "plans":
        return economy(session, compact)
    card = replace(_games_card("curves", {"games": games, "players": "quick"}), compact=compact)
    more = partial(session.setter("tab:results"), "game")
    return card.show(
        session, ui.heading("Income"), ui.button("curves:more", "More games", more, "small ask")
    )


@dataclass(frozen=True, kw_only=True)
class _GamesCard(Card):
    """It is drawn again and again, as games come in."""

    settings: dict[str, Any]

    def _draw(
        self, session: Session, rules: Ruleset, base: Ruleset | None, view: str, place: TablePlace
    ) -> Drawn:
        terms, versions = terms_of(rules, **self.settings), [rules]
        with suppress(RulesError):  # the edits may be what makes it playable
            versions += [base] if base and checked(base, terms, ()) else []
        for result, *earlier in growing(versions, terms):
            before = next((one for one in earlier if sample_of(one).tally.finished), None)
            drawn = self._drawn(session, rules, result, before, view, place)
            if before and not self.compact:
                shift = ui.note(f"With your edits: {shift_in_words(before, result)}", "lead")
                drawn.summary.insert(1, shift)
            jobs.show_meanwhile(drawn)
        return drawn


def _games_card(
    key: str, settings: dict[str, Any], footer: Callable[[Any], Element] | None = None
) -> _GamesCard:
    return _GamesCard(
        key, partial(play, **settings), inputs=settings, footer=footer, settings=settings
    )


def _footer(session: Session, key: str, settings: dict[str, Any]) -> Callable[[Any], Element]:
    if key:
        return partial(results.pinner, session, ("playouts", key))

    def save(typed: str) -> None:
        entries.add(session, "playouts", typed, settings)

    return lambda _: ui.prompt("play:save", "Save as a play-out", "Name of the play-out", save)


def _shift(base: Ruleset, settings: dict[str, Any], rules: Ruleset) -> Result:
    if rules == base:
        raise RulesError("Edit the rules first. This then tells who gains, and by what bid.")
    return before_and_after(base, rules, **settings)


def _replay_card(session: Session, settings: dict[str, Any]) -> tuple[Card, Element]:
    games = min(settings.get("games", Playout().games), _REPLAYS_LISTED)
    number = session.chosen("shown:replay", [str(game) for game in range(games)])
    options = [MenuItem(str(game), f"Game {game}") for game in range(games)]

    def ask(rules: Ruleset) -> Result:
        return replay(rules, terms_of(rules, **settings), int(number))

    picker = ui.select("show:replay", number, options, session.setter("shown:replay"), "Game")
    return Card("replay", ask, inputs=(settings, number)), picker
