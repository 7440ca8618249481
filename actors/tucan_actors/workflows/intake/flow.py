"""The intake workflow: runs a form, shows it for review, stores the response, and proposes chart entries."""

from itertools import islice

from msgspec import Raw, json
from msgspec.structs import replace

from tucan_actors.ehr import outbox
from tucan_actors.fhir import writing
from tucan_actors.forms import library
from tucan_actors.forms.questionnaire import worded
from tucan_actors.forms.response import lacking, response, response_id
from tucan_actors.records import store
from tucan_actors.records.database import Connection
from tucan_actors.tools.charting.form_entries import listed
from tucan_actors.urgent.alarm import raise_alarm
from tucan_actors.workflows.intake import entries, moves
from tucan_actors.workflows.intake.dialogue import Dialogue, Intake
from tucan_actors.workflows.intake.listening import listen
from tucan_actors.workflows.intake.questions import progress, question
from tucan_actors.workflows.workflow import Cancel, Run, Wait, Workflow
from tucan_contracts.agents import Finding
from tucan_contracts.api import Proposal, ToolEvent
from tucan_contracts.errors import Unavailable

DAYS_TO_ANSWER = 7


async def ask(run: Run, state: Intake) -> Wait[Intake] | Intake | Cancel:
    """The opening words only start the form."""
    if not state.version:
        name = run.words and run.words.metadata and run.words.metadata.scenario
        state.version = await library.current(run.database, run.ctx.situation.org.slug, name or library.DEFAULT)
        talk = await Dialogue.of(run, state)
        form = talk.sheet.form
        greeting = talk.say("form-greeting", title=worded(form.title, talk.language).rstrip("."))
        talk.lines.append(worded(form.greeting, talk.language) or greeting)
        moves.move_on(talk)
        return await _waiting(talk)
    talk = await Dialogue.of(run, state)
    match listen(talk, run.answer) if run.answer and run.heard != "none" else None:
        case "complete":
            return state
        case "cancel":
            return Cancel(Finding(talk.say("form-cancelled"), form=progress(talk, "cancelled")))
    return await _waiting(talk)


async def _waiting(talk: Dialogue) -> Wait[Intake]:
    alarms = [await raise_alarm(talk.run.ctx, kind) for kind in dict.fromkeys(talk.alarms)]
    text, expects = question(talk)
    view = progress(talk)
    asking = Finding(text, status="needs_input", expects=expects, form=replace(view, changed=()))
    lines = dict.fromkeys([*(one.text for one in alarms), *talk.lines, text])
    await _announce(talk)
    whole = "\n".join(filter(None, lines))
    calls = tuple(talk.calls)
    return Wait(
        talk.state, replace(asking, text=whole, form=view, calls=calls, misunderstood=talk.misunderstood), asking
    )


async def _announce(talk: Dialogue) -> None:
    if (words := talk.run.words) and words.events:
        for call in talk.calls:
            for state in ("started", "finished"):
                await talk.run.ctx.services.bus.send_to_caller(words.events, ToolEvent(words.turn_id, call.tool, state))


async def complete(run: Run, state: Intake) -> Intake:
    talk = await Dialogue.of(run, state)
    situation, scored = run.ctx.situation, talk.scores()
    patient_id, id = situation.patient.id if situation.patient else None, response_id(run.id)
    status = "in-progress" if lacking(talk.sheet) else "completed"
    resource = response(talk.sheet, id, status, patient_id, situation.now, scored)
    body = writing.encode(resource | {"meta": {"lastUpdated": situation.now}})

    async def save(connection: Connection) -> None:
        await connection.execute("INSERT INTO form_result (workflow, response) VALUES ($1, $2)", run.id, body.decode())
        if patient_id:
            record = store.Record.of("QuestionnaireResponse", id, patient_id, body, situation.now.timestamp())
            await store.write(connection, [record])
            if situation.org.has_ehr:
                what, part = (
                    talk.say("form-response", title=talk.sheet.form.title[""]),
                    outbox.Part(record.type, id, patient_id, Raw(body), None),
                )
                user, locale = situation.identity.user, situation.locale
                await outbox.queue(
                    connection, outbox.Write(run.id, patient_id, user, locale, what, Finding(what), (part,))
                )

    run.effects.append(save)
    return state


async def propose(run: Run, state: Intake) -> Finding:
    talk = await Dialogue.of(run, state)
    situation, scored = run.ctx.situation, talk.scores()
    reference = f"QuestionnaireResponse/{response_id(run.id)}"
    proposals: list[Proposal] = []
    plans = dict.fromkeys(map(json.encode, entries.plans(talk, reference, scored) if situation.patient else ()))
    for plan in islice(plans, entries.MOST_ENTRIES):
        found = await entries.form_entry.propose(run.ctx, json.decode(plan, type=entries.FromForm))
        if found.incomplete:  # The next turn tries again, so that an allergy is not lost.
            raise Unavailable(talk.say("form-not-proposed"))
        proposals += found.proposals

    async def keep(connection: Connection) -> None:
        query = "UPDATE form_result SET proposals = $2 WHERE workflow = $1"
        await connection.execute(query, run.id, json.encode(proposals).decode())

    run.effects.append(keep)
    talk.lines.append(worded(talk.sheet.form.completion, talk.language) or talk.say("form-completion"))
    talk.lines += [f"{one.text}." for one in scored]
    if len(scored) < len(talk.sheet.form.scales):
        talk.tell("no-score")
    if lacking(talk.sheet):
        talk.tell("incomplete")
    if not situation.patient:
        talk.tell("no-chart")
    if len(plans) > entries.MOST_ENTRIES:
        talk.tell("too-many-entries", most=entries.MOST_ENTRIES)
    decides = bool(proposals) and situation.identity.role == "clinician"
    if decides:
        talk.lines.append(listed(talk.say, proposals))
    elif proposals:
        talk.tell("for-the-clinician")
    moves.note(talk, "complete", result=reference)
    await _announce(talk)
    return Finding(
        "\n".join(talk.lines),
        (reference,) if situation.patient else (),
        "needs_approval" if decides else "answered",
        proposals=tuple(proposals),
        calls=tuple(talk.calls),
        form=progress(talk, "completed", reference if situation.patient else None),
    )


Workflow(
    "intake",
    Intake,
    (ask, complete, propose),
    frozenset({"clinician", "patient", "guest"}),
    minutes=DAYS_TO_ANSWER * 24 * 60,
    most_steps=20_000,
)
