"""Any result as a card: worked out in the background, with the unedited rules' answer behind it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from textwrap import wrap
from typing import Any, NamedTuple

from toolkit import charts
from toolkit.balance.saved.checks import CheckReport
from toolkit.combat import Odds
from toolkit.results import Result, chart_of, charts_of, figures_of, headline_of, warnings_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.addresses import dotted
from toolkit.rules.describe.labels import tail_in_words
from toolkit.rules.describe.messages import plainly
from toolkit.rules.internal import PerRuleset, game_of
from toolkit.rules.model.game import QUESTIONS
from toolkit.rules.refactor.edits import edits
from toolkit.text.numbers import figure
from toolkit.text.words import provided
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, Element, box, button, span
from toolkit.widgets.panels.result_table import TablePlace, result_table
from toolkit.widgets.state.jobs import Job, show_meanwhile
from toolkit.widgets.state.session import Session

TABLE, EXPLANATION = "Table", "Explanation"
BATTLE_VIEWS = ("Outcomes", "Survivors", "Swing", "Rounds")
_MOST_TILES = 12
_COMPACT_BY, _COMPACT_TOP, _LINES_HEIGHT, _LEGEND_ROW = 120, 10, 200, 20  # pixels
_SHORT_NAME = 24


class Drawn(NamedTuple):
    """An answer as the page shows it."""

    summary: list[Child]
    views: list[str]
    view: str
    body: list[Child]
    footer: Element | None = None
    """Does something with this very answer."""


@dataclass
class _Latest:
    """A card's last inputs with their answer. They are one value, as jobs run in threads."""

    pair: tuple[object, Result | None] | None = None


_LATEST = PerRuleset[tuple[str, str], _Latest](64)


@dataclass(frozen=True)
class Card:
    """A question on the page. `ask` may read nothing that can change but the rules and `inputs`."""

    key: str
    ask: Callable[[Ruleset], Result]
    _: KW_ONLY
    inputs: object = None
    unedited: Callable[[Ruleset], Result] | None = None
    """Asks the same of the unedited rules, if that is worth drawing."""
    footer: Callable[[Any], Element | None] | None = None
    tiles: Sequence[str] = ()
    """The figures to show large, by the first key of their address."""
    first_looks: Callable[[Ruleset], Iterable[Result]] | None = None
    """Rougher answers, each shown until the next is ready."""
    lead: Callable[[Any], list[Child]] | None = None
    """What stands above the chart, in place of the headline."""
    first_view: str = ""
    avoids_flat: bool = False
    """Whether it opens on the first chart that is more than level lines."""
    compact: bool = False
    on_point: Callable[[object], None] | None = None
    """Is given the `customdata` of a mark that is clicked."""

    def show(self, session: Session, *head: Child) -> Element:
        rules, base = session.rules, session.base
        changed = any(edit.path[0] not in QUESTIONS for edit in edits(base, rules))
        view = session.seen(f"view:{self.key}", self.first_view)
        place = TablePlace.of(session, self.key)
        draw = partial(self._draw, session, rules, base if changed else None, view, place)
        job = session.job(f"{self.key} {self.compact}", rules, (self.inputs, view, place), draw)
        parts: list[Child] = []
        if job.problem:
            parts = [ui.note(plainly(job.problem), "problem")]
        elif drawn := job.value:
            views = {name: name for name in drawn.views}
            chosen = view if view in views else drawn.view
            choose = session.setter(f"view:{self.key}")
            tabs = ui.tabs(f"view:{self.key}", views, chosen, choose, "views")
            footer = drawn.footer
            if footer and not job.current:
                footer = _waiting(footer)
            parts = [*drawn.summary, tabs, *drawn.body, footer]
        state = "current" if job.current else "growing" if job.is_partial else "stale"
        return box(
            ui.classes(f"answer {state}", compact=self.compact),
            box("answer-head", *head, progress(self.key, job)),
            box("answer-body", *parts, aria_busy=str(not job.current).lower()),
            tag="section",
            key=f"answer:{self.key}",
        )

    def _draw(
        self, session: Session, rules: Ruleset, base: Ruleset | None, view: str, place: TablePlace
    ) -> Drawn:
        def ask(rules: Ruleset) -> Result:
            for rough in self.first_looks(rules) if self.first_looks else ():
                show_meanwhile(self._drawn(session, rules, rough, None, view, place))
            return self.ask(rules)

        result = self._kept(rules, "answer", ask)
        assert result is not None
        before = self._kept(base, "unedited", self._ask_unedited) if base else None
        return self._drawn(session, rules, result, before, view, place)

    def _drawn(
        self,
        session: Session,
        rules: Ruleset,
        result: Result,
        before: Result | None,
        view: str,
        place: TablePlace,
    ) -> Drawn:
        specs = _charts(result, view)
        views = [*specs, TABLE, EXPLANATION]
        telling = [name for name in specs if self.avoids_flat and not _is_flat(specs[name])]
        if view not in views:
            view = telling[0] if telling else views[0]
        if view == TABLE:
            body = result_table(session, game_of(rules), result, place)
        elif view == EXPLANATION:
            body = [ui.sections(result.explain().sections)]
        else:
            earlier = _charts(before, view).get(view) if before is not None else None
            spec = charts.with_baseline(specs[view], earlier, "unedited")
            has_ghost = any(trace.get("meta") == "baseline" for trace in spec["data"])
            legend = ui.note(provided(has_ghost, "Dotted or hatched: the unedited rules."), "ghost")
            chart = ui.chart(_compacted(spec) if self.compact else spec, headline_of(result))
            if self.on_point:
                chart |= {"key": f"point:{self.key}", "on": self.on_point}
            body = [chart, legend]
        footer = self.footer(result) if self.footer and not self.compact else None
        shown_already = result.failures if isinstance(result, CheckReport) else ()
        said = [note for note in warnings_of(result) if note not in shown_already]
        warnings = [ui.note(plainly(note), "warning") for note in said if note.kind != "omission"]
        # An omission is true of every answer, so it goes under the chart.
        omissions = [ui.note(note, "warning") for note in said if note.kind == "omission"]
        summary = (
            self.lead(result) if self.lead else [self._summary(session, rules, result, before)]
        )
        return Drawn([*summary, *warnings], views, view, [*body, *omissions], footer)

    def _kept(
        self, rules: Ruleset, role: str, ask: Callable[[Ruleset], Result | None]
    ) -> Result | None:
        """The latest answer under these rules, so that another view of it costs nothing."""
        latest = _LATEST.get(rules, (role, self.key), _Latest)
        pair = latest.pair
        if pair is None or pair[0] != self.inputs:
            pair = latest.pair = self.inputs, ask(rules)
        return pair[1]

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
                measure, earlier = now[tail], then.get(tail, now[tail])
                value, old = (
                    figure(measure.value, measure.scale),
                    figure(earlier.value, earlier.scale),
                )
                if len(tail) == 1 or measure.value or earlier.value:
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


