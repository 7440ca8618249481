"""A turn with 1,000 patients stored, against the same turn with 10."""

from collections.abc import Iterator
from itertools import cycle

from tests.bench.charts import Chart
from tests.bench.installation import installation
from tests.bench.questions import Turns, wordings
from tests.bench.report import Line, as_long
from tests.bench.run import Run
from tests.bench.sampling import Side, interleaved

FEW = 10
WAYS = ("id", "name")


async def measure(run: Run) -> list[Line]:
    many, asked_about = run.size(1000, 30), list(run.charts.small(FEW))
    async with installation(run, run.charts.small(many)) as large, installation(run, asked_about) as small:
        turns = {many: Turns(large), FEW: Turns(small)}
        sides = {(way, size): _asking(turns[size], asked_about, way) for way in WAYS for size in turns}
        figures = await interleaved(sides, rounds=run.size(30, 1), burst=FEW, warm_up=run.size(3 * FEW, FEW))
        for each in turns.values():
            await each.check_audit()
    run.notes.append(
        f"Patients stored: two installations with small charts get the same questions about the same {FEW} patients,"
        f" each in a new session. In the larger, others share their given and family names. There, {turns[many]}."
        f" The smaller answered {len(turns[FEW].answered):,}."
    )
    return [
        Line(
            f"Turn by patient {way}, {many:,} stored",
            figures[way, many],
            f"TUCAN, {FEW} stored",
            figures[way, FEW],
            as_long(1.2),
        )
        for way in WAYS
    ]


def _asking(turns: Turns, charts: list[Chart], way: str) -> Side:
    client = turns.clinic.client()
    requests: Iterator[tuple[Chart, str]] = zip(cycle(charts), wordings())

    async def turn() -> float | None:
        chart, text = next(requests)
        if way == "name":
            return await turns.take(client, f"For {chart.name}, {text}", chart.id)
        return await turns.take(client, text, chart.id, patient_id=chart.id)

    return turn
