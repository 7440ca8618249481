"""Finds the servers' programs, which package managers often keep off a user's PATH."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tucan_contracts.errors import Unavailable

_FOLDERS = (
    "usr/sbin",
    "usr/local/sbin",
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    *(
        f"{brew}/{folder}"
        for brew in ("opt/homebrew", "usr/local", "home/linuxbrew/.linuxbrew")
        for folder in ("bin", "opt/postgresql*/bin")
    ),
)
_OLDEST_POSTGRES = 14


def nats_server() -> Path:
    for program in _candidates("nats-server"):
        return program
    raise Unavailable(f"nats-server is not installed. Install it with: {_install_line()}")


def postgres(major: int | None = None) -> Path:
    """The server of that major version, as no other can open its data; with none given, the newest."""
    found: dict[int, Path] = {}
    for program in _candidates("postgres"):
        if program.with_name("initdb").exists():
            found.setdefault(int(version(program).partition(".")[0]), program)
    chosen = major or max((*found, _OLDEST_POSTGRES))
    if chosen in found:
        return found[chosen]
    if major:
        raise Unavailable(f"This home's data needs PostgreSQL {major}. Install it with: {_install_line(major)}")
    raise Unavailable(f"PostgreSQL {_OLDEST_POSTGRES} or newer is not installed. Install it with: {_install_line()}")


def postgres_client(name: str, major: int) -> Path:
    """`pg_dump` or `pg_restore` for a server of that major version: the oldest that is not older."""
    found = {int(version(program).partition(".")[0]): program for program in _candidates(name) if program.name == name}
    if able := [number for number in found if number >= major]:
        return found[min(able)]
    raise Unavailable(f"{name} {major} or newer is not installed. Install it with: {_install_line(major)}")


def version(program: Path) -> str:
    """Such as `15.18`, or `0` for a program that does not run."""
    printed = subprocess.run([program, "--version"], capture_output=True, text=True, cwd="/").stdout
    return match[0] if (match := re.search(r"\d+(\.\d+)*", printed)) else "0"


def _candidates(name: str) -> Iterator[Path]:
    known = (str(folder) for pattern in _FOLDERS for folder in sorted(Path("/").glob(pattern)))
    programs = (Path(folder, name) for folder in (*os.get_exec_path(), *known))
    yield from dict.fromkeys(program.resolve() for program in programs if shutil.which(program))


def _install_line(major: int | None = None) -> str:
    if shutil.which("apt-get"):
        sudo = "sudo " if os.geteuid() else ""
        return f"{sudo}apt-get install nats-server postgresql{f'-{major}' if major else ''}"
    if sys.platform == "darwin" or shutil.which("brew"):
        return f"brew install nats-server postgresql@{major or 17}"
    return f"conda install -c conda-forge nats-server postgresql{f'={major}' if major else ''}"
