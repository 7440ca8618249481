from uuid import uuid4

import pytest

from tests import fhir
from tests.actors.scheduling.conftest import Desk
from tests.privacy.two_orgs import FINDINGS, FOREIGN, NAMES, WITHHELD, chart
from tucan_bus.actor import Actor, serve_api
from tucan_bus.host import hosting
from tucan_contracts import voice


@pytest.fixture
async def orgs(new_clinic):
    ours, theirs = await new_clinic(), await new_clinic()
    shared = fhir.practitioner("doc", "Chen"), Desk.role("doc", ("09:00", "17:00"))
    for of, hour in (("ada", 13), ("bob", 14)):
        await ours.load(*shared, *chart(of, NAMES[of], FINDINGS[of], WITHHELD, hour))
        await theirs.load(*shared, *chart(of, FOREIGN, FOREIGN, FOREIGN, hour))
        await theirs.client().context(of)  # So that the caches have it.
    return ours, theirs


@pytest.fixture
async def rooms(tucan, settings):
    """The voice worker's subject with its own gate, and no LiveKit server behind it."""
    from tucan_voice.worker import admit

    async def open_room(who, options):
        ref = await tucan.request(voice.OPEN_CALL, voice.Opening(uuid4().hex, who, options))
        return voice.Room("", "", "", ref.id, "")

    actor = Actor(voice.WORKER, [serve_api(voice.OPEN_ROOM, open_room)])
    async with hosting(tucan, [actor], settings.secret, lambda org, token: admit(tucan, org, token)):
        yield
