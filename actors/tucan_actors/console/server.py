"""The console's HTTP server: its files, and the checks that keep other sites' pages out."""

import logging
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import anyio
import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from nats.aio.client import Client as Nats

from tucan_actors.console import relay
from tucan_actors.console.livekit_client import LivekitClient
from tucan_bus.edge import MAX_REQUEST
from tucan_bus.settings import Settings, home
from tucan_bus.worker import as_error
from tucan_contracts.api import TurnReply
from tucan_contracts.console import CONSOLE, SignIn
from tucan_contracts.errors import BadRequest, Refusal, TooLarge, TucanError, Unauthenticated

_STATIC = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_STOP_SECONDS = 2.0

# aiohttp logs a malformed request with its bytes, which may hold a token or a name.
_silent = logging.getLogger(f"{__name__}.http")
_silent.disabled = True


class _Code(msgspec.Struct):
    code: str


@asynccontextmanager
async def serving(
    listening: socket.socket, nats: Nats, settings: Settings, own_url: str, redeem: Callable[[str], Awaitable[SignIn]]
) -> AsyncIterator[None]:
    async def sign_in(request: web.Request) -> web.Response:
        code = msgspec.json.decode(await request.read(), type=_Code).code
        return web.json_response(body=msgspec.json.encode(await redeem(code)))

    async def livekit(_: web.Request) -> web.Response:
        return web.Response(body=await library.script(), content_type=_TYPES[".js"], charset="utf-8")

    async def secure(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(headers)

    library, headers = LivekitClient(home()), _headers(settings.livekit_url)
    names = {*_LOOPBACK, *(urlsplit(url).hostname or "" for url in (own_url, settings.console_url or own_url))}
    app = web.Application(
        middlewares=[_same_site(names, settings.console_url), _explained], client_max_size=MAX_REQUEST
    )
    app.on_response_prepare.append(secure)
    app.router.add_post("/sign-in", sign_in)
    app.router.add_post("/api/{org}/{name}", partial(relay.relay, nats))
    app.router.add_get("/livekit-client.js", livekit)
    for file in (one for one in _STATIC.iterdir() if one.suffix in _TYPES):
        app.router.add_get(f"/{file.name.removesuffix('index.html')}", partial(_static, file.suffix, file.read_bytes()))
    runner = web.AppRunner(
        app, access_log=None, logger=_silent, handler_cancellation=True, shutdown_timeout=_STOP_SECONDS
    )
    await runner.setup()
    try:
        await web.SockSite(runner, listening).start()
        yield
    finally:
        with anyio.CancelScope(shield=True):
            await runner.cleanup()


async def _static(suffix: str, content: bytes, _: web.Request) -> web.Response:
    return web.Response(body=content, content_type=_TYPES[suffix], charset="utf-8")


def _headers(livekit_url: str | None) -> dict[str, str]:
    rooms = urlsplit(livekit_url or "")
    secure = "s" * (rooms.scheme in ("wss", "https"))
    reachable = f" ws{secure}://{rooms.netloc} http{secure}://{rooms.netloc}" if rooms.netloc else ""
    policy = (
        f"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'{reachable};"
        " base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    )
    return {
        "Content-Security-Policy": policy,
        "Cache-Control": "no-store",
        "Cross-Origin-Opener-Policy": "same-origin",
        "Cross-Origin-Resource-Policy": "same-origin",
        "Permissions-Policy": "microphone=(self), camera=(), geolocation=()",
        "Referrer-Policy": "same-origin",
        "Server": "tucan",
        "X-Content-Type-Options": "nosniff",
        "X-Frame-Options": "DENY",
    }


def _same_site(names: Collection[str], public_url: str | None) -> Middleware:
    public = "{0.scheme}://{0.netloc}".format(urlsplit(public_url)) if public_url else None

    @web.middleware
    async def check(request: web.Request, handler: Handler) -> web.StreamResponse:
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        # A name that is not ours may be another site's, pointed at this address.
        if (host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]) not in names:
            raise web.HTTPForbidden(text="The console does not answer to this host name. Set TUCAN_CONSOLE_URL to it.")
        foreign = origin is not None and origin not in (f"http://{host}", public)
        embedded = request.path != "/" and request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
        if foreign or embedded:
            raise web.HTTPForbidden(text="Only the console's own pages may use it.")
        return await handler(request)

    return check


@web.middleware
async def _explained(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Errors have the shape that the public subjects give them."""
    error: TucanError
    try:
        return await handler(request)
    except web.HTTPRequestEntityTooLarge:
        error = TooLarge(f"A request may have at most {MAX_REQUEST} bytes.")
    except (web.HTTPException, ConnectionError):
        raise
    except (msgspec.DecodeError, UnicodeError) as fault:
        error = BadRequest(f"The request is not valid: {fault}")
    except Exception as fault:
        error = as_error(fault, CONSOLE)
    status = 401 if isinstance(error, Unauthenticated) else 400 if isinstance(error, Refusal) else 503
    return web.json_response(body=msgspec.json.encode(TurnReply.of(error)), status=status)
