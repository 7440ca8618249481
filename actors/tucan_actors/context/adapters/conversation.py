"""The last messages of the session about this patient, and a summary of those before them."""

from collections.abc import Hashable, Sequence

from msgspec import Struct, json

from tucan_actors.context.adapter import query_adapter
from tucan_actors.records.database import Database
from tucan_contracts import rows, slices
from tucan_contracts.context import SliceQuery

RECENT_TURNS = 10
_UNFOLDED = 20
"""Older turns that the summarization agent has not reached yet; if it is down, the summary has only these."""
_LONGEST, _BRIEF = 1000, 80

_RECENT = f"""
    SELECT content, ARRAY(
        SELECT (started, request, CASE WHEN ordinality <= {RECENT_TURNS} THEN reply END, number > coalesce(upto, 0))
        FROM latest_turns($1, $2, {RECENT_TURNS + _UNFOLDED}) WITH ORDINALITY
        WHERE ordinality <= {RECENT_TURNS + 1} OR number > coalesce(upto, 0) ORDER BY ordinality
    )
    FROM (SELECT) AS one LEFT JOIN conversation_summary ON session = $1 AND patient_id = coalesce($2, '')
"""


class Summary(Struct):
    turns: int = 0
    requests: list[str] = []
    """The latest different ones."""
    tools: dict[str, int] = {}
    gist: str = ""
    """Written by a model."""

    def text(self, since: Sequence[str]) -> str:
        used = ", ".join(f"{tool} ×{count}" for tool, count in self.tools.items())
        parts = (
            self.turns and f"Earlier turns: {self.turns + len(since)}.",
            self.gist and f"A model's notes on them, which are not facts: {self.gist}",
            used and f"Tools used: {used}.",
            f"Asked earlier: {' | '.join([*self.requests, *since][-_UNFOLDED:])}",
        )
        return " ".join(part for part in parts if part)


class _Said(Struct):
    text: str


_said = json.Decoder(_Said).decode


def said(recorded: str, brief: bool = False) -> str:
    """The text of a stored request or reply."""
    return _said(recorded).text[: _BRIEF if brief else _LONGEST]


def _key(query: SliceQuery) -> Hashable | None:
    session = query.session
    return (session.key, session.turns, query.patient_id) if session and session.turns else None


@query_adapter(slices.CONVERSATION, _key)
async def project(query: SliceQuery, database: Database) -> list[rows.Message]:
    assert query.session
    summary, turns = await database.row(query.identity.org, _RECENT, query.session.key, query.patient_id)
    messages = [
        rows.Message(ref="", name=speaker, at=started.timestamp(), text=said(recorded))
        for started, request, reply, _ in turns[:RECENT_TURNS]
        for speaker, recorded in (("assistant", reply), ("user", request))
    ]
    if older := turns[RECENT_TURNS:]:
        since = [said(request, brief=True) for _, request, _, unfolded in reversed(older) if unfolded]
        text = json.decode(summary or "{}", type=Summary).text(since)
        messages.append(rows.Message(ref="", name="summary", at=older[0][0].timestamp(), text=text))
    return messages
