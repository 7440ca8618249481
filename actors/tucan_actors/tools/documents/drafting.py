"""Drafts letters from templates. Code fills them from the context, and filing one is a proposal."""

from typing import Annotated, Any

from anyio import to_thread
from msgspec.structs import replace

from tucan_actors.documents import templating
from tucan_actors.documents.letter import plain
from tucan_actors.documents.templates import name_of
from tucan_actors.language.messages import language_of
from tucan_actors.language.periods import Period
from tucan_actors.language.scene import Scene
from tucan_actors.tools import wording
from tucan_actors.tools.clinical.person import person_of
from tucan_actors.tools.context import ToolContext
from tucan_actors.tools.dates import Day
from tucan_actors.tools.documents import composing, sections
from tucan_actors.tools.documents.arguments import FURTHEST_START, LONGEST_ABSENCE, Absence, Recipient, plainly_meant
from tucan_actors.tools.documents.filing import Drafted, file_letter
from tucan_actors.tools.questions import choice, question
from tucan_actors.tools.tool import Text, command
from tucan_contracts import slices
from tucan_contracts.agents import Finding
from tucan_contracts.documents import FIND_TEMPLATES, Language, TemplateSearch
from tucan_contracts.rows import Order

_LOINC = {"referral-letter": "57133-1", "visit-summary": "34133-9", "patient-instructions": "69730-0"}
_FOR_THE_PATIENT = ("visit-summary", "patient-instructions")
_MUST_NOT_CHANGE = (slices.ALLERGIES, slices.MEDICATIONS, slices.CONDITIONS)

Remarks = Annotated[Text | None, "Only what the user dictated for the letter, in their words"]


@command(
    "documents",
    writes=True,
    examples=["draft a referral letter to cardiology", "write to the dermatologist about her rash"],
    accepts=plainly_meant,
)
async def draft_referral_letter(
    ctx: ToolContext,
    recipient: Recipient | None = None,
    reason: Text | None = None,
    urgent: bool = False,
    remarks: Remarks = None,
    language: Language | None = None,
) -> Finding:
    """Drafts a referral letter with the patient's problems, drugs, allergies and results, and proposes to file it."""
    composing.require_clinician(ctx)
    referrals = [(to, row) for to, row in _open_referrals(ctx) if recipient in (None, to)]
    if len(referrals) == 1:
        recipient, order = referrals[0]
        reason, urgent = reason or Text(order.reason), urgent or bool(order.priority)
    if not recipient:
        details = f"{' urgent' * urgent} referral letter{_in(language)}{f' for {reason},' if reason else ''}"
        resume = "" if remarks else f"draft a{details} to"
        return question(ctx.say("doc-to-whom"), resume)
    to = recipient.german if (language or language_of(ctx.situation.locale)) == "de" else recipient.english
    values = {"recipient": to, "reason": wording.capital(reason or ""), "urgent": urgent, "remarks": remarks or ""}
    return await _draft(ctx, "referral-letter", language, values)


@command("documents", writes=True, examples=["draft a visit summary", "prepare the after-visit summary as a PDF"])
async def draft_visit_summary(
    ctx: ToolContext,
    period: Annotated[Period | None, "The day of the visit, unless it is the latest"] = None,
    remarks: Remarks = None,
    language: Language | None = None,
    *,
    today: bool = False,
    day: Day | None = None,
) -> Finding:
    """Drafts a summary of a visit to hand to the patient, and proposes to file it."""
    if day:
        period = Period(chosen := day.chosen(ctx, "draft a visit summary for"), chosen)
    period = Period(ctx.today, ctx.today) if today else period
    if ctx.has(slices.ENCOUNTERS) and not await sections.last_visit(ctx, period):
        composing.require_clinician(ctx)
        absent = ctx.say("doc-no-visit", during=wording.during(ctx, period))
        if not (latest := await sections.last_visit(ctx)):
            return Finding(absent)
        request = f"draft a visit summary{_in(language)}{f': {remarks}' if remarks else ''}"
        return choice(f"{absent} {ctx.say('doc-other-visit')}", {request: wording.describe(ctx, latest)}, (latest.ref,))
    return await _draft(ctx, "visit-summary", language, {"remarks": remarks or ""}, period)


