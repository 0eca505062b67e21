import math
import pickle

import pytest

from toolkit.text.notes import Note
from toolkit.text.numbers import number, percent, significant
from toolkit.text.typed_numbers import AmbiguousNumber, read_number


@pytest.mark.parametrize(
    ("chance", "short", "to_four_digits"),
    [
        (0, "0.0%", "0%"),
        (-1e-16, "0.0%", "0%"),
        (0.0003, "<0.1%", "0.03%"),
        (0.0007, "0.1%", "0.07%"),
        (10 / 13, "76.9%", "76.92%"),
        (0.99996, ">99.9%", "99.996%"),
        (0.999999993, ">99.9%", "99.999999%"),
        (1 - 1e-15, "100.0%", "100%"),
    ],
)
def test_a_chance_is_never_rounded_into_a_certainty(chance, short, to_four_digits):
    assert (percent(chance), percent(chance, 4)) == (short, to_four_digits)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0.004, "0.004"),
        (-0.0, "0"),
        (41.99999999999997, "42"),
        (3.274, "3.27"),
        (-1200.5, "-1,200.5"),
        (100, "100"),
        (math.inf, "endless"),
        (math.nan, "no value"),
    ],
)
def test_a_number_is_written_as_a_designer_would(value, text):
    assert number(value) == text


def test_a_large_number_keeps_its_whole_digits():
    assert [significant(value) for value in (9999.7, 123456.7)] == ["10,000", "123,457"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[(text, 1000) for text in ("1 000", "1\u00a0000", "1'000", " 1000 ", "1e3")],
        *[(text, 1000.5) for text in ("1,000.5", "1.000,5", "1 000,5")],
        ("4,5", 4.5),
        ("1.250", 1.25),
        ("−3", -3),
        ("1 0", None),
        ("nan", None),
    ],
)
def test_a_number_is_read_as_people_type_it(text, value):
    assert read_number(text) == value


def test_a_mark_that_could_be_either_is_not_guessed():
    with pytest.raises(AmbiguousNumber, match="1234 for the one"):
        read_number("1,234")
    assert (read_number("1,234", "."), read_number("1,234", ",")) == (1234, 1.234)


def test_a_note_keeps_its_kind():
    note = pickle.loads(pickle.dumps(Note("No fuel.", "omission").about("Kursk")))
    assert (note, note.kind) == ("Kursk: No fuel.", "omission")
