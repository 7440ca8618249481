"""LiveKit rooms: opening one for a call, telling whose it is, and finding those that have lost their worker."""

import logging
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from datetime import timedelta
from uuid import uuid4

import aiohttp
import anyio
import msgspec
from livekit import api
from msgspec import Struct
from xxhash import xxh3_128_hexdigest

from tucan_bus.bus import Bus
from tucan_bus.settings import Settings
from tucan_contracts import voice
from tucan_contracts.api import Locale
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.identity import Identity, checked_slug
from tucan_contracts.voice import CallOptions, CallRef, Mode, Opening

log = logging.getLogger(__name__)

CALLER, ASSISTANT = "caller", "tucan"
"""Participants' identities. LiveKit keeps one of each, so a second worker replaces the first."""
TOKEN_LIFETIME = timedelta(minutes=10)
SWEEP_SECONDS = 2.0

_MINTED = re.compile(voice.room_of("([0-9a-f]{32})"))


class Metadata(Struct, frozen=True, omit_defaults=True):
    """A room's, which only the holder of LiveKit's keys can set."""

    mode: Mode
    org: str
    locale: Locale | None = None


def metadata_of(text: str) -> Metadata | None:
    """None for a room that is not TUCAN's."""
    try:
        found = msgspec.json.decode(text, type=Metadata)
        checked_slug(found.org)
    except (msgspec.DecodeError, BadRequest):
        return None
    return found


def is_the_caller(room: str, identity: str, by_phone: bool) -> bool:
    return by_phone or identity == CALLER or not _MINTED.fullmatch(room)


async def call_of(bus: Bus, metadata: Metadata, room: str, sid: str, identity: str, by_phone: bool) -> CallRef:
    """Whoever did not come with the token that was minted for a call is a guest, whatever they claim."""
    if (minted := _MINTED.fullmatch(room)) and identity == CALLER and not by_phone:
        return CallRef(metadata.org, minted[1])
    id = xxh3_128_hexdigest(f"{sid} {identity}".encode())
    guest = Identity(metadata.org, f"guest-{id}", "guest")
    return await bus.request(voice.OPEN_CALL, Opening(id, guest, CallOptions(locale=metadata.locale)))


@dataclass(frozen=True)
class Rooms:
    url: str
    key: str
    secret: str
    server: api.LiveKitAPI

    @classmethod
    @asynccontextmanager
    async def connect(cls, settings: Settings) -> AsyncIterator["Rooms"]:
        """Raises with the cause unless LiveKit answers and takes the keys."""
        url, key, secret = settings.livekit_url, settings.livekit_api_key, settings.livekit_api_secret
        if not (url and key and secret):
            raise Unavailable(
                "No LiveKit server is set up. Put livekit-server on PATH and start TUCAN again, or set"
                " TUCAN_LIVEKIT_URL, TUCAN_LIVEKIT_API_KEY and TUCAN_LIVEKIT_API_SECRET."
            )
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(15)) as session:
            rooms = cls(url, key, secret, api.LiveKitAPI(url, key, secret, session=session))
            with rooms._explained():
                await rooms.server.room.list_rooms(api.ListRoomsRequest(names=[CALLER]))
            yield rooms

    async def open(self, bus: Bus, who: Identity, options: CallOptions) -> voice.Room:
        ref = await bus.request(voice.OPEN_CALL, Opening(uuid4().hex, who, options))
        name, metadata = voice.room_of(ref.id), Metadata("flowagent" if options.scenario else "operator", who.org)
        with self._explained():
            await self.server.room.create_room(
                api.CreateRoomRequest(
                    name=name,
                    metadata=msgspec.json.encode(metadata).decode(),
                    empty_timeout=TOKEN_LIFETIME.seconds,
                    departure_timeout=TOKEN_LIFETIME.seconds,
                )
            )
        grants = api.VideoGrants(room_join=True, room=name, can_publish_data=False, can_update_own_metadata=False)
        token = api.AccessToken(self.key, self.secret).with_identity(CALLER).with_grants(grants)
        return voice.Room(self.url, name, token.with_ttl(TOKEN_LIFETIME).to_jwt(), ref.id, name)

    async def keep_attended(self) -> None:
        """LiveKit offers a room once, so it would stay without a worker after a crash."""
        before: set[str] = set()
        while True:
            await anyio.sleep(SWEEP_SECONDS)
            try:
                with self._explained():
                    now = await self._unattended()
                    for name in now & before:
                        await self.server.agent_dispatch.create_dispatch(api.CreateAgentDispatchRequest(room=name))
                        await anyio.sleep(SWEEP_SECONDS)
                before = now - before
            except Unavailable as error:
                log.warning("%s", error)

    async def _unattended(self) -> set[str]:
        found = set()
        for room in (await self.server.room.list_rooms(api.ListRoomsRequest())).rooms:
            if metadata_of(room.metadata):
                there = await self.server.room.list_participants(api.ListParticipantsRequest(room=room.name))
                if there.participants and all(one.identity != ASSISTANT for one in there.participants):
                    found.add(room.name)
        return found

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except api.TwirpError as error:
            if error.status in (401, 403):
                raise Unavailable(
                    f"LiveKit at {self.url} refuses the keys. Check TUCAN_LIVEKIT_API_KEY and TUCAN_LIVEKIT_API_SECRET."
                ) from None
            raise Unavailable(f"LiveKit at {self.url} answered with HTTP {error.status}.") from None
        except (aiohttp.ClientError, OSError) as error:
            raise Unavailable(
                f"LiveKit at {self.url} cannot be reached ({type(error).__name__}). Check TUCAN_LIVEKIT_URL."
            ) from None
