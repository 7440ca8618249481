"""A NATS connection that fails fast at the start and never gives up afterwards."""

import asyncio
import logging
import math
import re
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import anyio
from nats import errors
from nats.aio.client import Client as Nats
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription

from tucan_bus.settings import variable
from tucan_contracts.errors import BadRequest, TooLarge, TucanError, Unauthenticated, Unavailable

log = logging.getLogger(__name__)

Callback = Callable[[Msg], Awaitable[None]]

BROKEN = (errors.Error, OSError, RuntimeError)
"""What nats-py raises while its connection is down. The last is uvloop's word for a closed socket."""

# The server counts headers against its limit and nats-py does not; overstepping closes the connection.
_HEADER_ROOM = 8192
_MOST_AT_ONCE = 2 * 2**20
"""Unwritten bytes from which nats-py has a sender wait."""
_READ_AHEAD = 2**20
_PUBLISH = re.compile(rb"PUB [!-~]+ [!-~]* \d+\r\n")
_GATHERS = b"tucan.gather."
_FIRST_HANDSHAKE, _LATER_HANDSHAKES = 10, 2
"""Seconds. Pods that start together starve each other, while a reconnection should soon try the next server."""


class Link(Nats):
    """nats-py, without the ways in which it loses messages or stops for good."""

    def __init__(self) -> None:
        super().__init__()
        self._inline: dict[int, Callback] = {}
        self._writing = False
        self.turned_away = -math.inf
        """When a public request last found no room here."""

    async def subscribe_inline(self, subject: str, queue: str, callback: Callback) -> Subscription:
        """For a callback that never waits. It runs in the read loop, which spares each message a queue and a task."""
        subscription = await self.subscribe(subject, queue, callback)
        self._inline[subscription._id] = callback
        return subscription

    def publish_now(self, subject: str, data: bytes, reply: str) -> bool:
        """Without nats-py's layers and its copies of the data. False for all but the plain case, which it knows."""
        if self._status != self.CONNECTED or self._pending_data_size + len(data) > _MOST_AT_ONCE:
            return False
        if not (head := _PUBLISH.fullmatch(f"PUB {subject} {reply} {len(data)}\r\n".encode())):
            return False
        self._pending += head[0], data, b"\r\n"
        self._pending_data_size += head.end() + len(data) + 2
        self._write_soon()
        return True

    async def _flush_pending(self, force_flush: bool = False) -> None:
        if force_flush:
            await super()._flush_pending(force_flush)
        else:
            self._write_soon()

    def _write_soon(self) -> None:
        # nats-py hands each write to a task through a queue, which costs a turn more than the writes themselves.
        if not self._writing:
            self._writing = True
            asyncio.get_running_loop().call_soon(self._write)

    def _write(self) -> None:
        self._writing = False
        if not (self._pending and self.is_connected and self._flush_queue):
            return  # A reconnection sends what is pending.
        stream = getattr(self._transport, "_io_writer", None)
        if stream and not (stream.transport.is_closing() or stream.transport.get_write_buffer_size()):
            stream.transport.writelines(self._pending)
            self._pending, self._pending_data_size = [], 0
        elif self._flush_queue.empty():  # That task knows how to wait for a slow socket, and what to do on a dead one.
            self._flush_queue.put_nowait(asyncio.Future())

    async def _read_loop(self) -> None:
        # nats-py stops reading at 64 kB, which is less than one turn brings, so that turns could share no work.
        if reader := getattr(self._transport, "_io_reader", None):
            reader._limit = _READ_AHEAD
        await super()._read_loop()

    async def _process_msg(self, sid: int, subject: bytes, reply: bytes, data: bytes, headers: bytes) -> None:
        # An exception here ends the read loop, so one caller's malformed message would deafen the process.
        try:
            if callback := self._inline.get(sid):
                parsed = await self._process_headers(headers) if headers else None
                await callback(message := Msg(self, subject.decode(), reply.decode(), data, parsed))
                if subject.startswith(_GATHERS) and not headers:
                    await self._pass_on(message, b"MSG %b " % subject, b" %b %d\r\n%b\r\n" % (reply, len(data), data))
            else:
                await super()._process_msg(sid, subject, reply, data, headers)
        except (UnicodeError, IndexError):
            log.warning("Dropped a message with a malformed subject or header")
        except Exception as error:
            log.warning("Dropped a message that could not be handled (%s)", type(error).__name__)

    async def _pass_on(self, message: Msg, head: bytes, tail: bytes) -> None:
        """A gather's question comes once for each actor here. The copies differ only in their subscription's id."""
        unread = self._ps.buf
        while unread.startswith(head) and unread.startswith(tail, end := unread.find(b" ", len(head))):
            if not (callback := self._inline.get(int(unread[len(head) : end]))):
                return
            del unread[: end + len(tail)]
            await callback(message)

    async def _process_err(self, err_msg: str) -> None:
        # nats-py would close for good, even where the cause passes, as with a login that a reload restores.
        error = errors.Error(err_msg)
        await self._error_cb(error)
        if "permissions violation" not in err_msg:
            await self._process_op_err(error)

    async def flush(self, timeout: int = 10) -> None:
        # nats-py writes its PING ahead of what is still buffered, so only a second one proves that all has arrived.
        await super().flush(timeout)
        await super().flush(timeout)

    async def close(self) -> None:
        # nats-py would write to the dead socket and wait for it, and either can raise, even a CancelledError.
        if self._transport and not self.is_connected:
            self._transport.close()  # type: ignore[no-untyped-call]
            self._transport = None
        await super().close()


