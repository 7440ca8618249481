"""The console actor. It keeps no session: a browser sends its user's token with every request."""

import errno
import logging
import re
import secrets
import socket

import anyio
from cachetools import TTLCache

from tucan_actors.console import server
from tucan_bus.actor import Actor, serve_now
from tucan_bus.bus import Bus
from tucan_bus.settings import Settings
from tucan_contracts.console import CONSOLE, LINK_MINUTES, MAKE_LINK, SignIn, redeem_at
from tucan_contracts.errors import Unauthenticated, Unavailable

log = logging.getLogger(__name__)

_CODE = re.compile(r"([0-9a-f]{16})\.[\w-]{43}", re.ASCII)
_SPENT = "This link has been used or has expired. Run `tucan console` for a new one."


def console_actor(bus: Bus, settings: Settings) -> Actor:
    return Console(bus, settings).actor


class Console:
    def __init__(self, bus: Bus, settings: Settings) -> None:
        self._bus, self._settings, self._replica = bus, settings, secrets.token_hex(8)
        self._codes: TTLCache[str, SignIn] = TTLCache(1000, LINK_MINUTES * 60)
        self._socket = _listening(settings.console_host, settings.console_port)
        host, port = self._socket.getsockname()[:2]
        host = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        self.own_url = f"http://{host}:{port}"
        routes = [serve_now(MAKE_LINK, self.link), serve_now(redeem_at(self._replica), self._spend)]
        self.actor = Actor(CONSOLE, routes, alongside=self._serve)

    def link(self, sign_in: SignIn) -> str:
        """The code is in the fragment, which reaches no server's or proxy's log."""
        code = f"{self._replica}.{secrets.token_urlsafe(32)}"
        self._codes[code] = sign_in
        return f"{(self._settings.console_url or self.own_url).rstrip('/')}/#code={code}"

    def _spend(self, code: str) -> SignIn:
        if not (sign_in := self._codes.pop(code, None)):
            raise Unauthenticated(_SPENT)
        return sign_in

    async def _redeem(self, code: str) -> SignIn:
        if not (parts := _CODE.fullmatch(code)):
            raise Unauthenticated(_SPENT)
        try:
            return await self._bus.request(redeem_at(parts[1]), code)
        except Unavailable:
            raise Unauthenticated(_SPENT) from None

    async def _serve(self) -> None:
        with self._socket:
            async with server.serving(self._socket, self._bus.nats, self._settings, self.own_url, self._redeem):
                log.info("The console is at %s. Sign in with `tucan console`.", self.own_url)
                await anyio.sleep_forever()


def _listening(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if port and error.errno == errno.EADDRINUSE:
            log.warning("Port %d is taken, so this console takes another.", port)
            return _listening(host, 0)
        raise Unavailable(
            f"The console cannot listen on {host}:{port} ({error.strerror}). Check TUCAN_CONSOLE_HOST and"
            " TUCAN_CONSOLE_PORT."
        ) from None
