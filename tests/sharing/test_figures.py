"""A figure reads the same, and in its own unit, wherever it is shown."""

import re
from pathlib import Path

import pytest

import toolkit as tk
from tests.balance.games import small
from tests.widgets.desk import Desk, text_of
from toolkit.balance.saved.answers import ask
from toolkit.results import chart_of, headline_of

WINS = "battles.charge.attacker_wins"
CERTAIN = re.compile(r"(?<![\d.])100(\.0*)?%")


def on_the_page(desk, panel, card):
    """The text of a card with its table open."""
    desk.press(f"results:{panel}").settle().press(f"view:{card}:Table").settle()
    return text_of(desk.find(f"answer:{card}"))


@pytest.fixture
def near_certain(run):
    """Three attackers hit on 196, 199 and 120 of 200, in a battle of one round.

    The foot survives 4/200 × 1/200 × 80/200 = 0.00004 of them. It never hits, and costs 0.004.
    """
    charge = {"attacker": {"units": {"horse": 1, "lancer": 1, "bow": 1}}, "rounds": 1}
    units = {
        "horse": {"attack": 196},
        "lancer": {"attack": 199},
        "bow": {"attack": 100},
        "foot": {"defense": 0, "cost": {"gold": 0.004}},
    }
    before = small(
        combat={"die": 200},
        units=units,
        battles={"charge": charge, "volley": None},
        checks={"Sure": {"value": WINS, "between": [0.5, 0.9]}},
    )
    before.save("before.yaml")
    after = tk.load("before.yaml").edit({"units.bow.attack": 120})
    after.save("after.yaml")
    assert tk.answers(after)[WINS] == pytest.approx(0.99996, abs=1e-10)
    return before, after


def test_a_risk_is_never_a_certainty_and_a_loss_is_never_nothing(run, near_certain):
    before, after = near_certain
    desk = Desk(before).type_in("units", "bow", "attack", "120")
    run("publish", "after.yaml", "-o", "post.md")
    with_loss = [
        on_the_page(desk, "battle", "battles"),
        Path("post.md").read_text("utf-8").partition("## Plans")[0],
        run("battle", "after.yaml").out,
        run("battle", "after.yaml", "charge").out,
    ]
    desk.use("pin:battles", WINS)
    assert any("near 99.996%" in name for name in desk.rules.get("checks"))
    desk.press("undo")
    opening = after.edit({"openings.first": {"battles": ["charge"], "success": "attacker_wins"}})
    others = [
        on_the_page(desk, "checks", "checks"),
        on_the_page(desk, "changes", "changes"),
        run("check", "after.yaml").out,
        run("diff", "before.yaml", "after.yaml").out,
        headline_of(ask(opening, ("openings", "first"))).partition(" with dice")[0],
        headline_of(tk.sweep(after, {"units.bow.attack": [100, 120]}, WINS)),
        headline_of(tk.sensitivity(after, WINS, addresses="units.bow")),
        repr(tk.check(after)),
    ]
    for text in (*with_loss, *others):
        assert re.search(r"(>|&gt;)99\.9%|99\.996%", text), text
        assert not CERTAIN.search(text), text
    for text in with_loss:
        assert "0.004" in text, text


@pytest.mark.parametrize("name", ["dice", "success"])
def test_money_with_the_name_of_a_chance_is_still_money(run, name):
    """The horse costs 6, and dies in half of its duels with a foot."""
    loss, price = f"battles.charge.attacker_loss.{name}", f"units.horse.cost.{name}"
    rules = small(
        resources={name: {}},
        units={"horse": {"cost": {name: 6}}},
        checks={"Cheap": {"value": loss, "between": [1, 2]}},
    )
    dearer = rules.edit({price: 8})
    rules.save("a.yaml")
    dearer.save("b.yaml")
    swept = tk.sweep(rules, {price: [6, 8]}, loss)
    assert tk.check(rules).failures == (f"Cheap: {loss} is 3; allowed: 1 to 2.",)
    assert headline_of(swept).endswith("runs from 3 to 4.")
    assert "%" not in chart_of(swept)["layout"]["yaxis"].get("tickformat", "")
    assert " is 3. " in headline_of(tk.sensitivity(rules, loss, addresses=price))
    assert tk.solve(rules, price, loss, 5).value == pytest.approx(10)
    sizes = tk.compare(rules, dearer).to_frame().set_index("address")["size"]
    assert sizes[loss] == pytest.approx(1 / 4)
    assert f"{loss} 3 4 +1" in " ".join(run("diff", "a.yaml", "b.yaml").out.split())
    assert f"{loss} 3 1 to 2" in " ".join(run("check", "a.yaml").out.split())
    desk = Desk(rules).press("results:battle").settle()
    assert text_of(desk.find(f"battles:attacker_loss.{name}")).startswith("3 ")
    assert "%" not in on_the_page(desk, "checks", "checks")


@pytest.mark.parametrize("name", ["dice", "success"])
def test_a_report_with_the_name_of_a_chance_is_a_plain_number(name):
    rules = small(
        rules={"count": {"effects": {"it": {"report": name, "when": {"outcome": "wins"}}}}}
    )
    address = f"battles.charge.reports.{name}"
    assert "%" not in headline_of(tk.sweep(rules, {"units.horse.attack": [3]}, address))


def test_a_result_that_only_an_edit_makes_answerable_has_its_unit():
    rules = small(
        techs={"lances": {"cost": {"gold": 5}, "researchable": False}},
        studies={"lances": {"tech": "lances", "nation": "red"}},
    )
    swept = tk.sweep(
        rules, {"techs.lances.researchable": [False, True]}, "studies.lances.by_round.1"
    )
    assert headline_of(swept).endswith("%.")
