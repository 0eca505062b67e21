"""`toolkit new`, as a designer lives it."""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from hatchling.builders.wheel import WheelBuilder

import toolkit as tk
from tests.servers import ROOT
from toolkit.sharing.lab import own_notebooks


def python(*arguments, **how):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, **how)


def rules_test():
    """The project's test of its rules, without the plugins that take seconds to import."""
    bare = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return python("-m", "pytest", "-o", "addopts=-rN", "test_rules.py", env=bare)


def test_the_whole_story(run, monkeypatch):
    name = "my game #1942"  # which YAML must quote
    assert run("new", name).code == 0
    monkeypatch.chdir(name)
    first = python("-m", "pytest", "-v")
    assert first.returncode == 0, first.stdout
    for tested in ("test_rules.py", "notebook::ipynb", "dashboard::ipynb"):
        assert tested in first.stdout

    rules = Path("rules.yaml")
    rules.write_text(rules.read_text().replace("IPC: 3", "IPC: 4"))
    second = rules_test()
    words = " ".join(second.stdout.split())
    assert second.returncode == 1
    assert "Result Baseline Now Change" in words
    assert "battles.example.attacker_loss.IPC" in words
    assert "units.infantry.cost.IPC 3 4" in words
    assert "Traceback" not in words

    advice = next(line for line in second.stdout.splitlines() if "--accept" in line)
    assert run(*shlex.split(advice.partition("run: toolkit ")[2])).code == 0
    assert rules_test().returncode == 0

    rules.write_text(rules.read_text().replace("attack: 1", "attack: 3"))
    accepted = run("check", "rules.yaml", "--accept")
    assert accepted.code == 1
    assert "Six against four stays about as it is" in accepted.out


def test_the_workflow_installs_the_projects_own_copy_of_the_whole_toolkit(run, tmp_path):
    run("new", ".", "--extends", "classic")
    workflow = yaml.safe_load(Path(".github/workflows/check.yml").read_text())
    steps = [step["run"] for step in workflow["jobs"]["check"]["steps"] if "run" in step]
    assert steps == ["pip install -r requirements.txt", "pytest"]
    (wheel,) = Path("vendor").iterdir()
    assert Path("requirements.txt").read_text().splitlines()[1:] == [
        f"./{wheel.as_posix()}[check,lab]"
    ]

    (built,) = WheelBuilder(str(ROOT)).build(directory="dist", versions=["standard"])
    with ZipFile(built) as official, ZipFile(wheel) as own:
        assert set(own.namelist()) == set(official.namelist())

    offline = ("--no-deps", "--no-index", "--no-compile")
    assert python("-m", "pip", "install", *offline, "--target", "site", wheel).returncode == 0
    code = (
        "from toolkit.rules.io.loading import bundled; import toolkit; toolkit.load('leaders');"
        "print(*bundled('notebooks').glob('dashboard.ipynb'))"
    )
    found = python("-c", code, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")})
    assert Path(found.stdout.strip()).is_relative_to(tmp_path / "site"), found.stderr


@pytest.mark.parametrize("name", ["theirs.yaml", "theirs.xlsx"])
def test_a_project_keeps_its_own_copy_of_a_base_file(run, name):
    tk.load("leaders").edit({"units.infantry.move": 7}).save(name)
    assert run("new", "mine", "--extends", name).code == 0
    Path(name).unlink()
    assert tk.load("mine/rules.yaml").get("units.infantry.move") == 7
    assert run("check", "mine/rules.yaml").code == 0


def test_nothing_is_written_over(run):
    Path("rules.yaml").write_text("mine")
    result = run("new", ".")
    assert (result.code, "already has rules.yaml" in result.err) == (2, True)
    assert [path.read_text() for path in Path().iterdir()] == ["mine"]


def test_lab_copies_the_notebooks_once_and_keeps_edits(tmp_path):
    tutorial = own_notebooks(tmp_path) / "tutorial.ipynb"
    assert tutorial.read_bytes() == (ROOT / "notebooks" / "tutorial.ipynb").read_bytes()
    tutorial.write_text("edited")
    assert (own_notebooks(tmp_path) / "tutorial.ipynb").read_text() == "edited"
    assert own_notebooks(ROOT) == ROOT / "notebooks"


def test_a_blank_project_is_a_game_of_its_own(run):
    assert run("new", "mine", "--blank", "--extends", "classic").code == 2
    assert run("new", "mine", "--blank").code == 0
    rules = tk.load("mine/rules.yaml")
    assert (rules.name, list(rules.get("nations"))) == ("mine", ["red", "blue"])
    assert "extends" not in Path("mine/rules.yaml").read_text()
    assert "Attacker wins 50.0%" in run("battle", "mine/rules.yaml", "first-clash").out
    assert run("check", "mine/rules.yaml").code == 0
    assert "&&" not in Path("mine/README.md").read_text()
