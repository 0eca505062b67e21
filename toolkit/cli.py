"""The `toolkit` command."""

from pathlib import Path
from typing import Annotated

import typer

from toolkit.rules import load
from toolkit.rules.files import bundled

app = typer.Typer()


@app.command()
def serve(
    ruleset: Annotated[str | None, typer.Argument()] = None,
    notebook: Path | None = None,
    port: int | None = None,
    host: str = "localhost",
    token: str | None = None,
    no_token: Annotated[bool, typer.Option("--no-token")] = False,
    max_visitors: int = 20,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
) -> None:
    from toolkit.sharing import server

    if ruleset:
        load(ruleset)
        ruleset = str(Path(ruleset).resolve()) if Path(ruleset).is_file() else ruleset
    server.serve(
        notebook or bundled("notebooks") / "dashboard.ipynb",
        ruleset,
        host=host,
        port=port,
        token=server.choose_token(host, token, no_token),
        max_visitors=max_visitors,
        open_browser=not no_browser,
    )


@app.command()
def lab(
    folder: Annotated[Path | None, typer.Argument()] = None,
    port: int | None = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
) -> None:
    from toolkit.sharing.lab import open_lab

    open_lab(folder, port=port, open_browser=not no_browser)


def main() -> None:
    app()
