"""The names that a caller is likely to say, for the recogniser."""

from contextlib import suppress
from datetime import datetime

from tucan_actors.language.terms.drugs import table
from tucan_actors.language.words import split
from tucan_bus.bus import Bus
from tucan_contracts.context import BUILD_CONTEXT, PatientLink, Situation
from tucan_contracts.errors import TucanError
from tucan_contracts.identity import Identity, Org
from tucan_contracts.records import LIST_PRACTITIONERS
from tucan_contracts.slices import MEDICATIONS, PATIENT

MOST = 12
"""Of each sort."""


async def hints_for(bus: Bus, who: Identity, org: Org, patient_id: str | None, now: datetime) -> tuple[str, ...]:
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
    return tuple(dict.fromkeys(filter(None, hints)))


def _drug(name: str) -> str:
    """Without its strength and form."""
    words = [one.text for one in split(name) if one.text.isalpha() and len(one.text) > 3]
    return " ".join([one for one in words if one in table().drugs] or words[:1])
