"""Raises an alarm from any actor. The message never waits for the task, which follows as soon as it can."""

import asyncio
import logging
from contextlib import suppress
from uuid import NAMESPACE_URL, uuid5

from tucan_actors.tools.context import ToolContext
from tucan_actors.urgent import background
from tucan_actors.urgent.messages import message
from tucan_bus.bus import Bus
from tucan_contracts.agents import Finding
from tucan_contracts.errors import Refusal, TucanError
from tucan_contracts.identity import Identity
from tucan_contracts.urgent import EMERGENCY_MESSAGE, RAISE_ALARM, Alarm, Alert, MessageQuery, alerts_subject

PATIENCE = 0.75
"""Seconds that a reply waits for the task, and for the record of its turn."""

log = logging.getLogger(__name__)


def task_id(who: Identity, session_id: str, purpose: str) -> str:
    return str(uuid5(NAMESPACE_URL, repr((who.org, who.role, who.user, who.patient_id, session_id, purpose))))


def id_of(alarm: Alarm) -> str:
    return task_id(alarm.identity, alarm.session_id, f"alarm {alarm.kind} {alarm.patient_id}")


async def tell_staff(bus: Bus, org: str, alert: Alert) -> None:
    with suppress(TucanError):
        await bus.send_to_caller(alerts_subject(org), alert)


async def raise_alarm(ctx: ToolContext, kind: str) -> Finding:
    """The clinic's emergency message. Staff are told, and get one task for each session and kind."""
    situation, bus = ctx.situation, ctx.services.bus
    session_id = situation.session.id if situation.session else ""
    patient_id = situation.patient.id if situation.patient else None
    filing = background.start(sound(bus, Alarm(situation.identity, session_id, kind, situation.now, patient_id)))
    text = message(situation.locale, [kind])
    with suppress(TucanError):
        text = await bus.request(EMERGENCY_MESSAGE, MessageQuery(situation.org.slug, situation.locale, (kind,)))
    await asyncio.wait([filing], timeout=PATIENCE)
    return Finding(text)


async def sound(bus: Bus, alarm: Alarm) -> None:
    """Ends when the task is stored. If that takes more than a moment, staff are told before as well as after."""
    filing = background.start(_file(bus, alarm))
    if not (await asyncio.wait([filing], timeout=PATIENCE))[0]:
        await tell_staff(bus, alarm.identity.org, Alert("urgent", alarm.at, f"Task/{id_of(alarm)}"))
    await filing


async def _file(bus: Bus, alarm: Alarm) -> None:
    for tries, pause in enumerate(background.pauses()):
        try:
            await bus.request(RAISE_ALARM, alarm)
            return
        except Refusal:
            break
        except TucanError as error:
            if not tries:
                log.warning("An urgent task of %s is not stored yet (%s); trying on", alarm.identity.org, error.code)
        await asyncio.sleep(pause)
    log.error("An urgent task of %s could not be stored", alarm.identity.org)
