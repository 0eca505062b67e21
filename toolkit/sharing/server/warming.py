"""Doing the slow first things before anybody is waiting for them."""

import os
from contextlib import suppress
from importlib import import_module

from toolkit.rules import RulesError, load


def compile_engine() -> bool:
    """Have the battle kernel compiled in the background, unless it has been. Says if it has."""
    from toolkit.combat.exact.compiling import is_compiled

    return is_compiled()


def prepare_kernel() -> None:
    """Import and load all that a dashboard needs."""
    from toolkit.combat import warm_up

    if compile_engine():
        warm_up()
    import_module("toolkit.widgets")  # and with it, every engine
    if ruleset := os.environ.get("TOOLKIT_RULESET"):
        with suppress(RulesError):  # the host may be halfway through editing the file
            load(ruleset)  # bundled rules are kept, even as the base of a file
