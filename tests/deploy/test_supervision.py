"""up, down and run, on a second home beside the shared one. Each test leaves it serving."""

import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from tests.deploy.command import ANSWER, PATIENCE, Command, read_until, temporary_home
from tucan_bus import settings
from tucan_deploy.sample import SCENE
from tucan_deploy.stack.home import Home
from tucan_deploy.stack.processes import Known, Roster

pytestmark = pytest.mark.anyio

ASK = ("ask", "--org", "riverside", "--json")


@pytest.fixture(scope="module")
def own(cli: Command) -> Iterator[Command]:
    with temporary_home() as command:
        command.out("up", "--detach", "--without", "adapter-flags")
        command.out("demo")
        yield command


def processes(command: Command) -> dict[str, Known]:
    roster = Roster.read(Home(command.home))
    return {"supervisor": roster.supervisor, **roster.children}


async def kill(process: Known) -> None:
    await replace(process, stop_signal=signal.SIGKILL).stop()


async def test_a_turn_outlives_an_adapter_and_names_what_it_could_not_read(own: Command) -> None:
    with own.started("run", "adapter-flags") as adapter:
        read_until(adapter, "Serving 1 actor.")
        before = own.json(*ASK, SCENE)
        adapter.kill()
        adapter.wait()
    after = own.json(*ASK, SCENE)
    assert (before["status"], before["unread"]) == ("answered", [])
    assert (after["status"], after["unread"], after["citations"]) == ("answered", ["flags"], before["citations"])
    assert own.json("status", "--json")["missing"] == ["adapter-flags"]


@pytest.mark.parametrize("victim", ["actors", "nats", "postgres"])
async def test_a_killed_process_comes_back_and_a_second_up_changes_nothing_else(own: Command, victim: str) -> None:
    before = processes(own)
    await kill(before[victim])
    assert own.out("up", "--detach") == f"TUCAN is running already in {own.home}.\n"
    assert [name for name, process in processes(own).items() if process != before[name]] == [victim]
    assert own.json(*ASK, SCENE)["status"] == "answered"


async def test_up_replaces_what_a_killed_supervisor_left(own: Command) -> None:
    before = processes(own)
    await kill(before["supervisor"])
    assert own.out("up", "--detach") == f"TUCAN is running in {own.home}. Stop it with `tucan down`.\n"
    assert [name for name, process in before.items() if process.alive()] == []


async def test_data_outlasts_a_restart_on_another_port(own: Command) -> None:
    before, taken = processes(own), urlsplit(settings.load(own.home).nats_url).port
    assert own.out("down") == "TUCAN has stopped.\n"
    assert [name for name, process in before.items() if process.alive()] == []
    with socket.create_server(("127.0.0.1", taken)), own.started("up") as foreground:
        read_until(foreground, "TUCAN is ready")
        assert own.json(*ASK, SCENE)["text"] == ANSWER
        during = processes(own)
        foreground.send_signal(signal.SIGINT)
        assert foreground.wait(PATIENCE) == 0
    assert [name for name, process in during.items() if process.alive()] == []
    own.out("up", "--detach", "--without", "adapter-flags")


async def test_down_spares_a_stranger_who_got_an_old_pid() -> None:
    with (
        temporary_home() as command,
        subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE) as stranger,
    ):
        home, stale = Home(command.home), Known(stranger.pid, ("--config", str(command.home / "nats.conf")))
        home.create()
        Roster(stale, {"nats": stale}, ready=True).write(home)
        assert command.out("down") == f"TUCAN was not running in {command.home}.\n"
        assert stranger.poll() is None
