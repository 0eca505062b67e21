"""A TripleA map's folder or zip, and the drawing that comes with it."""

import io
import zipfile

import pytest

import toolkit as tk
from toolkit.results import chart_of, warnings_of
from toolkit.rules.io.loading import from_bytes

GAME = b"""<game><info name="Isles" version="1"/>
<map><territory name="Isles (East)"/><territory name="Bay" water="true"/>
<connection t1="Isles (East)" t2="Bay"/></map>
<resourceList><resource name="PUs"/></resourceList>
<playerList><player name="Red"/></playerList><unitList><unit name="spear"/></unitList></game>"""
OUTLINES = """Isles (East)  <  (10,10) (40,10) (25,30) >  <  (50,5) (60,5) (55,15) >
Bay < (-5,0) (90,0) (90,50) (-5,50) >
Atlantis < (1,1) (2,2) (3,1) >
"""
FILES = {
    "map/games/isles.xml": GAME,
    "map/polygons.txt": OUTLINES.encode(),
    "map/centers.txt": b"Isles (East)  (25,17)\nBay (80,40)\n",
}


def unpacked(folder, files=FILES):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def zipped(files=FILES):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(f"isles-master/{name}", data)
    return content.getvalue()


def drawn(rules):
    data = chart_of(tk.game_map(rules))["data"]
    marks = [trace for trace in data if "customdata" in trace]
    centres = {t["customdata"][0]: (t["x"][0], t["y"][0]) for t in marks}
    return centres, [trace["x"] for trace in data if "fill" in trace]


AS_DRAWN = (
    {"Isles (East)": (25, 17), "Bay": (80, 40)},
    [[-5, 90, 90, -5, -5, None], [10, 40, 25, 10, None, 50, 60, 55, 50, None]],
)


def test_every_way_of_opening_a_map_gives_its_drawing(tmp_path):
    folder = unpacked(tmp_path / "isles")
    (archive := tmp_path / "isles.zip").write_bytes(zipped())
    for source in (folder, folder / "map", folder / "map/games/isles.xml", archive):
        assert drawn(tk.load(source)) == AS_DRAWN
    assert drawn(from_bytes(zipped(), "Isles.ZIP")) == AS_DRAWN


def test_a_variant_of_a_zipped_game_is_saved_and_keeps_the_drawing(tmp_path):
    (tmp_path / "isles.zip").write_bytes(zipped())
    (tmp_path / "mine.yaml").write_text("format: 1\nextends: isles.zip\n")
    tk.load(tmp_path / "mine.yaml").edit({"units.spear.move": 2}).save(tmp_path / "mine.yaml")
    again = tk.load(tmp_path / "mine.yaml")
    assert (again.get("units.spear.move"), drawn(again)) == (2, AS_DRAWN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_outlines_saved_on_windows_are_the_same(encoding, tmp_path):
    saved = OUTLINES.replace("\n", "\r\n").encode(encoding)
    assert drawn(tk.load(unpacked(tmp_path, FILES | {"map/polygons.txt": saved}))) == AS_DRAWN


def test_a_space_that_the_drawing_lacks_is_named_and_laid_out(tmp_path):
    files = {"map/games/isles.xml": GAME, "map/centers.txt": b"Bay (80,40)\nIsles (East) 25 17"}
    rules = tk.load(unpacked(tmp_path, files))
    assert "centers.txt has no line that can be read for Isles (East)." in warnings_of(
        tk.game_map(rules)
    )
    assert set(drawn(rules)[0]) == {"Bay", "Isles (East)"}


def test_one_of_several_games_must_be_named(tmp_path):
    files = FILES | {"map/games/later.xml": GAME.replace(b'"Isles" v', b'"Later" v')}
    (tmp_path / "isles.zip").write_bytes(zipped(files))
    for source in (
        tmp_path / "isles.zip",
        tmp_path / "isles.zip/other.xml",
        unpacked(tmp_path / "f", files),
    ):
        with pytest.raises(tk.RulesError, match=r"isles\.xml, .*later\.xml\. Name one"):
            tk.load(source)
    assert tk.load(tmp_path / "isles.zip/later.xml").name == "Later"


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "cannot be unpacked"),
        (zipped()[:-40], "cannot be unpacked"),
        (zipped({"a.txt": b""}), "no TripleA map"),
    ],
    ids=["empty", "cut short", "no game"],
)
def test_a_bad_zip_says_why(content, reason):
    with pytest.raises(tk.RulesError, match=reason):
        from_bytes(content, "isles.zip")
