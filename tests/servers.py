"""Real servers on loopback and a real browser, for tests and benchmarks."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
TOOLKIT = [sys.executable, "-P", "-m", "toolkit"]

_START_SECONDS = 240  # numba may have to compile first
# The first has no address bar or autofill, and so takes far less time.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# The address bar's pop-ups cost a second for each window. This list replaces Playwright's own, so
# it also has the services that would call on the internet.
_UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,HttpsUpgrades,"
    "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch,Translate"
)


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path
    token: str = ""
    last_output: str = ""

    def output(self):
        return self.log.read_text(encoding="utf-8")

    def notebook_url(self, name):
        """Where JupyterLab shows a notebook of its folder, alone."""
        return f"{self.url}lab/tree/{name}?reset&token={self.token}"


@contextmanager
def _running(arguments, ready, cwd=None, env=None):
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch, "output")
        private = ("JUPYTER_CONFIG_DIR", "JUPYTER_RUNTIME_DIR", "JUPYTERLAB_WORKSPACES_DIR")
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*TOOLKIT, *map(str, arguments), "--no-browser"],
                cwd=cwd or scratch,
                env=os.environ | {name: f"{scratch}/{name}" for name in private} | (env or {}),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        server = Server("", process, log)
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not (found := re.search(ready, server.output())):
                assert process.poll() is None, server.output()
                assert time.monotonic() < deadline, server.output()
                time.sleep(0.1)
            server.url = found[1]
            yield server
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()
            server.last_output = server.output()


def serving(*arguments, cwd=None, env=None):
    """A context in which `toolkit serve <arguments>` runs on a free port."""
    return _running(["serve", *arguments, "--port", "0"], r"dashboard is at (\S+)\n", cwd, env)


@contextmanager
def jupyterlab(folder):
    """A context in which `toolkit lab <folder>` runs on a free port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token = secrets.token_hex()
    ready = rf"(http://localhost:{port}/)lab"
    with _running(["lab", folder, "--port", port], ready, env={"JUPYTER_TOKEN": token}) as server:
        server.token = token
        deadline = time.monotonic() + _START_SECONDS
        while not _is_listening(port):  # it prints its address a moment too soon
            assert time.monotonic() < deadline, server.output()
            time.sleep(0.1)
        yield server


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def find_chromium(playwright):
    """The path of the system's Chromium, else of Playwright's own, else None."""
    found = [*map(shutil.which, _BROWSERS), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def launch_chromium(playwright):
    flags = ["--disable-gpu", "--disable-quic", f"--disable-features={_UNWANTED_FEATURES}"]
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=flags)
