"""Each test here has a nats-server of its own, which it may stop."""

import asyncio
import json
import signal
from contextlib import suppress

import anyio
import pytest
from msgspec.structs import replace

from tests.bus.handlers import ECHO, echoer, outcome
from tucan_bus import Client
from tucan_bus.bus import Bus
from tucan_bus.connection import publish
from tucan_bus.host import hosting
from tucan_bus.settings import Settings
from tucan_contracts.errors import Unavailable
from tucan_deploy.stack import programs

pytestmark = pytest.mark.anyio


class Server:
    def __init__(self, program, config, port):
        self.program, self.config, self.port = program, config, port
        url = f"nats://127.0.0.1:{port}"
        self.settings = Settings(nats_url=url, nats_user="u", nats_password="p", database_url="", secret="s" * 32)

    def configure(self, password):
        login = {"users": [{"user": "u", "password": password}]}
        listen = f"127.0.0.1:{self.port}"
        self.config.write_text(json.dumps({"listen": listen, "max_payload": 65536, "authorization": login}, indent=1))

    async def start(self):
        self.configure("p")
        self.process = await asyncio.create_subprocess_exec(self.program, "-c", self.config, stderr=-1)
        await self.process.stderr.readuntil(b"Server is ready")

    async def reload(self, password):
        self.configure(password)
        self.process.send_signal(signal.SIGHUP)
        await self.process.stderr.readuntil(b"Reloaded server configuration")

    async def stop(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()


@pytest.fixture
async def server(tmp_path, free_tcp_port):
    try:
        server = Server(programs.nats_server(), tmp_path / "nats.conf", free_tcp_port)
    except Unavailable as error:
        pytest.skip(str(error))
    await server.start()
    yield server
    await server.stop()


@pytest.fixture
async def bus(server):
    async with Bus.connect(server.settings) as bus, hosting(bus, [echoer()], server.settings.secret):
        yield bus


async def until(condition):
    with anyio.fail_after(30):
        while not condition():
            await anyio.sleep(0.005)


async def connecting(settings):
    async with Bus.connect(settings):
        return "connected"


async def test_actors_serve_again_after_the_server_restarts(server, bus):
    await server.stop()
    await until(lambda: bus.nats.is_reconnecting)
    during = asyncio.create_task(bus.request(ECHO, "during"))
    await server.start()

    assert [await during, await bus.request(ECHO, "after")] == ["during", "after"]


async def test_actors_serve_again_after_their_login_is_withdrawn_and_restored(server, bus):
    await server.reload("another")
    await until(lambda: not bus.nats.is_connected)
    await server.reload("p")

    assert await bus.request(ECHO, "after") == "after"


async def test_stopping_while_the_server_is_down_leaves_no_task_behind(server):
    before = asyncio.all_tasks()
    async with Bus.connect(server.settings) as bus, hosting(bus, [echoer()], server.settings.secret):
        await server.stop()
        await until(lambda: bus.nats.is_reconnecting)
        await bus.tell(ECHO, "buffered")

    await until(lambda: asyncio.all_tasks() <= before)
    assert await outcome(bus.request(ECHO, "")) == ("unavailable", "The connection to NATS is down.")
    assert await outcome(Client(bus.nats, "org", "token").ask("hi")) == (
        "unavailable",
        "The connection to NATS is down.",
    )


@pytest.mark.parametrize(
    "message",
    [
        b"PUB tucan.actor.test.echo \xff\xfe 2\r\n{}\r\n",
        b"HPUB tucan.actor.test.echo 2 4\r\nNA{}\r\n",
        b"HPUB tucan.actor.test.echo 18 20\r\nNATS/1.0 100 \xff\r\n\r\n{}\r\n",
    ],
)
async def test_a_malformed_message_does_not_deafen_the_process(server, bus, message, caplog):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b'CONNECT {"user":"u","pass":"p","headers":true,"verbose":false}\r\n' + message + b"PING\r\n")
    await reader.readuntil(b"PONG")
    writer.close()

    assert await bus.request(ECHO, "after") == "after"
    assert caplog.messages == ["Dropped a message with a malformed subject or header"]


async def test_a_wrong_login_a_wrong_url_and_a_stopped_server_each_get_their_own_error(server):
    settings = server.settings
    assert await outcome(connecting(replace(settings, nats_password="wrong"))) == (
        "unauthenticated",
        "NATS refused the login.",
    )
    assert await outcome(connecting(replace(settings, nats_url=f"http://127.0.0.1:{server.port}"))) == (
        "bad_request",
        "The NATS URL is not valid. It looks like nats://host:4222.",
    )
    await server.stop()
    assert await outcome(connecting(settings)) == (
        "unavailable",
        "NATS does not answer. Start the local stack with `tucan up`, or check TUCAN_NATS_URL.",
    )


async def test_one_live_server_in_a_list_is_enough(server, free_tcp_port_factory):
    urls = f"nats://127.0.0.1:{free_tcp_port_factory()}, {server.settings.nats_url}"

    assert [await connecting(replace(server.settings, nats_url=urls)) for _ in range(8)] == ["connected"] * 8


@pytest.mark.parametrize("subject", ["", "a b", "a 1\r\nx\r\nPUB b", "a\tb"])
async def test_a_subject_cannot_carry_a_command(bus, subject):
    with pytest.raises(Unavailable):
        await publish(bus.nats, subject, b"x")
    with pytest.raises(Unavailable):
        await publish(bus.nats, "a", b"x", f"{subject} ")
