"""Looking through someone else's changes before taking them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from toolkit.rules import Ruleset
from toolkit.rules.addresses import dotted, is_under
from toolkit.rules.describe.edits import before_and_after, edit_in_words, edit_name
from toolkit.rules.internal import data_of, published_file
from toolkit.rules.io.history import History
from toolkit.rules.merge import raw
from toolkit.rules.refactor.edits import Edit, EditList, edit_list, edits
from toolkit.rules.refactor.replay import applied
from toolkit.rules.refactor.three_way import clash_with, three_way
from toolkit.text.numbers import plural
from toolkit.text.words import provided
from toolkit.widgets import elements as ui
from toolkit.widgets.elements import Child, Element, button, span
from toolkit.widgets.state import arrivals
from toolkit.widgets.state.arrivals import Arrival
from toolkit.widgets.state.session import Session
from toolkit.widgets.toolbar.dialog import dialog

_MOST_LISTED = 500
_SEEN = "It has no change that you have not seen. This is where it differs from your rules now."
_UNDATED = (
    "It does not say which version it began from, so this is all that differs from your rules. "
    "Nothing is ticked that may undo your own work."
)
_LONGEST_VALUE = 80


@dataclass
class _ReviewRow:
    """An edit on offer, and why it may not be wanted."""

    edit: Edit
    warning: str = ""
    is_taken: bool = False


@dataclass
class _Review:
    source: EditList
    choices: list[_ReviewRow]
    notes: list[str] = field(default_factory=list)
    history: History | None = None


def review_table(session: Session, title: str, changed: Ruleset, notes: Sequence[str]) -> None:
    """Offer the changes that a table makes to the open rules."""
    source = edit_list(session.rules, changed)
    choices = [_ReviewRow(edit, is_taken=True) for edit in source.edits]
    _show(session, title, _Review(source, choices, list(notes)), None)


def review_arrival(
    session: Session,
    title: str,
    arrival: Arrival,
    notes: Sequence[str],
    open_instead: Callable[[], object],
) -> None:
    """Offer, one by one, the changes that were made since the last version that both sides had."""
    known = arrivals.known_ancestor(session, arrival)
    if known and not edits(known, arrival.rules):
        review = _differences(session, arrival.rules, _SEEN, None)
    elif known:
        review = _since(session, known, arrival.rules)
    elif guessed := arrivals.guessed_ancestor(session, arrival):
        review = _since(session, guessed, arrival.rules)
        _warn_of_given_up(session, review)
    else:
        published = published_file(session.base)
        original = published.rules if published else None
        review = _differences(session, arrival.rules, _UNDATED, original)
        _warn_of_given_up(session, review)
    review.notes, review.history = [*notes, *review.notes], arrival.history
    _show(session, title, review, open_instead)


def review_since(
    session: Session,
    title: str,
    common: Ruleset,
    theirs: Ruleset,
    open_instead: Callable[[], object],
) -> None:
    """The same, where that version is known."""
    _show(session, title, _since(session, common, theirs), open_instead)


def _since(session: Session, common: Ruleset, theirs: Ruleset) -> _Review:
    both = three_way(common, session.rules, theirs)
    choices = [
        _ReviewRow(edit, _clash_in_words(both.mine, edit, clash) if clash else "", clash is None)
        for edit, clash in both.offers
    ]
    return _Review(both.theirs, choices)


def _differences(session: Session, theirs: Ruleset, why: str, published: Ruleset | None) -> _Review:
    """All that differs. What the user has left as it was `published` is ticked."""
    source = edit_list(session.rules, theirs)
    own = edits(published or session.base, session.rules)
    choices = []
    for edit in source.edits:
        is_own = clash_with(edit, own) is not None or edit.kind == "renamed"
        warning = provided(is_own, "This would undo a change of yours.")
        choices.append(_ReviewRow(edit, warning, published is not None and not is_own))
    return _Review(source, choices, [why] if choices else [])


def _warn_of_given_up(session: Session, review: _Review) -> None:
    """A value that the user once had and has since given up may only be coming back."""
    earlier = session.work.history.known.values()
    for choice in review.choices:
        path = choice.edit.path
        value = raw(data_of(review.source.after), path)
        is_old = value != raw(data_of(session.base), path) and any(
            raw(version, path) == value for version in earlier
        )
        if choice.is_taken and is_old:
            choice.warning, choice.is_taken = "You had this once, and took it back.", False


def _clash_in_words(mine: EditList, edit: Edit, clash: Edit) -> str:
    if clash.kind == "removed" and not is_under(edit.path, clash.path):
        return f"This names {edit_name(mine, clash)}, which you removed."
    if clash.kind == "removed":
        return f"You removed {edit_name(mine, clash)}. Taking this brings it back."
    if clash.path != edit.path:
        return f"Taking this undoes your change to {edit_name(mine, clash)}."
    if clash.kind == "added":
        return "You added one of that name too."
    return f"You changed this too, to {before_and_after(mine, clash)[1][:_LONGEST_VALUE]}."


def _show(
    session: Session, title: str, review: _Review, open_instead: Callable[[], object] | None
) -> None:
    source, choices = review.source, review.choices

    def row(choice: _ReviewRow) -> list[Child]:
        edit, name = choice.edit, edit_name(source, choice.edit)
        key = f"take:{dotted(edit.path)}{provided(edit.kind == 'renamed', ':id')}"
        ticked = ui.tick(
            key, choice.is_taken, partial(setattr, choice, "is_taken"), f"Take: {name}"
        )
        said = span("", edit_in_words(source, edit), ui.note(choice.warning, "warning"))
        return [ticked, name, said]

    def tick_all(wanted: bool) -> None:
        for choice in choices:
            choice.is_taken = wanted

    def finish(step: Callable[[], object]) -> None:
        step()
        session.dialog = None

    def merge() -> None:
        taken = [choice.edit for choice in choices if choice.is_taken]
        session.commit(applied(session.rules, source, taken))
        if review.history:
            session.work.history = session.work.history.received(review.history)
        session.notice = f"Took {plural(len(taken), 'change')}. Undo takes them all back."

    def draw() -> Element:
        count = sum(choice.is_taken for choice in choices)
        listed = ui.table(["Take", "What", "Change"], map(row, choices[:_MOST_LISTED]))
        more = provided(len(choices) > _MOST_LISTED, f"And {len(choices) - _MOST_LISTED:,} more.")
        nothing = ui.note("It changes nothing in your rules.", "empty")
        is_full = count == len(choices)
        every = button(
            "review:all", f"Tick {'none' if is_full else 'all'}", partial(tick_all, not is_full)
        )
        text = f"Take {plural(count, 'change')}"
        return dialog(
            session,
            title,
            [*map(ui.note, review.notes), listed if choices else nothing, ui.note(more)],
            every if len(choices) > 1 else None,
            open_instead
            and button("review:open", "Open it by itself", partial(finish, open_instead)),
            button("review:take", text, partial(finish, merge), "primary", disabled=not count),
        )

    session.dialog = draw
