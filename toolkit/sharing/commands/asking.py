"""`toolkit battle` and `toolkit income`."""

from collections.abc import Iterator
from typing import Any

from toolkit.balance import wording
from toolkit.results import Result, headline_of, warnings_of
from toolkit.rules import RulesError, Ruleset
from toolkit.rules.internal import game_of
from toolkit.sharing import tables
from toolkit.sharing.commands.terminal import print_json, say, table
from toolkit.sharing.commands.typed import entry_id

_ODDS = (
    *("attacker_wins", "defender_holds", "both_destroyed", "neither_destroyed", "attacker_takes"),
    *("attacker_retreats", "defender_retreats", "attacker_loss", "defender_loss", "reports"),
    *("method", "error_bound"),
)


def battle(
    rules: Ruleset, saved: str | None, given: dict[str, Any], *, explain: bool, as_json: bool
) -> None:
    """`given` holds fields of a saved battle, which replace those of `saved`."""
    from toolkit import combat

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
    table(tables.Table(["Result", "Value"], list(_beyond_the_headline(odds))))
    _footnotes(odds, explain)


def income(
    rules: Ruleset,
    plan: str | None,
    nation: str | None,
    rounds: int | None,
    *,
    explain: bool,
    as_json: bool,
) -> None:
    from toolkit import economy

    result = economy.income(rules, plan and entry_id(rules, "plans", plan), rounds=rounds)
    frame = result.to_frame()
    if nation is not None:
        frame = frame[frame["nation"] == entry_id(rules, "nations", nation)]
    if as_json:
        print_json({"income": frame, **_notes(result, explain)})
        return
    say(headline_of(result) if nation is None else f"Income of {nation}, by round:")
    if nation is None:
        table(tables.by_round(frame, tables.nation_names(game_of(rules)), "nation"))
    else:
        table(tables.by_round(frame, {}, "source"))
    _footnotes(result, explain)


def _all_battles(rules: Ruleset, *, explain: bool, as_json: bool) -> None:
    from toolkit.combat import saved_battle

    if not game_of(rules).battles:
        raise RulesError("These rules save no battle. Give --attacker and --defender.")
    results = {name: saved_battle(rules, name) for name in game_of(rules).battles}
    if as_json:
        print_json({name: _record(odds, explain) for name, odds in results.items()})
        return
    columns, rows = tables.battles(game_of(rules), results)
    table(tables.Table(columns, [[key, *row[1:]] for key, row in zip(results, rows, strict=True)]))
    say(*wording.cautions(results.values()))
    for name, odds in results.items() if explain else ():
        say(f"== {name}", odds.explain(), "")


def _beyond_the_headline(odds: Any) -> Iterator[list[str]]:
    for outcome in ("attacker_takes", "attacker_retreats", "defender_retreats"):
        if chance := getattr(odds, outcome):
            yield [tables.heading(outcome), tables.percent(chance)]
    yield ["Attacker loses, on average", tables.price(odds.attacker_loss)]
    yield ["Defender loses, on average", tables.price(odds.defender_loss)]
    for name, amount in odds.reports.items():
        yield [f"{name}, on average", tables.number(amount)]


def _record(odds: Result, explain: bool) -> dict[str, Any]:
    return {field: getattr(odds, field) for field in _ODDS} | _notes(odds, explain)


def _notes(result: Result, explain: bool) -> dict[str, Any]:
    explained = {"explanation": result.explain().sections} if explain else {}
    return {"warnings": warnings_of(result), "assumed": wording.assumed([result])} | explained


def _footnotes(result: Result, explain: bool) -> None:
    if explain:
        say(result.explain())
    else:
        say(*warnings_of(result), *(f"Assumed: {line}" for line in wording.assumed([result])))
