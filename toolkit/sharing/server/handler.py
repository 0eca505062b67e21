"""The page that visitors ask for: it checks their token and that there is room."""

import gzip
from functools import cache
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlencode

from jinja2 import Environment, FileSystemLoader
from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import HTTPError, RequestHandler
from voila.tornado.handler import TornadoVoilaHandler

from toolkit.charts.library import plotly_script

PAGES = Path(__file__).with_name("pages")

_NOTICES = Environment(loader=FileSystemLoader(PAGES), autoescape=True)


class PlotlyHandler(RequestHandler):
    """plotly.js, which a browser can then read while voila starts, and keep for its next visit."""

    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript; charset=UTF-8")
        self.set_header("Content-Encoding", "gzip")
        self.set_header("Cache-Control", "no-cache")  # kept, but checked against its ETag
        self.finish(zipped_plotly())


@cache
def zipped_plotly() -> bytes:
    return gzip.compress(plotly_script(), 1, mtime=0)


class DashboardHandler(TornadoVoilaHandler):
    """Renders the one notebook at `/`, and nothing at any other path."""

    _entering: ClassVar[set["DashboardHandler"]] = set()
    """Visitors who were let in and have no kernel yet."""

    @property
    def content_security_policy(self) -> str:
        """Makes the browser refuse every request to another machine."""
        inline = "data: blob: 'unsafe-inline' 'unsafe-eval'"
        return f"default-src 'self' {inline}; frame-ancestors 'self'"

    @allow_unauthenticated
    async def get(self, path: str = "") -> None:
        if path:
            raise HTTPError(404)
        query = parse_qsl(self.request.query, keep_blank_values=True)
        kept = [(key, value) for key, value in query if key != "token"]
        if not self.current_user:
            wrong = "That token is not right. " if kept != query else ""
            advice = f"{wrong}Ask the person who started it for the token."
            self._notice(403, "This dashboard is private", advice, ask_token=True, kept=kept)
        elif kept != query:
            # The cookie is set by now. Left in the address, the token would travel in share links.
            self.redirect(f"/?{urlencode(kept)}" if kept else "/")
        elif await self._admit():
            self.xsrf_token  # noqa: B018  # sets the cookie with which a closing tab ends its kernel
            await super().get()
        else:
            advice = "Try again when somebody has closed their tab."
            self.set_header("Retry-After", "30")
            self._notice(503, "This dashboard is full", advice)

    async def _admit(self) -> bool:
        kernels, limit = self.kernel_manager, self.settings["max_visitors"]
        if kernels.visitors + len(self._entering) >= limit:
            await kernels.make_room()
        if kernels.visitors + len(self._entering) >= limit:
            return False
        self._entering.add(self)
        return True

    def write(self, chunk: Any) -> None:
        self._entering.discard(self)  # voila writes nothing until the kernel is theirs
        super().write(chunk)

    def on_finish(self) -> None:
        self._entering.discard(self)

    def write_error(self, status_code: int, **details: Any) -> None:
        if status_code < 500:
            self._notice(
                status_code, "There is nothing here", "Use the address that you were sent."
            )
        else:
            advice = "The person who started it can see why in their terminal."
            self._notice(status_code, "This dashboard could not be opened", advice)

    def _notice(self, status: int, title: str, advice: str, **more: Any) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "text/html; charset=UTF-8")
        self.finish(_NOTICES.get_template("notice.html").render(title=title, advice=advice, **more))
