"""A designer's own project, whose tests pass from the first minute."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from nbformat.v4 import new_code_cell, new_markdown_cell

from toolkit.balance.saved.answers import figures
from toolkit.balance.saved.checks import CheckReport, check
from toolkit.rules import RulesError, Ruleset, load
from toolkit.rules.internal import game_of, loaded_from
from toolkit.rules.io.saving import to_bytes
from toolkit.rules.io.yaml.writer import entry, scalar
from toolkit.rules.state.unit_stats import printed
from toolkit.sharing.project.wheel import own_wheel
from toolkit.widgets.as_code import notebook
from toolkit.widgets.blank_game import blank_game

_STARTER = Path(__file__).with_name("starter")
_TEMPLATES = {
    "rules.yaml": "rules.yaml.j2",
    "README.md": "README.md.j2",
    "test_rules.py": "test_rules.py.j2",
    "pytest.ini": "pytest.ini.j2",
    "requirements.txt": "requirements.txt.j2",
    ".gitignore": "gitignore.j2",
    ".github/workflows/check.yml": "workflow.yml.j2",
}
_NOTEBOOKS = {"notebook.ipynb": "notebook.cells.j2", "dashboard.ipynb": "dashboard.cells.j2"}
_LEEWAY = 0.1


def start_project(folder: Path, base: Ruleset | None) -> CheckReport:
    """Fill `folder` with a variant of `base`, or else a new game, or leave it as it was.

    Gives its first check.
    """
    _refuse_to_replace(folder, [*_TEMPLATES, *_NOTEBOOKS])
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        files = _files(base, folder.resolve().name)
        _refuse_to_replace(folder, [*files, "rules.baseline.json"])
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        report = check(load(draft / "rules.yaml"), draft / "rules.baseline.json", accept=True)
        for path in filter(Path.is_file, draft.rglob("*")):
            target = folder / path.relative_to(draft)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    return report


def _refuse_to_replace(folder: Path, names: list[str]) -> None:
    if folder.exists() and not folder.is_dir():
        raise RulesError("This is a file. Name a new folder.", place=str(folder))
    if taken := [name for name in names if (folder / name).exists()]:
        problem = f"This folder already has {', '.join(taken)}, so nothing was written."
        raise RulesError(f"{problem} Name a new folder.", place=str(folder))


def _files(base: Ruleset | None, name: str) -> dict[str, bytes]:
    wheel_name, wheel = own_wheel()
    files = {f"vendor/{wheel_name}": wheel}
    facts = {"name": name, "wheel": wheel_name, "extends": ""}
    if base is None:
        blank = blank_game()
        facts |= {"game": to_bytes(blank.edit({"name": name})).decode(), **_first_example(blank)}
    else:
        origin = loaded_from(base)
        facts |= {"extends": origin.bundled_id or f"base{origin.suffix}", **_first_example(base)}
        if not origin.bundled_id:
            files[facts["extends"]] = origin.content if origin.base is None else to_bytes(base)
    pages = Environment(
        loader=FileSystemLoader(_STARTER), keep_trailing_newline=True, undefined=StrictUndefined
    )
    pages.filters["yaml"] = scalar
    for path, template in _TEMPLATES.items():
        files[path] = pages.get_template(template).render(facts).encode()
    for path, template in _NOTEBOOKS.items():
        files[path] = _notebook(pages.get_template(template).render(facts))
    return files


def _first_example(base: Ruleset) -> dict[str, Any]:
    """A unit to change, a battle that it fights in, and a check on that battle."""
    game = game_of(base)
    main = [key for key, stat in game.stats.items() if stat.main]
    stats = {unit: printed(game, unit, None).stats for unit in game.units}
    armed = [unit for unit in game.units if any(stats[unit][key] for key in main)]
    for unit in sorted(armed, key=lambda unit: not game.units[unit].buildable):
        battle = {"attacker": {"units": {unit: 6}}, "defender": {"units": {unit: 4}}}
        try:
            saved = figures(base.edit({"battles.example": battle}), ("battles", "example"))
        except RulesError:
            continue
        chance = saved["battles.example.attacker_wins"]
        allowed = [max(0, round(chance - _LEEWAY, 2)), min(1, round(chance + _LEEWAY, 2))]
        intention = {"value": "battles.example.attacker_wins", "between": allowed}
        values = {key: stats[unit][key] for key in main} | {"cost": game.units[unit].cost}
        return {
            "unit": entry(unit, values, 2),
            "battle": entry("example", battle, 2),
            "check": entry("Six against four stays about as it is", intention, 2),
        }
    raise RulesError("These rules have no unit that can fight. Add one, then start the project.")


def _notebook(text: str) -> bytes:
    """A notebook from cells that are parted by lines of `---`. Prose begins with `>`."""
    return notebook(map(_cell, text.strip().split("\n---\n")))


def _cell(text: str) -> Any:
    if text.startswith(">"):
        return new_markdown_cell("\n".join(line[2:] for line in text.splitlines()))
    return new_code_cell(text)
