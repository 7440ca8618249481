"""A whole direct turn through the public subject, against one raw NATS request."""

from functools import partial

from tests.bench.installation import installation
from tests.bench.peers import on_nats
from tests.bench.questions import QUESTIONS, Turns, wordings
from tests.bench.report import Line, as_long
from tests.bench.run import Run
from tests.bench.sampling import interleaved, timing

SESSIONS = {"each in a new session": None, "all in one long session": "long"}
PEER = "one raw NATS request"


async def measure(run: Run) -> list[Line]:
    chart, texts = run.charts.standard, wordings()
    async with installation(run, [chart]) as clinic, on_nats.requesting(clinic.settings) as request:
        client, turns = clinic.client(), Turns(clinic)

        async def turn(session_id: str | None) -> float | None:
            return await turns.take(client, next(texts), chart.id, patient_id=chart.id, session_id=session_id)

        sides = {how: partial(turn, session_id) for how, session_id in SESSIONS.items()} | {PEER: timing(request)}
        # The warm-up also fills the long session's window of messages.
        figures = await interleaved(sides, rounds=run.size(25, 1), burst=20, warm_up=run.size(30, 3))
        await turns.check_audit()
    run.notes.append(
        f"Direct turn: {len(QUESTIONS)} questions on the standard chart, with varied openings and endings so that no"
        f" sentence is asked twice. {turns}. The raw request gets {on_nats.REPLY_BYTES} bytes from another process."
    )
    return [Line(f"Direct turn, {how}", figures[how], PEER, figures[PEER], as_long(40)) for how in SESSIONS]
