"""voila, set up to show one notebook to a group of people."""

import asyncio
import logging
import os
import secrets
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.tornado.handler import TornadoVoilaHandler

from toolkit.rules import RulesError, load
from toolkit.rules.internal import loaded_from
from toolkit.rules.io.loading import bundled
from toolkit.sharing.server import access
from toolkit.sharing.server.handler import PAGES, DashboardHandler, PlotlyHandler, zipped_plotly
from toolkit.sharing.server.kernels import ThisPython, VisitorKernels
from toolkit.workers import CORES_SETTING

MAX_ADDRESS_BYTES = 2**20

_DASHBOARD = bundled("notebooks") / "dashboard.ipynb"
_UNWANTED_ROUTES = ("/voila/files/", "/login", "/logout")


def serve(
    source: str | None,
    *,
    host: str,
    port: int | None,
    token: str,
    max_visitors: int,
    open_browser: bool,
) -> None:
    """Show a ruleset's workbench, or a notebook, until interrupted. An empty token lets all in."""
    notebook = _notebook_for(source)
    sockets = access.listen(host, port)
    os.environ["TOOLKIT_SERVED"] = "1"
    if not access.is_local(host):
        os.environ.setdefault(CORES_SETTING, "1")  # each visitor's games get an equal share
    if notebook != _DASHBOARD:
        os.environ["TOOLKIT_NOTEBOOK"] = "1"
    # Without a token, only this check keeps other websites from reaching a local server.
    any_host_name = bool(token) or not access.is_local(host)
    settings = {"max_visitors": max_visitors, "allow_remote_access": any_host_name}
    addresses = access.addresses(host, sockets[0].getsockname()[1], token)
    print("Starting the dashboard...", flush=True)
    if sys.platform == "win32":  # the kernels' sockets do not work in its default event loop
        asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())
    with tempfile.TemporaryDirectory(prefix="toolkit-") as scratch:
        os.environ["IPYTHONDIR"] = scratch  # the host's own start-up scripts are not for visitors
        if not any(os.access(folder, os.W_OK) for folder in (PAGES, Path.home())):
            os.environ.setdefault("NUMBA_CACHE_DIR", scratch)  # or every kernel would compile anew
        voila = _voila(notebook, token, Path(scratch))
        with suppress(KeyboardInterrupt):
            asyncio.run(_run(voila, settings, sockets, addresses, open_browser))


def bundled_dashboard(ruleset: str | None) -> Path:
    found = {
        path.name.removesuffix("-dashboard.ipynb"): path
        for path in sorted(_DASHBOARD.parent.glob("*-dashboard.ipynb"))
    }
    if ruleset is None or ruleset not in found:
        own = "Make one for other rules in the workbench, with Download."
        raise RulesError(f"--dashboard needs one of {', '.join(found)}. {own}")
    return found[ruleset]


async def _run(
    voila: Any,
    settings: dict[str, Any],
    sockets: list[socket.socket],
    addresses: list[str],
    show: bool,
) -> None:
    stop = asyncio.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        with suppress(AttributeError, NotImplementedError):  # Windows has only KeyboardInterrupt
            asyncio.get_running_loop().add_signal_handler(getattr(signal, name), stop.set)
    app = _application(voila, settings)
    stopped = asyncio.ensure_future(stop.wait())
    try:
        spare = voila.kernel_manager.prepare_spare()
        await asyncio.to_thread(zipped_plotly)
        await asyncio.wait([spare, stopped], return_when=asyncio.FIRST_COMPLETED)
        if not stop.is_set():
            spare.result()
            HTTPServer(app, max_header_size=MAX_ADDRESS_BYTES).add_sockets(sockets)
            others = "".join(f"From other machines: {other}\n" for other in addresses[1:])
            print(f"The dashboard is at {addresses[0]}\n{others}Ctrl+C stops it.", flush=True)
            if show:
                threading.Thread(target=webbrowser.open, args=addresses[:1], daemon=True).start()
            await stopped
    finally:
        voila.log.setLevel(logging.CRITICAL)
        await voila.kernel_manager.shutdown_all(now=True)


def _voila(notebook: Path, token: str, scratch: Path) -> Any:
    """voila's application, made without its `initialize`, which would run any `voila.py` nearby."""
    is_ours = notebook.parent == _DASHBOARD.parent and notebook.name.endswith(_DASHBOARD.name)
    config = {
        "VoilaConfiguration": {
            "multi_kernel_manager_class": VisitorKernels,
            "kernel_spec_manager_class": ThisPython,
            "allow_template_override": "NO",
            # Four megabytes that only a notebook with its own plotly figures needs.
            "extension_denylist": ["jupyterlab-plotly"] if is_ours else [],
        },
        "VoilaExecutor": {"cell_error_instruction": "The host can see why in their terminal."},
        # For visitors who leave before their page has connected.
        "MappingKernelManager": {"cull_idle_timeout": 180, "cull_interval": 10},
        "ZMQChannelsWebsocketConnection": {"limit_rate": False},
        # Keeps Jupyter from writing to the home folder, which may be read-only.
        "NotebookNotary": {"db_file": ":memory:", "secret": secrets.token_bytes()},
    }
    voila = Voila(
        config=Config(config),
        notebook_path=str(notebook.resolve()),
        token=token,
        connection_dir=str(scratch),
        log_level=logging.ERROR,
    )
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    voila.template_paths.insert(0, str(PAGES))
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_CauseOnly())
    handler.setLevel(logging.ERROR)
    voila.log.handlers = logging.getLogger().handlers = [handler]
    return voila


def _application(voila: Any, settings: dict[str, Any]) -> Application:
    limits = {"websocket_max_message_size": access.MAX_MESSAGE_BYTES}
    quiet = {"log_function": lambda _: None}
    voila.app = app = Application(**voila.init_settings() | limits | quiet | settings)
    routes: list[Any] = [(r"/plotly\.min\.js", PlotlyHandler)]
    for pattern, handler, *arguments in voila.init_handlers():
        if not pattern.startswith(_UNWANTED_ROUTES):
            ours = DashboardHandler if handler is TornadoVoilaHandler else handler
            routes.append((pattern, ours, *arguments))
    app.add_handlers(".*$", routes)
    return app


class _CauseOnly(logging.Formatter):
    """The cause of an error, without the call stack."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if hasattr(error, "evalue"):
            return f"The notebook stopped at {vars(error)['ename']}: {vars(error)['evalue']}"
        return f"{type(error).__name__}: {error}" if error else record.getMessage()


def _notebook_for(source: str | None) -> Path:
    """The notebook to run. A ruleset is checked here, where its errors can be read."""
    if source and source.lower().endswith(".ipynb"):
        _check_notebook(Path(source))
        return Path(source)
    if source:
        origin = loaded_from(load(source))
        os.environ["TOOLKIT_RULESET"] = origin.bundled_id or str(origin.path)
    return _DASHBOARD


def _check_notebook(notebook: Path) -> None:
    try:
        nbformat.read(notebook, as_version=4)
    except OSError as error:
        raise RulesError(f"{error.strerror}. Check the path.", place=str(notebook)) from None
    except Exception:  # nbformat lets through whatever a damaged file makes it trip over
        problem = (
            "This is not a notebook that can be read. Open it in JupyterLab and save it again."
        )
        raise RulesError(problem, place=str(notebook)) from None
