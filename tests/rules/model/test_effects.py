import pytest

import toolkit as tk
from tests.rules.sample import with_effect
from toolkit.game.match import Match
from toolkit.rules.model.effects import base
from toolkit.rules.model.effects.base import IN_BATTLE, BaseEffect, Stage, expect_applied
from toolkit.rules.model.effects.vocabulary import EFFECTS

# The engines say what they apply as they are imported.
ENGINES = tk.battle, tk.income, Match


@pytest.mark.parametrize("verb", EFFECTS)
def test_every_effect_has_a_stage_and_an_engine_that_applies_it(verb):
    assert EFFECTS[verb].stage in Stage
    expect_applied(EFFECTS[verb].model_construct())


def test_an_effect_without_words_cannot_be_made():
    class Mute(BaseEffect):
        verb = "mute"
        stage = Stage.FIRE

    with pytest.raises(TypeError, match="describe"):
        Mute()


@pytest.mark.parametrize(
    "effect",
    [
        {"casualty": "foot", "taken": "last"},
        {"retreat": "at_any_time"},
        {"forbid": "jets"},
        {"ration": "foot", "at_most": 1},
        {"annex": "blue"},
    ],
    ids=lambda effect: next(iter(effect)),
)
def test_an_effect_that_its_engine_forgot_is_an_error(effect, monkeypatch):
    kind, rules = EFFECTS[next(iter(effect))], with_effect(effect)
    monkeypatch.setattr(base, "_APPLIED", base._APPLIED - {kind})

    def ask():
        if kind.stage in IN_BATTLE:
            return tk.battle(rules, {"foot": 1}, {"foot": 1})
        return tk.research(rules, "jets") if kind.stage is Stage.RESEARCH else tk.income(rules)

    with pytest.raises(NotImplementedError, match=kind.verb):
        ask()
