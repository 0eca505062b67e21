"""The wording of effects on income and assets. Each gives a clause, without its condition."""

from collections.abc import Callable
from typing import Any

from toolkit.rules.describe.phrases import ROUNDING, Words
from toolkit.rules.model.effects import economy
from toolkit.text.numbers import exact, plural
from toolkit.text.words import joined, provided

_TIMINGS = {
    "every_turn": "each turn",
    "once": "once only",
    "from_then_on": "in that turn and every later one",
    "setup": "at set-up",
}


def _timed(effect: economy.TimedEffect, deed: str) -> str:
    return f"{_TIMINGS[effect.timing]}, {deed}"


def _per_unit(words: Words) -> str:
    return f" for each {words.name('units', words.this)}" if words.this else ""


def _yield(words: Words, effect: economy.Yield) -> str:
    amount = effect.amount
    if isinstance(amount, int | float) and amount < 0:
        deed = f"pays {words.amount(-amount, effect.resource)}"
    else:
        deed = f"receives {words.amount(amount, effect.resource)}"
    return _timed(effect, f"the holder {deed}{_per_unit(words)}")


def _payers(words: Words, nations: tuple[str, ...], verb: str) -> str:
    names = words.names("nations", nations) or "the holder"
    return f"{names} each {verb}" if len(nations) > 1 else f"{names} {verb}s"


def _drain(words: Words, effect: economy.Drain) -> str:
    amount = words.amount(effect.amount, effect.resource)
    return _timed(effect, f"{_payers(words, effect.payers, 'lose')} {amount}")


def _transfer(words: Words, effect: economy.Transfer) -> str:
    receiver = words.name("nations", effect.to) if effect.to else "the holder"
    amount = words.amount(effect.amount, effect.resource)
    return _timed(effect, f"{_payers(words, effect.payers, 'give')} {receiver} {amount}")


def _collect(words: Words, effect: economy.Collect) -> str:
    share = {0: "none", 1: "all"}.get(effect.share, f"{exact(100 * effect.share)}%")  # type: ignore[call-overload]
    text = f"the holder collects {share} of its {joined(effect.resources)} income"
    text += words.sources(effect.sources) + provided(effect.round, f", {ROUNDING[effect.round]}")
    return text + provided(effect.share, ", even without its capital")


def _recruit(words: Words, effect: economy.Recruit) -> str:
    units = words.amount(effect.count, f"free {words.name('units', effect.unit)}")
    return _timed(effect, f"the holder gets {units}")


def _convert(words: Words, effect: economy.Convert) -> str:
    kind = words.kind(effect.units)
    subject = f"each {kind}" if effect.every == 1 else f"each set of {effect.every} × {kind}"
    product = joined([words.army(effect.into), provided(effect.pays, words.price(effect.pays))])
    cost = provided(effect.cost, f", at a cost of {words.price(effect.cost)}")
    if effect.timing == "order":
        return f"{subject} may be converted into {product or 'itself'}{cost}"
    fate = f"becomes {product}" if product else "joins the holder’s army"
    return f"{subject} sent by another nation {fate}{cost}"


def _ration(words: Words, effect: economy.Ration) -> str:
    kind = provided(effect.units != ("all",), f", counting every {words.kind(effect.units, 'and')}")
    return f"a turn’s purchases are limited to {words.count(effect.at_most, 'unit')}{kind}"


def _found(words: Words, effect: economy.Found) -> str:
    site = words.game.sites[effect.site]
    asset = words.game.assets[site.asset]
    yields = site.yields or asset.yields
    pays = provided(yields, f", which pays {words.price(yields)} each turn")
    return f"the holder gains {words.name('sites', effect.site)}{pays}"


def _develop(words: Words, effect: economy.Develop) -> str:
    upgrades = words.count(effect.count, f"free {words.name('assets', effect.asset)} upgrade")
    return _timed(effect, f"the holder gets {upgrades}, one level each")


def _alter(words: Words, effect: economy.Alter) -> str:
    parts = [
        provided(effect.cost, f"costs {words.price(effect.cost)} to build"),
        provided(effect.upgrade_cost, f"costs {words.price(effect.upgrade_cost)} a level"),
        provided(effect.yields, f"pays {words.price(effect.yields)}"),
        provided(effect.yields_per_level, f"pays {words.price(effect.yields_per_level)} a level"),
        provided(effect.pace, f"may rise by {plural(effect.pace or 0, 'level')} a turn"),
        provided(effect.top is not None, f"may reach level {effect.top}"),
    ]
    which = provided(effect.original, " that the holder started with")
    return f"each {words.name('assets', effect.asset)}{which} {joined(parts) or 'is unchanged'}"


def _annex(words: Words, effect: economy.Annex) -> str:
    allies = words.names("nations", effect.nations, "or")
    return f"the holder keeps land of {allies} that it takes back, in place of liberating it"


ECONOMY_WORDING: dict[str, Callable[[Words, Any], str]] = {
    "yield": _yield,
    "drain": _drain,
    "transfer": _transfer,
    "collect": _collect,
    "recruit": _recruit,
    "convert": _convert,
    "ration": _ration,
    "found": _found,
    "develop": _develop,
    "alter": _alter,
    "annex": _annex,
}
