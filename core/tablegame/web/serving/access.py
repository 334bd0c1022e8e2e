"""Who may use the server: whoever has its token.

The page sends the token in a header. It is no cookie, since a browser sends those to every port,
and so to the servers of other accounts.
"""

import hmac
import os
import secrets
import socket
import sys
from contextlib import suppress
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request

Address = tuple[str, int]

_NO_TOKEN = (
    "This server lets in only the user who started it. "
    "Open the address that `tablegame serve` printed."
)
_SOCKETS = Path("/proc/net/tcp")
_ESTABLISHED, _LISTENING = "01", "0A"


class Access:
    def __init__(self, secret: bytes, address: Address) -> None:
        self._address = address
        self.token = hmac.new(secret, b"%d" % address[1], "sha256").hexdigest()[:32]
        """Each port has its own, so that one left in a browser opens no other server."""
        self._ticket = ""

    def ticket(self) -> str | None:
        """Stands in for the token once, and only for this account, so others may see it.

        None where the system does not tell whose a connection is.
        """
        if not _is_ours(self._address, ("0.0.0.0", 0), _LISTENING):
            return None
        self._ticket = secrets.token_hex(16)
        return self._ticket

    def check(self, request: Request) -> None:
        if not _bears(request, self.token):
            raise HTTPException(401, _NO_TOKEN, {"WWW-Authenticate": "Bearer"})

    def enter(self, request: Request) -> str:
        """The token, for a request that has it or the ticket."""
        peer = request.client
        if peer and _bears(request, self._ticket) and _is_ours(peer, self._address, _ESTABLISHED):
            self._ticket = ""
        else:
            self.check(request)
        return self.token


def _bears(request: Request, token: str) -> bool:
    sent = request.headers.get("authorization", "")
    return bool(token) and hmac.compare_digest(sent.encode(), f"Bearer {token}".encode())


def _is_ours(local: Address, remote: Address, state: str) -> bool:
    """Whether Linux lists that socket as this account's."""
    with suppress(OSError):
        wanted = [_as_listed(local), _as_listed(remote), state]
        for row in map(str.split, _SOCKETS.read_text().splitlines()):
            if row[1:4] == wanted:
                return row[7] == str(os.geteuid())
    return False


def _as_listed(address: Address) -> str:
    host, port = address
    return f"{int.from_bytes(socket.inet_aton(host), sys.byteorder):08X}:{port:04X}"
