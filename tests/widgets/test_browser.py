"""The dashboard under real voila, and the workbench in real JupyterLab, in real Chromium."""

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.widgets.driving import Designer
from toolkit.results import headline_of

MARKUP = "<img src=x onerror=alert(1)>"
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def server(serve):
    return serve("second-edition-1942")


@pytest.fixture(scope="module")
def regular(server, browser):
    """One visitor for all the tests, as loading a page is slow."""
    options = {"viewport": {"width": 1280, "height": 800}}
    with browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options) as own:
        own.set_default_timeout(60_000)
        designer = Designer(own.new_page(), server.url)
        yield designer
        assert not designer.errors


@pytest.fixture
def designer(regular):
    regular.choose("ruleset", "second-edition-1942").press("editor:units", "results:overview")
    regular.page.evaluate("localStorage.clear()")  # the work of earlier tests
    return regular


def wins(designer):
    return next(iter(designer.traces("battles").values()))["x"][0]


def test_edits_repaint_the_research_and_income_curves(designer):
    designer.choose("ruleset", "flames-and-steel").press("editor:techs")
    assert designer.traces("plans").keys() == {"Axis", "Allies"}
    designer.select("show:plans", "peace")
    designer.type_in("long-lance", "cost.EU", "11")
    assert designer.traces("studies")["Price"]["x"] == [pytest.approx(11 / 6)]  # Japan earns 6
    assert designer.traces("studies", unedited=True)["Price (unedited)"]["x"] == [3 / 6]

    designer.press("editor:nations").type_in("china", "income.PU", "20,5")
    assert designer.traces("plans")["China"]["y"][0] == 20.5
    assert designer.traces("plans", unedited=True)["China (unedited)"]["y"][0] == 12

    area = designer.at("answer:plans").locator(".nsewdrag").first
    size = area.bounding_box()
    for income in ("21", "22", "23"):
        designer.type_in("china", "income.PU", income)
    assert area.bounding_box() == pytest.approx(size, abs=2)

    designer.choose("ruleset", "leaders").select("show:plans", "two-steps")
    assert designer.traces("plans")["France"]["y"][0] == 16 + 2
    designer.press("editor:tables").type_in("4", "level-1", "7")
    assert designer.traces("plans")["France"]["y"][0] == 16 + 7
    assert designer.traces("plans")["China"]["y"][0] == 16


def test_a_double_click_removes_one_entry_and_a_refusal_outlasts_the_next_cell(designer):
    designer.answer("units:add", "Militia").answer("units:add", "Guards")
    page = designer.page
    designer.pick("militia").pick("guards")
    spot = designer.at("units:remove").bounding_box()
    page.mouse.click(spot["x"] + 5, spot["y"] + 5)
    designer.settle()
    # The second half of a double click, which is slower than the kernel's answer.
    designer.at("units:remove").dispatch_event("click", {"detail": 2})
    designer.settle()
    assert designer.cell("guards", "attack").count() == 0
    assert designer.at("removing:units:yes").count() == 0

    designer.cell("infantry", "cost.IPC").click()
    page.keyboard.type("11\n12\nx\n14\n")
    designer.settle()
    expect(designer.cell("aa-gun", "cost.IPC")).to_have_value("14")
    expect(designer.cell("tank", "cost.IPC")).to_have_value("x")
    expect(page.locator(".wt-grid-message")).to_contain_text("“x” is not a number")
    designer.cell("tank", "cost.IPC").press("Escape")
    expect(designer.cell("tank", "cost.IPC")).to_have_value("6")
    expect(page.locator(".wt-grid-message")).to_have_count(0)


def test_odds_and_income_are_both_on_a_laptops_first_screen(designer):
    for ruleset in ("flames-and-steel", "national-advantages", "leaders", ":blank"):
        designer.choose("ruleset", ruleset)
        for card in ("battles", "plans"):
            expect(designer.at(f"answer:{card}").locator(".wt-chart")).to_be_in_viewport(ratio=0.99)
    assert list(designer.traces("plans")) == ["Territory"]


def design_a_unit(designer, reload):
    designer.answer("units:add", "Heavy tank").type_in("heavy-tank", "attack", "3")
    designer.choose("units.heavy-tank.effects:add", "add")
    designer.fill("units.heavy-tank.effects.add.attack", "1")
    designer.press("editor:battles").answer("battles:add", "Duel")
    attackers = "battles.duel.attacker.units"
    designer.choose(f"{attackers}:add", "heavy-tank")
    designer.press(
        *[f"{attackers}.infantry:fewer"] * 2, "battles.duel.defender.units.infantry:fewer"
    )
    # Hitting on 4 against 2, it wins on 4 * 4 of the 36 - 2 * 4 rolls that end the fight.
    assert wins(designer) == pytest.approx(16 / 28)

    designer.press("undo")
    assert wins(designer) < 0.5
    designer.press("redo", "editor:units", "units:ask:Fair cost")
    heavy = {"name": "Heavy tank", "attack": 4, "defense": 1, "cost": {"IPC": 5}}
    priced = tk.fair_cost(tk.load("second-edition-1942").edit({"units.heavy": heavy}), "heavy")
    expect(designer.at("fair_cost:headline")).to_have_text(headline_of(priced))

    reload()
    expect(designer.at("fair_cost:headline")).to_have_text(headline_of(priced))
    expect(designer.cell("heavy-tank", "attack")).to_have_value("3")
    expect(designer.at("card:units.heavy-tank.effects.add")).to_contain_text("+1 attack")
    assert wins(designer.press("results:battle")) == pytest.approx(16 / 28)


