import pytest

import toolkit.combat  # noqa: F401 (the engine marks what it applies as it is imported)
from toolkit.rules.model.effects.base import IN_BATTLE, expect_applied
from toolkit.rules.model.effects.vocabulary import EFFECTS


@pytest.mark.parametrize(
    "verb", [verb for verb, kind in EFFECTS.items() if kind.stage in IN_BATTLE]
)
def test_every_effect_of_a_battle_is_applied(verb):
    expect_applied(EFFECTS[verb].model_construct())
