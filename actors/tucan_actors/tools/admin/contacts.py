"""Changes how a patient, or their emergency contact, is reached."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec import Struct

from tucan_actors.fhir.datatypes import Address as StoredAddress
from tucan_actors.fhir.dates import has_passed
from tucan_actors.fhir.parties import Contact
from tucan_actors.fhir.resource import decode
from tucan_actors.fhir.writing import HL7, Json, coded, encode
from tucan_actors.language.scene import Scene
from tucan_actors.proposals.action import CLINIC, Declined, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.records.lookups import name_words
from tucan_actors.tools.admin.details import Address, Email, Name, Phone, human_name, postal_address
from tucan_actors.tools.admin.reading import RELATIONS
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import ask, choice, question
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding

Detail = Literal["phone", "email", "address"]
Use = Literal["mobile", "home", "work"]

_USES = ("mobile", "home", "work")
_ROLES = f"{HL7}/v2-0131"


class Reach(Struct, frozen=True):
    values: dict[Detail, str]
    use: str
    """Of the phone."""
    keep: bool


@command(
    "admin",
    writes=True,
    accepts=lambda given: (
        bool(given.keys() & {"phone", "email", "address", "wanted"}) and len(given.get("uses", ())) < 2
    ),
    examples=["change her phone number to 555-0142", "update his e-mail", "she moved to 12 Elm Street"],
)
async def update_contacts(
    ctx: ToolContext,
    phone: Annotated[Phone | None, "May begin with mobile, home or work"] = None,
    email: Email | None = None,
    address: Address | None = None,
    keep: Annotated[bool, "Add to what is there instead of replacing it"] = False,
    *,
    wanted: Sequence[Detail] = (),
    uses: Sequence[Use] = (),
) -> Finding:
    """Proposes a new phone number, e-mail address or postal address for the open patient."""
    values: dict[Detail, str] = {}
    if email:
        values["email"] = email.address
    if address:
        values["address"] = address.text
    use = (phone and phone.use) or next(iter(uses), "")
    if phone and phone.plausible:
        values["phone"] = phone.number
    needed: list[Detail] = [*wanted, *(("phone",) if phone else ())]
    if missing := next((detail for detail in needed if detail not in values), None):
        implausible = phone and missing == "phone" and ctx.say("contact-phone-implausible", said=phone.number)
        resume = f"{_request(Reach(values, use, keep))} {use if missing == 'phone' else ''} {missing} to"
        return question(implausible or ctx.say(f"contact-which-{missing}"), resume)
    return await contact_details.propose(ctx, Reach(values, use, keep))


def _request(plan: Reach) -> str:
    details = (f" {plan.use if kind == 'phone' else ''} {kind} to {value}," for kind, value in plan.values.items())
    return ("add" if plan.keep else "change") + "".join(details)


@action(CLINIC)
async def contact_details(desk: Desk, plan: Reach) -> Draft:
    say, patient = desk.ctx.say, await desk.edit(f"Patient/{desk.patient_id}")
    changes = []
    for kind, value in plan.values.items():
        entries = _entries(patient, "address" if kind == "address" else "telecom")
        use = plan.use if kind == "phone" else ""
        old = [one for one in entries if _in_use(desk, one) and (kind == "address" or one.get("system") == kind)]
        if use:
            old = [one for one in old if one.get("use") == use]
        if kind == "phone" and not use and len(old) > 1 and not plan.keep:
            raise Declined(_which_phone(desk, plan, old))
        replaced = None if plan.keep else min(old, key=lambda one: one.get("use") != "home", default=None)
        new = postal_address(value) if kind == "address" else {"system": kind, "value": value}
        label = say(f"contact-{use or kind}")
        if replaced is None:
            entries.append(new | {"use": use})
            changes.append(say("contact-added", label=label, new=value))
            continue
        was = str(decode(encode(replaced), StoredAddress)) if kind == "address" else replaced.get("value", "")
        # Extensions, such as a geolocation, describe the old value.
        entries[entries.index(replaced)] = new | {key: replaced.get(key) for key in ("use", "type", "rank")}
        changes.append(say("contact-replaced", label=label, new=value, old=was))
    return Draft(say("contact-set", what="; ".join(changes)), say("contact-done", what="; ".join(changes)))


def _which_phone(desk: Desk, plan: Reach, phones: list[Json]) -> Finding:
    say = desk.ctx.say
    options = {
        _request(Reach(plan.values, one["use"], False)): f"{say('contact-' + one['use'])} {one.get('value', '')}"
        for one in reversed(phones)
        if one.get("use") in _USES
    }
    adding = {_request(Reach(plan.values, "", True)): say("contact-keep-all")}
    return choice(say("contact-which-to-replace"), dict(reversed(options.items())) | adding)


def _entries(resource: Json, element: str) -> list[Json]:
    resource[element] = entries = resource.get(element) or []
    return entries


def _in_use(desk: Desk, entry: Json) -> bool:
    ended = has_passed(((entry.get("period") or {}).get("end") or "")[:10], desk.ctx.today.isoformat())
    return entry.get("use") != "old" and not ended


@dataclass(frozen=True)
class Relation:
    name: str

    @classmethod
    def read(cls, scene: Scene, start: int) -> "tuple[int, Relation] | None":
        return (start + 1, cls(scene.words[start].text)) if scene.words[start].text in RELATIONS else None


class Kin(Struct, frozen=True):
    name: tuple[str, ...]
    relation: str
    phone: str
    keep: bool


def _phone_is_the_contacts(given: Mapping[str, Any]) -> bool:
    """In "her phone to 555-0100 and emergency contact to Tom Ray", it is the patient's."""
    return "other" not in given and not ("phone" in given and "name" in given and given["phone"].at < given["name"].at)


