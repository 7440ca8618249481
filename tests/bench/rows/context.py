"""The context of an unchanged chart, against the same slices gathered by three frameworks."""

from functools import partial

from tests.bench.installation import bodies, decoded, installation
from tests.bench.peers import on_autogen, on_faststream, on_langgraph
from tests.bench.peers.slices import Gather
from tests.bench.report import Line, faster
from tests.bench.run import Run, check
from tests.bench.sampling import interleaved, timing

TARGETS = {"FastStream on NATS": 3, "LangGraph, one process": 2, "autogen-core, one process": 2}


async def measure(run: Run) -> list[Line]:
    chart = run.charts.standard
    async with installation(run, [chart]) as clinic:

        async def tucan(patient_id: str) -> dict[str, bytes]:
            return bodies(await clinic.context(patient_id))

        async def and_decode(gather: Gather) -> None:
            decoded(await gather(chart.id))

        slices = await tucan(chart.id)
        cache = {chart.id: slices}
        async with (
            on_faststream.gathering(clinic.settings, cache) as faststream,
            on_autogen.gathering(cache) as autogen,
        ):
            peers = zip(TARGETS, (faststream, on_langgraph.gathering(cache), autogen), strict=True)
            sides = {}
            for name, gather in (("TUCAN", tucan), *peers):
                check(await gather(chart.id) == slices, f"{name} gathered other bytes.")
                sides[name, "decoded"] = timing(partial(and_decode, gather))
                sides[name, "not decoded"] = timing(partial(gather, chart.id))
            figures = await interleaved(sides, rounds=run.size(30, 2), burst=10, warm_up=run.size(30, 2))
    run.notes.append(
        f"Unchanged context: {len(slices)} slices, {sum(map(len, slices.values())) / 1000:.0f} kB as they travel,"
        " deflated for every side. Each time,"
        " TUCAN asks PostgreSQL whether its cache is current; the peers trust theirs. FastStream's subscribers have"
        " a process of their own. The peers' logging, tracing and FastStream's validation are off."
    )
    return [
        Line(
            f"Context, chart unchanged, {how}",
            figures["TUCAN", how],
            peer,
            figures[peer, how],
            faster(target if how == "decoded" else None),
        )
        for how in ("decoded", "not decoded")
        for peer, target in TARGETS.items()
    ]
