from pathlib import Path

from toolkit.rules.io import disk


def test_no_backup_is_ever_replaced(run, monkeypatch):
    def convert(ruleset):
        monkeypatch.setattr(disk, "_last_seen", {})  # each command is a new process
        return run("convert", ruleset, "mine.yaml").out

    Path("mine.yaml").write_text("name: My original\n")
    assert "is now mine.yaml.bak." in convert("classic")
    assert "is now mine.yaml.2.bak." in convert("revised")
    assert "is now mine.yaml.3.bak." in convert("classic")
    assert "is now mine.yaml.2.bak." in convert("revised")
    assert Path("mine.yaml.bak").read_text() == "name: My original\n"
    assert "extends: classic" in Path("mine.yaml.2.bak").read_text()
    assert len(list(Path().glob("*.bak"))) == 3
