import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
import yaml

import toolkit as tk
from tests.rules.samples import AWKWARD, FORMAT_1, border_war, refusal, using
from toolkit.rules.editing import with_data
from toolkit.rules.internal import data_of
from toolkit.rules.io import save_lock
from toolkit.rules.io.disk import ChangedOnDisk
from toolkit.rules.io.loading import from_bytes, from_data
from toolkit.rules.io.saving import to_bytes, variant

MINE = """\
# House rules, by the Tuesday table 🎲
name: Mine   # working title
format: 1
extends: base.yaml
description: |  # for the cover
    Two
    lines.

units:
    # Cheaper since May.
    armour: {cost: {gold: 4}, move: 2}   # was 5
    scout: &light
        attack: 010  # a joke
        groups:
            - fast  # see page 3
            - small
    raider: *light
    ranger:
        <<: *light
        move: 3
    sniper: {
        attack: 2,  # aimed
        move: 1
    }
techs:
# The end.
"""


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(FORMAT_1 / "ruleset.yaml", "base.yaml")
    Path("mine.yaml").write_text(MINE, "utf-8")
    return tk.load("mine.yaml")


def text_of(path="mine.yaml"):
    return Path(path).read_text("utf-8")


def test_edited_bundled_rules_are_saved_as_a_small_variant(tmp_path):
    tk.load("classic").edit({"units.tank.cost.IPC": 40}).save(tmp_path / "mine.yaml")
    expected = "format: 1\nextends: classic\n\nunits:\n  tank: {cost: {IPC: 40}}\n"
    assert text_of(tmp_path / "mine.yaml") == expected


def test_an_unedited_file_is_saved_byte_for_byte(mine):
    mine.save("copy.yaml")
    assert text_of("copy.yaml") == MINE


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        ({"name": "Ours: 2"}, "name: Mine ", 'name: "Ours: 2" '),
        ({"units.armour.cost.gold": 6}, "{gold: 4}", "{gold: 6}"),
        ({"units.armour.cost.gold": 5}, "{gold: 4}", "{gold: 5}"),
        ({"units.armour.cost.oil": None}, "{gold: 4}", "{gold: 4, oil: null}"),
        ({"units.armour.attack": 4}, "move: 2}", "move: 2, attack: 4}"),
        ({"units.ranger.move": 5}, "move: 3", "move: 5"),
        ({"units.ranger.attack": 5}, "<<: *light\n", "<<: *light\n        attack: 5\n"),
        ({"units.sniper.attack": 3}, "attack: 2,", "attack: 3,"),
        ({"units.raider": None}, "    raider: *light\n", ""),
        ({"units.gun": {"move": 0}}, "    }\n", "    }\n    gun: {move: 0}\n"),
        ({"techs.1942.cost.gold": 9}, "techs:\n", 'techs:\n    "1942": {cost: {gold: 9}}\n'),
        ({"parameters.season": 2}, "techs:\n", "techs:\n\nparameters:\n    season: 2\n"),
    ],
)
def test_a_save_changes_only_what_was_edited(mine, edit, old, new):
    mine.edit(edit).save("mine.yaml")
    assert text_of() == MINE.replace(old, new)


def test_editing_an_anchor_leaves_its_aliases_as_they_were(mine):
    mine.edit({"units.scout.attack": 1, "units.scout.groups": ["tiny", "fast"]}).save("mine.yaml")
    attacks = [tk.load("mine.yaml").get(f"units.{u}.attack") for u in ("scout", "raider", "ranger")]
    assert attacks == [1, 10, 10]
    assert "- tiny\n            - fast  # see page 3\n" in text_of()


def test_a_renamed_entry_keeps_its_place_and_comments(mine):
    units = {
        key.replace("sniper", "marksman"): unit for key, unit in data_of(mine)["units"].items()
    }
    with_data(mine, data_of(mine) | {"units": units}).save("mine.yaml")
    assert text_of() == MINE.replace("sniper", "marksman")


