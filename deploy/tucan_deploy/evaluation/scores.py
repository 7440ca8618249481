"""Results added up by kind of task."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from msgspec import Struct

from tucan_deploy.evaluation import verdicts
from tucan_deploy.evaluation.trials import Result


class Score(Struct, frozen=True):
    kind: str
    cases: int
    right: int
    abstained: int
    wrong: int
    accuracy: float
    doing_nothing: float
    """The accuracy of always abstaining."""
    by_model: int
    median_ms: float
    slowest_ms: float


def of(kind: str, results: Sequence[Result]) -> Score:
    outcomes = Counter(result.verdict.outcome for result in results)
    idle = sum(verdicts.of_doing_nothing(result.case).outcome == "right" for result in results)
    times = [1000 * result.seconds for result in results]
    return Score(
        kind,
        len(results),
        outcomes["right"],
        outcomes["abstained"],
        outcomes["wrong"],
        accuracy=round(outcomes["right"] / len(results), 4),
        doing_nothing=round(idle / len(results), 4),
        by_model=sum(result.reply.model_written for result in results),
        median_ms=round(median(times), 1),
        slowest_ms=round(max(times), 1),
    )


def by_kind(results: Sequence[Result]) -> list[Score]:
    kinds = dict.fromkeys(result.case.kind for result in results)
    return [of(kind, [result for result in results if result.case.kind == kind]) for kind in kinds]
