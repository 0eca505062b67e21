"""Tests of the position, and the rules of a turn, in plain words."""

from collections.abc import Iterable

from toolkit.rules.describe.phrases import Words
from toolkit.rules.model.needs import Need
from toolkit.rules.model.turn import Truce, TurnRules, Victory
from toolkit.text.numbers import exact, plural
from toolkit.text.words import joined, provided, sentence

_HOLDS = {
    "own": "it holds",
    "side": "its side holds",
    "enemy": "the enemy holds",
    "no_enemy": "the enemy is kept out of",
}
_WHOSE = {"own": "own", "side": "friendly", "allies": "allied", "enemy": "enemy"}
_JUDGED = {
    "after_a_round": "as a round ends",
    "after_a_turn": "as any turn ends",
    "for_a_round": "for a whole round of turns",
}


def needs_in_words(words: Words, needs: Iterable[Need], word: str = "and") -> str:
    return joined((_need(words, need) for need in needs), word) or "always"


def victory_in_words(words: Words, victory: Victory) -> str:
    team = f"the team “{victory.team}”" if victory.team else "a team"
    needs = needs_in_words(words, victory.needs)
    off = provided(not victory.enabled, " (switched off)")
    return sentence(f"{team} wins if, {_JUDGED[victory.judged]}, {needs}{off}")


def truce_in_words(words: Words, truce: Truce) -> str:
    one, other = (words.names("nations", side) for side in (truce.nations, truce.others))
    judge = words.name("nations", truce.nations[0])
    ends = f"until, as {judge} sees it, {needs_in_words(words, truce.ends, 'or')}"
    return sentence(
        f"there is peace between {one} and {other} {ends if truce.ends else 'for good'}"
    )


def turn_in_words(words: Words, rules: TurnRules) -> list[str]:
    toll = provided(rules.neutral_toll, f", at {words.price(rules.neutral_toll)} each")
    moves = "combat moves" if rules.overflight == "combat" else "all moves"
    fire = joined(map(words.step, rules.overflight_steps)) or "no fire"
    flight = plural(rules.stranded_flight, "space")
    lines = [
        {
            "closed": "neutral territories may not be entered",
            "open": f"neutral territories may be attacked{toll}",
            "united": f"neutral territories may be attacked{toll}, but that turns the undecided "
            "ones against the attacker",
        }[rules.neutrals],
        provided(rules.neutral_overflight, "aircraft may cross them on the same terms"),
        provided(rules.overflight != "never", f"over enemy land, aircraft face {fire} in {moves}"),
        f"defending aircraft whose carrier sinks may fly {flight}"
        if rules.stranded_flight
        else "defending aircraft whose carrier sinks need an island or a deck in that zone",
        provided(
            rules.split_landings, "in a non-combat move, a ship may unload into two territories"
        ),
        provided(rules.loads_after_battle, "a ship may take on cargo after a battle"),
        {
            "nobody": "nobody retreats from a landing",
            "aircraft": "only aircraft retreat from a landing",
            "overland": "aircraft and units that came overland may retreat from a landing",
        }[rules.landing_retreat],
        provided(
            rules.retreats_by_air_routes, "a force may retreat the way that its aircraft came"
        ),
        provided(rules.escape == "withdraw", "a ship that slips away needs a safe zone to go to"),
        {
            "never": "new aircraft are placed on land",
            "new_carriers": "new aircraft may be placed on new carriers",
            "any_carrier": "new aircraft may be placed on any carrier beside the factory",
        }[rules.new_aircraft_at_sea],
        {
            "never": "",
            "from_factory": "aircraft at the factory may board a new carrier as it is placed",
            "waiting": "aircraft may wait at sea for a new carrier",
        }[rules.old_aircraft_to_new_carriers],
        provided(rules.launches_among_enemies, "new ships may be placed among enemy ships"),
        f"units that are not placed are {rules.unplaced}",
    ]
    return [sentence(line) for line in lines if line]


def _need(words: Words, need: Need) -> str:
    def nations(keys: Iterable[str]) -> str:
        return words.names("nations", keys, "or")

    parts = [
        provided(need.from_round, f"round {need.from_round} has come"),
        provided(need.until_round, f"round {need.until_round} is not over"),
        provided(need.at_war, f"it is at war with {nations(need.at_war)}"),
        provided(need.at_peace, f"it is not at war with {nations(need.at_peace)}"),
        provided(
            need.side_income is not None,
            f"its side’s territories pay at least {exact(need.side_income or 0)}",
        ),
        _places(words, need) if need.names_places else "",
        *(_need(words, other) for other in need.all_of),
        provided(need.any_of, f"({needs_in_words(words, need.any_of, 'or')})"),
        provided(need.none_of, f"it is not so that ({needs_in_words(words, need.none_of, 'or')})"),
    ]
    seen = provided(need.nations, f" (for {words.names('nations', need.nations)})")
    return joined(parts) + provided(any(parts), seen)


def _places(words: Words, need: Need) -> str:
    named = joined(
        [
            words.names("territories", need.among),
            provided(need.land_of, f"the lands of {words.names('nations', need.land_of)}"),
            provided(
                need.capitals_of, f"the capitals of {words.names('nations', need.capitals_of)}"
            ),
            provided(need.cities, "the victory cities"),
            provided(need.own_land, "its own territories"),
        ]
    )
    share = "each that counts" if need.each else f"at least {need.at_least}"
    places = named if need.at_least is None and not need.each else f"{share} of {named}"
    whose = _WHOSE[need.whose]
    units = [
        provided(need.present, f"some {whose} {words.kind(need.present)}"),
        provided(need.absent, f"no {whose} {words.kind(need.absent)}"),
    ]
    if need.holder is None:
        return f"there is {joined(units)} in {places}"
    return f"{_HOLDS[need.holder]} {places}" + provided(any(units), f", with {joined(units)} there")