def test_a_new_turn_order_is_saved(mine):
    nations = dict(reversed(mine.get("nations").items()))
    mine.edit({"nations": {"replace": True, **nations}}).save("mine.yaml")
    assert list(tk.load("mine.yaml").get("nations")) == ["se", "no"]


def random_edit(rules, random):
    unit = random.choice([key for key in rules.get("units") if key not in ("militia", "armour")])
    units = list(data_of(rules)["units"].items())
    return random.choice(
        [
            {f"units.{random.choice([unit, 'armour', 'militia'])}.move": random.randrange(9)},
            {f"units.{unit}.groups": random.sample(["fast", "small", "a, b"], random.randrange(4))},
            {f"units.{unit}.attack": None},
            {f"units.{unit}": {"replace": True, "cost": {"oil": 1}}},
            {f"units.new-{random.randrange(9)}": {}, "description": random.choice(AWKWARD)},
            {"units": {"replace": True, **dict(random.sample(units, len(units)))}},
            {"units.armour.cost": {"replace": True}},
            {"techs": {"replace": True}},
            {"battles.duel.attacker.units.armour": random.randrange(9)},
        ]
    )


@pytest.mark.parametrize("seed", range(25))
def test_any_edits_are_read_back_and_keep_the_comments(mine, seed):
    random, rules = Random(seed), mine
    for _ in range(6):
        for _ in range(2):
            rules = rules.edit(random_edit(rules, random))
        rules.save("mine.yaml")
        reopened = tk.load("mine.yaml")
        assert reopened == rules
        assert list(reopened.get("units")) == list(rules.get("units"))
        for comment in ("name: Mine   # working title", "# Cheaper", "# for the", "# The end."):
            assert comment in text_of()
        rules = reopened


@pytest.mark.parametrize("name", AWKWARD, ids=ascii)
def test_any_name_is_read_back_by_us_and_by_other_readers(name):
    rules = using(name)
    assert from_bytes(to_bytes(rules), "patched.yaml") == rules
    whole = to_bytes(tk.Ruleset(data_of(rules)))
    assert from_bytes(whole, "whole.yaml") == rules
    assert yaml.safe_load(whole)["units"][name]["name"] == name


def test_a_copy_in_another_folder_still_finds_its_base(mine, tmp_path):
    (tmp_path / "drafts").mkdir()
    mine.save("drafts/mine.yaml")
    assert text_of("drafts/mine.yaml") == MINE.replace("base.yaml", "../base.yaml")


def test_saving_over_the_base_makes_no_cycle(mine):
    mine.save("base.yaml")
    assert tk.load("base.yaml") == mine
    assert text_of("base.yaml").startswith("# A whole ruleset")


def test_a_download_needs_no_other_file(mine):
    content = to_bytes(mine)
    assert from_bytes(content, "download.yaml") == mine
    assert b"base.yaml" not in content
    assert b"# working title" in content


def test_a_variant_holds_only_differences_and_saves_as_its_base_would(mine):
    data = json.loads(json.dumps(variant(mine.edit({"units.ranger.move": 5}), mine)))
    assert data == {"format": 1, "extends": "base", "units": {"ranger": {"move": 5}}}
    from_data(data, "the link", {"base": mine}).save("mine.yaml")
    assert text_of() == MINE.replace("move: 3", "move: 5")


def test_saving_again_and_again_works(mine):
    for rules in (mine.edit({"name": "A"}), mine.edit({"name": "B"}), mine):
        for path in ("mine.yaml", "other.yaml"):
            rules.save(path)
            assert tk.load(path) == rules
    assert sorted(path.name for path in Path().iterdir()) == [
        "base.yaml",
        "mine.yaml",
        "other.yaml",
    ]


@pytest.mark.parametrize("path", ["mine.yaml", "other.yaml"])
def test_a_change_on_disk_is_never_overwritten_unasked(mine, path):
    mine.save(path)
    Path(path).write_text(theirs := MINE.replace("was 5", "was 6"), "utf-8")
    with pytest.raises(ChangedOnDisk, match=r"changed on disk.*overwrite=True"):
        mine.edit({"name": "A"}).save(path)
    assert text_of(path) == theirs
    mine.edit({"name": "A"}).save(path, overwrite=True)
    assert tk.load(path).name == "A"


