"""One kernel for each visitor: prepared before they come, and ended when they leave."""

import asyncio
import os
from contextlib import suppress
from typing import Any

from ipykernel.kernelspec import get_kernel_dict
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_core.utils import ensure_async
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from tornado.web import HTTPError

RECONNECT_SECONDS = 60
"""How long a kernel waits for a tab that vanished without saying goodbye."""

_PREPARE = "__import__('toolkit.sharing.server.warming', fromlist=['']).prepare_kernel()"
_REFILL_SECONDS = 5  # lets the page that took the spare kernel load first


class ThisPython(KernelSpecManager):
    """Runs every notebook in the Python that has the toolkit, whatever kernel it was saved with."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        quiet = ["--HistoryManager.enabled=False", "--log-level=ERROR"]
        return KernelSpec(**get_kernel_dict(extra_arguments=quiet))


class VisitorKernels(AsyncMappingKernelManager):
    """Keeps one spare kernel with everything imported.

    voila's own preheating runs the whole notebook ahead, so a visitor would miss the host's
    latest save, and the notebook could not read the address that it was opened by.
    """

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._spare: asyncio.Task[str] | None = None
        self._given: set[str] = set()
        self._waiting: dict[str, asyncio.Task[None]] = {}

    @property
    def visitors(self) -> int:
        """How many kernels belong to visitors."""
        return len(self._given)

    def prepare_spare(self) -> asyncio.Task[str]:
        """The spare kernel, which is started if there is none."""
        if self._spare is None:
            self._spare = asyncio.ensure_future(self._prepared_kernel())
        return self._spare

    async def make_room(self) -> None:
        """End the kernel whose tab has been gone longest, if there is one."""
        if self._waiting:
            await self.shutdown_kernel(next(iter(self._waiting)), now=True)

    async def start_kernel(self, **request: Any) -> str:  # type: ignore[override]
        spare, self._spare = self.prepare_spare(), None
        kernel_id = await spare
        if kernel_id not in self or not await ensure_async(self.get_kernel(kernel_id).is_alive()):
            kernel_id = await self._prepared_kernel()
        self._given.add(kernel_id)
        asyncio.get_running_loop().call_later(_REFILL_SECONDS, self.prepare_spare)
        news = {str(name): value for name, value in request["env"].items() - os.environ.items()}
        await self._run(kernel_id, f"__import__('os').environ.update({news!r})")
        return kernel_id

    async def shutdown_kernel(  # type: ignore[override]
        self, kernel_id: str, now: bool = False, restart: bool = False
    ) -> None:
        self._given.discard(kernel_id)
        self._stop_waiting(kernel_id)
        # A visitor's kernel holds nothing to save, and a polite stop would wait for its work.
        with suppress(HTTPError, KeyError):
            await super().shutdown_kernel(kernel_id, now=True, restart=restart)

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self._given:
            await super().cull_kernel_if_idle(kernel_id)

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        self._stop_waiting(kernel_id)

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        if kernel_id in self._given and not self._kernel_connections.get(kernel_id):
            self._stop_waiting(kernel_id)
            self._waiting[kernel_id] = asyncio.ensure_future(self._end_later(kernel_id))

    def _stop_waiting(self, kernel_id: str) -> None:
        if waiting := self._waiting.pop(kernel_id, None):
            waiting.cancel()

    async def _end_later(self, kernel_id: str) -> None:
        await asyncio.sleep(RECONNECT_SECONDS)
        del self._waiting[kernel_id]
        await self.shutdown_kernel(kernel_id)

    async def _prepared_kernel(self) -> str:
        kernel_id: str = await super().start_kernel(kernel_name="python3", path=ApiPath(""))
        await self._run(kernel_id, _PREPARE)
        return kernel_id

    async def _run(self, kernel_id: str, code: str) -> None:
        client = self.get_kernel(kernel_id).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            reply = await client.execute(code, silent=True, reply=True, timeout=600)
        finally:
            client.stop_channels()
        if reply["content"]["status"] == "error":
            self.log.error("Could not prepare a kernel: %s", reply["content"]["evalue"])
