"""Questions about a chart, and turns that count only if they are answered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from random import Random
from typing import Unpack

import yaml

from tests.bench.run import check
from tests.bench.sampling import timed
from tests.clinic import Clinic
from tucan_bus import Client
from tucan_bus.client import TurnOptions
from tucan_contracts.api import TurnReply

_CASES = yaml.safe_load((Path(__file__).parents[1] / "evaluation" / "questions-1.yaml").read_text())
_OPENINGS = ("", "ok ", "so ", "um ", "hey ", "please ", "ok so ", "ok, ", "so, ", "um, ", "hey, ")
_ENDINGS = ("", "?", " please", " pls", ", please", ", thanks")

QUESTIONS = sorted(
    {
        case["ask"].rstrip("?")
        for case in _CASES
        if "patient" in case and not {"before", "pass_on", "trap"} & case.keys()
    }
)
"""The everyday ones that stand alone."""


def wordings(questions: Sequence[str] = QUESTIONS) -> Iterator[str]:
    """No sentence comes twice, so a cache of whole questions would not help."""
    texts = list(dict.fromkeys(map("".join, product(_OPENINGS, questions, _ENDINGS))))
    Random(0).shuffle(texts)
    return iter(texts)


def is_answer(reply: TurnReply, patient_id: str) -> bool:
    about_the_chart = reply.patient and reply.patient.id == patient_id and not reply.unread
    return bool(reply.status == "answered" and about_the_chart and not reply.model_written)


@dataclass
class Turns:
    clinic: Clinic
    asked: int = 0
    answered: list[TurnReply] = field(default_factory=list)

    async def take(self, client: Client, text: str, about: str, **options: Unpack[TurnOptions]) -> float | None:
        """Milliseconds, if the turn is answered from the whole chart of the patient that it is `about`."""
        ms, reply = await timed(client.ask(text, **options))
        self.asked += 1
        if not is_answer(reply, about):
            return None
        self.answered.append(reply)
        return ms

    async def check_audit(self) -> None:
        query = "SELECT count(*) FROM turn WHERE id = ANY($1) AND status = 'answered' AND context IS NOT NULL"
        audited = await self.clinic.database.value(self.clinic.slug, query, [one.turn_id for one in self.answered])
        check(audited == len(self.answered), "An answered turn is missing from the audit.")

    def __str__(self) -> str:
        citing = sum(bool(reply.citations) for reply in self.answered)
        return (
            f"{len(self.answered):,} of {self.asked:,} turns, warm-up included, were answered and audited, and only"
            f" those count; {citing:,} cite the chart"
        )
