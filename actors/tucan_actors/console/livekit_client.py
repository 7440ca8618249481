"""livekit-client for the browser: one pinned version, fetched once from this machine's npm registry, and kept."""

import base64
import hashlib
import io
import os
import re
import shutil
import tarfile
import tempfile
from contextlib import suppress
from pathlib import Path

import anyio
import httpx

from tucan_actors import web
from tucan_contracts.errors import Unavailable

VERSION = "2.25.0"
PACKAGE = f"livekit-client-{VERSION}.tgz"

_INTEGRITY = "QrXeBqrTCPujCu7uMmT9DXOIYTCGz0Ig90EGJx4B05fhQX3BLZJzAbEpRqvFwhQZyQV5uf2KeYsjeVo6as1kZw=="
"""The package's SHA-512, as `npm view livekit-client dist.integrity` gives it."""
_SCRIPT = "package/dist/livekit-client.esm.mjs"
_SECONDS = 120


class LivekitClient:
    def __init__(self, home: Path) -> None:
        self._file, self._fetching, self._script = home / PACKAGE, anyio.Lock(), b""

    async def script(self) -> bytes:
        async with self._fetching:
            if not self._script:
                self._script = await anyio.to_thread.run_sync(_unpacked, await self._package())
        return self._script

    async def _package(self) -> bytes:
        file = anyio.Path(self._file)
        with suppress(OSError):
            if _is_genuine(kept := await file.read_bytes()):
                return kept
        try:
            with anyio.fail_after(_SECONDS):
                fetched = await self._fetch()
        except (OSError, httpx.HTTPError, httpx.InvalidURL) as error:
            raise self._lacking(f"the npm registry did not give it ({type(error).__name__})") from None
        if not _is_genuine(fetched):
            raise self._lacking("what the npm registry gave has the wrong checksum")
        with suppress(OSError):  # Without a home to write to, it is fetched once a process.
            await file.write_bytes(fetched)
        return fetched

    async def _fetch(self) -> bytes:
        """npm itself knows the machine's proxy and login, so it goes first."""
        if npm := shutil.which("npm"):
            with tempfile.TemporaryDirectory() as folder:
                await anyio.run_process([npm, "pack", "--silent", f"livekit-client@{VERSION}"], cwd=folder, check=False)
                return await anyio.Path(folder, PACKAGE).read_bytes()
        if not (registry := _registry()):
            raise self._lacking("no npm registry is set up on this machine")
        async with web.client(_SECONDS) as http:
            url = f"{registry.rstrip('/')}/livekit-client/-/{PACKAGE}"
            return (await http.get(url, follow_redirects=True)).raise_for_status().content

    def _lacking(self, cause: str) -> Unavailable:
        return Unavailable(
            f"The voice panel needs livekit-client {VERSION}, and {cause}. Put the line registry=<URL of an npm"
            f" registry> in ~/.npmrc, or put the npm package {PACKAGE} in TUCAN_HOME. Then try again."
        )


def _registry() -> str | None:
    if named := os.environ.get("NPM_CONFIG_REGISTRY") or os.environ.get("npm_config_registry"):  # noqa: SIM112
        return named
    with suppress(OSError, RuntimeError):
        lines = (Path.home() / ".npmrc").read_text("utf-8-sig", "replace")
        return next(iter(re.findall(r"(?m)^\s*registry\s*=\s*[\"']?([^\s\"']+)", lines)[::-1]), None)
    return None


def _is_genuine(package: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(package).digest()).decode() == _INTEGRITY


def _unpacked(package: bytes) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(package)) as archive:
        script = archive.extractfile(_SCRIPT)
        assert script
        return script.read()
