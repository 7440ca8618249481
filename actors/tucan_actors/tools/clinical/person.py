"""Who the patient is."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import Annotated, Any, Literal

from tucan_actors.fhir.dates import age_in_months
from tucan_actors.fhir.parties import RelatedPerson
from tucan_actors.fhir.resource import understood
from tucan_actors.language.lexicon import Relative, Sort
from tucan_actors.records import lookups
from tucan_actors.tools import wording
from tucan_actors.tools.clinical import absence
from tucan_actors.tools.clinical.selection import names_the_relative
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.tool import Text, tool
from tucan_contracts.agents import Finding
from tucan_contracts.errors import BadRequest, Unavailable
from tucan_contracts.rows import Person
from tucan_contracts.slices import PATIENT

Detail = Literal[
    "age", "birth-date", "sex", "mrn", "phone", "email", "address", "contact-details", "next-of-kin", "language",
    "name", "maiden-name", "alive", "marital-status", "demographics",
]  # fmt: skip

_BIRTH_DATE = re.compile(r"\d{4}(-\d\d){0,2}")
_GROUPS: dict[Detail, tuple[Detail, ...]] = {
    "contact-details": ("phone", "email", "address"),
    "demographics": ("name", "age", "sex", "mrn", "language", "phone", "address"),
}


def person_of(ctx: ToolContext) -> Person:
    for person in ctx[PATIENT].rows:
        return person
    raise Unavailable("The patient's own resource could not be read.")


def age_on(ctx: ToolContext, when: str) -> str:
    """Empty unless both days are known."""
    person = person_of(ctx)
    if min(len(person.birth_date), len(when)) < 10 or when < person.birth_date:
        return ""
    months = age_in_months(person.birth_date, when)[0]
    return _aged(ctx, months, str(months // 12))


def _age(ctx: ToolContext, person: Person) -> str:
    return _aged(ctx, person.age_months, person.age)


def _aged(ctx: ToolContext, months: int | None, years: str) -> str:
    if months is not None and months < 24:
        return ctx.say("months-old", count=months)
    return ctx.say("years-old", count=years)


def _death(ctx: ToolContext, person: Person) -> str:
    if not person.until:
        return ctx.say("deceased")
    return ctx.say("died-aged" if person.age else "died", when=wording.dated(ctx, person.until), age=_age(ctx, person))


def if_dead(ctx: ToolContext) -> Finding:
    """Charts leave a dead patient's prescriptions active."""
    dead = [person for person in ctx.rows_if_read(PATIENT) if person.deceased]
    return Finding(_death(ctx, dead[0]), (dead[0].ref,)) if dead else Finding("")


def _phones(ctx: ToolContext, person: Person) -> list[str]:
    numbers = zip_longest(person.phones, person.phone_uses)
    return [f"{number} ({ctx.say.value('use', use)})" if use else number for number, use in numbers]


def _identifiers(person: Person) -> list[str]:
    return [f"{one.value} ({one.label})" if one.label else one.value for one in person.identifiers]


def _of_a_sort(ctx: ToolContext, person: Person, sort: Sort) -> str:
    """A mobile number or an NHS number. If none is marked so, all are given."""
    if sort.topic == "phone":
        label, every, marks = ctx.say.word("detail.phone"), _phones(ctx, person), person.phone_uses
    else:
        label, every = ctx.say.word("detail.identifiers"), _identifiers(person)
        marks = tuple(one.label.lower() for one in person.identifiers)
    found = [one for one, mark in zip(every, marks, strict=False) if any(word in mark for word in sort.words)]
    if found:
        return wording.listed(label if sort.topic == "phone" else wording.capital(sort.name), found)
    if not every:
        return ctx.say("detail-absent", label=label)
    return f"{ctx.say('none-marked', label=label, sort=sort.name)} {wording.listed(label, every)}"


def _contact(ctx: ToolContext, person: Person, relative: Relative) -> str:
    label = ctx.say.word("detail.next-of-kin")
    found = [one for one in person.contacts if any(names_the_relative(part, relative) for part in one.split(", "))]
    if found or not person.contacts:
        return wording.listed(label, found) if found else ctx.say("detail-absent", label=label)
    none = ctx.say("none-marked", label=label, sort=wording.relation(ctx, relative))
    return f"{none} {wording.listed(label, person.contacts)}"


async def _related_persons(ctx: ToolContext) -> Finding:
    """Only a clinician may search a chart's resources."""
    if ctx.situation.identity.role != "clinician":
        return Finding("")
    found = await ctx.services.resources("RelatedPerson", None, {})
    try:
        people = [one for body in found.bodies if (one := understood(body.encode(), RelatedPerson)) and one.active]
    except ValueError:
        return Finding("")
    if not people or found.total > len(found.bodies):
        return Finding("")
    text = wording.listed(ctx.say("related-persons"), [str(one) for one in people])
    return Finding(text, tuple(f"RelatedPerson/{one.id}" for one in people))


