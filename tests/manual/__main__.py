"""Writes the manual's tables, outputs and pictures again: all, or those of the pages named."""

import os
import sys
import tempfile
from contextlib import chdir

from tests.manual.examples import run_examples, with_outputs
from tests.manual.pages import PAGES
from tests.manual.pictures import take_pictures
from tests.manual.tables import with_tables
from toolkit.combat.exact.compiling import wait_until_compiled

if __name__ == "__main__":
    os.environ["COLUMNS"] = "100"
    wait_until_compiled()
    pages = [page for page in PAGES if page.stem in sys.argv[1:] or not sys.argv[1:]]
    for page in pages:
        print(page.name, file=sys.stderr)
        text = with_tables(page.read_text(encoding="utf-8"))
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            runs = run_examples(text, str(page), whole_games=True)
        page.write_text(with_outputs(text, runs), encoding="utf-8")
    take_pictures(pages)
