"""A report as one HTML file that needs nothing else, not even a network."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from toolkit.charts.library import plotly_script
from toolkit.rules import Ruleset
from toolkit.sharing.reports.blocks import SIGNATURE, Block, Charts
from toolkit.sharing.reports.contents import report

_FILES = Environment(
    loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True
)


def write(rules: Ruleset) -> bytes:
    return render(report(rules))


def render(blocks: Sequence[Block]) -> bytes:
    has_charts = any(isinstance(block, Charts) for block in blocks)
    page = _FILES.get_template("page.html").render(
        blocks=[(type(block).__name__, block) for block in blocks],
        plotly=plotly_script().decode() if has_charts else "",
        signature=SIGNATURE,
    )
    return page.encode(errors="replace")