@command(
    "admin",
    writes=True,
    accepts=_phone_is_the_contacts,
    examples=["set her emergency contact to Tom Ray, husband, 555-0142", "add a next of kin"],
)
async def set_emergency_contact(
    ctx: ToolContext,
    name: Name | None = None,
    relation: Annotated[Relation | None, "Such as husband or daughter"] = None,
    phone: Phone | None = None,
    keep: Annotated[bool, "Add to the present ones instead of replacing them"] = False,
    *,
    other: bool = False,
) -> Finding:
    """Proposes who is to be called in an emergency."""
    related = relation.name if relation else ""
    request = f"{'add' if keep else 'set'} emergency contact {related}"
    if not name and (relation or keep or not phone):
        return question(ctx.say("kin-who"), request)
    if not phone or not phone.plausible:
        implausible = phone and ctx.say("contact-phone-implausible", said=phone.number)
        return question(implausible or ctx.say("kin-phone", name=name), f"{request} {name or ''}, phone")
    return await emergency_contact.propose(ctx, Kin(name.parts if name else (), related, phone.number, keep))


@action(CLINIC)
async def emergency_contact(desk: Desk, plan: Kin) -> Draft:
    """A contact who is replaced stays in the record, without that role."""
    say, patient = desk.ctx.say, await desk.edit(f"Patient/{desk.patient_id}")
    contacts = _entries(patient, "contact")
    living = [one for one in contacts if _in_use(desk, one)]
    present = [one for one in living if any(map(_is_emergency, one.get("relationship") or ()))]
    same = present or living
    if plan.name:
        same = [one for one in living if name_words(_name(one)) == name_words(" ".join(plan.name))]
    if not plan.name and len(same) != 1:
        ask(say("kin-who"), "set emergency contact")
    if not same:
        contacts.insert(0, {"name": human_name(plan.name)})
    contact = same[0] if same else contacts[0]
    former = [] if plan.keep else [one for one in present if one is not contact]
    for one in former:
        one["relationship"] = [kind for kind in one["relationship"] if not _is_emergency(kind)]
    kinds = _entries(contact, "relationship")
    if plan.relation and plan.relation not in (kind.get("text", "").lower() for kind in kinds):
        kinds.append({"text": plan.relation})
    if not any(map(_is_emergency, kinds)):
        kinds.append(coded(_ROLES, "C", "Emergency Contact"))
    points = _entries(contact, "telecom")
    if (point := next((one for one in points if one.get("system") == "phone"), None)) is None:
        points.append(point := {"system": "phone"})
    point["value"] = plan.phone
    what = say(
        "contact-added", label=say("kin"), new=", ".join(filter(None, (_name(contact), plan.relation, plan.phone)))
    )
    if former:
        what += say("kin-replaces", old=", ".join(map(_name, former)))
    return Draft(say("contact-set", what=what), say("contact-done", what=what))


def _name(contact: Json) -> str:
    return str(decode(encode(contact), Contact).name or "")


def _is_emergency(relationship: Json) -> bool:
    codes = {(one.get("system"), one.get("code")) for one in relationship.get("coding") or ()}
    return (_ROLES, "C") in codes or "emergency" in (relationship.get("text") or "").lower()
