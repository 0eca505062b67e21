import math
import random

import pytest

import toolkit as tk
from tests.balance.games import duel_wins, small
from toolkit.balance.saved import answers
from toolkit.balance.saved.invalidation import edited_paths
from toolkit.rules import bundled_ids
from toolkit.rules.internal import data_of, game_of


def test_the_largest_move_comes_first_with_the_edit_that_made_it():
    before = small()
    after = before.edit({"units.horse.attack": 6, "units.horse.move": 3, "units.bow.attack": 3})
    table = tk.compare(before, after).to_frame().set_index("address")
    assert table.loc["battles.charge.attacker_wins", ["before", "after"]].tolist() == pytest.approx(
        [duel_wins(3, 2), duel_wins(6, 2)]
    )
    assert table.loc["battles.charge.attacker_wins", "edits"] == "units.horse.attack"
    assert table.loc["battles.volley.attacker_wins", "edits"] == "units.bow.attack"
    assert table["size"].round(9).is_monotonic_decreasing
    chances = table.filter(like="attacker_wins", axis=0)
    assert chances["change"].tolist() == pytest.approx([1 / 6, 1 / 10])


def test_two_edits_that_only_work_together_are_both_named():
    before = small(
        advantages={"lances": {"enabled": False, "effects": {"e": {"add": "horse", "attack": 1}}}}
    )
    after = before.edit({"advantages.lances.enabled": True, "nations.red.has": ["lances"]})
    [edits] = set(tk.compare(before, after).to_frame()["edits"])
    assert set(edits.split(", ")) == {"advantages.lances.enabled", "nations.red.has"}


@pytest.mark.parametrize(
    ("edit", "touched"),
    [
        ({"units.horse.attack": 4}, ["battles.charge"]),
        ({"nations.red.income.gold": 20}, ["plans.muster"]),
        ({"battles.volley.rounds": 1}, ["battles.volley"]),
        ({"combat.die": 8}, ["battles.charge", "battles.volley"]),
        ({"description": "Another"}, []),
    ],
)
def test_only_the_questions_that_an_edit_can_touch_are_worked_out(monkeypatch, edit, touched):
    asked, work_out = set(), answers._work_out

    def spy(rules, question):
        asked.add(".".join(question))
        return work_out(rules, question)

    monkeypatch.setattr(answers, "_work_out", spy)
    before = small()
    assert list(tk.compare(before, before.edit(edit)).recomputed) == sorted(asked) == touched


def test_a_question_that_now_fails_is_shown_and_the_rest_are_kept():
    before = small()
    moved = tk.compare(before, before.edit({"units.foot.cost.gold": 4}))
    table = moved.to_frame().set_index("address")
    assert list(moved.failed) == ["plans.muster"]
    assert "plans.muster cannot be answered" in repr(moved)
    assert math.isnan(table.loc["plans.muster.treasury.red.gold", "after"])
    assert table.loc["battles.charge.defender_loss.gold", "change"] == pytest.approx(3 / 4)


def test_added_and_removed_questions_are_listed():
    before = small()
    after = before.edit({"battles.charge": None, "battles.again": before.get("battles.charge")})
    table = tk.compare(before, after).to_frame().set_index("address")
    assert math.isnan(table.loc["battles.charge.attacker_wins", "after"])
    assert table.loc["battles.again.attacker_wins", "after"] == pytest.approx(1 / 2)


def test_file_order_is_an_edit():
    first, second = ({"set": "horse", "attack": value} for value in (1, 6))
    before = small(rules={"one": {"effects": {"e": first}}, "two": {"effects": {"e": second}}})
    swapped = dict(reversed(data_of(before)["rules"].items()))
    table = tk.compare(before, before.edit({"rules": {"replace": True, **swapped}})).to_frame()
    after = table.set_index("address").loc["battles.charge.attacker_wins", "after"]
    assert after == pytest.approx(duel_wins(1, 2))


def _leaves(data, path=()):
    for key, value in data.items():
        yield (*path, key), value
        if isinstance(value, dict):
            yield from _leaves(value, (*path, key))


def _random_edit(rules, kinds, dice):
    """Each kind of address is as likely as any other, however few it has."""
    path, value = dice.choice(kinds[dice.choice(list(kinds))])
    game = game_of(rules)
    holdings = [*game.techs, *game.advantages]
    if isinstance(value, dict) and len(path) == 2 and dice.random() < 0.7:
        unit = dice.choice(list(game.units))
        boost = dict.fromkeys([key for key, stat in game.stats.items() if stat.main], 1)
        effects = [
            {"add": "all", "whose": dice.choice(["own", "enemy", "allies"]), **boost},
            {"add": "all", "when": {"others_have": dice.choice(holdings)}, **boost},
            {"add": unit, "cost": dict.fromkeys(game.resources, 1)},
            {"grant": dice.choice(holdings)},
        ]
        extras = [{"effects": {"new": effect}} for effect in effects]
        return {path: dice.choice([*extras, {"enabled": False}, {"has": holdings}])}
    if isinstance(value, bool):
        return {path: not value}
    if isinstance(value, int | float):
        return {path: dice.choice([0, value + 1, 2 * value + 1])}
    return {path: dice.choice([None, value[1:]]) if isinstance(value, list) else None}


