from toolkit.rules.evaluate.dependencies import Reading, reads
from toolkit.rules.model.effects.research import ResearchPrice
from toolkit.rules.model.effects.units import Add


def test_conditions_and_formulas_are_read_at_any_depth():
    times = {"sum": [1, {"table": "bonus", "row": "players", "column": "high"}]}
    when = {"enemy": "not tank", "counter": "fog", "from_round": 3, "until_round": 5}
    read = reads(Add(add="foot", attack={"units": ["gun", "not air"], "times": times}, when=when))
    assert Reading("units", ("gun", "not air")) in read.readings
    assert Reading("enemy_units", ("tank",), is_test=True) in read.readings
    assert {("tables", "bonus"), ("parameters", "players"), ("counters", "fog")} <= {*read.paths}
    assert read.turning_points == {3, 6}
    assert read.varies_only_with("units", "enemy_units", "counter")
    assert not read.varies_only_with("units", "enemy_units")


def test_an_effect_says_what_it_reads_without_a_formula():
    assert "abroad" in reads(ResearchPrice(research_price="all", factor=2, known_to_others=True))
    assert not reads(ResearchPrice(research_price="all", factor=2)).figures
