"""A transcript line, a SOAP draft and a meeting's minutes, beside a direct turn."""

from functools import partial
from uuid import uuid4

from tests.bench.installation import installation
from tests.bench.questions import Turns, wordings
from tests.bench.report import Line, as_long
from tests.bench.run import Run, check
from tests.bench.sampling import interleaved, timed

DIALOGUE = """Doctor: What brings you in?
Patient: My left knee has hurt for three weeks.
Doctor: Any fever?
Patient: No.
Doctor: Your blood pressure is one forty over ninety. On exam the knee is tender.
Doctor: I think you have gout. Let's order a uric acid level."""
MEETING = """Ana: The vaccine fridge failed twice last week.
Sam: We agreed to replace the fridge.
Ana: Sam, can you get three quotes by Friday?
Sam: Sure."""
PEER = "a direct turn"


async def measure(run: Run) -> list[Line]:
    chart, texts = run.charts.standard, wordings()
    async with installation(run, [chart]) as clinic:
        client, turns = clinic.client(), Turns(clinic)

        async def say(vertical: str, session: str, text: str, status: str = "answered") -> float:
            patient = chart.id if vertical == "visit" else None
            ms, reply = await timed(client.ask(text, vertical=vertical, session_id=session, patient_id=patient))
            check(reply.status == status, f"A turn of a {vertical} was {reply.status}.")
            return ms

        async def written_up(vertical: str, transcript: str) -> float:
            await say(vertical, session := uuid4().hex, transcript)
            return await say(vertical, session, "summarize", "needs_approval")

        async def direct() -> float | None:
            return await turns.take(client, next(texts), chart.id, patient_id=chart.id, session_id="direct")

        for _ in range(10):
            await say("visit", "long", "Patient: It still hurts at night.\n" * 100)
        sides = {
            "A transcript line, early in a visit": partial(say, "visit", "short", "Patient: It hurts."),
            "A transcript line, after 1,000 lines": partial(say, "visit", "long", "Patient: It hurts."),
            "A SOAP draft of 6 lines with its proposals, no model": partial(written_up, "visit", DIALOGUE),
            "A meeting's minutes with one task, no model": partial(written_up, "meeting", MEETING),
        }
        figures = await interleaved({**sides, PEER: direct}, rounds=run.size(10, 1), burst=10, warm_up=run.size(10, 2))
    return [Line(what, figures[what], PEER, figures[PEER], as_long()) for what in sides]
