"""Which saved questions an edit can touch. Whatever is not known to be apart counts as touching."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from toolkit.rules.addresses import Path
from toolkit.rules.model.effects.base import BaseEffect
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.rules.references import uses
from toolkit.rules.shapes import Shape
from toolkit.rules.tech_levels import split_level

Question = tuple[str, str]
"""The section and the id of a saved question."""

SECTIONS = QUESTIONS

_NEVER_READ = ("description", "source", "checks")
_COMBAT_ONLY = ("combat", "routes", "missions")
_NOT_COMBAT = ("research", "objectives", "economy")
_TERMS_OF_RESEARCH = ("cost", "cost_per_level", "points", "earliest_round")
_TREASURY = ("income", "cash")
_NODE = Shape("node")


def edited_paths(before: Any, after: Any, path: Path = ()) -> Iterator[Path]:
    """Where two sets of raw rule data differ. File order counts, for it breaks ties."""
    if before is after:
        return
    if not (isinstance(before, dict) and isinstance(after, dict)):
        if before != after:
            yield path
        return
    if path and [key for key in before if key in after] != [key for key in after if key in before]:
        yield path
        return
    for key in before | after:
        old, new = before.get(key), after.get(key)
        if not path and key in (*SECTIONS, "checks"):
            # Questions are independent, so neither their order nor a new section matters.
            old, new = old or {}, new or {}
            for name in old | new:
                yield from edited_paths(old.get(name), new.get(name), (key, name))
        else:
            yield from edited_paths(old, new, (*path, key))


@dataclass(frozen=True)
class Reach:
    """What the answer to one question may read."""

    questions: frozenset[Question]
    """Itself, and the saved questions that it is built on."""
    in_play: frozenset[str]
    """The ids of everything that can take part in its battles and raids."""
    stats: frozenset[str]

    def touched_by(self, path: Path) -> bool:
        section = path[0]
        if section in SECTIONS:
            return path[:2] in self.questions
        if section in _NEVER_READ:
            return False
        kinds = {kind for kind, _ in self.questions}
        fights = not kinds.isdisjoint(("battles", "raids"))
        pays = not kinds.isdisjoint(("studies", "plans"))
        return (fights and self._touches_combat(path)) or (pays and self._touches_money(path))

    def _touches_combat(self, path: Path) -> bool:
        if path[0] in _NOT_COMBAT:
            return False
        # A new or removed entry can change what a name means, so only fields are judged.
        if len(path) < 3:
            return True
        section, name, field = path[:3]
        if section == "techs" and field in _TERMS_OF_RESEARCH:
            return False
        if section == "nations" and field in _TREASURY:
            return False
        if section == "units":
            return name in self.in_play or field in ("effects", "groups", "domain")
        if section in ("nations", "techs", "advantages"):
            return name in self.in_play
        return True

    def _touches_money(self, path: Path) -> bool:
        is_stat = path[0] == "units" and len(path) == 3 and path[2] in self.stats
        return not is_stat and path[0] not in _COMBAT_ONLY


def reach(game: Game, question: Question) -> Reach:
    """What a question reads. It holds until an edit touches the question."""
    node = getattr(game, question[0])[question[1]]
    built_on = [
        (f"{use.ref.kind}s", use.name)
        for use in uses(node, _NODE)
        if use.ref.kind in ("battle", "raid")
    ]
    questions = frozenset([question, *built_on])
    fought = [getattr(game, kind)[name] for kind, name in questions if kind in ("battles", "raids")]
    # In a plan, a raider may have gained any tech, and may face anyone.
    everything = [*game.units, *game.nations, *game.techs, *game.advantages]
    in_play = everything if question[0] == "plans" else _in_play(game, fought)
    return Reach(questions, frozenset(in_play), frozenset(game.stats))


def _in_play(game: Game, encounters: list[Any]) -> set[str]:
    """The units, nations and holdings that encounters name, and all that those lead to."""
    if not encounters:
        return set()
    waiting = [*encounters, *game.missions.values()]
    waiting += [effect for rule in game.rules.values() for effect in rule.effects.values()]
    found: set[tuple[str, str]] = set()

    def add(section: str, name: str) -> None:
        if (section, name) in found:
            return
        found.add((section, name))
        entry = getattr(game, section)[name]
        waiting.extend([entry] if section == "territories" else entry.effects.values())
        if section == "nations":
            for holding in (*entry.has, *entry.levels):
                add(*_holder(game, holding))

    while waiting:
        node = waiting.pop()
        for path, ref, name in uses(node, _NODE):
            if "reserves" in path or "others_have" in path:
                for nation in game.nations:
                    add("nations", nation)
            if ref.negatable and isinstance(node, BaseEffect):
                continue  # a condition asks about a thing without bringing it in
            if ref.kind in ("holding", "tech"):
                add(*_holder(game, name))
            elif section := _SECTION_OF.get(ref.kind):
                add(section, name)
    return {name for _, name in found}


_SECTION_OF = {"unit": "units", "nation": "nations", "territory": "territories"}


def _holder(game: Game, holding: str) -> tuple[str, str]:
    name = split_level(game, holding)[0]
    return "techs" if name in game.techs else "advantages", name
