"""Our engine and players beside the real TripleA. It needs the referee, which is not kept here.

python -m tests.referee GAME.xml --replay --seed 1 --rounds 3
python -m tests.referee GAME.xml --team Allies --against fast --seed 1 --rounds 10
"""

import argparse
import json
from pathlib import Path

import toolkit as tk
from tests.referee.link import refereed
from tests.referee.replay import replayed
from tests.referee.seat import Seat
from toolkit.exchange.triplea.xml.game_file import GameFile


def replay(game, seed, rounds):
    """TripleA's `fast` players' orders, given to our engine."""
    steps = GameFile(game.read_bytes()).steps()
    steps = {step.get("name"): (who, kind) for who, kind, step in steps}
    with refereed(game, all="fast", record="yes", seed=seed, rounds=rounds) as (stream, _):
        messages = list(stream)
    expect_an_end(messages[-1] if messages else {})
    follower, discoveries = replayed(tk.load(game), steps, messages)
    for game_round, nation, tech in discoveries:
        print(f"{follower.atlas.nation_name(nation)} must have won {tech} by round {game_round}.")
    print(*follower.refused, *follower.mismatches, sep="\n")
    counts = len(follower.refused), len(follower.mismatches)
    return {"orders": follower.orders, "refused": counts[0], "mismatches": counts[1]}


def match(game, team, against, seed, rounds):
    """Our `standard` player's orders, given to TripleA."""
    seat = Seat(tk.load(game), team, seed, rounds)
    seats = {"all": against, team: "outside"}
    with refereed(game, **seats, seed=seed, rounds=rounds) as (messages, answer):
        for message in messages:
            if (orders := seat.follow(message)) is not None:
                answer(orders)
    expect_an_end(message)
    print(*seat.refused, seat.summary(), sep="\n")
    return {"orders": seat.orders, "refused": len(seat.refused), "won": seat.has_won()}


def expect_an_end(message):
    if message.get("event") != "end":
        raise SystemExit("TripleA stopped before the game's end. It may not run this file.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("game", type=Path)
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--replay", action="store_true")
    job.add_argument("--team")
    parser.add_argument("--against", choices=("easy", "fast", "hard"), default="fast")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=10)
    given = parser.parse_args()
    if given.replay:
        print(json.dumps(replay(given.game, given.seed, given.rounds)))
    else:
        print(json.dumps(match(given.game, given.team, given.against, given.seed, given.rounds)))
