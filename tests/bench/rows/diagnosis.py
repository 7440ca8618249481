"""A turn of a work-up with no model, which is the check for red flags, against a direct turn."""

from functools import partial
from itertools import count

from tests.bench.installation import installation
from tests.bench.questions import Turns, wordings
from tests.bench.report import Line, as_long
from tests.bench.run import Run
from tests.bench.sampling import interleaved, timed

OURS, PEER = "Red-flag turn", "a direct turn"
TURNS_A_WORK_UP = 5


async def measure(run: Run) -> list[Line]:
    chart, texts, numbers = run.charts.standard, wordings(), count()
    async with installation(run, [chart]) as clinic:
        client, turns = clinic.client(), Turns(clinic)

        async def finding() -> float | None:
            number = next(numbers)
            text = f"Chest pain for {number + 2} minutes, no fever, BP {80 + number % 60}/50"
            ask = partial(client.ask, patient_id=chart.id, session_id=f"work-up {number // TURNS_A_WORK_UP}")
            ms, reply = await timed(ask(text, vertical="diagnosis"))
            return ms if "Red flags:" in reply.text else None

        async def direct() -> float | None:
            return await turns.take(client, next(texts), chart.id, patient_id=chart.id)

        figures = await interleaved(
            {OURS: finding, PEER: direct}, rounds=run.size(10, 1), burst=20, warm_up=run.size(20, 3)
        )
    return [Line(OURS, figures[OURS], PEER, figures[PEER], as_long())]