@command(
    "documents",
    writes=True,
    examples=["write a sick note for 3 days", "sign her off work until Friday"],
    accepts=plainly_meant,
)
async def draft_sick_note(
    ctx: ToolContext, days: Absence | None = None, language: Language | None = None, *, reason: Text | None = None
) -> Finding:
    """Drafts a note of unfitness for work or school, which never names a diagnosis, and proposes to file it."""
    composing.require_clinician(ctx)
    resume = f"draft a sick note{_in(language)}"
    if not days or not days.last:
        return question(ctx.say("doc-which-days"), resume)
    if days.last - days.first >= LONGEST_ABSENCE or abs(days.first - ctx.today) > FURTHEST_START:
        limits = {"longest": LONGEST_ABSENCE.days, "furthest": FURTHEST_START.days}
        text = ctx.say("doc-odd-days", first=days.first, last=days.last, **limits)
        return question(text, resume)
    found = await _draft(ctx, "sick-note", language, {"first_day": days.first, "last_day": days.last})
    return Finding.joined([Finding(ctx.say("doc-no-diagnosis") if reason else ""), found], "\n")


@command("documents", writes=True, examples=["draft patient instructions: rest and drink plenty", "make a handout"])
async def draft_patient_instructions(
    ctx: ToolContext, remarks: Remarks = None, language: Language | None = None
) -> Finding:
    """Drafts a sheet for the patient with dictated advice, drugs and appointments, and proposes to file it."""
    return await _draft(ctx, "patient-instructions", language, {"remarks": remarks or ""})


@command("documents", writes=True, examples=["draft a letter from the recall template"], accepts=plainly_meant)
async def draft_from_template(
    ctx: ToolContext, template: Text, remarks: Remarks = None, language: Language | None = None
) -> Finding:
    """Drafts a letter from one of the clinic's own templates, and proposes to file it."""
    match name := name_of(template):
        case "referral-letter":
            return await draft_referral_letter.run(ctx, remarks=remarks, language=language)
        case "sick-note":
            return await draft_sick_note.run(ctx, language=language)
    return await _draft(ctx, name, language, {"remarks": remarks or ""})


def _in(language: Language | None) -> str:
    return {"en": " in English", "de": " in German", None: ""}[language]


def _open_referrals(ctx: ToolContext) -> list[tuple[Recipient | None, Order]]:
    found = []
    for row in ctx.rows_if_read(slices.ORDERS):
        if row.current and row.referral:
            scene = Scene.of(row.name, ctx.today)
            named = (to[1] for start in range(len(scene.words)) if (to := Recipient.read(scene, start)))
            found.append((next(named, None), row))
    return found


async def _draft(
    ctx: ToolContext, name: str, language: Language | None, given: dict[str, Any], period: Period | None = None
) -> Finding:
    composing.require_clinician(ctx)
    entries = (await ctx.services.bus.request(FIND_TEMPLATES, TemplateSearch(ctx.situation, name))).templates
    wanted = language or language_of(ctx.situation.locale)
    fitting = [one for one in entries if one.language == wanted] or ([] if language else entries)
    if not fitting:
        return question(ctx.say("doc-no-template", name=name, language=wanted))
    template = await to_thread.run_sync(templating.check, name, fitting[0].source)
    page = ctx.in_locale(fitting[0].language)
    title = page.say.messages.get(f"doc-title-{name}") or wording.capital(name.replace("-", " "))
    letter = await composing.letter(
        page, f"{title}: {given['recipient']}" if "recipient" in given else title, brief="sick" in name
    )
    listed = sections.Sections(page, name in _FOR_THE_PATIENT, period)
    shown = [one for one in sections.SOURCES if one in template.uses]
    values = {
        **dict.fromkeys(template.uses, ""),
        **{key: composing.written(page, value) if key.endswith("_day") else value for key, value in given.items()},
        **{one: await listed.lines(one) for one in shown},
        "patient_name": letter.patient[0][1],
        "birth_date": letter.patient[1][1],
        "today": letter.date,
        "clinic": letter.stationery.clinic,
        "author": letter.stationery.signer,
    }
    letter = replace(letter, title=plain(letter.title), body=await to_thread.run_sync(template.fill, values))
    read = {kind for one in shown for kind in sections.SOURCES[one] if kind in _MUST_NOT_CHANGE and ctx.has(kind)}
    plan = Drafted(
        letter,
        _LOINC.get(name, ""),
        any(row.withheld for row in listed.stated),
        {kind.name: ctx.context.encoded(kind).digest for kind in read},
        (person_of(ctx).ref, *listed.citations),
    )
    proposal = await file_letter.propose(ctx, plan)
    unused = [key for key in ("remarks", "reason") if given.get(key) and key not in template.uses]
    notes = [
        *(ctx.say("doc-unused", variable=key) for key in unused),
        *(ctx.say("doc-pdf-at", reference=one.changes[0].reference) for one in proposal.proposals),
    ]
    return Finding.joined([Finding("\n".join([letter.text, "", *notes]), incomplete=listed.incomplete), proposal], "\n")
