"""The one widget: it sends the browser what the session looks like, and applies what comes back."""

import hashlib
import os
import zlib
from collections import ChainMap
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from toolkit.widgets.elements import Element
from toolkit.widgets.state import autosave
from toolkit.widgets.state.jobs import in_words
from toolkit.widgets.state.session import Refusal, Region, Session, guarded
from toolkit.widgets.toolbar.transfers import review_link

_STATIC = files("toolkit.widgets") / "static"


def _sources(suffix: str) -> dict[str, str]:
    found = sorted(_STATIC.iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text("utf-8") for file in found if file.name.endswith(suffix)}


@cache
def packed_plotly() -> bytes:
    """plotly.js, which a page fetches once. A server may call this before any visitor comes."""
    return zlib.compress((files("plotly") / "package_data" / "plotly.min.js").read_bytes(), 1)


class Page(anywidget.AnyWidget):
    """Some regions of one session. Nothing is drawn or computed until a browser asks."""

    _esm = _sources("boot.js")["boot.js"]
    _css = "\n".join(_sources(".css").values())
    _modules = traitlets.Dict(_sources(".js"), read_only=True).tag(sync=True)
    _style = traitlets.Unicode().tag(sync=True)
    _home = traitlets.Unicode().tag(sync=True)

    def __init__(self, session: Session, regions: dict[str, Region], style: str) -> None:
        notebook = "" if session.served else os.environ.get("JPY_SESSION_NAME", "")
        home = hashlib.sha256(f"{notebook} {session.start.packed}".encode()).hexdigest()[:16]
        fill = {"width": "100%", "min_width": "0"}
        super().__init__(_style=style, _home=home, layout=fill)
        self._session, self._regions = session, regions
        self._shown: dict[str, Element] = {}
        self._actions: dict[str, dict[str, Callable[[Any], object]]] = {}
        self._has_answers: dict[str, bool] = {}
        self._draft: dict[str, Any] = {}
        self._answers: object = None
        self.on_msg(lambda _page, message, buffers: self._receive(message, buffers))

    def close(self) -> None:
        if hasattr(self, "_session") and self._redraw in self._session.listeners:
            self._session.listeners.remove(self._redraw)
        super().close()

    def _receive(self, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if "plotly" in message:
            self.send({"plotly": True}, [packed_plotly()])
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
                    value = message.get("value")
                    self._act(str(message.get("key")), (value, buffers[0]) if buffers else value)
            except Exception as error:
                session.notice = in_words(error)
            self._answers = message.get("id")
            session.publish()

    def _greet(self, hello: dict[str, Any]) -> None:
        session = self._session
        self._shown, self._draft = {}, {}
        if self._redraw not in session.listeners:
            session.listeners.append(self._redraw)
        for action in autosave.resume(session, hello):
            self._draw(answers_only=False)
            self._act(str(action.get("key")), action.get("value"))
        self._shown = {}

    def _act(self, key: str, value: Any) -> None:
        session = self._session
        # Undo has keys on the keyboard, so it works without the toolbar.
        always: dict[str, Callable[[Any], object]] = {
            "undo": lambda _: session.undo(),
            "redo": lambda _: session.redo(),
            "dismiss": lambda _: setattr(session, "problem", None),
        }
        action = ChainMap(*self._actions.values(), always).get(key)
        if action is None:
            return  # a second click on something that the first one removed
        before, session.notice = session.problem, ""
        try:
            action(value)
        except Exception as error:
            typed = value if isinstance(value, str) else None
            session.problem = Refusal(key, in_words(error), typed)
        else:
            if before and before.key == key and before.cell is None and session.problem is before:
                session.problem = None

    def _deliver(self, asker: object, name: str, content: bytes) -> None:
        self.send({"download": name, "for": asker}, [content])

    def _redraw(self, answers_only: bool) -> None:
        message: dict[str, Any] = {"regions": self._draw(answers_only)}
        if not answers_only:
            message["answers"], self._answers = self._answers, None
            old, self._draft = self._draft, autosave.draft(self._session)
            message["draft"] = {key: new for key, new in self._draft.items() if new != old.get(key)}
        if any(message.values()):
            self.send(message)

    def _draw(self, answers_only: bool) -> dict[str, Element]:
        """The regions that no longer look as the browser last saw them."""
        changed = {}
        for name, region in self._regions.items():
            if answers_only and not self._has_answers.get(name):
                continue
            self._actions[name], asked = {}, len(self._session.wanted)
            drawn = self._wired(guarded(region, self._session), self._actions[name])
            self._has_answers[name] = len(self._session.wanted) > asked
            if drawn != self._shown.get(name):
                changed[name] = self._shown[name] = drawn
        return changed

    def _wired(self, element: Element, actions: dict[str, Callable[[Any], object]]) -> Element:
        """The element as JSON, with its functions moved to `actions`."""
        plain = dict(element)
        if "on" in plain:
            actions[plain["key"]] = plain.pop("on")
            problem = self._session.problem
            if problem and problem.key == plain["key"]:
                plain["problem"] = problem._asdict()
        if "children" in plain:
            plain["children"] = [
                child if isinstance(child, str) else self._wired(child, actions)
                for child in plain["children"]
            ]
        return plain
