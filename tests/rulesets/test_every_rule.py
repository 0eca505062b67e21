"""Each of the 100 source rules moves a saved figure, and has a test that fails without it."""

import traceback
from importlib import import_module

import pytest

import toolkit as tk
from tests.balance.games import small
from toolkit.balance.saved.answers import inherit, questions, survey, value_at
from toolkit.rules.io.loading import bundled_ids

# By ruleset: a rule, and a saved figure of the kind that it is there to move.
MOVES = {
    "breakthrough-chart": """
        super-submarines            battles.wolf-pack.attacker_wins
        rockets                     plans.war-from-the-air.income.uk.IPC.total
        radar                       battles.channel.attacker_wins
        jet-power                   battles.karelia.attacker_wins
        long-range-aircraft         battles.far-island.attacker_wins
        heavy-bombers               raids.heavy-berlin.mean_damage
    """,
    "advanced-weapons": """
        assault-guns                battles.ukraine.attacker_wins
        blockbuster-bombs           raids.berlin.mean_damage
        mechanized-infantry         battles.western-europe.attacker_wins
        anti-tank-guns              battles.western-europe.attacker_wins
        radar-and-asdic             battles.north-sea.attacker_wins
        dreadnaughts                battles.pearl-harbor.reports.repair-bill
        rockets                     raids.london.mean_damage
        jet-power                   battles.london.attacker_wins
        long-range-aircraft         battles.london.attacker_wins
        advanced-torpedoes          battles.north-sea.attacker_wins
        technological-espionage     studies.stolen-guns.mean_cost.IPC
        ss-panzers                  plans.panzer-programme.army_value.germany
    """,
    "national-advantages": """
        french-foreign-legion       plans.fall-of-france.income.france.IPC.total
        vive-la-resistance          plans.fall-of-france.income.germany.IPC.total
        free-france                 plans.fall-of-france.army_value.france
        joint-strike                battles.normandy.attacker_wins
        le-fantasque                battles.toulon.attacker_wins
        char-b1-tanks               battles.stonne.attacker_wins
        flak-88s                    battles.normandy.attacker_wins
        heavy-tanks                 battles.stonne.attacker_wins
        luftwaffe-dive-bombers      battles.baltic-states.attacker_wins
        atlantic-wall               battles.normandy.attacker_wins
        german-scientists           studies.german-jets.mean_cost.IPC
        panzer-blitz                battles.baltic-states.reports.tanks-free-to-move
        indian-national-army        battles.malaya.reports.free-infantry
        combined-fleet              battles.philippine-sea.attacker_wins
        island-defenders            battles.guadalcanal.attacker_wins
        tokyo-express               battles.guadalcanal.attacker_wins
        zero-aces                   battles.malaya.attacker_wins
        super-battleships           battles.philippine-sea.attacker_wins
        light-tanks                 battles.tobruk.attacker_wins
        axis-allies                 plans.fall-of-france.income.italy.IPC.total
        axis-cooperation            battles.tobruk.attacker_wins
        strike-cruisers             battles.toulon.attacker_wins
        italian-frogmen             raids.frogmen.mean_damage
        live-to-fight-another-day   battles.alexandria.attacker_loss.IPC
    """,
    "leaders": """
        military-1                  battles.veterans.attacker_wins
        military-2                  battles.western-australia.attacker_wins
        military-3                  battles.veterans.attacker_wins
        technology-1                raids.boycott.success
        technology-2                plans.two-steps.army_value.ussr
        technology-3                plans.three-steps.income.us.PP.total
        economy-1                   plans.first-step.income.france.PP.total
        economy-2                   plans.two-steps.income.france.PP.total
        economy-3                   plans.three-steps.income.uk.PP.total
    """,
    "flames-and-steel": """
        wwi-infantry                battles.hunan.attacker_wins
        delayed-aircraft-research   studies.japanese-engines.mean_rounds
        chinese-collaborators       plans.war-in-the-east.income.japan.MP.total
        yamato                      battles.leyte.attacker_wins
        kate                        battles.leyte.attacker_wins
        zero                        plans.rearmament.army_value.japan
        bootstraps                  plans.peace.income.japan.PU.total
        long-lance                  battles.leyte.attacker_wins
        late-war-research           plans.rearmament.income.japan.EU.total
        devastation                 plans.peace.income.china.EU.total
        solidarity                  plans.war-in-the-east.income.china.MP.total
        unlimited-manpower          plans.rearmament.army_value.china
        infantry-training           battles.hunan.attacker_wins
        blood-and-iron              battles.smolensk.attacker_wins
        blitzkrieg                  battles.smolensk.attacker_wins
        crush-communism             plans.war-in-the-east.income.germany.MP.total
        fortress-europe             battles.normandy.attacker_wins
        bismarck                    battles.denmark-strait.attacker_wins
        heavy-artillery             battles.smolensk.attacker_wins
        speer                       plans.peace.income.germany.PU.total
        goettingen                  plans.peace.income.germany.EU.total
        panther                     battles.oder.attacker_wins
        king-tiger                  battles.oder.attacker_wins
        e-series                    plans.rearmament.army_value.germany
        me-262                      studies.german-jets.mean_rounds
        bad-morale                  battles.smolensk.attacker_wins
        ilyushin                    battles.smolensk.attacker_wins
        ussr-wartime-economy        plans.peace.income.ussr.PU.total
        global-marxism              plans.war-in-the-east.income.ussr.PU.total
        lend-lease                  plans.rearmament.army_value.ussr
        anti-capitalism             battles.norway.attacker_wins
        infiltration                studies.stolen-tanks.mean_cost.EU
        artillery-manufacturing     plans.rearmament.army_value.ussr
        simplify-t-34               plans.rearmament.army_value.ussr
        uk-cooperation              battles.alaska.attacker_wins
        uk-focused-bombing          raids.hanover.mean_damage
        bletchley-park              plans.peace.income.uk.EU.total
        us-cooperation              battles.burma.attacker_wins
        us-focused-bombing          raids.bucharest.mean_damage
        patton                      battles.normandy.attacker_wins
        late-war-entry              plans.rearmament.army_value.us
        rapid-industrialization     plans.arsenal.income.us.PU.total
        us-wartime-economy          plans.peace.income.us.PU.total
        industrial-strength         plans.arsenal.income.us.PU.total
        los-alamos                  plans.rearmament.income.us.EU.total
        p-47                        raids.bucharest.mean_damage
        p-51                        raids.bucharest.defender_hits
        hvar                        battles.normandy.attacker_wins
        sherman                     plans.rearmament.army_value.us
    """,
}
RULES = [
    (ruleset, *line.split())
    for ruleset, lines in MOVES.items()
    for line in lines.strip().splitlines()
]
# What these rules allow is rightly refused without them, so their hand-worked tests get no figure.
REFUSALS = {
    "ss-panzers": "Germany: it may not build SS panzer",
    "unlimited-manpower": r"China: this costs 10 MP \(Light infantry\), but only 8 are in hand",
    "infiltration": "Soviet Union may not research Infantry past level 6",
    "industrial-strength": "14 levels of Industrial city pass the limit",
}
every_rule = pytest.mark.parametrize(
    ("ruleset", "rule", "figure"), RULES, ids=[f"{ruleset}:{rule}" for ruleset, rule, _ in RULES]
)


