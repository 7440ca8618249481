"""The names that a caller is likely to say, for the recogniser."""

import string
from contextlib import suppress
from datetime import datetime

from msgspec import ValidationError

from tucan_actors.language.terms.drugs import table
from tucan_actors.language.words import split
from tucan_actors.records.actor import summary
from tucan_actors.records.database import Database
from tucan_actors.router.ledger import principal
from tucan_bus.bus import Bus
from tucan_contracts.context import BUILD_CONTEXT, PatientLink, Situation
from tucan_contracts.errors import TucanError
from tucan_contracts.identity import Identity, Org
from tucan_contracts.records import LIST_PRACTITIONERS
from tucan_contracts.slices import MEDICATIONS, PATIENT

MOST = 12
"""Of each sort."""
_LIKELY = """
    WITH due AS (
        SELECT patient_id, min(abs(extract(epoch FROM starts - $1))) AS rank FROM calendar_entry
        WHERE ends BETWEEN $1::timestamptz - interval '12 hours' AND $1::timestamptz + interval '12 hours'
            AND patient_id <> ''
        GROUP BY patient_id ORDER BY rank LIMIT $3
    ), recent AS (
        SELECT patient_id, -max(number) AS rank
        FROM (SELECT number, principal, patient_id FROM turn WHERE number > 0 ORDER BY number DESC LIMIT 2000) AS latest
        WHERE principal = $2 AND patient_id IS NOT NULL GROUP BY patient_id ORDER BY rank LIMIT $3 / 3
    )
    SELECT body FROM (SELECT * FROM recent UNION ALL SELECT * FROM due) AS likely,
        LATERAL (SELECT body FROM resource WHERE type = 'Patient' AND id = likely.patient_id LIMIT 1) AS patient
    ORDER BY rank, likely.patient_id LIMIT $3
"""


async def hints_for(
    bus: Bus, database: Database, who: Identity, org: Org, patient_id: str | None, now: datetime
) -> tuple[str, ...]:
    """The chart is read in the caller's role. A hint that cannot be had costs only itself."""
    hints: list[str] = []
    with suppress(TucanError):
        if patient_id:
            link = PatientLink(patient_id, "link")
            context = await bus.request(
                BUILD_CONTEXT, Situation(identity=who, org=org, locale="en", now=now, patient=link)
            )
            hints += [person.name for person in context[PATIENT].rows]
            hints += [_drug(row.name) for row in context[MEDICATIONS].rows if row.current][:MOST]
    with suppress(TucanError):
        hints += [one.name for one in (await bus.request(LIST_PRACTITIONERS, who))[:MOST]]
    if who.role in ("clinician", "staff"):
        with suppress(TucanError):
            hints += await _likely_patients(database, who, now)
    return tuple(dict.fromkeys(filter(None, hints)))


async def _likely_patients(database: Database, who: Identity, now: datetime) -> list[str]:
    """The last names of those whom the user has just asked about, and of those whose appointments are nearest."""
    names = []
    for (body,) in await database.fetch(who.org, _LIKELY, now, principal(who), MOST):
        with suppress(ValidationError):
            names += summary(body).name.split()[-1:]
    return [name.rstrip(string.digits) for name in names]


def _drug(name: str) -> str:
    """Without its strength and form."""
    words = [one.text for one in split(name) if one.text.isalpha() and len(one.text) > 3]
    return " ".join([one for one in words if one in table().drugs] or words[:1])
