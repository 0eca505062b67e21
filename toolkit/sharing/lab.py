"""JupyterLab, opened on a designer's folder or on a copy of the bundled notebooks."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

from toolkit.combat.exact.compiling import is_compiled
from toolkit.rules import RulesError
from toolkit.rules.io.loading import bundled
from toolkit.sharing.server import access

_COPIES = "toolkit-notebooks"


def open_lab(folder: Path | None, *, port: int | None, open_browser: bool) -> None:
    """Run JupyterLab until interrupted."""
    if not find_spec("jupyterlab"):
        raise RulesError("JupyterLab is not installed. Add it with: pip install jupyterlab")
    if folder is None:
        folder = own_notebooks(Path.cwd())
    elif not folder.is_dir():
        raise RulesError("There is no such folder. Make one with `toolkit new`.", place=str(folder))
    for probe in access.listen("localhost", port):  # says in our words if the port is taken
        probe.close()
    print(f"Opening the notebooks in {folder}", flush=True)
    is_compiled()  # if it is not, this starts compiling in the background

    from jupyterlab.labapp import LabApp

    options = {
        "ServerApp.root_dir": folder.resolve(),
        "ServerApp.open_browser": open_browser,
        "ServerApp.allow_root": hasattr(os, "geteuid") and os.geteuid() == 0,
        "ServerApp.tornado_settings": {"websocket_max_message_size": access.MAX_MESSAGE_BYTES},
        # These three would otherwise call on the internet.
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.news_url": None,
        "LabApp.extension_manager": "readonly",
        "LabApp.app_settings_dir": Path(__file__).with_name("lab_settings"),  # no offer of news
    }
    if port is not None:
        options |= {"ServerApp.port": port, "ServerApp.port_retries": 0}
    LabApp.launch_instance([f"--{name}={value}" for name, value in options.items()])


def own_notebooks(here: Path) -> Path:
    """A folder with the bundled notebooks that survives an upgrade. Edited ones are left alone."""
    originals = bundled("notebooks")
    if originals.resolve() == (here / "notebooks").resolve():
        return originals
    folder = here if here.name == _COPIES else here / _COPIES
    folder.mkdir(exist_ok=True)
    for notebook in originals.glob("*.ipynb"):
        if not (folder / notebook.name).exists():
            shutil.copyfile(notebook, folder / notebook.name)
    return folder