def _is_flat(spec: charts.Spec) -> bool:
    return all(trace["type"] == "scatter" and len(set(trace["y"])) == 1 for trace in spec["data"])


def _waiting(element: Element) -> Element:
    """The same controls, but they refuse: they would act on an answer that is out of date."""

    def refuse(_: object) -> None:
        raise RulesError("The answer is out of date. Try again once it has been worked out.")

    children = [
        one if isinstance(one, str) else _waiting(one) for one in element.get("children", ())
    ]
    return element | {"children": children} | ({"on": refuse} if "on" in element else {})


def progress(key: str, job: Job) -> Element | None:
    """How far a job has come, and the button that stops it."""
    if job.current:
        return None
    if job.stopped:
        state, cure = (
            ("Stopped", "Carry on") if job.is_partial else ("Cancelled: out of date", "Run again")
        )
        return box("progress stopped", state, button(f"{key}:again", cure, job.forget, "small"))
    label, share = job.progress or ("Working", 0)
    bar = box("", tag="progress", value=share, aria_label=label)
    return box(
        "progress", span("help", label), bar, button(f"{key}:cancel", "Cancel", job.stop, "small")
    )


def _compacted(spec: charts.Spec) -> charts.Spec:
    """A lower chart without its title, so that two fit on a laptop's screen."""
    layout = dict(spec["layout"])
    margin, level, upright = (layout.get(key, {}) for key in ("margin", "xaxis", "yaxis"))
    height = layout.get("height", 340) - margin.get("t", 40) + _COMPACT_TOP
    height -= _COMPACT_BY * 2 // 3 if upright.get("type") == "category" else _COMPACT_BY
    listed = [trace.get("name", "") for trace in spec["data"] if trace.get("showlegend", True)]
    is_lines = all(trace.get("type") == "scatter" for trace in spec["data"])
    if layout.get("showlegend") and is_lines and max(map(len, listed), default=0) <= _SHORT_NAME:
        layout["legend"] = {"font": {"size": 11}, "tracegroupgap": 0, "traceorder": "normal"}
        height = max(_LINES_HEIGHT, _LEGEND_ROW * (len(listed) + 3))
    if level.get("title", {}).get("text") == "Chance":  # its percentages say so
        layout["xaxis"] = level | {"title": {}}
        height -= _LEGEND_ROW
    name = upright.get("title", {})
    name = name | {"text": "<br>".join(wrap(name.get("text", ""), 20, break_long_words=False))}
    smaller = {"margin": margin | {"t": _COMPACT_TOP}, "height": max(height, 130), "title": {}}
    return spec | {"layout": layout | smaller | {"yaxis": upright | {"title": name}}}
