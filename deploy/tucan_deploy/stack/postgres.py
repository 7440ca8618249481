"""A PostgreSQL cluster of the home's own, on loopback."""

import os
import pwd
import shutil
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from tucan_contracts.errors import Unavailable
from tucan_deploy.stack import programs
from tucan_deploy.stack.home import LOOPBACK, Generated, Home
from tucan_deploy.stack.processes import Launch

# Statements, their parameters and the details of errors hold patient data.
DISCREET = {
    "log_statement": "none",
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_parameter_max_length": "0",
}
# Given on the command line, which no configuration file overrides.
_FIXED = {"listen_addresses": LOOPBACK, "unix_socket_directories": "", "fsync": "on"} | DISCREET
_TUNING = """
# Set by TUCAN when it made this cluster, and yours to change.
max_connections = 400
shared_buffers = {shared_buffers}MB
work_mem = 16MB
maintenance_work_mem = 256MB
max_wal_size = 4GB
checkpoint_timeout = 15min
random_page_cost = 1.1
"""


@dataclass(frozen=True)
class _Folder:
    """The home's `postgres` folder, as the server's user reaches it."""

    path: str
    options: dict[str, Any]


def url(generated: Generated) -> str:
    return (
        f"postgresql://tucan:{generated.database_password}@{LOOPBACK}:{generated.database_port}/tucan?sslmode=disable"
    )


def superuser_url(generated: Generated) -> str:
    return url(generated).replace(f"tucan:{generated.database_password}", f"postgres:{generated.superuser_password}")


def program(home: Home) -> Path:
    made_by = home.path / "postgres" / "data" / "PG_VERSION"
    return programs.postgres(int(made_by.read_text()) if made_by.exists() else None)


@contextmanager
def cluster(home: Home, generated: Generated) -> Iterator[Launch]:
    """How to start the home's cluster, which is made if there is none."""
    server, folder = program(home), home.path / "postgres"
    folder.mkdir(0o700, exist_ok=True)
    with _reached(folder) as reached:
        if not (folder / "data").exists():
            _create(server, folder, reached, generated)
        settings = _FIXED | {"port": str(generated.database_port), "cluster_name": f"tucan-{generated.id}"}
        command = [str(server), "-D", f"{reached.path}/data", *(f"--{key}={value}" for key, value in settings.items())]
        # SIGINT is the fast shutdown; SIGTERM would wait for every client to leave.
        yield Launch("postgres", command, signal.SIGINT, reached.options, partial(_clear_stale_pid, folder / "data"))


@contextmanager
def _reached(folder: Path) -> Iterator[_Folder]:
    """PostgreSQL refuses root, and no other user may pass through root's home.

    So it inherits a descriptor of its folder and goes in by /proc, which needs no permission on the folders above.
    """
    options: dict[str, Any] = {"cwd": "/", "env": {"PATH": os.defpath, "LC_ALL": "C"}}
    if os.geteuid():
        yield _Folder(str(folder), options)
        return
    if not Path("/proc/self/fd").is_dir():
        raise Unavailable("PostgreSQL does not run as root on this system. Run tucan as an ordinary user.")
    user = _unprivileged_user()
    if folder.stat().st_uid != user.pw_uid:
        for path in (*folder.rglob("*"), folder):
            os.chown(path, user.pw_uid, user.pw_gid, follow_symlinks=False)
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        as_user = {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": [], "pass_fds": [descriptor]}
        yield _Folder(f"/proc/self/fd/{descriptor}", options | as_user)
    finally:
        os.close(descriptor)


def _unprivileged_user() -> pwd.struct_passwd:
    for name in ("postgres", "nobody"):
        with suppress(KeyError):
            return pwd.getpwnam(name)
    raise Unavailable("PostgreSQL does not run as root, and there is no user `postgres` or `nobody` to run it as.")


def _create(server: Path, folder: Path, reached: _Folder, generated: Generated) -> None:
    """Made under another name, so that an interrupted first start leaves nothing that looks like a cluster."""
    draft, target = folder / "draft", f"{reached.path}/draft"
    shutil.rmtree(draft, ignore_errors=True)
    initdb = server.with_name("initdb")
    _run([initdb, "-D", target, "-U", "postgres", "--auth=reject", "--encoding=UTF8", "--locale=C"], reached)
    (draft / "pg_hba.conf").write_text(f"host all all {LOOPBACK}/32 scram-sha-256\n")
    with (draft / "postgresql.conf").open("a") as file:
        file.write(_TUNING.format(shared_buffers=min(512, psutil.virtual_memory().total // 2**20 // 8)))
    statements = (
        f"ALTER ROLE postgres PASSWORD '{generated.superuser_password}'\n"
        f"CREATE ROLE tucan LOGIN PASSWORD '{generated.database_password}'\n"
        "CREATE DATABASE tucan OWNER tucan\n"
    )
    strict = ("--exit_on_error=on", "--log_min_error_statement=panic", "--password_encryption=scram-sha-256")
    _run([server, "--single", "-D", target, *strict, "postgres"], reached, statements)
    draft.rename(folder / "data")


def _run(command: Sequence[Path | str], reached: _Folder, statements: str = "") -> None:
    try:
        subprocess.run(command, input=statements, capture_output=True, text=True, check=True, **reached.options)
    except subprocess.CalledProcessError as error:
        raise Unavailable(f"PostgreSQL could not make its data folder: {' '.join(error.stderr.split())}") from None
    except PermissionError:
        raise Unavailable(f"PostgreSQL's user may not run {command[0]}. Run tucan as an ordinary user.") from None


def _clear_stale_pid(data: Path) -> None:
    """After a crash the pid may be a zombie's or a stranger's, and PostgreSQL would take it for a running server."""
    file = data / "postmaster.pid"
    with suppress(FileNotFoundError, ValueError, psutil.Error):
        owner = psutil.Process(abs(int(file.read_text().partition("\n")[0])))
        if owner.status() == psutil.STATUS_ZOMBIE or owner.name() not in ("postgres", "postmaster"):
            file.unlink()
