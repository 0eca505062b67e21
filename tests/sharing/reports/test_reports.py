# ruff: noqa: RUF001
import re
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import toolkit as tk
from toolkit.balance.saved.compare import ResultChange
from toolkit.rules import bundled_ids
from toolkit.sharing.reports import markdown
from toolkit.sharing.reports.blocks import Bullets, Heading, Paragraph
from toolkit.sharing.tables import TextTable, before_and_after
from toolkit.text.numbers import Scale, percent

IMAGE = "<img src=x onerror=alert(1)>"
SCRIPT = "</script><script>alert('2')</script>"


@pytest.fixture
def variant(run):
    """Infantry that attack at 2 beat one infantry in 8 of the 20 rolls that end the fight."""
    duel = {"name": IMAGE, "attacker": {"units": {"infantry": 1}}}
    duel["defender"] = {"units": {"infantry": 1}}
    changes = {
        "name": SCRIPT,
        "units.infantry": {"name": IMAGE, "attack": 2},
        "units.tank.name": "[b]Big[/b] | *tank*",
        "nations.ussr": {"name": SCRIPT, "income": {"IPC": 77}},
        "battles.duel": duel,
    }
    tk.load("classic").edit(changes).save("mine.yaml")
    return "mine.yaml"


def test_the_report_shows_its_charts_with_the_network_off(run, variant, new_page):
    assert run("publish", variant, "-o", "report.html").code == 0
    page, trouble = new_page(offline=True), []
    page.on("request", lambda request: request.url.startswith("http") and trouble.append(request))
    for event in ("dialog", "pageerror"):
        page.on(event, lambda found: trouble.append(found))
    page.on("console", lambda line: line.type == "error" and trouble.append(line.text))
    page.goto(Path("report.html").resolve().as_uri())

    charts = page.locator(".chart").all()
    assert len(charts) >= len(tk.load(variant).get("battles")) + 1
    for chart in charts:
        chart.scroll_into_view_if_needed()
        chart.locator(".main-svg").first.wait_for()
    traces = page.evaluate("[...document.querySelectorAll('.chart')].flatMap(chart => chart.data)")
    plotted = [value for trace in traces for axis in "xy" for value in trace.get(axis, ())]
    assert 77 in plotted
    assert pytest.approx(8 / 20) in plotted
    assert SCRIPT in page.locator(".legendtext").all_text_contents()
    assert page.title() == SCRIPT
    assert page.get_by_role("cell", name=IMAGE, exact=True).count() >= 2
    assert (
        page.get_by_role("row", name="› Attack 1 → 2", exact=False).filter(has_not_text="%").count()
        == 1
    )
    assert (page.locator("img").count(), trouble) == (0, [])


def test_markdown_tables_hold_the_odds_and_the_names_as_typed(run, variant):
    run("publish", variant, "-o", "post.md")
    html = MarkdownIt("gfm-like", {"linkify": False}).render(Path("post.md").read_text("utf-8"))
    cells = re.findall(r"<td[^>]*>(.*)</td>", html)
    assert "[b]Big[/b] | *tank*" in cells
    assert "&lt;img src=x onerror=alert(1)&gt; 40.0% 40.0% 20.0%" in " ".join(cells)
    assert not re.search("<img|<script|<em", html)


@pytest.mark.parametrize(
    "text", ["- a", "1. a", "# a", "_a_", "`a`", "[a](b)", "a\\", "---", "a #"]
)
def test_markdown_marks_stay_text(text):
    blocks = [Heading(1, text), Paragraph(text), Bullets([text]), TextTable([text], [[text]])]
    html = MarkdownIt("gfm-like", {"linkify": False}).render(markdown.render(blocks).decode())
    assert html.count(f">{text}<") == 5


def test_bbcode_tables_hold_the_odds_and_no_tag_of_the_designers(run, variant):
    run("publish", variant, "-o", "post.txt")
    text = Path("post.txt").read_text("utf-8")
    assert f"[tr][td]{IMAGE}[/td][td]40.0%[/td][td]40.0%[/td][td]20.0%[/td]" in text
    assert "[b]Big" not in text
    assert "[b]Big[/b]" in text.replace("\N{ZERO WIDTH SPACE}", "")


