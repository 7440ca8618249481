"""Requests to one FHIR server. No error here quotes a URL or an answer, since both can name a patient."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime

import anyio
import httpx
import msgspec
from msgspec import Raw, Struct

from tucan_actors import web
from tucan_actors.ehr.login import Tokens
from tucan_actors.ehr.settings import EhrSettings
from tucan_actors.records.importing.entries import Head, is_id
from tucan_contracts.errors import Unavailable

MOST_RESOURCES = 50_000
"""Of one type in one chart."""
PAGE = 200
_AT_ONCE = 8
_TRIES = 4
_FHIR = "application/fhir+json"


class Refused(Exception):
    """The server understood, and will say the same next time."""

    def __init__(self, response: httpx.Response) -> None:
        self.status, self.body = response.status_code, response.content


@dataclass(frozen=True)
class Remote:
    head: Head
    body: bytes

    @property
    def key(self) -> tuple[str, str]:
        return self.head.resource_type, self.head.id

    @classmethod
    def of(cls, resource: bytes | Raw) -> "Remote | None":
        with suppress(msgspec.DecodeError):
            if is_id((head := msgspec.json.decode(resource, type=Head)).id):
                return cls(head, msgspec.json.format(bytes(resource), indent=-1))
        return None


class _Link(Struct):
    relation: str = ""
    url: str = ""


class _Entry(Struct):
    resource: Raw = Raw(b"{}")


class _Page(Struct, rename="camel"):
    resource_type: str
    total: int | None = None
    link: list[_Link] = []
    entry: list[_Entry] = []


class Server:
    def __init__(self, settings: EhrSettings) -> None:
        self.settings, self._base = settings, httpx.URL(settings.url.rstrip("/") + "/")
        self._http = web.client(settings.timeout)
        self._tokens, self._room = Tokens(settings, self._http), anyio.Semaphore(_AT_ONCE)
        self._not_before = 0.0

    async def close(self) -> None:
        await self._http.aclose()

    async def read(self, kind: str, id: str, guessed: bool = False) -> Remote | None:
        """None if the server has no such resource, or no longer. It may call an id that is `guessed` malformed."""
        if not is_id(id) or not id.strip("."):
            return None
        try:
            response = await self.send("GET", self._base.join(f"./{kind}/{id}"))
        except Refused as refused:
            # A wrong base URL, or a gateway, says 404 too, and that must not delete a chart.
            unknown = refused.status == 404 or (guessed and refused.status == 400)
            if refused.status == 410 or (unknown and b"OperationOutcome" in refused.body):
                return None
            raise
        if (found := Remote.of(response.content)) and found.key == (kind, id):
            return found
        raise Unavailable("The EHR's answer is not the resource that was asked for.")

    async def has_deleted(self, kind: str, id: str) -> bool:
        """As against never having had it."""
        try:
            await self.send("GET", self._base.join(f"./{kind}/{id}"))
        except Refused as refused:
            return refused.status == 410
        return False

    async def search(
        self, kind: str, parameters: Sequence[tuple[str, str]], most: int = MOST_RESOURCES
    ) -> tuple[list[Remote], bool]:
        """What matches, and whether that is all of it."""
        url: httpx.URL | None = self._base.join(kind).copy_with(params=(*parameters, ("_count", str(min(most, PAGE)))))
        found: dict[str, Remote] = {}
        visited: set[httpx.URL] = set()
        total, legible = 0, True
        while url and url not in visited and len(found) < most and len(visited) < MOST_RESOURCES:
            visited.add(url)
            page = _page((await self.send("GET", url)).content)
            total = max(total, page.total or 0)
            for entry in page.entry:
                if (one := Remote.of(entry.resource)) and one.key[0] == kind:
                    found[one.head.id] = one
                legible &= bool(one) or f'"{kind}"'.encode() not in bytes(entry.resource)
            url = next((url.join(link.url) for link in page.link if link.relation == "next"), None)
            if url and (url.scheme, url.netloc) != (self._base.scheme, self._base.netloc):
                return list(found.values()), False
        return list(found.values()), legible and not url and len(found) >= total

    async def transact(self, bundle: bytes) -> bytes:
        url = httpx.URL(self.settings.url.rstrip("/"))
        return (
            await self.send("POST", url, bundle, {"Content-Type": _FHIR, "Prefer": "return=representation"})
        ).content

    async def send(
        self, method: str, url: httpx.URL, body: bytes | None = None, headers: Mapping[str, str] | None = None
    ) -> httpx.Response:
        refused = None
        try:
            async with self._room:
                for _ in range(_TRIES):
                    await self._wait_as_asked()
                    token = await self._tokens.get(refused)
                    sent = {"Accept": _FHIR, "Prefer": "handling=strict", **(headers or {})}
                    sent |= {"Authorization": f"Bearer {token}"} if token else {}
                    response = await self._http.request(method, url, content=body, headers=sent)
                    if response.status_code == 429 or (response.is_server_error and "retry-after" in response.headers):
                        self._not_before = time.time() + _seconds(response.headers.get("retry-after", "1"))
                    elif response.status_code == 401 and refused is None:
                        refused = token
                    else:
                        break
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unavailable(f"The EHR cannot be reached ({type(error).__name__}).") from None
        if response.is_success:
            return response
        if response.status_code == 501 or (response.is_client_error and response.status_code not in (401, 408, 429)):
            raise Refused(response)
        raise Unavailable(f"The EHR answered with HTTP {response.status_code}.")

    async def _wait_as_asked(self) -> None:
        if (pause := self._not_before - time.time()) > self.settings.timeout:
            raise Unavailable(f"The EHR has asked for a pause of {pause:.0f} more seconds.")
        if pause > 0:
            await anyio.sleep(pause)


def _page(body: bytes) -> _Page:
    with suppress(msgspec.DecodeError):
        if (page := msgspec.json.decode(body, type=_Page)).resource_type == "Bundle":
            return page
    raise Unavailable("The EHR's answer to a search is no FHIR Bundle.")


def _seconds(retry_after: str) -> float:
    try:
        pause = (
            int(retry_after)
            if retry_after.isdecimal()
            else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
    except ValueError:
        return 1
    return min(pause, 3600)
