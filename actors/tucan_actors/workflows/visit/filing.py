"""Signs a visit's note and closes its Encounter, which is opened if none is."""

from msgspec import Struct

from tucan_actors.fhir.writing import Json, parse, reference_to
from tucan_actors.proposals.action import CLINICIANS, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.tools.charting import chart, notes, visits
from tucan_actors.transcripts import proposing, store
from tucan_actors.transcripts.lines import MOST_CHARACTERS
from tucan_contracts.agents import Finding
from tucan_contracts.slices import VISIT

FILED = "filed"
_OF_AN_ENCOUNTER = ("Observation", "Condition", "ServiceRequest", "MedicationRequest")
_BODY = "SELECT body FROM resource WHERE type = $1 AND id = $2"


class Filed(Struct, frozen=True):
    """What has been approved so far."""

    note: str = ""
    lines: int = 0
    """The last line that the signed note and its addenda cover."""
    encounter: str = ""
    closed: bool = False


class Filing(Struct, frozen=True):
    workflow: str
    text: str
    """Of the note to sign, if there is one."""
    first: int
    last: int
    close: bool


@action(CLINICIANS)
async def visit_filing(desk: Desk, plan: Filing) -> Draft:
    say = desk.ctx.say
    filed = await store.kept(desk.connection, plan.workflow, FILED, Filed) or Filed()
    if plan.text and plan.first != filed.lines + 1:
        raise Declined(Finding(say("visit-signed-already")))
    if plan.close and filed.closed:
        raise Declined(Finding(say("visit-closed-already")))
    encounter, drafts = await _encounter(desk, filed, plan.close)
    if not filed.encounter and await _link(desk, plan.workflow, encounter):
        drafts.append(Draft(say("visit-link"), ""))
    note = filed.note
    if plan.text:
        code, name = ("55107-7", "Addendum") if filed.note else ("11506-3", "Progress note")
        document = notes.write(desk, plan.text, code, name, longest=2 * MOST_CHARACTERS)
        document["context"] = {"encounter": [{"reference": encounter}]}
        document["relatesTo"] = [{"code": "appends", "target": {"reference": note}}] if note else []
        kind = "visit-addendum" if note else "visit-note"
        drafts.append(Draft(say(f"{kind}-sign", text=plan.text), say(f"{kind}-signed")))
        note = note or reference_to(document)
    if desk.approving:
        after = Filed(note, plan.last if plan.text else filed.lines, encounter, filed.closed or plan.close)
        await store.keep(plan.workflow, FILED, after, desk.connection)
    return Draft(" ".join(one.summary for one in drafts), " ".join(one.done for one in drafts if one.done))


async def _link(desk: Desk, workflow: str, encounter: str) -> bool:
    """Entries that were approved before the visit had an Encounter. False if its transcript gave no proposals."""
    references = await proposing.created(desk.connection, workflow)
    for reference in references:
        kind, _, id = reference.partition("/")
        body = await desk.connection.fetchval(_BODY, kind, id) if kind in _OF_AN_ENCOUNTER else None
        if body and "encounter" not in parse(body):
            (await desk.edit(reference))["encounter"] = {"reference": encounter}
    return bool(references)


async def _encounter(desk: Desk, filed: Filed, close: bool) -> tuple[str, list[Draft]]:
    rows = (await chart.read(desk.ctx, VISIT)).rows
    if reference := filed.encounter or (desk.encounter or {}).get("reference", ""):
        if close and not any(row.ref == reference for row in rows):
            raise Declined(Finding(desk.ctx.say("visit-closed-already")))
        return reference, [await visits.visit_end.draft(desk, visits.VisitEnd(reference))] if close else []
    encounter: Json = visits.opened(desk, visits.NewVisit("office", ""))
    if close:
        encounter |= {"status": "finished", "period": {"start": desk.proposed, "end": desk.proposed}}
    key = "visit-record" if close else "visit-open"
    return reference_to(encounter), [Draft(desk.ctx.say(key), desk.ctx.say(f"{key}-done"))]
