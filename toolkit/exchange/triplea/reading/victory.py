"""The ways to win, and who is at peace."""

from itertools import combinations

from toolkit.exchange.triplea.reading.draft import PROPERTY, SECTION, Draft, unused
from toolkit.exchange.triplea.reading.needs import NEVER, NeedsReader, UntranslatableError
from toolkit.exchange.triplea.reading.start_conditions import StartConditions
from toolkit.rules.merge import Data

_BY_CITIES = {
    "Projection of Power": ("Projection of Power VCs", 13),
    "Honorable Surrender": ("Honorable Victory VCs", 15),
    "Total Victory": ("Total Victory VCs", 18),
}
_STANDARD_PLAYERS = {
    "Axis": ["Germans", "Japanese"],
    "Allies": ["Russians", "British", "Americans"],
}


def add_victory(draft: Draft, start: StartConditions) -> None:
    game = draft.game
    teams = dict.fromkeys(n["team"] for n in draft.entry("nations").values() if "team" in n)
    for team in teams:
        for switch, (figure, usual) in _BY_CITIES.items():
            if game.is_on(switch):
                wanted = max(0, game.number(f"{team} {figure}", usual))
                _add(draft, f"{team} {switch}", team, {"cities": True, "at_least": wanted})
        if game.is_on("Economic Victory") and game.setting(name := f"{team} Economic Victory"):
            _add(draft, name, team, {"side_income": max(0, game.number(name, 0))})
    _add_capitals(draft)
    if game.is_on("Triggered Victory"):
        _add_triggered(draft, start)
    if game.is_on(name := "Pacific Theater"):
        draft.leave_out((PROPERTY, name), "victory by points", "play")


def add_truces(draft: Draft, start: StartConditions) -> None:
    nations = draft.entry("nations")
    for one, other in combinations(nations, 2):
        stance, team = start.stance(one, other), nations[one].get("team")
        are_teammates = team is not None and team == nations[other].get("team")
        if stance != "war" and not are_teammates:
            truce = draft.entry("truces").setdefault(one, {"nations": [one], "with": []})
            truce["with"].append(other)
        if (stance == "allied") != are_teammates:
            note = "relationships that differ from the teams, other than peace between enemies"
            draft.leave_out((SECTION, "relationship"), note, "play")
    if draft.game.by_kind["PoliticalActionAttachment"] and draft.game.is_on("Use Politics"):
        note = "declarations of war and other politics; those at peace stay so"
        draft.leave_out((PROPERTY, "Use Politics"), note, "play")


def _add(draft: Draft, name: str, team: str, need: Data) -> None:
    ways = draft.entry("victory")
    ways[unused(name, ways)] = {"team": team, "needs": need.get("all_of", [need])}


def _add_capitals(draft: Draft) -> None:
    """TripleA has this test built in, for the five players of the first edition."""
    game, nations = draft.game, draft.entry("nations")
    everyone = [player for players in _STANDARD_PLAYERS.values() for player in players]
    if game.is_on("WW2V2", "WW2V3") or not all(player in game.players for player in everyone):
        return
    for players in _STANDARD_PLAYERS.values():
        enemies = [player for player in everyone if player not in players]
        if team := nations[players[0]].get("team"):
            tests = [{"capitals_of": players}, {"capitals_of": enemies, "at_least": 2}]
            _add(draft, f"{team} capitals", team, {"all_of": tests})


def _add_triggered(draft: Draft, start: StartConditions) -> None:
    nations = draft.entry("nations")
    for trigger in draft.game.by_kind["TriggerAttachment"]:
        if not trigger.last("victory"):
            continue
        winner = next(
            (name for name in trigger.names("players") if name in nations), trigger.target
        )
        try:
            need = NeedsReader(draft, start, judge="").need(trigger)
        except UntranslatableError:
            need = {}
        if need and need != NEVER:
            _add(draft, trigger.name, nations[winner].get("team", winner), need)
        elif start.is_possible(trigger):
            note = "a victory that depends on more than the position"
            draft.leave_out((trigger.kind, "victory"), note, "play")