@pytest.mark.parametrize("name", bundled_ids())
def test_a_question_that_is_skipped_never_moved(name):
    """Chained edits of every kind, against answers worked out from nothing."""
    dice, rules, skipped = random.Random(name), tk.load(name), 0
    asked = answers.questions(rules)
    kinds = {}
    for path, value in _leaves(data_of(rules)):
        kinds.setdefault((path[0], *path[2:3]), []).append((path, value))
    for _ in range(20):
        try:
            edited = rules.edit(_random_edit(rules, kinds, dice))
        except tk.RulesError:
            continue
        paths = list(edited_paths(data_of(rules), data_of(edited)))
        apart = [
            question
            for question in asked
            if not any(map(answers.reach_of(rules, question).touched_by, paths))
        ]
        sample = dice.sample(apart, min(3, len(apart)))
        assert answers.survey(edited, sample) == answers.survey(rules, sample), paths
        skipped += len(sample)
        rules = edited if answers.questions(edited) == asked and dice.random() < 0.3 else rules
    assert skipped >= 5


def entangled():
    """A game in which battles hang on things that they do not name."""
    wary = {"add": "horse", "attack": -1, "when": {"others_have": "spies"}}
    before = small(
        parameters={"dash": 0},
        routes={"road": {}},
        techs={
            "spies": {},
            "gift": {"effects": {"e": {"add": "horse", "attack": 1}}},
            "giver": {"effects": {"e": {"grant": "gift"}}},
        },
        nations={
            "red": {"has": ["giver"]},
            "green": {},
            "pink": {"team": "north", "effects": {"road": {"open": "road", "whose": "allies"}}},
        },
        units={"horse": {"groups": "riders", "effects": {"wary": wary}}},
        rules={
            "dash": {"effects": {"e": {"add": "horse", "attack": {"parameter": "dash"}}}},
            "spurs": {"effects": {"e": {"add": "riders", "attack": -1}}},
        },
    )
    relief = before.get("battles.charge")
    relief["attacker"]["reserves"] = {"near": {"units": {"bow": 1}, "route": "road"}}
    return before.edit({"battles.relief": relief})


def test_no_single_edit_of_an_entangled_game_is_wrongly_skipped():
    tax = {"effects": {"e": {"yield": "gold", "amount": {"parameter": "dash", "plus": 1}}}}
    rules = entangled().edit(
        {
            "techs.gift.enabled": True,
            "techs.spies": tax | {"cost": {"gold": 7}},
            "nations.blue.has": ["spies"],
            "stats.bombs": {},
            "units.bow": {"bombs": 1},
            "missions.burn": {"dice": "bombs", "resource": "gold", "price": 1},
            "raids.burn": {"mission": "burn", **data_of(small())["battles"]["volley"]},
            "plans.muster.nations.blue": {"2": {"raids": "burn"}},
            "studies.spies": {"tech": "spies", "nation": "red"},
            "openings.first": {"battles": ["charge"]},
        }
    )
    asked, skipped = answers.questions(rules), 0
    assert not answers.survey(rules)[1]
    for path, value in _leaves(data_of(rules)):
        other = (
            not value if isinstance(value, bool) else value + 1 if isinstance(value, int) else None
        )
        try:
            edited = rules.edit({path: other})
        except tk.RulesError:
            continue
        recomputed = tk.compare(rules, edited).recomputed
        apart = [question for question in asked if ".".join(question) not in recomputed]
        assert answers.survey(rules.edit({path: other}), apart) == answers.survey(rules, apart), (
            path
        )
        skipped += len(apart)
    assert skipped > 200


FAR_REACHING = {
    "what another nation holds": {"nations.green.has": ["spies"]},
    "a tech that is only granted": {"techs.gift.effects.e.attack": 3},
    "a grant by a tech that is held": {"techs.giver.effects.e.grant": ["spies"]},
    "an ally that is not in the battle": {"nations.pink.effects.road.enabled": False},
    "a unit that is only in reserve": {"units.bow.attack": 5},
    "a parameter": {"parameters.dash": 2},
}


@pytest.mark.parametrize("edit", FAR_REACHING.values(), ids=FAR_REACHING)
@pytest.mark.parametrize("name", ["charge", "relief"])
def test_indirect_edits_are_followed(edit, name):
    before = entangled()
    address = f"battles.{name}.attacker_wins"
    old, fresh = tk.answers(before)[address], tk.answers(before.edit(edit))[address]
    table = tk.compare(before, before.edit(edit)).to_frame().set_index("address")
    assert table["after"].get(address, old) == pytest.approx(fresh)
    assert name == "charge" or fresh != pytest.approx(old)


def test_among_many_edits_only_the_cause_is_named():
    before = small(tables={"bonus": {"1": {str(n): 0 for n in range(20)}}})
    edits = {f"tables.bonus.1.{n}": 1 for n in range(20)} | {"units.horse.attack": 6}
    assert set(tk.compare(before, before.edit(edits)).to_frame()["edits"]) == {"units.horse.attack"}


def test_every_label_of_the_chart_has_room_for_its_lines():
    name = "The long and bitter charge of the heavy horse across the river"
    before = small().edit({"battles.charge.name": name})
    figure = tk.compare(before, before.edit({"units.horse.attack": 6})).plot()
    labels = figure.data[0].y
    lines = max(label.count("<br>") + 1 for label in labels)
    assert lines >= 3
    assert (figure.layout.height - 110) / len(labels) > 1.3 * figure.layout.font.size * lines


def test_a_price_tag_is_no_gain_in_army():
    plan = {"rounds": 1, "nations": {"red": {"1": {"rest": "foot"}}}}
    armies = {"red": {"army": {"foot": 10}}, "blue": {"army": {"foot": 10}}}
    rules = small(nations=armies, plans={"all-in": plan})
    table = tk.compare(rules, rules.edit({"units.foot.cost.gold": 4})).to_frame()
    rows = table[table["address"].str.contains("all-in.army_value")]
    # Ten gold buy two foot in place of three. No other army changes by a man.
    assert rows[["address", "before", "after", "edits"]].to_numpy().tolist() == [
        ["plans.all-in.army_value.red", 13 * 4, 12 * 4, "units.foot.cost.gold"]
    ]
