"""Registers a patient, after a search for someone who may be the same person."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Struct
from rapidfuzz.distance import OSA

from tucan_actors.fhir.writing import HL7, coded
from tucan_actors.proposals.action import CLINIC, Draft, action
from tucan_actors.proposals.desk import Desk
from tucan_actors.records import lookups
from tucan_actors.tools import wording
from tucan_actors.tools.admin.details import Address, Born, Email, Name, Phone, human_name, postal_address
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.questions import question
from tucan_actors.tools.tool import command
from tucan_contracts.agents import Finding
from tucan_contracts.records import Candidate

OLDEST = 125
MRN_SYSTEM = "urn:tucan:mrn"

_FIRST_MRN = 1_000_001
_NEXT_MRN = """
    INSERT INTO mrn_counter AS c (last) VALUES ($1) ON CONFLICT (org) DO UPDATE SET last = c.last + 1 RETURNING last
"""


class Newcomer(Struct, frozen=True):
    name: tuple[str, ...]
    born: date
    sex: str
    phone: str
    phone_use: str
    email: str
    address: str


def _is_about_a_person(given: Mapping[str, Any]) -> bool:
    return "as_patient" in given or ("name" in given and ("born" in given or len(given["name"].parts) > 1))


@command(
    "admin",
    writes=True,
    needs_patient=False,
    names_others=True,
    accepts=_is_about_a_person,
    examples=["register a new patient, Jane Doe, born 1990-04-03, female", "create a chart for someone new"],
)
async def register_patient(
    ctx: ToolContext,
    name: Annotated[Name | None, "Given and family name"] = None,
    born: Annotated[Born | None, "YYYY-MM-DD"] = None,
    sex: Literal["female", "male", "other", "unknown"] | None = None,
    phone: Phone | None = None,
    email: Email | None = None,
    address: Address | None = None,
    *,
    as_patient: bool = False,
) -> Finding:
    """Proposes a chart for a new patient, and warns of anyone who may be the same person."""
    say = ctx.say
    known = {
        "named": str(name) if name and len(name.parts) > 1 else "",
        "born": born.day.said if born else "",
        "sex": sex or "",
        "phone": phone.number if phone else "",
        "email": email.address if email else "",
        "address": address.text if address else "",
    }

    def but(open_detail: str) -> str:
        others = "".join(f"{cue} {said}, " for cue, said in known.items() if said and cue != open_detail)
        return f"register patient {others}{open_detail}"

    if not name or not known["named"]:
        return question(say("register-name"), but("named"))
    if not born:
        return question(say("register-born", name=name), but("born"))
    if not all(0 <= (ctx.today - day).days <= OLDEST * 366 for day in born.day.readings):
        return question(say("register-born-implausible", said=born.day.said), but("born"))
    birth_date = born.day.chosen(ctx, but("born"))
    if phone and not phone.plausible:
        return question(say("contact-phone-implausible", said=phone.number), but("phone"))
    use = phone.use if phone else ""
    plan = Newcomer(name.parts, birth_date, sex or "", known["phone"], use, known["email"], known["address"])
    return await registration.propose(ctx.about(None), plan)


@action(CLINIC)
async def registration(desk: Desk, plan: Newcomer) -> Draft:
    """It belongs to no chart, so the desk's lock puts all of an org's registrations in order."""
    say, name = desk.ctx.say, " ".join(plan.name)
    alike = await _alike(desk.ctx, plan)
    mrn = await _new_mrn(desk) if desk.approving else ""
    identifier = {"type": coded(f"{HL7}/v2-0203", "MR"), "system": MRN_SYSTEM, "value": mrn}
    points = [("phone", plan.phone, plan.phone_use), ("email", plan.email, "")]
    elements = {
        "identifier": [identifier] if mrn else [],
        "active": True,
        "name": [{"use": "official", **human_name(plan.name)}],
        "gender": plan.sex,
        "birthDate": plan.born,
        "telecom": [{"system": system, "value": value, "use": use} for system, value, use in points if value],
        "address": [postal_address(plan.address)] if plan.address else [],
    }
    desk.create("Patient", elements)
    sex = say.value("sex", plan.sex)
    what = ", ".join(
        filter(None, (name, say("born-inline", date=plan.born), sex, plan.phone, plan.email, plan.address))
    )
    return Draft(
        say("register", what=what),
        say("registered", what=what, mrn=mrn),
        [say("register-duplicate", who=wording.introduce(say, one.patient)) for one in alike],
        [f"Patient/{one.patient.id}" for one in alike],
    )


async def _new_mrn(desk: Desk) -> str:
    """Imported charts bring numbers of their own, which are stepped over."""
    while True:
        mrn = str(await desk.connection.fetchval(_NEXT_MRN, _FIRST_MRN))
        if not await desk.ctx.services.patients([lookups.number_key(mrn)]):
            return mrn


async def _alike(ctx: ToolContext, plan: Newcomer) -> list[Candidate]:
    """The same birth date and a similar name, or a similar birth date and both names similar, or the same names."""
    words = lookups.name_words(" ".join(plan.name))
    ends = (words[0], words[-1])
    born = plan.born.isoformat()
    swapped = f"{born[:4]}-{born[8:]}-{born[5:7]}"
    keys = [*map(lookups.name_key, ends), lookups.birth_key(born)]
    keys += [lookups.birth_key(swapped)] if plan.born.day <= 12 else []

    def fits(one: Candidate) -> bool:
        theirs = [name.rstrip("0123456789") for name in lookups.name_words(one.patient.name)]
        same = [lookups.name_key(name) in one.keys for name in ends]
        similar = [exact or any(_resembles(name, t) for t in theirs) for name, exact in zip(ends, same, strict=True)]
        day = one.patient.birth_date
        if day == born:
            return any(similar)
        return all(similar) and (all(same) or day == swapped or born.startswith(day) or OSA.distance(day, born) == 1)

    return sorted(filter(fits, await ctx.services.patients(keys)), key=lambda one: one.patient.id)


def _resembles(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return len(shorter) > 2 and (longer.startswith(shorter) or OSA.distance(one, other) <= 1 + (len(shorter) > 5))
