"""Importing Jupyter in less time. Only for processes that are the toolkit's own."""

import sys
from typing import Any, cast


def skip_address_grammar() -> None:
    """Have jsonschema do without an optional parser of web addresses.

    Jupyter installs it and never uses it, and building it takes two seconds at every start.
    """
    sys.modules.setdefault("rfc3987_syntax", cast(Any, None))
