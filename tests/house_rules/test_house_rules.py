"""House rules from public forums, in YAML alone. Each file's checks hold its hand-worked values."""

from pathlib import Path

import pytest

import toolkit as tk

FOLDER = Path(__file__).parent
FILES = sorted(FOLDER.glob("*.yaml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_house_rule_gives_its_hand_worked_values(path):
    rules = tk.load(path)
    report = tk.check(rules)
    assert report.passed, report
    assert len(report.to_frame()) >= 2
    assert rules.get("source").startswith("http")


def test_doubled_values_on_a_d12_leave_the_odds_alone():
    plain, doubled = tk.load("second-edition-1942"), tk.load(FOLDER / "twelve-sided-dice.yaml")
    moved = tk.compare(plain, doubled).to_frame()["address"]
    assert moved.str.match(r"battles\.one-shell|plans\.guns").all()


def test_heavy_artillery_can_be_bought_in_round_3():
    rules = tk.load(FOLDER / "twelve-sided-dice.yaml").edit({"plans.guns.rounds": 3})
    assert tk.answers(rules)["plans.guns.spending.ussr.IPC"] == 3 * 24 // 5 * 5


def test_a_purchase_brings_four_research_points_on_average():
    """The mean of a count is the sum of the chances of reaching 1, 2, 3 and so on."""
    rules, at_once = tk.load(FOLDER / "research-points.yaml"), "studies.seven.by_round.1"
    swept = tk.sweep(rules, {"techs.increased-factory-production.points": range(1, 8)}, at_once)
    assert swept.to_frame()[at_once].sum() == pytest.approx(4)


def test_sub_hunting_ends_the_wolf_packs():
    rules = tk.load(FOLDER / "wolf-packs.yaml").edit({"nations.uk.has": ["sub-hunting"]})
    assert tk.answers(rules)["raids.pack.victim_cost.IPC"] == pytest.approx(4)