def _detail(ctx: ToolContext, person: Person, detail: Detail) -> str:
    say = ctx.say
    if detail == "alive":
        return _death(ctx, person) if person.deceased else say("no-death")
    if detail == "age" and person.birth_date:
        born = say("born", date=person.birth_date)
        return (
            f"{_death(ctx, person)} {born}"
            if person.deceased
            else say("age", age=_age(ctx, person), date=person.birth_date)
        )
    values: Sequence[str] = {
        "age": (),
        "birth-date": [person.birth_date],
        "sex": [say.value("sex", person.sex)],
        "mrn": person.mrns,
        "phone": _phones(ctx, person) if person.phones[1:] else person.phones,
        "email": person.emails,
        "address": person.addresses,
        "next-of-kin": person.contacts,
        "language": person.languages,
        "name": [person.name],
        "maiden-name": person.maiden_names,
        "marital-status": [person.marital_status],
    }[detail]
    label = say.word(f"detail.{'birth-date' if detail == 'age' else detail}")
    if any(values):
        return wording.listed(label, values)
    if detail == "mrn" and person.identifiers:
        return wording.listed(say("no-mrn"), _identifiers(person))
    return say("detail-absent", label=label)


def _accepts(arguments: Mapping[str, Any], concepts: frozenset[str]) -> bool:
    details = set(arguments["details"])
    if any(sort.topic not in details for sort in arguments.get("sorts", ())) or (
        "planned" in concepts and "alive" in details
    ):
        return False
    if "relative" in arguments and ("sorts" in arguments or details not in ({"phone"}, {"contact-details"})):
        return False
    answers = {"when": {"birth-date", "alive"}, "where": {"address", "contact-details"}}
    answers["who"] = {"next-of-kin", "name", "demographics", "contact-details"}
    return all(details <= fitting for word, fitting in answers.items() if word in concepts)


@tool(
    "patients",
    examples=["how old is she", "date of birth", "what is his phone number"],
    allows="current check when who where value using",
    accepts=_accepts,
)
async def patient_details(
    ctx: ToolContext, details: Sequence[Detail], *, sorts: Sequence[Sort] = (), relative: Relative | None = None
) -> Finding:
    """The open patient's age, birth date, sex, MRN, contact details or language."""

    async def answer() -> Finding:
        person = person_of(ctx)
        wanted = dict.fromkeys(part for detail in details for part in _GROUPS.get(detail, (detail,)))
        texts = [_of_a_sort(ctx, person, sort) for sort in dict.fromkeys(sorts)]
        texts += [_detail(ctx, person, detail) for detail in wanted if all(sort.topic != detail for sort in sorts)]
        texts = [_contact(ctx, person, relative)] if relative else texts
        reply = Finding.joined(Finding(text, (person.ref,)) for text in texts)
        if (relative or "next-of-kin" in wanted) and not person.contacts:
            if len(texts) == 1 and (related := await _related_persons(ctx)).text:
                return related
            return await absence.checked(ctx, reply, absence.topic("next-of-kin"))
        return reply

    return await wording.guarded(ctx, ctx.say("patient-details"), answer)


async def banner(ctx: ToolContext) -> Finding:
    person = person_of(ctx)
    parts = [
        person.name or ctx.say("unnamed"),
        _age(ctx, person) if person.age and not person.deceased else "",
        ctx.say.value("sex", person.sex),
        ctx.say("born-inline", date=person.birth_date) if person.birth_date else "",
        f"MRN {person.mrns[0]}" if person.mrns else "",
    ]
    return Finding(
        f"{', '.join(filter(None, parts))}. {_death(ctx, person) if person.deceased else ''}".rstrip(), (person.ref,)
    )


@tool("patients", examples=[], needs="named", allows="open chart who")
async def open_chart(ctx: ToolContext) -> Finding:
    """Says whose chart is open."""
    return await wording.guarded(ctx, ctx.say("patient-details"), partial(banner, ctx))


def _readings(part: str) -> list[set[str]]:
    """The keys that a word has as a name or a birth date, and as a number if it may be one."""
    names = set(map(lookups.name_key, lookups.name_words(part)))
    number = [{lookups.number_key(part)}] if any(map(str.isdigit, part)) else []
    return [{lookups.birth_key(part)} if _BIRTH_DATE.fullmatch(part) else names, *number]


@tool(
    "patients",
    examples=["find a patient called Garcia", "who has MRN 12345"],
    needs="named",
    allows="open chart who",
    needs_patient=False,
    names_others=True,
)
async def find_patient(
    ctx: ToolContext, who: Annotated[Text, "Whole names, a birth date as YYYY-MM-DD, or an MRN"]
) -> Finding:
    """Lists the patients with this name, birth date or MRN. It opens no chart."""
    if not lookups.name_words(who):
        raise BadRequest("Give a name, a birth date or an MRN.")
    parts = [_readings(part) for part in who.replace(",", " ").split() if lookups.name_words(part)]
    number = lookups.number_key(who)
    keys = {number}.union(*(reading for part in parts for reading in part))
    found = [
        one.patient
        for one in await ctx.services.patients(sorted(keys))
        if number in one.keys or all(any(map(one.keys.issuperset, part)) for part in parts)
    ]
    if not found:
        return Finding(ctx.say("none-by-that-search"))
    heading = ctx.say("patients-found")
    return Finding(
        wording.listed(heading, [wording.introduce(ctx.say, one) for one in found[:10]]),
        tuple(f"Patient/{one.id}" for one in found[:10]),
    )
