"""One approved write as a FHIR transaction, which can be sent any number of times and takes effect once."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime

import msgspec
from msgspec import Raw, Struct

from tucan_actors.ehr import bookings, links, mirror, outbox, reading
from tucan_actors.ehr.links import WRITTEN_HERE, Link
from tucan_actors.ehr.outbox import Part, Write
from tucan_actors.ehr.reading import together
from tucan_actors.ehr.server import Refused, Remote, Server
from tucan_actors.fhir import references, writing
from tucan_actors.fhir.writing import Json
from tucan_actors.language.messages import Catalogue, catalogue
from tucan_actors.records.database import Database
from tucan_actors.records.importing.entries import Key, derived_id
from tucan_actors.records.store import SHARED
from tucan_contracts.errors import Unavailable

_WRITE = "urn:tucan:write"
"""The system of the tag by which an update is known again, if its answer was lost."""
_ONE_IDENTIFIER = frozenset({"Composition", "QuestionnaireResponse"})
_LONGEST_REASON = 300


class Rejected(Exception):
    pass


class _Response(Struct):
    status: str = ""
    location: str = ""
    etag: str = ""
    outcome: Raw = Raw(b"{}")


class _Result(Struct):
    response: _Response
    resource: Json = {}


class _Results(Struct):
    entry: list[_Result]


async def send(database: Database, org: str, server: Server, write: Write) -> list[Link]:
    """Raises `Rejected` with the reason, or `Unavailable` if it is not known what came of it."""
    parts, say = outbox.outgoing(write, server.settings.without), catalogue(write.locale)
    if not await _has_its_patient(database, org, server, write):
        return []
    refs = {f"{one.type}/{one.id}" for one in parts}
    if any(await together(bookings.is_given_away(database, org, server, part, refs) for part in parts)):
        raise Rejected(say("ehr-given-away"))
    pointed = map(references.literal, references.among(bytes(part.body) for part in parts))
    async with database.connection(org) as connection:
        known = await links.of_local(connection, {*filter(None, pointed), *((one.type, one.id) for one in parts)})
    # A guest's booking from before the EHR was connected need not be cancelled there.
    parts = [one for one in parts if one.chart != SHARED or not one.before or (one.type, one.id) in known]
    updated = [known[one.type, one.id] for one in parts if (one.type, one.id) in known]
    present = await together(server.read(link.type, link.remote_id) for link in updated)
    theirs = _their_references(server, present)
    done: dict[Key, tuple[str, str | None]] = {}
    if updated and all(one and write.proposal.encode() in one.body for one in present):
        # An earlier try went through. Its creates are conditional, so sending them again only tells their ids.
        for link, one in zip(updated, filter(None, present), strict=True):
            done[link.type, link.id] = link.remote_id, _version(writing.parse(one.body))
        parts = [one for one in parts if (one.type, one.id) not in known]
    if parts:
        done |= await _transact(server, write, parts, known, theirs, say)
    now: datetime = await database.value(org, "SELECT now()")
    charts = {(one.type, one.id): one.chart for one in write.parts}
    return [Link(*key, remote_id, charts[key], version, None, now) for key, (remote_id, version) in done.items()]


async def _has_its_patient(database: Database, org: str, server: Server, write: Write) -> bool:
    """A chart that has never been compared may turn out to be one that only TUCAN has."""

    async def is_linked() -> bool:
        async with database.connection(org) as connection:
            return (await outbox.standing(connection, write.chart)).linked

    if (
        write.chart == SHARED
        or any(one.type == "Patient" and not one.before for one in write.parts)
        or await is_linked()
    ):
        return True
    await mirror.refresh(database, org, server, write.chart)
    return await is_linked()


def _their_references(server: Server, present: Sequence[Remote | None]) -> dict[str, str]:
    """An update must keep the references to what is not mirrored. They are given by their form in the store."""
    found: dict[str, str] = {}
    for reference in (reference for one in present if one for reference in references.within(one.body)):
        key = reading.target(server, reference)
        forms = (f"{key[0]}/{key[1]}", f"{key[0]}/{links.stand_in(key)}") if key else (reference + links.ELSEWHERE,)
        found |= dict.fromkeys(forms, reference)
    return found


async def _transact(
    server: Server,
    write: Write,
    parts: Sequence[Part],
    known: Mapping[Key, Link],
    theirs: Mapping[str, str],
    say: Catalogue,
) -> dict[Key, tuple[str, str | None]]:
    """The id and version that each part has in the EHR."""
    names = {(one.type, one.id): f"urn:uuid:{derived_id(one.type, one.id)}" for one in parts}
    names |= {key: f"{link.type}/{link.remote_id}" for key, link in known.items()}
    entries = [_entry(write, one, known.get((one.type, one.id)), names, theirs, server.settings.url) for one in parts]
    try:
        answer = await server.transact(
            writing.encode({"resourceType": "Bundle", "type": "transaction", "entry": entries})
        )
        results = msgspec.json.decode(answer, type=_Results).entry
    except Refused as refused:
        if b"OperationOutcome" not in refused.body and refused.status not in (409, 412):
            raise Unavailable(f"Something in front of the EHR answered with HTTP {refused.status}.") from None
        raise Rejected(_reason(say, str(refused.status), refused.body)) from None
    except msgspec.DecodeError:
        results = []
    for result in results:
        if result.response.status.startswith("4"):
            raise Rejected(_reason(say, result.response.status[:3], bytes(result.response.outcome)))
    found = {}
    for part, result in zip(parts, results, strict=False):
        located = references.literal(result.response.location)
        if result.response.status.startswith("2") and (id := result.resource.get("id") or (located and located[1])):
            tagged = result.response.etag.removeprefix("W/").strip('"')
            version = _version(result.resource) or tagged or result.response.location.partition("/_history/")[2]
            found[part.type, part.id] = id, version or None
    if len(found) != len(parts):
        raise Unavailable("The EHR's answer does not say what it stored.")
    return found


def _entry(
    write: Write, part: Part, link: Link | None, names: Mapping[Key, str], theirs: Mapping[str, str], base: str
) -> Json:
    resource = writing.parse(bytes(part.body))

    def follow(element: Json, member: str) -> None:
        if (key := references.literal(element[member])) and key in names:
            element[member] = names[key]
        elif link and element[member] in theirs:
            element[member] = theirs[element[member]]
        elif key:  # The EHR does not have it, and there its id may be another's.
            element.setdefault("display", key[0])
            del element[member]

    links.each_reference(resource, follow)
    meta = resource["meta"] = {
        k: v for k, v in resource.get("meta", {}).items() if k not in ("lastUpdated", "versionId")
    }
    if link:
        tags = [tag for tag in meta.get("tag", ()) if tag.get("system") != _WRITE]
        meta["tag"] = [*tags, {"system": _WRITE, "code": write.proposal}]
        url = f"{link.type}/{link.remote_id}"
        request = {"method": "PUT", "url": url, "ifMatch": link.version and f'W/"{link.version}"'}
        return {
            "fullUrl": f"{base.rstrip('/')}/{url}",
            "resource": resource | {"id": link.remote_id},
            "request": request,
        }
    ours = {"system": WRITTEN_HERE, "value": part.id}
    others = [one for one in links.identifiers(resource) if one != ours]
    resource |= {"id": None, "identifier": ours if part.type in _ONE_IDENTIFIER else [*others, ours]}
    request = {"method": "POST", "url": part.type, "ifNoneExist": f"identifier={WRITTEN_HERE}|{part.id}"}
    return {"fullUrl": names[part.type, part.id], "resource": resource, "request": request}


def _version(resource: Json) -> str | None:
    version = (resource.get("meta") or {}).get("versionId")
    return str(version) if version else None


def _reason(say: Catalogue, status: str, outcome: bytes) -> str:
    if status in ("409", "412"):
        return say("ehr-changed-there")
    with suppress(msgspec.DecodeError, LookupError, TypeError, AttributeError):
        issue = writing.parse(outcome)["issue"][0]
        said = (issue.get("details") or {}).get("text") or issue["diagnostics"]
        return " ".join(said.replace("\0", "").split())[:_LONGEST_REASON]
    return f"HTTP {status}"
