import warnings

import pytest

import toolkit as tk
from tests.exchange.triplea.games import SKIRMISH


@pytest.mark.parametrize(
    ("name", "listing", "is_told"),
    [
        ("new.xml", None, True),
        ("new.xml", "- {game_name: A, file_name: renew.xml}\n# file_name: new.xml", True),
        ("new.xml", "- game_name: A\n  file_name: 'new.xml'", False),
        ("old.xml", None, False),
        ("new.yaml", None, False),
    ],
)
def test_a_game_under_a_new_name_must_be_listed(tmp_path, name, listing, is_told):
    (games := tmp_path / "map" / "games").mkdir(parents=True)
    (games / "old.xml").write_text(SKIRMISH, encoding="utf-8")
    if listing:
        (tmp_path / "map.yml").write_text(f"games:\n{listing}\n")
    rules = tk.load(games / "old.xml")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        rules.save(games / name)
    assert [f"file_name: {name}" in str(each.message) for each in caught] == [True] * is_told
