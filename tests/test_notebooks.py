"""nbval runs the notebooks. These tests make sure that its verdict means something."""

import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import toolkit as tk

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"


def test_the_tutorial_fails_when_a_stat_changes(tmp_path):
    tk.load("second-edition-1942").edit({"units.infantry.defense": 3}).save(tmp_path / "mine.yaml")
    tutorial = (NOTEBOOKS / "tutorial.ipynb").read_text(encoding="utf-8")
    changed = tutorial.replace("second-edition-1942", "mine.yaml")
    (tmp_path / "tutorial.ipynb").write_text(changed, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", "-x"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 1
    assert "AssertionError" in done.stdout
    assert "1 failed, 2 passed" in done.stdout


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.name)
def test_a_notebook_is_stored_clean_and_asserts_something(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert notebook.metadata.kernelspec.name == "python3"
    assert "widgets" not in notebook.metadata
    assert not any(cell.outputs for cell in code)
    assert path.stem == "dashboard" or any("assert " in cell.source for cell in code)
