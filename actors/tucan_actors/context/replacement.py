"""An org's own actor in place of an adapter. What it answers is held to the same rules as what an adapter reads."""

from collections.abc import Awaitable, Callable, Sequence

from msgspec.structs import replace

from tucan_actors.context.adapter import PAGE_ROWS, bounded, encoded, may_read, narrowed, shown
from tucan_actors.records import orgs
from tucan_actors.records.database import Database
from tucan_bus.actor import Actor, serve
from tucan_contracts.context import (
    EncodedSlice,
    RowsQuery,
    Situation,
    SliceQuery,
    TucanContext,
    all_rows,
    gather_own_slices,
)
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.identity import Identity
from tucan_contracts.slices import SLICES, Slice, SliceType, T

_FORBIDDEN = EncodedSlice("forbidden")


def replacement_actor(
    org: str, kind: SliceType[T], fetch: Callable[[Identity, str | None], Awaitable[Slice[T]]]
) -> Actor:
    """`fetch` gives all the rows of a patient, newest first. It is called only for this org, and for who may read."""

    async def read(who: Identity, patient_id: str | None) -> Slice[T] | None:
        return await fetch(who, patient_id) if who.org == org and may_read(kind, who, patient_id) else None

    async def for_a_turn(query: SliceQuery) -> EncodedSlice:
        content = await read(query.identity, query.patient_id)
        return _FORBIDDEN if content is None else encoded(_within_limit(kind, _visible(query.identity, content)))

    async def every_row(query: RowsQuery) -> EncodedSlice:
        if (content := await read(query.situation.identity, _patient_id(query.situation))) is None:
            return _FORBIDDEN
        rest = narrowed(content.rows, query)[query.skip :]
        return encoded(replace(content, rows=tuple(rest[:PAGE_ROWS]), omitted=max(0, len(rest) - PAGE_ROWS)))

    return Actor(kind.actor_of(org), [serve(gather_own_slices(org), for_a_turn), serve(all_rows(kind, org), every_row)])


def admitted(kind: SliceType[T], situation: Situation, answer: EncodedSlice) -> EncodedSlice:
    """It is encoded anew, since a digest is a key to caches and must not be taken on trust."""
    if not may_read(kind, situation.identity, _patient_id(situation)):
        return _FORBIDDEN
    if answer.state != "ok":
        return EncodedSlice("failed" if answer.state == "held" else answer.state, error=answer.error)
    try:
        content = TucanContext(situation, {kind.name: answer})[kind]
    except Unavailable:
        return EncodedSlice("failed", error=Unavailable.code)
    return encoded(_within_limit(kind, for_role(situation.identity, content)))


def for_role(who: Identity, content: Slice[T]) -> Slice[T]:
    content = _visible(who, content)
    return shown(who, content, content.rows, len(content.rows) + content.omitted)


def _visible(who: Identity, content: Slice[T]) -> Slice[T]:
    if who.role != "patient":
        return content
    return replace(
        content,
        rows=tuple(row for row in content.rows if not row.withheld),
        none_known=tuple(row for row in content.none_known if not row.withheld),
    )


def _within_limit(kind: SliceType[T], content: Slice[T]) -> Slice[T]:
    rows: Sequence[T] = bounded(content.rows, kind.limit, kind.essential)
    return replace(content, rows=tuple(rows), omitted=content.omitted + len(content.rows) - len(rows))


def _patient_id(situation: Situation) -> str | None:
    return situation.patient.id if situation.patient else None


async def set_replaced(database: Database, slug: str, name: str, replaced: bool) -> None:
    if name not in SLICES:
        raise BadRequest(f"There is no such adapter. The adapters are: {', '.join(SLICES)}.")
    query = "UPDATE org SET own_slices = array_remove(own_slices, $2) || $3::text[] WHERE slug = $1 RETURNING true"
    if not await database.value("", query, slug, name, [name] if replaced else []):
        raise orgs.missing(slug)
