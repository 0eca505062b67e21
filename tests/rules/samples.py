"""Files and checks that the tests of file formats share."""

from pathlib import Path

import pytest

import toolkit as tk

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "format-1"

# Names that YAML, a spreadsheet or our own notation could take for something else.
AWKWARD = (
    *("no", "on", "true", "null", "~", "1942", "010", "1:30", "1e3", "1.50", "2020-01-02", "2-5"),
    *("=1+1", "+x", "-x", "@x", "'x", "#N/A", "# x", '"x"', "a: b", "a, b", "[x]", "{x}", "*x"),
    *("<<", "id", "a.b", " x ", "a\nb", "a\tb", "a\rb", "a\x01b", "a\xa0b", "a\u2028b", "a\\b"),
    *("_x000D_", "Jäger", "戦車", "😀", "x" * 300),
)


def border_war():
    return tk.load(FORMAT_1 / "ruleset.yaml")


def using(name):
    """Rules with one name as every kind of id and text."""
    return border_war().edit(
        {
            ("resources", name): {"name": name},
            ("stats", name): {},
            "tags": {name: name},
            ("tables", name): {name: {name: 1}},
            ("units", name): {"name": name, name: 2, "groups": [name, "x"], "cost": {name: 1}},
            ("nations", name): {"army": {name: 1}, "units": {name: {name: 3}}},
            ("techs", name): {"effects": {name: {"set": name, name: 1, "when": {"tag": name}}}},
            ("battles", name): {
                "attacker": {"nation": name, "units": {name: 2}, "loss_order": [[name, 1], name]}
            },
        }
    )


def refusal(call, *arguments, **options):
    """The message of the `RulesError` that a call must raise."""
    with pytest.raises(tk.RulesError) as caught:
        call(*arguments, **options)
    return str(caught.value)


def mutated(content, random, pieces):
    """A file after a few slips: bytes or lines cut, doubled, swapped or typed in."""
    for _ in range(random.randint(1, 3)):
        lines = content.splitlines(keepends=True) or [b""]
        one, other = random.randrange(len(lines)), random.randrange(len(lines))
        start = random.randrange(len(content) + 1)
        match random.randrange(6):
            case 0:
                content = content[:start] + content[start + random.randint(1, 12) :]
            case 1:
                content = content[:start] + bytes([random.randrange(256)]) + content[start:]
            case 2:
                lines.insert(one, lines[other] if random.random() < 0.5 else lines.pop(other))
                content = b"".join(lines)
            case 3:
                content = content[:start] + random.choice(pieces) + content[start:]
            case _:
                words = lines[one].replace(b",", b" ").split() or [b""]
                word = random.choice(words).strip(b"{}[]:")
                lines[one] = lines[one].replace(word, random.choice(pieces), 1)
                content = b"".join(lines)
    return content
