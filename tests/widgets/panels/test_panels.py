import threading

import pytest

import toolkit as tk
from tests.balance.games import small
from tests.widgets.desk import ONE_SHORT_GAME, Desk, text_of, walk
from tests.widgets.wording import faults_in
from toolkit.progress import task
from toolkit.results import charts_of, headline_of
from toolkit.rules.internal import data_of
from toolkit.widgets.blank_game import blank_game
from toolkit.widgets.elements import box, button
from toolkit.widgets.layout import RESULTS
from toolkit.widgets.page import Page
from toolkit.widgets.panels.cards import BATTLE_VIEWS, Card
from toolkit.widgets.panels.questions import QUESTIONS
from toolkit.widgets.state import jobs
from toolkit.widgets.state.session import Session

DUEL = {"attacker": {"units": {"tank": 1}}, "defender": {"units": {"infantry": 1}}}


@pytest.fixture
def duel():
    """A tank attacks an infantry: of the 24 rolls in 36 that end the fight, it wins 12."""
    base = tk.load("second-edition-1942")
    others = {"openings": None, "checks": None, "raids": None, "plans": None, "studies": None}
    return Desk(base.edit({**others, "battles": {"replace": True, "duel": DUEL}})).settle()


def problems(desk):
    return [text_of(e) for e in desk.elements if e.get("class") == "wt-problem"]


def test_the_unedited_answer_is_drawn_behind_the_new_one(duel):
    assert len(duel.chart("battles")["data"]) == 1
    now, before = duel.type_in("units", "tank", "attack", "4").settle().chart("battles")["data"]
    assert now["x"][0] == pytest.approx(16 / 28)
    assert (before["meta"], before["x"][0]) == ("baseline", pytest.approx(12 / 24))
    assert text_of(duel.find("battles:attacker_wins")) == "57.1% was 50.0% Attacker wins"


def test_each_view_of_a_battle_shows_its_own_chart(duel):
    specs = charts_of(tk.battle(duel.rules, {"tank": 1}, {"infantry": 1}))
    assert tuple(specs) == BATTLE_VIEWS
    duel.press("results:battle").settle()
    for view, spec in specs.items():
        assert duel.press(f"view:battles:{view}").settle().chart("battles") == spec


def test_a_number_opens_its_explanation(duel):
    duel.press("battles:attacker_wins").settle()
    told = tk.battle(duel.rules, {"tank": 1}, {"infantry": 1}).explain().sections
    assert all(heading in duel.text for heading in told)


def test_what_changed_names_the_edit_behind_each_move(duel):
    duel.type_in("units", "tank", "attack", "4").type_in("units", "bomber", "move", "7")
    duel.press("results:changes").settle()
    assert "2 edits" in duel.text
    assert "3 → 4" in duel.text
    moves = text_of(duel.find("answer:changes"))
    assert "Tank" in moves
    assert "Bomber" not in moves
    assert text_of(duel.find("move:battles.duel.attacker_wins")) == "57.14%"
    assert duel.press("revert:units.tank.attack").rules.get("units.tank.attack") == 3
    assert "Nothing has been edited" in duel.press("revert").text


def test_a_pinned_figure_fails_when_an_edit_moves_it(duel):
    duel.press("results:battle").settle().use("pin:battles", "battles.duel.attacker_wins")
    assert [check["between"] for check in duel.rules.get("checks").values()] == [[0.45, 0.55]]
    assert "Holds" in text_of(duel.press("results:checks").settle().find("answer:checks"))
    duel.press("editor:units").type_in("units", "tank", "attack", "4").settle()
    assert "Fails" in text_of(duel.find("answer:checks"))


