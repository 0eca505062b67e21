"""Opening and saving rulesets: what the rest of the toolkit needs of it, in one place."""

from toolkit.rules.disk import ChangedOnDisk
from toolkit.rules.formats import suffixes
from toolkit.rules.loading import bundled, bundled_ids, from_bytes, from_data, load
from toolkit.rules.origin import bundled_base, source_file
from toolkit.rules.saving import as_opened, save, to_bytes, variant

__all__ = [
    "ChangedOnDisk",
    "as_opened",
    "bundled",
    "bundled_base",
    "bundled_ids",
    "from_bytes",
    "from_data",
    "load",
    "save",
    "source_file",
    "suffixes",
    "to_bytes",
    "variant",
]