def switched_off(rules, rule):
    (section,) = (part for part in ("techs", "advantages", "rules") if rule in rules.get(part))
    return rules.edit({(section, rule, "enabled"): False})


def idle(rules, rule):
    """The rules with one that does nothing.

    A tech is still researched and paid for. Switching off even a useless one would save its price,
    and refuse every question about its research.
    """
    if rule not in rules.get("techs"):
        return switched_off(rules, rule)
    effects = rules.get(("techs", rule, "effects"))
    return rules.edit({("techs", rule, "effects", key, "enabled"): False for key in effects})


def moves(rules, edited, figure):
    inherit(edited, rules)
    return abs(value_at(edited, figure) - value_at(rules, figure)) > 1e-3


def finds_a_wrong_figure(test, rules):
    """Whether one of a test's own assertions fails. Any other exception is passed on."""
    try:
        test(rules)
    except AssertionError as error:
        if traceback.extract_tb(error.__traceback__)[-1].filename != test.__code__.co_filename:
            raise
        return True
    return False


def test_there_are_a_hundred():
    assert len({(ruleset, rule) for ruleset, rule, _ in RULES}) == 100


@every_rule
def test_switching_a_rule_off_moves_a_saved_figure(ruleset, rule, figure):
    rules = tk.load(ruleset)
    fights = [question for question in questions(rules) if question[0] in ("battles", "raids")]
    survey(rules, fights)  # so that those which the rule cannot touch are not fought again
    off = switched_off(rules, rule)
    assert moves(rules, off, figure)
    _, failed = survey(off, fights)
    assert not failed
    if rule in rules.get("techs"):
        assert moves(rules, idle(rules, rule), figure), "Only its price moves the figure."


@every_rule
def test_the_hand_worked_test_of_a_rule_fails_without_it(ruleset, rule, figure):
    module = import_module(f"tests.rulesets.test_{ruleset.replace('-', '_')}")
    worked_by_hand = getattr(module, f"test_{rule.replace('-', '_')}")
    rules = idle(tk.load(ruleset), rule)
    if rule in REFUSALS:
        with pytest.raises(tk.RulesError, match=REFUSALS[rule]):
            worked_by_hand(rules)
    else:
        assert finds_a_wrong_figure(worked_by_hand, rules)


class TestARuleThatDoesNothing:
    @pytest.fixture
    def rules(self):
        useless = {"cost": {"gold": 1}, "effects": {"e": {"add": "foot", "attack": 0}}}
        return small(techs={"it": useless}).edit({"plans.muster.nations.red.2.research": "it"})

    def test_moves_no_figure_but_by_its_price(self, rules):
        treasury = "plans.muster.treasury.red.gold"
        assert moves(rules, switched_off(rules, "it"), treasury)
        assert not moves(rules, idle(rules, "it"), treasury)

    def test_fails_no_hand_worked_test(self, rules):
        def worked_by_hand(rules):
            assert tk.research(rules, "it", nation="red").mean_cost["gold"] == 1

        assert not finds_a_wrong_figure(worked_by_hand, idle(rules, "it"))
        with pytest.raises(tk.RulesError, match="switched off"):
            finds_a_wrong_figure(worked_by_hand, switched_off(rules, "it"))


@pytest.mark.parametrize("ruleset", bundled_ids())
def test_every_saved_question_has_an_answer_and_every_check_passes(ruleset):
    rules = tk.load(ruleset)
    assert tk.answers(rules).notna().all()
    assert (report := tk.check(rules)).passed, report
