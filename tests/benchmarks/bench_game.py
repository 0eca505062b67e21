"""A game on the map: the engine alone, a round of each player, the first curves, and memory."""

import time

import psutil

import toolkit as tk
from tests.benchmarks.harness import Figure, median_ms
from tests.playouts.valley import valley
from tests.referee.link import REFEREE, refereed
from toolkit.game.match import Match
from toolkit.players.player import Player
from toolkit.players.weights import SKILLS
from toolkit.playouts.growing import growing
from toolkit.playouts.one_game import play_game
from toolkit.playouts.terms import terms_of

EDITIONS = {"revised": "revised.xml", "second-edition-1942": "1942_second_edition.xml"}


class Recorder:
    """Notes all that a player answers, or gives the answers of an earlier game again."""

    def __init__(self, answers, player=None):
        self._answers, self._player = answers, player

    def decide(self, position, phase):
        if not self._player:
            yield from next(self._answers)
            return
        self._answers.append(orders := [])
        for order in self._player.decide(position, phase):
            orders.append(order)
            yield order

    def __getattr__(self, question):
        def answer(*arguments):
            if not self._player:
                return next(self._answers)
            self._answers.append(getattr(self._player, question)(*arguments))
            return self._answers[-1]

        return answer


def recorded_round(rules, nations=5):
    """The first round, which has the most battles. The set-up is not timed."""
    answers = []
    players = [Recorder(answers, Player(SKILLS["standard"], 0, 10)) for _ in range(nations)]
    Match(rules, players, 0).play_round()
    matches = [Match(rules, [Recorder(iter(answers))] * nations, 0) for _ in range(22)]
    return median_ms(lambda: matches.pop().play_round(), 21)


def round_of_play(rules, skill):
    """The mean over ten games, after two in which the players learn the units."""
    terms = terms_of(rules, players=skill)
    for game in (10, 11):
        play_game(rules, terms, game)
    started = time.process_time()
    rounds = sum(play_game(rules, terms, game).ending.rounds for game in range(10))
    return 1000 * (time.process_time() - started) / rounds


def round_of_triplea(file):
    """That of its `fast` players, after one in which Java warms up. Without the referee, 8 s."""
    if not REFEREE.exists():
        return 8000
    game = REFEREE.parents[1] / "triplea" / file
    with refereed(game, all="fast", rounds=3, seed=1) as (messages, _):
        clock = [message["cpu_seconds"] for message in messages if message["event"] == "round"]
    return 1000 * (clock[-1] - clock[1]) / (len(clock) - 2)


def growth_over_many_games():
    """Of the caller, in MB, from 100 games of one round on a small map to 10,000."""
    sizes = []
    for games in (100, 10_000):
        kept = tk.play(valley(), games, rounds=1, players="quick")
        sizes.append(psutil.Process().memory_info().rss / 2**20)
    assert len(kept.to_frame()) == 10_000
    return sizes[1] - sizes[0]


def first_curves(rules, price):
    """From an edit to the Overview's first result, with the workers running."""
    started = time.perf_counter()
    edited = rules.edit({"units.tank.cost.IPC": price})
    results = growing([edited, rules], terms_of(edited, games=20, players="quick"))
    next(results)
    seconds = time.perf_counter() - started
    list(results)
    return seconds


def run():
    rules = {name: tk.load(name) for name in EDITIONS}
    latest = rules["second-edition-1942"]
    yield Figure("A recorded round of 1942, with its battles", recorded_round(latest), 20, "ms")
    for name, file in EDITIONS.items():
        theirs = round_of_triplea(file)
        for skill, times in (("standard", 100), ("quick", 300)):
            cost = round_of_play(rules[name], skill)
            yield Figure(f"A round of {skill} on {name}", cost, theirs / times, "ms")
    yield Figure("The first curves of a new process", first_curves(latest, 4), None, "s")
    yield Figure("The first curves after an edit", first_curves(latest, 5), 3, "s")
    largest = max(child.memory_info().rss for child in psutil.Process().children())
    yield Figure("Memory of a worker after 60 games", largest / 2**20, 400, "MB")
    yield Figure(
        "Growth from 100 games to 10,000, with their rows", growth_over_many_games(), 10, "MB"
    )
