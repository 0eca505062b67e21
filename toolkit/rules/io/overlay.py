"""What a file lays over the rules that it extends."""

from toolkit.rules.addresses import ROOT
from toolkit.rules.internal import RulesetBase, data_of
from toolkit.rules.io.coerce import typed
from toolkit.rules.merge import Data

HEADER = ("format", "extends")


def overlay_of(written: Data, base: RulesetBase | None) -> Data:
    body = {key: value for key, value in written.items() if key not in HEADER}
    overlay: Data = typed(body, ROOT, data_of(base) if base else {})
    return overlay
