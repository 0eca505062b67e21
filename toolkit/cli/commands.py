"""The commands: their flags, their help and their exit codes.

Each command imports its work when it runs, so that help is quick.
"""

from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from toolkit.rules import RulesError, bundled_ids

FAILED_CHECK, BAD_INPUT, FAULT, INTERRUPTED = 1, 2, 3, 130

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=f"Bundled rulesets: {', '.join(bundled_ids())}.",
)

_RULESET = "A bundled id, or a .yaml, TripleA .xml or .xlsx file."
_USUAL_BASE = "second-edition-1942"
_FORCE = 'Units, such as "3 infantry, 1 tank".'
_HAS = 'Exactly these techs and advantages, with commas; "" for none.'

Rules = Annotated[str, Argument(metavar="RULESET", help=_RULESET)]
Json = Annotated[bool, Option("--json", help="Print JSON, for other programs.")]
Explain = Annotated[bool, Option("--explain", help="Also say how it was worked out.")]
Port = Annotated[int | None, Option(min=0, max=65535, metavar="N", help="The port to listen on.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Do not open a browser.")]
Rounds = Annotated[int | None, Option(metavar="N", help="Stop after this many rounds.")]
Edits = Annotated[
    list[str] | None,
    Option("--set", metavar="ADDRESS=VALUE", help="Try another value. May be repeated."),
]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(version("wargame-toolkit"))
        raise typer.Exit