def test_a_unit_is_designed_and_survives_a_reload_under_voila(designer):
    design_a_unit(designer, designer.reload)


def test_a_link_and_a_download_carry_the_edits(designer, new_page, tmp_path):
    author = designer
    unedited = wins(author)
    author.type_in("infantry", "defense", "4").press("results:battle", "share")
    assert wins(author) < unedited
    friend = Designer(new_page(), author.page.get_by_label("Share link").input_value())
    assert friend.traces("battles") == author.traces("battles")

    friend.type_in("tank", "cost.IPC", "5")
    variant = friend.download(".yaml", tmp_path)
    changes = {"units.infantry.defense": 4, "units.tank.cost.IPC": 5}
    assert tk.load(variant) == tk.load("second-edition-1942").edit(changes)
    assert len(variant.read_text().splitlines()) < 12
    assert not friend.errors
    friend.page.goto("about:blank")  # which ends its kernel

    expect(author.press("dialog:close").cell("tank", "cost.IPC")).to_have_value("6")
    (big := tmp_path / "big.yaml").write_bytes(bytes(21 * 2**20))
    author.upload(big)
    expect(author.page.get_by_text("more than 20 MB")).to_be_visible()
    author.upload(variant)
    expect(author.press("review:take").cell("tank", "cost.IPC")).to_have_value("5")


def test_an_edit_typed_after_the_kernel_was_killed_is_not_lost(designer, server):
    designer.type_in("tank", "attack", "4")
    designer.kernel(server).kill()
    designer.cell("bomber", "move").click()
    designer.page.keyboard.type("9\n")
    expect(designer.page.get_by_text("Python is not answering")).to_be_visible()
    expect(designer.page.locator(".wt-answer-body").first).to_have_css("opacity", "0.3")
    designer.reload()
    expect(designer.cell("tank", "attack")).to_have_value("4")
    expect(designer.cell("bomber", "move")).to_have_value("9")

    designer.choose("ruleset", "classic").at("ruleset").click()
    designer.page.get_by_role("menuitem", name="2 edits").click()
    expect(designer.cell("bomber", "move")).to_have_value("9")


def test_two_tabs_of_one_browser_keep_their_own_edits(designer, server):
    first = designer.type_in("tank", "move", "3")
    second = Designer(first.page.context.new_page(), server.url).type_in("tank", "attack", "5")
    first.type_in("tank", "attack", "1")
    cells = [second.reload().cell("tank", column) for column in ("move", "attack")]
    assert [cell.input_value() for cell in cells] == ["3", "5"]

    second.at("ruleset").click()
    second.page.get_by_role("menuitem", name="2 edits").click()  # the first tab's
    expect(second.cell("tank", "attack")).to_have_value("1")
    second.type_in("bomber", "move", "7").at("ruleset").click()
    second.page.get_by_role("menuitem", name="2 edits").last.click()  # its own, from before
    expect(second.cell("tank", "attack")).to_have_value("5")
    second.page.goto("about:blank")
    second.page.close()


def test_the_table_works_like_a_spreadsheet_and_names_stay_text(designer):
    page, keys = designer.page, designer.page.keyboard
    alerts = []
    page.on("dialog", lambda dialog: (alerts.append(dialog.message), dialog.dismiss()))

    def block():
        designer.settle()
        rows, columns = ("infantry", "artillery"), ("attack", "defense")
        return [[designer.cell(row, column).input_value() for column in columns] for row in rows]

    designer.cell("infantry", "cost.IPC").click()
    keys.press("ArrowRight")
    page.evaluate("text => navigator.clipboard.writeText(text)", "5\t4\r\n3\t1\r\n")
    keys.press("Control+v")
    assert block() == [["5", "4"], ["3", "1"]]
    for key in ("Shift+ArrowDown", "Shift+ArrowRight", "Control+c", "Control+z"):
        keys.press(key)
    assert page.evaluate("navigator.clipboard.readText()") == "5\t4\n3\t1"
    assert block() == [["1", "2"], ["2", "2"]]
    keys.type("x")
    keys.press("Tab")
    expect(page.locator("tr[data-row=infantry] + tr")).to_contain_text("is not a number")
    keys.type("6\n")
    assert block() == [["x", "6"], ["2", "2"]]
    keys.press("ArrowUp")
    page.get_by_role("button", name="Reset to 2").click()
    assert block() == [["x", "2"], ["2", "2"]]

    designer.answer("units:rename", MARKUP).press("units:ask:Fair cost")
    expect(page.locator("tr.selected > th")).to_have_text(MARKUP)
    expect(page.locator(".wt-chart .gtitle")).to_contain_text("<img src=x")
    for panel in ("view:fair_cost:Table", "results:changes", "editor:battles"):
        designer.press(panel)
        assert page.locator(".wt img").count() == 0
    assert not alerts


PLACE_ON_SCREEN = """(chart, key) => {
  const plot = chart.firstChild, {xaxis, yaxis} = plot._fullLayout;
  const trace = plot.data.find((one) => one.customdata?.includes(key));
  const at = trace.customdata.indexOf(key);
  return {x: xaxis._offset + xaxis.d2p(trace.x[at]), y: yaxis._offset + yaxis.d2p(trace.y[at])};
}"""


def test_a_click_on_the_map_opens_that_space(designer):
    designer.press("results:map")
    chart = designer.at("answer:map").locator(".wt-chart")
    chart.click(position=chart.evaluate(PLACE_ON_SCREEN, "west-russia"), delay=100)
    expect(designer.at("map:attack")).to_have_text("Set up a battle for West Russia")
