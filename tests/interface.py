"""The public interface as it is today, in the form of released.json."""

import dataclasses
import inspect
import re
from functools import cache

import toolkit
from toolkit.results import Result
from toolkit.rules import bundled_ids
from toolkit.rules.addresses import ROOT
from toolkit.rules.internal import game_of
from toolkit.rules.model.game import QUESTIONS
from toolkit.rules.shapes import members

SECTIONS = ("units", "nations", "techs", "advantages", "rules", "parameters", "tables")
SECTIONS += ("territories", "canals", "holds", "objectives", "victory", "truces")


def arguments(function):
    """Each as `name`, with its place if it has one, and its default."""
    return " ".join(
        (f"{place}:" if given.kind is given.POSITIONAL_OR_KEYWORD else "")
        + given.name
        + ("" if given.default is given.empty else f"={given.default!r}")
        for place, given in enumerate(inspect.signature(function).parameters.values())
    )


def attributes(kind):
    """The public ones that the toolkit itself gives a class."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("toolkit")]
    names = {name for base in ours for name in vars(base) if not name.startswith("model_")}
    names |= {f.name for f in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else set()
    return " ".join(sorted(name for name in names if not name.startswith("_")))


def file_keys(shape, label, found):
    """The keys of each kind of entry, by the first place where that kind can stand."""
    if shape.kind == "node" and shape.node not in found:
        label = getattr(shape.node, "verb", label)
        found[shape.node] = label, " ".join(members(shape.node))
        for key, member in members(shape.node).items():
            file_keys(member.shape, f"{label}.{key}".lstrip("."), found)
    for part in shape.parts:
        file_keys(part, label, found)
    return dict(found.values())


@cache
def interface():
    public = {name: getattr(toolkit, name) for name in toolkit.__all__}
    functions = {name: thing for name, thing in public.items() if inspect.isfunction(thing)}
    methods = {
        f"{kind.__name__}.{name}": method
        for kind in (toolkit.Ruleset, toolkit.Force, toolkit.Workbench)
        for name, method in vars(kind).items()
        if inspect.isfunction(method) and (name == "__init__" or not name.startswith("_"))
    }
    kinds = {name: public[name] for name in ("Ruleset", "Workbench")}
    for name, function in functions.items():
        kinds |= {f"{name}() {place}": kind for place, kind in enumerate(_returned(function), 1)}
    return {
        "names": dict.fromkeys(public, ""),
        "arguments": {name: arguments(f) for name, f in (functions | methods).items()},
        "attributes": {name: attributes(kind) for name, kind in kinds.items()},
        "file keys": file_keys(ROOT, "", {}),
        "bundled ids": {
            f"{name} {section}": " ".join(getattr(game_of(toolkit.load(name)), section))
            for name in bundled_ids()
            for section in (*SECTIONS, *QUESTIONS)
        },
    }


def _returned(function):
    """The classes of ours that a function may return."""
    names = re.findall(r"\w+", str(function.__annotations__["return"]))
    found = [function.__globals__.get(name) for name in names]
    return [kind for kind in found if inspect.isclass(kind) and issubclass(kind, Result)]
