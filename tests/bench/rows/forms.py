"""A form's answer, early and late in a long form, against a direct turn."""

import json
from itertools import count

from tests.actors.forms.filling import form, item, options, when
from tests.bench.installation import installation
from tests.bench.questions import Turns, wordings
from tests.bench.report import Line, as_long
from tests.bench.run import Run, check
from tests.bench.sampling import interleaved, timed
from tucan_contracts.api import SessionMetadata

ITEMS = 200
PEER = "a direct turn"
SCALE = options("Not at all", "Several days", "More than half the days", "Nearly every day", weighted=True)


def _form() -> bytes:
    """Each item depends on the one before."""
    items = [item(f"q{n}", "choice", f"How often have you had symptom {n}?", answerOption=SCALE) for n in range(ITEMS)]
    for n, one in enumerate(items[1:]):
        one["enableWhen"] = [when(f"q{n}", "exists")]
    return json.dumps(form(*items)).encode()


async def measure(run: Run) -> list[Line]:
    chart, texts, sessions = run.charts.standard, wordings(), count()
    async with installation(run, [chart]) as clinic:
        client, turns = clinic.client(), Turns(clinic)
        metadata = SessionMetadata(scenario=(await client.add_form(_form())).id)

        async def say(text: str, session: str):
            return await client.ask(text, patient_id=chart.id, session_id=session, vertical="intake", metadata=metadata)

        async def answer(session: str, answered: int) -> float:
            took, reply = await timed(say("on several days", session))
            check(reply.form and reply.form.answered == answered, "An answer was not taken.")
            return took

        async def first() -> float:
            await say("start", session := f"form-{next(sessions)}")
            return await answer(session, 1)

        async def late() -> float:
            await say("go back", "long")
            return await answer("long", 150)

        async def direct() -> float | None:
            return await turns.take(client, next(texts), chart.id, patient_id=chart.id, session_id="direct")

        for text in ("start", *["not at all"] * 150):
            await say(text, "long")
        sides = {"at item 1": first, "at item 150": late}
        figures = await interleaved(sides | {PEER: direct}, rounds=run.size(15, 1), burst=20, warm_up=run.size(30, 3))
    run.notes.append(
        f"Form answer: {ITEMS} scored items, each enabled by the one before. Item 150 is answered anew each time."
    )
    return [Line(f"Form answer, {where}", figures[where], PEER, figures[PEER], as_long(2)) for where in sides]
