"""The value of each rule, worked out by hand from the source text."""

import pytest

import toolkit as tk
from tests.rulesets.probes import answers, by_round, near, reserve, run, scores
from toolkit import Force


@pytest.fixture
def rules():
    return tk.load("breakthrough-chart")


def test_two_tokens_are_paid_once_and_roll_until_they_succeed(rules):
    odds = tk.research(rules, "jet-power", dice=2)
    assert odds.mean_cost["IPC"] == near(16)
    assert odds.mean_rounds == near(36 / 11)
    assert odds.by_round[3] == near(1 - (5 / 6) ** 6)


def test_super_submarines(rules):
    pack = Force({"submarine": 2}, has=["super-submarines"])
    assert scores(rules, pack, "hulk") == near(2 * 3 / 6)
    assert answers(rules, pack, "hulk") == near(2 * 3 / 6)


def test_the_submarine_tech_brings_its_own_safety_from_aircraft_to_revised(rules):
    revised = tk.load("revised")
    ported = revised.edit({"techs.super-submarines": rules.get("techs.super-submarines")})
    pack = Force({"submarine": 1}, has=["super-submarines"])
    assert tk.battle(revised, {"fighter": 1}, pack).attacker_wins == near(1)
    assert tk.battle(ported, {"fighter": 1}, pack).neither_destroyed == near(1)
    escorted = Force({"submarine": 1, "carrier": 1}, has=["super-submarines"])
    assert tk.battle(ported, {"fighter": 1}, escorted, rounds=1).defender_loss["IPC"] == near(8 / 2)


def test_rockets(rules):
    guns = Force({"aa-gun": 3}, has=["rockets"])
    strike = tk.raid(rules, guns, {"aa-gun": 1}, mission="rockets", distance=3)
    assert strike.mean_damage == near(161 / 36)
    assert strike.attacker_loss["IPC"] == 0

    bombarded = run(rules, 2, germany={"1+": {"raids": ["london"]}}).treasury
    spared = run(rules, 2).treasury
    lost = by_round(spared, nation="uk")[1] - by_round(bombarded, nation="uk")[1]
    assert lost == near(2 * 161 / 36)


def test_radar(rules):
    def hits(**place):
        fighters = reserve({"fighter": 3}, route="fighter-control", **place)
        return answers(rules, Force({"infantry": 1}, has=["radar"], reserves=fighters))

    assert hits(beside={"aa-gun": 1}) == near((2 + 3 * 4) / 6)
    assert hits(beside={"aa-gun": 1}, distance=2) == near(2 / 6)
    assert hits() == near(2 / 6)


def test_jet_power(rules):
    wing = Force({"fighter": 1, "bomber": 1}, has=["jet-power"])
    assert scores(rules, wing) == near((4 + 4) / 6)
    assert answers(rules, wing) == near((4 + 1) / 6)


def test_long_range_aircraft(rules):
    def hits(distance):
        wing = reserve({"fighter": 1, "bomber": 1}, distance=distance)
        return scores(rules, Force({"infantry": 1}, has=["long-range-aircraft"], reserves=wing))

    assert [hits(distance) for distance in (6, 7, 8, 9)] == near([8 / 6, 5 / 6, 5 / 6, 1 / 6])


def test_heavy_bombers(rules):
    bomber = Force({"bomber": 1}, has=["heavy-bombers"])
    assert scores(rules, bomber) == near(2 * 4 / 6)
    assert answers(rules, bomber) == near(1 / 6)
    assert tk.raid(rules, bomber, {"aa-gun": 1}, mission="bombing").mean_damage == near(5 / 6 * 7)
