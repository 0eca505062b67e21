"""Some regions of a session as they were last drawn, with the actions that they offered."""

from collections import ChainMap
from collections.abc import Callable
from typing import Any

from toolkit.widgets.elements import Element
from toolkit.widgets.state.jobs import in_words
from toolkit.widgets.state.session import Refusal, Region, Session, guarded

Actions = dict[str, Callable[[Any], object]]


class Drawing:
    def __init__(self, session: Session, regions: dict[str, Region]) -> None:
        self._session, self._regions = session, regions
        self._shown: dict[str, Element] = {}
        self._actions: dict[str, Actions] = {}
        self._has_answers: dict[str, bool] = {}

    def start_over(self) -> None:
        """For a browser that has seen nothing yet."""
        self._shown = {}

    def changes(self, answers_only: bool = False) -> dict[str, Element]:
        """The regions that no longer look as they last did."""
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

    def act(self, key: str, value: Any) -> None:
        session = self._session
        # Undo has keys on the keyboard, so it works without the toolbar.
        always: Actions = {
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

    def _wired(self, element: Element, actions: Actions) -> Element:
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
