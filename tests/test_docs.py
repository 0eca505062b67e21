"""Every example in the manual runs, and every link in it leads somewhere."""

import os
import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

import toolkit as tk
from toolkit.cli import app, main

ROOT = Path(__file__).parent.parent
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)

_BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
_LINK = re.compile(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)")


def examples(text):
    """The language, first line and code of each fenced block."""
    for block in _BLOCK.finditer(text):
        code = re.sub(f"^{block[1]}", "", block[3], flags=re.MULTILINE)
        yield block[2], text.count("\n", 0, block.start(3)) + 1, code


def run_examples(text, name):
    """A YAML block that opens with `# <name>.yaml` is that file for the blocks after it."""
    namespace = {"__name__": "example"}
    for language, line, code in examples(text):
        if language == "python":
            exec(compile("\n" * (line - 1) + code, name, "exec"), namespace)
        elif language == "yaml":
            assert re.search("^format: 1", code, re.MULTILINE), f"{name}:{line} has no format"
            named = re.match(r"# (\S+\.yaml)\n", code)
            file = Path(named[1] if named else f"line-{line}.yaml")
            file.write_text(code, encoding="utf-8")
            tk.load(file)
        elif language in ("sh", "bash", "console"):
            for command in code.replace("\\\n", " ").splitlines():
                run_command(shlex.split(command.removeprefix("$ "), comments=True))


def run_command(words):
    match words:
        case ["cd", folder]:
            os.chdir(folder)
        case ["toolkit", "serve" | "lab" as name, *arguments]:  # these never end, so only parse
            get_command(app).commands[name].make_context(name, arguments)
        case ["toolkit", *arguments]:
            with pytest.raises(SystemExit) as stopped:
                main(arguments)
            assert not stopped.value.code, shlex.join(words)


@each_page
def test_the_examples_run(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(path.read_text(encoding="utf-8"), str(path))


@pytest.mark.parametrize(
    ("block", "error"),
    [
        ("```python\nassert 1 + 1 == 3\n```", AssertionError),
        ("  ```yaml\n  format: 1\n  unit: {}\n  ```", tk.RulesError),
        ("```sh\ntoolkit check clasic\n```", AssertionError),
    ],
)
def test_a_wrong_example_is_caught(block, error, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(error):
        run_examples(f"Some words.\n\n{block}\n", "page.md")


@each_page
def test_the_links_lead_somewhere(path):
    for target, anchor in _LINK.findall(_BLOCK.sub("", path.read_text(encoding="utf-8"))):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


def test_the_readme_lists_every_page():
    text = README.read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text] == []
