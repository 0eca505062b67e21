"""Files as people save them are read; broken or oversized ones get a RulesError."""

import contextlib
import random
import re

import pytest

import toolkit as tk
from tests.exchange.triplea.games import SKIRMISH, attachment, game, opened, saved, text_of, unit
from toolkit.exchange.triplea import import_report, read
from toolkit.exchange.triplea.xml import document

DOCTYPE = '<!DOCTYPE game SYSTEM "game.dtd">'


def declaring(encoding):
    return SKIRMISH.replace('version="1.0"?>', f'version="1.0" encoding="{encoding}"?>')


@pytest.mark.filterwarnings("ignore:.*Windows-1252")
@pytest.mark.parametrize(
    "content",
    [
        SKIRMISH.encode("utf-8-sig"),
        SKIRMISH.encode("utf-16"),
        SKIRMISH.encode("cp1252"),
        declaring("UTF-8").encode("utf-16"),
        declaring("UTF-16").encode(),
        declaring("macintosh").encode("mac-roman"),
        declaring("no-such-thing").encode("cp1252"),
        "\n\n" + SKIRMISH.replace("\n", "\r"),
        SKIRMISH.replace('"true"', '"TRUE"').replace('value="2"', 'value=" 2 "'),
        SKIRMISH.replace("unitList", "UNITLIST").replace(" value=", " Value="),
        SKIRMISH.replace('name="attack"', 'name="Attack"'),
        SKIRMISH.replace("Zürich", "&z;").replace(
            DOCTYPE, '<!DOCTYPE game [<!ENTITY z "Zürich">]>'
        ),
    ],
    ids=lambda _: "",
)
def test_other_ways_to_save_the_same_game(content):
    assert opened(content) == game()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("declared", "encoding", "name"),
    [
        ("windows-1250", "cp1250", "Łódź"),
        ("windows-1251", "cp1251", "Минск"),
        ("KOI8-R", "koi8-r", "Минск"),
        ("Shift_JIS", "shift_jis", "東京"),
        ("ISO-8859-1", "latin-1", "Zürich"),
        ("windows-1252", "cp1252", "Zürich"),
        ("ISO-8859-1", "utf-8", "Łódź"),
    ],
)
def test_a_declared_encoding_is_read_and_kept_unless_the_file_is_utf_8(declared, encoding, name):
    content = declaring(declared).replace("Zürich", name).encode(encoding)
    rules = opened(content)
    assert name in rules.get("territories")
    renamed = content.replace(rules.name.encode(encoding), b"New", 1)
    assert saved(rules.edit({"name": "New"})) == renamed


@pytest.mark.parametrize(("stray", "assumed"), [(b"", "Windows-1252"), (b"<!--\x9d-->", "Latin-1")])
def test_an_encoding_that_is_not_declared_is_stated(stray, assumed):
    with pytest.warns(UserWarning, match=f"game.xml: .*read as {assumed}.*UTF-8"):
        assert opened(SKIRMISH.encode("cp1252") + stray) == game()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('name="attack" value="3"', 'name="attack" value="three"', "attack is 'three'"),
        ('name="attack" value="3"', 'name="attack" value="2.5"', "whole numbers"),
        ('name="isAir" value="true"', 'name="isAir" value="yes"', "true or false"),
        ('attachTo="glider"', 'attachTo="glidr"', "Did you mean 'glider'"),
        ('frontier="productionBlues"', 'frontier="none"', "no production frontier 'none'"),
        ('<unit name="cannon"/>', "<unit/>", "has no name"),
        ('<unit name="cannon"/>', '<unit name="a & b"/>', "not well-formed"),
        ('foreach="$Farms$"', 'foreach="$Farm$"', "Did you mean 'Farms'"),
        ('name="isSub" value="true"', 'name="hitPoints" value="0"', "diver.hit_points"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    line = SKIRMISH[: SKIRMISH.index(old)].count("\n") + 1
    with pytest.raises(tk.RulesError, match=re.escape(message)) as caught:
        opened(SKIRMISH.replace(old, new, 1))
    assert caught.value.place == f"game.xml, line {line}"


def variables(**lists):
    blocks = (
        f'<variable name="{key}">'
        + "".join(f'<element name="{n}"/>' for n in names)
        + "</variable>"
        for key, names in lists.items()
    )
    return {"</variableList>": "".join(blocks) + "</variableList>"}


def looped(over, **options):
    block = attachment("c", "Reds", "RulesAttachment", **options)
    return block.replace("<attachment", f'<attachment foreach="{over}"')


TENFOLD = {"V0": "abcdefghij"} | {f"V{n}": [f"$V{n - 1}$"] * 10 for n in range(1, 9)}
FOUR_STEPS = {key: TENFOLD[key] for key in list(TENFOLD)[:5]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        (SKIRMISH[:900], "not well-formed"),
        ("<html><body/></html>", "not a TripleA game"),
        ("<game/>", "no players"),
        ("<game>" + "<a>" * 50, "nested more than 40"),
        ('<!DOCTYPE game [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><game>&b;</game>', "other entities"),
        (f'<!DOCTYPE game [<!ENTITY a "{"x" * 2000}">]><game>{"&a;" * 600}</game>', "characters"),
        (text_of(swap=variables(**TENFOLD)), "entries in variables"),
        (text_of(looped("$V3$^$V3$"), swap=variables(**FOUR_STEPS)), "500,000 attachments"),
        (text_of(looped("$V3$", players="$V4$"), swap=variables(**FOUR_STEPS)), "characters"),
        (text_of(looped("$Farms$:$V0$"), swap=variables(V0="abc")), "equally long"),
        (text_of(attachment("loop", "Reds", "TriggerAttachment", conditions="loop")), "100 deep"),
    ],
    ids=lambda value: value[:20],
)
def test_limits(text, message):
    with pytest.raises(tk.RulesError, match=message):
        read(text.encode(), "game.xml")


