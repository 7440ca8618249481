"""A patient's turns: urgent words, and a question about their own record, against a clinician's direct turn."""

from functools import partial

from tests.bench.installation import installation
from tests.bench.report import Line, as_long
from tests.bench.run import Run, check
from tests.bench.sampling import interleaved, timed

PEER = "a clinician's direct turn"
URGENT, QUESTION = "Urgent turn, task and audit committed", "A patient's question, in plain words"


async def measure(run: Run) -> list[Line]:
    chart = run.charts.standard
    async with installation(run, [chart]) as clinic:
        patient, clinician = clinic.client("patient", "pat", chart.id), clinic.client()

        async def turn(client, text: str, agent: str) -> float:
            ms, reply = await timed(client.ask(text, patient_id=chart.id))
            check((reply.status, reply.agent) == ("answered", agent), f"{agent} did not answer.")
            return ms

        sides = {
            QUESTION: partial(turn, patient, "what was my last weight?", "patient-assistant"),
            PEER: partial(turn, clinician, "what was her last weight?", "clinical"),
        }
        sizes = {"rounds": run.size(10, 1), "burst": 10, "warm_up": 3}
        figures = await interleaved(sides, **sizes)
        # Apart, because each new task would make the others read the chart's tasks anew.
        figures |= await interleaved({URGENT: partial(turn, patient, "I have chest pain", "urgent")}, **sizes)
    return [Line(what, figures[what], PEER, figures[PEER], as_long()) for what in (URGENT, QUESTION)]
