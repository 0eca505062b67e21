"""Where the server listens, and who may come in."""

import errno
import secrets
import socket
from ipaddress import ip_address
from urllib.parse import urlencode

import psutil
from tornado.netutil import bind_sockets

from toolkit.rules import RulesError

FIRST_PORT = 8866
MAX_MESSAGE_BYTES = 64 * 2**20  # above the largest upload, which would otherwise cut the line

_EVERY_ADDRESS = ("", "0.0.0.0", "::")


def is_local(host: str) -> bool:
    """Whether only this machine can reach a server that listens on `host`."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def choose_token(host: str, token: str | None, no_token: bool) -> str:
    """The token to ask of visitors: a random one as soon as other machines can come."""
    if token is not None and (no_token or not token.strip()):
        raise RulesError("Give either --token with a secret word, or --no-token.")
    return token or ("" if no_token or is_local(host) else secrets.token_urlsafe(18))


def listen(host: str, port: int | None) -> list[socket.socket]:
    """Sockets on `port`, or else on the first free one."""
    for candidate in range(FIRST_PORT, FIRST_PORT + 50) if port is None else [port]:
        try:
            return bind_sockets(candidate, host)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                cure = "Give --host one of this machine's addresses, or 0.0.0.0 for all of them."
                raise RulesError(f"Cannot listen on {host!r}: {error.strerror}. {cure}") from None
    raise RulesError(f"Port {candidate} is in use or not allowed. Choose another with --port.")


def addresses(host: str, port: int, token: str) -> list[str]:
    """What to type into a browser: first on this machine, then on others."""
    names = [f"[{host}]" if ":" in host else host]
    if host in _EVERY_ADDRESS:
        links = [link for card in psutil.net_if_addrs().values() for link in card]
        numbers = [link.address for link in links if link.family == socket.AF_INET]
        outside = [socket.gethostname(), *(n for n in numbers if host != "::" and not is_local(n))]
        names = ["localhost", *outside]
    query = f"?{urlencode({'token': token})}" if token else ""
    return [f"http://{name}:{port}/{query}" for name in names]