def test_solve_and_sweep_are_asked_from_menus(duel):
    duel.press("results:balance").use("question", "sweep")
    for depth, key in enumerate(("units", "tank", "attack")):
        duel.use(f"question.sweep.change:{depth}", key)
    duel.use("question.sweep.between.1", "1").use("question.sweep.between.2", "3").settle()
    line = duel.chart("sweep")["data"][0]
    assert (line["x"], line["y"]) == ([1, 2, 3], pytest.approx([4 / 16, 8 / 20, 12 / 24]))
    duel.use("question.sweep:more", "and_also")
    for depth, key in enumerate(("units", "tank", "attack")):
        duel.use(f"question.sweep.and_also.change:{depth}", key)
    assert problems(duel.settle()) == ["And also: This number is swept already. Choose another."]
    duel.use("question", "solve").use("question.solve.target", "40%")
    for depth, key in enumerate(("units", "tank", "attack")):
        duel.use(f"question.solve.change:{depth}", key)
    solution = tk.solve(duel.rules, "units.tank.attack", "battles.duel.attacker_wins", 0.4)
    assert solution.value == 2
    assert headline_of(solution) in duel.settle().text


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_balance_question_answers_as_soon_as_it_is_chosen(question):
    fighters = ("infantry", "tank", "fighter")
    small = {
        "format": 1,
        **{
            key: data_of(tk.load("classic"))[key]
            for key in ("resources", "stats", "combat", "research")
        },
        "rules": {"fire": {"effects": {"all": {"fire": "all", "step": "main", "value": "attack"}}}},
        "units": {key: {"attack": n, "cost": {"IPC": 3 * n}} for n, key in enumerate(fighters, 1)},
        "techs": {"guns": {"effects": {"more": {"add": "tank", "attack": 1}}}},
        "nations": {"red": {"income": {"IPC": 12}}},
        "battles": {"duel": DUEL},
    }
    del small["format"], small["combat"]
    desk = Desk(tk.Ruleset(small | {"combat": {"steps": {"main": {"order": 1}}}}))
    desk.press("results:balance").use("question", question).settle()
    for view in ("Table", "Explanation"):
        assert not problems(desk.press(f"view:{question}:{view}").settle())
        assert not faults_in(desk.rules, [desk.find(f"answer:{question}")])


def test_an_empty_ruleset_has_a_page():
    desk = Desk(tk.Ruleset({}))
    desk.bench._session.view |= ONE_SHORT_GAME
    for panel in RESULTS:
        desk.press(f"results:{panel}").settle()
    assert desk.use("units:add", "Pike").rules.get("units.pike.name") == "Pike"


def test_panels_placed_singly_share_one_session(duel):
    battle = Desk(None, page=duel.bench.panel("battle"))
    units = Desk(None, page=duel.bench.panel("edit units"))
    units.type_in("units", "tank", "attack", "4").settle()
    assert duel.bench.rules.get("units.tank.attack") == 4
    assert battle.chart("battles")["data"][0]["x"][0] == pytest.approx(16 / 28)
    duel.bench.rules = duel.bench.rules.edit({"units.tank.attack": 2})
    assert units.cell("units", "tank", "attack")["text"] == "2"
    with pytest.raises(tk.RulesError, match="Did you mean 'edit units'"):
        duel.bench.panel("edit unit")


def single(ask):
    def region(session):
        return Card("slow", ask).show(session)

    return Desk(None, page=Page(Session(tk.load("classic")), {"only": region}, "single"))


def test_slow_work_looks_stale_shows_progress_and_can_be_cancelled():
    go_on, reported = threading.Event(), threading.Event()

    def slow(rules):
        with task("Counting") as advance:
            while not go_on.wait(0.05):
                advance(0.25)
                if "Counting" in desk.text:
                    reported.set()
        return tk.income(rules)

    desk = single(slow)
    assert reported.wait(30)
    assert "stale" in desk.find("answer:slow")["class"]
    assert [e["attributes"]["value"] for e in desk.elements if e.get("tag") == "progress"] == [0.25]
    assert "Cancelled" in desk.press("slow:cancel").settle().text
    go_on.set()
    assert "current" in desk.press("slow:again").settle().find("answer:slow")["class"]


def test_a_quick_answer_goes_before_a_slow_one_above_it(monkeypatch):
    monkeypatch.setattr(jobs, "_HEAD_START_SECONDS", 30)
    started = []

    def card(key):
        return Card(key, lambda rules: started.append(key) or tk.income(rules, rounds=1))

    def region(session):
        return box("panel", card("slow").show(session), card("quick").show(session))

    session = Session(blank_game())
    desk = Desk(None, page=Page(session, {"only": region}, "single")).settle()
    assert started == ["slow", "quick"]
    session._jobs["slow False"]._seconds, session._jobs["quick False"]._seconds = 5, 0
    with session.lock:
        session.write([(("units", "infantry", "attack"), 2)])
        session.publish()
        assert "stale" in desk.find("answer:slow")["class"]
    desk.settle()
    assert started[2:] == ["quick", "slow"]


def test_a_fault_shows_on_the_page_in_place_of_the_old_numbers(caplog):
    def fragile(rules):
        return tk.income(rules, rounds=round(3 / rules.get("units.tank.attack")))

    desk = single(fragile).settle()
    assert desk.chart("slow")
    session = desk.bench._session
    session.write([(("units", "tank", "attack"), 0)])
    session.publish()
    assert "ZeroDivisionError" in desk.settle().text
    assert not any(e["is"] == "chart" for e in walk(desk.find("answer:slow")))
    caplog.clear()


