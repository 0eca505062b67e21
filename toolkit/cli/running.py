"""Running a command, so that whatever goes wrong ends in words and an exit code."""

import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import nullcontext
from typing import NoReturn

from toolkit.cli.commands import BAD_INPUT, FAULT, INTERRUPTED, app
from toolkit.cli.terminal import complain
from toolkit.progress import watching
from toolkit.rules import RulesError
from toolkit.sharing.quick_imports import skip_address_grammar


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run a command and exit. Whatever goes wrong is said in words."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old Windows console cannot show every name
    skip_address_grammar()
    try:
        # A progress bar would litter a log file.
        bars = nullcontext() if sys.stderr.isatty() else watching(lambda _label, _done: None)
        with bars, warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: complain(message, "Note")
            app(arguments, prog_name="toolkit")
    except RulesError as error:
        _stop(BAD_INPUT, str(error))
    except OSError as error:
        cause = str(error.strerror or error)
        _stop(BAD_INPUT, f"{error.filename}: {cause}" if error.filename else cause)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        if os.environ.get("TOOLKIT_DEBUG"):
            raise
        advice = "To report it, run the command again with TOOLKIT_DEBUG=1 and send what it prints."
        _stop(FAULT, f"The toolkit itself failed ({type(error).__name__}: {error}). {advice}")
    sys.exit(0)


def _stop(code: int, message: str) -> NoReturn:
    complain(message)
    sys.exit(code)
