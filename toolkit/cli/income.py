"""`toolkit income`."""

from toolkit.cli.arguments import entry_id
from toolkit.cli.footnotes import footnotes_record, say_footnotes
from toolkit.cli.terminal import print_json, say, table
from toolkit.economy import income
from toolkit.results import headline_of
from toolkit.rules import Ruleset
from toolkit.rules.describe.labels import names_of
from toolkit.rules.internal import game_of
from toolkit.sharing import tables


def show_income(
    rules: Ruleset,
    plan: str | None,
    nation: str | None,
    rounds: int | None,
    *,
    explain: bool,
    as_json: bool,
) -> None:
    result = income(rules, plan and entry_id(rules, "plans", plan), rounds=rounds)
    frame = result.to_frame()
    if nation is not None:
        frame = frame[frame["nation"] == entry_id(rules, "nations", nation)]
    if as_json:
        print_json({"income": frame, **footnotes_record(result, explain)})
        return
    say(headline_of(result) if nation is None else f"Income of {nation}, by round:")
    if nation is None:
        table(tables.by_round(frame, names_of(game_of(rules), "nations"), "nation"))
    else:
        table(tables.by_round(frame, {}, "source"))
    say_footnotes(result, explain)