def test_a_fault_in_a_control_shows_beside_it(caplog):
    def region(_):
        return button("broken", "Press", lambda: 1 / 0)

    desk = Desk(None, page=Page(Session(tk.load("classic")), {"only": region}, "single"))
    assert "ZeroDivisionError" in desk.press("broken").find("broken")["problem"]["text"]
    caplog.clear()


def test_what_is_left_out_goes_under_the_chart(duel):
    caveat = {"note": "Mud.", "affects": ["battles"]}
    desk = Desk(duel.rules.edit({"caveats.mud": caveat})).press("results:battle").settle()
    parts = list(walk(desk.find("answer:battles")))
    chart = next(index for index, part in enumerate(parts) if part["is"] == "chart")
    assert ["Not applied: Mud."] in [part.get("children") for part in parts[chart:]]


def test_no_result_is_named_as_an_editor_is(desk):
    def names(prefix):
        tabs = (one for one in desk.elements if str(one.get("key")).startswith(prefix))
        return {text_of(tab).removesuffix("s") for tab in tabs}

    editors = names("editor:")
    for group in [one["key"] for one in desk.elements if one.get("pressed") is not None]:
        if group.startswith("editor:"):
            editors |= desk.press(group) and names("section:")
    assert "Raid" in editors
    assert not editors & names("results:")


@pytest.mark.parametrize("ruleset", ["national-advantages", "leaders"])
def test_the_overview_opens_on_income_curves_that_move(ruleset):
    lines = Desk(ruleset).settle().chart("plans")["data"]
    assert any(line["type"] == "scatter" and len(set(line["y"])) > 1 for line in lines)


def test_a_game_with_no_map_opens_on_a_plan_that_a_techs_price_moves():
    mint = {"cost": {"gold": 4}, "effects": {"e": {"yield": "gold", "amount": 3}}}
    desk = Desk(small(research={"method": "price"}, techs={"mint": mint})).settle()

    def last(view):
        lines = desk.use(f"view:plans:{view}").settle().chart("plans")["data"]
        return [line["y"][-1] for line in lines if line.get("meta") != "baseline"]

    strength = last("Strength")
    assert (last("Research"), last("Income in gold")) == ([1, 1], [13, 15])
    desk.press("editor:techs").type_in("techs", "mint", "cost.gold", "40").settle()
    assert last("Income in gold") == [10, 12]
    assert all(now < was for now, was in zip(last("Strength"), strength, strict=True))


def test_a_fair_cost_can_be_saved_and_pinned():
    desk = Desk(small()).press("results:balance").settle().use("fair_cost:save", "Mine").settle()
    desk.use("pin:fair_costs", "fair_costs.mine.middle").settle()
    assert desk.rules.get("fair_costs.mine.unit") == "foot"
    assert tk.check(desk.rules).passed


def test_an_answer_that_is_out_of_date_cannot_be_saved():
    desk = Desk("leaders").press("results:balance").use("question", "best_plan").settle()
    plans = list(desk.rules.get("plans"))
    with desk.bench._session.lock:  # which holds the next answer back
        desk.use("question.best_plan.nation", "china").use("best_plan:save", "Mine")
        assert "out of date" in desk.find("best_plan:save")["problem"]["text"]
    assert list(desk.rules.get("plans")) == plans
    desk.settle().use("best_plan:save", "Mine")
    assert list(desk.rules.get("plans.mine.nations")) == ["china"]


def test_best_plan_starts_from_the_open_plan_and_nation():
    desk = Desk("leaders").press("results:income").use("show:plans", "three-steps")

    def settings():
        desk.press("results:income", "income:best")
        return [desk.find(f"question.best_plan.{key}")["value"] for key in ("plan", "nation")]

    assert settings() == ["three-steps", "uk"]
    desk.press("editor:nations").select("nations", "china")
    assert settings() == ["three-steps", "china"]
    desk.settle()


def test_purchases_and_treasury_are_tables_to_their_last_row():
    plan = {"rounds": 100, "nations": {"france": {"1+": {"buy": {"tank": 2}}}}}
    desk = Desk(tk.load("leaders").edit({"plans": {"replace": True, "long": plan}}))
    desk.press("results:income").use("show:plans", "long").settle().press(
        "view:plans:Table"
    ).settle()

    def rows():
        return [text_of(row) for row in desk.settle().elements if row.get("tag") == "tr"]

    desk.use("table:plans", "Purchases")
    assert rows()[-1] == "100 France PP Tank 12"
    desk.use("table:plans", "Treasury").settle().use("rows:plans", "400")
    assert len(rows()) == 1 + 6 * 101 - 400
    assert "100 France PP 416 416 416" in rows()  # 16, and 4 saved in each round
