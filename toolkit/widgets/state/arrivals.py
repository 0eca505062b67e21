"""Rules that arrive in a file or a link: what they build on, and what they share with ours."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from toolkit.exchange import sheets
from toolkit.rules import RulesError, Ruleset, bundled_ids, load
from toolkit.rules.editing import with_data
from toolkit.rules.internal import (
    bundled_base,
    data_of,
    loaded_from,
    origins,
    with_origin,
)
from toolkit.rules.io.formats import YAML
from toolkit.rules.io.history import History, from_record, record_in
from toolkit.rules.refactor.three_way import likely_ancestor
from toolkit.widgets.state import snapshots
from toolkit.widgets.state.session import Session, Work


class Arrival(NamedTuple):
    rules: Ruleset
    base: Ruleset | None
    """What its changes are counted from. None if it is a whole game that does not say."""
    history: History
    """It ends in these rules."""

    def as_work(self) -> Work:
        return Work(self.base or self.rules, history=History().received(self.history))


def open_files(session: Session) -> dict[str, Ruleset]:
    """What an upload may extend, by file name: the files that are open, and no other."""
    found = {}
    for rules in (session.start.base, session.base):
        for file in reversed(list(origins(rules))):
            if file.rules and not file.bundled_id:
                found[file.file_name] = with_origin(file.rules, file)
    return found


def from_file(session: Session, rules: Ruleset) -> Arrival:
    """Rules that were just opened or uploaded."""
    file, history = loaded_from(rules), History()
    if file.bundled_id:
        return Arrival(rules, None, history)
    if file.suffix in YAML:
        history = from_record(record_in(file.content), data_of(file.base) if file.base else {})
    elif file.suffix == ".xlsx":
        name, history = sheets.history_in(file.content, file.name)
        if base := load(name) if name in bundled_ids() else open_files(session).get(name):
            file = replace(file, extends=name, base=base)
    # The base takes the file's origin, so that Undo and Reset never lose the file.
    base = file.base and with_origin(file.base, file)
    return Arrival(with_origin(rules, file), base, history.with_file(data_of(rules)))


def from_link(text: str, base: Ruleset, rules: Ruleset) -> Arrival:
    history = snapshots.history_of(text, base)
    if not history.versions:
        return Arrival(rules, base, history.with_file(data_of(rules)))
    return Arrival(rules, base, history.followed_by(History(((history.last, data_of(rules)),))))


def is_related(session: Session, arrival: Arrival) -> bool:
    """Whether it is a version of the open rules, so that merging makes sense."""
    theirs, mine = bundled_base(arrival.rules), bundled_base(session.base)
    if theirs and mine:
        return theirs == mine
    names = {arrival.rules.name, (arrival.base or arrival.rules).name}
    is_namesake = not names.isdisjoint((session.base.name, session.rules.name))
    shares_version = session.work.history.shared_with(arrival.history) is not None
    return is_namesake or shares_version or _shared_base(session, arrival) is not None


def known_ancestor(session: Session, arrival: Arrival) -> Ruleset | None:
    """The latest version that both sides are known to have had."""
    if (data := session.work.history.shared_with(arrival.history)) is not None:
        with suppress(RulesError):
            return with_data(session.base, data)
    return None


def guessed_ancestor(session: Session, arrival: Arrival) -> Ruleset | None:
    """The base, with what the open rules share of the versions that it began from."""
    versions = [arrival.base] if arrival.base else []
    for key, data in arrival.history.known.items():
        with suppress(RulesError):
            versions += [with_data(session.base, data)] if key != arrival.history.last else []
    if not versions:
        return None
    ancestor = _shared_base(session, arrival) or arrival.base or session.base
    for version in versions:
        ancestor = likely_ancestor(ancestor, version, session.rules)
    return ancestor


def _shared_base(session: Session, arrival: Arrival) -> Ruleset | None:
    def chain(base: Ruleset) -> list[Ruleset]:
        return [base, *(file.base for file in origins(base) if file.base)]

    mine = chain(session.base)
    return next((one for one in chain(arrival.base) if one in mine), None) if arrival.base else None
