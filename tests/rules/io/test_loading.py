import codecs
import pickle
import shutil
from random import Random

import pytest
import yaml

import toolkit as tk
from tests.rules.samples import FORMAT_1, border_war, mutated, refusal
from toolkit.rules.io import disk
from toolkit.rules.io.loading import from_bytes, from_data
from toolkit.rules.io.saving import to_bytes
from toolkit.rules.io.yaml import reader

HEAD = "format: 1\nextends: base.yaml\n"


@pytest.fixture
def load_text(tmp_path, monkeypatch):
    """Loads a text as mine.yaml, beside a base.yaml."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(FORMAT_1 / "ruleset.yaml", "base.yaml")

    def load(text):
        (tmp_path / "mine.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return tk.load("mine.yaml")

    return load


def test_a_format_1_ruleset_opens():
    rules = border_war()
    assert rules.get("units.armour.cost") == {"gold": 5, "oil": 1}
    assert rules.get("nations.no.name") == "Norway"
    assert rules.get("techs.1942.effects.guns.attack") == 4
    assert rules.get("tables.harvest.2.rich") == 7.5


def test_a_format_1_variant_opens():
    rules = tk.load(FORMAT_1 / "variant.yaml")
    assert rules.get("units.armour.cost") == {"gold": 7}
    assert rules.get("units.armour.effects.escort.attack") == 2
    assert rules.get("units.armour.effects.escort.support") == ["militia"]
    assert rules.get("tables.harvest") == {"1": {"poor": 1, "rich": 4}}


@pytest.mark.parametrize("word", ["no", "on", "true", "1942", "010", "1:30", "1.50", "2020-01-02"])
def test_a_word_that_yaml_would_guess_at_stays_an_id(load_text, word):
    rules = load_text(
        f"{HEAD}nations:\n  {word}:\n    name: {word}\n"
        f"battles:\n  duel:\n    attacker:\n      nation: {word}\n"
    )
    assert rules.get(("nations", word, "name")) == word
    assert rules.get("battles.duel.attacker.nation") == word


@pytest.mark.parametrize(
    ("key", "word", "value"),
    [
        ("move", "010", 10),
        ("move", "1e2", 100),
        ("move", ".5", 0.5),
        ("move", '"3"', 3),
        ("buildable", "no", False),
        ("buildable", "FALSE", False),
        ("domain", "Sea", "sea"),
    ],
)
def test_a_value_means_what_a_person_means(load_text, key, word, value):
    rules = load_text(f"{HEAD}units:\n  militia:\n    {key}: {word}\n")
    assert rules.get(f"units.militia.{key}") == value


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("units:\n  militia:\n    move: 1:30\n", 5, "units.militia.move: '1:30' is not a number"),
        ("units:\n  militia:\n    move: 0x10\n", 5, "not a number"),
        ("units:\n  militia:\n    move: .inf\n", 5, "not a number"),
        ("units:\n  militia:\n    move: 1e999\n", 5, "not allowed"),
        ("units:\n  militia:\n    move: 1,5\n", 5, "not a number"),
        ("units:\n  militia: {move: 1,5}\n", 4, "decimals with a point"),
        ("units:\n  militia: {move:2}\n", 4, "a space after the colon"),
        ("units:\n  militia:\n    attack:\n", 5, "Nothing is written"),
        ("units:\n  militia:\n    atack: 2\n", 5, "'attack'"),
        ("units:\n  militai: null\n", 4, "Did you mean 'militia'"),
        ("units:\n  militia: {move: 1}\n  militia: {move: 2}\n", 5, "Duplicate key: line 4"),
        ("units:\n  1942: {}\n  '1942': {}\n", 5, "Duplicate key"),
        ("units:\n\tmilitia: {move: 1}\n", 4, "tab"),
        ("units:\n  militia:\n    move: 1\n\tattack: 2\n", 6, "tab"),
        ("units:\n  militia: {move: 1\nname: x\n", 4, "Close each"),
        ('name: "open\n\nunits: {}\n', 3, "Close the quotes"),
        ("name: !!python/object/apply:os.getcwd []\n", 3, "Tags"),
        ("name: *nothing\n", 3, "*nothing"),
        ("units: &u {a: *u}\n", 3, "*u"),
        ("name: a\x07\n", 3, "control character"),
        ("name: a\n---\nname: b\n", 5, "one ruleset"),
        ("<<<<<<< HEAD\nname: a\n", 3, "conflict"),
        ("unit:\n  militia: {}\n", 3, "Did you mean 'units'"),
        ("battles:\n  duel:\n    attacker:\n      units: {armor: 1}\n", 6, "'armour'"),
        ("name: " + "[" * 100_000, 3, "nested more than 40"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_fault_names_its_file_line_and_cause(load_text, body, line, words):
    message = refusal(load_text, HEAD + body)
    assert message.startswith(f"mine.yaml, line {line}: ")
    assert words in message


def test_a_newer_format_is_refused_before_its_unknown_keys(load_text):
    message = refusal(load_text, "hyperspace: 3\nformat: 2\n")
    assert message.startswith("mine.yaml, line 2: format: This needs a newer")


@pytest.mark.parametrize("text", ["", "# nothing\n", "- a list\n", "words", "format: one\n"])
def test_what_is_no_ruleset_is_refused(load_text, text):
    assert refusal(load_text, text).startswith("mine.yaml")


def test_an_empty_heading_removes_nothing(load_text):
    assert load_text(f"{HEAD}units:\n  # later\ncombat:\n") == border_war()


def test_anchors_and_merge_keys(load_text):
    rules = load_text(f"{HEAD}units:\n  a: &a {{attack: 2, move: 3}}\n  b: {{move: 4, <<: *a}}\n")
    assert (rules.get("units.b.attack"), rules.get("units.b.move")) == (2, 4)


def test_aliases_cannot_multiply_without_bound(load_text):
    doubling = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35))
    assert "Aliases expand" in refusal(load_text, f"a0: &a0 [x]\n{doubling}")


def test_the_limits_on_size(load_text, monkeypatch):
    monkeypatch.setattr(reader, "MOST_VALUES", 10)
    assert "more than 10 keys and values" in refusal(load_text, f"name: [{'a, ' * 20}]")
    monkeypatch.setattr(disk, "LARGEST_FILE", 2**20)
    assert "limit of 1 MB" in refusal(load_text, "#" * (2**20 + 1))


@pytest.mark.filterwarnings("ignore:.*Windows-1252")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "cp1252"),
    ],
)
def test_any_usual_encoding_opens_and_is_kept_by_a_save(
    load_text, tmp_path, mark, encoding, line_end
):
    def spelt(move):
        text = f"{HEAD}name: Jäger – €\nunits:\n  militia: {{move: {move}}}  # für später\n"
        return mark + text.replace("\n", line_end).encode(encoding)

    rules = load_text(spelt(2))
    assert rules.name == "Jäger – €"
    rules.edit({"units.militia.move": 3}).save("mine.yaml")
    assert (tmp_path / "mine.yaml").read_bytes() == spelt(3)


def test_spaces_pasted_from_a_web_page(load_text):
    rules = load_text(f"{HEAD}units:\n\xa0\xa0militia:\xa0{{move:\xa05}}\n")
    assert rules.get("units.militia.move") == 5


def test_without_libyaml(load_text, monkeypatch):
    expected = border_war()
    monkeypatch.setattr(reader, "_LOADER", yaml.SafeLoader)
    assert load_text(HEAD) == expected
    assert "line 4: There is a tab" in refusal(load_text, f"{HEAD}units:\n\ta: {{}}\n")


def test_a_base_is_found_from_the_file_that_names_it(load_text, tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "middle.yaml").write_text("extends: ../base.yaml\nname: Middle\n")
    for path in ("old/middle.yaml", "old\\middle.yaml"):
        rules = load_text(f"extends: {path}\n")
        assert (rules.name, rules.get("units.armour.move")) == ("Middle", 2)


def test_a_base_may_be_a_workbook(load_text):
    shutil.copy(FORMAT_1 / "workbook.xlsx", "book.xlsx")
    assert load_text("extends: book.xlsx\n") == border_war()


def test_a_fault_in_a_base_is_placed_there(load_text, tmp_path):
    (tmp_path / "middle.yaml").write_text(f"{HEAD}units:\n  militia: {{move: far}}\n")
    assert refusal(load_text, "extends: middle.yaml\n").startswith("middle.yaml, line 4: ")


def test_removing_what_a_base_needs_shows_where_it_does(load_text):
    line = (FORMAT_1 / "ruleset.yaml").read_text().split("ford:")[0].count("\n") + 1
    message = refusal(load_text, f"{HEAD}tags: {{river: null}}\n")
    assert message.startswith(f"base.yaml, line {line} (a base of mine.yaml): rules.fighting")


def test_a_cycle_of_extends(load_text, tmp_path):
    (tmp_path / "other.yaml").write_text("format: 1\nextends: mine.yaml\n")
    message = refusal(load_text, "extends: other.yaml\n")
    assert message.startswith("other.yaml, line 2: extends: ")
    assert "cycle: mine.yaml extends other.yaml extends mine.yaml" in message


def test_a_chain_has_a_limit(load_text, tmp_path):
    for link in range(25):
        (tmp_path / f"{link}.yaml").write_text(f"extends: {link + 1}.yaml\n")
    assert "More than 20 files" in refusal(load_text, "extends: 0.yaml\n")


def test_a_mistyped_name_gets_a_suggestion(load_text):
    assert "Did you mean 'classic'" in refusal(tk.load, "clasic")
    assert "Did you mean 'base.yaml'" in refusal(tk.load, "bsae.yaml")
    for name, cure in (("clasic", "'classic'"), ("bsae.yaml", "'base.yaml'")):
        message = refusal(load_text, f"format: 1\nextends: {name}\n")
        assert message.startswith("mine.yaml, line 2: extends: ")
        assert cure in message


@pytest.mark.parametrize("source", [None, 3, b"a.yaml", "", ".", "a\0.yaml", "x" * 999 + ".yaml"])
def test_what_is_no_file_name_is_refused(source):
    assert refusal(tk.load, source)


def test_a_table_is_no_ruleset(tmp_path):
    (tmp_path / "units.csv").write_text("Unit,Cost\nTank,5\n")
    assert "read_table" in refusal(tk.load, tmp_path / "units.csv")


def test_an_upload_cannot_extend_a_path(load_text, tmp_path):
    for path in ("base.yaml", tmp_path / "base.yaml"):
        assert "not here" in refusal(from_bytes, f"extends: {path}".encode(), "up.yaml")
        assert "not here" in refusal(from_data, {"extends": str(path)}, "the link")
    supplied = {"base.yaml": border_war().edit({"name": "Supplied"})}
    assert from_bytes(b"extends: ../base.yaml", "up.yaml", supplied).name == "Supplied"


def test_pickled_rules_still_save_over_their_file(load_text, tmp_path):
    rules = pickle.loads(pickle.dumps(load_text(f"{HEAD}name: A  # mine\n")))
    rules.edit({"name": "B"}).save("mine.yaml")
    assert (tmp_path / "mine.yaml").read_text() == f"{HEAD}name: B  # mine\n"


PIECES = (
    *(b"null", b"{}", b"[]", b"[[]]", b"{a: b}", b"-1", b"1e999", b"0", b"true", b"''", b"2d6"),
    *(
        b"replace",
        b"<<",
        b"&a ",
        b"*a",
        b"? ",
        b"- ",
        b": ",
        b"\t",
        b"\n",
        b"|",
        b"!!set ",
        b"9" * 5000,
    ),
    *(
        b"extends",
        b"format",
        b"set",
        b"when",
        b"\xef\xbb\xbf",
        b"\xe2\x80\xa8",
        b'"\\ud800"',
        b"\xc2\xb2",
    ),
)


@pytest.mark.filterwarnings("ignore:.*Windows-1252")
@pytest.mark.parametrize("name", ["ruleset.yaml", "variant.yaml"])
def test_a_damaged_file_gives_rules_or_a_rules_error(name):
    random, bases = Random(name), {"ruleset.yaml": border_war()}
    content, places = (FORMAT_1 / name).read_bytes(), []
    for _ in range(400):
        try:
            rules = from_bytes(mutated(content, random, PIECES), name, bases)
        except tk.RulesError as error:
            places.append(error.place)
        else:
            edited = rules.edit({"name": "Saved again"})
            assert from_bytes(to_bytes(edited), name) == edited
    assert 0 < len(places) < 400
    assert all(name in place for place in places)


def test_a_variant_that_changes_part_of_a_withdrawn_rule_gets_the_rest(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "extends: national-advantages\n"
        "advantages: {vive-la-resistance: {effects: {sabotage: {when: {compare: {at_least: 2}}}}}}"
    )
    effects = tk.load(tmp_path / "mine.yaml").get("advantages.vive-la-resistance.effects")
    (test,) = effects["sabotage"]["when"]["compare"]
    assert (test["amount"]["capital_lost"], test["at_least"]) == ("france", 2)
    assert "compare" not in effects["uprising"]["when"]

    (tmp_path / "note.yaml").write_text(
        "extends: revised\ncaveats: {submarine-duels: {note: Mine}}"
    )
    caveat = tk.load(tmp_path / "note.yaml").get("caveats.submarine-duels")
    assert (caveat["note"], caveat["affects"]) == ("Mine", ["battles"])