def test_a_save_from_another_opening_counts_as_a_change(mine):
    tk.load("mine.yaml").edit({"name": "Theirs"}).save("mine.yaml")
    assert "changed on disk" in refusal(mine.edit({"name": "A"}).save, "mine.yaml")


def test_an_unrelated_file_is_kept_as_a_backup(mine):
    border_war().save("mine.yaml")
    assert (tk.load("mine.yaml"), text_of("mine.yaml.bak")) == (border_war(), MINE)


@pytest.mark.parametrize("path", ["mine.yaml", "new.yaml", "new.xlsx"])
def test_a_full_disk_loses_nothing(mine, monkeypatch, path):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    edited = mine.edit({"name": "A"})
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "The disk is full" in refusal(edited.save, path)
    assert text_of() == MINE
    assert sorted(path.name for path in Path().iterdir()) == ["base.yaml", "mine.yaml"]
    edited.save(path)
    assert tk.load(path) == edited


@pytest.mark.skipif(os.name != "posix", reason="needs modes and links")
def test_a_save_keeps_links_and_modes(mine):
    Path("mine.yaml").chmod(0o640)
    Path("link.yaml").symlink_to("mine.yaml")
    mine.edit({"name": "A"}).save("link.yaml")
    assert Path("link.yaml").is_symlink()
    assert (tk.load("mine.yaml").name, Path("mine.yaml").stat().st_mode & 0o777) == ("A", 0o640)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("nowhere/a.yaml", "folder does not exist"),
        ("a.docx", ".yaml"),
        ("a", ".yaml"),
        ("a.xml", "Save as .yaml or .xlsx"),
        (None, "not a file name"),
    ],
)
def test_a_save_that_cannot_be_made_says_why(mine, path, words):
    assert words in refusal(mine.save, path)


STALLED_SAVE = """
import os, sys
import toolkit as tk

def stall(_):
    print("writing", flush=True)
    sys.stdin.readline()

os.fsync = stall
tk.load("mine.yaml").edit({"name": "Theirs"}).save("mine.yaml")
"""


@pytest.fixture
def other_program(mine, monkeypatch, tmp_path_factory):
    """A process half-way through a save of the same file. It goes on when it is sent a line."""
    home = str(tmp_path_factory.mktemp("home"))  # so that no other test waits for its lock
    for variable in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, home)
    monkeypatch.setenv("PYTHONPATH", str(Path(tk.__file__).parents[1]))
    command = [sys.executable, "-c", STALLED_SAVE]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline().strip() == b"writing"
        yield process


def test_of_two_programs_that_save_at_once_only_one_succeeds(mine, other_program, monkeypatch):
    edited = mine.edit({"name": "Ours"})
    with monkeypatch.context() as patch:
        patch.setattr(save_lock, "LONGEST_WAIT", 0)
        assert "another program" in refusal(edited.save, "mine.yaml")
    other_program.stdin.close()
    assert "changed on disk" in refusal(edited.save, "mine.yaml")
    assert (other_program.wait(), tk.load("mine.yaml").name) == (0, "Theirs")


def test_a_killed_save_leaves_neither_a_lock_nor_a_draft_for_long(mine, other_program):
    other_program.kill()
    other_program.wait()
    assert (text_of(), len(list(Path().glob(".*.saving")))) == (MINE, 1)
    Path(".notes.saving").touch()
    mine.edit({"name": "Ours"}).save("mine.yaml")
    left = sorted(path.name for path in Path().iterdir())
    assert left == [".notes.saving", "base.yaml", "mine.yaml"]


def test_a_save_needs_no_home_folder(mine, monkeypatch):
    monkeypatch.setattr(save_lock, "user_cache_path", lambda *_, **__: Path("no/such/folder"))
    mine.edit({"name": "A"}).save("mine.yaml")
    assert tk.load("mine.yaml").name == "A"
