"""The table, and what it was measured on."""

import platform
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import psutil

from tests.bench.run import Run
from tests.bench.sampling import Figure

_PACKAGES = ("tucan", "uvloop", "nats-py", "asyncpg", "msgspec", "faststream", "langgraph", "autogen-core")
_FEWEST_FOR_P95 = 20


@dataclass(frozen=True)
class Target:
    """How to read two figures as a ratio. A line without a bound is only for information."""

    wording: str
    inverse: bool = False
    at_least: float | None = None
    at_most: float | None = None


def faster(at_least: float | None = None) -> Target:
    return Target("as fast", inverse=True, at_least=at_least)


def as_long(at_most: float | None = None) -> Target:
    return Target("as long", at_most=at_most)


def as_many(at_least: float | None = None) -> Target:
    return Target("as many", at_least=at_least)


def as_much(at_most: float | None = None) -> Target:
    return Target("as much", at_most=at_most)


@dataclass(frozen=True)
class Line:
    what: str
    ours: Figure
    against: str
    theirs: Figure
    target: Target

    def cells(self) -> tuple[str, ...]:
        target, ours, theirs = self.target, self.ours.median, self.theirs.median
        ratio = theirs / ours if target.inverse else ours / theirs
        goal = verdict = ""
        if target.at_least is not None:
            goal, verdict = f"≥ {target.at_least:g}×", "met" if ratio >= target.at_least else "MISSED"
        elif target.at_most is not None:
            goal, verdict = f"≤ {target.at_most:g}×", "met" if ratio <= target.at_most else "MISSED"
        compared = f"{ratio:.2f}× {target.wording}"
        return self.what, _figure(self.ours), self.against, _figure(self.theirs), compared, goal, verdict


def markdown(lines: Sequence[Line], run: Run, load: float) -> str:
    head = ("what", "TUCAN", "against", "peer", "ratio", "target", "result")
    table = [f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *(line.cells() for line in lines))]
    warning = ["**A quick run, with few samples and small inputs: its figures mean nothing.**", ""] if run.quick else []
    notes = (
        "Figures are medians of interleaved samples, after a warm-up. Every side runs on uvloop. TUCAN's actors share"
        " one process, and its client is another. Stored charts are vacuumed and analysed before they are read.",
        *run.notes,
        f"Charts: {run.charts}.",
        f"Machine: {_processor()}, {psutil.cpu_count()} logical cores, {psutil.virtual_memory().total / 2**30:.0f} GiB,"
        f" {platform.system()} {platform.release()}; load {load:.1f} at the start.",
        f"Versions: {', '.join(_versions(run))}.",
    )
    return "\n".join([*warning, *table, "", *(f"- {note}" for note in notes)])


def _figure(figure: Figure) -> str:
    tail = f" (p95 {_number(figure.p95)})" if len(figure.samples) >= _FEWEST_FOR_P95 else ""
    return f"{_number(figure.median)} {figure.unit}{tail}"


def _number(value: float) -> str:
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def _processor() -> str:
    with suppress(OSError):
        if named := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return named[1]
    return platform.machine()


def _versions(run: Run) -> Iterator[str]:
    yield f"Python {platform.python_version()}"
    yield from (f"{name} {version}" for name, version in run.servers.items())
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            yield f"{package} {metadata.version(package)}"
