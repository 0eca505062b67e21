"""Doing the slow first things before anybody is waiting for them."""

import gc
import os
from contextlib import suppress
from importlib import import_module

from toolkit.rules import RulesError, load
from toolkit.sharing.quick_imports import skip_address_grammar


def prepare_kernel() -> None:
    """Import and load all that a dashboard needs."""
    gc.disable()  # all of this lasts as long as the kernel, so no collection need ever look at it
    try:
        _load_all()
    finally:
        gc.freeze()
        gc.enable()


def _load_all() -> None:
    from toolkit.combat import warm_up
    from toolkit.combat.exact.compiling import is_compiled

    skip_address_grammar()
    if is_compiled():  # if not, it is being compiled in the background
        warm_up()
    import_module("toolkit.widgets")  # and with it, every engine
    if ruleset := os.environ.get("TOOLKIT_RULESET"):
        with suppress(RulesError):  # the host may be halfway through editing the file
            load(ruleset)  # bundled rules are kept, even as the base of a file
