import pytest

import toolkit as tk
from toolkit.cli.arguments import side


def test_a_count_with_a_mark_between_thousands_is_not_taken_for_one():
    with pytest.raises(tk.RulesError, match="If you mean 1000, write that"):
        side(tk.load("classic"), "1.000 tanks", None, None)
