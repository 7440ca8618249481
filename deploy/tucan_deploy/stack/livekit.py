"""A livekit-server of the home's own, where that program is on PATH: on loopback, with generated keys."""

import hmac
import shutil
import signal
from contextlib import suppress

import anyio

from tucan_deploy.hosted import speech_actors
from tucan_deploy.stack.home import LOOPBACK, Generated, Home
from tucan_deploy.stack.processes import Launch

_FILE = "livekit.yaml"


def launch(home: Home) -> Launch | None:
    program = shutil.which("livekit-server")
    # On SIGTERM it waits for every call to end, and it stores nothing.
    command = [program or "", "--config", str(home.path / _FILE)]
    return Launch("livekit", command, signal.SIGKILL) if program and speech_actors() else None


def configure(home: Home, generated: Generated) -> dict[str, str]:
    """Gives the settings that reach it."""
    port, key = generated.livekit_port, f"tucan-{generated.id}"
    secret = hmac.new(generated.secret.encode(), b"livekit", "sha256").hexdigest()
    media = {
        "udp_port": port,
        "tcp_port": 0,  # It would listen on every interface.
        "node_ip": LOOPBACK,
        "use_external_ip": False,
        "enable_loopback_candidate": True,
        "ips": {"includes": [f"{LOOPBACK}/32"]},
        # Given none, it sends its clients to Google's. None is needed here, and this home leaves that UDP port unused.
        "stun_servers": [f"{LOOPBACK}:{generated.nats_port}"],
    }
    listening = {"port": port, "bind_addresses": [LOOPBACK], "rtc": media}
    home.write_json(_FILE, listening | {"keys": {key: secret}, "logging": {"level": "warn"}})
    return {"livekit_url": f"ws://{LOOPBACK}:{port}", "livekit_api_key": key, "livekit_api_secret": secret}


async def accepts(generated: Generated) -> bool:
    with suppress(OSError):
        async with await anyio.connect_tcp(LOOPBACK, generated.livekit_port):
            return True
    return False
