"""The session's running workflow, and its proposals that await approval, for this patient only."""

from collections.abc import Hashable
from datetime import datetime
from zoneinfo import ZoneInfo

from tucan_actors.context.adapter import query_adapter
from tucan_actors.fhir.dates import moment
from tucan_actors.records.database import Database
from tucan_contracts import rows, slices
from tucan_contracts.context import SliceQuery

_OPEN = """
    SELECT 'workflow' AS kind, id, name, step, started, expires FROM workflow
    WHERE session = $1 AND patient_id IS NOT DISTINCT FROM $2 AND status IN ('running', 'waiting')
        AND coalesce(expires > $3, true)
    UNION ALL
    SELECT 'proposal', id, summary, '', created, expires FROM proposal
    WHERE session = $1 AND patient_id IS NOT DISTINCT FROM $2 AND status = 'open' AND expires > $3
    ORDER BY started DESC
"""


def _key(query: SliceQuery) -> Hashable | None:
    # Both expire with time, so the slice holds for one turn only.
    session = query.session
    return (
        (session.key, session.turns, session.work_revision, query.patient_id)
        if session and session.work_revision
        else None
    )


@query_adapter(slices.WORKFLOW, _key)
async def project(query: SliceQuery, database: Database) -> list[rows.Work]:
    assert query.session
    zone = ZoneInfo(query.timezone)

    def local(time: datetime | None) -> str:
        return moment(time.isoformat(), zone)[0] if time else ""

    return [
        rows.Work(
            ref="",
            id=id,
            kind=kind,
            name=name,
            step=step,
            current=True,
            when=local(started),
            at=started.timestamp(),
            until=local(expires),
        )
        for kind, id, name, step, started, expires in await database.fetch(
            query.identity.org, _OPEN, query.session.key, query.patient_id, query.now
        )
    ]
