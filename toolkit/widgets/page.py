"""The one widget: it sends the browser what the session looks like, and applies what comes back."""

import hashlib
import os
import zlib
from functools import cache, partial
from importlib.resources import files
from typing import Any
from uuid import uuid4

import anywidget
import traitlets

from toolkit.charts.library import plotly_script
from toolkit.rules.internal import origin_of
from toolkit.widgets.drawing import Drawing
from toolkit.widgets.elements import Element, box
from toolkit.widgets.state import autosave
from toolkit.widgets.state.jobs import in_words
from toolkit.widgets.state.session import Region, Session
from toolkit.widgets.state.visit import visit_of
from toolkit.widgets.toolbar.bar import messages
from toolkit.widgets.toolbar.keeping import keeper
from toolkit.widgets.toolbar.transfers import review_link

_STATIC = files("toolkit.widgets") / "static"


def _sources(suffix: str) -> dict[str, str]:
    found = sorted(_STATIC.iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in found if file.name.endswith(suffix)}


@cache
def _packed_plotly() -> bytes:
    """plotly.js, which a page fetches once, unless its server has sent it already."""
    return zlib.compress(plotly_script(), 1)


class Page(anywidget.AnyWidget):
    """Some regions of one session. Nothing is drawn or computed until a browser asks."""

    _esm = _sources("boot.js")["boot.js"]
    _css = "\n".join(_sources(".css").values())
    _modules = traitlets.Dict(_sources(".js"), read_only=True).tag(sync=True)
    _style = traitlets.Unicode().tag(sync=True)
    _home = traitlets.Unicode().tag(sync=True)
    _place = traitlets.Unicode().tag(sync=True)

    def __init__(self, session: Session, regions: dict[str, Region], style: str) -> None:
        # A server shows one notebook, whatever voila calls its session.
        notebook = "" if session.served else os.environ.get("JPY_SESSION_NAME", "")
        start, origin = session.start, origin_of(session.start.base)
        super().__init__(
            _style=style,
            _home=_digest(f"{notebook} {start.packed}"),
            _place=_digest(f"{notebook} {origin.name if origin else start.base.name}"),
            layout={"width": "100%", "min_width": "0"},
        )
        self._session, self._name, self._has_toolbar = session, uuid4().hex, "toolbar" in regions
        visit_of(session).regions += regions.values()
        spoken = {} if self._has_toolbar else {"messages": self._messages}
        self._drawing = Drawing(session, {**spoken, **regions})
        self._draft: dict[str, Any] = {}
        self._answers: object = None
        self.on_msg(lambda _page, message, buffers: self._receive(message, buffers))

    def close(self) -> None:
        if hasattr(self, "_session") and self._redraw in self._session.listeners:
            self._session.listeners.remove(self._redraw)
            visit_of(self._session).shown.pop(self._name, None)
        super().close()

    def _receive(self, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if "plotly" in message:
            self.send({"plotly": True}, [_packed_plotly()])
            return
        session = self._session
        with session.lock:
            session.deliver = partial(self._deliver, message.get("id"))
            try:
                if "hello" in message:
                    self._greet(message["hello"])
                elif "link" in message:
                    review_link(session, str(message["link"]))
                else:
                    key, value = str(message.get("key")), message.get("value")
                    self._drawing.act(key, (value, buffers[0]) if buffers else value)
            except Exception as error:
                session.notice = in_words(error)
            self._answers = message.get("id")
            session.publish()

    def _greet(self, hello: dict[str, Any]) -> None:
        session = self._session
        self._drawing.start_over()
        self._draft = {}
        if self._redraw not in session.listeners:
            session.listeners.append(self._redraw)
            visit_of(session).shown[self._name] = self._has_toolbar
        autosave.resume(session, hello)

    def _messages(self, session: Session) -> Element:
        """Where there is no toolbar to say things, the first page does."""
        shown = visit_of(session).shown
        speaks = not any(shown.values()) and next(iter(shown), None) == self._name
        return box(
            "notices", *([box("corner", keeper(session)), *messages(session)] if speaks else ())
        )

    def _deliver(self, asker: object, name: str, content: bytes) -> None:
        self.send({"download": name, "for": asker}, [content])

    def _redraw(self, answers_only: bool) -> None:
        message: dict[str, Any] = {"regions": self._drawing.changes(answers_only)}
        if not answers_only:
            message["answers"], self._answers = self._answers, None
            old, self._draft = self._draft, autosave.draft(self._session)
            message["draft"] = {
                key: new for key, new in self._draft.items() if (key, new) not in old.items()
            }
        if any(message.values()):
            self.send(message)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
