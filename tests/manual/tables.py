"""The manual's tables of effects, conditions and commands, made from their declarations."""

import inspect
import re
from collections import defaultdict
from functools import partial

from typer.main import get_command

from toolkit.cli import app
from toolkit.rules.model.amounts import Formula
from toolkit.rules.model.conditions import When
from toolkit.rules.model.effects.vocabulary import EFFECTS
from toolkit.rules.model.needs import Need
from toolkit.rules.shapes import members

MARKED = re.compile(r"(<!-- table: ([\w ]+) -->\n).*?(<!-- end -->)", re.DOTALL)
_MANY = 3
"""A key that so many effects or commands share is explained once."""


def with_tables(text):
    return MARKED.sub(lambda found: found[1] + TABLES[found[2]]() + found[3], text)


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "".join(f"| {' | '.join(row)} |\n" for row in lines)


def described(node):
    """Each key with its help, and the words that it takes unless the help names them all."""
    for key, member in members(node).items():
        choices = [f"`{choice}`" for choice in member.shape.choices]
        is_told = all(choice in member.help for choice in choices)
        yield key, member.help if is_told else f"{member.help} ({', '.join(choices)})"


def keys_of(node):
    return table(["Key", "Meaning"], [(f"`{key}`", text) for key, text in described(node)])


def shared(entries_by_owner):
    """The owners of each entry that many have."""
    owners = defaultdict(list)
    for owner, entries in entries_by_owner.items():
        for entry in entries:
            owners[entry].append(owner)
    return {entry: names for entry, names in owners.items() if len(names) >= _MANY}


def listed(entries, common):
    return " <br>".join(f"`{key}`: {text}" for key, text in entries if (key, text) not in common)


def shared_table(heading, entries_by_owner):
    rows = [
        (f"`{key}`", text, "all" if len(owners) == len(entries_by_owner) else ", ".join(owners))
        for (key, text), owners in shared(entries_by_owner).items()
    ]
    return table([heading, "Meaning", "Taken by"], rows)


def effect_keys():
    return {verb: list(described(kind)) for verb, kind in EFFECTS.items()}


def effects_in(*modules):
    keys = effect_keys()
    rows = [
        (f"`{verb}`", " ".join(inspect.getdoc(kind).split()), listed(keys[verb], shared(keys)))
        for verb, kind in EFFECTS.items()
        if kind.__module__.rpartition(".")[2] in modules
    ]
    return table(["Effect", "What it does", "Keys"], rows)


def spelt(flag):
    return " ".join(filter(None, ["/".join([*flag.opts, *flag.secondary_opts]), flag.metavar]))


def flags():
    return {
        name: [
            (spelt(flag), flag.help.replace("<", "&lt;"))
            for flag in command.params
            if flag.param_type_name == "option"
        ]
        for name, command in get_command(app).commands.items()
    }


def commands():
    def usage(name, command):
        arguments = (one for one in command.params if one.param_type_name == "argument")
        words = (
            (one.metavar if one.required else f"[{one.metavar}]") + "..." * (one.nargs == -1)
            for one in arguments
        )
        return f"`{' '.join([name, *words])}`"

    own = flags()
    rows = [
        (usage(name, command), command.help, listed(own[name], shared(own)))
        for name, command in get_command(app).commands.items()
    ]
    return table(["Command", "What it does", "Flags"], rows)


TABLES = {
    "conditions": partial(keys_of, When),
    "formulas": partial(keys_of, Formula),
    "needs": partial(keys_of, Need),
    "shared keys": lambda: shared_table("Key", effect_keys()),
    "unit effects": partial(effects_in, "units"),
    "battle effects": partial(effects_in, "combat", "shots"),
    "research effects": partial(effects_in, "research"),
    "economy effects": partial(effects_in, "economy"),
    "map effects": partial(effects_in, "movement", "placement"),
    "commands": commands,
    "shared flags": lambda: shared_table("Flag", flags()),
}
