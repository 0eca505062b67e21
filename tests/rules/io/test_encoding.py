import re
from itertools import product

import pytest

import toolkit as tk
from tests.rules.samples import refusal
from toolkit.rules.io.encoding import assumption, decode
from toolkit.rules.io.loading import from_bytes
from toolkit.rules.io.saving import to_bytes

WESTERN = ["é", "Jäger", "Þórður", "“Big” ‘Bertha’", "2×3 › 5\xa0€", "œuvre – cœur — ‰"]  # noqa: RUF001
OTHERS = ["Tank", "Czołg", "Пехота", "戦車とほへい", "🎲"]
FORMS = [
    "name: @",
    "name: @\n",
    "@: 1\n",
    '"Unit","Att"\n"@","4"\n',
    '{a: {b: [1,2,3], c: {d: [[],[]], e: "@"}}}\n',
    ",,,,;;;\n" + "1,2.5,-3,4%,(5),$6\n" * 300 + "@\n",
    "#" * 30 + " @\n",
    "# coding: cp1252\nname: @\n",
    "# charset=utf-16le\nname: @\n",
]
UNICODE = list(
    product(["", "\ufeff"], ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
)


@pytest.mark.parametrize(("mark", "encoding"), [*UNICODE, ("", "cp1252")], ids=ascii)
def test_text_is_read_exactly_and_written_back_byte_for_byte(mark, encoding):
    names = WESTERN if encoding == "cp1252" else WESTERN + OTHERS
    for form, name, line_end in product(FORMS, names, ["\n", "\r\n"]):
        text = form.replace("@", name)
        content = (mark + text.replace("\n", line_end)).encode(encoding)
        read, style = decode(content, "mine")
        assert read == text
        assert style.encode(read) == content
        assert bool(assumption(read, style.encoding)) == (encoding == "cp1252")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("padding", ["\x1a", "\0", "\0" * 40], ids=len)
def test_padding_at_the_end_is_dropped(encoding, padding):
    assert decode(f"name: Jäger\n{padding}".encode(encoding), "mine")[0] == "name: Jäger\n"


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_a_mark_alone_is_an_empty_file(content):
    assert decode(content, "mine")[0] == ""


@pytest.mark.parametrize(
    "content",
    [
        "name: 戦車、歩兵\n".encode("shift_jis"),
        "name: 戦車、歩兵 \n".encode("shift_jis"),
        "name: Sieť\n".encode("cp1250"),
        "name: Tank\n".encode("utf-16")[:-1],
        b"\xef\xbb\xbf" + "name: Jäger\n".encode("cp1252"),
        b"name: a\0b\n",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01",
    ],
)
def test_an_encoding_that_cannot_be_told_is_refused_with_its_cure(content):
    assert re.fullmatch("mine.yaml: .*encoding.*UTF-8.", refusal(from_bytes, content, "mine.yaml"))


def test_yaml_in_another_code_page_is_not_garbled_silently():
    content = "extends: classic\nname: Пехота\n".encode("cp1251")
    with pytest.warns(UserWarning, match="mine.yaml: .*Windows-1252.*line 2 has 'Ïåõîòà'.*UTF-8"):
        from_bytes(content, "mine.yaml")


@pytest.mark.filterwarnings("error")
def test_utf_8_needs_no_warning():
    assert from_bytes("extends: classic\nname: Пехота\n".encode(), "mine.yaml").name == "Пехота"


def test_a_table_in_another_code_page_says_how_it_was_read(tmp_path):
    rules, table = tk.load("classic").edit({"units.tank.name": "Czołg"}), tmp_path / "units.csv"
    table.write_bytes("Unit;Att\nCzołg;4\n".encode("cp1250"))
    preview = rules.read_table(table)
    assert re.search("Windows-1252.*line 2 has 'Czo³g'.*UTF-8", preview.notes[0])
    assert preview.notes[0] in str(preview)
    table.write_bytes("Unit;Att\nCzołg;4\n".encode())
    assert "1252" not in str(rules.read_table(table))


@pytest.mark.filterwarnings("ignore:.*Windows-1252")
@pytest.mark.parametrize("name", ["Czołg", "Ã¤"])
def test_what_windows_1252_would_spoil_is_saved_as_utf_8(name):
    rules = from_bytes("extends: classic\nname: é\n".encode("cp1252"), "mine.yaml")
    assert name in to_bytes(rules.edit({"name": name})).decode()
