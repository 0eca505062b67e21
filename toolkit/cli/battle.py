"""`toolkit battle`."""

from collections.abc import Iterator
from typing import Any

from toolkit import combat
from toolkit.balance import wording
from toolkit.cli.arguments import entry_id
from toolkit.cli.footnotes import footnotes_record, say_footnotes
from toolkit.cli.terminal import print_json, say, table
from toolkit.results import Result, headline_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.describe.labels import words
from toolkit.rules.internal import game_of
from toolkit.sharing import tables
from toolkit.text.numbers import money, number, percent

_ODDS = (
    *("attacker_wins", "defender_holds", "both_destroyed", "neither_destroyed", "attacker_takes"),
    *("attacker_retreats", "defender_retreats", "attacker_loss", "defender_loss", "reports"),
    *("method", "error_bound"),
)


def show_battle(
    rules: Ruleset, saved: str | None, given: dict[str, Any], *, explain: bool, as_json: bool
) -> None:
    """`given` holds fields of a saved battle, which replace those of `saved`."""
    if saved is None and not given:
        _all_battles(rules, explain=explain, as_json=as_json)
        return
    if saved is not None:
        name = entry_id(rules, "battles", saved)
        for side in (given.get("attacker", {}), given.get("defender", {})):
            if "units" in side:
                side["units"] |= {"replace": True}
        odds = combat.saved_battle(rules.edit({("battles", name): given}), name)
    else:
        sides = [given.pop(role, {}) for role in ("attacker", "defender")]
        if not all("units" in side for side in sides):
            raise RulesError("Give both --attacker and --defender, or name a saved battle.")
        odds = combat.battle(rules, *(combat.Force(**side) for side in sides), **given)
    if as_json:
        print_json(_record(odds, explain))
        return
    say(headline_of(odds))
    table(tables.TextTable(["Result", "Value"], list(_beyond_the_headline(odds))))
    say_footnotes(odds, explain)


def _all_battles(rules: Ruleset, *, explain: bool, as_json: bool) -> None:
    if not game_of(rules).battles:
        raise RulesError("These rules save no battle. Give --attacker and --defender.")
    results = {name: combat.saved_battle(rules, name) for name in game_of(rules).battles}
    if as_json:
        print_json({name: _record(odds, explain) for name, odds in results.items()})
        return
    columns, rows = tables.battles(game_of(rules), results)
    table(
        tables.TextTable(columns, [[key, *row[1:]] for key, row in zip(results, rows, strict=True)])
    )
    say(*wording.cautions(results.values()))
    if explain:
        for name, odds in results.items():
            say(f"== {name}", odds.explain(), "")


def _beyond_the_headline(odds: combat.Odds) -> Iterator[list[str]]:
    for outcome in ("attacker_takes", "attacker_retreats", "defender_retreats"):
        if chance := getattr(odds, outcome):
            yield [words(outcome), percent(chance)]
    yield ["Attacker loses, on average", money(odds.attacker_loss)]
    yield ["Defender loses, on average", money(odds.defender_loss)]
    for name, amount in odds.reports.items():
        yield [f"{name}, on average", number(amount)]


def _record(odds: Result, explain: bool) -> dict[str, Any]:
    return {field: getattr(odds, field) for field in _ODDS} | footnotes_record(odds, explain)
