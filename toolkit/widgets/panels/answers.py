"""Any result as a card: worked out in the background, with the unedited rules' answer behind it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from textwrap import wrap
from typing import Any, NamedTuple

import pandas as pd

from toolkit import charts
from toolkit.balance.saved.invalidation import SECTIONS as QUESTION_SECTIONS
from toolkit.balance.wording import is_chance
from toolkit.combat import Odds
from toolkit.results import Result, chart_of, charts_of, figures_of, headline_of, warnings_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.describe.labels import tail_in_words, words
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import Game
from toolkit.text.numbers import significant
from toolkit.widgets import elements as ui
from toolkit.widgets.edits import MEMO, edits
from toolkit.widgets.elements import Child, Element, box, button, span
from toolkit.widgets.jobs import Job
from toolkit.widgets.session import Session
from toolkit.widgets.wording import named, plainly, rounded

TABLE, EXPLANATION = "Table", "Explanation"
BATTLE_VIEWS = ("Outcomes", "Survivors", "Swing", "Rounds")
_GAP = "Not applied"  # such a warning is true of every answer, so it goes under the chart
_MOST_ROWS = 400
_MOST_TILES = 12
_COMPACT_BY, _COMPACT_TOP = 120, 10  # pixels


class Drawn(NamedTuple):
    """An answer as the page shows it."""

    summary: list[Child]
    views: list[str]
    view: str
    body: list[Child]


@dataclass(frozen=True)
class Card:
    """A question on the page. `ask` may read nothing that can change but the rules and `inputs`."""

    key: str
    ask: Callable[[Ruleset], Result]
    inputs: object = None
    unedited: Callable[[Ruleset], Result] | None = None
    """Asks the same of the unedited rules, if that is worth drawing."""
    footer: Callable[[Any], Element | None] | None = None
    tiles: Sequence[str] = ()
    """The figures to show large, by the first key of their address."""
    lead: Callable[[Any], list[Child]] | None = None
    """What stands above the chart, in place of the headline."""
    first_view: str = ""
    compact: bool = False

    def show(self, session: Session, *head: Child) -> Element:
        rules, base = session.rules, session.base
        changed = any(edit.path[0] not in QUESTION_SECTIONS for edit in edits(base, rules))
        view = session.seen(f"view:{self.key}", self.first_view)
        draw = partial(self._draw, session, rules, base if changed else None, view)
        job = session.job(f"{self.key} {self.compact}", rules, (self.inputs, view), draw)
        parts: list[Child] = []
        if job.problem:
            parts = [ui.note(plainly(job.problem), "problem")]
        elif drawn := job.value:
            views = {name: name for name in drawn.views}
            chosen, choose = (
                view if view in views else drawn.view,
                session.setter(f"view:{self.key}"),
            )
            tabs = ui.tabs(f"view:{self.key}", views, chosen, choose, "views")
            parts = [*drawn.summary, tabs, *drawn.body]
        state = "current" if job.current else "stale"
        return box(
            f"answer {state}",
            box("answer-head", *head, progress(self.key, job)),
            box("answer-body", *parts, aria_busy=str(not job.current).lower()),
            tag="section",
            key=f"answer:{self.key}",
        )

    def _draw(self, session: Session, rules: Ruleset, base: Ruleset | None, view: str) -> Drawn:
        result = self._kept(rules, "answer", self.ask)
        assert result is not None
        before = self._kept(base, "unedited", self._ask_unedited) if base else None
        specs = _charts(result, view)
        views = [*specs, TABLE, EXPLANATION]
        view = view if view in views else views[0]
        if view == TABLE:
            body = _table(game_of(rules), result.to_frame())
        elif view == EXPLANATION:
            body = [ui.sections(result.explain().sections)]
        else:
            earlier = _charts(before, view).get(view) if before is not None else None
            spec = charts.with_baseline(specs[view], earlier, "unedited")
            has_ghost = any(trace.get("meta") == "baseline" for trace in spec["data"])
            legend = ui.note("Dotted or hatched: the unedited rules." * has_ghost, "ghost")
            body = [
                ui.chart(_compacted(spec) if self.compact else spec, headline_of(result)),
                legend,
            ]
        footer = self.footer(result) if self.footer and not self.compact else None
        said = [line for line in warnings_of(result) if line not in getattr(result, "failures", ())]
        warnings = [ui.note(plainly(line), "warning") for line in said if not line.startswith(_GAP)]
        gaps = [ui.note(line, "warning") for line in said if line.startswith(_GAP)]
        summary = (
            self.lead(result) if self.lead else [self._summary(session, rules, result, before)]
        )
        return Drawn([*summary, *warnings], views, view, [*body, *gaps, footer])

    def _kept(
        self, rules: Ruleset, role: str, ask: Callable[[Ruleset], Result | None]
    ) -> Result | None:
        """The latest answer under these rules, so that another view of it costs nothing."""
        kept = MEMO.get(rules, None, dict).get((role, self.key))
        if kept is None or kept[0] != self.inputs:
            kept = MEMO.get(rules, None, dict)[role, self.key] = self.inputs, ask(rules)
        result: Result | None = kept[1]
        return result

    def _ask_unedited(self, base: Ruleset) -> Result | None:
        try:
            return self.unedited(base) if self.unedited else None
        except RulesError:
            return None  # it is about something that the edits added

    def _summary(
        self, session: Session, rules: Ruleset, result: Result, before: Result | None
    ) -> Element:
        explain = partial(session.setter(f"view:{self.key}"), EXPLANATION)
        now = figures_of(result) if self.tiles else {}
        then = figures_of(before) if before is not None and self.tiles else {}
        tiles = []
        for first in self.tiles:
            for tail in (tail for tail in now if tail[0] == first):
                address = dotted(tail)
                value, old = (rounded(address, of.get(tail, now[tail]).value) for of in (now, then))
                if len(tail) == 1 or now[tail].value or then.get(tail, now[tail]).value:
                    parts: list[Child] = [
                        span("figure", value),
                        span("was", f"was {old}") if old != value else None,
                        span("caption", tail_in_words(game_of(rules), address)),
                    ]
                    tiles.append(button(f"{self.key}:{address}", parts, explain, "tile"))
        headline = button(f"{self.key}:headline", headline_of(result), explain, "headline")
        return box("tiles", *tiles[:_MOST_TILES]) if tiles else headline


def _charts(result: Result, view: str) -> dict[str, charts.Spec]:
    """The charts of a result by title. Only the one for `view` is sure to be filled in."""
    if isinstance(result, Odds) and view not in BATTLE_VIEWS[1:]:
        # The other views cost more than the battle itself, and every edit would pay for them.
        return dict.fromkeys(BATTLE_VIEWS, chart_of(result))
    specs = charts_of(result) or {"Chart": chart_of(result)}
    return {name: spec for name, spec in specs.items() if spec["data"]}


def progress(key: str, job: Job) -> Element | None:
    """How far a job has come, and the button that stops it."""
    if job.current:
        return None
    if job.stopped:
        again = button(f"{key}:again", "Run again", job.forget, "small")
        return box("progress stopped", "Cancelled: out of date", again)
    label, share = job.progress or ("Working", 0)
    bar = box("", tag="progress", value=share, aria_label=label)
    return box(
        "progress", span("help", label), bar, button(f"{key}:cancel", "Cancel", job.stop, "small")
    )


def _table(game: Game, frame: pd.DataFrame) -> list[Child]:
    def cell(column: str, value: Any) -> Child:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if not isinstance(value, int | float):
            return "" if value is None else named(game, column, str(value))
        is_share = is_chance(column) or column in ("chance", "probability")
        return span("number", f"{significant(100 * value)}%" if is_share else significant(value))

    columns = list(map(str, frame.columns))
    shown = frame.head(_MOST_ROWS).astype(object).to_numpy().tolist()
    rows = [[cell(*pair) for pair in zip(columns, row, strict=True)] for row in shown]
    more = f"The first {_MOST_ROWS} of {len(frame):,} rows." * (len(frame) > _MOST_ROWS)
    return [ui.table([words(name).replace(".", " ") for name in columns], rows), ui.note(more)]


def _compacted(spec: charts.Spec) -> charts.Spec:
    """A lower chart without its title, for the overview."""
    layout = spec["layout"]
    margin, upright = layout.get("margin", {}), layout.get("yaxis", {})
    height = layout.get("height", 340) - margin.get("t", 40) + _COMPACT_TOP
    height -= _COMPACT_BY // 2 if upright.get("type") == "category" else _COMPACT_BY
    name = upright.get("title", {})
    name = name | {"text": "<br>".join(wrap(name.get("text", ""), 20, break_long_words=False))}
    smaller = {"margin": margin | {"t": _COMPACT_TOP}, "height": max(height, 150), "title": {}}
    return spec | {"layout": layout | smaller | {"yaxis": upright | {"title": name}}}
