"""The folder that holds one stack: its secrets, ports, logs and locks."""

import fcntl
import os
import random
import secrets
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from tucan_contracts.errors import Conflict, Unavailable

LOOPBACK = "127.0.0.1"

# Below the range from which systems give ports to outgoing connections, which could take one during a restart.
_PORTS = range(20000, 32000)
_LOG_BYTES = 16 * 2**20


class Generated(Struct, frozen=True):
    """What a home makes up for itself at its first start."""

    id: str = field(default_factory=lambda: secrets.token_hex(8))
    secret: str = field(default_factory=secrets.token_hex)
    nats_password: str = field(default_factory=secrets.token_hex)
    database_password: str = field(default_factory=secrets.token_hex)
    superuser_password: str = field(default_factory=secrets.token_hex)
    nats_port: int = 0
    database_port: int = 0
    livekit_port: int = 0
    console_port: int = 0


class Locked(Conflict):
    code = "locked"
    STATUS = os.EX_TEMPFAIL
    """How a supervisor exits that finds another at work."""


@dataclass(frozen=True)
class Home:
    path: Path

    def create(self) -> None:
        self.path.mkdir(0o700, parents=True, exist_ok=True)
        self.path.chmod(0o700)
        (self.path / "logs").mkdir(0o700, exist_ok=True)

    def write(self, name: str, content: bytes) -> None:
        """Replace a file, readable by its owner alone, in one step that a crash cannot leave half done."""
        with tempfile.NamedTemporaryFile(dir=self.path, prefix=f".{name}.", delete=False) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        Path(file.name).replace(self.path / name)

    def write_json(self, name: str, value: object) -> None:
        self.write(name, msgspec.json.format(msgspec.json.encode(value)) + b"\n")

    def generated(self) -> Generated | None:
        file = self.path / "stack.json"
        try:
            return msgspec.json.decode(file.read_bytes(), type=Generated)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError as error:
            raise Unavailable(f"{file} is damaged ({error}). Restore it from a backup.") from None

    def generate(self) -> Generated:
        """Keep the secrets, and each port unless something else has taken it."""
        known = self.generated() or Generated()
        ports = {name: getattr(known, name) for name in known.__struct_fields__ if name.endswith("_port")}
        for name in ports:
            ports[name] = _free_port(ports[name], *(port for other, port in ports.items() if other != name))
        fresh = replace(known, **ports)
        self.write_json("stack.json", fresh)
        return fresh

    def log(self, name: str) -> "Log":
        path = self.path / "logs" / f"{name}.log"
        if path.exists() and path.stat().st_size > _LOG_BYTES:
            path.replace(path.with_suffix(".log.1"))
        path.touch(0o600)
        return Log(path, path.stat().st_size)

    @contextmanager
    def lock(self, name: str, wait: bool) -> Iterator[None]:
        """The system lets go of the lock when its holder dies, so it is never stale."""
        with open(self.path / f"{name}.lock", "a", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            except BlockingIOError:
                raise Locked(f"Another process is running the stack in {self.path}.") from None
            yield


@dataclass(frozen=True)
class Log:
    path: Path
    start: int

    def new_lines(self) -> list[str]:
        with self.path.open("rb") as file:
            file.seek(self.start)
            return file.read().decode(errors="replace").splitlines()


def _free_port(preferred: int, *avoid: int) -> int:
    for port in (preferred, *random.sample(_PORTS, 100)):
        if port not in (0, *avoid) and _is_free(port):
            return port
    raise Unavailable(f"No port on {LOOPBACK} is free.")


def _is_free(port: int) -> bool:
    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError:
        return False
    return True
