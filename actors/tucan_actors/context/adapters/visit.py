"""The open encounter, and what it has captured."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from tucan_actors.context.adapter import Chart, adapter
from tucan_actors.context.adapters.conditions import problems
from tucan_actors.context.adapters.encounters import encounters
from tucan_actors.context.adapters.medications import requested
from tucan_actors.context.adapters.orders import service_requests
from tucan_actors.context.adapters.procedures import performed
from tucan_actors.context.reader import Source
from tucan_actors.context.readings import observed
from tucan_contracts import rows, slices

_CAPTURED: tuple[Source[Any], ...] = (observed, problems, requested, service_requests, performed)
# A name alone would state as a finding what was ruled out or called off.
_DENIED = {"refuted", "not-done", "cancelled", "revoked", "do-not-give"}


@adapter(slices.VISIT, encounters, *_CAPTURED)
def project(chart: Chart) -> Iterator[rows.Visit]:
    for encounter in chart[encounters]:
        if encounter.current:
            captured = {
                row.ref: row.name
                for kind in _CAPTURED
                for row in reversed(chart[kind])
                if row.encounter == encounter.ref and row.status not in _DENIED
            }
            yield rows.Visit(**asdict(encounter), captured=tuple(dict.fromkeys(captured.values()))[:50])
