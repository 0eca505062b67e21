"""Runs the examples of a page in the current folder, as a reader would, and gives their output."""

import ast
import io
import os
import re
import shlex
import shutil
import textwrap
from contextlib import redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest
from typer.main import get_command

import toolkit as tk
from toolkit.cli import app, main

TRIPLEA_GAME = Path(__file__).parents[1] / "exchange" / "triplea" / "skirmish.xml"
BLOCK = re.compile(
    r"^```(?P<language>\w+) ?(?P<file>\S*)\n(?P<code>.*?)^```\n"
    r"(?:\n```text\n(?P<output>.*?)^```\n)?",
    re.MULTILINE | re.DOTALL,
)
"""An example. A `text` block right after it shows what it prints."""
_GAMES = re.compile(r"(games=|--games )[1-9]\d*")
_ROUNDS = re.compile(r"(rounds=|--rounds )\d+")


class Run(NamedTuple):
    block: re.Match
    output: str
    is_shortened: bool


def run_examples(text, name, *, whole_games):
    """Without `whole_games`, an example that plays games plays two of one round."""
    shutil.copy(TRIPLEA_GAME, "game.xml")
    namespace, runs = {"__name__": "example"}, []
    for block in BLOCK.finditer(text):
        code, line = block["code"], text.count("\n", 0, block.start("code"))
        is_shortened = not whole_games and bool(_GAMES.search(code))
        if is_shortened:
            code = _ROUNDS.sub(r"\g<1>1", _GAMES.sub(r"\g<1>2", code))
        with redirect_stdout(io.StringIO()) as printed:
            match block["language"]:
                case "python":
                    _run_cell("\n" * line + code, name, namespace)
                case "yaml":
                    _save_ruleset(code, line)
                case "csv":
                    Path(block["file"]).write_text(code, encoding="utf-8")
                case "sh":
                    for command in code.splitlines():
                        _run_command(command)
        runs.append(Run(block, _wrapped(printed.getvalue()), is_shortened))
    return runs


def with_outputs(text, runs):
    for run in reversed([run for run in runs if run.block["output"] is not None]):
        start, end = run.block.span("output")
        text = text[:start] + run.output + text[end:]
    return text


def _run_cell(code, name, namespace):
    """As a notebook does, it shows the value of its last line."""
    *body, last = ast.parse(code, name).body
    is_shown = isinstance(last, ast.Expr)
    exec(compile(ast.Module(body if is_shown else [*body, last], []), name, "exec"), namespace)
    value = eval(compile(ast.Expression(last.value), name, "eval"), namespace) if is_shown else None
    if value is not None:
        print(value)


def _save_ruleset(code, line):
    """One that opens with `# <name>.yaml` is that file for the examples after it."""
    named = re.match(r"# (\S+\.yaml)\n", code)
    file = Path(named[1] if named else f"line-{line}.yaml")
    file.write_text(code, encoding="utf-8")
    tk.load(file)


def _run_command(command):
    match shlex.split(command, comments=True):
        case ["cd", folder]:
            os.chdir(folder)
        case ["toolkit", "serve" | "lab" as name, *arguments]:  # these never end, so only parse
            get_command(app).commands[name].make_context(name, arguments)
        case ["toolkit", *arguments]:
            with pytest.raises(SystemExit) as stopped:
                main(arguments)
            assert not stopped.value.code, command


def _wrapped(output):
    lines = (textwrap.fill(line.rstrip(), 100) for line in output.strip("\n").splitlines())
    return "".join(f"{line}\n" for line in lines)