@pytest.mark.parametrize(
    ("limit", "message"), [("LARGEST_FILE", "bytes"), ("MOST_ELEMENTS", "elements")]
)
def test_limits_on_size(monkeypatch, limit, message):
    monkeypatch.setattr(document, limit, 100)
    with pytest.raises(tk.RulesError, match=f"over 100 {message}"):
        game()


def test_no_other_file_is_opened(tmp_path):
    (tmp_path / "game.dtd").write_text("not a DTD, so reading it would fail")
    (tmp_path / "name.txt").write_text("private")
    doctype = f'<!DOCTYPE game SYSTEM "{(tmp_path / "game.dtd").as_uri()}">'
    assert game(swap={DOCTYPE: doctype}) == game()
    entity = f'<!DOCTYPE game [<!ENTITY n SYSTEM "{(tmp_path / "name.txt").as_uri()}">]>'
    with pytest.raises(tk.RulesError, match="never opened"):
        game(swap={DOCTYPE: entity, "<value>": "<value>&n;"})


def test_a_unit_named_like_a_selector_hides_nothing():
    rules = game(swap={'"cannon"': '"air"', ':cannon"': ':air"'})
    assert tk.battle(rules, {"glider": 1}, {"diver": 1}).neither_destroyed == 1
    with pytest.raises(tk.RulesError, match="Rename this unit"):
        game(swap={'"cannon"': '"all"', ':cannon"': ':all"'})


ODD_VALUES = [
    "",
    " ",
    "0",
    "-1",
    "1",
    "999999999",
    "1e9",
    "true",
    ":",
    "1:",
    "each",
    "²",
    "$Farms$",
]
RICH = text_of(
    unit(
        "flakTower",
        isAA="true",
        targetsAA="glider",
        maxRoundsAA=2,
        attackAAmaxDieSides=8,
        createsUnitsList="1:militia",
        attackRolls=2,
        isMarine="true",
        tuv=3,
        whenHitPointsDamagedChangesInto="1:true:cannon",
        isSuicide="true",
    ),
    attachment(
        "techAbilityAttachment",
        "rocket",
        "TechAbilityAttachment",
        attackBonus="1:cannon",
        unitAbilitiesGained="cutter:canBombard",
        warBondDiceNumber=1,
    ),
    attachment("known", "Reds", "RulesAttachment", techs="1:rocket"),
    attachment(
        "go",
        "Reds",
        "TriggerAttachment",
        trigger="known",
        unitType="banner",
        unitProperty="2:attack",
        resource="PUs",
        resourceCount=2,
    ),
)


def mutated(chance):
    text = RICH
    for _ in range(chance.randint(1, 3)):
        values = list(re.finditer(r'"([^"]*)"', text))
        spot, at = chance.choice(values), chance.randrange(len(text))
        match chance.randrange(6):
            case 0:
                text = text[:at] + chance.choice(["", "<", "\0", "&"]) + text[at + 1 :]
            case 1:
                line = chance.choice(re.findall(r"<[^<>]*/>", text))
                text = text.replace(line, chance.choice(["", line * 2]), 1)
            case _:
                value = chance.choice([*ODD_VALUES, chance.choice(values)[1], "Neutral", "not a"])
                text = text[: spot.start(1)] + value + text[spot.end(1) :]
    return text


def test_mutated_files_give_a_ruleset_or_a_rules_error():
    loaded = 0
    for seed in range(200):
        with contextlib.suppress(tk.RulesError):
            rules = opened(mutated(random.Random(seed)))
            loaded += 1
            import_report(rules)
            saved(rules.edit({"units.militia.cost.PUs": 9, "units.glider.attack": 1}))
    assert 30 < loaded < 180
