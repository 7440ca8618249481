"""The last messages of the session about this patient, and a summary of those before them."""

from collections.abc import Hashable

from msgspec import Struct, json

from tucan_actors.context.adapter import query_adapter
from tucan_actors.records.database import Database
from tucan_contracts import rows, slices
from tucan_contracts.context import SliceQuery

_TURNS = 10
_SUMMARISED = 20
_LONGEST = 1000

_RECENT = f"""
    SELECT started, request, CASE WHEN row_number() OVER (ORDER BY number DESC) <= {_TURNS} THEN reply END FROM turn
    WHERE session = $1 AND reply IS NOT NULL AND patient_id IS NOT DISTINCT FROM $2 ORDER BY number DESC LIMIT $3
"""


class _Said(Struct):
    text: str


_said = json.Decoder(_Said).decode


def _key(query: SliceQuery) -> Hashable | None:
    session = query.session
    return (session.key, session.turns, query.patient_id) if session and session.turns else None


@query_adapter(slices.CONVERSATION, _key)
async def project(query: SliceQuery, database: Database) -> list[rows.Message]:
    assert query.session
    turns = await database.fetch(query.identity.org, _RECENT, query.session.key, query.patient_id, _TURNS + _SUMMARISED)
    messages = [
        rows.Message(ref="", name=speaker, at=started.timestamp(), text=_said(said).text[:_LONGEST])
        for started, request, reply in turns[:_TURNS]
        for speaker, said in (("assistant", reply), ("user", request))
    ]
    if older := turns[_TURNS:]:
        asked = " | ".join(_said(request).text[:80] for _, request, _ in reversed(older))
        messages.append(
            rows.Message(ref="", name="summary", at=older[0][0].timestamp(), text=f"Asked earlier: {asked}")
        )
    return messages
