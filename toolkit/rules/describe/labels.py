"""Addresses as a designer should read them, with names in place of ids."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import cast

from toolkit.rules.addresses import ROOT, Path, dotted, resolve
from toolkit.rules.model.economy import Turn
from toolkit.rules.model.fields import NOT, Node
from toolkit.rules.model.game import QUESTIONS, Game
from toolkit.rules.references import SECTIONS
from toolkit.rules.shapes import Shape, members, stat_shape
from toolkit.rules.tech_levels import split_level
from toolkit.text.words import capitalised

_KEYS = {"has": "Holds", "enabled": "On", "when": "Only when", "rest": "Spend the rest on"}
_FIGURES = {"dice": "All succeed with dice", "low_luck": "All succeed with low luck"}
_STEP = " \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} "
_NAMED_IN_RESULTS = ("units", "nations", "stats", "techs", "advantages", "assets", "objectives")


def words(key: str) -> str:
    """A key of a file as a label."""
    return _KEYS.get(key) or capitalised(key.replace("_", " "))


def singular(section: str) -> str:
    noun = section.replace("_", " ")
    return f"{noun[:-3]}y" if noun.endswith("ies") else noun.removesuffix("s")


def label(game: Game, section: str, key: str) -> str:
    """An entry's name, or else its id. Money goes by its id, which is its short name."""
    if section == "assumed":
        return rule_name(game, key)
    entries = getattr(game, section, None)
    entry = entries.get(key) if isinstance(entries, dict) and section != "resources" else None
    return getattr(entry, "name", "") or key


def names_of(game: Game, section: str) -> dict[str, str]:
    """What a chart calls each entry; two of one name are told apart by their ids."""
    names = {key: label(game, section, key) for key in getattr(game, section)}
    uses = Counter(names.values())
    return {key: name if uses[name] == 1 else f"{name} ({key})" for key, name in names.items()}


def named(game: Game, kind: str, name: str) -> str:
    """A reference of some kind, by the name of what it stands for."""
    if name.startswith(NOT):
        return NOT + named(game, kind, name.removeprefix(NOT))
    if kind in ("holding", "tech_selector", "tech"):
        return _holding_name(game, name)
    if kind in ("address", "result"):
        return address_name(game, name)
    if kind == "step":
        return getattr(game.combat.steps.get(name), "name", "") or name
    if kind == "stat" and name not in game.stats:
        return words(name)
    if kind == "selector" and name == "self":
        return "this unit"
    if kind == "source":
        return any_name(game, name, (*_NAMED_IN_RESULTS, "rules", "raids"))
    section = {"selector": ("units",), "stat": ("stats",)}.get(kind) or SECTIONS.get(kind)
    return label(game, section[0], name) if section else name


def any_name(game: Game, key: str, sections: Iterable[str] = _NAMED_IN_RESULTS) -> str:
    """The name of whatever has an id; the id itself if nothing has."""
    return next((label(game, one, key) for one in sections if key in getattr(game, one)), key)


def place(game: Game, path: Path, start: int = 0) -> str:
    """The address of a rule, with names in place of ids. `start` keys are left out."""
    steps = list(_steps(game, path))
    if not start and len(path) > 1 and path[1] != "*" and _is_collection(game, path[0]):
        start = 1
    return capitalised(_STEP.join(steps[start:])) if start != 1 else _STEP.join(steps[1:])


def place_in(game: Game, node: type[Node], path: Path) -> str:
    """The same for a path inside something that is not part of the rules."""
    texts, shape = [], cast("Shape | None", Shape("node", node=node))
    for key in path:
        text, shape = _step(game, shape, key)
        texts.append(text)
    return capitalised(_STEP.join(texts))


def tail_in_words(game: Game, tail: str) -> str:
    """The end of a result's address, such as `attacker_loss.IPC`."""
    first, *rest = tail.split(".")
    if first == "reports" and rest:
        return capitalised(".".join(rest).replace("-", " ").replace("_", " "))
    if first.endswith("_reports") and rest:
        side, _, own = tail.partition("_")
        return f"{tail_in_words(game, own)} ({side})"
    inner = ", ".join(
        "any" if key == "*" else any_name(game, key).replace("_", " ") for key in rest
    )
    return f"{words(first)} ({inner})" if rest else _FIGURES.get(first) or words(first)


def rule_name(game: Game, address: str) -> str:
    return place(game, resolve(game, address))


def result_name(game: Game, address: str) -> str:
    """The name of a result, of all under a question, or of all that fit a pattern with `*`."""
    section, *keys = address.split(".")
    if section not in (*QUESTIONS, "*") or not keys:
        return address
    saved = getattr(game, section, ())
    length = next((n for n in range(len(keys), 1, -1) if dotted(keys[:n]) in saved), 1)
    name, tail = dotted(keys[:length]), dotted(keys[length:])
    noun = "saved question" if section == "*" else singular(section)
    question = f"Any {noun}" if name == "*" else label(game, section, name)
    return f"{question}{_STEP}{tail_in_words(game, tail)}" if tail else question


def address_name(game: Game, address: str) -> str:
    """The name of a rule or of a result."""
    section, *keys = path = resolve(game, address) or ("",)
    if section in QUESTIONS and len(keys) > 1:
        fields = members(members(Game)[section].shape.parts[1].node)
        if keys[1] not in fields:
            return result_name(game, address)
    return place(game, path)


def distinct(names: Iterable[str], ids: Iterable[str]) -> list[str]:
    """Names for a chart, or else the ids, since two entries with one name would merge."""
    listed = list(names)
    return listed if len(set(listed)) == len(listed) else list(ids)


def result_names(game: Game, addresses: list[str]) -> list[str]:
    return distinct((result_name(game, address) for address in addresses), addresses)


def _is_collection(game: Game, section: str) -> bool:
    return isinstance(getattr(game, section, None), dict)


def _steps(game: Game, path: Path) -> Iterator[str]:
    """Each key in words. It goes by the declarations, as the path may be one that was refused."""
    shape: Shape | None = ROOT
    for depth, key in enumerate(path):
        text, shape = _step(game, shape, key)
        if key == "*":
            text = f"any {singular(path[depth - 1])}" if depth else "any"
        elif depth == 1 and path[0] != "assumed" and _is_collection(game, path[0]):
            text = label(game, path[0], key)
        elif path[:depth] == ("combat", "steps"):
            text = named(game, "step", key)
        yield text


def _step(game: Game, shape: Shape | None, key: str) -> tuple[str, Shape | None]:
    forms = () if shape is None else shape.parts if shape.kind == "either" else (shape,)
    for form in forms:
        if form.kind == "mapping":
            keys, inner = form.parts
            if inner.node is Turn:
                return f"round {key}" if key.isdigit() else f"rounds {key}", inner
            return named(game, keys.ref.kind, key), inner
        if form.kind in ("list", "pair") and key.isdigit():
            ends = {"1": "first value", "2": "second value"} if form.kind == "pair" else {}
            return ends.get(key, f"item {key}"), form.parts[0]
        if form.kind == "node" and key in members(form.node):
            member = members(form.node)[key]
            return words(member.attribute).lower(), member.shape
    stat = next((stat_shape(form.node) for form in forms if stat_shape(form.node)), None)
    return any_name(game, key).replace("_", " "), stat


def _holding_name(game: Game, name: str) -> str:
    try:
        key, level = split_level(game, name)
    except ValueError:  # a category of techs
        return name
    if key == name:
        return label(game, "techs" if name in game.techs else "advantages", name)
    return f"{label(game, 'techs', key)}, level {level}" if key in game.techs else name