@app.callback()
def _toolkit(
    _: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Exact battle odds, research odds and income curves for any wargame rules."""


@app.command()
def serve(
    ruleset: Annotated[
        str | None, Argument(metavar="RULESET", help=f"{_RULESET} Or a notebook of your own.")
    ] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    host: Annotated[str, Option(help="0.0.0.0 lets other machines in.")] = "localhost",
    token: Annotated[str | None, Option(help="The secret that visitors must give.")] = None,
    no_token: Annotated[bool, Option("--no-token", help="Let anybody in.")] = False,
    max_visitors: Annotated[int, Option(min=1, metavar="N", help="The most open tabs.")] = 20,
    dashboard: Annotated[
        bool, Option("--dashboard", help="Show a bundled ruleset's few sliders and results.")
    ] = False,
) -> None:
    """Open the workbench in a browser, for you or for a group."""
    from toolkit.sharing.server import access, server

    server.serve(
        str(server.bundled_dashboard(ruleset)) if dashboard else ruleset,
        host=host,
        port=port,
        token=access.choose_token(host, token, no_token),
        max_visitors=max_visitors,
        open_browser=not no_browser,
    )


@app.command()
def lab(
    folder: Annotated[
        Path | None,
        Argument(metavar="FOLDER", help="Your own folder. Left out, the bundled notebooks."),
    ] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    """Open notebooks in JupyterLab."""
    from toolkit.sharing.lab import open_lab

    open_lab(folder, port=port, open_browser=not no_browser)


@app.command()
def new(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    extends: Annotated[
        str | None, Option(metavar="RULESET", help=f"{_RULESET} Left out, {_USUAL_BASE}.")
    ] = None,
    blank: Annotated[bool, Option("--blank", help="Start a new game, not a variant.")] = False,
) -> None:
    """Start a project of your own, with checks and CI."""
    from toolkit.cli.new import new_project

    if blank and extends is not None:
        raise RulesError("A blank game extends nothing. Give either --blank or --extends.")
    new_project(folder, extends if blank or extends is not None else _USUAL_BASE)


@app.command()
def check(
    rulesets: Annotated[list[str], Argument(metavar="RULESET", help=_RULESET)],
    baseline: Annotated[
        Path | None, Option(help="Left out, <name>.baseline.json beside the rules, if it is there.")
    ] = None,
    accept: Annotated[bool, Option("--accept", help="Store the results as the baseline.")] = False,
    as_json: Json = False,
) -> None:
    """Hold rules to their checks and their baseline."""
    from toolkit.cli.check import check_rulesets

    verdicts = check_rulesets(rulesets, baseline, accept=accept, as_json=as_json)
    if not all(verdicts):
        raise typer.Exit(BAD_INPUT if None in verdicts else FAILED_CHECK)


@app.command()
def diff(
    before: Annotated[str, Argument(metavar="A", help=_RULESET)],
    after: Annotated[str, Argument(metavar="B", help="The rules to set against it.")],
    as_json: Json = False,
) -> None:
    """Show the edits from A to B, and the results that they move."""
    from toolkit.cli.diff import show_diff

    show_diff(before, after, as_json=as_json)


@app.command()
def battle(
    ruleset: Rules,
    saved: Annotated[
        str | None, Argument(metavar="BATTLE", help="A saved battle, which options can vary.")
    ] = None,
    attacker: Annotated[
        str | None, Option("--attacker", "-a", metavar="UNITS", help=_FORCE)
    ] = None,
    defender: Annotated[
        str | None, Option("--defender", "-d", metavar="UNITS", help=_FORCE)
    ] = None,
    attacker_nation: Annotated[
        str | None, Option(metavar="ID", help="The attacker's nation.")
    ] = None,
    defender_nation: Annotated[
        str | None, Option(metavar="ID", help="The defender's nation.")
    ] = None,
    attacker_has: Annotated[str | None, Option(metavar="IDS", help=_HAS)] = None,
    defender_has: Annotated[str | None, Option(metavar="IDS", help=_HAS)] = None,
    tag: Annotated[
        list[str] | None, Option(metavar="ID", help="A tag of the battle. May be repeated.")
    ] = None,
    rounds: Rounds = None,
    low_luck: Annotated[
        bool | None, Option("--low-luck/--dice", help="Left out, the rules decide.")
    ] = None,
    edits: Edits = None,
    explain: Explain = False,
    as_json: Json = False,
) -> None:
    """Give the odds of a battle, or of all saved battles."""
    from toolkit.cli.arguments import edited, side
    from toolkit.cli.battle import show_battle

    rules = edited(ruleset, edits)
    changes = {
        "attacker": side(rules, attacker, attacker_nation, attacker_has),
        "defender": side(rules, defender, defender_nation, defender_has),
        "tags": tag or None,
        "rounds": rounds,
        "low_luck": low_luck,
    }
    given = {key: value for key, value in changes.items() if value not in (None, {})}
    show_battle(rules, saved, given, explain=explain, as_json=as_json)


@app.command()
def income(
    ruleset: Rules,
    plan: Annotated[
        str | None,
        Argument(metavar="PLAN", help="A saved plan. Left out, nothing is spent or conquered."),
    ] = None,
    nation: Annotated[
        str | None, Option(metavar="ID", help="Only this nation, source by source.")
    ] = None,
    rounds: Rounds = None,
    edits: Edits = None,
    explain: Explain = False,
    as_json: Json = False,
) -> None:
    """Give each nation's income, round by round."""
    from toolkit.cli.arguments import edited
    from toolkit.cli.income import show_income

    rules = edited(ruleset, edits)
    show_income(rules, plan, nation, rounds, explain=explain, as_json=as_json)


@app.command()
def play(
    ruleset: Rules,
    saved: Annotated[
        str | None, Argument(metavar="PLAYOUT", help="A saved play-out, which options can vary.")
    ] = None,
    games: Annotated[int | None, Option(metavar="N", help="How many games to play.")] = None,
    rounds: Rounds = None,
    seed: Annotated[int | None, Option(metavar="N", help="The same gives the same games.")] = None,
    players: Annotated[str | None, Option(metavar="SKILL", help="standard or quick.")] = None,
    bid: Annotated[
        list[str] | None, Option(metavar="TEAM=AMOUNT", help="A bid. May be repeated.")
    ] = None,
    fair_bid: Annotated[bool, Option("--fair-bid", help="Seek the bid that evens it.")] = False,
    edits: Edits = None,
    explain: Explain = False,
    as_json: Json = False,
) -> None:
    """Let computer players play the whole game, and say who wins."""
    from toolkit.cli.arguments import edited
    from toolkit.cli.play import settings_of, show_fair_bid, show_games

    rules = edited(ruleset, edits)
    options = {"games": games, "rounds": rounds, "seed": seed, "players": players}
    show = show_fair_bid if fair_bid else show_games
    show(rules, settings_of(rules, saved, options, bid or []), explain=explain, as_json=as_json)


@app.command()
def playtests(
    ruleset: Rules,
    log: Annotated[str, Argument(metavar="LOG", help="Your sheet of real games: .csv or .xlsx.")],
    version: Annotated[
        str | None, Option(metavar="NAME", help="Left out, that of the last game.")
    ] = None,
    explain: Explain = False,
    as_json: Json = False,
) -> None:
    """Say who wins your own games, and with what bid they are even."""
    from toolkit.cli.playtests import show_playtests

    show_playtests(ruleset, log, version, explain=explain, as_json=as_json)


@app.command()
def publish(
    ruleset: Rules,
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help=".html, .md, or .txt for BBCode.")
    ],
    rules_only: Annotated[
        bool, Option("--rules-only", help="A rules sheet to print, without results.")
    ] = False,
) -> None:
    """Write a report for people who will install nothing."""
    from toolkit.cli.publish import publish_report

    publish_report(ruleset, output, rules_only=rules_only)


@app.command()
def convert(
    source: Annotated[str, Argument(metavar="IN", help=f"{_RULESET} Or a table, with --onto.")],
    target: Annotated[Path, Argument(metavar="OUT", help="The suffix picks the format.")],
    onto: Annotated[
        str | None, Option(metavar="RULESET", help="The rules that the table in IN changes.")
    ] = None,
    section: Annotated[
        str | None, Option(help="What the table lists, if unclear: units, nations or techs.")
    ] = None,
    sheet: Annotated[str | None, Option(help="The table's sheet in a workbook.")] = None,
    preview: Annotated[bool, Option("--preview", help="Report, but write nothing.")] = False,
) -> None:
    """Save rules in another format, or apply a table to them."""
    from toolkit.cli.convert import convert_file

    convert_file(source, target, onto=onto, section=section, sheet=sheet, preview=preview)
