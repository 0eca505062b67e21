"""Which saved questions an edit can touch. Whatever is not known to be apart counts as touching."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from toolkit.rules.addresses import Path
from toolkit.rules.evaluate.dependencies import reads
from toolkit.rules.model.effects.base import IN_BATTLE, BaseEffect
from toolkit.rules.model.effects.research import Grant
from toolkit.rules.model.effects.units import StatChange
from toolkit.rules.model.fields import Node
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.rules.model.techs import Rule, Tech
from toolkit.rules.references import SECTIONS, uses
from toolkit.rules.shapes import Shape, members
from toolkit.rules.state.active_effects import effects_of
from toolkit.rules.tech_levels import split_level

Question = tuple[str, str]
"""The section and the id of a saved question."""

_NEVER_READ = ("description", "source", "checks")
_EVIDENCE = ("battles", "raids", "studies", "plans")
"""The saved questions that a worth is worked out from."""
_COMBAT_ONLY = ("combat", "routes", "missions")
_NOT_COMBAT = ("research", "economy")
_TREASURY = ("income", "cash")
_TERMS_OF_RESEARCH = members(Tech).keys() - members(Rule).keys() - {"levels", "category"}
"""What a tech has and other rules lack, less the two fields that give it further names."""
_TAKING_PART = ("unit", "nation", "territory")
_ABROAD = ("holding", "nation")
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
        if not path and key in (*QUESTIONS, "checks"):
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
    counts_objectives: bool
    """Whether a rule in its battles and raids asks how many objectives are met."""

    def touched_by(self, path: Path) -> bool:
        section = path[0]
        kinds = {kind for kind, _ in self.questions}
        if section in QUESTIONS:
            return path[:2] in self.questions or ("worths" in kinds and section in _EVIDENCE)
        if section in _NEVER_READ:
            return False
        if not kinds.isdisjoint(("playouts", "worths", "fair_costs")):
            return True
        fights = not kinds.isdisjoint(("battles", "raids"))
        pays = not kinds.isdisjoint(("studies", "plans"))
        return (fights and self._touches_combat(path)) or (pays and self._touches_money(path))

    def _touches_combat(self, path: Path) -> bool:
        if path[0] in _NOT_COMBAT:
            return False
        if path[0] == "objectives":
            return self.counts_objectives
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
        (SECTIONS[use.ref.kind][0], use.name)
        for use in uses(node, _NODE)
        if use.ref.kind in ("battle", "raid")
    ]
    questions = frozenset([question, *built_on])
    if question[0] == "plans":
        # In a plan, a raider may have gained any tech, and may face anyone.
        in_play = {*game.units, *game.nations, *game.techs, *game.advantages}
        counts_objectives = True
    else:
        fought = [getattr(game, at)[name] for at, name in questions if at in ("battles", "raids")]
        in_play, counts_objectives = _in_play(game, fought)
    return Reach(questions, frozenset(in_play), frozenset(game.stats), counts_objectives)


def _in_play(game: Game, encounters: list[Node]) -> tuple[set[str], bool]:
    """What encounters name and all that it leads to, and whether any of that reads objectives."""
    if not encounters:
        return set(), False
    waiting = [*encounters, *game.missions.values()]
    waiting += [effect for rule in game.rules.values() for effect in rule.effects.values()]
    # A unit that stays at home can still change the price of those that are lost.
    waiting += [
        change.effect
        for change in effects_of(game, StatChange)
        if change.this and change.effect.cost
    ]
    found: set[tuple[str, str]] = set()
    counts_objectives = False

    def add(section: str, name: str) -> None:
        if (section, name) in found:
            return
        found.add((section, name))
        entry = getattr(game, section)[name]
        waiting.extend([entry] if section == "territories" else entry.effects.values())
        if section == "nations":
            for holding in (*entry.has, *entry.levels):
                add(*_holder(game, holding))

    def add_every_nation() -> None:
        for nation in game.nations:
            add("nations", nation)

    while waiting:
        node = waiting.pop()
        mentions = list(uses(node, _NODE))
        # Whatever reads other nations or objectives names a holding or a nation.
        if _counts_in_combat(node) and any(use.ref.kind in _ABROAD for use in mentions):
            read = reads(node)
            counts_objectives |= "objectives" in read
            if "others" in read or "objectives" in read:
                add_every_nation()
        for path, ref, name in mentions:
            if "reserves" in path:
                add_every_nation()
            if ref.negatable and isinstance(node, BaseEffect):
                continue  # a condition asks about a thing without bringing it in
            if ref.kind in ("holding", "tech"):
                add(*_holder(game, name))
            elif ref.kind in _TAKING_PART:
                add(SECTIONS[ref.kind][0], name)
    return {name for _, name in found}, counts_objectives


def _counts_in_combat(node: Node) -> bool:
    """Grants and prices are settled outside a battle, but decide its sides and their losses."""
    if not isinstance(node, BaseEffect) or isinstance(node, Grant | StatChange):
        return True
    return not node.stages.isdisjoint(IN_BATTLE)


def _holder(game: Game, holding: str) -> tuple[str, str]:
    name = split_level(game, holding)[0]
    return "techs" if name in game.techs else "advantages", name
