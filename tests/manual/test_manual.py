"""Every example in the manual runs and prints what is shown, and every link leads somewhere."""

import re
from pathlib import Path

import pytest

import toolkit as tk
from tests.manual.examples import BLOCK, run_examples, with_outputs
from tests.manual.pages import IMAGES, PAGES, README, ROOT
from tests.manual.pictures import SCENES
from tests.manual.tables import MARKED, TABLES, with_tables
from toolkit.rules.model.effects.vocabulary import EFFECTS

CURE = "Run: python -m tests.manual"
each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
_LINK = re.compile(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)")


def text_of(path):
    return path.read_text(encoding="utf-8")


def check_examples(text, name):
    runs = run_examples(text, name, whole_games=False)
    assert with_outputs(text, [run for run in runs if not run.is_shortened]) == text, CURE


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")


@each_page
def test_the_examples_run_and_print_what_is_shown(path):
    check_examples(text_of(path), str(path))


@pytest.mark.parametrize(
    ("block", "error"),
    [
        ("```python\n1 + 1\n```\n\n```text\n3\n```", AssertionError),
        ("```yaml\nformat: 1\nunit: {}\n```", tk.RulesError),
        ("```sh\ntoolkit check clasic\n```", AssertionError),
    ],
)
def test_a_wrong_example_is_caught(block, error):
    with pytest.raises(error):
        check_examples(f"Some words.\n\n{block}\n", "page.md")


@each_page
def test_the_tables_are_current(path):
    assert with_tables(text_of(path)) == text_of(path), CURE


def test_every_table_stands_once():
    marked = [found[2] for page in PAGES for found in MARKED.finditer(text_of(page))]
    assert sorted(marked) == sorted(TABLES)


def test_every_effect_has_a_row_and_an_example():
    page = text_of(ROOT / "docs" / "rule-language.md")
    examples = "".join(block["code"] for block in BLOCK.finditer(page))
    assert [verb for verb in EFFECTS if f"{{{verb}: " not in examples] == []
    assert [verb for verb in EFFECTS if f"| `{verb}` |" not in page] == []


@each_page
def test_the_links_lead_somewhere(path):
    for target, anchor in _LINK.findall(BLOCK.sub("", text_of(path))):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", text_of(linked), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


def test_the_readme_lists_every_page():
    linked = {Path(target) for target, _ in _LINK.findall(text_of(README))}
    assert {page.relative_to(ROOT) for page in PAGES[1:]} - linked == set()


def test_every_picture_can_be_taken_again():
    assert {image.stem for image in IMAGES.iterdir()} == set(SCENES)
