"""The workbench: one editing session, its editors and its result panels.

An edit goes one way. A control calls its function, which changes the `Session`; each `Page` then
describes its regions anew as plain elements, and the browser patches itself to match. Results are
worked out by background jobs, which have their regions described again when they finish.
"""

from toolkit.widgets.workbench import Workbench

__all__ = ["Workbench"]
