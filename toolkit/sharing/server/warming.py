"""Doing the slow first things before anybody is waiting for them."""

import os
from contextlib import suppress

from toolkit.rules import RulesError, load


def compile_engine() -> None:
    """Compile the battle kernel, or load it from numba's cache."""
    from toolkit.combat import warm_up

    warm_up()


def prepare_kernel() -> None:
    """Import all that a dashboard needs."""
    from toolkit.widgets.page import packed_plotly  # and with it, every engine

    packed_plotly()
    compile_engine()
    if ruleset := os.environ.get("TOOLKIT_RULESET"):
        with suppress(RulesError):  # the host may be halfway through editing the file
            load(ruleset)  # bundled rules are kept, even as the base of a file
