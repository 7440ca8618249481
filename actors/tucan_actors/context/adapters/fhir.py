"""Where the chart is kept, how fresh it is and how much it holds."""

from collections.abc import Hashable
from zoneinfo import ZoneInfo

from tucan_actors.context.adapter import query_adapter
from tucan_actors.fhir.dates import moment
from tucan_actors.records.database import Database
from tucan_contracts import rows, slices
from tucan_contracts.context import SliceQuery

_COUNTS = """
    SELECT type, resources, changed, as_of FROM revision r LEFT JOIN ehr_mirror m ON m.patient_id = $1 AND NOT local
    WHERE r.patient_id = $1 AND resources > 0 ORDER BY type
"""
_READ_INTO_IT = ("/Medication", "/Binary")
"""The org's shared resources that hold a chart's drugs and notes."""


def _key(query: SliceQuery) -> Hashable | None:
    # Revisions only rise, so their sum names one state of the chart.
    return query.patient_id and (query.patient_id, query.timezone, _revision(query))


def _revision(query: SliceQuery) -> int:
    return sum(value for name, value in query.revisions.items() if name[0] not in "/?" or name in _READ_INTO_IT)


@query_adapter(slices.FHIR, _key)
async def project(query: SliceQuery, database: Database) -> list[rows.ChartSource]:
    org = query.identity.org
    found = await database.fetch(org, _COUNTS, query.patient_id)
    if not found:
        return []
    mirrored = found[0]["as_of"]
    when, at = moment((mirrored or max(row["changed"] for row in found)).isoformat(), ZoneInfo(query.timezone))
    counts = {row["type"]: row["resources"] for row in found}
    return [
        rows.ChartSource(
            ref="",
            name="EHR" if mirrored else "local store",
            when=when,
            at=at,
            current=True,
            partition=org,
            revision=_revision(query),
            counts=counts,
        )
    ]