@asynccontextmanager
async def connected(url: str, user: str | None, password: str | None, inbox_prefix: str) -> AsyncIterator[Link]:
    nats, servers = Link(), [server.strip() for server in url.split(",")]
    failures: list[Exception] = []
    started = False

    async def report(error: Exception) -> None:
        if started:
            # A callback's exception comes here too, and its text may quote a message.
            log.warning("NATS: %s", (isinstance(error, errors.Error | OSError) and str(error)) or type(error).__name__)
            return
        failures.append(error)
        if len(failures) >= len(servers):
            raise _refusal(failures)

    try:
        try:
            await nats.connect(
                servers,
                user=user,
                password=password,
                inbox_prefix=inbox_prefix,
                tls=_trusted(),
                error_cb=report,
                max_reconnect_attempts=-1,
                reconnect_time_wait=1,
                ping_interval=10,
                connect_timeout=_FIRST_HANDSHAKE,
            )
            nats.options["connect_timeout"] = _LATER_HANDSHAKES
        except errors.Error:
            raise BadRequest("The NATS URL is not valid. It looks like nats://host:4222.") from None
        finally:
            started = True
        yield nats
    finally:
        with anyio.move_on_after(5, shield=True), suppress(*BROKEN):
            await nats.close()


def _trusted() -> ssl.SSLContext | None:
    """With a CA, TLS is required whatever the URL says. Without one, a `tls://` URL goes by the system's CAs."""
    if not (file := variable("TUCAN_NATS_CA")):
        return None
    try:
        return ssl.create_default_context(cafile=file)
    except OSError as error:
        cause = "it holds no PEM certificate" if isinstance(error, ssl.SSLError) else error.strerror
        raise BadRequest(f"TUCAN_NATS_CA names {file}, which cannot be used: {cause}.") from None


def _refusal(failures: list[Exception]) -> TucanError:
    for failure in failures:
        if "authorization" in str(failure).lower():
            return Unauthenticated("NATS refused the login.")
        if isinstance(failure, ssl.SSLCertVerificationError):
            cause = failure.verify_message.rstrip(".")
            return Unavailable(f"NATS's certificate is not accepted: {cause}. Check TUCAN_NATS_URL and TUCAN_NATS_CA.")
        if isinstance(failure, errors.SecureConnWantedError):
            return Unavailable("This NATS server offers no TLS, which a tls:// URL or TUCAN_NATS_CA requires.")
        if isinstance(failure, ssl.SSLError):
            return Unavailable(f"The TLS handshake with NATS failed ({failure.reason}).")
    return Unavailable("NATS does not answer. Start the local stack with `tucan up`, or check TUCAN_NATS_URL.")


def check_size(nats: Nats, data: bytes) -> bytes:
    if len(data) > nats.max_payload - _HEADER_ROOM:
        raise TooLarge(f"A message of {len(data)} bytes is over this NATS server's limit of {nats.max_payload}.")
    return data


def down() -> Unavailable:
    return Unavailable("The connection to NATS is down.")


async def publish(nats: Nats, subject: str, data: bytes, reply: str = "") -> None:
    check_size(nats, data)
    if isinstance(nats, Link) and nats.publish_now(subject, data, reply):
        return
    try:
        await nats.publish(subject, data, reply)
    except BROKEN as error:
        raise down() from error