@pytest.mark.parametrize("name", bundled_ids())
def test_a_rules_sheet_names_every_unit_tech_and_rule(run, name):
    assert run("publish", name, "-o", "sheet.txt", "--rules-only").code == 0
    text, rules = Path("sheet.txt").read_text("utf-8"), tk.load(name)
    for part in ("units", "nations", "techs", "advantages", "rules", "victory", "canals", "truces"):
        for key, entry in rules.get(part).items():
            assert f"[td]{entry.get('name', key)}[/td]" in text


def test_a_rules_sheet_has_no_script_and_marks_assumed_values(run):
    rules = tk.load("classic").edit({"assumed": {"units.tank.attack": "A guess."}})
    rules.save("mine.yaml")
    run("publish", "mine.yaml", "-o", "sheet.html", "--rules-only")
    html = Path("sheet.html").read_text("utf-8")
    assert "<script" not in html
    assert ">3*</td>" in html
    assert "Tank › Attack: A guess." in html


def test_a_question_without_an_answer_is_named_and_the_rest_are_published(run):
    broken = {"tech": "jet-power", "nation": "germany"}
    changes = {"studies.jets": broken, "techs.jet-power.researchable": False}
    tk.load("classic").edit(changes).save("mine.yaml")
    result = run("publish", "mine.yaml", "-o", "post.md")
    text = Path("post.md").read_text("utf-8")
    assert "jets cannot be answered" in result.out
    assert "jets cannot be answered" in text
    assert "## Battles" in text


def test_rules_with_nothing_in_them_can_be_published(run):
    Path("empty.yaml").write_text("format: 1\n")
    assert run("publish", "empty.yaml", "-o", "post.md").code == 0


@pytest.mark.parametrize("name", ["a.md", "a.html"])
def test_an_old_report_is_replaced_but_somebodys_writing_is_kept(run, name):
    Path(name).write_text("My notes")
    assert f"{name}.bak" in run("publish", "classic", "-o", name, "--rules-only").out
    assert ".bak" not in run("publish", "revised", "-o", name, "--rules-only").out
    assert Path(f"{name}.bak").read_text() == "My notes"


def test_a_slim_chance_is_not_shown_as_none():
    assert [*map(percent, (0, 1e-4, 0.9999, 1))] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]

    def from_a_half(chance):
        change = ResultChange(
            ("battles", "a"), "battles.a.attacker_wins", 0.5, chance, Scale.CHANCE
        )
        return before_and_after(change)[:2]

    assert from_a_half(0.99998) == ["50%", "99.998%"]
    assert from_a_half(1 - 1e-15) == ["50%", "100%"]


def test_a_report_states_the_whole_of_each_question(run):
    fleet = {"units": {"transport": 1, "battleship": 1}, "cargo": {"tank": 1}, "land_near": False}
    army = {"units": {"tank": 2}, "retreat_after": 2, "retreat_below": 0.25, "keep_land": 1}
    questions = {
        "battles": {
            "replace": True,
            "sea": {"attacker": {"units": {"submarine": 1}}, "defender": fleet, "rounds": 3},
            "land": {
                "attacker": army,
                "defender": {"units": {"infantry": 1}, "has": [], "land_near": True},
                "counter_attack": {"units": {"infantry": 2}},
            },
        },
        "studies": {"replace": True, "jets": {"tech": "jet-power", "dice": 3}},
        "plans": {"replace": True, "p": {"nations": {"uk": {"2-3": {"buy": {"tank": 1}}}}}},
    }
    others = dict.fromkeys(("openings", "raids", "checks"))
    tk.load("classic").edit(others | questions).save("post.md")
    lines = Path("post.md").read_text("utf-8").splitlines()
    for line in (
        "Defender: 1 Transport, 1 Battleship; 1 Tank aboard; no land near for its aircraft.",
        "Rounds: 3.",
        "Attacker: 2 Tank; keep land: 1; retreats after round 2; "
        "retreats when its chance to win is below 25%.",
        "Defender: 1 Infantry; with no techs or advantages.",
        "Counter-attack: 2 Infantry.",
        "Dice: 3.",
        "United Kingdom, rounds 2-3: buy: Tank 1.",
    ):
        assert f"- {line}" in lines
