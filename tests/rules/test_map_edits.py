import pytest

import toolkit as tk
from tests.board.games import ISLES
from toolkit.rules.io.loading import from_bytes
from toolkit.rules.io.saving import to_bytes
from toolkit.rules.refactor.removal import remove
from toolkit.rules.refactor.rename import rename

NO_QUESTIONS = "".join(f"{key}: null\n" for key in ("battles", "openings", "raids", "plans"))
INCOMES = {"ussr": 24, "germany": 40, "uk": 30, "japan": 30, "us": 42}


def variant(text, base="revised"):
    return from_bytes(f"format: 1\nextends: {base}\n{text}".encode(), "mine.yaml")


def incomes(rules):
    return tk.income(rules, rounds=1).totals.set_index("nation").amount.to_dict()


def test_a_border_is_added_and_removed_on_both_sides():
    bridged = ISLES.edit({"territories.west.neighbours": ["east"]})
    assert bridged.get("territories.east.neighbours") == ["sound", "west"]
    assert bridged.get("territories.bay.neighbours") == ["sound"]


def test_so_it_is_in_a_variants_file():
    rules = variant("territories: {karelia: {neighbours: [archangel, russia]}}")
    assert "karelia" in rules.get("territories.russia.neighbours")
    assert "karelia" not in rules.get("territories.norway.neighbours")
    assert from_bytes(to_bytes(rules), "again.yaml") == rules


def test_a_space_takes_its_borders_and_canals_with_it():
    drained = ISLES.edit({"territories.sound": None})
    assert (drained.get("territories.bay.neighbours"), drained.get("canals")) == (["west"], {})
    assert remove(ISLES, "territories.east").get("territories.sound.neighbours") == ["bay"]
    assert rename(ISLES, "territories.bay", "cove").get("canals.narrows.between") == [
        "cove",
        "sound",
    ]


ARMIES = ", ".join(f"{nation}: {{army: {{destroyer: null}}}}" for nation in list(INCOMES)[1:])


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        (
            "units: {destroyer: null, submarine: {effects: null}}\n"
            f"techs: {{combined-bombardment: null}}\nnations: {{{ARMIES}}}",
            {},
        ),
        (
            "nations: {japan: null}\nterritories: {china: {owner: us}}",
            {"japan": None},
        ),
        ("nations: {uk: {income: {IPC: 35}, army: {tank: 9}}}", {"uk": 35}),
        (
            "territories: {replace: true, home: {owner: uk, income: {IPC: 8}}, away: {owner: us}}",
            {},
        ),
        ("territories: null", {}),
        ("territories: {karelia: null, atlantis: {owner: us, income: {IPC: 2}}}", {}),
    ],
    ids=["a unit", "a nation", "totals", "two territories", "none", "one more and one fewer"],
)
def test_a_variant_from_before_the_map_keeps_its_incomes(text, changed):
    rules = variant(NO_QUESTIONS + text)
    assert incomes(rules) == {key: pay for key, pay in (INCOMES | changed).items() if pay}
    assert from_bytes(to_bytes(rules), "again.yaml") == rules


def test_a_variant_that_empties_an_army_does_not_get_it_back_from_the_map():
    army = tk.income(variant("nations: {uk: {army: null}}"), rounds=1).army
    assert "uk" not in set(army.nation)
    assert "us" in set(army.nation)


def test_a_variant_may_state_the_stats_that_its_base_had_before_the_map():
    stats = "attack: {main: true}, defense: {main: true}, flak: {}, bombard: {}, bombing: {}"
    rules = variant(f"stats: {{replace: true, {stats}, rockets: {{}}}}", "classic")
    assert rules.get("holds") == {}
    assert rules.get("units.tank.attack") == 3


def test_a_slip_of_the_variants_own_is_still_refused():
    with pytest.raises(tk.RulesError, match=r"line 7.*no nation 'japan'"):
        variant(
            f"{NO_QUESTIONS}territories: {{karelia: {{owner: japan}}}}\nnations: {{japan: null}}"
        )


def test_a_plan_that_takes_a_capital_on_the_map_topples_its_owner():
    plan = {"nations": {"blue": {1: {"takes": "west"}}}}
    paid = tk.income(ISLES, plan, rounds=2).to_frame().groupby(["round", "nation"]).amount.sum()
    # Red starts with 3 and collects 3 before Blue takes West, and with it those 6.
    assert (paid[1, "blue"], paid[2, "blue"], paid[2, "red"]) == (6 + 2 + 3, 2 + 3, 0)
