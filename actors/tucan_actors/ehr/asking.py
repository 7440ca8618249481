"""How other actors use the EHR, and what they say of it. For an org that has none, nothing here makes a call."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from tucan_actors.language.messages import catalogue
from tucan_bus.bus import Bus
from tucan_contracts.context import Situation
from tucan_contracts.ehr import BOOKED, REFRESH, SEARCH, Days, Mirror, Refresh, Search
from tucan_contracts.errors import TucanError, Unavailable
from tucan_contracts.scheduling import Entry


async def refresh(bus: Bus, situation: Situation, now: bool = False) -> Mirror:
    if not situation.org.has_ehr or not situation.patient:
        return Mirror(True)
    with suppress(TucanError):
        return await bus.request(REFRESH, Refresh(situation.identity, situation.patient.id, now))
    return Mirror(False)


async def search(bus: Bus, situation: Situation, keys: Sequence[str]) -> bool:
    """Whether the store now has the EHR's patients with these keys."""
    if not situation.org.has_ehr or not keys:
        return True
    with suppress(TucanError):
        return await bus.request(SEARCH, Search(situation.identity, tuple(keys)))
    return False


async def booked(
    bus: Bus, situation: Situation, first: date, last: date, now: bool = False, absences_only: bool = False
) -> Sequence[Entry]:
    """A calendar that cannot be read is not an empty one, so that raises `Unavailable`."""
    if not situation.org.has_ehr:
        return ()
    with suppress(TucanError):
        return await bus.request(BOOKED, Days(situation.identity, first, last, now, absences_only))
    raise Unavailable(catalogue(situation.locale)("ehr-no-calendar"))


def remarks(situation: Situation, mirror: Mirror) -> list[str]:
    """What a reader of the chart must know besides."""
    say, said = catalogue(situation.locale), list(mirror.rejected)
    if mirror.local and situation.identity.role != "patient":
        said.append(say("ehr-local"))
    elif not mirror.current and mirror.as_of:
        when = situation.org.local(mirror.as_of)
        said.append(say("ehr-old", when=f"{when:%Y-%m-%d %H:%M}"))
    elif not mirror.current:
        said.append(say("ehr-unchecked"))
    if mirror.pending:
        said.append(say("ehr-pending-changes", count=mirror.pending))
    return said
